//! The starter's macros, on every edition.

use super::{solving, starter_with, Project};

/// The code must print just this, with no warning.
#[track_caller]
pub fn assert_prints(code: &str, input: &str, output: &str) {
    let project = Project::new();
    project.write("src/main.rs", starter_with(code));
    project.case("a", input, output);
    for target in ["portable", "check"] {
        let report = project.make(&[target]);
        report.passes_with(&["1 passed"]);
        report.lacks("warning");
    }
}

#[test]
fn input_reads_every_shape() {
    let code = r#"
        #[derive(Debug)]
        struct Both<A, B>(A, B);
        impl<A: FromStr, B: FromStr> FromStr for Both<A, B> {
            type Err = ();
            fn from_str(text: &str) -> Result<Self, ()> {
                Ok(Both(text.parse().or(Err(()))?, text.parse().or(Err(()))?))
            }
        }
        fn solve(io: &mut Io) {
            input!(io, h: usize, w: usize, grid: [Bytes; h], mut a: [[i32; w]; h - 1],);
            a[0][0] += 1;
            outln!(io, "{:?} {:?}", grid, a);
            input! { io, _: char, (x, y): (i64, (char,)), edges: [(Usize1, Usize1, f64); 2] }
            outln!(io, "{} {:?} {:?} {:?}", x, y, edges, io.line());
            input!(io, mut both: Both<u8, f32>, list: [std::num::NonZeroU8; io.int()]);
            input!(io, mixed: (Usize1, Both<u8, i8>, [String; 1]), none: [u8; 0], last: Both<u8, u8>);
            both.0 += 1;
            outln!(io, "{:?} {:?} {:?} {:?} {:?}", both, list, mixed, none, last);
        }"#;
    let input = "2 1\n#\né\n5\n? -7 é\n1 2 .5\n3 1 2\nred fox\n1 2 8 9\n4 5 word 6\n";
    let output = "[[35], [195, 169]] [[6]]\n\
        -7 ('é',) [(0, 1, 0.5), (2, 0, 2.0)] Some(\"red fox\")\n\
        Both(2, 1.0) [8, 9] (3, Both(5, 5), [\"word\"]) [] Both(6, 6)\n";
    assert_prints(code, input, output);
}

#[test]
fn chars_stands_wherever_bytes_does() {
    let code = r#"
        fn solve(io: &mut Io) {
            input!(io, mut word: Chars, grid: [Chars; 2], pair: (Chars, u8), list: [Chars]);
            word.reverse();
            outln!(io, "{:?} {:?} {:?} {:?}", word, grid, pair, list);
        }"#;
    let output = "['둥', '기'] [['#', '.'], ['é']] (['a'], 7) [['b', 'c']]\n";
    assert_prints(code, "기둥\n#.\r\né\na 7\n1 bc", output);
}

#[test]
fn a_list_with_no_count_reads_its_length_first() {
    let code = r#"
        fn solve(io: &mut Io) {
            input!(io, rows: [[Usize1]; 3], nested: [[i64]], mut pairs: [(Usize1, [Bytes])]);
            input!(io, paths: [std::num::NonZeroU8], last: ([char], u8));
            pairs.reverse();
            outln!(io, "{:?} {:?} {:?} {:?} {:?}", rows, nested, pairs, paths, last);
        }"#;
    let input = "2 1 3\n0\n1 2\n2 1 -5 0\n2 4 1 a 9 0\n1 8\n2 x y 6\n";
    let output = "[[0, 2], [], [1]] [[-5], []] [(8, []), (3, [[97]])] [8] (['x', 'y'], 6)\n";
    assert_prints(code, input, output);
}

#[test]
fn any_iterator_can_be_spaced() {
    let code = r#"
        fn solve(io: &mut Io) {
            input!(io, path: [Usize1]);
            outln!(io, "{}|{}", path.iter().map(|v| v + 1).spaced(), path.iter().spaced());
            let letters: Box<dyn Iterator<Item = char>> = Box::new("ab".chars());
            outln!(io, "{}|{}|{}", letters.spaced(), (0..0).spaced(), "a,".split(',').spaced());
            outln!(io, "{}", (0..2).map(|_| io.int()).spaced());
        }"#;
    assert_prints(code, "2 3 1 -7 8", "3 1|2 0\na b||a \n-7 8\n");
}

#[test]
fn a_row_of_chars_or_bytes_is_printed_as_the_header_says() {
    let code = r#"
        fn solve(io: &mut Io) {
            input!(io, chars: [Chars; 2], bytes: [Bytes; 2]);
            for row in &chars {
                outln!(io, "{}", row.iter().collect::<String>());
            }
            for row in &bytes {
                outln!(io, "{}", String::from_utf8_lossy(&row));
            }
        }"#;
    assert_prints(code, "#. é .# ab", "#.\né\n.#\nab\n");
}

