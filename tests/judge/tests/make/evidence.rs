//! A failure shows its input, and what the reference has said.

use super::lone_checker::{RIGHT, WRONG_FROM_3};
use super::stress::{counting_project, generating, GENERATOR};
use super::{Project, Report};
use std::fs::File;

/// The text of each line that has this label.
fn labelled<'a>(report: &'a Report, label: &str) -> Vec<&'a str> {
    let start = format!("    {label:10}");
    report.text.lines().filter_map(|line| line.strip_prefix(&start)).collect()
}

#[test]
fn an_input_is_shown_whole_up_to_50_lines_and_800_characters() {
    let project = Project::new();
    let (wide, accented, notes) = ("1".repeat(800), "é".repeat(80), "𝄞".repeat(16));
    for (input, shown) in [
        (String::new(), vec!["(empty)"]),
        ("\u{feff}".into(), vec!["(empty)"]),
        ("\r\n \n".into(), vec!["(blank)"; 2]),
        ("\u{feff}1 2\r\n\x1b\r\n".into(), vec!["1 2", r"\u{1b}"]),
        ("1\n".repeat(50), vec!["1"; 50]),
        (format!("{notes}\r\n").repeat(50), vec![&*notes; 50]),
        (format!("{wide}\n"), vec![&wide]),
        (format!("{accented}\r\n").repeat(10), vec![&*accented; 10]),
    ] {
        project.case("a", input, "wrong");
        assert_eq!(labelled(&project.judge("true", &[]), "input"), shown);
    }
    project.case("a", b"1 \xff", "wrong");
    assert_eq!(labelled(&project.judge("true", &[]), "input"), ["1 \u{fffd}"]);
}

#[test]
fn each_blank_line_that_ends_an_input_is_shown() {
    let project = Project::new();
    for (input, shown) in [
        ("a a\nbba", vec!["a a", "bba"]),
        ("a a\nbba\n", vec!["a a", "bba"]),
        ("a a\nbba\n\n", vec!["a a", "bba", ""]),
        ("a a\nbba\n\n\n", vec!["a a", "bba", "", ""]),
        ("a a\r\nbba\r\n\r\n\r\n", vec!["a a", "bba", "", ""]),
        ("a a\nbba\n \n", vec!["a a", "bba", " "]),
        ("\n", vec!["(blank)"]),
        ("\n\n\n", vec!["(blank)"; 3]),
    ] {
        project.case("a", input, "wrong");
        assert_eq!(labelled(&project.judge("true", &[]), "input"), shown, "{input:?}");
    }
}

#[test]
fn a_longer_input_is_opened_and_marked_as_cut() {
    let project = Project::new();
    let clipped = "é".repeat(80) + "...";
    for (input, opening) in [
        ("1\n".repeat(51), vec!["1"; 10]),
        ("1\n".repeat(50) + "\n", vec!["1"; 10]),
        ("12345678901234567\n".repeat(50), vec!["12345678901234567"; 10]),
        ("é".repeat(801), vec![&*clipped]),
        (format!("7\n{}\n8\n", "é".repeat(801)), vec!["7", &clipped]),
        (format!("7{}8", "\n".repeat(9999)), [vec!["7"], vec![""; 9]].concat()),
    ] {
        project.case("a", &input, "wrong");
        let mark = format!("(cut: the opening of {} bytes in inputs/a.txt)", input.len());
        assert_eq!(labelled(&project.judge("true", &[]), "input"), [opening, vec![&mark]].concat());
    }
}

#[test]
fn a_cut_input_names_only_a_file_that_stays_and_is_not_followed_by_the_way_to_the_output() {
    let project = counting_project();
    project.write(GENERATOR, generating(r#"seed, "7".repeat(999)"#));
    project.script("crash", "echo some; exit 1");
    project.make(&["stress", "REFERENCE=crash"]).fails_with(&["1004 bytes)\n", "to print it"]);
    let report = project.make(&["stress", "REFERENCE=off", "BIN=crash"]);
    report.fails_with(&["see all", "1004 bytes in inputs/stress-1.txt)\n    rerun"]);
}

#[test]
fn a_huge_input_is_not_read_whole() {
    let project = Project::new();
    project.case("a", "1\n".repeat(11), "wrong");
    // The rest is a hole, which takes no room on the disk and is past the limit of memory.
    let input = File::options().write(true).open(project.path("inputs/a.txt")).unwrap();
    input.set_len(3 << 30).unwrap();
    project.script("script", "true");
    let report = project.shell("make help; ulimit -v 2000000; make check BIN=script");
    report.fails_with(&["input     1\n", "(cut: the opening of 3221225472 bytes in "]);
}

#[test]
fn an_input_that_breaks_the_reference_is_shown() {
    let project = counting_project();
    project.script("brute", "exit 1");
    project.write(GENERATOR, generating(r#"seed, "7".repeat(100)"#));
    let input = format!("1 1 {}", "7".repeat(100));
    let report = project.make(&["stress", "REFERENCE=brute"]);
    assert_eq!(labelled(&report, "input"), [&input]);

    project.write("inputs/a.txt", &input);
    let report = project.make(&["expected", "REFERENCE=brute"]);
    assert_eq!(labelled(&report, "input"), [&input]);

    project.write(GENERATOR, "fn main() {}");
    assert_eq!(labelled(&project.make(&["stress", "REFERENCE=brute"]), "input"), ["(empty)"]);
}

#[test]
fn the_references_stderr_shows_for_the_failing_seed_alone() {
    let project = counting_project();
    project.settings("REFERENCE = brute\nBIN = solution");
    project.script("brute", r#"read t a b; echo $((a + b)); echo "a is $a" >&2"#);
    project.script("solution", &format!("echo mine >&2; {WRONG_FROM_3}"));
    let report = project.make(&["stress", "ROUNDS=2", "DEBUG=1"]);
    report.passes_with(&["2 passed"]);
    report.lacks("a is");

    let report = project.make(&["stress"]);
    report.fails_with(&["stress-3  WA", "the reference wrote this to stderr:"]);
    report.lacks("printed nothing");
    assert_eq!(labelled(&report, "reference"), ["a is 3"]);
    assert_eq!(labelled(&report, "stderr"), ["mine"]);

    project.script("solution", "exit 1");
    project.make(&["stress"]).fails_with(&["stress-1  RE", "reference a is 1\n"]);
    project.script("brute", RIGHT);
    project.make(&["stress"]).lacks("reference");
}

#[test]
fn stress_and_expected_abridge_that_stderr_and_tell_of_an_empty_answer() {
    let project = counting_project();
    project.settings("REFERENCE = brute");
    let last_ten: Vec<String> = (991..=1000).map(|number| number.to_string()).collect();
    for (brute, shown) in [("seq 1000 >&2", &last_ten[..]), ("true", &[])] {
        project.script("brute", brute);
        for script in ["make stress", "rm expected/*; make expected CASE=stress-1"] {
            let report = project.shell(script);
            report.shows(&["stress-1", "\n    the reference printed nothing"]);
            assert_eq!(labelled(&report, "reference"), shown);
        }
    }
}

#[test]
fn a_sanitizers_report_keeps_its_cause() {
    let project = counting_project();
    let cause = "==7==ERROR: AddressSanitizer: heap-buffer-overflow";
    project.script("brute", &format!("(seq 20; echo '{cause}'; seq 50) >&2"));
    project.make(&["stress", "REFERENCE=brute"]).fails_with(&[cause, "reference 50\n"]);
}
