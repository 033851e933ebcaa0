//! Promotes stack slots that are only loaded and stored to registers.
//!
//! A slot needs a phi where two of its definitions meet and it is still to be read. The phis, their
//! order and their names are those that LLVM's `mem2reg` gives, since reports show them.

use super::Rigour;
use super::defined::is_never_poison;
use crate::arena::{HashMap, HashSet, Table};
use crate::cfg::{Cfg, Dominators};
use crate::ir::{
    BlockId, CastOp, Const, DebugRecord, Editor, Flags, Function, Inst, MetadataId, Module, Op, Promoted, RecordRole,
    Type, Uses, ValueId, VariableRecord,
};

/// A stack slot whose address goes nowhere.
pub struct Slot {
    alloca: ValueId,
    ty: Type,
    loads: Vec<ValueId>,
    stores: Vec<ValueId>,
    /// Lifetime markers, and casts that only they use.
    markers: Vec<ValueId>,
}

/// Whether `inst` only marks a slot as live or dead.
pub fn is_marker(module: &Module, function: &Function, inst: &Inst) -> bool {
    module.callee_name(function, inst).is_some_and(|name| name.starts_with("llvm.lifetime.")) && !inst.is_terminator()
}

/// The slots of the entry block that can be promoted.
pub fn slots(module: &Module, function: &Function) -> Vec<Slot> {
    let allocas: Vec<_> = (function.insts(function.entry()))
        .filter_map(|(id, inst)| if let Op::Alloca { ty, .. } = &inst.op { Some((id, ty)) } else { None })
        .collect();
    if allocas.is_empty() {
        return Vec::new();
    }
    let uses = Uses::new(function);
    let marks = |id: &ValueId| function.inst(*id).is_some_and(|inst| is_marker(module, function, inst));
    let slot = |(alloca, ty): (ValueId, &Type)| {
        let (mut loads, mut stores, mut markers) = (Vec::new(), Vec::new(), Vec::new());
        for &user in uses.users(alloca) {
            let inst = function.inst(user).filter(|inst| !inst.flags.contains(Flags::VOLATILE))?;
            let keeps_address = || inst.operands[1..].iter().all(|&index| function.int(index) == Some(0));
            match &inst.op {
                Op::Load(_) if function.ty(user) == ty => loads.push(user),
                Op::Store(_) if inst.operands[0] != alloca && function.ty(inst.operands[0]) == ty => stores.push(user),
                Op::Gep(_) | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast)
                    if keeps_address() && uses.users(user).iter().all(marks) =>
                {
                    markers.extend(uses.users(user).iter().chain([&user]));
                }
                _ if marks(&user) => markers.push(user),
                _ => return None,
            }
        }
        Some(Slot { alloca, ty: ty.clone(), loads, stores, markers })
    };
    allocas.into_iter().filter_map(slot).collect()
}

/// Promotes slots until none is left, and says whether there was any.
pub fn run(editor: &mut Editor<'_>) -> bool {
    run_with(editor, Rigour::Exact)
}

/// The same. For a verdict it notes what became of each slot, and a variable without a first value keeps its phi in a
/// loop, since what one iteration leaves there may be what the next one reads.
pub fn run_with(editor: &mut Editor<'_>, rigour: Rigour) -> bool {
    /// Each round frees the slots whose address was kept in one of the round before.
    const MOST_ROUNDS: usize = 16;
    let mut flow = None;
    for _ in 0..MOST_ROUNDS {
        let slots = slots(editor.module, &editor.function);
        if slots.is_empty() {
            break;
        }
        Round::new(editor, flow.get_or_insert_with(|| Flow::new(&editor.function)), &slots, rigour).run(editor);
        editor.commit();
    }
    flow.is_some()
}

struct Flow {
    cfg: Cfg,
    dominators: Dominators,
    /// The blocks at which each block's dominance ends.
    frontiers: Table<BlockId, Vec<BlockId>>,
    /// Parity: LLVM orders blocks by where the text first mentions them.
    mentions: Table<BlockId, usize>,
}

