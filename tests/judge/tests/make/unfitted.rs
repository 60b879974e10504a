//! Stress refuses the template's generator, unless the problem is the template's.

use super::stress::{GENERATOR, REFERENCE, SUMS};
use super::{printing, solving, sum, Project, SNAPSHOT};

const UNANSWERED: &str = "did not answer the template's case";
const WAY_OUT: &str = "if the generator already fits, change anything in it, such as a comment";
const SAVED: &str = "0 passed, 1 failed: seed 1 is saved as inputs/stress-1.txt";
const TEMPLATE_INPUT: &str = "tests/template/inputs/starter.txt";
const TEMPLATE_ANSWER: &str = "tests/template/expected/starter.txt";

/// A script for another problem, which asks for the largest of N numbers.
const LARGEST: &str = "read n; tr ' ' '\\n' | sort -n | tail -n 1";

/// Asserts that stress prints the refusal and no more, and changes no file.
#[track_caller]
fn assert_refused(project: &Project, settings: &str, generator: &str, cause: &str) {
    let before = project.shell(SNAPSHOT).text;
    let report = project.shell(&format!("make stress ROUNDS=1 {settings}"));
    report.fails_with(&[]);
    let mut lines = report.lines();
    lines.retain(|line| !line.contains("the checker gets an empty expected file"));
    let refusal = format!(
        "error: {generator} is still the template's generator: fit it to this problem\n    \
        {cause}\n    {WAY_OUT}"
    );
    assert_eq!(lines.join("\n"), refusal);
    assert_eq!(project.shell(SNAPSHOT).text, before);
}

#[track_caller]
fn assert_blamed(project: &Project, settings: &str, role: &str, file: &str) {
    assert_refused(project, settings, GENERATOR, &format!("the {role}, {file}, {UNANSWERED}"));
}

/// Asserts that stress passes, and prints only its summary.
#[track_caller]
fn assert_admitted(project: &Project, settings: &str) {
    let report = project.shell(&format!("make stress ROUNDS=3 {settings}"));
    report.passes_with(&["3 passed, 0 failed"]);
    assert_eq!(report.lines().len(), 1, "{}", report.text);
}

