//! Asks a checker for the verdict, in the way that its kind of judge does.

use crate::compare::{self, Difference, Kind, Mode};
use crate::helper::Helper;
use crate::run::{Run, Tail};
use crate::verdict::Verdict;
use crate::{files, report, Result};
use std::fs;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Testlib,
    Kattis,
    Cms,
}

impl Style {
    fn protocol(self) -> &'static str {
        match self {
            Style::Testlib => {
                "a checker is run as `checker input actual expected`: exit 0 is AC, and 1 or 2 is WA"
            }
            Style::Kattis => {
                "it is run as `checker input expected folder/ <actual`: exit 42 is AC, and 43 is WA"
            }
            Style::Cms => {
                "it is run as `checker input expected actual`: it exits 0 with a score from 0 to 1 on stdout"
            }
        }
    }
}

/// What a checker has said: on stdout, on stderr, and in each file of its folder.
struct Words(Vec<Tail>);

impl Words {
    fn lines(&self) -> Vec<String> {
        self.0.iter().flat_map(Tail::lines).collect()
    }

    /// Whether each part is empty, or begins as testlib begins a pass.
    fn are_ok(&self) -> bool {
        let mut openings = self.0.iter().filter_map(|part| part.first_line.as_ref());
        openings.all(|line| line.trim_start().to_ascii_lowercase().starts_with("ok"))
    }
}

pub fn verdict(
    checker: &Helper,
    style: Style,
    input: &Path,
    actual: &[u8],
    expected: &[u8],
) -> Result<Verdict> {
    let (run, words) = ask(checker, style, input, actual, expected)?;
    let fault = checker.fault(&run);
    let code = match &fault {
        None => Some(0),
        Some(Verdict::RuntimeError(status)) => status.code(),
        Some(limit) => return Err(checker.blame(limit, &words.lines())),
    };
    let why = match (style, code, score(&run.output)) {
        (Style::Testlib, Some(0), _) if !words.are_ok() => {
            return Ok(Verdict::Accepted { doubts: words.lines() });
        }
        (Style::Testlib, Some(0), _) | (Style::Kattis, Some(42), _) => return Ok(Verdict::PASS),
        (Style::Cms, Some(0), Some(score)) if score >= 1.0 => return Ok(Verdict::PASS),
        (Style::Testlib, Some(1 | 2), _)
        | (Style::Kattis, Some(43), _)
        | (Style::Cms, Some(0), Some(_)) => return Ok(rejection(style, &words, actual, expected)),
        (Style::Testlib, Some(7), _) => {
            "the checker gave a score, by exit 7, and scores are not judged here".into()
        }
        (Style::Testlib | Style::Cms, Some(42 | 43), _) => {
            breach(checker, style, &run) + "\n    42 and 43 are Kattis's: set CHECKER_STYLE=kattis"
        }
        _ => breach(checker, style, &run),
    };
    Err([vec![why], report::labelled("checker", &words.lines())].concat().join("\n    ").into())
}

fn ask(
    checker: &Helper,
    style: Style,
    input: &Path,
    actual: &[u8],
    expected: &[u8],
) -> Result<(Run, Words)> {
    let actual = &*files::scratch("actual", actual)?;
    let expected = &*files::scratch("expected", expected)?;
    // It is made anew, so that no message is left from an earlier case.
    let folder = &*files::run_folder().join("feedback/");
    let _ = fs::remove_dir_all(folder);
    let (args, stdin) = match style {
        Style::Testlib => ([input, actual, expected], files::DEV_NULL.as_ref()),
        Style::Cms => ([input, expected, actual], files::DEV_NULL.as_ref()),
        Style::Kattis => {
            fs::create_dir(folder)?;
            ([input, expected, folder], actual)
        }
    };
    let run = checker.run(args.map(Into::into).into(), stdin)?;
    let mut words = vec![Tail::of(&run.output), run.stderr.clone()];
    for file in files::list(folder)? {
        words.push(Tail::of(&files::read(&file, "").unwrap_or_default()));
    }
    Ok((run, Words(words)))
}

/// The first line, if it is a number from 0 to 1.
fn score(stdout: &[u8]) -> Option<f64> {
    let line = std::str::from_utf8(stdout.split(|&byte| byte == b'\n').next()?).ok()?;
    line.trim().parse().ok().filter(|score| (0.0..=1.0).contains(score))
}

fn rejection(style: Style, words: &Words, actual: &[u8], expected: &[u8]) -> Verdict {
    let mut message = words.lines();
    // Python exits 1 on a crash, just as it does on an `assert` that is meant to reject.
    if message.iter().any(|line| line.starts_with("Traceback (")) {
        message.push(format!("({})", style.protocol()));
    }
    let modes = [Mode::Tokens, Mode::Exact];
    let difference = modes.into_iter().find_map(|mode| compare::difference(mode, expected, actual));
    let difference = difference.map(|difference| Difference {
        kind: if expected.is_empty() { Kind::StandsAlone } else { difference.kind },
        advice: None, // No other setting counts beside a checker.
        ..difference
    });
    Verdict::Rejected(message, difference)
}

/// The error for a checker that has not kept to its protocol.
fn breach(checker: &Helper, style: Style, run: &Run) -> String {
    let blame = match checker.fault(run) {
        Some(fault) => checker.blame(&fault, &[]).to_string(),
        None => format!("the checker exited 0 with no verdict: mend {}", checker.source.display()),
    };
    format!("{blame}\n    {}", style.protocol())
}
