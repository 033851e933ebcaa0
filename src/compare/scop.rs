//! Compares two models of one region.

use super::pairing::{Paired, Pairing};
use super::sets::{Outcome, Vocabulary, Witness, decide};
use super::{Change, Findings, statements};
use crate::poly::Map;
use crate::report::{Array, Escaped, Footprint, Invariant, Parameter, Scop};

pub fn compare(scops: [&Scop; 2], only_statements: bool, findings: &mut Findings) {
    if !only_statements {
        findings.texts("region", scops.map(|scop| &scop.region));
        findings.texts("maximal loop depth", scops.map(|scop| scop.max_loop_depth.to_string()));
    }
    let words = &parameters(scops, only_statements, findings);
    if !only_statements {
        contexts(scops, words, findings);
        premises(scops, findings);
        invariants(scops, words, findings);
        arrays(scops, words, findings);
        alias_groups(scops, words, findings);
    }
    statements::compare(scops, words, findings);
}

/// A name as a text report shows it.
pub fn key(name: &str) -> String {
    Escaped(name).to_string()
}

/// Parameters correspond if they stand for one value, or else if they have one name.
fn parameters<'a>(scops: [&Scop; 2], only_names: bool, findings: &mut Findings<'a>) -> Vocabulary<'a> {
    let mut pairing = Pairing::new(&scops[0].parameters, &scops[1].parameters);
    if !only_names {
        pairing = pairing.by_key(|own| (key(&own.name), key(&own.expression))).by_key(|own| key(&own.expression));
    }
    let subject = |parameter: &Parameter| format!("parameter {}", parameter.name);
    let mut pairs = Vec::new();
    for paired in pairing.by_key(|own| key(&own.name)).finish() {
        pairs.push(match paired {
            Paired::Both(a, b) => [Some(a), Some(b)],
            Paired::Removed(a) => [Some(a), None],
            Paired::Added(b) => [None, Some(b)],
        });
        match paired {
            _ if only_names => {}
            Paired::Both(a, b) => findings.texts(subject(b), [&a.expression, &b.expression]),
            Paired::Removed(a) => findings.push(Change::Removed, subject(a), vec![a.expression.clone()]),
            Paired::Added(b) => findings.push(Change::Added, subject(b), vec![b.expression.clone()]),
        }
    }
    Vocabulary::new(&pairs, findings.labels)
}

/// Compares two sets as they are.
fn plain(texts: [&str; 2], words: &Vocabulary, say: impl Fn(&Witness, &str) -> String) -> Outcome {
    if words.plainly_equal(texts) { Ok(None) } else { decide(|| words.compare(words.sets(texts), say)) }
}

fn context(texts: [&str; 2], words: &Vocabulary, verb: &str) -> Outcome {
    plain(texts, words, |witness, side| format!("only {side} {verb}{}", witness.when()))
}

fn contexts(scops: [&Scop; 2], words: &Vocabulary, findings: &mut Findings) {
    let mut compare =
        |subject: &str, texts: [&str; 2], verb: &str| findings.sets(subject, texts, context(texts, words, verb));
    compare("context", scops.map(|scop| &*scop.context), "covers the case");
    compare("assumption (assumed context)", scops.map(|scop| &*scop.assumed_context), "has its assumptions met");
    compare("assumption (invalid context)", scops.map(|scop| &*scop.invalid_context), "is invalid");
    let subject = "assumption (defined behavior context)";
    match scops.map(|scop| scop.defined_behavior_context.as_deref()) {
        [Some(a), Some(b)] => compare(subject, [a, b], "has defined behavior"),
        texts => findings.texts(subject, texts.map(|text| text.unwrap_or("<unavailable>"))),
    }
}

fn premises(scops: [&Scop; 2], findings: &mut Findings) {
    for paired in Pairing::new(&scops[0].premises, &scops[1].premises).by_key(|premise| key(premise)).finish() {
        match paired {
            Paired::Removed(a) => findings.push(Change::Removed, "premise", vec![a.clone()]),
            Paired::Added(b) => findings.push(Change::Added, "premise", vec![b.clone()]),
            Paired::Both(..) => {}
        }
    }
}

