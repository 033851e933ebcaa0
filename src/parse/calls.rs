//! Calls.

use super::attributes::Place;
use super::body::Body;
use super::error::{ParseError, Result};
use super::types::is_first_class;
use super::upgrade;
use crate::ir::{Call, CallForm, Const, Flags, FunctionType, Inst, Op, Signature, Type, ValueId, unescape};
use smol_str::SmolStr;
use std::sync::Arc;

impl Body<'_, '_, '_> {
    /// A call after its first word, and the type of its result. `None` for a debug intrinsic.
    pub fn call(&mut self, inst: &mut Inst, word: &str, start: usize) -> Result<Option<Type>> {
        let form = match word {
            "invoke" => CallForm::Invoke,
            "callbr" => CallForm::CallBr,
            "tail" => CallForm::Tail,
            "musttail" => CallForm::MustTail,
            "notail" => CallForm::NoTail,
            _ => CallForm::Plain,
        };
        if matches!(form, CallForm::Tail | CallForm::MustTail | CallForm::NoTail) {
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
        let types = self.arguments(inst, &mut attributes)?;
        let argument_count = inst.operands.len();
        let ty = self.call_type(stated, types, start)?;
        if is_missing {
            self.reader.findings.missing_globals[first_missing].called = Some(Type::Function(ty.clone()));
        }
        attributes.function = self.reader.attributes(Place::Call)?;
        let bundles = self.bundles(inst)?;
        let mut targets = Vec::new();
        if matches!(form, CallForm::Invoke | CallForm::CallBr) {
            self.cursor().expect_word("to")?;
            targets.push(self.target()?);
            if form == CallForm::Invoke {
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
        inst.op = Op::Call(Box::new(Call {
            ty,
            argument_count,
            attributes,
            bundles,
            targets,
            form,
            convention,
            dropped: None,
        }));
        self.upgrade_intrinsic(inst, callee, start)?;
        Ok(Some(result))
    }

    /// Reads the arguments, and gives their types as they are written.
    fn arguments(&mut self, inst: &mut Inst, attributes: &mut Signature) -> Result<Vec<Type>> {
        let mut types = Vec::new();
        self.cursor().expect(b'(')?;
        while self.cursor().next_item(inst.operands.is_empty(), b')')? {
            if self.cursor().eat_word("...") {
                inst.flags |= Flags::ELLIPSIS;
                return self.cursor().expect(b')').map(|()| types);
            }
            let ty = self.reader.type_that_is("the type of a value", is_first_class)?;
            if matches!(&ty, Type::Other(name) if **name == "metadata") {
                inst.operands.push(self.metadata_operand(&ty)?);
                types.push(ty);
                continue;
            }
            let list = self.reader.attributes(Place::Parameter)?;
            if list.0.is_some() {
                attributes.parameters.resize(inst.operands.len(), Default::default());
                attributes.parameters.push(list);
            }
            self.operand(inst, &ty)?;
            types.push(ty);
        }
        Ok(types)
    }

    /// The type of the callee, of which a call states either all or only the result.
    fn call_type(&mut self, stated: Type, types: Vec<Type>, start: usize) -> Result<Arc<FunctionType>> {
        let Type::Function(ty) = stated else {
            return Ok(Arc::new(FunctionType { result: stated, parameters: types, variadic: false }));
        };
        if types.iter().take(if ty.variadic { ty.parameters.len() } else { usize::MAX }).eq(&ty.parameters) {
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
                        let ty = self.reader.ty()?;
                        inst.operands.push(self.metadata_operand(&ty)?);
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
}
