//! How much the seeds differed, which says how much a pass has covered.

use super::Seed;
use crate::judge::Scope;
use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::hash::Hasher;
use std::path::Path;

/// Stands for a text, so that memory does not grow with the size of the texts.
type Hash = u64;

#[derive(Default)]
pub struct Variety {
    inputs: HashSet<Hash>,
    outputs: HashSet<Hash>,
}

impl Variety {
    pub fn add(&mut self, input: &[u8], output: &[u8]) {
        self.inputs.insert(hash(input));
        self.outputs.insert(hash(output));
    }

    /// Warns if several seeds were all alike. One input is cause enough for one output.
    pub fn warn(&self, rounds: Seed, generator: &Path, scope: Scope) {
        if rounds == 1 {
            return;
        }
        let generator = generator.display();
        if self.inputs.len() == 1 {
            eprintln!("warning: every seed gave the same input: {generator} must use its argument");
        } else if self.outputs.len() == 1 && scope == Scope::EndingAndOutput {
            let remedy = format!("see that {generator} prints inputs with other answers too");
            eprintln!("warning: every seed gave the same output, which proves little: {remedy}");
        }
    }
}

impl Display for Variety {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let inputs = different(self.inputs.len(), "input");
        let outputs = different(self.outputs.len(), "output");
        write!(out, "{inputs}, {outputs}")
    }
}

fn different(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} different {noun}{plural}")
}

fn hash(text: &[u8]) -> Hash {
    let mut hasher = DefaultHasher::new();
    hasher.write(text);
    hasher.finish()
}
