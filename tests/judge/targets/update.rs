//! `make update`: gives another project this one's Makefile and judge.

use super::new;
use crate::draft::Draft;
use crate::settings::variables::{shell_word, Variable};
use crate::settings::Arguments;
use crate::{files, run, Result};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const JUDGE: &str = "tests/judge";
const MAKEFILE: &str = "Makefile";
/// Holds what each update has replaced. It is not under `target`, which `cargo clean` empties.
const REPLACED: &str = ".replaced";

struct Move {
    from: PathBuf,
    to: PathBuf,
}

pub fn make(out: &mut impl Write, arguments: Arguments) -> Result<bool> {
    let dir = arguments.dir.ok_or("name the older problem's folder: make update DIR=../old")?;
    vet(&dir)?;
    let root = dir.path();
    let kept = free_place(&root);
    let (shown, kept_shown) = (shell_word(&root), shell_word(&kept));
    let failure = |error| {
        if files::exists(&kept) {
            format!("did not change {shown}: another update of it ran at the same time")
        } else {
            format!("did not change {shown}: {error}")
        }
    };

    let old = Draft::begin("old", &kept).map_err(failure)?;
    let fresh = Draft::begin("new", &root).map_err(failure)?;
    let moves = prepare(&old, &fresh, &root, &kept).map_err(failure)?;
    // A Ctrl-C that comes too late to stop the update must not hide it either.
    run::uninterrupted(|| {
        if let Err(error) = make_all(&moves) {
            let _ = fs::remove_dir(root.join(REPLACED)); // It is empty if a move has just made it.
            return Err(failure(error).into());
        }
        writeln!(out, "updated {MAKEFILE} and {JUDGE} in {shown}")?;
        writeln!(out, "what they replace is kept in {kept_shown}, with any edits of yours")?;
        Ok(true)
    })
}

fn vet(dir: &Variable) -> Result<()> {
    let root = dir.path();
    let mentions = |file: &str, text: &str| {
        let bytes = files::read(&root.join(file), "").unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(text)
    };
    // A project that has lost its judge and its Makefile is still known by its template.
    let is_ours = mentions(MAKEFILE, "tests/judge/main.rs")
        || root.join("tests/template/tests/problem/settings.mk").is_file();
    if !is_ours {
        Err(dir.refuse("a folder that `make new` has made"))
    } else if root.join("tests").canonicalize().ok() == Some(fs::canonicalize("tests")?) {
        Err(dir.refuse("another folder than this one, whose judge it is to get"))
    } else if mentions("Cargo.toml", "tests/judge/tests") {
        Err(dir.refuse("a folder that `make new` has made, not a checkout, which Git updates"))
    } else {
        Ok(())
    }
}

/// Where to keep what is replaced, beside what any earlier update has kept.
fn free_place(root: &Path) -> PathBuf {
    let mut places = (1..).map(|number| root.join(format!("{REPLACED}/{number}")));
    places.find(|place| !files::exists(place)).expect("the numbers never end")
}

/// Copies all that needs room on the disk into the drafts, and gives the moves that are left.
fn prepare(old: &Draft, fresh: &Draft, root: &Path, kept: &Path) -> Result<Vec<Move>> {
    for part in [MAKEFILE, JUDGE] {
        for file in files::walk(&root.join(part), &|_| true)?.iter().filter(|file| file.is_file()) {
            old.copy(file, file.strip_prefix(root)?)?;
        }
    }
    // Git then ignores the whole copy, whatever the project's own `.gitignore` says.
    fs::write(old.path.join(".gitignore"), "*\n")?;
    for file in new::copied_files(&[MAKEFILE, JUDGE])? {
        fresh.copy(&file, &file)?;
    }

    // As one folder, so that the move fails if an update beside this one has taken the place.
    let mut moves = vec![Move { from: old.path.clone(), to: kept.into() }];
    if files::exists(&root.join(JUDGE)) {
        moves.push(Move { from: root.join(JUDGE), to: fresh.path.join("replaced") });
    }
    for part in [JUDGE, MAKEFILE] {
        moves.push(Move { from: fresh.path.join(part), to: root.join(part) });
    }
    Ok(moves)
}

/// Makes all of the moves, or none. Only the last may replace a file.
fn make_all(moves: &[Move]) -> Result<()> {
    for (done, Move { from, to }) in moves.iter().enumerate() {
        if let Err(error) = files::make_parent(to).and_then(|()| fs::rename(from, to)) {
            for Move { from, to } in moves[..done].iter().rev() {
                fs::rename(to, from)?;
            }
            return Err(error.into());
        }
    }
    Ok(())
}
