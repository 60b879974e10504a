//! The starter reads what a plain model does, however its input is cut into reads.

use super::{solving, Project, Random};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{Command, Stdio};

/// Makes one call for each letter of its argument, and prints the result.
const DRIVER: &str = r#"
    for call in std::env::args().nth(1).unwrap().chars() {
        match call {
            'e' => outln!(io, "{}", io.at_end()),
            'l' => outln!(io, "{:?}", io.line()),
            'i' => outln!(io, "{}", io.int()),
            _ => outln!(io, "{:?}", io.read::<String>()),
        }
    }"#;

const PIECES: [&str; 16] = [
    "7", "42", "9081726", "-", "x", "é", "𝄞", "\u{feff}", " ", " ", "\t", "\r", "\n", "\n", "\n",
    "\r\n",
];

/// The whole input at once.
struct Model<'a> {
    rest: &'a str,
    after_token: bool,
}

fn is_space(letter: char) -> bool {
    letter <= ' '
}

impl<'a> Model<'a> {
    fn next_token(&self) -> Option<&'a str> {
        self.rest.split(is_space).find(|token| !token.is_empty())
    }

    fn take(&mut self, token: &str) {
        self.rest = self.rest.split_once(token).unwrap().1;
        self.after_token = true;
    }

    fn line(&mut self) -> Option<&'a str> {
        let line = self.rest.split_terminator('\n').next()?;
        let line = line.strip_suffix('\r').unwrap_or(line);
        self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
        if !self.after_token {
            return Some(line);
        }
        self.after_token = false;
        match line.trim_start_matches(is_space) {
            "" => self.line(),
            rest => Some(rest),
        }
    }

    /// A random call that cannot panic, and what the driver prints for it.
    fn call(&mut self, random: &mut Random) -> (char, String) {
        match (random.below(3), self.next_token()) {
            (0, Some(token)) => {
                self.take(token);
                match token.parse::<i64>() {
                    Ok(number) => ('i', number.to_string()),
                    Err(_) => ('t', format!("{token:?}")),
                }
            }
            (1, token) => ('e', token.is_none().to_string()),
            _ => ('l', format!("{:?}", self.line())),
        }
    }
}

fn driver() -> Project {
    let project = Project::new();
    project.write("driver.rs", solving(DRIVER));
    project.shell("rustc driver.rs").passes_with(&[]);
    project
}

/// What the driver prints when each read gives it at most `size` bytes.
fn printed(project: &Project, calls: &str, input: &[u8], size: usize) -> String {
    // A read takes just one datagram, and an empty one is the end of the input. As at a
    // terminal the end comes once, and a read past it would get what is typed next.
    let (sender, stdin) = UnixDatagram::pair().unwrap();
    let mut command = Command::new(project.path("driver"));
    command.arg(calls).stdin(OwnedFd::from(stdin)).stdout(Stdio::piped()).stderr(Stdio::null());
    let child = command.spawn().unwrap();
    drop(command);
    let mut reads = input.chunks(size).chain([&b""[..]]);
    while sender.send(reads.next().unwrap_or(b"past the end\n")).is_ok() {}
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn tokens_and_lines_agree_with_the_model() {
    let (project, mut random) = (driver(), Random(1914));
    for _ in 0..400 {
        let input = random.text(2, &["\u{feff}"]) + &random.text(25, &PIECES);
        let rest = input.strip_prefix('\u{feff}').unwrap_or(&input);
        let mut model = Model { rest, after_token: false };
        let (mut calls, mut results) = (String::new(), String::new());
        for _ in 0..16 {
            let (call, result) = model.call(&mut random);
            calls.push(call);
            results += &format!("{result}\n");
        }
        for size in [1, 2 + random.below(6), 1000] {
            let printed = printed(&project, &calls, input.as_bytes(), size);
            assert_eq!(printed, results, "{calls} on {input:?}, in reads of {size}");
        }
    }
}

#[test]
fn a_line_that_is_not_utf8_does_no_harm_until_it_is_reached() {
    let project = driver();
    for size in [1, 5, 1000] {
        assert_eq!(printed(&project, "illl", b"1\na b\n\xff\nc\n", size), "1\nSome(\"a b\")\n");
    }
}
