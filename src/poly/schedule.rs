//! Schedule trees.

use super::{Id, MultiUnionPwAff, Set, Space, UnionMap, UnionPwMultiAff, UnionSet};

object!(
    /// A tree of sequences and bands that orders statement instances.
    Schedule = "schedule"
);

object!(
    /// A position in a schedule tree. A change gives the same position in a new tree.
    ScheduleNode = "schedule_node"
);

methods!(ScheduleNode = "schedule_node" {
    fn child(self, position: usize) -> ScheduleNode;
    fn insert_mark(self, mark: Id) -> ScheduleNode;
    fn schedule(&self) -> Schedule = "get_schedule";
});

impl Schedule {
    /// The tree with `mark` above everything in it.
    pub fn marked(self, mark: Id) -> Schedule {
        self.root().child(0usize).insert_mark(mark).schedule()
    }
}

methods!(Schedule = "schedule" {
    fn root(&self) -> ScheduleNode = "get_root";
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