impl Flow {
    fn new(function: &Function) -> Self {
        let cfg = Cfg::new(function);
        let dominators = Dominators::new(function, &cfg);
        let mut frontiers = Table::filled(function.blocks.len(), Vec::new());
        for &join in cfg.reverse_postorder() {
            for &source in cfg.predecessors(join).iter().filter(|&&source| cfg.is_reachable(source)) {
                for block in dominators.upwards(source) {
                    if Some(block) == dominators.parent(join) || frontiers[block].last() == Some(&join) {
                        break;
                    }
                    frontiers[block].push(join);
                }
            }
        }
        let mut mentions = Table::filled(function.blocks.len(), usize::MAX);
        let mentioned = function.blocks.ids().flat_map(|block| {
            let sources = function.insts(block).flat_map(|(_, inst)| inst.incoming()).map(|(_, source)| source);
            std::iter::once(block).chain(sources).chain(function.successors(block).iter().copied())
        });
        mentioned.enumerate().for_each(|(order, block)| mentions[block] = order.min(mentions[block]));
        Self { cfg, dominators, frontiers, mentions }
    }
}

/// One promotion of several slots, which are known by their index.
struct Round<'a> {
    flow: &'a Flow,
    slots: &'a [Slot],
    rigour: Rigour,
    /// The place of each instruction in its block.
    positions: Table<ValueId, usize>,
    /// The new phis of each block with their slots, oldest first.
    phis: Table<BlockId, Vec<(ValueId, usize)>>,
    /// The source variables that live in each slot.
    variables: HashMap<ValueId, Vec<MetadataId>>,
    /// The debug records that declare them.
    homes: HashMap<ValueId, Vec<DebugRecord>>,
}

impl<'a> Round<'a> {
    fn new(editor: &Editor<'_>, flow: &'a Flow, slots: &'a [Slot], rigour: Rigour) -> Self {
        let function = &editor.function;
        let mut positions = Table::filled(function.values.len(), 0);
        for block in function.blocks.values() {
            block.insts.iter().enumerate().for_each(|(position, &id)| positions[id] = position);
        }
        let mut variables: HashMap<_, Vec<_>> = HashMap::default();
        for record in function.variables.iter().filter(|record| record.is_address) {
            let list = variables.entry(record.value).or_default();
            if list.last() != Some(&record.variable) {
                list.push(record.variable);
            }
        }
        let mut homes: HashMap<_, Vec<_>> = HashMap::default();
        for record in function.debug_records.iter().filter(|record| record.role == RecordRole::Home) {
            record.values.iter().for_each(|&(_, slot)| homes.entry(slot).or_default().push(record.clone()));
        }
        Self {
            flow,
            slots,
            rigour,
            positions,
            homes,
            phis: Table::filled(function.blocks.len(), Vec::new()),
            variables,
        }
    }

    fn run(mut self, editor: &mut Editor<'_>) {
        let mut values: Vec<ValueId> = self.slots.iter().map(|slot| editor.constant(&slot.ty, Const::Undef)).collect();
        // Parity: the last slot takes the place of one that needs no phis, which decides the order of phis.
        let (mut order, mut next): (Vec<usize>, _) = ((0..self.slots.len()).collect(), 0);
        while let Some(&index) = order.get(next) {
            if self.is_simple(editor, &self.slots[index], &mut values[index]) {
                order.swap_remove(next);
            } else {
                self.place_phis(editor, index);
                next += 1;
            }
        }
        self.rename(editor, values);
        for slot in self.slots {
            let poison = editor.constant(&slot.ty, Const::Poison);
            for &load in &slot.loads {
                if editor.is_kept(load) {
                    editor.replace(load, poison);
                }
            }
            slot.stores.iter().chain(&slot.markers).chain([&slot.alloca]).for_each(|&id| editor.remove(id));
        }
        self.drop_trivial_phis(editor);
        if self.rigour == Rigour::Assuming {
            self.record(editor);
        }
        for (block, phis) in self.phis.iter() {
            let unreached =
                self.flow.cfg.predecessors(block).iter().filter(|&&source| !self.flow.cfg.is_reachable(source));
            let mut unreached: Vec<BlockId> = unreached.copied().collect();
            unreached.sort_by_key(|&source| self.flow.mentions[source]);
            for &(phi, slot) in phis {
                let poison = editor.constant(&self.slots[slot].ty, Const::Poison);
                unreached.iter().for_each(|&source| editor.add_input(phi, poison, source));
            }
            editor.function.blocks[block].insts.splice(0..0, phis.iter().rev().map(|&(phi, _)| phi));
        }
    }

