//! Instructions other than calls and the opaque ones.

use super::body::Body;
use super::error::{ParseError, Result};
use super::types::{is_first_class, is_sized};
use super::typing;
use crate::arena::HashSet;
use crate::ir::{
    Atomic, AtomicOrdering, BinaryOp, CastOp, Flags, FloatPredicate, Inst, Keyword, MemoryMode, Op, OtherKind,
    Predicate, Spelling, Type, ValueId,
};

/// Whether `word` starts an instruction.
pub(super) fn is_opcode(word: &str) -> bool {
    matches!(word, "ret" | "br" | "switch" | "unreachable" | "phi" | "alloca" | "load" | "store" | "getelementptr")
        || matches!(word, "call" | "tail" | "musttail" | "notail" | "invoke" | "callbr" | "icmp" | "fcmp" | "select")
        || matches!(word, "fneg" | "freeze" | "extractvalue" | "insertvalue")
        || matches!(word, "extractelement" | "insertelement" | "shufflevector")
        || BinaryOp::from_keyword(word).is_some()
        || CastOp::from_keyword(word).is_some()
        || OtherKind::from_keyword(word).is_some()
}

impl Body<'_, '_, '_> {
    /// An instruction from its keyword on, and the type of its result. `None` for a debug intrinsic.
    pub fn instruction(&mut self) -> Result<Option<(Inst, Type)>> {
        let start = *self.cursor();
        let word = self.cursor().peek_word();
        if word.is_empty() || start.rest().get(word.len()) == Some(&b':') {
            let error = start.expected("an instruction");
            let ends_block = start.peek() == b'}' || start.is_at_label();
            return Err(if ends_block {
                error.with_help("each block ends in a terminator, such as `br` or `ret`")
            } else {
                error
            });
        }
        self.cursor().advance(word.len());
        let mut inst = Inst::new(Op::Unreachable, &[]);
        let ty = match word {
            "load" | "store" => self.access(&mut inst, word == "load")?,
            "br" => self.branch(&mut inst)?,
            "call" | "tail" | "musttail" | "notail" | "invoke" | "callbr" => {
                match self.call(&mut inst, word, start.at)? {
                    Some(ty) => ty,
                    None => return Ok(None),
                }
            }
            "phi" => self.phi(&mut inst)?,
            "alloca" => self.alloca(&mut inst)?,
            "ret" => self.ret(&mut inst)?,
            "switch" => self.switch(&mut inst)?,
            "unreachable" => Type::Void,
            _ => match self.pure(&mut inst, word, start.at)? {
                Some(ty) => ty,
                None => match OtherKind::from_keyword(word) {
                    Some(kind) => self.opaque(&mut inst, kind)?,
                    None => return Err(start.expected("an instruction")),
                },
            },
        };
        Ok(Some((inst, ty)))
    }

    /// A value of type `ty`.
    #[inline]
    pub fn value(&mut self, ty: &Type) -> Result<ValueId> {
        if self.cursor().peek() == b'%' { self.local(ty) } else { self.constant(ty) }
    }

    /// Adds a value of type `ty` to the operands.
    #[inline]
    pub fn operand(&mut self, inst: &mut Inst, ty: &Type) -> Result<()> {
        let start = *self.cursor();
        inst.operands.push(self.value(ty)?);
        if matches!(ty, Type::Ptr { spelling: Spelling(Some(_)), .. }) && start.peek() != b'%' {
            let text = self.cursor().text_since(start.at);
            self.written.push((inst.operands.len() - 1, (ty.clone(), text.into())));
        }
        Ok(())
    }

    /// Adds a value with its type to the operands. `kind` describes the types that are `allowed`.
    #[inline]
    pub fn operand_that_is(&mut self, inst: &mut Inst, kind: &str, allowed: impl Fn(&Type) -> bool) -> Result<Type> {
        let ty = self.reader.type_that_is(kind, allowed)?;
        self.operand(inst, &ty)?;
        Ok(ty)
    }

    pub fn typed_operand(&mut self, inst: &mut Inst) -> Result<Type> {
        self.operand_that_is(inst, "the type of a value", is_first_class)
    }

    pub fn flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        loop {
            // No flag starts as an integer type or `ptr` does, and those are what usually follows.
            if matches!(self.cursor().rest(), [b'i', b'0'..=b'9', ..] | [b'p' | b'%' | b'[', ..]) {
                return flags;
            }
            let word = self.cursor().peek_word();
            let Some((_, flag)) = Flags::KEYWORDS.iter().find(|(keyword, _)| *keyword == word) else { return flags };
            flags |= *flag;
            self.cursor().advance(word.len());
        }
    }

    /// The predicate after `icmp` or `fcmp`.
    pub fn comparison(&mut self, keyword: &str) -> Result<Op> {
        let start = *self.cursor();
        let word = self.cursor().word().unwrap_or_default();
        let op = match keyword {
            "icmp" => Predicate::from_keyword(word).map(Op::ICmp),
            _ => FloatPredicate::from_keyword(word).map(Op::FCmp),
        };
        op.ok_or_else(|| start.expected(&format!("a predicate of `{keyword}`")))
    }

    pub fn cast_target(&mut self) -> Result<Type> {
        self.cursor().expect_word("to")?;
        self.reader.ty()
    }

    /// An operation on values alone, if `word` names one.
    fn pure(&mut self, inst: &mut Inst, word: &str, start: usize) -> Result<Option<Type>> {
        let before_flags = *self.cursor();
        inst.flags = self.flags();
        inst.op = match word {
            "getelementptr" => {
                let element = self.reader.ty()?;
                self.cursor().expect(b',')?;
                Op::Gep(element)
            }
            "icmp" | "fcmp" => self.comparison(word)?,
            "select" => Op::Select,
            "fneg" => Op::FNeg,
            "freeze" => Op::Freeze,
            "extractvalue" => Op::ExtractValue(Vec::new()),
            "insertvalue" => Op::InsertValue(Vec::new()),
            "extractelement" => Op::ExtractElement,
            "insertelement" => Op::InsertElement,
            "shufflevector" => Op::ShuffleVector,
            _ => {
                match BinaryOp::from_keyword(word).map(Op::Binary).or_else(|| CastOp::from_keyword(word).map(Op::Cast))
                {
                    Some(op) => op,
                    None => {
                        *self.cursor() = before_flags;
                        return Ok(None);
                    }
                }
            }
        };
        let mut first = self.typed_operand(inst)?;
        let stated = if matches!(inst.op, Op::Cast(_)) { Some(self.cast_target()?) } else { None };
        if matches!(inst.op, Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_)) {
            self.cursor().expect(b',')?;
            self.operand(inst, &first)?;
        }
        while self.cursor().eat_list_comma() {
            match &mut inst.op {
                Op::ExtractValue(path) | Op::InsertValue(path) if self.cursor().peek().is_ascii_digit() => {
                    path.push(self.cursor().number()?);
                }
                Op::Select => first = self.typed_operand(inst)?,
                _ => _ = self.typed_operand(inst)?,
            }
        }
        let span = self.cursor().since(start);
        let ty =
            typing::result(&self.function, inst, stated).map_err(|message| ParseError::ill_formed(span, message))?;
        // An interned constant may spell its pointers as another use of it did.
        Ok(Some(if matches!(inst.op, Op::Select | Op::Freeze | Op::InsertValue(_) | Op::InsertElement) {
            first
        } else {
            ty
        }))
    }

    fn access(&mut self, inst: &mut Inst, is_load: bool) -> Result<Type> {
        let is_atomic = self.cursor().eat_word("atomic");
        inst.flags.set(Flags::VOLATILE, self.cursor().eat_word("volatile"));
        let ty = self.reader.type_that_is("a type with a size", is_sized)?;
        if !is_load {
            self.operand(inst, &ty)?;
        }
        self.cursor().expect(b',')?;
        self.operand_that_is(inst, "a pointer type", Type::is_ptr)?;
        let atomic = if is_atomic { Some(self.ordering()?.into()) } else { None };
        let mode = MemoryMode { atomic, align: self.trailing_alignment()? };
        inst.op = if is_load { Op::Load(mode) } else { Op::Store(mode) };
        Ok(if is_load { ty } else { Type::Void })
    }

    /// `, align N`, if that is next.
    pub fn trailing_alignment(&mut self) -> Result<Option<u64>> {
        if !self.cursor().eat_list_comma() {
            return Ok(None);
        }
        self.cursor().expect_word("align")?;
        self.reader.alignment().map(Some)
    }

    /// The scope, if any, and the ordering of an atomic operation.
    pub fn ordering(&mut self) -> Result<Atomic> {
        let has_scope = self.cursor().eat_word("syncscope");
        let scope = if has_scope { Some(self.cursor().parenthesised()?.into()) } else { None };
        let start = *self.cursor();
        let ordering = self.cursor().word().and_then(AtomicOrdering::from_keyword);
        Ok(Atomic { scope, ordering: ordering.ok_or_else(|| start.expected("an atomic ordering"))? })
    }

    fn alloca(&mut self, inst: &mut Inst) -> Result<Type> {
        inst.flags.set(Flags::INALLOCA, self.cursor().eat_word("inalloca"));
        inst.flags.set(Flags::SWIFTERROR, self.cursor().eat_word("swifterror"));
        let ty = self.reader.type_that_is("a type with a size", is_sized)?;
        let (mut align, mut address_space) = (None, 0);
        while self.cursor().eat_list_comma() {
            if self.cursor().eat_word("align") {
                align = Some(self.reader.alignment()?);
            } else if let Some(space) = self.reader.address_space()? {
                address_space = space;
            } else if inst.operands.is_empty() {
                self.operand_that_is(inst, "an integer type", |ty| ty.int_bits().is_some())?;
            } else {
                return Err(self.cursor().expected("`align` or `addrspace`"));
            }
        }
        inst.op = Op::Alloca { ty, align };
        Ok(Type::ptr(address_space))
    }

    fn phi(&mut self, inst: &mut Inst) -> Result<Type> {
        inst.flags = self.flags();
        let ty = self.reader.type_that_is("the type of a value", is_first_class)?;
        let mut blocks = Vec::new();
        while if blocks.is_empty() { self.cursor().peek() == b'[' } else { self.cursor().eat_list_comma() } {
            self.cursor().expect(b'[')?;
            self.operand(inst, &ty)?;
            self.cursor().expect(b',')?;
            blocks.push(self.block_name()?);
            self.cursor().expect(b']')?;
        }
        inst.op = Op::Phi(blocks);
        Ok(ty)
    }

    fn ret(&mut self, inst: &mut Inst) -> Result<Type> {
        let start = self.cursor().at;
        let ty = self.reader.ty()?;
        if ty != self.result {
            let message = format!("the function returns `{}`, not `{ty}`", self.result);
            return Err(ParseError::ill_formed(self.cursor().since(start), message));
        }
        if ty != Type::Void {
            self.operand(inst, &ty)?;
        }
        inst.op = Op::Ret;
        Ok(Type::Void)
    }

    fn branch(&mut self, inst: &mut Inst) -> Result<Type> {
        if self.cursor().eat_word("label") {
            inst.op = Op::Br(self.block_name()?);
            return Ok(Type::Void);
        }
        self.operand_that_is(inst, "`i1` or `label`", |ty| *ty == Type::Int(1))?;
        self.cursor().expect(b',')?;
        let taken = self.target()?;
        self.cursor().expect(b',')?;
        inst.op = Op::CondBr([taken, self.target()?]);
        Ok(Type::Void)
    }

    fn switch(&mut self, inst: &mut Inst) -> Result<Type> {
        let ty = self.operand_that_is(inst, "an integer type", |ty| ty.int_bits().is_some())?;
        self.cursor().expect(b',')?;
        let (mut targets, mut cases) = (vec![self.target()?], HashSet::default());
        self.cursor().expect(b'[')?;
        while !self.cursor().eat(b']') {
            let start = self.cursor().at;
            self.reader.type_that_is("the type of the switch's value", |case| *case == ty)?;
            let is_literal =
                !matches!(self.cursor().peek_word(), "undef" | "poison") && !is_opcode(self.cursor().peek_word());
            let case = self.constant(&ty)?;
            if !is_literal || !cases.insert(case) {
                return Err(ParseError::ill_formed(self.cursor().since(start), "each case must be a different number"));
            }
            inst.operands.push(case);
            self.cursor().expect(b',')?;
            targets.push(self.target()?);
        }
        inst.op = Op::Switch(targets);
        Ok(Type::Void)
    }
}
