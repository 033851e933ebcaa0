//! What a load of a pointer may find, by what the program itself has put into memory.

use super::{LONGEST_CHAIN, Origins};
use crate::arena::{HashMap, IndexSet};
use crate::detect::{CallKind, Transfer};
use crate::ir::{Const, GlobalId, GlobalKind, Inst, Op, OtherKind, ValueId};
use crate::scev::{Expr, Kind};

/// How many objects are followed that may be one, or copies of one.
const MOST_HOLDERS: usize = 64;

/// An instruction that may put a pointer into memory.
#[derive(Clone, Copy)]
pub struct Store {
    pub id: ValueId,
    pub value: ValueId,
    place: Expr,
}

/// The function's writes, by the base of their target.
#[derive(Default)]
pub struct Writes {
    stores: HashMap<Expr, Vec<Store>>,
    /// The bases from which memory is copied there.
    copies: HashMap<Expr, Vec<Expr>>,
}

impl Origins<'_> {
    fn writes(&mut self) -> &Writes {
        let writes = self.writes.take().unwrap_or_else(|| self.all_writes());
        self.writes.insert(writes)
    }

    fn all_writes(&mut self) -> Writes {
        let (region, function, scev) = (self.region, self.region.function, self.region.scev);
        let mut writes = Writes::default();
        for (id, inst) in function.blocks.ids().flat_map(|block| function.insts(block)) {
            let stored = match (&inst.op, &inst.operands[..]) {
                (Op::Store(_), &[value, pointer]) => Some([pointer, value]),
                (Op::Other(other), &[pointer, .., value])
                    if matches!(other.kind, OtherKind::AtomicRmw | OtherKind::CmpXchg) =>
                {
                    Some([pointer, value])
                }
                _ => None,
            };
            if let Some([pointer, value]) = stored.filter(|&[_, value]| self.is_address(value)) {
                let place = self.named(pointer, id, 0);
                writes.stores.entry(scev.pointer_base(place)).or_default().push(Store { id, value, place });
            } else if let Some(CallKind::Transfer(Transfer { target, source: Some(source), .. })) =
                CallKind::of(region, inst)
            {
                let [from, to] = [source, target].map(|pointer| scev.pointer_base(self.named(pointer, id, 0)));
                writes.copies.entry(to).or_default().push(from);
            }
        }
        writes
    }

    /// Whether `value` is a pointer, or a number that is computed from just one.
    pub(super) fn is_address(&self, value: ValueId) -> bool {
        let function = self.region.function;
        let is_pointer = |&part: &ValueId| function.ty(self.without_offsets(part)).is_ptr();
        function.ty(value).is_ptr()
            || match function.operation(value).map(|inst| (&inst.op, &inst.operands[..])) {
                Some((Op::Binary(_), sides)) => sides.iter().filter(|side| is_pointer(side)).count() == 1,
                _ => is_pointer(&value),
            }
    }

    /// The stores that may have put there what `load` reads.
    pub(super) fn stores_before(&mut self, load: ValueId) -> Vec<Store> {
        if let Some(known) = self.stores_before.get(&load) {
            return known.clone();
        }
        // A structure may point to itself.
        self.stores_before.insert(load, Vec::new());
        let (function, scev) = (self.region.function, self.region.scev);
        let (base, offset) = self.base_and_offset(load);
        // A local table that is read at a computed place may give any of its pointers.
        let is_computed = self.slot(base).is_some() && offset.and_then(|offset| scev.as_constant(offset)).is_none();
        let mut found = Vec::new();
        for holder in self.aliases(base) {
            for from in self.copied_from(holder) {
                let stores = self.writes().stores.get(&from).cloned().unwrap_or_default();
                let may_be_there = |store: &Store| {
                    let gap = offset.zip(scev.minus(store.place, from)).and_then(|(own, at)| scev.minus(own, at));
                    // Rows that are allocated one by one are taken to go to different places.
                    let is_new = || function.inst(store.value).is_some_and(|inst| self.allocates(inst));
                    gap.and_then(|gap| scev.as_constant(gap))
                        .map_or_else(|| self.is_strict && !is_new(), |gap| gap == 0)
                };
                let is_source = |store: &Store| from != holder || is_computed || may_be_there(store);
                found.extend(stores.into_iter().filter(|store| is_source(store) && self.may_precede(store.id, load)));
            }
        }
        self.stores_before.insert(load, found.clone());
        found
    }

    fn may_precede(&self, store: ValueId, load: ValueId) -> bool {
        let (region, function) = (self.region, self.region.function);
        let outermost = |value: ValueId| region.loops_from(region.loop_of(value)).last();
        match [load, store].map(|value| function.block_of(value)) {
            _ if outermost(load).is_some() && outermost(load) == outermost(store) => true,
            [Some(one), Some(other)] if one != other => !region.dominates(one, other),
            [block, _] => block.is_some_and(|block| {
                function.blocks[block].insts.iter().take_while(|&&id| id != load).any(|&id| id == store)
            }),
        }
    }

    fn base_and_offset(&mut self, load: ValueId) -> (Expr, Option<Expr>) {
        let (scev, place) = (self.region.scev, self.place(load, 0));
        let base = scev.pointer_base(place);
        (base, scev.minus(place, base))
    }

    fn value(&self, base: Expr) -> Option<ValueId> {
        if let Kind::Opaque(value) = self.region.scev.kind(base) { Some(value) } else { None }
    }

    fn slot(&self, base: Expr) -> Option<&Inst> {
        self.region.function.inst(self.value(base)?).filter(|inst| matches!(inst.op, Op::Alloca { .. }))
    }

    /// `base`, and the pointers that it may be a copy of.
    fn aliases(&mut self, base: Expr) -> IndexSet<Expr> {
        let (region, mut all) = (self.region, IndexSet::from_iter([base]));
        if !self.is_strict || self.depth >= LONGEST_CHAIN {
            return all;
        }
        self.depth += 1;
        for next in 0..MOST_HOLDERS {
            let Some(&holder) = all.get_index(next) else { break };
            let Some(copy) = self.value(holder).filter(|&value| self.is_copy(value)) else { continue };
            for (_, source) in self.sources(copy).into_iter().filter(|source| region.function.ty(source.1).is_ptr()) {
                all.insert(region.scev.pointer_base(self.named(source, source, 0)));
            }
        }
        self.depth -= 1;
        all
    }

    fn is_copy(&self, value: ValueId) -> bool {
        self.region.function.inst(value).is_some_and(|inst| matches!(inst.op, Op::Phi(_) | Op::Select | Op::Load(_)))
    }

    /// `base`, and the objects whose contents may have been copied there.
    fn copied_from(&mut self, base: Expr) -> IndexSet<Expr> {
        let (mut all, steps) = (IndexSet::from_iter([base]), if self.is_strict { MOST_HOLDERS } else { 1 });
        for next in 0..steps {
            let Some(&to) = all.get_index(next) else { break };
            all.extend(self.writes().copies.get(&to).into_iter().flatten());
        }
        all
    }

    /// The same for the object that `load` reads, unless the pointer has surely been replaced.
    fn originals(&mut self, load: ValueId) -> IndexSet<Expr> {
        let (region, place, base) = (self.region, self.place(load, 0), self.base_and_offset(load).0);
        let replaces = |store: &Store| {
            let blocks = region.function.block_of(store.id).zip(region.function.block_of(load));
            store.place == place && blocks.is_some_and(|(one, other)| region.dominates(one, other))
        };
        if self.stores_before(load).iter().any(replaces) { IndexSet::default() } else { self.copied_from(base) }
    }

    /// The two objects from which a pair of loads reads the same member, if one of them may stand for the other.
    pub(super) fn owners(&mut self, pair: [ValueId; 2]) -> Option<[ValueId; 2]> {
        (self.is_strict && pair.iter().all(|&load| self.region.is_load(load))).then_some(())?;
        let [(one, here), (other, there)] = pair.map(|load| self.base_and_offset(load));
        let owners = [self.value(one)?, self.value(other)?];
        (one != other && here == there && owners.iter().any(|&owner| self.is_copy(owner))).then_some(owners)
    }

    /// Whether two loads read the same member of a structure and of its copy.
    pub(super) fn read_copies(&mut self, pair: [ValueId; 2]) -> bool {
        let [(one, here), (other, there)] = pair.map(|load| self.base_and_offset(load));
        let [ones, others] = pair.map(|load| self.originals(load));
        let is_constant = |&base: &Expr| {
            let kind =
                self.value(base).and_then(|value| self.global(value)).map(|id| &self.region.module.globals[id].kind);
            matches!(kind, Some(GlobalKind::Variable { is_constant: true, .. }))
        };
        one != other && here == there && ones.iter().any(|base| others.contains(base) && !is_constant(base))
    }

    /// Whether the initial values of globals may make the two point into one variable.
    pub(super) fn start_as_one(&mut self, pair: [ValueId; 2]) -> bool {
        let module = self.region.module;
        // Each variable that it may point to, with the place in an initial value that says so.
        let [ones, others] = pair.map(|value| -> Vec<(GlobalId, Option<(GlobalId, usize)>)> {
            if !self.region.is_load(value) {
                return self.global(value).map(|id| (id, None)).into_iter().collect();
            }
            let holders = self.originals(value).into_iter().filter_map(|base| self.global(self.value(base)?));
            let pointees = |holder: GlobalId| {
                let all = module.pointees.get(&holder).into_iter().flatten().take(MOST_HOLDERS).enumerate();
                all.map(move |(at, &pointee)| (pointee, Some((holder, at))))
            };
            holders.flat_map(pointees).collect()
        });
        let is_written =
            |id: GlobalId| matches!(module.globals[id].kind, GlobalKind::Variable { is_constant: false, .. });
        ones.iter().any(|one| is_written(one.0) && others.iter().any(|other| one.0 == other.0 && one.1 != other.1))
    }

    /// Whether `load` reads a local pointer that a call may have set from `other`, as `strtol(other, &end, 10)` does.
    pub(super) fn is_set_from(&mut self, load: ValueId, other: ValueId) -> bool {
        let (region, function) = (self.region, self.region.function);
        let Some(base) = region.is_load(load).then(|| self.base_and_offset(load).0) else { return false };
        let is_pointer =
            |base: Expr| self.slot(base).is_some_and(|slot| matches!(&slot.op, Op::Alloca { ty, .. } if ty.is_ptr()));
        let Some(slot) = self.value(base).filter(|_| is_pointer(base) && !is_pointer(region.scev.opaque(other))) else {
            return false;
        };
        let calls = region.uses.users(slot).iter().filter(|&&call| self.may_precede(call, load));
        let mut arguments = calls.filter_map(|&call| function.inst(call)).flat_map(Inst::arguments);
        !matches!(function.constant(other), Some(Const::Zero))
            && arguments.any(|&argument| self.without_offsets(argument) == other)
    }
}
