//! The four contexts, folded from the parameters' ranges and the log of assumptions.

use super::domains::Domains;
use super::parameters::Parameters;
use super::translate::Logged;
use crate::options::limits;
use crate::poly::{Dim, Set, Space, Val};
use crate::scev::{Range, Scev};
use crate::scop::{Assumption, AssumptionKind, Sign};

/// With how many earlier assumptions a new one is compared.
const RECENT: usize = 4;

pub struct Contexts {
    pub known: Set,
    pub assumed: Set,
    pub invalid: Set,
    pub defined_behavior: Option<Set>,
    /// The assumptions that changed `assumed` or `invalid`.
    pub applied: Vec<Assumption>,
}

impl Contexts {
    pub fn new() -> Self {
        let anything = Set::universe(Space::for_params(0));
        Self {
            known: anything.clone(),
            assumed: anything.clone(),
            invalid: Set::empty(anything.space()),
            defined_behavior: Some(anything),
            applied: Vec::new(),
        }
    }

    /// Puts the parameters in their final order, and bounds each by its signed range.
    pub fn bound_parameters(&mut self, parameters: &Parameters, scev: &Scev) {
        let space = parameters.space();
        self.assumed = self.assumed.clone().align_params(&space);
        self.invalid = self.invalid.clone().align_params(&space);
        let bounded = |known, (position, (expr, _))| within(known, position, &scev.signed_range(expr), scev.bits(expr));
        self.known = parameters.iter().enumerate().fold(self.known.clone().align_params(space), bounded);
        self.narrow_defined_behavior(self.known.clone(), Sign::Assumed);
    }

    /// Applies the log, newest first. A block's restriction counts only where the block runs.
    ///
    /// To find that an entry says nothing new is much cheaper than to simplify it. But unless it `keeps_repeats`, as
    /// Polly does, the contexts may be spelt differently.
    pub fn apply_log(&mut self, log: Vec<Logged>, domains: &Domains, keeps_repeats: bool) {
        let mut last: Option<(Set, Set)> = None;
        for Logged { assumption, needs_check } in log.into_iter().rev() {
            let set = match last.take().filter(|(logged, _)| logged.is_same_object(&assumption.set)) {
                Some((_, simplified)) => simplified,
                None => {
                    let set = match assumption.block.map(|block| domains.of_block.get(&block)) {
                        Some(Some(domain)) => assumption.set.clone().intersect(domain),
                        Some(None) => continue,
                        None => assumption.set.clone(),
                    };
                    if !keeps_repeats
                        && assumption.sign == Sign::Restricted
                        && set.clone().intersect_params(&self.known).is_empty()
                    {
                        continue;
                    }
                    let set = if assumption.block.is_some() { set.params() } else { set };
                    if !keeps_repeats
                        && needs_check
                        && assumption.kind != AssumptionKind::Check
                        && self.repeats(&assumption, &set)
                    {
                        continue;
                    }
                    set.gist_params(&self.known)
                }
            };
            last = Some((assumption.set.clone(), set.clone()));
            self.fold(Assumption { set, ..assumption }, needs_check);
        }
    }

    /// Whether `assumption`, as the `set` of parameters, follows from those of its kind that were applied.
    fn repeats(&self, assumption: &Assumption, set: &Set) -> bool {
        let alike =
            self.applied.iter().rev().filter(|other| (other.kind, other.sign) == (assumption.kind, assumption.sign));
        let known = || self.known.clone();
        alike.take(RECENT).any(|other| match assumption.sign {
            Sign::Restricted => known().intersect(set).is_subset(&other.set),
            Sign::Assumed => known().intersect(&other.set).is_subset(set),
        })
    }

    pub fn apply(&mut self, assumption: Assumption) {
        self.fold(Assumption { set: assumption.set.gist_params(&self.known), ..assumption }, true);
    }

    fn fold(&mut self, assumption: Assumption, needs_check: bool) {
        let set = assumption.set.clone();
        self.narrow_defined_behavior(set.clone(), assumption.sign);
        match assumption.sign {
            _ if !needs_check => return,
            Sign::Assumed if set.is_equal(&Set::universe(set.space())) => return,
            Sign::Restricted if set.is_empty() => return,
            Sign::Assumed => self.assumed = self.assumed.clone().intersect(&set).coalesce(),
            Sign::Restricted => self.invalid = self.invalid.clone().union(&set).coalesce(),
        }
        if self.applied.last().is_none_or(|last| last.kind != assumption.kind || !last.set.is_same_object(&set)) {
            self.applied.push(assumption);
        }
    }

    fn narrow_defined_behavior(&mut self, set: Set, sign: Sign) {
        let is_small = |set: &Set| set.disjuncts() <= limits::DEFINED_BEHAVIOR_DISJUNCTS;
        self.defined_behavior = self.defined_behavior.take().and_then(|defined| {
            let narrowed = if sign == Sign::Assumed { defined.intersect(set) } else { defined.subtract(set) };
            if is_small(&narrowed) { Some(narrowed) } else { Some(narrowed.tidy()).filter(is_small) }
        });
    }

    /// Drops from the assumed context what holds anyway when `running`, the parameters for which
    /// a statement runs, is known. With error blocks it is not: they run where no statement does.
    pub fn simplify(&mut self, running: Option<Set>) {
        let assumed = running.into_iter().fold(self.assumed.clone(), Set::gist_params);
        self.assumed = assumed.gist_params(&self.known);
        self.invalid = self.invalid.clone().align_params(self.known.space());
        self.defined_behavior = self.defined_behavior.take().map(|set| set.tidy().align_params(self.known.space()));
    }

    /// Whether some parameter values in `running` satisfy all assumptions.
    pub fn is_feasible(&self, running: &Set) -> bool {
        let allowed = self.assumed.clone().intersect_params(&self.known).intersect_params(running);
        !allowed.is_empty() && !allowed.is_subset(&self.invalid)
    }
}

/// Bounds a parameter by `range`. A range that wraps around leaves a gap in the middle.
fn within(set: Set, position: usize, range: &Range, bits: u32) -> Set {
    let (min, max) = if bits > i128::BITS {
        (Val::power_of_two(bits - 1).neg(), Val::power_of_two(bits - 1).sub(Val::small(1)))
    } else {
        (Val::int(range.signed_min()), Val::int(range.signed_max()))
    };
    let set = set.lower_bound_val(Dim::Param, position, min).upper_bound_val(Dim::Param, position, max);
    if range.is_full() || !range.is_sign_wrapped() || bits > i128::BITS || set.disjuncts() > limits::CONTEXT_DISJUNCTS {
        return set;
    }
    let high = set.clone().lower_bound_val(Dim::Param, position, Val::int(range.signed_lower()));
    high.union(set.upper_bound_val(Dim::Param, position, Val::int(range.signed_upper()).sub(Val::small(1))))
}
