//! The owned IR.
//!
//! A function owns every value that it mentions, constants included, so functions can be parsed,
//! rewritten and analysed independently. Constants are interned per function: two operands are
//! the same value exactly when their [`ValueId`]s are equal.

mod attributes;
mod builder;
mod debug;
mod edit;
mod effects;
pub mod fold;
mod function;
mod instruction;
mod intrinsics;
mod keywords;
mod layout;
mod link;
mod metadata;
mod numbering;
mod outline;
mod patch;
mod print;
mod spell;
mod types;
mod unchanged;
mod uses;

pub use attributes::*;
pub use builder::Builder;
pub use debug::SourceLocation;
pub use edit::{Editor, Heirs, note_heirs};
pub use function::*;
pub use instruction::*;
pub use intrinsics::intrinsic_attributes;
pub use keywords::*;
pub use layout::DataLayout;
pub use link::Linker;
pub use metadata::{Metadata, MetadataNode, MetadataOperand};
pub use patch::*;
pub use print::{Links, Printer, Style};
pub use spell::{Keyword, escape, unescape};
pub use types::*;
pub use uses::Uses;

use crate::arena::{HashMap, Idx, Table, index_type};
use smol_str::SmolStr;
use std::sync::OnceLock;

index_type! {
    /// A global variable, function, alias or ifunc of a module.
    GlobalId
}
index_type! {
    /// A metadata node of a module.
    MetadataId
}

/// A range of bytes in the text that was parsed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The part of `text` that this covers.
    pub fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}

/// The name of a value, block, global or type, without its sigil, quotes or escapes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Name {
    /// A constant, or an instruction without a result.
    #[default]
    None,
    /// `%7`, written or implied.
    Number(u32),
    Text(SmolStr),
}

impl Name {
    /// The name, if it is more than a number.
    pub fn text(&self) -> Option<&str> {
        match self {
            Name::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// One `.ll` file.
#[derive(Debug, Default)]
pub struct Module {
    pub globals: Table<GlobalId, Global>,
    /// The functions that have a body, in source order.
    pub functions: Vec<Function>,
    /// How many of those, at the end, were copied from other files.
    pub imported: usize,
    pub layout: DataLayout,
    /// Empty if the file names no target.
    pub triple: String,
    /// Empty if the file names no source.
    pub source_filename: String,
    pub metadata: Metadata,
    /// Each `attributes #N`, in source order.
    pub groups: Vec<(u32, Attributes)>,
    /// Whether the file writes `i8*` and never `ptr`, as LLVM did up to version 14.
    pub has_typed_pointers: bool,
    /// The globals by name, gathered on first use.
    pub names: OnceLock<HashMap<Name, GlobalId>>,
    /// The globals that each variable's initial value names, in order.
    pub pointees: HashMap<GlobalId, Vec<GlobalId>>,
    /// The globals that are not only loaded, gathered on first use.
    pub exposed: OnceLock<crate::arena::HashSet<GlobalId>>,
}

impl Module {
    pub fn function_name(&self, function: &Function) -> &Name {
        &self.globals[function.global].name
    }

    /// The global `id`, unless it is one that a [`Patch`] adds.
    pub fn global(&self, id: GlobalId) -> Option<&Global> {
        self.globals.values().as_slice().get(id.index())
    }

    pub fn global_named(&self, name: &Name) -> Option<GlobalId> {
        let all = || self.globals.iter().map(|(id, global)| (global.name.clone(), id)).collect();
        self.names.get_or_init(all).get(name).copied()
    }

    /// The attributes of a definition.
    pub fn signature(&self, function: &Function) -> &Signature {
        match &self.globals[function.global].kind {
            GlobalKind::Function { attributes, .. } => attributes,
            _ => unreachable!("a body belongs to a function"),
        }
    }

    /// The definition of `global`, if it is a function with a body.
    pub fn body(&self, global: GlobalId) -> Option<&Function> {
        match self.global(global)?.kind {
            GlobalKind::Function { body, .. } => self.functions.get(body?),
            _ => None,
        }
    }

    /// The node `id`, read from the text on first use. A node that the file lacks is an empty tuple.
    pub fn metadata(&self, id: MetadataId) -> &MetadataNode {
        self.metadata.node(id)
    }
}

#[derive(Clone, Debug)]
pub struct Global {
    pub name: Name,
    pub span: Span,
    pub address_space: u32,
    pub linkage: Linkage,
    pub kind: GlobalKind,
    /// The type of what an alias or ifunc stands for.
    pub aliased: Option<Type>,
    /// The global that an alias stands for, if it names one without an expression.
    pub aliasee: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// `private` or `internal`.
    Local,
    External,
    /// `linkonce_odr`, `weak_odr` or `available_externally`: any replacement is equivalent.
    Odr,
    /// `weak`, `linkonce` or `common`: the linker may pick another definition.
    Interposable,
    /// `extern_weak`: the address may be null.
    ExternWeak,
}

#[derive(Clone, Debug)]
pub enum GlobalKind {
    Variable {
        ty: Type,
        initialized: bool,
        is_constant: bool,
        align: Option<u64>,
    },
    /// A declaration, or a definition whose body is `Module::functions[body]`.
    Function {
        ty: Type,
        attributes: Signature,
        body: Option<usize>,
    },
    /// An alias or ifunc.
    Alias,
}
