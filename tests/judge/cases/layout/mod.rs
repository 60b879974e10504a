//! Finds the tests in a folder from a judge. An input and its answer have the same path,
//! but for a word that tells the side.

mod pairing;
mod sides;

pub use pairing::{pair, Found, Test};
pub use sides::is_test_file;

use crate::settings::variables::Variable;
use crate::{files, Result};
use std::path::Path;

const LAYOUTS: &str = "1.in with 1.out, 1.ans, 1.ok or 1.sol, in/1.txt with out/1.txt, inputs/ with expected/, \
    input1.txt with output1.txt, x.in.1 with x.out.1, X.INP with X.OUT, I.1 with O.1, 01 with 01.a, \
    or 001.dat or 001.txt with 001.ans";

/// Kattis, BAPCtools and Polygon have these folders, some of them in the plural.
const TOOL_TESTS: [&str; 6] = [
    "invalid_input",
    "invalid_answer",
    "invalid_output",
    "valid_output",
    "checker_test",
    "validator_test",
];

/// The tests below `from`, of which there is one at least. Only `wanted` files are looked at.
pub fn find(from: &Variable, wanted: &dyn Fn(&Path) -> bool) -> Result<Found> {
    let root = from.path();
    if root.is_file() {
        return Err(from.refuse("a folder, so unpack a zip first: unzip FILE -d FOLDER"));
    } else if !root.is_dir() {
        return Err(from.refuse("a folder that exists"));
    }
    let is_wanted = |path: &Path| {
        if tests_the_tools(path) {
            eprintln!("passed over {}: it tests the package's own tools", path.display());
            return false;
        }
        !files::is_hidden(path) && !is_machinery(path) && wanted(path)
    };
    let found = pair(&root, &files::walk(&root, &is_wanted)?);
    if !found.tests.is_empty() {
        Ok(found)
    } else if found.unused.iter().any(|path| files::ends_in(path, "zip")) {
        Err(from.refuse("a folder with tests, so unzip its zip file first"))
    } else {
        Err(format!("{}\n    the layouts are {LAYOUTS}", from.refuse("a folder with tests")).into())
    }
}

/// Whether this folder of a package holds tests of its validators or its checker.
fn tests_the_tools(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    TOOL_TESTS.contains(&name.replace('-', "_").trim_end_matches('s')) && path.is_dir()
}

/// Whether this is a part of a project like ours that holds none of its problem's tests.
fn is_machinery(path: &Path) -> bool {
    ["target", "tests/judge", "tests/template"].map(Path::new).iter().any(|part| {
        let project = path.ancestors().nth(part.iter().count()).filter(|_| path.ends_with(part));
        project.is_some_and(|project| project.join("tests/judge/main.rs").is_file())
    })
}
