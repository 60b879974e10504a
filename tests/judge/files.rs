//! Reading and writing files, so that nothing blocks and nothing is overwritten.

use crate::{run, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process;

/// The input of a program that reads none.
pub const DEV_NULL: &str = "/dev/null";

/// This run's own scratch folder. `build.sh` has made it, and it goes when the run ends.
pub fn run_folder() -> PathBuf {
    format!("target/make/run-{}", process::id()).into()
}

/// Writes a file in the run's folder, and gives its path.
pub fn scratch(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = run_folder().join(name);
    let _ = fs::remove_file(&path); // Ext4 sends a file that is overwritten to the disk at once.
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

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// What is in a folder, sorted. A missing folder is empty.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match paths {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        paths => paths.map_err(|error| format!("cannot list {}: {error}", folder.display()))?,
    };
    paths.sort();
    Ok(paths)
}

/// Every `wanted` file at or below the path. Follows links, except back to a folder above.
pub fn walk(path: &Path, wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let (real, mut found) = (path.canonicalize()?, Vec::new());
    let mut above = path.ancestors().skip(1).filter_map(|folder| folder.canonicalize().ok());
    if !(path.is_symlink() && above.any(|folder| folder.starts_with(&real))) {
        for entry in list(path)?.iter().filter(|entry| wanted(entry)) {
            found.extend(walk(entry, wanted)?);
        }
    }
    Ok(found)
}

/// Writes a file that appears whole or not at all, or gives `false` if the name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    let draft = path.with_file_name(format!(".draft-{}", process::id()));
    let placed = run::uninterrupted(|| {
        let _ = fs::remove_file(&draft); // One left by a killed run may be a link to a case.
        let written = make_parent(&draft).and_then(|()| fs::write(&draft, bytes));
        let placed = written.and_then(|()| place(&draft, path));
        let _ = fs::remove_file(&draft);
        placed
    });
    Ok(placed.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}

pub fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Gives `false` if the name is taken. A rename would replace that file, where a link fails.
pub fn place(draft: &Path, path: &Path) -> io::Result<bool> {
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
