//! The project as a whole: its manuals are true, and Hanoi stays out of the next problem.

use std::fs;
use std::path::Path;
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
fn the_way_to_renew_the_goldens_needs_no_glob_of_the_users_shell_and_spares_other_cases() {
    let readme = fs::read_to_string("README.md").unwrap();
    let recipe = readme.lines().find(|line| line.ends_with("make expected check")).unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("goldens");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("expected")).unwrap();
    for name in (0..=21).map(|discs| format!("{discs:02}")).chain(["1".into(), "mine".into()]) {
        fs::write(folder.join(format!("expected/{name}.txt")), "").unwrap();
    }
    // Fish has no `[1-9]`, and nor has a shell under `set -f`. This `make` lists what is left.
    let script = format!("set -f; make() {{ LC_ALL=C ls expected; }}; {recipe}");
    // A user whose reference did not build runs it again, with the goldens gone.
    for _ in 0..2 {
        let run = Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
        assert_eq!(String::from_utf8(run.stdout).unwrap(), "00.txt\n1.txt\n21.txt\nmine.txt\n");
    }
}

#[test]
fn nothing_that_make_new_copies_speaks_of_hanoi() {
    let found = shell("grep -rilE 'hanoi|pegs' Makefile src/main.rs tests/judge tests/template");
    assert_eq!(found, "src/main.rs\n");
}
