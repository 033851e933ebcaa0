//! Checks one candidate region, and records what the builder will need.

use super::{CallKind, ErrorBlocks, Reason, Rejection, Walk};
use crate::affine::Area;
use crate::alias::AliasSets;
use crate::arena::{HashMap, HashSet, IndexMap, IndexSet};
use crate::cfg::{Extent, LoopId, RegionId, Regions};
use crate::ir::{BlockId, Flags, Inst, Op, OtherKind, Type, ValueId};
use crate::options::{Capabilities, limits};
use crate::scev::Expr;

/// The frozen record of a valid region.
pub struct Accepted {
    pub extent: Extent,
    /// In depth-first preorder.
    pub blocks: Vec<BlockId>,
    /// Regions with non-affine control, each of which becomes one statement.
    pub opaque_regions: IndexSet<RegionId>,
    /// The loops within those.
    pub boxed_loops: IndexSet<LoopId>,
    /// Loads whose values the model uses as parameters or base pointers.
    pub invariant_loads: IndexSet<ValueId>,
    /// The loads and stores whose parametric dimensions were recovered.
    /// Keyed by the instruction and the base pointer.
    pub shaped: HashMap<(ValueId, ValueId), Shaped>,
    /// In the extended model, loop tests that are not affine, each with how often it lets its loop go on.
    pub counted_tests: HashMap<BlockId, Expr>,
    /// The tests on data that count as both true and false, each with the block that branches on it.
    pub open_tests: HashSet<(BlockId, ValueId)>,
    /// In the extended model, one such access for each base pointer that has any.
    pub shaped_bases: HashMap<ValueId, ValueId>,
    /// In the extended model, the first invariant load of the same address, for each invariant load.
    pub first_loads: HashMap<ValueId, ValueId>,
    pub has_loads: bool,
    pub has_stores: bool,
}

impl Accepted {
    /// The first load of the place that `value` loads, or else `value`.
    pub fn first_load(&self, value: ValueId) -> ValueId {
        self.first_loads.get(&value).copied().unwrap_or(value)
    }
}

/// An access to an array with parametric dimensions.
#[derive(Clone)]
pub struct Shaped {
    pub subscripts: Vec<Expr>,
    /// Of all dimensions but the outermost, and last the element's in bytes.
    pub sizes: Vec<Expr>,
    /// If the dimensions have no sizes, the stride of each in bytes.
    pub strides: Vec<Expr>,
    /// In the extended model, the number of elements that it covers. There `sizes` may hold the element's only.
    pub run: Option<Expr>,
    /// The subscripts are right only if none of these casts changes its operand's value.
    pub casts: Vec<Expr>,
}

/// The accesses through one base pointer.
pub(super) struct BaseUses {
    /// The smallest, in bytes.
    pub element_size: u64,
    /// Each access with its offset in bytes.
    pub offsets: Vec<(ValueId, Expr)>,
}

pub(super) struct Check<'a, 'r> {
    pub area: Area<'a>,
    pub regions: &'r Regions,
    pub errors: ErrorBlocks<'a>,
    pub record: Accepted,
    pub alias_sets: AliasSets<'a>,
    pub bases: IndexMap<ValueId, BaseUses>,
    /// Base pointers with a non-affine offset, each with the loop in which it was seen.
    pub irregular: IndexSet<(ValueId, Option<LoopId>)>,
    pub has_unknown_access: bool,
    /// The last opaque region that was searched for loops.
    pub searched: Option<Extent>,
    /// The first invariant load of each address and type.
    pub loads_by_address: HashMap<(Expr, Type), ValueId>,
}

pub(super) type Acceptance = Result<(), Rejection>;

impl<'a, 'r> Check<'a, 'r> {
    pub fn new(area: Area<'a>, regions: &'r Regions) -> Self {
        let record = Accepted {
            extent: area.extent,
            blocks: Vec::new(),
            opaque_regions: IndexSet::default(),
            boxed_loops: IndexSet::default(),
            invariant_loads: IndexSet::default(),
            shaped: HashMap::default(),
            shaped_bases: HashMap::default(),
            counted_tests: HashMap::default(),
            open_tests: HashSet::default(),
            first_loads: HashMap::default(),
            has_loads: false,
            has_stores: false,
        };
        Self {
            area,
            regions,
            errors: ErrorBlocks::new(area),
            record,
            alias_sets: AliasSets::new(area.facts.alias),
            bases: IndexMap::default(),
            irregular: IndexSet::default(),
            has_unknown_access: false,
            searched: None,
            loads_by_address: HashMap::default(),
        }
    }

    pub fn reject<T>(&self, reason: Reason, instruction: ValueId) -> Result<T, Rejection> {
        Err(Rejection::of_instruction(self.area, reason, instruction))
    }

    /// Checks the region's boundary, its contents and its cycles.
    pub fn whole(mut self) -> Result<Accepted, Rejection> {
        if let Some(reason) = self.boundary_fault() {
            return Err(Rejection::of_region(self.area, reason));
        }
        let walk = Walk::over_blocks(self.area.function, self.area.extent);
        self.blocks(&walk.preorder)?;
        self.cycles(&walk.reverse_postorder)?;
        Ok(Accepted { blocks: walk.preorder, ..self.record })
    }

