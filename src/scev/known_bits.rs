//! What an instruction's own operands and attributes say about its bits.

use super::poison::Point;
use super::{Int, MinMax, Range, Sign, Sign::*};
use crate::arena::Table;
use crate::cfg::Structure;
use crate::ir::{
    AttributeValue, BinaryOp, BlockId, CastOp, Const, Flags, Function, GlobalKind, Inst, Linkage, Module, Op,
    Predicate, Type, ValueId, ValueKind,
};
use std::cell::OnceCell;

const MAX_DEPTH: u32 = 6;
/// Phis with more inputs, and assumptions beyond this many, are not looked at.
const MAX_INPUTS: usize = 256;

/// The bits that are surely clear, and those that are surely set.
#[derive(Clone, Copy)]
pub struct Known {
    pub zeros: Int,
    pub ones: Int,
}

impl Known {
    fn exactly(value: Int) -> Self {
        Self { zeros: !value, ones: value }
    }

    fn zeros(zeros: Int) -> Self {
        Self { zeros, ones: Int::zero(zeros.bits()) }
    }

    /// The high bits that a whole range shares.
    fn of_range(range: Range) -> Self {
        let (low, high) = (range.min(Unsigned), range.max(Unsigned));
        let shared = !Int::low_mask(low.bits(), (low ^ high).active_bits());
        Self { zeros: !low & shared, ones: low & shared }
    }

    fn map(self, change: impl Fn(Int) -> Int) -> Self {
        Self { zeros: change(self.zeros), ones: change(self.ones) }
    }

    fn either(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }

    /// Adds what `other` says, unless the two disagree.
    fn and(self, other: Self) -> Self {
        let both = Self { zeros: self.zeros | other.zeros, ones: self.ones | other.ones };
        if (both.zeros & both.ones).is_zero() { both } else { self }
    }

    fn flipped(self) -> Self {
        Self { zeros: self.ones, ones: self.zeros }
    }

    fn constant(self) -> Option<Int> {
        (self.zeros == !self.ones).then_some(self.ones)
    }

    fn range(self, sign: Sign) -> Range {
        let open = Int::least(self.ones.bits(), sign) & !(self.zeros | self.ones);
        Range::inclusive(self.ones | open, !self.zeros & !open)
    }

    pub fn trailing_zeros(self) -> u32 {
        (!self.zeros).trailing_zeros()
    }

    fn sign_bits(self) -> u32 {
        (!self.zeros).leading_zeros().max((!self.ones).leading_zeros()).max(1)
    }

    fn resize(self, bits: u32, sign: Sign) -> Self {
        Self { zeros: !(!self.zeros).resize(bits, sign), ones: self.ones.resize(bits, sign) }
    }

    /// A bit of a sum is known where both operands and the carry into it are.
    fn plus(self, other: Self, carry: i128) -> Self {
        let (least, greatest) = ((self.ones + other.ones).plus(carry), (!self.zeros + !other.zeros).plus(carry));
        let known = (self.zeros | self.ones) & (other.zeros | other.ones) & !(least ^ greatest);
        Self { zeros: !least & known, ones: least & known }
    }
}

/// Answers questions about single values from the IR alone.
pub struct Facts<'a> {
    module: &'a Module,
    function: &'a Function,
    structure: &'a Structure,
    positions: OnceCell<Table<ValueId, u32>>,
    assumptions: OnceCell<Vec<(Point, ValueId)>>,
}

impl<'a> Facts<'a> {
    pub fn new(module: &'a Module, function: &'a Function, structure: &'a Structure) -> Self {
        Self { module, function, structure, positions: OnceCell::new(), assumptions: OnceCell::new() }
    }

    /// The width of an integer, or of a pointer's offsets.
    pub fn width(&self, ty: &Type) -> Option<u32> {
        match ty {
            Type::Ptr { address_space, .. } => Some(self.module.layout.index_bits(*address_space)),
            _ => ty.int_bits(),
        }
    }

    pub fn int(&self, value: ValueId) -> Option<Int> {
        Some(Int::new(self.function.ty(value).int_bits()?, self.function.int(value)?))
    }

