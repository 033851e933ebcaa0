//! What debug information says of a loop's statement and of the variables around it.

use crate::affine::Facts;
use crate::cfg::LoopId;
use crate::ir::{GlobalId, GlobalKind, Inst, Linkage, MetadataId, MetadataNode, Module, SourceLocation, Type};

/// Where a chain of scopes or types is cut off, since a malformed one may be a cycle.
const LONGEST_CHAIN: usize = 64;
/// How many members are looked at to tell whether a structure is plain.
const MOST_MEMBERS: usize = 256;

fn link(module: &Module, node: MetadataId, label: &str) -> Option<MetadataId> {
    module.metadata(node).field(label)?.node()
}

fn word<'m>(node: &'m MetadataNode, label: &str) -> &'m str {
    node.field(label).and_then(|field| field.string()).unwrap_or_default()
}

/// The scopes around a variable or a location, the innermost first.
pub fn scopes(module: &Module, node: MetadataId) -> impl Iterator<Item = MetadataId> {
    std::iter::successors(link(module, node, "scope"), |&scope| link(module, scope, "scope")).take(LONGEST_CHAIN)
}

/// The text of a loop. Fortran's has only a start.
pub struct Statement<'m> {
    module: &'m Module,
    /// The location of its start.
    pub node: MetadataId,
    pub start: SourceLocation,
    pub end: SourceLocation,
}

impl<'m> Statement<'m> {
    /// `None` for a loop that is made of `goto`s or by the compiler.
    pub fn of(facts: Facts<'m>, id: LoopId) -> Option<Self> {
        let (module, function, loops) = (facts.module, facts.function, facts.loops());
        let places: Vec<MetadataId> = if module.is_fortran(function) {
            vec![function.terminator(loops.header(id)).1.debug_location?]
        } else {
            let hints =
                loops.latches(id).iter().find_map(|&latch| function.terminator(latch).1.attachment("llvm.loop"))?;
            module.metadata(hints).children().filter(|&place| module.metadata(place).is_location()).collect()
        };
        let node = *places.first()?;
        Some(Self { module, node, start: module.location(node)?, end: module.location(*places.last()?)? })
    }

    fn has(&self, place: &SourceLocation) -> bool {
        let key = |at: &SourceLocation| (at.line, at.column);
        place.file == self.start.file && (key(&self.start)..=key(&self.end)).contains(&key(place))
    }

    pub fn holds(&self, inst: &Inst) -> bool {
        self.module.source_location(inst).is_some_and(|place| self.has(&place))
    }

    fn blocks_around(&self, variable: MetadataId) -> impl Iterator<Item = SourceLocation> {
        let blocks =
            scopes(self.module, variable).filter(|&scope| self.module.metadata(scope).kind == "DILexicalBlock");
        blocks.filter_map(|block| self.module.location(block))
    }

    /// Whether the body declares `variable`, so that each iteration has a new one.
    pub fn declares(&self, variable: MetadataId) -> bool {
        self.blocks_around(variable).any(|block| self.has(&block) && block != self.start)
    }

    /// Whether `variable` is that of `for (int i = 0; …)`.
    pub fn opens_with(&self, variable: MetadataId) -> bool {
        self.blocks_around(variable).next().is_some_and(|block| block == self.start)
    }

    /// Whether a line before the loop could name `variable`, if nothing hides it.
    pub fn follows(&self, variable: MetadataId) -> bool {
        let (module, own) = (self.module, link(self.module, variable, "scope"));
        let is_earlier = |place: SourceLocation| place.file != self.start.file || place.line < self.start.line;
        scopes(module, self.node).any(|scope| Some(scope) == own) && module.location(variable).is_some_and(is_earlier)
    }
}

/// The kind of a scalar, or of an array's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Boolean,
    Signed,
    Unsigned,
    /// Of either sign.
    Integer,
    Float,
    Complex,
    /// With the bytes of what it points to, or 0.
    Pointer(i128),
    /// Any other type that a copy of its bytes copies.
    Plain,
    /// A reference, a descriptor, or a class with functions.
    Object,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub class: Class,
    pub bits: i128,
    pub is_array: bool,
    /// The number of elements, if it is constant. A last extent of 1 is Fortran's old way to say `*`.
    pub cells: Option<i128>,
}

