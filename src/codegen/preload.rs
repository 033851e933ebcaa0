//! Makes the invariant loads before the region, but never one that the original code would not make.
//!
//! The loads are made in the program's order. Up to the first time that it makes one, the program depends only
//! on those before it. So it is sure to get there if, for *some* values of the later ones, the model holds and
//! has an instance of the load; if each value that it may load on the way has been loaded; and if nothing that it
//! writes on the way changes one of those.
//!
//! In `if (s) for (i = 0; i < s->rows; i++) … s->data[i] …`, `rows` is loaded if `s` is not null, and `data` if also `rows > 0`.

use super::{Generator, Outcome, Refusal};
use crate::arena::{HashMap, IndexMap};
use crate::ir::{BlockId, Inst, ValueId};
use crate::poly::{Dim, Set};
use crate::scop::{Hoisted, Statement};

impl<'a> Generator<'a, '_> {
    /// Gives the test that each load which the model needs has been made.
    pub fn preload(&mut self, allowed: &Set) -> Outcome<ValueId> {
        let (scop, function) = (self.scop, self.facts.function);
        let order: HashMap<BlockId, usize> =
            self.facts.structure.cfg.reverse_postorder().iter().copied().zip(0..).collect();
        let place = |load: ValueId| {
            let block = function.block_of(load).unwrap_or(scop.extent.entry);
            (order.get(&block).copied(), function.blocks[block].insts.iter().position(|&other| other == load))
        };
        let mut pending: Vec<&Hoisted> = scop.hoisted.iter().collect();
        pending.sort_by_cached_key(|hoisted| place(hoisted.load));
        let mut groups: IndexMap<ValueId, Vec<&Hoisted>> = IndexMap::default();
        pending.iter().for_each(|hoisted| groups.entry(scop.invariant_loads[&hoisted.load]).or_default().push(hoisted));
        for &first in scop.invariant_loads.values().filter(|first| !groups.contains_key(*first)) {
            let unused = self.out.zero(function.ty(first));
            self.preloaded.insert(first, unused);
        }
        let (mut made, mut known) = (Vec::new(), Vec::new());
        for (&first, members) in &groups {
            self.define_parameters()?;
            self.try_size_test()?;
            pending.retain(|hoisted| scop.invariant_loads[&hoisted.load] != first);
            let is_readable = |hoisted: &&&Hoisted| self.is_safe_anywhere(hoisted.load);
            let (load, condition) = match members.iter().find(is_readable) {
                Some(readable) => (readable.load, self.out.truth(true)),
                None => self.when_made(members, &pending, &known, allowed, &order)?,
            };
            let is_conditional = self.out.as_int(condition) != Some(-1);
            for member in members.iter().filter(|_| is_conditional && !pending.is_empty()) {
                let may_run = self.holds(&self.for_some_unknown(member.domain.clone().params().intersect(allowed)))?;
                let is_spare = self.out.not(may_run);
                known.push((member.load, self.out.or(condition, is_spare)));
            }
            let value = self.load_if(load, condition)?;
            self.preloaded.insert(first, value);
            made.push((members, condition));
        }
        self.define_parameters()?;
        self.try_size_test()?;
        let mut all = self.out.truth(true);
        for (members, condition) in
            made.into_iter().filter(|&(_, condition)| self.out.as_int(condition) != Some(-1)).collect::<Vec<_>>()
        {
            let needed = members.iter().map(|hoisted| hoisted.domain.clone().params()).reduce(Set::union);
            let is_needed = self.holds(&needed.unwrap_or_else(|| allowed.clone()).gist_params(allowed))?;
            let is_spare = self.out.not(is_needed);
            let is_fine = self.out.or(condition, is_spare);
            all = self.out.and(all, is_fine);
        }
        Ok(all)
    }

    fn address_of_load(&self, load: ValueId) -> Outcome<(&'a Inst, ValueId)> {
        let inst = self.facts.function.inst(load).ok_or(Refusal::Value(load))?;
        Ok((inst, inst.address().ok_or(Refusal::Value(load))?))
    }

    /// Whether `load` reads a fixed place in an object that exists before the region.
    fn is_safe_anywhere(&self, load: ValueId) -> bool {
        let area = self.facts.area(self.scop.extent);
        let is_outside = |(_, address)| !area.has_value(self.facts.alias.underlying_object(address));
        self.facts.is_always_readable(load) && self.address_of_load(load).is_ok_and(is_outside)
    }

    /// One of `members`, which all load one value, and a condition under which the program is sure to load that.
    ///
    /// `known` has earlier loads, each with the test that it has been made here or is not made by the program.
    fn when_made(
        &mut self,
        members: &[&Hoisted],
        later: &[&Hoisted],
        known: &[(ValueId, ValueId)],
        allowed: &Set,
        order: &HashMap<BlockId, usize>,
    ) -> Outcome<(ValueId, ValueId)> {
        let (facts, area) = (self.facts, self.facts.area(self.scop.extent));
        let block_of = |value: ValueId| facts.function.block_of(value).unwrap_or(area.extent.entry);
        let shared = |a: BlockId, b: BlockId| {
            area.own_loops(facts.loops().innermost(a)).filter(|&id| facts.loops().contains_block(id, b)).count()
        };
        let position =
            |value: ValueId| facts.function.blocks[block_of(value)].insts.iter().position(|&other| other == value);
        let precedes =
            |a: ValueId, b: ValueId| (order.get(&block_of(a)), position(a)) < (order.get(&block_of(b)), position(b));
        let in_first = |domain: &Set, loops: usize| {
            (0..loops.min(domain.dim(Dim::SET))).fold(domain.clone(), |set, at| set.fix(Dim::SET, at, 0))
        };
        let (mut condition, mut chosen) = (self.out.truth(false), None);
        let mut covered = Set::empty(allowed.space());
        for member in members
            .iter()
            .filter(|member| member.is_certain && !later.iter().any(|other| precedes(other.load, member.load)))
        {
            let (load, block) = (member.load, block_of(member.load));
            let comes_after = |other: ValueId| precedes(load, other) && facts.dominates(block, block_of(other));
            // In later iterations of these loops, a load that is not yet made may have had its say.
            let loops = later
                .iter()
                .filter(|other| !comes_after(other.load))
                .map(|other| shared(block, block_of(other.load)))
                .max()
                .unwrap_or(0);
            let sure = self.for_some_unknown(in_first(&member.domain, loops).params().intersect(allowed));
            if sure.is_subset(&covered) {
                continue;
            }
            let is_at_once = member.domain.clone().params().is_subset(&in_first(&member.domain, usize::MAX).params());
            let loops = if is_at_once { member.domain.dim(Dim::SET) } else { loops };
            let may_precede = |other: ValueId| {
                !comes_after(other) && (precedes(other, load) || shared(block, block_of(other)) > loops)
            };
            let before =
                |statement: &Statement| in_first(&statement.domain, loops.min(shared(block, statement.blocks[0])));
            let checks = self.scop.check_domains.iter().map(|&(branch, _)| branch);
            if checks.into_iter().any(may_precede) {
                continue;
            }
            let (is_reached, is_undisturbed) =
                (self.holds(&sure)?, self.is_undisturbed(&may_precede, &before, allowed)?);
            let is_sure = (known.iter().filter(|&&(other, _)| may_precede(other)))
                .fold(self.out.and(is_reached, is_undisturbed), |all, &(_, is_known)| self.out.and(all, is_known));
            (condition, covered) = (self.out.or(condition, is_sure), covered.union(sure));
            chosen.get_or_insert(load);
        }
        let yes = self.out.truth(true);
        self.require(yes)?;
        Ok((chosen.ok_or(Refusal::EarlyLoad(members[0].load))?, condition))
    }

    /// Whether the writes that `may_precede`, in the instances that `before` gives, leave the loads so far alone.
    fn is_undisturbed(
        &mut self,
        may_precede: &dyn Fn(ValueId) -> bool,
        before: &dyn Fn(&Statement) -> Set,
        allowed: &Set,
    ) -> Outcome<ValueId> {
        let scop = self.original;
        let is_early = |access: &crate::scop::Access| access.is_write() && may_precede(access.value);
        let instances = |this: &Self, statement| this.for_some_unknown(before(statement).intersect_params(allowed));
        let writes = scop.statements.iter().flat_map(|statement| {
            statement.accesses.iter().filter(|access| is_early(access)).map(move |access| (access, statement))
        });
        let mut written = self.usages(writes.map(|(access, statement)| (access, instances(self, statement))));
        let mut loaded = self.usages(
            self.hoisted_accesses(|load| self.preloaded.contains_key(&scop.invariant_loads[&load])).into_iter(),
        );
        written
            .iter_mut()
            .chain(&mut loaded)
            .for_each(|usage| usage.cells = self.for_some_unknown(usage.cells.clone()));
        let pairs: Vec<_> = written
            .iter()
            .flat_map(|one| loaded.iter().map(move |other| (one, other)))
            .filter(|(one, other)| self.may_overlap(one, other))
            .collect();
        if pairs.is_empty() {
            return Ok(self.out.truth(true));
        }
        // An array that is both written and loaded from has another footprint on each side.
        let mut all = self.out.truth(true);
        let shares_arrays = written.iter().any(|one| loaded.iter().any(|other| one.array == other.array));
        for some in pairs.chunks(if shares_arrays { 1 } else { pairs.len() }) {
            let apart = self.are_apart(some.to_vec(), &mut HashMap::default())?;
            all = self.out.and(all, apart);
        }
        for statement in scop
            .statements
            .iter()
            .filter(|statement| statement.accesses.iter().any(|access| is_early(access) && !access.casts.is_empty()))
        {
            let fit = self.subscripts_fit(statement, &instances(self, statement), is_early)?;
            all = self.out.and(all, fit);
        }
        Ok(all)
    }

    /// The value of `load` if `condition` holds, else zero.
    fn load_if(&mut self, load: ValueId, condition: ValueId) -> Outcome<ValueId> {
        let (facts, (inst, address)) = (self.facts, self.address_of_load(load)?);
        let (ty, start) = (facts.function.ty(load), self.out.block());
        let merge = self.out.as_int(condition).is_none_or(|known| known == 0).then(|| {
            let [made, merge] = ["polly.preload.exec", "polly.preload.merge"].map(|name| self.out.add_block(name));
            self.out.build().branch(condition, made, merge);
            self.out.go_to(made);
            merge
        });
        let address = self.expand_as(
            facts.seen_from(address, facts.loop_of(load)),
            facts.function.ty(address),
            &mut Default::default(),
        )?;
        // What the load promises of its value, it promises for its own time. Its type is no more certain.
        let copy = Inst { operands: [address][..].into(), metadata: Vec::new(), ..inst.clone() };
        let name = format!("{}.load", self.out.editor.stem(load));
        let value = self.out.build().push(copy, ty.clone(), &name);
        let Some(merge) = merge else { return Ok(value) };
        let (made, unused) = (self.out.block(), self.out.zero(ty));
        self.out.fall_into(merge);
        Ok(self.out.build().phi(ty.clone(), &[(value, made), (unused, start)], "polly.preload"))
    }
}
