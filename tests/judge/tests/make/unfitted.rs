//! The template's generator saves no case in a folder that has one of its own.

use super::stress::{GENERATOR, REFERENCE};
use super::{printing, solving, sum, Project, Report, SNAPSHOT};

const WARNING: &str = "is still the template's generator";
const NOT_SAVED: &str =
    "0 passed, 1 failed: nothing was saved for seed 1, as the generator is still the template's";
const SAVED: &str = "0 passed, 1 failed: seed 1 is saved as inputs/stress-1.txt";
const KEPT: &str = "target/input-of-seed-1.txt";

/// The template's generator fits, and the solution is wrong.
fn subtracting() -> Project {
    let project = Project::fresh();
    project.write("src/main.rs", printing("a - b"));
    project.write(REFERENCE, sum());
    project
}

/// Runs a stress that must fail, change no file and name none that is not there.
#[track_caller]
fn stress_in_vain(project: &Project, settings: &str) -> Report {
    let before = project.shell(SNAPSHOT).text;
    let report = project.shell(&format!("make stress {settings}"));
    report.fails_with(&[WARNING, "\nstress-1  ", "    input     ", KEPT, NOT_SAVED]);
    assert_eq!(project.shell(SNAPSHOT).text, before);
    assert_eq!(report.text.matches("stress-1").count(), 1, "{}", report.text);
    for part in ["    rerun ", "    see all ", "    answer ", "target/make/run-", "removed"] {
        report.lacks(part);
    }
    report
}

#[test]
fn a_right_solution_of_another_problem_still_passes_its_check() {
    let project = Project::fresh();
    let largest = r#"input!(io, a: [u64]); outln!(io, "{}", a.iter().max().unwrap());"#;
    project.write("src/main.rs", solving(largest));
    project.script("brute", "read n; tr ' ' '\\n' | sort -n | tail -n 1");
    project.case("sample", "3\n1 5 2\n", "5\n");
    project.shell("rm inputs/starter.txt expected/starter.txt").passes_with(&[]);
    for settings in ["REFERENCE=brute", "REFERENCE=off"] {
        let report = stress_in_vain(&project, settings);
        report.shows(&["stress-1  RE", "does not fit", "input     1\n    input     -93 -37\n"]);
        assert_eq!(project.read(KEPT), "1\n-93 -37\n");
        project.shell(&format!("rm {KEPT} && make check")).passes_with(&["1 passed, 0 failed"]);
    }
}

#[test]
fn no_kind_of_failure_names_a_case_that_was_not_saved() {
    let project = subtracting();
    project.case("sample", "1\n2 0\n", "2\n");
    project.write("overflowing.rs", printing("a * i64::MAX + b"));
    project.script("talkative", "echo 7; echo unsure >&2");
    project.script("verbose", "seq 1000");
    project.script("rejecting", "exit 1");
    for (settings, shown) in [
        ("", "stress-1  WA"),
        ("BIN=verbose", "stress-1  WA"),
        ("REFERENCE=overflowing.rs", "the reference overflows"),
        ("REFERENCE=talkative", "reference unsure"),
        ("REFERENCE=talkative", "the reference disagrees with case sample"),
        ("REFERENCE=off CHECKER=rejecting", "the checker rejects"),
    ] {
        stress_in_vain(&project, settings).shows(&[shown]);
    }
}

#[test]
fn a_comment_in_a_generator_that_fits_lets_it_save() {
    for generator in [GENERATOR, "copy.rs"] {
        let project = subtracting();
        project.write("copy.rs", project.read(GENERATOR));
        project.settings(&format!("GENERATOR = {generator}"));
        project.case("sample", "1\n2 0\n", "2\n");
        let way_out = "already fits, change anything in it, such as a comment";
        stress_in_vain(&project, "").shows(&[&format!("fit {generator} "), way_out]);
        let report = project.shell(&format!("echo '// It fits.' >>{generator}; make stress"));
        report.fails_with(&[SAVED]);
        report.lacks(WARNING);
    }
}

#[test]
fn a_case_is_the_folders_own_with_no_answer_or_under_the_templates_name() {
    for script in [
        "echo 0 >inputs/sample.txt",
        "echo 0 >inputs/starter.txt",
        "echo 0 >expected/starter.txt",
        "echo 0 >inputs/stress-test.txt",
    ] {
        let project = subtracting();
        project.shell(script).passes_with(&[]);
        stress_in_vain(&project, "");
    }
}

#[test]
fn a_folder_with_no_case_of_its_own_saves_its_failure_each_time() {
    for script in ["true", "rm expected/starter.txt", "rm -r inputs expected"] {
        let project = subtracting();
        project.shell(script).passes_with(&[]);
        for _ in 0..2 {
            project.make(&["stress"]).fails_with(&[WARNING, "    rerun ", SAVED]);
        }
        assert_eq!(project.read("expected/stress-1.txt"), "-130\n");
    }
}

#[test]
fn a_pass_only_warns() {
    let project = subtracting();
    project.write("src/main.rs", printing("b + a"));
    project.case("sample", "1\n2 0\n", "2\n");
    let report = project.make(&["stress", "ROUNDS=3"]);
    report.passes_with(&[WARNING, "3 passed, 0 failed"]);
    assert_eq!(report.lines().len(), 2, "{}", report.text);
}
