//! A folder that is filled under a hidden name, so that a change appears whole or not at all.

use crate::{files, Result};
use std::fs::{self, Permissions};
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

    /// The moves that make the draft its goal. A goal that exists stays, as a shell may stand in it.
    pub fn moves_to(&self, goal: &Path) -> Result<Vec<Move>> {
        if !files::exists(goal) {
            return Ok(vec![Move { from: self.path.clone(), to: goal.components().collect() }]);
        }
        let up = |from: PathBuf| Move { to: goal.join(from.file_name().unwrap_or_default()), from };
        Ok(files::list(&self.path)?.into_iter().map(up).collect())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.sweeper.wait(); // This closes its stdin first.
    }
}

pub struct Move {
    pub from: PathBuf,
    pub to: PathBuf,
}

/// Makes all of the moves, or none. Only the last may replace a file. Run it `uninterrupted`.
pub fn make_all(moves: &[Move]) -> Result<()> {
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
