//! The rule for the stack, followed from the hint to a pass.

use super::manuals::{recipe, REFERENCE};
use super::stack_mib::{DIVE, SMALL_STACK};
use super::{solving, with_stack_mib, Project, Report};

const SECTION: &str = r#"see "The stack" in tests/judge/README.md"#;

fn check_on_a_small_stack(project: &Project, settings: &str) -> Report {
    project.shell(&format!("{SMALL_STACK}; make check {settings}"))
}

/// A project whose solution makes this table of `n` rows of `m`, fills it and prints its sum.
fn filling(table: &str, n: usize, m: usize) -> Project {
    let body = format!(
        r#"const m: usize = {m};
        let n: usize = io.read();
        let mut table = {table};
        table.iter_mut().for_each(|row| row.fill(1));
        outln!(io, "{{}}", std::hint::black_box(&table).iter().flatten().sum::<u64>());"#
    );
    let project = Project::new();
    project.write("src/main.rs", solving(&body));
    project.case("a", n.to_string(), format!("{}\n", n * m));
    project
}

/// The table in the reference that begins in this way.
fn form(start: &str) -> String {
    recipe(&Project::new(), REFERENCE, start)
}

#[test]
fn the_section_that_the_hint_names_is_there() {
    assert!(Project::new().read(REFERENCE).contains("\n## The stack\n"));
}

#[test]
fn huge_rows_fit_a_small_stack_once_each_is_a_vec() {
    let (n, m) = (3, 1 << 20);
    let hint = "caps the main stack at 8 MiB: if it overflowed, \
        put a large array, and any huge row, in a vec!";
    for table in ["[[0u64; m]; 3]", "vec![[0u64; m]; n]"] {
        let report = check_on_a_small_stack(&filling(table, n, m), "RUSTC_FLAGS=");
        report.fails_with(&["a  RE", "overflowed its stack", hint]);
        report.lacks("STACK_MIB");
    }
    let project = filling(&form("vec![vec!["), n, m);
    for flags in ["RUSTC_FLAGS=", "RUSTC_FLAGS=-O"] {
        check_on_a_small_stack(&project, flags).passes_with(&["a  AC"]);
    }
}

#[test]
fn many_short_rows_fit_the_memory_limit_only_as_arrays() {
    let check =
        |table: &str| check_on_a_small_stack(&filling(table, 2 << 20, 2), "MEMORY_LIMIT=64");
    check(&form("vec![[")).passes_with(&["a  AC"]);
    check(&form("vec![vec![")).fails_with(&["a  MLE"]);
}

#[test]
fn a_recursion_that_no_sample_shows_overflows_at_full_size_and_passes_at_256() {
    let project = Project::new();
    project.write("src/main.rs", solving(DIVE));
    project.case("sample", "3\n", "3\n");
    project.script("large", "echo $((500000 + $1))");
    check_on_a_small_stack(&project, "").passes_with(&["sample  AC"]);

    let stress = recipe(&project, REFERENCE, "8192; make stress").replace("large.py", "large");
    project.shell(&stress).fails_with(&["stress-1  RE", "overflowed its stack", SECTION]);
    project.write("src/main.rs", with_stack_mib(&solving(DIVE), 256));
    project.shell(&stress).passes_with(&["10 passed, 0 failed"]);
}
