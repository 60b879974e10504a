//! The starter, on input as people save it, type it and get it wrong.

use super::{printing, solving, starter_with, sum, with_stack_mib, Project, HANG};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;

#[test]
fn the_source_may_be_pasted_anywhere() {
    let source = sum();
    assert!(source.is_ascii() && !source.contains("unsafe"));
}

#[test]
fn any_layout_of_the_tokens_gives_the_same_sums() {
    let project = Project::new();
    for (name, input) in [
        ("crlf", "2\r\n1 2\r\n-5 3\r\n"),
        ("mark", "\u{feff}2\n1 2\n-5 3\n"),
        ("mark-alone", "\u{feff}\n2\n1 2\n-5 3\n"),
        ("unended", "2\n1 2\n-5 3"),
        ("spaced", "\n 2\t+1\x0b\n\n02 -5\x0c3\x1a"),
        ("blank-refills", &format!("2 1 2{}-5 3", "\n".repeat(200_000))),
    ] {
        project.case(name, input, "3\n-2\n");
    }
    project.case(
        "ends",
        format!("2 {} 0 0 {}", i64::MIN, i64::MAX),
        format!("{}\n{}\n", i64::MIN, i64::MAX),
    );
    // Lines of 17 bytes put a refill at every place in a token.
    let pairs = "-1234567 7654321\n".repeat(1_200_000);
    for (name, pairs) in [("20-mb-line", pairs.replace('\n', " ")), ("20-mb", pairs)] {
        project.case(name, format!("1200000\n{pairs}"), "6419754\n".repeat(1_200_000));
    }
    project.make(&["check"]).passes_with(&["9 passed"]);
    for case in ["CASE=20-mb", "CASE=20-mb-line"] {
        project.make(&["check", case, "MEMORY_LIMIT=8"]).passes_with(&["1 passed"]);
    }
}

#[test]
fn a_long_line_of_wide_characters_is_not_held_whole() {
    let project = Project::new();
    let body = r#"while !io.at_end() { assert_eq!(io.bytes(), "기둥é".as_bytes()); }"#;
    project.write("src/main.rs", solving(body));
    project.case("a", "기둥é ".repeat(2_000_000), "");
    project.make(&["check", "MEMORY_LIMIT=8"]).passes_with(&["1 passed"]);
}

#[test]
fn integers_of_every_length_and_sign_are_read_without_overflow() {
    let project = Project::new();
    let sizes =
        (0..19).flat_map(|power| [10i64.pow(power) - 1, 10i64.pow(power), i64::MAX >> (3 * power)]);
    let numbers: Vec<i64> = sizes.flat_map(|size| [size, -size]).collect();
    let pairs = numbers.iter().map(|n| format!("{n} 0\n{n:+} -0\n{n:022} 0\n"));
    let sums = numbers.iter().map(|n| format!("{n}\n").repeat(3));
    let input = format!("{}\n{}", 3 * numbers.len(), pairs.collect::<String>());
    project.case("a", input, sums.collect::<String>());
    project.make(&["check", "DEBUG=1"]).passes_with(&["a  AC"]);
}

#[test]
fn a_bad_or_missing_token_is_a_panic_that_says_so() {
    let project = Project::new();
    for (input, message) in [
        (&b"1 2 x3"[..], "\"x3\""),
        (b"1 2 3.5", "\"3.5\""),
        (b"1 2 -", "\"-\""),
        (b"1 - 2 3", "\"-\""),
        (b"1 2-3", "\"2-3\""),
        (b"1 --2 3", "\"--2\""),
        (b"1 2 99999999999999999999999", "\"99999999999999999999999\""),
        (b"1 9223372036854775808 0", "\"9223372036854775808\""),
        (b"1 2\n", "the input ended"),
        (b"\xef\xbb\xbf", "the input ended"),
        (b"", "the input ended"),
        (b"\xff\xfe1\0", "not UTF-8"),
    ] {
        project.case("a", input, "");
        project.make(&["check"]).fails_with(&["a  RE", "panicked", message]);
    }
    // With more input behind it, a token takes the fast way.
    for token in ["3.5", "-", "--2", "2-3", "1:", "1/", "12345678x", "1é", "9223372036854775808"] {
        project.case("a", format!("1 {token} 1{}", " ".repeat(40)), "");
        project.make(&["check"]).fails_with(&["a  RE", &format!("{token:?} does not fit")]);
    }
    project.write("src/main.rs", solving("let _: usize = io.read();"));
    project.case("a", "-1", "");
    project.make(&["check"]).fails_with(&["a  RE", "panicked", "\"-1\""]);
}

#[test]
fn a_panic_in_the_starter_points_to_debug_which_shows_the_calling_line() {
    let (project, hint) = (Project::expecting(""), "DEBUG=1 shows the calling line");
    let source = solving("io.vec::<u8>(1);");
    let line = 1 + source.lines().position(|line| line.starts_with("io.vec")).unwrap();
    project.write("src/main.rs", source);
    for target in ["check", "run"] {
        project.make(&[target]).fails_with(&["the input ended", hint]);
        let report = project.make(&[target, "DEBUG=1"]);
        report.fails_with(&["the input ended", &format!("src/main.rs:{line}:")]);
        report.lacks(hint);
    }
    project.judge("exit 101", &[]).lacks(hint);
}

