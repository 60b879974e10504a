//! A checker that passes anything is named, and its verdicts stand.

use super::lone_checker::{lone_project, stress, RIGHT, WRONG_FROM_3};
use super::stress::counting_project;
use super::{is_missing, printing, Project, Report};

const WARNING: &str = "passes nonsense and an empty output too";

fn warnings(report: &Report) -> usize {
    report.text.matches(WARNING).count()
}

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

#[test]
fn one_that_reads_the_wrong_file_or_does_nothing_is_named_once_until_it_is_mended() {
    if is_missing("python3") {
        return;
    }
    let project = counting_project();
    project.write("src/main.rs", printing("a % 3 + b"));
    project.case("wrong", "1 3 100", "103\n");
    project.settings("CHECKER = check.py\nROUNDS = 5");
    let reads = |index| {
        let sum = "sum(map(int, open(sys.argv[1]).read().split()[1:]))";
        format!("import sys\nassert open(sys.argv[{index}]).read().split() == [str({sum})]")
    };
    for checker in [reads(3), "def check(): assert False".into()] {
        project.write("check.py", checker);
        for script in ["make check CASE=wrong", "make stress", "make portable CASE=wrong"] {
            let report = project.shell(script);
            let call = "`checker input actual expected`";
            report.passes_with(&["warning: check.py ", WARNING, call, " passed, 0 failed"]);
            assert_eq!(warnings(&report), 1, "{}", report.text);
        }
    }
    project.write("check.py", reads(2));
    let report = project.make(&["check", "CASE=wrong"]);
    report.fails_with(&["wrong  WA"]);
    report.lacks("warning");
}

#[test]
fn the_warning_stands_by_the_summary_and_gives_the_call_of_that_style() {
    for (style, passes, call) in [
        ("testlib", "exit 0", "input actual expected`"),
        ("kattis", "exit 42", "input expected folder/ <actual`"),
        ("cms", "echo 1", "input expected actual`"),
    ] {
        let project = with_checker(passes);
        let report = project.shell(&format!("make check BIN=/bin/cat CHECKER_STYLE={style} 2>&1"));
        report.passes_with(&["c  AC", WARNING, "on case b", call, "3 passed"]);
        assert_eq!(report.text.contains("reject by exit 1, as with"), style == "testlib");
    }
}

#[test]
fn a_stress_that_fails_later_warns_too() {
    let project = counting_project();
    project.script("checker", "exit 0");
    project.script("solution", &format!("{WRONG_FROM_3}; [ $a != 5 ]"));
    let report = project.shell("make stress CHECKER=checker BIN=solution 2>&1");
    report.fails_with(&["stress-5  RE", WARNING, "stress-3", "4 passed, 1 failed"]);
}

#[test]
fn it_is_probed_once_and_only_after_an_output_that_differs() {
    let project = with_checker(r#"echo "[$(cat "$2")]" >>outputs"#);
    project.judge("cat", &[]).passes_with(&["3 passed"]);
    assert_eq!(project.read("outputs").replace('\n', ""), "[1][2][][-987654321][3]");
}

#[test]
fn a_difference_of_lines_alone_is_cause_for_a_probe() {
    let project = with_checker("exit 0");
    project.case("a", "1\n2\n", "1 2\n");
    project.judge("cat", &["CASE=a"]).passes_with(&[WARNING, "on case a"]);
}

#[test]
fn one_that_rejects_either_probe_in_any_way_gets_no_warning() {
    let takes_a_digit = r#"grep -qx '[0-9]' "$2""#;
    for checker in [
        r#"[ -s "$2" ]"#,
        r#"! grep -q -- - "$2""#,
        &format!("{takes_a_digit} || exit 101"),
        &format!("{takes_a_digit} || sleep 1000"),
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

    with_checker("sleep 1.2").judge("cat", &["CASE=b"]).passes_with(&[WARNING]);
}

#[test]
fn with_no_reference_stress_refuses_it_and_says_no_more() {
    let report = stress(&lone_project(), "exit 0", RIGHT);
    report.fails_with(&["never proved"]);
    report.lacks(WARNING);
}
