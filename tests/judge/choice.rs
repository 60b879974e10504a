//! Which file is the generator or the reference. Each target, and all advice, goes by this.

use crate::settings::variables::Variable;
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
    pub fn new(setting: &Variable) -> Choice {
        let variable = setting.or_default();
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
}
