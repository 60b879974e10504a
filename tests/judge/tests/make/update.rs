//! `make update` replaces another project's Makefile and judge, wholly or not at all.

use super::{is_missing, make_in, Project, HANG, SNAPSHOT};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::thread;
use std::time::Instant;

/// Gives the project in `old` a Makefile and a judge that differ from today's.
const AGE: &str = "echo '# mine' >>old/Makefile; echo gone >old/tests/judge/gone.rs";

/// Puts a folder in the Makefile's place, which no file can be moved over.
const BLOCK_THE_LAST_MOVE: &str = "rm old/Makefile; mkdir old/Makefile; echo >old/Makefile/mine";

/// A project with another in its folder `old`, and the snapshot of that one when it was new.
fn with_old() -> (Project, String) {
    let project = Project::fresh();
    project.shell("make new DIR=old && echo '// mine' >>old/src/main.rs").passes_with(&[]);
    let current = snapshot(&project);
    project.shell(AGE).passes_with(&[]);
    (project, current)
}

fn snapshot(project: &Project) -> String {
    project.shell(&format!("cd old && {SNAPSHOT}")).text
}

#[test]
fn only_the_makefile_and_the_judge_change_and_each_old_pair_is_kept() {
    let (project, current) = with_old();
    project.write("tests/judge/tests/main.rs", "stays here");
    for kept in ["old/.replaced/1", "old/.replaced/2"] {
        project.make(&["update", "DIR=old"]).passes_with(&["updated", kept]);
        assert_eq!(snapshot(&project), current);
    }
    assert!(project.read("old/.replaced/1/Makefile").ends_with("# mine\n"));
    assert_eq!(project.read("old/.replaced/1/tests/judge/gone.rs"), "gone\n");
    project.shell("cd old && make check").passes_with(&["1 passed"]);
}

#[test]
fn an_edited_makefile_outlives_an_update_and_cargo_clean() {
    let (project, _) = with_old();
    project.shell("make update DIR=old && cd old && cargo build && cargo clean").passes_with(&[]);
    assert!(!project.path("old/target").exists());
    assert!(project.read("old/.replaced/1/Makefile").ends_with("# mine\n"));
    let again = "rm -r old/.replaced && make -C old check && make update DIR=old";
    project.shell(again).passes_with(&["1 passed", "is kept in old/.replaced/1"]);
}

#[test]
fn git_offers_nothing_that_was_kept() {
    if is_missing("git") {
        return;
    }
    let (project, _) = with_old();
    project.write("old/.gitignore", "/target\n");
    project.shell("git init old && make update DIR=old && make update DIR=old").passes_with(&[]);
    let offered = project.shell("git -C old status --short --untracked-files=all");
    offered.passes_with(&["?? Makefile\n"]);
    offered.lacks(".replaced");
}

#[test]
fn of_two_updates_at_once_one_keeps_the_edits_and_the_other_says_why_it_fails() {
    let (project, current) = with_old();
    project.shell("cp -R old aged").passes_with(&[]);
    let race = "rm -r old; cp -R aged old; make update DIR=old & make update DIR=old; wait";
    let (start, mut clashes) = (Instant::now(), 0);
    while clashes < 5 {
        assert!(start.elapsed() < HANG, "the two updates never met");
        let report = project.shell(race);
        report.shows(&["is kept in old/.replaced/"]);
        assert_eq!(snapshot(&project), current);
        for part in ["Makefile", "tests/judge"] {
            project.shell(&format!("diff -r aged/{part} old/.replaced/1/{part}")).passes_with(&[]);
        }
        clashes += report.text.matches("did not change old: another update").count();
    }
}

#[test]
fn a_folder_that_has_lost_its_judge_or_more_is_served() {
    for lost in ["tests/judge", "tests/judge Makefile target"] {
        let (project, current) = with_old();
        project.shell(&format!("(cd old && rm -r {lost}) && make update DIR=old")).passes_with(&[]);
        assert_eq!(snapshot(&project), current);
    }
    let (project, _) = with_old();
    project
        .shell("rm -r old/tests && make update DIR=old && make -C old")
        .passes_with(&["1 passed"]);
}

#[test]
fn a_refusal_changes_nothing() {
    let (project, _) = with_old();
    project.write("other/Makefile", "all:");
    project.write("other/tests/judge/main.rs", "");
    project.write("old/Cargo.toml", "[[test]]\npath = \"tests/judge/tests/main.rs\"");
    project.shell("ln -s . here").passes_with(&[]);
    let before = project.shell(SNAPSHOT).text;
    for (setting, cause) in [
        ("DIR=", "make update DIR="),
        ("DIR=nowhere", "a folder that `make new` has made"),
        ("DIR=other", "a folder that `make new` has made"),
        ("DIR=tests/template", "a folder that `make new` has made"),
        ("DIR=.", "another folder"),
        ("DIR=here/", "another folder"),
        ("DIR=old", "not a checkout"),
    ] {
        project.make(&["update", setting]).fails_with(&[cause]);
        assert_eq!(project.shell(SNAPSHOT).text, before, "{setting}");
    }
}

#[test]
fn a_failure_at_any_step_changes_nothing() {
    // A limit on the size of files acts as a full disk.
    for (damage, limit) in [
        ("true", "trap '' XFSZ; ulimit -f 4"),
        ("echo >old/.replaced", "true"),
        (BLOCK_THE_LAST_MOVE, "true"),
    ] {
        let (project, _) = with_old();
        project.shell(damage).passes_with(&[]);
        let before = snapshot(&project);
        let report = project.shell(&format!("{limit}; make update DIR=old"));
        report.fails_with(&["did not change old", "os error"]);
        assert_eq!(snapshot(&project), before, "{damage}");
        assert!(!project.path("old/.replaced").is_dir(), "{damage}");
    }
}

#[test]
fn a_failed_move_leaves_what_an_earlier_update_kept() {
    let (project, _) = with_old();
    project.shell("make update DIR=old && cp -R old/.replaced before").passes_with(&[]);
    project.shell(BLOCK_THE_LAST_MOVE).passes_with(&[]);
    project.make(&["update", "DIR=old"]).fails_with(&["did not change old", "os error"]);
    project.shell("diff -r before old/.replaced").passes_with(&[]);
    assert!(project.read("old/.replaced/1/Makefile").ends_with("# mine\n"));
}

#[test]
fn ctrl_c_at_any_moment_leaves_the_old_pair_or_the_new() {
    let (project, current) = with_old();
    let (aged, start) = (snapshot(&project), Instant::now());
    project.make(&["update", "DIR=old"]).passes_with(&[]);
    let whole_run = start.elapsed();
    for step in 1..=20 {
        if snapshot(&project) == current {
            project.shell(AGE).passes_with(&[]);
        }
        let mut make = make_in(&project.0, &["update", "DIR=old"]);
        make.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
        let make = make.spawn().unwrap();
        thread::sleep(whole_run * step / 20);
        project.shell(&format!("kill -s INT -- -{}", make.id()));
        let run = make.wait_with_output().unwrap();
        let says_so = String::from_utf8_lossy(&run.stdout).contains("is kept in");
        assert!(says_so || !run.status.success());
        assert_eq!(&snapshot(&project), if says_so { &current } else { &aged });
    }
}
