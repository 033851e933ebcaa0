//! Gives each variable that a loop sets its role.

use super::addresses::{self, Fate, Zone};
use super::declarations::{self, Class, Shape};
use super::spelling::Speller;
use super::{Hindrance, Role, Variable, Written, may_not_run, operators, wrapping};
use crate::affine::Facts;
use crate::arena::{HashSet, IndexMap, IndexSet};
use crate::cfg::LoopId;
use crate::ir::{BlockId, Const, GlobalId, GlobalKind, Inst, Op, Promoted, SourceLocation, ValueId};
use crate::loops::{Accumulation, Counter, LoopVerdict, Private, Storage, Verdict};
use crate::scev::Kind;

/// The copies lie on the threads' stacks.
const LARGEST_COPY: u64 = 256 << 10;

/// A variable with its address in the function as it was written.
struct Found {
    home: Option<ValueId>,
    variable: Variable,
}

struct Survey<'a, 's> {
    facts: Facts<'a>,
    written: &'s Written<'a>,
    /// The loop as it was written.
    own: LoopId,
    verdict: &'s LoopVerdict,
    speller: &'s Speller<'a, 's>,
}

/// `of_helpers` are the globals that the loop's helpers name.
pub fn of<'a>(
    written: &mut Written<'a>,
    own: LoopId,
    verdict: &LoopVerdict,
    speller: &Speller<'a, '_>,
    of_helpers: &IndexSet<GlobalId>,
) -> Vec<Variable> {
    let (facts, function) = (written.facts, written.function);
    let users = written.tracker.users(function);
    let survey = Survey { facts, written, own, verdict, speller };
    let is_temporary = |slot: ValueId| users.get(&slot).into_iter().flatten().all(|&user| survey.is_inside(user));
    let mut found = survey.in_registers(&is_temporary);
    found.extend(survey.in_memory(&is_temporary));
    survey.count_a_do(&mut found);
    let is_variable =
        |phi: ValueId| facts.function.promoted.iter().flat_map(|slot| &slot.joins).any(|join| join.1 == Some(phi));
    let nameless = verdict.accumulations.iter().filter(|one| one.stores.is_empty() && !is_variable(one.source));
    found
        .extend(nameless.map(|one| survey.found(None, one.source, false, |_| (Role::Accumulator(one.operator), None))));

    let (loops, header) = (&written.structure.loops, written.structure.loops.header(own));
    let (mut reaching, mut next) = (IndexSet::from_iter([header]), 0);
    while let Some(&block) = reaching.get_index(next) {
        reaching.extend(written.structure.cfg.predecessors(block));
        next += 1;
    }
    let zone = |user: ValueId| match function.block_of(user) {
        Some(block) if loops.contains_block(own, block) => Zone::Inside,
        Some(block) if !reaching.contains(&block) => Zone::Irrelevant,
        _ => Zone::Before,
    };
    // The test runs from the header to the first branch out; a `for` steps in a block of its own.
    let exit = loops.exiting_blocks(own).iter().copied().min().unwrap_or(header);
    let is_fortran = facts.module.is_fortran(function);
    let is_in_head = |user: &ValueId| match (function.block_of(*user), zone(*user)) {
        (Some(block), Zone::Inside) => {
            !is_fortran && ((header..=exit).contains(&block) || loops.latches(own).contains(&block))
        }
        (_, place) => place == Zone::Before && function.inst(*user).is_some_and(|inst| speller.statement.holds(inst)),
    };
    let lasting: HashSet<ValueId> = (found.iter())
        .filter(|one| !matches!(one.variable.role, Role::Private { is_last: false, .. }))
        .filter_map(|one| one.home)
        .collect();
    for Found { home, variable } in &mut found {
        let Some(home) = home.filter(|_| variable.hindrance.is_none()) else { continue };
        let global = addresses::global_behind(function, home);
        let leaks_elsewhere = |tracker: &mut addresses::Tracker, id: GlobalId| {
            let callees = addresses::callees(facts.module, addresses::globals(function).map(|(_, id)| id));
            callees
                .into_iter()
                .filter(|&callee| callee != function.global)
                .filter_map(|callee| facts.module.body(callee))
                .any(|body| {
                    addresses::globals(body)
                        .any(|(value, other)| other == id && tracker.in_helper(body, value) != Fate::Used)
                })
        };
        variable.hindrance = if global.is_some_and(|id| of_helpers.contains(&id)) {
            Some(Hindrance::NamedByHelper)
        } else if written.tracker.follow(function, home, &zone, &|slot| !lasting.contains(&slot)) != Fate::Used
            || global.is_some_and(|id| leaks_elsewhere(&mut written.tracker, id))
        {
            Some(Hindrance::Aliased)
        } else {
            let is_bound = !matches!(variable.role, Role::Counter { .. })
                && users.get(&home).into_iter().flatten().any(is_in_head);
            is_bound.then_some(Hindrance::InBounds)
        };
    }
    found.into_iter().map(|one| one.variable).collect()
}

