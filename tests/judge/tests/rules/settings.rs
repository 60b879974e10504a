//! The defaults, what a rerun repeats, and which lines of settings.mk have no effect.

use crate::compare::Mode;
use crate::helper::{self, Helper};
use crate::run::MIB;
use crate::settings::ignored::missed_by;
use crate::settings::variables::Variables;
use crate::settings::{Arguments, CheckerStyle, Settings};
use std::time::Duration;

/// As if make had been given these words, and nothing else were set.
fn command_line(words: &str) -> Variables {
    let exported = |name: &str| {
        let value = words.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
        Some(value.map_or("undefined:".into(), |value| format!("command line:{value}").into()))
    };
    Variables::new(exported).unwrap()
}

pub fn settings(words: &str) -> Settings {
    let variables = command_line(words);
    let case = Arguments::new(&variables, |_| false).case;
    Settings::new(variables, case).unwrap()
}

#[test]
fn the_defaults_are_the_released_ones() {
    let settings = settings("");
    assert_eq!(settings.time_limit, Duration::from_secs(1));
    assert_eq!(settings.memory_limit, 2048 * MIB);
    assert_eq!((settings.edition, &*settings.rustc_flags), ("2015", "-O"));
    assert_eq!((settings.debug, settings.rounds), (false, 1000));
    assert_eq!(settings.portable_rustc, "rustc");
    assert!(settings.mode == Mode::Exact && settings.checker_style == CheckerStyle::Testlib);
    assert!(settings.case.is_none() && settings.bin.is_none() && settings.checker.is_none());
}

#[test]
fn a_setting_that_the_makefile_does_not_pass_on_is_an_error() {
    assert!(Variables::new(|_| None).is_err());
}

#[test]
fn a_rerun_repeats_all_that_shapes_a_verdict_or_an_answer() {
    let shaping = "TIME_LIMIT=2 BIN=b MEMORY_LIMIT=9 COMPARE=lines TOLERANCE=0.1 CHECKER=c \
        CHECKER_STYLE=cms EDITION=2018 RUSTC_FLAGS=-g DEBUG=1 REFERENCE=s PORTABLE_RUSTC=r";
    let variables =
        command_line(&format!("CASE=other ROUNDS=5 GENERATOR=g DIR=d FROM=f {shaping}"));
    assert_eq!(variables.command("check", "a".as_ref()), format!("make check CASE=a {shaping}"));
}

#[test]
fn a_helper_gets_its_own_limits_or_the_problems_if_those_are_higher() {
    for (words, seconds, mib) in [("", 60, 4096), ("TIME_LIMIT=90 MEMORY_LIMIT=5000", 90, 5000)] {
        let settings = settings(words);
        let limits = helper::limits(Duration::from_secs(60), &settings);
        assert_eq!((limits.time, limits.memory), (Duration::from_secs(seconds), mib * MIB));
    }
}

#[test]
fn only_a_kattis_checker_gets_as_long_as_other_helpers() {
    for (words, seconds) in [
        ("", 10),
        ("CHECKER_STYLE=cms", 10),
        ("CHECKER_STYLE=kattis", 60),
        ("CHECKER_STYLE=kattis TIME_LIMIT=90", 90),
    ] {
        let settings = settings(&format!("CHECKER=/bin/sh {words}"));
        let checker = Helper::checker(settings.checker.as_ref().unwrap(), &settings).unwrap();
        assert_eq!(checker.limits.time, Duration::from_secs(seconds), "{words}");
    }
}

#[test]
fn a_line_that_only_looks_like_a_setting_is_found() {
    for (line, missed) in [
        ("MEMORY_LIMIT: 64", Some("MEMORY_LIMIT")),
        ("time-limit : 2 # seconds", Some("TIME_LIMIT")),
        ("RUSTC_FLAGS: -C opt-level=3", Some("RUSTC_FLAGS")),
        ("check: DEBUG = 1", Some("DEBUG")),
        ("export RUSTC_FLAGS?=-g", Some("RUSTC_FLAGS")),
        ("DEBUG ?= 1", None),
        ("MEMORY_LIMIT := 64", None),
        ("BIN ::= a:b", None),
        ("RUSTC_FLAGS += -g", None),
        ("# MEMORY_LIMIT: 64", None),
        ("debug: ; make check DEBUG=1", None),
        ("\techo case: big", None),
    ] {
        assert_eq!(missed_by(line, &command_line("DEBUG=0")), missed, "{line}");
    }
}
