//! `make run` lends the program the user's own streams.

use super::{make_in, solving, sum, Project};
use std::cmp::Ordering;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn the_input_is_stdin_or_a_case_and_only_the_output_goes_to_stdout() {
    let project = Project::solved();
    project.write("inputs/unanswered.txt", "1 20 22");
    for script in [
        "echo 1 20 22 | make -s run",
        "make -s run <inputs/unanswered.txt",
        "echo 1 0 0 | make -s run CASE=unanswered",
    ] {
        let report = project.shell(&format!("{script} >output"));
        report.passes_with(&["took ", " ms and ", " MiB"]);
        assert_eq!((report.lines().len(), project.read("output")), (1, "42\n".into()));
    }
    project.make(&["run", "CASE=nowhere"]).fails_with(&["CASE must be"]);
}

#[test]
fn the_warnings_of_check_come_before_the_run_on_stderr_and_not_under_bin() {
    let project = Project::expecting("");
    let body = r#"eprintln!("begun"); outln!(io, "late"); println!("early");"#;
    project.write("src/main.rs", solving(body));
    let check = project.make(&["check"]);
    let warning = check.text.lines().find(|line| line.starts_with("warning: src/main.rs:"));
    project.shell("make -s run >output").passes_with(&[warning.unwrap(), "begun", "took "]);
    assert_eq!(project.read("output"), "early\nlate\n");

    project.script("script", "echo 5");
    let report = project.make(&["run", "BIN=script"]);
    report.passes_with(&["5\n"]);
    report.lacks("warning");
}

#[test]
fn both_streams_pass_whole_and_a_crash_is_named_after_them() {
    let project = Project::new();
    project.script("script", "seq 300000; seq 1000 >&2; exit 3");
    let report = project.shell("make -s run BIN=script >output");
    report.fails_with(&["1\n2\n", "1000\ntook ", "MiB; RE, exit status: 3"]);
    project.shell("seq 300000 | cmp - output").passes_with(&[]);
}

#[test]
fn the_stack_the_memory_limit_and_debug_are_the_judges() {
    let project = Project::new();
    let body = r#"
        fn dive(n: i64) { let frame = [1u8; 128]; if n > 0 { dive(n - 1) } black_box(&frame); }
        use std::hint::black_box;
        dive(io.int());
        outln!(io, "{}", io.int() + 1);"#;
    project.write("src/main.rs", solving(body));
    project.shell("echo 200000 1 | make -s run").passes_with(&["2\n"]);
    project.shell("echo 200000 1 | make -s run MEMORY_LIMIT=16").fails_with(&["MLE, past the 16"]);
    let overflow = format!("echo 0 {} | make -s run DEBUG=1 MEMORY_LIMIT=16", i64::MAX);
    project.shell(&overflow).fails_with(&["overflow", "RE, exit status: 101"]);
    project.shell("RUST_BACKTRACE=1 make -s run </dev/null").fails_with(&["stack backtrace:"]);
}

#[test]
fn time_never_stops_it_and_is_remarked_on_only_for_a_file() {
    let project = Project::expecting("");
    project.script("script", "sleep 0.3; echo done");
    let run = "make -s run BIN=script TIME_LIMIT=0.1";
    for script in [format!("{run} CASE=a"), format!("{run} <Makefile")] {
        project.shell(&script).passes_with(&["past the TIME_LIMIT of 0.1 s", "done"]);
    }
    let piped = project.shell(&format!("echo | {run}"));
    piped.passes_with(&["done"]);
    piped.lacks("TIME_LIMIT");
}

#[test]
fn a_driver_plays_guess_the_number_through_it() {
    let project = Project::new();
    let body = r#"
        let (mut least, mut most) = (1, 1000);
        loop {
            let guess = (least + most) / 2;
            outln!(io, "{}", guess);
            match io.line().unwrap().as_str() {
                "higher" => least = guess + 1,
                "lower" => most = guess - 1,
                _ => break,
            }
        }"#;
    project.write("src/main.rs", solving(body));
    let mut make = make_in(&project.0, &["-s", "run"]);
    make.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut make = make.spawn().unwrap();
    let mut guesses = Vec::new();
    for line in BufReader::new(make.stdout.take().unwrap()).lines() {
        let guess: u32 = line.unwrap().parse().unwrap();
        let reply = match guess.cmp(&687) {
            Ordering::Less => "higher",
            Ordering::Greater => "lower",
            Ordering::Equal => "correct",
        };
        writeln!(make.stdin.as_ref().unwrap(), "{reply}").unwrap();
        guesses.push(guess);
    }
    assert_eq!(guesses, [500, 750, 625, 687]);
    assert!(make.wait().unwrap().success());
}

#[test]
fn a_run_on_no_input_builds_ahead_in_a_folder_with_no_cases() {
    let project = Project::new();
    project.write("src/main.rs", sum() + "fn spare() { let unused = 0; }");
    project.shell("make run </dev/null").fails_with(&["unused variable", "RE"]);
    let report = project.shell("echo 1 2 3 | make -s run");
    report.passes_with(&["5\n"]);
    report.lacks("unused variable");
}
