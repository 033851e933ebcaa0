//! Reasoning from metadata: the types that accesses are made through, and their no-alias scopes.

use crate::ir::{Function, Inst, MetadataId, MetadataOperand, Module};

/// Bounds the walks through type descriptions, which a file can make cyclic.
const MAX_DEPTH: usize = 64;

/// The `!tbaa`, `!alias.scope` and `!noalias` attachments of an access.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags {
    ty: Option<MetadataId>,
    scopes: Option<MetadataId>,
    apart_from: Option<MetadataId>,
}

impl Tags {
    pub fn of(inst: &Inst) -> Self {
        Self {
            ty: inst.attachment("tbaa"),
            scopes: inst.attachment("alias.scope"),
            apart_from: inst.attachment("noalias"),
        }
    }

    /// Those of these tags that also separate accesses of different iterations of `function`'s loops.
    ///
    /// Scopes hold within one call of an inlined function only. So do the types by which flang tells a procedure's
    /// dummy arguments apart; their root names the procedure.
    pub fn across_iterations(self, module: &Module, function: &Function) -> Self {
        let is_of_a_callee = |tag: MetadataId| {
            let parent = |&ty: &MetadataId| module.metadata(ty).operands.get(1)?.node();
            let types = std::iter::successors(Some(tag), parent).take(MAX_DEPTH);
            let names: Vec<&str> = types.filter_map(|ty| module.metadata(ty).operands.first()?.string()).collect();
            let owner = names.last().and_then(|root| root.strip_prefix("Flang function root "));
            owner.is_some() && owner != module.function_name(function).text() && names.contains(&"any data access")
        };
        Self { ty: self.ty.filter(|&tag| !is_of_a_callee(tag)), ..Self::default() }
    }

    /// Whether accesses with these tags never overlap.
    pub(super) fn excludes(self, other: Self, module: &Module) -> bool {
        let by_scope = |a: Self, b: Self| {
            a.scopes.zip(b.apart_from).is_some_and(|(own, apart)| covers_a_domain(module, own, apart))
        };
        let path = |tags: Self| Path::read(module, tags.ty?);
        by_scope(self, other)
            || by_scope(other, self)
            || path(self).zip(path(other)).is_some_and(|(a, b)| !a.may_overlap(b, module))
    }
}

/// Whether, in some domain, `apart` lists every one of the scopes `own`.
fn covers_a_domain(module: &Module, own: MetadataId, apart: MetadataId) -> bool {
    let domain = |scope: MetadataId| module.metadata(scope).operands.get(1).and_then(MetadataOperand::node);
    let (own, apart) = (module.metadata(own), module.metadata(apart));
    own.children().filter_map(domain).any(|shared| {
        own.children().filter(|&scope| domain(scope) == Some(shared)).all(|scope| apart.children().any(|s| s == scope))
    })
}

/// An access to a scalar at some offset of an enclosing type.
#[derive(Clone, Copy)]
struct Path {
    base: MetadataId,
    scalar: MetadataId,
    offset: i128,
}

/// Whether two nodes are one. LLVM merges nodes that are written twice.
fn same(module: &Module, a: MetadataId, b: MetadataId) -> bool {
    a == b || module.metadata(a) == module.metadata(b) && !module.metadata(a).distinct
}

impl Path {
    fn read(module: &Module, tag: MetadataId) -> Option<Self> {
        let path = match &module.metadata(tag).operands[..] {
            [MetadataOperand::Node(base), scalar, offset, ..] => {
                Self { base: *base, scalar: scalar.node()?, offset: offset.int()? }
            }
            _ => Self { base: tag, scalar: tag, offset: 0 },
        };
        // The sized format, whose types start with their parent, is not understood.
        module.metadata(path.base).operands.first()?.string().map(|_| path)
    }

    fn may_overlap(self, other: Self, module: &Module) -> bool {
        let ancestors = |ty: MetadataId| {
            std::iter::successors(Some(ty), |&ty| module.metadata(ty).operands.get(1)?.node()).take(MAX_DEPTH)
        };
        // Types under different roots come from different languages.
        let common = ancestors(self.scalar).find(|&a| ancestors(other.scalar).any(|b| same(module, a, b)));
        common.is_none_or(|common| {
            self.reaches(other, common, module).or_else(|| other.reaches(self, common, module)) == Some(true)
        })
    }

    /// If this access passes through the base type of `inner`: whether it goes on to the same member.
    fn reaches(self, inner: Self, common: MetadataId, module: &Module) -> Option<bool> {
        if same(module, self.base, self.scalar) && same(module, self.scalar, common) {
            return Some(true);
        }
        let (mut ty, mut offset) = (self.base, self.offset);
        for _ in 0..MAX_DEPTH {
            if same(module, ty, inner.base) {
                return Some(
                    offset == inner.offset || same(module, ty, self.scalar) || same(module, inner.base, inner.scalar),
                );
            }
            let members = module.metadata(ty).operands.get(1..)?.chunks(2);
            let starts =
                members.map(|member| (member[0].node(), member.get(1).and_then(MetadataOperand::int).unwrap_or(0)));
            let (member, start) = starts.take_while(|&(_, start)| start <= offset).last()?;
            (ty, offset) = (member?, offset.saturating_sub(start));
        }
        Some(true)
    }
}
