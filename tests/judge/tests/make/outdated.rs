//! A seed that passes warns of its saved answer, if that would now give WA.

use super::lone_checker::{lone_project, RIGHT, WRONG_FROM_3};
use super::stress::counting_project;
use super::stress_answer::renew;
use super::{Report, SNAPSHOT};

/// The input of seed 1, whose answer is 101.
const INPUT: &str = "1 1 100\n";

fn warnings(report: &Report) -> Vec<&str> {
    report.text.lines().filter(|line| line.starts_with("warning: ")).collect()
}

#[test]
fn the_warning_leads_from_a_mended_reference_to_a_pass() {
    let project = counting_project();
    let stress = || project.make(&["stress", "ROUNDS=5", "REFERENCE=my brute"]);
    project.script("my brute", WRONG_FROM_3);
    stress().fails_with(&["stress-3  WA"]);

    project.script("my brute", RIGHT);
    let before = project.shell(SNAPSHOT).text;
    let report = stress();
    report.passes_with(&["warning: seed 3 ", "expected/stress-3.txt", "5 passed"]);
    assert_eq!(warnings(&report).len(), 1, "{}", report.text);
    assert_eq!(project.shell(SNAPSHOT).text, before);

    renew(&project, &report).passes_with(&["1 written"]);
    project.make(&["check"]).passes_with(&["stress-3  AC"]);
    stress().lacks("warning");
}

#[test]
fn only_that_seeds_case_with_that_input_is_doubted() {
    let project = counting_project();
    project.case("stress-1", "1 2 3\n", "5\n");
    project.case("stress-1-2", INPUT.replace('\n', "\r\n"), "0\n");
    project.write("inputs/stress-1-3.txt", INPUT);
    project.case("stress-1-4", INPUT, "\u{feff}101\r\n");
    for other in ["mine", "stress-2", "stress-11"] {
        project.case(other, INPUT, "0\n");
    }
    let report = project.make(&["stress", "ROUNDS=2"]);
    report.passes_with(&["against expected/stress-1-2.txt: "]);
    assert_eq!(warnings(&report).len(), 1, "{}", report.text);
}

#[test]
fn an_answer_is_doubted_only_if_the_settings_make_it_a_wrong_one() {
    let project = counting_project();
    project.case("stress-1", INPUT, "101.00001\n");
    project.script("lenient", "exit 0");
    project.script("strict", r#"cmp -s "$2" "$3""#);
    project.script("broken", r#"cmp -s "$2" "$3" || exit 3"#);
    for (setting, count) in [
        ("TOLERANCE=1e-6", 0),
        ("TOLERANCE=1e-9", 1),
        ("CHECKER=lenient", 0),
        ("CHECKER=strict", 1),
        ("CHECKER=broken", 0),
    ] {
        let report = project.make(&["stress", "ROUNDS=2", setting]);
        report.passes_with(&["2 passed"]);
        assert_eq!(warnings(&report).len(), count, "{setting}: {}", report.text);
    }
}

#[test]
fn with_no_reference_to_renew_it_from_no_answer_is_doubted() {
    let project = lone_project();
    project.case("stress-1", INPUT, "0\n");
    project.script("checker", r#"[ ! -s "$3" ] && grep -q '^10' "$2""#);
    let report = project.make(&["stress", "ROUNDS=2", "CHECKER=checker", "BIN="]);
    report.passes_with(&["2 passed"]);
    report.lacks("warning");
}

#[test]
fn a_folder_of_cases_that_cannot_be_read_does_not_stop_a_pass() {
    let report = counting_project().shell("rm -r inputs; touch inputs; make stress ROUNDS=2");
    report.passes_with(&["2 passed"]);
}
