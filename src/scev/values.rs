//! From instructions to expressions.

use super::expr::Exprs;
use super::{Expr, Int, Kind, MAX_BITS, MinMax, NoWrap, Scev, Sign::*};
use crate::arena::HashSet;
use crate::ir::{BinaryOp, CastOp, Flags, Inst, Op, Type, ValueId};
use smallvec::{SmallVec, smallvec};

/// A value whose expression would be taller or larger stays opaque.
const MAX_HEIGHT: u32 = 64;
const MAX_SIZE: u32 = 1 << 14;
/// The most instructions that are read as one sum or product.
const MAX_CHAIN: usize = 128;

type Values = SmallVec<[ValueId; 4]>;

/// A binary operation, with the spellings of sums recognised.
#[derive(Clone, Copy)]
pub(super) struct Arithmetic {
    pub op: BinaryOp,
    pub left: ValueId,
    pub right: ValueId,
    pub flags: NoWrap,
}

impl Scev<'_> {
    /// The expression of an integer or pointer.
    pub fn of(&self, value: ValueId) -> Expr {
        self.known(value)
            .or_else(|| self.nested(|| Some(self.translate_with_inputs(value))))
            .unwrap_or_else(|| self.plain(value))
    }

    /// The expression of a value that is not looked into.
    fn plain(&self, value: ValueId) -> Expr {
        match self.function.int(value) {
            Some(int) => self.constant(self.type_bits(self.function.ty(value)), int),
            None => self.opaque(value),
        }
    }

    pub(super) fn is_unwieldy(&self, e: Expr) -> bool {
        let node = &self.store.borrow().nodes[e];
        node.height > MAX_HEIGHT || node.size > MAX_SIZE
    }

    /// Translates inputs before their users, so that long chains need no recursion.
    fn translate_with_inputs(&self, root: ValueId) -> Expr {
        let mut pending: SmallVec<[(ValueId, bool); 8]> = smallvec![(root, false)];
        let mut opened = HashSet::default();
        let mut last = None;
        while let Some((value, ready)) = pending.pop() {
            last = self.known(value);
            if last.is_some() {
                continue;
            }
            let inst = self.transparent(value);
            if let Some(inst) = inst.filter(|_| !ready && opened.insert(value)) {
                pending.push((value, true));
                pending.extend(self.inputs(value, inst).into_iter().map(|input| (input, false)));
            } else {
                let e = inst.and_then(|inst| self.translate(value, inst)).filter(|&e| !self.is_unwieldy(e));
                last = Some(self.assign(value, e.unwrap_or_else(|| self.plain(value))));
            }
        }
        last.unwrap_or_else(|| self.plain(root))
    }

    /// The operation behind `value`, if it is reachable and of a type that is analysed.
    fn transparent(&self, value: ValueId) -> Option<&Inst> {
        let reachable = self.function.block_of(value).is_none_or(|block| self.structure.cfg.is_reachable(block));
        let narrow = self.facts.width(self.function.ty(value)).is_some_and(|bits| bits <= MAX_BITS);
        self.function.operation(value).filter(|_| reachable && narrow)
    }

    /// The values whose expressions that of `value` will be built from.
    fn inputs(&self, value: ValueId, inst: &Inst) -> Values {
        use BinaryOp::*;
        let mut inputs: Values = match (self.arithmetic(value), &inst.op) {
            (Some(Arithmetic { op: Add | Mul, .. }), _) => {
                let links = self
                    .chain(value, |link| self.function.inst(link).is_some_and(|inst| self.may_keep_flags(link, inst)));
                links.iter().map(|link| link.1.right).chain(links.last().map(|link| link.1.left)).collect()
            }
            (Some(Arithmetic { op: AShr | Shl | Xor | LShr, right, .. }), _) if self.function.int(right).is_none() => {
                smallvec![]
            }
            (Some(Arithmetic { op: And | Or, right, .. }), _)
                if self.function.int(right).is_none() && self.function.ty(value) != &Type::Int(1) =>
            {
                smallvec![]
            }
            (Some(Arithmetic { left, right, .. }), _) => smallvec![left, right],
            (_, Op::Cast(CastOp::IntToPtr | CastOp::AddrSpaceCast)) => smallvec![],
            (_, Op::Cast(_) | Op::Gep(_) | Op::Select) => inst.operands.clone(),
            (_, Op::Phi(_)) => self.merged_inputs(value, inst),
            (_, Op::Call(_)) if self.facts.min_max_call(inst).is_some() => inst.arguments().into(),
            _ => smallvec![],
        };
        inputs.retain(|input| Self::is_analyzable(self.function.ty(*input)));
        inputs
    }

    pub(super) fn arithmetic(&self, value: ValueId) -> Option<Arithmetic> {
        let mut inst = self.function.operation(value)?;
        let mut flags = NoWrap::written(inst.flags);
        let op = match &inst.op {
            Op::Binary(BinaryOp::Or) if inst.flags.contains(Flags::DISJOINT) => {
                flags = NoWrap::BOTH;
                BinaryOp::Add
            }
            Op::Binary(BinaryOp::Xor)
                if self.function.ty(value) == &Type::Int(1)
                    || self.facts.int(inst.operands[1]).is_some_and(|mask| mask.is_least(Signed)) =>
            {
                BinaryOp::Add
            }
            Op::Binary(op) => *op,
            Op::ExtractValue(path) if path == &[0] => {
                let pair = inst.operands[0];
                inst = self.function.inst(pair)?;
                let (op, sign) = self.facts.checked_call(inst)?;
                flags = NoWrap::of(sign).when(op != BinaryOp::Mul && self.is_used_only_without_overflow(pair));
                op
            }
            _ => return None,
        };
        Some(Arithmetic { op, left: inst.operands[0], right: inst.operands[1], flags })
    }

    /// Whether the result of checked arithmetic is used only behind a branch on its overflow bit.
    fn is_used_only_without_overflow(&self, pair: ValueId) -> bool {
        let (mut results, mut safe_edges) = (Vec::new(), Vec::new());
        for &user in self.uses.users(pair) {
            match self.function.inst(user).map(|inst| &inst.op) {
                Some(Op::ExtractValue(path)) if path == &[0] => results.push(user),
                Some(Op::ExtractValue(_)) => safe_edges.extend(self.uses.users(user).iter().filter_map(|&branch| {
                    let Op::CondBr([_, fine]) = self.function.inst(branch)?.op else { return None };
                    Some((self.function.block_of(branch)?, fine))
                })),
                _ => return false,
            }
        }
        safe_edges.into_iter().any(|edge| {
            let behind = |value| self.function.block_of(value).is_some_and(|block| self.edge_dominates(edge, block));
            let guarded = |result: ValueId, user: ValueId| match self.function.inst(user) {
                Some(phi) if phi.is_phi() => {
                    phi.incoming().all(|(input, from)| input != result || self.arrives_through(edge, from, user))
                }
                _ => behind(user),
            };
            results.iter().all(|&result| behind(result) || self.uses.users(result).iter().all(|&u| guarded(result, u)))
        })
    }

    /// Follows left operands through sums, or through products, up to the first link for which `is_last` holds.
    fn chain(&self, value: ValueId, mut is_last: impl FnMut(ValueId) -> bool) -> SmallVec<[(ValueId, Arithmetic); 4]> {
        let family = |op| if op == BinaryOp::Sub { BinaryOp::Add } else { op };
        let mut links: SmallVec<[(ValueId, Arithmetic); 4]> = SmallVec::new();
        let mut next = value;
        while let Some(link) = self.arithmetic(next) {
            let fits = links.first().is_none_or(|first| first.1.op == family(link.op) && self.is_open(next));
            if !fits || links.len() == MAX_CHAIN {
                break;
            }
            links.push((next, link));
            if is_last(next) {
                break;
            }
            next = link.left;
        }
        links
    }

    /// Whether a link of a chain is to be taken apart. Other spellings of sums always are.
    fn is_open(&self, link: ValueId) -> bool {
        let spelt_out = |inst: &Inst| matches!(inst.op, Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul));
        self.known(link).is_none() || !self.function.operation(link).is_some_and(spelt_out)
    }

    fn translate(&self, value: ValueId, inst: &Inst) -> Option<Expr> {
        if let Some(arithmetic) = self.arithmetic(value) {
            return self.translate_arithmetic(value, arithmetic);
        }
        let bits = self.type_bits(self.function.ty(value));
        let operand = |position: usize| {
            Some(inst.operands[position]).filter(|&v| Self::is_analyzable(self.function.ty(v))).map(|v| self.of(v))
        };
        match &inst.op {
            Op::Cast(CastOp::Trunc | CastOp::ZExt) => Some(self.zext(operand(0)?, bits)),
            Op::Cast(CastOp::SExt) => Some(match self.arithmetic(inst.operands[0]) {
                Some(Arithmetic { op: BinaryOp::Sub, left, right, flags }) if flags.contains(NoWrap::NSW) => {
                    let [a, b] = [self.of(left), self.of(right)].map(|side| self.sext(side, bits));
                    self.subtract(a, b, NoWrap::NSW)
                }
                _ => self.sext(operand(0)?, bits),
            }),
            Op::Cast(CastOp::BitCast) => operand(0),
            Op::Cast(CastOp::PtrToInt) => Some(self.zext(self.as_integer(operand(0)?)?, bits)),
            Op::Gep(source) => self.translate_address(value, inst, source),
            Op::Phi(_) => self.translate_phi(value, inst),
            Op::Select => self.translate_choice(value, inst.operands[0], inst.operands[1], inst.operands[2]),
            Op::Call(_) => self.translate_call(value, inst),
            _ => None,
        }
    }

    fn translate_arithmetic(&self, value: ValueId, Arithmetic { op, left, right, .. }: Arithmetic) -> Option<Expr> {
        use BinaryOp::*;
        let bits = self.type_bits(self.function.ty(value));
        let constant = self.facts.int(right);
        let power = |exponent: u32| self.number(Int::power_of_two(bits, exponent));
        Some(match op {
            Add | Mul => self.translate_chain(value, op),
            Sub => {
                let flags = self.trusted_flags(value);
                self.subtract(self.of(left), self.of(right), flags)
            }
            SDiv | SRem if [left, right].iter().any(|&side| !self.is_known_non_negative(self.of(side))) => return None,
            UDiv | SDiv => self.udiv(self.of(left), self.of(right)),
            URem | SRem => self.urem(self.of(left), self.of(right)),
            And if bits == 1 => self.min(Unsigned, self.of(left), self.of(right)),
            Or if bits == 1 => self.max(Unsigned, self.of(left), self.of(right)),
            And => self.translate_mask(left, constant?)?,
            Xor => self.translate_flip(left, constant?)?,
            LShr => self.udiv(self.of(left), power(constant?.shift_amount()?)),
            AShr => self.translate_sign_extension(left, constant?.shift_amount()?)?,
            Shl => {
                let amount = constant?.shift_amount()?;
                let flags = self.trusted_flags(value);
                // As a factor, the highest bit is negative.
                let kept = if flags == NoWrap::NSW && amount == bits - 1 { NoWrap::NONE } else { flags };
                self.mul_with(&[self.of(left), power(amount)], kept)
            }
            _ => return None,
        })
    }

    /// Folds a chain in one go, except for a link whose flags hold: those apply to its own two operands.
    fn translate_chain(&self, value: ValueId, op: BinaryOp) -> Expr {
        let mut flags = NoWrap::NONE;
        let links = self.chain(value, |link| {
            flags = self.trusted_flags(link);
            !flags.is_empty()
        });
        let join = |parts: &[Expr], flags| {
            if op == BinaryOp::Mul { self.mul_with(parts, flags) } else { self.add_with(parts, flags) }
        };
        let mut parts = Exprs::new();
        for (position, (_, link)) in links.iter().enumerate() {
            let (right, is_last) = (self.of(link.right), position + 1 == links.len());
            match link.op {
                BinaryOp::Sub if is_last && !flags.is_empty() => {
                    parts.push(self.subtract(self.of(link.left), right, flags))
                }
                _ if is_last && !flags.is_empty() => parts.push(join(&[self.of(link.left), right], flags)),
                _ => {
                    parts.push(if link.op == BinaryOp::Sub { self.negate(right) } else { right });
                    parts.extend(is_last.then(|| self.of(link.left)));
                }
            }
        }
        join(&parts, NoWrap::NONE)
    }

    /// A mask that keeps one run of bits is a division, a truncation and a product.
    fn translate_mask(&self, value: ValueId, mask: Int) -> Option<Expr> {
        if mask.is_zero() {
            return Some(self.number(mask));
        }
        let (bits, low, high) = (mask.bits(), mask.trailing_zeros(), mask.active_bits());
        let holes = (Int::low_mask(bits, high - low) << low) & !mask;
        if !holes.is_zero() && (high - low == bits || !(holes & !self.facts.known_bits(value).zeros).is_zero()) {
            return None;
        }
        let power = |exponent: u32| self.number(Int::power_of_two(bits, exponent));
        let (mut whole, mut shift) = (self.of(value), low);
        if let Some(factors) = self.as_product(whole).filter(|_| !mask.is_all_ones())
            && let Some(scale) = self.int(factors[0])
        {
            let common = scale.trailing_zeros().min(low);
            let reduced = [&[self.number(scale.shr(common, Signed))], &factors[1..]].concat();
            (whole, shift) = (self.mul_with(&reduced, self.flags(whole)), low - common);
        }
        let run = self.trunc(self.udiv(whole, power(shift)), high - low);
        Some(self.mul(&[self.zext(run, bits), power(low)]))
    }

    fn translate_flip(&self, value: ValueId, mask: Int) -> Option<Expr> {
        if mask.is_all_ones() {
            return Some(self.complement(self.of(value)));
        }
        // Flipping just the bits that a mask has kept.
        self.arithmetic(value).filter(|and| and.op == BinaryOp::And && self.facts.int(and.right) == Some(mask))?;
        let Kind::ZExt(kept) = self.kind(self.of(value)) else { return None };
        (mask == Int::low_mask(mask.bits(), self.bits(kept))).then(|| self.zext(self.complement(kept), mask.bits()))
    }

    /// A shift left and back again, perhaps with a constant added in between, extends the low bits.
    fn translate_sign_extension(&self, value: ValueId, down: u32) -> Option<Expr> {
        if down == 0 {
            return Some(self.of(value));
        }
        let with_constant = |value: ValueId, op: BinaryOp| {
            let inst = self.function.operation(value).filter(|inst| inst.op == Op::Binary(op))?;
            Some((inst.operands[0], self.facts.int(inst.operands[1])?))
        };
        let bits = self.type_bits(self.function.ty(value));
        let (shifted, offset) = with_constant(value, BinaryOp::Add).unwrap_or((value, Int::zero(bits)));
        let (source, up) = with_constant(shifted, BinaryOp::Shl)?;
        let narrow = bits - down;
        let scale = self.number(Int::power_of_two(narrow, up.shift_amount()?.checked_sub(down)?));
        let low = self.mul(&[self.trunc(self.of(source), narrow), scale]);
        Some(self.sext(self.add(&[low, self.number(offset.shr(down, Signed).resize(narrow, Signed))]), bits))
    }

    fn translate_address(&self, value: ValueId, inst: &Inst, source: &Type) -> Option<Expr> {
        let layout = &self.module.layout;
        let operands: Exprs = inst.operands.iter().map(|&operand| self.of(operand)).collect();
        let (base, bits) = (operands[0], self.bits(operands[0]));
        let written =
            NoWrap::NSW.when(inst.flags.contains(Flags::NUSW)) | NoWrap::NUW.when(inst.flags.contains(Flags::NUW));
        let flags = written.when(!written.is_empty() && self.is_never_poison(value));
        let (mut offsets, mut current) = (Exprs::new(), None);
        for &index in &operands[1..] {
            let element = match &current {
                None => source,
                Some(Type::Array(array)) => &array.element,
                Some(Type::Vector(vector)) => &vector.element,
                Some(Type::Struct(structure)) => {
                    let field = usize::try_from(self.as_constant(index)?).ok()?;
                    offsets.push(self.constant(bits, layout.field_offset(structure, field).into()));
                    current = Some(structure.fields.get(field)?.clone());
                    continue;
                }
                Some(_) => return None,
            }
            .clone();
            let size = self.constant(bits, layout.alloc_size(&element)?.into());
            offsets.push(self.mul_with(&[self.sext(index, bits), size], flags));
            current = Some(element);
        }
        if offsets.is_empty() {
            return Some(base);
        }
        let offset = self.add_with(&offsets, flags);
        let rises = flags.contains(NoWrap::NUW) || flags.contains(NoWrap::NSW) && self.is_known_non_negative(offset);
        Some(self.add_with(&[base, offset], NoWrap::NUW.when(rises)))
    }

    fn translate_call(&self, value: ValueId, inst: &Inst) -> Option<Expr> {
        let argument = |position: usize| {
            let argument = *inst.arguments().get(position)?;
            (self.function.ty(argument) == self.function.ty(value)).then(|| self.of(argument))
        };
        if let Some(position) = self.facts.returned_argument(inst) {
            return argument(position);
        }
        let name = self.facts.intrinsic(inst)?;
        let saturates = || self.module.callee_name(self.function, inst).is_some_and(|name| name.contains(".sat."));
        Some(match name {
            "annotation" | "ptr" if self.module.callee_name(self.function, inst)?.contains("annotation") => {
                argument(0)?
            }
            _ if self.function.ty(value).is_ptr() => return None,
            "abs" => {
                let (x, least_is_poison) = (argument(0)?, self.function.int(*inst.arguments().get(1)?)? != 0);
                self.min_max(
                    MinMax::SMax,
                    &[x, self.mul_with(&[x, self.like(x, -1)], NoWrap::NSW.when(least_is_poison))],
                )
            }
            "usub" if saturates() => {
                let (x, y) = (argument(0)?, argument(1)?);
                self.subtract(x, self.min(Unsigned, x, y), NoWrap::NUW)
            }
            "uadd" if saturates() => {
                let (x, y) = (argument(0)?, argument(1)?);
                self.add_with(&[self.min(Unsigned, x, self.complement(y)), y], NoWrap::NUW)
            }
            _ => self.min_max(self.facts.min_max_call(inst)?, &[argument(0)?, argument(1)?]),
        })
    }
}
