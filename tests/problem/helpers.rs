//! The programs that make builds from this folder, each run as a whole.

use crate::input::encodings;
use crate::{compile, piped, reference, start};
use std::collections::BTreeSet;
use std::fs;

#[test]
fn the_reference_answers_with_the_goldens_and_refuses_a_bad_input() {
    let reference = compile("tests/problem/reference.rs".as_ref(), "2021");
    let run = |input: &[u8]| start(&mut piped(&reference, &[]), input).wait_with_output().unwrap();
    for discs in [1, 2, 3, 12] {
        let golden = fs::read(format!("expected/{discs:02}.txt")).unwrap();
        for input in encodings(&format!("\r\n{discs}\r\n")) {
            let output = run(&input);
            assert!(output.status.success() && output.stdout == golden, "N = {discs}");
        }
    }
    for input in ["", "three", "-1", "128"] {
        let output = run(input.as_bytes());
        assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]), "{input:?}");
    }
}

#[test]
fn the_generator_starts_above_the_goldens_and_reaches_every_size() {
    let generator = compile("tests/problem/generator.rs".as_ref(), "2021");
    let size = |seed: u32| -> u32 {
        let output = piped(&generator, &[&seed.to_string()]).output().unwrap().stdout;
        String::from_utf8(output).unwrap().trim_end().parse().unwrap()
    };
    let sizes: Vec<u32> = (1..=128).map(size).collect();
    assert_eq!(sizes[..2], [21, 22]);
    let most = if matches!(reference::FORMAT, "judge" | "count") { 127 } else { 22 };
    assert_eq!(BTreeSet::from_iter(sizes), (0..=most).collect());
}
