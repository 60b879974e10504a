//! The manuals that a folder carries, and the recipes that both of them give.

use super::memory::recursing_deeply;
use super::{printing, Project};

const GUIDE: &str = "README.md";
pub const REFERENCE: &str = "tests/judge/README.md";

/// The first command in the project's manual that has this part.
pub fn recipe(project: &Project, manual: &str, part: &str) -> String {
    let text = project.read(manual);
    text.split('`').find(|code| code.contains(part)).expect(part).into()
}

#[test]
fn the_guide_names_the_reference_and_an_update_brings_it() {
    let project = Project::fresh();
    assert!(project.read(GUIDE).contains(&format!("`{REFERENCE}`")));
    let update = format!("make new DIR=old && rm old/{REFERENCE} && make update DIR=old");
    project.shell(&update).passes_with(&["updated"]);
    assert_eq!(project.read(&format!("old/{REFERENCE}")), include_str!("../../README.md"));
}

#[test]
fn help_names_the_reference_which_an_older_guide_does_not() {
    Project::new().make(&["help"]).passes_with(&[REFERENCE]);
}

#[test]
fn the_way_to_keep_a_case_for_its_time_answers_no_other() {
    for manual in [GUIDE, REFERENCE] {
        let project = Project::new();
        project.write("src/main.rs", printing("a - b"));
        project.write("inputs/sample.txt", "1 2 3\n");
        project.write("inputs/stress-1.txt", "1 4 0\n");
        let recipe = recipe(&project, manual, "REFERENCE=src/main.rs");
        project.shell(&recipe).passes_with(&["1 written"]);
        project.make(&["check"]).fails_with(&["sample    ERR", "stress-1  AC"]);
    }
}

#[test]
fn the_way_to_try_a_small_stack_needs_no_ulimit_of_the_users_shell() {
    let project = recursing_deeply();
    project.make(&["check"]).passes_with(&["a  AC"]);
    for manual in [GUIDE, REFERENCE] {
        // As in zsh, where it lowers only the soft limit.
        let soft_ulimit = r#"ulimit() { command ulimit -S "$@"; }"#;
        let recipe = recipe(&project, manual, "ulimit");
        let report = project.shell(&format!("{soft_ulimit}; {recipe}"));
        report.fails_with(&["a  RE", "overflowed its stack"]);
    }
}
