//! Models that code may be generated from, and why another is not one.

use crate::affine::Facts;
use crate::arena::IndexSet;
use crate::detect::{CallKind, blocks_of, is_math_call};
use crate::ir::{Inst, ValueId};
use crate::options::Fidelity;
use crate::poly::{Dim, Failure, Set, Val};
use crate::scev::Kind;
use crate::scop::{Parameter, Premise, Scop};
use std::rc::Rc;

/// Why a region keeps its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The model was not built for generating code.
    Inexact,
    /// The region runs to the end of its function.
    NoExit,
    /// This call may not return, or may not be moved.
    Call(ValueId),
    /// No test before the region can tell whether these arrays, named by their base pointers, overlap.
    Overlap(ValueId, ValueId),
    /// No test before the region can tell whether this check passes.
    Check(ValueId),
    /// The same for whether the subscripts of this access overflow, or stay in their rows.
    Subscript(ValueId),
    /// This load is needed before the region, where it might trap.
    EarlyLoad(ValueId),
    /// The new code has no way to compute this value.
    Value(ValueId),
    /// An access through this pointer may touch `errno`.
    Errno(ValueId),
    /// The arithmetic of the new loops may overflow 64 bits.
    Overflow,
    /// The run-time check could never pass.
    NeverRuns,
    /// The module has a use of its own for the name of a function that the new code calls.
    Name(String),
    Isl(Failure),
}

/// A model that is exact whenever a check passes that can be run before its region.
#[derive(Clone)]
pub struct Checked {
    /// As it was built. The check is about this one.
    original: Rc<Scop>,
    scop: Scop,
}

impl Checked {
    /// The new code runs only for parameters that fit in this many bits and a sign, so that its bounds cannot overflow.
    pub const PARAMETER_BITS: u32 = 48;

    /// Call this under a budget.
    pub fn new(facts: Facts, scop: &Scop) -> Result<Self, Refusal> {
        if scop.fidelity != Fidelity::Exact {
            return Err(Refusal::Inexact);
        }
        scop.extent.exit.ok_or(Refusal::NoExit)?;
        for (id, inst) in scop.statements_and_control(facts) {
            may_move(facts, id, inst).then_some(()).ok_or(Refusal::Call(id))?;
        }
        for premise in &scop.premises {
            match *premise {
                Premise::CheckPasses(_)
                | Premise::NoOverflow(_)
                | Premise::DistinctCells(_)
                | Premise::ErrnoUnused(_) => {}
                Premise::Disjoint(one, other) => return Err(Refusal::Overlap(one, other)),
                Premise::WithinRow(access) => return Err(Refusal::Subscript(access)),
            }
        }
        Ok(Self { original: Rc::new(scop.clone()), scop: scop.clone() })
    }

    pub fn scop(&self) -> &Scop {
        &self.scop
    }

    pub fn original(&self) -> &Scop {
        &self.original
    }

    /// The same model, simplified by all that the check ensures.
    pub fn narrowed(&self, facts: Facts) -> Result<Self, Refusal> {
        let bounds = self.bounds(facts, Self::PARAMETER_BITS);
        let allowed = Some(self.allowed(&bounds)).filter(|allowed| !allowed.is_empty()).ok_or(Refusal::NeverRuns)?;
        let hull = Set::from_basic_set(allowed.remove_divs().simple_hull());
        let mut scop = self.scop.clone();
        // Large constants slow isl down, and say nothing that a schedule could use.
        scop.context = hull.clone().gist_params(&bounds).without_large_constants();
        let known = hull.intersect(&bounds);
        for statement in &mut scop.statements {
            statement.domain = statement
                .domain
                .clone()
                .intersect_params(&known)
                .coalesce()
                .gist_params(&known)
                .intersect_params(&scop.context)
                .coalesce();
        }
        scop.statements.retain(|statement| !statement.domain.is_empty());
        scop.restart_order();
        Ok(self.transformed(scop))
    }

    /// The model after a transformation, which must compute the same under the same check.
    pub fn transformed(&self, scop: Scop) -> Self {
        Self { original: self.original.clone(), scop }
    }

    /// Whether the calls that may set `errno` all set it to one value, so that their order does not show.
    pub fn errno_commutes(&self, facts: Facts) -> bool {
        /// The functions whose only error is one of the domain, then those with only one of the range.
        const KINDS: [&[&str]; 2] = [
            &["sqrt", "acosh", "fmod", "remainder"],
            &["exp", "exp2", "exp10", "expm1", "cosh", "sinh", "hypot", "ldexp", "scalbn"],
        ];
        let calls = self.scop.statements_and_control(facts).into_iter().filter(|(_, inst)| sets_errno(facts, inst));
        let names: IndexSet<&str> =
            calls.filter_map(|(_, inst)| facts.module.callee_name(facts.function, inst)).collect();
        let is_among = |stems: &[&str], name: &str| {
            stems.iter().any(|stem| matches!(name.strip_prefix(stem), Some("" | "f" | "l")))
        };
        KINDS.iter().any(|stems| names.iter().all(|name| is_among(stems, name)))
    }

