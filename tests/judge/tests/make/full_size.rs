//! `make stress REFERENCE=off` looks only for crashes and broken limits.

use super::lone_checker::{lone_project, RIGHT};
use super::stress::{counting_project, REFERENCE};
use super::{printing, sum, Project, Report, SNAPSHOT};

fn stress(project: &Project, solution: &str, setting: &str) -> Report {
    project.script("solution", solution);
    project.make(&["stress", "REFERENCE=off", "BIN=solution", "ROUNDS=3", setting])
}

/// The number that stands before this unit in the summary.
fn figure(report: &Report, unit: &str) -> f64 {
    let (before, _) = report.text.split_once(unit).unwrap();
    before.split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn a_pass_runs_no_reference_and_gives_the_most_that_any_seed_took() {
    let project = counting_project();
    project.write(REFERENCE, "not Rust");
    let solution = "read t a b; echo wrong
        if [ $a = 1 ]; then sleep 0.3; elif [ $a = 2 ]; then text=$(seq 3000000); fi";
    let report = stress(&project, solution, "DEBUG=0");
    report.passes_with(&["3 passed, 0 failed: seeds 1 to 3, ", "the outputs were not checked"]);
    assert_eq!(report.lines().len(), 1, "{}", report.text);
    assert!(figure(&report, " ms") >= 300.0 && figure(&report, " MiB") > 20.0, "{}", report.text);
}

#[test]
fn each_bad_ending_is_saved_with_no_answer() {
    for (ending, setting, verdict) in [
        ("exit 1", "DEBUG=0", "RE"),
        ("sleep 1000", "TIME_LIMIT=1", "TLE"),
        ("text=$(seq 3000000)", "MEMORY_LIMIT=8", "MLE"),
        ("yes", "DEBUG=0", "OLE"),
    ] {
        let project = counting_project();
        let report = stress(&project, &format!("read t a b; [ $a = 1 ] || {ending}"), setting);
        let summary = "1 passed, 1 failed: seed 2 is saved as inputs/stress-2.txt;";
        report.fails_with(&[&format!("stress-2  {verdict}"), "input     1 2 100", summary]);
        assert_eq!(project.read("inputs/stress-2.txt"), "1 2 100\n");
        assert_eq!(project.shell("ls -A expected").text, "starter.txt\n");
    }
}

#[test]
fn an_overflow_fails_only_with_debug() {
    let project = counting_project();
    project.write("src/main.rs", printing("a * b * (i64::MAX / 150)"));
    project.settings("REFERENCE = off\nROUNDS = 3");
    project.make(&["stress"]).passes_with(&["3 passed"]);
    project.make(&["stress", "DEBUG=1"]).fails_with(&["stress-2  RE", "with overflow"]);
}

#[test]
fn an_overflows_case_is_to_be_kept_until_debug_shows_none() {
    let project = counting_project();
    project.write("src/main.rs", printing("a * b * (i64::MAX / 150)"));
    project.shell("rm inputs/* expected/*").passes_with(&[]);
    project.make(&["stress", "REFERENCE=off", "DEBUG=1"]).fails_with(&["stress-2  RE"]);
    let advice =
        "once it ends well, and DEBUG=1 shows no overflow, delete it by `rm inputs/stress-2.txt`";
    project.make(&["check"]).fails_with(&["stress-2  ERR", advice]);
    project.make(&["check", "DEBUG=1"]).fails_with(&["stress-2  RE", "with overflow"]);

    project.write("src/main.rs", printing("i128::from(a * b) * i128::from(i64::MAX / 150)"));
    let mended = project.make(&["check", "DEBUG=1"]);
    mended.fails_with(&["stress-2  ERR", advice]);
    mended.lacks("with overflow");
}

#[test]
fn what_is_printed_leads_from_a_time_limit_to_a_pass() {
    let project = counting_project();
    project.write("src/main.rs", printing("{ while b == 100 {} a + b }"));
    let stress = "make stress REFERENCE=off TIME_LIMIT=1 ROUNDS=2";
    let first = project.shell(&format!("rm {REFERENCE}; {stress}"));
    first.fails_with(&["stress-1  TLE"]);

    project.write("src/main.rs", sum());
    for report in [project.shell(first.rerun()), project.make(&["check"]), first] {
        report.fails_with(&["stress-1", "delete it by `rm inputs/stress-1.txt`"]);
        report.lacks("make expected");
    }
    let report = project.shell("make expected CASE=stress-1 REFERENCE=src/main.rs && make check");
    report.passes_with(&["1 written", "stress-1  AC"]);
    project.shell("rm expected/stress-1.txt").passes_with(&[]);
    project.shell("rm inputs/stress-1.txt; make check").passes_with(&["1 passed, 0 failed"]);
}

#[test]
fn it_takes_no_other_cases_answer_and_loses_none() {
    let project = counting_project();
    project.write("expected/stress-1.txt", "left over");
    stress(&project, "exit 1", "DEBUG=0").fails_with(&["saved as inputs/stress-1-2.txt;"]);
    project.write("expected/stress-1-2.txt", "101\n");
    let report = stress(&project, "exit 1", "DEBUG=0");
    report.fails_with(&["saved as inputs/stress-1-2.txt and expected/stress-1-2.txt"]);
    report.lacks("delete");
    assert_eq!(project.read("expected/stress-1-2.txt"), "101\n");
}

#[test]
fn beside_a_checker_it_is_a_missing_reference() {
    let project = lone_project();
    project.write(REFERENCE, "not Rust");
    project.script("checker", r#"grep -q '^10' "$2""#);
    let report = stress(&project, RIGHT, "DEBUG=0");
    report.passes_with(&["REFERENCE is off, so the checker gets an empty", "with no reference"]);
    stress(&project, "echo 7", "DEBUG=0").fails_with(&["stress-1  WA"]);
    assert_eq!(project.read("expected/stress-1.txt"), "");

    project.script("checker", r#"cmp -s "$2" "$3""#);
    stress(&project, RIGHT, "DEBUG=0").fails_with(&["set REFERENCE to", "with CHECKER=off"]);
    stress(&project, RIGHT, "CHECKER=off").passes_with(&["the outputs were not checked"]);
}

#[test]
fn stress_names_this_way_when_it_has_no_answer_and_expected_refuses_it() {
    let project = Project::fresh();
    project.write("inputs/a.txt", "0\n");
    project.script("tests/problem/generator.py", "echo 1 $1 7");
    project.script("runaway", "yes");
    project.script("crash", "exit 1");
    let before = project.shell(SNAPSHOT).text;
    project.make(&["stress"]).fails_with(&["reference.rs is missing", "REFERENCE=off"]);
    project.make(&["stress", "REFERENCE=runaway"]).fails_with(&["got OLE", "REFERENCE=off"]);
    project.make(&["stress", "REFERENCE=crash"]).fails_with(&["got RE", "REFERENCE=off"]);
    project.make(&["stress", "GENERATOR=off"]).fails_with(&["error: GENERATOR must be a file"]);

    project.make(&["expected"]).lacks("off");
    let report = project.make(&["expected", "REFERENCE=off"]);
    report.fails_with(&["error: REFERENCE must be a file", "cannot do without one", "\"off\""]);
    assert_eq!(project.shell(SNAPSHOT).text, before);
}
