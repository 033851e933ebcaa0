//! The differences in meaning between two reports.
//!
//! Sets are equal when isl says so. Domains are compared within both contexts, and accesses and
//! the order within both domains, so that one change is listed once. Schedules count only for the
//! order that they give.

mod order;
mod pairing;
mod scop;
mod sets;
mod statements;

#[cfg(test)]
mod tests;

use crate::report::read::{Gap, Stored};
use crate::report::{Escaped, Scop};
use pairing::{Paired, Pairing};
use schemars::JsonSchema;
use serde::Serialize;

/// One thing that is not the same in the two reports.
#[derive(Clone, Debug, JsonSchema, PartialEq, Serialize)]
pub struct Difference {
    /// The function and region, and the file if the reports cover several.
    pub scop: String,
    pub change: Change,
    /// Such as `statement Stmt_body`.
    pub subject: String,
    /// The two versions, and a witness.
    pub details: Vec<String>,
}

#[derive(Clone, Copy, Debug, Eq, JsonSchema, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Only the second report has it.
    Added,
    /// Only the first report has it.
    Removed,
    Changed,
    /// A budget ran out: while a model was built, or before isl could tell whether two texts mean the same.
    Undecided,
}

/// What the details call the two reports.
pub type Labels<'a> = [&'a str; 2];

type Entry = (Option<String>, Scop);

pub fn compare(reports: [&Stored; 2], labels: Labels) -> Vec<Difference> {
    let only_statements = reports.iter().any(|report| report.only_statements);
    let by_file = reports.iter().any(|report| report.scops.windows(2).any(|pair| pair[0].0 != pair[1].0))
        && reports.iter().all(|report| report.scops.iter().all(|(file, _)| file.is_some()));
    let file = |(file, _): &Entry| file.as_deref().filter(|_| by_file).map(|file| Escaped(file).to_string());
    let function = |entry: &Entry| (file(entry), Escaped(&entry.1.function).to_string().trim().to_owned());

    let mut pairing = Pairing::new(&reports[0].scops, &reports[1].scops);
    if only_statements {
        let names =
            |entry: &Entry| (file(entry), entry.1.statements.iter().map(|next| next.name.clone()).collect::<Vec<_>>());
        pairing = pairing.by_key(names).by_key(file);
    } else {
        // Regions are renamed whenever unnamed blocks are renumbered.
        pairing = pairing.by_key(|entry| (function(entry), entry.1.region.clone())).by_key(function);
    }

    let gaps =
        || reports.iter().zip(labels).flat_map(|(report, label)| report.gaps.iter().map(move |gap| (gap, label)));
    let mut all: Vec<Difference> = gaps().map(|(gap, label)| undecided(gap, label)).collect();
    for (index, paired) in pairing.finish().into_iter().enumerate() {
        let (Paired::Both(_, entry) | Paired::Removed(entry) | Paired::Added(entry)) = paired;
        // What seems to differ there may be only the gap.
        if gaps().any(|(gap, _)| only_statements || gap.function == entry.1.function) {
            continue;
        }
        let mut name = match entry.1.region.as_str() {
            "" => format!("SCoP {}", index + 1),
            region => format!("function {}, region {region}", entry.1.function),
        };
        if let Some(file) = file(entry) {
            name = format!("{file}: {name}");
        }
        let mut findings = Findings { scop: name, labels, list: &mut all };
        match paired {
            Paired::Both((_, a), (_, b)) => scop::compare([a, b], only_statements, &mut findings),
            Paired::Removed((_, scop)) => findings.push(Change::Removed, "SCoP", vec![outline(scop)]),
            Paired::Added((_, scop)) => findings.push(Change::Added, "SCoP", vec![outline(scop)]),
        }
    }
    all
}

/// The finding that the report called `label` has `gap`.
pub fn undecided(gap: &Gap, label: &str) -> Difference {
    Difference {
        scop: format!("function {}, region {}", gap.function, gap.region),
        change: Change::Undecided,
        subject: "SCoP".into(),
        details: vec![format!("{label}: {}", gap.cause)],
    }
}

fn outline(scop: &Scop) -> String {
    let names: Vec<&str> = scop.statements.iter().map(|statement| statement.name.as_str()).collect();
    format!("statements: {}", names.join(", "))
}

/// Collects the differences of one SCoP.
struct Findings<'a> {
    scop: String,
    labels: Labels<'a>,
    list: &'a mut Vec<Difference>,
}

impl Findings<'_> {
    fn push(&mut self, change: Change, subject: impl Into<String>, details: Vec<String>) {
        self.list.push(Difference { scop: self.scop.clone(), change, subject: subject.into(), details });
    }

    /// One line for each side.
    fn versions(&self, [a, b]: [impl std::fmt::Display; 2]) -> Vec<String> {
        vec![format!("{}: {a}", self.labels[0]), format!("{}: {b}", self.labels[1])]
    }

    /// Notes a change unless the two texts are the same, as a text report would show them.
    fn texts(&mut self, subject: impl Into<String>, versions: [impl AsRef<str>; 2]) {
        let [a, b] = versions.map(|text| Escaped(text.as_ref()).to_string());
        if a != b {
            self.push(Change::Changed, subject, self.versions([a, b]));
        }
    }

    /// Notes the outcome of comparing two sets: a witness, or a failure.
    fn sets(&mut self, subject: impl Into<String>, versions: [&str; 2], outcome: sets::Outcome) {
        let (change, last) = match outcome {
            Ok(None) => return,
            Ok(Some(witness)) => (Change::Changed, witness),
            Err(failure) => (Change::Undecided, failure.to_string()),
        };
        let mut details = self.versions(versions);
        details.push(last);
        self.push(change, subject, details);
    }
}
