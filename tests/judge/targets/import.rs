//! `make import`: copies a judge's tests into `inputs/` and `expected/`.

use crate::cases::{Case, Folders, Stored, HERE};
use crate::layout::{self, Found, Test};
use crate::settings::Arguments;
use crate::template::TEMPLATE;
use crate::variables::shell_word;
use crate::{files, Result};
use std::io::Write;
use std::path::Path;

pub fn make(out: &mut impl Write, arguments: Arguments) -> Result<bool> {
    let from = arguments.from.ok_or("name the tests' folder: make import FROM=folder")?;
    copy_all(out, &layout::find(&from)?, HERE.as_ref())
}

/// Whether every test is now a case of the project at `root`.
pub fn copy_all(out: &mut impl Write, found: &Found, root: &Path) -> Result<bool> {
    let folders = Folders::read(root)?;
    let (mut imported, mut failed) = (0, 0);
    for test in &found.tests {
        let case = folders.case(&test.name);
        match copy(test, &case) {
            Ok(new) => {
                imported += usize::from(new);
                if !files::exists(&case.expected) {
                    let (input, expected) = (test.input.display(), case.expected.display());
                    writeln!(
                        out,
                        "{input} has no answer: write {expected}, or run `make expected`"
                    )?;
                }
            }
            Err(error) => {
                failed += 1;
                writeln!(out, "did not import {}: {error}", test.input.display())?;
            }
        }
    }
    for stray in &found.strays {
        writeln!(out, "left out {}: no input needs it as its answer", stray.display())?;
    }
    point_out_examples(out, root)?;
    let present = found.tests.len() - imported - failed;
    writeln!(out, "{imported} imported, {present} already there, {failed} failed")?;
    Ok(failed == 0)
}

/// Whether anything was new.
fn copy(test: &Test, case: &Case) -> Result<bool> {
    let read = |path: &Path| files::read(path, "it is a broken link");
    let answer = test.answer.as_deref().map(read).transpose()?;
    match case.store(&read(&test.input)?, answer.as_deref())? {
        Stored::New => Ok(true),
        Stored::AlreadyThere => Ok(false),
        Stored::Clash(path) => {
            Err(format!("{} differs: rename or delete that case", path.display()).into())
        }
    }
}

/// The cases that `make new` left would fail beside those of a real problem.
fn point_out_examples(out: &mut impl Write, root: &Path) -> Result<()> {
    for example in files::list(&Path::new(TEMPLATE).join("inputs"))? {
        let case = Folders::read(root)?.case(example.file_stem().unwrap_or_default());
        if files::read(&example, "").is_ok_and(|input| files::holds(&case.input, &input)) {
            let (input, expected) = (shell_word(case.input), shell_word(case.expected));
            writeln!(out, "the template's own case is still here: rm {input} {expected}")?;
        }
    }
    Ok(())
}
