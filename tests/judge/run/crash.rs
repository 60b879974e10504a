//! Reads in a program's stderr whether Python has ended it, or one of its threads, by an exception.

pub const THREAD_MARK: &str = "Exception in thread";
/// These follow an exception that has only led to the next.
const CHAIN_MARKS: [&str; 2] = ["During handling of the above", "The above exception was"];
/// These come with no traceback.
const ENCODING_MARKS: [&str; 2] = ["SyntaxError: Non-UTF-8", "SyntaxError: encoding problem"];

#[derive(Clone, Default)]
pub struct Crash {
    /// Then the exit status tells nothing of it.
    pub is_in_a_thread: bool,
    pub exception: Option<Exception>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exception {
    /// Its name is still to come, on the first line that is not indented.
    Unnamed,
    Assertion,
    Other,
}

impl Crash {
    pub fn read(&mut self, line: &str) {
        let begins_with = |marks: [&str; 2]| marks.iter().any(|mark| line.starts_with(mark));
        if line.contains(THREAD_MARK) {
            self.is_in_a_thread = true;
        } else if begins_with(CHAIN_MARKS) {
            self.exception = None;
        } else if self.is_in_a_thread && self.exception == Some(Exception::Other) {
            // An `assert` that fails later has only missed the result of that thread.
        } else if line.ends_with("(most recent call last):") || line.starts_with("  File \"") {
            self.exception = Some(Exception::Unnamed);
        } else if begins_with(ENCODING_MARKS) {
            self.exception = Some(Exception::Other);
        } else if self.exception == Some(Exception::Unnamed) && !line.starts_with(' ') {
            self.exception = match line.split(':').next() {
                Some("AssertionError") => Some(Exception::Assertion),
                _ => Some(Exception::Other),
            };
        }
    }
}
