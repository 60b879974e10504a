//! `make case` with stdin redirected. `terminal` has it as a person uses it.

use super::Project;

#[test]
fn all_of_stdin_is_the_input_and_takes_the_place_of_the_templates_case() {
    let project = Project::fresh();
    let report = project.shell(r"printf '1 2 \r\n\n3' | make case");
    report.passes_with(&["removed the template's own case", "make run CASE=1", "expected/1.txt"]);
    assert_eq!(project.read("inputs/1.txt"), "1 2 \r\n\n3");
    assert_eq!(project.shell("ls -A expected inputs").text, "expected:\n\ninputs:\n1.txt\n");
}

#[test]
fn the_name_is_the_one_given_or_the_first_free_number() {
    let project = Project::new();
    project.write("inputs/01.txt", "");
    project.write("expected/2.TXT", "");
    for (setting, file) in [("", "3"), ("", "4"), ("CASE='my own'", "my own"), ("CASE=all", "5")] {
        project.shell(&format!("echo 7 | make case {setting}")).passes_with(&[file]);
        assert_eq!(project.read(&format!("inputs/{file}.txt")), "7\n");
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let project = Project::fresh();
    project.write("expected/left.txt", "");
    let list = "ls -A . inputs expected; cat inputs/* expected/*";
    let before = project.shell(list).text;
    for (script, cause) in [
        ("echo 7 | make case CASE=starter", "no case has yet"),
        ("echo 7 | make case CASE=left", "no case has yet"),
        ("echo 7 | make case CASE=../up", "no \"/\""),
        ("echo 7 | make case CASE=.hidden", "no \".\""),
        ("true | make case", "nothing was stored"),
    ] {
        project.shell(script).fails_with(&[cause]);
        assert_eq!(project.shell(list).text, before, "{script}");
    }
}

#[test]
fn case_and_import_suggest_make_expected_only_if_it_would_work() {
    for (prepare, setting, has_a_reference) in [
        ("true", "", false),
        ("cp brute tests/problem/reference.py", "", true),
        ("cp brute tests/problem/reference.py", "REFERENCE=off", false),
        ("true", "REFERENCE=brute", true),
        ("true", "REFERENCE=gone.py", false),
    ] {
        for (store, name) in [("echo 7 | make case", "1"), ("make import FROM=test", "a")] {
            let project = Project::fresh();
            project.script("brute", "echo 8");
            project.write("test/a.in", "7\n");
            let report = project.shell(&format!("{prepare}; {store} {setting}"));
            let answer = format!("expected/{name}.txt");
            report.passes_with(&[&format!("write {answer}")]);
            assert_eq!(report.text.contains("make expected"), has_a_reference, "{}", report.text);
            if let Some((_, rest)) = report.text.split_once("or run `") {
                project.shell(rest.split_once('`').unwrap().0).passes_with(&["1 written"]);
                assert_eq!(project.read(&answer), "8\n");
            }
        }
    }
}

#[test]
fn a_new_project_is_not_told_to_use_this_ones_reference() {
    let project = Project::fresh();
    project.script("tests/problem/reference.py", "echo 8");
    project.write("test/a.in", "7\n");
    let report = project.make(&["new", "DIR=next", "FROM=test"]);
    report.passes_with(&["has no answer: write expected/a.txt\n"]);
}
