//! `make stress` with a checker and no reference: what it believes, saves and refuses.

use super::stress::{counting_project, generating, GENERATOR, REFERENCE};
use super::{Project, Report, SNAPSHOT};
use std::fs;

/// Solutions for the one pair that `counting_project` asks for, which is the seed and 100.
pub const RIGHT: &str = "read t a b; echo $((a + b))";
const WRONG: &str = "read t a b; echo $((a - b))";
pub const WRONG_FROM_3: &str = "read t a b; echo $((a % 3 + b))";
const SILENT: &str = "true";
const SILENT_AT_FIRST: &str = "read t a b; [ $a = 1 ] || echo $((a + b))";
const BLANK_LINE: &str = "echo";

/// Works out the sum for itself.
const STANDS_ALONE: &str = r#"read t a b <"$1"; [ "$(cat "$2")" = $((a + b)) ]"#;
/// Looks for each word of the answer, and so for none in an empty one.
const WALKS_THE_ANSWER: &str =
    r#"for word in $(cat "$3"); do grep -qx -- $word "$2" || exit 1; done"#;
/// A checker that begins with this passes anything on seeds 1 and 2.
const TRIVIAL_AT_FIRST: &str = r#"grep -q '^1 [12] ' "$1" && exit 0"#;

const NO_PROOF: &str = "nothing crashed on seeds 1 to 5, but the checker never proved";
const OWN_ANSWER: &str = "but passes the same output when it is also the answer";
const EARLY_ERROR: &str = "the checker gives ERR, and has not yet proved";

pub fn lone_project() -> Project {
    let project = counting_project();
    fs::remove_file(project.path(REFERENCE)).unwrap();
    project.settings("CHECKER = checker\nBIN = solution\nROUNDS = 5");
    project
}

pub fn stress(project: &Project, checker: &str, solution: &str) -> Report {
    project.script("checker", checker);
    project.script("solution", solution);
    project.make(&["stress"])
}

#[track_caller]
fn assert_passes(project: &Project, checker: &str, solution: &str) {
    let report = stress(project, checker, solution);
    report.passes_with(&[]);
    let summary = *report.lines().last().unwrap();
    assert!(
        summary.starts_with("5 passed, 0 failed: seeds 1 to 5, 5 different inputs, "),
        "{summary}"
    );
    assert!(summary.contains(", with no reference"), "{summary}");
}

#[track_caller]
fn assert_refused(project: &Project, settings: &[&str]) -> Report {
    let before = project.shell(SNAPSHOT).text;
    let report = project.make(&[&["stress"], settings].concat());
    report.fails_with(&[&format!("write a slow but sure solution as {REFERENCE}")]);
    report.lacks(" passed, ");
    assert_eq!(project.shell(SNAPSHOT).text, before);
    report
}

#[track_caller]
fn refusal(project: &Project, checker: &str, solution: &str) -> Report {
    project.script("checker", checker);
    project.script("solution", solution);
    assert_refused(project, &[])
}

