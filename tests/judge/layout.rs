//! Finds the tests in a folder from a judge: `NAME.in`, with `NAME.out` or `NAME.ans`.

use crate::variables::Variable;
use crate::{files, Result};
use std::collections::{BTreeSet, HashMap};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Folders that only part inputs from answers, and so are no part of a test's name.
const SIDES: [&str; 8] = ["in", "input", "inputs", "out", "output", "outputs", "ans", "expected"];

pub struct Found {
    /// Never empty.
    pub tests: Vec<Test>,
    /// Answers that belong to no input, or that lost to a `.ans` file.
    pub strays: BTreeSet<PathBuf>,
}

pub struct Test {
    /// `sample-1` for `sample/1.in`.
    pub name: OsString,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Whether the file is named like a part of a test.
pub fn is_test_file(path: &Path) -> bool {
    ["in", "out", "ans"].iter().any(|extension| files::ends_in(path, extension))
}

pub fn find(from: &Variable) -> Result<Found> {
    let root = from.path();
    if root.is_file() {
        return Err(from.refuse("a folder, so unpack a zip first: unzip FILE -d FOLDER"));
    } else if !root.is_dir() {
        return Err(from.refuse("a folder that exists"));
    }
    let paths = files::walk(&root, &|path| !files::is_hidden(path))?;
    let with =
        |extension| paths.iter().filter(move |path| files::ends_in(path, extension)).cloned();
    let name = |path: &Path, joint: &str| name_parts(&root, path).join(OsStr::new(joint));
    let test = |input: PathBuf| Test { name: name(&input, "-"), input, answer: None };
    let tests: Vec<Test> = with("in").map(test).collect();
    if tests.is_empty() {
        let remedy =
            if with("zip").next().is_some() { ", so unzip its zip file first" } else { "" };
        return Err(from.refuse(&format!("a folder with tests named NAME.in{remedy}")));
    }
    let mut found = Found { tests, strays: with("out").chain(with("ans")).collect() };
    found.pair_by(|path| path.with_extension("").into());
    found.pair_by(|path| name(path, "/").to_ascii_lowercase());
    Ok(found)
}

impl Found {
    /// Gives each test that lacks an answer the stray with the same key.
    fn pair_by(&mut self, key: impl Fn(&Path) -> OsString) {
        // A `.ans` file is the jury's, where a `.out` beside it may be anyone's. The last wins.
        let mut answers = Vec::from_iter(self.strays.clone());
        answers.sort_by_key(|path| files::ends_in(path, "ans"));
        let mut answers: HashMap<_, _> =
            answers.into_iter().map(|path| (key(&path), path)).collect();
        for test in self.tests.iter_mut().filter(|test| test.answer.is_none()) {
            test.answer =
                answers.remove(&key(&test.input)).and_then(|path| self.strays.take(&path));
        }
    }
}

fn name_parts<'a>(root: &Path, file: &'a Path) -> Vec<&'a OsStr> {
    let folders = file.strip_prefix(root).ok().and_then(Path::parent).into_iter().flatten();
    let named =
        folders.filter(|folder| !SIDES.iter().any(|side| folder.eq_ignore_ascii_case(side)));
    named.chain(file.file_stem()).collect()
}
