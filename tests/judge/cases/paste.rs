//! Takes a sample that a person pastes into the terminal.

use crate::Result;
use std::io::{self, Read};

/// A terminal drops, in silence, whatever a line holds past this many bytes.
const LINE_LIMIT: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };

/// The input, and the answer unless none was given.
pub fn sample() -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let input = part("Paste the input, then press Ctrl-D.")?;
    let mut answer = part("Paste the answer, then press Ctrl-D. For none, just press Ctrl-D.")?;
    // After an open line other programs need Ctrl-D twice, so people press it twice.
    if input.ended_in_mid_line && answer.text.is_empty() {
        answer = part("No answer yet: paste it, or press Ctrl-D once more for none.")?;
    }
    let is_blank = answer.text.iter().all(u8::is_ascii_whitespace);
    Ok((input.text, (!is_blank).then_some(answer.text)))
}

struct Part {
    text: Vec<u8>,
    ended_in_mid_line: bool,
}

/// Reads up to Ctrl-D. Only then is a long line refused, or the shell would get the rest.
fn part(prompt: &str) -> Result<Part> {
    eprintln!("{prompt}");
    let (mut text, mut line) = (Vec::new(), [0; 4 * LINE_LIMIT]);
    // A terminal gives one line to a read, and one with no end only on Ctrl-D.
    let ended_in_mid_line = loop {
        let length = io::stdin().read(&mut line)?;
        text.extend(&line[..length]);
        if !line[..length].ends_with(b"\n") {
            break length > 0;
        }
    };
    if ended_in_mid_line {
        eprintln!();
        text.push(b'\n');
    }
    let mut lines = (1..).zip(text.split(|&byte| byte == b'\n'));
    if let Some((row, _)) = lines.find(|(_, line)| line.len() >= LINE_LIMIT) {
        let why = format!("line {row} reaches the {LINE_LIMIT} bytes at which a terminal cuts it");
        let remedy = "use a file, as in `make case <FILE`";
        return Err(format!("{why}, so nothing was stored: {remedy}").into());
    }
    Ok(Part { text, ended_in_mid_line })
}
