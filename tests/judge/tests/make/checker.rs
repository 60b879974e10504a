//! `CHECKER`, on a problem with several right answers: any two numbers with the given sum.

use super::lax_checker::TAKES_A_DIGIT;
use super::{is_missing, Project};

pub const CRASHED: &str =
    "the checker crashed: it has a fault, or it cannot read this output and should reject it";
const SPLIT_CHECKER: &str = r#"
fn main() {
    let sum = |index| -> u32 {
        let text = std::fs::read_to_string(std::env::args().nth(index).unwrap()).unwrap();
        text.split_whitespace().map(|word| word.parse::<u32>().unwrap()).sum()
    };
    if sum(2) != sum(1) {
        eprintln!("the sum is {}", sum(2));
        std::process::exit(1);
    }
}"#;

fn split_project() -> Project {
    let project = Project::new();
    project.case("a", "5\n", "\u{feff}1 4\n");
    project
}

#[test]
fn a_rust_checker_is_built_and_decides() {
    let project = split_project();
    project.write("my checker.rs", SPLIT_CHECKER);
    project.settings("CHECKER = my checker.rs\n");
    project.judge("echo 2 3", &[]).passes_with(&["a  AC"]);
    let wrong = project.judge("echo 2 4", &[]);
    wrong.fails_with(&["a  WA", "checker   the sum is 6", "line 1:", "1 4", "2 4"]);
    let panic = project.judge("echo two", &[]);
    panic.fails_with(&["a  ERR", CRASHED, "mend my checker.rs", "my checker.rs:5"]);
    project.judge("echo 2 3; exit 1", &[]).fails_with(&["a  RE"]);

    project.write("my checker.rs", "not Rust");
    project.judge("echo 2 3", &[]).fails_with(&["'my checker.rs'` failed"]);
}

#[test]
fn a_failed_rust_assert_is_a_crash_until_the_checker_rejects_instead() {
    let project = split_project();
    project.settings("CHECKER = check.rs");
    project.write("check.rs", SPLIT_CHECKER.replace("std::process::exit(1)", "assert!(false)"));
    let report = project.judge("echo 2 4", &[]);
    report.fails_with(&["a  ERR", CRASHED, "mend check.rs", "1 or 2 is WA", "check.rs:9"]);

    project.write("check.rs", SPLIT_CHECKER);
    project.shell(report.rerun()).fails_with(&["a  WA"]);
}

