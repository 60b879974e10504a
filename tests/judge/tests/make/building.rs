//! Every program is rebuilt exactly when it must be, and appears whole or not at all.

use super::{printing, sum, Project, Report};
use std::fs;

/// Runs the script with a `rustc` on PATH that notes each build in `builds`, adds
/// the file `channel` to its version, and runs the file `meanwhile` after a build.
fn spied(project: &Project, script: &str) -> Report {
    let spy = r#"
        PATH=${PATH#*:}
        case "$*" in
        *--version*) rustc "$@"; [ ! -f channel ] || cat channel ;;
        *dep-info*) rustc "$@" ;;
        *) echo "$*" >>builds; rustc "$@" && if [ -f meanwhile ]; then . ./meanwhile; fi ;;
        esac"#;
    fs::create_dir_all(project.path("spy")).unwrap();
    project.script("spy/rustc", spy);
    project.write("builds", "");
    project.shell(&format!("PATH=$PWD/spy:$PATH; {script}"))
}

/// The sources that a passing script built. A reference has a second build, with checks.
fn built_by(project: &Project, script: &str) -> Vec<String> {
    spied(project, script).passes_with(&[]);
    let sources = ["tests/judge/main.rs", "src/main.rs", "reference.rs"];
    let source = |line: &str| sources.into_iter().find(|source| line.ends_with(source)).unwrap();
    project.read("builds").lines().map(|line| source(line).into()).collect()
}

#[test]
fn a_build_follows_the_text_and_the_flags_and_never_the_date() {
    let project = Project::solved();
    project.write("tests/problem/reference.rs", sum());
    for (script, built) in [
        ("make expected check", &["reference.rs", "reference.rs", "src/main.rs"][..]),
        ("touch Makefile src/* tests/*/*.rs; make expected check", &[]),
        ("make -B expected check TIME_LIMIT=99", &[]),
        ("echo >>tests/judge/cargo_test.rs; make check", &[]),
        ("echo >>src/main.rs; touch -t 200001010000 src/*; make expected check", &["src/main.rs"]),
        ("echo >>tests/problem/reference.rs; make expected check", &["reference.rs"; 2]),
        ("make expected check EDITION=2018", &["src/main.rs"]),
        ("make check EDITION=2018", &[]),
        ("make check EDITION=2018 DEBUG=1", &["src/main.rs"]),
        ("make check EDITION=2018 DEBUG=1 RUSTC_FLAGS=", &["src/main.rs"]),
    ] {
        assert_eq!(built_by(&project, script), built, "{script}");
    }
    assert_eq!(project.shell("ls target/make").text, "built\n");
    let kept = project.shell("ls target/make/built/solution | grep -v dSYM");
    assert_eq!(kept.lines().len(), 2, "one build and its list");
}

#[test]
fn another_compiler_rebuilds_everything() {
    let project = Project::solved();
    project.write("tests/problem/reference.rs", sum());
    project.make(&["expected", "check"]).passes_with(&["AC"]);
    let built = built_by(&project, "echo nightly >channel; make expected check");
    assert_eq!(built, ["tests/judge/main.rs", "reference.rs", "reference.rs", "src/main.rs"]);
}

#[test]
fn an_older_file_moved_in_is_built() {
    let project = Project::solved();
    let reference = "#[path = \"a b.rs\"] mod part; fn main() { print!(\"{}\", part::ANSWER) }";
    project.write("tests/problem/reference.rs", "fn main() {}");
    project.write("tests/problem/a b.rs", "pub const ANSWER: u8 = 1;");
    project.make(&["expected"]).passes_with(&["1 kept"]);
    for (file, text, answer) in
        [("reference.rs", reference, "1"), ("a b.rs", "pub const ANSWER: u8 = 2;", "2")]
    {
        project.write("old", text);
        let script = format!("touch -t 200001010000 old; mv old 'tests/problem/{file}'");
        project.shell(&format!("{script}; rm expected/*; make expected")).passes_with(&["wrote"]);
        assert_eq!(project.read("expected/small.txt"), answer);
    }
    project.write("tests/judge/files.rs", "not Rust");
    project.shell("touch -t 200001010000 tests/judge/*; make check").fails_with(&["files.rs:1"]);
}

#[test]
fn an_edit_during_a_build_is_not_missed() {
    let project = Project::solved();
    project.write("wrong.rs", printing("a - b"));
    project.write("meanwhile", "mv wrong.rs src/main.rs");
    spied(&project, "make check").passes_with(&["small  AC"]);
    project.make(&["check"]).fails_with(&["small  WA"]);
}

#[test]
fn a_build_that_is_cut_short_is_never_used() {
    let project = Project::solved();
    let maim = "for program in target/make/run-*/drafts/*/program; do : >$program; done";
    project.write("meanwhile", format!("{maim}; exit 1"));
    spied(&project, "make check").fails_with(&["src/main.rs` failed"]);
    project.make(&["check"]).passes_with(&["small  AC"]);
}

