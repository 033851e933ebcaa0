//! Whether the generated code of a loop can run for several iterations in step.
//!
//! The schedule alone does not tell: isl cuts an inner loop into pieces, and all lanes finish one piece before the next.

use crate::deps::{Constraints, carried_by};
use crate::poly::{Dim, For, Instance, Map, Node};

/// The statements in `node` in the order of the code, each with the numbers of the loops around it.
fn places<'n>(node: &'n Node, around: &[usize], all: &mut Vec<(&'n Instance, Vec<usize>)>) {
    match node {
        Node::Instance(instance) => all.push((instance, around.to_vec())),
        Node::For(inner) => places(&inner.body, &[around, &[inner.number]].concat(), all),
        _ => node.children().into_iter().for_each(|child| places(child, around, all)),
    }
}

/// `header` has `depth` loops around it. `times` gives the counters of the loops around each statement of the code.
pub fn keeps_order(header: &For, depth: usize, times: &[Map], constraints: &Constraints) -> bool {
    let mut all = Vec::new();
    places(&header.body, &[], &mut all);
    let keeps = |pairs: &Map, early: usize, late: usize| {
        let [(source, first), (target, second)] = [&all[early], &all[late]];
        let pairs = pairs.clone().apply_domain(&times[source.number]).apply_range(&times[target.number]);
        let mut pairs = carried_by(pairs, depth);
        for level in depth + 1..=depth + first.iter().zip(second).take_while(|(a, b)| a == b).count() {
            if !pairs.clone().order_lt(Dim::Out, level, Dim::In, level).is_empty() {
                return false;
            }
            pairs = pairs.equate(Dim::In, level, Dim::Out, level);
        }
        early <= late || pairs.is_empty()
    };
    let all = &all;
    let of = |tag: usize| (0..all.len()).filter(move |&at| all[at].0.statement.tag() == tag);
    all.iter().all(|(instance, around)| times[instance.number].dim(Dim::Out) == depth + 1 + around.len())
        && constraints.conflicts.iter().all(|conflict| {
            let (source, target) = conflict.ends();
            of(source).all(|early| of(target).all(|late| keeps(&conflict.pairs, early, late)))
        })
}
