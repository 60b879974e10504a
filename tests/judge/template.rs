//! What a project has taken from `tests/template`, and whether it is still as it came.

use crate::cases::{Case, Folders, HERE};
use crate::compare::{self, Mode};
use crate::{files, Result};
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub const TEMPLATE: &str = "tests/template";
pub const CHECKER: &str = "tests/problem/checker.rs";

/// Whether this file of the project is still the same as the template's.
pub fn is_untouched(file: &Path) -> bool {
    file.is_relative() && is_a_copy(file, file)
}

/// Whether the file has the text that the template has at the path `original`.
pub fn is_a_copy(file: &Path, original: &Path) -> bool {
    let original = files::read(&Path::new(TEMPLATE).join(original), "");
    original.is_ok_and(|bytes| compare::file_matches(Mode::Exact, file, &bytes))
}

pub fn has_case(case: &Case) -> bool {
    is_untouched(&case.input) && is_untouched(&case.expected)
}

/// The path of the template's checker: the project's own copy, unless that was edited.
pub fn checker() -> PathBuf {
    let copy = Path::new(CHECKER);
    if is_untouched(copy) {
        copy.into()
    } else {
        Path::new(TEMPLATE).join(copy)
    }
}

/// Removes the template's cases, which would fail beside these `real` ones.
pub fn remove_cases(out: &mut impl Write, real: &[OsString]) -> Result<()> {
    let project = Folders::read(HERE)?;
    for name in Folders::read(TEMPLATE)?.names() {
        let case = project.case(name);
        if has_case(&case) && !real.contains(&case.name) {
            fs::remove_file(&case.input)?;
            fs::remove_file(&case.expected)?;
            writeln!(out, "removed the template's own case, {}", case.name.to_string_lossy())?;
        }
    }
    Ok(())
}
