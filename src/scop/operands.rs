//! Where a statement gets the operands of its instructions from.

use super::{Access, ArrayKind, Scop, Statement};
use crate::affine::{Area, Facts};
use crate::cfg::LoopId;
use crate::ir::ValueId;
use crate::scev::Scev;

/// How a value is available in one statement.
#[derive(Clone, Copy)]
pub enum Use<'s> {
    Constant,
    /// It can be recomputed from counters and parameters.
    Synthesizable,
    /// It is loaded once, before the region.
    Hoisted,
    /// It is defined before the region. The model may list a read of it.
    ReadOnly(Option<&'s Access>),
    /// The statement computes it.
    Own,
    /// Another statement computes it, and this access reads it.
    Passed(&'s Access),
}

impl Statement {
    /// The innermost loop around it, within the SCoP's `area` or else outside.
    pub fn scope(&self, area: Area) -> Option<LoopId> {
        let outside = || area.loops_from(area.loops().innermost(self.blocks[0])).find(|&id| !area.has_loop(id));
        self.loops.last().copied().or_else(outside)
    }
}

impl Scop {
    /// How `statement` comes by `value`, which one of its instructions or writes needs.
    pub fn use_of<'s>(&self, facts: Facts, statement: &'s Statement, value: ValueId) -> Use<'s> {
        let area = facts.area(self.extent);
        let scope = statement.scope(area);
        let is_synthesizable = || {
            let is_invariant = |load| self.invariant_loads.contains_key(&load);
            Scev::is_analyzable(facts.function.ty(value))
                && !area.needs_statement(facts.seen_from(value, scope), scope, is_invariant)
                // Parity: a load that was hoisted after the statements were formed does not free its users from them.
                && !(facts.options.has_parity() && statement.instructions.contains(&value))
        };
        let read = self.scalar_access(statement, value, ArrayKind::Value, false);
        match read {
            _ if facts.function.constant(value).is_some() => Use::Constant,
            _ if self.invariant_loads.contains_key(&value) => Use::Hoisted,
            None if is_synthesizable() => Use::Synthesizable,
            _ if !area.has_value(value) => Use::ReadOnly(read),
            Some(read) => Use::Passed(read),
            None => Use::Own,
        }
    }

    /// The access by which `statement` reads or writes a register or a phi.
    pub fn scalar_access<'s>(
        &self,
        statement: &'s Statement,
        value: ValueId,
        role: ArrayKind,
        is_write: bool,
    ) -> Option<&'s Access> {
        statement
            .accesses
            .iter()
            .find(|access| access.value == value && access.is_write() == is_write && self.role(access) == role)
    }
}
