//! Constants and constant expressions.

use super::body::{Body, mismatch};
use super::error::{ParseError, Result};
use super::instructions::is_opcode;
use super::lex;
use super::reader::{MissingGlobal, Reader};
use super::typing;
use crate::ir::{BinaryOp, CastOp, Const, Inst, Keyword, Op, Type, ValueId, fold};

/// The longest vector whose `splat` is spelt out member by member.
const LONGEST_SPLAT: u32 = 64;

/// Whether `word` starts a constant.
pub(super) fn is_constant_keyword(word: &str) -> bool {
    matches!(word, "true" | "false" | "null" | "undef" | "poison" | "zeroinitializer" | "none" | "c" | "asm" | "splat")
        || matches!(word, "blockaddress" | "dso_local_equivalent" | "no_cfi" | "ptrauth")
        || matches!(word.as_bytes(), [b'u' | b's' | b'f', b'0', b'x', ..])
        || is_opcode(word)
}

impl Reader<'_, '_> {
    /// An integer literal, cut to `bits`. `None` if what is left needs more than 128.
    pub fn integer(&mut self, bits: u32) -> Result<Option<i128>> {
        let text = self.cursor.token(lex::integer).ok_or_else(|| self.cursor.expected("an integer"))?;
        let (radix, digits) = match text.as_bytes() {
            [b'u' | b's', _, _, digits @ ..] => (16, digits),
            [b'-', digits @ ..] | digits => (10, digits),
        };
        if bits > 128 && radix == 10 {
            return Ok(text.parse().ok());
        }
        let digit = |byte: u8| i128::from(char::from(byte).to_digit(16).unwrap_or(0));
        let value = digits.iter().fold(0i128, |value, &byte| value.wrapping_mul(radix).wrapping_add(digit(byte)));
        let value = match text.as_bytes()[0] {
            b'-' => value.wrapping_neg(),
            // The highest bit that is set is the sign.
            b's' => fold::wrap(value, 128 - value.leading_zeros()),
            _ => value,
        };
        Ok((bits <= 128 || digits.len() < 32).then(|| fold::wrap(value, bits)))
    }
}

