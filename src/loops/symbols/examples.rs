//! Decides whether two iterations can really be as a set says, by finding values for all its variables.
//!
//! Take `a[p*n + j] = a[q*n + j]` for `0 <= j < n`. Iterations `j` and `j'` meet if `np + j = nq + j'`, which with `np`
//! and `nq` as free variables has many points. The search fixes `n`, which makes both products linear, and finds none.
//! That proves nothing yet. But the difference of the addresses is `n·(p - q) + j - j'`, and `n·(p - q)` is 0 or at
//! least `n` away from it. With that lemma the set is empty.

use super::{Meaning, Side, Symbols, always, never, number};
use crate::arena::IndexSet;
use crate::detect::{Polynomial, quotient};
use crate::ir::{Op, ValueId, ValueKind, fold};
use crate::poly::{self, Dim, Point, PwAff, Set, Val};
use crate::scev::{Expr, Scev};

/// How many choices of values may lead nowhere, in all and for one variable.
const DEAD_ENDS: usize = 24;
const CHOICES: usize = 6;
/// No promise or lemma is added to a set with more cases.
const MOST_CASES: usize = 48;
const MOST_DEFINITIONS: usize = 16;
const MOST_AGREEMENTS: usize = 3;
/// How many iterations an example may ask of another loop that has no count.
const LONGEST_SEARCH: i128 = 4;
const LAST_ADDRESS: i128 = 1 << 30;
/// A proof from lemmas that takes more isl operations is given up.
const PROOF_OPERATIONS: u64 = 200_000;
/// Examples are looked for among numbers up to each of these in turn.
const SIZES: [i32; 3] = [4, 16, 1024];

pub enum Outcome {
    Impossible,
    Happens(Example),
    /// There is neither an example nor a proof that none exists.
    Undecided,
}

/// The parts of a [`Dependence`](crate::loops::Dependence) of the same names.
pub struct Example {
    pub iterations: [i128; 2],
    pub outer: Vec<i128>,
    pub parameters: Vec<(Expr, i128)>,
    pub inputs: Vec<(ValueId, i128)>,
    pub distance: i128,
    pub is_distance_constant: bool,
}

impl Symbols<'_, '_> {
    /// Whether `question` has a point with parameters in `holds`. If it says that two addresses meet, `offsets` are theirs.
    pub fn decide(&mut self, question: &Set, holds: &Set, offsets: Option<[Expr; 2]>) -> Outcome {
        let (set, variables) = self.closed(question.clone().intersect(holds));
        if set.is_empty() {
            return Outcome::Impossible;
        }
        let (mut usual, mut all) = (set.clone(), variables.clone());
        let mut next = 0;
        while let Some(&at) = all.get_index(next).filter(|_| !poly::has_failed()) {
            if let Some(likely) = self.likely(at) {
                usual = self.extend(usual.intersect(likely), &mut all);
            }
            next += 1;
        }
        for requirement in self.requirements(&all.clone()) {
            let requirement = if usual.disjuncts() <= MOST_CASES { requirement } else { self.doubt() };
            usual = self.extend(usual.intersect(requirement), &mut all).coalesce();
        }
        for agreement in self.agreements(&all.clone()) {
            usual = self.extend(usual.intersect(agreement), &mut all);
        }
        for agreement in self.agreements_in_loop(&all.clone()) {
            let agreement = if usual.disjuncts() <= MOST_CASES { agreement } else { self.doubt() };
            usual = self.extend(usual.intersect(agreement), &mut all).coalesce();
        }
        let (hard, [earlier, later]) = (self.hard(&variables), self.own_iterations());
        // Once products are fixed, it may be too late to bring the iterations together.
        let is_next = self.variable(earlier).add(number(1)).eq_set(self.variable(later));
        let (unsolved, mut dead_ends) = (self.hard(&all), CHOICES);
        let near =
            (!unsolved.is_empty()).then(|| self.solve(usual.clone().intersect(is_next), &unsolved, &mut dead_ends));
        match near.flatten().or_else(|| self.solve(usual, &unsolved, &mut { DEAD_ENDS })) {
            Some(_) if self.has_hidden_relation(&all) || self.is_never_reached() => Outcome::Undecided,
            Some(solved) => Outcome::Happens(self.example(question, holds, &set, solved)),
            None if self.is_refuted(set, &hard, offsets) => Outcome::Impossible,
            None => Outcome::Undecided,
        }
    }

