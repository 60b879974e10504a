//! Each mode, on outputs that must pass and on near misses that must not.

use super::{judge_output, Project, Random};
use crate::compare::{difference, Mode};

/// Judges each (expected, actual) as a case of its own.
#[track_caller]
fn assert_verdicts(settings: &[&str], passes: &[(&str, &str)], misses: &[(&str, &str)]) {
    for (pairs, verdict) in [(passes, " AC "), (misses, " WA ")] {
        let project = Project::new();
        for (number, (expected, actual)) in pairs.iter().enumerate() {
            project.case(&number.to_string(), actual, expected);
        }
        let report = project.judge("cat", settings);
        assert_eq!(report.text.matches(verdict).count(), pairs.len(), "{}", report.text);
    }
}

#[test]
fn crlf_on_either_side_counts_as_lf() {
    let (lf, crlf) = ("1\n".repeat(1 << 20), "1\r\n".repeat(1 << 20));
    for (expected, actual) in [(&lf, &lf), (&lf, &crlf), (&crlf, &lf)] {
        judge_output(expected, actual, &[]).passes_with(&["a  AC", "1 passed, 0 failed"]);
    }
}

#[test]
fn lines_forgives_the_ends_of_lines_and_of_the_output() {
    let passes = [
        ("3\n", "3"),
        ("3", "3\n"),
        ("1 2\n3\n", "1 2 \n3\t\r\n"),
        ("1 \n\n2\n", "1\n \n2\n\n \n"),
        ("", " \n\n"),
    ];
    let misses = [
        ("1 2\n", "1  2\n"),
        ("1 2\n", " 1 2\n"),
        ("1 2\n", "1\n2\n"),
        ("1\n2\n", "1\n\n2\n"),
        ("1\n", "\n1\n"),
        ("1\n", "1\n\n0\n"),
        ("1\n", "1\u{a0}\n"),
        ("12\n", "1"),
        ("0\n", ""),
    ];
    assert_verdicts(&["COMPARE=lines"], &passes, &misses);
}

#[test]
fn tokens_forgives_white_space_and_nothing_else() {
    let passes = [("1 2\n", "1\n2"), ("1 2\n3\n", "\n 1\t\x0b2  3 \r\n\n"), ("\n", "")];
    let misses = [
        ("1 2\n", "12\n"),
        ("12\n", "1 2\n"),
        ("1 2\n", "2 1\n"),
        ("1 2\n", "1\n"),
        ("1 2\n", "1 2 3\n"),
        ("1 2\n", "1 23\n"),
        ("1\n", "1.0\n"),
        ("1\n", "1\0\n"),
        ("YES\n", "yes\n"),
    ];
    assert_verdicts(&["COMPARE=tokens"], &passes, &misses);
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    let passes = [
        ("0.333333\n", "0.333333333\n"),
        ("0.5", "0.500001"),
        ("0", "-0.000001"),
        ("-2000000", "-2000002"),
        ("1000 .5", "1e3\n+0.50"),
        ("Case 1: 2 nan", "Case 1: 2.0000001 nan"),
        ("NaN inf -Infinity", "nan inf -Infinity"),
    ];
    let misses = [
        ("0.5", "0.5000011"),
        ("2000000", "2000002.1"),
        ("1", "-1"),
        ("1", "NaN"),
        ("nan", "1"),
        ("1e308", "inf"),
        ("inf", "1e308"),
        ("inf", "-inf"),
        ("INF", "inf"),
        ("-Infinity", "-infinity"),
        ("Yes 1.5", "YES 1.5"),
        ("1e999", "2e999"),
        ("16", "0x10"),
        ("1.5", "1,5"),
        ("1.0m", "1m"),
        ("1.563%", "1.5630001%"),
        ("1 2", "1.0"),
        ("1", "1.0 1.0"),
    ];
    assert_verdicts(&["COMPARE=lines", "TOLERANCE=1e-6"], &passes, &misses);
}

#[test]
fn a_relative_error_is_taken_of_the_expected_number() {
    let passes = [("100", "110"), ("100", "90"), ("111", "100")];
    assert_verdicts(&["TOLERANCE=0.1"], &passes, &[("100", "111"), ("-100", "-111")]);
}

#[test]
fn an_absolute_tolerance_does_not_grow_with_the_number() {
    let passes = [("33259.78074", "33259.78075"), ("33259.78074", "33259.78073"), ("0", "-1e-5")];
    let misses = [("33259.78074", "33259.8"), ("33259.78074", "33259.780751"), ("INF", "inf")];
    assert_verdicts(&["TOLERANCE=abs:1e-5"], &passes, &misses);
    assert_verdicts(&["TOLERANCE=abs:2"], &[("7", "9")], &[("7", "9.1")]);
}

#[test]
fn the_allowance_for_rounding_does_not_stretch_an_absolute_tolerance_on_a_large_answer() {
    let passes = [("1000000000.0", "1000000000.0000009")];
    let misses =
        [("10000000000.000000", "10000000000.000002"), ("1000000000.0", "1000000000.0000011")];
    assert_verdicts(&["TOLERANCE=abs:1e-6"], &passes, &misses);
}

#[test]
fn each_mode_passes_what_a_stricter_one_does_and_agrees_with_a_plain_model() {
    let pieces = ["1", "2", " ", " ", "\t", "\r", "\n", "\n", "\r\n"];
    let mut random = Random(11729);
    let mut seen = [0; 4];
    for _ in 0..20_000 {
        let (a, b) = (random.text(6, &pieces), random.text(6, &pieces));
        let modes = [Mode::Exact, Mode::Lines, Mode::Tokens];
        let passes = modes.map(|mode| difference(mode, a.as_bytes(), b.as_bytes()).is_none());
        assert!(passes[0] <= passes[1] && passes[1] <= passes[2], "{a:?} {b:?}");
        let model = [
            a.replace("\r\n", "\n") == b.replace("\r\n", "\n"),
            a.trim_end().lines().map(str::trim_end).eq(b.trim_end().lines().map(str::trim_end)),
            a.split_whitespace().eq(b.split_whitespace()),
        ];
        assert_eq!(passes, model, "{a:?} {b:?}");
        seen[passes.into_iter().filter(|&passed| passed).count()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn an_expected_file_with_a_byte_order_mark_gives_the_clean_result() {
    let marked = "\u{feff}1 기\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for saved in [marked.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let saved: &Vec<u8> = &saved;
        judge_output(saved, "1 기\n", &[]).passes_with(&["a  AC"]);
        judge_output(saved, "2 기\n", &[]).fails_with(&["a  WA", r#"expected  "1 기\n""#]);
        judge_output(saved, saved, &[]).passes_with(&["a  AC"]);
    }
    for broken in [&b"1\0\n\0"[..], b"\x001\0\n", b"\xff\xfe1", b"\xfe\xff\xd8\0"] {
        judge_output(broken, "1\n", &[])
            .fails_with(&["a  ERR", "expected/a.txt looks like UTF-16"]);
    }
}
