//! Finds the cases: each is `inputs/NAME.txt` with `expected/NAME.txt`.

use crate::Result;
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: OsString,
}

impl Case {
    pub fn input_path(&self) -> PathBuf {
        self.path_in("inputs")
    }

    pub fn expected_path(&self) -> PathBuf {
        self.path_in("expected")
    }

    pub fn open_input(&self) -> Result<File> {
        let remedy = format!("write it, or delete {}", self.expected_path().display());
        open(&self.input_path(), &remedy)
    }

    pub fn read_expected(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        open(&self.expected_path(), "write it, or run `make expected`")?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn path_in(&self, folder: &str) -> PathBuf {
        let mut file = self.name.clone();
        file.push(".txt");
        Path::new(folder).join(file)
    }
}

/// Every name in either folder, sorted, or the one that `only` picks. Never empty.
pub fn find(only: Option<&OsStr>) -> Result<Vec<Case>> {
    let mut names = BTreeSet::new();
    for folder in ["inputs", "expected"] {
        names.extend(names_in(folder).map_err(|error| format!("cannot list {folder}/: {error}"))?);
    }
    let Some(first) = names.first().cloned() else {
        return Err("there are no cases: add inputs/NAME.txt and expected/NAME.txt".into());
    };
    if let Some(only) = only {
        names.retain(|name| name == only);
        if names.is_empty() {
            let rule = "CASE must be the NAME of an inputs/NAME.txt";
            return Err(format!("{rule}, such as {first:?}; got {only:?}").into());
        }
    }
    Ok(names.into_iter().map(|name| Case { name }).collect())
}

fn names_in(folder: &str) -> io::Result<Vec<OsString>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut names = Vec::new();
    for entry in entries {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default();
        if name.to_string_lossy().starts_with('.') {
            continue;
        }
        if path.extension() == Some("txt".as_ref()) {
            names.push(name.to_owned());
        } else {
            eprintln!("skipped {}: a case is named NAME.txt", path.display());
        }
    }
    Ok(names)
}

/// Opens plain files only: a named pipe, say, would block for ever.
fn open(path: &Path, remedy: &str) -> Result<File> {
    let fault = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => format!("is missing: {remedy}"),
        Ok(found) if !found.is_file() => "is not a plain file: replace it with one".into(),
        _ => match File::open(path) {
            Ok(file) => return Ok(file),
            Err(error) => format!("cannot be read: {error}"),
        },
    };
    Err(format!("{} {fault}", path.display()).into())
}
