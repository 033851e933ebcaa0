//! Simplifies one instruction at a time, from its operands.

use super::{Rigour, defined};
use crate::cfg::{Cfg, Structure};
use crate::ir::{BinaryOp, CastOp, Const, Editor, Flags, Op, Predicate, Type, ValueId, fold};

const BOOL: Type = Type::Int(1);

pub fn run(editor: &mut Editor<'_>, rigour: Rigour) -> bool {
    let cfg = &Cfg::new(&editor.function);
    for &block in cfg.reverse_postorder() {
        for position in 0..editor.function.blocks[block].insts.len() {
            let id = editor.function.blocks[block].insts[position];
            editor.refresh(id);
            let ty = editor.function.ty(id).clone();
            if let Some(simpler) = (Candidate { editor, cfg, rigour, id, ty }).simplified() {
                editor.replace(id, simpler);
            }
        }
    }
    editor.commit()
}

/// Turns the exact shifts that stay in loops into divisions, which are affine: a container's `size()` ends in one.
pub fn exact_shifts(editor: &mut Editor<'_>, rigour: Rigour) {
    let loops = Structure::new(&editor.function).loops;
    for block in editor.function.blocks.ids().filter(|&block| loops.innermost(block).is_some()) {
        for id in editor.function.blocks[block].insts.clone() {
            let (function, inst) = (&editor.function, editor.inst(id));
            let (Op::Binary(BinaryOp::AShr), &[value, down]) = (&inst.op, &inst.operands[..]) else { continue };
            let (ty, is_exact) = (function.ty(id).clone(), inst.flags.contains(Flags::EXACT));
            let is_difference = function.inst(value).is_some_and(|inst| inst.op == Op::Binary(BinaryOp::Sub));
            let fits = |down: &i128| (1..i128::from(ty.int_bits().unwrap_or(0).min(64)) - 1).contains(down);
            if let Some(down) = function.int(down).filter(|down| is_exact && is_difference && fits(down)) {
                let divisor = editor.int(&ty, 1 << down);
                editor.rewrite(id, Op::Binary(BinaryOp::SDiv), &[value, divisor]);
                // So that a compiler makes it a shift again.
                editor.inst_mut(id).flags.set(Flags::EXACT, rigour == Rigour::Exact);
            }
        }
    }
    editor.commit();
}

/// One instruction. Each rule gives a value to replace it with, or rewrites it in place and gives none.
struct Candidate<'e, 'm> {
    editor: &'e mut Editor<'m>,
    cfg: &'e Cfg,
    rigour: Rigour,
    id: ValueId,
    ty: Type,
}

impl Candidate<'_, '_> {
    fn simplified(&mut self) -> Option<ValueId> {
        let inst = self.editor.inst(self.id);
        if inst.ends_statement() {
            return None;
        }
        match (&inst.op, &inst.operands[..]) {
            (&Op::Binary(op), &[left, right]) => self.binary(op, left, right),
            (&Op::Cast(op), &[value]) => self.cast(op, value),
            (&Op::ICmp(predicate), &[left, right]) => self.comparison(predicate, left, right),
            (Op::Select, &[condition, yes, no]) => self.select(condition, yes, no),
            (Op::ExtractValue(path), &[aggregate]) => self.member(aggregate, &path.clone()),
            (Op::Freeze, &[value]) if self.rigour == Rigour::Exact => {
                defined::is_well_defined(self.editor, value).then_some(value)
            }
            (Op::Freeze, &[value]) => self.makes_no_poison(value, 0).then_some(value),
            (Op::Phi(_), inputs) => {
                let mut others = inputs.iter().copied().filter(|&input| input != self.id);
                others.next().filter(|&first| others.all(|other| other == first))
            }
            (Op::Call(_), &[first, ..]) if !inst.is_terminator() => {
                let name = self.editor.module.callee_name(&self.editor.function, inst)?;
                name.starts_with("llvm.expect.").then_some(first)
            }
            _ => None,
        }
    }

    fn int(&self, value: ValueId) -> Option<i128> {
        self.editor.function.int(value)
    }

    fn number(&mut self, value: i128) -> Option<ValueId> {
        Some(self.editor.int(&self.ty, value))
    }

    fn rewrite(&mut self, op: Op, operands: &[ValueId]) -> Option<ValueId> {
        self.editor.rewrite(self.id, op, operands);
        None
    }

