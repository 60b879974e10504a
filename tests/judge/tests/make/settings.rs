//! Where settings come from, how they are refused, and those that shape the build.

use super::Project;
use crate::settings::table::SETTINGS;

/// Prints how it was built. Only edition 2021 on has `try_into` in the prelude.
const NEEDS_2021: &str = r#"
fn main() {
    let one: u8 = 1i32.try_into().unwrap();
    println!("{} {} {}", one, cfg!(ONLINE_JUDGE), cfg!(debug_assertions));
}"#;

#[test]
fn the_command_line_beats_the_file_which_beats_the_defaults() {
    let project = Project::expecting("1 true false\n");
    project.write("src/main.rs", NEEDS_2021);
    project.make(&["check"]).fails_with(&["try_into", "`rustc --edition 2015 -O src/main.rs`"]);
    project.make(&["check", "EDITION=2021"]).fails_with(&["1 false false"]);

    project.settings("EDITION = 2021  # as on Kattis\r\nRUSTC_FLAGS += --cfg ONLINE_JUDGE\r\n");
    project.make(&["check"]).passes_with(&["a  AC"]);
    project.make(&["check", "EDITION=2018"]).fails_with(&["try_into"]);
    project.make(&["check", "RUSTC_FLAGS="]).fails_with(&["1 false true"]);
    project.make(&["check", "DEBUG=1"]).fails_with(&["1 true true"]);
}

#[test]
fn debug_turns_an_overflow_into_a_crash_with_its_line() {
    let project = Project::expecting("4000000000\n");
    // The second overflows inside std, and only a backtrace has the line.
    for sum in ["n + n", "[n, n].iter().sum::<i32>()"] {
        let n = "let n: i32 = \"2000000000\".parse().unwrap();";
        project.write("src/main.rs", format!("fn main() {{\n{n}\nprintln!(\"{{}}\", {sum}) }}"));
        project.make(&["check", "DEBUG=0"]).fails_with(&["a  WA"]);
        let report = project.make(&["check", "DEBUG=1"]);
        report.fails_with(&["a  RE", "src/main.rs:3"]);
        report.shows(&["overflow"]);
    }
    project.make(&["check", "DEBUG=1", "MEMORY_LIMIT=16"]).fails_with(&["a  RE", "overflow"]);
}

#[test]
fn only_three_settings_come_from_the_environment_and_the_summary_says_so() {
    let project = Project::solved();
    project.settings("RUSTC_FLAGS += -g");
    let junk =
        ["MEMORY_LIMIT", "COMPARE", "TOLERANCE", "CHECKER", "EDITION", "RUSTC_FLAGS", "DEBUG"];
    let junk = junk.map(|name| format!("{name}='$(error x)'"));
    let report = project.shell(&format!("TIME_LIMIT= {} make check TIME_LIMIT=99", junk.join(" ")));
    report.passes_with(&["\n1 passed, 0 failed\n"]);

    project.write("src/main.rs", "not Rust");
    project.script("script", "echo 5");
    let report = project.shell("CASE=small TIME_LIMIT=99 BIN=script make check");
    report.passes_with(&["1 passed, 0 failed (CASE=small TIME_LIMIT=99 BIN=script from the env"]);
    project.shell("BIN=src make check").fails_with(&["got \"src\" from the environment"]);
}

#[test]
fn the_printed_command_reruns_the_case_with_what_the_command_line_set() {
    for name in ["20", "two words", "it's $HOME; #1", "$(x)*"] {
        let project = Project::expecting("");
        project.case(name, "", "wrong");
        let again = project.shell(project.judge("cat", &[]).rerun());
        again.fails_with(&[name, "WA", "0 passed, 1 failed"]);
    }
    let project = Project::expecting("wrong");
    project.settings("DEBUG = 1\nEDITION = 2018\n");
    let report = project.judge("cat", &["RUSTC_FLAGS=--cfg 'a=\"$b\"'", "DEBUG=", "TIME_LIMIT=9"]);
    let flags = r#"RUSTC_FLAGS='--cfg '\''a="$b"'\'''"#;
    assert_eq!(report.rerun(), format!("make check CASE=a TIME_LIMIT=9 BIN=script {flags} DEBUG="));
    assert_eq!(project.shell(report.rerun()).rerun(), report.rerun());
}

#[test]
fn a_bad_value_gets_one_clear_line() {
    let project = Project::expecting("");
    for source in ["wcmp.cpp", "wcmp.go", "wcmp.py"] {
        project.write(source, "source");
    }
    for (name, values, cause) in [
        ("TIME_LIMIT", &["abc", "0", "-1", "1s", "1,5", "nan", "inf", "1e99"][..], "above 0"),
        ("CASE", &["b"], "such as \"a\""),
        ("BIN", &["nowhere"], "No such file"),
        ("BIN", &["inputs"], "not a file"),
        ("BIN", &["Makefile"], "chmod +x"),
        ("MEMORY_LIMIT", &["0", "-1", "1.5", "256M", "99999999999999999"], "whole number of MiB"),
        ("COMPARE", &["Lines", "words"], "exact, lines or tokens"),
        ("TOLERANCE", &["0", "-1e-6", "nan", "inf", "1,5", "1", "6", "1e6"], "such as 1e-6"),
        ("TOLERANCE", &["abs:", "abs:0", "abs:-1", "abs:inf", "abs:off", "rel:0.1"], "abs:1e-6"),
        ("CHECKER", &["nowhere", "nowhere.rs"], "No such file"),
        ("CHECKER", &["Makefile"], "chmod +x"),
        ("CHECKER", &["wcmp.go"], "compile it"),
        ("CHECKER", &["python3 wcmp.py"], "not a command with arguments"),
        ("BIN", &["wcmp.py"], "chmod +x"),
        ("BIN", &["wcmp.cpp", "src/main.rs"], "compile it"),
        ("CHECKER_STYLE", &["Kattis", "domjudge"], "testlib, kattis or cms"),
        ("EDITION", &["2020", "21", "2015 2018"], "2021 or 2024"),
        ("RUSTC_FLAGS", &["-O --edition=2021"], "set by EDITION"),
        ("ROUNDS", &["0", "1e3", "many"], "whole number above 0"),
        ("DEBUG", &["yes", "2"], "1 or 0"),
    ] {
        for value in values {
            let report = project.judge("cat", &[&format!("{name}={value}")]);
            report.fails_with(&[&format!("error: {name} must be"), cause]);
            report.shows(&[&format!("got {value:?}")]);
            assert_eq!(report.lines().len(), 1, "{}", report.text);
        }
    }
}

