//! What the values of two iterations of a loop have to do with each other.
//!
//! A model takes `n`, `n >> 1` and `n * p` for three unrelated parameters, and knows nothing of a branch on data.
//! That is safe for proving independence, but makes dependences up. Here every integer is a polynomial over
//! variables, and every variable is an isl parameter: an input, or one with a definition in terms of others. So a
//! question about two iterations is a set of parameters. `paths` adds the conditions under which blocks run, and
//! `examples` decides whether such a set has a point that can really happen.
//!
//! Definitions hold for all values of their operands, so they never rule a run out. Arithmetic on counters and
//! parameters is taken not to overflow, which [`Symbols::assumes_no_overflow`] reports. That on data wraps.

mod examples;
mod extents;
mod floats;
mod freedom;
mod paths;
mod premises;
mod relations;
mod reloads;
mod requirements;
mod suppositions;
mod terms;

pub use examples::{Example, Outcome};

use super::NestModel;
use crate::affine::Facts;
use crate::arena::{HashMap, IndexMap};
use crate::cfg::{Dominators, LoopId};
use crate::detect::Polynomial;
use crate::ir::{BinaryOp, BlockId, Type, ValueId};
use crate::poly::{Aff, Dim, Id, LocalSpace, PwAff, Set, Space, Val};
use crate::scev::Expr;

/// Which of the two iterations a value belongs to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Earlier,
    Later,
}

/// What a variable stands for. What both iterations share has no side.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Meaning {
    Value(ValueId, Option<Side>),
    Expression(Expr, Option<Side>),
    /// The number of a loop's current iteration.
    Iteration(LoopId, Option<Side>),
    /// How often an inner loop without a count goes round.
    Repeats(LoopId, Side),
    /// What the loop finds at an address that it does not write.
    Cell(Vec<(Vec<usize>, i128)>, Type),
    /// Stands in a condition that is only necessary, where it was too large to be exact.
    Doubt,
    /// The product of several variables.
    Product(Vec<usize>),
    /// 2 to the power of a variable.
    Power(usize),
    /// A parameter of the model, by its position.
    Parameter(usize),
}

struct Variable {
    id: Id,
    /// What is known of it, given the variables that this mentions.
    definition: Set,
    /// How to compute it from two variables, where the definition only bounds it.
    operation: Option<(BinaryOp, u32, [usize; 2])>,
    /// What it equals in most runs; for the phi of a loop, in its first iteration.
    usually: Option<Polynomial>,
    /// The value that it was made for.
    value: Option<ValueId>,
    /// Its definition allows values that it may never have.
    is_loose: bool,
}

pub struct Symbols<'a, 's> {
    facts: Facts<'a>,
    post_dominators: &'s Dominators,
    nest: &'s NestModel,
    id: LoopId,
    /// Whether a load of the loop reads an array that the loop leaves alone.
    is_unwritten: &'s dyn Fn(ValueId) -> bool,
    variables: IndexMap<Meaning, Variable>,
    terms: HashMap<(Expr, Side), Polynomial>,
    guards: HashMap<(BlockId, Side), Set>,
    /// What the branches above the loop and `llvm.assume` promise.
    promises: Option<Vec<Set>>,
    /// How many queries are in progress.
    depth: usize,
    pub assumes_no_overflow: bool,
}

/// Tags from here on are those of variables. The model's parameters have small ones.
const FIRST_TAG: usize = 1 << 20;
/// A value that takes more steps to explain is an input.
const DEEPEST: usize = 48;

pub fn always() -> Set {
    Set::universe(Space::for_params(0))
}

pub fn never() -> Set {
    Set::empty(Space::for_params(0))
}

fn number(value: i128) -> PwAff {
    PwAff::constant(always(), Val::int(value))
}

impl<'a, 's> Symbols<'a, 's> {
    pub fn new(
        facts: Facts<'a>,
        post_dominators: &'s Dominators,
        nest: &'s NestModel,
        id: LoopId,
        is_unwritten: &'s dyn Fn(ValueId) -> bool,
    ) -> Self {
        let (variables, terms, guards) = Default::default();
        Self {
            facts,
            post_dominators,
            nest,
            id,
            is_unwritten,
            variables,
            terms,
            guards,
            promises: None,
            depth: 0,
            assumes_no_overflow: false,
        }
    }

    /// `instances` as a set of parameters. Its dimensions count `loops`, in the iteration on `side`.
    pub fn of_instances(&mut self, instances: Set, loops: &[LoopId], side: Side) -> Set {
        let counters: Vec<usize> = loops.iter().map(|&id| self.iteration(id, side)).collect();
        self.bind(instances, &counters)
    }

    /// The same for pairs of instances, the earlier one first.
    pub fn of_pairs(&mut self, pairs: Set, [earlier, later]: [&[LoopId]; 2]) -> Set {
        let sides = earlier.iter().map(|&id| (id, Side::Earlier)).chain(later.iter().map(|&id| (id, Side::Later)));
        let counters: Vec<usize> = sides.map(|(id, side)| self.iteration(id, side)).collect();
        self.bind(pairs.flatten(), &counters)
    }

    fn bind(&self, set: Set, variables: &[usize]) -> Set {
        let set = set.reset_tuple_id();
        let equal = |set: Set, (position, &variable): (usize, &usize)| {
            let space = Space::for_set(1, variables.len()).set_dim_id(Dim::Param, 0, &self.variables[variable].id);
            let side = |tuple, at| PwAff::from_aff(Aff::variable(LocalSpace::new(&space), tuple, at));
            set.intersect(side(Dim::SET, position).eq_set(side(Dim::Param, 0)))
        };
        variables.iter().enumerate().fold(set, equal).params()
    }