    /// Whether `question`, which says that the addresses at `offsets` meet, surely has no point in `holds`.
    pub fn refutes(&mut self, question: &Set, holds: &Set, offsets: [Expr; 2]) -> bool {
        let (set, variables) = self.closed(question.clone().intersect(holds));
        self.is_refuted(set, &self.hard(&variables), Some(offsets))
    }

    /// What an example should say of the variable `at`, although not every run does.
    ///
    /// A load gives what was last seen in its cell. The phi of another loop is known in that loop's first iteration
    /// only, and one without a count is not known to get far. No input is so large that its negation or successor overflows, and no call gives a negative number.
    fn likely(&mut self, at: usize) -> Option<Set> {
        if let Meaning::Repeats(id, side) = *self.variables.get_index(at)?.0 {
            let last = self.iteration(id, side);
            let is_last = self.variable(last).eq_set(self.variable(at));
            return Some(self.ends_at_once(id, side).union(self.variable(at).pos_set()).intersect(is_last));
        }
        if let Meaning::Iteration(id, _) = *self.variables.get_index(at)?.0 {
            let is_open = !self.facts.loops().contains(id, self.id) && self.facts.scev.backedge_count(id).is_none();
            return is_open.then(|| self.variable(at).le_set(number(LONGEST_SEARCH)));
        }
        let (facts, value) = (self.facts, self.variables[at].value?);
        let Some(usual) = self.variables[at].usually.clone() else {
            let bits = facts.function.ty(value).int_bits().filter(|bits| (32..=64).contains(bits))?;
            let most = (1 << (bits - 1)) - 2;
            let is_call = facts.function.inst(value).is_some_and(|inst| matches!(inst.op, Op::Call(_)));
            return Some(
                self.variable(at)
                    .ge_set(number(if is_call { 0 } else { -most }))
                    .intersect(self.variable(at).le_set(number(most))),
            );
        };
        let equal = self.linear(&usual).eq_set(self.variable(at));
        if facts.is_load(value) {
            return Some(equal);
        }
        let id = facts.loop_of(value).filter(|&id| id != self.id)?;
        let side = match self.variables.get_index(at) {
            Some((Meaning::Value(_, Some(side)), _)) => *side,
            _ => Side::Earlier,
        };
        let iteration = self.iteration(id, side);
        let mut first = equal.intersect(self.variable(iteration).eq_set(number(0)));
        // What follows the loop sees its last iteration.
        let mut users = IndexSet::from_iter([value]);
        for next in 0..MOST_DEFINITIONS {
            let user = users.get_index(next).filter(|&&user| facts.is_in_loop(user, id));
            users.extend(user.copied().into_iter().flat_map(|user| facts.uses.users(user)));
        }
        let is_left = users.iter().any(|&user| !facts.is_in_loop(user, id));
        if !facts.loops().contains(id, self.id) && (is_left || !facts.loops().contains(self.id, id)) {
            first = first.intersect(self.ends_at_once(id, side));
        }
        // The branches on the way here may ask for a later iteration, through any variable of that loop.
        let promises = if facts.loops().contains(self.id, id) { Vec::new() } else { self.promises() };
        for promise in promises {
            let is_small = first.disjuncts() * promise.disjuncts() <= MOST_CASES;
            first = first.intersect(if is_small { promise } else { self.doubt() }).coalesce();
        }
        Some(first)
    }

    /// That two loads from before the loop, among `variables`, find one value if they read one cell.
    fn agreements(&mut self, variables: &IndexSet<usize>) -> Vec<Set> {
        let (facts, mut agreements) = (self.facts, Vec::new());
        let cell = |&at: &usize| {
            let load = self.variables[at].value.filter(|&load| facts.is_load(load) && !self.varies(load))?;
            let (base, offset) = facts.base_and_offset(facts.function.inst(load)?.address()?, load)?;
            Some((at, (base, facts.function.ty(load)), offset))
        };
        let cells: Vec<_> = variables.iter().filter_map(cell).collect();
        for (position, &(one, array, here)) in cells.iter().enumerate() {
            for &(other, _, there) in cells[..position].iter().filter(|cell| cell.1 == array) {
                let is_fixed = facts.scev.minus(here, there).and_then(|gap| facts.scev.as_constant(gap)).is_some();
                if !is_fixed && agreements.len() < MOST_AGREEMENTS {
                    let apart = self.function(here, Side::Earlier).ne_set(self.function(there, Side::Earlier));
                    agreements.push(apart.union(self.variable(one).eq_set(self.variable(other))));
                }
            }
        }
        agreements
    }