    /// Checks the contents only, which is all that growing a region asks.
    pub fn contents(mut self) -> Result<Accepted, Rejection> {
        let blocks = super::blocks_of(self.area.function, self.area.extent);
        self.blocks(&blocks)?;
        Ok(Accepted { blocks, ..self.record })
    }

    fn boundary_fault(&self) -> Option<Reason> {
        let (function, options, Extent { entry, exit }) = (self.area.function, self.area.options, self.area.extent);
        let is_indirect = |&block: &BlockId| function.terminator(block).1.is_indirect_branch();
        let entry_name = function.blocks[entry].name.text().unwrap_or_default();
        if exit.is_none() && !options.detect_full_functions {
            Some(Reason::WholeFunction)
        } else if exit.is_some_and(|exit| function.terminator(exit).1.op == Op::Unreachable)
            && !options.can(Capabilities::EXITS_AS_CONDITIONS)
        {
            Some(Reason::UnreachableExit)
        } else if options.only_region.as_ref().is_some_and(|part| !entry_name.contains(part.as_str())) {
            Some(Reason::NotSelected)
        } else if self.area.structure.cfg.predecessors(entry).iter().any(is_indirect) {
            Some(Reason::IndirectPredecessor)
        } else {
            (entry == function.entry() && !options.detect_full_functions).then_some(Reason::EntryBlock)
        }
    }

    fn blocks(&mut self, blocks: &[BlockId]) -> Acceptance {
        let facts = self.area.facts;
        let headed = || blocks.iter().filter_map(|&block| facts.loop_headed_by(block));
        let depths = || headed().map(|id| facts.loops().depth(id));
        if depths()
            .max()
            .zip(depths().min())
            .is_some_and(|(deepest, outermost)| deepest - outermost >= limits::LOOP_DEPTH)
        {
            return Err(Rejection::of_region(self.area, Reason::TooDeep));
        }
        for id in headed() {
            self.natural_loop(id)?;
        }
        for &block in blocks {
            let is_error = self.errors.contains(block);
            self.terminator(block, is_error)?;
            if !is_error {
                for (id, inst) in facts.function.insts(block).filter(|(_, inst)| !inst.is_terminator()) {
                    self.instruction(id, inst)?;
                }
            }
        }
        if facts.options.can(Capabilities::SHAPES_FROM_STRIDES) {
            self.shape_all_by_strides();
            return Ok(());
        }
        self.recover_shapes()
    }

    /// In a reducible region, every edge that goes back in reverse postorder goes to a dominator.
    fn cycles(&self, reverse_postorder: &[BlockId]) -> Acceptance {
        let position: HashMap<BlockId, usize> = reverse_postorder.iter().copied().zip(0..).collect();
        for (index, &block) in reverse_postorder.iter().enumerate() {
            let (id, terminator) = self.area.function.terminator(block);
            let enters_cycle = |target: &BlockId| {
                position.get(target).is_some_and(|&at| at < index) && !self.area.dominates(*target, block)
            };
            if terminator.targets().iter().any(enters_cycle) {
                return self.reject(Reason::Irreducible, id);
            }
        }
        Ok(())
    }

    pub(super) fn instruction(&mut self, id: ValueId, inst: &Inst) -> Acceptance {
        let facts = self.area.facts;
        if inst.operands.iter().any(|&operand| self.comes_from_error_block(operand)) {
            return self.reject(Reason::ErrorValue, id);
        }
        if let Some(kind) = CallKind::of(&facts, inst) {
            return self.call(id, inst, kind);
        }
        match &inst.op {
            Op::Load(mode) | Op::Store(mode) => {
                let is_load = matches!(inst.op, Op::Load(_));
                self.record.has_loads |= is_load;
                self.record.has_stores |= !is_load;
                if mode.atomic.is_some() || inst.flags.contains(Flags::VOLATILE) {
                    return self.reject(Reason::NotSimple, id);
                }
                self.load_or_store(id, inst)
            }
            Op::Alloca { .. } => self.reject(Reason::Alloca, id),
            Op::Other(other)
                if other.kind == OtherKind::LandingPad || !facts.module.effects(facts.function, inst).is_none() =>
            {
                self.reject(Reason::UnknownInstruction, id)
            }
            _ => Ok(()),
        }
    }

    fn comes_from_error_block(&self, value: ValueId) -> bool {
        self.area.function.block_of(value).is_some_and(|block| self.errors.contains(block))
    }

    fn call(&mut self, id: ValueId, inst: &Inst, kind: CallKind) -> Acceptance {
        let facts = self.area.facts;
        if facts.module.call_has(facts.function, inst, "noreturn") {
            return self.reject(Reason::Call, id);
        }
        match kind {
            CallKind::Ignored | CallKind::Debug | CallKind::Pure => Ok(()),
            CallKind::Transfer(_)
                if !facts.options.has_parity()
                    && inst.arguments().get(3).is_some_and(|&volatile| facts.function.int(volatile) != Some(0)) =>
            {
                self.reject(Reason::NotSimple, id)
            }
            CallKind::Transfer(transfer) => self.transfer(id, transfer),
            CallKind::OnArguments { .. } | CallKind::Reading if facts.options.allow_modref_calls => {
                let has_pointer = inst.arguments().iter().any(|&argument| facts.function.ty(argument).is_ptr());
                self.has_unknown_access |= has_pointer || kind == CallKind::Reading;
                self.alias_sets.add_unknown(id);
                Ok(())
            }
            _ => self.reject(Reason::Call, id),
        }
    }
}
