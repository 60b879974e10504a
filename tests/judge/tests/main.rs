//! The judge's own tests. `make new` leaves this folder out, so the judge never refers to it.

#[allow(dead_code)] // `make lint` also checks it as a program.
#[path = "../main.rs"]
mod program;
// The judge's modules reach each other from the crate's root.
use program::*;

mod make;
mod random;
mod rules;
mod sources;
