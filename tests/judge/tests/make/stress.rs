//! `make stress` finds the first failing seed, and keeps it as a case.

use super::lone_checker::RIGHT;
use super::{printing, solving, sum, Project};

pub const REFERENCE: &str = "tests/problem/reference.rs";
pub const GENERATOR: &str = "tests/problem/generator.rs";
const LIST: &str = "echo inputs/* expected/* target/make/*; find inputs expected -name '.?*'";
const UNTOUCHED: &str = "inputs/starter.txt expected/starter.txt target/make/built\n";

/// A new project, whose generator asks for the seed plus 100.
pub fn counting_project() -> Project {
    let project = Project::fresh();
    project.write(REFERENCE, printing("b + a"));
    project.write(GENERATOR, generating("seed, 100"));
    project
}

/// A generator that asks for the sum of one pair: these two expressions of the `seed`.
pub fn generating(pair: &str) -> String {
    let seed = "let seed: i64 = std::env::args().nth(1).unwrap().parse().unwrap();";
    format!(r#"#[allow(unused)] fn main() {{ {seed} println!("1 {{}} {{}}", {pair}) }}"#)
}

#[test]
fn a_right_solution_gets_one_line_and_leaves_no_files() {
    let project = counting_project();
    let report = project.make(&["stress", "ROUNDS=30", "TIME_LIMIT=99"]);
    report.passes_with(&[]);
    let summary = "30 passed, 0 failed: seeds 1 to 30, 30 different inputs, 30 different outputs\n";
    assert_eq!(report.text, summary);
    assert_eq!(project.shell(LIST).text, UNTOUCHED);
}

#[test]
fn the_shipped_generator_repeats_itself_and_finds_a_rare_fault() {
    let project = Project::fresh();
    project.write(GENERATOR, project.read(GENERATOR) + "// It fits.\n");
    project.write(REFERENCE, sum());
    project.write("src/main.rs", printing("if a == -100 { 999 } else { a + b }"));
    let [first, second] = [(); 2].map(|()| project.make(&["stress"]));
    first.fails_with(&["WA", "input     -100 ", "1 failed"]);
    assert_eq!(first.rerun(), second.rerun());
}

#[test]
fn the_first_failure_is_saved_beside_what_is_there() {
    let project = counting_project();
    project.write("src/main.rs", printing("a % 7 + b"));
    project.make(&["stress", "ROUNDS=6"]).passes_with(&["6 passed"]);
    project.write("expected/stress-7.txt", "mine");
    let report = project.make(&["stress", "COMPARE=tokens"]);
    report.fails_with(&["stress-7-2  WA", "107", "100", "6 passed, 1 failed", "inputs/stress-7-2"]);
    assert_eq!(project.shell("cat inputs/stress* expected/stress-7.txt").text, "1 7 100\nmine");
    assert_eq!(project.read("expected/stress-7-2.txt"), "107\n");
    assert!(report.rerun().ends_with("COMPARE=tokens"));
    project.shell(report.rerun()).fails_with(&["stress-7-2  WA"]);
}

#[test]
fn the_last_seed_is_tried_and_its_case_takes_the_place_of_the_templates() {
    let project = counting_project();
    project.write("src/main.rs", printing("a % 7 + b"));
    let report = project.make(&["stress", "ROUNDS=7"]);
    report.fails_with(&["stress-7  WA", "removed the template's own case", "6 passed, 1 failed"]);
    assert_eq!(
        project.shell("echo inputs/* expected/*").text,
        "inputs/stress-7.txt expected/stress-7.txt\n"
    );
}

#[test]
fn a_run_that_proves_nothing_says_why_and_a_sound_one_is_quiet() {
    let (twin, constant) = ("reference.rs is the same text", "every seed gave the same input");
    let fixed = format!(r#"echo 'fn main() {{ println!("1 2 3") }}' >{GENERATOR}"#);
    let last_differs =
        r#"fn main() { println!("1 2 {}", std::env::args().any(|a| a == "3") as u8) }"#;
    for (script, settings, warning) in [
        ("echo '// mine' >>src/main.rs", "", None),
        (&format!("(cat src/main.rs; echo) >{REFERENCE}"), "", Some(twin)),
        (&format!("cp src/main.rs {REFERENCE}"), "BIN=solution", None),
        (&fixed, "", Some(constant)),
        (&fixed, "ROUNDS=1", None),
        (&format!("cp last_differs.rs {GENERATOR}"), "", None),
    ] {
        let project = counting_project();
        project.write("last_differs.rs", last_differs);
        project.script("solution", RIGHT);
        let report = project.shell(&format!("{script}; make stress ROUNDS=3 {settings}"));
        report.passes_with(&[warning.unwrap_or(""), " passed, 0 failed"]);
        let warnings = report.text.matches("warning: ").count();
        assert_eq!(warnings, usize::from(warning.is_some()), "{script}: {}", report.text);
    }
}

#[test]
fn a_pass_counts_the_different_inputs_and_outputs_and_warns_of_just_one() {
    let (same_input, same_output) = ("gave the same input", "gave the same output");
    let project = counting_project();
    project.settings("BIN = solution\nCHECKER = checker");
    project.script("checker", r#"[ -s "$2" ]"#);
    let differs_at_the_end = r#"" ".repeat(100_000) + "0", seed"#;
    for (pair, solution, rounds, counts, warning) in [
        ("seed % 4, 0", "cat", 9, "4 different inputs, 4 different outputs", None),
        (differs_at_the_end, "cat", 3, "3 different inputs, 3 different outputs", None),
        ("seed, 0", "echo YES; cat", 3, "3 different inputs, 3 different outputs", None),
        ("seed, seed / 9", "cut -d ' ' -f 3", 9, "9 different inputs, 2 different outputs", None),
        ("seed, 0", "echo NO", 2, "2 different inputs, 1 different output", Some(same_output)),
        ("seed, 0", "echo NO", 1, "1 different input, 1 different output", None),
        ("0, 0", "echo NO", 2, "1 different input, 1 different output", Some(same_input)),
        ("0, 0", "echo $$", 2, "1 different input, 2 different outputs", Some(same_input)),
    ] {
        project.write(GENERATOR, generating(pair));
        project.script("solution", solution);
        let report = project.shell(&format!("make stress ROUNDS={rounds} 2>errors"));
        report.passes_with(&[&format!("0 failed: seeds 1 to {rounds}, {counts} (")]);
        let errors = project.read("errors");
        assert!(errors.contains(warning.unwrap_or("")), "{errors}");
        assert_eq!(errors.lines().count(), usize::from(warning.is_some()), "{errors}");
    }
}

#[test]
fn the_warnings_of_check_come_once_on_a_pass_or_a_failure_and_not_under_bin() {
    let project = counting_project();
    let body = r#"input!(io, _t: u8, a: i64, b: i64); out!(io, "{}", a % 3 + b); println!();"#;
    project.write("src/main.rs", solving(body));
    let check = project.make(&["check"]);
    let warning =
        check.text.lines().find(|line| line.starts_with("warning: src/main.rs:")).unwrap();
    for (rounds, summary) in [(2, "2 passed, 0 failed"), (3, "2 passed, 1 failed")] {
        let report = project.shell(&format!("make stress COMPARE=tokens ROUNDS={rounds} 2>errors"));
        report.shows(&[summary]);
        assert_eq!(project.read("errors").matches(warning).count(), 1);
    }

    project.script("script", "read t a b; echo $((a + b))");
    let report = project.make(&["stress", "ROUNDS=3", "BIN=script"]);
    report.passes_with(&["3 passed"]);
    report.lacks("warning");
}

#[test]
fn a_checkers_doubtful_words_are_shown_once() {
    let project = counting_project();
    project.script("checker", "echo Fine");
    let report = project.make(&["stress", "ROUNDS=3", "CHECKER=checker"]);
    report.passes_with(&["3 passed"]);
    for part in ["checker   Fine", "warning: "] {
        assert_eq!(report.text.matches(part).count(), 1, "{}", report.text);
    }
}

#[test]
fn the_solution_is_judged_under_the_settings() {
    let project = counting_project();
    project.script("script", "read t a b; echo $((a + b)).00001");
    project.script("checker", r#"[ "$(cut -d . -f 1 "$2")" = "$(cat "$3")" ]"#);
    let stress = |setting| project.make(&["stress", "ROUNDS=3", "BIN=script", setting]);
    stress("TOLERANCE=1e-6").passes_with(&["3 passed"]);
    stress("CHECKER=checker").passes_with(&["3 passed"]);
    stress("COMPARE=tokens").fails_with(&["stress-1  WA"]);
}

#[test]
fn a_helper_that_fails_or_is_missing_gets_the_blame() {
    let generator = generating(r#"seed, if seed < 3 { 100 } else { panic!("oops") }"#);
    let reference = printing(r#"if a < 3 { a + b } else { panic!("oops") }"#);
    for (helper, role, fails_on_seed_3) in
        [(GENERATOR, "generator", generator), (REFERENCE, "reference", reference)]
    {
        let project = counting_project();
        project.write(helper, fails_on_seed_3);
        let blame = format!("on seed 3, the {role} got RE: mend {helper}");
        project.make(&["stress"]).fails_with(&[&blame, "oops"]);
        project.write(helper, "not Rust");
        project.make(&["stress"]).fails_with(&[&format!("{helper}` failed")]);
        let report = project.shell(&format!("rm {helper}; make stress"));
        report.fails_with(&[&format!("{helper} is missing: "), "a copy of"]);
        assert_eq!(project.shell(LIST).text, UNTOUCHED);
    }
}

#[test]
fn the_input_that_broke_the_reference_is_shown_as_it_may_be_at_fault() {
    let project = counting_project();
    project.write(REFERENCE, printing("(a + b) * (a - 3) / (a - 3)"));
    let report = project.make(&["stress"]);
    report.fails_with(&["on seed 3,", "divide by zero", "input     1 3 100", GENERATOR]);
    assert_eq!(project.shell(report.to_print_it()).text, "1 3 100\n");
}

#[test]
fn an_input_that_is_no_case_is_kept_even_if_the_generator_ignores_its_seed() {
    let project = counting_project();
    project.script("generator", "echo 1 $$ 7 | tee printed");
    project.script("crash", "exit 3");
    for settings in ["REFERENCE=crash", "REFERENCE=off CHECKER=crash"] {
        let report = project.shell(&format!("make stress GENERATOR=generator {settings}"));
        report.fails_with(&["the input is kept in target/input-of-seed-1.txt\n"]);
        assert_eq!(project.read("target/input-of-seed-1.txt"), project.read("printed"));
        assert_eq!(project.shell(LIST).text, UNTOUCHED);
    }
}
