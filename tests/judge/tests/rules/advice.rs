//! Which other setting a wrong answer is told of.

use crate::compare::{difference, Advice, Mode, Tolerance};

#[test]
fn advice_is_given_only_where_a_judge_may_well_pass_the_output() {
    let tolerance = || Some(Advice::Tolerance(1e-6));
    let within = |error| Mode::Within(Tolerance::AbsoluteOrRelative(error));
    for (mode, expected, actual, advice) in [
        (Mode::Exact, "1 2\n", "1 2", Some(Advice::Lines)),
        (Mode::Lines, "1 2\n", "1\n2", Some(Advice::Tokens)),
        (Mode::Lines, "0.333333", "0.333333333", tolerance()),
        (Mode::Tokens, "7 2.000000 x", "7 2 x", tolerance()),
        (Mode::Lines, "0.333333", "0.33", None),
        (Mode::Exact, "1000000007", "1000000008", None),
        (Mode::Lines, "998244352 0.5", "998244300 0.5", None),
        (Mode::Lines, "5000000 0.25", "5000001 0.2500001", None),
        (Mode::Lines, "2 0.5", "2.0 0.5", None),
        (within(1e-9), "0.333333", "0.333333333", None),
        (Mode::Lines, "Yes\nNo\n", "YES\nNO", Some(Advice::LetterCase)),
        (within(1e-6), "Yes 1", "YES 1", Some(Advice::LetterCaseUnderTolerance)),
        (Mode::Exact, "Yes\n", "YES", Some(Advice::LetterCaseAndSpace)),
        (Mode::Lines, "Yes 1", "YES 2", None),
        (within(1e-6), "Yes 1.0", "YES 1.00", None),
    ] {
        let difference = difference(mode, expected.as_bytes(), actual.as_bytes()).unwrap();
        assert_eq!(difference.advice, advice, "{expected:?} {actual:?}");
    }
}