#[test]
fn a_failed_cpp_assert_is_a_crash_until_the_checker_rejects_instead() {
    if is_missing("c++") {
        return;
    }
    let project = split_project();
    project.settings("CHECKER = check.cpp");
    let reads = "#include <cassert>
        #include <fstream>
        int main(int, char** args) {
            int a = 0, b = 0;
            std::ifstream(args[2]) >> a >> b;";
    project.write("check.cpp", format!("{reads} assert(a + b == 5); }}"));
    project.judge("echo 2 3", &[]).passes_with(&["a  AC"]);
    let report = project.judge("echo 2 4", &[]);
    report.fails_with(&["a  ERR", CRASHED, "mend check.cpp", "SIGABRT", "a + b == 5"]);

    project.write("check.cpp", format!("{reads} return a + b != 5; }}"));
    project.shell(report.rerun()).fails_with(&["a  WA"]);
}

#[test]
fn in_each_style_a_signal_or_a_panic_is_a_crash_and_exit_3_is_not() {
    let project = split_project();
    for (ending, headline, status) in [
        ("kill -s SEGV $$", CRASHED, "SIGSEGV"),
        ("exit 101", CRASHED, "exit status: 101"),
        ("exit 3", "the checker got RE", "exit status: 3"),
    ] {
        project.script("checker", ending);
        for style in ["testlib", "kattis", "cms"] {
            project.settings(&format!("CHECKER = checker\nCHECKER_STYLE = {style}"));
            project.judge("echo 2 3", &[]).fails_with(&["a  ERR", headline, status, "is run as"]);
        }
    }
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_clean_expected_file() {
    let project = split_project();
    project.script("checker", r#"cat "$@" >&2; exit 1"#);
    let report = project.judge("echo 2 3", &["CHECKER=checker"]);
    report.fails_with(&["checker   5\n    checker   2 3\n    checker   1 4\n"]);
}

#[test]
fn only_exit_0_passes_and_only_1_and_2_are_wrong_answers() {
    let project = split_project();
    for (ending, verdict) in [
        ("exit 0", "AC"),
        ("exit 1", "WA"),
        ("exit 2", "WA"),
        ("exit 3", "ERR"),
        ("exit 42", "ERR"),
        ("exit 43", "ERR"),
        ("kill -s KILL $$", "ERR"),
    ] {
        project.script("checker", ending);
        let report = project.judge("echo 1 4", &["CHECKER=checker"]);
        report.shows(&[&format!("a  {verdict} ")]);
        assert_eq!(report.passed, verdict == "AC");
        assert_eq!(report.text.contains("`checker input actual expected`"), verdict == "ERR");
        assert_eq!(report.text.contains("Kattis"), matches!(ending, "exit 42" | "exit 43"));
    }
}

#[test]
fn a_checker_that_hangs_is_an_error_once_the_higher_time_limit_is_past() {
    let project = split_project();
    project.script("checker", "echo out; echo why >&2; sleep 1000");
    let report = project.judge("echo 1 4", &["CHECKER=checker", "TIME_LIMIT=10.5"]);
    report.fails_with(&["a  ERR", "the checker got TLE", "past the 10.5 s limit"]);
    report.shows(&["stderr    why"]);
    report.lacks("stderr    out");
}

#[test]
fn a_rejection_offers_no_setting_as_none_counts_beside_a_checker() {
    let project = Project::expecting("0.333333\n");
    project.script("checker", "exit 1");
    let report = project.judge("echo 0.333333333", &["CHECKER=checker"]);
    let details = "line 1: the output differs, which may not be the fault\n    expected";
    report.fails_with(&["a  WA", details]);
}

#[test]
fn a_rejection_doubts_each_kind_of_difference() {
    let project = Project::expecting("1\n2\n");
    project.script("checker", "exit 1");
    for (solution, place) in [
        ("seq 2 3", "line 1: the output differs"),
        ("seq 1", "line 2: the output ends early"),
        ("seq 3", "line 3: the output runs on"),
    ] {
        let rejection = project.judge(solution, &["CHECKER=checker"]);
        rejection.fails_with(&["a  WA", &format!("{place}, which may not be the fault\n")]);
        project.judge(solution, &[]).fails_with(&["a  WA", &format!("{place}\n")]);
    }
}

#[test]
fn a_rejection_shows_both_of_the_checkers_streams() {
    let project = split_project();
    project.script("checker", "printf said; echo why >&2; exit 1");
    let report = project.judge("echo 2 3", &["CHECKER=checker"]);
    report.fails_with(&["a  WA", "checker   said\n", "checker   why\n"]);
}

#[test]
fn a_checker_with_no_first_line_must_be_a_shell_script() {
    let project = split_project();
    for (text, shown) in [
        ("", ["a  ERR", "empty", "#! line"]),
        ("# to do\n\n", ["a  ERR", "empty", "#! line"]),
        ("import sys\nsys.exit(0)\n", ["a  ERR", "no shell script", "#! line"]),
        ("grep -q 2 \"$2\"\n", ["a  AC", "1 passed", "0 failed"]),
        ("grep -q 7 \"$2\"\n", ["a  WA", "0 passed", "1 failed"]),
    ] {
        project.write("text", text);
        project.shell("cp text checker && chmod +x checker").passes_with(&[]);
        project.judge("echo 2 3", &["CHECKER=checker"]).shows(&shown);
    }
}

/// Has three cases that a solution of `cat` gets wrong, right and wrong.
fn with_checker(body: &str) -> Project {
    let project = Project::new();
    for (name, input, expected) in [("a", "1\n", "9\n"), ("b", "2\n", "2\n"), ("c", "3\n", "8\n")] {
        project.case(name, input, expected);
    }
    project.script("checker", body);
    project.settings("CHECKER = checker");
    project
}

#[test]
fn a_kattis_validator_decides_and_its_message_is_never_an_earlier_cases() {
    let project = with_checker(
        r#"read got; [ $got = $(cat "$2") ] && exit 42
        [ $got = 1 ] && echo "$(cat "$1") needs $(cat "$2")" >>"$3judgemessage.txt"
        exit 43"#,
    );
    let report = project.judge("cat", &["CHECKER_STYLE=kattis"]);
    report.fails_with(&["a  WA", "checker   1 needs 9\n", "b  AC", "c  WA", "1 passed, 2 failed"]);
    assert_eq!(report.text.matches("needs").count(), 1, "{}", report.text);
}

#[test]
fn exit_42_is_a_quiet_pass_only_with_no_next_pass_and_no_score_in_doubt() {
    let project = with_checker("");
    let several = "problems of several passes are not judged";
    for (file, text, verdict, shown) in [
        ("nextpass.in", "", "ERR", several),
        ("nextpass.in", "7", "ERR", several),
        ("score_multiplier.txt", "0", "WA", "checker   score 0\n"),
        ("score_multiplier.txt", r" 0.999\r\n", "WA", " 0.999\n"),
        ("score_multiplier.txt", "1.5", "ERR", "from 0 to 1"),
        ("score_multiplier.txt", "nan", "ERR", "from 0 to 1"),
        ("score_multiplier.txt", "", "ERR", "from 0 to 1"),
        ("score.txt", "12.5", "AC", "checker   score 12.5\n"),
        ("score_multiplier.txt", "1.0", "AC", ""),
        ("teammessage.txt", "0", "AC", ""),
    ] {
        // Only a scored pass counts from a validator that cannot reject.
        let rejection = if file == "score.txt" { "" } else { "read got || exit 43" };
        let words = r#"echo its words >"$3judgemessage.txt""#;
        let ending = format!(r#"printf '{text}' >"$3{file}"; exit 42"#);
        project.script("checker", &[rejection, words, &ending].join("\n"));
        let report = project.judge("cat", &["CHECKER_STYLE=kattis"]);
        report.shows(&[&format!("b  {verdict} "), shown]);
        assert_eq!(report.passed, verdict == "AC", "{}", report.text);
        assert_eq!(report.text.contains("its words"), !shown.is_empty(), "{}", report.text);
        let warnings = report.text.matches("warning: scores are not judged").count();
        assert_eq!(warnings, usize::from(file == "score.txt"), "{}", report.text);
    }
}

#[test]
fn a_next_pass_or_a_score_counts_for_its_own_case_and_never_mends_a_rejection() {
    let project = with_checker(
        r#"read got; [ $got = 1 ] && echo >"$3nextpass.in"; [ $got != 3 ] && exit 42
        echo 1 >"$3score_multiplier.txt"; exit 43"#,
    );
    project.judge("cat", &["CHECKER_STYLE=kattis"]).fails_with(&["a  ERR", "b  AC", "c  WA"]);
}

#[test]
fn exit_43_is_a_wrong_answer_whatever_the_folder_holds() {
    let project = with_checker("");
    for file in ["nextpass.in", "score_multiplier.txt", "score.txt"] {
        project.script("checker", &format!(r#"echo none >"$3{file}"; exit 43"#));
        project.judge("cat", &["CHECKER_STYLE=kattis", "CASE=b"]).fails_with(&["b  WA"]);
    }
}

#[test]
fn a_cms_checker_gets_the_expected_file_before_the_output_and_is_quoted() {
    let project = with_checker(
        r#"if cmp -s "$2" "$3"; then echo 1.0; echo right >&2
        else echo 0.0; echo "$(cat "$3") is not $(cat "$2")" >&2; fi"#,
    );
    let report = project.judge("cat", &["CHECKER_STYLE=cms"]);
    report.fails_with(&["a  WA", "checker   1 is not 9", "b  AC", "c  WA", "checker   3 is not 8"]);
    report.lacks("warning");
}

#[test]
fn an_exit_or_a_score_outside_the_protocol_is_an_error() {
    let project = with_checker("");
    for (style, ending, verdict) in [
        ("kattis", "exit 0", "ERR"),
        ("kattis", "exit 1", "ERR"),
        ("kattis", "exit 7", "ERR"),
        ("cms", "echo 1", "AC"),
        ("cms", r"printf ' 1.000\r\n'", "AC"),
        ("cms", "echo 0.999", "WA"),
        ("cms", "echo 0", "WA"),
        ("cms", "echo 1.5", "ERR"),
        ("cms", "echo -1", "ERR"),
        ("cms", "echo nan", "ERR"),
        ("cms", "echo OK", "ERR"),
        ("cms", "true", "ERR"),
        ("cms", "echo 1; exit 1", "ERR"),
        ("cms", "echo 0; exit 1", "ERR"),
    ] {
        project.script("checker", &format!("echo words >&2; {ending}"));
        let report = project.judge("cat", &[&format!("CHECKER_STYLE={style}"), "CASE=b"]);
        report.shows(&[&format!("b  {verdict} ")]);
        assert_eq!(report.passed, verdict == "AC", "{ending}");
        assert_eq!(report.text.contains("words"), verdict != "AC", "{ending}");
        assert_eq!(report.text.contains("is run as"), verdict == "ERR", "{ending}");
    }
}

#[test]
fn words_that_do_not_sound_like_a_pass_are_shown_with_one_warning() {
    for (body, doubt) in [
        ("echo Correct", Some("checker   Correct")),
        ("echo no faults found", Some("checker   no faults found")),
        ("echo 'warning: long line' >&2", Some("checker   warning: long line")),
        ("echo wrong_tokens=0; echo NO", Some("checker   wrong_tokens=0")),
        ("echo ok >&2; echo 0.0", Some("checker   0.0")),
        ("echo 'not ok'", Some("checker   not ok")),
        ("echo; echo ' Ok, 3 numbers' >&2; seq 20 >&2", None),
        ("echo OK", None),
    ] {
        let report = with_checker(&format!("{body}; {TAKES_A_DIGIT}")).judge("cat", &[]);
        report.passes_with(&["a  AC", doubt.unwrap_or(""), "3 passed"]);
        let warnings = report.text.matches("only its exit status counts").count();
        assert_eq!(warnings, usize::from(doubt.is_some()), "{}", report.text);
        assert_eq!(report.text.contains("checker   "), doubt.is_some(), "{}", report.text);
    }
}

#[test]
fn words_that_reject_beside_exit_0_are_an_error() {
    let project = with_checker("");
    for (body, shown) in [
        ("echo WA", "WA"),
        ("echo 'wa: 1 is not 9' >&2", "wa: 1 is not 9"),
        ("echo Wrong answer", "Wrong answer"),
        ("echo '[WRONG]'", "[WRONG]"),
        ("printf Incorrect.", "Incorrect."),
        ("echo 'partially correct (0) no path' >&2", "partially correct (0) no path"),
        (r"printf '\n NO \r\n'", " NO"),
        ("echo no; echo 1 is not 9", "no"),
        ("echo ok, read both >&2; echo False", "False"),
    ] {
        project.script("checker", body);
        let report = project.judge("cat", &["CASE=a"]);
        report.fails_with(&["a  ERR", "reject by exit 1", &format!("checker   {shown}\n")]);
    }
}

#[test]
fn no_words_fail_the_answer_itself_unless_that_is_empty() {
    let project = Project::new();
    project.settings("CHECKER = checker");
    for body in
        [r#"read token rest <"$2"; echo "${token:-NO}""#, "echo False", "echo wrong: 0 of 1"]
    {
        project.script("checker", body);
        for (answer, solution, verdict) in [
            ("NO\n", "echo NO", "AC"),
            ("\u{feff}NO\r\n", "printf 'NO '", "AC"),
            ("NO 1\n", "echo NO; echo 1", "ERR"),
            ("", "true", "ERR"),
        ] {
            project.case("a", "", answer);
            let report = project.judge(solution, &[]);
            report.shows(&[&format!("a  {verdict} ")]);
            assert_eq!(report.passed, verdict == "AC", "{}", report.text);
            assert_eq!(report.text.contains("words reject"), verdict == "ERR", "{}", report.text);
        }
    }
}

#[test]
fn the_advice_leads_from_a_printed_verdict_to_the_right_ones() {
    if is_missing("python3") {
        return;
    }
    let project = with_checker("");
    let test = "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read(): print('WA')";
    project.write("check.py", test);
    let report = project.judge("cat", &["CHECKER=check.py"]);
    report.fails_with(&["a  ERR", "b  AC", "c  ERR"]);
    project.write("check.py", format!("{test}; {}", report.text.split('`').nth(1).unwrap()));
    project.judge("cat", &["CHECKER=check.py"]).fails_with(&["a  WA", "b  AC", "c  WA"]);
}

#[test]
fn in_the_other_styles_no_words_undo_a_pass() {
    for (style, ruling) in
        [("kattis", "read got && exit 42; exit 43"), ("cms", r#"grep -c . "$3" || true"#)]
    {
        let project = with_checker(&format!("echo NO >&2; {ruling}"));
        project.judge("cat", &[&format!("CHECKER_STYLE={style}")]).passes_with(&["3 passed"]);
    }
}

#[test]
fn a_score_is_shown_and_is_no_fault_of_the_checkers() {
    let report = with_checker("echo points 12.5 >&2; exit 7").judge("cat", &[]);
    report.fails_with(&["a  ERR", "scores are not judged", "checker   points 12.5"]);
    report.lacks("mend");
}

#[test]
fn a_rejection_shows_both_outputs_even_if_only_white_space_differs() {
    let project = Project::expecting("1 2\n");
    project.script("checker", "exit 1");
    let report = project.judge("echo 1; echo 2", &["CHECKER=checker"]);
    report.fails_with(&[r#"expected  "1 2\n""#, r#"actual    "1\n""#, r#"actual    "2\n""#]);
}
