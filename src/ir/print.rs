//! Prints instructions and operands in LLVM's normal form.

use super::numbering::{self, Group};
use super::spell::{braces, commas, float};
use super::{
    AttributeValue, Attributes, BlockId, Call, CallForm, Const, Flags, Function, GlobalId, Inst, Keyword, MemoryMode,
    MetadataId, Module, Name, Op, OtherOp, Type, ValueId, ValueKind, escape,
};
use crate::arena::HashMap;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// What LLVM 22 prints.
    Opt,
    /// The same, but with pointers, alignment and metadata numbers as the file has them.
    AsWritten,
}

/// The attributes of arguments and results, in the order in which LLVM prints them.
const ATTRIBUTE_ORDER: &str = "allocalign allocptr dead_on_return dead_on_unwind immarg inreg nest noalias noext nofree \
    noundef nonnull readnone readonly returned signext swiftasync swifterror swiftself writable writeonly zeroext byref \
    byval elementtype inalloca preallocated sret align captures dereferenceable dereferenceable_or_null nofpclass \
    alignstack range initializes";

/// How a module that is being written refers to what lies outside a function.
pub trait Links {
    fn global(&self, id: GlobalId) -> &Name;
    fn node(&self, id: MetadataId) -> String;
    /// The number of a group with just these attributes.
    fn group(&self, attributes: &Attributes) -> Option<u32>;
    /// Whether `captures(none)` must be spelt `nocapture`.
    fn lacks_captures(&self) -> bool;
}

/// Prints parts of one function.
pub struct Printer<'a> {
    module: &'a Module,
    function: &'a Function,
    style: Style,
    links: Option<&'a dyn Links>,
    metadata: OnceLock<HashMap<MetadataId, usize>>,
    groups: OnceLock<HashMap<Group<'a>, usize>>,
}

impl<'a> Printer<'a> {
    pub fn new(module: &'a Module, function: &'a Function, style: Style) -> Self {
        Self { module, function, style, links: None, metadata: OnceLock::new(), groups: OnceLock::new() }
    }

    /// A printer whose text is for a compiler to read.
    pub fn linked(module: &'a Module, function: &'a Function, links: &'a dyn Links) -> Self {
        Self { links: Some(links), ..Self::new(module, function, Style::AsWritten) }
    }

    /// `%name` or `%7`.
    pub fn block(&self, block: BlockId) -> String {
        format!("%{}", self.function.blocks[block].name)
    }

    /// A value as an operand, without its type.
    pub fn operand(&self, id: ValueId) -> String {
        let value = &self.function.values[id];
        let ValueKind::Const(constant) = &value.kind else { return format!("%{}", value.name) };
        match (constant, &value.ty) {
            (Const::Int(int), Type::Int(1)) => (*int != 0).to_string(),
            (Const::Int(int), _) => int.to_string(),
            (Const::Float(bits), Type::Float(kind)) => float(*kind, *bits),
            (Const::Float(bits), _) => format!("0x{bits:X}"),
            (Const::Zero, Type::Ptr { .. }) => "null".into(),
            (Const::Zero, _) => "zeroinitializer".into(),
            (Const::Undef, _) => "undef".into(),
            (Const::Poison, _) => "poison".into(),
            (Const::Global(id), _) => {
                self.global(self.links.map_or_else(|| &self.module.globals[*id].name, |links| links.global(*id)))
            }
            (Const::Aggregate(members), ty) => self.aggregate(members, ty),
            (Const::Expr(inst), ty) => self.expression(inst, ty),
            (Const::Other(text), _) => self.function.metadata_operand(id).map_or(text.to_string(), |id| self.node(id)),
        }
    }

    /// An instruction without indentation. Anything else prints as an operand with its type.
    pub fn instruction(&self, id: ValueId) -> String {
        let Some(inst) = self.function.inst(id) else { return self.typed(id) };
        let mut text = match &self.function.values[id].name {
            Name::None => self.operation(id, inst),
            name => format!("%{name} = {}", self.operation(id, inst)),
        };
        for (kind, node) in numbering::attachments(inst) {
            text += &format!(", !{kind} {}", self.node(node));
        }
        text
    }

