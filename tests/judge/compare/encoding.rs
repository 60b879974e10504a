//! The files of a case as Windows tools save them.

use std::borrow::Cow;

/// The expected text as UTF-8 with no byte-order mark, or what is wrong with the file.
/// If the output starts with the same mark, then the bytes are meant as they are.
pub fn decode<'a>(expected: &'a [u8], actual: &[u8]) -> Result<Cow<'a, [u8]>, &'static str> {
    let decoded = match expected {
        [0xef, 0xbb, 0xbf, text @ ..] if !actual.starts_with(&expected[..3]) => Some(text.into()),
        _ if expected.get(..2) == actual.get(..2) => Some(expected.into()),
        [0xff, 0xfe, text @ ..] => from_utf16(text, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, text @ ..] => from_utf16(text, u16::from_be_bytes).map(Cow::Owned),
        [1..=127, 0, ..] | [0, 1..=127, ..] => None,
        _ => Some(expected.into()),
    };
    decoded.ok_or("looks like UTF-16 that is broken or has no byte-order mark: save it as UTF-8")
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Vec<u8>> {
    let units = bytes.chunks(2).map(|pair| pair.try_into().ok().map(unit));
    String::from_utf16(&units.collect::<Option<Vec<_>>>()?).ok().map(String::into_bytes)
}
