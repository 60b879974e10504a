//! Stress warns of a saved answer that the reference now disagrees with.

use super::lone_checker::{lone_project, RIGHT, WRONG_FROM_3};
use super::stress::{counting_project, REFERENCE};
use super::stress_answer::renew;
use super::{Report, SNAPSHOT};

/// The input of seed 1, whose answer is 101.
const INPUT: &str = "1 1 100\n";
const IF_WRONG: &str = "if that answer is the wrong one, then ";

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
    report.passes_with(&[
        "warning: the reference now disagrees with ",
        "expected/stress-3.txt",
        "5 passed",
    ]);
    assert_eq!(warnings(&report).len(), 1, "{}", report.text);
    assert_eq!(project.shell(SNAPSHOT).text, before);

    renew(&project, &report).passes_with(&["1 written"]);
    project.make(&["check"]).passes_with(&["stress-3  AC"]);
    stress().lacks("warning");
}

#[test]
fn a_right_answer_is_not_to_be_renewed_without_a_condition() {
    let project = counting_project();
    let advice = format!("{IF_WRONG}to renew it, `rm expected/stress-3.txt && ");
    project.settings("REFERENCE = brute\nBIN = solution");
    project.script("brute", RIGHT);
    project.script("solution", WRONG_FROM_3);
    project.make(&["stress"]).fails_with(&["stress-3  WA"]);
    project.make(&["check"]).fails_with(&["stress-3  WA", &advice]);

    project.script("solution", RIGHT);
    project.script("brute", WRONG_FROM_3);
    let warning = format!("the reference now disagrees with expected/stress-3.txt: {advice}");
    project.make(&["stress"]).fails_with(&[&warning]);
    assert_eq!(project.read("expected/stress-3.txt"), "103\n");
}

#[test]
fn a_seed_that_still_fails_warns_too() {
    let project = counting_project();
    project.settings("REFERENCE = brute\nBIN = solution");
    project.script("solution", "echo 1");
    project.script("brute", "echo 2");
    project.make(&["stress"]).fails_with(&["stress-1  WA"]);
    project.make(&["stress"]).lacks("warning");

    project.script("brute", RIGHT);
    let report = project.make(&["stress"]);
    report.fails_with(&["disagrees with expected/stress-1.txt", "stress-1-2  WA"]);
    assert_eq!(warnings(&report).len(), 1, "{}", report.text);
    renew(&project, &report).passes_with(&["1 written"]);
    project.script("solution", RIGHT);
    project.make(&["check"]).passes_with(&["2 passed"]);
}

#[test]
fn a_plain_check_doubts_an_answer_whose_reference_it_does_not_know() {
    let project = counting_project();
    project.script("brute", WRONG_FROM_3);
    let report = project.shell(&format!("rm {REFERENCE}; make stress REFERENCE=brute"));
    report.fails_with(&["stress-3  WA"]);
    project.script("brute", RIGHT);

    let report = project.make(&["check"]);
    let advice = format!("{IF_WRONG}with REFERENCE set");
    report.fails_with(&["stress-3  WA", "answer    saved by make stress", &advice]);
    assert_eq!(report.text.matches("    answer    ").count(), 1, "{}", report.text);
    report.lacks("rm ");
    renew(&project, &project.shell(&format!("{} REFERENCE=brute", report.rerun())));
    project.make(&["check"]).passes_with(&["stress-3  AC"]);
}

#[test]
fn an_answer_in_another_form_than_an_output_is_not_doubted_while_it_stands() {
    let project = counting_project();
    project.settings("REFERENCE = brute\nCHECKER = checker\nROUNDS = 2");
    project.script("brute", "echo solvable");
    project.script("checker", r#"grep -q solvable "$3" && grep -q 10 "$2""#);
    project.case("stress-1", INPUT, "solvable\n");
    let report = project.make(&["stress"]);
    report.passes_with(&["2 passed"]);
    report.lacks("warning");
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
    report.passes_with(&["with expected/stress-1-2.txt: "]);
    assert_eq!(warnings(&report).len(), 1, "{}", report.text);
}

#[test]
fn an_answer_is_doubted_only_if_the_settings_make_it_a_wrong_one() {
    let project = counting_project();
    project.case("stress-1", INPUT, "101.00001\n");
    project.script("lenient", "exit 0");
    project.script("strict", r#"cmp -s "$2" "$3""#);
    // As testlib does when an output is better than the answer.
    project.script("blames-the-jury", r#"cmp -s "$2" "$3" || exit 3"#);
    for (setting, count) in [
        ("TOLERANCE=1e-6", 0),
        ("TOLERANCE=1e-9", 1),
        ("CHECKER=lenient", 0),
        ("CHECKER=strict", 1),
        ("CHECKER=blames-the-jury", 1),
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
