//! Which files make a test, and under which name.

use crate::cases::layout::pair;
use std::path::{Path, PathBuf};

/// Each test as "name: input answer", then "unused: files". Spaces part the files.
fn sorted_out(files: &str) -> String {
    let found = pair(Path::new(""), &Vec::from_iter(files.split(' ').map(PathBuf::from)));
    let list = |label: &str, paths: &[PathBuf]| {
        let paths: Vec<_> = paths.iter().map(|path| path.to_str().unwrap()).collect();
        format!("{label}: {}", paths.join(" "))
    };
    let mut parts = Vec::new();
    for test in found.tests {
        let paths = Vec::from_iter([test.input].into_iter().chain(test.answer));
        parts.push(list(test.name.to_str().unwrap(), &paths));
    }
    if !found.unused.is_empty() {
        parts.push(list("unused", &found.unused));
    }
    parts.join(", ")
}

const LAYOUTS: [(&str, &str); 29] = [
    ("1", "1.in 1.out"),
    ("a.b", "a.b.IN a.b.Ans"),
    ("a", "a.in a.out"),
    ("9", "9.in 9.ok"),
    ("task.g1-1", "task.g1-1.in task.g1-1.SOL"),
    ("sol-ok", "sol/ok.in sol/ok.out"),
    ("ok-sol", "ok/in/sol.txt ok/out/sol.txt"),
    ("ok_1", "input_ok_1.txt output_ok_1.txt"),
    ("Big", "Big.in BIG.OUT"),
    ("input1", "input1.in input1.out"),
    ("statement", "statement.in statement.ans"),
    ("sample-1", "sample/1.in sample/1.ans"),
    ("answers-1", "answers/1.in answers/1.out"),
    ("set-2", "set/in/2.in set/out/2.out"),
    ("3", "inputs/3.in inputs/3.out"),
    ("small_1", "in/small_1.txt out/small_1.txt"),
    ("in01", "in/in01.txt out/in01.txt"),
    ("4", "in/4.in out/4.in"),
    ("5", "in/5.in out/5.txt"),
    ("max", "in/max out/max"),
    ("out-of-range", "inputs/out-of-range.txt expected/out-of-range.txt"),
    ("input00", "input/input00.txt output/output00.txt"),
    ("time-out-01", "time-out/01 time-out/01.a"),
    ("sum.1a", "sum.in.1a sum.out.1a"),
    ("test01-SUM", "test01/SUM.INP test01/SUM.OUT"),
    ("6", "I.6 O.6"),
    ("I-7", "I/input7.txt I/output7.txt"),
    ("big-8", "big_input/8.txt big_output/8.txt"),
    ("input", "input.txt output.txt"),
];

#[test]
fn each_layout_is_paired_alone_and_among_all_the_others() {
    let all = sorted_out(&LAYOUTS.map(|(_, files)| files).join(" "));
    assert_eq!(all.split(", ").count(), LAYOUTS.len(), "{all}");
    for (name, files) in LAYOUTS {
        let test = format!("{name}: {files}");
        assert_eq!(sorted_out(files), test);
        assert!(all.split(", ").any(|found| found == test), "{test} in {all}");
    }
}

