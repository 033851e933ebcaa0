//! Shows that two accesses whose subscripts are not affine never meet, if need be by supposing something of a table.
//!
//! In `y[k] = 0` for `row[i] <= k < row[i + 1]`, iterations `i < i'` meet if `row[i'] <= k < row[i + 1]`. The four loads
//! are four free variables, so that has points. Supposing that `row` does not decrease adds
//! `i + 1 <= i' => row[i + 1] <= row[i']`, and leaves none.

use super::{Meaning, Side, Symbols, number};
use crate::arena::IndexMap;
use crate::detect::Polynomial;
use crate::ir::ValueId;
use crate::loops::Supposition;
use crate::poly::Set;
use crate::scev::Expr;

/// Nothing is supposed of a table of which one question reads more cells.
const MOST_CELLS: usize = 4;

impl Symbols<'_, '_> {
    /// That the bytes from each offset on, as many as `sizes` says, have one in common.
    pub fn overlap(&mut self, [earlier, later]: [Expr; 2], sizes: [u64; 2]) -> Set {
        let gap = self.function(later, Side::Later).sub(self.function(earlier, Side::Earlier));
        gap.clone().lt_set(number(sizes[0].into())).intersect(gap.gt_set(number(-i128::from(sizes[1]))))
    }

    /// Something about one table that would leave `question` no point.
    pub fn supposition_against(&mut self, question: &Set, holds: &Set, offsets: [Expr; 2]) -> Option<Supposition> {
        let mut tables: IndexMap<ValueId, Vec<(usize, Polynomial)>> = IndexMap::default();
        for at in self.closed(question.clone()).1 {
            let Some((Meaning::Cell(address, _), variable)) = self.variables.get_index(at) else { continue };
            let load = variable.value.filter(|&load| self.facts.function.ty(load).int_bits().is_some());
            let base =
                load.and_then(|load| self.facts.base_and_offset(self.facts.function.inst(load)?.address()?, load));
            if let Some((base, _)) = base.filter(|&(base, _)| !self.varies(base)) {
                let table = self.nest.record.first_load(base);
                tables.entry(table).or_default().push((at, Polynomial(address.clone())));
            }
        }
        for (table, cells) in tables.into_iter().filter(|(_, cells)| cells.len() <= MOST_CELLS) {
            let cells: Vec<_> = cells.iter().map(|(at, address)| (self.variable(*at), self.linear(address))).collect();
            for supposition in [Supposition::NoDuplicates(table), Supposition::NotDecreasing(table)] {
                let mut left = question.clone();
                for (position, (one, here)) in cells.iter().enumerate() {
                    for (other, there) in &cells[position + 1..] {
                        let same = here.clone().eq_set(there).intersect(one.clone().eq_set(other));
                        let apart = if supposition == Supposition::NoDuplicates(table) {
                            here.clone().ne_set(there).intersect(one.clone().ne_set(other))
                        } else {
                            let up = here.clone().lt_set(there).intersect(one.clone().le_set(other));
                            up.union(here.clone().gt_set(there).intersect(one.clone().ge_set(other)))
                        };
                        left = left.intersect(same.union(apart)).coalesce();
                    }
                }
                if self.refutes(&left, holds, offsets) {
                    return Some(supposition);
                }
            }
        }
        None
    }
}