    fn record(&self, editor: &mut Editor<'_>) {
        let span = |id: &ValueId| editor.function.values[*id].span;
        let new = |slot: &Slot| Promoted {
            slot: span(&slot.alloca),
            stores: slot.stores.iter().map(span).collect(),
            joins: Vec::new(),
        };
        let mut promoted: Vec<Promoted> = self.slots.iter().map(new).collect();
        for (block, phis) in self.phis.iter() {
            for &(phi, slot) in phis {
                promoted[slot].joins.push((editor.function.blocks[block].span, editor.is_kept(phi).then_some(phi)));
            }
        }
        editor.function.promoted.extend(promoted);
    }

    /// Whether every load sees one store, or the slot's `initial` value, which this may choose.
    fn is_simple(&self, editor: &Editor<'_>, slot: &Slot, initial: &mut ValueId) -> bool {
        let place =
            |id: &ValueId| (editor.function.block_of(*id).unwrap_or(editor.function.entry()), self.positions[*id]);
        let mut blocks = slot.loads.iter().chain(&slot.stores).map(|id| place(id).0);
        let first_store = slot.stores.iter().map(place).min();
        if let ([store], Some((home, position))) = (&slot.stores[..], first_store) {
            let stored = editor.inst(*store).operands[0];
            if self.rigour == Rigour::Exact && editor.function.inst(stored).is_none() && is_never_poison(editor, stored)
            {
                *initial = stored;
                return true;
            }
            let sees =
                |(block, at)| if block == home { at > position } else { self.flow.dominators.dominates(home, block) };
            if slot.loads.iter().map(place).all(sees) {
                return true;
            }
        }
        let first_block = blocks.next();
        blocks.all(|block| Some(block) == first_block) && slot.loads.iter().all(|load| Some(place(load)) > first_store)
    }

    /// The blocks on entry to which the slot may yet be read, given the first store of each block.
    fn live_in(&self, function: &Function, slot: &Slot, first_stores: &HashMap<BlockId, usize>) -> HashSet<BlockId> {
        let exposed = |&load: &ValueId| {
            function
                .block_of(load)
                .filter(|block| first_stores.get(block).is_none_or(|&store| store > self.positions[load]))
        };
        let (mut live, mut work): (HashSet<_>, Vec<_>) =
            (HashSet::default(), slot.loads.iter().filter_map(exposed).collect());
        while let Some(block) = work.pop() {
            if live.insert(block) {
                work.extend(
                    self.flow.cfg.predecessors(block).iter().filter(|source| !first_stores.contains_key(source)),
                );
            }
        }
        live
    }

    fn place_phis(&mut self, editor: &mut Editor<'_>, index: usize) {
        let (slot, function) = (&self.slots[index], &editor.function);
        let (mut first_stores, mut work) = (HashMap::default(), Vec::new());
        for (block, position) in slot.stores.iter().filter_map(|&id| Some((function.block_of(id)?, self.positions[id])))
        {
            let first = first_stores.entry(block).or_insert_with(|| {
                work.push(block);
                position
            });
            *first = position.min(*first);
        }
        let (mut live, mut joins) = (self.live_in(function, slot, &first_stores), Vec::new());
        while let Some(block) = work.pop() {
            let known = joins.len();
            joins.extend(self.flow.frontiers[block].iter().filter(|&join| live.remove(join)));
            work.extend(&joins[known..]);
        }
        joins.sort_by_key(|&join| self.flow.mentions[join]);
        let stem = function.values[slot.alloca].name.text().unwrap_or_default().to_owned();
        for (version, block) in joins.into_iter().enumerate() {
            let inst = Inst::new(Op::Phi(Vec::new()), &[]);
            let phi = editor.create(block, inst, slot.ty.clone(), &format!("{stem}.{version}"), slot.alloca);
            self.phis[block].push((phi, index));
            self.name_variable(editor, slot, phi, phi);
        }
    }

    /// Notes that the variables of `slot` have `value` from the instruction `before` on.
    fn name_variable(&self, editor: &mut Editor<'_>, slot: &Slot, value: ValueId, before: ValueId) {
        for home in self.homes.get(&slot.alloca).into_iter().flatten() {
            let values = home.values.iter().map(|&(span, _)| (span, value)).collect();
            editor.function.debug_records.push(DebugRecord {
                span: home.span,
                before,
                values,
                role: RecordRole::Promoted,
            });
        }
        let variables = self.variables.get(&slot.alloca).into_iter().flatten();
        editor.function.variables.extend(variables.map(|&variable| VariableRecord {
            value,
            variable,
            is_address: false,
        }));
    }

