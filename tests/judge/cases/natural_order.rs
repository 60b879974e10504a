//! Sorts names as 1, 2, 10.

/// A number sorts where a digit would: after some signs, and before the letters.
/// It has no leading zeros, so the longer number is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    BeforeDigits(u8),
    Number { length: usize, digits: Vec<u8> },
    AfterDigits(u8),
}

pub fn key(mut name: &[u8]) -> Vec<Piece> {
    let mut key = Vec::new();
    while let Some(&first) = name.first() {
        let digit_count = name.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (piece, rest) = name.split_at(digit_count.max(1));
        key.push(match first {
            b'0'..=b'9' => number(piece),
            _ if first < b'0' => Piece::BeforeDigits(first),
            _ => Piece::AfterDigits(first),
        });
        name = rest;
    }
    key
}

fn number(digits: &[u8]) -> Piece {
    let digits: Vec<u8> = digits.iter().copied().skip_while(|&digit| digit == b'0').collect();
    Piece::Number { length: digits.len(), digits }
}
