//! Finds the value that a load gives, where an earlier access had the same cell.

use super::Symbols;
use crate::affine::opaque_values;
use crate::alias::{Location, Tags};
use crate::arena::{HashSet, IndexSet};
use crate::ir::{BlockId, Flags, Inst, Op, ValueId};
use crate::options::limits;
use crate::scev::Kind;

/// The longest chain of pointers that is followed.
const LONGEST_CHAIN: usize = 3;
/// With more blocks between two accesses, the cell is not known to be unchanged.
const MOST_BLOCKS: usize = 256;
/// How many of the values that a parameter is computed from are looked at.
const MOST_INPUTS: usize = 64;

impl Symbols<'_, '_> {
    /// Whether the model's parameters are not free: two are computed from one value, or one is a load of a constant.
    pub fn has_related_parameters(&self) -> bool {
        let (facts, function, mut seen) = (self.facts, self.facts.function, HashSet::default());
        for parameter in &self.nest.scop.parameters {
            let mut inputs = opaque_values(facts.scev, function, parameter.expr).into_iter().collect::<IndexSet<_>>();
            for next in 0..MOST_INPUTS {
                let Some(&input) = inputs.get_index(next) else { break };
                match function.inst(input) {
                    Some(Inst { op: Op::Load(_), .. }) => match self.earlier_value(input, 0) {
                        Some((same, true)) if function.int(same).is_some() => return true,
                        Some((same, true)) => _ = inputs.insert(same),
                        _ => inputs.extend(self.nest.record.first_loads.get(&input)),
                    },
                    Some(Inst { op: Op::Binary(_) | Op::Cast(_) | Op::Select, operands, .. }) => {
                        inputs.extend(operands.iter().filter(|&&operand| function.constant(operand).is_none()))
                    }
                    _ => {}
                }
            }
            if !inputs.into_iter().all(|input| seen.insert(input)) {
                return true;
            }
        }
        false
    }

    /// The value that an earlier access left in the cell that `load` reads, and whether it is surely still there.
    pub(super) fn earlier_value(&self, load: ValueId, depth: usize) -> Option<(ValueId, bool)> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let is_plain = |inst: &&Inst| {
            matches!(&inst.op, Op::Load(mode) | Op::Store(mode) if mode.atomic.is_none())
                && !inst.flags.contains(Flags::VOLATILE)
        };
        let pointer = function.inst(load).filter(is_plain)?.address().filter(|_| !self.varies(load))?;
        let earliest = scev.rewrite(scev.of(pointer), &mut |part| match scev.kind(part) {
            Kind::Opaque(inner) if depth < LONGEST_CHAIN => {
                self.earlier_value(inner, depth + 1).filter(|found| found.1).map(|found| scev.of(found.0))
            }
            _ => None,
        });
        let has_cell = |&(id, inst): &(ValueId, &Inst)| {
            is_plain(&inst)
                && facts.accessed_type(id, inst) == function.ty(load)
                && inst.address().is_some_and(|other| [scev.of(pointer), earliest].contains(&scev.of(other)))
        };
        // The region leaves the cell of an invariant load alone, so that load is as good as made before it.
        let region = facts.area(self.nest.scop.extent);
        let is_hoisted = self.nest.record.invariant_loads.contains(&load);
        let home = if is_hoisted { region.extent.entry } else { function.block_of(load)? };
        let before_it = || function.insts(home).take_while(|&(id, _)| !is_hoisted && id != load);
        let above = facts.structure.dominators.upwards(home);
        let (found, inst) = before_it().filter(has_cell).last().or_else(|| {
            above.skip(1).take(limits::GUARDING_BLOCKS).find_map(|block| function.insts(block).rev().find(has_cell))
        })?;

        let start = function.block_of(found)?;
        let is_way_in = |from: &BlockId| start != home && !(is_hoisted && region.has_block(*from));
        let between =
            facts.blocks_before(facts.structure.cfg.predecessors(home).iter().copied().filter(is_way_in), start);
        let location =
            Location { pointer, size: facts.module.layout.store_size(function.ty(load)), tags: Tags::default() };
        let all = between.iter().flat_map(|&block| function.insts(block)).chain(before_it());
        let mut since = all.filter(|&(id, _)| function.block_of(id) != Some(start) || facts.precedes(found, id));
        let is_sure = between.len() <= MOST_BLOCKS && since.all(|(id, _)| !facts.alias.may_write(id, location));
        Some((if facts.is_load(found) { found } else { inst.operands[0] }, is_sure))
    }
}
