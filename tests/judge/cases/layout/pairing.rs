//! Pairs inputs with answers by their paths alone, and never by guess.

use super::sides::{self, jury_marks, Reading, Side};
use crate::files;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

type Rule = fn(&Path) -> Reading;

/// Rules for two files that are laid out alike, from the surest to the loosest.
const WITHIN_A_LAYOUT: &[Rule] = &[
    sides::by_dot_a,
    sides::by_extension,
    sides::by_extension_and_folder,
    sides::by_folder,
    sides::by_word_in_place,
];
/// Rules that also pair `1.in` with `out/1.out` or `output1.txt`.
const ACROSS_LAYOUTS: &[Rule] =
    &[sides::by_extension_across_folders, sides::by_word, sides::by_suffix];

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
    /// The files that may be the answer, where the folder is too ambiguous to give one.
    pub candidates: Vec<PathBuf>,
}

/// Sorts out these files, which lie below `root`.
pub fn pair(root: &Path, files: &[PathBuf]) -> Found {
    let found = sort_out(root, files, answers, name_of);
    if !found.tests.is_empty() {
        return found;
    }
    // Beside tests that are marked as such, a `1.txt` may be anything.
    sort_out(root, files, answers_of_data_files, |input| name_of(&input.with_extension("")))
}

type Matcher = for<'a> fn(BTreeSet<&'a Path>) -> Pairs<'a>;
type Namer = fn(&Path) -> OsString;

fn sort_out(root: &Path, files: &[PathBuf], answers: Matcher, name_of: Namer) -> Found {
    let files: Vec<&Path> = files.iter().filter_map(|file| file.strip_prefix(root).ok()).collect();
    let data: BTreeSet<_> = files.iter().copied().filter(|file| sides::may_be_data(file)).collect();
    let answers = answers(data.clone());
    let mut unused: BTreeSet<&Path> = files.into_iter().collect();
    for answer in answers.values().filter_map(Group::sure_answer) {
        unused.remove(answer);
    }

    let is_input = |file: &&Path| {
        answers.contains_key(file) || (unused.contains(file) && sides::is_plainly_input(file))
    };
    let mut inputs: Vec<&Path> = data.iter().copied().filter(is_input).collect();
    // Where two want one name, the first keeps it.
    inputs.sort_by_key(|input| !files::ends_in(input, "in"));
    let mut tests = Vec::new();
    for (input, name) in inputs.iter().zip(names(&inputs, name_of)) {
        let group = answers.get(input).cloned().unwrap_or_default();
        let answer = group.sure_answer().map(|answer| root.join(answer));
        let unsure = group.answers.iter().filter(|_| answer.is_none());
        let candidates = unsure.map(|file| root.join(file)).collect();
        tests.push(Test { name, input: root.join(input), answer, candidates });
        unused.remove(input);
    }

    let mut unused = Vec::from_iter(unused);
    unused.sort_by_key(|file| !(data.contains(file) && sides::by_word(file).is_some()));
    Found { tests, unused: unused.into_iter().map(|file| root.join(file)).collect() }
}

/// Each input that has a likely answer, with the likeliest files of its test.
type Pairs<'a> = BTreeMap<&'a Path, Group<'a>>;

/// Each pass gets only the files that those before it have left.
fn answers(mut open: BTreeSet<&Path>) -> Pairs<'_> {
    let mut pairs = take_pairs(&mut open, WITHIN_A_LAYOUT);
    pairs.extend(take_pairs(&mut open, ACROSS_LAYOUTS));
    pairs.extend(jurys_in_place_of_outputs(&pairs, open));
    pairs
}

/// A `1.txt` needs the jury's answer, as beside a mere `1.out` it may be an output itself.
fn answers_of_data_files(mut open: BTreeSet<&Path>) -> Pairs<'_> {
    let mut pairs = take_pairs(&mut open, &[sides::by_data_extension]);
    pairs.retain(|input, group| group.has_jurys_answer() || files::ends_in(input, "dat"));
    pairs
}

/// New pairs for the inputs that have only an output, where the jury's answer is left over.
fn jurys_in_place_of_outputs<'a>(pairs: &Pairs<'a>, mut open: BTreeSet<&'a Path>) -> Pairs<'a> {
    open.retain(|file| jury_marks(file) > 0 && !sides::is_plainly_input(file));
    open.extend(pairs.keys().filter(|&input| !pairs[input].has_jurys_answer()));
    let mut better = take_pairs(&mut open, ACROSS_LAYOUTS);
    better.retain(|_, group| group.has_jurys_answer() && !pairs.contains_key(group.answers[0]));
    better
}

/// Tries the rules as they are, then in any letter case. What they find is taken out of `open`.
fn take_pairs<'a>(open: &mut BTreeSet<&'a Path>, rules: &[Rule]) -> Pairs<'a> {
    let mut pairs = Pairs::new();
    for any_case in [false, true] {
        for &rule in rules {
            for group in groups(open, rule, any_case) {
                // Paired or not, these are settled: a looser rule could only guess.
                for file in group.inputs.iter().chain(&group.answers) {
                    open.remove(file);
                }
                let group = group.likeliest();
                pairs.extend(group.inputs.iter().map(|&input| (input, group.clone())));
            }
        }
    }
    pairs
}

/// The groups that have a file on each side.
fn groups<'a>(files: &BTreeSet<&'a Path>, rule: Rule, any_case: bool) -> Vec<Group<'a>> {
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
    groups.retain(|_, group| !group.inputs.is_empty() && !group.answers.is_empty());
    groups.into_values().collect()
}

/// The files that one rule reads as the same test.
#[derive(Clone, Default)]
struct Group<'a> {
    inputs: Vec<&'a Path>,
    answers: Vec<&'a Path>,
}

impl<'a> Group<'a> {
    /// Less the files that another outranks.
    fn likeliest(mut self) -> Group<'a> {
        let best = self.answers.iter().map(|file| rank_as_answer(file)).max();
        self.answers.retain(|file| Some(rank_as_answer(file)) == best);
        // `1.in` outranks `1.INP` and `1.input`, unless the answer is spelled as theirs would be.
        let is_theirs =
            self.answers[0].extension().is_some_and(|end| end == "OUT" || end == "output");
        if !is_theirs && self.inputs.iter().any(|file| files::ends_in(file, "in")) {
            self.inputs.retain(|file| files::ends_in(file, "in") || !sides::is_test_file(file));
        }
        self
    }

    /// The answer, unless it has a rival or the input has one.
    fn sure_answer(&self) -> Option<&'a Path> {
        (self.inputs.len() == 1 && self.answers.len() == 1).then(|| self.answers[0])
    }

    fn has_jurys_answer(&self) -> bool {
        jury_marks(self.answers[0]) > jury_marks(self.inputs[0])
    }
}

/// The jury's word comes first, as a `.out` beside it may be a contestant's own.
fn rank_as_answer(file: &Path) -> (usize, bool, bool) {
    (jury_marks(file), files::ends_in(file, "ans"), files::ends_in(file, "out"))
}

/// A name for each input. After `1.in`, `in/1.txt` becomes `in-1.txt`, and `1` becomes `1.a`.
fn names(inputs: &[&Path], name_of: Namer) -> Vec<OsString> {
    let (mut names, mut taken) = (Vec::new(), BTreeSet::new());
    for input in inputs {
        let name = name_of(input);
        let keeps_it = taken.insert(name.clone()) || files::ends_in(input, "in");
        let mut whole_path = joined(input, "-");
        if whole_path == name {
            whole_path.push(".a");
        }
        names.push(if keeps_it { name } else { whole_path });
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
