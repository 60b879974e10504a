//! A checker that passes anything gives ERR for an output that differs from the answer.

use super::lone_checker::{lone_project, stress, RIGHT, WRONG_FROM_3};
use super::stress::counting_project;
use super::{is_missing, printing, Project};

const LAX: &str = "passes nonsense and an empty output too";
const ADVICE: &str = "make it reject them\n";
const LOGS_THE_OUTPUT: &str = r#"echo "[$(cat "$2")]" >>outputs"#;
pub const TAKES_A_DIGIT: &str = r#"grep -qx '[0-9]' "$2""#;

/// A solution of `cat` prints the answer of the first case, and of neither of the others.
fn with_checker(body: &str) -> Project {
    let project = Project::new();
    for (name, input, expected) in [("a", "1\n", "1"), ("b", "2\n", "9\n"), ("c", "3\n", "8\n")] {
        project.case(name, input, expected);
    }
    project.script("checker", body);
    project.settings("CHECKER = checker");
    project
}

fn outputs_seen(project: &Project) -> String {
    project.read("outputs").replace('\n', "")
}

#[test]
fn one_that_cannot_reject_fails_each_target_until_it_is_mended() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("src/main.rs", printing("a % 3 + b"));
    project.case("wrong", "1 3 100", "103\n");
    project.settings("CHECKER = check.py\nROUNDS = 5");
    let if_wrong = |index, action| {
        let sum = "sum(map(int, open(sys.argv[1]).read().split()[1:]))";
        format!("import sys\nif open(sys.argv[{index}]).read().split() != [str({sum})]: {action}")
    };
    let targets = ["make check CASE=wrong", "make stress", "make portable CASE=wrong"];
    for checker in [
        if_wrong(2, "print('FAIL')"),
        if_wrong(2, "print('checking'); print('WA')"),
        if_wrong(3, "sys.exit(1)"),
        "def check(): assert False".into(),
    ] {
        project.write("check.py", checker);
        for target in targets {
            let call = "`checker input actual expected`: exit 0 is AC, and 1 or 2 is WA";
            let report = project.shell(target);
            report.fails_with(&["  ERR", "check.py ", LAX, ADVICE, call, " passed, 1 failed"]);
            assert_eq!(report.text.matches(LAX).count(), 1, "{}", report.text);
        }
    }
    project.write("check.py", if_wrong(2, "print('FAIL'); sys.exit(1)"));
    for target in targets {
        project.shell(target).fails_with(&["  WA", "checker   FAIL"]);
    }
}

#[test]
fn in_each_style_every_differing_case_is_an_error_that_gives_the_call() {
    for (style, passes, call) in [
        ("testlib", "exit 0", "input actual expected`"),
        ("kattis", "exit 42", "input expected folder/ <actual`"),
        ("cms", "echo 1", "input expected actual`"),
    ] {
        let report = with_checker(passes).judge("cat", &[&format!("CHECKER_STYLE={style}")]);
        report.fails_with(&["a  AC", "b  ERR", LAX, "on case b", ADVICE, call, "output    2\n"]);
        report.shows(&["c  ERR", LAX, "on case c", "1 passed, 2 failed"]);
        report.lacks("warning");
        report.lacks("sys.exit");
    }
}

#[test]
fn the_error_keeps_the_words_that_show_a_checker_of_another_style() {
    let project = with_checker(r#"cmp -s "$2" "$3" && echo 1 || echo 0"#);
    let report = project.judge("cat", &["CASE=b"]);
    report.fails_with(&["b  ERR", LAX, "checker   0\n", "set CHECKER_STYLE"]);
    project.judge("cat", &["CASE=b", "CHECKER_STYLE=cms"]).fails_with(&["b  WA"]);
}

#[test]
fn stress_saves_the_first_output_that_differs_and_check_fails_on_it_too() {
    let project = counting_project();
    project.settings("CHECKER = checker\nBIN = solution");
    let report = stress(&project, "exit 0", WRONG_FROM_3);
    report.fails_with(&["stress-3  ERR", LAX, "2 passed, 1 failed", "is saved"]);
    project.shell(report.rerun()).fails_with(&["stress-3  ERR", LAX]);
}

#[test]
fn it_is_probed_only_after_an_output_that_differs() {
    let project = with_checker(LOGS_THE_OUTPUT);
    project.judge("cat", &[]).fails_with(&["1 passed, 2 failed"]);
    assert_eq!(outputs_seen(&project), "[1][2][][-987654321][3][][-987654321]");
}

#[test]
fn once_it_has_rejected_a_probe_it_is_probed_no_more_in_that_run() {
    let checker = format!(r#"{LOGS_THE_OUTPUT}; grep -q 3 "$1" || [ -s "$2" ]"#);
    let project = with_checker(&checker);
    project.judge("cat", &[]).passes_with(&["3 passed"]);
    assert_eq!(outputs_seen(&project), "[1][2][][3]");

    project.write("src/main.rs", r#"fn main() { println!("7") }"#);
    let report = project.shell("rm outputs; make portable CASE=b");
    report.passes_with(&["2015: 1 passed", "2018: 1 passed"]);
    assert_eq!(outputs_seen(&project).matches("[]").count(), 1);
}

#[test]
fn a_rejection_stands_though_both_probes_would_pass() {
    let project = with_checker(r#"! grep -qx 2 "$2""#);
    let report = project.judge("cat", &["CASE=b"]);
    report.fails_with(&["b  WA"]);
    report.lacks(LAX);
    project.judge("cat", &["CASE=c"]).fails_with(&["c  ERR", LAX]);
}

#[test]
fn a_wrong_answer_on_another_case_is_no_excuse() {
    let project = with_checker(r#"grep -qx -- -1 "$3" || cmp -s "$2" "$3""#);
    project.case("a", "1\n", "7\n");
    project.case("b", "2\n", "-1\n");
    project.judge("cat", &[]).fails_with(&["a  WA", "b  ERR", LAX, "c  WA"]);
}

#[test]
fn a_difference_of_lines_alone_is_cause_for_a_probe() {
    let project = with_checker("exit 0");
    project.case("a", "1\n2\n", "1 2\n");
    project.judge("cat", &["CASE=a"]).fails_with(&["a  ERR", LAX]);
}

#[test]
fn one_that_rejects_either_probe_in_any_way_is_believed() {
    for checker in [
        r#"[ -s "$2" ]"#,
        r#"! grep -q -- - "$2""#,
        &format!("{TAKES_A_DIGIT} || echo WA"),
        &format!("{TAKES_A_DIGIT} || exit 101"),
        &format!("{TAKES_A_DIGIT} || sleep 1000"),
    ] {
        let report = with_checker(checker).judge("cat", &[]);
        report.passes_with(&["3 passed"]);
        assert_eq!(report.lines().len(), 4, "{}", report.text);
    }
}

#[test]
fn a_probe_is_stopped_early_but_not_before_a_slow_checker_has_had_its_time() {
    let slow_on_nothing = r#"[ -s "$2" ] || { sleep 8; touch waited; }"#;
    let project = with_checker(slow_on_nothing);
    project.judge("cat", &["CASE=b"]).passes_with(&["1 passed"]);
    assert!(!project.path("waited").exists());

    with_checker("sleep 1.2").judge("cat", &["CASE=b"]).fails_with(&["b  ERR", LAX]);
}

#[test]
fn with_no_reference_stress_refuses_it_and_says_no_more() {
    let report = stress(&lone_project(), "exit 0", RIGHT);
    report.fails_with(&["never proved"]);
    report.lacks(LAX);
}
