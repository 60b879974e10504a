//! Prints a random input for `make stress`. Small inputs find most faults, and are easy to read.

fn generate(random: &mut Random) {
    let tests = random.between(1, 5);
    println!("{tests}");
    for _ in 0..tests {
        println!("{} {}", random.between(-100, 100), random.between(-100, 100));
    }
}

fn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok());
    generate(&mut Random(seed.expect("the one argument is the seed, a whole number")));
}

/// The SplitMix64 sequence: the same seed gives the same input on every machine.
struct Random(u64);

impl Random {
    /// Both ends are included.
    fn between(&mut self, least: i64, most: i64) -> i64 {
        assert!(least <= most, "no number lies between {least} and {most}");
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let choices = u128::from(most.abs_diff(least)) + 1;
        least.wrapping_add((u128::from(bits ^ (bits >> 31)) % choices) as i64)
    }
}
