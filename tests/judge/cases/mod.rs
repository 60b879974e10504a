//! Finds the cases: each is `inputs/NAME.txt` with `expected/NAME.txt`.

pub mod layout;
mod natural_order;
pub mod paste;

use crate::compare::{self, Mode};
use crate::settings::variables::Variable;
use crate::{files, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// What a generator is given.
pub type Seed = u64;

pub struct Case {
    pub name: OsString,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Case {
    pub fn readable_input(&self) -> Result<&Path> {
        files::open(&self.input, &format!("write it, or delete {}", self.expected.display()))?;
        Ok(&self.input)
    }

    /// Whether it has an expected file by now, in any spelling.
    pub fn is_answered(&self) -> bool {
        let endings = ["txt", "txT", "tXt", "tXT", "Txt", "TxT", "TXt", "TXT"];
        endings.iter().any(|ending| files::exists(&self.expected.with_extension(ending)))
    }

    pub fn has_an_empty_answer(&self) -> bool {
        self.expected.metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Its answer, if that can be read and the output differs from it.
    pub fn differing_answer(&self, mode: Mode, output: &[u8]) -> Option<Vec<u8>> {
        let text = files::read(&self.expected, "").ok()?;
        let answer = compare::decode(&text, output).ok()?;
        compare::difference(mode, &answer, output).map(|_| answer.into_owned())
    }

    pub fn is_from_stress(&self) -> bool {
        self.seed().is_some()
    }

    /// If it is `stress-SEED` or `stress-SEED-COPY`, as `make stress` names what it saves.
    pub fn seed(&self) -> Option<Seed> {
        let number = |text: &str| text.parse().ok().filter(|_| text.starts_with(|c| c > '0'));
        let numbers = self.name.to_str()?.strip_prefix("stress-")?;
        match numbers.split_once('-') {
            Some((seed, copy)) => number(copy).and(number(seed)),
            None => number(numbers),
        }
    }

    /// Writes the files that are missing, unless one differs by more than its line ends.
    pub fn store(&self, input: &[u8], answer: Option<&[u8]>) -> Result<Stored> {
        // An input with no answer must not adopt one that another test has left.
        if answer.is_none() && !files::exists(&self.input) && files::exists(&self.expected) {
            return Ok(Stored::Clash(self.expected.clone()));
        }
        let mut parts = vec![(&self.input, input)];
        parts.extend(answer.map(|answer| (&self.expected, answer)));
        parts.retain(|(path, bytes)| !compare::file_matches(Mode::Exact, path, bytes));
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

/// What a project's two folders of cases held when they were read.
pub struct Folders {
    inputs: Folder,
    expected: Folder,
}

impl Folders {
    pub fn read(root: impl AsRef<Path>) -> Result<Folders> {
        let [inputs, expected] = FOLDERS.map(|folder| Folder::read(root.as_ref().join(folder)));
        Ok(Folders { inputs: inputs?, expected: expected? })
    }

    /// The case of this name, whether or not its files exist.
    pub fn case(&self, name: impl Into<OsString>) -> Case {
        let name = name.into();
        Case { input: self.inputs.file(&name), expected: self.expected.file(&name), name }
    }

    /// Each case with a file in either folder, in natural order.
    pub fn cases(&self) -> Vec<Case> {
        self.names().into_iter().map(|name| self.case(name)).collect()
    }

    /// The names of those cases.
    pub fn names(&self) -> Vec<OsString> {
        let names: BTreeSet<_> =
            self.inputs.cases.keys().chain(self.expected.cases.keys()).collect();
        let mut names: Vec<OsString> = names.into_iter().cloned().collect();
        names.sort_by_cached_key(|name| natural_order::key(name.as_bytes()));
        names
    }
}

pub fn exists(name: &OsStr) -> bool {
    Folders::read(HERE).is_ok_and(|folders| folders.names().contains(&name.into()))
}

struct Folder {
    path: PathBuf,
    /// Each `NAME.txt` by its name. The ending may be in any letter case.
    cases: BTreeMap<OsString, PathBuf>,
    others: Vec<PathBuf>,
}

impl Folder {
    fn read(path: PathBuf) -> Result<Folder> {
        let (mut cases, mut others) = (BTreeMap::new(), Vec::new());
        for file in files::list(&path)?.into_iter().filter(|file| !files::is_hidden(file)) {
            if files::ends_in(&file, "txt") {
                // `a.txt` sorts after `a.TXT`, and so takes its place.
                let name = file.file_stem().unwrap_or_default().to_owned();
                others.extend(cases.insert(name, file));
            } else {
                others.push(file);
            }
        }
        Ok(Folder { path, cases, others })
    }

    fn file(&self, name: &OsStr) -> PathBuf {
        let plain = || self.path.join(OsString::from_iter([name, ".txt".as_ref()]));
        self.cases.get(name).cloned().unwrap_or_else(plain)
    }
}

pub struct Cases {
    /// In natural order, and never empty.
    pub chosen: Vec<Case>,
    /// How many files in the two folders belong to no case.
    pub skipped: usize,
}

/// Every case of this project, or `only` the one that is named.
pub fn find(only: Option<&Variable>) -> Result<Cases> {
    let folders = Folders::read(HERE)?;
    let skipped: BTreeSet<_> =
        folders.inputs.others.iter().chain(&folders.expected.others).collect();
    warn_of(&skipped);
    let names = choose(folders.names(), only)?;
    let chosen = names.into_iter().map(|name| folders.case(name)).collect();
    Ok(Cases { chosen, skipped: skipped.len() })
}

fn warn_of(skipped: &BTreeSet<&PathBuf>) {
    for path in skipped {
        eprintln!("skipped {}: a case is one NAME.txt in each folder", path.display());
    }
    if skipped.iter().any(|path| layout::is_test_file(path) || path.is_dir()) {
        eprintln!("`make import FROM=.` makes cases of NAME.in with NAME.out or NAME.ans");
    }
}

fn choose(names: Vec<OsString>, only: Option<&Variable>) -> Result<Vec<OsString>> {
    let Some(first) = names.first() else {
        let remedy = "add inputs/NAME.txt and expected/NAME.txt, by `make case` or `make import FROM=folder`";
        return Err(format!("there are no cases: {remedy}").into());
    };
    match only {
        None => Ok(names),
        Some(only) if names.contains(&only.text) => Ok(vec![only.text.clone()]),
        Some(only) => {
            Err(only.refuse(&format!("the NAME of an inputs/NAME.txt, such as {first:?}")))
        }
    }
}
