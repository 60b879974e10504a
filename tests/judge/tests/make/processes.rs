//! No program can hang the judge, and nothing that it starts outlives the run.

use super::{make_in, Project, HANG};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

/// Shell code that starts a child, which holds stdout and the named pipe `held`
/// open. The pipe ends only with the child, and says "survived" if nobody killed it.
const START_CHILD: &str = "exec 3>held; { sleep 60; echo survived >&3; } &";

fn project_with_pipe() -> Project {
    let project = Project::expecting("ok\n");
    assert!(project.shell("mkfifo held").passed);
    project
}

/// The lines of `held`. A thread opens it, as that blocks for ever if no program starts.
fn listen(project: &Project) -> Receiver<String> {
    let (held, (sender, lines)) = (project.path("held"), mpsc::channel());
    thread::spawn(move || {
        let pipe = BufReader::new(File::open(held).unwrap());
        pipe.lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    lines
}

#[test]
fn children_die_with_the_program() {
    for (ending, verdict) in [("echo ok", "a  AC"), ("yes; wait", "a  OLE")] {
        let project = project_with_pipe();
        let held = listen(&project);
        project.judge(&format!("{START_CHILD} {ending}"), &[]).shows(&[verdict]);
        assert_eq!(held.recv_timeout(HANG), Err(RecvTimeoutError::Disconnected));
    }
}

#[test]
fn children_die_with_the_judge() {
    let project = project_with_pipe();
    let held = listen(&project);
    project.script("script", &format!("{START_CHILD} echo started >&3; wait"));
    let mut make = make_in(&project.0, &["check", "BIN=script"]);
    let mut make = make.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    let started = held.recv_timeout(HANG);
    project.shell(&format!("kill -s KILL -- -{}", make.id()));
    make.wait().unwrap();
    assert_eq!(started.as_deref(), Ok("started"));
    assert_eq!(held.recv_timeout(HANG), Err(RecvTimeoutError::Disconnected));
}

#[test]
#[cfg(target_os = "linux")] // elsewhere only the process group is known
fn a_child_that_leaves_the_group_dies_too() {
    for (target, shown) in [("check", "a  AC"), ("run", "ok\n")] {
        let project = project_with_pipe();
        let held = listen(&project);
        let child = "setsid sh -c 'echo >left; sleep 60; echo survived' >held &";
        project.script("script", &format!("mkfifo left; {child} read line <left; echo ok"));
        project.make(&[target, "BIN=script"]).passes_with(&[shown]);
        assert_eq!(held.recv_timeout(HANG), Err(RecvTimeoutError::Disconnected));
    }
}

#[test]
fn a_run_ends_when_make_alone_is_killed() {
    let project = project_with_pipe();
    let held = listen(&project);
    project.script("script", "exec >held; echo started; exec sleep 1000");
    let mut make =
        make_in(&project.0, &["run", "BIN=script"]).stderr(Stdio::null()).spawn().unwrap();
    let started = held.recv_timeout(HANG);
    make.kill().unwrap();
    make.wait().unwrap();
    assert_eq!(started.as_deref(), Ok("started"));
    assert_eq!(held.recv_timeout(HANG), Err(RecvTimeoutError::Disconnected));
}
