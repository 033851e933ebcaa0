//! The owned IR.
//!
//! A function owns every value that it mentions, constants included, so functions can be parsed,
//! rewritten and analysed independently. Constants are interned per function: two operands are
//! the same value exactly when their [`ValueId`]s are equal.

mod attributes;
mod function;
mod instruction;
mod types;

pub use attributes::*;
pub use function::*;
pub use instruction::*;
pub use types::*;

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
        constant: bool,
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
