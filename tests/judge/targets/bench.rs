//! `make bench`: builds each benchmark's programs, and runs its `main` beside them.

use crate::programs::{self, Kind, HELPER_EDITION, SUBMISSION};
use crate::settings::Settings;
use crate::{files, Result};
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn make(settings: &Settings) -> Result<bool> {
    let optimised = programs::flags(settings, settings.edition);
    let unoptimised = format!("--edition {}", settings.edition);
    let builds = [("optimised", &*optimised), ("unoptimised", &*unoptimised)];
    Ok(run("problem", &builds)? && run("template", &[])?)
}

/// Runs the benchmark in `tests/OWNER/bench`, with `builds` of the submission, as (name, flags).
fn run(owner: &str, builds: &[(&str, &str)]) -> Result<bool> {
    let (sources, stage) = (format!("tests/{owner}/bench"), files::run_folder().join(owner));
    if !files::exists(&Path::new(&sources).join("main.rs")) {
        eprintln!("skipped {sources}: it has no main.rs");
        return Ok(true);
    }
    fs::create_dir_all(&stage)?;
    let add = |name: &str, source: &Path, kind: Kind, flags: &str| -> Result<u64> {
        let program =
            programs::build(&format!("{owner}-bench/{name}"), source, kind, "rustc", flags)?;
        Ok(fs::copy(program, stage.join(name))?)
    };
    for (name, flags) in builds {
        add(name, SUBMISSION.as_ref(), Kind::Submission, flags)?;
    }
    for source in files::list(sources.as_ref())? {
        if files::ends_in(&source, "rs") && !files::is_hidden(&source) {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            add(&name, &source, Kind::Helper, &programs::helper_flags(HELPER_EDITION))?;
        }
    }
    let main = stage.join("main").canonicalize()?;
    Ok(Command::new(main).current_dir(&stage).status()?.success())
}
