//! Reasoning from addresses: which objects a pointer can lead into, and at what offset.

use super::{Alias, Location, Overlap};
use crate::arena::{HashSet, IndexSet};
use crate::ir::{
    AttributeValue, BinaryOp, CastOp, Const, Flags, GlobalKind, Inst, Linkage, Op, Type, ValueId, ValueKind,
};
use std::rc::Rc;

/// How many steps of address arithmetic are looked through.
const MAX_STEPS: usize = 10;
/// How many phis, selects and objects one pointer may lead to.
const MAX_ORIGINS: usize = 32;
/// A pointer with more uses counts as escaped.
const MAX_USES: usize = 100;

pub(super) type Origins = Rc<[ValueId]>;

/// An address as a base, a constant, and indices with their strides.
struct Address {
    base: ValueId,
    offset: i128,
    indices: Vec<Index>,
    /// Whether every step stays in the object of the base.
    in_bounds: bool,
}

/// A value that moves an address by `stride` bytes for each unit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Index {
    value: ValueId,
    is_unsigned: bool,
    stride: u64,
}

impl Alias<'_> {
    /// The pointer that `value` is a cast, copy or offset of.
    fn derived_from(&self, value: ValueId) -> Option<ValueId> {
        let inst = self.function.operation(value)?;
        let source = match inst.op {
            Op::Gep(_) | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => inst.operands[0],
            Op::Phi(_) if inst.operands.len() == 1 => inst.operands[0],
            _ => inst.operands[self.facts.returned_argument(inst)?],
        };
        self.function.ty(source).is_ptr().then_some(source)
    }

    pub fn underlying_object(&self, pointer: ValueId) -> ValueId {
        std::iter::successors(Some(pointer), |&p| self.derived_from(p)).take(MAX_STEPS + 1).last().unwrap_or(pointer)
    }

    /// The objects behind the phis and selects that a pointer comes from.
    fn origins(&self, pointer: ValueId) -> Origins {
        let root = self.underlying_object(pointer);
        let find = || {
            let (mut seen, mut objects, mut next) = (IndexSet::from_iter([root]), Vec::new(), 0);
            while let Some(&value) = seen.get_index(next) {
                match self.function.inst(value) {
                    _ if seen.len() > MAX_ORIGINS => return [root].into(),
                    Some(inst) if self.joins_other_phis(value, inst) => objects.push(value),
                    Some(inst @ Inst { op: Op::Phi(_) | Op::Select, .. }) => {
                        let inputs = &inst.operands[usize::from(inst.op == Op::Select)..];
                        seen.extend(inputs.iter().map(|&input| self.underlying_object(input)));
                    }
                    _ => objects.push(value),
                }
                next += 1;
            }
            objects.into()
        };
        self.origins.borrow_mut().entry(root).or_insert_with(find).clone()
    }

    /// Whether a phi mixes another phi with something else. LLVM does not look through those.
    fn joins_other_phis(&self, phi: ValueId, inst: &Inst) -> bool {
        let inputs = || inst.incoming().map(|(input, _)| input).filter(|&input| input != phi);
        let nested = inputs().find(|&input| self.function.inst(input).is_some_and(Inst::is_phi));
        nested.is_some_and(|nested| inputs().any(|input| input != nested && self.underlying_object(input) != phi))
    }

    /// Whether the base of `far` would have to lie before the start of an object to meet an access in it.
    fn starts_beyond(&self, far: &Address, near: &Address, size: Option<u64>) -> bool {
        let is_object =
            self.global_kind(near.base).is_some_and(|(kind, _)| matches!(kind, GlobalKind::Variable { .. }))
                || self.function.inst(near.base).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }));
        is_object
            && far.in_bounds
            && far.indices == near.indices
            && size.is_some_and(|size| far.offset - near.offset >= i128::from(size))
    }

    fn address(&self, pointer: ValueId) -> Address {
        let mut address = Address { base: pointer, offset: 0, indices: Vec::new(), in_bounds: true };
        for _ in 0..MAX_STEPS {
            let Some(source) = self.derived_from(address.base) else { break };
            if let Some(Inst { op: Op::Gep(ty), operands, flags, .. }) = self.function.operation(address.base) {
                let Some((offset, indices)) = self.offsets(ty, &operands[1..]) else { break };
                address.offset += i128::from(offset);
                address.indices.extend(indices);
                address.in_bounds &= flags.contains(Flags::INBOUNDS);
            }
            address.base = source;
        }
        address.indices.sort_unstable();
        address
    }

    fn offsets(&self, mut ty: &Type, indices: &[ValueId]) -> Option<(i64, Vec<Index>)> {
        let (layout, mut offset, mut varying) = (&self.module.layout, 0i64, Vec::new());
        for (position, &index) in indices.iter().enumerate() {
            let constant = self.function.int(index);
            match ty {
                _ if position == 0 => {}
                Type::Array(array) => ty = &array.element,
                Type::Struct(structure) => {
                    let field = usize::try_from(constant?).ok()?;
                    offset = offset.checked_add_unsigned(layout.field_offset(structure, field))?;
                    ty = structure.fields.get(field)?;
                    continue;
                }
                _ => return None,
            }
            let stride = layout.alloc_size(ty)?;
            match constant {
                Some(count) => offset = offset.checked_add(count.checked_mul(stride.into())?.try_into().ok()?)?,
                None => {
                    let mut index = Index { value: index, is_unsigned: false, stride };
                    for _ in 0..MAX_STEPS {
                        let Some((inner, bytes)) = self.peeled(index) else { break };
                        (index, offset) = (inner, offset.checked_add(bytes)?);
                    }
                    varying.push(index);
                }
            }
        }
        Some((offset, varying))
    }

    /// `index` without its last extension, constant addend or constant factor, and the bytes that this leaves over.
    fn peeled(&self, index: Index) -> Option<(Index, i64)> {
        let inst = self.function.inst(index.value)?;
        let inner = Index { value: *inst.operands.first()?, ..index };
        let is_wide = matches!(self.function.ty(index.value), Type::Int(64));
        let operator = match inst.op {
            Op::Cast(CastOp::SExt) if !index.is_unsigned => return Some((inner, 0)),
            Op::Cast(CastOp::ZExt) => return Some((Index { is_unsigned: true, ..inner }, 0)),
            Op::Binary(operator) => operator,
            _ => return None,
        };
        let constant =
            i64::try_from(self.function.int(inst.operands[1])?).ok().filter(|&c| c >= 0 || !index.is_unsigned)?;
        let is_exact = is_wide || inst.flags.contains(if index.is_unsigned { Flags::NUW } else { Flags::NSW });
        let moved = || Some((inner, constant.checked_mul(index.stride.try_into().ok()?)?));
        let scaled = |factor: u64| Some((Index { stride: index.stride.checked_mul(factor)?, ..inner }, 0));
        match operator {
            BinaryOp::Add if is_exact => moved(),
            BinaryOp::Or if inst.flags.contains(Flags::DISJOINT) => moved(),
            BinaryOp::Mul if is_exact => scaled(constant.try_into().ok()?),
            BinaryOp::Shl if is_exact => scaled(1u64.checked_shl(constant.try_into().ok()?)?),
            _ => None,
        }
    }

    /// Whether the function itself brings the object into being, or has the only pointer to it.
    pub fn is_local(&self, object: ValueId) -> bool {
        self.function.inst(object).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }))
            || ["noalias", "byval"].iter().any(|name| self.facts.attribute(object, name).is_some())
    }

    /// Whether the object is local and its address goes nowhere.
    pub(super) fn is_private(&self, object: ValueId) -> bool {
        self.is_local(object) && !*self.escapes.borrow_mut().entry(object).or_insert_with(|| self.may_escape(object))
    }

    fn may_escape(&self, object: ValueId) -> bool {
        let (mut pending, mut seen, mut uses) = (vec![object], HashSet::default(), 0);
        while let Some(pointer) = pending.pop() {
            for &user in self.uses.users(pointer) {
                let Some(inst) = self.function.inst(user) else { continue };
                let keeps_no_copy = |position: usize| {
                    matches!(self.module.argument_attribute(self.function, inst, position, "captures"),
                        Some(AttributeValue::Text(what)) if matches!(what.as_str(), "none" | "address" | "address_is_null"))
                };
                uses += 1;
                match inst.op {
                    _ if uses > MAX_USES => return true,
                    Op::Load(_) | Op::ICmp(_) => {}
                    Op::Store(_) if inst.operands[0] != pointer => {}
                    Op::Gep(_) | Op::Phi(_) | Op::Select | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => {
                        pending.extend(seen.insert(user).then_some(user));
                    }
                    Op::Call(_)
                        if (0..inst.operands.len()).all(|at| inst.operands[at] != pointer || keeps_no_copy(at)) => {}
                    _ => return true,
                }
            }
        }
        false
    }

    fn global_kind(&self, value: ValueId) -> Option<(&GlobalKind, Linkage)> {
        let Const::Global(id) = self.function.constant(value)? else { return None };
        Some((&self.module.globals[*id].kind, self.module.globals[*id].linkage))
    }

    /// Whether the value is a whole object that no other such value overlaps.
    fn is_identified(&self, object: ValueId) -> bool {
        self.is_local(object) || self.global_kind(object).is_some_and(|(kind, _)| !matches!(kind, GlobalKind::Alias))
    }

    /// Whether the null pointer `null` is an address like any other.
    pub fn is_null_valid(&self, null: ValueId) -> bool {
        self.function.ty(null) != &Type::ptr(0)
            || self.module.signature(self.function).function.has("null_pointer_is_valid")
    }

    /// Whether an access of `size` bytes into `other` cannot be one into `object`.
    fn is_apart(&self, object: ValueId, other: ValueId, size: Option<u64>) -> bool {
        let nowhere = match self.function.constant(object) {
            Some(Const::Zero) => !self.is_null_valid(object),
            constant => matches!(constant, Some(Const::Undef | Const::Poison)),
        };
        let from_outside = || match &self.function.values[other].kind {
            ValueKind::Argument(_) => self.is_local(object),
            ValueKind::Const(_) => self.is_local(object) && self.global_kind(other).is_some(),
            ValueKind::Inst { inst, .. } => {
                matches!(inst.op, Op::Load(_) | Op::Call(_) | Op::Cast(CastOp::IntToPtr))
                    && self.derived_from(other).is_none()
                    && self.is_private(object)
            }
        };
        let too_small = || {
            let is_final = self.global_kind(object).is_none_or(|(kind, linkage)| {
                matches!(kind, GlobalKind::Variable { initialized: true, .. }) && linkage != Linkage::Interposable
            });
            let reach = size.max(self.facts.dereferenceable(other).filter(|known| known.1).map(|known| known.0));
            let room = self
                .facts
                .object_size(object)
                .and_then(|own| own.checked_next_multiple_of(self.facts.alignment(object)));
            is_final && room.is_some() && room < reach
        };
        nowhere
            || object != other
                && (self.is_identified(object) && self.is_identified(other) || from_outside() || too_small())
    }

    pub(super) fn overlap_by_address(&self, a: Location, b: Location) -> Overlap {
        if a.size == Some(0) || b.size == Some(0) {
            return Overlap::Never;
        }
        let (left, right) = (self.origins(a.pointer), self.origins(b.pointer));
        if left.iter().all(|&x| right.iter().all(|&y| self.is_apart(x, y, b.size) || self.is_apart(y, x, a.size))) {
            return Overlap::Never;
        }
        let (x, y) = (self.address(a.pointer), self.address(b.pointer));
        if self.starts_beyond(&x, &y, b.size) || self.starts_beyond(&y, &x, a.size) {
            return Overlap::Never;
        }
        if x.base != y.base {
            return Overlap::Maybe;
        }
        // Unequal indices move the distance only by multiples of a power of two.
        let strides = x.indices.iter().chain(&y.indices).fold(0, |all, index| all | index.stride);
        let period = 1i128 << if x.indices == y.indices { 64 } else { strides.trailing_zeros() };
        let distance = (y.offset - x.offset).rem_euclid(period);
        match a.size.zip(b.size) {
            _ if distance == 0 && x.indices == y.indices => Overlap::Always,
            Some((first, second)) if distance >= i128::from(first) && period - distance >= i128::from(second) => {
                Overlap::Never
            }
            _ => Overlap::Maybe,
        }
    }

    /// Whether a load of `ty` at `pointer` is safe anywhere in the function.
    pub fn is_dereferenceable(&self, pointer: ValueId, ty: &Type, align: u64) -> bool {
        let Address { base, offset, indices, .. } = self.address(pointer);
        self.facts.dereferenceable(base).zip(self.module.layout.store_size(ty)).is_some_and(
            |((room, non_null), size)| {
                non_null
                    && indices.is_empty()
                    && (0..=i128::from(room) - i128::from(size)).contains(&offset)
                    && offset % i128::from(align.max(1)) == 0
                    && self.facts.alignment(base) >= align
            },
        )
    }
}
