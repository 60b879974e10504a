//! `make import`: copies a judge's tests into `inputs/` and `expected/`.

use crate::cases::layout::{self, Found, Test};
use crate::cases::{Case, Folders, Stored, FOLDERS, HERE};
use crate::settings::variables::Variable;
use crate::settings::Arguments;
use crate::{files, missing_answer, template, Result};
use std::fmt::{self, Display};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// How many of the unused files are named.
const NAMED_FILES: usize = 5;

pub fn make(out: &mut impl Write, arguments: Arguments) -> Result<bool> {
    let from = arguments.from.ok_or("name the tests' folder: make import FROM=folder")?;
    // With `FROM=.` this project's own cases lie among the tests.
    let own: Vec<PathBuf> =
        FOLDERS.iter().filter_map(|folder| fs::canonicalize(folder).ok()).collect();
    let found = layout::find(&from, &|path| !is_case_in(&own, path))?;
    let tally = copy_all(out, &found, HERE.as_ref(), Some(&arguments.reference))?;
    if tally.imported > 0 {
        let names: Vec<_> = found.tests.into_iter().map(|test| test.name).collect();
        template::remove_cases(out, &names)?;
    }
    writeln!(out, "{tally}")?;
    Ok(tally.failed == 0)
}

fn is_case_in(folders: &[PathBuf], path: &Path) -> bool {
    let real_folder = || path.parent()?.canonicalize().ok();
    files::ends_in(path, "txt") && real_folder().is_some_and(|folder| folders.contains(&folder))
}

#[derive(Default)]
pub struct Tally {
    imported: usize,
    present: usize,
    pub failed: usize,
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Tally { imported, present, failed } = self;
        write!(out, "{imported} imported, {present} already there, {failed} failed")
    }
}

/// Makes each test a case of the project at `root`, and reports whatever falls short of that.
pub fn copy_all(
    out: &mut impl Write,
    found: &Found,
    root: &Path,
    reference: Option<&Variable>,
) -> Result<Tally> {
    let (folders, mut tally) = (Folders::read(root)?, Tally::default());
    for test in &found.tests {
        let (case, input) = (folders.case(&test.name), test.input.display());
        match copy(test, &case, root) {
            Ok(true) => tally.imported += 1,
            Ok(false) => tally.present += 1,
            Err(error) => {
                tally.failed += 1;
                writeln!(out, "did not import {input}: {error}")?;
                continue;
            }
        }
        if !files::exists(&case.expected) {
            let remedy =
                missing_answer::after_storing(case.expected.strip_prefix(root)?, reference);
            writeln!(out, "{input} has no answer: {remedy}")?;
            for file in &test.candidates {
                writeln!(out, "    the folder is ambiguous: it may be {}", file.display())?;
            }
        }
    }
    report_unused(out, &found.unused)?;
    Ok(tally)
}

/// Whether anything was new.
fn copy(test: &Test, case: &Case, root: &Path) -> Result<bool> {
    let read = |path: &Path| files::read(path, "it is a broken link");
    let answer = test.answer.as_deref().map(read).transpose()?;
    match case.store(&read(&test.input)?, answer.as_deref())? {
        Stored::New => Ok(true),
        Stored::AlreadyThere => Ok(false),
        Stored::Clash(path) => {
            let is_leftover = path == case.expected && answer.is_none();
            let fault = if is_leftover { "is left from another test" } else { "differs" };
            let path = path.strip_prefix(root)?.display();
            Err(format!("{path} {fault}: rename or delete that case").into())
        }
    }
}

fn report_unused(out: &mut impl Write, unused: &[PathBuf]) -> Result<()> {
    let count = match unused.len() {
        0 => return Ok(()),
        1 => "1 file was".into(),
        files => format!("{files} files were"),
    };
    let named: Vec<_> =
        unused.iter().take(NAMED_FILES).map(|path| path.to_string_lossy()).collect();
    let more = if unused.len() > NAMED_FILES { ", ..." } else { "" };
    Ok(writeln!(out, "{count} not used: {}{more}", named.join(", "))?)
}
