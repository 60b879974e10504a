//! `make portable` judges a build for each edition that the compiler knows.

use super::{printing, sum, Project};

#[test]
fn each_edition_is_built_and_judged() {
    let project = Project::solved();
    let report = project.shell("BIN=nowhere make portable");
    report.passes_with(&["2015: 1 passed", "2018: 1 passed", "2021: 1 passed"]);

    project.script("script", r#"case "$*" in *$UNKNOWN*) exit 1;; esac; exec rustc "$@""#);
    let older = project.make(&["portable", "PORTABLE_RUSTC=UNKNOWN=2021 ./script"]);
    older.passes_with(&["2018: 1 passed", "2021: unknown to this compiler"]);
    project.shell("PORTABLE_RUSTC=./nowhere make portable").fails_with(&["must be", "nowhere"]);
}

#[test]
fn the_newest_edition_is_judged_if_the_compiler_knows_it() {
    let project = Project::solved();
    let is_known = project.has_edition("2024");
    let line = if is_known { "2024: 1 passed" } else { "2024: unknown to this compiler" };
    project.make(&["portable"]).passes_with(&[line]);
}

#[test]
fn a_warning_an_edition_clash_or_a_wrong_answer_fails() {
    let project = Project::solved();
    for (source, cause) in [
        (sum() + " fn f(unused: u8) {}", "unused variable"),
        (sum() + " pub fn async() {}", "keyword `async`"),
        (printing("a - b"), "small  WA"),
    ] {
        project.write("src/main.rs", source);
        project.make(&["portable"]).fails_with(&[cause]);
    }
}
