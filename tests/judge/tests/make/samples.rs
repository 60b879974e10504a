//! Stress and `make expected` name a sample that the reference disagrees with.

use super::stress_answer::renew;
use super::{Project, Report};

const DOUBLES: &str = "read n; echo $((n * 2))";
const TRIPLES: &str = "read n; echo $((n * 3))";
const WARNING: &str = "warning: the reference disagrees with case ";

/// The problem is to double a number. The solution is right, and the input is the seed.
fn project_with(reference: &str) -> Project {
    let project = Project::fresh();
    project.settings("GENERATOR = generator\nREFERENCE = brute\nBIN = solution\nROUNDS = 3");
    project.script("generator", "echo $1");
    project.script("solution", DOUBLES);
    project.script("brute", &format!("read n; echo $n >>runs; echo $n | {{ {reference}; }}"));
    project.case("sample", "5\n", "10\n");
    project
}

/// Has `make expected` answer the case `new`, whose input is 7.
#[track_caller]
fn answer_one(project: &Project, setting: &str) -> Report {
    project.write("inputs/new.txt", "7\n");
    let report = project.shell(&format!("rm -f expected/new.txt runs; make expected {setting}"));
    report.passes_with(&["wrote expected/new.txt"]);
    report
}

#[test]
fn stress_names_the_sample_and_what_it_prints_leads_to_a_pass() {
    let project = project_with(TRIPLES);
    let report = project.shell("make stress 2>&1");
    report.fails_with(&[WARNING, "sample", "mend brute", "expected/sample.txt", "stress-1  WA"]);
    assert_eq!(project.read("expected/stress-1.txt"), "3\n");

    project.script("brute", DOUBLES);
    let report = project.make(&["stress"]);
    report.passes_with(&["3 passed"]);
    renew(&project, &report).lacks("warning");
    project.make(&["check"]).passes_with(&["2 passed"]);
}

#[test]
fn expected_names_the_sample_whichever_case_it_answers_and_still_writes() {
    let project = project_with(TRIPLES);
    for setting in ["", "CASE=new"] {
        answer_one(&project, setting).shows(&[&format!("{WARNING}sample")]);
        assert_eq!(project.read("expected/new.txt"), "21\n");
    }
}

#[test]
fn a_wrong_solution_casts_no_doubt_on_a_sound_reference() {
    let project = project_with(DOUBLES);
    project.case("sample", "\u{feff}5\r\n", "\u{feff}10\r\n");
    project.script("solution", TRIPLES);
    let report = project.make(&["stress"]);
    report.fails_with(&["stress-1  WA"]);
    report.lacks("warning");
    assert_eq!(project.read("runs"), "1\n5\n");
}

#[test]
fn no_sample_is_run_for_a_stress_that_passes_or_with_nothing_to_write() {
    let project = project_with(DOUBLES);
    project.make(&["stress", "expected"]).passes_with(&["3 passed", "0 written"]);
    assert_eq!(project.read("runs"), "1\n2\n3\n");
}

#[test]
fn just_the_three_smallest_of_the_problems_own_answered_cases_are_run() {
    let project = project_with(DOUBLES);
    project.case("a", "100000000000\n", "wrong\n");
    project.case("b", "10000000000\n", "20000000000\n");
    project.case("c", "1000000000\n", "2000000000\n");
    project.case("stress-1", "1\n", "wrong\n");
    project.write("expected/no-input.txt", "wrong\n");
    answer_one(&project, "").lacks("warning");
    assert_eq!(project.read("runs"), "5\n1000000000\n10000000000\n7\n");
}

#[test]
fn a_crash_or_a_timeout_goes_unsaid_and_the_next_sample_is_still_tried() {
    for ending in ["echo oops >&2; exit 1", "sleep 8; touch waited"] {
        let project = project_with(&format!("[ $n != 5 ] || {{ echo 0; {ending}; }}; {DOUBLES}"));
        assert_eq!(answer_one(&project, "").lines().len(), 2);
        assert!(!project.path("waited").exists());

        project.case("larger", "50\n", "wrong\n");
        answer_one(&project, "").shows(&[&format!("{WARNING}larger")]);
    }
}

#[test]
fn it_compares_as_check_does_and_trusts_no_broken_checker() {
    let project = project_with("echo '10.00001 '");
    project.script("lenient", "exit 0");
    project.script("strict", r#"cmp -s "$2" "$3""#);
    project.script("blames-the-jury", r#"cmp -s "$2" "$3" || exit 3"#);
    project.script("crashes", "exit 101");
    for (answer, setting, disagrees) in [
        ("10.00001\n", "COMPARE=lines", false),
        ("10.00001\n", "COMPARE=exact", true),
        ("10\n", "TOLERANCE=1e-3", false),
        ("10\n", "TOLERANCE=1e-9", true),
        ("10\n", "CHECKER=lenient", false),
        ("10\n", "CHECKER=strict TOLERANCE=1e-3", true),
        ("10\n", "CHECKER=blames-the-jury", true),
        ("10\n", "CHECKER=crashes", false),
    ] {
        project.write("expected/sample.txt", answer);
        let report = answer_one(&project, setting);
        assert_eq!(report.text.contains(WARNING), disagrees, "{setting}: {}", report.text);
    }
}

#[test]
fn an_answer_in_another_form_than_an_output_agrees_with_itself() {
    let project = project_with(DOUBLES);
    project.script("checker", r#"grep -q witness "$2""#);
    answer_one(&project, "CHECKER=checker").lacks("warning");
}

#[test]
fn a_checker_that_is_missing_or_does_not_build_does_not_fail_expected() {
    let project = project_with(TRIPLES);
    project.write("broken.rs", "not Rust");
    for checker in ["nowhere.py", "broken.rs"] {
        let report = answer_one(&project, &format!("CHECKER={checker}"));
        report.shows(&["skipped trying the reference on the samples: ", checker]);
        report.lacks(WARNING);
    }
}
