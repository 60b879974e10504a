//! What is worth keeping of a stream of messages, in bounded memory: its end, and the first panic.

use std::mem;

const TAIL_LINES: usize = 10;
/// What begins the report of a panic, a dead thread or a sanitizer, whose end is only a legend.
const PANIC_MARKS: [&str; 3] = ["panicked at ", "Exception in thread", "Sanitizer: "];
/// The line that says where, then the message and the callers.
const PANIC_LINES: usize = 8;
/// Enough to get out of std, however many iterators are chained.
const FRAMES: usize = 200;
/// How much is kept at each end of a long line.
const LINE_END_BYTES: usize = 120;

#[derive(Clone, Default)]
pub struct Tail {
    /// The lines of the first panic that have scrolled out of `last`.
    panic: Vec<String>,
    /// Whether lines were dropped between `panic` and `last`.
    gap: bool,
    last: Vec<String>,
    unfinished: Vec<u8>,
    /// The first line that is not blank, whether or not it is still among those above.
    pub first_line: Option<String>,
    pub has_backtrace: bool,
    /// Those that a backtrace begins with.
    pub frames: Vec<Frame>,
    /// Whether anything of worth was dropped.
    pub is_abridged: bool,
}

#[derive(Clone)]
pub struct Frame {
    pub function: String,
    /// Such as `./src/main.rs:3:20`.
    pub place: Option<String>,
}

impl Tail {
    pub fn of(text: &[u8]) -> Tail {
        let mut tail = Tail::default();
        tail.push(text);
        tail.ended()
    }

    pub fn push(&mut self, chunk: &[u8]) {
        for piece in chunk.split_inclusive(|&byte| byte == b'\n') {
            self.unfinished.extend_from_slice(piece);
            let length = self.unfinished.len();
            if length > 2 * LINE_END_BYTES + "...".len() {
                self.unfinished.splice(LINE_END_BYTES..length - LINE_END_BYTES, *b"...");
                self.is_abridged = true;
            }
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    /// Takes in a last line that has no line end.
    pub fn ended(mut self) -> Tail {
        self.end_line();
        self
    }

    pub fn lines(&self) -> Vec<String> {
        let gap = if self.gap { vec!["...".into()] } else { vec![] };
        [&self.panic[..], &gap, &self.last].concat()
    }

    fn end_line(&mut self) {
        let bytes = mem::take(&mut self.unfinished);
        let text = String::from_utf8_lossy(&bytes);
        self.has_backtrace |= text == "stack backtrace:\n";
        if self.has_backtrace && self.frames.len() < FRAMES {
            self.add_to_frames(text.trim());
        }
        self.last.extend(self.worth_keeping(text.trim_end()));
        if self.first_line.is_none() {
            self.first_line = self.last.first().cloned();
        }
        self.is_abridged |= self.has_backtrace;
        if self.last.len() > TAIL_LINES {
            self.is_abridged = true;
            let oldest = self.last.remove(0);
            match self.panic.len() {
                0 if !PANIC_MARKS.iter().any(|mark| oldest.contains(mark)) => {}
                PANIC_LINES => self.gap = true,
                _ => self.panic.push(oldest),
            }
        }
    }

    /// A frame is a line with its function, then perhaps one with its place.
    fn add_to_frames(&mut self, line: &str) {
        match (line.strip_prefix("at "), self.frames.last_mut()) {
            (Some(place), Some(frame)) => frame.place = Some(place.into()),
            _ => self.frames.push(Frame { function: line.into(), place: None }),
        }
    }

    /// Of a backtrace, only the places in the program's own source are kept.
    fn worth_keeping(&self, line: &str) -> Option<String> {
        let advice = line.starts_with("note: ") && line.contains("RUST_BACKTRACE");
        if self.has_backtrace && (line.starts_with("  ") || line == "stack backtrace:") {
            line.trim_start().strip_prefix("at ./").map(|place| format!("  via {place}"))
        } else {
            (!line.is_empty() && !advice).then(|| line.into())
        }
    }
}
