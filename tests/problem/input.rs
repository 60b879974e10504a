//! Reading N: files as people save them are read, and all else is refused.

use crate::{answer, default_answer, reference, refusal, run};

const RULE: &str = "N must be a whole number from 0 to 127";

/// The text as UTF-8, then with a mark as UTF-8, UTF-16LE and UTF-16BE.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.as_str().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

fn refusal_of(input: impl AsRef<[u8]>) -> String {
    refusal(run(&["--format", "judge"], input))
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    for text in [
        "3\n",
        "3\r\n",
        "3",
        "3\r",
        "\n\r\n \n3\n\n",
        " \t3\t \n",
        "\u{a0}\u{200a}3\u{3000}\x0b\x0c\n",
        "+3\n",
        "03\n",
        "3\x1a",
        "3\r\n\x1a",
        "3\nlater lines are not read\n",
    ] {
        for input in encodings(text) {
            assert_eq!(answer(&[], input), default_answer(3), "{text:?}");
        }
    }
}

#[test]
fn anything_else_is_refused_and_shown() {
    for (text, shown) in [
        ("", "nothing"),
        (" \r\n\n", "nothing"),
        ("\x1a", "nothing"),
        ("abc\n3\n", r#""abc""#),
        ("-1\n", r#""-1""#),
        ("3.5\n", r#""3.5""#),
        ("3 4\n", r#""3 4""#),
        ("3\r4\n", r#""3\r4""#),
        ("3\x1a4\n", r#""3\u{1a}4""#),
        ("3\0\n", r#""3\u{0}""#),
        ("128\n", r#""128""#),
        ("4294967299\n", r#""4294967299""#),
        ("３\n", r#""\u{ff13}""#),
        // In UTF-16 these hold the bytes of a line end, astride two characters.
        ("3\u{a00}\u{100}\u{a00}\n", r#""3\u{a00}\u{100}\u{a00}""#),
        ("123456789012345678901", r#""12345678901234567890"..."#),
    ] {
        for input in encodings(text) {
            assert_eq!(refusal_of(input), format!("{RULE}; got {shown}"));
        }
    }
}

#[test]
fn broken_encodings_are_refused() {
    for input in [&b"3\xff\n"[..], b"\xff\xfe3", b"\xff\xfe3\x004", b"3\0\n\0"] {
        assert!(refusal_of(input).starts_with(RULE));
    }
}

#[test]
fn formats_that_always_list_the_moves_stop_at_thirty_discs() {
    for format in ["moves", "pairs", "trace", "steps"] {
        let message = refusal(run(&["--format", format], "31"));
        assert_eq!(message, r#"N must be a whole number from 0 to 30; got "31""#);
    }
    assert!(refusal(run(&["--format", "count"], "128")).starts_with(RULE));
}

#[test]
fn the_line_must_end_within_64_kib() {
    for padding in [" ", "\n", "0"] {
        for ending in ["3\n", "3"] {
            let fits = padding.repeat(64 * 1024 - ending.len()) + ending;
            assert_eq!(answer(&[], &fits), default_answer(3));
            let message = refusal_of(format!("{padding}{fits}"));
            assert!(message.starts_with("the line for N must end within the first 64 KiB"));
        }
    }
}

#[test]
fn random_text_is_read_exactly_or_refused() {
    let pieces = ["1", "2", "0", "+", "-", ".", "é", " ", "\t", "\u{a0}", "\n", "\r\n"];
    let mut seed = 2165u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    for _ in 0..500 {
        let text: String = (0..below(7)).map(|_| pieces[below(pieces.len())]).collect();
        let line = text.lines().map(str::trim).find(|line| !line.is_empty());
        let input = &encodings(&text)[below(4)];
        match line.map(str::parse) {
            Some(Ok(discs @ 0..=127)) => {
                let count = answer(&["--format", "count"], input);
                assert_eq!(count, reference::answer("count", discs, 3), "{text:?}");
            }
            _ => assert!(refusal_of(input).starts_with(RULE), "{text:?}"),
        }
    }
}
