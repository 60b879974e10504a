//! Has Python tell by its exit status how a helper ended, through `python/sitecustomize.py`.
//! That goes by the environment, so it also reaches a file that starts itself, and a wrapper.
//! A helper opts out by hooks of its own, by `-I`, `-E` or `-S`, or by replacing `PYTHONPATH`.

use std::ffi::OsString;
use std::process::Command;
use std::{env, io};

/// The exit code after any uncaught exception but an `AssertionError`, which gives 1.
pub const CRASHED: i32 = 70;

const HOOKS: &str = "tests/judge/run/python";

pub fn prepare(helper: &mut Command) -> io::Result<()> {
    helper.env("PYTHONPATH", search_path()?);
    helper.env("PYTHONDONTWRITEBYTECODE", "1");
    helper.env("PYTHONINTMAXSTRDIGITS", "0"); // Python would refuse an integer of 4,301 digits.
    helper.env_remove("PYTHONOPTIMIZE"); // It would skip each assert.
    helper.env_remove("PYTHONINSPECT"); // It would make a crash of each exit.
    Ok(())
}

/// The full path outlasts a wrapper's `cd`, and the short one a colon in the project's path.
fn search_path() -> io::Result<OsString> {
    let mut folders = vec![env::current_dir()?.join(HOOKS).into_os_string(), HOOKS.into()];
    folders.extend(env::var_os("PYTHONPATH").filter(|own| !own.is_empty()));
    Ok(folders.join(":".as_ref()))
}
