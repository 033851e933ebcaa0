//! Translates affine expressions into functions of the loop counters and parameters.
//!
//! The functions compute in unbounded integers. Wherever the machine's result would differ, the
//! point is *invalid*, and a restriction is logged.

use super::parameters::Parameters;
use super::region::FlatRegion;
use crate::affine::split_constant_factor;
use crate::arena::{HashMap, HashSet};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, BlockId, CastOp, Op, Span, ValueId};
use crate::options::{Capabilities, Fidelity, limits};
use crate::poly::{Aff, BasicSet, Constraint, Dim, LocalSpace, PwAff, Set, Space, Val};
use crate::scev::{Expr, Kind, MinMax, NoWrap};
use crate::scop::{Assumption, AssumptionKind, Cause, Dismissal, Excess, Sign};

#[derive(Clone)]
pub struct Translated {
    pub function: PwAff,
    pub invalid: Set,
}

/// An assumption that waits until the context is known. With a block, its set is over that
/// block's domain.
pub struct Logged {
    pub assumption: Assumption,
    /// False if breaking it would be undefined behaviour anyway.
    pub needs_check: bool,
}

pub struct Translator<'a> {
    pub region: &'a FlatRegion<'a>,
    pub parameters: Parameters<'a>,
    pub log: Vec<Logged>,
    known: HashMap<(Expr, Option<BlockId>), Translated>,
    last_overflow: Option<((Expr, Option<BlockId>), Set)>,
    /// Loops with a translated counter that cannot overflow, which therefore end.
    pub counted_loops: HashSet<LoopId>,
}

/// Where an expression is evaluated: in a block, or before the region.
#[derive(Clone, Copy)]
struct Place {
    block: Option<BlockId>,
    scope: Option<LoopId>,
    dimensions: usize,
}

impl Place {
    fn space(self) -> Space {
        Space::for_set(0, self.dimensions)
    }

    fn exact(self, function: Aff) -> Translated {
        Translated { function: PwAff::from_aff(function), invalid: Set::empty(self.space()) }
    }

    fn constant(self, value: i128) -> Translated {
        self.exact(Aff::constant(LocalSpace::new(self.space()), Val::int(value)))
    }
}

impl Translated {
    fn combined(self, other: Translated, operation: fn(PwAff, PwAff) -> PwAff) -> Self {
        Self { function: operation(self.function, other.function), invalid: self.invalid.union(other.invalid) }
    }

    fn map(self, change: impl FnOnce(PwAff) -> PwAff) -> Self {
        Self { function: change(self.function), invalid: self.invalid }
    }
}

fn power_of_two_on(domain: Set, exponent: u32) -> PwAff {
    PwAff::constant(domain, Val::power_of_two(exponent))
}

/// What a signed integer of `bits` makes of `function`: `(f + 2^(bits-1)) mod 2^bits - 2^(bits-1)`.
fn wrapped(function: PwAff, bits: u32) -> PwAff {
    let half = power_of_two_on(function.clone().domain(), bits - 1);
    function.add(&half).mod_val(Val::power_of_two(bits)).sub(half)
}

/// The points at which `function` does not fit a signed integer of `bits`.
fn overflowing(function: &PwAff, bits: u32) -> Set {
    let Some(linear) = function.as_linear().filter(|linear| !linear.is_cst()) else {
        return function.clone().ne_set(wrapped(function.clone(), bits));
    };
    let at_least_zero = |aff: Aff| Set::from_basic_set(BasicSet::from_constraint(Constraint::non_negative(aff)));
    let half = Val::power_of_two(bits - 1);
    let below = at_least_zero(linear.clone().add_constant_val(&half).neg().add_constant(-1));
    below.union_disjoint(at_least_zero(linear.add_constant_val(half.neg())))
}

/// The unsigned reading of a signed integer of `bits`.
fn as_unsigned(function: PwAff, bits: u32) -> PwAff {
    let non_negative = function.clone().nonneg_set();
    let shift = power_of_two_on(non_negative.clone().complement(), bits);
    function.clone().intersect_domain(non_negative).union_add(function.add(shift))
}

impl<'a> Translator<'a> {
    pub fn new(region: &'a FlatRegion<'a>) -> Self {
        let parameters = Parameters::new(region);
        Self {
            region,
            parameters,
            log: Vec::new(),
            known: HashMap::default(),
            last_overflow: None,
            counted_loops: HashSet::default(),
        }
    }

    /// `expr` as a function on the domain of `block`, or with `None` on the parameters alone.
    pub fn translate(&mut self, expr: Expr, block: Option<BlockId>) -> Result<Translated, Dismissal> {
        self.visit(expr, self.place(block))
    }

    /// The same, for a value that is read as unsigned.
    pub fn translate_non_negative(&mut self, expr: Expr, block: BlockId) -> Result<Translated, Dismissal> {
        let place = self.place(Some(block));
        let translated = self.visit(expr, place)?;
        Ok(self.non_negative(translated, place))
    }

    pub fn record(&mut self, kind: AssumptionKind, sign: Sign, set: Set, span: Span, needs_check: bool) {
        self.log.push(Logged { assumption: Assumption { kind, sign, set, block: None, span }, needs_check });
    }

