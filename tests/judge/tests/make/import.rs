//! `make import` copies a judge's tests, byte for byte, and never overwrites.

use super::{Project, Report};
use std::fs;

/// Imports a folder in which each of these files holds its own path.
fn import(project: &Project, files: &[&str]) -> Report {
    for file in files {
        project.write(&format!("my tests/{file}"), file);
    }
    project.make(&["import", "FROM=my tests/"])
}

/// The text of the case's input and expected file.
fn case(project: &Project, name: &str) -> [String; 2] {
    ["inputs", "expected"].map(|folder| project.read(&format!("{folder}/{name}.txt")))
}

#[test]
fn each_layout_that_judges_use_is_paired() {
    let layouts = [
        ("1", ["1.in", "1.out"]),
        ("a.b", ["a.b.IN", "a.b.Ans"]),
        ("Big", ["Big.in", "BIG.OUT"]),
        ("sample-1", ["sample/1.in", "sample/1.ans"]),
        ("secret-1", ["secret/1.in", "secret/1.ans"]),
        ("secret-deep-1", ["secret/deep/1.in", "secret/deep/1.ans"]),
        ("set-2", ["set/in/2.in", "set/out/2.out"]),
    ];
    let project = Project::new();
    let junk = ["__MACOSX/._1.in", ".git/x.in", "statement.pdf"];
    let files = [layouts.map(|(_, files)| files).concat(), junk.into()].concat();
    assert_eq!(import(&project, &files).text, "7 imported, 0 already there, 0 failed\n");
    for (name, files) in layouts {
        assert_eq!(case(&project, name), files);
    }
    project.shell("ln -s .. 'my tests/sample/loop'");
    import(&project, &[]).passes_with(&["0 imported, 7 already there, 0 failed"]);
}

#[test]
fn bytes_are_unchanged() {
    let (project, bytes) = (Project::new(), b"\xef\xbb\xbf1 \r\n\xff\0");
    project.write("from/1.in", bytes);
    project.write("from/1.out", "");
    project.make(&["import", "FROM=from"]).passes_with(&["1 imported"]);
    assert_eq!(fs::read(project.path("inputs/1.txt")).unwrap(), bytes);
    assert_eq!(project.read("expected/1.txt"), "");
}

#[test]
fn a_clash_fails_and_writes_neither_file_and_the_rest_are_imported() {
    let project = Project::new();
    project.write("inputs/1.txt", "mine");
    project.write("expected/2.TXT", "mine");
    let report = import(&project, &["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"]);
    report.fails_with(&["inputs/1.txt differs", "did not import my tests/2.in"]);
    report.shows(&["1 imported, 0 already there, 2 failed"]);
    let left = project.shell("ls -A expected inputs; cat inputs/1.txt expected/2.TXT").text;
    assert_eq!(left, "expected:\n2.TXT\n3.txt\n\ninputs:\n1.txt\n3.txt\nminemine");
}

#[test]
fn a_file_with_no_partner_is_named() {
    let project = Project::new();
    let report = import(&project, &["1.in", "2.out", "3.in", "3.out", "3.ans"]);
    report.passes_with(&["1.in has no answer", "left out my tests/2.out", "3.out", "2 imported"]);
    assert_eq!(project.read("inputs/1.txt"), "1.in");
    assert_eq!(case(&project, "3"), ["3.in", "3.ans"]);
    import(&project, &["1.out"]).passes_with(&["1 imported, 1 already there"]);
    assert_eq!(case(&project, "1"), ["1.in", "1.out"]);
}

#[test]
fn no_tests_is_an_error_that_says_what_to_do() {
    let project = Project::new();
    project.make(&["import"]).fails_with(&["make import FROM=folder"]);
    import(&project, &[]).fails_with(&["FROM must be a folder that exists"]);
    import(&project, &["1.txt", "1.out"]).fails_with(&["a folder with tests named NAME.in;"]);
    import(&project, &["tests.zip"]).fails_with(&["unzip its zip file"]);
    project.make(&["import", "FROM=my tests/tests.zip"]).fails_with(&["unzip FILE -d FOLDER"]);
    assert!(!project.path("inputs").exists());
}
