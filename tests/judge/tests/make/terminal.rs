//! The targets at a real terminal, which util-linux's `script` provides.

use super::stress::{counting_project, REFERENCE};
use super::{isolate, printing, solving, Project, HANG};
use std::ffi::c_int;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

struct Terminal {
    script: Child,
    screen: Receiver<u8>,
}

impl Terminal {
    /// Runs the command. Its shell then prints "passed." or "failed.", and stays until this is dropped.
    fn start(project: &Project, command: &str) -> Terminal {
        let session =
            format!("trap : INT; {command} && echo passed. || echo failed.; exec sleep 1000");
        let mut script = Command::new("script");
        reset_sigint(&mut script);
        isolate(script.args(["--quiet", "--command", &session, "/dev/null"]), &project.0);
        script.env("SHELL", "/bin/sh").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut script = script.spawn().unwrap();
        let (mut output, (sender, screen)) = (script.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut byte = [0];
            while output.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
        });
        Terminal { script, screen }
    }

    #[track_caller]
    fn sees(&self, text: &str) -> &Self {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            match self.screen.recv_timeout(HANG) {
                Ok(byte) => seen.push(byte),
                Err(_) => panic!("no {text:?} in:\n{}", String::from_utf8_lossy(&seen)),
            }
        }
        self
    }

    fn types(&self, keys: &str) -> &Self {
        self.script.stdin.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.script.kill();
        let _ = self.script.wait();
    }
}

/// A shell cannot undo an ignored SIGINT, which `make test &` in a script would hand down.
fn reset_sigint(command: &mut Command) {
    const SIGINT: c_int = 2;
    const SIG_DFL: usize = 0;
    extern "C" {
        fn signal(number: c_int, handler: usize) -> usize;
    }
    // SAFETY: between fork and exec the closure makes one system call, on plain numbers.
    unsafe {
        command.pre_exec(|| {
            signal(SIGINT, SIG_DFL);
            Ok(())
        });
    }
}

#[test]
fn a_sample_is_pasted_with_or_without_its_last_line_end() {
    for (input, answer) in
        [("1\n2 3\n\x04", "5\n\x04"), ("1\n2 3\x04", "5\x04"), ("1\n2 3\x04\x04", "5\x04")]
    {
        let project = Project::fresh();
        let terminal = Terminal::start(&project, "make case");
        terminal.sees("Paste the input").types(input).sees("Paste the answer").types(answer);
        terminal.sees("stored inputs/1.txt and expected/1.txt").sees("passed.");
        assert_eq!(project.shell("cat inputs/* expected/*").text, "1\n2 3\n5\n");
    }
}

#[test]
fn a_sample_with_no_answer_gets_no_expected_file() {
    let project = Project::new();
    let terminal = Terminal::start(&project, "make case CASE=big");
    terminal.sees("Paste the input").types("7\n").types(CTRL_D);
    terminal.sees("Paste the answer").types(CTRL_D).sees("make run CASE=big").sees("passed.");
    assert!(project.path("inputs/big.txt").exists() && !project.path("expected/big.txt").exists());
}

#[test]
fn ctrl_c_or_a_line_that_the_terminal_has_cut_stores_nothing() {
    let project = Project::new();
    let long = format!("{}\nmore\n{CTRL_D}", "1".repeat(5000));
    for (answer, end) in [(CTRL_C, "failed."), (&long, "line 1 reaches the 4095 bytes")] {
        let terminal = Terminal::start(&project, "make case");
        terminal.sees("Paste the input").types("7\n").types(CTRL_D);
        terminal.sees("Paste the answer").types(answer).sees(end);
        assert!(!project.path("inputs").exists());
    }
}

#[test]
fn a_run_answers_what_is_typed_until_ctrl_d() {
    let project = Project::new();
    project.script("script", "[ -t 0 ] && while read a b; do echo \"sum $((a + b))\"; done");
    let terminal = Terminal::start(&project, "make run BIN=script");
    terminal.sees("Type the input").types("1 2\n").sees("sum 3").types("3 4\n").sees("sum 7");
    terminal.types(CTRL_D).sees(" MiB").sees("passed.");
}

#[test]
fn the_starter_needs_just_one_ctrl_d() {
    let project = Project::new();
    let body = r#"
        while !io.at_end() { outln!(io, "got {}", io.int()); }
        outln!(io, "then {:?} and {}", io.line(), io.at_end());"#;
    project.write("src/main.rs", solving(body));
    let terminal = Terminal::start(&project, "make run");
    terminal.sees("Type the input").types("7\n").sees("got 7");
    terminal.types(CTRL_D).sees("then None and true").sees("passed.");
}

#[test]
fn ctrl_c_leaves_nothing_of_a_run_even_if_it_is_ignored() {
    let project = Project::new();
    project.script("script", "trap '' INT; sleep 1000 & echo $$ $! >started; echo ready; wait");
    let terminal = Terminal::start(&project, "make run BIN=script");
    terminal.sees("ready").types(CTRL_C).sees("failed.");
    project.wait_for("read a b <started && ! kill -0 $a && ! kill -0 $b");
}

#[test]
fn a_warning_during_stress_takes_the_place_of_the_progress_line() {
    let project = counting_project();
    project.write(REFERENCE, printing("(a + i64::MAX) - i64::MAX + b"));
    Terminal::start(&project, "make stress ROUNDS=2")
        .sees("seed 1 of 2\rwarning: the reference overflows")
        .sees("passed.");
}

#[test]
fn a_build_of_the_judge_is_announced_only_at_a_terminal_and_no_other_build_is() {
    let project = Project::solved();
    // The solution is built, and the judge is not.
    Terminal::start(&project, "echo start; make check").sees("start\r\nsmall  AC");

    // Each text of this judge builds at once, and prints nothing.
    let rewrite_judge =
        |mark: &str| project.write("tests/judge/main.rs", format!("fn main() {{}} // {mark}"));
    rewrite_judge("at a terminal");
    Terminal::start(&project, "echo cold; make check >/dev/null; echo warm; make check")
        .sees("cold\r\nbuilding the judge, which later runs reuse\r\nwarm\r\npassed.");
    rewrite_judge("with stderr in a file");
    Terminal::start(&project, "echo cold; make check 2>errors").sees("cold\r\npassed.");
    assert_eq!(project.read("errors"), "");
}
