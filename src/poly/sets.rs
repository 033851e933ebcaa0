//! Sets and maps in one space.

use super::binding::{Dim, Keep};
use super::{Aff, Id, LocalSpace, MultiAff, PwAff, PwMultiAff, Space, Val};

object!(
    /// A conjunction of affine constraints.
    BasicSet = "basic_set"
);
object!(
    /// A union of conjunctions of affine constraints.
    Set = "set"
);
object!(BasicMap = "basic_map");
object!(
    /// A relation between two tuples.
    Map = "map"
);
object!(Constraint = "constraint");
object!(Point = "point");
printable!(Set = "set", Map = "map");
readable!(Set = "set", Map = "map");

parts! {
    Set::basic_sets -> BasicSet = "isl_set_foreach_basic_set";
    Set::points -> Point = "isl_set_foreach_point";
    BasicSet::constraints -> Constraint = "isl_basic_set_foreach_constraint";
}

methods!(BasicSet = "basic_set" {
    fn dim(&self, tuple: Dim) -> usize;
    fn div(&self, position: usize) -> Aff = "get_div";
    fn is_bounded(&self) -> bool;
    fn from_constraint(constraint: Constraint) -> BasicSet;
    fn is_universe(&self) -> bool = "plain_is_universe";
});

methods!(Set = "set" {
    fn universe(space: Space) -> Set;
    fn empty(space: Space) -> Set;
    fn from_basic_set(conjunction: BasicSet) -> Set;
    fn from_point(point: Point) -> Set;
    fn space(&self) -> Space = "get_space";
    fn dim(&self, tuple: Dim) -> usize;
    fn dim_id(&self, tuple: Dim, position: usize) -> Id = "get_dim_id";
    fn tuple_id(&self) -> Id = "get_tuple_id";
    fn disjuncts(&self) -> usize = "n_basic_set";
    fn is_empty(&self) -> bool;
    fn is_params(&self) -> bool;
    fn is_singleton(&self) -> bool;
    fn is_bounded(&self) -> bool;
    fn plain_is_empty(&self) -> bool;
    fn plain_is_universe(&self) -> bool;
    fn is_equal(&self, other: Keep<Set>) -> bool;
    fn is_subset(&self, other: Keep<Set>) -> bool;
    fn is_disjoint(&self, other: Keep<Set>) -> bool;
    fn involves_dims(&self, tuple: Dim, first: usize, count: usize) -> bool;
    fn intersect(self, other: Set) -> Set;
    fn intersect_params(self, parameters: Set) -> Set;
    fn union(self, other: Set) -> Set;
    fn union_disjoint(self, other: Set) -> Set;
    fn subtract(self, other: Set) -> Set;
    fn complement(self) -> Set;
    fn params(self) -> Set;
    fn into_set(self) -> Set = "from_params";
    fn apply(self, map: Map) -> Set;
    fn unwrap(self) -> Map;
    fn flatten(self) -> Set;
    fn coalesce(self) -> Set;
    fn detect_equalities(self) -> Set;
    fn compute_divs(self) -> Set;
    fn remove_divs(self) -> Set;
    fn gist_params(self, context: Set) -> Set;
    fn simple_hull(self) -> BasicSet;
    fn affine_hull(self) -> BasicSet;
    fn align_params(self, model: Space) -> Set;
    fn drop_unused_params(self) -> Set;
    fn add_dims(self, tuple: Dim, count: usize) -> Set;
    fn insert_dims(self, tuple: Dim, position: usize, count: usize) -> Set;
    fn project_out(self, tuple: Dim, first: usize, count: usize) -> Set;
    fn move_dims(self, to: Dim, position: usize, from: Dim, first: usize, count: usize) -> Set;
    fn remove_dims(self, tuple: Dim, first: usize, count: usize) -> Set;
    fn eliminate(self, tuple: Dim, first: usize, count: usize) -> Set;
    fn set_dim_id(self, tuple: Dim, position: usize, id: Id) -> Set;
    fn set_tuple_id(self, id: Id) -> Set;
    fn reset_tuple_id(self) -> Set;
    fn fix(self, tuple: Dim, position: usize, value: i32) -> Set = "fix_si";
    fn fix_val(self, tuple: Dim, position: usize, value: Val) -> Set;
    fn lower_bound(self, tuple: Dim, position: usize, value: i32) -> Set = "lower_bound_si";
    fn upper_bound(self, tuple: Dim, position: usize, value: i32) -> Set = "upper_bound_si";
    fn lower_bound_val(self, tuple: Dim, position: usize, value: Val) -> Set;
    fn upper_bound_val(self, tuple: Dim, position: usize, value: Val) -> Set;
    fn add_constraint(self, constraint: Constraint) -> Set;
    fn lexmin(self) -> Set;
    fn lexmin_pw_multi_aff(self) -> PwMultiAff;
    fn lexmax_pw_multi_aff(self) -> PwMultiAff;
    fn dim_min(self, position: usize) -> PwAff;
    fn dim_max(self, position: usize) -> PwAff;
    fn identity(self) -> Map;
    fn min_val(&self, objective: Keep<Aff>) -> Val;
    fn max_val(&self, objective: Keep<Aff>) -> Val;
    fn dim_min_val(self, position: usize) -> Val;
    fn dim_max_val(self, position: usize) -> Val;
    fn sample_point(self) -> Point;
    fn count(&self) -> Val = "count_val";
});

