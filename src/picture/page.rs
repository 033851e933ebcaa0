//! The whole page: an overview, and the nests that it leads to.

use super::nest::{Entry, NestSection};
use super::render;
use crate::report::loops::VerdictWord;
use serde::Serialize;
use std::collections::BTreeMap;

/// Once the nests with pictures have taken this many bytes, the others go without.
const PICTURE_BYTES: usize = 24 << 20;

#[derive(Serialize)]
struct Content<'a> {
    title: &'a str,
    version: &'static str,
    errors: &'a [String],
    /// The number of loops with each verdict.
    counts: [(&'static str, usize); 4],
    /// The same for each reason's code, and for the nests that `optimize` changes.
    codes: Vec<(&'a str, usize)>,
    changed: usize,
    functions: Vec<Function<'a>>,
    nests: Vec<&'a str>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    file: &'a str,
    /// Each with the number of its nest, and its own within that, from 1.
    loops: Vec<(usize, usize, &'a Entry)>,
}

pub fn page(title: &str, nests: &[NestSection], errors: &[String]) -> String {
    let entries = || nests.iter().flat_map(|nest| &nest.loops);
    let counts =
        VerdictWord::ALL.map(VerdictWord::word).map(|word| (word, entries().filter(|at| at.verdict == word).count()));
    let mut codes: BTreeMap<&str, usize> = BTreeMap::new();
    entries().flat_map(|entry| &entry.codes).for_each(|code| *codes.entry(code).or_default() += 1);
    let (codes, changed) =
        (Vec::from_iter(codes), entries().filter(|entry| entry.is_changed && entry.depth == 1).count());
    let (mut functions, mut number) = (Vec::new(), 0);
    for own in nests.chunk_by(|one, other| (&one.file, &one.symbol) == (&other.file, &other.symbol)) {
        let mut loops = Vec::new();
        for nest in own {
            number += 1;
            loops.extend(nest.loops.iter().zip(1..).map(|(entry, position)| (number, position, entry)));
        }
        functions.push(Function { name: &own[0].function, file: &own[0].file, loops });
    }
    let (mut bytes, mut parts) = (0, Vec::new());
    for nest in nests {
        bytes += if nest.plain_html.is_some() { nest.html.len() } else { 0 };
        parts.push(nest.plain_html.as_deref().filter(|_| bytes > PICTURE_BYTES).unwrap_or(&nest.html));
    }
    let version = env!("CARGO_PKG_VERSION");
    render::html("page", &Content { title, version, errors, counts, codes, changed, functions, nests: parts })
}
