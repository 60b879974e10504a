//! Shows a text whole if it is short, and else its opening.

use super::labelled;
use crate::compare::{LONG_BYTES, SHORT_COLUMNS, SHORT_LINES};
use crate::files;
use crate::run::Bytes;
use std::io::Read;
use std::path::Path;

/// A text is shown whole up to this many lines, as a grid or a list of small tests has.
const WHOLE_LINES: usize = 50;
/// They may all be on one line, as an array often is.
const WHOLE_CHARACTERS: usize = SHORT_LINES * SHORT_COLUMNS;

#[derive(Default)]
pub struct Quote {
    /// Each behind its label.
    pub lines: Vec<String>,
    pub is_cut: bool,
}

impl Quote {
    /// It has no lines if the file cannot be read, which is a fault with its own report.
    pub fn of_input(path: &Path) -> Quote {
        let Some((head, size)) = head_and_size(path) else { return Quote::default() };
        // The run's own files are gone by the time that the user could look.
        let is_kept = !path.starts_with(files::run_folder());
        Quote::new("input", &head, size, is_kept.then_some(path))
    }

    pub fn of_output(output: &[u8]) -> Quote {
        let head = output.get(..LONG_BYTES).unwrap_or(output);
        Quote::new("output", head, output.len() as Bytes, None)
    }

    fn new(label: &str, head: &[u8], size: Bytes, file: Option<&Path>) -> Quote {
        let text = String::from_utf8_lossy(head);
        let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
        let characters: usize = lines.iter().map(|line| line.chars().count()).sum();
        let is_short = lines.len() <= WHOLE_LINES && characters <= WHOLE_CHARACTERS;
        let is_cut = size > head.len() as Bytes || !is_short;
        let shown = if is_cut {
            opening(&lines, size, file)
        } else if lines.is_empty() {
            vec!["(empty)".into()]
        } else if lines.iter().all(|line| line.trim().is_empty()) {
            vec!["(blank)".into(); lines.len()]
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
fn opening(lines: &[&str], size: Bytes, file: Option<&Path>) -> Vec<String> {
    let mut shown = Vec::new();
    for line in lines.iter().take(SHORT_LINES) {
        if let Some((end, _)) = line.char_indices().nth(SHORT_COLUMNS) {
            shown.push(format!("{}...", &line[..end]));
            break;
        }
        shown.push(line.to_string());
    }
    let place = file.map_or(String::new(), |file| format!(" in {}", file.display()));
    shown.push(format!("(cut: the opening of {size} bytes{place})"));
    shown
}
