//! Writes a module back with some functions changed.
//!
//! All that did not change is copied byte for byte. A changed function is printed in the input's
//! own dialect, and what the patches add follows the input, in the order of the patches.

mod additions;
mod body;
mod dialect;
mod links;
#[cfg(test)]
mod tests;
mod typed;

use crate::arena::{HashMap, Idx};
use crate::ir::{Attributes, Const, Function, Module, Name, NewGlobalKind, Patch, Span, Type};
use crate::parse::{self, BlockAddress, ParseError};
use dialect::Dialect;
use links::Symbols;

/// Why a patch must not be written.
#[derive(Debug)]
pub enum Unwritable {
    /// A function breaks a rule of the IR.
    Malformed(ParseError),
    /// A new function has no body, or a function uses a global of another patch.
    Undefined,
    /// A block is gone whose address the module takes.
    LostBlock(Name),
    /// The function uses `x86_mmx`, which reading turns into a vector.
    ObsoleteType,
}

/// The text of a module, and what is known of its dialect. Threads can share one.
pub struct Writer<'a> {
    module: &'a Module,
    text: &'a str,
    dialect: Dialect,
    groups: HashMap<&'a Attributes, u32>,
    addresses: Vec<BlockAddress>,
}

impl<'a> Writer<'a> {
    /// `text` is what `module` was parsed from.
    pub fn new(module: &'a Module, text: &'a str) -> Self {
        let groups = module.groups.iter().rev().map(|(number, group)| (group, *number)).collect();
        Self { module, text, dialect: Dialect::of(text), groups, addresses: parse::block_addresses(text) }
    }

    /// Whether `patch` can be written, and each of its functions is well-formed.
    pub fn check(&self, patch: &Patch<'_>) -> Result<(), Unwritable> {
        if patch.globals().any(|(_, new)| matches!(new.kind, NewGlobalKind::Function { body: None, .. })) {
            return Err(Unwritable::Undefined);
        }
        let globals = self.module.globals.len() + patch.globals().count();
        for function in patch.functions() {
            let is_foreign = |id| matches!(function.constant(id), Some(Const::Global(id)) if id.index() >= globals);
            if function.values.ids().any(is_foreign) {
                return Err(Unwritable::Undefined);
            }
            parse::audit(function, &result_type(patch, function)).map_err(Unwritable::Malformed)?;
        }
        if patch.function.span.of(self.text).contains("x86_mmx") {
            return Err(Unwritable::ObsoleteType);
        }
        let own = self.module.function_name(&patch.function);
        let mut addressed = self.addresses.iter().filter(|address| address.function == *own).peekable();
        let labels = addressed.peek().map(|_| self.labels(&patch.function)).unwrap_or_default();
        match addressed.find(|address| !labels.contains(&address.block)) {
            Some(address) => Err(Unwritable::LostBlock(address.block.clone())),
            None => Ok(()),
        }
    }

    /// The module with these patches, each for another function, and each accepted by [`Writer::check`].
    pub fn write(&self, patches: &[Patch<'_>]) -> String {
        let symbols = Symbols::merge(self, patches);
        let (mut edits, mut appended, mut labels) = (Vec::new(), String::new(), HashMap::default());
        for (index, patch) in patches.iter().enumerate() {
            let links = symbols.links(index);
            let function = links.spelt(&patch.function);
            if !self.addresses.is_empty() {
                let name = self.module.function_name(&function);
                let new = function.blocks.values().map(|block| block.name.clone());
                labels.extend(self.labels(&patch.function).into_iter().map(|old| (name.clone(), old)).zip(new));
            }
            edits.push(links.definition(&function));
            appended += &links.additions();
        }
        if self.dialect.lacks_value_intrinsic && edits.iter().any(|(_, text)| text.contains(dialect::VALUE_INTRINSIC)) {
            appended += "\ndeclare void @llvm.dbg.value(metadata, metadata, metadata)\n";
        }
        let mut out = edited(self.text, whole(self.text), edits);
        if !appended.is_empty() {
            out += if out.ends_with('\n') { "" } else { "\n" };
            out += &appended;
        }
        if labels.is_empty() {
            return out;
        }
        let moved =
            |BlockAddress { function, block, span }| Some((span, format!("%{}", labels.get(&(function, block))?)));
        edited(&out, whole(&out), parse::block_addresses(&out).into_iter().filter_map(moved).collect())
    }

    /// What the input calls each block of `function`. Numbers may have changed since it was read.
    fn labels(&self, function: &Function) -> Vec<Name> {
        let original = self.module.body(function.global).unwrap_or(function);
        let read: HashMap<Span, &Name> = original.blocks.values().map(|block| (block.span, &block.name)).collect();
        let label = |name: &Name, span: Span| match (name, span.of(self.text).strip_suffix(':').map(str::parse)) {
            (Name::Text(_), _) => name.clone(),
            (_, Some(Ok(number))) => Name::Number(number),
            _ => read.get(&span).map_or(Name::None, |&name| name.clone()),
        };
        function.blocks.values().map(|block| label(&block.name, block.span)).collect()
    }
}

fn result_type(patch: &Patch<'_>, function: &Function) -> Type {
    match links::content_type(patch, function.global) {
        Some(Type::Function(ty)) => ty.result.clone(),
        _ => Type::Void,
    }
}

fn whole(text: &str) -> Span {
    Span { start: 0, end: text.len() as u32 }
}

/// The part `within` of `text`, with new text in place of some spans, which do not overlap.
fn edited(text: &str, within: Span, mut edits: Vec<(Span, String)>) -> String {
    edits.sort_by_key(|(span, _)| *span);
    let (mut out, mut start) = (String::with_capacity(within.of(text).len()), within.start);
    for (span, new) in edits {
        out += Span { start, end: span.start }.of(text);
        out += &new;
        start = span.end;
    }
    out + Span { start, end: within.end }.of(text)
}
