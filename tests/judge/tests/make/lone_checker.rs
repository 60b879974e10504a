//! `make stress` with a checker and no reference: it gives no verdict that needs an answer.

use super::stress::{counting_project, REFERENCE};
use super::{Project, Report, SNAPSHOT};
use std::fs;

/// Solutions for the one pair that `counting_project` asks for.
const RIGHT: &str = "read t a b; echo $((a + b))";
const WRONG: &str = "read t a b; echo $((a - b))";
const SILENT_AT_FIRST: &str = "read t a b; [ $a = 1 ] || echo $((a + b))";

/// Works out the sum for itself.
const STANDS_ALONE: &str = r#"read t a b <"$1"; [ "$(cat "$2")" = $((a + b)) ]"#;

fn lone_project() -> Project {
    let project = counting_project();
    fs::remove_file(project.path(REFERENCE)).unwrap();
    project.settings("CHECKER = checker\nBIN = solution\nROUNDS = 5");
    project
}

fn stress(project: &Project, checker: &str, solution: &str) -> Report {
    project.script("checker", checker);
    project.script("solution", solution);
    project.make(&["stress"])
}

#[track_caller]
fn assert_refused(project: &Project, settings: &[&str]) -> Report {
    let before = project.shell(SNAPSHOT).text;
    let report = project.make(&[&["stress"], settings].concat());
    report.fails_with(&[&format!("write a slow but sure solution as {REFERENCE}")]);
    report.lacks(" passed, ");
    assert_eq!(project.shell(SNAPSHOT).text, before);
    report
}

#[test]
fn the_templates_checker_is_refused_and_the_starters_case_stays() {
    assert_refused(&Project::fresh(), &["CHECKER=tests/problem/checker.rs"]);
}

#[test]
fn a_checker_that_goes_by_the_answer_is_refused_whatever_the_solution_does() {
    let project = lone_project();
    for (style, checker) in [
        ("testlib", r#"for word in $(cat "$3"); do grep -qx -- $word "$2" || exit 1; done"#),
        ("testlib", r#"[ -s "$2" ] && cmp -s "$2" "$3""#),
        ("testlib", r#"[ -s "$3" ] || exit 3; cmp -s "$2" "$3""#),
        // Its answer is written in another form than the output.
        ("testlib", r#"while read key sum; do grep -qx "$sum" "$2" || exit 1; done <"$3""#),
        ("kattis", r#"cmp -s - "$2" && exit 42; exit 43"#),
        ("cms", r#"cmp -s "$2" "$3" && echo 1 || echo 0"#),
    ] {
        project.script("checker", checker);
        for solution in [RIGHT, WRONG, "true", "exit 1"] {
            project.script("solution", solution);
            assert_refused(&project, &[&format!("CHECKER_STYLE={style}")]);
        }
    }
}

#[test]
fn a_checker_is_refused_on_the_first_seed_that_shows_its_need() {
    let project = lone_project();
    let only_digits = r#"! grep -q '[^0-9]' "$2""#;
    let compares_later = format!(r#"{STANDS_ALONE} && ([ $a -lt 3 ] || cmp -s "$2" "$3")"#);
    for (checker, solution, seed) in
        [(only_digits, SILENT_AT_FIRST, "on seed 2,"), (&compares_later, RIGHT, "on seed 3,")]
    {
        project.script("checker", checker);
        project.script("solution", solution);
        assert_refused(&project, &[]).shows(&[seed]);
    }
}

#[test]
fn a_checker_that_fails_is_quoted_with_the_input_and_no_answer_is_saved() {
    let project = lone_project();
    project.script("checker", "echo 'FAIL unexpected end of file' >&2; exit 3");
    project.script("solution", RIGHT);
    assert_refused(&project, &[]).shows(&["checker   FAIL unexpected", "input     1 1 100"]);
}

#[test]
fn a_checker_that_stands_alone_decides_and_the_summary_says_so() {
    let project = lone_project();
    let panics_on_nothing = format!(r#"[ -s "$2" ] || exit 101; {STANDS_ALONE}"#);
    let wants_nothing_at_first =
        format!(r#"grep -q '^1 1 ' "$1" && exec test ! -s "$2"; {STANDS_ALONE}"#);
    for (checker, solution) in [
        (STANDS_ALONE, RIGHT),
        (&panics_on_nothing, RIGHT),
        (&wants_nothing_at_first, SILENT_AT_FIRST),
    ] {
        let report = stress(&project, checker, solution);
        report.passes_with(&[]);
        let summary = "5 passed, 0 failed: seeds 1 to 5, with no reference";
        assert!(report.lines().last().unwrap().starts_with(summary), "{}", report.text);
    }
    stress(&project, &wants_nothing_at_first, RIGHT).fails_with(&["stress-1  WA"]);
    stress(&project, STANDS_ALONE, "exit 1").fails_with(&["stress-1  RE"]);
}

#[test]
fn a_checker_needs_no_reference_and_the_saved_case_fails_again() {
    let project = lone_project();
    let report = stress(&project, r#"[ ! -s "$3" ] && [ $(cat "$2") != 103 ]"#, RIGHT);
    report.fails_with(&["an empty expected file", "stress-3  WA", "103", "2 passed, 1 failed"]);
    report.shows(&["expected/stress-3.txt, with no reference"]);
    report.lacks("runs on");
    assert_eq!(project.read("expected/stress-3.txt"), "");
    project.make(&["check"]).fails_with(&["stress-3  WA", "0 passed, 1 failed"]);
}
