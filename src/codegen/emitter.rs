//! The place where instructions are being added, and the functions and metadata that they need.

use super::Refusal;
use crate::arena::HashMap;
use crate::ir::{
    BinaryOp, BlockId, Builder, CastOp, Const, Editor, Flags, FloatKind, Inst, MetadataId, Op, Patch, Predicate, Span,
    Type, ValueId, VectorType,
};
use std::sync::Arc;

pub const INDEX: Type = Type::Int(64);
pub const TRUTH: Type = Type::Int(1);

#[derive(Clone)]
pub struct Emitter<'m> {
    pub editor: Editor<'m>,
    pub patch: Patch<'m>,
    pub location: Option<MetadataId>,
    block: BlockId,
    /// The pure instructions of the current block.
    known: HashMap<(Inst, Type), ValueId>,
}

pub fn vector_of(element: &Type, width: usize) -> Type {
    match width {
        1 => element.clone(),
        _ => Type::Vector(Arc::new(VectorType { len: width as u32, scalable: false, element: element.clone() })),
    }
}

/// How the name of an intrinsic spells a number or a vector of numbers.
pub fn suffix(ty: &Type) -> Option<String> {
    match ty {
        Type::Int(bits) => Some(format!("i{bits}")),
        Type::Float(FloatKind::Float) => Some("f32".into()),
        Type::Float(FloatKind::Double) => Some("f64".into()),
        Type::Vector(vector) => Some(format!("v{}{}", vector.len, suffix(&vector.element)?)),
        _ => None,
    }
}

impl<'m> Emitter<'m> {
    pub fn new(editor: Editor<'m>, patch: Patch<'m>) -> Self {
        Self { block: editor.function.entry(), editor, patch, location: None, known: HashMap::default() }
    }

    pub fn block(&self) -> BlockId {
        self.block
    }

    pub fn add_block(&mut self, name: &str) -> BlockId {
        self.editor.add_block(name, Span::default())
    }

    pub fn go_to(&mut self, block: BlockId) {
        self.block = block;
        self.known.clear();
    }

    /// Ends the current block with a jump to `block`, and goes on there.
    pub fn fall_into(&mut self, block: BlockId) {
        self.build().jump(block);
        self.go_to(block);
    }

    pub fn build(&mut self) -> Builder<'_, 'm> {
        Builder { editor: &mut self.editor, block: self.block, location: self.location }
    }

    pub fn ty(&self, value: ValueId) -> Type {
        self.editor.function.ty(value).clone()
    }

    pub fn int(&mut self, ty: &Type, value: i128) -> ValueId {
        self.editor.int(ty, value)
    }

    pub fn as_int(&self, value: ValueId) -> Option<i128> {
        self.editor.function.int(value)
    }

    /// An instruction without effects, unless the block has it already.
    pub fn pure(&mut self, inst: Inst, ty: Type) -> ValueId {
        let key = (inst, ty);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let value = self.build().push(key.0.clone(), key.1.clone(), "");
        self.known.insert(key, value);
        value
    }

    pub fn binary(&mut self, op: BinaryOp, flags: Flags, left: ValueId, right: ValueId) -> ValueId {
        use BinaryOp::{Add, And, Mul, Or, Sub};
        let ty = self.ty(left);
        match (op, self.as_int(left), self.as_int(right)) {
            (Add, Some(a), Some(b)) if ty.int_bits() <= Some(64) => self.int(&ty, a + b),
            (Mul, Some(a), Some(b)) if ty.int_bits() <= Some(64) => self.int(&ty, a * b),
            (Add | Sub | Or, _, Some(0))
            | (Mul, _, Some(1))
            | (And, _, Some(-1))
            | (Mul | And, Some(0), _)
            | (Or, Some(-1), _) => left,
            (Add | Or, Some(0), _)
            | (Mul, Some(1), _)
            | (And, Some(-1), _)
            | (Mul | And, _, Some(0))
            | (Or, _, Some(-1)) => right,
            _ => self.pure(Inst { flags, ..Inst::new(Op::Binary(op), &[left, right]) }, ty),
        }
    }

    /// `op` modulo the width of its operands.
    pub fn wrapping(&mut self, op: BinaryOp, left: ValueId, right: ValueId) -> ValueId {
        self.binary(op, Flags::empty(), left, right)
    }

    pub fn truth(&mut self, value: bool) -> ValueId {
        self.int(&TRUTH, value.into())
    }

    pub fn and(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.wrapping(BinaryOp::And, left, right)
    }

    pub fn or(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.wrapping(BinaryOp::Or, left, right)
    }

    pub fn not(&mut self, value: ValueId) -> ValueId {
        let yes = self.truth(true);
        match self.as_int(value) {
            Some(known) => self.truth(known == 0),
            None => self.wrapping(BinaryOp::Xor, value, yes),
        }
    }

