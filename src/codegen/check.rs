//! The run-time check: each assumption and premise of the model, and each pair of arrays that may overlap.

use super::arithmetic::Number;
use super::emitter::INDEX;
use super::{Generator, Outcome, Refusal};
use crate::affine::opaque_values;
use crate::ir::{BinaryOp, CastOp, Inst, Op, Predicate, Type, ValueId};
use crate::poly::{AstBuild, Dim, Id, PwAff, Set};
use crate::scev::{Expr, Kind, Scev};
use crate::scop::{Access, Premise, Statement};

/// The least and the greatest value.
pub type Interval = [Number; 2];

/// A narrower value is meant to wrap, and the model takes it as it is.
const INDEX_BITS: u32 = 32;
/// A larger expression is not bounded.
const MOST_STEPS: usize = 500;

impl<'a> Generator<'a, '_> {
    /// Goes on only if `condition` holds, and no arithmetic of the check has overflowed.
    pub fn require(&mut self, condition: ValueId) -> Outcome {
        let (no, overflowed) = (self.out.truth(false), self.overflowed.unwrap_or(condition));
        let is_exact = self.out.not(overflowed);
        let passes = self.out.and(condition, is_exact);
        self.overflowed = Some(no);
        match self.out.as_int(passes) {
            Some(0) => Err(Refusal::NeverRuns),
            Some(_) => Ok(()),
            None => {
                let next = self.out.add_block("polly.check");
                self.out.build().branch(passes, next, self.fallback);
                self.out.go_to(next);
                Ok(())
            }
        }
    }

    /// Computes and bounds the parameters whose loads have been made.
    pub fn define_parameters(&mut self) -> Outcome {
        let (facts, mut fit) = (self.facts, self.out.truth(true));
        for parameter in &self.scop.parameters {
            if self.is_defined(&parameter.id) || !self.is_loaded(parameter.expr) {
                continue;
            }
            let (bits, value) = (facts.scev.bits(parameter.expr), self.expand_fixed(parameter.expr)?);
            let value = self.out.resize(CastOp::SExt, value, bits);
            let value = self.out.freeze(value);
            if bits > self.parameter_bits + 1 {
                let [half, whole] =
                    [0, 1].map(|more| self.out.int(&Type::Int(bits), 1 << (self.parameter_bits + more)));
                let shifted = self.out.wrapping(BinaryOp::Add, value, half);
                let fits = self.out.compare(Predicate::Ult, shifted, whole);
                fit = self.out.and(fit, fits);
            }
            let value = self.out.resize(CastOp::SExt, value, 64);
            self.names.push((parameter.id.clone(), Number::of_width(value, bits.min(self.parameter_bits + 1))));
        }
        self.require(fit)
    }

    fn is_defined(&self, parameter: &Id) -> bool {
        self.names.iter().any(|(name, _)| name == parameter)
    }

    /// Whether the invariant loads in `expr` have been made.
    pub fn is_loaded(&self, expr: Expr) -> bool {
        let first = |value| self.scop.invariant_loads.get(value);
        opaque_values(self.facts.scev, self.facts.function, expr)
            .iter()
            .filter_map(first)
            .all(|load| self.preloaded.contains_key(load))
    }

    /// The points that are in `set` for some values of the parameters that are not yet known.
    pub fn for_some_unknown(&self, set: Set) -> Set {
        let unknown: Vec<usize> =
            (0..set.dim(Dim::Param)).filter(|&at| !self.is_defined(&set.dim_id(Dim::Param, at))).collect();
        unknown.into_iter().rev().fold(set, |set, position| set.project_out(Dim::Param, position, 1usize)).coalesce()
    }

    /// Whether the parameters are in `set`.
    pub fn holds(&mut self, set: &Set) -> Outcome<ValueId> {
        if set.is_empty() || self.bounds.is_subset(set) {
            return Ok(self.out.truth(!set.is_empty()));
        }
        let simple = set.clone().intersect(self.bounds).gist_params(self.bounds).coalesce().compute_divs();
        self.condition(&AstBuild::new(&Set::universe(simple.space())).condition(&simple))
    }

    /// A function of the parameters. Outside its domain, the result means nothing.
    pub fn evaluate(&mut self, function: PwAff) -> Outcome<Number> {
        let simple = function.gist_params(self.bounds).coalesce();
        self.number(&AstBuild::new(&Set::universe(simple.domain_space().params())).term(simple))
    }

    /// Tests all that the model assumes, but for overlap.
    pub fn check_assumptions(&mut self, allowed: &Set) -> Outcome {
        let scop = self.original;
        let mut passes = self.holds(allowed)?;
        for statement in &scop.statements {
            let fit = self.subscripts_fit(statement, &statement.domain, |_| true)?;
            passes = self.out.and(passes, fit);
        }
        for premise in &scop.premises {
            if let Premise::CheckPasses(branch) = *premise {
                let succeeds = self.check_passes(branch)?;
                passes = self.out.and(passes, succeeds);
            }
        }
        self.require(passes)
    }

    /// Whether no cast in the subscripts of the `chosen` accesses changes a value, throughout `domain`.
    pub fn subscripts_fit(
        &mut self,
        statement: &Statement,
        domain: &Set,
        chosen: impl Fn(&Access) -> bool,
    ) -> Outcome<ValueId> {
        let mut ranges = Ranges::new(self, statement.blocks[0], domain);
        for access in statement.accesses.iter().filter(|access| chosen(access)) {
            for &cast in &access.casts {
                ranges.of(cast).map_err(|why| blame(why, Refusal::Subscript(access.value)))?;
            }
        }
        ranges.finish()
    }

    fn check_passes(&mut self, branch: ValueId) -> Outcome<ValueId> {
        let (facts, refusal) = (self.facts, Refusal::Check(branch));
        let test = facts.function.guards.iter().find(|guard| guard.branch == branch).and_then(|guard| guard.test);
        let domain = self.scop.check_domains.iter().find(|(own, _)| *own == branch);
        let (Some((condition, wanted)), Some((_, domain)), Some(block)) =
            (test, domain, facts.function.block_of(branch))
        else {
            return Err(refusal);
        };
        let mut ranges = Ranges::new(self, block, domain);
        let passes = ranges.always(condition, wanted).map_err(|why| blame(why, refusal))?;
        ranges.demand(passes);
        ranges.finish()
    }

    pub fn interval_product(&mut self, left: Interval, right: Interval) -> Outcome<Interval> {
        let mut corners = Vec::new();
        for (a, b) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if (a == 0 || left[0].value != left[1].value) && (b == 0 || right[0].value != right[1].value) {
                corners.push(self.calculate(BinaryOp::Mul, left[a], right[b])?);
            }
        }
        Ok(corners[1..]
            .iter()
            .fold([corners[0]; 2], |[low, high], &next| [self.least(low, next), self.greatest(high, next)]))
    }

    pub fn interval_sum(&mut self, left: Interval, right: Interval) -> Outcome<Interval> {
        let low = self.calculate(BinaryOp::Add, left[0], right[0])?;
        let is_point = left[0].value == left[1].value && right[0].value == right[1].value;
        Ok([low, if is_point { low } else { self.calculate(BinaryOp::Add, left[1], right[1])? }])
    }

    /// An expression that is fixed in the region, read as signed.
    pub fn fixed_number(&mut self, expr: Expr) -> Outcome<Number> {
        let bits = Some(self.facts.scev.bits(expr)).filter(|&bits| bits <= 64).ok_or(Refusal::Overflow)?;
        if let Some(known) = self.facts.scev.as_constant(expr) {
            return self.constant(known);
        }
        let value = self.expand_as(expr, &INDEX, &mut Default::default())?;
        Ok(Number::of_width(self.out.freeze(value), bits))
    }
}

