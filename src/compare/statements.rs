//! Compares the statements of two models: their instances, accesses and instructions.

use super::pairing::{Paired, Pairing};
use super::scop::key;
use super::sets::{Outcome, Vocabulary, Witness, decide};
use super::{Change, Findings, order};
use crate::poly::{Dim, Set};
use crate::report::{Access, AccessKind, Scop, Statement};

/// A statement that both models have.
pub struct Common<'a> {
    pub versions: [&'a Statement; 2],
    contexts: [&'a str; 2],
    words: &'a Vocabulary<'a>,
}

pub fn compare(scops: [&Scop; 2], words: &Vocabulary, findings: &mut Findings) {
    let mut ordered = Vec::new();
    let subject = |statement: &Statement| format!("statement {}", statement.name);
    for paired in Pairing::new(&scops[0].statements, &scops[1].statements).by_key(|own| key(&own.name)).finish() {
        match paired {
            Paired::Removed(a) => findings.push(Change::Removed, subject(a), vec![a.domain.clone()]),
            Paired::Added(b) => findings.push(Change::Added, subject(b), vec![b.domain.clone()]),
            Paired::Both(a, b) => {
                let common = Common { versions: [a, b], contexts: scops.map(|scop| &*scop.context), words };
                let comparable = common.compare_domains(findings);
                common.compare_accesses(comparable, findings);
                common.compare_instructions(findings);
                ordered.extend(comparable.then_some(common));
            }
        }
    }
    order::compare(&ordered, words, findings);
}

impl Common<'_> {
    pub fn name(&self) -> &str {
        &self.versions[1].name
    }

    fn domains(&self) -> [Set; 2] {
        let [a, b] = self.words.sets(self.contexts);
        let context = a.intersect(b);
        self.words.sets(self.versions.map(|own| &*own.domain)).map(|domain| domain.intersect_params(&context))
    }

    /// The instances that run in both versions.
    pub fn instances(&self) -> Set {
        let [a, b] = self.domains();
        a.intersect(b)
    }

    /// Says whether the instances have equally many dimensions.
    fn compare_domains(&self, findings: &mut Findings) -> bool {
        let texts = self.versions.map(|own| &*own.domain);
        if self.words.plainly_equal(texts) {
            return true;
        }
        let mut comparable = false;
        let outcome = decide(|| {
            let domains = self.domains();
            let depth = domains[0].dim(Dim::SET);
            comparable = depth == domains[1].dim(Dim::SET);
            self.words.compare(domains, |witness, side| {
                format!("{} runs only in {side}{}", witness.tuple(self.name(), 0..depth), witness.when())
            })
        });
        findings.sets(format!("domain of {}", self.name()), texts, outcome);
        comparable
    }

    fn compare_cells(&self, accesses: [&Access; 2]) -> Outcome {
        let texts = accesses.map(|access| &*access.relation);
        if self.words.plainly_equal(texts) {
            return Ok(None);
        }
        decide(|| {
            let instances = self.instances();
            let depth = instances.dim(Dim::SET);
            let verb = if accesses[1].kind == AccessKind::Read { "reads" } else { "writes" };
            let say = |witness: &Witness, side: &str| {
                let cell = witness.tuple(&accesses[1].array, depth..witness.dimensions());
                format!("{} {verb} {cell} only in {side}{}", witness.tuple(self.name(), 0..depth), witness.when())
            };
            self.words.compare(self.words.maps(texts).map(|map| map.intersect_domain(&instances).wrap().flatten()), say)
        })
    }

    fn compare_accesses(&self, comparable: bool, findings: &mut Findings) {
        let kind = |access: &Access| {
            let kind = ["read", "must-write", "may-write"][access.kind as usize];
            let scalar = if access.scalar { "scalar " } else { "" };
            let reduction = access.reduction.as_ref().map(|operator| format!(" (reduction {operator})"));
            format!("{scalar}{kind}{}", reduction.unwrap_or_default())
        };
        let target = |access: &Access| (key(&access.array), kind(access));
        let same_cells = |a: &Access, b: &Access| comparable && self.compare_cells([a, b]) == Ok(None);
        let mut pairing = Pairing::new(&self.versions[0].accesses, &self.versions[1].accesses);
        if self.words.plainly_equal([""; 2]) {
            pairing = pairing.by_key(|access| (target(access), &access.relation));
        }
        let pairing = pairing
            .by(|a, b| target(a) == target(b) && same_cells(a, b))
            .by(|a, b| key(&a.array) == key(&b.array) && same_cells(a, b))
            .by_key(target);
        let subject = |access: &Access| format!("{} of {} in {}", kind(access), access.array, self.name());
        for paired in pairing.finish() {
            match paired {
                Paired::Removed(a) => findings.push(Change::Removed, subject(a), vec![a.relation.clone()]),
                Paired::Added(b) => findings.push(Change::Added, subject(b), vec![b.relation.clone()]),
                Paired::Both(a, b) => {
                    findings.texts(format!("kind of an access to {} in {}", b.array, self.name()), [a, b].map(kind));
                    if comparable {
                        findings.sets(subject(b), [&a.relation, &b.relation], self.compare_cells([a, b]));
                    }
                }
            }
        }
    }

    fn compare_instructions(&self, findings: &mut Findings) {
        let [Some(a), Some(b)] = self.versions.map(|own| own.instructions.as_ref()) else { return };
        let differs = |&at: &usize| a.get(at).map(|text| essence(text)) != b.get(at).map(|text| essence(text));
        if let Some(at) = (0..a.len().max(b.len())).find(differs) {
            let versions = findings.versions([a, b].map(|list| list.get(at).map_or("(none)", String::as_str)));
            findings.push(Change::Changed, format!("instruction {} of {}", at + 1, self.name()), versions);
        }
    }
}

/// An instruction without the numbers of metadata nodes and attribute groups, which printers are free to choose.
fn essence(instruction: &str) -> Vec<String> {
    let is_numbered =
        |word: &str| word.starts_with(['!', '#']) && word[1..].starts_with(|next: char| next.is_ascii_digit());
    let without_number = |word: &str| word.replace(|letter: char| is_numbered(word) && letter.is_ascii_digit(), "");
    key(instruction).split_whitespace().map(without_number).collect()
}