    pub fn point(&self, value: ValueId) -> Option<Point> {
        let block = self.function.block_of(value)?;
        let positions = self.positions.get_or_init(|| {
            let mut positions = Table::filled(self.function.values.len(), 0);
            for (position, &id) in self.function.blocks.values().flat_map(|block| (0..).zip(&block.insts)) {
                positions[id] = position;
            }
            positions
        });
        Some((block, positions[value] as usize))
    }

    /// The place and condition of each `llvm.assume`.
    pub fn assumptions(&self) -> &[(Point, ValueId)] {
        self.assumptions.get_or_init(|| {
            let insts = self.function.all_insts();
            let calls = insts.filter(|(_, inst)| self.intrinsic(inst) == Some("assume"));
            calls
                .filter_map(|(id, inst)| self.point(id).zip(inst.arguments().first().copied()))
                .take(MAX_INPUTS)
                .collect()
        })
    }

    /// The first word after `llvm.` in the name of a callee.
    pub fn intrinsic(&self, inst: &Inst) -> Option<&'a str> {
        self.module.callee_name(self.function, inst)?.strip_prefix("llvm.")?.split('.').next()
    }

    fn has_integer_pair(&self, inst: &Inst) -> bool {
        matches!(*inst.arguments(), [a, b] if self.function.ty(a).int_bits().is_some() && self.function.ty(a) == self.function.ty(b))
    }

    pub fn min_max_call(&self, inst: &Inst) -> Option<MinMax> {
        let names = [("smax", MinMax::SMax), ("smin", MinMax::SMin), ("umax", MinMax::UMax), ("umin", MinMax::UMin)];
        let called = self.intrinsic(inst).filter(|_| self.has_integer_pair(inst))?;
        names.into_iter().find(|(name, _)| *name == called).map(|(_, which)| which)
    }

    /// The operation of an `llvm.….with.overflow`.
    pub fn checked_call(&self, inst: &Inst) -> Option<(BinaryOp, Sign)> {
        let (name, _) =
            self.module.callee_name(self.function, inst)?.strip_prefix("llvm.")?.split_once(".with.overflow")?;
        let operations = [("add", BinaryOp::Add), ("sub", BinaryOp::Sub), ("mul", BinaryOp::Mul)];
        let (_, op) =
            operations.into_iter().find(|(suffix, _)| name.ends_with(suffix) && self.has_integer_pair(inst))?;
        Some((op, if name.starts_with('s') { Signed } else { Unsigned }))
    }

    pub fn returned_argument(&self, inst: &Inst) -> Option<usize> {
        (0..inst.arguments().len())
            .find(|&at| self.module.argument_attribute(self.function, inst, at, "returned").is_some())
    }

    /// An attribute of an argument, or of a call's result.
    pub fn attribute(&self, value: ValueId, name: &str) -> Option<&'a AttributeValue> {
        match &self.function.values[value].kind {
            ValueKind::Argument(position) => self.module.signature(self.function).parameters.get(*position)?.get(name),
            ValueKind::Inst { inst, .. } => self.module.result_attribute(self.function, inst, name),
            ValueKind::Const(_) => None,
        }
    }

    /// A number given as an attribute, or as metadata of the same name.
    fn annotation(&self, value: ValueId, name: &str) -> Option<u64> {
        if let Some(AttributeValue::Int(number)) = self.attribute(value, name) {
            return Some(*number);
        }
        self.module.metadata(self.function.inst(value)?.attachment(name)?).operands.first()?.int()?.try_into().ok()
    }

    /// The range in a `range` attribute or `!range` node.
    pub fn declared_range(&self, value: ValueId) -> Option<Range> {
        let bits = self.function.ty(value).int_bits()?;
        let range = |low, high| Range::new(Int::new(bits, low), Int::new(bits, high));
        if let Some(node) = self.function.inst(value).and_then(|inst| inst.attachment("range")) {
            let pairs = self.module.metadata(node).operands.chunks_exact(2);
            let arcs =
                pairs.map(|pair| pair[0].int().zip(pair[1].int()).map_or(Range::full(bits), |(a, b)| range(a, b)));
            return arcs.reduce(|a, b| a.union(b, None));
        }
        let AttributeValue::Range { low, high, .. } = self.attribute(value, "range")? else { return None };
        Some(range(*low, *high))
    }

    /// The size of the stack slot, global variable or by-value argument that `value` is.
    pub fn object_size(&self, value: ValueId) -> Option<u64> {
        let layout = &self.module.layout;
        match &self.function.values[value].kind {
            ValueKind::Inst { inst: Inst { op: Op::Alloca { ty, .. }, operands, .. }, .. } => {
                let count = operands.first().map_or(Some(1), |&count| self.function.int(count)?.try_into().ok())?;
                layout.alloc_size(ty)?.checked_mul(count)
            }
            ValueKind::Const(Const::Global(id)) => match &self.module.globals[*id].kind {
                GlobalKind::Variable { ty, .. } if self.module.globals[*id].linkage != Linkage::ExternWeak => {
                    layout.store_size(ty)
                }
                _ => None,
            },
            _ => match self.attribute(value, "byval")? {
                AttributeValue::Type(ty) => layout.store_size(ty),
                _ => None,
            },
        }
    }

    /// How many bytes can be read at a pointer, and whether it is surely not null instead.
    pub fn dereferenceable(&self, value: ValueId) -> Option<(u64, bool)> {
        let sure = self.annotation(value, "dereferenceable").or_else(|| self.object_size(value));
        sure.map(|size| (size, true)).or_else(|| {
            Some((self.annotation(value, "dereferenceable_or_null")?, self.attribute(value, "nonnull").is_some()))
        })
    }

    pub fn alignment(&self, value: ValueId) -> u64 {
        let layout = &self.module.layout;
        let align = match &self.function.values[value].kind {
            ValueKind::Inst { inst: Inst { op: Op::Alloca { ty, align }, .. }, .. } => {
                align.or(Some(layout.preferred_align(ty)))
            }
            ValueKind::Const(Const::Global(id)) => {
                match (&self.module.globals[*id].kind, self.module.globals[*id].linkage) {
                    (
                        GlobalKind::Variable { ty, align: None, initialized: true, .. },
                        Linkage::Local | Linkage::External,
                    ) => Some(layout.preferred_align(ty).max(if layout.size_bits(ty) > Some(128) { 16 } else { 1 })),
                    (GlobalKind::Variable { ty, align, .. }, _) => align.or(Some(layout.abi_align(ty))),
                    _ => None,
                }
            }
            _ => self.annotation(value, "align"),
        };
        align.filter(|align| align.is_power_of_two()).unwrap_or(1)
    }

    /// The update and the start of a phi with two inputs, one of which is arithmetic on the phi itself.
    pub fn simple_recurrence(&self, phi: ValueId) -> Option<(&'a Inst, ValueId)> {
        let [a, b] = self.function.inst(phi).filter(|inst| inst.is_phi())?.operands[..] else { return None };
        [(a, b), (b, a)].into_iter().find_map(|(next, start)| {
            let update = self.function.inst(next)?;
            (matches!(update.op, Op::Binary(_)) && update.operands.contains(&phi)).then_some((update, start))
        })
    }

    pub fn known_bits(&self, value: ValueId) -> Known {
        let known = self.bits_at(value, 0);
        let Some(point) = self.point(value) else { return known };
        let in_force = |&&((block, position), _): &&(Point, ValueId)| {
            let between = self.function.blocks[block].insts.get(point.1..position).filter(|run| run.len() <= 15);
            let passes = |&id: &ValueId| {
                self.function.inst(id).is_some_and(|i| self.module.transfers_execution(self.function, i))
            };
            block == point.0 && between.is_some_and(|run| run.iter().all(passes))
        };
        self.assumptions().iter().filter(in_force).fold(known, |known, &(_, test)| self.given(known, value, test, true))
    }

    /// Adds what the outcome of a comparison with a constant says about `value`.
    fn given(&self, known: Known, value: ValueId, test: ValueId, outcome: bool) -> Known {
        match self.function.inst(test) {
            Some(Inst { op: Op::ICmp(predicate), operands, .. }) if operands[0] == value => {
                let predicate: Predicate = if outcome { *predicate } else { predicate.negated() };
                let allowed = self.int(operands[1]).map(|bound| Range::satisfying(predicate, bound));
                allowed.filter(|range| !range.is_empty()).map_or(known, |range| known.and(Known::of_range(range)))
            }
            _ => known,
        }
    }

    fn bits_at(&self, value: ValueId, depth: u32) -> Known {
        let bits = self.width(self.function.ty(value)).unwrap_or(1);
        match self.function.constant(value) {
            Some(Const::Int(int)) => return Known::exactly(Int::new(bits, *int)),
            Some(Const::Zero) => return Known::exactly(Int::zero(bits)),
            _ => {}
        }
        let aligned = Known::zeros(Int::low_mask(bits, self.alignment(value).trailing_zeros()));
        let inst = self.function.operation(value).filter(|_| depth < MAX_DEPTH && bits <= super::MAX_BITS);
        let derived = inst.and_then(|inst| self.bits_of_operation(value, inst, bits, depth + 1));
        let declared = self.declared_range(value).map(Known::of_range);
        derived.into_iter().chain(declared).filter(|known| known.ones.bits() == bits).fold(aligned, Known::and)
    }

    fn bits_of_operation(&self, value: ValueId, inst: &Inst, bits: u32, depth: u32) -> Option<Known> {
        let at = |position: usize| self.bits_at(inst.operands[position], depth);
        let non_negative = Known::zeros(Int::least(bits, Signed));
        Some(match &inst.op {
            Op::Binary(op) => bits_of_binary(*op, inst.flags, at(0), at(1), inst.operands[0] == inst.operands[1])?,
            Op::Cast(CastOp::ZExt) if inst.flags.contains(Flags::NNEG) => {
                let narrow = at(0);
                narrow.and(Known::zeros(Int::least(narrow.ones.bits(), Signed))).resize(bits, Unsigned)
            }
            Op::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::PtrToInt | CastOp::IntToPtr) => {
                at(0).resize(bits, Unsigned)
            }
            Op::Cast(CastOp::SExt) => at(0).resize(bits, Signed),
            Op::Select => {
                let arm = |position: usize| {
                    {
                        // An undefined value need not be the same in the test and in the arm.
                        let value = inst.operands[position];
                        let is_defined =
                            self.function.inst(value).is_some() || self.attribute(value, "noundef").is_some();
                        if is_defined {
                            self.given(at(position), value, inst.operands[0], position == 1)
                        } else {
                            at(position)
                        }
                    }
                };
                arm(1).either(arm(2))
            }
            Op::Phi(_) => self.bits_of_phi(value, inst, bits, depth)?,
            Op::Call(_) => match (self.min_max_call(inst), self.intrinsic(inst)?) {
                (Some(which), _) => {
                    let (a, b, sign) = (at(0), at(1), which.sign());
                    a.either(b).and(Known::of_range(a.range(sign).extremum(b.range(sign), sign, which.chooser())))
                }
                (_, "ctpop" | "ctlz" | "cttz") => {
                    let never_zero = inst.arguments().get(1).is_some_and(|&flag| self.function.int(flag) == Some(-1));
                    Known::zeros(!Int::low_mask(bits, u32::BITS - (bits - u32::from(never_zero)).leading_zeros()))
                }
                (_, "abs") if self.function.int(*inst.arguments().get(1)?) == Some(-1) => non_negative,
                _ => return None,
            },
            _ => return None,
        })
    }

    fn bits_of_phi(&self, phi: ValueId, inst: &Inst, bits: u32, depth: u32) -> Option<Known> {
        use BinaryOp::*;
        if let Some((update @ Inst { op: Op::Binary(op), .. }, start)) = self.simple_recurrence(phi) {
            let is_left = update.operands[0] == phi;
            let (start, step) =
                (self.bits_at(start, depth), self.bits_at(update.operands[usize::from(is_left)], depth));
            let high = |count: u32| !Int::low_mask(bits, bits - count);
            let leading = start.map(|side| high((!side).leading_zeros()));
            let known = match op {
                Shl if is_left => Known::zeros(Int::low_mask(bits, start.trailing_zeros())),
                LShr | UDiv if is_left => Known::zeros(leading.zeros),
                URem => Known::zeros(leading.zeros),
                AShr if is_left => leading,
                Add | Sub | And | Or | Mul => {
                    let low = Known::zeros(Int::low_mask(bits, start.trailing_zeros().min(step.trailing_zeros())));
                    let sign = match op {
                        Add => start.either(step),
                        Sub if is_left => start.either(step.flipped()),
                        Mul => Known::zeros(start.zeros & step.zeros),
                        _ => low,
                    };
                    if update.flags.contains(Flags::NSW) { low.and(sign.map(|side| side & high(1))) } else { low }
                }
                _ => Known::zeros(Int::zero(bits)),
            };
            if !(known.zeros | known.ones).is_zero() {
                return Some(known);
            }
        }
        let block = self.function.block_of(phi).filter(|_| depth < MAX_DEPTH && inst.operands.len() <= MAX_INPUTS)?;
        let inputs = inst.incoming().filter(|&(input, from)| input != phi && self.structure.cfg.is_reachable(from));
        let bits_on_edge = |(input, from)| {
            let (known, branch) = (self.bits_at(input, MAX_DEPTH - 1), self.function.terminator(from).1);
            match branch.op {
                Op::CondBr([yes, no]) if (yes == block) != (no == block) => {
                    self.given(known, input, branch.operands[0], yes == block)
                }
                _ => known,
            }
        };
        inputs.map(|input| self.bypass(phi, input)).map(bits_on_edge).reduce(Known::either)
    }

    /// An input that chooses between `phi` itself and another value adds only that other value.
    fn bypass(&self, phi: ValueId, (input, from): (ValueId, BlockId)) -> (ValueId, BlockId) {
        match self.function.inst(input).map(|inst| (&inst.op, &inst.operands[..])) {
            Some((Op::Select, &[_, own, other] | &[_, other, own])) if own == phi => (other, from),
            Some((Op::Phi(sources), &[own, other])) if own == phi => (other, sources[1]),
            Some((Op::Phi(sources), &[other, own])) if own == phi => (other, sources[0]),
            _ => (input, from),
        }
    }

    /// How many of the highest bits are surely equal.
    pub fn sign_bits(&self, value: ValueId) -> u32 {
        self.sign_bits_at(value, 0)
    }

    fn sign_bits_at(&self, value: ValueId, depth: u32) -> u32 {
        use BinaryOp::*;
        let width = |value| self.width(self.function.ty(value)).unwrap_or(1);
        let bits = width(value);
        let inst = self.function.operation(value).filter(|_| depth < MAX_DEPTH && bits <= super::MAX_BITS);
        let derived = inst.and_then(|inst| {
            let at = |position: usize| self.sign_bits_at(inst.operands[position], depth + 1);
            let constant = inst.operands.get(1).and_then(|&right| self.int(right));
            let is_natural = |position: usize| self.bits_at(inst.operands[position], depth + 1).zeros.is_negative();
            let positive = constant.filter(|constant| constant.is_positive());
            Some(match inst.op {
                Op::Cast(CastOp::SExt | CastOp::Trunc) => (at(0) + bits).checked_sub(width(inst.operands[0]))?,
                Op::Binary(SDiv) => positive?.active_bits() - 1 + at(0),
                Op::Binary(SRem) => at(0).max(positive.map_or(0, |divisor| divisor.plus(-1).leading_zeros())),
                Op::Binary(AShr) => at(0) + constant.and_then(Int::shift_amount).unwrap_or(0),
                Op::Binary(Shl) => at(0).checked_sub(constant?.shift_amount()?)?,
                Op::Binary(And | Or | Xor) => at(0).min(at(1)),
                // Counting down from a natural number, or negating one, needs no more bits.
                Op::Binary(Add) if constant.is_some_and(Int::is_all_ones) && is_natural(0) => at(0),
                Op::Binary(Sub) if self.function.int(inst.operands[0]) == Some(0) && is_natural(1) => at(1),
                Op::Binary(Add | Sub) => at(0).min(at(1)) - 1,
                Op::Binary(Mul) => (at(0) + at(1)).checked_sub(bits + 1)?,
                Op::Select => at(1).min(at(2)),
                Op::Phi(_) if inst.operands.len() <= 4 => {
                    let mut inputs = (0..inst.operands.len()).map(at);
                    inputs.try_fold(bits, |least, next| Some(least.min(next)).filter(|&least| least > 1))?
                }
                _ => self.min_max_call(inst).map(|_| at(0).min(at(1)))?,
            })
        });
        derived.unwrap_or(1).max(self.bits_at(value, depth).sign_bits()).min(bits)
    }
}