    /// The same where one of the two is the loop's own, such as `a[i + 1]` and the next `a[i]`. Loads of two types
    /// keep apart. That holds across iterations too, since nothing says that a write between them sets the cell
    /// as the example needs.
    fn agreements_in_loop(&mut self, variables: &IndexSet<usize>) -> Vec<Set> {
        let (facts, mut loads, mut agreements) = (self.facts, Vec::new(), Vec::new());
        for &at in variables {
            let Some(load) = self.variables[at].value.filter(|&load| facts.is_load(load)) else { continue };
            let Some(pointer) = facts.function.inst(load).and_then(|inst| inst.address()) else { continue };
            let Some((base, _)) = facts.base_and_offset(pointer, load) else { continue };
            let array = self.nest.record.first_load(base);
            let address = match self.variables.get_index(at).map(|entry| entry.0.clone()) {
                Some(Meaning::Cell(address, _)) => Polynomial(address),
                Some(Meaning::Value(_, side)) => {
                    self.term(facts.seen_from(pointer, facts.loop_of(load)), side.unwrap_or(Side::Earlier))
                }
                _ => continue,
            };
            loads.push((at, load, array, address));
        }
        for (position, (one, load, array, here)) in loads.iter().enumerate() {
            for (other, second, _, there) in loads[..position].iter().filter(|other| other.2 == *array) {
                if !self.varies(*load) && !self.varies(*second) {
                    continue;
                }
                let types = [load, second].map(|&value| facts.function.ty(value));
                let [size, other_size] = types.map(|ty| facts.module.layout.store_size(ty).map_or(1, i128::from));
                let gap = self.linear(there).sub(self.linear(here));
                let apart = gap.clone().ge_set(number(size)).union(gap.le_set(number(-other_size)));
                let same = self.variable(*one).eq_set(self.variable(*other));
                // An array at the end of the address space would let equal subscripts differ.
                let start = self.function(facts.scev.opaque(*array), Side::Earlier);
                let is_low = start.clone().nonneg_set().intersect(start.lt_set(number(LAST_ADDRESS)));
                agreements.push(if types[0] == types[1] { apart.union(same) } else { apart }.intersect(is_low));
            }
        }
        agreements
    }

    /// Whether the promises contradict each other, which no question shows that does not mention their variables.
    fn is_never_reached(&mut self) -> bool {
        let narrow = |all: Set, next: Set| {
            if all.disjuncts() * next.disjuncts() <= MOST_CASES { all.intersect(next) } else { all }
        };
        self.promises().into_iter().fold(always(), narrow).is_empty()
    }

    /// Whether values can be found for which the parameters are in `set`.
    pub fn has_example(&mut self, set: Set) -> bool {
        let (set, variables) = self.closed(set);
        self.solve(set, &self.hard(&variables), &mut { DEAD_ENDS }).is_some()
    }

    /// Those of `variables` that no affine constraint defines.
    fn hard(&self, variables: &IndexSet<usize>) -> Vec<usize> {
        variables.iter().copied().filter(|&at| !self.operands(at).is_empty()).collect()
    }

    /// Whether `question` is empty even with the definitions alone.
    pub fn is_plainly_impossible(&mut self, question: Set) -> bool {
        self.closed(question).0.is_empty()
    }

    /// `set` with the definitions of the variables that it depends on.
    pub(super) fn defined(&mut self, set: Set) -> Set {
        self.extend(set, &mut IndexSet::default())
    }

    /// The same, but for the variables in `known`, to which it adds.
    fn extend(&mut self, mut set: Set, known: &mut IndexSet<usize>) -> Set {
        let mut next = known.len();
        known.extend(self.mentioned(&set));
        while let Some(&at) = known.get_index(next).filter(|_| !poly::has_failed()) {
            let definition = self.variables[at].definition.clone();
            known.extend(self.mentioned(&definition).into_iter().chain(self.operands(at)));
            let is_split = definition.disjuncts() > 1;
            set = set.intersect(definition);
            set = if is_split { set.coalesce() } else { set };
            next += 1;
        }
        set
    }

