//! Stdin that stays open or fails, and stdout that closes or fills up.

use crate::{command, default_answer, refusal, start};
use std::fs::File;
use std::io::Read;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[test]
fn the_answer_does_not_wait_for_end_of_input() {
    for input in [&b"1\n"[..], b"\n1\r\n", b"\xff\xfe1\0\n\0", b"\xfe\xff\x001\0\n"] {
        let mut child = start(&mut command(&[]), input);
        let _still_open = child.stdin.take();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        // The timeout only turns a hang into a failure.
        let output = receiver.recv_timeout(Duration::from_secs(120)).unwrap();
        assert_eq!(output.stdout, default_answer(1).as_bytes());
    }
}

#[test]
fn endless_or_unreadable_input_is_refused() {
    for (path, cause) in [("/dev/zero", "64 KiB"), ("/", "cannot read N from stdin")] {
        let output = command(&[]).stdin(File::open(path).unwrap()).output();
        assert!(refusal(output.unwrap()).contains(cause), "{path}");
    }
}

#[test]
fn a_reader_that_closes_the_pipe_ends_the_run_quietly() {
    for format in ["moves", "pairs", "trace", "steps"] {
        let mut child = start(&mut command(&["--format", format]), "30\n");
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")] // for /dev/full
fn a_full_disk_is_reported() {
    for (arg, input) in [
        ("--format=judge", "1"),
        ("--format=judge", "20"),
        ("--format=pairs", "20"),
        ("--help", ""),
    ] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let child = start(command(&[arg]).stdout(full), input);
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(stderr.starts_with("hanoi: cannot write the output: No space left"));
        assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1));
    }
}
