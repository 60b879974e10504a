//! Shows a text whole if it is short, and else its opening.

use super::labelled;
use crate::compare::{LONG_BYTES, SHORT_COLUMNS, SHORT_LINES};
use crate::files;
use crate::run::Bytes;
use std::io::Read;
use std::path::Path;

#[derive(Default)]
pub struct Quote {
    /// Each behind its label.
    pub lines: Vec<String>,
    pub is_cut: bool,
}

impl Quote {
    /// It has no lines if the file cannot be read, which is a fault with its own report.
    pub fn of_input(path: &Path) -> Quote {
        match head_and_size(path) {
            Some((head, size)) => Quote::new("input", &head, size),
            None => Quote::default(),
        }
    }

    pub fn of_output(output: &[u8]) -> Quote {
        Quote::new("output", output.get(..LONG_BYTES).unwrap_or(output), output.len() as Bytes)
    }

    fn new(label: &str, head: &[u8], size: Bytes) -> Quote {
        let text = String::from_utf8_lossy(head);
        let lines: Vec<&str> = text.trim_start_matches('\u{feff}').trim_end().lines().collect();
        let characters: usize = lines.iter().map(|line| line.chars().count()).sum();
        // One line may take the room of all ten, as an array often does.
        let is_short = lines.len() <= SHORT_LINES && characters <= SHORT_LINES * SHORT_COLUMNS;
        let is_cut = size > head.len() as Bytes || !is_short;
        let shown = if is_cut {
            opening(&lines, size)
        } else if size == 0 {
            vec!["(empty)".into()]
        } else if lines.is_empty() {
            vec!["(blank)".into()]
        } else {
            lines.into_iter().map(String::from).collect()
        };
        Quote { lines: labelled(label, &shown), is_cut }
    }
}

fn head_and_size(path: &Path) -> Option<(Vec<u8>, Bytes)> {
    let file = files::open(path, "").ok()?;
    let size = file.metadata().ok()?.len();
    let mut head = Vec::new();
    file.take(LONG_BYTES as Bytes).read_to_end(&mut head).ok()?;
    Some((head, size))
}

/// It ends with the first line that is too wide, so that nothing before its end is left out.
fn opening(lines: &[&str], size: Bytes) -> Vec<String> {
    let mut shown = Vec::new();
    for line in lines.iter().take(SHORT_LINES) {
        if let Some((end, _)) = line.char_indices().nth(SHORT_COLUMNS) {
            shown.push(format!("{}...", &line[..end]));
            break;
        }
        shown.push(line.to_string());
    }
    shown.push(format!("(cut: the opening of {size} bytes)"));
    shown
}
