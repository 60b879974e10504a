//! The project as a whole: its manuals are true, and Hanoi stays out of the next problem.

use std::fs;
use std::process::Command;

const MANUALS: [&str; 3] = ["README.md", "tests/template/README.md", "tests/judge/README.md"];

fn shell(script: &str) -> String {
    let output = Command::new("sh").args(["-c", script]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_target_and_setting_that_a_readme_names_is_in_help() {
    let (help, starter) = (shell("make help"), include_str!("../template/src/main.rs"));
    let in_help: Vec<&str> = help.split([' ', '\n', '[', '=']).collect();
    for readme in MANUALS {
        let targets = shell(&format!("grep -oE '(^|`)make (-s )?[a-z]+' {readme}"));
        let without_flags = format!("sed 's/ -D[A-Z_]*//g' {readme}");
        let settings = shell(&format!("{without_flags} | grep -oE '[A-Z_]+=|[A-Z]+_[A-Z]+'"));
        assert!(targets.contains("make check") && settings.contains("CASE="));
        for target in targets.lines().filter_map(|line| line.rsplit(' ').next()) {
            assert!(help.contains(&format!("make {target} ")), "{target} in {readme}");
        }
        let is_the_starters = |name: &str| starter.contains(&format!("const {name}:"));
        for setting in settings.lines().filter(|name| !is_the_starters(name)) {
            assert!(in_help.contains(&setting.trim_end_matches('=')), "{setting} in {readme}");
        }
    }
}

/// At its prompt, zsh takes a comment for more of the command.
#[test]
fn no_command_in_a_manual_has_a_comment() {
    for manual in MANUALS {
        let text = fs::read_to_string(manual).unwrap();
        for code in text.split('`').skip(1).step_by(2) {
            assert!(!code.contains("# "), "{code} in {manual}");
        }
    }
}

#[test]
fn nothing_that_make_new_copies_speaks_of_hanoi() {
    let found = shell("grep -rilE 'hanoi|pegs' Makefile src/main.rs tests/judge tests/template");
    assert_eq!(found, "src/main.rs\n");
}
