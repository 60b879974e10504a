//! The programs that the judge runs: which they are, and the flags that they are built with.

mod builder;
mod program;
mod rust;
mod source;

pub use builder::{attempt, build, Attempt, Kind};
pub use program::Program;
pub use rust::{helper_flags, Panic, HELPER_EDITION};
pub use source::is_in_a_known_language;

use crate::files;
use crate::settings::variables::{shell_word, Variable};
use crate::settings::{Edition, Settings};
use crate::Result;
use program::{operand, PYTHON};
use source::{has_run_bit, is_cpp, is_rust, needs_compiling, needs_python};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const SUBMISSION: &str = "src/main.rs";
const DEBUG_FLAGS: &str = "-C overflow-checks=on -C debug-assertions=on -C debuginfo=1";

const CPP_COMPILER: &str = "c++";
/// Contest code often opens files of its own unless `ONLINE_JUDGE` is defined. The standard is
/// the first that `cpp.sh` tries.
const CPP_FLAGS: &str = "-O2 -std=gnu++2a -DONLINE_JUDGE";

/// `BIN`, or else the submission as the problem's judge builds it.
pub fn solution(settings: &Settings) -> Result<PathBuf> {
    let flags = flags(settings, settings.edition);
    match &settings.bin {
        Some(bin) => executable(bin, "the path of an executable"),
        None => build("solution", SUBMISSION, Kind::Submission, "rustc", &flags),
    }
}

/// The flags for the submission under this edition.
pub fn flags(settings: &Settings, edition: Edition) -> String {
    let debug = if settings.debug { DEBUG_FLAGS } else { "" };
    format!("{} {debug}", release_flags(settings, edition)).trim_end().into()
}

/// Those that the problem's judge uses, whatever `DEBUG` is.
fn release_flags(settings: &Settings, edition: Edition) -> String {
    format!("--edition {edition} {}", settings.rustc_flags)
}

/// The file that the variable names, ready to run.
pub fn helper(
    name: &str,
    variable: &Variable,
    panic: Panic,
    settings: &Settings,
) -> Result<Program> {
    let path = variable.path();
    if is_rust(&path) {
        rust::helper(name, &path, panic, settings)
    } else if is_cpp(&path) {
        require(CPP_COMPILER, &path)?;
        build(name, operand(&path), Kind::Cpp, CPP_COMPILER, CPP_FLAGS).map(Program::Executable)
    } else if needs_python(&path) {
        require(PYTHON, &path)?;
        Ok(Program::Python(path))
    } else {
        executable_helper(variable).map(Program::Executable)
    }
}

fn executable_helper(variable: &Variable) -> Result<PathBuf> {
    let must_be = "the path of a .rs, .py or .cpp file, or of an executable";
    let has_words = variable.text.to_string_lossy().contains(' ');
    executable(variable, must_be).map_err(|error| match variable.likely_path() {
        Some(path) => {
            let setting = format!("{}={}", variable.setting.name, shell_word(path));
            format!("{error}; a path starts at the project's root, so set {setting}").into()
        }
        None if has_words && !files::exists(&variable.path()) => {
            format!("{error}; the setting names a file, not a command with arguments").into()
        }
        None => error,
    })
}

fn executable(variable: &Variable, must_be: &str) -> Result<PathBuf> {
    let path = variable.path();
    let fault = match fs::metadata(&path) {
        Err(error) => error.to_string(),
        Ok(file) if !file.is_file() => "not a file".into(),
        Ok(_) if needs_compiling(&path) => "it is source code, so compile it first".into(),
        Ok(_) if !has_run_bit(&path) => "it needs `chmod +x`".into(),
        Ok(_) => return Ok(path),
    };
    Err(format!("{}: {fault}", variable.refuse(must_be)).into())
}

fn require(command: &str, source: &Path) -> Result<()> {
    let folders = env::var_os("PATH").unwrap_or_default();
    if env::split_paths(&folders).any(|folder| has_run_bit(&folder.join(command))) {
        return Ok(());
    }
    Err(format!("{} needs {command}, so install it", source.display()).into())
}