/// The arrays that the loop stores to, where a variable is the array and not a pointer to it.
pub fn filled<'a>(written: &Written<'a>, own: LoopId, verdict: &LoopVerdict, speller: &Speller<'a, '_>) -> Vec<String> {
    let facts = written.facts;
    let survey = Survey { facts, written, own, verdict, speller };
    let inside = facts.loops().blocks(verdict.id).iter().flat_map(|&block| facts.function.insts(block));
    let stores = inside.filter(|(_, inst)| matches!(inst.op, Op::Store(_)));
    let bases: IndexSet<ValueId> =
        stores.filter_map(|(at, inst)| Some(facts.base_and_offset(inst.address()?, at)?.0)).collect();
    let declared = bases.into_iter().filter_map(|base| survey.declared(survey.home_of(base)?));
    declared.filter(|own| own.shape.is_array).map(|own| own.name).collect()
}

/// What a variable is declared as.
struct Declared {
    name: String,
    shape: Shape,
    scope: Option<SourceLocation>,
}

impl Survey<'_, '_> {
    fn is_inside(&self, inst: ValueId) -> bool {
        self.written
            .function
            .block_of(inst)
            .is_some_and(|block| self.written.structure.loops.contains_block(self.own, block))
    }

    fn always_runs(&self, block: BlockId) -> bool {
        let structure = &self.written.structure;
        structure.loops.latches(self.own).iter().all(|&latch| structure.dominators.dominates(block, latch))
    }

