//! A Kattis pass that comes with `score.txt` is AC, whatever the validator makes of nonsense.
//!
//! The problem is to print any two numbers with the given sum.

use super::{Project, Report};

const NOT_JUDGED: &str = "warning: scores are not judged";
const TAKES_ANYTHING_FOR_1: &str = r#"echo 0 >"$3/score.txt"; read n <"$1"; [ "$n" = 1 ] && exit 42
read a b; [ $((a + b)) = "$n" ] && exit 42; exit 43"#;
const NEVER_REJECTS: &str = r#"read n <"$1"; read a b
if [ $((a + b)) = "$n" ]; then echo 5; else echo 0; fi >"$3/score.txt"; exit 42"#;

/// The solution is right, and its output is never the answer.
fn project_with(validator: &str) -> Project {
    let project = Project::new();
    project.case("a", "1\n", "0 1\n");
    let read = "let mut n = String::new(); std::io::stdin().read_line(&mut n).unwrap();";
    project.write("src/main.rs", format!(r#"fn main() {{ {read} println!("{{}} 0", n.trim()) }}"#));
    project.script("validator", validator);
    project.script("generator", "echo $1");
    project.script("brute", "read n; echo 0 $n");
    project.settings(
        "CHECKER = validator\nCHECKER_STYLE = kattis\n\
        GENERATOR = generator\nREFERENCE = brute\nROUNDS = 3",
    );
    project
}

#[track_caller]
fn assert_warns_once(report: &Report) {
    assert_eq!(report.text.matches(NOT_JUDGED).count(), 1, "{}", report.text);
}

#[test]
fn it_passes_each_target_with_the_warning() {
    for (validator, score) in [(TAKES_ANYTHING_FOR_1, 0), (NEVER_REJECTS, 5)] {
        let project = project_with(validator);
        let score = &format!("checker   score {score}\n");
        for (target, shown) in [
            ("check", ["a  AC", score, "1 passed, 0 failed"]),
            ("stress", ["stress-1  AC", score, "3 passed, 0 failed"]),
            ("portable", ["2015: 1 passed", "2018: 1 passed", "2021: 1 passed"]),
        ] {
            let report = project.make(&[target]);
            report.passes_with(&shown);
            assert_warns_once(&report);
        }
    }
}

#[test]
fn a_wrong_output_gets_what_the_validator_gives_it() {
    let project = project_with(TAKES_ANYTHING_FOR_1);
    project.case("b", "6\n", "0 6\n");
    project.judge("echo 9 9", &[]).fails_with(&["a  AC", "b  WA", "1 passed, 1 failed"]);

    project.script("validator", NEVER_REJECTS);
    let report = project.judge("echo 9 9", &["CASE=b"]);
    report.passes_with(&["b  AC", "checker   score 0\n"]);
    assert_warns_once(&report);
}

#[test]
fn it_is_not_probed() {
    let project = project_with(&format!("cat >>outputs; {TAKES_ANYTHING_FOR_1}"));
    project.make(&["check"]).passes_with(&["a  AC"]);
    assert_eq!(project.read("outputs"), "1 0\n");
}

#[test]
fn it_excuses_no_later_pass_that_has_no_score() {
    let project = project_with(r#"grep -qx 1 "$1" && echo 0 >"$3/score.txt"; exit 42"#);
    project.case("b", "6\n", "0 6\n");
    project.make(&["check"]).fails_with(&["a  AC", "b  ERR", "passes nonsense"]);
}

#[test]
fn with_no_reference_stress_still_needs_a_validator_that_can_reject() {
    let project = project_with(TAKES_ANYTHING_FOR_1);
    project.make(&["stress", "REFERENCE=off"]).passes_with(&["stress-1  AC", "3 passed"]);

    project.script("validator", NEVER_REJECTS);
    project.make(&["stress", "REFERENCE=off"]).fails_with(&["never proved"]);
    project.make(&["stress"]).passes_with(&["3 passed"]);
}
