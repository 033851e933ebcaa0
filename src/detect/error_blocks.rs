//! Blocks that look like error handling, and that the model assumes never to run.

use super::CallKind;
use crate::affine::Area;
use crate::arena::HashMap;
use crate::ir::{BlockId, Op, ValueId};
use crate::scev::{Expr, Kind};
use std::cell::RefCell;

/// The error blocks of one region. A block may be one in one region and none in another.
pub struct ErrorBlocks<'a> {
    area: Area<'a>,
    exiting: Vec<BlockId>,
    known: RefCell<HashMap<BlockId, bool>>,
}

impl<'a> ErrorBlocks<'a> {
    pub fn new(area: Area<'a>) -> Self {
        Self { area, exiting: area.exiting_blocks(), known: RefCell::default() }
    }

    pub fn contains(&self, block: BlockId) -> bool {
        self.area.options.allow_error_blocks
            && *self.known.borrow_mut().entry(block).or_insert_with(|| self.decide(block))
    }

    fn decide(&self, block: BlockId) -> bool {
        let area = &self.area;
        if area.function.terminator(block).1.op == Op::Unreachable {
            return true;
        }
        if area.loop_headed_by(block).is_some() || !area.has_block(block) {
            return false;
        }
        let has_alarming_call = area.function.insts(block).any(|(_, inst)| match CallKind::of(area, inst) {
            None | Some(CallKind::Ignored | CallKind::Debug | CallKind::Transfer(_)) => false,
            Some(CallKind::Pure) => area.module.call_has(area.function, inst, "noreturn"),
            Some(_) => true,
        });
        has_alarming_call && !self.exiting.iter().all(|&exiting| area.dominates(block, exiting))
    }

    /// The input of a phi, if all its other inputs come from error blocks.
    pub fn only_input(&self, phi: ValueId) -> Option<ValueId> {
        let mut inputs = self.area.function.inst(phi)?.incoming().filter(|&(_, block)| !self.contains(block));
        inputs.next().filter(|_| inputs.next().is_none()).map(|(value, _)| value)
    }

    /// `expr` as it is when no error block runs.
    pub fn without_errors(&self, expr: Expr) -> Expr {
        let Kind::Opaque(value) = self.area.scev.kind(expr) else { return expr };
        self.only_input(value).map_or(expr, |input| self.area.scev.of(input))
    }
}