#[test]
fn another_problem_is_refused_whether_its_seeds_would_pass_or_fail() {
    for number in ["u64", "i64"] {
        let project = Project::fresh();
        let body =
            format!(r#"input!(io, a: [{number}]); outln!(io, "{{}}", a.iter().max().unwrap());"#);
        project.write("src/main.rs", solving(&body));
        project.script("brute", LARGEST);
        assert_blamed(&project, "REFERENCE=brute", "reference", "brute");
        assert_blamed(&project, "REFERENCE=off", "solution", "src/main.rs");
    }
}

#[test]
fn the_reference_decides_while_solve_is_still_the_templates() {
    let project = Project::fresh();
    project.case("sample", "3\n1 5 2\n", "5\n");
    project.script("brute", LARGEST);
    assert_blamed(&project, "REFERENCE=brute", "reference", "brute");
}

#[test]
fn a_run_that_ends_badly_is_no_answer_and_is_not_shown() {
    let project = Project::fresh();
    for script in ["echo no word >&2; exit 1", &format!("{SUMS}; exit 1"), "yes"] {
        project.script("program", script);
        assert_blamed(&project, "BIN=program REFERENCE=off", "solution", "program");
        assert_blamed(&project, "REFERENCE=program", "reference", "program");
    }
    project.write(REFERENCE, printing("a * i64::MAX + b"));
    assert_blamed(&project, "", "reference", REFERENCE);
}

#[test]
fn the_reference_gets_a_samples_time_and_the_solution_its_own_limit() {
    let project = Project::fresh();
    project.script("slow", &format!("sleep 2; {SUMS}"));
    assert_blamed(&project, "REFERENCE=slow", "reference", "slow");
    assert_blamed(&project, "BIN=slow REFERENCE=off TIME_LIMIT=0.2", "solution", "slow");
    project.make(&["stress", "BIN=slow", "REFERENCE=off", "ROUNDS=1"]).passes_with(&["1 passed"]);
}

#[test]
fn the_answer_is_compared_as_tokens_whatever_the_settings_say() {
    let project = Project::fresh();
    project.script("checker", r#"grep -q '[0-9]' "$2""#);
    project.script("near", "echo 3.01; echo -2.01");
    for rule in ["CHECKER=checker", "TOLERANCE=0.1"] {
        assert_blamed(&project, &format!("{rule} REFERENCE=near"), "reference", "near");
        assert_blamed(&project, &format!("{rule} REFERENCE=off BIN=near"), "solution", "near");
    }
    assert_blamed(&project, "CHECKER=checker BIN=near", "solution", "near");

    project.script("one-line", &format!("echo $({SUMS})"));
    project.script("twin", "exec ./one-line");
    assert_admitted(&project, "COMPARE=exact BIN=one-line REFERENCE=twin");
    assert_admitted(&project, "COMPARE=exact BIN=one-line REFERENCE=off");
}

#[test]
fn the_templates_problem_saves_its_failure_whatever_cases_the_folder_has() {
    let project = Project::fresh();
    project.write("src/main.rs", printing("a - b"));
    project.write(REFERENCE, sum());
    project.case("sample", "1\n2 0\n", "2\n");
    // The first run removes the project's copy of the template's case.
    for _ in 0..2 {
        let report = project.make(&["stress"]);
        report.fails_with(&["stress-1  WA", SAVED]);
        report.lacks("warning");
        assert!(!project.path("inputs/starter.txt").exists());
    }
    project.write("src/main.rs", printing("b + a"));
    assert_admitted(&project, "");
    project.make(&["check"]).passes_with(&["2 passed"]);
}

#[test]
fn any_case_of_the_template_will_do_however_it_was_saved() {
    let project = Project::fresh();
    project.write(REFERENCE, printing("b + a"));
    project.write("tests/template/inputs/a.txt", "1\n1 1\n");
    project.write("tests/template/inputs/b.txt", "1\n1 1\n");
    project.write("tests/template/expected/b.txt", "3\n");
    project.write(TEMPLATE_INPUT, b"\xff\xfe1\0\n\x002\0 \x003\0\n\0");
    project.write(TEMPLATE_ANSWER, "\u{feff}5\r\n");
    assert_admitted(&project, "");
    assert_admitted(&project, "REFERENCE=off");
}

#[test]
fn a_template_with_no_answered_case_proves_nothing() {
    for script in [
        &format!("rm {TEMPLATE_INPUT}"),
        &format!("rm {TEMPLATE_ANSWER}"),
        &format!("echo >{TEMPLATE_ANSWER}"),
        "rm -r tests/template/inputs tests/template/expected",
    ] {
        let project = Project::fresh();
        project.script("silent", "true");
        project.shell(script).passes_with(&[]);
        let cause = "the reference, silent, cannot be tried, \
            as tests/template has no case with an answer";
        assert_refused(&project, "REFERENCE=silent", GENERATOR, cause);
    }
}

/// Gives the project another problem, and follows the refusal's way out.
#[track_caller]
fn assert_refused_until_edited(project: &Project, settings: &str, generator: &str, comment: &str) {
    project.write(REFERENCE, printing("a * b"));
    let cause = format!("the reference, {REFERENCE}, {UNANSWERED}");
    assert_refused(project, settings, generator, &cause);
    let report = project.shell(&format!("echo '{comment}' >>{generator}; make stress {settings}"));
    report.fails_with(&[SAVED]);
    report.lacks("template's generator");
}

#[test]
fn a_comment_makes_the_generator_the_projects_own_under_any_name() {
    for generator in [GENERATOR, "copy.rs"] {
        let project = Project::fresh();
        project.write("copy.rs", project.read(GENERATOR));
        let settings = format!("GENERATOR={generator}");
        assert_refused_until_edited(&project, &settings, generator, "// It fits.");
    }
}

#[test]
fn a_python_generator_that_the_template_keeps_is_the_templates_too() {
    let (project, generator) = (Project::fresh(), "tests/problem/generator.py");
    for root in [".", "tests/template"] {
        project.script(&format!("{root}/{generator}"), "echo 1 $1 7");
    }
    assert_refused_until_edited(&project, "", generator, "# It fits.");
}
