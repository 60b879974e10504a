//! What happens while `make new` copies: a kill, a file of the user's, or a second run.

use super::{make_in, Project, Report, SNAPSHOT};
use crate::draft::inventory::Inventory;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};

/// A project with an empty folder `contest`, and tests that each earn a line of report.
fn with_noisy_tests() -> Project {
    let project = Project::fresh();
    for number in 0..500 {
        project.write(&format!("from/{number:0>200}.in"), "");
    }
    fs::create_dir(project.path("contest")).unwrap();
    project
}

/// A `make new` that has begun its draft, and cannot finish until its report is read.
fn stalled(project: &Project, dir: &str) -> Child {
    let mut make = make_in(&project.0, &["new", &format!("DIR={dir}"), "FROM=from"]);
    make.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
    let make = make.spawn().unwrap();
    project.wait_for("ls contest/.draft-*/inputs/*");
    make
}

#[test]
fn an_interrupted_run_leaves_nothing() {
    let project = with_noisy_tests();
    for dir in ["contest/new", "contest"] {
        let mut make = stalled(&project, dir);
        project.shell(&format!("kill -s KILL -- -{}", make.id())).passes_with(&[]);
        make.wait().unwrap();
        project.wait_for("[ -z \"$(ls -A contest)\" ]");
    }
}

#[test]
fn a_file_that_appears_is_all_that_the_folder_holds_afterwards() {
    let project = with_noisy_tests();
    for (dir, file, taken, left) in [
        ("contest", "README.md", "README.md", "./README.md\n"),
        ("contest/new", "README.md", "README.md", "./README.md\n"),
        ("contest", "src/main.rs", "src", "./src\n./src/main.rs\n"),
        ("contest/new", "tests", "tests", "./tests\n"),
    ] {
        let (make, file) = (stalled(&project, dir), format!("{dir}/{file}"));
        project.write(&file, "mine");
        let report = Report::of(make.wait_with_output().unwrap());
        report.fails_with(&["a new or empty folder", &format!("{dir}/{taken} has appeared")]);
        assert_eq!(project.read(&file), "mine");
        assert_eq!(project.shell(&format!("cd {dir} && find . -mindepth 1")).text, left);
        project.shell("rm -r contest/*").passes_with(&[]);
    }
}

#[test]
fn a_rollback_spares_what_was_written_after_a_move() {
    let project = Project::new();
    for file in ["edited", "swapped", "untouched", "joined/ours", "whole/ours"] {
        project.write(&format!("draft/{file}"), "ours");
    }
    project.shell("touch -t 202001010000 draft/edited draft/swapped").passes_with(&[]);
    let inventory = Inventory::of(&project.path("draft")).unwrap();
    let meanwhile = "mv draft goal && cd goal && printf mine >edited && printf mine >joined/mine \
        && printf mine >saved && mv saved swapped";
    project.shell(meanwhile).passes_with(&[]);
    inventory.take_back(&project.path("goal"));
    let left = "goal\ngoal/edited\ngoal/joined\ngoal/joined/mine\ngoal/swapped\n";
    assert_eq!(project.shell("find goal | LC_ALL=C sort").text, left);
}

#[test]
fn of_two_runs_at_once_exactly_one_makes_a_whole_folder() {
    let project = Project::fresh();
    let snapshot = |dir| project.shell(&format!("cd {dir} && ls -A && {SNAPSHOT}")).text;
    project.make(&["new", "DIR=alone"]).passes_with(&["made"]);
    let whole = snapshot("alone");
    for start in ["rm -rf x", "rm -rf x; mkdir x"].repeat(15) {
        let report = project.shell(&format!("{start}; make new DIR=x & make new DIR=x; wait"));
        for once in ["made x:", "DIR must be a new or empty folder"] {
            assert_eq!(report.text.matches(once).count(), 1, "{}", report.text);
        }
        assert_eq!(snapshot("x"), whole, "{start}");
    }
}
