//! The processes that a program has started, as /proc lists them. On macOS, and on a Linux
//! kernel built without that list, none is seen: so none is stopped at the memory limit.
//! There, the memory of such a process counts when it ends, if its parent waits for it.

use super::system::{self, Pid};
use super::{Bytes, Usage};
use std::{fs, io, process};

/// The peak memory of the largest process: the leader, or another descendant of this one.
pub fn peak(leader: Pid) -> Bytes {
    let mut unseen = children(process::id());
    if !unseen.contains(&leader) {
        unseen.push(leader);
    }
    let mut peak = 0;
    while let Some(process) = unseen.pop() {
        peak = peak.max(size_in(&format!("/proc/{process}/status"), "VmHWM:").unwrap_or(0));
        unseen.extend(children(process));
    }
    peak
}

/// Kills what the program has left behind, and counts what that used. As each child dies,
/// this process adopts its children.
pub fn kill_orphans(usage: &mut Usage) -> io::Result<()> {
    loop {
        let mut orphans = children(process::id());
        orphans.retain(|&orphan| system::kill_process(orphan));
        if orphans.is_empty() {
            return Ok(());
        }
        for orphan in orphans {
            system::wait(orphan, usage)?;
        }
    }
}

pub fn memory_of_machine() -> Option<Bytes> {
    size_in("/proc/meminfo", "MemTotal:")
}

fn children(process: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|child| child.parse::<Pid>().ok()));
    }
    children
}

/// A size from a file in /proc.
fn size_in(file: &str, label: &str) -> Option<Bytes> {
    let text = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
    let line = text.lines().find_map(|line| line.strip_prefix(label))?;
    Some(1024 * line.split_whitespace().next()?.parse::<Bytes>().ok()?)
}
