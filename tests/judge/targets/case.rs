//! `make case`: stores a sample that is pasted, or an input that is redirected.

use crate::cases::{paste, Case, Folders, Stored, HERE};
use crate::settings::variables::{shell_word, Variable};
use crate::settings::Arguments;
use crate::{files, missing_answer, template, Result};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::slice;

pub fn make(out: &mut impl Write, arguments: Arguments) -> Result<bool> {
    // A name is refused before anything is pasted.
    let name = arguments.case.map(free_name).transpose()?;
    let (input, answer) =
        if io::stdin().is_terminal() { paste::sample()? } else { (redirected()?, None) };
    if input.is_empty() && answer.is_none() {
        return Err("the input is empty and there is no answer, so nothing was stored".into());
    }
    let case = store(name, &input, answer.as_deref())?;
    template::remove_cases(out, slice::from_ref(&case.name))?;

    let (name, input, expected) =
        (shell_word(&case.name), case.input.display(), case.expected.display());
    if answer.is_some() {
        writeln!(out, "stored {input} and {expected}")?;
    } else {
        writeln!(out, "stored {input}, with no answer: `make run CASE={name}` runs it")?;
        let remedy = missing_answer::after_storing(&case.expected, Some(&arguments.reference));
        writeln!(out, "for `make check`, {remedy}")?;
    }
    Ok(true)
}

fn free_name(name: Variable) -> Result<OsString> {
    if name.text.as_bytes().contains(&b'/') || name.text.as_bytes().starts_with(b".") {
        return Err(name.refuse("a name with no \"/\" in it and no \".\" at its start"));
    }
    let case = Folders::read(HERE)?.case(&name.text);
    if files::exists(&case.input) || files::exists(&case.expected) {
        return Err(name.refuse("a name that no case has yet"));
    }
    Ok(case.name)
}

fn redirected() -> io::Result<Vec<u8>> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    Ok(input)
}

/// Under the name, or else the first free number. That also serves if the name was taken meanwhile.
fn store(name: Option<OsString>, input: &[u8], answer: Option<&[u8]>) -> Result<Case> {
    let folders = Folders::read(HERE)?;
    let taken: BTreeSet<u64> =
        folders.names().iter().filter_map(|name| name.to_str()?.parse().ok()).collect();
    let numbers = (1..).filter(|number| !taken.contains(number));
    for name in name.into_iter().chain(numbers.map(|number| number.to_string().into())) {
        let case = folders.case(name);
        if !matches!(case.store(input, answer)?, Stored::Clash(_)) {
            return Ok(case);
        }
    }
    Err("no number is free".into())
}