    fn place(&self, block: Option<BlockId>) -> Place {
        let scope = block.and_then(|block| self.region.loops().innermost(block));
        Place { block, scope, dimensions: block.map_or(0, |block| self.region.depth(self.region.scope(block))) }
    }

    fn restrict(&mut self, kind: AssumptionKind, set: Set, place: Place) {
        let set = if place.block.is_some() { set } else { set.params() };
        let function = self.region.function;
        let span = function.values[function.terminator(place.block.unwrap_or(self.region.extent.entry)).0].span;
        let assumption = Assumption { kind, sign: Sign::Restricted, set, block: place.block, span };
        self.log.push(Logged { assumption, needs_check: true });
    }

    fn visit(&mut self, expr: Expr, place: Place) -> Result<Translated, Dismissal> {
        let scev = self.region.scev;
        if let Some(value) = scev.as_constant(expr) {
            return Ok(place.constant(value));
        }
        if let Some(known) = self.known.get(&(expr, place.block)) {
            return Ok(known.clone());
        }
        let (factor, rest) = split_constant_factor(scev, expr);
        let needed = self.region.affine(rest, place.scope).ok_or_else(|| self.too_complex())?;
        needed.parameters.iter().for_each(|&parameter| self.parameters.add(parameter));

        if self.parameters.iter().len() > limits::PARAMETERS {
            return Err(self.region.dismiss(Cause::TooComplex(Excess::Parameters)));
        }

        let mut result = match self.parameters.id(rest) {
            Some(id) => {
                let space = Space::for_set(1, place.dimensions).set_dim_id(Dim::Param, 0, id);
                place.exact(Aff::variable(LocalSpace::new(space), Dim::Param, 0))
            }
            None => {
                let result = self.operation(rest, place)?;
                if self.is_modular(rest) {
                    result.map(|f| wrapped(f, scev.bits(rest)))
                } else {
                    self.unwrapped(result, rest, place)
                }
            }
        };
        if scev.bits(expr) > 1 {
            if factor != 1 || result.function.pieces() != 1 {
                result = result.combined(place.constant(factor), PwAff::mul);
            }
            if self.is_modular(expr) {
                result = result.map(|function| wrapped(function, scev.bits(expr)));
            }
        }
        result = result.map(PwAff::coalesce);
        if !self.is_modular(expr) {
            result = self.unwrapped(result, expr, place);
        }
        if let Kind::Rec(_, id) = scev.kind(expr)
            && scev.flags(expr).contains(NoWrap::NSW)
        {
            self.counted_loops.insert(id);
        }
        self.known.insert((expr, place.block), result.clone());
        Ok(result)
    }

    fn too_complex(&self) -> Dismissal {
        self.region.dismiss(Cause::TooComplex(Excess::Expression))
    }

    /// To assume that a byte never wraps would leave ordinary runs out, so the extended model does not.
    fn modular_bits(&self) -> u32 {
        if self.region.options.can(Capabilities::NARROW_WRAPPING) { limits::NARROW_BITS } else { limits::MODULAR_BITS }
    }

    /// Whether `expr` is so narrow that its wrapping is modelled, not assumed away.
    fn is_modular(&self, expr: Expr) -> bool {
        let scev = self.region.scev;
        let is_safe = || matches!(scev.kind(expr), Kind::MinMax(..)) || scev.flags(expr).contains(NoWrap::NSW);
        scev.bits(expr) <= self.modular_bits() && !is_safe()
    }

    /// Restricts the points at which `expr` would overflow, unless it is known not to.
    fn unwrapped(&mut self, mut result: Translated, expr: Expr, place: Place) -> Translated {
        let scev = self.region.scev;
        let can_wrap = matches!(scev.kind(expr), Kind::Add(_) | Kind::Mul(_) | Kind::Rec(..));
        // A flag may hold only behind a check, and must not decide whether that check passes.
        let trusts_flags = self.region.options.fidelity != Fidelity::Exact || self.region.function.guards.is_empty();
        if !can_wrap
            || trusts_flags && scev.flags(expr).contains(NoWrap::NSW)
            || self.region.options.ignore_integer_wrapping
        {
            return result;
        }
        // Parity: an expression without a constant factor is checked twice, and applying its
        // restriction twice shows in the order of the contexts' disjuncts.
        if let Some((_, again)) = self.last_overflow.take().filter(|(checked, _)| *checked == (expr, place.block)) {
            result.invalid =
                if result.invalid.disjuncts() > 2 { result.invalid.union(&again).coalesce() } else { result.invalid };
            self.restrict(AssumptionKind::Wrapping, again, place);
            return result;
        }
        let overflows = overflowing(&result.function, scev.bits(expr));
        result.invalid = result.invalid.union(&overflows).coalesce();
        let overflows = if place.block.is_some() { overflows } else { overflows.params() }.coalesce();
        if !overflows.is_empty() {
            let is_settled = place.block.is_some() && result.function.as_linear().is_some();
            self.last_overflow = is_settled.then(|| ((expr, place.block), overflows.clone()));
            self.restrict(AssumptionKind::Wrapping, overflows, place);
        }
        result
    }

