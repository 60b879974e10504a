//! The ways in which a path tells an input from an answer. Each gives the side, and the
//! rest of the path, which the two files of a test have in common.

use crate::files;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Input,
    Answer,
}

pub type Reading = Option<(Side, PathBuf)>;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// These mark an answer too, but one that may be anyone's.
const OUTPUT_WORDS: [&str; 3] = ["out", "output", "outputs"];
const JURY_WORDS: [&str; 4] = ["ans", "answer", "answers", "expected"];
/// These mark the jury's answer too, but only as extensions: `ok.in` is a name like any other.
const JURY_EXTENSIONS: [&str; 2] = ["ok", "sol"];
/// Folders that are no part of a test's name. Adding one would rename cases.
const SIDE_FOLDERS: [&str; 8] =
    ["in", "input", "inputs", "out", "output", "outputs", "ans", "expected"];
/// Words in the name of a file that is for people to read.
const DOCUMENT_WORDS: [&str; 3] = ["readme", "license", "makefile"];
/// The same, but a test may have them too, as `no_solution.txt` does.
const DOUBTFUL_WORDS: [&str; 7] =
    ["statement", "problem", "description", "format", "notes", "editorial", "solution"];

/// `1.in` beside `1.out`.
pub fn by_extension(path: &Path) -> Reading {
    let extension = path.extension()?;
    let side = if is_jurys(extension) { Side::Answer } else { side_of(extension.as_bytes())? };
    Some((side, path.with_extension("")))
}

/// `in/a.in` with `out/a.out`, rather than with an `a.out` that lies beside those folders.
pub fn by_extension_and_folder(path: &Path) -> Reading {
    by_folder(path).and(by_extension_across_folders(path))
}

/// `1.in` with `out/1.out`.
pub fn by_extension_across_folders(path: &Path) -> Reading {
    let (side, rest) = by_extension(path)?;
    Some((side, without_side_folders(&rest)))
}

/// `in/1.txt` with `out/1.txt`.
pub fn by_folder(path: &Path) -> Reading {
    let folder = path.parent()?.iter().rfind(|folder| is_side_folder(folder))?;
    Some((side_of(folder.as_bytes())?, without_side_folders(&without_txt(path))))
}

/// `input1.txt` with `output1.txt`, `x.in.1` with `x.out.1`, and `I.1` with `O.1`. The last
/// word tells the side, and all such words are cut.
pub fn by_word(path: &Path) -> Reading {
    let (side, stem) = match by_extension(path) {
        Some(reading) => reading,
        None => {
            let stem = without_txt(&with_initial_spelled_out(path));
            (words(stem.as_os_str()).into_iter().rev().find_map(side_of)?, stem)
        }
    };
    Some((side, stem.iter().map(without_side_words).collect()))
}

/// As `by_word`, but each run of such words leaves a `*` in its place. So `input1.txt` goes
/// with `expected_output1.txt`, as both are `*1.txt`, and `1.in` does not.
pub fn by_word_in_place(path: &Path) -> Reading {
    let (side, _) = by_word(path)?;
    let path = with_initial_spelled_out(path);
    let mut kept: Vec<&[u8]> = Vec::new();
    for word in words(path.as_os_str()) {
        match (side_of(word), &kept[..]) {
            (None, _) => kept.push(word),
            (Some(_), [.., b"*", b"_" | b"-" | b"."]) => _ = kept.pop(),
            (Some(_), _) => kept.push(b"*"),
        }
    }
    Some((side, OsStr::from_bytes(&kept.concat()).into()))
}

/// `01` with `01.a`, as Polygon has them.
pub fn by_dot_a(path: &Path) -> Reading {
    by_suffix(path).filter(|_| path.extension() == Some("a".as_ref()) || !is_test_file(path))
}

/// `01` with `01.out`: the input has no word. It must have a digit, as a program does not.
pub fn by_suffix(path: &Path) -> Reading {
    match by_word(path.file_name()?.as_ref()) {
        Some(_) => by_extension(path),
        None => has_digit(path).then(|| (Side::Input, path.into())),
    }
}

/// `001.dat` or `001.txt` with `001.ans`, as ejudge has them.
pub fn by_data_extension(path: &Path) -> Reading {
    if files::ends_in(path, "dat") || files::ends_in(path, "txt") {
        by_suffix(&path.with_extension("")).filter(|(side, _)| *side == Side::Input)
    } else {
        by_extension(path)
    }
}

/// Whether the file's extension tells a side.
pub fn is_test_file(path: &Path) -> bool {
    by_extension(path).is_some()
}

/// How often the path says that it is the jury's answer.
pub fn jury_marks(path: &Path) -> usize {
    let words = words(path.as_os_str()).into_iter().filter(|word| is_among(word, &JURY_WORDS));
    words.count() + usize::from(path.extension().is_some_and(is_jurys))
}

