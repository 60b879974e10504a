//! Reading and writing files, so that nothing blocks and nothing is overwritten.

use crate::Result;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process;

/// The input of a program that reads none.
pub const NOTHING: &str = "/dev/null";

/// This run's own scratch folder. `build.sh` has made it, and it goes when the run ends.
pub fn run_folder() -> PathBuf {
    format!("target/make/run-{}", process::id()).into()
}

/// Writes a file in the run's folder, and gives its path.
pub fn scratch(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = run_folder().join(name);
    fs::write(&path, bytes).map(|()| path)
}

/// Whether the path has this extension, in any letter case.
pub fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Opens plain files only: a named pipe, say, would block for ever.
pub fn open(path: &Path, if_missing: &str) -> Result<File> {
    let fault = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => format!("is missing: {if_missing}"),
        Ok(found) if !found.is_file() => "is not a plain file: replace it with one".into(),
        _ => match File::open(path) {
            Ok(file) => return Ok(file),
            Err(error) => format!("cannot be read: {error}"),
        },
    };
    Err(format!("{} {fault}", path.display()).into())
}

pub fn read(path: &Path, if_missing: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path, if_missing)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether the name is taken, if only by a broken link.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// What is in a folder, sorted and without dotfiles. A missing folder is empty.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect());
    let entries: Vec<fs::DirEntry> = match entries {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(|error| format!("cannot list {}: {error}", folder.display()))?,
    };
    let shown =
        entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = shown.map(fs::DirEntry::path).collect();
    paths.sort();
    Ok(paths)
}

/// Writes a file that appears whole or not at all, or gives `false` if the name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    let draft = path.with_file_name(format!(".draft-{}", process::id()));
    let _ = fs::remove_file(&draft); // One left by a killed run may be a link to a case.
    let written = draft.parent().map_or(Ok(()), fs::create_dir_all);
    let placed = written.and_then(|()| fs::write(&draft, bytes)).and_then(|()| place(&draft, path));
    let _ = fs::remove_file(&draft);
    Ok(placed.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}

/// A rename would replace a file that is there, where a link fails.
fn place(draft: &Path, path: &Path) -> io::Result<bool> {
    let placed = fs::hard_link(draft, path).or_else(|_| {
        // Some file systems have no links: claim the name, then fill it.
        File::options().write(true).create_new(true).open(path)?;
        fs::rename(draft, path)
    });
    match placed {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        placed => placed.map(|()| true),
    }
}
