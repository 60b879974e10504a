//! `make import` copies a judge's tests, byte for byte, and never overwrites.

use super::{make_in, Project, Report};
use crate::files;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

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
fn tests_become_cases_and_other_files_are_named() {
    let layouts = [
        ("1", ["1.in", "1.out"]),
        ("secret-deep-1", ["secret/deep/1.in", "secret/deep/1.ans"]),
        ("sample-small", ["sample/in/small.txt", "sample/out/small.txt"]),
    ];
    let project = Project::new();
    let junk = ["__MACOSX/._1.in", ".git/x.in", "statement.pdf"];
    let files = [layouts.map(|(_, files)| files).concat(), junk.into()].concat();
    let report =
        "1 file was not used: my tests/statement.pdf\n3 imported, 0 already there, 0 failed\n";
    assert_eq!(import(&project, &files).text, report);
    for (name, files) in layouts {
        assert_eq!(case(&project, name), files);
    }
    project.shell("ln -s .. 'my tests/sample/loop'");
    import(&project, &[]).passes_with(&["0 imported, 3 already there, 0 failed"]);
}

#[test]
fn the_samples_of_oj_download_come_in_from_the_projects_own_folder() {
    let project = Project::fresh();
    project.write("test/sample-1.in", "1\n20 22\n");
    project.write("test/sample-1.out", "42\n");
    project.make(&["import", "FROM=test"]).passes_with(&["1 imported"]);
    project.make(&["check"]).passes_with(&["sample-1  AC", "1 passed, 0 failed"]);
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
    report.passes_with(&[
        "1.in has no answer",
        "2 files were not used: my tests/2.out",
        "3.out",
        "2 imported",
    ]);
    assert_eq!(project.read("inputs/1.txt"), "1.in");
    assert_eq!(case(&project, "3"), ["3.in", "3.ans"]);
    import(&project, &["1.out"]).passes_with(&["1 imported, 1 already there"]);
    assert_eq!(case(&project, "1"), ["1.in", "1.out"]);
}

#[test]
fn two_layouts_side_by_side_are_both_imported() {
    let project = Project::new();
    import(&project, &["01", "01.a", "01.in", "01.out"]).passes_with(&["2 imported"]);
    assert_eq!(case(&project, "01"), ["01.in", "01.out"]);
    assert_eq!(case(&project, "01.a"), ["01", "01.a"]);
}

#[test]
fn an_ambiguous_folder_gives_no_answer_and_says_so() {
    let project = Project::new();
    let files = ["1.in", "1.ok", "1.sol", "2.in", "I.2", "out/2.txt", "3.in", "4.in", "4.ok"];
    let report = import(&project, &files);
    let doubt = |file| format!("the folder is ambiguous: it may be my tests/{file}\n");
    report.passes_with(&["1.in has no answer", &doubt("1.ok"), &doubt("1.sol")]);
    report.shows(&["2.in has no answer", &doubt("out/2.txt"), "I.2 has no", &doubt("out/2.txt")]);
    assert_eq!(report.text.matches("ambiguous").count(), 4, "{}", report.text);
    assert_eq!(project.shell("ls expected").text, "4.txt\n");
}

#[test]
fn no_tests_is_an_error_that_says_what_to_do() {
    let project = Project::new();
    project.make(&["import"]).fails_with(&["make import FROM=folder"]);
    import(&project, &[]).fails_with(&["FROM must be a folder that exists"]);
    import(&project, &["1.txt", "1.out"]).fails_with(&[
        "a folder with tests;",
        "1.in with 1.out",
        "01.a",
    ]);
    import(&project, &["tests.zip"]).fails_with(&["unzip its zip file"]);
    project.make(&["import", "FROM=my tests/tests.zip"]).fails_with(&["unzip FILE -d FOLDER"]);
    assert!(!project.path("inputs").exists());
}

#[test]
fn of_many_unused_files_the_likeliest_are_named() {
    let files = ["1.in", "1.out", "a.md", "b.md", "c.md", "d.md", "e.md", "z.out"];
    let report = import(&Project::new(), &files);
    report.passes_with(&["6 files were not used: my tests/z.out, my tests/a.md", "d.md, ...\n"]);
}

