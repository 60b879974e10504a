//! Stress and `make expected` name a sample that the reference disagrees with.

use super::stress_answer::renew;
use super::{is_missing, Project, Report};

const DOUBLES: &str = "read n; echo $((n * 2))";
const TRIPLES: &str = "read n; echo $((n * 3))";
const WARNING: &str = "warning: the reference disagrees with case ";
const MAY_BE_SOUND: &str =
    "all is well if the reference prints only what the checker needs of an answer";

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
fn the_problems_own_answered_cases_are_run_smallest_first() {
    let project = project_with(DOUBLES);
    project.case("a", "100000000000\n", "200000000000\n");
    project.case("b", "10000000000\n", "20000000000\n");
    project.case("c", "1000000000\n", "2000000000\n");
    project.case("stress-1", "1\n", "wrong\n");
    project.write("expected/no-input.txt", "wrong\n");
    answer_one(&project, "").lacks("warning");
    assert_eq!(project.read("runs"), "5\n1000000000\n10000000000\n100000000000\n7\n");
}

#[test]
fn smaller_cases_that_the_reference_has_answered_do_not_hide_the_sample() {
    let project = project_with(TRIPLES);
    project.shell("rm inputs/* expected/*; for n in 1 2 3 4 5 6; do echo $n >inputs/$n.txt; done");
    project.make(&["expected"]).passes_with(&["6 written"]);
    project.case("sample", "50\n", "100\n");
    project.make(&["stress"]).fails_with(&[&format!("{WARNING}sample"), "stress-1  WA"]);
}

#[test]
fn no_case_is_started_once_two_have_run_out_of_time() {
    let project = project_with(&format!("[ $n = 7 ] || sleep 1000; {DOUBLES}"));
    project.case("larger", "50\n", "100\n");
    project.case("largest", "500\n", "1000\n");
    answer_one(&project, "").lacks("warning");
    assert_eq!(project.read("runs"), "5\n50\n7\n");
}

#[test]
fn the_checkers_build_takes_nothing_from_the_time_for_the_samples() {
    let project = project_with(TRIPLES);
    project.case("first", "0\n", "0 \n");
    project.shell("cp tests/problem/checker.rs . && mkdir slow").passes_with(&[]);
    let slow_on_the_checker = r#"case "$*" in *checker.rs*) sleep 2;; esac"#;
    project
        .script("slow/rustc", &format!(r#"{slow_on_the_checker}; PATH=${{PATH#*:}} rustc "$@""#));
    project.write("inputs/new.txt", "7\n");
    let report = project.shell(r#"PATH="$PWD/slow:$PATH" make expected CHECKER=checker.rs"#);
    report.passes_with(&[&format!("{WARNING}sample")]);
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
        ("10.00001\n", "CHECKER=strict", true),
        ("10\n", "CHECKER=strict TOLERANCE=1e-3", true),
        ("10\n", "CHECKER=blames-the-jury", true),
        ("10\n", "CHECKER=crashes", false),
    ] {
        project.write("expected/sample.txt", answer);
        let report = answer_one(&project, setting);
        assert_eq!(report.text.contains(WARNING), disagrees, "{setting}: {}", report.text);
        let may_be_sound = disagrees && setting.contains("CHECKER");
        assert_eq!(report.text.contains(MAY_BE_SOUND), may_be_sound, "{}", report.text);
    }
}

#[test]
fn an_answer_in_another_form_than_an_output_agrees_with_itself() {
    let project = project_with(DOUBLES);
    project.script("checker", r#"grep -q witness "$2""#);
    answer_one(&project, "CHECKER=checker").lacks("warning");
}

#[test]
fn one_that_prints_only_what_the_checker_needs_is_named_as_a_wrong_one_is() {
    for reference in [DOUBLES, TRIPLES] {
        let project = project_with(reference);
        project.write("expected/sample.txt", "10 x\n");
        for failure in ["exit 1", "exit 101"] {
            let test = r#"read best rest <"$3"; grep -qx "$best x" "$2""#;
            project.script("checker", &format!("{test} || {failure}"));
            answer_one(&project, "CHECKER=checker").shows(&[WARNING, "mend brute", MAY_BE_SOUND]);
        }
    }
}

#[test]
fn one_that_gives_up_is_named_until_it_is_mended() {
    if is_missing("python3") {
        return;
    }
    let project = project_with("echo -1");
    project.case("sample", "4\n", "2 2\n");
    let read = "import sys\ngot, want = (open(path).read().split() for path in sys.argv[2:])";
    project.write("check.py", format!("{read}\nassert got != ['-1'] or want == ['-1']"));
    answer_one(&project, "CHECKER=check.py").shows(&[&format!("{WARNING}sample"), MAY_BE_SOUND]);

    project.script("brute", "read n; echo 1 $((n - 1))");
    answer_one(&project, "CHECKER=check.py").lacks("warning");
}

#[test]
fn one_that_is_not_the_best_is_named_by_expected_and_by_stress() {
    let project = project_with("read n; echo $((n * 2 - 1))");
    project.script("at-least", r#"[ "$(cat "$2")" -ge "$(cat "$3")" ]"#);
    answer_one(&project, "CHECKER=at-least").shows(&[&format!("{WARNING}sample"), MAY_BE_SOUND]);

    project.script("solution", "echo 0");
    let report = project.make(&["stress", "CHECKER=at-least"]);
    report.fails_with(&[&format!("{WARNING}sample"), MAY_BE_SOUND, "stress-1  WA"]);
}

#[test]
fn with_no_sample_the_checker_is_not_built() {
    let project = project_with(DOUBLES);
    project.write("broken.rs", "not Rust");
    project.shell("rm inputs/sample.txt expected/sample.txt").passes_with(&[]);
    answer_one(&project, "CHECKER=broken.rs").lacks("broken.rs");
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
