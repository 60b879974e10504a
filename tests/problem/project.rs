//! The project as a whole: its manual is true, and Hanoi stays out of the next problem.

use std::fs;
use std::process::Command;

fn shell(script: &str) -> String {
    let output = Command::new("sh").args(["-c", script]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The cells of the README's table whose first column has this head, less backticks.
fn table(head: &str) -> Vec<Vec<String>> {
    let readme = fs::read_to_string("README.md").unwrap().replace('`', "");
    let rows = readme.lines().skip_while(|line| !line.starts_with(&format!("| {head} |"))).skip(2);
    let cells = |row: &str| row.split('|').skip(1).map(|cell| cell.trim().into()).collect();
    rows.take_while(|line| line.starts_with('|')).map(cells).collect()
}

#[test]
fn help_and_the_readme_have_the_same_settings_defaults_and_verdicts() {
    let help = shell("make help");
    for (head, start, columns) in [("Setting", "  setting ", 2), ("Verdict", "The verdict", 1)] {
        let rows = help.lines().skip_while(|line| !line.starts_with(start)).skip(1);
        let rows = rows.take_while(|line| line.starts_with("  "));
        let in_help: Vec<Vec<_>> =
            rows.map(|row| row.split_whitespace().take(columns).collect()).collect();
        let in_readme: Vec<_> = table(head).iter().map(|row| row[..columns].to_vec()).collect();
        assert!(!in_readme.is_empty());
        assert_eq!(in_readme, in_help);
    }
}

#[test]
fn nothing_that_make_new_copies_speaks_of_hanoi() {
    let found = shell("grep -rilE 'hanoi|pegs' Makefile src/main.rs tests/judge tests/template");
    assert_eq!(found, "src/main.rs\n");
}
