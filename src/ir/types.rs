//! Types. They are self-contained and cheap to clone; named types are resolved while parsing.

use super::Name;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Int(u32),
    Float(FloatKind),
    Ptr {
        address_space: u32,
        spelling: Spelling,
    },
    Array(Arc<ArrayType>),
    Vector(Arc<VectorType>),
    Struct(Arc<StructType>),
    Function(Arc<FunctionType>),
    /// `label`, `metadata`, `token`, `x86_amx`, `target(…)` and the like, in normal form.
    Other(Arc<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    X86Fp80,
    Fp128,
    PpcFp128,
}

/// How a typed pointer was written, such as `double*`. Only printing reads it: all spellings are equal.
#[derive(Clone, Debug, Default)]
pub struct Spelling(pub Option<Arc<String>>);

impl PartialEq for Spelling {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Spelling {}

impl std::hash::Hash for Spelling {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ArrayType {
    pub len: u64,
    pub element: Type,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct VectorType {
    pub len: u32,
    pub scalable: bool,
    pub element: Type,
}

#[derive(Debug, PartialEq, Eq)]
pub struct StructType {
    /// `Name::None` for a literal structure.
    pub name: Name,
    pub fields: Vec<Type>,
    pub packed: bool,
    pub opaque: bool,
}

/// A named structure hashes by its name alone, which saves a walk over its fields.
impl std::hash::Hash for StructType {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        match &self.name {
            Name::None => self.fields.hash(state),
            name => name.hash(state),
        }
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    pub result: Type,
    pub parameters: Vec<Type>,
    pub variadic: bool,
}

impl Type {
    pub fn ptr(address_space: u32) -> Type {
        Type::Ptr { address_space, spelling: Spelling::default() }
    }

    pub fn function(result: Type, parameters: Vec<Type>) -> Type {
        Type::Function(Arc::new(FunctionType { result, parameters, variadic: false }))
    }

    /// A literal structure that is not packed.
    pub fn structure(fields: Vec<Type>) -> Type {
        Type::Struct(Arc::new(StructType { name: Name::None, fields, packed: false, opaque: false }))
    }

    pub fn array(len: u64, element: Type) -> Type {
        Type::Array(Arc::new(ArrayType { len, element }))
    }

    pub fn metadata() -> Type {
        Type::Other(Arc::new("metadata".into()))
    }

    pub fn is_ptr(&self) -> bool {
        matches!(self, Type::Ptr { .. })
    }

    /// The element type of a vector, or else the type itself.
    pub fn scalar(&self) -> &Type {
        match self {
            Type::Vector(vector) => &vector.element,
            _ => self,
        }
    }

    /// The type of member `index` of a structure or array.
    pub fn member(&self, index: u64) -> Option<&Type> {
        match self {
            Type::Struct(structure) => structure.fields.get(usize::try_from(index).ok()?),
            Type::Array(array) if index < array.len => Some(&array.element),
            _ => None,
        }
    }

    /// The width of an integer type.
    pub fn int_bits(&self) -> Option<u32> {
        match self {
            Type::Int(bits) => Some(*bits),
            _ => None,
        }
    }
}
