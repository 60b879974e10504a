//! A failure on an answer that `make stress` saved says why it may be at fault, and the way out.

use super::lone_checker::{lone_project, stress, RIGHT};
use super::stress::{counting_project, REFERENCE};
use super::{printing, sum, Project, Report};

const CAUSE: &str =
    "\n    answer    empty: if make stress saved it with no reference or a broken one, \
    a right output may fail\n";
const WRITE: &str =
    "in that case, write it in expected/stress-1.txt, or write tests/problem/reference.rs and rerun";
const RENEW: &str =
    "in that case, to renew it, `rm expected/stress-1.txt && make expected CASE=stress-1";

const COMPARES: &str = r#"cmp -s "$2" "$3""#;
/// As testlib does, it calls an answer that it cannot read a fault of the jury's.
const NEEDS_THE_ANSWER: &str = r#"[ -s "$3" ] || exit 3; cmp -s "$2" "$3""#;
/// Sound checkers, each with the line that it gives a right output on an empty answer.
const SOUND: [(&str, &str); 2] = [(COMPARES, "stress-1  WA"), (NEEDS_THE_ANSWER, "stress-1  ERR")];

/// A project where stress has saved a crash with no reference, and the solution is now right.
fn with_a_mended_crash(checker: &str) -> Project {
    let project = lone_project();
    stress(&project, checker, "exit 101").fails_with(&["stress-1  RE", "is saved"]);
    project.script("solution", RIGHT);
    project
}

/// Runs the report's command that renews the answer.
pub fn renew(project: &Project, report: &Report) -> Report {
    let (_, rest) = report.text.split_once("to renew it, `").unwrap();
    project.shell(rest.split_once('`').unwrap().0)
}

#[test]
fn with_no_reference_writing_the_answer_leads_to_a_pass() {
    for (checker, line) in SOUND {
        let project = with_a_mended_crash(checker);
        let report = project.make(&["check"]);
        report.fails_with(&[line, CAUSE, WRITE]);
        report.lacks("rm ");
        report.lacks("make expected");
        project.write("expected/stress-1.txt", "101\n");
        project.shell(report.rerun()).passes_with(&["stress-1  AC"]);
    }
}

#[test]
fn writing_the_reference_leads_to_the_renewal_and_that_to_a_pass() {
    for (checker, line) in SOUND {
        let project = with_a_mended_crash(checker);
        let first = project.make(&["check"]);
        project.write(REFERENCE, sum());
        let second = project.shell(first.rerun());
        second.fails_with(&[line, CAUSE, RENEW]);
        second.lacks(WRITE);
        renew(&project, &second).passes_with(&["wrote expected/stress-1.txt"]);
        project.make(&["check"]).passes_with(&["stress-1  AC"]);
    }
}

#[test]
fn stress_says_so_when_it_saves_a_right_output_as_a_failure() {
    // The answer holds only YES or NO, and an empty one counts as NO.
    let checker = r#"read word sum <"$2"; [ "$word" = "$(grep -x YES "$3" || echo NO)" ]"#;
    let project = lone_project();
    let report = stress(&project, checker, "echo YES 101");
    report.fails_with(&["stress-1  WA", CAUSE, WRITE, "is saved"]);
    project.write("expected/stress-1.txt", "YES\n");
    project.shell(report.rerun()).passes_with(&["stress-1  AC"]);
}

#[test]
fn a_reference_that_prints_nothing_is_not_called_missing() {
    let project = counting_project();
    project.write(REFERENCE, "fn main() {}");
    let report = project.make(&["stress"]);
    report.fails_with(&["stress-1  WA"]);
    report.lacks("    answer    ");
    for target in ["check", "portable"] {
        let report = project.make(&[target]);
        report.fails_with(&["stress-1  WA", CAUSE, RENEW]);
        assert_eq!(report.text.matches("    answer    ").count(), 2, "{}", report.text);
    }
    let condition = "which is empty: if make stress saved it with no reference or a broken one, then to renew it";
    project.make(&["expected"]).passes_with(&[condition]);
}

