//! Pairs inputs with answers by their paths alone, and never by guess.

use super::sides::{self, jury_marks, Reading, Side};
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
    let is_jurys = |input: &Path, answer: &Path| jury_marks(answer) > jury_marks(input);
    let mut choices = choose(&mut open);
    // A looser rule may find the jury's answer, where a surer one has found only outputs.
    open.retain(|file| jury_marks(file) > 0 && !sides::is_plainly_input(file));
    for (&input, choice) in &choices {
        if !is_jurys(input, choice.best) {
            open.insert(input);
        }
    }
    let mut better = choose(&mut open);
    better.retain(|input, new| is_jurys(input, new.best) && !choices.contains_key(new.best));
    choices.extend(better);
    choices.retain(|_, choice| !choice.is_tied);
    choices.into_iter().map(|(input, choice)| (input, choice.best)).collect()
}

/// Chooses among the answers of each input that has any, and takes those files out of `open`.
fn choose<'a>(open: &mut BTreeSet<&'a Path>) -> BTreeMap<&'a Path, Choice<'a>> {
    let mut choices = BTreeMap::new();
    for any_case in [false, true] {
        for rule in RULES {
            for group in groups(open, rule, any_case) {
                let input = Choice::among(&group.inputs, |file| files::ends_in(file, "in"));
                if !input.is_tied {
                    choices.insert(input.best, Choice::among(&group.answers, rank_as_answer));
                }
                // Paired or not, these are settled: a looser rule could only guess.
                for file in group.inputs.iter().chain(&group.answers) {
                    open.remove(file);
                }
            }
        }
    }
    choices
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

struct Choice<'a> {
    best: &'a Path,
    /// Whether another is just as good, so that to take this one would be a guess.
    is_tied: bool,
}

impl<'a> Choice<'a> {
    fn among<Rank: Ord>(files: &[&'a Path], rank: fn(&Path) -> Rank) -> Choice<'a> {
        let best = *files.iter().max_by_key(|file| rank(file)).expect("a group has both sides");
        Choice { best, is_tied: files.iter().filter(|file| rank(file) == rank(best)).count() > 1 }
    }
}

/// The jury's word comes first, as a `.out` beside it may be a contestant's own.
fn rank_as_answer(file: &Path) -> (usize, bool, bool) {
    (jury_marks(file), files::ends_in(file, "ans"), files::ends_in(file, "out"))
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