    fn ty(&self, ty: &Type) -> String {
        match self.style {
            Style::Opt => ty.to_string(),
            Style::AsWritten => format!("{ty:#}"),
        }
    }

    /// The name of an intrinsic spells its types, so it loses what its pointers point to as they do.
    fn global(&self, name: &Name) -> String {
        let text = name.to_string();
        if self.style == Style::AsWritten || !text.starts_with("llvm.") {
            return format!("@{text}");
        }
        let opaque = |part: &str| {
            let digits = part.strip_prefix('p').map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count());
            if digits > 0 { part[..=digits].to_owned() } else { part.to_owned() }
        };
        format!("@{}", text.split('.').map(opaque).collect::<Vec<_>>().join("."))
    }

    /// A value as an operand, with its type.
    pub fn typed(&self, id: ValueId) -> String {
        format!("{} {}", self.ty(self.function.ty(id)), self.operand(id))
    }

    /// The type and the text of operand `index` of the instruction `user`.
    fn operand_of(&self, user: ValueId, inst: &Inst, index: usize) -> (String, String) {
        match self.function.written.get(&(user, index)).filter(|_| self.style == Style::AsWritten) {
            Some((ty, text)) => (self.ty(ty), text.to_string()),
            None => (self.ty(self.function.ty(inst.operands[index])), self.operand(inst.operands[index])),
        }
    }

    fn typed_operand_of(&self, user: ValueId, inst: &Inst, index: usize) -> String {
        let (ty, text) = self.operand_of(user, inst, index);
        format!("{ty} {text}")
    }

    fn node(&self, id: MetadataId) -> String {
        if let Some(links) = self.links {
            return links.node(id);
        }
        let renumbered =
            || self.metadata.get_or_init(|| numbering::metadata(self.module, self.function)).get(&id).copied();
        let written = id.number().filter(|_| self.style == Style::AsWritten);
        written.or_else(renumbered).map_or_else(|| format!("!{}()", self.module.metadata(id).kind), |n| format!("!{n}"))
    }

    fn aggregate(&self, members: &[ValueId], ty: &Type) -> String {
        let list = || commas(members.iter().map(|&member| self.typed(member)));
        let is_number = |id: ValueId| matches!(self.function.constant(id), Some(Const::Int(_) | Const::Float(_)));
        match (ty, members) {
            (Type::Vector(_), [first, rest @ ..])
                if self.links.is_none() && is_number(*first) && rest.iter().all(|member| member == first) =>
            {
                format!("splat ({})", self.typed(*first))
            }
            (Type::Vector(_), _) => format!("<{}>", list()),
            (Type::Struct(structure), _) => braces(&list(), structure.packed),
            _ => format!("[{}]", list()),
        }
    }

    fn expression(&self, inst: &Inst, ty: &Type) -> String {
        let operands = commas(inst.operands.iter().map(|&operand| self.typed(operand)));
        let head = format!("{}{}", inst.op.keyword(), inst.flags);
        match &inst.op {
            Op::Gep(element) => format!("{head} ({}, {operands})", self.ty(element)),
            Op::Cast(_) => format!("{head} ({operands} to {})", self.ty(ty)),
            Op::ICmp(predicate) => format!("{head} {} ({operands})", predicate.keyword()),
            Op::FCmp(predicate) => format!("{head} {} ({operands})", predicate.keyword()),
            Op::ExtractValue(path) | Op::InsertValue(path) => format!("{head} ({operands}, {})", commas(path)),
            _ => format!("{head} ({operands})"),
        }
    }

    fn operation(&self, id: ValueId, inst: &'a Inst) -> String {
        let typed = |index: usize| self.typed_operand_of(id, inst, index);
        let bare = |index: usize| self.operand_of(id, inst, index).1;
        let all = || commas((0..inst.operands.len()).map(typed));
        let label = |block: &BlockId| format!("label {}", self.block(*block));
        let result = self.function.ty(id);
        let rest = match &inst.op {
            Op::Call(call) => return self.call(id, inst, call),
            Op::Other(other) => return self.other(id, inst, other),
            Op::Unreachable => return "unreachable".into(),
            Op::Ret if inst.operands.is_empty() => "void".into(),
            Op::Br(target) => label(target),
            Op::CondBr(targets) => format!("{}, {}", typed(0), commas(targets.iter().map(label))),
            Op::Switch(targets) => {
                let case = |index: usize| format!("\n    {}, {}", typed(index), label(&targets[index]));
                format!(
                    "{}, {} [{}\n  ]",
                    typed(0),
                    label(&targets[0]),
                    (1..targets.len()).map(case).collect::<String>()
                )
            }
            Op::Binary(_) => format!("{}, {}", typed(0), bare(1)),
            Op::ICmp(predicate) => format!("{} {}, {}", predicate.keyword(), typed(0), bare(1)),
            Op::FCmp(predicate) => format!("{} {}, {}", predicate.keyword(), typed(0), bare(1)),
            Op::Cast(_) => format!("{} to {}", typed(0), self.ty(result)),
            Op::Phi(blocks) => {
                let input = |(index, block): (usize, &BlockId)| format!("[ {}, {} ]", bare(index), self.block(*block));
                format!("{} {}", self.ty(result), commas(blocks.iter().enumerate().map(input)))
            }
            Op::Alloca { ty, align } => {
                let is_implied = |&count: &ValueId| self.typed(count) == "i32 1";
                let count = if inst.operands.iter().all(is_implied) { String::new() } else { format!(", {}", all()) };
                let space = match result {
                    Type::Ptr { address_space: space @ 1.., .. } => format!(", addrspace({space})"),
                    _ => String::new(),
                };
                format!("{}{count}{}{space}", self.ty(ty), self.align(*align, self.module.layout.preferred_align(ty)))
            }
            Op::Load(mode) => format!("{}, {}{}", self.ty(result), all(), self.mode(mode, result)),
            Op::Store(mode) => format!("{}{}", all(), self.mode(mode, self.function.ty(inst.operands[0]))),
            Op::Gep(element) => format!("{}, {}", self.ty(element), all()),
            Op::ExtractValue(path) | Op::InsertValue(path) => format!("{}, {}", all(), commas(path)),
            _ => all(),
        };
        let is_atomic = matches!(&inst.op, Op::Load(mode) | Op::Store(mode) if mode.atomic.is_some());
        format!("{}{}{} {rest}", inst.op.keyword(), if is_atomic { " atomic" } else { "" }, inst.flags)
    }

    fn align(&self, written: Option<u64>, default: u64) -> String {
        let align = written.or((self.style == Style::Opt).then_some(default));
        align.map(|align| format!(", align {align}")).unwrap_or_default()
    }

    fn mode(&self, mode: &MemoryMode, ty: &Type) -> String {
        let ordering = mode.atomic.as_ref().map(|ordering| format!(" {ordering}")).unwrap_or_default();
        ordering + &self.align(mode.align, self.module.layout.abi_align(ty))
    }

    /// Each attribute with a space before it.
    pub fn attributes(&self, attributes: &Attributes) -> String {
        let mut sorted: Vec<_> = attributes.iter().collect();
        let rank = |name: &str| ATTRIBUTE_ORDER.split(' ').position(|known| known == name).unwrap_or(usize::MAX);
        sorted.sort_by_key(|attribute| (rank(&attribute.name), &attribute.name));
        let is_old = self.links.is_some_and(Links::lacks_captures);
        let one = |name: &str, value: &AttributeValue| match value {
            AttributeValue::None => format!(" {name}"),
            AttributeValue::Int(int) if name == "align" => format!(" align {int}"),
            AttributeValue::Int(int) => format!(" {name}({int})"),
            AttributeValue::Type(ty) => format!(" {name}({})", self.ty(ty)),
            AttributeValue::Range { bits, low, high } => format!(" {name}(i{bits} {low}, {high})"),
            AttributeValue::Text(text) if name.starts_with('"') => format!(" {name}=\"{text}\""),
            AttributeValue::Text(text) if name == "captures" && text == "none" && is_old => " nocapture".into(),
            AttributeValue::Text(text) => format!(" {name}({text})"),
        };
        sorted.iter().map(|attribute| one(&attribute.name, &attribute.value)).collect()
    }

    fn call(&self, id: ValueId, inst: &Inst, call: &'a Call) -> String {
        let callee = inst.operands.len() - 1;
        let mut text = format!("{}{}", call.form.keyword(), inst.flags);
        if !call.convention.is_empty() {
            text += &format!(" {}", call.convention);
        }
        text += &self.attributes(&call.attributes.result);
        if let Type::Ptr { address_space: space, .. } = self.function.ty(inst.operands[callee])
            && (*space != 0 || self.module.layout.program_address_space != 0)
        {
            text += &format!(" addrspace({space})");
        }
        let ty = match &call.ty {
            Type::Function(function) if !function.variadic => &function.result,
            ty => ty,
        };
        let argument = |index: usize| {
            let (ty, text) = self.operand_of(id, inst, index);
            let attributes = call.attributes.parameters.get(index).map(|attributes| self.attributes(attributes));
            format!("{ty}{} {text}", attributes.unwrap_or_default())
        };
        let mut arguments: Vec<String> = (0..call.argument_count).map(argument).collect();
        if let Some((index, dropped)) = call.dropped.as_ref().filter(|_| self.links.is_some()) {
            arguments.insert(*index, dropped.to_string());
        }
        arguments.extend(inst.flags.contains(Flags::ELLIPSIS).then(|| "...".to_owned()));
        let arguments = commas(arguments);
        text += &format!(" {} {}({arguments})", self.ty(ty), self.operand_of(id, inst, callee).1);
        if let Some(links) = self.links {
            let group = links.group(&call.attributes.function);
            text += &group.map_or_else(|| self.attributes(&call.attributes.function), |number| format!(" #{number}"));
        } else if call.attributes.function.0.is_some() {
            let groups = self.groups.get_or_init(|| numbering::groups(self.module, self.function));
            text.extend(groups.get(&Group::new(&call.attributes.function)).map(|number| format!(" #{number}")));
        }
        if !call.bundles.is_empty() {
            let mut operands = (call.argument_count..callee).map(|index| self.typed_operand_of(id, inst, index));
            let bundles = call.bundles.iter();
            let bundles =
                bundles.map(|(tag, len)| format!("\"{}\"({})", escape(tag), commas(operands.by_ref().take(*len))));
            text += &format!(" [ {} ]", commas(bundles));
        }
        if let [first, rest @ ..] = &call.targets[..] {
            let rest = commas(rest.iter().map(|&block| format!("label {}", self.block(block))));
            let rest = if call.form == CallForm::Invoke { format!("unwind {rest}") } else { format!("[{rest}]") };
            text += &format!("\n          to label {} {rest}", self.block(*first));
        }
        text
    }

    fn other(&self, id: ValueId, inst: &Inst, other: &OtherOp) -> String {
        let (mut operands, mut targets) = (0..inst.operands.len(), other.targets.iter());
        let mut text = String::new();
        for letter in other.text.chars() {
            match letter {
                OtherOp::TYPED_OPERAND => text.extend(operands.next().map(|at| self.typed_operand_of(id, inst, at))),
                OtherOp::OPERAND => text.extend(operands.next().map(|at| self.operand_of(id, inst, at).1)),
                OtherOp::TARGET => text.extend(targets.next().map(|&block| self.block(block))),
                OtherOp::RESULT if self.links.is_some() => text += &self.ty(self.function.ty(id)),
                OtherOp::RESULT => text += &self.function.ty(id).to_string(),
                _ => text.push(letter),
            }
        }
        text
    }
}
