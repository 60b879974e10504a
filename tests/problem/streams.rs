//! Stdin that stays open or fails, and how stdout is written, closes or fills up.

use crate::{command, default_answer, refusal, start};
use std::fs::File;
use std::io::Read;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Only turns a hang into a failure.
const HANG: Duration = Duration::from_secs(120);

#[test]
fn the_answer_does_not_wait_for_end_of_input() {
    for input in [&b"1\n"[..], b"\n1\r\n", b"\xff\xfe1\0\n\0", b"\xfe\xff\x001\0\n"] {
        let mut child = start(&mut command(&[]), input);
        let _still_open = child.stdin.take();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let output = receiver.recv_timeout(HANG).unwrap();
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

/// A datagram socket keeps each write apart, so this needs no clock.
#[test]
#[cfg(target_os = "linux")] // for large datagrams
fn twenty_discs_go_out_in_whole_buffers_and_not_line_by_line() {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    ours.set_read_timeout(Some(HANG)).unwrap();
    let mut child = start(command(&["--format=judge"]).stdout(OwnedFd::from(theirs)), "20\n");
    let mut write = vec![0; 1 << 20];
    for size in [32 * 1024; 128].into_iter().chain([4]) {
        assert_eq!(ours.recv(&mut write).unwrap(), size);
    }
    assert!(child.wait().unwrap().success());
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
