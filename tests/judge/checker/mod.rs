//! Asks a checker for the verdict, in the way that its kind of judge does.

mod lax;
pub mod probe;
mod words;

use crate::compare::{self, Difference, Kind, Mode};
use crate::helper::{self, Helper};
use crate::run::{python, Run, Tail, PANIC};
use crate::settings::CheckerStyle::{self, Cms, Kattis, Testlib};
use crate::settings::Settings;
use crate::verdict::{Caveat, Doubt, Verdict};
use crate::{files, report, Result};
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;
use words::{says_no, sounds_ok};

const SAYS_NO: &str = "the checker's words reject the output, but it exits 0: \
    reject by exit 1, as with `sys.exit(1)`";
const IS_KATTIS: &str = "42 and 43 are the exits of a Kattis validator: set CHECKER_STYLE=kattis";
const TWO_CAUSES: &str = "it has a fault, or it cannot read this output and should reject it";
const PASSES: &str = "it asks for another run, and problems of several passes are not judged here";

/// Where a Kattis validator writes, in the run's folder. Its path must end in a slash.
const FEEDBACK: &str = "feedback/";

#[derive(Clone)]
pub struct Checker {
    helper: Helper,
    style: CheckerStyle,
    /// How long its latest run took.
    last_time: Cell<Duration>,
    /// Whether `confirm` still doubts that it can reject an output.
    needs_probing: Cell<bool>,
}

/// What a checker's run means in its own style.
enum Ruling {
    Right,
    /// Right, with a warning.
    Doubtful(Caveat),
    Wrong,
    /// Its exit status passes the output, and its words reject it.
    Contradictory,
    /// Neither right nor wrong here, for this reason.
    NotJudged(&'static str),
    /// A signal, a Rust panic or a Python exception has ended it.
    Crashed,
    /// A checker of this style never ends in that way.
    OutsideProtocol,
}

impl Checker {
    /// The one that `CHECKER` names, if it is set.
    pub fn new(settings: &Settings) -> Result<Option<Checker>> {
        let Some(file) = &settings.checker else { return Ok(None) };
        Ok(Some(Checker {
            helper: Helper::checker(file, settings)?,
            style: settings.checker_style,
            last_time: Cell::default(),
            needs_probing: Cell::new(true),
        }))
    }

    pub fn passes(&self, input: &Path, actual: &[u8], expected: &[u8]) -> bool {
        self.verdict(input, actual, expected).is_ok_and(|verdict| verdict.passes())
    }

    pub fn verdict(&self, input: &Path, actual: &[u8], expected: &[u8]) -> Result<Verdict> {
        let (run, streams) = self.ask(input, actual, expected)?;
        let words: Vec<String> = streams.iter().flat_map(Tail::lines).collect();
        let fault = self.helper.fault(&run);
        let code = match &fault {
            None | Some(Verdict::RuntimeError(_)) => run.ending.status.code(),
            Some(limit) => return Err(self.helper.blame(limit, &run.stderr.lines())),
        };
        let ruling = match self.style {
            _ if matches!(code, None | Some(PANIC | python::CRASHED)) => Ruling::Crashed,
            Testlib => testlib_ruling(code, &streams, actual, expected),
            Kattis => kattis_ruling(code),
            Cms => cms_ruling(code, &run.output),
        };
        let why = match ruling {
            Ruling::Right => return Ok(Verdict::PASS),
            Ruling::Doubtful(caveat) => {
                return Ok(Verdict::Accepted(Some(Doubt { words, caveat })))
            }
            Ruling::Wrong => return Ok(rejection(words, actual, expected)),
            Ruling::Contradictory => vec![SAYS_NO.into()],
            Ruling::NotJudged(why) => vec![why.into()],
            Ruling::Crashed => vec![self.crash(run.ending.status), self.protocol()],
            Ruling::OutsideProtocol => vec![self.blame(code, fault), self.protocol()],
        };
        Err([why, report::labelled("checker", &words)].concat().join("\n    ").into())
    }

    /// The run, and what it has said: on stdout, on stderr, and in each file of its folder.
    fn ask(&self, input: &Path, actual: &[u8], expected: &[u8]) -> Result<(Run, Vec<Tail>)> {
        let input = &*helper::clean_input(input)?;
        let actual = &*files::scratch("actual", actual)?;
        let expected = &*files::scratch("expected", expected)?;
        // It is made anew, so that no message is left from an earlier case.
        let folder = &*files::run_folder().join(FEEDBACK);
        let _ = fs::remove_dir_all(folder);
        let (args, stdin) = match self.style {
            Testlib => ([input, actual, expected], files::DEV_NULL.as_ref()),
            Cms => ([input, expected, actual], files::DEV_NULL.as_ref()),
            Kattis => {
                fs::create_dir(folder)?;
                ([input, expected, folder], actual)
            }
        };
        let run = self.helper.run(args.map(Into::into).into(), stdin)?;
        self.last_time.set(run.ending.usage.time);
        let mut streams = vec![Tail::of(&run.output), run.stderr.clone()];
        for file in files::list(folder)? {
            let is_a_score = file.ends_with("score.txt") || file.ends_with("score_multiplier.txt");
            let label = if is_a_score { "score " } else { "" };
            let text = files::read(&file, "").unwrap_or_default();
            streams.push(Tail::of(&[label.as_bytes(), &text].concat()));
        }
        Ok((run, streams))
    }

