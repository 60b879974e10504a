//! Finds the cases: each is `inputs/NAME.txt` with `expected/NAME.txt`.

use crate::{download, files, variables, Result};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: OsString,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Case {
    /// The case of this name in the project at `root`, whether or not its files exist.
    pub fn new(root: &Path, name: impl Into<OsString>) -> Case {
        let name = name.into();
        let [input, expected] = FOLDERS.map(|folder| file_in(&root.join(folder), &name));
        Case { name, input, expected }
    }

    pub fn readable_input(&self) -> Result<&Path> {
        files::open(&self.input, &format!("write it, or delete {}", self.expected.display()))?;
        Ok(&self.input)
    }

    pub fn read_expected(&self) -> Result<Vec<u8>> {
        files::read(&self.expected, "write it, or run `make expected`")
    }

    /// Writes the files that are missing, unless one that is there holds something else.
    pub fn store(&self, input: &[u8], answer: Option<&[u8]>) -> Result<Stored> {
        let mut parts = vec![(&self.input, input)];
        parts.extend(answer.map(|answer| (&self.expected, answer)));
        parts.retain(|(path, bytes)| !files::holds(path, bytes));
        // A clash must show before anything is written, or two tests would make one case.
        if let Some((taken, _)) = parts.iter().find(|(path, _)| files::exists(path)) {
            return Ok(Stored::Clash(taken.into()));
        }
        for (path, bytes) in &parts {
            if !files::create(path, bytes)? {
                return Ok(Stored::Clash(path.into()));
            }
        }
        Ok(if parts.is_empty() { Stored::AlreadyThere } else { Stored::New })
    }
}

pub enum Stored {
    New,
    AlreadyThere,
    /// This file holds something else.
    Clash(PathBuf),
}

/// The root of this project, spelled so that paths in messages stay short.
pub const HERE: &str = "";
pub const FOLDERS: [&str; 2] = ["inputs", "expected"];
const ENDINGS: [&str; 8] = [".txt", ".TXT", ".Txt", ".tXt", ".txT", ".TXt", ".TxT", ".tXT"];

/// The first spelling of `NAME.txt` that exists, or else the plain one.
fn file_in(folder: &Path, name: &OsStr) -> PathBuf {
    let spelled = |ending: &str| folder.join(OsString::from_iter([name, ending.as_ref()]));
    let found = ENDINGS.into_iter().map(spelled).find(|path| files::exists(path));
    found.unwrap_or_else(|| spelled(ENDINGS[0]))
}

pub struct Cases {
    /// In natural order, and never empty.
    pub chosen: Vec<Case>,
    /// How many files in the two folders belong to no case.
    pub skipped: usize,
}

/// Every case with a file in either folder, or the one that `CASE` picks.
pub fn find() -> Result<Cases> {
    let (mut names, mut skipped) = (BTreeSet::new(), BTreeSet::new());
    for folder in FOLDERS.map(Path::new) {
        let mut seen = BTreeSet::new();
        // Backwards, so that of `a.txt` and `a.TXT` it is the latter that is skipped.
        for path in files::list(folder)?.into_iter().rev().filter(|path| !files::is_hidden(path)) {
            let name = path.file_stem().unwrap_or_default().to_owned();
            if !(files::ends_in(&path, "txt") && seen.insert(name)) {
                skipped.insert(path);
            }
        }
        names.append(&mut seen);
    }
    warn_of(&skipped);
    let mut names = Vec::from_iter(names);
    names.sort_by_cached_key(|name| natural_key(name));
    let chosen = choose(names)?.into_iter().map(|name| Case::new(HERE.as_ref(), name)).collect();
    Ok(Cases { chosen, skipped: skipped.len() })
}

fn warn_of(skipped: &BTreeSet<PathBuf>) {
    for path in skipped {
        eprintln!("skipped {}: a case is one NAME.txt in each folder", path.display());
    }
    if skipped.iter().any(|path| download::is_test_file(path) || path.is_dir()) {
        eprintln!("`make import FROM=.` makes cases of NAME.in with NAME.out or NAME.ans");
    }
}

fn choose(mut names: Vec<OsString>) -> Result<Vec<OsString>> {
    let Some(first) = names.first().cloned() else {
        let remedy = "add inputs/NAME.txt and expected/NAME.txt, or run `make import FROM=folder`";
        return Err(format!("there are no cases: {remedy}").into());
    };
    if let Some(only) = variables::get("CASE") {
        names.retain(|name| *name == only.text);
        if names.is_empty() {
            return Err(only.refuse(&format!("the NAME of an inputs/NAME.txt, such as {first:?}")));
        }
    }
    Ok(names)
}

/// Sorts as 1, 2, 10: each run of digits counts by its length first, less leading zeros.
fn natural_key(name: &OsStr) -> Vec<u8> {
    let (mut key, mut rest) = (Vec::new(), name.as_bytes());
    while let Some(&first) = rest.first() {
        let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
        let number = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
        match digits {
            [] => key.push(first),
            _ => key.extend([b'0', number.len() as u8].iter().chain(number)),
        }
        rest = &rest[digits.len().max(1)..];
    }
    key
}
