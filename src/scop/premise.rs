//! Assumptions of the extended model that are no condition on the parameters.

use crate::ir::ValueId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Premise {
    /// The arrays behind these base pointers do not overlap.
    Disjoint(ValueId, ValueId),
    /// The check that this branch made never fails.
    CheckPasses(ValueId),
    /// Nothing depends on the `errno` that this call may set.
    ErrnoUnused(ValueId),
    /// The narrow arithmetic in this access's subscript does not overflow.
    NoOverflow(ValueId),
    /// The inner subscripts of this access, which are not affine, stay within their dimensions.
    WithinRow(ValueId),
    /// The strides of the array behind this base pointer give different subscripts different cells.
    DistinctCells(ValueId),
}