    fn insert(&mut self, op: Op, operands: &[ValueId], ty: &Type) -> ValueId {
        self.editor.insert(self.id, op, operands, ty)
    }

    /// The operand of `value` and the constant, if `value` is `operand op constant`.
    fn with_constant(&self, op: BinaryOp, value: ValueId) -> Option<(ValueId, i128)> {
        let inst = self.editor.function.inst(value).filter(|inst| inst.op == Op::Binary(op))?;
        Some((inst.operands[0], self.int(inst.operands[1])?))
    }

    /// How many low bits of `value` a shift or a product leaves zero.
    fn trailing_zeros(&self, value: ValueId) -> Option<i128> {
        let shift = self.with_constant(BinaryOp::Shl, value).map(|(_, up)| up).filter(|up| (0..64).contains(up));
        shift.or_else(|| Some(self.with_constant(BinaryOp::Mul, value)?.1.trailing_zeros().min(63).into()))
    }

    fn as_cast(&self, value: ValueId) -> Option<(CastOp, ValueId)> {
        let inst = self.editor.function.inst(value)?;
        if let Op::Cast(op) = inst.op { Some((op, inst.operands[0])) } else { None }
    }

    fn negation(&mut self, condition: ValueId) -> Option<ValueId> {
        let all = self.editor.int(&BOOL, -1);
        Some(self.insert(Op::Binary(BinaryOp::Xor), &[condition, all], &BOOL))
    }

