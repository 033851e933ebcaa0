//! Copies the definition of a function from another module of the same program, so that its calls can be looked into.

use super::{Const, Function, Global, GlobalId, GlobalKind, Linkage, Module, Span, ValueKind};
use crate::arena::HashMap;

/// What was copied so far.
#[derive(Default)]
pub struct Linker {
    /// Our global for each of another module, which is known by its address.
    globals: HashMap<(*const Module, GlobalId), GlobalId>,
}

impl Linker {
    /// The global of `into` that stands for `global` of `from`. It is declared if there is none.
    pub fn global(&mut self, into: &mut Module, from: &Module, global: GlobalId) -> GlobalId {
        *self.globals.entry((from, global)).or_insert_with(|| {
            let theirs = &from.globals[global];
            let is_shared = |ours: &Global| ours.name == theirs.name && ours.linkage != Linkage::Local;
            let known = into.globals.iter().find(|(_, ours)| theirs.linkage != Linkage::Local && is_shared(ours));
            known.map(|(id, _)| id).unwrap_or_else(|| {
                let mut declared = Global { span: Span::default(), ..theirs.clone() };
                if let GlobalKind::Function { body, .. } = &mut declared.kind {
                    *body = None;
                }
                into.globals.push(declared)
            })
        })
    }

    /// Gives `into` the body `function` of `from`, without its metadata. Says whether it was new and fitted.
    pub fn import(&mut self, into: &mut Module, from: &Module, function: &Function) -> bool {
        let (global, position) = (self.global(into, from, function.global), into.functions.len());
        match (&mut into.globals[global].kind, &from.globals[function.global].kind) {
            (
                GlobalKind::Function { ty, attributes, body: body @ None },
                GlobalKind::Function { ty: same, attributes: own, .. },
            ) if ty == same => {
                (*attributes, *body) = (own.clone(), Some(position));
            }
            _ => return false,
        }
        let mut copy = Function { global, subprogram: None, ..function.clone() };
        (copy.variables, copy.metadata, copy.debug_nodes, copy.debug_records) = Default::default();
        for value in copy.values.values_mut() {
            match &mut value.kind {
                ValueKind::Const(Const::Global(id)) => *id = self.global(into, from, *id),
                ValueKind::Inst { inst, .. } => (inst.debug_location, inst.metadata) = (None, Vec::new()),
                _ => {}
            }
        }
        into.functions.push(copy);
        into.imported += 1;
        true
    }
}
