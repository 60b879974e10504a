//! Which file is the generator or the reference. Each target, and all advice, goes by this.

use super::variables::Variable;
use crate::{files, template};
use std::path::PathBuf;

pub enum Choice {
    /// The setting, whose value is the file, even if that was found by its name.
    File(Variable),
    /// The setting, which asks for no file.
    Off(Variable),
    /// Nothing is set, and neither this file is there nor its like in another language.
    Missing(PathBuf),
    /// Nothing is set, and these two files have the same claim.
    Rivals(PathBuf, PathBuf),
}

impl Choice {
    /// The setting wins, then the user's own Rust file, then another language, then the template.
    pub fn new(variable: Variable) -> Choice {
        let path = variable.path();
        let is_there = files::exists(&path);
        if variable.text == "off" && !path.is_file() {
            return Choice::Off(variable);
        }
        if !variable.is_unset() || (is_there && !template::is_untouched(&path)) {
            return Choice::File(variable);
        }
        let (python, cpp) = (path.with_extension("py"), path.with_extension("cpp"));
        match (files::exists(&python), files::exists(&cpp)) {
            (true, true) => Choice::Rivals(python, cpp),
            (true, false) => Choice::File(Variable { text: python.into(), ..variable }),
            (false, true) => Choice::File(Variable { text: cpp.into(), ..variable }),
            (false, false) if is_there => Choice::File(variable),
            (false, false) => Choice::Missing(path),
        }
    }

    /// What the user must do before there is a reference to run, if anything.
    pub fn step_to_a_reference(&self) -> Option<String> {
        match self {
            Choice::File(variable) if variable.path().is_file() => None,
            Choice::File(variable) => Some(format!("write {}", variable.path().display())),
            Choice::Off(_) => Some("set REFERENCE to a file".into()),
            Choice::Missing(path) => Some(format!("write {}", path.display())),
            Choice::Rivals(python, cpp) => {
                Some(format!("set REFERENCE to {} or {}", python.display(), cpp.display()))
            }
        }
    }
}
