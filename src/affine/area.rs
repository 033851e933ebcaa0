//! The analyses of one function, and a region seen through them.

use crate::alias::Alias;
use crate::cfg::{Extent, LoopId, Loops, Structure};
use crate::ir::{BlockId, Function, Inst, Module, Op, Type, Uses, ValueId};
use crate::options::Options;
use crate::scev::{Expr, Kind, Scev};

/// What is known about a function before any region is chosen.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    pub structure: &'a Structure,
    pub uses: &'a Uses,
    pub scev: &'a Scev<'a>,
    pub alias: &'a Alias<'a>,
    /// The calls of `llvm.assume`, in source order.
    pub assumes: &'a [ValueId],
    pub options: &'a Options,
    pub branches: Branches,
}

/// How one attempt at a model treats branches, where it does not model them exactly.
#[derive(Clone, Copy, Default)]
pub struct Branches {
    /// Each branch inside a loop body is part of a statement: the second try after a region was too complex.
    pub hidden: bool,
    /// A branch on data goes both ways if it leads to a loop. Domains then hold more than runs, which only a verdict can use.
    pub open: bool,
}

/// A single-entry, single-exit part of a function.
#[derive(Clone, Copy)]
pub struct Area<'a> {
    pub facts: Facts<'a>,
    pub extent: Extent,
}

impl<'a> std::ops::Deref for Area<'a> {
    type Target = Facts<'a>;
    fn deref(&self) -> &Facts<'a> {
        &self.facts
    }
}

impl<'a> Facts<'a> {
    pub fn area(&self, extent: Extent) -> Area<'a> {
        Area { facts: *self, extent }
    }

    pub fn loops(&self) -> &'a Loops {
        &self.structure.loops
    }

    pub fn dominates(&self, upper: BlockId, lower: BlockId) -> bool {
        self.structure.dominators.dominates(upper, lower)
    }

    /// The innermost loop around an instruction.
    pub fn loop_of(&self, value: ValueId) -> Option<LoopId> {
        self.loops().innermost(self.function.block_of(value)?)
    }

    /// The loop whose header is `block`.
    pub fn loop_headed_by(&self, block: BlockId) -> Option<LoopId> {
        self.loops().headed_by(block)
    }

    /// `innermost` and the loops around it.
    pub fn loops_from(&self, innermost: Option<LoopId>) -> impl Iterator<Item = LoopId> + use<'a> {
        let loops = self.loops();
        std::iter::successors(innermost, move |&inner| loops.parent(inner))
    }

    /// The expression of `value`, as seen from within `scope`.
    pub fn seen_from(&self, value: ValueId, scope: Option<LoopId>) -> Expr {
        self.scev.at_scope(self.scev.of(value), scope)
    }

    pub fn is_load(&self, value: ValueId) -> bool {
        self.function.inst(value).is_some_and(|inst| matches!(inst.op, Op::Load(_)))
    }

    /// Whether `load` could be made anywhere without trapping.
    pub fn is_always_readable(&self, load: ValueId) -> bool {
        let Some(Inst { op: Op::Load(mode), operands, .. }) = self.function.inst(load) else { return false };
        let ty = self.function.ty(load);
        self.alias.is_dereferenceable(operands[0], ty, mode.align.unwrap_or_else(|| self.module.layout.abi_align(ty)))
    }

    /// The type that a load or store moves.
    pub fn accessed_type(&self, id: ValueId, inst: &Inst) -> &'a Type {
        self.function.ty(if matches!(inst.op, Op::Store(_)) { inst.operands[0] } else { id })
    }

    /// `pointer` as a base and an offset in bytes, as the instruction `user` sees it.
    pub fn base_and_offset(&self, pointer: ValueId, user: ValueId) -> Option<(ValueId, Expr)> {
        let address = self.seen_from(pointer, self.loop_of(user));
        let base = self.scev.pointer_base(address);
        let Kind::Opaque(value) = self.scev.kind(base) else { return None };
        Some((value, self.scev.minus(address, base)?))
    }

    /// Whether `expr` holds the counter of a loop that `chosen` accepts.
    pub fn counts_any(&self, expr: Expr, chosen: impl Fn(LoopId) -> bool) -> bool {
        self.scev.any(expr, |part| matches!(self.scev.kind(part), Kind::Rec(_, id) if chosen(id)))
    }

    /// The name of the intrinsic that `inst` calls, without `llvm.`.
    pub fn intrinsic(&self, inst: &Inst) -> Option<&'a str> {
        let callee = self.module.callee(self.function, inst)?;
        self.module.globals[callee].name.text()?.strip_prefix("llvm.")
    }
}

impl Area<'_> {
    pub fn has_block(&self, block: BlockId) -> bool {
        self.extent.contains(block, &self.structure.dominators)
    }

    /// Whether `value` is an instruction of the region.
    pub fn has_value(&self, value: ValueId) -> bool {
        self.function.block_of(value).is_some_and(|block| self.has_block(block))
    }

    /// Whether the whole loop lies in the region.
    pub fn has_loop(&self, id: LoopId) -> bool {
        let loops = self.loops();
        self.has_block(loops.header(id)) && loops.exiting_blocks(id).iter().all(|&block| self.has_block(block))
    }

    /// Those of `innermost` and the loops around it that lie in the region, innermost first.
    pub fn own_loops(&self, innermost: Option<LoopId>) -> impl Iterator<Item = LoopId> {
        self.loops_from(innermost).take_while(|&id| self.has_loop(id))
    }

    /// The blocks from which the region is left, once for each edge.
    pub fn exiting_blocks(&self) -> Vec<BlockId> {
        let function = self.function;
        match self.extent.exit {
            Some(exit) => {
                self.structure.cfg.predecessors(exit).iter().copied().filter(|&b| self.has_block(b)).collect()
            }
            None => function.blocks.ids().filter(|&block| function.terminator(block).1.op == Op::Ret).collect(),
        }
    }
}
