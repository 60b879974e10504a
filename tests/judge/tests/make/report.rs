//! What the report shows of a case, and above all of a failure.

use super::{judge_output, Project, Report};

/// Too many lines for an output to be shown whole.
const LONG_START: [&str; 10] = ["same\n"; 10];
const LINES: &str = "only white space differs: if your judge ignores that, set COMPARE=lines";
const TOKENS: &str =
    "only white space differs: if your judge ignores spacing and line breaks, set COMPARE=tokens";
const CLOSE: &str = "the numbers are close: if the statement allows an error, set that, \
    as in TOLERANCE=1e-6 (abs:1e-6 if only absolute)\n";

fn judge_long(expected: &str, actual: &str, settings: &[&str]) -> Report {
    judge_output(LONG_START.concat() + expected, LONG_START.concat() + actual, settings)
}

#[test]
fn the_report_is_aligned_and_has_no_noise() {
    let project = Project::new();
    project.case("long-name", "1\n", "1\n");
    project.case("b", "1\n2\n", "1\n3\n");
    let report = project.judge("cat; echo why >&2", &["TIME_LIMIT=100"]);
    let without_figures = |line: &str| match line.ends_with(" MiB") {
        true => line.replace(|c: char| c.is_ascii_digit(), " "),
        false => line.into(),
    };
    let wanted = [
        "b          WA       .  ms      .  MiB",
        "    line 2: the output differs",
        r#"    expected  "1\n""#,
        r#"    expected  "3\n""#,
        "               ^",
        r#"    actual    "1\n""#,
        r#"    actual    "2\n""#,
        "               ^",
        "    stderr    why",
        "    input     1",
        "    input     2",
        "    rerun     make check CASE=b TIME_LIMIT=100 BIN=script",
        "long-name  AC       .  ms      .  MiB",
        "1 passed, 1 failed",
    ];
    assert_eq!(report.lines().into_iter().map(without_figures).collect::<Vec<_>>(), wanted);
    assert!(!report.passed);
}

