//! `GENERATOR` and `REFERENCE` name the helpers of `make stress` and `make expected`.

use super::lone_checker::{RIGHT, WRONG_FROM_3};
use super::stress::{counting_project, generating, GENERATOR, REFERENCE};
use super::stress_answer::renew;
use super::{printing, sum, SNAPSHOT};

/// Asks for the seed plus 7, where `counting_project` asks for the seed plus 100.
const ADDS_7: &str = r#"[ $# = 1 ] && echo 1 $1 7"#;

#[test]
fn a_script_or_a_rust_file_is_named_on_the_command_line_or_in_the_file() {
    for (generator, reference) in [("gen", "my brute"), ("my gen.rs", "my brute.rs")] {
        for is_in_the_file in [false, true] {
            let project = counting_project();
            project.write(REFERENCE, "not Rust");
            project.write("src/main.rs", printing("a % 3 + b"));
            project.script("gen", ADDS_7);
            project.script("my brute", RIGHT);
            project.write("my gen.rs", generating("seed, 7"));
            project.write("my brute.rs", sum());
            let mut settings = format!("GENERATOR='{generator}' REFERENCE='{reference}'");
            if is_in_the_file {
                project.settings(&format!("GENERATOR = {generator}\nREFERENCE = {reference} # a"));
                settings.clear();
            }
            let report = project.shell(&format!("make stress {settings}"));
            report.fails_with(&["stress-3  WA", "input     1 3 7", "2 passed, 1 failed"]);
            report.lacks("warning");
            assert_eq!(project.read("expected/stress-3.txt"), "10\n");

            project.write("inputs/more.txt", "1 20 22\n");
            project.shell(&format!("make expected {settings}")).passes_with(&["1 written"]);
            assert_eq!(project.read("expected/more.txt"), "42\n");
        }
    }
}

#[test]
fn the_environment_and_an_empty_value_leave_the_default() {
    let project = counting_project();
    let report = project.shell("GENERATOR=none REFERENCE=none make stress ROUNDS=2");
    report.passes_with(&["GENERATOR in the environment is ignored", "2 passed"]);
    project.settings("GENERATOR = none\nREFERENCE = none");
    project.make(&["stress", "ROUNDS=2", "GENERATOR=", "REFERENCE="]).passes_with(&["2 passed"]);
}

#[test]
fn a_file_that_cannot_run_is_refused_even_beside_a_checker_but_check_needs_none() {
    let project = counting_project();
    project.script("checker", "exit 0");
    project.write("brute.go", "package main");
    project.write("brute.sh", "#!/bin/sh\n");
    let before = project.shell(SNAPSHOT).text;
    for (file, advice) in [
        ("none.py", "No such file"),
        ("none.rs", "No such file"),
        ("none.cpp", "No such file"),
        ("inputs", "not a file"),
        ("brute.go", "compile it first"),
        ("brute.sh", "chmod +x"),
        ("python3 brute.py", "names a file, not a command with arguments"),
    ] {
        for (target, name) in
            [("stress", "GENERATOR"), ("stress", "REFERENCE"), ("expected", "REFERENCE")]
        {
            let report = project.make(&[target, "CHECKER=checker", &format!("{name}={file}")]);
            report.fails_with(&[&format!("error: {name} must be"), file, advice]);
        }
    }
    assert_eq!(project.shell(SNAPSHOT).text, before);
    project.make(&["check", "GENERATOR=none", "REFERENCE=none"]).passes_with(&["1 passed"]);

    let named = format!("rm {REFERENCE}; make stress CHECKER=checker REFERENCE={REFERENCE}");
    project.shell(&named).fails_with(&["error: REFERENCE must be", REFERENCE, "No such file"]);
}

