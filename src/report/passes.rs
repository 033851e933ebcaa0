//! What Polly prints about each of its passes.

use super::text::write_access;
use super::{Escaped, Scop};
use crate::pipeline::{Effect, Pass, Stage};
use crate::poly::Failure;
use std::fmt::{Display, Formatter, Result};

/// The title under which Polly prints a pass, if it does.
pub fn title(pass: Pass) -> Option<&'static str> {
    match pass {
        Pass::Simplify => Some("Polly - Simplify"),
        Pass::Forward => Some("Polly - Forward operand tree"),
        Pass::Delicm => Some("Polly - DeLICM/DePRE"),
        Pass::Schedule => Some("Polly - Optimize schedule of SCoP"),
        Pass::Dce | Pass::Prune => None,
    }
}

/// The pass, for a message.
pub fn name(pass: Pass) -> &'static str {
    match pass {
        Pass::Simplify => "simplification",
        Pass::Forward => "operand-tree forwarding",
        Pass::Delicm => "DeLICM",
        Pass::Dce => "dead-code elimination",
        Pass::Prune => "pruning",
        Pass::Schedule => "rescheduling",
    }
}

/// A pass's counts, then what it has changed.
pub struct Account<'a> {
    pub stage: &'a Stage,
    /// The model after it, with instructions.
    pub model: &'a Scop,
}

impl Display for Account<'_> {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let (counts, unchanged) = match (&self.stage.effect, self.stage.pass) {
            (Ok(Effect::Simplified(counts)), _) => (
                vec![
                    ("Empty domains removed:", counts.empty_domains),
                    ("Overwrites removed:", counts.overwrites),
                    ("Partial writes coalesced:", counts.coalesced_writes),
                    ("Redundant writes removed:", counts.redundant_writes),
                    ("Accesses with empty domains removed:", counts.empty_accesses),
                    ("Dead accesses removed:", counts.dead_accesses),
                    ("Dead instructions removed:", counts.dead_instructions),
                    ("Stmts removed:", counts.statements),
                ],
                "SCoP could not be simplified",
            ),
            (Ok(Effect::Forwarded(counts)), _) => (
                vec![
                    ("Instructions copied:", counts.instructions),
                    ("Known loads forwarded:", counts.loads),
                    ("Reloads:", counts.reloads),
                    ("Read-only accesses copied:", counts.read_only),
                    ("Operand trees forwarded:", counts.trees),
                    ("Statements with forwarded operand trees:", counts.statements),
                ],
                "ForwardOpTree executed, but did not modify anything",
            ),
            (Ok(Effect::Mapped(counts)), _) => {
                writeln!(out, "DeLICM result:")?;
                let counts = vec![
                    ("Compatible overwrites:", counts.targets),
                    ("Overwrites mapped to: ", counts.used_targets),
                    ("Value scalars mapped: ", counts.values),
                    ("PHI scalars mapped:   ", counts.phis),
                ];
                (counts, "No modification has been made")
            }
            (Ok(Effect::Rescheduled(Some(tree))), _) => {
                writeln!(out, "Calculated schedule:")?;
                tree.to_yaml().lines().try_for_each(|line| writeln!(out, "{}", Escaped(line)))?;
                return writeln!(out);
            }
            (_, Pass::Schedule) => return writeln!(out, "Calculated schedule:\nn/a"),
            (Err(Failure::Budget(_)), Pass::Delicm) => return writeln!(out, "DeLICM result:\nZone not computed"),
            _ => return Ok(()),
        };
        writeln!(out, "Statistics {{")?;
        counts.iter().try_for_each(|(label, count)| writeln!(out, "    {label} {count}"))?;
        writeln!(out, "}}")?;
        if self.stage.has_changed() { self.statements(out) } else { writeln!(out, "{unchanged}") }
    }
}

impl Account<'_> {
    fn statements(&self, out: &mut Formatter) -> Result {
        let with_instructions = self.stage.pass == Pass::Forward;
        writeln!(out, "After {} {{", if with_instructions { "statements" } else { "accesses" })?;
        for statement in &self.model.statements {
            writeln!(out, "    {}", Escaped(&statement.name))?;
            statement.accesses.iter().try_for_each(|access| write_access(out, access))?;
            if let Some(instructions) = statement.instructions.as_ref().filter(|_| with_instructions) {
                writeln!(out, "            Instructions {{")?;
                instructions.iter().try_for_each(|line| writeln!(out, "                  {}", Escaped(line)))?;
                writeln!(out, "            }}")?;
            }
        }
        writeln!(out, "}}")
    }
}
