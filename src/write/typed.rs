//! Makes a function well-typed for a reader with typed pointers.
//!
//! Everywhere else all pointers of an address space are one type, and passes mix them freely.
//! Here each result first gets the type that its instruction implies, with `i8*` where nothing
//! says more. Then each operand of another type than its user demands is cast. So after
//! `%p = alloca [4 x i32]`, a `load i32` from `%p` gets a `bitcast [4 x i32]* %p to i32*`. A
//! function as it was read needs no new instruction.

use super::links::PatchLinks;
use crate::arena::HashMap;
use crate::cfg::Cfg;
use crate::ir::{
    AttributeValue, BlockId, Call, CastOp, Const, Editor, FunctionType, GlobalId, Inst, Links, Name, Op, OtherKind,
    Span, Spelling, StructType, Type, Value, ValueId, ValueKind, VectorType,
};
use std::sync::Arc;

/// `ty` with `i8*` for each pointer that does not say what it points to.
pub fn spelt(ty: &Type) -> Type {
    match ty {
        Type::Ptr { address_space, spelling: Spelling(None) } => pointer_to(&Type::Int(8), *address_space),
        Type::Array(array) => Type::array(array.len, spelt(&array.element)),
        Type::Vector(vector) => with_element(ty, spelt(&vector.element)),
        Type::Struct(structure) if structure.name == Name::None => {
            let fields = structure.fields.iter().map(spelt).collect();
            Type::Struct(Arc::new(StructType { name: Name::None, fields, ..**structure }))
        }
        Type::Function(function) => Type::Function(Arc::new(FunctionType {
            result: spelt(&function.result),
            parameters: function.parameters.iter().map(spelt).collect(),
            variadic: function.variadic,
        })),
        _ => ty.clone(),
    }
}

fn suffix(address_space: u32) -> String {
    if address_space == 0 { "*".into() } else { format!(" addrspace({address_space})*") }
}

fn pointer_to(content: &Type, address_space: u32) -> Type {
    let text = format!("{:#}{}", spelt(content), suffix(address_space));
    Type::Ptr { address_space, spelling: Spelling(Some(Arc::new(text))) }
}

/// `element`, or a vector of it if `like` is a vector.
fn with_element(like: &Type, element: Type) -> Type {
    match like {
        Type::Vector(vector) => Type::Vector(Arc::new(VectorType { element, ..**vector })),
        _ => element,
    }
}

/// The pointer or vector of pointers `like`, but to `content`.
fn repointed(like: &Type, content: &Type) -> Type {
    match like.scalar() {
        Type::Ptr { address_space, .. } => with_element(like, pointer_to(content, *address_space)),
        _ => like.clone(),
    }
}

/// What `address` points to, if that is a pointer like `like`.
fn held_pointer(address: &Type, like: &Type) -> Option<Type> {
    let (Type::Ptr { address_space: outer, spelling }, &Type::Ptr { address_space, .. }) = (address, like) else {
        return None;
    };
    let held = spelling.0.as_ref()?.strip_suffix(&suffix(*outer))?.trim_end();
    let target = held.strip_suffix(&suffix(address_space))?;
    let is_elsewhere =
        target.rsplit_once("addrspace(").is_some_and(|(_, rest)| rest.find(')') == Some(rest.len().saturating_sub(1)));
    (!is_elsewhere).then(|| Type::Ptr { address_space, spelling: Spelling(Some(Arc::new(held.to_owned()))) })
}

/// Whether two types that are equal but for their pointers are written alike.
fn is_same(one: &Type, other: &Type) -> bool {
    let letters = |ty: &Type| format!("{ty:#}").replace([' ', '\t', '"'], "");
    matches!(one, Type::Int(_) | Type::Float(_)) || letters(one) == letters(other)
}

pub fn retype(editor: &mut Editor<'_>, links: &PatchLinks<'_>, result: &Type) {
    let mut typer = Typer { editor, links, result: spelt(result) };
    for id in typer.editor.function.arguments.clone() {
        typer.editor.function.values[id].ty = spelt(typer.editor.function.ty(id));
    }
    let function = &typer.editor.function;
    let cfg = Cfg::new(function);
    let unreachable = function.blocks.ids().filter(|&block| !cfg.is_reachable(block));
    let blocks = cfg.reverse_postorder().iter().copied().chain(unreachable);
    let insts: Vec<ValueId> = blocks.flat_map(|block| function.blocks[block].insts.iter().copied()).collect();
    insts.iter().for_each(|&id| typer.type_result(id));
    insts.iter().for_each(|&id| typer.cast_operands(id));

    let function = &mut typer.editor.function;
    let (mut records, mut wrapped) =
        (std::mem::take(&mut function.debug_records), std::mem::take(&mut function.wrapped));
    let mentioned = records.iter_mut().flat_map(|record| &mut record.values).map(|(_, value)| value);
    for value in mentioned.chain(wrapped.iter_mut().map(|(_, value)| value)) {
        *value = typer.constant(*value, &typer.own_type(*value));
    }
    (editor.function.debug_records, editor.function.wrapped) = (records, wrapped);
}

