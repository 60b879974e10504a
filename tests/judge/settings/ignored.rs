//! Finds the settings that a user has tried to set in a way that has no effect.

use super::table::{Setting, PRESET, SETTINGS};
use super::variables::{Origin, Variables, FILE};
use std::{env, fs};

pub fn warn(variables: &Variables) {
    let environment = env::var("SETTINGS_IN_ENVIRONMENT").unwrap_or_default();
    for name in environment.split_whitespace() {
        let setting = variables.get(name).setting;
        if !setting.inherited && !setting.does.is_empty() {
            eprintln!("warning: {name} in the environment is ignored: set it after `make TARGET`");
        }
    }
    let file = fs::read(FILE).unwrap_or_default();
    for (row, line) in (1..).zip(String::from_utf8_lossy(&file).lines()) {
        if let Some(name) = missed_by(line, variables) {
            eprintln!("warning: {FILE}:{row}: this does not set {name}: write `{name} = value`");
        }
    }
}

/// The setting that this line of the file names and fails to set.
pub fn missed_by(line: &str, variables: &Variables) -> Option<&'static str> {
    let code = line.split(['#', ';']).next()?;
    let head = code.split('=').next()?;
    let setting = head.split([' ', '\t', ':', '?', '+']).find_map(resembling)?;
    let is_missed = if head.ends_with('?') {
        PRESET.contains(&setting.name) || variables.get(setting.name).origin == Origin::Default
    } else {
        // To make, `NAME: value` is a rule, and `check: NAME = value` comes too late.
        let after_colon = head.split_once(':').map_or("", |(_, rest)| rest);
        !line.starts_with('\t') && !after_colon.trim_matches([' ', '\t', ':']).is_empty()
    };
    is_missed.then_some(setting.name)
}

/// The setting with this name, less letter case and underscores.
fn resembling(word: &str) -> Option<&'static Setting> {
    let plain = |name: &str| name.replace(['_', '-'], "").to_ascii_lowercase();
    SETTINGS.iter().find(|setting| plain(setting.name) == plain(word))
}
