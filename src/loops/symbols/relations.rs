//! Relations between the variables of an example that their definitions do not show.

use super::freedom::FUEL;
use super::{Meaning, Symbols};
use crate::arena::{HashSet, IndexSet};
use crate::detect::CallKind;
use crate::ir::{BinaryOp, CastOp, Const, Inst, Op, Predicate, ValueId, ValueKind};
use crate::options::limits;
use crate::scev::{Kind, Scev};

/// Beside a larger constant, or times a smaller one, a real number may be lost in rounding.
const HARMLESS: f64 = 1e9;

/// A value, or an array with the offset of one cell if that is fixed.
type Source = (ValueId, Option<i128>);

impl Symbols<'_, '_> {
    /// Whether an example cannot choose all of `variables` freely, although nothing is known of one: it is computed
    /// from another, as `(int)sqrt(n)` is, it changes with the iteration but depends on no data, or it `is_loose`.
    pub(super) fn has_hidden_relation(&mut self, variables: &IndexSet<usize>) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        if variables.iter().any(|&at| self.variables[at].is_loose) {
            return true;
        }
        let is_value = |at: &&usize| !matches!(self.variables.get_index(**at), Some((Meaning::Parameter(_), _)));
        let values: HashSet<ValueId> =
            variables.iter().filter(is_value).filter_map(|&at| self.variables[at].value).collect();
        if self.compares_two_objects(&values)
            || self.masks_a_pointer(&values)
            || self.may_read_one_array(&values)
            || self.is_checked_by_callee(&values)
            || self.is_checked_by_a_trap(&values)
        {
            return true;
        }
        let promises = self.promises();
        let tested = promises.iter().flat_map(|promise| self.mentioned(promise));
        let tested: HashSet<ValueId> = tested.filter_map(|at| self.variables[at].value).collect();
        let computed = |value: ValueId| {
            function.inst(value).filter(|inst| match inst.op {
                Op::Call(_) => CallKind::of(&facts, inst) == Some(CallKind::Pure),
                _ => matches!(inst.op, Op::Cast(_) | Op::Binary(_) | Op::FNeg | Op::ExtractValue(_)),
            })
        };
        let is_bound = |&value: &ValueId| {
            let mut inputs = IndexSet::from_iter([value]);
            for next in 0..FUEL {
                let inst = inputs.get_index(next).and_then(|&input| computed(input));
                inputs.extend(inst.into_iter().flat_map(|inst| &inst.operands));
            }
            let is_counter = |input| {
                Scev::is_analyzable(function.ty(input))
                    && matches!(facts.scev.kind(facts.scev.of(input)), Kind::Rec(..))
            };
            let absorbs = |side: &ValueId, is_factor: bool| match function.constant(*side) {
                Some(&Const::Float(bits)) => {
                    let size = f64::from_bits(bits).abs();
                    !(size < HARMLESS && (!is_factor || size * HARMLESS > 1.0))
                }
                _ => false,
            };
            // None of `sqrt(x)`, `x * x`, `x * 0` and `(double)k` takes every value.
            let has_a_range = |&input: &ValueId| match computed(input).map(|inst| (inst, &inst.op, &inst.operands[..]))
            {
                Some((inst, Op::Call(_), _)) => {
                    !facts.intrinsic(inst).is_some_and(|name| name.starts_with("fmuladd"))
                        || inst.arguments().iter().enumerate().any(|(at, side)| absorbs(side, at < 2))
                }
                Some((_, Op::Binary(BinaryOp::FRem), _)) => true,
                Some((_, Op::Binary(operator), sides)) => {
                    sides.iter().any(|side| absorbs(side, matches!(operator, BinaryOp::FMul | BinaryOp::FDiv)))
                }
                Some((_, Op::Cast(CastOp::SiToFp | CastOp::UiToFp), _)) => true,
                Some(_) => false,
                None => self.is_no_input(input),
            };
            // An input that is used twice may cancel out, or be squared.
            let uses = inputs.iter().filter_map(|&input| computed(input)).flat_map(|inst| &inst.operands);
            let name = |&input: &ValueId| {
                function.inst(input).and_then(Inst::address).map(|pointer| facts.scev.of(pointer)).ok_or(input)
            };
            let mut seen = HashSet::default();
            inputs.len() > FUEL
                || !uses.filter(|&&input| function.constant(input).is_none()).all(|input| seen.insert(name(input)))
                || inputs.iter().any(has_a_range)
                || inputs[1..].iter().any(|input| values.contains(input) || tested.contains(input))
                || self.varies(value)
                    && inputs.iter().all(|&input| !self.varies(input) || computed(input).is_some() || is_counter(input))
        };
        let is_undefined = |value: &&ValueId| {
            computed(**value).is_some_and(|inst| {
                (!matches!(inst.op, Op::Binary(_)) || function.ty(**value).int_bits().is_none())
                    && self.same_magnitude(inst).is_none()
            })
        };
        // A test above the loop may bound an input through such a value, as `(double)k >= x` does.
        let is_from_input =
            |&value: &ValueId| self.inputs_of(facts.scev.opaque(value)).iter().any(|input| values.contains(input));
        values.iter().filter(is_undefined).any(is_bound)
            || tested.iter().filter(is_undefined).filter(|value| !values.contains(*value)).any(is_from_input)
            || self.share_a_source(&values, &tested, |value| is_undefined(&&value))
    }

    /// Whether a pointer among `values` is compared with one that no caller can make equal to it, such as the address
    /// of another variable.
    fn compares_two_objects(&self, values: &HashSet<ValueId>) -> bool {
        let (alias, function) = (self.facts.alias, self.facts.function);
        let is_null = |object| function.constant(object) == Some(&Const::Zero);
        let is_fixed = |object| {
            matches!(function.constant(object), Some(Const::Global(_) | Const::Zero))
                || function.inst(object).is_some_and(|inst| matches!(inst.op, Op::Alloca { .. }))
        };
        let is_beside = |own, other| {
            alias.is_local(own) && !is_null(other) && (function.inst(other).is_none() || alias.is_local(other))
        };
        let is_never_null = |object| match function.values[object].kind {
            ValueKind::Argument(at) => {
                let attributes = self.facts.module.signature(function).parameters.get(at);
                attributes.is_some_and(|own| own.has("nonnull") || own.has("dereferenceable"))
            }
            _ => false,
        };
        let is_decided = |(_, inst): (ValueId, &Inst)| {
            let (Op::ICmp(_), &[left, right]) = (&inst.op, &inst.operands[..]) else { return false };
            let pair @ [one, other] = [left, right].map(|pointer| alias.underlying_object(pointer));
            function.ty(one).is_ptr()
                && one != other
                && pair.iter().any(|object| values.contains(object))
                && (is_fixed(one) && is_fixed(other)
                    || is_beside(one, other)
                    || is_beside(other, one)
                    || is_null(other) && is_never_null(one))
        };
        values.iter().any(|&value| function.ty(value).is_ptr()) && function.all_insts().any(is_decided)
    }

    /// Whether two of `values`, or one and a `tested` one, come from one source, and one of them in a way that is not
    /// followed: `x * 2` and `x * 3`, or `strlen(s)` and `strlen(s + 1)`.
    fn share_a_source(
        &self,
        values: &HashSet<ValueId>,
        tested: &HashSet<ValueId>,
        is_undefined: impl Fn(ValueId) -> bool,
    ) -> bool {
        let function = self.facts.function;
        let is_hidden =
            |value: ValueId| is_undefined(value) || function.inst(value).is_some_and(|inst| self.is_query(inst));
        let meet = |one: &Source, other: &Source| {
            one.0 == other.0 && one.1.zip(other.1).is_none_or(|(here, there)| here == there)
        };
        values.union(tested).filter(|&&value| is_hidden(value)).any(|&one| {
            let own = self.sources(one);
            let others = values.iter().chain(tested.iter().filter(|_| values.contains(&one)));
            let mut others = others.filter(|&&other| other != one && (is_hidden(other) || self.facts.is_load(other)));
            others.any(|&other| self.sources(other).iter().any(|source| own.iter().any(|next| meet(next, source))))
        })
    }

    /// Whether `inst` is a call that writes nothing, so that its arguments and memory decide the result.
    pub(super) fn is_query(&self, inst: &Inst) -> bool {
        // Unoptimised code may declare these without attributes.
        const QUERIES: &str = "atof atoi atol bcmp memchr memcmp strchr strcmp strcspn strlen strncmp strnlen strrchr \
                               strspn strstr wcslen";
        matches!(inst.op, Op::Call(_))
            && (!self.facts.module.effects(self.facts.function, inst).writes() || self.calls_one_of(inst, QUERIES))
    }

    /// What `value` is computed from. For a call with constant arguments, that is its callee.
    fn sources(&self, value: ValueId) -> Vec<Source> {
        let (facts, function) = (self.facts, self.facts.function);
        let is_given = |input: &&ValueId| function.constant(**input).is_none() || function.ty(**input).is_ptr();
        let first = |load: ValueId| self.nest.record.first_load(load);
        let (mut inputs, mut sources) = (IndexSet::from_iter([value]), Vec::new());
        for next in 0..FUEL {
            let Some(&input) = inputs.get_index(next) else { break };
            let place = |pointer: ValueId| facts.base_and_offset(pointer, input);
            match function.inst(input) {
                _ if input != value && function.ty(input).is_ptr() => {
                    sources.extend(place(input).map(|(base, _)| (first(base), None)))
                }
                Some(inst) if facts.is_load(input) => {
                    let cell = inst.address().and_then(place);
                    sources.extend(cell.map(|(base, offset)| (first(base), facts.scev.as_constant(offset))));
                }
                Some(inst) if self.is_query(inst) && inst.arguments().iter().any(|argument| is_given(&argument)) => {
                    inputs.extend(inst.arguments().iter().filter(is_given))
                }
                Some(inst)
                    if self.is_query(inst)
                        || matches!(inst.op, Op::Cast(_) | Op::Binary(_) | Op::FNeg | Op::ExtractValue(_)) =>
                {
                    inputs.extend(inst.operands.iter().filter(is_given))
                }
                _ => sources.push((input, None)),
            }
        }
        sources
    }

    /// Whether two loads among `values` name their arrays differently, although the code may have made those one.
    fn may_read_one_array(&self, values: &HashSet<ValueId>) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        let array = |&load: &ValueId| {
            let (base, _) = facts.base_and_offset(function.inst(load)?.address()?, load)?;
            Some(self.nest.record.first_load(base))
        };
        let arrays: IndexSet<ValueId> = values.iter().filter_map(array).collect();
        let with_origins = |&base: &ValueId| {
            let mut origins = IndexSet::from_iter([base]);
            for next in 0..FUEL {
                let Some(&pointer) = origins.get_index(next) else { break };
                match function.operation(pointer).map(|inst| (&inst.op, &inst.operands[..])) {
                    Some((Op::Load(_), _)) => origins.extend(self.earlier_value(pointer, 0).map(|found| found.0)),
                    Some((Op::Phi(_) | Op::Select | Op::Gep(_) | Op::Cast(_), inputs)) => origins.extend(inputs),
                    _ => {}
                }
            }
            origins.retain(|&origin| function.constant(origin) != Some(&Const::Zero));
            (base, origins)
        };
        let arrays: Vec<_> = arrays.iter().map(with_origins).collect();
        // Two loads of one pointer are one side.
        let name = |pointer: ValueId| {
            let object = facts.alias.underlying_object(pointer);
            function.inst(object).and_then(Inst::address).map(|place| facts.scev.of(place)).ok_or(object)
        };
        let are_compared = |one: ValueId, other: ValueId| {
            let mut insts = function.all_insts();
            insts.any(|(_, inst)| {
                matches!(inst.op, Op::ICmp(Predicate::Eq | Predicate::Ne))
                    && inst
                        .operands
                        .iter()
                        .zip([one, other])
                        .all(|(&side, array)| function.ty(side).is_ptr() && name(side) == name(array))
            })
        };
        arrays.iter().any(|(one, ones)| {
            arrays.iter().filter(|other| other.0 != *one).any(|(other, others)| {
                are_compared(*one, *other) || ones.intersection(others).any(|&input| function.ty(input).is_ptr())
            })
        })
    }

    /// Whether the code masks a pointer among `values`, whose alignment decides the low bits.
    fn masks_a_pointer(&self, values: &HashSet<ValueId>) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        let is_mask = |&user: &ValueId| {
            let op = function.inst(user).map(|inst| &inst.op);
            matches!(op, Some(Op::Binary(BinaryOp::And | BinaryOp::URem | BinaryOp::SRem) | Op::Cast(CastOp::Trunc)))
        };
        let is_masked = |(id, inst): (ValueId, &Inst)| {
            inst.op == Op::Cast(CastOp::PtrToInt)
                && values.contains(&facts.alias.underlying_object(inst.operands[0]))
                && facts.uses.users(id).iter().any(is_mask)
        };
        values.iter().any(|&value| function.ty(value).is_ptr()) && function.all_insts().any(is_masked)
    }

    /// Whether a test of one of `values` may lead to a call that never returns, in a block that seems to go on.
    fn is_checked_by_a_trap(&self, values: &HashSet<ValueId>) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        let is_trap = |(_, inst): (ValueId, &Inst)| {
            matches!(inst.op, Op::Call(_)) && facts.module.call_has(function, inst, "noreturn")
        };
        let above = facts.blocks_before([facts.loops().header(self.id)], function.entry());
        let traps = above.into_iter().filter(|&block| function.insts(block).any(is_trap));
        let mut tests =
            traps.flat_map(|block| facts.structure.cfg.predecessors(block)).map(|&from| function.terminator(from).1);
        tests.any(|branch| {
            matches!(branch.op, Op::CondBr(_) | Op::Switch(_))
                && self.inputs_of(facts.scev.opaque(branch.operands[0])).iter().any(|input| values.contains(input))
        })
    }

    /// Whether a call above the loop hands one of `values` to a function that checks it, and may then not return.
    fn is_checked_by_callee(&self, values: &HashSet<ValueId>) -> bool {
        let (facts, function) = (self.facts, self.facts.function);
        let checks = |call: &Inst| {
            let Some(body) = facts.module.callee(function, call).and_then(|callee| facts.module.body(callee)) else {
                return false;
            };
            let may_fail =
                |block| body.successors(block).iter().any(|&next| body.terminator(next).1.op == Op::Unreachable);
            let tests = body
                .blocks
                .ids()
                .filter(|&block| may_fail(block))
                .filter_map(|block| body.terminator(block).1.operands.first());
            let mut inputs: IndexSet<ValueId> = tests.copied().collect();
            for next in 0..FUEL {
                let inst = inputs.get_index(next).and_then(|&input| body.inst(input));
                let inst =
                    inst.filter(|inst| matches!(inst.op, Op::ICmp(_) | Op::Binary(_) | Op::Cast(_) | Op::Select));
                inputs.extend(inst.into_iter().flat_map(|inst| &inst.operands));
            }
            let is_from_input = |&argument: &ValueId| {
                function.ty(argument).int_bits().is_some()
                    && self.inputs_of(facts.scev.of(argument)).iter().any(|input| values.contains(input))
            };
            inputs.iter().any(|&input| matches!(body.values[input].kind, ValueKind::Argument(_)))
                && call.arguments().iter().any(is_from_input)
        };
        let above = facts.structure.dominators.upwards(facts.loops().header(self.id));
        let mut insts = above.take(limits::GUARDING_BLOCKS).flat_map(|block| function.insts(block));
        insts.any(|(_, inst)| matches!(inst.op, Op::Call(_)) && checks(inst))
    }
}