struct Typer<'e, 'm> {
    editor: &'e mut Editor<'m>,
    links: &'e PatchLinks<'e>,
    result: Type,
}

impl Typer<'_, '_> {
    fn own_type(&self, id: ValueId) -> Type {
        let ty = self.editor.function.ty(id);
        match self.editor.function.constant(id) {
            Some(Const::Global(global)) => self.links.content_type(*global).map_or(spelt(ty), |own| repointed(ty, own)),
            _ => spelt(ty),
        }
    }

    fn type_result(&mut self, id: ValueId) {
        let mut inst = self.editor.inst(id).clone();
        let callee = inst.operands.last().and_then(|&callee| self.editor.function.constant(callee));
        match &mut inst.op {
            Op::Alloca { ty, .. } | Op::Gep(ty) => *ty = spelt(ty),
            Op::Call(call) => {
                // A new call takes the pointers of its callee; one that was read has its own.
                let declared = if let Some(&Const::Global(id)) = callee { self.links.content_type(id) } else { None };
                let is_new = !is_same(&call.ty, &spelt(&call.ty));
                call.ty = spelt(declared.filter(|&ty| is_new && *ty == call.ty).unwrap_or(&call.ty));
            }
            _ => {}
        }
        self.editor.function.values[id].ty = self.result_type(&inst, self.editor.function.ty(id));
        *self.editor.inst_mut(id) = inst;
    }

    /// The type that `inst` implies, where `stated` is right but for its pointers.
    fn result_type(&self, inst: &Inst, stated: &Type) -> Type {
        let function = &self.editor.function;
        match &inst.op {
            Op::Alloca { ty, .. } => repointed(stated, ty),
            Op::Gep(element) => {
                let field = |index: ValueId| match function.constant(index) {
                    Some(Const::Aggregate(lanes)) => function.int(lanes[0]),
                    _ => function.int(index),
                };
                let indexed = inst.operands.iter().skip(2).fold(element, |ty, &index| match ty {
                    Type::Array(array) => &array.element,
                    Type::Vector(vector) => &vector.element,
                    _ => ty.member(field(index).unwrap_or(0) as u64).unwrap_or(ty),
                });
                repointed(stated, indexed)
            }
            Op::Call(call) => match &call.ty {
                Type::Function(ty) => ty.result.clone(),
                _ => spelt(stated),
            },
            Op::ExtractValue(path) => member(&self.own_type(inst.operands[0]), path),
            Op::ExtractElement => self.own_type(inst.operands[0]).scalar().clone(),
            _ => spelt(stated),
        }
    }

    /// The type that `inst`, whose result has the type `result`, demands of operand `index`.
    fn demanded(&self, inst: &Inst, result: &Type, index: usize) -> Type {
        let function = &self.editor.function;
        let (own, is_constant) =
            (|at: usize| self.own_type(inst.operands[at]), |at: usize| function.constant(inst.operands[at]).is_some());
        // A constant takes any type at no cost, so the other operand decides.
        let stored = || held_pointer(&own(1), &own(0)).filter(|_| is_constant(0)).unwrap_or_else(|| own(0));
        match (&inst.op, index) {
            (Op::Ret, _) => self.result.clone(),
            (Op::Phi(_) | Op::Freeze, _) | (Op::Select, 1..) | (Op::InsertValue(_) | Op::InsertElement, 0) => {
                result.clone()
            }
            (Op::InsertValue(path), 1) => member(result, path),
            (Op::InsertElement, 1) => result.scalar().clone(),
            (Op::ShuffleVector, 0 | 1) => with_element(&own(index), result.scalar().clone()),
            (Op::ICmp(_), _) => own(usize::from(is_constant(0))),
            (Op::Load(_), _) => repointed(&own(0), result),
            (Op::Store(_), 0) => stored(),
            (Op::Store(_), _) => repointed(&own(1), &stored()),
            (Op::Gep(element), 0) => repointed(&own(0), element),
            (Op::Call(call), _) if index + 1 == inst.operands.len() => repointed(&own(index), &call.ty),
            (Op::Call(call), _) => argument_type(call, index, own(index)),
            (Op::Other(_), _) => {
                let content = match inst.other_kind() {
                    Some(OtherKind::AtomicRmw) => result.clone(),
                    Some(OtherKind::CmpXchg) => member(result, &[0]),
                    _ => return own(index),
                };
                if index == 0 { repointed(&own(0), &content) } else { content }
            }
            _ => own(index),
        }
    }

