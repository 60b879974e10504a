//! A `.py` helper runs as an editor saves it.

use super::stress::counting_project;
use super::{is_missing, printing, Project, SNAPSHOT};

/// Asks for the seed plus 7.
pub const GENERATOR: &str = "import sys\nprint(1, sys.argv[1], 7)\n";
const REFERENCE: &str = "_, a, b = map(int, input().split())\nprint(a + b)\n";
const CHECKER: &str = "import sys
actual, expected = (open(path).read() for path in sys.argv[2:])
sys.exit(actual != expected)
";

#[test]
fn each_helper_runs_however_it_was_saved() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("src/main.rs", printing("a % 2 + b"));
    project.settings("GENERATOR = my gen.py\nREFERENCE = -brute.py\nCHECKER = check.PY\n");
    let files = [("my gen.py", GENERATOR), ("-brute.py", REFERENCE), ("check.PY", CHECKER)];
    for (start, line_end, run_bit) in [
        ("", "\n", "-x"),
        ("", "\n", "+x"),
        ("#!/bin/false\n", "\n", "-x"),
        ("#!/usr/bin/env python3\n", "\r\n", "+x"),
        ("#!/usr/bin/env -S false\n", "\r\n", "+x"),
        ("\u{feff}", "\r\n", "-x"),
        ("\u{feff}#!/bin/false\n", "\n", "+x"),
    ] {
        for (file, text) in files {
            project.write(file, format!("{start}{text}").replace('\n', line_end));
        }
        let report = project.shell(&format!("chmod {run_bit} ./*.py *.PY; make stress"));
        report.fails_with(&["stress-2  WA", "the checker rejects", "input     1 2 7", "1 passed"]);
        assert_eq!(project.read("expected/stress-2.txt"), "9\n");
    }
}

#[test]
fn a_file_that_can_start_itself_picks_its_interpreter() {
    let project = counting_project();
    project.write("text", "#!/bin/echo picked\nraise SystemExit(1)\n");
    let report = project.shell("cp text check.py; chmod +x check.py; make CHECKER=check.py");
    report.passes_with(&["checker   picked"]);
}

#[test]
fn an_import_works_and_leaves_nothing_behind() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("tools/part.py", GENERATOR);
    for start in ["", "#!/usr/bin/env python3\n"] {
        project.write("text", format!("{start}import part\n"));
        project.shell("cp text tools/gen.py; chmod +x tools/gen.py").passes_with(&[]);
        let before = project.shell(SNAPSHOT).text;
        let stress = "make stress ROUNDS=2 GENERATOR=tools/gen.py";
        let report = project.shell(&format!("unset PYTHONDONTWRITEBYTECODE; {stress}"));
        report.passes_with(&["2 different inputs"]);
        assert_eq!(project.shell(SNAPSHOT).text, before);
    }
}

#[test]
fn what_python_runs_is_run_and_nothing_beside_it() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("token.py", "open('ran', 'w')\n");
    let korean_comment = b"# coding: utf-8\n# \xb0\xa1\n";
    project.write("tools/gen.py", [korean_comment, GENERATOR.as_bytes()].concat());
    let plain = project.shell("python3 tools/gen.py 1");
    let report = project.make(&["stress", "ROUNDS=2", "GENERATOR=tools/gen.py"]);
    assert_eq!(report.passed, plain.passed, "{}", report.text);
    assert!(!project.path("ran").exists());
}

#[test]
fn the_command_that_prints_the_input_works_when_pasted() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.script("brute", "exit 1");
    for generator in ["my gen.py", "-gen.py", "my tools/it's.py"] {
        project.write(generator, GENERATOR);
        let report =
            project.make(&["stress", "REFERENCE=brute", &format!("GENERATOR={generator}")]);
        assert_eq!(project.shell(report.to_print_it()).text, "1 1 7\n");
    }
}

#[test]
fn an_integer_may_have_any_number_of_digits() {
    if is_missing("python3") {
        return;
    }
    let project = Project::new();
    project.write("inputs/a.txt", "");
    project.write("brute.py", "print(10 ** 4999)");
    project.make(&["expected", "REFERENCE=brute.py"]).passes_with(&["1 written"]);
    assert_eq!(project.read("expected/a.txt"), format!("1{}\n", "0".repeat(4999)));
}