    fn binary(&mut self, op: BinaryOp, mut left: ValueId, mut right: ValueId) -> Option<ValueId> {
        use BinaryOp::{AShr, Add, And, LShr, Mul, Or, SDiv, Shl, Sub, UDiv, Xor};
        let bits = self.ty.int_bits()?;
        if let (Some(left), Some(right)) = (self.int(left), self.int(right)) {
            return self.number(fold::binary(op, bits, left, right)?);
        }
        if matches!(op, Add | Mul | And | Or | Xor) && self.int(left).is_some() {
            (left, right) = (right, left);
        }
        match (op, self.int(right)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, Some(0)) | (Mul | SDiv | UDiv, Some(1)) | (And, Some(-1)) => {
                Some(left)
            }
            (Mul | And, Some(0)) | (Or, Some(-1)) => Some(right),
            (And | Or, _) if left == right => Some(left),
            (Sub | Xor, _) if left == right => self.number(0),
            (Xor, Some(-1)) => match self.editor.function.inst(left).map(|inst| (&inst.op, &inst.operands[..]))? {
                (Op::ICmp(predicate), &[a, b]) => self.rewrite(Op::ICmp(predicate.negated()), &[a, b]),
                _ => self.with_constant(Xor, left).filter(|&(_, mask)| mask == -1).map(|(value, _)| value),
            },
            (And, Some(1)) => self
                .as_cast(left)
                .filter(|&(op, of)| op == CastOp::ZExt && *self.editor.function.ty(of) == BOOL)
                .and(Some(left)),
            (Or, Some(low @ 1..)) if self.trailing_zeros(left).is_some_and(|zeros| low >> zeros == 0) => {
                self.editor.inst_mut(self.id).flags |= Flags::DISJOINT;
                None
            }
            // A 32-bit index that was widened, with the bits that are zero anyway left out of the mask.
            (And, Some(mask))
                if bits == 64
                    && self.trailing_zeros(left).is_some_and(|zeros| mask | ((1 << zeros) - 1) == 0xffff_ffff) =>
            {
                let narrow = self.insert(Op::Cast(CastOp::Trunc), &[left], &Type::Int(32));
                self.rewrite(Op::Cast(CastOp::ZExt), &[narrow])
            }
            (AShr, Some(down @ 1..)) if bits <= 128 => self.sign_extension(left, down, bits),
            _ => None,
        }
    }

    /// `((x << up) + (c << up)) >> down` is `sext(trunc(x) + c) << (up - down)`.
    fn sign_extension(&mut self, shifted: ValueId, down: i128, bits: u32) -> Option<ValueId> {
        let (shifted, addend) = self.with_constant(BinaryOp::Add, shifted).unwrap_or((shifted, 0));
        let (value, up) = self.with_constant(BinaryOp::Shl, shifted)?;
        if up < down || up >= i128::from(bits) || addend >> up << up != addend {
            return None;
        }
        let (narrow, wide) = (Type::Int(bits - up as u32), self.ty.clone());
        let mut value = self.insert(Op::Cast(CastOp::Trunc), &[value], &narrow);
        if addend != 0 {
            let addend = self.editor.int(&narrow, addend >> up);
            value = self.insert(Op::Binary(BinaryOp::Add), &[value, addend], &narrow);
        }
        if up == down {
            return self.rewrite(Op::Cast(CastOp::SExt), &[value]);
        }
        let operands = [self.insert(Op::Cast(CastOp::SExt), &[value], &wide), self.editor.int(&wide, up - down)];
        self.editor.rewrite(self.id, Op::Binary(BinaryOp::Shl), &operands);
        self.editor.inst_mut(self.id).flags = Flags::NSW;
        None
    }

    fn cast(&mut self, op: CastOp, value: ValueId) -> Option<ValueId> {
        use CastOp::{BitCast, IntToPtr, PtrToInt, SExt, Trunc, ZExt};
        let (function, layout) = (&self.editor.function, &self.editor.module.layout);
        let from = function.ty(value);
        if op == BitCast && *from == self.ty {
            return Some(value);
        }
        match function.constant(value) {
            Some(&Const::Int(int)) if self.ty.int_bits().is_some() => {
                return self.number(fold::cast(op, from.int_bits()?, self.ty.int_bits()?, int)?);
            }
            Some(zero) if zero.is_zero() && matches!(op, BitCast | IntToPtr | PtrToInt) => {
                return Some(self.editor.constant(&self.ty, Const::zero(&self.ty)));
            }
            _ => {}
        }
        let (inner, source) = self.as_cast(value)?;
        let (first, is_round_trip) = (function.ty(source), *function.ty(source) == self.ty);
        match (inner, op) {
            (ZExt | SExt, Trunc) | (BitCast, BitCast) if is_round_trip => Some(source),
            (PtrToInt, IntToPtr) | (IntToPtr, PtrToInt) => {
                (is_round_trip && layout.size_bits(from) == layout.size_bits(first)).then_some(source)
            }
            (ZExt | SExt, Trunc) => {
                let op = if first.int_bits()? < self.ty.int_bits()? { inner } else { Trunc };
                self.rewrite(Op::Cast(op), &[source])
            }
            (ZExt, ZExt | SExt) | (SExt, SExt) | (Trunc, Trunc) => self.rewrite(Op::Cast(inner), &[source]),
            _ => None,
        }
    }

    fn comparison(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> Option<ValueId> {
        if self.ty != BOOL {
            return None;
        }
        let holds = |left: i128, right: i128| fold::compare(predicate, left, right);
        if left == right {
            return self.number(holds(0, 0).into());
        }
        let right = self.int(right)?;
        if let Some(left) = self.int(left) {
            return self.number(holds(left, right).into());
        }
        if (predicate, right) == (Predicate::Ne, 0) && self.narrow_logic(left).is_some() {
            return None;
        }
        // A value that is one of two constants is as good as the condition that chooses between them.
        let function = &self.editor.function;
        let (condition, yes, no) = match function.inst(left).map(|inst| (&inst.op, &inst.operands[..])) {
            _ if *function.ty(left) == BOOL => (left, -1, 0),
            Some((Op::Cast(CastOp::ZExt), &[condition])) => (condition, 1, 0),
            Some((Op::Cast(CastOp::SExt), &[condition])) => (condition, -1, 0),
            Some((Op::Select, &[condition, yes, no])) => (condition, self.int(yes)?, self.int(no)?),
            _ => return None,
        };
        match (holds(yes, right), holds(no, right)) {
            _ if *function.ty(condition) != BOOL => None,
            (true, false) => Some(condition),
            (false, true) => self.negation(condition),
            (always, _) => self.number(always.into()),
        }
    }

    /// Rewrites `(zext(a) | x) != 0` as `a | x != 0`, and the same with `&`, as C widens a `bool` to update it.
    fn narrow_logic(&mut self, wide: ValueId) -> Option<()> {
        let inst = self.editor.function.inst(wide)?;
        let (&Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)), &[left, right]) = (&inst.op, &inst.operands[..]) else {
            return None;
        };
        let truth = |side: ValueId| {
            self.as_cast(side).filter(|&(op, of)| op == CastOp::ZExt && *self.editor.function.ty(of) == BOOL)
        };
        let (first, other) = truth(left).map(|(_, of)| (of, right)).or_else(|| Some((truth(right)?.1, left)))?;
        let second = match truth(other) {
            Some((_, of)) => of,
            None if op == BinaryOp::And => self.insert(Op::Cast(CastOp::Trunc), &[other], &BOOL),
            None => {
                let zero = self.editor.int(&self.editor.function.ty(other).clone(), 0);
                self.insert(Op::ICmp(Predicate::Ne), &[other, zero], &BOOL)
            }
        };
        self.rewrite(Op::Binary(op), &[first, second]);
        Some(())
    }

    fn select(&mut self, condition: ValueId, yes: ValueId, no: ValueId) -> Option<ValueId> {
        if yes == no || self.int(condition).is_some() {
            return Some(if self.int(condition) == Some(0) { no } else { yes });
        }
        let (op, is_negated, other) = match (self.int(yes), self.int(no)) {
            (Some(1), Some(0)) => return self.rewrite(Op::Cast(CastOp::ZExt), &[condition]),
            _ if self.ty != BOOL => return None,
            (_, Some(0)) => (BinaryOp::And, false, yes),
            (Some(-1), _) => (BinaryOp::Or, false, no),
            (Some(0), _) => (BinaryOp::And, true, no),
            (_, Some(-1)) => (BinaryOp::Or, true, yes),
            _ => return None,
        };
        // `and` and `or` spread poison that the select hid, but only from an operand that has no say.
        let block = self.editor.function.block_of(self.id)?;
        if self.rigour == Rigour::Exact && !defined::adds_no_poison(self.editor, self.cfg, block, condition, other) {
            return None;
        }
        let condition = if is_negated { self.negation(condition)? } else { condition };
        self.rewrite(Op::Binary(op), &[condition, other])
    }

    /// The member at `path` of `aggregate`, if that is a constant or was put together nearby.
    fn member(&mut self, mut aggregate: ValueId, mut path: &[u32]) -> Option<ValueId> {
        const MOST_STEPS: usize = 128;
        for _ in 0..MOST_STEPS {
            let Some((&index, rest)) = path.split_first() else { return Some(aggregate) };
            let function = &self.editor.function;
            (aggregate, path) = match (function.constant(aggregate), function.inst(aggregate)) {
                (Some(Const::Aggregate(members)), _) => (members[index as usize], rest),
                (Some(Const::Zero), _) => return Some(self.editor.constant(&self.ty, Const::zero(&self.ty))),
                (Some(unknown @ (Const::Undef | Const::Poison)), _) => {
                    return Some(self.editor.constant(&self.ty, unknown.clone()));
                }
                (_, inst) => match (&inst?.op, &inst?.operands) {
                    (Op::InsertValue(at), operands) if path.starts_with(at) => (operands[1], &path[at.len()..]),
                    (Op::InsertValue(at), operands) if !at.starts_with(path) => (operands[0], path),
                    _ => return None,
                },
            };
        }
        None
    }

    /// Whether `value` can be poison only if something that the function is given is.
    ///
    /// A model then holds for whichever value `freeze` picks, since it treats what is given as unknown.
    fn makes_no_poison(&self, value: ValueId, depth: usize) -> bool {
        use BinaryOp::{AShr, LShr, Shl};
        let Some(inst) = self.editor.function.inst(value) else {
            return !matches!(
                self.editor.function.constant(value),
                Some(Const::Undef | Const::Poison | Const::Aggregate(_))
            );
        };
        match &inst.op {
            Op::Load(_) => inst.attachment("range").is_none(),
            Op::Freeze => true,
            Op::Binary(Shl | LShr | AShr) if self.int(inst.operands[1]).is_none() => false,
            Op::Binary(_) | Op::ICmp(_) | Op::Select | Op::Cast(CastOp::Trunc | CastOp::ZExt | CastOp::SExt) => {
                depth < 4
                    && inst.flags.is_empty()
                    && inst.operands.iter().all(|&operand| self.makes_no_poison(operand, depth + 1))
            }
            _ => false,
        }
    }
}
