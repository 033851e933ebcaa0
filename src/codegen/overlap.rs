//! Tests that the arrays do not overlap, which the model takes for granted, and tells LLVM so.

use super::arithmetic::Number;
use super::check::Interval;
use super::{Generator, Outcome, Refusal};
use crate::alias::{Location, Tags};
use crate::arena::{HashMap, IndexMap, IndexSet};
use crate::ir::{BinaryOp, CastOp, Member, MetadataId, Predicate, Type, ValueId};
use crate::poly::{Dim, Set};
use crate::scop::{Access, Array, ArrayId, ArrayKind};

/// With more disjuncts, the cells of an array are bounded by their hull.
const MOST_DISJUNCTS: usize = 6;
/// With more arrays, the lists of scopes would outgrow the code.
const MOST_SCOPES: usize = 32;

/// How a region uses one array.
#[derive(Clone)]
pub struct Usage {
    pub array: ArrayId,
    pub cells: Set,
    /// The type of each access, and whether it writes.
    kinds: IndexSet<(Tags, bool)>,
}

impl Usage {
    fn is_written(&self) -> bool {
        self.kinds.iter().any(|&(_, writes)| writes)
    }
}

/// The bytes from `start` up to `end`, unless nothing is touched.
#[derive(Clone, Copy)]
pub struct Footprint {
    is_empty: ValueId,
    start: Number,
    end: Number,
}

