//! An accepted region, cut into the units that get a domain each.

use crate::affine::Area;
use crate::cfg::{Extent, LoopId, RegionId, Regions};
use crate::detect::{Accepted, CallKind, ErrorBlocks, Node, Walk, blocks_of, is_complex_arithmetic};
use crate::ir::{BlockId, Inst, Op, ValueId};
use crate::scev::Expr;
use crate::scop::{Cause, Dismissal};

/// A block, or a whole region with non-affine control.
#[derive(Clone, Copy)]
pub struct Unit {
    pub entry: BlockId,
    pub region: Option<Extent>,
}

/// The region being modelled, with its tree of inner regions flattened into a list of units.
pub struct FlatRegion<'a> {
    pub area: Area<'a>,
    pub regions: &'a Regions,
    pub record: &'a Accepted,
    pub errors: ErrorBlocks<'a>,
    /// The order in which statements are listed.
    pub preorder: Vec<Unit>,
    /// The order in which they run.
    pub reverse_postorder: Vec<Unit>,
}

impl<'a> std::ops::Deref for FlatRegion<'a> {
    type Target = Area<'a>;
    fn deref(&self) -> &Area<'a> {
        &self.area
    }
}

impl<'a> FlatRegion<'a> {
    pub fn new(area: Area<'a>, regions: &'a Regions, region: RegionId, record: &'a Accepted) -> Self {
        let flatten = |order: fn(Walk<Node>) -> Vec<Node>| {
            let (mut units, mut pending) = (Vec::new(), vec![Node::Region(region)]);
            while let Some(node) = pending.pop() {
                match node {
                    Node::Block(entry) => units.push(Unit { entry, region: None }),
                    Node::Region(inner) if record.opaque_regions.contains(&inner) => {
                        units.push(Unit { entry: regions.entry(inner), region: Some(regions.extent(inner)) });
                    }
                    Node::Region(inner) => {
                        pending.extend(order(Walk::over_members(area.function, regions, inner)).iter().rev())
                    }
                }
            }
            units
        };
        let (preorder, reverse_postorder) = (flatten(|walk| walk.preorder), flatten(|walk| walk.reverse_postorder));
        Self { area, regions, record, errors: ErrorBlocks::new(area), preorder, reverse_postorder }
    }

    pub fn dismiss(&self, cause: Cause) -> Dismissal {
        Dismissal { cause, span: self.function.blocks[self.extent.entry].span }
    }

    pub fn dismiss_at(&self, cause: Cause, value: ValueId) -> Dismissal {
        Dismissal { cause, span: self.function.values[value].span }
    }

    pub fn blocks(&self, unit: Unit) -> Vec<BlockId> {
        unit.region.map_or_else(|| vec![unit.entry], |extent| blocks_of(self.function, extent))
    }

    pub fn has_error_block(&self, unit: Unit) -> bool {
        self.blocks(unit).iter().any(|&block| self.errors.contains(block))
    }

    /// Where control goes after `unit`, once for each edge.
    pub fn successors(&self, unit: Unit) -> Vec<BlockId> {
        unit.region
            .map_or_else(|| self.function.successors(unit.entry).to_vec(), |extent| extent.exit.into_iter().collect())
    }

    /// The innermost loop around `block` that no region statement hides.
    pub fn scope(&self, block: BlockId) -> Option<LoopId> {
        self.loops_from(self.loops().innermost(block)).find(|id| !self.record.boxed_loops.contains(id))
    }

    /// The number of dimensions of a domain within `scope`.
    pub fn depth(&self, scope: Option<LoopId>) -> usize {
        self.own_loops(scope).count()
    }

    pub fn is_synthesizable(&self, value: ValueId, scope: Option<LoopId>) -> bool {
        self.area.is_synthesizable(value, scope, &self.record.invariant_loads)
    }

    /// Whether `expr` is affine with only those loads that detection required.
    pub fn is_affine(&self, expr: Expr, scope: Option<LoopId>) -> bool {
        self.affine(expr, scope).is_some_and(|affine| affine.loads.is_subset(&self.record.invariant_loads))
    }

    /// `pointer` as a base and an offset, with one base for all invariant loads of an address.
    pub fn base_and_offset(&self, pointer: ValueId, user: ValueId) -> Option<(ValueId, Expr)> {
        let (base, offset) = self.area.base_and_offset(pointer, user)?;
        Some((self.record.first_load(base), offset))
    }

    /// Whether a base pointer may differ from one instance to the next.
    pub fn varies(&self, base: ValueId) -> bool {
        self.has_value(base) && !self.record.invariant_loads.contains(&base)
    }

    /// The strides of the array behind `base`, if it has dimensions without sizes.
    pub fn strides(&self, base: ValueId) -> Option<Vec<Expr>> {
        Some(self.record.shaped.get(&(*self.record.shaped_bases.get(&base)?, base))?.strides.clone())
    }

    pub fn sets_errno(&self, inst: &Inst) -> bool {
        CallKind::of(self, inst) == Some(CallKind::Pure)
            && self.module.effects(self.function, inst).writes()
            && !is_complex_arithmetic(self, inst)
    }

    pub fn ends_in_unreachable(&self, block: BlockId) -> bool {
        self.function.terminator(block).1.op == Op::Unreachable
    }
}