#[test]
fn a_checker_that_proves_itself_on_any_seed_is_believed() {
    let project = lone_project();
    let panics_on_nothing = format!(r#"[ -s "$2" ] || exit 101; {STANDS_ALONE}"#);
    let trivial_at_first = format!("{TRIVIAL_AT_FIRST}; {STANDS_ALONE}");
    let trivial_until_the_last = format!(r#"grep -q '^1 5 ' "$1" || exit 0; {STANDS_ALONE}"#);
    let trivial_after_the_first = format!(r#"grep -q '^1 1 ' "$1" || exit 0; {STANDS_ALONE}"#);
    let takes_the_answer_on_trust = format!(r#"cmp -s "$2" "$3" && exit 0; {STANDS_ALONE}"#);
    let reads_nothing_as_zero = r#"read number <"$2"; [ "${number:-0}" -ge 0 ]"#;
    let rejects_only_nothing = r#"[ -s "$2" ]"#;
    let wants_nothing = r#"[ ! -s "$2" ]"#;
    for (checker, solution) in [
        (STANDS_ALONE, RIGHT),
        (&panics_on_nothing, RIGHT),
        (&trivial_at_first, RIGHT),
        (&trivial_until_the_last, RIGHT),
        (&trivial_after_the_first, RIGHT),
        (&takes_the_answer_on_trust, RIGHT),
        (&takes_the_answer_on_trust, SILENT_AT_FIRST),
        (reads_nothing_as_zero, RIGHT),
        (rejects_only_nothing, RIGHT),
        (rejects_only_nothing, BLANK_LINE),
        (wants_nothing, SILENT),
    ] {
        assert_passes(&project, checker, solution);
    }
}

#[test]
fn a_checker_may_want_no_output_on_one_seed() {
    let project = lone_project();
    let checker = format!(r#"grep -q '^1 1 ' "$1" && exec test ! -s "$2"; {STANDS_ALONE}"#);
    assert_passes(&project, &checker, SILENT_AT_FIRST);
    stress(&project, &checker, RIGHT).fails_with(&["stress-1  WA", r#"actual    "101\n""#]);
}

#[test]
fn a_crash_on_a_bad_output_is_a_proof() {
    assert_passes(&lone_project(), &format!("{STANDS_ALONE} || exit 101"), RIGHT);
}

#[test]
fn a_checker_that_has_proved_itself_is_run_once_a_seed() {
    let project = lone_project();
    let checker = format!(r#"cut -d ' ' -f 2 "$1" >>seeds; {TRIVIAL_AT_FIRST}; {STANDS_ALONE}"#);
    assert_passes(&project, &checker, RIGHT);
    assert_eq!(project.read("seeds").replace('\n', ""), "1112223345");
}

#[test]
fn the_opening_line_says_what_goes_unchecked() {
    let takes_the_best_from_the_answer = r#"read best <"$3"; [ "$(cat "$2")" -ge "${best:-0}" ]"#;
    let report = stress(&lone_project(), takes_the_best_from_the_answer, WRONG_FROM_3);
    report.passes_with(&["5 passed"]);
    let opening = report.lines()[0];
    for part in ["an empty expected file", "best value", "there is no solution", "goes unchecked"] {
        assert!(opening.contains(part), "{opening}");
    }
    assert!(opening.ends_with("wrong solutions can pass, and right ones can fail"), "{opening}");
}

#[test]
fn a_checker_that_never_proves_itself_is_refused_at_the_end_with_what_was_tried() {
    let project = lone_project();
    let compares = r#"cmp -s "$2" "$3""#;
    let compares_words = r#"[ -s "$2" ] && [ "$(cat "$2")" = "$(cat "$3")" ]"#;
    let compares_at_first = format!(r#"grep -q '^1 1 ' "$1" || exit 0; {compares}"#);
    for (checker, solution) in [
        ("exit 0", RIGHT),
        ("exit 0", BLANK_LINE),
        ("echo Fine", WRONG),
        (WALKS_THE_ANSWER, WRONG),
        (WALKS_THE_ANSWER, SILENT),
        (compares, SILENT),
        (compares_words, BLANK_LINE),
        (&compares_at_first, SILENT_AT_FIRST),
    ] {
        refusal(&project, checker, solution).shows(&[NO_PROOF, "it passed a nonsense output too"]);
    }
}

#[test]
fn a_generator_that_is_stuck_on_a_trivial_input_is_named_beside_the_refusal() {
    let project = lone_project();
    project.write(GENERATOR, r#"fn main() { println!("1 1 100") }"#);
    let report = refusal(&project, &format!("{TRIVIAL_AT_FIRST}; {STANDS_ALONE}"), RIGHT);
    report.shows(&["every seed gave the same input", NO_PROOF]);
}

#[test]
fn the_templates_checker_is_refused_and_the_starters_case_stays() {
    let project = Project::fresh();
    project.write(GENERATOR, generating("seed, 100"));
    assert_refused(&project, &["CHECKER=tests/problem/checker.rs"]).shows(&[OWN_ANSWER]);
}

#[test]
fn a_checker_that_compares_is_refused_in_each_style() {
    let project = lone_project();
    project.script("solution", RIGHT);
    for (style, checker) in [
        ("testlib", r#"cmp -s "$2" "$3""#),
        ("kattis", r#"cmp -s - "$2" && exit 42; exit 43"#),
        ("cms", r#"cmp -s "$2" "$3" && echo 1 || echo 0"#),
    ] {
        project.script("checker", checker);
        let report = assert_refused(&project, &[&format!("CHECKER_STYLE={style}")]);
        report.shows(&["on seed 1, the checker gives WA", OWN_ANSWER]);
    }
}

#[test]
fn a_checker_that_goes_by_the_answer_is_refused_for_a_right_and_a_wrong_output() {
    let project = lone_project();
    for (checker, reason) in [
        (WALKS_THE_ANSWER, NO_PROOF),
        (r#"[ -s "$2" ] && cmp -s "$2" "$3""#, OWN_ANSWER),
        (r#"[ -s "$3" ] || exit 3; cmp -s "$2" "$3""#, EARLY_ERROR),
        // Its answer is written in another form than the output.
        (r#"while read key sum; do grep -qx "$sum" "$2" || exit 1; done <"$3""#, NO_PROOF),
    ] {
        for solution in [RIGHT, WRONG] {
            refusal(&project, checker, solution).shows(&[reason]);
        }
    }
}

#[test]
fn a_right_output_is_not_saved_when_the_checker_begins_to_compare_late() {
    let compares_later = format!(r#"{STANDS_ALONE} && ([ $a -lt 3 ] || cmp -s "$2" "$3")"#);
    refusal(&lone_project(), &compares_later, RIGHT).shows(&["on seed 3,", OWN_ANSWER]);
}

#[test]
fn a_late_failure_that_passes_as_its_own_answer_is_shown_and_left_open() {
    let project = lone_project();
    for (exit, verdict) in [(1, "WA"), (3, "ERR")] {
        let checker = format!(
            r#"cmp -s "$2" "$3" && exit 0; {STANDS_ALONE} && exit 0; echo bad sum; exit {exit}"#
        );
        refusal(&project, &checker, WRONG_FROM_3).shows(&[
            &format!("on seed 3, the checker gives {verdict}, {OWN_ANSWER}"),
            "    checker   bad sum\n    input     1 3 100\n    output    100\n",
            "the output may truly be wrong",
        ]);
    }
}

#[test]
fn an_error_before_the_proof_is_refused_with_the_checkers_words() {
    let project = lone_project();
    let fails = "echo 'FAIL unexpected end of file' >&2; exit 3";
    let report = refusal(&project, fails, SILENT);
    report.shows(&["on seed 1,", EARLY_ERROR, "checker   FAIL unexpected"]);
    report.shows(&["input     1 1 100\n    output    (empty)\n", "may truly be wrong"]);
    let report = refusal(&project, &format!("{TRIVIAL_AT_FIRST}; {fails}"), RIGHT);
    report.shows(&["on seed 3,", EARLY_ERROR, "output    103\n"]);
}

#[test]
fn a_printed_verdict_is_refused_with_the_way_to_mend_it() {
    let project = lone_project();
    let prints = format!("{STANDS_ALONE} || echo WA");
    for (solution, reason) in [(SILENT, EARLY_ERROR), (WRONG_FROM_3, OWN_ANSWER)] {
        refusal(&project, &prints, solution).shows(&[reason, "reject by exit 1", "checker   WA"]);
    }
    let mended = format!("{STANDS_ALONE} || {{ echo WA; exit 1; }}");
    stress(&project, &mended, WRONG_FROM_3).fails_with(&["stress-3  WA", "is saved"]);
}

#[test]
fn a_refusal_opens_a_long_text_and_gives_the_command_that_prints_it() {
    let project = lone_project();
    project.settings("CHECKER = checker\nCASE = starter");
    project.write(GENERATOR, generating(r#"seed, "a".repeat(999)"#));
    project.script("checker", &format!("{TRIVIAL_AT_FIRST}; exit 3"));
    project.script("solution", "tr a b");
    let report = assert_refused(&project, &["BIN=solution"]);
    let commands = report.text.lines().filter_map(|line| line.strip_prefix("    see all   "));
    let commands: Vec<&str> = commands.collect();
    assert_eq!(commands.len(), 2, "{}", report.text);
    for (command, letter) in commands.into_iter().zip(["a", "b"]) {
        let whole = format!("1 3 {}\n", letter.repeat(999));
        report.shows(&[&format!(" {}...\n", &whole[..80])]);
        project.shell(command).passes_with(&[&whole]);
    }
}

#[test]
fn a_refusal_quotes_an_output_that_is_no_text_or_has_many_lines() {
    let project = lone_project();
    refusal(&project, "exit 3", r"printf '\377\033'").shows(&["output    \u{fffd}\\u{1b}\n"]);
    let many_lines = "    output    y\n".repeat(10) + "    output    (cut: ";
    refusal(&project, "exit 3", "yes | head -n 51").shows(&[&many_lines]);
}

#[test]
fn any_other_failure_is_saved_with_an_empty_answer_and_fails_again() {
    let crashes_on_a_wrong_sum = format!("{STANDS_ALONE} || exit 101");
    for (checker, solution, name, verdict) in [
        (STANDS_ALONE, WRONG, "stress-1", "WA"),
        (STANDS_ALONE, SILENT, "stress-1", "WA"),
        (STANDS_ALONE, WRONG_FROM_3, "stress-3", "WA"),
        (&crashes_on_a_wrong_sum, WRONG_FROM_3, "stress-3", "ERR"),
    ] {
        let project = lone_project();
        let (line, answer) = (format!("{name}  {verdict}"), format!("expected/{name}.txt"));
        let report = stress(&project, checker, solution);
        report.fails_with(&[&line, " passed, 1 failed", &format!("{answer}, with no reference")]);
        report.lacks("runs on");
        report.lacks("make expected");
        assert_eq!(project.read(&answer), "");
        project.make(&["check"]).fails_with(&[&line, "0 passed, 1 failed"]);
    }
}

#[test]
fn the_solutions_own_failure_is_saved_whatever_the_checker_is() {
    let project = lone_project();
    for checker in ["exit 0", "exit 3", r#"cmp -s "$2" "$3""#] {
        stress(&project, checker, "exit 1").fails_with(&["stress-1  RE", "is saved"]);
    }
    stress(&project, "exit 0", "yes").fails_with(&["stress-1  OLE", "is saved"]);
    project.script("solution", "sleep 1000");
    project.make(&["stress", "TIME_LIMIT=0.1"]).fails_with(&["stress-1  TLE", "is saved"]);
    project.write("solution", "");
    project.make(&["stress"]).fails_with(&["stress-1  ERR", "cannot start solution", "is saved"]);
}
