//! A seeded sequence, for tests of properties.

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// Fewer than `bound` of the pieces, one after another.
    pub fn text(&mut self, bound: usize, pieces: &[&str]) -> String {
        (0..self.below(bound)).map(|_| pieces[self.below(pieces.len())]).collect()
    }
}