    /// `set` with all that is known of its variables, and those.
    pub(super) fn closed(&mut self, set: Set) -> (Set, IndexSet<usize>) {
        for (position, parameter) in self.nest.scop.parameters.iter().enumerate() {
            self.named(Meaning::Parameter(position), |this, at| {
                this.function(parameter.expr, Side::Earlier).eq_set(this.variable(at))
            });
        }
        let mut known = IndexSet::default();
        let mut set = self.extend(set, &mut known);
        // One promise may bring in the variables of another.
        let mut left: Vec<_> =
            self.promises().into_iter().map(|promise| (self.underlying(&promise), promise)).collect();
        while let Some(next) =
            left.iter().position(|(own, promise)| !own.is_disjoint(&known) || own.is_empty() && promise.is_empty())
        {
            let (_, promise) = left.remove(next);
            let promise = if set.disjuncts() * promise.disjuncts() <= MOST_CASES { promise } else { self.doubt() };
            set = self.extend(set.intersect(promise), &mut known).coalesce();
        }
        (set, known)
    }

    /// The variables of `set`, and those that define them in a few steps.
    fn underlying(&self, set: &Set) -> IndexSet<usize> {
        let mut all = IndexSet::from_iter(self.mentioned(set));
        for next in 0..MOST_DEFINITIONS {
            let Some(&at) = all.get_index(next) else { break };
            all.extend(self.mentioned(&self.variables[at].definition).into_iter().chain(self.operands(at)));
        }
        all
    }

    /// The variables from which `at` is computed, if no affine constraint can say how.
    fn operands(&self, at: usize) -> Vec<usize> {
        match self.variables.get_index(at) {
            Some((Meaning::Product(factors), _)) => factors.clone(),
            Some((Meaning::Power(exponent), _)) => vec![*exponent],
            other => other.and_then(|(_, variable)| variable.operation).map_or(Vec::new(), |(.., pair)| pair.to_vec()),
        }
    }

    /// A part of `set` in which each variable of `hard` has the value that its operands give it.
    fn solve(&self, set: Set, hard: &[usize], dead_ends: &mut usize) -> Option<Set> {
        let Some((&at, rest)) = hard.split_first() else { return Some(set).filter(|set| !set.is_empty()) };
        let (mut chosen, mut open) = (self.operands(at), set);
        // With all factors but one fixed, a product is linear.
        let is_product = matches!(self.variables.get_index(at), Some((Meaning::Product(_), _)));
        let free = if is_product { chosen.pop() } else { None };
        for _ in 0..CHOICES {
            let ordinary = chosen.iter().fold(open.clone(), |set, &one| set.intersect(self.variable(one).pos_set()));
            let point = small_point(&ordinary).or_else(|| small_point(&open))?;
            let values: Vec<i128> =
                chosen.iter().map(|&operand| self.coordinate(&point, operand).unwrap_or(1)).collect();
            let fix = |all: Set, (&operand, &value)| all.intersect(self.variable(operand).eq_set(number(value)));
            let fixed = chosen.iter().zip(&values).fold(always(), fix);
            let result = match (free, self.variables[at].operation) {
                (Some(free), _) => Some(values.iter().fold(self.variable(free), |all, &value| all.mul(number(value)))),
                (_, Some((operator, bits, _))) => fold::binary(operator, bits, values[0], values[1]).map(number),
                _ => (0..63).contains(&values[0]).then(|| number(1 << values[0])),
            };
            let narrowed =
                result.map(|result| open.clone().intersect(&fixed).intersect(result.eq_set(self.variable(at))));
            if let Some(solved) = narrowed.and_then(|narrowed| self.solve(narrowed, rest, dead_ends)) {
                return Some(solved);
            }
            *dead_ends = dead_ends.checked_sub(1)?;
            open = open.subtract(fixed);
        }
        None
    }

    fn coordinate(&self, point: &Point, at: usize) -> Option<i128> {
        point.coordinate(Dim::Param, point.space().find_dim_by_id(Dim::Param, &self.variables[at].id)?).to_i128()
    }

