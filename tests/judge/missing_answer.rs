//! The advice on an answer that is missing or in doubt. It gives `make expected` only if there
//! is a reference to run.

use crate::cases::Case;
use crate::choice::Choice;
use crate::settings::variables::{shell_word, Variable, Variables};
use std::ffi::OsStr;
use std::path::Path;

pub const SOLUTION_ALONE: &str = "REFERENCE=off looks only for crashes and broken limits";
/// The judge cannot know whether a saved answer is at fault, or the program that differs from it.
pub const IF_WRONG: &str = "if that answer is the wrong one";
const RERUN: &str = "rerun to see how to renew it";

/// For a case that was just stored. The `reference` is unknown if it is in another project.
pub fn after_storing(file: &Path, reference: Option<&Variable>) -> String {
    let file = file.display();
    match reference.filter(|reference| step_to_a_reference(reference).is_none()) {
        Some(reference) => format!("write {file}, or {}", run_expected(reference)),
        None => format!("write {file}"),
    }
}

/// For a case that is being judged.
pub fn when_judging(reference: &Variable) -> String {
    let other_way = match step_to_a_reference(reference) {
        Some(step) => format!("{step} and rerun to see how to get it"),
        None => format!("{} if the reference is fast enough", run_expected(reference)),
    };
    format!("write it, or {other_way}")
}

/// For a case that stress has saved with no answer. One that overflows ends well in a plain build.
pub fn deletion(case: &Case) -> String {
    let input = shell_word(&case.input);
    format!("once it ends well, and DEBUG=1 shows no overflow, delete it by `rm {input}`")
}

/// For a case that stress has saved with an answer that may be wrong.
pub fn replacement(case: &Case, variables: &Variables) -> String {
    match step_to_a_reference(variables.get("REFERENCE")) {
        None => renewal(&[case], variables),
        Some(step) if case.has_an_empty_answer() => {
            format!("write it in {}, or {step} and {RERUN}", case.expected.display())
        }
        Some(_) => format!("with REFERENCE set to the right file, {RERUN}"),
    }
}

/// How to replace the answers of these cases with those of a reference that is known to run.
pub fn renewal(cases: &[&Case], variables: &Variables) -> String {
    let (them, name) = match cases {
        [case] => ("it", case.name.as_os_str()),
        _ => ("them", OsStr::new("")), // An empty CASE stands for all.
    };
    let files: Vec<String> = cases.iter().map(|case| shell_word(&case.expected)).collect();
    let write = variables.command("expected", name);
    format!("to renew {them}, `rm {} && {write}`", files.join(" "))
}

/// For a checker that stress cannot believe without an answer.
pub fn for_lone_checker(reference: &Variable) -> String {
    match Choice::new(reference) {
        Choice::Missing(path) => format!("write a slow but sure solution as {}", path.display()),
        _ => {
            format!("set REFERENCE to a slow but sure solution; with CHECKER=off, {SOLUTION_ALONE}")
        }
    }
}

fn run_expected(reference: &Variable) -> String {
    format!("run `make expected{}`", reference.argument())
}

/// What the user must do before there is a reference to run, if anything.
fn step_to_a_reference(reference: &Variable) -> Option<String> {
    match Choice::new(reference) {
        Choice::File(variable) if variable.path().is_file() => None,
        Choice::File(variable) => match variable.likely_path() {
            Some(path) => Some(format!("set REFERENCE={}", shell_word(path))),
            None => Some(format!("write {}", variable.path().display())),
        },
        Choice::Off(_) => Some("set REFERENCE to a file".into()),
        Choice::Missing(path) => Some(format!("write {}", path.display())),
        Choice::Rivals(python, cpp) => {
            Some(format!("set REFERENCE to {} or {}", python.display(), cpp.display()))
        }
    }
}