    /// All parameters within their types, and within `bits` bits and a sign. The check tests that first.
    pub fn bounds(&self, facts: Facts, bits: u32) -> Set {
        let space = self
            .scop
            .parameters
            .iter()
            .fold(self.scop.parameter_space(), |space, parameter| space.with_parameter(&parameter.id));
        self.scop.parameters.iter().fold(Set::universe(space), |set, parameter| {
            let limit = Val::power_of_two(bits.min(facts.scev.bits(parameter.expr) - 1));
            let position = set.space().find_dim_by_id(Dim::Param, &parameter.id).unwrap_or(0);
            set.lower_bound_val(Dim::Param, position, limit.clone().neg()).upper_bound_val(
                Dim::Param,
                position,
                limit.sub(Val::small(1)),
            )
        })
    }

    /// Whether the check keeps a product of sizes as small as one size, as where `n * n` cells are taken for part of one row.
    pub fn confines_a_product(&self, facts: Facts) -> bool {
        const SIZE: i32 = 1 << 10;
        let is_product = |expr| match facts.scev.kind(expr) {
            Kind::Mul(factors) => factors.iter().filter(|&&own| facts.scev.as_constant(own).is_none()).count() > 1,
            _ => false,
        };
        let (products, sizes): (Vec<_>, Vec<_>) =
            self.scop.parameters.iter().partition(|parameter| facts.scev.any(parameter.expr, is_product));
        if products.is_empty() {
            return false;
        }
        let allowed = self.allowed(&self.bounds(facts, Self::PARAMETER_BITS));
        let at = |parameter: &Parameter| allowed.space().find_dim_by_id(Dim::Param, &parameter.id);
        let usual = sizes.into_iter().filter_map(at).fold(allowed.clone(), |set, position| {
            set.lower_bound(Dim::Param, position, -SIZE).upper_bound(Dim::Param, position, SIZE)
        });
        let may_be_large = |set: &Set, position| !set.clone().lower_bound(Dim::Param, position, SIZE * SIZE).is_empty();
        !usual.is_empty()
            && products.into_iter().filter_map(at).any(|own| may_be_large(&allowed, own) && !may_be_large(&usual, own))
    }

    /// The parameters within `bounds` that pass the check.
    pub fn allowed(&self, bounds: &Set) -> Set {
        let Scop { context, assumed, invalid, .. } = &*self.original;
        let known = bounds.clone().intersect(context).intersect(&self.scop.context);
        known.clone().intersect(assumed).subtract(invalid.clone().intersect(known)).coalesce()
    }
}

fn sets_errno(facts: Facts, inst: &Inst) -> bool {
    CallKind::of(&facts, inst) == Some(CallKind::Pure) && facts.module.effects(facts.function, inst).writes()
}

/// Whether an instruction may run at another time, or if it is a mere marker, not at all.
fn may_move(facts: Facts, id: ValueId, inst: &Inst) -> bool {
    let (module, function) = (facts.module, facts.function);
    let is_tied = || {
        ["convergent", "strictfp", "noduplicate", "returns_twice"]
            .iter()
            .any(|name| module.call_has(function, inst, name))
    };
    match CallKind::of(&facts, inst) {
        None | Some(CallKind::Debug | CallKind::Transfer(_)) => true,
        Some(CallKind::Ignored) => {
            facts.uses.users(id).is_empty() && facts.intrinsic(inst).is_some_and(|name| !name.starts_with("invariant."))
        }
        Some(CallKind::Unknown) => false,
        Some(_) => !is_tied() && (module.transfers_execution(function, inst) || is_math_call(&facts, inst)),
    }
}

impl Scop {
    /// The instructions of the region's blocks, without those that only an error reaches.
    pub(super) fn statements_and_control<'a>(&self, facts: Facts<'a>) -> Vec<(ValueId, &'a Inst)> {
        let errors = crate::detect::ErrorBlocks::new(facts.area(self.extent));
        let blocks = blocks_of(facts.function, self.extent).into_iter().filter(|&block| !errors.contains(block));
        blocks.flat_map(|block| facts.function.insts(block)).collect()
    }
}
