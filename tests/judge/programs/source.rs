//! What a file is, by its name and its first line.

use crate::files;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

const CPP: [&str; 3] = ["cpp", "cc", "cxx"];
/// Languages whose source cannot be run as it is.
const COMPILED: [&str; 9] = ["c", "cc", "cpp", "cxx", "go", "java", "kt", "pas", "rs"];

pub fn is_in_a_known_language(path: &Path) -> bool {
    is_file_of(path, &["rs", "py"]) || is_file_of(path, &CPP)
}

pub fn is_rust(path: &Path) -> bool {
    is_file_of(path, &["rs"])
}

/// Whether it is a `.py` file that cannot start itself. A CR would spoil its `#!` line.
pub fn needs_python(path: &Path) -> bool {
    let starts_itself =
        || has_run_bit(path) && is_script(path) && !first_line(path).ends_with(b"\r");
    is_file_of(path, &["py"]) && !starts_itself()
}

pub fn is_cpp(path: &Path) -> bool {
    is_file_of(path, &CPP) && !is_script(path)
}

pub fn needs_compiling(path: &Path) -> bool {
    is_file_of(path, &COMPILED) && !is_script(path)
}

pub fn has_run_bit(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

/// Without its LF. It is empty if the file cannot be read.
fn first_line(path: &Path) -> Vec<u8> {
    let read = |file| BufReader::new(file).split(b'\n').next()?.ok();
    File::open(path).ok().and_then(read).unwrap_or_default()
}

fn is_script(path: &Path) -> bool {
    let line = first_line(path);
    // In Rust, `#![` begins an attribute.
    line.starts_with(b"#!") && !line.starts_with(b"#![")
}

fn is_file_of(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| files::ends_in(path, extension)) && path.is_file()
}
