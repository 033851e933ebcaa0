//! Quasi-affine functions, whole and in pieces.

use super::binding::Dim;
use super::{Id, LocalSpace, Set, Space, Val};

object!(
    /// A quasi-affine function.
    Aff = "aff"
);
object!(
    /// A function that is quasi-affine on each of several sets.
    PwAff = "pw_aff"
);
object!(MultiAff = "multi_aff");
object!(PwMultiAff = "pw_multi_aff");
printable!(Aff = "aff", PwAff = "pw_aff", PwMultiAff = "pw_multi_aff");

methods!(Aff = "aff" {
    fn constant(space: LocalSpace, value: Val) -> Aff = "val_on_domain";
    fn variable(space: LocalSpace, tuple: Dim, position: usize) -> Aff = "var_on_domain";
    fn dim(&self, tuple: Dim) -> usize;
    fn domain_space(&self) -> Space = "get_domain_space";
    fn denominator(&self) -> Val = "get_denominator_val";
    fn constant_term(&self) -> Val = "get_constant_val";
    fn coefficient(&self, tuple: Dim, position: usize) -> Val = "get_coefficient_val";
    fn add(self, other: Aff) -> Aff;
    fn align_params(self, model: Space) -> Aff;
    fn with_factor(self, tuple: Dim, position: usize, factor: Val) -> Aff = "set_coefficient_val";
    fn is_cst(&self) -> bool;
    fn neg(self) -> Aff;
    fn add_constant_val(self, value: Val) -> Aff;
    fn add_constant(self, value: i32) -> Aff = "add_constant_si";
    fn mod_val(self, modulus: Val) -> Aff;
    fn scale_down_val(self, divisor: Val) -> Aff;
    fn floor(self) -> Aff;
});

methods!(PwAff = "pw_aff" {
    fn from_aff(function: Aff) -> PwAff;
    fn constant(domain: Set, value: Val) -> PwAff = "val_on_domain";
    fn domain_space(&self) -> Space = "get_domain_space";
    fn pieces(&self) -> usize = "n_piece";
    fn add(self, other: PwAff) -> PwAff;
    fn sub(self, other: PwAff) -> PwAff;
    fn mul(self, other: PwAff) -> PwAff;
    fn div(self, other: PwAff) -> PwAff;
    fn neg(self) -> PwAff;
    fn floor(self) -> PwAff;
    fn min(self, other: PwAff) -> PwAff;
    fn max(self, other: PwAff) -> PwAff;
    fn tdiv_q(self, divisor: PwAff) -> PwAff;
    fn tdiv_r(self, divisor: PwAff) -> PwAff;
    fn mod_val(self, modulus: Val) -> PwAff;
    fn union_add(self, other: PwAff) -> PwAff;
    fn coalesce(self) -> PwAff;
    fn gist_params(self, context: Set) -> PwAff;
    fn domain(self) -> Set;
    fn intersect_domain(self, domain: Set) -> PwAff;
    fn set_dim_id(self, tuple: Dim, position: usize, id: Id) -> PwAff;
    fn add_dims(self, tuple: Dim, count: usize) -> PwAff;
    fn set_tuple_id(self, tuple: Dim, id: Id) -> PwAff;
    fn pos_set(self) -> Set;
    fn is_whole(&self) -> bool = "isa_aff";
    fn into_whole(self) -> Aff = "as_aff";
    fn nonneg_set(self) -> Set;
    fn eq_set(self, other: PwAff) -> Set;
    fn ne_set(self, other: PwAff) -> Set;
    fn lt_set(self, other: PwAff) -> Set;
    fn le_set(self, other: PwAff) -> Set;
    fn gt_set(self, other: PwAff) -> Set;
    fn ge_set(self, other: PwAff) -> Set;
});

impl PwAff {
    /// The function, if it is one linear expression everywhere.
    pub fn as_linear(&self) -> Option<Aff> {
        self.is_whole().then(|| self.clone().into_whole()).filter(|whole| whole.dim(Dim::Div) == 0)
    }
}

methods!(MultiAff = "multi_aff" {
    fn identity(space: Space) -> MultiAff;
    fn zero(space: Space) -> MultiAff;
    fn domain_map(space: Space) -> MultiAff;
    fn set_aff(self, position: usize, function: Aff) -> MultiAff;
});

methods!(PwMultiAff = "pw_multi_aff" {
    fn project_out_map(space: Space, tuple: Dim, first: usize, count: usize) -> PwMultiAff;
    fn pw_aff(&self, position: usize) -> PwAff = "get_pw_aff";
    fn space(&self) -> Space = "get_space";
    fn set_dim_id(self, tuple: Dim, position: usize, id: Id) -> PwMultiAff;
    fn set_tuple_id(self, tuple: Dim, id: Id) -> PwMultiAff;
    fn set_pw_aff(self, position: usize, function: PwAff) -> PwMultiAff;
    fn drop_dims(self, tuple: Dim, first: usize, count: usize) -> PwMultiAff;
    fn coalesce(self) -> PwMultiAff;
    fn gist(self, context: Set) -> PwMultiAff;
    fn domain(self) -> Set;
});
