//! `make expected` fills gaps, and loses nothing.

use super::{sum, Project};

#[test]
fn gaps_are_filled_from_the_reference_and_nothing_is_overwritten() {
    let project = Project::new();
    project.write("src/main.rs", "not Rust");
    project.write("tests/problem/reference.rs", sum());
    project.write("inputs/first.txt", "1 1 2");
    project.shell("BIN=/usr/bin make expected").passes_with(&["wrote expected/first.txt"]);
    assert_eq!(project.read("expected/first.txt"), "3\n");

    project.case("mine", "1 1 2", "kept, though wrong");
    project.make(&["expected"]).passes_with(&["0 written, 2 kept, 0 failed"]);
    assert_eq!(project.read("expected/mine.txt"), "kept, though wrong");
}

#[test]
fn each_empty_answer_of_a_stress_case_is_kept_and_named_with_the_way_to_renew_it() {
    let project = Project::new();
    project.write("tests/problem/reference.rs", sum());
    for (name, answer) in [("mine", ""), ("stress-1", ""), ("stress-1-2", ""), ("stress-2", "3\n")]
    {
        project.case(name, "1 1 2", answer);
    }
    project.write("inputs/stress-3.txt", "0");
    let report = project.make(&["expected"]);
    report.passes_with(&["kept expected/stress-1.txt, ", "kept expected/stress-1-2.txt, "]);
    report.shows(&["wrote expected/stress-3.txt", "1 written, 4 kept, 0 failed"]);
    assert_eq!(report.text.matches("which is empty").count(), 2, "{}", report.text);
    assert_eq!(project.read("expected/stress-1.txt"), "");

    let renew = report.text.split('`').nth(1).unwrap();
    let report = project.shell(renew);
    report.passes_with(&["wrote expected/stress-1.txt"]);
    report.lacks("which is empty");
    assert_eq!(project.read("expected/stress-1.txt"), "3\n");
}

#[test]
fn a_file_written_in_any_spelling_while_the_reference_runs_is_kept() {
    for name in ["late.1.txt", "late.1.TXT", "late.1.tXt"] {
        let project = Project::new();
        project.case("stress-1", "", "no sample, which the reference would be run on first");
        project.write("inputs/late.1.txt", "");
        let reference =
            format!(r#"fn main() {{ std::fs::write("expected/{name}", "mine").unwrap() }}"#);
        project.write("tests/problem/reference.rs", reference);
        project.make(&["expected"]).passes_with(&["0 written, 2 kept, 0 failed"]);
        assert_eq!(project.read(&format!("expected/{name}")), "mine");
        assert_eq!(project.shell("ls -A expected").text, format!("{name}\nstress-1.txt\n"));
    }
}

#[test]
fn a_failing_reference_leaves_no_file() {
    let project = Project::solved();
    project.write("inputs/bad.txt", "2 1 1 x");
    project.write("inputs/good.txt", "1 1 1");
    project.make(&["expected"]).fails_with(&["tests/problem/reference.rs is missing"]);

    // The starter has printed the first sum by the time that it meets the x.
    project.write("tests/problem/reference.rs", sum());
    let report = project.make(&["expected"]);
    report.fails_with(&["did not write expected/bad.txt", "RE", "1 written, 1 kept, 1 failed"]);
    assert_eq!(project.shell("ls -A expected").text, "good.txt\nsmall.txt\n");
}
