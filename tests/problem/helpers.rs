//! The programs that make builds from this folder, each run as a whole.

use crate::input::encodings;
use crate::{compile, piped, start};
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