    fn excluding(&mut self, result: Translated, points: Set, place: Place) -> Translated {
        let invalid = result.invalid.union(&points);
        self.restrict(AssumptionKind::Unsigned, points, place);
        Translated { function: result.function, invalid }
    }

    fn non_negative(&mut self, result: Translated, place: Place) -> Translated {
        let negative = result.function.clone().neg().pos_set();
        self.excluding(result, negative, place)
    }

    fn operation(&mut self, expr: Expr, place: Place) -> Result<Translated, Dismissal> {
        let scev = self.region.scev;
        match scev.kind(expr) {
            Kind::Constant(value) => Ok(place.constant(value)),
            Kind::SExt(inner) | Kind::PtrToInt(inner) => self.visit(inner, place),
            Kind::Trunc(inner) if self.is_modular(expr) => self.visit(inner, place),
            Kind::Trunc(inner) => {
                let result = self.visit(inner, place)?;
                let limit = power_of_two_on(result.function.clone().domain(), scev.bits(expr) - 1);
                let above = result.function.clone().ge_set(&limit);
                let outside = result.function.clone().lt_set(limit.neg()).union(above);
                Ok(self.excluding(result, outside, place))
            }
            Kind::ZExt(inner) => {
                let result = self.visit(inner, place)?;
                Ok(
                    if self.is_modular(inner)
                        || self.region.options.can(Capabilities::NARROW_WRAPPING)
                            && scev.bits(inner) <= self.modular_bits()
                    {
                        result.map(|f| as_unsigned(f, scev.bits(inner)))
                    } else {
                        self.non_negative(result, place)
                    },
                )
            }
            Kind::Add(parts) => self.fold(&parts, PwAff::add, place),
            Kind::Mul(parts) => self.fold(&parts, PwAff::mul, place),
            Kind::MinMax(MinMax::SMax, parts) => self.fold(&parts, PwAff::max, place),
            Kind::MinMax(MinMax::SMin, parts) => self.fold(&parts, PwAff::min, place),
            Kind::MinMax(kind, parts) => {
                // Between values that are not negative, the unsigned order is the signed one.
                let mut result =
                    self.fold(&parts, if kind == MinMax::UMax { PwAff::max } else { PwAff::min }, place)?;
                for &part in parts.iter() {
                    let side = self.visit(part, place)?;
                    result.invalid = result.invalid.union(self.non_negative(side, place).invalid);
                }
                Ok(result)
            }
            Kind::UDiv(dividend, divisor) => {
                let (dividend, mut by) = (self.visit(dividend, place)?, self.visit(divisor, place)?);
                if scev.as_constant(divisor).is_some_and(|value| value < 0) {
                    by = by.map(|function| as_unsigned(function, scev.bits(expr)));
                }
                Ok(self.non_negative(dividend, place).combined(by, PwAff::div).map(PwAff::floor))
            }
            Kind::Rec(operands, id) if scev.as_constant(operands[0]) == Some(0) => {
                let position =
                    self.region.depth(Some(id)).checked_sub(1).filter(|&position| position < place.dimensions);
                let counter = Aff::variable(
                    LocalSpace::new(place.space()),
                    Dim::SET,
                    position.ok_or_else(|| self.too_complex())?,
                );
                Ok(self.visit(operands[1], place)?.map(|step| step.mul(PwAff::from_aff(counter))))
            }
            Kind::Rec(operands, id) => {
                let from_zero = scev.rec(&[scev.constant(scev.bits(expr), 0), operands[1]], id, scev.flags(expr));
                self.fold(&[from_zero, operands[0]], PwAff::add, place)
            }
            Kind::Opaque(value) => self.opaque(value, place),
        }
    }

    fn fold(
        &mut self,
        parts: &[Expr],
        operation: fn(PwAff, PwAff) -> PwAff,
        place: Place,
    ) -> Result<Translated, Dismissal> {
        let mut result = self.visit(parts[0], place)?;
        for &part in &parts[1..] {
            result = result.combined(self.visit(part, place)?, operation);
            if result.function.pieces() > 1 && result.function.clone().domain().disjuncts() > limits::EXPRESSION_PIECES
            {
                return Err(self.too_complex());
            }
        }
        Ok(result)
    }

    /// A value that scalar evolution does not see into, but that is affine all the same.
    fn opaque(&mut self, value: ValueId, place: Place) -> Result<Translated, Dismissal> {
        let region = self.region;
        let Some(inst) = region.function.inst(value) else { return Ok(place.constant(0)) };
        let operand = |index: usize| region.seen_from(inst.operands[index], place.scope);
        let division: fn(PwAff, PwAff) -> PwAff = match inst.op {
            Op::Cast(CastOp::IntToPtr) => return self.visit(operand(0), place),
            Op::Binary(BinaryOp::SDiv) => PwAff::tdiv_q,
            Op::Binary(BinaryOp::SRem) => PwAff::tdiv_r,
            _ => return Err(self.too_complex()),
        };
        self.fold(&[operand(0), operand(1)], division, place)
    }
}
