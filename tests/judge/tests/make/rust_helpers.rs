//! A Rust helper builds under 2021 or else under `EDITION`, and `src/main.rs` as the submission.

use super::Project;

/// Only edition 2024 takes this.
const LET_CHAIN: &str = r#"if let Some(n) = Some(7) && n > 0 { println!("{}", n) }"#;
/// Only the editions before 2024 take this.
const GEN: &str = r#"let gen = 7; println!("{}", gen);"#;
/// Only edition 2015 takes this.
const ASYNC: &str = r#"let async = 7; println!("{}", async);"#;
/// Only edition 2021 on has `try_from` in the prelude.
const TRY_FROM: &str = r#"println!("{}", u8::try_from(7).unwrap());"#;

fn program(code: &str) -> String {
    format!("fn main() {{ {code} }}")
}

/// Its one case, `a`, has no answer.
fn unanswered() -> Project {
    let project = Project::new();
    project.write("inputs/a.txt", "");
    project
}

#[test]
fn the_solution_answers_under_its_edition() {
    let project = unanswered();
    if project.lacks_edition("2024") {
        return;
    }
    project.write("src/main.rs", program(LET_CHAIN));
    let report = project.make(&["expected", "REFERENCE=src/main.rs", "EDITION=2024"]);
    report.passes_with(&["1 written"]);
    report.lacks("warning");
    assert_eq!(project.read("expected/a.txt"), "7\n");
}

#[test]
fn only_the_solution_answers_under_the_judges_flags_and_never_under_debug() {
    let project = unanswered();
    let source = program(r#"print!("{} {}", cfg!(HOME), cfg!(debug_assertions))"#);
    project.write("src/main.rs", &source);
    project.write("copy.rs", &source);
    project.settings("RUSTC_FLAGS = -O --cfg HOME\nDEBUG = 1");
    for (reference, answer) in [
        ("src/main.rs", "true false"),
        ("./src/main.rs", "true false"),
        ("\"$PWD/src/main.rs\"", "true false"),
        ("copy.rs", "false false"),
    ] {
        let report =
            project.shell(&format!("rm -rf expected; make expected REFERENCE={reference}"));
        report.passes_with(&["1 written"]);
        assert_eq!(project.read("expected/a.txt"), answer, "{reference}");
    }
}

#[test]
fn the_solution_gives_no_answer_after_a_panic_in_a_thread() {
    let project = unanswered();
    project.write("src/main.rs", program("let _ = std::thread::spawn(|| panic!()).join();"));
    let report = project.make(&["expected", "REFERENCE=src/main.rs"]);
    report.fails_with(&["the reference got RE", "0 written"]);
}

#[test]
fn each_helper_builds_under_either_edition_and_shows_only_its_warnings() {
    let project = Project::new();
    project.script("solution", "echo 7");
    project.settings("GENERATOR = helper.rs\nREFERENCE = helper.rs\nCHECKER = checker.rs");
    for (edition, code) in [("2024", LET_CHAIN), ("2024", GEN), ("2015", ASYNC), ("2015", TRY_FROM)]
    {
        if project.lacks_edition(edition) {
            continue;
        }
        project.write("helper.rs", program(&format!("let spare = 0; {code}")));
        project.write("checker.rs", program(&format!(r#"print!("ok "); {code}"#)));
        let report = project.shell(&format!("make stress BIN=solution ROUNDS=1 EDITION={edition}"));
        report.passes_with(&["1 passed"]);
        report.lacks("error");
        assert_eq!(report.text.matches("unused variable").count(), 2, "{}", report.text);
    }
}

#[test]
fn a_reference_is_checked_for_overflow_under_the_flags_that_built_it() {
    let project = unanswered();
    if project.lacks_edition("2024") {
        return;
    }
    project.settings("EDITION = 2024\nRUSTC_FLAGS = -O --cfg HOME");
    let overflow = r#"println!("{}", std::hint::black_box(200u8) * 2);"#;
    for (file, code) in [
        ("brute.rs", format!("{LET_CHAIN} {overflow}")),
        ("brute.rs", format!("{GEN} {overflow}")),
        ("src/main.rs", format!("{LET_CHAIN} if cfg!(HOME) {{ {overflow} }}")),
    ] {
        project.write(file, program(&code));
        let report = project.shell(&format!("rm -rf expected; make expected REFERENCE={file}"));
        report.passes_with(&[&format!("the reference overflows at {file}:1")]);
        assert_eq!(project.read("expected/a.txt"), "7\n144\n");
    }
}

#[test]
fn a_helper_that_builds_in_neither_way_shows_the_newer_editions_errors_once() {
    let project = unanswered();
    for (edition, code) in [("2024", LET_CHAIN), ("2021", GEN), ("2015", TRY_FROM)] {
        if project.lacks_edition(edition) {
            continue;
        }
        project.write("brute.rs", program(&format!("{code} misspelt();")));
        let report = project.shell(&format!("make expected REFERENCE=brute.rs EDITION={edition}"));
        report.fails_with(&["cannot find function `misspelt`", "brute.rs` failed"]);
        assert_eq!(report.text.matches("--> brute.rs").count(), 1, "{}", report.text);
    }
}