#[test]
fn reals_are_rounded_one_by_one_as_a_precision_cuts_a_spaced_line() {
    let code = r#"
        fn solve(io: &mut Io) {
            input!(io, reals: [f64]);
            outln!(io, "{:.6}", reals[2]);
            outln!(io, "{}", reals.iter().map(|x| format!("{:.6}", x)).spaced());
            outln!(io, "{:.6}", spaced(&reals));
        }"#;
    assert_prints(code, "3 0.5 -2 0.1234567", "0.123457\n0.500000 -2.000000 0.123457\n0.5 -2\n");
}

#[test]
fn a_failed_input_gives_the_cause_the_name_and_the_line() {
    let project = Project::new();
    let input = "input!(io, n: i64, _edges: [Usize1; n], mut a: [u8]); a.clear();";
    let source = starter_with(&format!("fn solve(io: &mut Io) {{\n{input}\n}}"));
    let line = 1 + source.lines().position(|line| line.starts_with("input!")).unwrap();
    project.write("src/main.rs", source);
    for (input, cause, name) in [
        ("2 1 0", "a Usize1 counts from 1, but the token is 0", "_edges"),
        ("2 1 -1", "\"-1\" does not fit", "_edges"),
        ("2 1", "the input ended", "_edges"),
        ("x", "\"x\" does not fit", "n"),
        ("0 -1", "\"-1\" does not fit", "a"),
        ("0 2 7", "the input ended", "a"),
    ] {
        project.case("a", input, "");
        let place = format!("input! was reading {name} at src/main.rs:{line}\n");
        project.make(&["check"]).fails_with(&["a  RE", cause, &place]);
    }
    project.case("a", "1 1 0", "");
    project.make(&["check", "DEBUG=1"]).lacks("was reading");
}

#[test]
fn a_warning_about_a_name_points_at_the_users_input() {
    let project = Project::new();
    project.case("a", "1 2 3 4", "3\n");
    let input = "input!(io, n: usize, spare: i64, mut k: usize, mut idle: [i64; n]);";
    let long_types = "input!(io, first: std::num::NonZeroU8, mut last: std::num::NonZeroU8);";
    for (code, warnings) in [(input, 4), (&format!("{input} if k == 0 {{ {long_types} }}"), 7)] {
        let source = solving(&format!(r#"{code} outln!(io, "{{}}", k);"#));
        let line = 1 + source.lines().position(|line| line.starts_with("input!")).unwrap();
        project.write("src/main.rs", source);
        let report = project.make(&["check"]);
        report.passes_with(&["unused variable: `spare`"]);
        for place in ["--> ".into(), format!("--> src/main.rs:{line}:")] {
            assert_eq!(report.text.matches(&place).count(), warnings, "{}", report.text);
        }
    }
}

#[test]
fn one_input_may_declare_a_hundred_names() {
    let names: Vec<String> = (1..100).map(|number| format!("_a{number}: u8")).collect();
    let input = format!("input!(io, {}, place: u8);", names.join(", "));
    let code = format!(r#"fn solve(io: &mut Io) {{ {input} outln!(io, "{{}}", place); }}"#);
    assert_prints(&code, &format!("{}7", "1 ".repeat(99)), "7\n");
}

#[test]
fn the_first_error_of_an_input_without_io_says_so() {
    let project = Project::solved();
    for names in ["n: usize", "mut a: [i64; 2], b: Chars,", "(a, b): (u8, u8)", "_: u8"] {
        project.write("src/main.rs", solving(&format!("input! {{ {names} }}")));
        let report = project.make(&["check"]);
        report.fails_with(&[]);
        let first = report.text.lines().find(|line| line.starts_with("error"));
        assert_eq!(first, Some("error: `io` comes first, as in input!(io, n: usize)"), "{names}");
    }
}

#[test]
fn out_and_outln_work_wherever_println_does() {
    let code = r#"
        fn solve(io: &mut Io) {
            for _ in 0..3 {
                match io.int() {
                    0 => outln!(io),
                    1 => out!(io, "{0}{0}", io.int()),
                    _ => outln!(io, "{word}", word = "other",),
                }
            }
            (1..3).for_each(|number| out!(io, "{} ", number));
            {
                let cell = std::cell::RefCell::new(3);
                out!(io, "{}", cell.borrow())
            }
            if !io.at_end() {
                return;
            }
            let lock = std::sync::Mutex::new(4);
            outln!(io, "{}", lock.lock().unwrap())
        }"#;
    assert_prints(code, "1 7 0 2", "77\nother\n1 2 34\n");
}
