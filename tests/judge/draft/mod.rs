//! A folder that is filled under a hidden name, so that a change appears whole or not at all.

pub mod inventory;

use crate::{files, Result};
use inventory::Inventory;
use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};

pub struct Draft {
    pub path: PathBuf,
    /// Removes what is left of the draft once its stdin closes, however this process ends.
    sweeper: Child,
}

impl Draft {
    /// It lies in the goal or the nearest folder above, on the same file system, as a move needs.
    pub fn begin(name: &str, goal: &Path) -> Result<Draft> {
        let goal = Path::new(".").join(goal);
        let nearest = goal.ancestors().find(|folder| files::exists(folder)).unwrap_or(&goal);
        let path = nearest.join(format!(".draft-{}-{name}", process::id()));
        let mut sweeper = Command::new("sh");
        sweeper.args(["-c", r#"read -r nothing; rm -rf -- "$0""#]).arg(&path);
        let sweeper = sweeper.stdin(Stdio::piped()).process_group(0).spawn()?;
        let draft = Draft { path, sweeper };
        fs::create_dir(&draft.path)?;
        Ok(draft)
    }

    /// Copies a file to this path in the draft. The copy is writable, even if the file is not.
    pub fn copy(&self, from: &Path, to: &Path) -> Result<()> {
        let to = self.path.join(to);
        let copy = || {
            files::make_parent(&to)?;
            fs::copy(from, &to)?;
            let mode = to.metadata()?.permissions().mode();
            fs::set_permissions(&to, Permissions::from_mode(mode | 0o200))
        };
        Ok(copy().map_err(|error| format!("cannot copy {}: {error}", from.display()))?)
    }

    /// Makes the draft its goal, or changes nothing. It replaces no file. Run it `uninterrupted`.
    pub fn move_to(&self, goal: &Path) -> Result<()> {
        if files::exists(goal) {
            return self.fill(goal); // The folder stays, as a shell may stand in it.
        }
        let goal: PathBuf = goal.components().collect();
        files::make_parent(&goal)?;
        move_to_free_name(&self.path, &goal)
    }

    /// Every run takes the names in one order, so of two at once, the second stops at the first
    /// name that they share, and leaves the rest to the other.
    fn fill(&self, goal: &Path) -> Result<()> {
        let entries = Inventory::of_each_in(&self.path)?;
        for (done, (name, _)) in entries.iter().enumerate() {
            if let Err(error) = move_to_free_name(&self.path.join(name), &goal.join(name)) {
                for (name, entry) in entries[..done].iter().rev() {
                    entry.take_back(&goal.join(name));
                }
                return Err(error);
            }
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.sweeper.wait(); // This closes its stdin first.
    }
}

fn move_to_free_name(from: &Path, to: &Path) -> Result<()> {
    let is_placed = if from.is_dir() { place_folder(from, to)? } else { files::place(from, to)? };
    if !is_placed {
        return Err(format!("{} has appeared meanwhile", to.display()).into());
    }
    Ok(())
}

/// Gives `false` if the name is taken. Renaming a folder can replace only an empty one.
fn place_folder(from: &Path, to: &Path) -> io::Result<bool> {
    if files::exists(to) {
        return Ok(false);
    }
    match fs::rename(from, to) {
        Err(_) if files::exists(to) => Ok(false),
        renamed => renamed.map(|()| true),
    }
}
