//! Solutions made from the starter.

/// The starter, which sums pairs of numbers, is the problem that these tests solve.
pub const SUM: &str = include_str!("../../template/src/main.rs");

/// The starter with this text in place of its `solve`.
pub fn starter_with(solve: &str) -> String {
    let (head, rest) = SUM.split_once("fn solve(").unwrap();
    let (_, tail) = rest.split_once("\n}\n").unwrap();
    format!("{head}{solve}\n{tail}")
}

/// The starter with this as the body of its `solve`, less the closing `Ok(())`.
pub fn solving(body: &str) -> String {
    starter_with(&format!("fn solve(io: &mut Io) -> io::Result<()> {{\n{body}\nOk(())\n}}"))
}

/// A solution that prints this expression of each pair `a` and `b`, in place of their sum.
pub fn printing(expression: &str) -> String {
    let pair = "let (a, b) = (io.int(), io.int());";
    solving(&format!("for _ in 0..io.int() {{ {pair} outln!(io, \"{{}}\", {expression}); }}"))
}
