//! What a checker seems to mean by the first line that it prints on a stream.

use crate::run::Tail;

/// For `_pc(0)`, a score of nothing, testlib prints "partially correct (0)" and exits 0.
const REJECTIONS: [&str; 4] = ["wa", "wrong", "incorrect", "partially"];

/// Whether it is empty, or begins as testlib begins a pass.
pub fn sounds_ok(stream: &Tail) -> bool {
    first_line(stream).iter().all(|line| line.starts_with("ok"))
}

/// "No" counts only as a whole line, as it also begins "no faults found".
pub fn says_no(stream: &Tail) -> bool {
    let Some(line) = first_line(stream) else { return false };
    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    let first_word = words.find(|word| !word.is_empty());
    first_word.is_some_and(|word| REJECTIONS.contains(&word)) || line == "no" || line == "false"
}

fn first_line(stream: &Tail) -> Option<String> {
    stream.first_line.as_ref().map(|line| line.trim().to_ascii_lowercase())
}
