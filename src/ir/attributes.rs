//! Attributes of functions, parameters, results and calls.

use super::Type;
use smol_str::SmolStr;
use std::sync::Arc;

/// One attribute. Kinds that we do not know are kept, and ignored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attribute {
    /// The keyword; a string attribute keeps its quotes.
    pub name: SmolStr,
    pub value: AttributeValue,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttributeValue {
    None,
    /// `align 8`, `dereferenceable(8)`.
    Int(u64),
    /// `byval(T)`, `sret(T)`.
    Type(Type),
    /// `range(i32 0, 9)`: half-open and possibly wrapping, with sign-extended bounds.
    Range {
        bits: u32,
        low: i128,
        high: i128,
    },
    /// Whatever else stood in the parentheses or after `=`.
    Text(SmolStr),
}

/// The attributes at one position, with `#N` groups resolved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attributes(pub Option<Arc<[Attribute]>>);

impl From<Vec<Attribute>> for Attributes {
    fn from(list: Vec<Attribute>) -> Self {
        Self((!list.is_empty()).then(|| list.into()))
    }
}

impl Attributes {
    pub fn iter(&self) -> impl Iterator<Item = &Attribute> {
        self.0.iter().flat_map(|list| list.iter())
    }

    pub fn get(&self, name: &str) -> Option<&AttributeValue> {
        self.iter().find(|attribute| attribute.name == name).map(|attribute| &attribute.value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }
}

/// All attributes of a function or of a call.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    pub function: Attributes,
    pub result: Attributes,
    /// By position; may be shorter than the parameter list.
    pub parameters: Vec<Attributes>,
}

/// What may be done to one class of memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ModRef {
    pub reads: bool,
    pub writes: bool,
}

/// What an instruction may do to memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoryEffects {
    /// Memory reached through pointer arguments.
    pub arguments: ModRef,
    /// Memory that the module cannot name.
    pub inaccessible: ModRef,
    pub errno: ModRef,
    pub other: ModRef,
}

impl MemoryEffects {
    fn classes(self) -> [ModRef; 4] {
        [self.arguments, self.inaccessible, self.errno, self.other]
    }

    pub fn reads(self) -> bool {
        self.classes().iter().any(|class| class.reads)
    }

    pub fn writes(self) -> bool {
        self.classes().iter().any(|class| class.writes)
    }

    pub fn is_none(self) -> bool {
        !self.reads() && !self.writes()
    }
}
