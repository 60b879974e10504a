//! `make new`: makes a self-contained project for the next problem.

use super::{import, TEMPLATE};
use crate::variables::{self, shell_word, Variable};
use crate::{cases, download, files, Result};
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// What every project has alike. With the built judge, the first check starts at once.
const SHARED: [&str; 7] = [
    "Makefile",
    ".gitattributes",
    ".gitignore",
    ".rustfmt.toml",
    "tests/judge",
    TEMPLATE,
    "target/make/built/judge",
];

pub fn make(out: &mut impl Write) -> Result<bool> {
    let dir = variables::get("DIR").ok_or("name the new folder: make new DIR=../next")?;
    let download = variables::get("FROM").map(|from| download::find(&from)).transpose()?;
    let (root, copies) = (dir.path(), plan(download.is_none())?);
    claim(&dir)?;
    for (from, to) in copies {
        copy(&from, &root.join(to))
            .map_err(|error| format!("cannot copy {}: {error}", from.display()))?;
    }
    let imported = download.map_or(Ok(true), |tests| import::copy_all(out, &tests, &root))?;
    let root = shell_word(root);
    writeln!(out, "made {root}: write solve() in its src/main.rs, then `make check`")?;
    Ok(imported)
}

/// Each file to copy, with its path in the new project.
fn plan(with_cases: bool) -> Result<Vec<(PathBuf, PathBuf)>> {
    files::open(&Path::new(TEMPLATE).join("src/main.rs"), "a new problem starts from it")?;
    let mut shared = Vec::new();
    for part in SHARED.map(Path::new) {
        shared.extend(files::walk(part, &|path| path != Path::new(TEMPLATE).join("target"))?);
    }
    // The template also becomes the project, less its benchmark, and less its cases if others come.
    let unwanted: &[&str] = if with_cases { &["bench"] } else { &["bench", "inputs", "expected"] };
    let mut copies = Vec::new();
    for file in shared.into_iter().filter(|file| file.is_file()) {
        let in_project = file.strip_prefix(TEMPLATE).ok();
        let wanted = in_project.filter(|to| !unwanted.iter().any(|part| to.starts_with(part)));
        copies.extend(wanted.map(|to| (file.clone(), to.into())));
        copies.push((file.clone(), file));
    }
    Ok(copies)
}

/// Makes the folder, which must be empty if it exists, and the two for its cases.
fn claim(dir: &Variable) -> Result<()> {
    let root = dir.path();
    let refusal = |why: &str| format!("{}: {why}", dir.refuse("a new or empty folder"));
    let entries = fs::create_dir_all(&root).and_then(|()| fs::read_dir(&root));
    if entries.map_err(|error| refusal(&error.to_string()))?.next().is_some() {
        return Err(refusal("it is not empty").into());
    }
    Ok(cases::FOLDERS.iter().try_for_each(|folder| fs::create_dir(root.join(folder)))?)
}

/// The copy is writable, even from a read-only checkout.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to)?;
    fs::set_permissions(to, Permissions::from_mode(to.metadata()?.permissions().mode() | 0o200))
}
