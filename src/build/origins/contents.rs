//! What a load of a pointer may find, by what the program itself has put into memory.

use super::{LONGEST_CHAIN, Origins};
use crate::arena::{HashMap, IndexSet};
use crate::detect::{CallKind, Transfer};
use crate::ir::{CastOp, GlobalId, GlobalKind, Inst, Op, OtherKind, Type, ValueId};
use crate::scev::{Expr, Kind};

/// How many objects are followed that may be one, or copies of one.
const MOST_HOLDERS: usize = 64;
/// How many pointers are followed from one initial value to the next.
const MOST_LINKS: usize = 2;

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
    copies: HashMap<Expr, Vec<Transferred>>,
    /// The numbers computed from two pointers, by the place where they are stored.
    distances: HashMap<Expr, Vec<ValueId>>,
}

/// A copy of memory, with its length in bytes if that is fixed.
#[derive(Clone, Copy)]
struct Transferred {
    id: ValueId,
    from: Expr,
    to: Expr,
    length: Option<i128>,
}

impl Origins<'_> {
    fn writes(&mut self) -> &Writes {
        if self.writes.is_none() {
            self.writes = Some(self.all_writes());
            // A write may go through a pointer that another has stored, which only the first table can tell.
            if self.is_strict {
                self.writes = Some(self.all_writes());
            }
        }
        self.writes.get_or_insert_default()
    }

    fn all_writes(&mut self) -> Writes {
        let (function, scev) = (self.region.function, self.region.scev);
        let mut writes = Writes::default();
        for (id, inst) in function.all_insts() {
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
                for place in self.chosen_places(place) {
                    writes.stores.entry(scev.pointer_base(place)).or_default().push(Store { id, value, place });
                }
            } else if let Some([pointer, value]) = stored.filter(|&[_, value]| self.pointers_in(value).len() > 1) {
                writes.distances.entry(self.named(pointer, id, 0)).or_default().push(value);
            }
            if let Some((from, to, length)) = self.copy(inst) {
                let (mut sources, to) = (IndexSet::default(), self.named(to, id, 0));
                for pointer in from {
                    let place = self.named(pointer, id, 0);
                    sources.extend(self.chosen_places(place));
                }
                for to in self.chosen_places(to) {
                    let copies = sources.iter().map(|&from| Transferred { id, from, to, length });
                    writes.copies.entry(scev.pointer_base(to)).or_default().extend(copies);
                }
            }
        }
        writes
    }

    /// From where to where `inst` copies memory that may hold a pointer, and how many bytes if that is fixed.
    fn copy(&self, inst: &Inst) -> Option<(Vec<ValueId>, ValueId, Option<i128>)> {
        let (region, function, layout) = (self.region, self.region.function, &self.region.module.layout);
        if let Some(CallKind::Transfer(Transfer { target, source, length })) = CallKind::of(region, inst) {
            return Some((vec![source?], target, function.int(length)));
        }
        self.is_strict.then_some(())?;
        // An optimiser copies a small structure as one number, and a program may do so piece by piece.
        if let (Op::Store(_), &[value, target]) = (&inst.op, &inst.operands[..]) {
            let inst = function.inst(value).filter(|_| !function.ty(value).is_ptr())?;
            let chosen = match (&inst.op, &inst.operands[..]) {
                (Op::Select, [_, inputs @ ..]) | (Op::Phi(_), inputs) => inputs,
                _ => std::slice::from_ref(&value),
            };
            let sources =
                Vec::from_iter(chosen.iter().filter_map(|&load| function.inst(load)?.address()).take(LONGEST_CHAIN));
            return (!sources.is_empty())
                .then(|| (sources, target, layout.store_size(function.ty(value)).map(i128::from)));
        }
        let ends = match (region.module.callee_name(function, inst)?, inst.arguments()) {
            ("bcopy", &[source, target, _]) => [source, target],
            ("memcpy" | "memmove" | "mempcpy" | "__memcpy_chk" | "__memmove_chk", &[target, source, ..]) => {
                [source, target]
            }
            (name, &[target, source]) if name.starts_with("llvm.va_copy") => [source, target],
            _ => return None,
        };
        ends.iter().all(|&end| function.ty(end).is_ptr()).then(|| (vec![ends[0]], ends[1], None))
    }

    /// The distances between pointers that are stored where `load` reads.
    pub(super) fn distances_at(&mut self, load: ValueId) -> Vec<ValueId> {
        if self.writes().distances.is_empty() {
            return Vec::new();
        }
        let place = self.place(load, 0);
        self.writes().distances.get(&place).cloned().unwrap_or_default()
    }

    /// What `call` may find in those of its `arguments` that are variables for one pointer, as `strsep(&rest, ",")` does.
    pub(super) fn held_by(&mut self, call: ValueId, arguments: &[ValueId]) -> Vec<ValueId> {
        let mut held = Vec::new();
        for &variable in arguments {
            if self.is_strict && self.declared(variable).is_some_and(Type::is_ptr) {
                let base = self.region.scev.opaque(variable);
                held.extend(self.writes().stores.get(&base).into_iter().flatten().map(|store| store.value));
                held.extend(self.arrays_beside(|argument| argument == variable, call));
            }
        }
        held
    }

    /// `place`, and what it may be if its base is chosen among several pointers, or loaded from where one was stored.
    fn chosen_places(&mut self, place: Expr) -> IndexSet<Expr> {
        let (region, scev, mut all) = (self.region, self.region.scev, IndexSet::from_iter([place]));
        for next in 0..if self.is_strict { LONGEST_CHAIN } else { 0 } {
            let Some(&place) = all.get_index(next) else { break };
            let base = scev.pointer_base(place);
            let Some((value, inst)) = self.value(base).and_then(|value| Some((value, region.function.inst(value)?)))
            else {
                continue;
            };
            let inputs: Vec<ValueId> = match (&inst.op, &inst.operands[..]) {
                (Op::Select, [_, inputs @ ..]) | (Op::Phi(_), inputs) => inputs.to_vec(),
                (Op::Cast(CastOp::IntToPtr), &[number]) => self.pointers_in(number),
                (Op::Load(_), _) if self.writes.is_some() => {
                    let stored = self.stores_at(value).into_iter().map(|store| store.value);
                    stored.filter(|&input| region.function.ty(input).is_ptr()).collect()
                }
                _ => continue,
            };
            let offset = scev.minus(place, base);
            all.extend(
                inputs
                    .iter()
                    .take(LONGEST_CHAIN)
                    .filter_map(|&input| Some(scev.add(&[self.named(input, value, 0), offset?]))),
            );
        }
        all
    }

    /// The stores to the place that `load` reads. One name stands for all loads of that, so their order does not count.
    fn stores_at(&mut self, load: ValueId) -> Vec<Store> {
        let place = self.place(load, 0);
        let base = self.region.scev.pointer_base(place);
        let all = self.writes().stores.get(&base).into_iter().flatten();
        all.filter(|store| store.place == place).take(LONGEST_CHAIN).copied().collect()
    }

    /// Whether `value` is a pointer, or a number that is computed from just one.
    pub(super) fn is_address(&self, value: ValueId) -> bool {
        let function = self.region.function;
        match self.pointers_in(value).len() {
            0 => {
                let makes_pointers = || function.all_insts().any(|(_, inst)| inst.op == Op::Cast(CastOp::IntToPtr));
                self.is_strict
                    && *function.ty(value) == Type::Int(64)
                    && function.constant(value).is_none()
                    && *self.has_numeric_pointers.get_or_init(makes_pointers)
            }
            count => count == 1,
        }
    }

    fn pointers_in(&self, value: ValueId) -> Vec<ValueId> {
        let function = self.region.function;
        let (mut parts, mut pointers) = (vec![value], Vec::new());
        for next in 0..2 * LONGEST_CHAIN {
            let Some(&part) = parts.get(next) else { break };
            match function.operation(part).map(|inst| (&inst.op, &inst.operands[..])) {
                _ if function.ty(part).is_ptr() => pointers.push(part),
                Some((Op::Binary(_) | Op::Cast(_), sides)) => parts.extend(sides),
                _ => {}
            }
        }
        pointers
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
                let is_shuffled = self.is_strict
                    && self.writes().copies.get(&from).is_some_and(|copies| {
                        copies.iter().any(|copy| {
                            scev.pointer_base(copy.from) == from
                                && function.inst(copy.id).is_some_and(|inst| matches!(inst.op, Op::Call(_)))
                        })
                    });
                let may_be_there = |store: &Store| {
                    let gap = offset.zip(scev.minus(store.place, from)).and_then(|(own, at)| scev.minus(own, at));
                    // Rows that are allocated one by one are taken to go to different places.
                    let is_new = || {
                        self.region.loop_of(store.value) == self.region.loop_of(store.id)
                            && function.inst(store.value).is_some_and(|inst| self.allocates(inst))
                    };
                    gap.and_then(|gap| scev.as_constant(gap))
                        .map_or_else(|| self.is_strict && !is_new(), |gap| gap == 0)
                };
                let is_source = |store: &Store| from != holder || is_computed || is_shuffled || may_be_there(store);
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
            all.extend(
                self.value(holder)
                    .map(|value| self.found_equal(value))
                    .into_iter()
                    .flatten()
                    .map(|other| region.scev.opaque(other)),
            );
            // A call may give its argument back, or as `realloc` does, what was in it.
            let made = self.value(holder).and_then(|value| Some((value, region.function.inst(value)?)));
            for (call, inst) in made.into_iter().filter(|(_, inst)| matches!(inst.op, Op::Call(_))) {
                for &argument in inst.arguments().iter().filter(|&&argument| region.function.ty(argument).is_ptr()) {
                    all.insert(region.scev.pointer_base(self.named(argument, call, 0)));
                }
            }
            let Some(copy) = self.value(holder).filter(|&value| self.is_copy(value)) else { continue };
            for (_, source) in self.sources(copy).into_iter().filter(|source| region.function.ty(source.1).is_ptr()) {
                all.insert(region.scev.pointer_base(self.named(source, source, 0)));
            }
        }
        self.depth -= 1;
        all
    }

    pub(super) fn is_copy(&self, value: ValueId) -> bool {
        self.region.function.inst(value).is_some_and(|inst| matches!(inst.op, Op::Phi(_) | Op::Select | Op::Load(_)))
    }

    /// `base`, and the objects whose contents may have been copied there.
    fn copied_from(&mut self, base: Expr) -> IndexSet<Expr> {
        let (mut all, steps) = (IndexSet::from_iter([base]), if self.is_strict { MOST_HOLDERS } else { 1 });
        for next in 0..steps {
            let Some(&to) = all.get_index(next) else { break };
            let scev = self.region.scev;
            all.extend(self.writes().copies.get(&to).into_iter().flatten().map(|copy| scev.pointer_base(copy.from)));
        }
        all
    }

    /// The place that `load` reads and those from which that was copied, unless the pointer has surely been replaced.
    fn originals(&mut self, load: ValueId) -> IndexSet<Expr> {
        let (region, scev, place) = (self.region, self.region.scev, self.place(load, 0));
        let copies = self.writes().copies.get(&scev.pointer_base(place)).cloned().unwrap_or_default();
        let stores = self.stores_before(load);
        let replaces = |store: &Store| {
            let blocks = region.function.block_of(store.id).zip(region.function.block_of(load));
            store.place == place
                && copies.iter().all(|copy| !self.may_precede(store.id, copy.id))
                && blocks.is_some_and(|(one, other)| region.dominates(one, other))
        };
        if stores.iter().any(replaces) {
            return IndexSet::default();
        }
        let mut all = IndexSet::from_iter([place]);
        for next in 0..MOST_HOLDERS {
            let Some(&place) = all.get_index(next) else { break };
            let original = |&Transferred { from, to, length, .. }: &Transferred| {
                let gap = scev.minus(place, to)?;
                let is_copied = scev.as_constant(gap).is_none_or(|gap| (0..length.unwrap_or(i128::MAX)).contains(&gap));
                is_copied.then(|| scev.add(&[from, gap]))
            };
            all.extend(self.writes().copies.get(&scev.pointer_base(place)).into_iter().flatten().filter_map(original));
        }
        all
    }

    /// The two objects from which a pair of loads reads the same member.
    pub(super) fn owners(&mut self, pair: [ValueId; 2]) -> Option<[ValueId; 2]> {
        (self.is_strict && pair.iter().all(|&load| self.region.is_load(load))).then_some(())?;
        let [(one, here), (other, there)] = pair.map(|load| self.base_and_offset(load));
        let owners = [self.value(one)?, self.value(other)?];
        (one != other && here == there).then_some(owners)
    }

    /// Whether two loads read the same member of a structure and of its copy.
    pub(super) fn read_copies(&mut self, pair: [ValueId; 2]) -> bool {
        let [ones, others] = pair.map(|load| self.originals(load));
        let is_constant = |&place: &Expr| {
            let base = self.region.scev.pointer_base(place);
            let kind =
                self.value(base).and_then(|value| self.global(value)).map(|id| &self.region.module.globals[id].kind);
            matches!(kind, Some(GlobalKind::Variable { is_constant: true, .. }))
        };
        ones.iter().any(|place| others.contains(place) && !is_constant(place))
    }

    /// Whether the initial values of globals may make the two point into one variable.
    pub(super) fn start_as_one(&mut self, pair: [ValueId; 2]) -> bool {
        let module = self.region.module;
        // Each variable that it may point to, with the place in an initial value that says so.
        let [ones, others] = pair.map(|value| -> Vec<(GlobalId, Option<(GlobalId, usize)>)> {
            if !self.region.is_load(value) {
                return self.global(value).map(|id| (id, None)).into_iter().collect();
            }
            let holders = self.holding_globals(value, 0).into_iter();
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

    /// The globals whose initial value `load` may read.
    fn holding_globals(&mut self, load: ValueId, depth: usize) -> IndexSet<GlobalId> {
        let (region, mut holders) = (self.region, IndexSet::default());
        for place in self.originals(load).into_iter().take(LONGEST_CHAIN) {
            let Some(base) = self.value(region.scev.pointer_base(place)) else { continue };
            holders.extend(self.global(base));
            if region.is_load(base) && depth < MOST_LINKS {
                let above = self.holding_globals(base, depth + 1);
                holders
                    .extend(above.iter().filter_map(|id| region.module.pointees.get(id)).flatten().take(MOST_HOLDERS));
            }
        }
        holders
    }

    /// If `load` reads a variable or member that is a pointer, the arrays from which a call may have set that, as
    /// `strtol(text, &end, 10)` does.
    pub(super) fn given_with(&mut self, load: ValueId) -> Vec<ValueId> {
        let (region, function, base) = (self.region, self.region.function, self.base_and_offset(load).0);
        let Some(address) = self.address(load).filter(|_| self.is_strict) else { return Vec::new() };
        let size = |ty: &Type| region.module.layout.alloc_size(ty);
        let is_only_pointer = |ty: &Type| size(ty) == size(function.ty(address));
        let variable = self.value(base).filter(|&value| self.declared(value).is_some_and(is_only_pointer));
        let is_member = |argument: ValueId| {
            function.operation(argument).is_some_and(|inst| matches!(inst.op, Op::Gep(_)))
                && region.scev.of(argument) == region.scev.of(address)
        };
        self.arrays_beside(|argument| Some(argument) == variable || is_member(argument), load)
    }

    /// The arrays that a call before `user` is given together with a `chosen` argument.
    fn arrays_beside(&self, chosen: impl Fn(ValueId) -> bool, user: ValueId) -> Vec<ValueId> {
        let (region, function) = (self.region, self.region.function);
        let calls = function.all_insts().filter(|(call, inst)| {
            inst.arguments().iter().any(|&argument| chosen(argument))
                && region.intrinsic(inst).is_none()
                && self.may_precede(*call, user)
        });
        let may_be_array = |&argument: &ValueId| {
            function.ty(argument).is_ptr()
                && !chosen(argument)
                && self.declared(self.without_offsets(argument)).is_none_or(|ty| matches!(ty, Type::Array(_)))
        };
        calls.flat_map(|(_, inst)| inst.arguments()).copied().filter(may_be_array).collect()
    }

    /// The type of the variable whose address `value` is. A constant or a function counts as a pointer.
    fn declared(&self, value: ValueId) -> Option<&Type> {
        let function = self.region.function;
        match (self.global(value), function.inst(value).map(|inst| &inst.op)) {
            (Some(id), _) => match &self.region.module.globals[id].kind {
                GlobalKind::Variable { ty, is_constant: false, .. } => Some(ty),
                _ => Some(function.ty(value)),
            },
            (_, Some(Op::Alloca { ty, .. })) => Some(ty),
            _ => None,
        }
    }
}