    pub fn compare(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> ValueId {
        self.pure(Inst::new(Op::ICmp(predicate), &[left, right]), TRUTH)
    }

    pub fn select(&mut self, condition: ValueId, yes: ValueId, no: ValueId) -> ValueId {
        match self.as_int(condition) {
            Some(0) => no,
            _ if yes == no || self.as_int(condition).is_some() => yes,
            _ => self.pure(Inst::new(Op::Select, &[condition, yes, no]), self.ty(yes)),
        }
    }

    /// `left` if it stands in that relation to `right`, else `right`.
    pub fn extreme(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> ValueId {
        let wins = self.compare(predicate, left, right);
        self.select(wins, left, right)
    }

    pub fn cast(&mut self, op: CastOp, value: ValueId, to: Type) -> ValueId {
        self.pure(Inst::new(Op::Cast(op), &[value]), to)
    }

    /// An integer or a pointer as an integer of `bits` bits, widened by `extension` if need be.
    pub fn resize(&mut self, extension: CastOp, value: ValueId, bits: u32) -> ValueId {
        match self.ty(value) {
            Type::Ptr { address_space, .. } => {
                let number = self.cast(
                    CastOp::PtrToInt,
                    value,
                    Type::Int(self.editor.module.layout.pointer_bits(address_space)),
                );
                self.resize(extension, number, bits)
            }
            Type::Int(own) if own == bits => value,
            own => match (self.as_int(value), if own.int_bits() < Some(bits) { extension } else { CastOp::Trunc }) {
                (Some(known), CastOp::SExt | CastOp::Trunc) => self.int(&Type::Int(bits), known),
                (_, op) => self.cast(op, value, Type::Int(bits)),
            },
        }
    }

    pub fn freeze(&mut self, value: ValueId) -> ValueId {
        if self.as_int(value).is_some() { value } else { self.pure(Inst::new(Op::Freeze, &[value]), self.ty(value)) }
    }

    /// `pointer` plus a number of bytes.
    pub fn offset(&mut self, pointer: ValueId, bytes: ValueId) -> ValueId {
        match self.as_int(bytes) {
            Some(0) => pointer,
            _ => self.pure(Inst::new(Op::Gep(Type::Int(8)), &[pointer, bytes]), self.ty(pointer)),
        }
    }

    pub fn poison(&mut self, ty: &Type) -> ValueId {
        self.editor.constant(ty, Const::Poison)
    }

    pub fn zero(&mut self, ty: &Type) -> ValueId {
        self.editor.constant(ty, Const::zero(ty))
    }

    /// Calls a function of LLVM or of a library.
    pub fn call(&mut self, name: &str, result: Type, arguments: &[ValueId]) -> Result<ValueId, Refusal> {
        let parameters: Vec<Type> = arguments.iter().map(|&argument| self.ty(argument)).collect();
        let callee = self.patch.declare(name, result, &parameters).map_err(|_| Refusal::Name(name.into()))?;
        Ok(self.build().call(&callee, arguments, ""))
    }

    /// The vector of `lanes`, or the one value if there is just one.
    pub fn gather(&mut self, lanes: &[ValueId]) -> ValueId {
        let [first, _, ..] = *lanes else { return lanes[0] };
        let ty = vector_of(&self.ty(first), lanes.len());
        let is_splat = lanes.iter().all(|&lane| lane == first);
        let mut vector = self.poison(&ty);
        for (position, &lane) in lanes.iter().enumerate().take(if is_splat { 1 } else { lanes.len() }) {
            let position = self.int(&INDEX, position as i128);
            vector = self.pure(Inst::new(Op::InsertElement, &[vector, lane, position]), ty.clone());
        }
        if is_splat { self.shuffle(vector, vec![0; lanes.len()]) } else { vector }
    }

    /// The lanes of `vector` at these positions.
    pub fn shuffle(&mut self, vector: ValueId, positions: Vec<usize>) -> ValueId {
        let (ty, index) = (self.ty(vector), Type::Int(32));
        let members: Vec<ValueId> = positions.iter().map(|&position| self.int(&index, position as i128)).collect();
        let mask = self.editor.constant(&vector_of(&index, members.len()), Const::Aggregate(members));
        let unused = self.poison(&ty);
        self.pure(Inst::new(Op::ShuffleVector, &[vector, unused, mask]), ty)
    }

    /// One lane of a vector. A scalar is the same in all lanes.
    pub fn lane(&mut self, value: ValueId, position: usize) -> ValueId {
        let Type::Vector(vector) = self.ty(value) else { return value };
        let position = self.int(&INDEX, position as i128);
        self.pure(Inst::new(Op::ExtractElement, &[value, position]), vector.element.clone())
    }
}