fn invariants(scops: [&Scop; 2], words: &Vocabulary, findings: &mut Findings) {
    let subject = |invariant: &Invariant| match invariant {
        Invariant::Hoisted { access, .. } => format!("invariant load of {}", key(&access.array)),
        Invariant::Unused { class_pointer } => format!("invariant load from {}", key(class_pointer)),
    };
    fn texts(invariant: &Invariant) -> Option<[&str; 2]> {
        let Invariant::Hoisted { access, execution_context } = invariant else { return None };
        Some([&access.relation, execution_context])
    }
    let cells = |texts: [&str; 2]| {
        if words.plainly_equal(texts) {
            return Ok(None);
        }
        decide(|| {
            let say = |witness: &Witness, side: &str| {
                format!("only {side} loads cell {}{}", witness.tuple("", 0..witness.dimensions()), witness.when())
            };
            words.compare(words.maps(texts).map(Map::range), say)
        })
    };
    let same_cells = |a: &Invariant, b: &Invariant| {
        subject(a) == subject(b) && texts(a).zip(texts(b)).is_some_and(|(a, b)| cells([a[0], b[0]]) == Ok(None))
    };
    let pairing = Pairing::new(&scops[0].invariant_accesses, &scops[1].invariant_accesses);
    let pairing = pairing.by_key(|own| {
        (subject(own), texts(own).filter(|&[text, _]| words.plainly_equal([text; 2])), texts(own).is_some())
    });
    for paired in pairing.by(same_cells).by_key(subject).finish() {
        let details = |own: &Invariant| texts(own).into_iter().flatten().map(String::from).collect();
        match paired {
            Paired::Removed(a) => findings.push(Change::Removed, subject(a), details(a)),
            Paired::Added(b) => findings.push(Change::Added, subject(b), details(b)),
            Paired::Both(first, second) => {
                let Some((a, b)) = texts(first).zip(texts(second)) else { continue };
                findings.sets(subject(second), [a[0], b[0]], cells([a[0], b[0]]));
                findings.sets(subject(second), [a[1], b[1]], context([a[1], b[1]], words, "makes the load"));
            }
        }
    }
}

fn arrays(scops: [&Scop; 2], words: &Vocabulary, findings: &mut Findings) {
    let declaration = |array: &Array| {
        let sizes = array.sizes.iter().map(|size| format!("[{}]", size.as_ref().map_or("*", |size| &size.expression)));
        let origin = array.base_pointer_origin.as_ref().map(|origin| format!(", loaded from {origin}"));
        let Array { element_type, name, element_size, .. } = array;
        format!(
            "{element_type} {name}{}, element size {element_size}{}",
            sizes.collect::<String>(),
            origin.unwrap_or_default()
        )
    };
    let pairing = Pairing::new(&scops[0].arrays, &scops[1].arrays).by_key(|array| key(&declaration(array)));
    for paired in pairing.by_key(|array| key(&array.name)).finish() {
        match paired {
            Paired::Removed(a) => findings.push(Change::Removed, format!("array {}", a.name), vec![declaration(a)]),
            Paired::Added(b) => findings.push(Change::Added, format!("array {}", b.name), vec![declaration(b)]),
            Paired::Both(a, b) if key(&declaration(a)) != key(&declaration(b)) => {
                findings.texts(format!("array {}", b.name), [a, b].map(declaration));
            }
            Paired::Both(first, second) => {
                for (a, b) in first.sizes.iter().flatten().zip(second.sizes.iter().flatten()) {
                    let texts = [&*a.function, &*b.function];
                    if !words.plainly_equal(texts) {
                        let say = |witness: &Witness, side: &str| {
                            format!("it is {} only in {side}{}", witness.tuple("", 0..1), witness.when())
                        };
                        let outcome = decide(|| words.compare(words.maps(texts).map(Map::range), say));
                        findings.sets(format!("a size of array {}", second.name), texts, outcome);
                    }
                }
            }
        }
    }
}

fn alias_groups(scops: [&Scop; 2], words: &Vocabulary, findings: &mut Findings) {
    fn sorted(group: &[Footprint]) -> Vec<&Footprint> {
        let mut members: Vec<&Footprint> = group.iter().collect();
        members.sort_by_cached_key(|member| key(&member.array));
        members
    }
    let subject = |group: &Vec<Footprint>| {
        let names: Vec<String> = sorted(group).iter().map(|member| key(&member.array)).collect();
        format!("assumption that {} do not overlap", names.join(", "))
    };
    let ends = |a: &Footprint, b: &Footprint| {
        [("starts", [&a.min, &b.min]), ("ends", [&a.max, &b.max])].map(|(verb, texts)| {
            let say = |witness: &Witness, side: &str| {
                let cell = witness.tuple(&b.array, 0..witness.dimensions());
                format!("the accessed part {verb} at {cell} only in {side}{}", witness.when())
            };
            (texts.map(String::clone), plain(texts.map(String::as_str), words, say))
        })
    };
    let changes = |a: &[Footprint], b: &[Footprint]| -> Vec<([String; 2], Outcome)> {
        sorted(a)
            .into_iter()
            .zip(sorted(b))
            .flat_map(|(a, b)| ends(a, b))
            .filter(|(_, outcome)| *outcome != Ok(None))
            .collect()
    };
    let pairing = Pairing::new(&scops[0].alias_groups, &scops[1].alias_groups);
    for paired in pairing.by(|a, b| subject(a) == subject(b) && changes(a, b).is_empty()).by_key(subject).finish() {
        match paired {
            Paired::Removed(a) => findings.push(Change::Removed, subject(a), Vec::new()),
            Paired::Added(b) => findings.push(Change::Added, subject(b), Vec::new()),
            // One footprint is enough: the others mostly follow from the same change of a domain.
            Paired::Both(a, b) => {
                if let Some(([first, second], outcome)) = changes(a, b).into_iter().next() {
                    findings.sets(subject(b), [&first, &second], outcome);
                }
            }
        }
    }
}