fn is_jurys(extension: &OsStr) -> bool {
    extension == "a" || is_among(extension.as_bytes(), &JURY_EXTENSIONS)
}

/// Whether the file is surely an input, even with no answer to show it.
pub fn is_plainly_input(path: &Path) -> bool {
    let name = Path::new(path.file_name().unwrap_or_default());
    let by_place = || by_folder(path).filter(|_| !is_named_with(path, &DOUBTFUL_WORDS));
    let by_name = || by_word(name).filter(|_| has_digit(name));
    matches!(by_extension(path).or_else(by_place).or_else(by_name), Some((Side::Input, _)))
}

/// Rules out statements, sources and the like.
pub fn may_be_data(path: &Path) -> bool {
    let name = words(path.file_name().unwrap_or_default());
    let is_data = match path.extension().map(words).as_deref() {
        // Such as `.txt`, `.1a` and `.in1`.
        Some([first, ..]) => {
            is_among(first, &["txt", "dat"])
                || first[0].is_ascii_digit()
                || side_of(first).is_some()
        }
        // A bare name such as `run` needs some sign of being a test.
        _ => {
            has_digit(path)
                || by_folder(path).is_some()
                || name.into_iter().any(|word| side_of(word).is_some())
        }
    };
    is_test_file(path) || (is_data && !is_document(path))
}

fn is_document(path: &Path) -> bool {
    let mut folders = path.parent().into_iter().flatten();
    let is_among_tests = folders.any(|folder| words(folder).pop().and_then(side_of).is_some());
    let is_a_format = is_named_with(path, &["format"]) && is_named_with(path, &["input", "output"]);
    is_named_with(path, &DOCUMENT_WORDS)
        || is_a_format
        || (is_named_with(path, &DOUBTFUL_WORDS) && !is_among_tests)
}

/// Whether the file's name has one of these words, and no digit to mark it as a test.
fn is_named_with(path: &Path, any: &[&str]) -> bool {
    let name = words(path.file_name().unwrap_or_default());
    !has_digit(path) && name.iter().any(|word| is_among(word, any))
}

fn side_of(word: &[u8]) -> Option<Side> {
    if is_among(word, &INPUT_WORDS) {
        Some(Side::Input)
    } else if is_among(word, &OUTPUT_WORDS) || is_among(word, &JURY_WORDS) {
        Some(Side::Answer)
    } else {
        None
    }
}

fn is_among(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other.as_bytes()))
}

fn is_side_folder(folder: &OsStr) -> bool {
    is_among(folder.as_bytes(), &SIDE_FOLDERS)
}

fn has_digit(path: &Path) -> bool {
    path.file_name().unwrap_or_default().as_bytes().iter().any(u8::is_ascii_digit)
}

fn without_txt(path: &Path) -> PathBuf {
    if files::ends_in(path, "txt") {
        path.with_extension("")
    } else {
        path.into()
    }
}

fn without_side_folders(path: &Path) -> PathBuf {
    let folders = path.parent().into_iter().flatten().filter(|folder| !is_side_folder(folder));
    folders.chain(path.file_name()).collect()
}

/// `in.1` for `I.1`, and `out.1` for `O.1`. Anywhere else a single letter is only a name.
fn with_initial_spelled_out(path: &Path) -> PathBuf {
    let word = match path.file_stem().unwrap_or_default().as_bytes() {
        b"I" | b"i" if has_digit(path) => "in",
        b"O" | b"o" if has_digit(path) => "out",
        _ => return path.into(),
    };
    path.with_file_name(word).with_extension(path.extension().unwrap_or_default())
}

/// `x.1` for `x.in.1`: a word goes with the signs that would be left over.
fn without_side_words(name: &OsStr) -> PathBuf {
    let is_sign = |word: &[u8]| kind(word[0]) == Kind::Sign;
    let mut kept: Vec<&[u8]> = Vec::new();
    for word in words(name).into_iter().filter(|word| side_of(word).is_none()) {
        if !is_sign(word) || kept.last().is_some_and(|last| !is_sign(last)) {
            kept.push(word);
        }
    }
    if kept.last().is_some_and(|last| is_sign(last)) {
        kept.pop();
    }
    OsStr::from_bytes(&kept.concat()).into()
}

#[derive(PartialEq)]
enum Kind {
    Letter,
    Digit,
    Sign,
}

fn kind(byte: u8) -> Kind {
    match byte {
        b'0'..=b'9' => Kind::Digit,
        b'.' | b'-' | b'_' | b' ' | b'/' => Kind::Sign,
        _ => Kind::Letter,
    }
}

/// The runs of letters, of digits and of signs.
fn words(name: &OsStr) -> Vec<&[u8]> {
    let (mut words, mut rest) = (Vec::new(), name.as_bytes());
    while let Some(&first) = rest.first() {
        let length = rest.iter().take_while(|&&byte| kind(byte) == kind(first)).count();
        words.push(&rest[..length]);
        rest = &rest[length..];
    }
    words
}