#[test]
fn a_fault_in_the_file_or_the_flags_is_named() {
    let project = Project::solved();
    project.make(&["check", "RUSTC_FLAGS=--fast"]).fails_with(&["fast", "--fast src/main.rs`"]);
    project.settings("EDITION = 21\n");
    project.make(&["check"]).fails_with(&["got \"21\" from tests/problem/settings.mk"]);
    project.settings("TIMELIMIT = 2\n");
    project.make(&["check"]).passes_with(&["TIMELIMIT, which is not a setting"]);
}

#[test]
fn a_setting_that_has_no_effect_is_named() {
    let project = Project::solved();
    for (file, script, warning) in [
        ("\nMEMORY_LIMIT: 64", "make", "settings.mk:2: this does not set MEMORY_LIMIT"),
        ("RUSTC_FLAGS ?= -g", "make check", "settings.mk:1: this does not set RUSTC_FLAGS"),
        ("DEBUG ?= 1", "DEBUG=0 make check", "settings.mk:1: this does not set DEBUG"),
        ("LIMIT = 1", "LIMIT=2 make check", "settings.mk sets LIMIT, which is not a setting"),
        ("", "make check TIMELIMIT=5", "the command line sets TIMELIMIT, which is not a setting"),
        ("", "make check memory_limit=64", "sets memory_limit, which is not a setting"),
        ("EDITION = 2021", "EDITION=2018 make check", "EDITION in the environment is ignored"),
    ] {
        project.settings(file);
        project.shell(script).passes_with(&[warning, "1 passed"]);
    }
    project.settings("MEMORY_LIMIT := 64\nDEBUG ?= 1\n");
    assert_eq!(project.make(&["check", "EDITION=2021"]).text.lines().count(), 2);
}

#[test]
fn the_summary_owns_up_to_a_check_that_the_file_has_narrowed() {
    let project = Project::solved();
    project.script("script", "echo 5");
    project.settings("BIN = script\nCASE = small\nTIME_LIMIT = 99\n");
    let summary = "1 passed, 0 failed (CASE=small BIN=script from tests/problem/settings.mk)\n";
    project.make(&["check"]).passes_with(&[summary]);
    project.make(&["check", "BIN=off", "CASE=all"]).passes_with(&["1 passed, 0 failed\n"]);
}

#[test]
fn each_default_in_help_is_a_value_and_yields_to_a_thing_of_that_name() {
    let project = Project::solved();
    project.case("b", "0", "");
    let help = project.make(&["help"]).text;
    let rows = help.lines().skip_while(|line| !line.starts_with("  setting ")).skip(1);
    let mut command = String::from("make check");
    for row in rows.take_while(|row| !row.is_empty()).filter(|row| !row.starts_with("   ")) {
        command += &format!(" {}", row.split_whitespace().take(2).collect::<Vec<_>>().join("="));
    }
    assert!(command.contains(" CASE=all ") && command.contains(" TOLERANCE=off "), "{command}");
    project.shell(&command).passes_with(&["2 passed"]);

    project.case("all", "", "off\n");
    project.script("off", "echo off");
    project.make(&["check", "CASE=all", "BIN=off"]).passes_with(&["all  AC", "\n1 passed"]);
}

#[test]
fn help_lists_every_target_and_setting() {
    let project = Project::new();
    let (help, makefile) = (project.make(&["help"]), project.read("Makefile"));
    let targets = makefile.lines().find_map(|line| line.strip_prefix("JUDGE_TARGETS := ")).unwrap();
    assert!(targets.split(' ').any(|target| target == "check"));
    for target in targets.split(' ').chain(["test", "lint"]) {
        help.passes_with(&[&format!("make {target} ")]);
    }
    for setting in SETTINGS {
        let before = if setting.name == "PORTABLE_RUSTC" { "[" } else { " " };
        help.passes_with(&[&format!("{before}{}", setting.name)]);
    }
}

#[test]
fn what_each_setting_does_begins_in_one_column_of_help() {
    let help = Project::new().make(&["help"]).text;
    let column_of =
        |end: &str| help.lines().find_map(|line| line.strip_suffix(end)).map(str::len).expect(end);
    for setting in SETTINGS.iter().filter(|setting| !setting.does.is_empty()) {
        assert_eq!(column_of(setting.does), column_of("does"), "{help}");
    }
}