#[test]
fn an_input_with_no_answer_never_adopts_a_leftover() {
    let project = Project::new();
    project.write("expected/1.txt", "left over");
    import(&project, &["1.in"])
        .fails_with(&["expected/1.txt is left from another test", "1 failed"]);
    assert!(!project.path("inputs/1.txt").exists());
    project.write("inputs/1.txt", "1.in");
    import(&project, &[]).passes_with(&["1 already there"]);
}

#[test]
fn another_project_gives_its_cases_and_nothing_of_its_template() {
    let (project, other) = (Project::fresh(), Project::solved());
    let report = project.make(&["import", &format!("FROM={}", other.0.display())]);
    report.passes_with(&["removed the template's own case, starter", "1 imported"]);
    assert_eq!(
        project.shell("echo inputs/* expected/*").text,
        "inputs/small.txt expected/small.txt\n"
    );
    project.make(&["import", "FROM=."]).fails_with(&["a folder with tests"]);
    project
        .shell("make new DIR=next FROM=. && cd next && make check")
        .passes_with(&["small  AC", "\n1 passed"]);
}

#[test]
fn the_templates_case_stays_if_it_is_touched_or_is_among_the_tests() {
    for script in [
        "echo >>inputs/starter.txt",
        "echo >>expected/starter.txt",
        "cp -R inputs expected 'my tests'",
    ] {
        let project = Project::fresh();
        project.shell(&format!("mkdir 'my tests' && {script}")).passes_with(&[]);
        import(&project, &["1.in", "1.out"]).passes_with(&["1 imported"]);
        project.shell("ls inputs/starter.txt expected/starter.txt").passes_with(&[]);
    }
}

#[test]
fn ctrl_c_leaves_no_draft_and_no_part_of_a_file() {
    let (project, large) = (Project::new(), "1\n".repeat(4 << 20));
    for number in 0..20 {
        project.write(&format!("from/{number}.in"), &large);
    }
    let mut make = make_in(&project.0, &["import", "FROM=from"]);
    make.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut make = make.spawn().unwrap();
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("read go; kill -s INT -- -{}", make.id())]);
    let mut kill = kill.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let list = || files::list(&project.path("inputs")).unwrap();
    while !list().iter().any(|file| files::is_hidden(file)) && make.try_wait().unwrap().is_none() {}
    kill.wait().unwrap();
    make.wait_with_output().unwrap();
    assert!(!list().is_empty());
    for file in list() {
        assert!(
            !files::is_hidden(&file) && fs::read(&file).unwrap() == large.as_bytes(),
            "{file:?}"
        );
    }
}

#[test]
fn the_tests_of_a_packages_own_tools_are_passed_over_unless_they_are_asked_for() {
    let project = Project::new();
    let folders = ["data/invalid_answer", "data/valid_outputs", "files/tests/checker-tests"];
    for folder in folders {
        project.write(&format!("my tests/{folder}/1.in"), "");
    }
    let report = import(&project, &["data/secret/invalid_input.in", "data/invalid/1.in"]);
    for folder in folders {
        report.passes_with(&[&format!("passed over my tests/{folder}: "), "2 imported"]);
    }
    project.make(&["import", "FROM=my tests/data/invalid_answer"]).passes_with(&["1 imported"]);
}

#[test]
fn a_case_that_differs_only_by_crlf_is_already_there() {
    let project = Project::new();
    project.case("1", "1\r\n2\r\n", "3\n");
    project.write("from/1.in", "1\n2\n");
    project.write("from/1.out", "3\r\n");
    project.make(&["import", "FROM=from"]).passes_with(&["0 imported, 1 already there, 0 failed"]);
    assert_eq!(case(&project, "1"), ["1\r\n2\r\n", "3\n"]);
    project.write("from/1.out", "3 \r\n");
    project.make(&["import", "FROM=from"]).fails_with(&["expected/1.txt differs"]);
}
