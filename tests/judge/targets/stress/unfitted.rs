//! Refuses the template's generator, whose inputs may not be this problem's.
//!
//! Only the user can tell whether it fits. A program that answers the template's case may be an
//! unwritten `solve`, or may be for a problem with other bounds.

use crate::settings::Settings;
use crate::{template, Result};
use std::path::Path;

const WAY_OUT: &str = "if the generator already fits, change anything in it, such as a comment";

/// Fails if the generator is still the template's.
pub fn refuse(generator: &Path, settings: &Settings) -> Result<()> {
    let usual = settings.variables.get("GENERATOR").setting.default;
    if template::is_untouched(generator) || template::is_a_copy(generator, usual.as_ref()) {
        let fault = format!("{} is still the template's generator", generator.display());
        return Err(format!("{fault}: fit it to this problem\n    {WAY_OUT}").into());
    }
    Ok(())
}