#[test]
fn nothing_is_paired_by_guess_or_dropped() {
    for (files, result) in [
        ("in/A.in out/A.out out/a.out", "A: in/A.in out/A.out, unused: out/a.out"),
        ("A.in a.in a.ans a.out", "A: A.in, a: a.in a.ans, unused: a.out"),
        ("Ab.in aB.in ab.out", "Ab: Ab.in, aB: aB.in, unused: ab.out"),
        ("ab.in Ab.out aB.out", "ab: ab.in, unused: Ab.out aB.out"),
        ("in/1.txt out/1.txt output/1.txt", "1: in/1.txt, unused: out/1.txt output/1.txt"),
        ("1.in 1.out 1.a 1.expected", "1: 1.in, unused: 1.a 1.expected 1.out"),
        ("1.in 1.out ans/1.txt expected/1.txt", "1: 1.in, unused: 1.out ans/1.txt expected/1.txt"),
        ("1.in 1.out input1.txt answer1.txt", "1: 1.in 1.out, input1.txt: input1.txt answer1.txt"),
        ("A.in A.out a.in a.ans a.answer", "A: A.in A.out, a: a.in a.ans, unused: a.answer"),
        ("1.in 1.ok 1.sol 1.out", "1: 1.in, unused: 1.ok 1.out 1.sol"),
        ("1.in 1.out ok/1.txt 1_sol.txt", "1: 1.in 1.out, unused: 1_sol.txt ok/1.txt"),
        ("a.out in/a.in out/a.out", "a: in/a.in out/a.out, unused: a.out"),
        ("1.in out/1.out", "1: 1.in out/1.out"),
        (
            "in/a.txt in/a_ans.txt out/a.txt out/a_ans.txt",
            "a: in/a.txt out/a.txt, a_ans: in/a_ans.txt out/a_ans.txt",
        ),
        ("in/a.txt in/a_ans.txt out/a.txt", "a: in/a.txt out/a.txt, a_ans: in/a_ans.txt"),
        ("1.in 1.INP 1.out", "1: 1.in 1.out, 1.INP: 1.INP"),
        ("1.in 1.inp 1.out", "1: 1.in 1.out, 1.inp: 1.inp"),
        ("in/s.in in/t.txt", "s: in/s.in, t: in/t.txt"),
        ("1.in in/1.txt 1.out", "1: 1.in 1.out, in-1.txt: in/1.txt"),
        ("input3.txt sign-in.txt 02", "3: input3.txt, unused: sign-in.txt 02"),
    ] {
        assert_eq!(sorted_out(files), result);
    }
}

#[test]
fn a_data_file_is_paired_as_a_bare_one_is() {
    for (files, result) in [
        ("001.dat 001.ans 002.DAT 002.ANS", "001: 001.dat 001.ans, 002: 002.DAT 002.ANS"),
        ("tests/001.txt tests/001.ans", "tests-001: tests/001.txt tests/001.ans"),
        ("t.1.dat t.1.out", "t.1: t.1.dat t.1.out"),
        ("1.txt 1.ans 1.out 2.txt", "1: 1.txt 1.ans, unused: 1.out 2.txt"),
        ("1.dat 1.txt 1.ans", "1: 1.dat, 1.txt: 1.txt, unused: 1.ans"),
        ("notes.txt notes.ans 1.out.txt 1.ans", "unused: 1.ans 1.out.txt notes.ans notes.txt"),
    ] {
        assert_eq!(sorted_out(files), result);
    }
}

#[test]
fn a_data_file_changes_nothing_beside_other_tests() {
    for (files, result) in [
        ("1 1.dat 1.ans", "1: 1 1.ans, unused: 1.dat"),
        ("1.in 1.out 1.txt 1.ans", "1: 1.in 1.ans, unused: 1.out 1.txt"),
        ("1.txt 1.txt.ans 1.ans", "1.txt: 1.txt 1.txt.ans, unused: 1.ans"),
        ("1.in 1.out 2.dat 2.ans", "1: 1.in 1.out, unused: 2.ans 2.dat"),
    ] {
        assert_eq!(sorted_out(files), result);
    }
}

/// Ways to lay out the test `01`, of which no two share a file.
const ALIKE: [(&str, &str); 9] = [
    ("01.in", "01.out"),
    ("01", "01.a"),
    ("in/01.txt", "out/01.txt"),
    ("input/01.in", "expected/01.ans"),
    ("input01.txt", "output01.txt"),
    ("in_01.txt", "expected_output_01.txt"),
    ("input/input01.txt", "output/output01.txt"),
    ("in.01.txt", "ans.01.txt"),
    ("I.01", "O.01"),
];

fn answer_of(input: &str, files: &[&str]) -> Option<PathBuf> {
    let found = pair(Path::new(""), &Vec::from_iter(files.iter().map(PathBuf::from)));
    found.tests.into_iter().find(|test| test.input == Path::new(input))?.answer
}

