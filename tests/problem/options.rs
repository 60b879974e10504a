//! The command line, and the two constants that stand in for it on a judge.

use crate::{answer, command, compile, default_answer, piped, reference, refusal, run, start};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const SOURCE: &str = include_str!("../../src/main.rs");

#[test]
fn options_take_either_spelling_in_any_order() {
    for args in [
        &["--format", "steps", "--to", "2"][..],
        &["--to=2", "--format=steps"],
        &["--format", "count", "--to", "2", "--format=steps"],
    ] {
        assert_eq!(answer(args, "3"), reference::answer("steps", 3, 2));
    }
}

#[test]
fn help_names_every_option_and_needs_no_input() {
    for flag in ["--help", "-h"] {
        let help = answer(&[flag], "");
        for word in ["judge", "count", "moves", "pairs", "trace", "steps", "--to"] {
            assert!(help.contains(word), "no {word} in {help}");
        }
    }
}

#[test]
fn a_bad_option_is_refused_with_what_is_allowed() {
    let option = "an option must be --format, --to or --help";
    let format = "--format must be judge, count, moves, pairs, trace or steps";
    let to = "--to must be 2 or 3";
    for (args, rule, shown) in [
        (&["--fast"][..], option, r#""--fast""#),
        (&["3"], option, r#""3""#),
        (&["--format", "a\nb"], format, r#""a\nb""#),
        (&["--format"], format, "nothing"),
        (&["--format=", "count"], format, "nothing"),
        (&["--to", "1"], to, r#""1""#),
        (&["--to=4"], to, r#""4""#),
        (&["--to"], to, "nothing"),
    ] {
        assert_eq!(refusal(run(args, "3")), format!("{rule}; got {shown}"));
    }
    let not_utf8 = command(&[]).arg(OsStr::from_bytes(b"\xff")).output();
    assert!(refusal(not_utf8.unwrap()).starts_with(option));
}

#[test]
fn the_source_is_ascii_and_small_enough_for_any_judge() {
    assert!(SOURCE.is_ascii());
    assert!(SOURCE.len() < 64_000);
}

#[test]
fn editing_the_two_constants_retargets_a_bare_rustc_build() {
    assert_eq!(answer(&[], "3"), default_answer(3));
    let edited = SOURCE.lines().map(|line| match line.split(':').next() {
        Some("const FORMAT") => "const FORMAT: Format = Format::Steps;",
        Some("const TARGET") => "const TARGET: Peg = 2;",
        _ => line,
    });
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("retargeted.rs");
    fs::write(&source, edited.collect::<Vec<_>>().join("\n")).unwrap();
    let child = start(&mut piped(&compile(&source, "2015"), &[]), "3");
    let output = child.wait_with_output().unwrap().stdout;
    assert_eq!(output, reference::answer("steps", 3, 2).as_bytes());
}
