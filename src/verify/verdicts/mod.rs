//! Puts the verdicts of `loops` to the test.
//!
//! A `parallel` or `reduction` loop is run, and then run again in other orders (`independence`).
//! The example of a `sequential` loop is run, and its dependence must happen (`example`). Both take
//! the verdict's claims as they are, and nothing else from the analysis but the model's parameters.

mod clash;
mod conditions;
mod example;
mod independence;
mod pass;
mod reorder;
mod roles;
mod sighting;
mod subject;

use super::Effort;
use super::model::Words;
use super::outcome::Outcome;
use super::tally::isl_reason;
use crate::affine::Facts;
use crate::ir::Function;
use crate::loops::{LoopVerdict, Verdict};
use crate::poly;
use subject::Subject;

/// The outcome for each loop that has a verdict. `original` is the function as the file has it.
pub fn verdicts<'v>(
    facts: Facts<'_>,
    loops: &'v [LoopVerdict],
    original: &Function,
    effort: Effort,
) -> Vec<(&'v LoopVerdict, Outcome)> {
    let words = Words::new(facts.module, facts.function);
    let check = |verdict: &LoopVerdict| {
        let subject = Subject::new(facts, verdict, original, &words, effort)?;
        if verdict.verdict == Verdict::Sequential {
            return example::check(&subject, &words);
        }
        let conditions = poly::budget(facts.options.model_computeout, || conditions::Conditions::new(&subject));
        Ok(independence::check(&subject, &conditions.map_err(isl_reason)??))
    };
    let decided = loops.iter().filter(|next| next.verdict != Verdict::Unknown);
    decided.map(|verdict| (verdict, check(verdict).unwrap_or_else(|reason| Outcome::Skipped { reason }))).collect()
}