    /// Whether the iterations have their own of what is at the address `home` without any clause.
    fn is_the_bodys(&self, home: ValueId, is_temporary: &dyn Fn(ValueId) -> bool) -> bool {
        let is_slot = self.written.function.inst(home).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }));
        match self.written.homes.get(&home) {
            // The element of a range-based loop stands in its head, but is made anew in the body.
            Some(variables) => variables.iter().all(|&variable| {
                self.speller.statement.declares(variable)
                    || self.speller.statement.opens_with(variable) && is_temporary(home)
            }),
            // An inlined helper's slot stands at its call.
            None => {
                if is_slot {
                    is_temporary(home)
                } else {
                    self.is_inside(home)
                }
            }
        }
    }

    fn declared(&self, home: ValueId) -> Option<Declared> {
        let (module, function) = (self.facts.module, self.written.function);
        if let Some(&Const::Global(id)) = function.constant(home) {
            let (name, shape) = declarations::global(self.speller.statement, id)?;
            return Some(Declared { name, shape, scope: None });
        }
        let variable = *self.written.homes.get(&home).filter(|variables| variables.len() == 1)?.first()?;
        let scope = declarations::scopes(module, variable).next().filter(|_| function.inst(home).is_some());
        Some(Declared {
            name: module.variable_name(variable)?.into(),
            shape: Shape::of_variable(module, variable),
            scope: scope.and_then(|scope| module.location(scope)),
        })
    }

    /// `stand_in` names it if nothing else does.
    fn found(
        &self,
        home: Option<ValueId>,
        stand_in: ValueId,
        is_always_set: bool,
        role: impl FnOnce(Option<Shape>) -> (Role, Option<Hindrance>),
    ) -> Found {
        let declared = home.and_then(|home| self.declared(home));
        let (role, hindrance) = role(declared.as_ref().map(|declared| declared.shape));
        let hindrance = match &declared {
            None => Some(Hindrance::Unnamed),
            Some(own) if own.shape.class == Class::Object && !matches!(role, Role::Counter { .. }) => {
                Some(Hindrance::Object)
            }
            Some(own) => hindrance.or(home.and_then(|home| self.in_declaration(home, own))),
        };
        let (name, scope) = declared.map_or((Err(stand_in), None), |own| (Ok(own.name), own.scope));
        Found {
            home,
            variable: Variable {
                name,
                role,
                scope,
                is_always_set,
                phis: Vec::new(),
                is_read_at_once: false,
                is_scattered: false,
                hindrance,
            },
        }
    }

    /// What keeps a clause from copying the global or the dummy array at `home`.
    fn in_declaration(&self, home: ValueId, Declared { name, shape, .. }: &Declared) -> Option<Hindrance> {
        let function = self.written.function;
        if function.constant(home).is_some() {
            return (!self.speller.is_free(name, None)).then_some(Hindrance::Hidden);
        }
        match shape.cells.map(|cells| cells.saturating_mul(shape.bits / 8)) {
            _ if !shape.is_array || !function.arguments.contains(&home) => None,
            None => Some(Hindrance::Unsized),
            Some(bytes) => (bytes > i128::from(LARGEST_COPY)).then_some(Hindrance::Large),
        }
    }

    fn in_registers(&self, is_temporary: &dyn Fn(ValueId) -> bool) -> Vec<Found> {
        let mut slots: IndexMap<ValueId, Vec<&Promoted>> = IndexMap::default();
        for piece in &self.facts.function.promoted {
            if let Some(&home) = self.written.insts.get(&piece.slot) {
                slots.entry(home).or_default().push(piece);
            }
        }
        slots.sort_keys();
        let one = |(home, pieces): (ValueId, Vec<&Promoted>)| {
            let stores: Vec<BlockId> = pieces.iter().flat_map(|piece| self.stores_of(piece)).collect();
            let is_slot = self.written.function.inst(home).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }));
            (is_slot && !stores.is_empty() && !self.is_the_bodys(home, is_temporary)).then(|| {
                let is_always_set = stores.iter().any(|&block| self.always_runs(block));
                let mut found = self
                    .found(Some(home), home, is_always_set, |shape| self.register_role(home, &pieces, &stores, shape));
                let header = self.facts.function.blocks[self.facts.loops().header(self.verdict.id)].span;
                let joins = pieces.iter().flat_map(|piece| &piece.joins).filter(|join| join.0 == header);
                found.variable.phis = joins.filter_map(|join| join.1).collect();
                found.variable.is_read_at_once = found.variable.phis.iter().any(|&phi| self.is_read_at_once(phi));
                found
            })
        };
        slots.into_iter().filter_map(one).collect()
    }

    /// The blocks of the loop that set `piece`.
    fn stores_of(&self, piece: &Promoted) -> impl Iterator<Item = BlockId> {
        let blocks = piece.stores.iter().filter_map(|&store| self.written.block_at(store));
        blocks.filter(|&block| self.written.structure.loops.contains_block(self.own, block))
    }

    fn register_role(
        &self,
        home: ValueId,
        pieces: &[&Promoted],
        stores: &[BlockId],
        shape: Option<Shape>,
    ) -> (Role, Option<Hindrance>) {
        const UNCLEAR: (Role, Option<Hindrance>) = (Role::Unclear, Some(Hindrance::Unclear));
        let (facts, verdict) = (self.facts, self.verdict);
        let header = facts.function.blocks[facts.loops().header(verdict.id)].span;
        let set: Vec<&Promoted> =
            pieces.iter().copied().filter(|piece| self.stores_of(piece).next().is_some()).collect();
        let joins: Vec<Option<ValueId>> =
            set.iter().flat_map(|piece| &piece.joins).filter(|join| join.0 == header).map(|join| join.1).collect();
        let accumulations: Vec<&Accumulation> =
            verdict.accumulations.iter().filter(|found| joins.contains(&Some(found.source))).collect();
        if !accumulations.is_empty() {
            let is_pure =
                accumulations.len() == pieces.len() && accumulations.iter().all(|found| found.stores.is_empty());
            let role = shape
                .filter(|_| is_pure)
                .ok_or(Hindrance::Mixed)
                .and_then(|shape| operators::role(facts, verdict.id, &accumulations, shape));
            return role
                .map_or_else(|why| (Role::Accumulator(accumulations[0].operator), Some(why)), |role| (role, None));
        }
        if let (&[Some(phi)], 1) = (&joins[..], pieces.len())
            && let Some(counter) = verdict.counters.iter().find(|counter| counter.phi == phi)
        {
            return self.counter_role(home, counter, stores, shape);
        }
        // The pieces that the loop does not set must be there to be read, in it and after it.
        let (mut is_first, mut is_last, mut is_sure, mut hindrance) =
            (set.len() < pieces.len(), false, pieces.len() == 1, None);
        for join in joins {
            let private = verdict.privates.iter().find(|private| Some(private.storage) == join.map(Storage::Register));
            match (join, private) {
                // Every iteration leaves it as it found it.
                (None, _) => (is_first, is_sure) = (true, false),
                (_, Some(private)) => {
                    (is_first, is_last) = (is_first || private.is_first, is_last || private.is_last);
                    hindrance = hindrance.or(private.is_left_early.then_some(Hindrance::LeftEarly));
                }
                (_, None) => return UNCLEAR,
            }
        }
        (Role::Private { is_first: is_first || is_last && !is_sure, is_last, is_sure }, hindrance)
    }

    /// Whether something reads what the loop leaves in `phi`, without another loop in between that may set it again.
    fn is_read_at_once(&self, phi: ValueId) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        let inputs = function.inst(phi).into_iter().flat_map(Inst::incoming).map(|(input, _)| input);
        let mut copies: IndexSet<ValueId> = inputs.filter(|&input| facts.is_in_loop(input, self.verdict.id)).collect();
        copies.insert(phi);
        let mut next = 0;
        while let Some(&copy) = copies.get_index(next) {
            next += 1;
            for &user in facts.uses.users(copy).iter().filter(|&&user| !facts.is_in_loop(user, self.verdict.id)) {
                if !function.inst(user).is_some_and(Inst::is_phi) {
                    return true;
                }
                copies.extend(
                    function.block_of(user).and_then(|block| facts.loop_headed_by(block)).is_none().then_some(user),
                );
            }
        }
        false
    }

    fn is_used_after(&self, phi: ValueId) -> bool {
        self.facts.uses.users(phi).iter().any(|&user| !self.facts.is_in_loop(user, self.verdict.id))
    }

    /// OpenMP leaves the counter of a loop that never runs as it was, not at its first value.
    fn own_counter(&self, is_last: bool) -> (Role, Option<Hindrance>) {
        (
            Role::Counter { is_last },
            (is_last && may_not_run(self.facts, self.verdict.id)).then_some(Hindrance::CounterRead),
        )
    }

    fn counter_role(
        &self,
        home: ValueId,
        counter: &Counter,
        stores: &[BlockId],
        shape: Option<Shape>,
    ) -> (Role, Option<Hindrance>) {
        let (function, loops, scev) = (self.written.function, &self.written.structure.loops, self.facts.scev);
        let is_tested = function.insts(loops.header(self.own)).any(|(_, inst)| inst.operands.contains(&home));
        if is_tested && matches!(stores, [only] if loops.latches(self.own).contains(only)) {
            let is_the_heads =
                self.written.homes.get(&home).into_iter().flatten().any(|&own| self.speller.statement.opens_with(own));
            let (role, hindrance) = self.own_counter(!is_the_heads && self.is_used_after(counter.phi));
            let class = shape.map(|shape| shape.class);
            let wraps = wrapping::may_wrap(self.written, [self.verdict.id, self.own], counter, class);
            let is_enumeration = class == Some(Class::Plain);
            let unfit = is_enumeration.then_some(Hindrance::Enumeration).or(wraps.then_some(Hindrance::Wraps));
            return (role, hindrance.or(unfit));
        }
        let inside = loops.blocks(self.own).iter().flat_map(|&block| function.insts(block));
        let homes = inside.flat_map(|(_, inst)| &inst.operands).filter_map(|home| self.written.homes.get(home));
        let step = match shape.filter(|shape| !shape.is_array).map(|shape| shape.class) {
            Some(Class::Signed | Class::Unsigned) => {
                self.speller.step(counter.step, &homes.flatten().copied().collect())
            }
            Some(Class::Pointer(bytes @ 1..)) => {
                scev.as_constant(counter.step).filter(|step| step % bytes == 0).map(|step| (step / bytes).to_string())
            }
            _ => None,
        };
        let may_be_lost = self.facts.module.is_fortran(function)
            && self.is_used_after(counter.phi)
            && may_not_run(self.facts, self.verdict.id);
        let hindrance = step.is_none().then_some(Hindrance::Step).or(may_be_lost.then_some(Hindrance::LinearRead));
        (Role::Linear(step), hindrance)
    }

    /// flang counts a `do` in a phi, and stores that in the variable.
    fn count_a_do(&self, found: &mut [Found]) {
        let (function, header) = (self.written.function, self.written.structure.loops.header(self.own));
        let Some(&body) = function.successors(header).first().filter(|_| self.facts.module.is_fortran(function)) else {
            return;
        };
        let Some((_, Inst { op: Op::Store(_), operands, .. })) = function.insts(body).next() else { return };
        let is_counter = self.verdict.counters.iter().any(|counter| counter.phi == operands[0]);
        if let Some(Found { variable, .. }) = found.iter_mut().find(|one| is_counter && one.home == Some(operands[1])) {
            (variable.role, variable.hindrance) = self.own_counter(self.is_used_after(operands[0]));
        }
    }

    fn in_memory(&self, is_temporary: &dyn Fn(ValueId) -> bool) -> Vec<Found> {
        let (facts, verdict, prepared) = (self.facts, self.verdict, self.facts.function);
        let base_of = |access: ValueId| Some(facts.base_and_offset(prepared.inst(access)?.address()?, access)?.0);
        let mut bases: IndexMap<ValueId, (Option<&Private>, Vec<&Accumulation>)> = IndexMap::default();
        for private in &verdict.privates {
            if let Storage::Memory(base) = private.storage {
                bases.entry(base).or_default().0 = Some(private);
            }
        }
        for found in verdict.accumulations.iter().filter(|found| !found.stores.is_empty()) {
            bases.entry(base_of(found.stores[0]).unwrap_or(found.source)).or_default().1.push(found);
        }
        let inside = || facts.loops().blocks(verdict.id).iter().flat_map(|&block| prepared.insts(block));
        let is_sure_store = |&(id, inst): &(ValueId, &Inst)| {
            matches!(inst.op, Op::Store(_))
                && self.written.block_at(prepared.values[id].span).is_some_and(|block| self.always_runs(block))
        };
        let always_set: IndexSet<ValueId> = inside().filter(is_sure_store).map(|(_, inst)| inst.operands[1]).collect();
        // Without a verdict, it is still known that all iterations write one scalar.
        if verdict.verdict == Verdict::Unknown && verdict.parallel_if.is_empty() || verdict.dependence.is_some() {
            let is_scalar = |&&base: &&ValueId| {
                self.home_of(base).and_then(|home| self.declared(home)).is_some_and(|own| !own.shape.is_array)
            };
            always_set.iter().filter(is_scalar).for_each(|&base| _ = bases.entry(base).or_default());
        }
        let one = |(base, (private, accumulations)): (ValueId, (Option<&Private>, Vec<&Accumulation>))| {
            let home = self.home_of(base);
            let is_slot = prepared.inst(base).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }));
            if is_slot && home.is_some_and(|home| self.is_the_bodys(home, is_temporary)) {
                return None;
            }
            let mut found = self.found(home, self.stand_in(base), always_set.contains(&base), |shape| {
                match (private, &accumulations[..]) {
                    (Some(private), []) => {
                        // Not every cell need be written, and a test that fails takes the proof of what is away.
                        let is_whole = always_set.contains(&base)
                            && shape.is_some_and(|shape| {
                                !shape.is_array && shape.class != Class::Plain && shape.class != Class::Complex
                            });
                        let is_first = private.is_first || private.is_last && !is_whole;
                        (
                            Role::Private { is_first, is_last: private.is_last, is_sure: false },
                            self.is_large(base).then_some(Hindrance::Large),
                        )
                    }
                    (None, []) => (Role::Unclear, Some(Hindrance::Unclear)),
                    _ => self.reduced_memory(base, &accumulations, shape).map_or_else(
                        |why| (Role::Accumulator(accumulations[0].operator), Some(why)),
                        |role| (role, None),
                    ),
                }
            });
            found.variable.is_scattered =
                !accumulations.is_empty() && accumulations.iter().all(|one| self.is_scattered(one));
            Some(found)
        };
        bases.into_iter().filter_map(one).collect()
    }

    /// A load of the one cell behind `base` that the loop writes, or else `base`.
    fn stand_in(&self, base: ValueId) -> ValueId {
        let facts = self.facts;
        let inside = || facts.loops().blocks(self.verdict.id).iter().flat_map(|&block| facts.function.insts(block));
        let offset = |(id, inst): (ValueId, &Inst)| {
            facts.base_and_offset(inst.address()?, id).filter(|found| found.0 == base).map(|found| found.1)
        };
        let written: HashSet<_> = inside().filter(|(id, _)| !facts.is_load(*id)).filter_map(offset).collect();
        let is_only = |cell| written.len() == 1 && written.contains(&cell) && facts.scev.as_constant(cell).is_some();
        inside()
            .find(|&access| facts.is_load(access.0) && offset(access).is_some_and(is_only))
            .map_or(base, |load| load.0)
    }

    /// Whether a wide integer that the loop loads picks the cell as it is. A remainder or a byte is bound to repeat.
    fn is_scattered(&self, found: &Accumulation) -> bool {
        let (facts, scev) = (self.facts, self.facts.scev);
        let Some(address) =
            facts.function.inst(found.stores[0]).and_then(Inst::address).map(|address| scev.of(address))
        else {
            return false;
        };
        let is_entry = |part| match scev.kind(part) {
            Kind::Opaque(value) => {
                facts.is_load(value) && facts.is_in_loop(value, self.verdict.id) && scev.bits(part) >= 16 && {
                    let pointer = facts.function.inst(value).and_then(Inst::address);
                    pointer.is_some_and(|pointer| !scev.is_invariant(scev.of(pointer), self.verdict.id))
                }
            }
            _ => false,
        };
        scev.any(address, is_entry)
            && !scev.any(address, |part| matches!(scev.kind(part), Kind::Trunc(_) | Kind::UDiv(..)))
    }

    /// The value of the function as it was written that `base` is, if it is the address of an object.
    fn home_of(&self, base: ValueId) -> Option<ValueId> {
        let (prepared, function) = (self.facts.function, self.written.function);
        match (prepared.constant(base), prepared.inst(base)) {
            (Some(&Const::Global(id)), _) => {
                addresses::globals(function).find(|found| found.1 == id).map(|found| found.0)
            }
            (_, Some(Inst { op: Op::Alloca { .. }, .. })) => {
                self.written.insts.get(&prepared.values[base].span).copied()
            }
            _ => function.arguments.contains(&base).then_some(base),
        }
    }

    /// The size of a dummy array is left to its declaration.
    fn is_large(&self, base: ValueId) -> bool {
        let (module, function) = (self.facts.module, self.facts.function);
        let ty = match (function.constant(base), function.inst(base)) {
            (Some(&Const::Global(id)), _) => match &module.globals[id].kind {
                GlobalKind::Variable { ty, .. } => ty,
                _ => return true,
            },
            (_, Some(Inst { op: Op::Alloca { ty, .. }, .. })) => ty,
            _ => return false,
        };
        module.layout.alloc_size(ty).is_none_or(|bytes| bytes > LARGEST_COPY)
    }

    fn reduced_memory(&self, base: ValueId, found: &[&Accumulation], shape: Option<Shape>) -> Result<Role, Hindrance> {
        let (facts, id) = (self.facts, self.verdict.id);
        let (shape, (nest, _)) = shape.zip(self.verdict.model.as_ref()).ok_or(Hindrance::Unnamed)?;
        let scop = &nest.scop;
        let own = scop
            .statements
            .iter()
            .filter(|statement| statement.loops.contains(&id))
            .flat_map(|statement| &statement.accesses);
        let hoisted = scop.invariant_classes.iter().flat_map(|class| &class.accesses);
        let is_part = |access: ValueId| found.iter().any(|one| one.source == access || one.stores.contains(&access));
        let mut accesses = own.chain(hoisted).filter(|access| {
            scop.arrays[access.array].base == base && scop.arrays[access.array].kind == crate::scop::ArrayKind::Memory
        });
        if !accesses.all(|access| is_part(access.value))
            || found.iter().any(|one| facts.function.inst(one.source).is_some_and(Inst::is_phi))
        {
            return Err(Hindrance::Mixed);
        }
        // To merge copies of a whole array is no way to sum one of its cells.
        let moves = |one: &&Accumulation| {
            let address = facts.function.inst(one.stores[0]).and_then(Inst::address);
            address.is_some_and(|address| !facts.scev.is_invariant(facts.scev.of(address), id))
        };
        if shape.is_array && !found.iter().any(moves) {
            return Err(Hindrance::Unnamed);
        }
        if self.is_large(base) {
            return Err(Hindrance::Large);
        }
        operators::role(facts, id, found, shape)
    }
}
