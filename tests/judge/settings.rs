//! The make variables `CASE`, `TIME_LIMIT` and `BIN`, which arrive in the environment.

use crate::Result;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct Settings {
    pub case: Option<OsString>,
    pub time_limit: Duration,
    pub bin: Option<PathBuf>,
}

impl Settings {
    pub fn from_env() -> Result<Settings> {
        let get = |name| env::var_os(name).filter(|value| !value.is_empty());
        Ok(Settings {
            case: get("CASE"),
            time_limit: get("TIME_LIMIT").map_or(Ok(DEFAULT_TIME_LIMIT), parse_time_limit)?,
            bin: get("BIN").map(find_executable).transpose()?,
        })
    }

    /// The command that judges one case again under these settings.
    pub fn rerun_command(&self, case: &OsStr) -> String {
        let mut command = format!("make check CASE={}", shell_word(case));
        if self.time_limit != DEFAULT_TIME_LIMIT {
            command += &format!(" TIME_LIMIT={}", self.time_limit.as_secs_f64());
        }
        if let Some(bin) = &self.bin {
            command += &format!(" BIN={}", shell_word(bin.as_os_str()));
        }
        command
    }
}

fn parse_time_limit(text: OsString) -> Result<Duration> {
    let seconds = text.to_string_lossy().parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let rule = "TIME_LIMIT must be a number of seconds above 0, such as 2.5";
    let limit = limit.filter(|limit| !limit.is_zero());
    limit.ok_or_else(|| format!("{rule}; got {text:?}").into())
}

fn find_executable(text: OsString) -> Result<PathBuf> {
    // Not every shell expands the tilde in `BIN=~/a.out`.
    let path = match (Path::new(&text).strip_prefix("~"), env::var_os("HOME")) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => PathBuf::from(&text),
    };
    let fault = match fs::metadata(&path) {
        Err(error) => error.to_string(),
        Ok(file) if !file.is_file() => "not a file".into(),
        Ok(file) if file.permissions().mode() & 0o111 == 0 => "it needs `chmod +x`".into(),
        Ok(_) => return Ok(path),
    };
    Err(format!("BIN must be the path of an executable; got {text:?}: {fault}").into())
}

/// The text, quoted if a shell would otherwise split or expand it.
fn shell_word(text: &OsStr) -> String {
    let text = text.to_string_lossy();
    let plain = |c: char| c.is_alphanumeric() || "_-./".contains(c);
    if text.chars().all(plain) {
        text.into_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