    fn cast_operands(&mut self, id: ValueId) {
        let (inst, result) = (self.editor.inst(id).clone(), self.editor.function.ty(id).clone());
        // All edges from one block bring a phi the same value.
        let mut inputs: HashMap<BlockId, ValueId> = HashMap::default();
        for (index, &operand) in inst.operands.iter().enumerate() {
            let (function, wanted) = (&self.editor.function, self.demanded(&inst, &result, index));
            let is_callee = matches!(inst.op, Op::Call(_)) && index + 1 == inst.operands.len();
            let new = match (function.constant(operand), &inst.op) {
                (Some(Const::Other(text)), _) if is_callee && text.starts_with("asm") => continue,
                (Some(&Const::Global(global)), _) if is_callee && self.is_intrinsic(global) => continue,
                (Some(_), _) => self.constant(operand, &wanted),
                (None, _) if is_same(function.ty(operand), &wanted) => continue,
                (None, Op::Phi(sources)) => *inputs.entry(sources[index]).or_insert_with(|| {
                    let anchor = self.end_of_edge(id, sources[index], operand);
                    self.cast(anchor, operand, &wanted)
                }),
                (None, _) => self.cast(id, operand, &wanted),
            };
            self.editor.inst_mut(id).operands[index] = new;
        }
    }

    fn is_intrinsic(&self, global: GlobalId) -> bool {
        self.links.global(global).text().is_some_and(|name| name.starts_with("llvm."))
    }

    /// The jump before which `input` can be cast on its way from `source` to `phi`.
    fn end_of_edge(&mut self, phi: ValueId, source: BlockId, input: ValueId) -> ValueId {
        let terminator = self.editor.function.terminator(source).0;
        let Some(target) = self.editor.function.block_of(phi).filter(|_| terminator == input) else {
            return terminator;
        };
        // The result of an `invoke` exists only on its edge.
        let edge = self.editor.add_block("invoked", Span::default());
        self.editor.retarget(source, target, edge);
        self.editor.rename_source(target, source, edge);
        self.editor.add_jump(edge, target, terminator)
    }

    fn cast(&mut self, anchor: ValueId, value: ValueId, to: &Type) -> ValueId {
        let from = self.editor.function.ty(value).clone();
        if is_same(&from, to) {
            return value;
        }
        if from.scalar().is_ptr() {
            return self.editor.insert(anchor, Op::Cast(CastOp::BitCast), &[value], to);
        }
        let mut whole = self.add_constant(Const::Undef, to);
        for (index, (old, new)) in (0..).map_while(|index| from.member(index).zip(to.member(index))).enumerate() {
            let part = self.editor.insert(anchor, Op::ExtractValue(vec![index as u32]), &[value], old);
            let part = self.cast(anchor, part, new);
            whole = self.editor.insert(anchor, Op::InsertValue(vec![index as u32]), &[whole, part], to);
        }
        whole
    }

    /// A constant that is not interned, since that would lose the spelling of its type.
    fn add_constant(&mut self, constant: Const, ty: &Type) -> ValueId {
        let (kind, ty) = (ValueKind::Const(constant), ty.clone());
        self.editor.add_value(Value { kind, ty, name: Name::None, span: Span::default() })
    }

    /// The constant `id` as one of type `wanted`. Any other value stays as it is.
    fn constant(&mut self, id: ValueId, wanted: &Type) -> ValueId {
        let Some(mut constant) = self.editor.function.constant(id).cloned() else { return id };
        let own = match &mut constant {
            Const::Int(_) | Const::Float(_) => return id,
            Const::Other(_) if !wanted.is_ptr() => return id,
            Const::Global(global) if self.links.content_type(*global).is_none() => wanted.clone(),
            Const::Global(_) | Const::Other(_) => self.own_type(id),
            Const::Aggregate(members) => {
                for (index, member) in (0..).zip(members) {
                    *member = self.constant(*member, wanted.member(index).unwrap_or(wanted.scalar()));
                }
                wanted.clone()
            }
            Const::Expr(inst) => {
                let (original, own) = (inst.clone(), self.result_type(inst, wanted));
                for (index, operand) in inst.operands.iter_mut().enumerate() {
                    *operand = self.constant(*operand, &self.demanded(&original, &own, index));
                }
                own
            }
            Const::Zero | Const::Undef | Const::Poison => wanted.clone(),
        };
        let typed = self.add_constant(constant, &own);
        if is_same(&own, wanted) {
            return typed;
        }
        self.add_constant(Const::Expr(Box::new(Inst::new(Op::Cast(CastOp::BitCast), &[typed]))), wanted)
    }
}

fn member(ty: &Type, path: &[u32]) -> Type {
    path.iter().fold(ty, |ty, &index| ty.member(index.into()).unwrap_or(ty)).clone()
}

/// The type of operand `index` of a call. One of the variable arguments keeps its `own`, unless it is passed by value.
fn argument_type(call: &Call, index: usize, own: Type) -> Type {
    let declared = if let Type::Function(ty) = &call.ty { ty.parameters.get(index) } else { None };
    match (declared, call.attributes.parameters.get(index).and_then(|list| list.get("byval"))) {
        (Some(declared), _) => declared.clone(),
        (None, Some(AttributeValue::Type(content))) => repointed(&own, content),
        _ => own,
    }
}
