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
