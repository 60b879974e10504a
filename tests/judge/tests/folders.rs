//! Finding cases, in sound folders and broken ones, and the variables that steer it.

use super::Project;

#[test]
fn cases_have_any_name_and_run_in_sorted_order() {
    let project = Project::new();
    for name in ["b", "a.1", "10", "a", "큰 판", "02"] {
        project.case(name, name, name);
    }
    project.write("inputs/.hidden.txt", "");
    project.write("expected/.DS_Store", "");
    project.write("inputs/x.in", "");
    let report = project.judge("cat", &[]);
    assert!(report.text.starts_with("skipped inputs/x.in: a case is named NAME.txt\n02 "));
    report.passes_with(&["\n10 ", "\na ", "\na.1 ", "\nb ", "\n큰 판 ", "6 passed, 0 failed"]);
}

#[test]
fn no_cases_is_a_failure() {
    let project = Project::new();
    project.judge("cat", &[]).fails_with(&["no cases: add inputs/NAME.txt"]);
    project.case(".hidden", "", "");
    project.judge("cat", &[]).fails_with(&["no cases: add inputs/NAME.txt"]);
}

#[test]
fn a_broken_case_fails_and_the_rest_still_run() {
    for (damage, remedy) in [
        ("rm expected/a.txt", "expected/a.txt is missing: write it, or run `make expected`"),
        ("rm inputs/a.txt", "inputs/a.txt is missing: write it, or delete expected/a.txt"),
        ("ln -sf nowhere inputs/a.txt", "inputs/a.txt is missing"),
        ("rm inputs/a.txt; mkdir inputs/a.txt", "not a plain file"),
        ("rm expected/a.txt; mkfifo expected/a.txt", "not a plain file"),
    ] {
        let project = Project::expecting("");
        project.case("b", "", "");
        assert!(project.shell(damage).passed);
        let report = project.judge("cat", &[]);
        report.fails_with(&["a  ERR", remedy, "b  AC", "1 passed, 1 failed"]);
    }
}

#[test]
fn case_picks_one_whole_name() {
    let project = Project::new();
    project.case("2", "", "");
    project.case("20", "", "wrong");
    project.judge("cat", &["CASE=2"]).passes_with(&["1 passed, 0 failed"]);
}

#[test]
fn bin_may_be_any_path() {
    let project = Project::expecting("");
    project.script("script", "cat");
    assert!(project.shell("cp script 'my script'").passed);
    for bin in ["'my script'", "./script", "\"$PWD/script\"", "'~/script'"] {
        let report = project.shell(&format!("HOME=$PWD make check BIN={bin}"));
        report.passes_with(&["a  AC"]);
    }
}

#[test]
fn a_script_that_cannot_start_says_why() {
    let project = Project::expecting("");
    let script = r"printf '#!/bin/sh\r\n' >crlf; chmod +x crlf; make check BIN=crlf";
    project.shell(script).fails_with(&["a  ERR", "cannot start crlf", "LF line ends"]);
}
