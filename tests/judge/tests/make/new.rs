//! `make new` makes a project that stands alone, and touches nothing else.

use super::{is_missing, printing, Project, SNAPSHOT};

#[test]
fn a_new_project_works_when_its_parent_is_gone() {
    let (parent, outside) = (Project::fresh(), Project::new());
    parent.write("src/main.rs", "the last solution");
    parent.case("last", "", "");
    let (before, child) = (parent.shell(SNAPSHOT).text, Project(outside.path("1646 새 $문제's")));
    parent.make(&["new", &format!("DIR={}", child.0.display())]).passes_with(&["made"]);
    assert_eq!(parent.shell(SNAPSHOT).text, before);
    drop(parent);

    let top = "Cargo.lock Cargo.toml Makefile README.md expected inputs src target tests\n";
    assert_eq!(child.shell("echo $(LC_ALL=C ls)").text, top);
    child.shell("touch made; make check").passes_with(&["starter  AC", "1 passed, 0 failed"]);
    assert_eq!(child.shell("find target/make/built/judge -newer made").text, "", "no rebuild");
    child.shell("echo 1 20 22 | cargo run --quiet --locked").passes_with(&["42\n"]);
    child.make(&["portable"]).passes_with(&["2015: 1 passed", "2021: 1 passed"]);
    child.shell("make new DIR=a/b && cd a/b && make check").passes_with(&["1 passed"]);
}

#[test]
fn the_settings_are_those_of_the_usual_judge() {
    let project = Project::fresh();
    let source = "fn main() { let n: u8 = 3i32.try_into().unwrap(); print!(\"{n} \\n-2\") }";
    project.write("src/main.rs", source);
    project.make(&["check"]).passes_with(&["starter  AC"]);
    // Each setting that is listed as a comment is one that exists.
    let listed = project.read("tests/problem/settings.mk");
    project.settings(&listed.replace("\n# ", "\n"));
    project.make(&["help"]).lacks("not a setting");
}

#[test]
fn the_example_of_another_program_works_as_it_is_given() {
    if is_missing("c++") {
        return;
    }
    let project = Project::fresh();
    let listed = project.read("tests/problem/settings.mk");
    project.write("other.cpp", "#include <cstdio>\nint main() { puts(\"3\\n-2\"); }");
    project.shell(listed.split('`').nth(3).unwrap()).passes_with(&[]);
    project.settings(&listed.replace("# BIN", "BIN"));
    project.make(&["check"]).passes_with(&["1 passed, 0 failed", "BIN=other"]);
}

#[test]
fn the_shipped_checker_forgives_letter_case_alone() {
    let project = Project::fresh();
    project.case("starter", "", "YES 1\n");
    for (output, verdict) in [("yes 1", "AC"), ("no 1", "WA"), ("yes", "WA"), ("yes 1 1", "WA")] {
        let report =
            project.judge(&format!("echo {output}"), &["CHECKER=tests/problem/checker.rs"]);
        report.shows(&[&format!("starter  {verdict}")]);
    }
}

#[test]
fn the_shipped_checker_leads_to_the_first_wrong_token() {
    let project = Project::fresh();
    project.settings("CHECKER = tests/problem/checker.rs");
    project.case("starter", "Yes\nNo\n".repeat(300), "YES\nNO\n".repeat(300));
    for (solution, words) in [
        ("sed 437s/Yes/No/", "token 437: No in place of YES"),
        ("sed 437d", "token 437: No in place of YES"),
        ("sed 600d", "599 tokens, not 600"),
    ] {
        let harmless = "line 1: the output differs, which may not be the fault";
        let details = format!("checker   {words}\n    {harmless}\n");
        project.judge(solution, &[]).fails_with(&["starter  WA", &details]);
    }
    project.judge("cat", &[]).passes_with(&["starter  AC"]);
}

#[test]
fn edits_to_the_template_carry_over_and_stay_writable() {
    let project = Project::fresh();
    project.write("tests/template/src/main.rs", "mine");
    project.write("tests/template/.editorconfig", "mine too");
    project.write("tests/template/target/junk", "");
    project.shell("chmod a-w tests/template/src/*; mkdir 7; make new DIR=7").passes_with(&["made"]);
    assert_eq!(
        [project.read("7/src/main.rs"), project.read("7/.editorconfig")],
        ["mine", "mine too"]
    );
    assert_eq!(project.shell("find 7 -name junk -o ! -perm -200").text, "");
}

