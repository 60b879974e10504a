//! The starter's `STACK_MIB`, on judges that allow a thread and on those that do not.

use super::{solving, starter_with, with_stack_mib, Project, Report};
use std::fmt::Display;

/// As on a judge that gives the main thread little.
pub const SMALL_STACK: &str = "ulimit -s 8192";

const NAME_THE_THREAD: &str = r#"outln!(io, "on {}", std::thread::current().name().unwrap());"#;

/// Goes as many calls deep as the input says, and prints that depth.
pub const DIVE: &str = r#"
    fn dive(n: i64) -> i64 {
        let frame = [1u8; 64];
        if n == 0 { 0 } else { dive(n - 1) + i64::from(std::hint::black_box(&frame)[0]) }
    }
    outln!(io, "{}", dive(io.int()));"#;

/// A project that has built this source, with this `STACK_MIB` and these flags.
fn built(source: &str, mib: usize, flags: &str) -> Project {
    let project = Project::new();
    project.write("src/main.rs", with_stack_mib(source, mib));
    project.shell(&format!("rustc {flags} src/main.rs")).passes_with(&[]);
    project
}

/// A project whose `solve` has this body.
fn with_stack(mib: usize, body: &str) -> Project {
    built(&solving(body), mib, "-O")
}

/// Runs the built program itself, as the local judge would raise the limits.
fn run_under(limits: &str, project: &Project, input: impl Display) -> Report {
    project.shell(&format!("{limits} && echo {input} | ./main"))
}

#[test]
fn stack_mib_gives_a_deep_search_its_stack_and_at_0_there_is_no_thread() {
    let dive = r#"
        fn dive(n: i64) { let frame = [1u8; 64 << 10]; if n > 0 { dive(n - 1) } black_box(&frame); }
        use std::hint::black_box;
        dive(io.int());"#;
    let body = [dive, NAME_THE_THREAD].concat();
    let project = with_stack(0, &body);
    run_under(SMALL_STACK, &project, 1).passes_with(&["on main"]);
    run_under(SMALL_STACK, &project, 900).fails_with(&["overflowed its stack"]);
    let project = with_stack(64, &body);
    run_under(SMALL_STACK, &project, 900).passes_with(&["on solve"]);
    run_under(SMALL_STACK, &project, 1100).fails_with(&["overflowed its stack"]);
}

/// `main` can call `solve` too, and would need room for the table if that call were inlined.
#[test]
fn a_large_table_in_solve_takes_nothing_of_the_main_stack() {
    let solve = r#"
        #[inline(always)]
        fn solve(io: &mut Io) {
            let mut table = [0u8; 20 << 20];
            table[io.int() as usize] = 7;
            let at = io.int() as usize;
            outln!(io, "{}", table[at]);
        }"#;
    let project = built(&starter_with(solve), 256, "-O -C lto");
    let report = run_under(SMALL_STACK, &project, "5 5");
    report.passes_with(&[]);
    assert_eq!(report.text, "7\n");
}

#[cfg(target_os = "linux")] // where `ulimit -v` binds
mod with_no_thread {
    use super::*;

    /// A large main stack, and too little address space for a thread of 256 MiB. A limit on
    /// processes, which is what judges set, would not bind root.
    const NO_THREAD: &str = "ulimit -s 131072 && ulimit -v 200000";

    #[test]
    fn a_deep_recursion_answers_once_on_whichever_thread_has_the_stack() {
        let project = with_stack(256, &[DIVE, NAME_THE_THREAD].concat());
        for (limits, printed) in
            [(NO_THREAD, "500000\non main\n"), (SMALL_STACK, "500000\non solve\n")]
        {
            let report = run_under(limits, &project, 500_000);
            report.passes_with(&[]);
            assert_eq!(report.text, printed, "stderr must be empty");
        }
    }

    #[test]
    fn a_panic_or_an_error_still_fails_the_run() {
        let fail = r#"
            assert!(io.int() != 1, "oops");
            None.ok_or(io::ErrorKind::InvalidData)?;"#;
        let project = with_stack(256, &[NAME_THE_THREAD, fail].concat());
        for (input, cause) in [(1, "oops"), (2, "InvalidData")] {
            let report = run_under(NO_THREAD, &project, input);
            report.fails_with(&[cause, "on main"]);
            assert_eq!(report.text.matches("on main").count(), 1, "{}", report.text);
        }
    }

    #[test]
    fn a_value_above_4096_fails_and_names_the_unit() {
        run_under(NO_THREAD, &with_stack(4096, NAME_THE_THREAD), 0).passes_with(&["on main"]);
        for mib in [4097, 262_144] {
            let report = run_under(NO_THREAD, &with_stack(mib, NAME_THE_THREAD), 0);
            report.fails_with(&[&format!("STACK_MIB counts MiB, and {mib} is too many")]);
            report.lacks("on main");
        }
    }

    #[test]
    fn a_value_in_bytes_is_re_at_home_until_it_is_mended() {
        let project = with_stack(268_435_456, "");
        project.case("a", "", "");
        project.make(&["check"]).fails_with(&["a  RE", "STACK_MIB counts MiB", "try 256"]);
        project.write("src/main.rs", project.read("src/main.rs").replace("268435456", "256"));
        project.make(&["check"]).passes_with(&["a  AC"]);
    }
}
