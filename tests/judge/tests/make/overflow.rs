//! A Rust reference that overflows is named, and its answers stay those of a plain build.

use super::stress::{counting_project, REFERENCE};
use super::stress_answer::renew;
use super::{Project, Report};

const WARNING: &str = "warning: the reference overflows at ";
/// Overflows from N = 3 on.
const NARROW: &str = r#"println!("{}", n * 1_000_000_000);"#;
const WIDE: &str = r#"println!("{}", n as i64 * 1_000_000_000);"#;
const SUM: &str = r#"println!("{}", vec![1_000_000_000; n as usize].iter().sum::<i32>());"#;

/// A program that reads `n` as an `i32`, and has this code from line 3 on.
fn reading_n(code: &str) -> String {
    let n =
        "let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();";
    format!("fn main() {{\n{n}\n{code}\n}}\n")
}

/// The input is the seed, the solution is right, and the reference runs this code.
fn project_with(code: &str) -> Project {
    let project = counting_project();
    project.script("generator", "echo $1");
    project.settings("GENERATOR = generator\nROUNDS = 5\n");
    project.write("src/main.rs", reading_n(WIDE));
    project.write(REFERENCE, reading_n(code));
    project
}

#[track_caller]
fn assert_warns_once(report: &Report, place: &str) {
    let warnings: Vec<&str> = report.text.lines().filter(|line| line.contains("warning")).collect();
    let is_right =
        matches!(warnings[..], [line] if line.starts_with(&format!("{WARNING}{place}: ")));
    assert!(is_right, "no lone warning at {place} in:\n{}", report.text);
}

#[test]
fn what_stress_prints_leads_from_the_overflow_to_a_pass() {
    let project = project_with(NARROW);
    let report = project.make(&["stress"]);
    let doubt = "answer    may be the wrong one, as the reference overflows at ";
    report.fails_with(&["stress-3  WA", doubt, "reference.rs:3\n", "2 passed, 1 failed"]);
    assert_warns_once(&report, &format!("{REFERENCE}:3"));
    assert_eq!(project.read("expected/stress-3.txt"), "-1294967296\n");

    project.write(REFERENCE, reading_n(WIDE));
    renew(&project, &report).passes_with(&["1 written"]);
    project.make(&["check"]).passes_with(&["stress-3  AC", "1 passed"]);
}

#[test]
fn a_saved_answer_is_not_to_be_renewed_from_a_reference_that_has_overflowed() {
    let project = project_with(NARROW);
    project.case("stress-3", "3\n", "3000000000\n");
    for (solution, summary) in [(SUM, "5 passed"), (WIDE, "2 passed, 1 failed")] {
        project.write("src/main.rs", reading_n(solution));
        let report = project.make(&["stress"]);
        report.shows(&[summary]);
        report.lacks("expected/stress-3.txt");
        assert_warns_once(&report, &format!("{REFERENCE}:3"));
    }
}

#[test]
fn what_expected_prints_leads_from_the_overflow_to_a_pass() {
    let project = project_with("");
    project.write("my brute.rs", reading_n(NARROW));
    project.shell("rm inputs/* expected/*").passes_with(&[]);
    project.case("5", "5", "5000000000\n");
    for (name, input) in [("2", "2"), ("3", "3"), ("4 too", "4")] {
        project.write(&format!("inputs/{name}.txt"), input);
    }
    let report = project.make(&["expected", "REFERENCE=my brute.rs"]);
    report.passes_with(&["`rm expected/3.txt 'expected/4 too.txt' && ", "3 written, 1 kept"]);
    report.shows(&["disagrees with case 5", &format!("{WARNING}my brute.rs:3: ")]);
    assert_eq!(report.text.matches("warning").count(), 2, "{}", report.text);
    project.make(&["check"]).fails_with(&["2 passed, 2 failed"]);

    project.write("my brute.rs", reading_n(WIDE));
    let report = project.shell(report.text.split('`').nth(1).unwrap());
    report.passes_with(&["2 written"]);
    report.lacks("overflow");
    project.make(&["check"]).passes_with(&["4 passed"]);
}

