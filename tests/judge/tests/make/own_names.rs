//! A user's own names beside the starter's, on every edition.

use super::macros::assert_prints;
use super::{starter_with, Project};

#[test]
fn a_solutions_own_macros_win_and_outln_still_works() {
    for attribute in ["", "#[macro_export]"] {
        let code = format!(
            r#"{attribute} macro_rules! input {{ () => {{ 7 }} }}
            {attribute} macro_rules! out {{ ($io:expr, $x:expr) => {{ outln!($io, "own {{}}", $x) }} }}
            fn solve(io: &mut Io) {{ out!(io, input!()); outln!(io); }}"#
        );
        assert_prints(&code, "", "own 7\n\n");
    }
}

#[test]
fn pasted_helpers_and_use_lines_neither_clash_nor_warn() {
    let code = r#"
        use std::collections::HashMap;
        use std::fmt::Write;
        use std::io::{self, *};
        use std::str::FromStr;
        const MODULUS: u64 = 7;
        struct Usize1;
        struct Digits { sum: u64 }
        macro_rules! show { ($x:expr) => { println!("{:?}", $x) } }
        fn read() { show!(io::stdin()); }
        fn run() {}
        fn spaced() -> &'static str { "own" }
        impl Io { fn twice(&mut self) -> i64 { 2 * self.int() } }
        mod inner {
            use super::*;
            pub fn echo(io: &mut Io) { input!(io, word: Bytes); outln!(io, "{:?}", word); }
        }
        fn solve(io: &mut Io) -> io::Result<()> {
            let mut text = String::new();
            write!(text, "{} {}", spaced(), io.twice()).unwrap();
            inner::echo(io);
            writeln!(io.out, "{}", text)
        }"#;
    assert_prints(code, "4 a", "[97]\nown 8\n");
}

#[test]
fn a_library_that_comes_by_a_glob_keeps_the_names_of_the_starters_inner_parts() {
    let code = r#"
        mod library {
            #[derive(Debug)]
            pub enum Outcome { Won }
            pub struct InputPlace(pub Outcome);
            pub fn run() -> InputPlace { InputPlace(Outcome::Won) }
            pub fn prelude() -> u8 { 1 }
        }
        use self::library::*;
        fn solve(io: &mut Io) {
            input!(io, n: u8);
            let InputPlace(outcome): InputPlace = run();
            let outcome: Outcome = outcome;
            outln!(io, "{:?} {}", outcome, n + prelude());
        }"#;
    assert_prints(code, "6", "Won 7\n");
}

#[test]
fn a_solutions_own_chars_is_read_by_input_and_stds_does_no_harm() {
    let own = "
        #[derive(Debug)]
        pub struct Chars(usize);
        impl FromStr for Chars {
            type Err = ();
            fn from_str(text: &str) -> Result<Chars, ()> { Ok(Chars(text.len())) }
        }";
    let in_a_library = format!("mod library {{ use super::FromStr; {own} }} use self::library::*;");
    let solve = r#"
        fn letters(_: Option<Chars>) {}
        fn solve(io: &mut Io) {
            input!(io, word: Chars, list: [Chars]);
            outln!(io, "{:?} {:?}", word, list);
        }"#;
    for (names, output) in [
        (own, "Chars(2) [Chars(1)]\n"),
        (&in_a_library, "Chars(2) [Chars(1)]\n"),
        ("use std::str::*;", "['a', 'b'] [['c']]\n"),
    ] {
        assert_prints(&format!("{names} {solve}"), "ab 1 c", output);
    }
}

#[test]
fn a_solutions_own_spaced_method_wins() {
    let code = r#"
        trait Spaced: Sized { fn spaced(self) -> &'static str { "own" } }
        impl<I: Iterator> Spaced for I {}
        fn solve(io: &mut Io) { outln!(io, "{} {}", (1..3).spaced(), spaced(&[1, 2])); }"#;
    assert_prints(code, "", "own 1 2\n");
}

#[test]
fn a_spaced_method_in_a_trait_of_another_name_wins_once_that_is_imported_as_spaced() {
    let code = r#"
        mod library {
            pub trait Join: Sized { fn spaced(self) -> &'static str { "own" } }
            impl<I: Iterator> Join for I {}
        }
        fn solve(io: &mut Io) { outln!(io, "{}", (1..3).spaced()); }"#;
    let project = Project::solved();
    project.write("src/main.rs", starter_with(&format!("use self::library::Join; {code}")));
    project.make(&["check"]).fails_with(&["E0034"]);
    assert_prints(&format!("use self::library::Join as Spaced; {code}"), "", "own\n");
}
