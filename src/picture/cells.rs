//! Calls the cells of a model's arrays what the source calls them.
//!
//! A model counts in one unit for each array, so with three floats in a struct, `p[3].x` is its cell 9. The types of
//! the debug information lead back from there.

use crate::ir::{Const, MetadataNode, Module, Op, ValueId};
use crate::report::loops::Names;
use crate::scev::Kind;
use crate::scop::{Array, ArrayKind};
use std::ops::Range;

/// Where a chain of types or of loads is cut off, since a malformed one may be a cycle.
const DEEPEST: usize = 32;

/// The least and the greatest value of a subscript, if it has both.
pub type Bounds = Option<(i128, i128)>;

pub struct Cells<'a> {
    pub name: String,
    /// The bytes that the model's last subscript counts, unless that is known to be the size of the source's elements.
    pub unit: Option<u64>,
    source: Option<Source<'a>>,
}

/// How the model's subscripts lead into one of the source's types.
struct Source<'a> {
    pointee: Pointee<'a>,
    /// This many subscripts choose a row of unknown size, and stay as they are.
    rows: usize,
    /// The bytes that each of the others counts.
    strides: Vec<i128>,
}

/// What an address leads to.
#[derive(Clone, Copy)]
struct Pointee<'a> {
    ty: SourceType<'a>,
    /// There may be others before and after it, as with a pointer but not with a variable or a reference.
    is_element: bool,
}

/// Without typedefs and qualifiers.
#[derive(Clone, Copy)]
struct SourceType<'a> {
    module: &'a Module,
    node: &'a MetadataNode,
}

/// What the source calls the array or variable.
pub fn array_name(names: &Names, array: &Array) -> String {
    match array.kind {
        ArrayKind::Phi | ArrayKind::ExitPhi => names.carried(array.base),
        ArrayKind::Memory | ArrayKind::Value | ArrayKind::Errno | ArrayKind::Buffer => names.value(array.base),
    }
}

impl<'a> Cells<'a> {
    pub fn new(names: &Names<'a>, array: &Array) -> Self {
        let (name, facts) = (array_name(names, array), names.facts());
        if array.kind != ArrayKind::Memory || !array.strides.is_empty() {
            return Self { name, unit: None, source: None };
        }
        let pointee = pointee(names, array.base, 0).filter(|_| !facts.module.is_fortran(facts.function));
        let element = pointee.map(|pointee| pointee.ty.innermost());
        let is_plain = element.is_some_and(|ty| !ty.is_record() && ty.bytes() == Some(array.element_size.into()));
        let source = pointee.and_then(|pointee| Source::new(names, array, pointee));
        Self { name, unit: (!is_plain).then_some(array.element_size), source }
    }

    /// Whether [`Cells::spell`] gives subscripts in a unit that the source may not have.
    pub fn needs_unit(&self) -> bool {
        self.unit.is_some() && self.source.is_none()
    }

    /// `p[3].x`, `a[2][0..5]` or `a[*]`.
    pub fn spell(&self, subscripts: &[Bounds]) -> String {
        let plain = |subscripts: &[Bounds]| subscripts.iter().map(|&bounds| subscript(bounds)).collect::<String>();
        let path = self.source.as_ref().map_or_else(
            || plain(subscripts),
            |source| {
                let (rows, rest) = subscripts.split_at(source.rows.min(subscripts.len()));
                let inner = source.bytes(rest).and_then(|bytes| source.pointee.part(bytes));
                plain(rows) + &inner.map_or_else(|| subscript(None), |(path, _)| path)
            },
        );
        format!("{}{path}", self.name)
    }
}

fn subscript(bounds: Bounds) -> String {
    match bounds {
        Some((low, high)) if low == high => format!("[{low}]"),
        Some((low, high)) => format!("[{low}..{high}]"),
        None => "[*]".into(),
    }
}

