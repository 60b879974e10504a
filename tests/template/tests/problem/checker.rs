//! Judges an output where several are right, once `CHECKER` in settings.mk names this file.
//! Reject a bad output with `Err`: a panic means that the checker itself is at fault.

use std::{env, fs, process};

/// Each text comes as its tokens. This rule takes them in any letter case, as DOMjudge does.
fn check(_input: &[&str], actual: &[&str], expected: &[&str]) -> Result<(), String> {
    for (index, (got, wanted)) in actual.iter().zip(expected).enumerate() {
        if !got.eq_ignore_ascii_case(wanted) {
            return Err(format!("token {}: {got} in place of {wanted}", index + 1));
        }
    }
    if actual.len() != expected.len() {
        return Err(format!("{} tokens, not {}", actual.len(), expected.len()));
    }
    Ok(())
}

fn main() {
    let texts = [1, 2, 3].map(|index| {
        let path = env::args_os().nth(index).expect("usage: checker input actual expected");
        String::from_utf8_lossy(&fs::read(path).expect("the file is readable")).into_owned()
    });
    let tokens = |index: usize| texts[index].split_whitespace().collect::<Vec<_>>();
    if let Err(why) = check(&tokens(0), &tokens(1), &tokens(2)) {
        eprintln!("{why}");
        process::exit(1);
    }
}
