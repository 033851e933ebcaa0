//! Cuts the units of a region into statements. This is a pure partition of their instructions.

use super::names::{self, Part};
use super::region::{FlatRegion, Unit};
use crate::arena::{HashMap, HashSet, IndexMap};
use crate::cfg::LoopId;
use crate::detect::CallKind;
use crate::ir::{BlockId, Inst, Op, ValueId};
use crate::options::Granularity;
use std::ops::RangeInclusive;

/// A statement before it has a domain or accesses.
pub struct Draft {
    pub name: String,
    pub unit: Unit,
    pub blocks: Vec<BlockId>,
    pub scope: Option<LoopId>,
    /// Those of the entry block only.
    pub instructions: Vec<ValueId>,
}

#[derive(Default)]
pub struct Partition {
    pub drafts: Vec<Draft>,
    by_instruction: HashMap<ValueId, usize>,
    by_block: HashMap<BlockId, RangeInclusive<usize>>,
}

impl Partition {
    pub fn new(region: &FlatRegion) -> Self {
        let mut partition = Partition::default();
        for (number, &unit) in region.preorder.iter().enumerate() {
            let scope = region.scope(unit.entry);
            let parts = match (unit.region, region.options.stmt_granularity) {
                (Some(_), _) => vec![(Part::Main, modelled(region, unit.entry, scope).map(|(id, _)| id).collect())],
                (None, Granularity::ScalarIndep) => independent_groups(region, unit.entry, scope),
                (None, granularity) => cut_in_sequence(region, unit.entry, scope, granularity == Granularity::Store),
            };
            let (first, blocks) = (partition.drafts.len(), region.blocks(unit));
            for (part, instructions) in parts {
                let hidden = blocks[1..].iter().flat_map(|&block| &region.function.blocks[block].insts);
                let index = partition.drafts.len();
                partition.by_instruction.extend(instructions.iter().chain(hidden).map(|&id| (id, index)));
                let name = names::statement(region, unit, number, part);
                partition.drafts.push(Draft { name, unit, blocks: blocks.clone(), scope, instructions });
            }
            let range = first..=partition.drafts.len() - 1;
            partition.by_block.extend(blocks.iter().map(|&block| (block, range.clone())));
        }
        if region.options.number_parts {
            partition.make_names_unique();
        }
        partition
    }

    /// Terminators and synthesizable instructions belong to no statement.
    pub fn of_instruction(&self, value: ValueId) -> Option<usize> {
        self.by_instruction.get(&value).copied()
    }

    pub fn first_of_block(&self, block: BlockId) -> Option<usize> {
        self.by_block.get(&block).map(|range| *range.start())
    }

    pub fn last_of_block(&self, block: BlockId) -> Option<usize> {
        self.by_block.get(&block).map(|range| *range.end())
    }

    /// A block keeps its own name; a later part whose name is taken gets underscores added.
    fn make_names_unique(&mut self) {
        let mut order: Vec<usize> = (0..self.drafts.len()).collect();
        order.sort_by_key(|&index| self.first_of_block(self.drafts[index].unit.entry) != Some(index));
        let mut taken = HashSet::default();
        for index in order {
            let name = &mut self.drafts[index].name;
            while !taken.insert(name.clone()) {
                name.push('_');
            }
        }
    }
}

fn is_modelled(region: &FlatRegion, id: ValueId, inst: &Inst, scope: Option<LoopId>) -> bool {
    !inst.is_terminator()
        && CallKind::of(region, inst) != Some(CallKind::Ignored)
        && !region.is_synthesizable(id, scope)
}

fn modelled<'a>(
    region: &'a FlatRegion,
    block: BlockId,
    scope: Option<LoopId>,
) -> impl Iterator<Item = (ValueId, &'a Inst)> {
    region.function.insts(block).filter(move |&(id, inst)| is_modelled(region, id, inst, scope))
}

fn cut_in_sequence(
    region: &FlatRegion,
    block: BlockId,
    scope: Option<LoopId>,
    after_stores: bool,
) -> Vec<(Part, Vec<ValueId>)> {
    let mut parts = vec![(Part::Main, Vec::new())];
    for (id, inst) in region.function.insts(block) {
        let count = parts.len();
        parts[count - 1].1.extend(is_modelled(region, id, inst, scope).then_some(id));
        if inst.attachment("polly_split_after").is_some() || after_stores && matches!(inst.op, Op::Store(_)) {
            parts.push((Part::Other(count), Vec::new()));
        }
    }
    parts
}

/// The finest groups between which no scalar flows and no memory operation changes its order.
/// An empty epilogue follows them, to hold the writes of phi inputs.
fn independent_groups(region: &FlatRegion, block: BlockId, scope: Option<LoopId>) -> Vec<(Part, Vec<ValueId>)> {
    let (module, function) = (region.module, region.function);
    let members: IndexMap<ValueId, &Inst> = modelled(region, block, scope).collect();
    let is_ordered = |inst: &Inst| !module.effects(function, inst).is_none() || module.has_side_effects(function, inst);
    let ordered: Vec<usize> = (0..members.len()).filter(|&index| is_ordered(members[index])).collect();
    let mut groups = Groups((0..members.len()).collect());

    for (index, inst) in members.values().enumerate().filter(|(_, inst)| !inst.is_phi()) {
        inst.operands
            .iter()
            .filter_map(|operand| members.get_index_of(operand))
            .for_each(|other| groups.join(index, other));
    }
    groups.join_interleaved(&ordered);
    // A phi must be read before the statement that computes its next value overwrites it.
    for (index, inst) in members.values().enumerate() {
        let own_inputs = inst.incoming().filter(|&(_, from)| from == block);
        own_inputs.filter_map(|(input, _)| members.get_index_of(&input)).for_each(|other| groups.join(index, other));
    }
    // Parity: Polly stops here, although those joins can take an access past others.
    if !region.options.has_parity() {
        groups.join_interleaved(&ordered);
    }

    let mut lists: IndexMap<usize, Vec<ValueId>> =
        ordered.iter().map(|&index| (groups.leader(index), Vec::new())).collect();
    for (index, &id) in members.keys().enumerate() {
        lists.entry(groups.leader(index)).or_default().push(id);
    }
    let does_the_work = |inst: &&Inst| match inst.op {
        Op::Store(_) => true,
        Op::Call(_) => region.intrinsic(inst).is_none(),
        _ => false,
    };
    let main = members.values().position(does_the_work).and_then(|index| lists.get_index_of(&groups.leader(index)));
    let part = |position| if position == main.unwrap_or(0) { Part::Main } else { Part::Other(position) };
    let epilogue = (if lists.is_empty() { Part::Main } else { Part::Epilogue }, Vec::new());
    lists.into_values().enumerate().map(|(position, list)| (part(position), list)).chain([epilogue]).collect()
}

/// Disjoint sets of positions.
struct Groups(Vec<usize>);

impl Groups {
    fn leader(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other)] = one.min(other);
    }

    /// Joins groups whose stretches within `sequence` overlap.
    fn join_interleaved(&mut self, sequence: &[usize]) {
        let leaders: Vec<usize> = sequence.iter().map(|&member| self.leader(member)).collect();
        let last: HashMap<usize, usize> = leaders.iter().copied().zip(0..).collect();
        let mut reach = 0;
        for (position, leader) in leaders.iter().enumerate() {
            if position > 0 && position <= reach {
                self.join(leaders[position - 1], *leader);
            }
            reach = reach.max(last[leader]);
        }
    }
}
