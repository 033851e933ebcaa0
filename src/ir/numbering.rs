//! The numbers that LLVM gives attribute groups and metadata when it prints one instruction.
//!
//! It counts what the module's globals mention, then what the instruction's own function does.

use super::{Attribute, Attributes, Function, GlobalKind, Inst, MemoryEffects, MetadataId, Module, Op};
use crate::arena::{HashMap, HashSet};

/// The kinds of attachment that LLVM knows, in the order in which it prints them.
const KINDS: &str = "dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal \
    llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit unpredictable \
    invariant.group align llvm.loop type section_prefix absolute_symbol associated callees irr_loop llvm.access.group \
    callback llvm.preserve.access.index vcall_visibility noundef annotation nosanitize func_sanitize exclude memprof \
    callsite kcfi_type pcsections DIAssignID coro.outside.frame mmra noalias.addrspace callee_type nofree captures";

/// The attachments of `inst` in printing order.
pub fn attachments(inst: &Inst) -> Vec<(&str, MetadataId)> {
    let others = inst.metadata.iter().map(|(kind, id)| (kind.as_str(), *id));
    let mut all: Vec<_> = inst.debug_location.map(|id| ("dbg", id)).into_iter().chain(others).collect();
    all.sort_by_key(|(kind, _)| KINDS.split(' ').position(|known| known == *kind).unwrap_or(usize::MAX));
    all
}

/// Numbers the metadata nodes in depth-first preorder.
pub fn metadata(module: &Module, function: &Function) -> HashMap<MetadataId, usize> {
    let mut roots: Vec<MetadataId> = module.metadata.of_globals.iter().map(|entry| entry.2).collect();
    roots.extend(module.metadata.named.iter().flat_map(|(_, list)| module.metadata(*list).children()));
    roots.extend(function.subprogram);
    roots.extend(function.metadata.iter().map(|(_, id)| *id));
    let mut records = function.debug_nodes.iter().peekable();
    for (id, inst) in function.all_insts() {
        let start = if inst.is_phi() { 0 } else { function.values[id].span.start };
        roots.extend(std::iter::from_fn(|| records.next_if(|record| record.0 < start)).map(|record| record.1));
        roots.extend(inst.arguments().iter().filter_map(|&argument| function.metadata_operand(argument)));
        roots.extend(attachments(inst).into_iter().map(|(_, id)| id));
    }
    let mut numbers = HashMap::default();
    roots.reverse();
    while let Some(id) = roots.pop() {
        if numbers.contains_key(&id) {
            continue;
        }
        let node = module.metadata(id);
        if !node.is_unnumbered() {
            numbers.insert(id, numbers.len());
            roots.extend(node.children().rev());
        }
    }
    numbers
}

/// What makes two groups of function attributes the same, however they are spelt.
#[derive(PartialEq, Eq, Hash)]
pub struct Group<'a> {
    effects: MemoryEffects,
    others: Vec<&'a Attribute>,
}

impl<'a> Group<'a> {
    pub fn new(attributes: &'a Attributes) -> Self {
        let is_other =
            |attribute: &&Attribute| MemoryEffects::of_attribute(&attribute.name, &attribute.value).is_none();
        let mut others: Vec<_> = attributes.iter().filter(is_other).collect();
        others.sort_by_key(|attribute| &attribute.name);
        others.dedup();
        Self { effects: attributes.effects(), others }
    }
}

/// Numbers the groups of function attributes by first use.
pub fn groups<'a>(module: &'a Module, function: &'a Function) -> HashMap<Group<'a>, usize> {
    let declared = module.globals.values().filter_map(|global| match &global.kind {
        GlobalKind::Function { attributes, .. } => Some(&attributes.function),
        _ => None,
    });
    let called = function.all_insts().filter_map(|(_, inst)| match &inst.op {
        Op::Call(call) => Some(&call.attributes.function),
        _ => None,
    });
    let (mut numbers, mut seen) = (HashMap::default(), HashSet::default());
    for attributes in declared.chain(called) {
        if attributes.0.as_ref().is_some_and(|list| seen.insert(list.as_ptr())) {
            let next = numbers.len();
            numbers.entry(Group::new(attributes)).or_insert(next);
        }
    }
    numbers
}