impl Generator<'_, '_> {
    /// The program's arrays that these accesses use, each for the instances in a set.
    pub fn usages<'s>(&self, accesses: impl Iterator<Item = (&'s Access, Set)>) -> Vec<Usage> {
        let mut usages: IndexMap<ArrayId, Usage> = IndexMap::default();
        for (access, instances) in
            accesses.filter(|(access, _)| self.scop.arrays[access.array].kind == ArrayKind::Memory)
        {
            let (array, cells) = (access.array, access.relation.clone().intersect_domain(instances).range());
            let inst = self.facts.function.inst(access.value).filter(|_| access.original_array() == array);
            let usage = usages.entry(array).or_insert_with(|| Usage {
                array,
                cells: Set::empty(cells.space()),
                kinds: IndexSet::default(),
            });
            usage.cells = usage.cells.clone().union(cells);
            usage.kinds.insert((
                inst.map(Tags::of).unwrap_or_default().across_iterations(self.facts.module, self.facts.function),
                access.is_write(),
            ));
        }
        usages.into_values().collect()
    }

    /// The uses by the invariant loads that `chosen` accepts.
    pub fn hoisted_accesses(&self, chosen: impl Fn(ValueId) -> bool) -> Vec<(&Access, Set)> {
        let accesses =
            self.scop.invariant_classes.iter().flat_map(|class| &class.accesses).filter(|access| chosen(access.value));
        let domain = |access: &Access| {
            self.scop.hoisted.iter().find(|hoisted| hoisted.load == access.value).map(|hoisted| hoisted.domain.clone())
        };
        accesses.filter_map(|access| Some((access, domain(access)?))).collect()
    }

    /// Tests the arrays of the whole region.
    pub fn check_overlap(&mut self) -> Outcome {
        // A transformation may have dropped accesses that only separate arrays make needless, and may have added others.
        let own = self
            .original
            .statements
            .iter()
            .chain(&self.scop.statements)
            .flat_map(|statement| statement.accesses.iter().map(|access| (access, statement.domain.clone())));
        let is_known = |access: &Access| {
            access.original.is_none()
                && self
                    .original
                    .statements
                    .iter()
                    .flat_map(|statement| &statement.accesses)
                    .any(|other| other.id == access.id && !std::ptr::eq(other, access))
        };
        let own = own.filter(|(access, _)| !is_known(access));
        let usages = self.usages(own.chain(self.hoisted_accesses(|_| true)));
        let pairs =
            usages.iter().enumerate().flat_map(|(at, one)| usages[at + 1..].iter().map(move |other| (one, other)));
        let mut footprints = HashMap::default();
        let mut passes = self.are_apart(pairs.collect(), &mut footprints)?;
        for usage in usages.iter().filter(|usage| usage.is_written()) {
            let distinct = self.has_distinct_cells(usage)?;
            passes = self.out.and(passes, distinct);
        }
        if self.original.arrays.values().any(|array| array.kind == ArrayKind::Errno) {
            let apart = self.leave_errno_alone(&usages, &mut footprints)?;
            passes = self.out.and(passes, apart);
        }
        self.require(passes)?;
        self.make_scopes(&usages);
        Ok(())
    }

    pub fn are_apart(
        &mut self,
        pairs: Vec<(&Usage, &Usage)>,
        footprints: &mut HashMap<ArrayId, Footprint>,
    ) -> Outcome<ValueId> {
        let mut all = self.out.truth(true);
        for (one, other) in pairs {
            if !self.may_overlap(one, other) {
                continue;
            }
            let bases = [one, other].map(|usage| self.scop.arrays[usage.array].base);
            let refusal = Refusal::Overlap(bases[0], bases[1]);
            if self.facts.function.ty(bases[0]) != self.facts.function.ty(bases[1]) {
                return Err(refusal);
            }
            let (Some(one), Some(other)) = (self.footprint(one, footprints)?, self.footprint(other, footprints)?)
            else {
                return Err(refusal);
            };
            let apart = self.lie_apart(one, other);
            all = self.out.and(all, apart);
        }
        Ok(all)
    }

    fn lie_apart(&mut self, one: Footprint, other: Footprint) -> ValueId {
        let before = self.test(Predicate::Sle, one.end, other.start);
        let after = self.test(Predicate::Sle, other.end, one.start);
        [after, one.is_empty, other.is_empty].into_iter().fold(before, |any, next| self.out.or(any, next))
    }

    fn varies(&self, base: ValueId) -> bool {
        self.facts.area(self.scop.extent).has_value(base) && !self.scop.invariant_loads.contains_key(&base)
    }

    pub fn may_overlap(&self, one: &Usage, other: &Usage) -> bool {
        let (facts, [here, mut there]) = (self.facts, [one, other].map(|usage| self.scop.arrays[usage.array].base));
        // What is known of two pointers that change holds within one iteration only, so there just the types count.
        if [here, there].into_iter().any(|base| self.varies(base) && !facts.is_load(base)) {
            there = here;
        }
        let anywhere = |pointer, tags| Location { pointer, size: None, tags };
        let mut kinds = one.kinds.iter().flat_map(|a| other.kinds.iter().map(move |b| (a, b)));
        one.array != other.array
            && !facts.options.ignore_aliasing
            && kinds.any(|(a, b)| (a.1 || b.1) && facts.alias.may_alias(anywhere(here, a.0), anywhere(there, b.0)))
    }

    /// The box around the cells, and whether there are none.
    fn extents(&mut self, cells: &Set) -> Outcome<Option<(Vec<Interval>, ValueId)>> {
        let mut cells = cells.clone().remove_divs().coalesce();
        if cells.disjuncts() > MOST_DISJUNCTS {
            cells = Set::from_basic_set(cells.simple_hull());
        }
        if cells.is_empty() {
            return Ok(Some((vec![[self.constant(0)?; 2]; cells.dim(Dim::SET)], self.out.truth(true))));
        }
        if !cells.is_bounded() {
            return Ok(None);
        }
        let mut extents = Vec::new();
        for position in 0..cells.dim(Dim::SET) {
            extents.push([
                self.evaluate(cells.clone().dim_min(position))?,
                self.evaluate(cells.clone().dim_max(position))?,
            ]);
        }
        let exists = self.holds(&cells.params())?;
        Ok(Some((extents, self.out.not(exists))))
    }

    /// The bytes from one element to the next in each dimension.
    pub fn checked_strides(&mut self, array: &Array) -> Outcome<Vec<Number>> {
        if !array.strides.is_empty() {
            return array.strides.iter().map(|&stride| self.fixed_number(stride)).collect();
        }
        let mut strides = vec![self.constant(array.element_size.into())?];
        for size in array.sizes.iter().skip(1).rev() {
            let size = self.fixed_number(size.as_ref().ok_or(Refusal::Value(array.base))?.expr)?;
            strides.insert(0, self.calculate(BinaryOp::Mul, strides[0], size)?);
        }
        Ok(strides)
    }

    fn footprint(&mut self, usage: &Usage, known: &mut HashMap<ArrayId, Footprint>) -> Outcome<Option<Footprint>> {
        let array = &self.scop.arrays[usage.array];
        if known.contains_key(&usage.array) || self.varies(array.base) {
            return Ok(known.get(&usage.array).copied());
        }
        let Some((extents, is_empty)) = self.extents(&usage.cells)? else { return Ok(None) };
        let base = self.available(array.base, &Default::default()).ok_or(Refusal::Value(array.base))?;
        let mut bytes = [self.address_number(base); 2];
        for (extent, stride) in extents.into_iter().zip(self.checked_strides(array)?) {
            let distance = self.interval_product(extent, [stride; 2])?;
            bytes = self.interval_sum(bytes, distance)?;
        }
        let footprint = Footprint { is_empty, start: bytes[0], end: self.plus(bytes[1], array.element_size.into())? };
        known.insert(usage.array, footprint);
        Ok(Some(footprint))
    }

    fn address_number(&mut self, pointer: ValueId) -> Number {
        let number = self.out.resize(CastOp::ZExt, pointer, 64);
        Number::of_width(self.out.freeze(number), 64)
    }

    /// With strides in place of sizes: each dimension must step over all that those with smaller strides span.
    fn has_distinct_cells(&mut self, usage: &Usage) -> Outcome<ValueId> {
        let (array, mut all) = (&self.scop.arrays[usage.array], self.out.truth(true));
        if array.strides.is_empty() {
            return Ok(all);
        }
        let (extents, is_empty) = self.extents(&usage.cells)?.ok_or(Refusal::Overlap(array.base, array.base))?;
        let mut dimensions = Vec::new();
        for ([low, high], stride) in extents.into_iter().zip(self.checked_strides(array)?) {
            let (negated, steps) = (self.times(stride, -1)?, self.calculate(BinaryOp::Sub, high, low)?);
            let size = self.greatest(stride, negated);
            dimensions.push((size, self.calculate(BinaryOp::Mul, size, steps)?, self.test(Predicate::Eq, low, high)));
        }
        let zero = self.constant(0)?;
        for (position, &(stride, _, is_flat)) in dimensions.iter().enumerate() {
            let mut needed = self.constant(array.element_size.into())?;
            for (_, &(other, span, _)) in dimensions.iter().enumerate().filter(|&(at, _)| at != position) {
                let is_inner = self.test(Predicate::Sle, other, stride);
                let counted = Number::of_width(self.out.select(is_inner, span.value, zero.value), 64);
                needed = self.calculate(BinaryOp::Add, needed, counted)?;
            }
            let steps_over = self.test(Predicate::Sle, needed, stride);
            let is_fine = self.out.or(is_flat, steps_over);
            all = self.out.and(all, is_fine);
        }
        Ok(self.out.or(is_empty, all))
    }

    /// The model keeps `errno` apart from all arrays. An access to an `int` or to bytes may be one to `errno`.
    fn leave_errno_alone(
        &mut self,
        usages: &[Usage],
        footprints: &mut HashMap<ArrayId, Footprint>,
    ) -> Outcome<ValueId> {
        let (facts, mut all) = (self.facts, self.out.truth(true));
        for usage in usages {
            let array = &self.scop.arrays[usage.array];
            let is_local = facts
                .function
                .inst(facts.alias.underlying_object(array.base))
                .is_some_and(|inst| matches!(inst.op, crate::ir::Op::Alloca { .. }));
            if array.element.int_bits().is_none_or(|bits| bits > 32) || is_local {
                continue;
            }
            let knows_errno = facts.module.triple.contains("linux") && !facts.module.triple.contains("android");
            let own = self.footprint(usage, footprints)?.filter(|_| knows_errno).ok_or(Refusal::Errno(array.base))?;
            let errno = self.out.call("__errno_location", Type::ptr(0), &[])?;
            let (start, is_empty) = (self.address_number(errno), self.out.truth(false));
            let errno = Footprint { is_empty, start, end: self.plus(start, 4)? };
            let apart = self.lie_apart(own, errno);
            all = self.out.and(all, apart);
        }
        Ok(all)
    }

    /// Gives each array a scope, and the list of the scopes that it is apart from.
    fn make_scopes(&mut self, usages: &[Usage]) {
        let buffers =
            self.scop.arrays.iter().filter(|(_, array)| array.kind == ArrayKind::Buffer).map(|(id, _)| (id, true));
        let arrays: Vec<(ArrayId, bool)> =
            usages.iter().map(|usage| (usage.array, usage.is_written())).chain(buffers).collect();
        if !(2..=MOST_SCOPES).contains(&arrays.len()) {
            return;
        }
        let patch = &mut self.out.patch;
        let domain = patch.distinct([Member::Itself, Member::String("polly.alias.scope.domain".into())]);
        let name = |id: ArrayId| Member::String(format!("polly.alias.scope.{}", self.scop.arrays[id].name).into());
        let scopes: Vec<MetadataId> =
            arrays.iter().map(|&(id, _)| patch.distinct([Member::Itself, Member::Node(domain), name(id)])).collect();
        for (&(id, is_written), &scope) in arrays.iter().zip(&scopes) {
            let others =
                arrays.iter().zip(&scopes).filter(|((other, writes), _)| *other != id && (is_written || *writes));
            self.scopes.insert(
                id,
                [patch.tuple([Member::Node(scope)]), patch.tuple(others.map(|(_, &other)| Member::Node(other)))],
            );
        }
    }
}