impl Body<'_, '_, '_> {
    /// A constant of type `ty`.
    pub fn constant(&mut self, ty: &Type) -> Result<ValueId> {
        let start = self.cursor().at;
        let constant = match (self.cursor().peek(), ty) {
            (b'@', Type::Ptr { address_space, .. }) => self.global(*address_space)?,
            (b'0'..=b'9' | b'-', Type::Int(bits)) => self.int(*bits)?,
            (b'0'..=b'9' | b'-' | b'+', Type::Float(kind)) => self.reader.float(*kind)?,
            (b'f', Type::Float(kind)) if self.cursor().rest().starts_with(b"f0x") => self.reader.float(*kind)?,
            (b'[', Type::Array(_)) | (b'<', Type::Vector(_)) | (b'{' | b'<', Type::Struct(_)) => self.aggregate(ty)?,
            _ if is_opcode(self.cursor().peek_word()) => return self.expression(ty),
            _ => self.keyword_constant(ty)?,
        };
        Ok(self.intern(ty, constant, start))
    }

    fn int(&mut self, bits: u32) -> Result<Const> {
        let start = self.cursor().at;
        Ok(self.reader.integer(bits)?.map_or_else(|| Const::Other(self.cursor().text_since(start).into()), Const::Int))
    }

    fn global(&mut self, address_space: u32) -> Result<Const> {
        let start = self.cursor().at;
        let key = self.cursor().name(b'@')?;
        let (span, scope) = (self.cursor().since(start), self.reader.scope);
        let Some(&id) = scope.globals.get(&key) else {
            self.reader.findings.missing_globals.push(MissingGlobal { key, span, address_space, called: None });
            return Ok(Const::Poison);
        };
        match scope.module.globals[id].address_space {
            actual if actual == address_space => Ok(Const::Global(id)),
            actual => Err(mismatch(span, &format!("@{}", key.name()), &Type::ptr(actual), &Type::ptr(address_space))),
        }
    }

    fn keyword_constant(&mut self, ty: &Type) -> Result<Const> {
        let start = *self.cursor();
        match (self.cursor().word().unwrap_or_default(), ty) {
            ("true", Type::Int(1)) => return Ok(Const::Int(-1)),
            ("false", Type::Int(1)) => return Ok(Const::Int(0)),
            ("null", Type::Ptr { .. }) | ("zeroinitializer", _) => return Ok(Const::zero(ty)),
            ("undef", _) => return Ok(Const::Undef),
            ("poison", _) => return Ok(Const::Poison),
            ("splat", Type::Vector(vector)) => {
                self.cursor().expect(b'(')?;
                let member = self.member(Some(&vector.element))?;
                self.cursor().expect(b')')?;
                if !vector.scalable && vector.len <= LONGEST_SPLAT {
                    return Ok(self.canonical_aggregate(vec![member; vector.len as usize]));
                }
            }
            (word, Type::Int(bits)) if word.starts_with("u0x") || word.starts_with("s0x") => {
                *self.cursor() = start;
                return self.int(*bits);
            }
            ("none", Type::Other(_)) => {}
            ("c", Type::Array(_)) => _ = self.cursor().string()?,
            ("blockaddress" | "ptrauth", Type::Ptr { .. }) => _ = self.cursor().parenthesised()?,
            ("dso_local_equivalent" | "no_cfi", Type::Ptr { .. }) => _ = self.cursor().name(b'@')?,
            ("asm", Type::Ptr { .. }) => {
                while self.cursor().word().is_some() {}
                self.cursor().string()?;
                self.cursor().expect(b',')?;
                self.cursor().string()?;
            }
            _ => return Err(start.expected(&format!("a value of type `{ty}`"))),
        }
        Ok(Const::Other(self.cursor().text_since(start.at).into()))
    }

    /// A constant with its type, inside another. The type must be `wanted`, if that is given.
    fn member(&mut self, wanted: Option<&Type>) -> Result<ValueId> {
        self.reader.descend()?;
        let is_allowed = |ty: &Type| wanted.map_or(super::types::is_first_class(ty), |wanted| wanted == ty);
        let ty = self.reader.type_that_is("the member's type", is_allowed)?;
        let member = self.constant(&ty)?;
        self.reader.ascend();
        Ok(member)
    }

    fn aggregate(&mut self, ty: &Type) -> Result<Const> {
        let start = self.cursor().at;
        let (len, open, close) = match ty {
            Type::Struct(structure) => (structure.fields.len() as u64, b'{', b'}'),
            Type::Vector(vector) => (u64::from(vector.len), b'<', b'>'),
            Type::Array(array) => (array.len, b'[', b']'),
            _ => return Err(self.cursor().expected("a scalar")),
        };
        let packed = open == b'{' && self.cursor().eat(b'<');
        self.cursor().expect(open)?;
        let mut members = Vec::new();
        while self.cursor().next_item(members.is_empty(), close)? {
            let wanted = if open == b'<' { Some(ty.scalar()) } else { ty.member(members.len() as u64) };
            members.push(self.member(wanted)?);
        }
        if packed {
            self.cursor().expect(b'>')?;
        }
        if members.len() as u64 != len {
            let message = format!("`{ty}` has {len} members, but this constant has {}", members.len());
            return Err(ParseError::ill_formed(self.cursor().since(start), message));
        }
        // LLVM reads `[]` as poison, and `{}` as zero.
        Ok(if open == b'[' && members.is_empty() { Const::Poison } else { self.canonical_aggregate(members) })
    }

    /// An aggregate whose members are all zero, `undef` or `poison` is itself that.
    fn canonical_aggregate(&self, members: Vec<ValueId>) -> Const {
        let all =
            |test: fn(&Const) -> bool| members.iter().all(|&member| self.function.constant(member).is_some_and(test));
        if all(Const::is_zero) {
            Const::Zero
        } else if all(|member| *member == Const::Poison) {
            Const::Poison
        } else if all(|member| *member == Const::Undef) {
            Const::Undef
        } else {
            Const::Aggregate(members)
        }
    }

    fn expression(&mut self, wanted: &Type) -> Result<ValueId> {
        let start = *self.cursor();
        let word = self.cursor().word().unwrap_or_default();
        let flags = self.flags();
        let mut op = match word {
            "getelementptr" => Op::Gep(Type::Void),
            "icmp" | "fcmp" => self.comparison(word)?,
            "select" => Op::Select,
            "fneg" => Op::FNeg,
            "extractvalue" => Op::ExtractValue(Vec::new()),
            "insertvalue" => Op::InsertValue(Vec::new()),
            "extractelement" => Op::ExtractElement,
            "insertelement" => Op::InsertElement,
            "shufflevector" => Op::ShuffleVector,
            _ => (BinaryOp::from_keyword(word).map(Op::Binary))
                .or_else(|| CastOp::from_keyword(word).map(Op::Cast))
                .ok_or_else(|| start.expected("a value"))?,
        };
        let has_range = self.cursor().eat_word("inrange");
        if has_range {
            self.cursor().parenthesised()?;
        }
        self.cursor().expect(b'(')?;
        if let Op::Gep(element) = &mut op {
            *element = self.reader.ty()?;
            self.cursor().expect(b',')?;
        }
        let mut inst = Inst { flags, ..Inst::new(op, &[]) };
        while inst.operands.is_empty() || self.cursor().eat(b',') {
            self.cursor().eat_word("inrange");
            match &mut inst.op {
                Op::ExtractValue(path) | Op::InsertValue(path) if self.cursor().peek().is_ascii_digit() => {
                    path.push(self.cursor().number()?);
                }
                _ => inst.operands.push(self.member(None)?),
            }
        }
        let stated = if matches!(inst.op, Op::Cast(_)) { Some(self.cast_target()?) } else { None };
        self.cursor().expect(b')')?;
        let span = self.cursor().since(start.at);
        let ty =
            typing::result(&self.function, &inst, stated).map_err(|message| ParseError::ill_formed(span, message))?;
        if *wanted != ty {
            return Err(mismatch(span, word, &ty, wanted));
        }
        if has_range {
            // An address in a virtual table, which is only ever stored.
            let text = self.cursor().text_since(start.at).into();
            return Ok(self.intern(wanted, Const::Other(text), start.at));
        }
        Ok(self.folded(inst, wanted, start.at))
    }

    /// Interns a constant expression, folded as far as LLVM does without a data layout.
    fn folded(&mut self, mut inst: Inst, ty: &Type, start: usize) -> ValueId {
        use BinaryOp::{Add, And, Mul, Or, Sub, Xor};
        let function = &self.function;
        if matches!(inst.op, Op::Binary(Add | Mul | And | Or | Xor)) && function.int(inst.operands[0]).is_some() {
            inst.operands.swap(0, 1);
        }
        let first = inst.operands[0];
        let int = |index: usize| function.int(*inst.operands.get(index)?);
        let is_nil = |&index: &ValueId| function.constant(index).is_some_and(|c| c.is_zero() || *c == Const::Undef);
        let widths = function.ty(first).int_bits().zip(ty.int_bits());
        let constant = match (&inst.op, function.constant(first)) {
            (Op::Cast(CastOp::BitCast), _) if function.ty(first) == ty => return first,
            (Op::Gep(_), _) if function.ty(first) == ty && inst.operands[1..].iter().all(is_nil) => return first,
            (Op::Binary(Add | Sub | Or | Xor), _) if int(1) == Some(0) => return first,
            (Op::Select, Some(Const::Int(condition))) => return inst.operands[if *condition == 0 { 2 } else { 1 }],
            (Op::Cast(CastOp::ZExt | CastOp::SExt), Some(Const::Undef)) => Some(Const::zero(ty)),
            (Op::Cast(_) | Op::Gep(_), Some(unknown @ (Const::Undef | Const::Poison))) => Some(unknown.clone()),
            (Op::Cast(op), Some(zero)) if zero.is_zero() && *op != CastOp::AddrSpaceCast => Some(Const::zero(ty)),
            (Op::Cast(CastOp::Trunc), Some(Const::Expr(inner))) if inner.op == Op::Cast(CastOp::PtrToInt) => {
                Some(Const::Expr(inner.clone()))
            }
            (Op::Cast(op), Some(Const::Int(value))) => {
                widths.and_then(|(from, to)| fold::cast(*op, from, to, *value)).map(Const::Int)
            }
            (Op::Binary(op), Some(Const::Int(left))) => {
                widths.zip(int(1)).and_then(|((bits, _), right)| fold::binary(*op, bits, *left, right)).map(Const::Int)
            }
            (Op::ICmp(predicate), Some(Const::Int(left))) => {
                int(1).map(|right| Const::Int(-i128::from(fold::compare(*predicate, *left, right))))
            }
            _ => None,
        };
        self.intern(ty, constant.unwrap_or_else(|| Const::Expr(Box::new(inst))), start)
    }
}