#[test]
fn a_wrong_answer_names_the_line_and_the_kind_of_difference() {
    let (differs, early, runs_on) = ("differs", "ends early", "runs on");
    let passed_by = |advice| format!("\n    {advice}");
    let (plain, lines, tokens) = ("", &*passed_by(LINES), &*passed_by(TOKENS));
    let end = "end of output";
    for (actual, line, kind, note, wanted, got) in [
        ("x\nb\n", 1, differs, plain, r#""a\n""#, r#""x\n""#),
        ("a\r\nx\r\n", 2, differs, plain, r#""b\n""#, r#""x\n""#),
        ("a\nb \n", 2, differs, lines, r#""b\n""#, r#""b \n""#),
        ("a \nx\n", 1, differs, plain, r#""a\n""#, r#""a \n""#),
        ("a\rb\n", 1, differs, tokens, r#""a\n""#, r#""a\rb\n""#),
        ("a\nb", 2, early, lines, r#""b\n""#, r#""b""#),
        ("ab\n", 1, differs, plain, r#""a\n""#, r#""ab\n""#),
        ("a\n", 2, early, plain, r#""b\n""#, end),
        ("", 1, early, plain, r#""a\n""#, end),
        ("a\nb\nc\n", 3, runs_on, plain, end, r#""c\n""#),
        ("a\nb\n\n", 3, runs_on, lines, end, r#""\n""#),
    ] {
        let line = line + LONG_START.len();
        let details = format!(
            "line {line}: the output {kind}{note}\n    expected  {wanted}\n    actual    {got}\n"
        );
        judge_long("a\nb\n", actual, &[]).fails_with(&["a  WA", &details, "0 passed, 1 failed"]);
    }
}

#[test]
fn short_outputs_are_shown_whole_with_the_first_difference_marked() {
    let one_line = r#"
    expected  "1\té\n"
    actual    "1\tè\n"
                  ^"#;
    let ends_early = r#"
    expected  "1\n"
    expected  "2\n"
               ^
    actual    "1\n"
    actual    end of output
              ^"#;
    let other_places = r#"
    expected  "1 2 3\n"
                 ^
    actual    "1\n"
    actual    " 7 3"
                ^"#;
    for (expected, actual, mode, shown) in [
        ("1\té\n", "1\tè\r\n", "COMPARE=exact", one_line),
        ("1\n2\n", "1\n", "COMPARE=lines", ends_early),
        ("1 2 3\n", "1\n 7 3", "COMPARE=tokens", other_places),
    ] {
        let wanted = format!("{shown}\n    input     (empty)\n    rerun");
        judge_output(expected, actual, &[mode]).fails_with(&[&wanted]);
    }
    let widest = format!("{}\n", "é".repeat(80)).repeat(10);
    for (expected, is_whole) in
        [(&*widest, true), (&"1\n".repeat(11), false), (&"1".repeat(81), false)]
    {
        for report in [judge_output(expected, "x\n", &[]), judge_output("x\n", expected, &[])] {
            assert_eq!(report.text.contains('^'), is_whole, "{}", report.text);
        }
    }
}

#[test]
fn the_templates_own_case_is_named_as_such_when_it_fails() {
    let (project, remark) = (Project::fresh(), "this is the template's own case");
    project.make(&["check"]).lacks(remark);
    project.case("mine", "", "");
    let report = project.judge("cat", &[]);
    report.fails_with(&["mine     AC", "starter  WA", remark]);
    project.shell(report.text.split('`').nth(1).unwrap()).passes_with(&[]);
    project.judge("cat", &[]).passes_with(&["1 passed"]);
    project.case("starter", "2\n1 2\n-5 3\n", "mine");
    project.judge("cat", &[]).lacks(remark);
}

#[test]
fn the_line_number_is_exact_deep_in_a_large_output() {
    let expected = "1 2\n".repeat(1 << 20);
    for line in [1, 1024, 1025, 700_001, 1 << 20] {
        let mut actual = expected.clone().into_bytes();
        actual[4 * (line - 1)] = b'3';
        judge_output(&expected, actual, &[]).fails_with(&["WA", &format!(" line {line}: ")]);
    }
}

#[test]
fn a_long_line_is_clipped_around_the_difference() {
    let side = "é".repeat(100_000);
    let report = judge_output(format!("{side}a{side}"), format!("{side}b{side}"), &[]);
    report.fails_with(&["expected  ...\"é", "éaé", "é\"...", "éb"]);
    assert!(report.lines_shown().concat().len() < 400, "{}", report.text);
}

#[test]
fn unprintable_output_is_escaped() {
    judge_output("1\n", b"\xff\x1b\n", &[]).fails_with(&[r#""\xff\x1b\n""#]);
    judge_output("1\n", "\u{feff}1\n", &[]).fails_with(&[r#""\u{feff}1\n""#]);
}

#[test]
fn other_modes_give_the_line_in_the_output_and_not_in_the_expected_file() {
    for (mode, actual, line, wanted, got) in [
        ("COMPARE=lines", "1 2 \n4 \n", "12: the output differs", "3", "4 "),
        ("COMPARE=tokens", "\n1\n\n2 4\n", "14: the output differs", "3", "2 4"),
        ("TOLERANCE=0.1", "1.01\n2.01\n3.5\n", "13: the output differs", "3", "3.5"),
    ] {
        let details =
            format!("line {line}\n    expected  \"{wanted}\\n\"\n    actual    \"{got}\\n\"");
        judge_long("1 2\n3\n", actual, &[mode]).fails_with(&["a  WA", &details]);
    }
    for (mode, actual, heading) in [
        ("COMPARE=tokens", "1\n2", "line 2: the output ends early"),
        ("COMPARE=tokens", "1 2 3\n\n4", "line 3: the output runs on"),
        ("COMPARE=lines", "1 2\n", "line 2: the output ends early"),
        ("COMPARE=lines", "1 2 3\n", TOKENS),
    ] {
        let details = format!("{heading}\n    expected");
        judge_output("1 2\n3\n", actual, &[mode]).fails_with(&["a  WA", &details]);
    }
}

#[test]
fn the_setting_that_is_advised_passes_the_case() {
    let project = Project::fresh();
    let tokens = format!("{TOKENS}\n");
    let checker = "CHECKER=tests/problem/checker.rs";
    let if_ignored =
        format!("if your judge ignores case, spacing and line breaks, set {checker}\n");
    let letter_case = format!("only letter case differs: {if_ignored}");
    let case_and_space = format!("only letter case and white space differ: {if_ignored}");
    for (expected, actual, advice, setting) in [
        ("0.333333", "0.333333333", CLOSE, "TOLERANCE=1e-6"),
        ("0.00", "-0.00", CLOSE, "TOLERANCE=abs:1e-6"),
        ("1\n2", "1 2", &tokens, "COMPARE=tokens"),
        ("1 2", "1  2", &tokens, "COMPARE=tokens"),
        ("Yes\nNo", "YES NO", &case_and_space, checker),
        ("Yes", "YES", &letter_case, checker),
    ] {
        project.case("starter", actual, expected);
        project.judge("cat", &[]).fails_with(&["WA", advice]);
        project.judge("cat", &[setting]).passes_with(&["AC"]);
    }
    project.write("tests/problem/checker.rs", "edited");
    project.judge("cat", &[]).fails_with(&["CHECKER=tests/template/tests/problem/checker.rs"]);
}

#[test]
fn no_checker_is_advised_in_place_of_a_tolerance() {
    let project = Project::new();
    project.case("real", "0.3333333", "0.333333");
    project.case("word", "No", "NO");
    for setting in ["TOLERANCE=1e-6", "TOLERANCE=abs:1e-6"] {
        let report = project.judge("cat", &[setting]);
        report.fails_with(&["real  AC", "word  WA", "\n    only letter case differs\n"]);
        report.lacks("CHECKER");
    }
}

#[test]
fn a_close_number_is_still_wrong_under_the_smaller_error_that_its_statement_allows() {
    let project = Project::expecting("0.333333333333\n");
    project.judge("echo 0.333333", &[]).fails_with(&["a  WA", CLOSE]);
    for setting in ["TOLERANCE=1e-9", "TOLERANCE=abs:1e-9"] {
        let report = project.judge("echo 0.333333", &[setting]);
        report.fails_with(&["a  WA", "line 1: the output differs\n    expected"]);
        project.judge("echo 0.3333333333", &[setting]).passes_with(&["a  AC"]);
    }
}

#[test]
fn a_failure_points_to_make_run_just_when_it_leaves_something_out() {
    let project = Project::new();
    let long = "1\n".repeat(51);
    for (input, script, points) in [
        ("", "echo no", false),
        ("", "echo why >&2; exit 1", false),
        ("", "seq 10", false),
        ("", "seq 11", true),
        ("", "printf %099d 0", true),
        ("", "echo ok; exit 1", true),
        ("", "seq 11 >&2", true),
        ("", "printf %0999d 0 >&2", true),
        (&long, "echo no", false),
    ] {
        project.case("a", input, "ok\n");
        let report = project.judge(script, &[]);
        assert_eq!(report.text.contains("see all   make run CASE=a "), points, "{}", report.text);
    }
    project.write("inputs/b.txt", "");
    project.judge("true", &["CASE=b"]).fails_with(&["b  ERR", "make run CASE=b "]);
}

#[test]
fn every_failure_shows_stderr_and_with_debug_a_pass_does_too() {
    let project = Project::expecting("ok\n");
    for (ending, setting, verdict) in [
        ("echo no", "DEBUG=0", "WA"),
        ("exit 1", "DEBUG=0", "RE"),
        ("exec yes", "DEBUG=0", "OLE"),
        ("sleep 1000", "TIME_LIMIT=2", "TLE"),
        ("echo ok", "DEBUG=1", "AC"),
    ] {
        let report = project.judge(&format!("printf sum=4 >&2; {ending}"), &[setting]);
        report.shows(&[&format!("a  {verdict}"), "\n    stderr    sum=4\n"]);
    }
}

#[test]
fn a_panic_keeps_its_message_and_line_whatever_surrounds_it() {
    let project = Project::expecting("");
    let source = r#"
        struct Talker;
        impl Drop for Talker { fn drop(&mut self) { for i in 0..99 { eprintln!("late {}", i) } } }
        fn main() {
            let _talker = Talker;
            for i in 0..9999 { eprint!("early {} ", i) }
            assert_eq!(vec![1; 9999], [2], "the sums differ");
        }"#;
    project.write("src/main.rs", source);
    for backtrace in ["0", "1", "full"] {
        let report = project.shell(&format!("RUST_BACKTRACE={backtrace} make check"));
        report.fails_with(&["a  RE", "src/main.rs:7:", "the sums differ", "late 98\n"]);
        assert!(report.text.len() < 2000, "{}", report.text);
    }
}