impl Set {
    pub fn is_same_object(&self, other: &Set) -> bool {
        self.0 == other.0
    }

    pub fn has_divs(&self) -> bool {
        self.basic_sets().iter().any(|part| part.dim(Dim::Div) > 0)
    }

    /// Whether the set has no divs, and no equality holds throughout it. Simplifying a linear map under
    /// such a set changes nothing.
    pub fn is_solid(&self) -> bool {
        !self.has_divs() && self.clone().affine_hull().is_universe()
    }

    /// Whether the set is written as one conjunction of inequalities, without divs.
    pub fn is_plainly_solid(&self) -> bool {
        let is_solid =
            |only: &BasicSet| only.dim(Dim::Div) == 0 && !only.constraints().iter().any(Constraint::is_equality);
        self.disjuncts() == 1 && self.basic_sets().iter().all(is_solid)
    }

    /// A superset of this conjunction, without the constraints whose constants are beyond 30 bits.
    pub fn without_large_constants(self) -> Set {
        let is_small =
            |constraint: &Constraint| constraint.constant().to_i128().is_some_and(|constant| constant.abs() < 1 << 30);
        let constraints = self.clone().simple_hull().constraints().into_iter().filter(is_small);
        constraints.fold(Set::universe(self.space()), Set::add_constraint)
    }

    /// Computes divs, detects equalities, then coalesces.
    pub fn tidy(self) -> Set {
        self.compute_divs().detect_equalities().coalesce()
    }
}

