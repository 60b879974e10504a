//! A helper that is not run is named, with the setting that would run it.

use super::lone_checker::RIGHT;
use super::stress::{counting_project, GENERATOR, REFERENCE};
use super::{Project, Report};

const TEMPLATES_CHECKER: &str = "tests/problem/checker.rs";

/// The setting that the report advises, on the one line that names this file.
#[track_caller]
fn advised<'a>(report: &'a Report, file: &str) -> &'a str {
    let lines: Vec<&str> = report.text.lines().filter(|line| line.contains(file)).collect();
    assert_eq!(lines.len(), 1, "{}", report.text);
    lines[0].rsplit_once(" set ").unwrap().1
}

#[test]
fn a_checker_is_named_unless_the_setting_is_off_or_names_one_of_the_users() {
    for ending in ["py", "cpp", "cc"] {
        let project = counting_project();
        let file = format!("tests/problem/checker.{ending}");
        project.script(&file, "grep -q '^1[0-9]* !$' $2");
        project.script("other", "exit 1");
        project.script("solution", "echo 101 !");
        project.case("a", "1 1 100", "101\n");
        project.settings("BIN = solution\nROUNDS = 1\nCASE = a");
        for target in ["check", "stress"] {
            for setting in ["DEBUG=0", "CHECKER=", &format!("CHECKER={TEMPLATES_CHECKER}")] {
                let report = project.make(&[target, setting]);
                report.fails_with(&[&format!("warning: {file} is not used"), "  WA"]);
                let mended = project.make(&[target, advised(&report, &file)]);
                mended.passes_with(&["1 passed"]);
                mended.lacks("warning");
            }
            for setting in ["CHECKER=off", "CHECKER=other"] {
                project.make(&[target, setting]).lacks("not used");
            }
        }
    }
}

#[test]
fn the_templates_checker_is_named_only_once_it_is_edited() {
    let project = Project::fresh();
    project.make(&["check"]).lacks("warning");
    project.write(TEMPLATES_CHECKER, project.read(TEMPLATES_CHECKER) + "// mine\n");
    for target in ["check", "portable"] {
        let report = project.make(&[target]);
        report.passes_with(&["is not used"]);
        project.make(&[target, advised(&report, TEMPLATES_CHECKER)]).lacks("warning");
    }
}

#[test]
fn a_file_in_no_language_of_a_helper_is_not_named() {
    let project = counting_project();
    for name in ["checker", "generator", "reference"] {
        project.write(&format!("tests/problem/{name}.md"), "Notes.\n");
    }
    let report = project.make(&["check", "stress", "ROUNDS=2"]);
    report.passes_with(&["1 passed", "2 passed"]);
    report.lacks("warning");
}

#[test]
fn a_generator_or_reference_that_loses_to_the_rust_file_is_named() {
    for (name, winner, targets) in [
        ("generator", GENERATOR, &["stress"][..]),
        ("reference", REFERENCE, &["stress", "expected"]),
    ] {
        let project = counting_project();
        project.write("inputs/a.txt", "0\n");
        project.settings("ROUNDS = 2");
        let files = ["py", "cpp"].map(|ending| format!("tests/problem/{name}.{ending}"));
        for file in &files {
            project.script(file, "exit 1");
        }
        for target in targets {
            let report = project.make(&[target]);
            report.passes_with(&[&format!("is not used: to run it in place of {winner}, ")]);
            for file in &files {
                let advised = project.make(&["stress", advised(&report, file)]);
                advised.fails_with(&[&format!("got RE: mend {file}")]);
                advised.lacks("not used");
            }
        }
        let setting = format!("{}={winner}", name.to_uppercase());
        project.make(&["stress", &setting]).lacks("warning");
        project.make(&["check"]).lacks("warning");
    }
}

#[test]
fn an_ending_that_is_not_looked_for_is_named() {
    let project = Project::fresh();
    project.script("tests/problem/reference.cc", "echo 1");
    let report = project.make(&["expected"]);
    report.fails_with(&["reference.cc is not used", "reference.rs is missing"]);
    project.make(&["expected", advised(&report, "reference.cc")]).passes_with(&["0 failed"]);
}

#[test]
fn a_bare_name_of_a_file_in_the_problems_folder_gets_its_path() {
    for (name, body) in
        [("GENERATOR", "echo 1 $1 7"), ("REFERENCE", RIGHT), ("CHECKER", "cmp -s $2 $3")]
    {
        let project = counting_project();
        project.script("tests/problem/my own.py", body);
        let report = project.make(&["stress", &format!("{name}=my own.py")]);
        report.fails_with(&[&format!("error: {name} must be")]);
        let setting = advised(&report, "tests/problem/my own.py");
        project.shell(&format!("make stress ROUNDS=2 {setting}")).passes_with(&["2 passed"]);
    }

    let project = Project::fresh();
    project.script("tests/problem/brute.py", RIGHT);
    let report = project.shell("rm expected/*; make check REFERENCE=brute.py");
    report.fails_with(&["set REFERENCE=tests/problem/brute.py and rerun"]);
}
