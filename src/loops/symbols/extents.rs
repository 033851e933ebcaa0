//! That an access stays within its object, where the function knows the size of that.

use super::{Side, Symbols, always, number};
use crate::arena::IndexSet;
use crate::cfg::LoopId;
use crate::detect::{CallKind, Polynomial};
use crate::ir::{BlockId, Const, GlobalKind, Inst, Op, Type, ValueId};
use crate::poly::Set;
use crate::scev::{Expr, Kind};

/// How many copies and choices are followed from a pointer to its object.
const MOST_LINKS: usize = 4;

/// The size of an object is `unit` times all `factors`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Size {
    unit: i128,
    factors: [Option<Expr>; 2],
    /// It is that of the variable which the access names, so the loop's own subscripts are kept in it anyway.
    is_declared: bool,
}

/// An access to `length` bytes, or else to one, at `offset` in an object. For a subscript, all count elements.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reach {
    offset: Expr,
    length: Option<Expr>,
    size: Size,
}

impl Symbols<'_, '_> {
    /// The bytes of the variable at `object`, if their number is fixed.
    pub(super) fn declared_size(&self, object: ValueId) -> Option<i128> {
        let (module, function) = (self.facts.module, self.facts.function);
        let ty = match (function.constant(object), function.inst(object)) {
            (Some(&Const::Global(id)), _) => match &module.globals[id].kind {
                GlobalKind::Variable { ty, .. } => ty,
                _ => return None,
            },
            (_, Some(Inst { op: Op::Alloca { ty, .. }, operands, .. }))
                if operands.iter().all(|&count| function.int(count) == Some(1)) =>
            {
                ty
            }
            _ => return None,
        };
        module.layout.alloc_size(ty).filter(|&size| size > 0).map(i128::from)
    }

