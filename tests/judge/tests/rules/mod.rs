//! Tests of the judge's rules, as tables, with no process and no clock.

mod advice;
mod layouts;
mod settings;
mod traps;
mod verdicts;