#[test]
fn no_other_verdict_is_put_down_to_an_empty_answer() {
    let project = Project::new();
    project.case("stress-1", "", "");
    project.write(REFERENCE, sum());
    for (solution, settings, verdict) in [
        ("true", &[][..], "AC"),
        ("exit 1", &[], "RE"),
        ("sleep 1000", &["TIME_LIMIT=0.1"], "TLE"),
        ("text=$(seq 3000000)", &["MEMORY_LIMIT=8"], "MLE"),
        ("yes", &[], "OLE"),
    ] {
        let report = project.judge(solution, settings);
        report.shows(&[&format!("stress-1  {verdict}")]);
        report.lacks("make stress");
    }
}

#[test]
fn only_a_whole_stress_case_with_an_empty_answer_is_called_empty() {
    let project = Project::new();
    project.case("mine", "", "");
    project.case("stress-1", "", "1\n");
    project.case("stress-2", "", "\n");
    project.write("inputs/stress-3.txt", "");
    project.write("expected/stress-4.txt", "");
    let report = project.judge("echo 2", &[]);
    report.fails_with(&["0 passed, 5 failed"]);
    report.lacks(CAUSE);

    project.write(REFERENCE, sum());
    let report = project.judge("echo 2", &[]);
    report.fails_with(&["`rm expected/stress-1.txt ", "`rm expected/stress-2.txt "]);
    report.lacks(CAUSE);
    assert_eq!(report.text.matches("    answer    saved").count(), 2, "{}", report.text);
}

#[test]
fn a_wrong_answer_says_how_to_renew_an_answer_once_it_can_be_stale() {
    for settings in [&[][..], &["CHECKER=checker"]] {
        let project = counting_project();
        let make = |target| project.make(&[&[target], settings].concat());
        project.script("checker", COMPARES);
        project.write(REFERENCE, printing("a % 7 + b"));
        let report = make("stress");
        report.fails_with(&["stress-7  WA"]);
        report.lacks("    answer    ");
        project.write(REFERENCE, printing("b + a"));
        make("expected").passes_with(&["0 written, 1 kept"]);
        let report = make("check");
        report.fails_with(&["stress-7  WA", "answer    saved by make stress from the reference"]);
        renew(&project, &report).passes_with(&["wrote expected/stress-7.txt"]);
        let report = make("check");
        report.passes_with(&["stress-7  AC"]);
        report.lacks("make stress");
    }
}

#[test]
fn a_broken_checker_casts_no_doubt_on_an_answer_that_is_not_empty() {
    let project = counting_project();
    project.script("checker", "exit 3");
    for target in ["stress", "check"] {
        let report = project.make(&[target, "CHECKER=checker"]);
        report.fails_with(&["stress-1  ERR", "mend checker"]);
        report.lacks("    answer    ");
    }
}

#[test]
fn no_answer_is_called_stale_when_the_solution_cannot_start() {
    let project = Project::new();
    project.case("stress-1", "", "1\n");
    project.write(REFERENCE, sum());
    let report = project.shell(": >solution; chmod +x solution; make check BIN=solution");
    report.fails_with(&["stress-1  ERR", "cannot start solution"]);
    report.lacks("make stress");
}

#[test]
fn only_a_wrong_answer_under_a_name_that_stress_gives_is_put_down_to_it() {
    let project = Project::new();
    project.write(REFERENCE, sum());
    for name in ["stress-10", "stress-10-2", "stress", "stress-01", "stress-big", "my-stress-1"] {
        project.case(name, "", "1\n");
    }
    let report = project.judge("echo 2", &[]);
    report.fails_with(&["expected CASE=stress-10 ", "expected CASE=stress-10-2 ", "6 failed"]);
    assert_eq!(report.text.matches("saved by make stress").count(), 2, "{}", report.text);
    project.judge("exit 1", &[]).lacks("make stress");
}
