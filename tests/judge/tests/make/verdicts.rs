//! The verdicts on how a run ends, on programs that are wrong in known ways.

use super::{Project, HANG};
use std::time::Instant;

#[test]
fn a_crash_outranks_the_output_and_shows_the_end_of_stderr() {
    for (script, details) in [
        ("echo ok; exit 3", ["RE", "exit status: 3"]),
        ("echo wrong; exit 3", ["RE", "exit status: 3"]),
        ("echo ok; kill -s KILL $$", ["RE", "signal: 9"]),
        ("seq 100000 >&2; exit 1", ["RE", "stderr    100000\n"]),
        (r"printf 'a\033b' >&2; exit 1", ["RE", r"a\u{1b}b"]),
    ] {
        let report = Project::expecting("ok\n").judge(script, &[]);
        report.fails_with(&details);
        assert!(report.lines_shown().len() <= 15, "{}", report.text);
    }
}

#[test]
fn stderr_neither_blocks_nor_counts() {
    let script = "head -c 20000000 /dev/zero >&2; echo ok";
    Project::expecting("ok\n").judge(script, &[]).passes_with(&["a  AC"]);
}

#[test]
fn an_early_wrong_line_is_no_broken_pipe() {
    let report = Project::expecting("ok\n").judge("exec seq 100000", &[]);
    report.fails_with(&["a  WA", "line 1:"]);
}

#[test]
fn the_time_limit_outranks_the_output() {
    for start in ["echo ok", "echo wrong", "exec >&- 2>&-", "kill -s STOP $$"] {
        let script = format!("{start}; sleep 1000");
        let report = Project::expecting("ok\n").judge(&script, &["TIME_LIMIT=0.1"]);
        report.fails_with(&[
            "a  TLE",
            "the 0.1 s limit",
            "ms of CPU time: the program was waiting",
        ]);
        report.lacks("set TIME_LIMIT");
    }
}

#[test]
fn a_program_is_stopped_at_the_limit_and_not_long_after() {
    let project = Project::expecting("");
    project.judge("sleep 4; touch survived", &["TIME_LIMIT=0.5"]).fails_with(&["a  TLE"]);
    assert!(!project.path("survived").exists());
}

#[test]
fn a_tle_with_little_cpu_time_gets_just_one_more_run() {
    let project = Project::expecting("");
    let slow_start = "[ -f launched ] || { touch launched; sleep 1000; }";
    project.judge(slow_start, &["TIME_LIMIT=2"]).passes_with(&["a  AC", "a second run"]);
    project.judge("echo >>runs; sleep 1000", &["TIME_LIMIT=1"]).fails_with(&["a  TLE"]);
    assert_eq!(project.read("runs"), "\n\n");
}

#[test]
#[cfg(target_os = "linux")] // elsewhere only a child that was waited for counts
fn cpu_time_counts_a_child_that_is_killed_with_its_script() {
    let report = Project::expecting("").judge("yes >/dev/null; true", &["TIME_LIMIT=1"]);
    let (_, cpu) = report.text.split_once("limit, with ").unwrap();
    let milliseconds: f64 = cpu.split(' ').next().unwrap().parse().unwrap();
    assert!(milliseconds > 20.0, "the shell alone takes about 1: {}", report.text);
}

#[test]
fn a_panic_in_a_thread_does_not_make_a_crash_of_a_hang() {
    let project = Project::expecting("");
    let hang = "std::thread::spawn(|| panic!()); loop { std::thread::park() }";
    project.write("src/main.rs", format!("fn main() {{ {hang} }}"));
    let report = project.make(&["check", "DEBUG=1", "TIME_LIMIT=1", "MEMORY_LIMIT=16"]);
    report.fails_with(&["a  TLE"]);
}

#[test]
fn the_time_limit_is_one_second_by_default() {
    let report = Project::expecting("").judge("yes >&2", &["TIME_LIMIT="]);
    report.fails_with(&["a  TLE", "the 1 s limit"]);
}

#[test]
fn a_solutions_own_tle_is_not_told_of_a_second_limit() {
    let project = Project::expecting("");
    // Only a TLE that had the CPU is told to raise the limit. On a busy machine, that takes
    // several processes, and may take several tries.
    let spin = "for n in 1 2 3; do yes >/dev/null & done; exec yes >/dev/null";
    let (start, advice) = (Instant::now(), "set TIME_LIMIT=0.1");
    loop {
        let report = project.judge(spin, &["TIME_LIMIT=0.05"]);
        report.fails_with(&["a  TLE"]);
        report.lacks("which raises the solution's limit too");
        if report.text.contains(advice) {
            break;
        }
        assert!(start.elapsed() < HANG, "never told to {advice}:\n{}", report.text);
    }
}

#[test]
fn output_past_the_cap_is_stopped() {
    let project = Project::expecting("ok\n");
    for script in ["exec yes", "yes; sleep 1000", "head -c 1048583 /dev/zero"] {
        project.judge(script, &[]).fails_with(&["a  OLE", "1048582 bytes"]);
    }
    let at_the_cap = project.judge("head -c 1048582 /dev/zero", &[]);
    at_the_cap.fails_with(&["a  WA"]);
}

#[test]
fn the_cap_leaves_room_for_a_right_output_that_is_far_longer() {
    let project = Project::expecting("0.5\n".repeat(200_000));
    let digits = "yes 0.500000000000000000 | head -n 200000";
    project.judge(digits, &["TOLERANCE=1e-6"]).passes_with(&["a  AC"]);
    project.script("checker", r#"grep -q '^0.5' "$2""#);
    project.judge(digits, &["CHECKER=checker"]).passes_with(&["a  AC"]);
    project.judge("exec yes", &["TOLERANCE=1e-6"]).fails_with(&["a  OLE"]);
}
