//! Solutions made from the starter. They leave out its `solve` and any helpers beside it,
//! which are the user's to change.

const TEMPLATE: &str = include_str!("../../template/src/main.rs");

/// The part of the template from the line that has this `start`, through the next `end`.
fn part(start: &str, end: &str) -> &'static str {
    let rest = &TEMPLATE[TEMPLATE.find(&format!("\n{start}")).expect(start) + 1..];
    &rest[..rest.find(end).expect(end) + end.len()]
}

/// The starter with this text in place of its `solve`.
pub fn starter_with(solve: &str) -> String {
    let head = [part("#![allow(", "]\n"), part("use self::starter", "\n")].concat();
    let tail = [part("fn main(", "\n}\n"), part("#[macro_use]\npub mod starter", "\n}\n")].concat();
    format!("{head}const STACK_MIB: usize = 0;\n{solve}\n{tail}")
}

/// The starter with this as the body of a `solve` that returns a `Result`, less the `Ok(())`.
pub fn solving(body: &str) -> String {
    starter_with(&format!("fn solve(io: &mut Io) -> io::Result<()> {{\n{body}\nOk(())\n}}"))
}

/// One of these sources, with this `STACK_MIB` in place of 0.
pub fn with_stack_mib(source: &str, mib: usize) -> String {
    source.replace("STACK_MIB: usize = 0", &format!("STACK_MIB: usize = {mib}"))
}

/// A solution that prints this expression of each pair `a` and `b`, in place of their sum.
pub fn printing(expression: &str) -> String {
    let pair = "let (a, b) = (io.int(), io.int());";
    solving(&format!("for _ in 0..io.int() {{ {pair} outln!(io, \"{{}}\", {expression}); }}"))
}

/// Solves the problem that most of these tests use: it sums pairs of numbers.
pub fn sum() -> String {
    printing("a + b")
}
