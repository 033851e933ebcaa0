//! Sets, maps and functions over several spaces.

use super::binding::Keep;
use super::{Map, PwMultiAff, Set, Space};

object!(UnionSet = "union_set");
object!(UnionMap = "union_map");
object!(UnionPwMultiAff = "union_pw_multi_aff");
object!(MultiUnionPwAff = "multi_union_pw_aff");
printable!(UnionSet = "union_set", UnionMap = "union_map");
readable!(UnionSet = "union_set", UnionMap = "union_map");

parts! {
    UnionSet::sets -> Set = "isl_union_set_foreach_set";
    UnionMap::maps -> Map = "isl_union_map_foreach_map";
}

methods!(UnionSet = "union_set" {
    fn empty(space: Space) -> UnionSet;
    fn from_set(set: Set) -> UnionSet;
    fn space(&self) -> Space = "get_space";
    fn extract_set(&self, space: Space) -> Set;
    fn add_set(self, set: Set) -> UnionSet;
    fn unwrap(self) -> UnionMap;
    fn is_empty(&self) -> bool;
    fn union(self, other: UnionSet) -> UnionSet;
    fn intersect(self, other: UnionSet) -> UnionSet;
    fn universe(self) -> UnionSet;
    fn identity_function(self) -> UnionPwMultiAff = "identity_union_pw_multi_aff";
    fn intersect_params(self, parameters: Set) -> UnionSet;
    fn params(self) -> Set;
    fn apply(self, map: UnionMap) -> UnionSet;
    fn is_subset(&self, other: Keep<UnionSet>) -> bool;
    fn affine_hull(self) -> UnionSet;
    fn coalesce(self) -> UnionSet;
});

methods!(UnionMap = "union_map" {
    fn empty(space: Space) -> UnionMap;
    fn from_map(map: Map) -> UnionMap;
    fn from_domain(domain: UnionSet) -> UnionMap;
    fn space(&self) -> Space = "get_space";
    fn is_empty(&self) -> bool;
    fn add_map(self, map: Map) -> UnionMap;
    fn union(self, other: UnionMap) -> UnionMap;
    fn intersect_domain(self, domain: UnionSet) -> UnionMap;
    fn intersect_range(self, range: UnionSet) -> UnionMap;
    fn range(self) -> UnionSet;
    fn domain(self) -> UnionSet;
    fn domain_function(self) -> UnionPwMultiAff = "domain_map_union_pw_multi_aff";
    fn intersect(self, other: UnionMap) -> UnionMap;
    fn subtract(self, other: UnionMap) -> UnionMap;
    fn apply_domain(self, other: UnionMap) -> UnionMap;
    fn apply_range(self, other: UnionMap) -> UnionMap;
    fn reverse(self) -> UnionMap;
    fn is_subset(&self, other: Keep<UnionMap>) -> bool;
    fn lex_lt_union_map(self, other: UnionMap) -> UnionMap;
    fn intersect_params(self, parameters: Set) -> UnionMap;
    fn lexmax(self) -> UnionMap;
    fn followed_by(self, later: UnionMap) -> UnionMap = "flat_range_product";
    fn zip(self) -> UnionMap;
    fn detect_equalities(self) -> UnionMap;
    fn params(self) -> Set;
    fn extract_map(&self, space: Space) -> Map;
    fn gist_domain(self, context: UnionSet) -> UnionMap;
    fn gist_range(self, context: UnionSet) -> UnionMap;
    fn coalesce_or_fail(self) -> UnionMap = "coalesce";
});

impl UnionMap {
    pub fn nothing() -> UnionMap {
        UnionMap::empty(Space::for_params(0))
    }

    /// The same pairs in fewer disjuncts. isl trips over its own checks on rare inputs, which then stay as they are.
    pub fn coalesce(self) -> UnionMap {
        super::context::optional(|| self.clone().coalesce_or_fail()).unwrap_or(self)
    }
}

methods!(Map = "map" {
    fn from_union_map(union: UnionMap) -> Map;
});

methods!(UnionPwMultiAff = "union_pw_multi_aff" {
    fn empty(space: Space) -> UnionPwMultiAff;
    fn union_add(self, other: UnionPwMultiAff) -> UnionPwMultiAff;
    fn add_pw_multi_aff(self, function: PwMultiAff) -> UnionPwMultiAff;
});

methods!(MultiUnionPwAff = "multi_union_pw_aff" {
    fn new(function: UnionPwMultiAff) -> MultiUnionPwAff = "from_union_pw_multi_aff";
    fn from_union_map(function: UnionMap) -> MultiUnionPwAff;
});

methods!(UnionPwMultiAff = "union_pw_multi_aff" {
    fn of_map(function: UnionMap) -> UnionPwMultiAff = "from_union_map";
});