#[test]
fn checks_at_the_same_time_each_judge_their_own_build() {
    let project = Project::expecting("true");
    project.case("b", "", "true");
    for edit in 0..3 {
        let source = "fn main() { print!(\"{}\", cfg!(right)) }";
        project.write("src/main.rs", format!("{source} // {edit}"));
        let right = "make check RUSTC_FLAGS='--cfg right'";
        project.shell(&format!("{right} >1 & make check >2 & {right} >3 & wait"));
        for (log, summary) in [("1", "2 passed"), ("2", "b  WA"), ("3", "2 passed")] {
            assert!(project.read(log).contains(summary), "{}", project.read(log));
        }
    }
}

#[test]
fn a_read_only_source_leaves_nothing_read_only() {
    let project = Project::solved();
    project.shell("chmod a-w src/main.rs; make check").passes_with(&["AC"]);
    assert_eq!(project.shell("find target ! -perm -200").text, "");
}

#[test]
fn a_stray_module_or_crate_fails_as_on_a_judge() {
    let project = Project::solved();
    project.write("src/helper.rs", "");
    project.make(&["check"]).passes_with(&["AC"]);
    for stray in ["mod helper;", "extern crate rand;"] {
        project.write("src/main.rs", format!("{stray}\nfn main() {{}}"));
        for _twice in 0..2 {
            let report = project.make(&["check"]);
            report.fails_with(&["error", "--> src/main.rs:1"]);
            report.lacks("passed");
        }
    }
}

#[test]
fn a_submission_that_needs_a_file_from_anywhere_fails() {
    let project = Project::solved();
    project.write("my lib.rs", "");
    let lib = project.path("my lib.rs");
    for need in
        [format!("#[path = {lib:?}] mod lib;"), format!("static S: &str = include_str!({lib:?});")]
    {
        project.write("src/main.rs", sum() + &need);
        for target in ["check", "portable"] {
            project.make(&[target]).fails_with(&["src/main.rs needs /", "my lib.rs, but a judge"]);
        }
    }
    project.write("src/main.rs", sum() + "static S: &str = include_str!(\"../src/main.rs\");");
    project.make(&["check"]).passes_with(&["1 passed"]);
}

#[test]
fn a_build_follows_the_variables_that_it_reads() {
    let project = Project::expecting("None");
    project.write("src/main.rs", r#"fn main() { print!("{:?}", option_env!("LOCAL")) }"#);
    for (variables, shown) in [("LOCAL=1", r#"Some(\"1\")"#), ("LOCAL=", r#"Some(\"\")"#)] {
        project.shell(&format!("{variables} make check")).fails_with(&["a  WA", shown]);
    }
    assert_eq!(built_by(&project, "make check; OTHER=1 make check"), ["src/main.rs"]);
}

#[test]
fn a_tool_that_fails_never_passes_off_an_old_build() {
    for tool in ["cksum", "sed", "printenv", "cat", "cmp", "xargs", "tr"] {
        let project = Project::solved();
        project.write("src/main.rs", sum() + "static S: Option<&str> = option_env!(\"A\");");
        project.shell("mkdir broken && make check").passes_with(&["1 passed"]);
        project.script(&format!("broken/{tool}"), "exit 127");
        let check = "PATH=$PWD/broken:$PATH make check";
        let report = project.shell(&format!("{check} >log; echo not Rust >src/main.rs; {check}"));
        report.fails_with(&[]);
        report.lacks("passed");
    }
}

#[test]
fn debug_information_in_a_folder_stays_beside_the_program() {
    let project = Project::solved();
    project.write("meanwhile", "mkdir -p $(echo target/make/run-*/drafts/solution)/program.dSYM");
    spied(&project, "make check DEBUG=1 && make check").passes_with(&["1 passed"]);
    let kept = project.shell("ls target/make/built/solution").text;
    let kept: Vec<&str> = kept.lines().collect();
    assert_eq!(kept, [kept[0], &format!("{}.dSYM", kept[0]), "needs"]);
}

#[test]
fn parallel_make_builds_with_no_warning() {
    let report = Project::solved().make(&["-j2", "check"]);
    report.passes_with(&["1 passed"]);
    report.lacks("warning");
}

#[test]
fn a_dry_run_runs_nothing() {
    assert_eq!(built_by(&Project::solved(), "make -n check expected bench"), [""; 0]);
}

#[test]
fn a_line_may_be_added_to_a_recipe() {
    let project = Project::solved();
    project.write("Makefile", project.read("Makefile").replace(":\n\t", ":\n\t@echo hi\n\t"));
    project.make(&[]).passes_with(&["hi\n", "1 passed"]);
}
