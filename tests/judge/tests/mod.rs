//! Tests of the judge, run through `make` in scratch projects as a user would.

mod building;
mod folders;
mod processes;
mod verdicts;

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::{env, fs};

/// A time limit that no machine is slow enough to reach by accident.
const AMPLE_SECONDS: &str = "120";

/// A copy of the template with no problem in it, in a folder with a space in its name.
struct Project(PathBuf);

impl Project {
    fn new() -> Project {
        static JUDGE: OnceLock<PathBuf> = OnceLock::new();
        let judge = JUDGE.get_or_init(|| {
            let root = Path::new(env!("CARGO_MANIFEST_DIR"));
            assert!(run(&mut make_in(root, &["target/make/judge"])).passed);
            root.join("target/make/judge")
        });
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("my project {}-{number}", process::id());
        let project = Project(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        project.write("Makefile", include_str!("../../../Makefile"));
        fs::create_dir_all(project.path("target/make")).unwrap();
        symlink(judge, project.path("target/make/judge")).unwrap();
        project
    }

    /// A project with the one case `a`, whose input is empty.
    fn expecting(output: impl AsRef<[u8]>) -> Project {
        let project = Project::new();
        project.case("a", "", output);
        project
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    fn case(&self, name: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) {
        self.write(&format!("inputs/{name}.txt"), input);
        self.write(&format!("expected/{name}.txt"), expected);
    }

    fn shell(&self, script: &str) -> Report {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        run(isolate(&mut command, &self.0))
    }

    /// Writes the executable `script`. `cp` makes the file because one that a
    /// threaded process has just written can fail to start, as "text file busy".
    fn script(&self, body: &str) {
        self.write("draft", format!("#!/bin/sh\n{body}\n"));
        assert!(self.shell("cp draft script && chmod +x script").passed);
    }

    fn make(&self, args: &[&str]) -> Report {
        run(&mut make_in(&self.0, args))
    }

    /// Runs `make check` on a shell script.
    fn judge(&self, body: &str, variables: &[&str]) -> Report {
        self.script(body);
        self.make(&[&["check", "BIN=script"], variables].concat())
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn make_in(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("make");
    isolate(command.args(args), folder);
    command
}

/// Keeps the settings of an outer `make test` from the command.
fn isolate<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    for name in ["CASE", "BIN", "MAKEFLAGS", "MAKELEVEL"] {
        command.env_remove(name);
    }
    command.env("TIME_LIMIT", AMPLE_SECONDS).current_dir(folder)
}

fn run(command: &mut Command) -> Report {
    let output = command.output().unwrap();
    Report {
        passed: output.status.success(),
        text: String::from_utf8([output.stderr, output.stdout].concat()).unwrap(),
    }
}

struct Report {
    passed: bool,
    /// Stderr, then stdout.
    text: String,
}

impl Report {
    #[track_caller]
    fn passes_with(&self, parts: &[&str]) {
        assert!(self.passed, "should have passed:\n{}", self.text);
        self.shows(parts);
    }

    #[track_caller]
    fn fails_with(&self, parts: &[&str]) {
        assert!(!self.passed, "should have failed:\n{}", self.text);
        self.shows(parts);
    }

    /// Asserts that the parts appear, in this order.
    #[track_caller]
    fn shows(&self, parts: &[&str]) {
        let mut rest = self.text.as_str();
        for part in parts {
            let Some((_, after)) = rest.split_once(part) else {
                panic!("no {part:?} in its place in:\n{}", self.text);
            };
            rest = after;
        }
    }
}
