//! Finding cases, in sound folders and broken ones, and the variables that steer it.

use super::Project;

#[test]
fn cases_have_any_name_and_run_in_natural_order() {
    let project = Project::new();
    let huge = "9".repeat(50);
    let names = ["1", "02", "2", "10", &huge, "a", "a-9", "a-10", "a.1", "b", "큰판"];
    for name in names {
        project.case(name, name, name);
    }
    project.write("inputs/.hidden.txt", "");
    project.write("expected/.DS_Store", "");
    let report = project.judge("cat", &["TIME_LIMIT=99"]);
    report.passes_with(&["\n11 passed, 0 failed\n"]);
    let ran = report.lines().into_iter().filter_map(|line| Some(line.split_once("  AC")?.0.trim()));
    assert_eq!(ran.collect::<Vec<_>>(), names);
}

#[test]
fn the_ending_may_be_in_any_letter_case() {
    let project = Project::new();
    for (file, text) in [
        ("inputs/a.TXT", "1"),
        ("expected/a.txt", "1"),
        ("inputs/b.Txt", "2"),
        ("expected/b.TXT", "3"),
        ("tests/problem/reference.rs", "fn main() {}"),
    ] {
        project.write(file, text);
    }
    project.judge("cat", &[]).fails_with(&["a  AC", "b  WA", "1 passed, 1 failed"]);
    project.make(&["expected"]).passes_with(&["0 written, 2 kept"]);
}

#[test]
#[cfg(target_os = "linux")] // for names that differ only in letter case
fn of_two_spellings_the_plain_one_is_the_case() {
    let project = Project::expecting("");
    project.write("expected/a.TXT", "wrong");
    let report = project.judge("cat", &[]);
    report.passes_with(&["skipped expected/a.TXT", "1 passed, 0 failed, 1 file skipped"]);
}

#[test]
fn skipped_files_are_named_and_counted() {
    let project = Project::expecting("");
    project.write("inputs/c.in", "");
    project.write("expected/c.out", "wrong");
    let report = project.judge("cat", &[]);
    report.passes_with(&["skipped expected/c.out", "skipped inputs/c.in"]);
    report.shows(&["`make import FROM=.`", "1 passed, 0 failed, 2 files skipped"]);
    project.make(&["import", "FROM=."]).passes_with(&["1 imported"]);
    project.judge("cat", &[]).fails_with(&["c  WA"]);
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
        (
            "rm expected/a.txt",
            "expected/a.txt is missing: write it, or write tests/problem/reference.rs",
        ),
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
fn a_case_with_no_answer_is_run_and_measured() {
    let project = Project::new();
    project.write("inputs/a.txt", "");
    let large_output = "head -c 70000000 /dev/zero";
    let report = project.judge(large_output, &[]);
    report.fails_with(&[
        "a  ERR",
        " ms ",
        " MiB\n",
        "expected/a.txt is missing",
        "0 passed, 1 failed",
    ]);
    project.judge("exit 3", &[]).fails_with(&["a  RE", "exit status: 3"]);
    project.judge("sleep 1000", &["TIME_LIMIT=0.1"]).fails_with(&["a  TLE"]);
    project.judge("x=$(seq 2000000)", &["MEMORY_LIMIT=8"]).fails_with(&["a  MLE"]);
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
        // Rustup must still find its toolchain.
        let home = "RUSTUP_HOME=${RUSTUP_HOME:-$HOME/.rustup} HOME=$PWD";
        let report = project.shell(&format!("{home} make check BIN={bin}"));
        report.passes_with(&["a  AC"]);
    }
}

#[test]
fn a_script_that_cannot_start_says_why() {
    let project = Project::expecting("");
    let script = r"printf '#!/bin/sh\r\n' >crlf; chmod +x crlf; make check BIN=crlf";
    project.shell(script).fails_with(&["a  ERR", "cannot start crlf", "LF line ends"]);
}