#[test]
fn a_file_that_starts_itself_needs_no_tool_whatever_its_name() {
    let project = counting_project();
    for script in ["script.py", "script.cpp", "script.go"] {
        project.script(script, ADDS_7);
        let stress = format!("make stress ROUNDS=2 GENERATOR={script}");
        project.shell(&stress).passes_with(&["2 different inputs"]);
        project.without(&["python3", "c++"], &stress).passes_with(&["2 different inputs"]);
    }
}

#[test]
fn a_missing_tool_is_named_before_any_verdict_and_only_if_it_is_needed() {
    for (tool, file, text) in [("python3", "a.py", "exit(0)"), ("c++", "a.cpp", "int main() {}")] {
        let project = counting_project();
        project.write(file, text);
        let before = project.shell(SNAPSHOT).text;
        for setting in ["CHECKER", "GENERATOR", "REFERENCE"] {
            let report = project.without(&[tool], &format!("make stress {setting}={file}"));
            report.fails_with(&[&format!("error: {file} needs {tool}, so install it")]);
            assert_eq!(report.lines().len(), 1, "{}", report.text);
        }
        project.without(&[tool], "make check stress ROUNDS=2").passes_with(&["2 passed"]);
        assert_eq!(project.shell(SNAPSHOT).text, before);
    }
}

#[test]
fn a_failing_helper_is_named_and_the_command_that_prints_its_input_works() {
    let project = counting_project();
    project.script("my brute", "read t a b; [ $a != 3 ] && echo $((a + b))");
    project.shell("mkdir 'my tools'").passes_with(&[]);
    for generator in ["gen", "my gen", "my tools/gen", "-gen"] {
        project.script(&format!("./{generator}"), ADDS_7);
        let setting = format!("GENERATOR={generator}");
        let report = project.make(&["stress", &setting, "REFERENCE=my brute"]);
        let doubt = format!("mend {generator} instead");
        report.fails_with(&["on seed 3, the reference got RE: mend my brute\n", &doubt]);
        assert_eq!(project.shell(report.to_print_it()).text, "1 3 7\n");
    }
}

#[test]
fn the_input_is_not_doubted_when_the_reference_cannot_start() {
    let project = counting_project();
    project.write("text", "print(sum(map(int, input().split()[1:])))\n");
    let report = project.shell("cp text brute; chmod +x brute; make stress REFERENCE=brute");
    report.fails_with(&["cannot start brute", "needs a #! line"]);
    report.lacks(GENERATOR);
}

#[test]
fn each_command_that_writes_an_answer_keeps_the_reference_of_the_command_line() {
    let project = counting_project();
    project.write(REFERENCE, printing("a - b"));
    project.script("my brute", WRONG_FROM_3);
    let stress = project.make(&["stress", "REFERENCE=my brute"]);
    stress.fails_with(&["stress-3  WA"]);
    project.script("my brute", RIGHT);
    renew(&project, &project.shell(stress.rerun())).passes_with(&["1 written"]);
    project.make(&["check"]).passes_with(&["stress-3  AC"]);

    let report = project.shell(&format!("rm expected/*; {}", stress.rerun()));
    project.shell(report.text.split('`').nth(1).unwrap()).passes_with(&["1 written"]);
    project.make(&["check"]).passes_with(&["stress-3  AC"]);
}

#[test]
fn a_copy_is_known_under_any_name_and_a_full_path_is_no_copy() {
    let project = counting_project();
    project.script("solution", RIGHT);
    let stress = |settings: &str| project.shell(&format!("make stress ROUNDS=3 {settings}"));
    let report = stress(&format!(r#"GENERATOR="$PWD/{GENERATOR}""#));
    report.passes_with(&["3 passed"]);
    report.lacks("warning");
    stress("BIN=solution REFERENCE=./solution")
        .passes_with(&["warning: ./solution is the same text as solution"]);

    project.write("gen.rs", project.read(&format!("tests/template/{GENERATOR}")));
    stress("GENERATOR=gen.rs").fails_with(&["error: gen.rs is still the template's generator"]);
}
