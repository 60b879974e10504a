//! The verdict on each way in which a run can end.

use super::settings::settings;
use crate::helper::Helper;
use crate::report::details;
use crate::run::{Ending, Limits, Party, Usage, MIB};
use crate::verdict::Verdict;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: 16 * MIB, output: 100 };

// Statuses as `wait` gives them.
const SUCCESS: i32 = 0;
const PANIC: i32 = 101 << 8;
const ABORT: i32 = 6;
const KILLED: i32 = 9;

#[test]
fn the_first_verdict_that_applies_wins() {
    for row @ (status, milliseconds, mib, output, has_backtrace, code) in [
        (SUCCESS, 1000, 16, 100, false, None),
        (PANIC, 1000, 16, 100, false, Some("RE")),
        (KILLED, 1000, 16, 100, false, Some("RE")),
        (SUCCESS, 1001, 16, 100, false, Some("TLE")),
        (PANIC, 1001, 16, 100, false, Some("TLE")),
        (SUCCESS, 1000, 17, 100, false, Some("MLE")),
        (KILLED, 1001, 17, 100, false, Some("MLE")),
        (KILLED, 1001, 17, 101, false, Some("OLE")),
        (PANIC, 1001, 60, 100, true, Some("RE")),
        (ABORT, 1000, 60, 100, true, Some("RE")),
        (KILLED, 1001, 60, 100, true, Some("TLE")),
        (KILLED, 1000, 200, 100, true, Some("MLE")),
        (SUCCESS, 1000, 17, 100, true, Some("MLE")),
        (PANIC, 1000, 16, 101, true, Some("OLE")),
    ] {
        let time = Duration::from_millis(milliseconds);
        let usage = Usage { time, cpu: time, memory: mib * MIB };
        let ending = Ending { status: ExitStatus::from_raw(status), usage, output, has_backtrace };
        let verdict = Verdict::on_ending(ending, LIMITS);
        assert_eq!(verdict.map(|verdict| verdict.code()), code, "{row:?}");
    }
}

#[test]
fn only_a_tle_that_used_the_cpu_is_told_to_raise_the_limit() {
    let idle = "the program was waiting, or the machine is busy";
    let busy = "a slow or endless loop is a usual cause; \
        if this program is allowed longer, set TIME_LIMIT=2";
    for (milliseconds, cause) in [(0, idle), (749, idle), (750, busy), (1900, busy)] {
        let cpu = Duration::from_millis(milliseconds);
        let verdict = Verdict::TimeLimit { limit: LIMITS.time, cpu };
        assert_eq!(verdict.is_idle(), cause == idle);
        let line = format!("past the 1 s limit, with {milliseconds}.0 ms of CPU time: {cause}");
        assert_eq!(details(Party::Solution, &verdict, &[]), [line]);
    }
}

#[test]
fn only_a_helpers_advice_says_that_it_raises_the_solutions_limit_too() {
    let helper = Helper::reference(&settings("REFERENCE=/bin/sh")).unwrap();
    let time_limit = |cpu| Verdict::TimeLimit { limit: LIMITS.time, cpu };
    let too = ", which raises the solution's limit too";
    for (fault, ending, addition) in [
        (time_limit(LIMITS.time), "set TIME_LIMIT=2", too),
        (Verdict::MemoryLimit(LIMITS.memory), "raise it with MEMORY_LIMIT=32", too),
        (time_limit(Duration::ZERO), "or the machine is busy", ""),
    ] {
        let to_a_solution = details(Party::Solution, &fault, &[]).concat();
        assert!(to_a_solution.ends_with(ending), "{to_a_solution}");
        let to_a_helper = helper.blame(&fault, &[]).to_string();
        assert!(to_a_helper.ends_with(&format!("{ending}{addition}")), "{to_a_helper}");
    }
}
