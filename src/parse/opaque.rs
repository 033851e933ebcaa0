//! The instructions that no model looks into: atomics, exception handling and the like.
//!
//! They keep their operands and targets, and their text with a mark in place of each.

use super::body::Body;
use super::error::Result;
use super::types::is_first_class;
use crate::ir::{Flags, Inst, Keyword, Op, OtherKind, OtherOp, Type};
use std::sync::Arc;

/// Reads one instruction, and writes down its text as it goes.
struct Transcript<'b, 'a, 's, 'r> {
    body: &'b mut Body<'a, 's, 'r>,
    inst: &'b mut Inst,
    op: OtherOp,
}

impl Body<'_, '_, '_> {
    pub fn opaque(&mut self, inst: &mut Inst, kind: OtherKind) -> Result<Type> {
        let op = OtherOp { kind, targets: Vec::new(), text: kind.keyword().to_owned() };
        let mut transcript = Transcript { body: self, inst, op };
        let ty = match kind {
            OtherKind::Fence | OtherKind::CmpXchg | OtherKind::AtomicRmw => transcript.atomic()?,
            _ => transcript.other()?,
        };
        transcript.inst.op = Op::Other(Box::new(transcript.op));
        Ok(ty)
    }
}

fn token() -> Type {
    Type::Other(Arc::new("token".to_owned()))
}

impl Transcript<'_, '_, '_, '_> {
    fn atomic(&mut self) -> Result<Type> {
        let mut result = Type::Void;
        if self.op.kind != OtherKind::Fence {
            self.eat("weak");
            let is_volatile = self.eat("volatile");
            self.inst.flags.set(Flags::VOLATILE, is_volatile);
            if self.op.kind == OtherKind::AtomicRmw {
                let operation = self.body.cursor().word().ok_or_else(|| self.body.cursor().expected("an operation"))?;
                self.write(operation);
            }
            self.body.operand_that_is(self.inst, "a pointer type", Type::is_ptr)?;
            self.write(OtherOp::TYPED_OPERAND);
            self.comma()?;
            result = self.operand()?;
        }
        if self.op.kind == OtherKind::CmpXchg {
            self.comma()?;
            self.operand()?;
            self.ordering()?;
            result = Type::structure(vec![result, Type::Int(1)]);
        }
        self.ordering()?;
        if let Some(align) = self.body.trailing_alignment()? {
            self.op.text += &format!(", align {align}");
        }
        Ok(result)
    }

    fn other(&mut self) -> Result<Type> {
        match self.op.kind {
            OtherKind::Resume => _ = self.operand()?,
            OtherKind::IndirectBr => {
                self.operand()?;
                self.comma()?;
                self.list(Self::target)?;
            }
            OtherKind::VaArg => {
                self.operand()?;
                self.comma()?;
                return self.ty();
            }
            OtherKind::LandingPad => {
                let ty = self.ty()?;
                self.eat("cleanup");
                while self.eat("catch") || self.eat("filter") {
                    self.operand()?;
                }
                return Ok(ty);
            }
            OtherKind::CatchRet => {
                self.pad("from")?;
                self.word("to")?;
                self.target()?;
            }
            OtherKind::CleanupRet => {
                self.pad("from")?;
                self.unwind()?;
            }
            OtherKind::CatchSwitch => {
                self.pad("within")?;
                self.list(Self::target)?;
                self.unwind()?;
                return Ok(token());
            }
            _ => {
                self.pad("within")?;
                self.list(|this| this.operand().map(drop))?;
                return Ok(token());
            }
        }
        Ok(Type::Void)
    }

    fn write(&mut self, part: impl std::fmt::Display) {
        let space = if self.op.text.ends_with('[') { "" } else { " " };
        self.op.text += &format!("{space}{part}");
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.body.cursor().eat_word(word);
        if found {
            self.write(word);
        }
        found
    }

    fn word(&mut self, word: &str) -> Result<()> {
        self.write(word);
        self.body.cursor().expect_word(word)
    }

    fn comma(&mut self) -> Result<()> {
        self.op.text.push(',');
        self.body.cursor().expect(b',')
    }

    fn ty(&mut self) -> Result<Type> {
        self.body.reader.type_that_is("the type of a value", is_first_class).inspect(|_| self.write(OtherOp::RESULT))
    }

    fn ordering(&mut self) -> Result<()> {
        self.body.ordering().map(|ordering| self.write(ordering))
    }

    fn operand(&mut self) -> Result<Type> {
        self.write(OtherOp::TYPED_OPERAND);
        self.body.typed_operand(self.inst)
    }

    /// `word`, then the token of an enclosing pad.
    fn pad(&mut self, word: &str) -> Result<()> {
        self.word(word)?;
        self.write(OtherOp::OPERAND);
        self.body.operand(self.inst, &token())
    }

    fn target(&mut self) -> Result<()> {
        self.write(format_args!("label {}", OtherOp::TARGET));
        self.body.target().map(|target| self.op.targets.push(target))
    }

    fn unwind(&mut self) -> Result<()> {
        self.word("unwind")?;
        if self.eat("to") { self.word("caller") } else { self.target() }
    }

    fn list(&mut self, item: impl Fn(&mut Self) -> Result<()>) -> Result<()> {
        self.body.cursor().expect(b'[')?;
        self.write('[');
        let mut is_first = true;
        while self.body.cursor().next_item(is_first, b']')? {
            if !std::mem::take(&mut is_first) {
                self.op.text.push(',');
            }
            item(self)?;
        }
        self.op.text.push(']');
        Ok(())
    }
}
