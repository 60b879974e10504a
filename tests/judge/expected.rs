//! `make expected`: writes each missing expected file from the reference.

use crate::cases::{self, Case};
use crate::run::{run, Limits};
use crate::settings::Settings;
use crate::{verdict, Result};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{fs, process};

// A reference is naive, so its limits are there only to stop a runaway.
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(60);
const OUTPUT_CAP_BYTES: usize = 1024 * 1024 * 1024;

/// Whether every missing file was written.
pub fn write_missing(out: &mut impl Write, reference: &Path, settings: &Settings) -> Result<bool> {
    let limits =
        Limits { time: settings.time_limit.max(LEAST_TIME_LIMIT), output_bytes: OUTPUT_CAP_BYTES };
    let cases = cases::find(settings.case.as_deref())?;
    let (mut written, mut failed) = (0, 0);
    for case in &cases {
        let path = case.expected_path();
        if path.symlink_metadata().is_ok() {
            continue;
        }
        match answer(reference, case, limits).and_then(|answer| Ok(save(&path, &answer)?)) {
            Ok(()) => {
                written += 1;
                writeln!(out, "wrote {}", path.display())?;
            }
            Err(error) => {
                failed += 1;
                writeln!(out, "did not write {}: {error}", path.display())?;
            }
        }
    }
    let kept = cases.len() - written - failed;
    writeln!(out, "{written} written, {kept} kept, {failed} failed")?;
    Ok(failed == 0)
}

fn answer(reference: &Path, case: &Case, limits: Limits) -> Result<Vec<u8>> {
    let (outcome, _) = run(reference, case.open_input()?, limits)?;
    verdict::output_of(outcome, limits).map_err(|failure| {
        let details = failure.details.join("\n    ");
        format!("the reference got {}\n    {details}", failure.verdict).into()
    })
}

/// Writes through a dotfile, so that the file appears whole or not at all.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all("expected")?;
    let draft = path.with_file_name(format!(".draft-{}", process::id()));
    let saved = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    if saved.is_err() {
        let _ = fs::remove_file(&draft);
    }
    saved
}