impl<'a> Source<'a> {
    fn new(names: &Names, array: &Array, pointee: Pointee<'a>) -> Option<Self> {
        let (scev, mut strides) = (names.facts().scev, vec![i128::from(array.element_size)]);
        for (rows, size) in array.sizes.iter().enumerate().skip(1).rev() {
            let size = size.as_ref()?.expr;
            if let Some(count) = scev.as_constant(size) {
                strides.insert(0, strides[0].checked_mul(count)?);
                continue;
            }
            // Each row must start at one of the source's elements.
            let factor = if let Kind::Mul(parts) = scev.kind(size) { scev.as_constant(parts[0]) } else { None };
            let pointee = Pointee { ty: pointee.ty.innermost(), is_element: true };
            let is_whole = strides[0].checked_mul(factor.unwrap_or(1))? % pointee.ty.bytes()? == 0;
            return is_whole.then_some(Self { pointee, rows, strides });
        }
        pointee.ty.bytes().map(|_| Self { pointee, rows: 0, strides })
    }

    fn bytes(&self, subscripts: &[Bounds]) -> Option<Range<i128>> {
        let add = |sum: i128, subscript: i128, stride: i128| sum.checked_add(subscript.checked_mul(stride)?);
        subscripts.iter().zip(&self.strides).try_fold(0..*self.strides.last()?, |bytes, (bounds, &stride)| {
            bounds.and_then(|(low, high)| Some(add(bytes.start, low, stride)?..add(bytes.end, high, stride)?))
        })
    }
}

/// What the base pointer `base` leads to: it is a variable's address, its value, or loaded from such a place.
fn pointee<'a>(names: &Names<'a>, base: ValueId, depth: usize) -> Option<Pointee<'a>> {
    let facts = names.facts();
    let type_of = |variable| SourceType::of(facts.module, facts.module.metadata(variable), "type");
    let object = |variable| Some(Pointee { ty: type_of(variable)?, is_element: false });
    let pointer = match (facts.function.constant(base), facts.function.inst(base), names.variable_of(base)) {
        (Some(&Const::Global(id)), ..) => return object(facts.module.global_variable(id)?),
        (_, Some(inst), Some(variable)) if matches!(inst.op, Op::Alloca { .. }) => return object(variable),
        (.., Some(variable)) => type_of(variable)?,
        (_, Some(inst), _) if facts.is_load(base) && depth < DEEPEST => {
            let (owner, offset) = facts.base_and_offset(inst.address()?, base)?;
            let (start, size) =
                (facts.scev.as_constant(offset)?, facts.module.layout.alloc_size(facts.function.ty(base))?);
            pointee(names, owner, depth + 1)?.part(start..start.checked_add(size.into())?)?.1?
        }
        _ => return None,
    };
    let is_element = pointer.tag() == "DW_TAG_pointer_type";
    let is_address = is_element || pointer.tag().ends_with("reference_type");
    Some(Pointee { ty: pointer.base().filter(|_| is_address)?, is_element })
}

impl<'a> Pointee<'a> {
    /// The way to the smallest part that holds these bytes, and that part's type if they are all of it.
    fn part(self, mut bytes: Range<i128>) -> Option<(String, Option<SourceType<'a>>)> {
        let (mut ty, mut path) = (self.ty, String::new());
        let mut strides =
            Vec::from_iter(ty.bytes().filter(|&size| self.is_element || bytes.start < 0 || bytes.end > size));
        for _ in 0..DEEPEST {
            for stride in std::mem::take(&mut strides) {
                let (first, last) = (bytes.start.div_euclid(stride), (bytes.end - 1).div_euclid(stride));
                path += &subscript(Some((first, last)));
                if first != last {
                    return Some((path, None));
                }
                bytes = bytes.start - first * stride..bytes.end - first * stride;
            }
            if ty.is_array() {
                (strides, ty) = (ty.strides()?, ty.base()?);
            } else if let Some((name, start, member)) = ty.member_at(&bytes) {
                path.extend(name.map(|name| format!(".{name}")));
                (bytes, ty) = (bytes.start - start..bytes.end - start, member);
            } else {
                break;
            }
        }
        Some(match bytes.end - bytes.start {
            size if Some(size) == ty.bytes() => (path, Some(ty)),
            1 => (format!("{path} (byte {})", bytes.start), None),
            _ => (format!("{path} (bytes {}..{})", bytes.start, bytes.end - 1), None),
        })
    }
}