    /// The loop and those of the model around it, outermost first.
    pub fn modelled_loops(&self) -> Vec<LoopId> {
        let mut loops: Vec<LoopId> = self.facts.area(self.nest.scop.extent).own_loops(Some(self.id)).collect();
        loops.reverse();
        loops
    }

    /// The loop's header runs on both sides, first on the earlier one.
    pub fn two_iterations(&mut self) -> Set {
        let (loops, [earlier, later]) = (self.modelled_loops(), self.own_iterations());
        let ordered = self.variable(earlier).lt_set(self.variable(later));
        let Some(domain) = self.nest.domain_of(self.id) else { return ordered };
        [Side::Earlier, Side::Later]
            .into_iter()
            .fold(ordered, |all, side| all.intersect(self.of_instances(domain.clone(), &loops, side)))
    }

    fn own_iterations(&mut self) -> [usize; 2] {
        [Side::Earlier, Side::Later].map(|side| self.iteration(self.id, side))
    }

    /// `set` in the first iteration of the inner loop `id`, where its phis have their first inputs.
    pub fn in_first_iteration(&mut self, set: Set, id: LoopId, side: Side) -> Set {
        let (facts, iteration, set) = (self.facts, self.iteration(id, side), self.defined(set));
        let mut first = set.clone().intersect(self.variable(iteration).eq_set(number(0)));
        for at in self.mentioned(&set) {
            let is_phi = |value: ValueId| {
                facts.function.block_of(value) == Some(facts.loops().header(id)) && !facts.is_load(value)
            };
            if let Some(input) =
                self.variables[at].usually.clone().filter(|_| self.variables[at].value.is_some_and(is_phi))
            {
                first = first.intersect(self.linear(&input).eq_set(self.variable(at)));
            }
        }
        first
    }

    /// `set` for some iteration of the inner loop `id`, whichever.
    pub fn in_any_iteration(&mut self, set: Set, id: LoopId) -> Set {
        let (facts, set) = (self.facts, self.defined(set));
        let mut inner = vec![false; self.variables.len()];
        for (at, meaning) in self.variables.keys().enumerate() {
            inner[at] = match meaning {
                Meaning::Iteration(other, _) | Meaning::Repeats(other, _) => facts.loops().contains(id, *other),
                Meaning::Value(value, _) => facts.is_in_loop(*value, id),
                Meaning::Expression(expr, _) => !facts.scev.is_invariant(*expr, id),
                Meaning::Cell(address, _) => address.iter().flat_map(|term| &term.0).any(|&part| inner[part]),
                Meaning::Product(parts) => parts.iter().any(|&part| inner[part]),
                Meaning::Power(part) => inner[*part],
                Meaning::Parameter(_) | Meaning::Doubt => false,
            };
        }
        let forget =
            |set: Set, (variable, _): (&Variable, _)| match set.space().find_dim_by_id(Dim::Param, &variable.id) {
                Some(position) => set.project_out(Dim::Param, position, 1),
                None => set,
            };
        self.variables.values().zip(inner).filter(|(_, is_inner)| *is_inner).fold(set, forget).remove_divs().coalesce()
    }

    /// The variable with this meaning. `define` runs if it is new.
    fn named(&mut self, meaning: Meaning, define: impl FnOnce(&mut Self, usize) -> Set) -> usize {
        if let Some(known) = self.variables.get_index_of(&meaning) {
            return known;
        }
        let at = self.variables.len();
        let id = match meaning {
            Meaning::Parameter(position) => self.nest.scop.parameters[position].id.clone(),
            _ => Id::new("v", FIRST_TAG + at),
        };
        self.variables.insert(
            meaning,
            Variable { id, definition: always(), operation: None, usually: None, value: None, is_loose: false },
        );
        if let Some(definition) = self.nested(|this| define(this, at)) {
            self.variables[at].definition = definition;
        }
        at
    }

    /// A condition that can always be met, but by no example.
    fn doubt(&mut self) -> Set {
        let at = self.named(Meaning::Doubt, |_, _| always());
        self.variables[at].is_loose = true;
        self.variable(at).nonneg_set()
    }

    /// Runs `query`, unless too many are in progress.
    fn nested<T>(&mut self, query: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth >= DEEPEST || crate::poly::has_failed() {
            return None;
        }
        self.depth += 1;
        let result = query(self);
        self.depth -= 1;
        Some(result)
    }

    fn variable(&self, at: usize) -> PwAff {
        let space = Space::for_params(1).set_dim_id(Dim::Param, 0, &self.variables[at].id);
        PwAff::from_aff(Aff::variable(LocalSpace::new(space), Dim::Param, 0))
    }

    /// The variable for a product of variables, or the only one of them.
    fn product(&mut self, factors: &[usize]) -> usize {
        match factors {
            [only] => *only,
            _ => self.named(Meaning::Product(factors.to_vec()), |_, _| always()),
        }
    }

    /// `polynomial` as a linear function, with a variable for each product.
    fn linear(&mut self, polynomial: &Polynomial) -> PwAff {
        polynomial.0.iter().fold(number(0), |sum, (factors, coefficient)| {
            let variable = (!factors.is_empty()).then(|| self.product(factors));
            sum.add(variable.map_or_else(|| number(1), |at| self.variable(at)).mul(number(*coefficient)))
        })
    }

    /// The variables that `set` constrains.
    fn mentioned(&self, set: &Set) -> Vec<usize> {
        let is_involved = |&position: &usize| set.involves_dims(Dim::Param, position, 1);
        let variable = |position: usize| {
            let id = set.dim_id(Dim::Param, position);
            id.tag().checked_sub(FIRST_TAG).or_else(|| self.variables.values().position(|known| known.id == id))
        };
        (0..set.dim(Dim::Param)).filter(is_involved).filter_map(variable).collect()
    }
}
