//! Warns of a helper that the user has written in `tests/problem`, and that is not run.
//! A setting that names another file, or `off`, is taken as meant.

use crate::choice::Choice;
use crate::settings::variables::{shell_word, Variable, PROBLEM};
use crate::settings::Settings;
use crate::{files, programs, template};
use std::path::{Path, PathBuf};

pub fn warn_of_checkers(settings: &Settings) {
    let variable = settings.variables.get("CHECKER");
    let is_meant = match &settings.checker {
        Some(checker) => !template::is_a_copy(&checker.path(), template::CHECKER.as_ref()),
        None => !variable.or_default().is_unset(),
    };
    if !is_meant {
        warn_of_all_but(settings.checker.as_ref().map(Variable::path), variable);
    }
}

/// Takes the setting for a generator or a reference, which are found by their names.
pub fn warn_of_rivals(variable: &Variable) {
    match Choice::new(variable) {
        Choice::File(chosen) if chosen.is_unset() => warn_of_all_but(Some(chosen.path()), variable),
        Choice::Missing(_) => warn_of_all_but(None, variable),
        Choice::File(_) | Choice::Off(_) | Choice::Rivals(..) => {}
    }
}

fn warn_of_all_but(used: Option<PathBuf>, variable: &Variable) {
    let name = variable.setting.name;
    let purpose = match &used {
        Some(used) => format!("to run it in place of {}", used.display()),
        None => "to run it".into(),
    };
    for file in files::list(PROBLEM.as_ref()).unwrap_or_default() {
        if is_own_helper(&file, name) && used.as_ref() != Some(&file) {
            let remedy = format!("{purpose}, set {name}={}", shell_word(&file));
            eprintln!("warning: {} is not used: {remedy}", file.display());
        }
    }
}

fn is_own_helper(file: &Path, name: &str) -> bool {
    let has_the_name = file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name));
    has_the_name && programs::is_in_a_known_language(file) && !template::is_untouched(file)
}
