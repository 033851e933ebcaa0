//! Calls, and debug records in both their spellings.

use super::attributes::Place;
use super::body::Body;
use super::error::{ParseError, Result};
use super::index::skip_node;
use super::types::is_first_class;
use super::upgrade;
use crate::ir::{Call, Const, FunctionType, Inst, Op, Signature, Type, ValueId, VariableRecord, unescape};
use smol_str::SmolStr;
use std::sync::Arc;

impl Body<'_, '_, '_> {
    /// A call after its first word, and the type of its result. `None` for a debug intrinsic.
    pub fn call(&mut self, inst: &mut Inst, word: &str, start: usize) -> Result<Option<Type>> {
        let keyword = match word {
            "invoke" => "invoke",
            "callbr" => "callbr",
            "tail" => "tail call",
            "musttail" => "musttail call",
            "notail" => "notail call",
            _ => "call",
        };
        if keyword != word {
            self.cursor().expect_word("call")?;
        }
        inst.flags = self.flags();
        let convention = self.reader.convention()?;
        let mut attributes = Signature { result: self.reader.attributes(Place::Result)?, ..Signature::default() };
        let address_space =
            self.reader.address_space()?.unwrap_or(self.reader.scope.module.layout.program_address_space);
        let stated = self.reader.ty()?;
        if self.cursor().rest().starts_with(b"@llvm.dbg.") {
            self.debug_intrinsic(inst, start)?;
            return Ok(None);
        }
        let (first_missing, is_direct) = (self.reader.findings.missing_globals.len(), self.cursor().peek() == b'@');
        let callee = self.value(&Type::ptr(address_space))?;
        let is_missing = is_direct && self.reader.findings.missing_globals.len() > first_missing;
        self.arguments(inst, &mut attributes)?;
        let argument_count = inst.operands.len();
        let ty = self.call_type(stated, &inst.operands, start)?;
        if is_missing {
            self.reader.findings.missing_globals[first_missing].called = Some(Type::Function(ty.clone()));
        }
        attributes.function = self.reader.attributes(Place::Call)?;
        let bundles = self.bundles(inst)?;
        let mut targets = Vec::new();
        if matches!(keyword, "invoke" | "callbr") {
            self.cursor().expect_word("to")?;
            targets.push(self.target()?);
            if keyword == "invoke" {
                self.cursor().expect_word("unwind")?;
                targets.push(self.target()?);
            } else {
                self.cursor().expect(b'[')?;
                while self.cursor().next_item(targets.len() == 1, b']')? {
                    targets.push(self.target()?);
                }
            }
        }
        inst.operands.push(callee);
        let (result, ty) = (ty.result.clone(), Type::Function(ty));
        inst.op = Op::Call(Box::new(Call { ty, argument_count, attributes, bundles, targets, keyword, convention }));
        self.upgrade_intrinsic(inst, callee, start)?;
        Ok(Some(result))
    }

    fn arguments(&mut self, inst: &mut Inst, attributes: &mut Signature) -> Result<()> {
        self.cursor().expect(b'(')?;
        while self.cursor().next_item(inst.operands.is_empty(), b')')? {
            if self.cursor().eat_word("...") {
                return self.cursor().expect(b')');
            }
            let ty = self.reader.type_that_is("the type of a value", is_first_class)?;
            if matches!(&ty, Type::Other(name) if **name == "metadata") {
                let start = self.cursor().at;
                self.metadata_value()?;
                let text = self.cursor().text_since(start).into();
                inst.operands.push(self.intern(&ty, Const::Other(text), start));
                continue;
            }
            let list = self.reader.attributes(Place::Parameter)?;
            if list.0.is_some() {
                attributes.parameters.resize(inst.operands.len(), Default::default());
                attributes.parameters.push(list);
            }
            self.operand(inst, &ty)?;
        }
        Ok(())
    }

    /// The type of the callee, of which a call states either all or only the result.
    fn call_type(&mut self, stated: Type, arguments: &[ValueId], start: usize) -> Result<Arc<FunctionType>> {
        let types = arguments.iter().map(|&argument| self.function.ty(argument));
        let Type::Function(ty) = stated else {
            return Ok(Arc::new(FunctionType {
                result: stated,
                parameters: types.cloned().collect(),
                variadic: false,
            }));
        };
        if types.take(if ty.variadic { ty.parameters.len() } else { usize::MAX }).eq(&ty.parameters) {
            return Ok(ty);
        }
        let message = format!("the arguments do not fit the type `{}`", Type::Function(ty));
        Err(ParseError::ill_formed(self.cursor().since(start), message))
    }

    fn bundles(&mut self, inst: &mut Inst) -> Result<Vec<(SmolStr, usize)>> {
        let mut bundles = Vec::new();
        if self.cursor().eat(b'[') {
            while self.cursor().next_item(bundles.is_empty(), b']')? {
                let (tag, first) = (unescape(self.cursor().string()?), inst.operands.len());
                self.cursor().expect(b'(')?;
                while self.cursor().next_item(inst.operands.len() == first, b')')? {
                    if self.cursor().peek_word() == "metadata" {
                        let (ty, start) = (self.reader.ty()?, self.cursor().at);
                        self.metadata_value()?;
                        let text = self.cursor().text_since(start).into();
                        inst.operands.push(self.intern(&ty, Const::Other(text), start));
                    } else {
                        self.typed_operand(inst)?;
                    }
                }
                bundles.push((tag.into(), inst.operands.len() - first));
            }
        }
        Ok(bundles)
    }

    fn upgrade_intrinsic(&mut self, inst: &mut Inst, callee: ValueId, start: usize) -> Result<()> {
        let Some(Const::Global(id)) = self.function.constant(callee) else { return Ok(()) };
        let name = self.reader.scope.module.globals[*id].name.text().unwrap_or_default();
        if upgrade::call(name, inst, &self.function) {
            self.written.clear();
        }
        match &inst.op {
            Op::Call(call) if matches!(&call.ty, Type::Function(ty) if !upgrade::has_right_type(name, ty)) => {
                let message = format!("`{}` is not the type of this intrinsic", call.ty);
                Err(ParseError::ill_formed(self.cursor().since(start), message))
            }
            _ => Ok(()),
        }
    }

    /// What follows the type `metadata`. Gives the value that it wraps, if that is a local one.
    fn metadata_value(&mut self) -> Result<Option<ValueId>> {
        match self.cursor().rest() {
            [b'!', b'0'..=b'9', ..] => _ = self.reader.node()?,
            [b'!', b'"', ..] => {
                self.cursor().advance(1);
                self.cursor().string()?;
            }
            [b'!', ..] => skip_node(self.cursor())?,
            _ => {
                let ty = self.reader.type_that_is("the type of a value", is_first_class)?;
                let is_local = self.cursor().peek() == b'%';
                return Ok(Some(self.value(&ty)?).filter(|_| is_local));
            }
        }
        Ok(None)
    }

    /// `#dbg_kind(…)`.
    pub fn debug_record(&mut self) -> Result<()> {
        let start = *self.cursor();
        self.cursor().advance(1);
        let kind = self.cursor().word().and_then(|word| word.strip_prefix("dbg_"));
        self.debug_arguments(kind.ok_or_else(|| start.expected("an instruction"))?, start.at)
    }

    /// `@llvm.dbg.kind(…)` and the rest of its call.
    fn debug_intrinsic(&mut self, inst: &mut Inst, start: usize) -> Result<()> {
        self.cursor().advance("@llvm.dbg.".len());
        let kind = self.cursor().word().unwrap_or_default();
        self.debug_arguments(kind, start)?;
        self.reader.attributes(Place::Call)?;
        self.attachments(inst)?;
        self.function.debug_records.extend(inst.debug_location.map(|location| (start as u32, location)));
        Ok(())
    }

    /// Notes which variable a value or an address is, unless an expression computes the variable from it.
    fn debug_arguments(&mut self, kind: &str, start: usize) -> Result<()> {
        let (mut variable, mut value, mut is_first, mut is_plain) = (None, None, true, true);
        let mut is_address = matches!(kind, "declare" | "addr");
        self.cursor().expect(b'(')?;
        while self.cursor().next_item(std::mem::take(&mut is_first), b')')? {
            self.cursor().eat_word("metadata");
            let rest = self.cursor().rest();
            if matches!(rest, [b'!', b'0'..=b'9', ..]) {
                let node = self.reader.node()?;
                self.function.debug_records.extend(node.map(|node| (start as u32, node)));
                variable = variable.or(Some(node));
            } else if rest.starts_with(b"!DIExpression(") {
                let expression = if rest.starts_with(b"!DIExpression()") {
                    self.cursor().advance("!DIExpression()".len());
                    ""
                } else {
                    self.cursor().advance("!DIExpression".len());
                    self.cursor().parenthesised()?
                };
                if let (Some(value), Some(Some(variable))) = (value.take(), variable) {
                    // A pointer at the start of a slice or view is best called by that variable's name.
                    let is_start =
                        expression.starts_with("DW_OP_LLVM_fragment, 0,") && self.function.ty(value).is_ptr();
                    let is_indirect = expression == "DW_OP_deref" && !is_address;
                    is_plain &= expression.is_empty() || is_start || is_indirect;
                    if is_plain {
                        self.function.variables.push(VariableRecord {
                            value,
                            variable,
                            is_address: is_address || is_indirect,
                        });
                    }
                }
                // What follows in an assignment is the variable's address.
                is_address = true;
            } else {
                value = self.metadata_value()?.or(value);
            }
        }
        Ok(())
    }
}
