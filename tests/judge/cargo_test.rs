//! Makes `cargo test` judge the solution.

use std::process::Command;

#[test]
fn the_solution_passes_make_check() {
    let check = Command::new("make").arg("check").output().expect("make is on PATH");
    let report = [check.stdout, check.stderr].concat();
    assert!(check.status.success(), "\n{}", String::from_utf8_lossy(&report));
}
