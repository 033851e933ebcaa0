//! The conditions that a verdict states, and whether an execution meets them.

use super::subject::Subject;
use crate::ir::ValueId;
use crate::loops::{Condition, Purpose};
use crate::poly::{Dim, Id, Set};
use crate::scop::{Parameter, Premise};
use crate::verify::expression::Expression;
use crate::verify::membership::Members;
use crate::verify::model::members;

/// Parameters of up to this size overflow nothing.
const MODEST: u128 = 1 << 14;
/// A loop that reaches the iteration of this number runs in earnest.
pub const ORDINARY_ITERATION: usize = 3;

pub struct Conditions {
    /// All assumptions of the model, and those on parameters that the verdict states.
    holds: Option<Members>,
    stated: Vec<Members>,
    /// The pairs of base pointers that are said not to overlap.
    pub disjoint: Vec<[ValueId; 2]>,
    /// Their addresses, in turn.
    pub bases: Vec<Expression>,
    /// Whether the stated conditions keep the loop, or one in it, from ever running in earnest.
    pub are_narrow: bool,
}

impl Subject<'_> {
    pub fn states(&self, premise: Premise) -> bool {
        self.verdict.conditions.iter().any(|condition| matches!(condition, Condition::Premise(own) if *own == premise))
    }
}

impl Conditions {
    pub fn new(subject: &Subject<'_>) -> Result<Self, String> {
        let Subject { facts, symbols, verdict, .. } = *subject;
        // Parameters may share a name, so they go by position.
        let names: Vec<String> = (0..symbols.len()).map(|position| position.to_string()).collect();
        let rename = |set: Set, (parameter, name): (&Parameter, &String)| {
            let position = set.space().find_dim_by_id(Dim::Param, &parameter.id);
            position.into_iter().fold(set, |set, position| set.set_dim_id(Dim::Param, position, Id::new(name, 0)))
        };
        let read = |set: &Set| members(&symbols.iter().zip(&names).fold(set.clone(), rename), &names);
        let (mut sets, mut imposed, mut disjoint) = (Vec::new(), Vec::new(), Vec::new());
        for condition in &verdict.conditions {
            match condition {
                Condition::Parameters { purpose, allowed } => {
                    sets.push(allowed);
                    // No run may go past a declared dimension, so that condition leaves none out.
                    imposed.extend((*purpose != Purpose::Declared).then_some(allowed));
                }
                Condition::Premise(Premise::Disjoint(one, other)) => disjoint.push([*one, *other]),
                _ => {}
            }
        }
        let is_cut_off = |domain: &Set| {
            let own = domain.dim(Dim::SET).saturating_sub(1);
            let long = domain.clone().lower_bound(Dim::SET, own, ORDINARY_ITERATION as i32).params();
            // A loop that is long only by overflow is not cut off.
            let modest = |set: Set, at| set.lower_bound(Dim::Param, at, 0).upper_bound(Dim::Param, at, MODEST as i32);
            let long = (0..long.dim(Dim::Param)).fold(long, modest);
            !long.is_empty() && imposed.iter().fold(long, |left, &set| left.intersect(set)).is_empty()
        };
        let domains = verdict.model.iter().flat_map(|(model, _)| &model.scop.loop_domains);
        let mut nested = domains.filter(|(id, _)| facts.loops().contains(verdict.id, *id));
        Ok(Self {
            holds: verdict.model.as_ref().map(|(_, holds)| read(holds)).transpose()?,
            stated: sets.iter().map(|set| read(set)).collect::<Result<_, _>>()?,
            bases: disjoint.iter().flatten().map(|&base| Expression::Value(base, 64)).collect(),
            disjoint,
            are_narrow: !imposed.is_empty() && nested.any(|(_, domain)| is_cut_off(domain)),
        })
    }

    /// Whether someone who reads the verdict would take it to hold for these values of the model's parameters.
    pub fn allow(&self, parameters: &[i128]) -> bool {
        self.stated.iter().all(|set| set.contains(parameters, &[]))
            && (parameters.iter().all(|value| value.unsigned_abs() <= MODEST)
                || self.holds.as_ref().is_some_and(|holds| holds.contains(parameters, &[])))
    }
}