#[test]
fn imported_tests_take_the_place_of_the_starter_case() {
    let project = Project::fresh();
    project.write("tests/1.in", "1 2 3");
    project.write("tests/1.out", "5");
    let report = project.make(&["new", "DIR=next", "FROM=tests"]);
    report.passes_with(&["1 imported", "made"]);
    project.shell("cd next && make check").passes_with(&["1  AC", "\n1 passed, 0 failed"]);
    report.lacks("starter");
    project.make(&["import", "FROM=tests"]).passes_with(&["removed the template's own case"]);
    project.make(&["check"]).passes_with(&["1  AC", "\n1 passed, 0 failed"]);
}

#[test]
fn a_refusal_changes_nothing() {
    let project = Project::fresh();
    project.write("used/.hidden", "");
    let before = project.shell(SNAPSHOT).text;
    for (script, cause) in [
        ("make new", "make new DIR="),
        ("DIR=next make new", "make new DIR="),
        ("make new DIR=.", "not empty"),
        ("make new DIR=used", "not empty"),
        ("make new DIR=Makefile", "DIR must be a new or empty folder"),
        ("make new DIR=next FROM=nowhere", "FROM must be"),
        ("make new DIR=next FROM=used", "FROM must be"),
    ] {
        project.shell(script).fails_with(&[cause]);
        assert_eq!(project.shell(SNAPSHOT).text, before, "{script}");
        assert!(!project.path("next").exists(), "{script}");
    }
}

#[test]
fn the_tests_of_a_new_project_judge_its_solution() {
    let project = Project::fresh();
    assert!(!project.path("tests/judge/tests").exists());
    project.shell("cargo test").passes_with(&["the_solution_passes_make_check ... ok"]);
    project.write("src/main.rs", printing("a - b"));
    project.shell("cargo test").fails_with(&["starter  WA"]);
    project.make(&["test"]).fails_with(&["starter  WA"]);
    project.script("lenient", r#"[ -s "$2" ]"#);
    project.make(&["test", "CHECKER=lenient"]).passes_with(&["1 passed, 0 failed"]);
}

#[test]
fn cargo_works_inside_another_workspace() {
    let project = Project::fresh();
    project.write("contest/Cargo.toml", "[workspace]\n");
    let script = "make new DIR=contest/a && cd contest/a && echo 1 20 22 | cargo run --quiet";
    project.shell(script).passes_with(&["42\n"]);
}

#[test]
fn the_choice_of_toolchain_is_copied() {
    let project = Project::fresh();
    // The judge's tests run under Cargo, whose own choice of toolchain comes first.
    project.write("rust-toolchain", "stable");
    project.write("rust-toolchain.toml", "[toolchain]\nchannel = \"stable\"");
    project.make(&["new", "DIR=next"]).passes_with(&["made"]);
    for file in ["rust-toolchain", "rust-toolchain.toml"] {
        assert_eq!(project.read(&format!("next/{file}")), project.read(file));
    }
}

#[test]
fn a_manifest_under_its_plain_name_is_the_one_that_counts() {
    let project = Project::fresh();
    project.write("tests/template/Cargo.toml", "mine");
    let script = "make new DIR=a && rm tests/template/Cargo.template.toml && make new DIR=b";
    project.shell(script).passes_with(&["made a", "made b"]);
    assert_eq!(project.shell("cat [ab]/*.toml b/tests/template/*.toml").text, "mineminemine");
}

#[test]
fn an_empty_folder_is_filled_and_not_replaced() {
    let project = Project::fresh();
    let script = "mkdir a && cd a && make -C .. new DIR=a && make check && ! ls -A | grep draft";
    project.shell(script).passes_with(&["1 passed"]);
}

#[test]
fn a_test_that_cannot_be_imported_leaves_no_project() {
    let project = Project::fresh();
    project.write("from/1.in", "");
    let report = project.shell("ln -s nowhere from/2.in; make new DIR=contest/a FROM=from");
    report.fails_with(&["did not make contest/a", "did not import from/2.in"]);
    assert_eq!(project.shell("ls -A | grep -e draft -e contest").text, "");
}

#[test]
fn a_benchmark_that_is_absent_is_skipped() {
    let project = Project::fresh();
    let stopwatch = "#[path = \"../../judge/for_benchmarks/stopwatch.rs\"] mod stopwatch;";
    let main = "fn main() { stopwatch::main([\"a\", \"timed\"], || Ok(())); }";
    project.write("tests/template/bench/main.rs", format!("{stopwatch}\n{main}"));
    project.make(&["bench"]).passes_with(&["skipped tests/problem/bench", "timed"]);
    let report = project.shell("rm -r tests/template/bench; make bench");
    report.passes_with(&["skipped tests/problem/bench", "skipped tests/template/bench"]);
}
