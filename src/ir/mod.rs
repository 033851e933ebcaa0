//! The owned IR.
//!
//! A function owns every value that it mentions, constants included, so functions can be parsed,
//! rewritten and analysed independently. Constants are interned per function: two operands are
//! the same value exactly when their [`ValueId`]s are equal.

mod attributes;
mod debug;
mod effects;
pub mod fold;
mod function;
mod instruction;
mod intrinsics;
mod layout;
mod metadata;
mod numbering;
mod print;
mod spell;
mod types;
mod uses;

pub use attributes::*;
pub use debug::SourceLocation;
pub use function::*;
pub use instruction::*;
pub use intrinsics::intrinsic_attributes;
pub use layout::DataLayout;
pub use metadata::{Metadata, MetadataNode, MetadataOperand};
pub use print::{Printer, Style};
pub use spell::{Keyword, escape, unescape};
pub use types::*;
pub use uses::Uses;

use crate::arena::{Table, index_type};
use smol_str::SmolStr;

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
    pub layout: DataLayout,
    /// Empty if the file names no target.
    pub triple: String,
    /// Empty if the file names no source.
    pub source_filename: String,
    pub metadata: Metadata,
}

impl Module {
    pub fn function_name(&self, function: &Function) -> &Name {
        &self.globals[function.global].name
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
        match self.globals[global].kind {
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
