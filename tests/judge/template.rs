//! What a project has taken from `tests/template`, and whether it is still as it came.

use crate::cases::{Folders, HERE};
use crate::compare::{self, Mode};
use crate::{files, Result};
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub const TEMPLATE: &str = "tests/template";

/// The path of the template's checker: the project's own copy, unless that was edited.
pub fn checker() -> PathBuf {
    let copy = Path::new("tests/problem/checker.rs");
    let original = Path::new(TEMPLATE).join(copy);
    if is_untouched(copy, &original) {
        copy.into()
    } else {
        original
    }
}

/// Removes the template's cases, which would fail beside these `real` ones.
pub fn remove_cases(out: &mut impl Write, real: &[OsString]) -> Result<()> {
    let (template, project) = (Folders::read(TEMPLATE)?, Folders::read(HERE)?);
    for name in template.names().iter().filter(|name| !real.contains(name)) {
        let (copy, original) = (project.case(name), template.case(name));
        if is_untouched(&copy.input, &original.input)
            && is_untouched(&copy.expected, &original.expected)
        {
            fs::remove_file(&copy.input)?;
            fs::remove_file(&copy.expected)?;
            writeln!(out, "removed the template's own case, {}", name.to_string_lossy())?;
        }
    }
    Ok(())
}

fn is_untouched(copy: &Path, original: &Path) -> bool {
    files::read(original, "").is_ok_and(|bytes| compare::file_matches(Mode::Exact, copy, &bytes))
}
