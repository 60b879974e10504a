//! A Rust reference or generator fails at its first panic, in whichever thread.

use super::stress::{counting_project, GENERATOR, REFERENCE};
use super::{solving, Project, SNAPSHOT};

const IN_A_THREAD: &str = r#"let _ = std::thread::spawn(|| panic!("oops")).join();"#;
const CAUGHT: &str = r#"let _ = std::panic::catch_unwind(|| panic!("oops"));"#;

#[test]
fn the_panic_is_shown_and_nothing_is_stored_not_even_a_core() {
    let own_hook = r#"std::panic::set_hook(Box::new(|_| eprintln!("oops")));"#;
    for code in [IN_A_THREAD, CAUGHT, &format!("{own_hook} {IN_A_THREAD}")] {
        let project = counting_project();
        project.write("inputs/a.txt", "1 2 3\n");
        project.write("dies.rs", format!(r#"fn main() {{ println!("1 2 3"); {code} }}"#));
        let before = project.shell(SNAPSHOT).text;
        for (command, role) in [
            ("make stress REFERENCE=dies.rs", "reference"),
            ("make expected REFERENCE=dies.rs", "reference"),
            ("make stress GENERATOR=dies.rs", "generator"),
        ] {
            let report = project.shell(&format!("ulimit -c $(ulimit -H -c); {command}"));
            report.fails_with(&[&format!("the {role} got RE: mend dies.rs"), "stderr    oops"]);
            assert_eq!(project.shell(SNAPSHOT).text, before);
        }
    }
}

#[test]
fn a_helper_may_print_what_a_panic_does() {
    let project = counting_project();
    let words = r#"eprintln!("thread 'main' panicked at a.rs:1:1:");"#;
    project.write(GENERATOR, format!(r#"fn main() {{ {words} println!("1 2 3") }}"#));
    project.write(REFERENCE, format!(r#"fn main() {{ {words} println!("5") }}"#));
    project.make(&["stress", "ROUNDS=1"]).passes_with(&["1 passed"]);
}

#[test]
fn a_reference_made_from_the_starter_says_what_it_was_reading() {
    let project = counting_project();
    project.write(REFERENCE, solving("input!(io, _line: [i64; 3], _weight: i64);"));
    let report = project.make(&["stress"]);
    report.fails_with(&["the reference got RE", "the input ended", "input! was reading _weight"]);
}

#[test]
fn a_checker_may_outlive_a_panic() {
    let project = Project::expecting("");
    project.write("checker.rs", format!("fn main() {{ {CAUGHT} std::process::exit(1) }}"));
    project.judge("true", &["CHECKER=checker.rs"]).fails_with(&["a  WA"]);
}
