//! Tests of the submission. All that knows about the Tower of Hanoi is in this folder.

mod answers;
mod helpers;
mod input;
mod options;
mod project;
mod reference;
mod replay;
mod streams;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

/// The submission, with all three streams piped.
fn command(args: &[&str]) -> Command {
    piped(env!("CARGO_BIN_EXE_hanoi").as_ref(), args)
}

fn piped(program: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Builds a whole program with bare rustc, and gives its path.
fn compile(source: &Path, edition: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source.file_stem().unwrap());
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", edition, "-D", "warnings", "-o"]).args([&program, source]);
    assert!(rustc.status().unwrap().success());
    program
}

/// Starts the command and sends it the input, leaving stdin open.
fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Child {
    let mut child = command.spawn().unwrap();
    // The program may exit before it has read everything.
    let _ = child.stdin.as_mut().unwrap().write_all(input.as_ref());
    child
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    start(&mut command(args), input).wait_with_output().unwrap()
}

/// The stdout of a run that must exit 0 with nothing on stderr.
#[track_caller]
fn answer(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, &input);
    let input = input.as_ref().escape_ascii();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "on {input}");
    assert_eq!(output.status.code(), Some(0), "on {input}");
    String::from_utf8(output.stdout).unwrap()
}

/// The message of a run that must exit 2, with one short line on stderr and no stdout.
#[track_caller]
fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(output.stdout, b"");
    let stderr = String::from_utf8(output.stderr).unwrap();
    let message = stderr.strip_prefix("hanoi: ").unwrap();
    let message = message.strip_suffix('\n').unwrap();
    assert!(message.len() < 300, "{message}");
    assert!(message.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{message}");
    message.to_string()
}

/// The output for N with the two constants in `main.rs` left as they are.
fn default_answer(discs: reference::Discs) -> String {
    reference::answer(reference::FORMAT, discs, reference::TARGET)
}