#[test]
fn each_kind_of_overflow_is_placed_and_leaves_the_answer_of_a_plain_build() {
    let project = project_with("");
    project.shell("rm inputs/*; echo 3 >inputs/a.txt").passes_with(&[]);
    project.write("tests/problem/part.rs", "\npub fn big(n: i32) -> i32 { n * 1_000_000_000 }");
    let chatter = r#"for _ in 0..99 { eprintln!("debugging") }"#;
    let ignored = format!("let _ = std::thread::spawn(move || {{ {NARROW} }}).join();");
    let deep = "fn f(n: i32, depth: u32) -> i32 { if depth == 0 { n * 1_000_000_000 } \
        else { std::hint::black_box(f(n, depth - 1)) } }";
    let constant = "const fn f(n: i32) -> i32 { n * 1_000_000_000 } const BIG: i32 = f(3);";
    for (code, place) in [
        (SUM, "reference.rs:3"),
        (r#"println!("{}", (n + 27).pow(9));"#, "reference.rs:3"),
        (r#"println!("{}", 1i32 << (n + 30));"#, "reference.rs:3"),
        (r#"println!("{}", n as usize - 4);"#, "reference.rs:3"),
        (&ignored, "reference.rs:3"),
        (&format!("{chatter} {ignored} {chatter}"), "reference.rs:3"),
        (&format!(r#"{deep} println!("{{}}", f(n, 500));"#), "reference.rs:3"),
        (&format!(r#"{constant} println!("{{}}", BIG + n);"#), "reference.rs:3"),
        (r#"#[path = "part.rs"] mod part; println!("{}", part::big(n));"#, "part.rs:2"),
    ] {
        project.write(REFERENCE, reading_n(code));
        let report = project.shell("rm expected/*; make expected");
        report.passes_with(&["to renew it", "1 written"]);
        assert_warns_once(&report, &format!("tests/problem/{place}"));
        let plain =
            format!("rustc -O --edition 2021 {REFERENCE} -o plain && ./plain <inputs/a.txt");
        project.shell(&format!("{plain} | cmp - expected/a.txt")).passes_with(&[]);
    }
}

#[test]
fn the_call_of_sum_is_placed_in_a_reference_outside_the_project() {
    let (project, elsewhere) = (project_with(""), Project::new());
    elsewhere.write("brute.rs", reading_n(SUM));
    let path = elsewhere.path("brute.rs").display().to_string();
    let report = project.make(&["stress", &format!("REFERENCE={path}")]);
    assert_warns_once(&report, &format!("{path}:3"));
}

#[test]
fn two_sums_that_share_a_panic_are_not_placed_at_their_caller() {
    let code = r#"fn two_sums(n: i32) -> i32 {
        let big: i32 = vec![1_000_000_000; n as usize].iter().sum();
        big + vec![n; n as usize].iter().sum::<i32>() - n * n
    }
    println!("{}", two_sums(n));"#;
    let report = project_with(code).make(&["stress"]);
    // It is the optimiser's choice whether the line is kept.
    let has_line = report.text.contains(&format!("{WARNING}{REFERENCE}:4"));
    assert_warns_once(&report, &format!("{REFERENCE}{}", if has_line { ":4" } else { "" }));
}

#[test]
fn a_reference_that_hides_its_panics_still_gives_the_plain_answer() {
    for on_panic in ["()", "std::process::exit(0)"] {
        let hook = format!("std::panic::set_hook(Box::new(|_| {on_panic}));");
        let project =
            project_with(&format!("{hook} let _ = std::panic::catch_unwind(|| {{ {NARROW} }});"));
        project.make(&["stress"]).fails_with(&["stress-3  WA"]);
        assert_eq!(project.read("expected/stress-3.txt"), "-1294967296\n");
    }
}

#[test]
fn a_reference_that_wraps_on_purpose_passes_with_one_warning() {
    let project = project_with(NARROW);
    project.write("src/main.rs", reading_n(r#"println!("{}", n.wrapping_mul(1_000_000_000));"#));
    let report = project.make(&["stress"]);
    report.passes_with(&["5 passed"]);
    assert_warns_once(&report, &format!("{REFERENCE}:3"));

    project.write(REFERENCE, project.read("src/main.rs").replace("1_000", "1000"));
    let report = project.make(&["stress"]);
    report.passes_with(&["5 passed"]);
    report.lacks("warning");
}

#[test]
fn a_sound_reference_is_run_twice_for_each_input_and_rustc_warns_once() {
    let log = r#"std::fs::File::options().append(true).open("runs").unwrap()"#;
    let note = format!(r#"std::io::Write::write(&mut {log}, &[b'0' + n as u8]).unwrap();"#);
    let project = project_with(&format!("let spare = 0; debug_assert!(n < 0); {note} {WIDE}"));
    project.write("runs", "");
    let report = project.make(&["stress"]);
    report.passes_with(&["5 passed"]);
    report.lacks("overflow");
    assert_eq!(report.text.matches("unused variable").count(), 1, "{}", report.text);
    assert_eq!(project.read("runs"), "1122334455");
}

#[test]
fn a_crash_is_put_down_only_to_a_real_overflow() {
    let project = project_with(r#"assert!(n < 1, "too big: overflow");"#);
    let report = project.make(&["stress"]);
    report.fails_with(&["the reference got RE", "exit status: 101", "too big"]);
    report.lacks("warning");

    project.write(REFERENCE, reading_n(r#"println!("{}", vec![0][n as usize - 2]);"#));
    let report = project.make(&["stress"]);
    report.fails_with(&["the reference got RE", "index out of bounds"]);
    assert_warns_once(&report, &format!("{REFERENCE}:3"));
}

#[test]
fn a_reference_that_does_not_build_with_the_checks_runs_without_them() {
    let project = project_with(WIDE);
    let refusal = r#"case "$*" in *overflow-checks*) echo "error: no" >&2; exit 1 ;; esac"#;
    project.script("rustc", &format!(r#"{refusal}; PATH=${{PATH#*:}}; exec rustc "$@""#));
    let report = project.shell("PATH=$PWD:$PATH make stress");
    report.passes_with(&["no overflow checks", "error: no", "5 passed"]);
}

#[test]
fn after_a_broken_limit_the_plain_build_gives_that_answer_and_all_the_rest() {
    let log = r#"std::fs::File::options().append(true).open("runs").unwrap()"#;
    let code = format!(
        r#"use std::io::Write;
        let is_checked = std::env::var("RUST_BACKTRACE").unwrap() == "1";
        write!({log}, "{{n}}{{}} ", if is_checked {{ "-checked" }} else {{ "" }}).unwrap();
        while is_checked && n == 2 {{ std::io::stdout().write_all(&[b'\n'; 1 << 16]).unwrap() }}
        {WIDE}"#
    );
    let project = project_with(&code);
    project.write("runs", "");
    project.make(&["stress"]).passes_with(&["OLE with overflow checks", "5 passed"]);
    assert_eq!(project.read("runs"), "1-checked 1 2-checked 2 3 4 5 ");
}

#[test]
fn the_checks_go_on_after_a_panic() {
    let project = project_with(&format!("assert!(n != 1); {NARROW}"));
    let report = project.shell("echo 1 >inputs/1.txt; echo 3 >inputs/3.txt; make expected");
    report.fails_with(&["did not write expected/1.txt", "wrote expected/3.txt"]);
    assert_warns_once(&report, &format!("{REFERENCE}:3"));
}

#[test]
fn an_overflow_in_a_thread_is_not_placed_at_the_panic_that_follows() {
    let project =
        project_with(&format!("std::thread::spawn(move || {{ {SUM} }})\n.join().unwrap();"));
    assert_warns_once(&project.make(&["stress"]), &format!("{REFERENCE}:3"));
}
