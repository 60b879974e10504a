//! The goldens and the submission's answers are right.

use crate::reference::{self, FORMAT, TARGET};
use crate::replay::replay;
use crate::{answer, default_answer};
use std::fs;

#[test]
fn each_golden_is_a_legal_shortest_solution() {
    for discs in 1..=20 {
        let read = |folder| fs::read_to_string(format!("{folder}/{discs:02}.txt")).unwrap();
        assert_eq!(read("inputs"), format!("{discs}\n"));
        let golden = read("expected");
        assert_eq!(replay(&golden, FORMAT, discs, TARGET), Ok(()), "N = {discs}");
        assert!(golden == default_answer(discs), "N = {discs}");
    }
}

#[test]
fn every_format_and_target_is_right_on_both_sides_of_the_memo_size() {
    for format in ["judge", "count", "moves", "pairs", "trace", "steps"] {
        for target in [2, 3] {
            for discs in 0..=16 {
                let args = ["--format", format, "--to", &target.to_string()];
                let output = answer(&args, discs.to_string());
                let case = format!("{args:?}, N = {discs}");
                assert_eq!(replay(&output, format, discs, target), Ok(()), "{case}");
                assert!(output == reference::answer(format, discs, target), "{case}");
            }
        }
    }
}

#[test]
fn the_formats_match_the_published_samples() {
    for (format, discs, sample) in [
        ("judge", "0", "0\n"),
        ("judge", "1", "1\n1 3\n"),
        ("judge", "2", "3\n1 2\n1 3\n2 3\n"),
        ("count", "2", "3\n"),
        ("moves", "0", ""),
        ("moves", "2", "1 2\n1 3\n2 3\n"),
        ("pairs", "0", "[]\n"),
        ("pairs", "2", "[[1,2],[1,3],[2,3]]\n"),
        ("trace", "2", "1기둥 -> 2기둥\n1기둥 -> 3기둥\n2기둥 -> 3기둥\n"),
        ("steps", "2", "1 : 1 -> 2\n2 : 1 -> 3\n1 : 2 -> 3\n"),
    ] {
        assert_eq!(answer(&["--format", format, "--to", "3"], discs), sample);
    }
    let to_peg_2 = answer(&["--format", "moves", "--to", "2"], "3");
    assert_eq!(to_peg_2, "1 2\n1 3\n2 3\n1 2\n3 1\n3 2\n1 2\n");
}

#[test]
fn twenty_discs_give_an_exact_count_and_every_move() {
    let output = answer(&["--format", "judge", "--to", "3"], "20");
    assert!(output.starts_with("1048575\n"));
    assert_eq!(replay(&output, "judge", 20, 3), Ok(()));
    assert!(output == reference::answer("judge", 20, 3));
}

#[test]
fn above_twenty_discs_the_judge_format_gives_only_the_count() {
    for discs in 21..=127 {
        for format in ["judge", "count"] {
            let output = answer(&["--format", format], discs.to_string());
            assert_eq!(output, reference::answer("count", discs, 3));
        }
    }
    let hundred = answer(&["--format", "judge"], "100");
    assert_eq!(hundred, "1267650600228229401496703205375\n");
}

#[test]
fn above_twenty_discs_the_other_formats_still_list_the_moves() {
    let output = answer(&["--format", "moves", "--to", "3"], "21");
    assert_eq!(replay(&output, "moves", 21, 3), Ok(()));
}
