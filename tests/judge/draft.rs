//! A folder that is filled under a hidden name, so that it appears whole or not at all.

use crate::{files, Result};
use std::fs;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};

pub struct Draft {
    pub path: PathBuf,
    goal: PathBuf,
    /// Removes what is left of the draft once its stdin closes, however this process ends.
    sweeper: Child,
}

impl Draft {
    /// The goal must be empty if it exists.
    pub fn begin(goal: &Path) -> Result<Draft> {
        let goal: PathBuf = Path::new(".").join(goal).components().collect();
        if files::exists(&goal) && fs::read_dir(&goal)?.next().is_some() {
            return Err("it is not empty".into());
        }
        // The nearest folder that exists is on the goal's file system, as a rename needs.
        let nearest = goal.ancestors().find(|folder| files::exists(folder)).unwrap_or(&goal);
        let path = nearest.join(format!(".draft-{}", process::id()));
        let mut sweeper = Command::new("sh");
        sweeper.args(["-c", r#"read -r nothing; rm -rf -- "$0""#]).arg(&path);
        let sweeper = sweeper.stdin(Stdio::piped()).process_group(0).spawn()?;
        let draft = Draft { path, goal, sweeper };
        fs::create_dir(&draft.path)?;
        Ok(draft)
    }

    pub fn finish(self) -> Result<()> {
        if self.path.parent() == Some(&self.goal) {
            return self.move_contents_up();
        }
        self.goal.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::rename(&self.path, &self.goal)?)
    }

    /// A folder that exists is kept, as a shell may stand in it. In a group of its own `mv`
    /// outlives a Ctrl-C, and it holds the sweeper's stdin open until it is done.
    fn move_contents_up(&self) -> Result<()> {
        let pipe = self.sweeper.stdin.as_ref().expect("it is piped").as_fd();
        let mut mv = Command::new("mv");
        mv.args(files::list(&self.path)?).arg(&self.goal);
        if !mv.stdout(pipe.try_clone_to_owned()?).process_group(0).status()?.success() {
            return Err("the files could not be moved into it".into());
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.sweeper.wait(); // This closes its stdin first.
    }
}
