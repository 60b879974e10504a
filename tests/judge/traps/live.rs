//! Leaves out the code that never runs on a judge: tests, and helpers that nothing uses.

use super::tokens::{start_with, Token};
use std::collections::BTreeSet;

pub fn code<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let tokens = without_tests(tokens);
    let structs = tokens.windows(2).filter(|pair| pair[0].text == "struct");
    let structs: BTreeSet<&str> = structs.map(|pair| pair[1].text).collect();
    let (items, mut used) = (items(&tokens), BTreeSet::from(["main"]));
    loop {
        let mut live = items.clone();
        live.retain(|item| name(item, &structs).iter().all(|name| used.contains(name)));
        let (live, known) = (live.concat(), used.len());
        used.extend(live.windows(3).filter(|three| is_a_use(three)).map(|three| three[2].text));
        if used.len() == known {
            return live;
        }
    }
}

/// Whether the last of three tokens may stand for an item. A method or a new function does not.
fn is_a_use(three: &[Token]) -> bool {
    let is_a_method = three[1].text == "." && three[0].text != ".";
    !is_a_method && three[1].text != "fn"
}

fn without_tests<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    while let [first, others @ ..] = rest {
        if start_with(rest, "# [ cfg ( test ) ]") || start_with(rest, "# [ test ]") {
            rest = &rest[item_length(rest)..];
        } else {
            kept.push(*first);
            rest = others;
        }
    }
    kept
}

fn items<'a, 'b>(mut rest: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let (item, after) = rest.split_at(item_length(rest).max(1));
        items.push(item);
        rest = after;
    }
    items
}

/// Up to the `;` or `}` that ends the first item, or to the end of the block around it.
fn item_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => return at,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 && matches!(token.text, ";" | "}") {
            return at + 1;
        }
    }
    tokens.len()
}

/// The word that other code must have for this item to run, if that is plain to see.
fn name<'a>(item: &[Token<'a>], structs: &BTreeSet<&str>) -> Option<&'a str> {
    let mut head = item.iter().map(|token| token.text).take_while(|&word| word != "{");
    match head.find(|word| ["fn", "struct", "macro_rules", "impl"].contains(word))? {
        "impl" => head.find(|word| structs.contains(word)),
        _ => head.find(|&word| word != "!"),
    }
}
