//! What a draft has put in a place, so that it can take that back and leave anyone else's.

use crate::{files, Result};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

#[derive(PartialEq)]
pub enum Inventory {
    /// A move keeps both of these, and a write changes them.
    File {
        length: u64,
        modified: SystemTime,
    },
    Folder(Vec<(OsString, Inventory)>),
}

impl Inventory {
    pub fn of(path: &Path) -> Result<Inventory> {
        let found = path.symlink_metadata()?;
        if found.is_dir() {
            Ok(Inventory::Folder(Inventory::of_each_in(path)?))
        } else {
            Ok(Inventory::File { length: found.len(), modified: found.modified()? })
        }
    }

    /// Sorted by name.
    pub fn of_each_in(folder: &Path) -> Result<Vec<(OsString, Inventory)>> {
        let mut entries = Vec::new();
        for path in files::list(folder)? {
            entries.push((path.file_name().unwrap_or_default().into(), Inventory::of(&path)?));
        }
        Ok(entries)
    }

    /// Removes each listed file that is unchanged, and each listed folder that this leaves empty.
    pub fn take_back(&self, path: &Path) {
        match self {
            Inventory::File { .. } => {
                if Inventory::of(path).is_ok_and(|now| now == *self) {
                    let _ = fs::remove_file(path);
                }
            }
            Inventory::Folder(entries) => {
                for (name, entry) in entries {
                    entry.take_back(&path.join(name));
                }
                let _ = fs::remove_dir(path);
            }
        }
    }
}
