//! Pairs inputs with answers by their paths alone, and never by guess.

use super::sides::{self, Reading, Side};
use crate::files;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// From the surest to the loosest. All are tried as they are, then again in any letter case.
const RULES: [fn(&Path) -> Reading; 6] = [
    sides::by_extension,
    sides::by_extension_and_folder,
    sides::by_extension_across_folders,
    sides::by_folder,
    sides::by_word,
    sides::by_suffix,
];

pub struct Found {
    pub tests: Vec<Test>,
    /// Every other file, and first those that look like a part of a test.
    pub unused: Vec<PathBuf>,
}

pub struct Test {
    /// `sample-1` for `sample/1.in`.
    pub name: OsString,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Sorts out these files, which lie below `root`.
pub fn pair(root: &Path, files: &[PathBuf]) -> Found {
    let files: Vec<&Path> = files.iter().filter_map(|file| file.strip_prefix(root).ok()).collect();
    let data: BTreeSet<&Path> =
        files.iter().copied().filter(|file| sides::may_be_data(file)).collect();
    let answers = answers(data.clone());
    let mut unused: BTreeSet<&Path> = files.into_iter().collect();
    for answer in answers.values() {
        unused.remove(answer);
    }

    let is_input = |file: &&Path| {
        answers.contains_key(file) || (unused.contains(file) && sides::is_plainly_input(file))
    };
    let mut inputs: Vec<&Path> = data.iter().copied().filter(is_input).collect();
    // Where two want one name, the first keeps it.
    inputs.sort_by_key(|input| !files::ends_in(input, "in"));
    let mut tests = Vec::new();
    for (input, name) in inputs.iter().zip(names(&inputs)) {
        let answer = answers.get(input).map(|answer| root.join(answer));
        tests.push(Test { name, input: root.join(input), answer });
        unused.remove(input);
    }

    let mut unused = Vec::from_iter(unused);
    unused.sort_by_key(|file| !(data.contains(file) && sides::by_word(file).is_some()));
    Found { tests, unused: unused.into_iter().map(|file| root.join(file)).collect() }
}

/// The files that one rule reads as the same test.
#[derive(Default)]
struct Group<'a> {
    inputs: Vec<&'a Path>,
    answers: Vec<&'a Path>,
}

/// The answer of each input that surely has one.
fn answers(mut open: BTreeSet<&Path>) -> BTreeMap<&Path, &Path> {
    let mut answers = BTreeMap::new();
    for any_case in [false, true] {
        for rule in RULES {
            for group in groups(&open, rule, any_case) {
                if let (Some(input), Some(answer)) = (best(&group.inputs), best(&group.answers)) {
                    answers.insert(input, answer);
                }
                // Paired or not, these are settled: a looser rule could only guess.
                for file in group.inputs.iter().chain(&group.answers) {
                    open.remove(file);
                }
            }
        }
    }
    answers
}

/// The groups that have a file on each side.
fn groups<'a>(
    files: &BTreeSet<&'a Path>,
    rule: fn(&Path) -> Reading,
    any_case: bool,
) -> Vec<Group<'a>> {
    let mut groups: BTreeMap<OsString, Group> = BTreeMap::new();
    for &file in files {
        let Some((side, rest)) = rule(file) else { continue };
        let mut key = joined(&rest, "/");
        if any_case {
            key.make_ascii_lowercase();
        }
        let group = groups.entry(key).or_default();
        match side {
            Side::Input => group.inputs.push(file),
            Side::Answer => group.answers.push(file),
        }
    }
    groups
        .into_values()
        .filter(|group| !group.inputs.is_empty() && !group.answers.is_empty())
        .collect()
}

/// The one file that is best by its extension, or `None` for a tie. A `.ans` file is the
/// jury's, where a `.out` beside it may be anyone's.
fn best<'a>(files: &[&'a Path]) -> Option<&'a Path> {
    let with =
        |extension| files.iter().copied().filter(|file| files::ends_in(file, extension)).collect();
    let ranks: [Vec<&Path>; 4] = [with("in"), with("ans"), with("out"), files.into()];
    match ranks.iter().find(|rank| !rank.is_empty())?[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// A name for each input. After `1.in`, `in/1.txt` becomes `in-1.txt`.
fn names(inputs: &[&Path]) -> Vec<OsString> {
    let (mut names, mut taken) = (Vec::new(), BTreeSet::new());
    for input in inputs {
        let name = name_of(input);
        let keeps_it = taken.insert(name.clone()) || files::ends_in(input, "in");
        names.push(if keeps_it { name } else { joined(input, "-") });
    }
    names
}

/// It comes from the input's path alone, so an answer that arrives later finds the same case.
fn name_of(input: &Path) -> OsString {
    let rules = [sides::by_extension_across_folders, sides::by_folder, sides::by_word];
    let rest = rules.iter().find_map(|rule| match rule(input)? {
        (Side::Input, rest) => Some(rest),
        (Side::Answer, _) => None,
    });
    match joined(rest.as_deref().unwrap_or(input), "-") {
        name if name.is_empty() => input.file_stem().unwrap_or_default().into(),
        name => name,
    }
}

fn joined(path: &Path, joint: &str) -> OsString {
    path.iter().collect::<Vec<_>>().join(OsStr::new(joint))
}
