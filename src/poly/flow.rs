//! Dataflow analysis: which earlier accesses reach each later one.

use super::binding::{Pointer, Returned};
use super::{Schedule, UnionMap};
use std::ffi::c_int;

object!(
    /// A question: the sinks, their possible sources, what hides a source, and the order.
    AccessInfo = "union_access_info"
);
object!(
    /// The answer to an [`AccessInfo`].
    Flow = "union_flow"
);

methods!(AccessInfo = "union_access_info" {
    fn from_sink(accesses: UnionMap) -> AccessInfo;
    fn set_must_source(self, accesses: UnionMap) -> AccessInfo;
    fn set_may_source(self, accesses: UnionMap) -> AccessInfo;
    fn set_kill(self, accesses: UnionMap) -> AccessInfo;
    fn set_schedule(self, order: Schedule) -> AccessInfo;
    fn set_schedule_map(self, order: UnionMap) -> AccessInfo;
    fn compute_flow(self) -> Flow;
});

methods!(Flow = "union_flow" {
    fn must_dependence(&self) -> UnionMap = "get_must_dependence";
    fn may_no_source(&self) -> UnionMap = "get_may_no_source";
    fn may_dependence(&self) -> UnionMap = "get_may_dependence";
});

impl UnionMap {
    /// The transitive closure, or a superset of it.
    pub fn transitive_closure(self) -> UnionMap {
        unsafe extern "C" {
            fn isl_union_map_transitive_closure(relation: Pointer, exact: *mut c_int) -> Pointer;
        }
        if self.0.is_null() {
            return UnionMap::failed();
        }
        let relation = std::mem::ManuallyDrop::new(self).0;
        // SAFETY: isl takes the live relation, and lets us decline to know whether the result is exact.
        unsafe { UnionMap::returned(isl_union_map_transitive_closure(relation, std::ptr::null_mut())) }
    }
}