#[test]
fn it_reads_any_value_a_vector_and_bytes_up_to_the_end() {
    let project = Project::new();
    let body = r#"
        let (real, letter, word): (f64, char, String) = (io.read(), io.read(), io.read());
        let (list, grid): (Vec<u8>, _) = (io.vec(3), io.bytes());
        writeln!(io.out, "{} {} {} {:?} {:?}", real, letter, word, list, grid)?;
        while !io.at_end() {
            let number: u128 = io.read();
            writeln!(io.out, "{}", number)?;
        }"#;
    project.write("src/main.rs", solving(body));
    let printed = "1000 é 기둥 [1, 2, 3] [35, 195, 169]\n7\n8\n";
    project.case("a", "1e3 é 기둥\n1 2\n3 #é\n7 8 \n\n", printed);
    project.make(&["check", "RUSTC_FLAGS=-D warnings"]).passes_with(&["a  AC"]);
}

#[test]
fn helpers_print_and_quit_on_every_edition() {
    let solve = r#"
        fn dive(io: &mut Io, depth: i64) {
            if depth == 0 {
                io.quit();
            }
            outln!(io, "{} {}", io.int() + io.int(), io.line().unwrap(),);
            dive(io, depth - 1);
            outln!(io, "not reached");
        }
        fn solve(io: &mut Io) -> io::Result<()> {
            let items = vec![1, 2, 3];
            let slice: &[i32] = &items[1..];
            outln!(io, "{}|{}|{}", spaced(&items), spaced(slice), spaced(&items[..0]));
            outln!(io);
            writeln!(io.out, "{}|", spaced(&["a", ""]))?;
            dive(io, 2);
            Ok(())
        }"#;
    let project = Project::new();
    project.write("src/main.rs", starter_with(solve));
    project.case("a", "1 2  red fox \r\n3 4 \n two\n", "1 2 3|2 3|\n\na |\n3 red fox \n7  two\n");
    project.make(&["portable"]).passes_with(&["2015: 1 passed", "2021: 1 passed"]);
}

#[test]
fn an_error_from_solve_or_a_panic_keeps_the_output_and_fails_with_or_without_a_thread() {
    let project = Project::new();
    let failure = r#"return Err(io::Error::new(io::ErrorKind::Other, "gave up"))"#;
    let body = format!(r#"out!(io, "so far"); if io.int() == 1 {{ {failure} }}"#);
    for mib in [0, 16] {
        project.write("src/main.rs", with_stack_mib(&solving(&body), mib));
        project.shell("echo 0 | make -s run").passes_with(&["so far"]);
        project.shell("echo 1 | make -s run").fails_with(&["gave up", "status: 1", "so far"]);
        let panic = project.shell("echo x | make -s run");
        panic.fails_with(&["does not fit", "status: 101", "so far"]);
        assert_eq!(panic.text.matches("panicked").count(), 1, "{}", panic.text);
    }
}

#[test]
#[cfg(target_os = "linux")] // for /dev/full
fn a_full_disk_at_the_last_flush_fails_the_run() {
    let project = Project::new();
    let body = r#"let quits = io.int() == 1; outln!(io, "done"); if quits { io.quit() }"#;
    for mib in [0, 16] {
        project.write("src/main.rs", with_stack_mib(&solving(body), mib));
        project.shell("rustc src/main.rs").passes_with(&[]);
        for input in [0, 1] {
            project.shell(&format!("echo {input} | ./main")).passes_with(&["done"]);
            let report = project.shell(&format!("echo {input} | ./main >/dev/full"));
            report.fails_with(&["No space left"]);
        }
    }
}

#[test]
fn asking_for_the_end_before_each_of_many_blank_lines_does_not_hang() {
    let project = Project::new();
    let body = r#"while !io.at_end() { outln!(io, "{}", io.line().unwrap().len()); }"#;
    project.write("src/main.rs", solving(body));
    project.case("a", "\n".repeat(2_000_000) + "a b\n\n", "0\n".repeat(2_000_000) + "3\n");
    project.make(&["check"]).passes_with(&["a  AC"]);
}

#[test]
fn each_typed_line_is_answered_at_once() {
    let project = Project::new();
    project.shell("rustc src/main.rs -o starter").passes_with(&[]);
    let mut command = Command::new(project.path("starter"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (output, (sender, answers)) =
        (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
    thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (typed, answer) in [("2\n1 2\n3", "3"), (" 4\n", "7")] {
        child.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(HANG).as_deref(), Ok(answer));
    }
    assert_eq!(answers.recv_timeout(HANG), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_trap_that_no_case_reaches_is_a_warning_and_changes_no_verdict() {
    let project = Project::solved();
    project.write("src/main.rs", printing("if a < 0 { std::process::exit(0) } else { a + b }"));
    let report = project.make(&["check"]);
    report.passes_with(&["warning: src/main.rs:", "io.quit()", "small  AC", "1 passed"]);
    project.judge("echo 5", &[]).lacks("warning");
}
