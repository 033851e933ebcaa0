//! Schedule trees.

use super::{MultiUnionPwAff, Set, Space, UnionMap, UnionPwMultiAff, UnionSet};

object!(
    /// A tree of sequences and bands that orders statement instances.
    Schedule = "schedule"
);

methods!(Schedule = "schedule" {
    fn empty(space: Space) -> Schedule;
    fn from_domain(domain: UnionSet) -> Schedule;
    fn domain(&self) -> UnionSet = "get_domain";
    fn map(&self) -> UnionMap = "get_map";
    fn sequence(self, later: Schedule) -> Schedule;
    fn pullback(self, function: UnionPwMultiAff) -> Schedule = "pullback_union_pw_multi_aff";
    fn insert_partial_schedule(self, band: MultiUnionPwAff) -> Schedule;
    fn intersect_domain(self, domain: UnionSet) -> Schedule;
    fn gist_domain_params(self, context: Set) -> Schedule;
    fn align_params(self, model: Space) -> Schedule;
});