/// `culprit`, if the reason is just that some value is not at hand.
fn blame(reason: Refusal, culprit: Refusal) -> Refusal {
    if matches!(reason, Refusal::Value(_) | Refusal::Overflow) { culprit } else { reason }
}

/// Bounds expressions that are not affine over the box around a domain, by interval arithmetic at run time.
///
/// With `0 <= i < n` and `0 <= j < m`, the `i32` value `i*m + j` lies between 0 and `(n-1)*m + m-1`, as long as
/// that fits. Sums and products are the same in exact and in wrapping arithmetic, so only casts and comparisons need it to.
struct Ranges<'g, 'a, 'm> {
    generator: &'g mut Generator<'a, 'm>,
    block: crate::ir::BlockId,
    domain: &'g Set,
    last_iterations: Vec<Option<Number>>,
    /// All that the bounds so far depend on.
    demands: ValueId,
    steps: usize,
}

impl<'g, 'a, 'm> Ranges<'g, 'a, 'm> {
    fn new(generator: &'g mut Generator<'a, 'm>, block: crate::ir::BlockId, domain: &'g Set) -> Self {
        let demands = generator.out.truth(true);
        Self { generator, block, domain, last_iterations: vec![None; domain.dim(Dim::SET)], demands, steps: 0 }
    }