    /// Whether what holds of all products leaves nothing of `set`.
    fn is_refuted(&mut self, mut set: Set, hard: &[usize], offsets: Option<[Expr; 2]>) -> bool {
        if set.is_empty() {
            return true;
        }
        let products: Vec<(usize, Vec<usize>)> = (hard.iter())
            .filter(|&&at| matches!(self.variables.get_index(at), Some((Meaning::Product(_), _))))
            .map(|&at| (at, self.operands(at)))
            .collect();
        let factors: IndexSet<usize> = products.iter().flat_map(|(_, factors)| factors).copied().collect();
        let mut lemmas = Vec::new();
        for distance in offsets.and_then(|offsets| self.distances(offsets)).into_iter().flatten() {
            lemmas.extend(factors.iter().filter_map(|&factor| self.multiple_of(factor, &distance)));
        }
        for (at, factors) in &products {
            lemmas.extend(products.iter().filter_map(|other| self.growth((*at, factors), (other.0, &other.1))));
            lemmas.extend(self.multiple_of(factors[0], &Polynomial::term(factors.clone(), 1)));
        }
        let apply = || {
            for lemma in lemmas {
                if set.is_empty() || set.disjuncts() > MOST_CASES {
                    break;
                }
                set = set.intersect(lemma).coalesce();
            }
            set.is_empty()
        };
        poly::budget(PROOF_OPERATIONS, apply).unwrap_or(false)
    }

    /// The difference of two offsets, as it is and as it usually is. These only suggest lemmas, which hold in any case.
    fn distances(&mut self, [earlier, later]: [Expr; 2]) -> Option<Vec<Polynomial>> {
        let later = self.term(later, Side::Later).times(&Polynomial::term(Vec::new(), -1))?;
        let exact = self.term(earlier, Side::Earlier).plus(later)?;
        let usual = (0..self.variables.len()).try_fold(exact.clone(), |all, at| match &self.variables[at].usually {
            Some(usual) => all.substituted(at, usual),
            None => Some(all),
        });
        Some(usual.filter(|usual| *usual != exact).into_iter().chain([exact]).collect())
    }

    /// The terms of `sum` that hold the variable `factor` are `factor · times`. This says what that is for each small
    /// `times`, and bounds it for the others.
    fn multiple_of(&mut self, factor: usize, sum: &Polynomial) -> Option<Set> {
        let terms = || sum.0.iter().filter_map(|(factors, by)| Some((quotient(factors, &[factor])?, *by)));
        let least = terms().map(|(_, by)| by.abs()).min()?;
        let unit = if terms().all(|(_, by)| by % least == 0) { least } else { 1 };
        let times = Polynomial(terms().map(|(rest, by)| (rest, by / unit)).collect());
        let multiple = self.linear(&times.times(&Polynomial::term(vec![factor], 1))?);
        let (times, factor) = (self.linear(&times), self.variable(factor));
        let scaled = |by: i128| factor.clone().mul(number(by));
        let near = (-1..=1).map(|by| times.clone().eq_set(number(by)).intersect(multiple.clone().eq_set(scaled(by))));
        let far = [(2, 1), (2, -1), (-2, 1), (-2, -1)].map(|(by, sign): (i128, i128)| {
            let beyond = |value: PwAff, limit: PwAff, sign: i128| value.sub(limit).mul(number(sign)).nonneg_set();
            beyond(times.clone(), number(by), by).intersect(scaled(sign).nonneg_set()).intersect(beyond(
                multiple.clone(),
                scaled(by),
                by * sign,
            ))
        });
        Some(near.chain(far).fold(never(), Set::union))
    }

    /// Where each factor of one product is above that of another, and none is negative, the product is larger.
    fn growth(&self, (less, low): (usize, &[usize]), (more, high): (usize, &[usize])) -> Option<Set> {
        let grows = |all: Set, (&low, &high): (&usize, &usize)| {
            all.intersect(self.variable(low).nonneg_set()).intersect(self.variable(low).lt_set(self.variable(high)))
        };
        (low.len() == high.len() && low.iter().all(|factor| !high.contains(factor))).then(|| {
            low.iter()
                .zip(high)
                .fold(always(), grows)
                .complement()
                .union(self.variable(less).lt_set(self.variable(more)))
        })
    }

