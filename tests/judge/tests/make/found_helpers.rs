//! A helper in `tests/problem` is found by its name, in any of the three languages.

use super::lone_checker::{RIGHT, WRONG_FROM_3};
use super::stress::{counting_project, GENERATOR, REFERENCE};
use super::stress_answer::renew;
use super::{printing, Project, SNAPSHOT};

/// A new project that is wrong from seed 3 on, with helpers that have this ending. They start
/// themselves, so they need no tool.
fn with_helpers(ending: &str) -> Project {
    let project = Project::fresh();
    project.write("src/main.rs", printing("a % 3 + b"));
    project.script(&format!("tests/problem/generator.{ending}"), "echo 1 $1 7");
    project.script(&format!("tests/problem/reference.{ending}"), RIGHT);
    project
}

#[test]
fn stress_and_expected_and_the_advice_of_check_all_use_it() {
    for ending in ["py", "cpp"] {
        let project = with_helpers(ending);
        let report = project.make(&["stress"]);
        report.fails_with(&["stress-3  WA", "input     1 3 7"]);
        report.lacks("warning");

        renew(&project, &project.make(&["check"])).passes_with(&["1 written"]);
        assert_eq!(project.read("expected/stress-3.txt"), "10\n");

        project.write("inputs/a.txt", "1 1 2\n");
        let report = project.make(&["check", "CASE=a"]);
        project.shell(report.text.split('`').nth(1).unwrap()).passes_with(&["1 written"]);
        assert_eq!(project.read("expected/a.txt"), "3\n");
    }
}

#[test]
fn a_setting_or_the_users_own_rust_file_wins_even_over_two_others() {
    let project = counting_project();
    for file in ["generator.py", "generator.cpp", "reference.py", "reference.cpp"] {
        project.script(&format!("tests/problem/{file}"), "exit 1");
    }
    project.make(&["stress", "ROUNDS=2"]).passes_with(&["2 passed"]);

    let project = with_helpers("py");
    project.script("brute", WRONG_FROM_3);
    project.make(&["stress", "ROUNDS=5", "REFERENCE=brute"]).passes_with(&["5 passed"]);
    let report =
        project.make(&["stress", "REFERENCE=off", &format!("GENERATOR={GENERATOR}"), "ROUNDS=2"]);
    report.fails_with(&["generator.rs is still the template's generator"]);
}

#[test]
fn a_rust_file_that_is_gone_or_is_the_templates_gives_way() {
    let project = with_helpers("py");
    project.write(&format!("tests/template/{REFERENCE}"), "fn main() {}\n");
    project.write(REFERENCE, "fn main() {}\r\n");
    let report = project.shell(&format!("rm {GENERATOR}; make stress"));
    report.fails_with(&["stress-3  WA", "input     1 3 7"]);
}

#[test]
fn two_of_one_name_need_the_setting_but_check_needs_neither() {
    for (name, setting) in [("generator", "GENERATOR"), ("reference", "REFERENCE")] {
        let project = with_helpers("py");
        let [python, cpp] = ["py", "cpp"].map(|ending| format!("tests/problem/{name}.{ending}"));
        project.shell(&format!("cp {python} {cpp}")).passes_with(&[]);
        project.script("checker", r#"[ -s "$2" ]"#);
        let before = project.shell(SNAPSHOT).text;
        for checker in ["CHECKER=off", "CHECKER=checker"] {
            let report = project.make(&["stress", checker]);
            report.fails_with(&["error: ", &python, &cpp, &format!("set {setting} to one")]);
        }
        assert_eq!(project.make(&["expected"]).passed, name == "generator");
        assert_eq!(project.shell(SNAPSHOT).text, before);
        project.make(&["check", "CHECKER=checker"]).passes_with(&["1 passed"]);

        project.make(&["stress", &format!("{setting}={cpp}")]).fails_with(&["stress-3  WA"]);
        let advises_expected = project.make(&["check"]).text.contains("make expected");
        assert_eq!(advises_expected, name == "generator");
    }
}

#[test]
fn a_checker_is_not_found_by_its_name() {
    let project = Project::fresh();
    project.script("tests/problem/checker.py", "exit 1");
    project.make(&["check"]).passes_with(&["1 passed"]);
}