fn number(node: &MetadataNode, label: &str) -> Option<i128> {
    node.field(label)?.int().filter(|&number| i64::try_from(number).is_ok())
}

fn tag(node: &MetadataNode) -> &str {
    node.field("tag").and_then(|tag| tag.string()).unwrap_or_default()
}

impl<'a> SourceType<'a> {
    /// The type in the field `label` of `node`.
    fn of(module: &'a Module, node: &'a MetadataNode, label: &str) -> Option<Self> {
        const QUALIFIERS: [&str; 5] = ["typedef", "const_type", "volatile_type", "restrict_type", "atomic_type"];
        let follow = |node: &MetadataNode, label: &str| Some(module.metadata(node.field(label)?.node()?));
        let mut chain = std::iter::successors(follow(node, label), |node| follow(node, "baseType")).take(DEEPEST);
        let node = chain.find(|node| !QUALIFIERS.contains(&tag(node).trim_start_matches("DW_TAG_")))?;
        Some(Self { module, node })
    }

    fn tag(self) -> &'a str {
        tag(self.node)
    }

    fn base(self) -> Option<Self> {
        Self::of(self.module, self.node, "baseType")
    }

    fn bytes(self) -> Option<i128> {
        number(self.node, "size").map(|bits| bits / 8).filter(|&bytes| bytes > 0)
    }

    fn is_array(self) -> bool {
        self.tag() == "DW_TAG_array_type"
    }

    fn is_record(self) -> bool {
        matches!(self.tag(), "DW_TAG_structure_type" | "DW_TAG_class_type")
    }

    /// The element of an array of arrays, or else the type itself.
    fn innermost(self) -> Self {
        let inner = |ty: &Self| ty.base().filter(|_| ty.is_array());
        std::iter::successors(Some(self), inner).take(DEEPEST).last().unwrap_or(self)
    }

    fn elements(self) -> Vec<&'a MetadataNode> {
        let list = self.node.field("elements").and_then(|list| list.node());
        list.into_iter()
            .flat_map(|list| self.module.metadata(list).children())
            .map(|id| self.module.metadata(id))
            .collect()
    }

    /// The bytes that each of an array's subscripts counts.
    fn strides(self) -> Option<Vec<i128>> {
        self.elements().into_iter().skip(1).rev().try_fold(vec![self.base()?.bytes()?], |mut strides, dimension| {
            strides.insert(0, strides[0].checked_mul(number(dimension, "count").filter(|&count| count > 0)?)?);
            Some(strides)
        })
    }

    /// The field or base class that holds `bytes`: its name, its first byte and its type. Bit fields share theirs.
    fn member_at(self, bytes: &Range<i128>) -> Option<(Option<&'a str>, i128, Self)> {
        self.elements().into_iter().filter(|_| self.is_record()).find_map(|member| {
            let is_field = tag(member) == "DW_TAG_member"
                && number(member, "size").is_some()
                && member.field("extraData").is_none();
            let (start, ty) = (number(member, "offset").unwrap_or(0) / 8, Self::of(self.module, member, "baseType")?);
            let is_base =
                tag(member) == "DW_TAG_inheritance" && ty.elements().iter().any(|own| tag(own) != "DW_TAG_subprogram");
            let holds = (is_field || is_base) && start <= bytes.start && bytes.end <= start + ty.bytes()?;
            // An anonymous union has nothing to be called by.
            let name = member.field("name").and_then(|name| name.string());
            (holds && (name.is_some() || ty.is_record())).then_some((name, start, ty))
        })
    }
}
