//! Each verdict and its report, on programs that are wrong in known ways.

use super::{Project, Report};

fn judge_output(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> Report {
    let project = Project::new();
    project.case("a", actual, expected);
    project.judge("cat", &[])
}

#[test]
fn the_report_is_aligned_and_has_no_noise() {
    let project = Project::new();
    project.case("long-name", "1\n", "1\n");
    project.case("b", "1\n2\n", "1\n3\n");
    let report = project.judge("cat", &["TIME_LIMIT=100"]);
    let untimed = report.lines().into_iter().map(|line| match line.ends_with(" ms") {
        true => &line[.."long-name  AC ".len()],
        false => line,
    });
    let wanted = [
        "b          WA ",
        "    line 2: the output differs",
        r#"    expected  "3\n""#,
        r#"    actual    "2\n""#,
        "    rerun     make check CASE=b TIME_LIMIT=100 BIN=script",
        "long-name  AC ",
        "1 passed, 1 failed",
    ];
    assert_eq!(untimed.collect::<Vec<_>>(), wanted);
    assert!(!report.passed);
}

#[test]
fn crlf_on_either_side_counts_as_lf() {
    let (lf, crlf) = ("1\n".repeat(1 << 20), "1\r\n".repeat(1 << 20));
    for (expected, actual) in [(&lf, &lf), (&lf, &crlf), (&crlf, &lf)] {
        judge_output(expected, actual).passes_with(&["a  AC", "1 passed, 0 failed"]);
    }
}

#[test]
fn a_wrong_answer_names_the_line_and_the_kind_of_difference() {
    let (differs, early, runs_on) = ("differs", "ends early", "runs on");
    let (plain, space) = ("\n", " (only white space differs)\n");
    let end = "end of output";
    for (actual, line, kind, note, wanted, got) in [
        ("x\nb\n", 1, differs, plain, r#""a\n""#, r#""x\n""#),
        ("a\r\nx\r\n", 2, differs, plain, r#""b\n""#, r#""x\n""#),
        ("a\nb \n", 2, differs, space, r#""b\n""#, r#""b \n""#),
        ("a \nx\n", 1, differs, plain, r#""a\n""#, r#""a \n""#),
        ("a\rb\n", 1, differs, space, r#""a\n""#, r#""a\rb\n""#),
        ("a\nb", 2, early, space, r#""b\n""#, r#""b""#),
        ("a\n", 2, early, plain, r#""b\n""#, end),
        ("", 1, early, plain, r#""a\n""#, end),
        ("a\nb\nc\n", 3, runs_on, plain, end, r#""c\n""#),
        ("a\nb\n\n", 3, runs_on, space, end, r#""\n""#),
    ] {
        let details = format!(
            "line {line}: the output {kind}{note}    expected  {wanted}\n    actual    {got}\n"
        );
        judge_output("a\nb\n", actual).fails_with(&["a  WA", &details, "0 passed, 1 failed"]);
    }
}

#[test]
fn the_line_number_is_exact_deep_in_a_large_output() {
    let expected = "1 2\n".repeat(1 << 20);
    for line in [1, 1024, 1025, 700_001, 1 << 20] {
        let mut actual = expected.clone().into_bytes();
        actual[4 * (line - 1)] = b'3';
        judge_output(&expected, actual).fails_with(&["WA", &format!(" line {line}: ")]);
    }
}

#[test]
fn a_long_line_is_clipped_around_the_difference() {
    let side = "é".repeat(100_000);
    let report = judge_output(format!("{side}a{side}"), format!("{side}b{side}"));
    report.fails_with(&["expected  ...\"é", "éaé", "é\"...", "éb"]);
    assert!(report.lines().concat().len() < 400, "{}", report.text);
}

#[test]
fn unprintable_output_is_escaped() {
    judge_output("1\n", b"\xff\x1b\n").fails_with(&[r#""\xff\x1b\n""#]);
    judge_output("1\n", "\u{feff}1\n").fails_with(&[r#""\u{feff}1\n""#]);
}

#[test]
fn a_crash_outranks_the_output_and_shows_the_end_of_stderr() {
    for (script, details) in [
        ("echo ok; exit 3", ["RE", "exit status: 3"]),
        ("echo wrong; exit 3", ["RE", "exit status: 3"]),
        ("echo ok; kill -s KILL $$", ["RE", "signal: 9"]),
        ("seq 100000 >&2; exit 1", ["RE", "stderr    100000\n"]),
        (r"printf 'a\033b' >&2; exit 1", ["RE", r"a\u{1b}b"]),
    ] {
        let report = Project::expecting("ok\n").judge(script, &[]);
        report.fails_with(&details);
        assert!(report.lines().len() <= 14, "{}", report.text);
    }
}

#[test]
fn stderr_neither_blocks_nor_counts() {
    let script = "head -c 20000000 /dev/zero >&2; echo ok";
    Project::expecting("ok\n").judge(script, &[]).passes_with(&["a  AC"]);
}

#[test]
fn an_early_wrong_line_is_no_broken_pipe() {
    let report = Project::expecting("ok\n").judge("exec seq 100000", &[]);
    report.fails_with(&["a  WA", "line 1:"]);
}

#[test]
fn the_time_limit_outranks_the_output() {
    for start in ["echo ok", "echo wrong", "exec >&- 2>&-", "kill -s STOP $$"] {
        let script = format!("{start}; sleep 1000");
        let report = Project::expecting("ok\n").judge(&script, &["TIME_LIMIT=0.1"]);
        report.fails_with(&["a  TLE", "the 0.1 s limit", "TIME_LIMIT=0.2"]);
    }
}

#[test]
fn the_time_limit_is_one_second_by_default() {
    let report = Project::expecting("").judge("yes >&2", &["TIME_LIMIT="]);
    report.fails_with(&["a  TLE", "the 1 s limit"]);
}

#[test]
fn output_past_the_cap_is_stopped() {
    let project = Project::expecting("ok\n");
    for script in ["exec yes", "yes; sleep 1000", "head -c 1048583 /dev/zero"] {
        project.judge(script, &[]).fails_with(&["a  OLE", "1048582 bytes"]);
    }
    let at_the_cap = project.judge("head -c 1048582 /dev/zero", &[]);
    at_the_cap.fails_with(&["a  WA"]);
}