    /// Walks the graph depth first with the value of each slot, feeding phis and replacing loads.
    fn rename(&self, editor: &mut Editor<'_>, mut values: Vec<ValueId>) {
        let indices: HashMap<ValueId, usize> =
            self.slots.iter().enumerate().map(|(index, slot)| (slot.alloca, index)).collect();
        let mut visited = Table::filled(editor.function.blocks.len(), false);
        // Each edge still to take knows how much of the log of overwritten values holds at its source.
        let (mut edges, mut log) = (vec![(editor.function.entry(), editor.function.entry(), 0)], Vec::new());
        while let Some((source, block, log_len)) = edges.pop() {
            log.drain(log_len..).rev().for_each(|(index, value)| values[index] = value);
            self.phis[block].iter().for_each(|&(phi, index)| editor.add_input(phi, values[index], source));
            if std::mem::replace(&mut visited[block], true) {
                continue;
            }
            for &(phi, index) in &self.phis[block] {
                log.push((index, std::mem::replace(&mut values[index], phi)));
            }
            for position in 0..editor.function.blocks[block].insts.len() {
                let id = editor.function.blocks[block].insts[position];
                let inst = editor.inst(id);
                let Some(&index) = inst.address().and_then(|address| indices.get(&address)) else { continue };
                if let (Op::Store(_), stored) = (&inst.op, inst.operands[0]) {
                    log.push((index, std::mem::replace(&mut values[index], stored)));
                    self.name_variable(editor, &self.slots[index], stored, id);
                } else {
                    editor.replace(id, values[index]);
                }
            }
            // Edges to one block are taken together, at the place of the last.
            let successors = editor.function.successors(block);
            let last: HashMap<BlockId, usize> =
                successors.iter().enumerate().map(|(at, &target)| (target, at)).collect();
            let known = edges.len();
            edges.extend(successors.iter().map(|&target| (block, target, log.len())));
            edges[known..].sort_by_key(|edge| std::cmp::Reverse(last[&edge.1]));
        }
    }

    /// Drops the new phis that have one input besides themselves and undefined values.
    fn drop_trivial_phis(&self, editor: &mut Editor<'_>) {
        let mut work: Vec<ValueId> = self.phis.values().flatten().map(|&(phi, _)| phi).rev().collect();
        let mut users: HashMap<ValueId, Vec<ValueId>> = HashMap::default();
        for &phi in &work {
            editor.refresh(phi);
            editor.inst(phi).operands.iter().for_each(|&input| users.entry(input).or_default().push(phi));
        }
        while let Some(phi) = work.pop() {
            editor.refresh(phi);
            if let Some(value) = editor.is_kept(phi).then(|| self.only_input(editor, phi)).flatten() {
                editor.replace(phi, value);
                let affected = users.remove(&phi).unwrap_or_default();
                work.extend(&affected);
                users.entry(value).or_default().extend(affected);
            }
        }
    }

    fn only_input(&self, editor: &mut Editor<'_>, phi: ValueId) -> Option<ValueId> {
        let function = &editor.function;
        let (mut only, mut unknown) = (None, None);
        for &input in editor.inst(phi).operands.iter().filter(|&&input| input != phi) {
            match function.constant(input) {
                Some(Const::Undef) => unknown = Some(input),
                Some(Const::Poison) => unknown = unknown.or(Some(input)),
                _ if *only.get_or_insert(input) != input => return None,
                _ => {}
            }
        }
        let (Some(only), Some(unknown)) = (only, unknown) else { return only.or(unknown) };
        let heads_loop = |block: BlockId| {
            self.flow.cfg.predecessors(block).iter().any(|&source| self.flow.dominators.dominates(block, source))
        };
        if self.rigour == Rigour::Assuming && function.block_of(phi).is_some_and(heads_loop) {
            return None;
        }
        let homes = function.block_of(only).zip(function.block_of(phi));
        let is_above = homes.is_none_or(|(home, block)| self.flow.dominators.strictly_dominates(home, block));
        (is_above && (function.constant(unknown) == Some(&Const::Poison) || is_never_poison(editor, only)))
            .then_some(only)
    }
}
