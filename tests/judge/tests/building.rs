//! The targets that compile something, on a problem of their own: add up numbers.

use super::Project;
use std::fs;

const SUM: &str = r#"
use std::io::Read;
fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    println!("{}", numbers.sum::<u64>());
}"#;

fn sum_project() -> Project {
    let project = Project::new();
    project.write("src/main.rs", SUM);
    project.case("small", "2 3\n", "5\n");
    project
}

#[test]
fn another_problem_needs_only_its_source_and_cases() {
    let project = sum_project();
    project.case("large", "1 ".repeat(4_000_000), "4000000\n");
    project.make(&["check"]).passes_with(&["2 passed, 0 failed"]);
}

#[test]
fn the_solution_is_rebuilt_exactly_when_its_text_changes() {
    let project = sum_project();
    let built = || fs::metadata(project.path("target/make/solution"))?.modified();
    project.make(&["check"]).passes_with(&["AC"]);
    let first = built().unwrap();
    project.write("src/main.rs", SUM);
    project.make(&["check"]).passes_with(&["AC"]);
    assert_eq!(built().unwrap(), first);

    project.write("src/main.rs", SUM.replace(".sum:", ".product:"));
    assert!(project.shell("touch -t 200001010000 src/main.rs").passed);
    project.make(&["check"]).fails_with(&["WA", r#""6\n""#]);
}

#[test]
fn a_stray_module_or_crate_fails_as_on_a_judge() {
    let project = sum_project();
    project.write("src/helper.rs", "");
    project.make(&["check"]).passes_with(&["AC"]);
    for stray in ["mod helper;", "extern crate rand;"] {
        project.write("src/main.rs", format!("{stray}{SUM}"));
        for _twice in 0..2 {
            let report = project.make(&["check"]);
            report.fails_with(&["error", "--> src/main.rs:1"]);
            assert!(!report.text.contains("passed"), "{}", report.text);
        }
    }
}

#[test]
fn a_dry_run_runs_nothing() {
    let project = sum_project();
    project.make(&["-n", "check"]).passes_with(&["rustc -O"]);
    assert!(!project.path("target/make/solution").exists());
}

#[test]
fn expected_fills_gaps_from_the_reference_and_never_overwrites() {
    let project = Project::new();
    project.write("src/main.rs", "not Rust");
    project.write("tests/problem/reference.rs", SUM);
    project.write("inputs/first.txt", "1 2");
    project.make(&["expected"]).passes_with(&["wrote expected/first.txt"]);
    assert_eq!(project.read("expected/first.txt"), "3\n");

    project.case("mine", "1 2", "kept, though wrong");
    project.make(&["expected"]).passes_with(&["0 written, 2 kept, 0 failed"]);
    assert_eq!(project.read("expected/mine.txt"), "kept, though wrong");
}

#[test]
fn a_failing_reference_leaves_no_file() {
    let project = sum_project();
    project.write("inputs/bad.txt", "x");
    project.write("inputs/good.txt", "1");
    project.make(&["expected"]).fails_with(&["tests/problem/reference.rs is missing"]);

    let talkative = SUM.replace("let numbers", "println!(\"partial\"); let numbers");
    project.write("tests/problem/reference.rs", talkative);
    let report = project.make(&["expected"]);
    report.fails_with(&["did not write expected/bad.txt", "RE", "1 written, 1 kept, 1 failed"]);
    assert_eq!(project.shell("ls -A expected").text, "good.txt\nsmall.txt\n");
}

#[test]
fn portable_judges_a_build_for_each_edition() {
    let project = sum_project();
    project.make(&["portable"]).passes_with(&[
        "2015: 1 passed",
        "2018: 1 passed",
        "2021: 1 passed",
    ]);

    project.script(r#"case "$*" in *2021*) exit 1;; esac; exec rustc "$@""#);
    let older = project.make(&["portable", "PORTABLE_RUSTC=./script"]);
    older.passes_with(&["2018: 1 passed", "2021: unknown to this compiler"]);
    project.make(&["portable", "PORTABLE_RUSTC=./nowhere"]).fails_with(&["nowhere"]);
}

#[test]
fn portable_fails_on_a_warning_an_edition_clash_or_a_wrong_answer() {
    let project = sum_project();
    for (source, cause) in [
        (format!("fn unused() {{}}{SUM}"), "never used"),
        (SUM.replace("numbers", "async"), "keyword `async`"),
        (SUM.replace(".sum:", ".product:"), "small  WA"),
    ] {
        project.write("src/main.rs", source);
        project.make(&["portable"]).fails_with(&[cause]);
    }
}

#[test]
fn help_lists_every_target() {
    let help = Project::new().make(&["help"]);
    for target in ["check", "expected", "test", "lint", "portable", "bench"] {
        help.passes_with(&[&format!("make {target} ")]);
    }
}
