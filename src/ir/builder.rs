//! Appends instructions to a block.

use super::{
    BinaryOp, BlockId, Call, CallForm, Callee, Editor, Flags, Inst, MemoryMode, MetadataId, Name, Op, Predicate,
    Signature, Span, Type, Value, ValueId, ValueKind,
};

/// A place at the end of a block, but before its terminator once it has one.
///
/// An instruction is in its block at once. A result whose name is empty gets a number.
pub struct Builder<'e, 'm> {
    pub editor: &'e mut Editor<'m>,
    pub block: BlockId,
    /// The debug location of each new instruction that brings none.
    pub location: Option<MetadataId>,
}

impl<'m> Editor<'m> {
    pub fn at_end(&mut self, block: BlockId) -> Builder<'_, 'm> {
        Builder { editor: self, block, location: None }
    }
}

impl Builder<'_, '_> {
    /// Adds any instruction. A phi goes after the block's other phis.
    pub fn push(&mut self, mut inst: Inst, ty: Type, name: &str) -> ValueId {
        let function = &self.editor.function;
        let len = function.blocks[self.block].insts.len();
        let position = match function.insts(self.block).next_back() {
            _ if inst.is_phi() => function.insts(self.block).take_while(|(_, inst)| inst.is_phi()).count(),
            Some((_, last)) if last.is_terminator() && !inst.is_terminator() => len - 1,
            _ => len,
        };
        inst.debug_location = inst.debug_location.or(self.location);
        self.place(self.block, position, inst, ty, name)
    }

    fn place(&mut self, block: BlockId, position: usize, inst: Inst, ty: Type, name: &str) -> ValueId {
        let name = match ty {
            Type::Void => Name::None,
            _ if name.is_empty() => Name::Number(0),
            _ => self.editor.fresh_name(name),
        };
        let id =
            self.editor.add_value(Value { kind: ValueKind::Inst { inst, block }, ty, name, span: Span::default() });
        self.editor.function.blocks[block].insts.insert(position, id);
        id
    }

    fn ty(&self, value: ValueId) -> Type {
        self.editor.function.ty(value).clone()
    }

    pub fn binary(&mut self, op: BinaryOp, flags: Flags, left: ValueId, right: ValueId, name: &str) -> ValueId {
        self.push(Inst { flags, ..Inst::new(Op::Binary(op), &[left, right]) }, self.ty(left), name)
    }

    /// Compares two scalars.
    pub fn compare(&mut self, predicate: Predicate, left: ValueId, right: ValueId, name: &str) -> ValueId {
        self.push(Inst::new(Op::ICmp(predicate), &[left, right]), Type::Int(1), name)
    }

    /// Member `index` of a structure or array.
    pub fn member(&mut self, aggregate: ValueId, index: u32, name: &str) -> ValueId {
        let ty = self.ty(aggregate).member(index.into()).cloned().unwrap_or(Type::Void);
        self.push(Inst::new(Op::ExtractValue(vec![index]), &[aggregate]), ty, name)
    }

    /// A phi, to which [`Editor::add_input`] can add more inputs.
    pub fn phi(&mut self, ty: Type, inputs: &[(ValueId, BlockId)], name: &str) -> ValueId {
        let (values, sources): (Vec<_>, Vec<_>) = inputs.iter().copied().unzip();
        self.push(Inst::new(Op::Phi(sources), &values), ty, name)
    }

    /// A stack slot, which goes to the start of the entry block.
    pub fn slot(&mut self, ty: Type, align: Option<u64>, name: &str) -> ValueId {
        let address = Type::ptr(self.editor.module.layout.stack_address_space);
        self.place(self.editor.function.entry(), 0, Inst::new(Op::Alloca { ty, align }, &[]), address, name)
    }

    /// Without `align`, the address must have the type's ABI alignment.
    pub fn load(&mut self, ty: Type, address: ValueId, align: Option<u64>, name: &str) -> ValueId {
        self.push(Inst::new(Op::Load(MemoryMode { align, atomic: None }), &[address]), ty, name)
    }

    pub fn store(&mut self, value: ValueId, address: ValueId, align: Option<u64>) -> ValueId {
        self.push(Inst::new(Op::Store(MemoryMode { align, atomic: None }), &[value, address]), Type::Void, "")
    }

    pub fn gep(&mut self, element: Type, flags: Flags, base: ValueId, indices: &[ValueId], name: &str) -> ValueId {
        let inst = Inst { flags, ..Inst::new(Op::Gep(element), &[&[base], indices].concat()) };
        self.push(inst, self.ty(base), name)
    }

    /// The address of `callee`.
    pub fn address_of(&mut self, callee: &Callee) -> ValueId {
        self.editor.global(callee.global, self.editor.module.layout.program_address_space)
    }

    pub fn call(&mut self, callee: &Callee, arguments: &[ValueId], name: &str) -> ValueId {
        let call = Call {
            ty: callee.ty.clone(),
            argument_count: arguments.len(),
            attributes: Signature::default(),
            bundles: Vec::new(),
            targets: Vec::new(),
            form: CallForm::Plain,
            convention: Default::default(),
            dropped: None,
        };
        let result = if let Type::Function(ty) = &callee.ty { ty.result.clone() } else { Type::Void };
        let operands = [arguments, &[self.address_of(callee)]].concat();
        self.push(Inst::new(Op::Call(Box::new(call)), &operands), result, name)
    }

    pub fn jump(&mut self, target: BlockId) -> ValueId {
        self.push(Inst::new(Op::Br(target), &[]), Type::Void, "")
    }

    pub fn branch(&mut self, condition: ValueId, yes: BlockId, no: BlockId) -> ValueId {
        self.push(Inst::new(Op::CondBr([yes, no]), &[condition]), Type::Void, "")
    }

    pub fn ret(&mut self, result: Option<ValueId>) -> ValueId {
        self.push(Inst::new(Op::Ret, result.as_slice()), Type::Void, "")
    }
}