#[test]
fn a_pair_in_one_layout_is_never_broken_up_by_files_in_another() {
    for (input, answer) in ALIKE {
        for (other, others) in ALIKE.into_iter().filter(|&(other, _)| other != input) {
            for files in [vec![input, answer, other], vec![input, answer, other, others]] {
                assert_eq!(answer_of(input, &files), Some(answer.into()), "{files:?}");
                assert_eq!(answer_of(other, &files), files.get(3).map(PathBuf::from), "{files:?}");
            }
        }
    }
}

#[test]
fn two_layouts_of_one_number_make_two_cases() {
    for (files, result) in [
        ("01 01.a 01.in 01.out", "01: 01.in 01.out, 01.a: 01 01.a"),
        ("t.1 t.1.a t.1.in", "t.1: t.1.in, t.1.a: t.1 t.1.a"),
        ("1.in input1.txt output1.txt", "1: 1.in, input1.txt: input1.txt output1.txt"),
    ] {
        assert_eq!(sorted_out(files), result);
    }
}

#[test]
fn an_answer_that_either_of_two_inputs_may_own_goes_to_neither() {
    for (files, result) in [
        ("1.in 1.INP 1.OUT", "1: 1.in, 1.INP: 1.INP, unused: 1.OUT"),
        ("1.in 1.input 1.output", "1: 1.in, 1.input: 1.input, unused: 1.output"),
        ("1.in input1.txt out/1.txt", "1: 1.in, input1.txt: input1.txt, unused: out/1.txt"),
        ("1.in 1.out I.1 O.1 ans/1.txt", "1: 1.in, I.1: I.1, unused: 1.out O.1 ans/1.txt"),
    ] {
        assert_eq!(sorted_out(files), result);
    }
}

#[test]
fn the_jurys_answer_beats_an_output_whichever_rule_finds_it() {
    for (input, jurys, outputs) in [
        ("1.in", "1.expected", "1.out"),
        ("1.in", "1.answer", "1.out 1.output"),
        ("1.in", "1.a", "1.out"),
        ("1.in", "1.ok", "1.out"),
        ("1.in", "1.sol", "1.out"),
        ("1.in", "out/1.ok", "1.out"),
        ("01", "01.a", "01.out"),
        ("1.in", "ans/1.ans", "1.out"),
        ("1.in", "expected/1.txt", "1.out out/1.out"),
        ("1.in", "1.expected.out", "1.out"),
        ("Big.in", "BIG.ANS", "Big.out"),
        ("in/1.in", "expected/1.out", "out/1.out"),
        ("in/1.txt", "expected/1.txt", "out/1.txt"),
        ("in/1.txt", "answers/1.txt", "out/1.txt output/1.txt"),
        ("input1.txt", "answer1.txt", "output1.txt"),
        ("input1.txt", "expected_output1.txt", "output1.txt"),
        ("answers/no-answer.in", "answers/no-answer.expected", "answers/no-answer.out"),
    ] {
        let found = sorted_out(&format!("{input} {jurys} {outputs}"));
        assert!(found.ends_with(&format!(": {input} {jurys}, unused: {outputs}")), "{found}");
    }
}

#[test]
fn among_tests_a_file_with_a_partner_is_one_whatever_its_name() {
    for (name, files) in [
        ("no_solution", "in/no_solution.txt out/no_solution.txt"),
        ("format", "inputs/format.txt expected/format.txt"),
        ("big-problem", "big_input/problem.txt big_output/problem.txt"),
        ("input_no_solution", "input/input_no_solution.txt output/output_no_solution.txt"),
    ] {
        assert_eq!(sorted_out(files), format!("{name}: {files}"));
    }
}

#[test]
fn a_statement_or_a_source_file_is_no_test() {
    for files in [
        "in/README.txt out/README.txt",
        "in/statement.pdf in/gen.py in/1.cpp out/1.cpp in/Makefile",
        "english/input.tex english/output.tex",
        "input_format.txt output_format.txt",
        "in/input_format.txt out/output_format.txt",
        "in/notes.txt out/solution.txt",
        "input_notes.txt output_notes.txt",
        "input.rs output.rs",
        "input_validators/v/run output_validators/v/run",
        "a a.out sol.cpp sol.out 1.txt 1.out 2.py 2.py.out",
    ] {
        assert!(sorted_out(files).starts_with("unused: "), "{}", sorted_out(files));
    }
}
