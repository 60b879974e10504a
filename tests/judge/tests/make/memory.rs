//! The peak that is reported, the memory limit and the stack.

use super::{Project, Report};

/// A project whose solution runs `body` and must print nothing.
fn running(body: &str) -> Project {
    let project = Project::expecting("");
    project.write("src/main.rs", format!("use std::hint::black_box; fn main() {{ {body} }}"));
    project
}

/// A project whose solution needs more than 16 MiB of stack.
pub fn recursing_deeply() -> Project {
    let dive =
        "fn dive(n: u32) { let frame = [1u8; 128]; if n > 0 { dive(n - 1) } black_box(&frame); }";
    running(&format!("{dive} dive(200_000)"))
}

/// The MiB that end the line of this case.
fn peak(report: &Report, case: &str) -> f64 {
    let line = report.text.lines().find(|line| line.starts_with(&format!("{case} "))).unwrap();
    line.strip_suffix(" MiB").unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_peak_is_shown_and_judged_even_if_it_is_brief() {
    let project = running("drop(black_box(vec![1u8; 60 << 20]));");
    let report = project.make(&["check"]);
    report.passes_with(&["a  AC"]);
    assert!((60.0..80.0).contains(&peak(&report, "a")), "{}", report.text);
    let report = project.make(&["check", "MEMORY_LIMIT=60"]);
    report.fails_with(&["a  MLE", "past the 60 MiB limit: a large table", "MEMORY_LIMIT=120"]);
}

#[test]
fn an_endless_recursion_is_named_before_a_higher_limit() {
    let dive = "fn dive(n: u64) -> u64 { if n == 0 { 0 } else { black_box(dive(n + 1)) } }";
    let project = running(&format!("{dive} dive(1);"));
    let advice = "if the problem allows more, raise it with MEMORY_LIMIT=32";
    for target in ["check", "run"] {
        let report = project.make(&[target, "MEMORY_LIMIT=16"]);
        report.fails_with(&["MLE", "or an endless recursion is a usual cause", advice]);
        report.lacks("which raises the solution's limit too");
    }
}

#[test]
fn the_peak_has_nothing_of_the_judge_in_it() {
    let project = Project::new();
    let large = "1\n".repeat(20 << 20);
    project.case("a", &large, &large);
    project.case("b", "", "");
    let report = project.judge("exec cat", &["MEMORY_LIMIT=16"]);
    report.passes_with(&["a  AC", "b  AC"]);
}

#[test]
#[cfg(target_os = "linux")] // elsewhere memory is judged when the program has ended
fn a_program_that_goes_on_allocating_is_stopped_even_behind_a_script() {
    let grow = "for _ in 0..999 { std::mem::forget(black_box(vec![1u8; 1 << 20])); nap(1) }";
    let nap = "let nap = |ms| std::thread::sleep(std::time::Duration::from_millis(ms));";
    let project = running(&format!("{nap} {grow} nap(999_000)"));
    let wrapper = "target/make/built/solution/[0-9]*; true";
    for report in
        [project.make(&["check", "MEMORY_LIMIT=32"]), project.judge(wrapper, &["MEMORY_LIMIT=32"])]
    {
        report.fails_with(&["a  MLE"]);
        assert!(peak(&report, "a") < 900.0, "{}", report.text);
    }
}

#[test]
fn address_space_that_is_never_touched_is_free() {
    let reserve = "|| drop(black_box(Vec::<u8>::with_capacity(512 << 20)))";
    let thread = "std::thread::Builder::new().stack_size(512 << 20)";
    let project = running(&format!("{thread}.spawn({reserve}).unwrap().join().unwrap()"));
    project.make(&["check", "MEMORY_LIMIT=32"]).passes_with(&["a  AC"]);
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    let project = recursing_deeply();
    project.make(&["check"]).passes_with(&["a  AC"]);
    project.make(&["check", "MEMORY_LIMIT=16"]).fails_with(&["a  MLE"]);
    let cap = "caps the main stack at 16 MiB: if it overflowed, \
        put a large array, and any huge row, in a vec!; \
        for a deep recursion, see \"The stack\" in tests/judge/README.md";
    project.shell("ulimit -s 16384; make check").fails_with(&[
        "a  RE",
        "overflowed its stack",
        cap,
    ]);
    project.shell("ulimit -s 16384; make run").fails_with(&["overflowed its stack", "; RE", cap]);

    project.write("tests/problem/reference.rs", project.read("src/main.rs"));
    project.shell("rm expected/*; make expected MEMORY_LIMIT=16").passes_with(&["1 written"]);
}

#[test]
fn the_cap_on_the_stack_is_named_for_a_program_that_ends_as_c_does() {
    let project = Project::expecting("");
    project.script("script", "x=$(seq 3000000); kill -s SEGV $$");
    let report = project.shell("ulimit -s 8192; make check BIN=script");
    report.fails_with(&["a  RE", "caps the main stack at 8 MiB"]);
}

#[test]
fn the_cap_on_the_stack_is_not_blamed_for_another_crash() {
    let fill = "let _full = black_box(vec![1u8; 30 << 20]);";
    for (body, script) in [
        ("std::process::abort()", "ulimit -s 16384; make check"),
        (&format!("{fill} std::process::exit(3)"), "ulimit -s 16384; make check"),
        (&format!("{fill} std::process::abort()"), "make check MEMORY_LIMIT=48"),
    ] {
        let report = running(body).shell(script);
        report.fails_with(&["a  RE"]);
        report.lacks("caps the main stack");
    }
}

#[test]
fn a_limit_above_the_size_of_the_machine_gives_a_stack_that_can_be_reserved() {
    let project = Project::expecting("");
    let report = project.judge("[ $(ulimit -s) -lt 99999999999 ]", &["MEMORY_LIMIT=999999999"]);
    report.passes_with(&["a  AC"]);
}