fn cells(module: &Module, array: MetadataId) -> Option<i128> {
    let ranges = module.metadata(link(module, array, "elements")?).children();
    let extents: Vec<i128> = ranges.map(|range| module.metadata(range).field("count")?.int()).collect::<Option<_>>()?;
    (*extents.last()? != 1).then(|| extents.into_iter().fold(1, i128::saturating_mul))
}

impl Shape {
    pub fn of_variable(module: &Module, variable: MetadataId) -> Self {
        Self::of_type(module, link(module, variable, "type"), &mut { MOST_MEMBERS })
    }

    fn of_type(module: &Module, mut next: Option<MetadataId>, fuel: &mut usize) -> Self {
        let mut shape = Self { class: Class::Object, bits: 0, is_array: false, cells: Some(1) };
        while let Some((id, left)) = next.zip(fuel.checked_sub(1)) {
            let ty = module.metadata(id);
            (*fuel, next) = (left, link(module, id, "baseType"));
            shape.bits = ty.field("size").and_then(|size| size.int()).unwrap_or(0);
            shape.class = match (
                word(ty, "tag").trim_start_matches("DW_TAG_"),
                word(ty, "encoding").trim_start_matches("DW_ATE_"),
            ) {
                ("typedef" | "const_type" | "restrict_type" | "member", _) => continue,
                ("array_type", _) if ty.field("dataLocation").is_none() => {
                    shape.is_array = true;
                    shape.cells = shape.cells.zip(cells(module, id)).map(|(outer, own)| outer.saturating_mul(own));
                    continue;
                }
                ("pointer_type", _) => {
                    let target = Self::of_type(module, next, &mut (*fuel).min(8));
                    Class::Pointer(if target.is_array { 0 } else { target.bits / 8 })
                }
                ("structure_type" | "union_type" | "class_type", _) => {
                    let members = link(module, id, "elements").map(|all| module.metadata(all).children());
                    let is_plain = |member| Self::of_type(module, Some(member), fuel).class != Class::Object;
                    if members.is_some_and(|mut members| members.all(is_plain)) { Class::Plain } else { Class::Object }
                }
                ("enumeration_type", _) => Class::Plain,
                (_, "boolean") => Class::Boolean,
                (_, "signed" | "signed_char") => Class::Signed,
                (_, "unsigned" | "unsigned_char") => Class::Unsigned,
                (_, "float") => Class::Float,
                (_, "complex_float") => Class::Complex,
                _ if ty.kind == "DIBasicType" || ty.kind == "DIStringType" => Class::Plain,
                _ => Class::Object,
            };
            break;
        }
        shape
    }

    /// Of a variable that another file defines.
    fn of_declared(module: &Module, mut ty: &Type) -> Self {
        let is_array = matches!(ty, Type::Array(_));
        while let Type::Array(array) = ty {
            ty = &array.element;
        }
        let class = match ty {
            Type::Int(_) => Class::Integer,
            Type::Float(_) => Class::Float,
            _ => Class::Object,
        };
        Self {
            class,
            bits: module.layout.alloc_size(ty).map_or(0, |bytes| 8 * i128::from(bytes)),
            is_array,
            cells: None,
        }
    }
}

/// The name and shape of a global variable, if a line before the loop could name it so.
pub fn global(statement: &Statement, id: GlobalId) -> Option<(String, Shape)> {
    let (module, global) = (statement.module, &statement.module.globals[id]);
    let GlobalKind::Variable { ty, .. } = &global.kind else { return None };
    let mut records = module.metadata.of_globals.iter().filter(|entry| entry.0 == id && entry.1 == "dbg");
    let Some(record) = records.next() else {
        let symbol = global.name.text().filter(|_| global.linkage != Linkage::Local)?;
        // flang calls `g` of the module `m` `_QMmEg`.
        let name = symbol.strip_prefix("_QM").and_then(|rest| Some(rest.split_once('E')?.1)).unwrap_or(symbol);
        return (!name.starts_with('_')).then(|| (name.into(), Shape::of_declared(module, ty)));
    };
    let variable = link(module, record.2, "var").filter(|_| records.next().is_none())?;
    let home = link(module, variable, "scope").map(|scope| module.metadata(scope).kind.as_str());
    let is_open = matches!(home, Some("DICompileUnit" | "DIFile" | "DIModule"))
        && link(module, variable, "declaration").is_none();
    let name = module.variable_name(variable).filter(|_| is_open || statement.follows(variable))?;
    Some((name.into(), Shape::of_variable(module, variable)))
}