fn bits_of_binary(op: BinaryOp, flags: Flags, a: Known, b: Known, is_square: bool) -> Option<Known> {
    use BinaryOp::*;
    let bits = a.ones.bits();
    let low_zeros = |count: u32| Known::zeros(Int::low_mask(bits, count));
    let at_most = |top: Int| Known::zeros(!Int::low_mask(bits, top.active_bits()));
    let sign_of = |known: Known| known.map(|side| side & Int::least(bits, Signed));
    let unless_overflow =
        |known: Known, sign: Known| if flags.contains(Flags::NSW) { known.and(sign_of(sign)) } else { known };
    let (a_is_natural, b_is_natural) = (a.zeros.is_negative(), b.zeros.is_negative());
    Some(match op {
        And => Known { zeros: a.zeros | b.zeros, ones: a.ones & b.ones },
        Or => Known { zeros: a.zeros & b.zeros, ones: a.ones | b.ones },
        Xor => Known { zeros: a.zeros & b.zeros | a.ones & b.ones, ones: a.zeros & b.ones | a.ones & b.zeros },
        Add => [(Flags::NSW, Signed), (Flags::NUW, Unsigned)]
            .into_iter()
            .filter(|(flag, _)| flags.contains(*flag))
            .fold(a.plus(b, 0), |sum, (_, sign)| {
                sum.and(Known::of_range(a.range(sign).saturating_plus(b.range(sign), sign)))
            }),
        Sub if flags.contains(Flags::NUW) => a.plus(b.flipped(), 1).and(at_most(!a.zeros)),
        Sub => unless_overflow(a.plus(b.flipped(), 1), a.either(b.flipped())),
        Mul => {
            let low = low_zeros(a.trailing_zeros() + b.trailing_zeros());
            let known = (!a.zeros).checked_mul(!b.zeros, Unsigned).map_or(low, |top| low.and(at_most(top)));
            let alike = is_square || (a.zeros & b.zeros | a.ones & b.ones).is_negative();
            if alike { unless_overflow(known, low_zeros(bits)) } else { known }
        }
        Shl | LShr | AShr => {
            let amounts = (0..bits).filter(|&amount| {
                let amount = Int::new(bits, amount.into());
                (amount & b.zeros | !amount & b.ones).is_zero()
            });
            let shifted = amounts.map(|amount| match op {
                Shl => a.map(|side| side << amount).and(low_zeros(amount)),
                LShr => Known { zeros: !(!a.zeros).shr(amount, Unsigned), ones: a.ones.shr(amount, Unsigned) },
                _ => a.map(|side| side.shr(amount, Signed)),
            });
            let known = shifted.reduce(Known::either)?;
            if op == Shl { unless_overflow(known, a) } else { known }
        }
        SDiv if a.zeros.is_all_ones() => a,
        SDiv if !(a_is_natural && b_is_natural) => return None,
        UDiv | SDiv => at_most((!a.zeros).quotient(b.ones.max(Int::new(bits, 1), Unsigned), Unsigned)),
        URem | SRem => {
            let low = a.map(|side| side & Int::low_mask(bits, b.trailing_zeros()));
            let largest = if op == SRem { Int::low_mask(bits, bits - b.sign_bits()) } else { !b.zeros };
            let top = b.constant().filter(|by| by.is_power_of_two()).map_or(largest, |by| by.plus(-1));
            match op {
                SRem if !a_is_natural => low,
                _ => low.and(at_most(top.min(!a.zeros, Unsigned))),
            }
        }
        _ => return None,
    })
}
