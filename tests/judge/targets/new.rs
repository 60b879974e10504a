//! `make new`: makes a self-contained project for the next problem.

use super::import;
use crate::cases::{self, layout};
use crate::draft::Draft;
use crate::settings::variables::shell_word;
use crate::settings::Arguments;
use crate::template::TEMPLATE;
use crate::{files, run, Result};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// What every project has alike. With the built judge, the first check starts at once.
const SHARED: [&str; 9] = [
    "Makefile",
    ".gitattributes",
    ".gitignore",
    ".rustfmt.toml",
    "rust-toolchain",
    "rust-toolchain.toml",
    "tests/judge",
    TEMPLATE,
    "target/make/built/judge",
];
const LEFT_OUT: [&str; 2] = ["tests/judge/tests", "tests/template/target"];

/// The template's `Cargo.toml`, unless it has one by that name. Cargo would take such
/// a file for a second package, which breaks `cargo install --git` and `cargo package`.
const MANIFEST: &str = "Cargo.template.toml";

/// Each path in the new project, with the file that is copied there.
type Plan = BTreeMap<PathBuf, PathBuf>;

pub fn make(out: &mut impl Write, arguments: Arguments) -> Result<bool> {
    let dir = arguments.dir.ok_or("name the new folder: make new DIR=../next")?;
    let found = arguments.from.map(|from| layout::find(&from, &|_| true)).transpose()?;
    let plan = plan(found.is_none())?;
    let root = shell_word(dir.path());
    let refusal = |why| format!("{}: {why}", dir.refuse("a new or empty folder"));
    if !files::list(&dir.path()).map_err(refusal)?.is_empty() {
        return Err(refusal("it is not empty".into()).into());
    }

    let draft = Draft::begin("new", &dir.path()).map_err(refusal)?;
    for folder in cases::FOLDERS {
        fs::create_dir(draft.path.join(folder))?;
    }
    for (to, from) in plan {
        draft.copy(&from, &to)?;
    }
    if let Some(found) = found {
        let tally = import::copy_all(out, &found, &draft.path, None)?;
        writeln!(out, "{tally}")?;
        if tally.failed > 0 {
            let remedy = "mend them, or leave out FROM and run `make import` in the new folder";
            return Err(format!("did not make {root}, as it would lack tests: {remedy}").into());
        }
    }
    run::uninterrupted(|| draft.move_to(&dir.path())).map_err(refusal)?;
    writeln!(out, "made {root}: write solve() in its src/main.rs, then `make check`")?;
    Ok(true)
}

fn plan(with_cases: bool) -> Result<Plan> {
    files::open(&Path::new(TEMPLATE).join("src/main.rs"), "a new problem starts from it")?;
    let shared = copied_files(&SHARED)?;
    let mut plan: Plan = shared.iter().map(|file| (file.clone(), file.clone())).collect();

    // The template also becomes the project, less its benchmark, and less its cases if others come.
    let unwanted: &[&str] = if with_cases { &["bench"] } else { &["bench", "inputs", "expected"] };
    for file in &shared {
        let Ok(to) = file.strip_prefix(TEMPLATE) else { continue };
        if !unwanted.iter().any(|part| to.starts_with(part)) {
            plan.insert(to.into(), file.clone());
        }
    }
    if let Some(manifest) = plan.remove(Path::new(MANIFEST)) {
        plan.entry("Cargo.toml".into()).or_insert(manifest);
    }
    Ok(plan)
}

/// The files that another project gets of these parts of this one.
pub fn copied_files(parts: &[&str]) -> Result<Vec<PathBuf>> {
    let wanted = |path: &Path| !LEFT_OUT.map(Path::new).contains(&path);
    let mut found = Vec::new();
    for part in parts {
        found.extend(files::walk(part.as_ref(), &wanted)?);
    }
    found.retain(|file| file.is_file());
    Ok(found)
}
