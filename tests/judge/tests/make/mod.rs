//! Tests of the judge, run through `make` in scratch projects as a user would.

mod building;
mod case;
mod checker;
mod comparing;
mod cpp;
mod crashes;
#[cfg(target_os = "linux")] // where a full datagram socket makes its sender wait
mod cuts;
mod evidence;
mod expected;
mod folders;
mod found_helpers;
mod full_size;
mod import;
mod integers;
mod lax_checker;
mod lone_checker;
mod macros;
mod manuals;
mod memory;
mod named_helpers;
mod new;
mod new_meanwhile;
mod outdated;
mod overflow;
mod own_names;
mod panics;
mod portable;
mod processes;
mod python;
mod report;
mod run;
mod rust_helpers;
mod samples;
mod saved_inputs;
mod scored;
mod settings;
mod stack_advice;
mod stack_mib;
mod starter;
mod stress;
mod stress_answer;
#[cfg(target_os = "linux")] // for the options of `script`
mod terminal;
mod unfitted;
mod unused;
mod update;
mod verdicts;

use crate::random::Random;
use crate::sources::{printing, solving, starter_with, sum, with_stack_mib};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// A time limit that no machine is slow enough to reach by accident.
const AMPLE_SECONDS: &str = "120";

/// Only turns a hang into a failure.
const HANG: Duration = Duration::from_secs(90);

/// Every file outside `target` and `.replaced`, with its checksum.
const SNAPSHOT: &str =
    "find . -name target -prune -o -name .replaced -prune -o -type f -exec cksum {} + | sort";

/// A scratch project, in a folder with a space in its name.
struct Project(PathBuf);

impl Project {
    /// As `make new` leaves it, but with the sums, whatever the template has been made to solve.
    fn fresh() -> Project {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("my project {}-{number}", process::id());
        let project = Project(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        let _ = fs::remove_dir_all(&project.0);
        let (root, dir) = (env!("CARGO_MANIFEST_DIR"), format!("DIR={}", project.0.display()));
        run(&mut make_in(root.as_ref(), &["new", &dir])).passes_with(&["made"]);
        for root in [".", "tests/template"] {
            project.write(&format!("{root}/src/main.rs"), sum());
            for (folder, text) in [("inputs", "2\n1 2\n-5 3\n"), ("expected", "3\n-2\n")] {
                let _ = fs::remove_dir_all(project.path(root).join(folder));
                project.write(&format!("{root}/{folder}/starter.txt"), text);
            }
        }
        project
    }

    /// With no cases and no settings.
    fn new() -> Project {
        let project = Project::fresh();
        for folder in ["inputs", "expected", "tests/problem"] {
            fs::remove_dir_all(project.path(folder)).unwrap();
        }
        project
    }

    /// A project with the one case `a`, whose input is empty.
    fn expecting(output: impl AsRef<[u8]>) -> Project {
        let project = Project::new();
        project.case("a", "", output);
        project
    }

    /// A project that solves its one case, `small`.
    fn solved() -> Project {
        let project = Project::new();
        project.case("small", "1\n2 3\n", "5\n");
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

    /// Writes an executable shell script. `cp` makes the file because one that a
    /// threaded process has just written can fail to start, as "text file busy".
    fn script(&self, name: &str, body: &str) {
        self.write("draft", format!("#!/bin/sh\n{body}\n"));
        assert!(self.shell(&format!("cp draft '{name}' && chmod +x '{name}'")).passed);
    }

    /// Runs the script until it passes.
    #[track_caller]
    fn wait_for(&self, script: &str) {
        let start = Instant::now();
        while !self.shell(script).passed {
            assert!(start.elapsed() < HANG, "never passed: {script}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    fn settings(&self, text: &str) {
        self.write("tests/problem/settings.mk", text);
    }

    fn make(&self, args: &[&str]) -> Report {
        run(&mut make_in(&self.0, args))
    }

    /// Whether its rustc knows this edition.
    fn has_edition(&self, edition: &str) -> bool {
        self.shell(&format!("rustc --edition {edition} --print sysroot")).passed
    }

    /// If so, this says that the calling test leaves out what needs that edition.
    fn lacks_edition(&self, edition: &str) -> bool {
        if self.has_edition(edition) {
            return false;
        }
        say_left_out("all or part of ", &format!("edition {edition}"));
        true
    }

    /// Runs the script with every command on PATH but these.
    fn without(&self, commands: &[&str], script: &str) -> Report {
        let link = r#"IFS=:; for folder in $PATH; do ln -s "$folder"/* .; done"#;
        let remove = format!("rm -f {}", commands.join(" "));
        self.shell(&format!("mkdir -p target/path && cd target/path && ({link}; {remove})"));
        self.shell(&format!("PATH=$PWD/target/path; {script}"))
    }

    /// Runs `make check` on a shell script.
    fn judge(&self, body: &str, variables: &[&str]) -> Report {
        self.script("script", body);
        self.make(&[&["check", "BIN=script"], variables].concat())
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Whether the command is not installed. If so, this says that the calling test is left out.
fn is_missing(command: &str) -> bool {
    if Command::new(command).arg("--version").output().is_ok_and(|run| run.status.success()) {
        return false;
    }
    say_left_out("", command);
    true
}

fn say_left_out(part: &str, need: &str) {
    let test = thread::current().name().unwrap().to_owned();
    // Cargo would hide what `eprintln!` prints.
    let notice = format!("\nleft out {part}{test}: it needs {need}\n");
    io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// Runs `make check` on a program that prints `actual`.
fn judge_output(
    expected: impl AsRef<[u8]>,
    actual: impl AsRef<[u8]>,
    variables: &[&str],
) -> Report {
    let project = Project::expecting(expected);
    project.write("actual", actual);
    project.judge("cat actual", variables)
}

fn make_in(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("make");
    isolate(command.args(args), folder);
    command
}

/// Keeps the settings of an outer `make test` from the command.
fn isolate<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    for name in ["CASE", "BIN", "PORTABLE_RUSTC", "CARGO_TARGET_DIR", "MAKEFLAGS", "MAKELEVEL"] {
        command.env_remove(name);
    }
    command.env("TIME_LIMIT", AMPLE_SECONDS).current_dir(folder)
}

fn run(command: &mut Command) -> Report {
    Report::of(command.output().unwrap())
}

struct Report {
    passed: bool,
    /// Stderr, then stdout.
    text: String,
}

impl Report {
    fn of(output: Output) -> Report {
        Report {
            passed: output.status.success(),
            text: String::from_utf8([output.stderr, output.stdout].concat()).unwrap(),
        }
    }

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

    #[track_caller]
    fn lacks(&self, part: &str) {
        assert!(!self.text.contains(part), "{part:?} in:\n{}", self.text);
    }

    /// The lines of the report, less those that make adds, which vary with its version.
    fn lines(&self) -> Vec<&str> {
        self.text.lines().filter(|line| !line.starts_with("make")).collect()
    }

    /// The lines, less the one that points to `make run`.
    fn lines_shown(&self) -> Vec<&str> {
        self.lines().into_iter().filter(|line| !line.starts_with("    see all ")).collect()
    }

    /// The command on the first `rerun` line.
    fn rerun(&self) -> &str {
        self.text.lines().find_map(|line| line.strip_prefix("    rerun     ")).unwrap()
    }

    /// The command that prints a generated input again.
    fn to_print_it(&self) -> &str {
        self.text.lines().find_map(|line| line.strip_prefix("    to print it: ")).unwrap()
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