methods!(Map = "map" {
    fn universe(space: Space) -> Map;
    fn identity(space: Space) -> Map;
    fn lex_le(space: Space) -> Map;
    fn lex_lt(space: Space) -> Map;
    fn lex_gt(space: Space) -> Map;
    fn from_aff(function: Aff) -> Map;
    fn from_pw_aff(function: PwAff) -> Map;
    fn from_multi_aff(function: MultiAff) -> Map;
    fn from_domain(domain: Set) -> Map;
    fn from_domain_and_range(domain: Set, range: Set) -> Map;
    fn space(&self) -> Space = "get_space";
    fn dim(&self, tuple: Dim) -> usize;
    fn tuple_id(&self, tuple: Dim) -> Id = "get_tuple_id";
    fn disjuncts(&self) -> usize = "n_basic_map";
    fn is_empty(&self) -> bool;
    fn is_single_valued(&self) -> bool;
    fn is_equal(&self, other: Keep<Map>) -> bool;
    fn is_subset(&self, other: Keep<Map>) -> bool;
    fn has_equal_space(&self, other: Keep<Map>) -> bool;
    fn involves_dims(&self, tuple: Dim, first: usize, count: usize) -> bool;
    fn intersect_domain(self, domain: Set) -> Map;
    fn intersect_range(self, range: Set) -> Map;
    fn intersect_params(self, parameters: Set) -> Map;
    fn union(self, other: Map) -> Map;
    fn intersect(self, other: Map) -> Map;
    fn lexmin_pw_multi_aff(self) -> PwMultiAff;
    fn plain_is_single_valued(&self) -> bool;
    fn into_function(self) -> PwMultiAff = "as_pw_multi_aff";
    fn subtract(self, other: Map) -> Map;
    fn sum(self, other: Map) -> Map;
    fn reverse(self) -> Map;
    fn apply_domain(self, other: Map) -> Map;
    fn apply_range(self, other: Map) -> Map;
    fn flat_range_product(self, other: Map) -> Map;
    fn domain(self) -> Set;
    fn range(self) -> Set;
    fn wrap(self) -> Set;
    fn deltas(self) -> Set;
    fn zip(self) -> Map;
    fn lex_ge_map(self, other: Map) -> Map;
    fn flatten_range(self) -> Map;
    fn lex_lt_map(self, other: Map) -> Map;
    fn range_map(self) -> Map;
    fn preimage_domain(self, function: MultiAff) -> Map = "preimage_domain_multi_aff";
    fn coalesce(self) -> Map;
    fn detect_equalities(self) -> Map;
    fn remove_divs(self) -> Map;
    fn simple_hull(self) -> BasicMap;
    fn from_basic_map(map: BasicMap) -> Map;
    fn gist_domain(self, context: Set) -> Map;
    fn gist_params(self, context: Set) -> Map;
    fn align_params(self, model: Space) -> Map;
    fn add_dims(self, tuple: Dim, count: usize) -> Map;
    fn project_out(self, tuple: Dim, first: usize, count: usize) -> Map;
    fn set_tuple_id(self, tuple: Dim, id: Id) -> Map;
    fn reset_tuple_id(self, tuple: Dim) -> Map;
    fn set_dim_id(self, tuple: Dim, position: usize, id: Id) -> Map;
    /// No number, unless a constraint plainly fixes the dimension.
    fn fixed_value(&self, tuple: Dim, position: usize) -> Val = "plain_get_val_if_fixed";
    fn equate(self, tuple: Dim, position: usize, other_tuple: Dim, other_position: usize) -> Map;
    fn order_lt(self, tuple: Dim, position: usize, other_tuple: Dim, other_position: usize) -> Map;
    fn fix(self, tuple: Dim, position: usize, value: i32) -> Map = "fix_si";
    fn lower_bound(self, tuple: Dim, position: usize, value: i32) -> Map = "lower_bound_si";
    fn upper_bound(self, tuple: Dim, position: usize, value: i32) -> Map = "upper_bound_si";
    fn add_constraint(self, constraint: Constraint) -> Map;
    fn floordiv_val(self, divisor: Val) -> Map;
    fn lexmin(self) -> Map;
    fn lexmax(self) -> Map;
    fn product(self, other: Map) -> Map;
    fn range_product(self, other: Map) -> Map;
    fn range_factor_domain(self) -> Map;
    fn domain_map(self) -> Map;
    fn compute_divs(self) -> Map;
    fn plain_is_empty(&self) -> bool;
});

impl Map {
    /// The subscripts, if the relation is one linear function wherever it is defined.
    pub fn as_linear(&self) -> Option<Vec<Aff>> {
        let function = self.plain_is_single_valued().then(|| self.clone().into_function())?.gist(self.clone().domain());
        let whole = |position| function.pw_aff(position).as_linear().filter(|linear| linear.denominator().is_one());
        (0..self.dim(Dim::Out)).map(whole).collect()
    }

    /// Computes divs, detects equalities, then coalesces.
    pub fn tidy(self) -> Map {
        self.compute_divs().detect_equalities().coalesce()
    }

    /// All pairs from two spaces, whose parameters may differ.
    pub fn between(domain: Space, range: Space) -> Map {
        Map::from_domain_and_range(Set::universe(domain), Set::universe(range))
    }
}

methods!(Constraint = "constraint" {
    fn equality(space: LocalSpace) -> Constraint = "alloc_equality";
    fn inequality(space: LocalSpace) -> Constraint = "alloc_inequality";
    fn set_constant(self, value: Val) -> Constraint = "set_constant_val";
    fn set_coefficient(self, tuple: Dim, position: usize, value: Val) -> Constraint = "set_coefficient_val";
    fn is_equality(&self) -> bool;
    fn constant(&self) -> Val = "get_constant_val";
    fn coefficient(&self, tuple: Dim, position: usize) -> Val = "get_coefficient_val";
});

methods!(Constraint = "equality" {
    fn zero(function: Aff) -> Constraint = "from_aff";
});

methods!(Constraint = "inequality" {
    fn non_negative(function: Aff) -> Constraint = "from_aff";
});

methods!(Point = "point" {
    fn is_void(&self) -> bool;
    fn space(&self) -> Space = "get_space";
    fn coordinate(&self, tuple: Dim, position: usize) -> Val = "get_coordinate_val";
});
