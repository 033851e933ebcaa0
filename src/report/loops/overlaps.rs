//! Puts the pairs of arrays that must not overlap in few sentences.

use super::Names;
use crate::arena::{IndexMap, IndexSet};
use crate::ir::ValueId;

fn listed(names: &[&str], last: &str) -> String {
    match names {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => names.concat(),
    }
}

pub fn in_words(names: &Names, pairs: &[[ValueId; 2]]) -> Vec<String> {
    // Each array with itself and those that it must not overlap.
    let mut open: IndexMap<ValueId, IndexSet<ValueId>> = IndexMap::default();
    for &pair in pairs {
        pair.into_iter().for_each(|base| open.entry(base).or_default().extend(pair));
    }
    let called = names.distinct(&open.keys().copied().collect::<Vec<_>>());
    let mut sentences = Vec::new();
    while let Some(most) = open.values().rev().max_by_key(|others| others.len()).filter(|most| most.len() > 1).cloned()
    {
        let (alike, rest): (Vec<ValueId>, Vec<ValueId>) =
            open.keys().filter(|base| most.contains(*base)).partition(|base| open[*base] == most);
        let [own, others] =
            [&alike, &rest].map(|bases| bases.iter().map(|base| called[base].as_str()).collect::<Vec<_>>());
        sentences.push(match (&own[..], &others[..]) {
            (_, []) => format!("{} do not overlap", listed(&own, "and")),
            ([only], _) => format!("{only} does not overlap {}", listed(&others, "or")),
            _ => format!("{} do not overlap each other or {}", listed(&own, "and"), listed(&others, "or")),
        });
        open.retain(|base, others| {
            others.retain(|other| !alike.contains(other));
            !alike.contains(base)
        });
    }
    sentences
}
