//! The parameters for which subscripts stay within the dimensions that the program declares.
//!
//! In `double a[5][37][37]`, the model sees `a[3][i][j]` as row `111 + i` of one long array, so it meets `a[4][i][j]`
//! once `i` reaches 37. No correct run gets there.

use super::carried::{Subject, Touch};
use super::conditions;
use crate::ir::{BlockId, Const, GlobalKind, Op, Type, ValueId};
use crate::poly::{Dim, Set, Val};
use crate::scev::{Expr, Kind};

/// A constant this close to the end of an array, in its elements, may be a step back from the next one's start.
const STENCIL_REACH: i128 = 4;

/// A block, and each subscript that may leave its dimension, from 0 and with its greatest value.
pub type Demand = (BlockId, Vec<(Expr, i128)>);

impl Subject<'_, '_> {
    /// The least and greatest value of each subscript of `touch`: in the whole object, or in its own array.
    pub(super) fn declared_bounds(&self, touch: &Touch, is_whole: bool) -> Option<Vec<[i128; 2]>> {
        let (scev, array) = (self.facts.scev, &self.nest.scop.arrays[touch.access.array]);
        let pointer = self.facts.function.inst(touch.access.value)?.address().filter(|_| touch.access.affine)?;
        let sizes = array.sizes[1..].iter().map(|size| scev.as_constant(size.as_ref()?.expr));
        let sizes: Vec<i128> = sizes.collect::<Option<_>>()?;
        let stride = sizes.iter().try_fold(i128::from(array.element_size), |all, &size| all.checked_mul(size))?;
        let (base, offset) = self.facts.base_and_offset(pointer, touch.access.value)?;
        let [first, end] =
            self.declared_span(base, pointer, self.constant_part(offset), Some(stride).filter(|&s| s > 0)?, is_whole)?;
        let outermost = [first.div_euclid(stride), (end - 1).div_euclid(stride)];
        Some([outermost].into_iter().chain(sizes.iter().map(|size| [0, size - 1])).collect())
    }

    /// What `touch` asks of the parameters to keep within `bounds`, in a form that many accesses of a long body share.
    pub(super) fn demand(&self, touch: &Touch, bounds: &[[i128; 2]]) -> Option<Demand> {
        let (scev, scop, access) = (self.facts.scev, &self.nest.scop, touch.access.value);
        let shaped = self.nest.record.shaped.get(&(access, scop.arrays[touch.access.array].base))?;
        let ty = self.facts.accessed_type(access, self.facts.function.inst(access)?);
        let is_element = self.facts.module.layout.alloc_size(ty) == Some(scop.arrays[touch.access.array].element_size);
        let row = |(&subscript, &[least, most]): (&Expr, &[i128; 2])| {
            let from_zero = scev.add(&[subscript, scev.constant(scev.bits(subscript), -least)]);
            let is_inside = scev.as_constant(from_zero).is_some_and(|at| (0..=most - least).contains(&at));
            (!is_inside).then_some((from_zero, most - least))
        };
        let rows = shaped.subscripts.iter().zip(bounds).filter_map(row);
        (is_element && shaped.subscripts.len() == bounds.len())
            .then(|| (scop.statements[touch.statement].blocks[0], rows.collect()))
    }

    /// The parameters for which `touch` keeps within `bounds`, unless all of `given` do.
    pub(super) fn within_declared(
        &self,
        touch: &Touch,
        bounds: &[[i128; 2]],
        given: &Set,
        is_whole: bool,
    ) -> Option<Set> {
        let beyond = bounds.iter().enumerate().flat_map(|(at, &[least, most])| {
            let cells = || touch.cells.clone().wrap();
            let at = touch.cells.dim(Dim::In) + at;
            [
                cells().upper_bound_val(Dim::SET, at, Val::int(least - 1)),
                cells().lower_bound_val(Dim::SET, at, Val::int(most + 1)),
            ]
        });
        let beyond = beyond.filter(|cells| !cells.clone().intersect_params(given).is_empty());
        let outside = beyond.map(Set::params).reduce(Set::union)?;
        // For some parameters an unrolled loop never ends, and without their divisions those would stand for all.
        let outside = if is_whole { outside.intersect(self.holds) } else { outside };
        Some(outside.remove_divs().complement().coalesce()).filter(|within| !given.is_subset(within))
    }