    /// The example takes small parameters if it can, then the earliest sink, and the source nearest to that.
    /// `all` holds `solved`.
    fn example(&mut self, question: &Set, holds: &Set, all: &Set, solved: Set) -> Example {
        let ([earlier, later], loops) = (self.own_iterations(), self.modelled_loops());
        let outer: Vec<usize> = loops[..loops.len() - 1].iter().map(|&id| self.iteration(id, Side::Earlier)).collect();
        let parameters: Vec<(usize, Expr)> = (self.variables.keys().enumerate())
            .filter_map(|(at, meaning)| match meaning {
                Meaning::Parameter(position) => Some((at, self.nest.scop.parameters[*position].expr)),
                _ => None,
            })
            .collect();
        let fix = |set: Set, at: usize, value: i128| set.intersect(self.variable(at).eq_set(number(value)));
        let mut set = solved;
        if let Some(sample) = small_point(&set) {
            let values: Vec<(usize, i128)> =
                parameters.iter().filter_map(|&(at, _)| Some((at, self.coordinate(&sample, at)?))).collect();
            // No parameter grows beyond the sample's while another shrinks.
            let between = |set: Set, &(at, value): &(usize, i128)| {
                let [low, high] = [value.min(1), value].map(number);
                set.intersect(self.variable(at).ge_set(low)).intersect(self.variable(at).le_set(high))
            };
            set = values.iter().fold(set, between);
        }
        let mut earliest = |at: usize| {
            let least = values_of(self.variable(at), &set).dim_min_val(0).to_i128().unwrap_or(0);
            set = fix(set.clone(), at, least);
            least
        };
        parameters.iter().for_each(|&(at, _)| _ = earliest(at));
        let (second, outer) = (earliest(later), outer.into_iter().map(earliest).collect());
        // What an iteration in between sets would hide the value of an earlier one.
        let first = -values_of(number(0).sub(self.variable(earlier)), &set).dim_min_val(0).to_i128().unwrap_or(0);
        let (iterations, set) = ([first, second], fix(set, earlier, first));

        let point = small_point(&set);
        let value_of = |at: usize| self.coordinate(point.as_ref()?, at);
        let matter = self.mentioned(&question.clone().gist_params(holds));
        let is_input = |value: &ValueId| match &self.facts.function.values[*value].kind {
            ValueKind::Inst { inst, .. } => {
                matches!(inst.op, Op::Load(_) | Op::Call(_))
                    && (!self.facts.is_in_loop(*value, self.id) || self.nest.record.invariant_loads.contains(value))
            }
            kind => matches!(kind, ValueKind::Argument(_)),
        };
        let is_input = |value: &ValueId| is_input(value) && Scev::is_analyzable(self.facts.function.ty(*value));
        let inputs = self
            .mentioned(&set)
            .into_iter()
            .filter_map(|at| self.variables[at].value.filter(is_input).zip(value_of(at)));
        let distances = values_of(self.variable(later).sub(self.variable(earlier)), all);
        Example {
            iterations,
            outer,
            parameters: (parameters.iter().filter(|(at, _)| matter.contains(at)))
                .filter_map(|&(at, expr)| Some((expr, value_of(at)?)))
                .collect(),
            inputs: inputs.collect(),
            is_distance_constant: distances.is_singleton(),
            distance: distances.dim_min_val(0).to_i128().unwrap_or(1),
        }
    }
}

/// The values that `function` takes on `set`.
fn values_of(function: PwAff, set: &Set) -> Set {
    let values = poly::Map::from_pw_aff(function.intersect_domain(set).add_dims(Dim::In, 0)).range();
    let parameters = values.dim(Dim::Param);
    values.project_out(Dim::Param, 0, parameters)
}

/// A point of `set`, among small numbers that are not negative as far as it can be.
fn small_point(set: &Set) -> Option<Point> {
    let within = |set: Set, at: usize, size: i32| {
        set.lower_bound(Dim::Param, at, 0).upper_bound_val(Dim::Param, at, Val::int(size.into()))
    };
    let all = || 0..set.dim(Dim::Param);
    let point = |set: Set| Some(set.sample_point()).filter(|point| !point.is_void() && !poly::has_failed());
    SIZES.into_iter().find_map(|size| point(all().fold(set.clone(), |set, at| within(set, at, size)))).or_else(|| {
        let tighten = |set: Set, at: usize| {
            SIZES.into_iter().map(|size| within(set.clone(), at, size)).find(|part| !part.is_empty()).unwrap_or(set)
        };
        point(set.clone())?;
        point(all().fold(set.clone(), tighten))
    })
}