    fn crash(&self, status: ExitStatus) -> String {
        let source = self.helper.source.display();
        let headline = format!("the checker crashed: {TWO_CAUSES}: mend {source}");
        match status.code() {
            // That code is the judge's own, and would tell the user nothing.
            Some(python::CRASHED) => headline,
            _ => format!("{headline}\n    {status}"),
        }
    }

    fn blame(&self, code: Option<i32>, fault: Option<Verdict>) -> String {
        if matches!(code, Some(42 | 43)) {
            return IS_KATTIS.into();
        }
        match fault {
            Some(fault) => self.helper.blame(&fault, &[]).to_string(),
            None => format!("the checker gave no verdict: mend {}", self.helper.source.display()),
        }
    }

    fn protocol(&self) -> String {
        let (args, answer) = match self.style {
            Testlib => ("input actual expected", "exit 0 is AC, and 1 or 2 is WA"),
            Kattis => ("input expected folder/ <actual", "exit 42 is AC, and 43 is WA"),
            Cms => ("input expected actual", "it exits 0, with a score from 0 to 1 on stdout"),
        };
        format!("a checker is run as `checker {args}`: {answer}")
    }
}

fn rejection(words: Vec<String>, actual: &[u8], expected: &[u8]) -> Verdict {
    let difference = compare::difference(Mode::Tokens, expected, actual)
        .or_else(|| compare::difference(Mode::Exact, expected, actual));
    let difference = difference.map(|difference| Difference {
        kind: if expected.is_empty() { Kind::StandsAlone } else { difference.kind },
        advice: None, // No other setting counts beside a checker.
        ..difference
    });
    Verdict::Rejected(words, difference)
}

/// An empty answer may only stand in for a missing one.
fn is_the_answer(actual: &[u8], expected: &[u8]) -> bool {
    !expected.is_empty() && compare::difference(Mode::Lines, expected, actual).is_none()
}

fn testlib_ruling(code: Option<i32>, streams: &[Tail], actual: &[u8], expected: &[u8]) -> Ruling {
    match code {
        Some(0) if streams.iter().all(sounds_ok) => Ruling::Right,
        Some(0) if streams.iter().any(says_no) && !is_the_answer(actual, expected) => {
            Ruling::Contradictory
        }
        Some(0) => Ruling::Doubtful(Caveat::NotOk),
        Some(1 | 2) => Ruling::Wrong,
        Some(7) => Ruling::NotJudged("exit 7 gives a score, and scores are not judged here"),
        _ => Ruling::OutsideProtocol,
    }
}

fn kattis_ruling(code: Option<i32>) -> Ruling {
    let share = feedback("score_multiplier.txt").map_or(Some(1.0), |text| score(&text));
    match (code, share) {
        (Some(42), _) if feedback("nextpass.in").is_some() => Ruling::NotJudged(PASSES),
        (Some(42), None) => Ruling::NotJudged("score_multiplier.txt must hold a score from 0 to 1"),
        (Some(42), Some(share)) if share < 1.0 => Ruling::Wrong,
        (Some(42), _) if feedback("score.txt").is_some() => Ruling::Doubtful(Caveat::Scored),
        (Some(42), _) => Ruling::Right,
        (Some(43), _) => Ruling::Wrong,
        _ => Ruling::OutsideProtocol,
    }
}

fn cms_ruling(code: Option<i32>, stdout: &[u8]) -> Ruling {
    match (code, score(stdout)) {
        (Some(0), Some(score)) if score < 1.0 => Ruling::Wrong,
        (Some(0), Some(_)) => Ruling::Right,
        _ => Ruling::OutsideProtocol,
    }
}

fn feedback(name: &str) -> Option<Vec<u8>> {
    files::read(&files::run_folder().join(FEEDBACK).join(name), "").ok()
}

/// The first line, if it is a number from 0 to 1.
fn score(text: &[u8]) -> Option<f64> {
    let line = std::str::from_utf8(text.split(|&byte| byte == b'\n').next()?).ok()?;
    line.trim().parse().ok().filter(|score| (0.0..=1.0).contains(score))
}
