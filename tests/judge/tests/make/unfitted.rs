//! Stress refuses the template's generator, whatever the problem.

use super::stress::{GENERATOR, REFERENCE};
use super::{printing, solving, sum, Project, SNAPSHOT};

const WAY_OUT: &str = "    if the generator already fits, change anything in it, such as a comment";
const SAVED: &str = "0 passed, 1 failed: seed 1 is saved as inputs/stress-1.txt";

/// Asserts that stress prints the refusal and no more, and changes no file.
#[track_caller]
fn assert_refused(project: &Project, settings: &str, generator: &str) {
    let before = project.shell(SNAPSHOT).text;
    let report = project.shell(&format!("make stress ROUNDS=1 {settings}"));
    report.fails_with(&[]);
    let refusal =
        format!("error: {generator} is still the template's generator: fit it to this problem");
    assert_eq!(report.lines(), [&refusal, WAY_OUT]);
    assert_eq!(project.shell(SNAPSHOT).text, before);
}

#[test]
fn it_is_refused_though_the_reference_answers_the_templates_case() {
    let unsigned = r#"input!(io, a: [(u32, u32)]); for (a, b) in a { outln!(io, "{}", a + b); }"#;
    let largest = r#"input!(io, a: [i64]); outln!(io, "{}", a.iter().max().unwrap());"#;
    let project = Project::fresh();
    project.write(REFERENCE, sum());
    for solution in [solving(unsigned), solving(largest), printing("b + a")] {
        project.write("src/main.rs", solution);
        assert_refused(&project, "", GENERATOR);
    }
}

#[test]
fn it_is_refused_with_no_reference_though_the_solution_answers_that_case() {
    let project = Project::fresh();
    project.script("checker", r#"grep -qx YES "$2""#);
    for settings in ["", "REFERENCE=off", "CHECKER=checker", "REFERENCE=off CHECKER=checker"] {
        assert_refused(&project, settings, GENERATOR);
    }
}

#[test]
fn no_program_is_run_to_decide_it() {
    let (project, generator) = (Project::fresh(), "tests/problem/generator.py");
    for program in [generator, &format!("tests/template/{generator}"), "spy"] {
        project.script(program, "touch has-run");
    }
    for settings in ["REFERENCE=spy", "REFERENCE=off"] {
        assert_refused(&project, &format!("BIN=spy CHECKER=spy {settings}"), generator);
        assert!(!project.path("has-run").exists());
    }
}

#[test]
fn after_the_comment_a_faulty_reference_gets_the_blame_with_its_own_words() {
    let project = Project::fresh();
    project.script("brute", "echo a typo >&2; exit 1");
    assert_refused(&project, "REFERENCE=brute", GENERATOR);
    let stress = format!("echo '// It fits.' >>{GENERATOR}; make stress REFERENCE=brute");
    project.shell(&stress).fails_with(&["the reference got RE: mend brute", "stderr    a typo"]);
}

/// Follows the refusal's way out to a saved failure, then mends the solution.
#[track_caller]
fn assert_refused_until_edited(project: &Project, settings: &str, generator: &str, comment: &str) {
    project.write("src/main.rs", printing("a - b"));
    project.write(REFERENCE, sum());
    assert_refused(project, settings, generator);

    let stress = format!("make stress ROUNDS=3 {settings}");
    let report = project.shell(&format!("echo '{comment}' >>{generator}; {stress}"));
    report.fails_with(&["stress-1  WA", SAVED]);
    report.lacks("template's generator");

    project.write("src/main.rs", printing("b + a"));
    let report = project.shell(&stress);
    report.passes_with(&["3 passed, 0 failed"]);
    assert_eq!(report.lines().len(), 1, "{}", report.text);
    project.make(&["check"]).passes_with(&["stress-1  AC"]);
}

#[test]
fn a_comment_makes_the_generator_the_projects_own_under_any_name() {
    for generator in [GENERATOR, "copy.rs"] {
        let project = Project::fresh();
        project.write("copy.rs", project.read(GENERATOR).replace('\n', "\r\n"));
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