    fn demand(&mut self, condition: ValueId) {
        self.demands = self.generator.out.and(self.demands, condition);
    }

    /// Whether the demands are met, or nothing runs.
    fn finish(self) -> Outcome<ValueId> {
        if self.generator.out.as_int(self.demands) == Some(-1) {
            return Ok(self.demands);
        }
        let runs = self.generator.holds(&self.domain.clone().params())?;
        let idle = self.generator.out.not(runs);
        Ok(self.generator.out.or(idle, self.demands))
    }

    fn demand_within(&mut self, [low, high]: Interval, is_signed: bool, bits: u32) -> Outcome {
        let all = Number::of_width(low.value, bits);
        let least = self.generator.constant(if is_signed { all.low } else { 0 })?;
        let most = self.generator.constant(if is_signed || bits >= 64 { all.high } else { 2 * all.high + 1 })?;
        for (a, b) in [(least, low), (high, most)] {
            let fits = self.generator.test(Predicate::Sle, a, b);
            self.demand(fits);
        }
        Ok(())
    }

    fn of(&mut self, expr: Expr) -> Outcome<Interval> {
        let (facts, area) = (self.generator.facts, self.generator.facts.area(self.generator.scop.extent));
        self.steps = Some(self.steps + 1).filter(|&steps| steps < MOST_STEPS).ok_or(Refusal::Overflow)?;
        let scev = facts.scev;
        match scev.kind(expr) {
            Kind::Add(parts) | Kind::Mul(parts) => {
                let first = self.of(parts[0])?;
                parts[1..].iter().try_fold(first, |all, &part| match (self.of(part)?, scev.kind(expr)) {
                    (next, Kind::Add(_)) => self.generator.interval_sum(all, next),
                    (next, _) => self.generator.interval_product(all, next),
                })
            }
            Kind::Rec(operands, id) if operands.len() == 2 => {
                let iterations = if area.has_loop(id) {
                    let position = area.own_loops(Some(id)).count() - 1;
                    let is_around =
                        facts.loops().contains_block(id, self.block) && position < self.last_iterations.len();
                    [
                        self.generator.constant(0)?,
                        self.last_iteration(is_around.then_some(position).ok_or(Refusal::Overflow)?)?,
                    ]
                } else {
                    [Number::of_width(*self.generator.outer_counters.get(&id).ok_or(Refusal::Overflow)?, 64); 2]
                };
                let (start, step) = (self.of(operands[0])?, self.of(operands[1])?);
                let travelled = self.generator.interval_product(step, iterations)?;
                self.generator.interval_sum(start, travelled)
            }
            kind @ (Kind::SExt(inner) | Kind::ZExt(inner) | Kind::Trunc(inner))
                if scev.bits(inner).min(scev.bits(expr)) >= INDEX_BITS
                    || facts.counts_any(inner, |id| area.has_loop(id)) =>
            {
                let range = self.of(inner)?;
                self.demand_within(range, !matches!(kind, Kind::ZExt(_)), scev.bits(inner).min(scev.bits(expr)))?;
                Ok(range)
            }
            _ => Ok([self.generator.fixed_number(expr)?; 2]),
        }
    }