    /// The size of the object at `base`, or of one that it may be.
    fn size_of(&self, base: ValueId, links: usize) -> Option<Size> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        if let Some(unit) = self.declared_size(base) {
            return Some(Size { unit, factors: [None; 2], is_declared: links == 0 });
        }
        let inst = function.inst(base).filter(|_| links < MOST_LINKS)?;
        let (unit, factors) = match (&inst.op, &inst.operands[..]) {
            (Op::Alloca { ty, .. }, &[count]) => (facts.module.layout.alloc_size(ty)?.into(), [Some(count), None]),
            (Op::Select, [_, inputs @ ..]) | (Op::Phi(_), inputs) => {
                let inputs = Vec::from_iter(
                    inputs.iter().copied().filter(|&input| function.constant(input) != Some(&Const::Zero)),
                );
                let sizes: Option<Vec<Size>> = inputs
                    .iter()
                    .take(MOST_LINKS)
                    .map(|&input| self.size_of(facts.alias.underlying_object(input), links + 1))
                    .collect();
                return sizes?.into_iter().max_by_key(|size| size.unit);
            }
            (Op::Load(_), &[variable]) => {
                if let Some((stored, _)) = self.earlier_value(base, 0) {
                    return self.size_of(stored, links + 1);
                }
                let mut calls = facts.uses.users(variable).iter().filter_map(|&user| function.inst(user));
                (1, [Some(*calls.find(|call| self.calls_one_of(call, "posix_memalign"))?.arguments().last()?), None])
            }
            _ => match (facts.module.callee_name(function, inst)?, inst.arguments()) {
                ("malloc", &[size]) | ("realloc" | "aligned_alloc", &[_, size]) => (1, [Some(size), None]),
                ("_Znam" | "_Znwm", &[size]) => (1, self.unchecked(size)),
                ("calloc", &[count, size]) | ("reallocarray", &[_, count, size]) => (1, [Some(count), Some(size)]),
                (name, &[variable]) if name.starts_with("llvm.threadlocal.address") => {
                    return self.size_of(variable, links + 1);
                }
                _ => return None,
            },
        };
        let are_numbers = factors.iter().flatten().all(|&factor| function.ty(factor).int_bits().is_some());
        are_numbers.then(|| Size { unit, factors: factors.map(|factor| Some(scev.of(factor?))), is_declared: false })
    }

    /// The factors of the `size` of a `new[]`, without the test that makes it -1 if their product overflows.
    fn unchecked(&self, size: ValueId) -> [Option<ValueId>; 2] {
        let function = self.facts.function;
        let size = match function.inst(size).map(|inst| (&inst.op, &inst.operands[..])) {
            Some((Op::Select, &[_, all, plain] | &[_, plain, all])) if function.int(all) == Some(-1) => plain,
            _ => size,
        };
        let pair = function.inst(size).filter(|inst| matches!(inst.op, Op::ExtractValue(_)));
        let product = pair.and_then(|inst| function.inst(inst.operands[0]));
        match product.filter(|call| self.facts.intrinsic(call).is_some_and(|name| name.starts_with("umul.with"))) {
            Some(call) => [0, 1].map(|at| call.arguments().get(at).copied()),
            None => [Some(size), None],
        }
    }

    /// How far `inst` reaches, unless that is fixed, or kept in by the dimensions that the loop's arrays declare.
    pub(super) fn reaches(&self, id: ValueId, inst: &Inst) -> Vec<Reach> {
        let (facts, function, scev) = (self.facts, self.facts.function, self.facts.scev);
        let (pointers, length) = match CallKind::of(&facts, inst) {
            Some(CallKind::Transfer(transfer)) => {
                ([Some(transfer.target), transfer.source], Some(scev.of(transfer.length)))
            }
            _ => ([inst.address(), None], None),
        };
        let in_object = |pointer: ValueId| {
            let (base, offset) = facts.base_and_offset(pointer, id)?;
            Some(Reach { offset, length, size: self.size_of(base, 0)? })
        };
        let mut all: Vec<Reach> = pointers.into_iter().flatten().filter_map(in_object).collect();
        let is_inside = facts.is_in_loop(id, self.id);
        if let Some(Inst { op: Op::Gep(Type::Array(array)), operands, .. }) =
            inst.address().and_then(|at| function.inst(at))
            && let &[_, _, index] = &operands[..]
            && !is_inside
            && array.len > 1
            && function.ty(index).int_bits().is_some()
        {
            let size = Size { unit: array.len.into(), factors: [None; 2], is_declared: true };
            all.push(Reach { offset: facts.seen_from(index, facts.loop_of(id)), length: None, size });
        }
        all.retain(|reach| {
            let is_open = [reach.offset].into_iter().chain(length).any(|part| scev.as_constant(part).is_none());
            is_open && !(is_inside && reach.size.is_declared && length.is_none() && !self.is_by_data(reach.offset))
        });
        all
    }

    fn is_by_data(&self, offset: Expr) -> bool {
        let scev = self.facts.scev;
        scev.any(offset, |part| matches!(scev.kind(part), Kind::Opaque(value) if self.varies(value)))
    }

    /// The accesses of an earlier loop, if one of `values` says how long that runs, and the
    /// copies and fills that an optimiser has made of such loops.
    pub(super) fn earlier_reaches(&self, values: &[ValueId]) -> IndexSet<(BlockId, Reach)> {
        let (facts, function, loops, mut all) =
            (self.facts, self.facts.function, self.facts.loops(), IndexSet::default());
        let is_counted = |count: Expr| self.inputs_of(count).iter().any(|input| values.contains(input));
        for block in facts.blocks_before(facts.structure.dominators.parent(loops.header(self.id)), function.entry()) {
            let fills = |(_, inst): &(ValueId, &Inst)| matches!(CallKind::of(&facts, inst), Some(CallKind::Transfer(fill)) if is_counted(facts.scev.of(fill.length)));
            let mut accesses =
                Vec::from_iter(function.insts(block).filter(|_| loops.innermost(block).is_none()).filter(fills));
            let own = loops.headed_by(block).filter(|&id| self.is_apart(id));
            if let Some(id) = own.filter(|&id| facts.scev.backedge_count(id).is_some_and(is_counted)) {
                accesses.extend(loops.blocks(id).iter().flat_map(|&block| function.insts(block)));
            }
            all.extend(accesses.into_iter().flat_map(|(id, inst)| self.reaches(id, inst)).map(|reach| (block, reach)));
        }
        all
    }

    /// Whether the loop `id` is neither around ours nor in it.
    fn is_apart(&self, id: LoopId) -> bool {
        !self.facts.loops().contains(id, self.id) && !self.facts.loops().contains(self.id, id)
    }

    /// That the access stays within its object; in an earlier loop, in the first and the last iteration of that.
    pub(super) fn stays_within(&mut self, Reach { offset, length, size }: Reach, side: Side) -> Option<Set> {
        let unit = Polynomial::term(Vec::new(), size.unit);
        let size =
            size.factors.into_iter().flatten().try_fold(unit, |all, factor| all.times(&self.term(factor, side)))?;
        let room = self.linear(&size).sub(length.map_or_else(|| number(1), |length| self.function(length, side)));
        [false, true].into_iter().try_fold(always(), |all, is_last| {
            let start = self.at_an_end(offset, is_last, side)?;
            let start = self.linear(&start);
            Some(all.intersect(start.clone().nonneg_set()).intersect(start.le_set(&room)))
        })
    }

    fn at_an_end(&mut self, offset: Expr, is_last: bool, side: Side) -> Option<Polynomial> {
        match self.facts.scev.kind(offset) {
            Kind::Rec(operands, id) if self.is_apart(id) && operands.len() == 2 => {
                let first = self.at_an_end(operands[0], is_last, side)?;
                if !is_last {
                    return Some(first);
                }
                let tests = Polynomial::term(Vec::new(), -i128::from(self.facts.tests_first(id)));
                let steps = self.term(self.facts.scev.backedge_count(id)?, side).plus(tests)?;
                first.plus(self.term(operands[1], side).times(&steps)?)
            }
            _ => Some(self.term(offset, side)),
        }
    }
}
