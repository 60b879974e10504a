//! Finds the cases: each is `inputs/NAME.txt` with `expected/NAME.txt`.

use crate::{files, variables, Result};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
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
        files::open(&self.input_path(), &remedy)
    }

    pub fn read_expected(&self) -> Result<Vec<u8>> {
        files::read(&self.expected_path(), "write it, or run `make expected`")
    }

    fn path_in(&self, folder: &str) -> PathBuf {
        let mut file = self.name.clone();
        file.push(".txt");
        Path::new(folder).join(file)
    }
}

/// Every name in either folder, sorted, or the one that `CASE` picks. Never empty.
pub fn find() -> Result<Vec<Case>> {
    let mut names = BTreeSet::new();
    for path in [files::list("inputs".as_ref())?, files::list("expected".as_ref())?].concat() {
        if path.extension() == Some("txt".as_ref()) {
            names.insert(path.file_stem().unwrap_or_default().to_owned());
        } else {
            eprintln!("skipped {}: a case is named NAME.txt", path.display());
        }
    }
    let Some(first) = names.first().cloned() else {
        return Err("there are no cases: add inputs/NAME.txt and expected/NAME.txt".into());
    };
    if let Some(only) = variables::get("CASE") {
        names.retain(|name| *name == only.text);
        if names.is_empty() {
            return Err(only.refuse(&format!("the NAME of an inputs/NAME.txt, such as {first:?}")));
        }
    }
    Ok(names.into_iter().map(|name| Case { name }).collect())
}