    fn last_iteration(&mut self, position: usize) -> Outcome<Number> {
        if let Some(known) = self.last_iterations[position] {
            return Ok(known);
        }
        let last = self.generator.evaluate(self.domain.clone().dim_max(position))?;
        self.last_iterations[position] = Some(last);
        Ok(last)
    }

    /// A test that passes only if `condition` has the value `wanted` throughout the domain.
    fn always(&mut self, condition: ValueId, wanted: bool) -> Outcome<ValueId> {
        let facts = self.generator.facts;
        self.steps = Some(self.steps + 1).filter(|&steps| steps < MOST_STEPS).ok_or(Refusal::Overflow)?;
        let (is_conjunction, sides) =
            match facts.function.inst(condition).map(|Inst { op, operands, .. }| (op, &operands[..])) {
                Some((&Op::ICmp(predicate), &[left, right])) if Scev::is_analyzable(facts.function.ty(left)) => {
                    return self.comparison(if wanted { predicate } else { predicate.negated() }, [left, right]);
                }
                Some((Op::Binary(BinaryOp::Xor), &[inner, ones])) if facts.function.int(ones) == Some(-1) => {
                    return self.always(inner, !wanted);
                }
                Some((Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)), &[left, right])) => {
                    (*op == BinaryOp::And, [left, right])
                }
                Some((Op::Select, &[left, right, no])) if facts.function.int(no) == Some(0) => (true, [left, right]),
                Some((Op::Select, &[left, yes, right])) if facts.function.int(yes) == Some(-1) => {
                    (false, [left, right])
                }
                _ => {
                    let value = self.generator.expand_fixed(facts.scev.of(condition))?;
                    let value = self.generator.out.freeze(value);
                    return Ok(if wanted { value } else { self.generator.out.not(value) });
                }
            };
        let (left, right, out) =
            (self.always(sides[0], wanted)?, self.always(sides[1], wanted)?, &mut self.generator.out);
        Ok(if is_conjunction == wanted { out.and(left, right) } else { out.or(left, right) })
    }

    fn comparison(&mut self, predicate: Predicate, sides: [ValueId; 2]) -> Outcome<ValueId> {
        use Predicate::*;
        let facts = self.generator.facts;
        let mut ranges = Vec::new();
        for expr in sides.map(|side| facts.seen_from(side, facts.loops().innermost(self.block))) {
            let range = self.of(expr)?;
            self.demand_within(range, !predicate.is_unsigned(), facts.scev.bits(expr))?;
            ranges.push(range);
        }
        let mut before =
            |predicate, first: usize| self.generator.test(predicate, ranges[first][1], ranges[1 - first][0]);
        let (one, other) = match predicate {
            Slt | Ult => return Ok(before(Slt, 0)),
            Sle | Ule => return Ok(before(Sle, 0)),
            Sgt | Ugt => return Ok(before(Slt, 1)),
            Sge | Uge => return Ok(before(Sle, 1)),
            Eq => (before(Sle, 0), before(Sle, 1)),
            Ne => (before(Slt, 0), before(Slt, 1)),
        };
        Ok(if predicate == Eq { self.generator.out.and(one, other) } else { self.generator.out.or(one, other) })
    }
}
