//! The first attempt: `println!` per move, which flushes every line.

fn solve(discs: u32, from: u8, to: u8) {
    if discs > 0 {
        let via = 6 - from - to;
        solve(discs - 1, from, via);
        println!("{from} {to}");
        solve(discs - 1, via, to);
    }
}

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let discs: u32 = line.trim().parse().unwrap();
    println!("{}", (1u64 << discs) - 1);
    solve(discs, 1, 3);
}
