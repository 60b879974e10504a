//! No module of the judge: a benchmark may include the stopwatch by this path too.

#[path = "for_benchmarks/stopwatch.rs"]
mod whole;

pub use whole::*;
