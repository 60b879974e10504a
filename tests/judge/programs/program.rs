//! How a helper is started, by the judge and by the user.

use crate::run::{Job, Limits, Party};
use crate::settings::variables::shell_word;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const PYTHON: &str = "python3";
/// A job takes the path of a file, and this one finds a command on PATH.
const ENV: &str = "/usr/bin/env";

#[derive(Clone)]
pub enum Program {
    Executable(PathBuf),
    /// An executable, with the flags that build its source, less the one for a `Panic`.
    Rust {
        path: PathBuf,
        flags: String,
    },
    /// The source that `python3` is given.
    Python(PathBuf),
}

impl Program {
    pub fn job(&self, args: Vec<OsString>, limits: Limits) -> Job<'_> {
        let (program, args) = match self {
            Program::Executable(path) | Program::Rust { path, .. } => (path.as_path(), args),
            Program::Python(source) => {
                let python = vec![PYTHON.into(), operand(source).into()];
                (Path::new(ENV), [python, args].concat())
            }
        };
        Job { party: Party::Helper, program, args, limits, backtrace: false }
    }

    /// The words that start it in a shell.
    pub fn command(&self) -> String {
        match self {
            // A bare name would be looked for on PATH.
            Program::Executable(path) if path.parent() == Some(Path::new("")) => {
                shell_word(Path::new(".").join(path))
            }
            Program::Executable(path) | Program::Rust { path, .. } => shell_word(path),
            Program::Python(source) => format!("{PYTHON} {}", shell_word(operand(source))),
        }
    }
}

/// The path, spelled so that no command takes it for an option.
pub fn operand(path: &Path) -> PathBuf {
    if path.to_string_lossy().starts_with('-') {
        Path::new(".").join(path)
    } else {
        path.into()
    }
}
