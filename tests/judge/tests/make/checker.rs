//! `CHECKER`, on a problem with several right answers: any two numbers with the given sum.

use super::Project;

const SPLIT_CHECKER: &str = r#"
fn main() {
    let sum = |index| -> u32 {
        let text = std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap();
        text.split_whitespace().map(|word| word.parse::<u32>().unwrap()).sum()
    };
    if sum(2) != sum(1) {
        eprintln!("the sum is {}", sum(2));
        std::process::exit(1);
    }
}"#;

fn split_project() -> Project {
    let project = Project::new();
    project.case("a", "5\n", "\u{feff}1 4\n");
    project
}

#[test]
fn a_rust_checker_is_built_and_decides() {
    let project = split_project();
    project.write("my checker.rs", SPLIT_CHECKER);
    project.settings("CHECKER = my checker.rs\n");
    project.judge("echo 2 3", &[]).passes_with(&["a  AC"]);
    let wrong = project.judge("echo 2 4", &[]);
    wrong.fails_with(&["a  WA", "checker   the sum is 6", "line 1:", "1 4", "2 4"]);
    let panic = project.judge("echo two", &[]);
    panic.fails_with(&["a  ERR", "the checker got RE: mend my checker.rs", "my checker.rs:5"]);
    project.judge("echo 2 3; exit 1", &[]).fails_with(&["a  RE"]);

    project.write("my checker.rs", "not Rust");
    project.judge("echo 2 3", &[]).fails_with(&["'my checker.rs'` failed"]);
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_clean_expected_file() {
    let project = split_project();
    project.script("checker", r#"cat "$@" >&2; exit 1"#);
    let report = project.judge("echo 2 3", &["CHECKER=checker"]);
    report.fails_with(&["checker   5\n    checker   2 3\n    checker   1 4\n"]);
}

#[test]
fn only_exit_0_passes_and_only_1_and_2_are_wrong_answers() {
    let project = split_project();
    for (ending, verdict) in [
        ("exit 0", "AC"),
        ("exit 1", "WA"),
        ("exit 2", "WA"),
        ("exit 3", "ERR"),
        ("exit 42", "ERR"),
        ("kill -s KILL $$", "ERR"),
    ] {
        project.script("checker", ending);
        let report = project.judge("echo 1 4", &["CHECKER=checker"]);
        report.shows(&[&format!("a  {verdict} ")]);
        assert_eq!(report.passed, verdict == "AC");
        assert_eq!(report.text.contains("`checker input actual expected`"), verdict == "ERR");
        assert_eq!(report.text.contains("Kattis"), ending == "exit 42");
    }
}

#[test]
fn a_checker_that_hangs_is_an_error_once_the_higher_time_limit_is_past() {
    let project = split_project();
    project.script("checker", "sleep 1000");
    let report = project.judge("echo 1 4", &["CHECKER=checker", "TIME_LIMIT=10.5"]);
    report.fails_with(&["a  ERR", "the checker got TLE", "past the 10.5 s limit"]);
}

#[test]
fn a_rejection_offers_no_setting_as_none_counts_beside_a_checker() {
    let project = Project::expecting("0.333333\n");
    project.script("checker", "exit 1");
    let report = project.judge("echo 0.333333333", &["CHECKER=checker"]);
    report.fails_with(&["a  WA", "line 1: the output differs\n"]);
}

#[test]
fn a_rejection_shows_both_of_the_checkers_streams() {
    let project = split_project();
    project.script("checker", "printf said; echo 'Traceback (most recent call last):' >&2; exit 1");
    let report = project.judge("echo 2 3", &["CHECKER=checker"]);
    report.fails_with(&[
        "a  WA",
        "checker   said\n",
        "checker   Traceback",
        "input actual expected",
    ]);
}

#[test]
fn a_checker_with_no_first_line_must_be_a_shell_script() {
    let project = split_project();
    for (text, shown) in [
        ("", ["a  ERR", "empty", "#! line"]),
        ("# to do\n\n", ["a  ERR", "empty", "#! line"]),
        ("import sys\nsys.exit(0)\n", ["a  ERR", "no shell script", "#! line"]),
        ("grep -q 2 \"$2\"\n", ["a  AC", "1 passed", "0 failed"]),
        ("grep -q 7 \"$2\"\n", ["a  WA", "0 passed", "1 failed"]),
    ] {
        project.write("text", text);
        project.shell("cp text checker && chmod +x checker").passes_with(&[]);
        project.judge("echo 2 3", &["CHECKER=checker"]).shows(&shown);
    }
}