    /// A short condition that keeps the parameters within `declared`. It may leave out runs in which an inner loop is empty.
    pub(super) fn simplified(&self, declared: Set) -> Set {
        let known = conditions::known(self.facts, self.nest, self.id).intersect(self.holds);
        let inner = self.nest.scop.loop_domains.iter().filter(|(id, _)| self.facts.loops().contains(self.id, *id));
        let busy =
            inner.fold(known.clone(), |all, (id, _)| all.intersect(conditions::known(self.facts, self.nest, *id)));
        let short = declared.clone().intersect(&busy).coalesce().gist_params(busy);
        let left = short.clone().intersect(&known);
        if left.is_subset(&declared) && !left.is_empty() { short } else { declared.gist_params(known) }
    }

    /// `offset` with all its counters and parameters at 0.
    fn constant_part(&self, offset: Expr) -> i128 {
        let scev = self.facts.scev;
        match scev.kind(offset) {
            Kind::Constant(value) => value,
            Kind::Add(parts) => parts.iter().fold(0, |sum, &part| sum.wrapping_add(self.constant_part(part))),
            Kind::Mul(parts) => parts.iter().fold(1, |all, &part| all.wrapping_mul(self.constant_part(part))),
            Kind::Rec(operands, _) => self.constant_part(operands[0]),
            Kind::SExt(inner) | Kind::ZExt(inner) => self.constant_part(inner),
            _ => 0,
        }
    }

    /// The bytes of the declared array that has elements of `stride` bytes and holds `offset`, or else of the object.
    fn declared_span(
        &self,
        base: ValueId,
        pointer: ValueId,
        offset: i128,
        stride: i128,
        is_whole: bool,
    ) -> Option<[i128; 2]> {
        let (function, module) = (self.facts.function, self.facts.module);
        let size = |ty: &Type| module.layout.alloc_size(ty).map(i128::from);
        let step = |&value: &ValueId| {
            function
                .operation(value)
                .filter(|inst| value != base && matches!(inst.op, Op::Gep(_) | Op::Cast(_)))?
                .operands
                .first()
                .copied()
        };
        // The types that the address steps into, the innermost first.
        let entered: Vec<&Type> = std::iter::successors(Some(pointer), step)
            .filter_map(|value| match function.operation(value).map(|inst| (&inst.op, &inst.operands[..]))? {
                (Op::Gep(ty), [_, first, _, ..]) if function.int(*first) == Some(0) => Some(ty),
                _ => None,
            })
            .collect();
        let object = match (function.constant(base), function.inst(base).map(|inst| (&inst.op, &inst.operands[..]))) {
            (Some(&Const::Global(id)), _) => match &module.globals[id].kind {
                GlobalKind::Variable { ty, .. } => Some(ty),
                _ => None,
            },
            (_, Some((Op::Alloca { ty, .. }, count))) if count.iter().all(|&count| function.int(count) == Some(1)) => {
                Some(ty)
            }
            _ => None,
        };
        let whole = object.and_then(size).map(|bytes| [0, bytes]);
        // Unoptimised code that does not name the array may mean to run through all of them, as one flat one.
        if is_whole || entered.is_empty() && !self.is_optimised {
            return whole;
        }
        let (mut ty, mut start) = (object.or(entered.last().copied())?, 0);
        let mut found = whole;
        loop {
            let reach = |inner: &Type| (size(inner).unwrap_or(0) / stride / 4).min(STENCIL_REACH) * stride;
            (ty, start) = match ty {
                Type::Array(array) => {
                    let element = size(&array.element).filter(|&element| element > 0)?;
                    // An array of one element at the end of a structure is meant to be longer.
                    if element <= stride {
                        let is_meant = element == stride && array.len > 1;
                        found = if is_meant { Some([start, start + size(ty)?]) } else { found };
                        return found;
                    }
                    (&array.element, start + (offset - start + reach(&array.element)).div_euclid(element) * element)
                }
                Type::Struct(structure) => {
                    let starts = module.layout.field_offsets(structure).map(|at| start + i128::from(at));
                    let fields = structure.fields.iter().zip(starts);
                    match fields.take_while(|&(field, at)| at <= offset + reach(field)).last() {
                        Some(field) => field,
                        None => return found,
                    }
                }
                _ => return found,
            };
        }
    }
}
