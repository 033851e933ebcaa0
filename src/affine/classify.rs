//! Decides whether an expression is quasi-affine in a region's loop counters, and in which parameters.

use super::Area;
use crate::arena::{HashMap, IndexSet};
use crate::cfg::LoopId;
use crate::ir::{BinaryOp, CastOp, Const, Op, ValueId};
use crate::options::{Capabilities, limits};
use crate::scev::{Expr, Kind, MinMax, Scev};
use smallvec::{SmallVec, smallvec};

/// What an affine expression needs.
pub struct Affine {
    /// In order of first appearance.
    pub parameters: SmallVec<[Expr; 4]>,
    /// Loads of the region that must be invariant.
    pub loads: IndexSet<ValueId>,
}

/// The most that an expression depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Varies {
    Never,
    WithParameters,
    WithCounters,
}

#[derive(Clone)]
struct Class {
    varies: Varies,
    parameters: SmallVec<[Expr; 4]>,
}

impl Class {
    fn constant() -> Self {
        Self { varies: Varies::Never, parameters: SmallVec::new() }
    }

    fn parameter(expr: Expr) -> Self {
        Self { varies: Varies::WithParameters, parameters: smallvec![expr] }
    }

    fn joined(mut self, other: &Class) -> Self {
        self.varies = self.varies.max(other.varies);
        for parameter in &other.parameters {
            if !self.parameters.contains(parameter) {
                self.parameters.push(*parameter);
            }
        }
        self
    }
}

impl Area<'_> {
    /// What `expr` needs in order to be affine within `scope`, if it can be.
    pub fn affine(&self, expr: Expr, scope: Option<LoopId>) -> Option<Affine> {
        let mut classifier = Classifier { area: self, scope, loads: IndexSet::default(), known: HashMap::default() };
        let class = classifier.class(expr, 0)?;
        Some(Affine { parameters: class.parameters, loads: classifier.loads })
    }

    /// Whether `expr` needs a value that only the region's statements compute: one of its
    /// instructions, invariant loads aside, or the counter of a loop that `scope` is not in.
    pub fn needs_statement(&self, expr: Expr, scope: Option<LoopId>, is_invariant: impl Fn(ValueId) -> bool) -> bool {
        self.scev.any(expr, |part| match self.scev.kind(part) {
            Kind::Opaque(value) => self.has_value(value) && !is_invariant(value),
            Kind::Rec(_, id) => self.has_loop(id) && !self.is_within(scope, id),
            _ => false,
        })
    }

    /// Whether `value` can be recomputed within `scope` from counters and parameters alone.
    pub fn is_synthesizable(&self, value: ValueId, scope: Option<LoopId>, invariant: &IndexSet<ValueId>) -> bool {
        Scev::is_analyzable(self.function.ty(value))
            && !self.needs_statement(self.seen_from(value, scope), scope, |load| invariant.contains(&load))
    }

    fn is_within(&self, scope: Option<LoopId>, outer: LoopId) -> bool {
        scope.is_some_and(|inner| self.loops().contains(outer, inner))
    }
}

struct Classifier<'a, 'b> {
    area: &'b Area<'a>,
    scope: Option<LoopId>,
    loads: IndexSet<ValueId>,
    /// Expressions share their parts, so a plain walk could take exponential time.
    known: HashMap<Expr, Option<Class>>,
}

impl Classifier<'_, '_> {
    fn class(&mut self, expr: Expr, depth: usize) -> Option<Class> {
        /// Up to this depth a walk without the table stays cheap.
        const SHALLOW: usize = 4;
        if depth < SHALLOW {
            return self.compute(expr, depth + 1);
        }
        if let Some(known) = self.known.get(&expr) {
            return known.clone();
        }
        let class = if depth < limits::EXPRESSION_DEPTH { self.compute(expr, depth + 1) } else { None };
        self.known.insert(expr, class.clone());
        class
    }

    /// In the extended model, whatever stands still while the region runs can be a parameter.
    fn compute(&mut self, expr: Expr, depth: usize) -> Option<Class> {
        let area = self.area;
        let changes = |part| match area.scev.kind(part) {
            Kind::Opaque(value) => {
                area.has_value(value) || matches!(area.function.constant(value), Some(Const::Undef | Const::Poison))
            }
            Kind::Rec(_, id) => area.has_loop(id),
            _ => false,
        };
        self.by_parts(expr, depth).or_else(|| {
            (area.options.can(Capabilities::FIXED_VALUES) && !area.scev.any(expr, changes))
                .then(|| Class::parameter(expr))
        })
    }

    fn by_parts(&mut self, expr: Expr, depth: usize) -> Option<Class> {
        let unsigned_allowed = self.area.options.allow_unsigned_operations;
        match self.area.scev.kind(expr) {
            Kind::Constant(_) => Some(Class::constant()),
            Kind::SExt(inner) | Kind::PtrToInt(inner) => self.class(inner, depth),
            Kind::ZExt(inner) if self.wraps_as_hash(inner) => None,
            Kind::Trunc(inner) | Kind::ZExt(inner) if unsigned_allowed => self.class(inner, depth),
            Kind::Trunc(inner) | Kind::ZExt(inner) => self.whole_parameter(expr, &[inner], depth),
            Kind::Add(parts) | Kind::MinMax(MinMax::SMax | MinMax::SMin, parts) => self.all(&parts, depth),
            Kind::MinMax(_, parts) if self.area.options.can(Capabilities::FIXED_VALUES) => self.all(&parts, depth),
            Kind::MinMax(_, parts) => self.whole_parameter(expr, &parts, depth),
            Kind::Mul(factors) => self.product(expr, &factors, depth),
            Kind::UDiv(..) if !unsigned_allowed => None,
            Kind::UDiv(dividend, divisor) if self.is_divisor(divisor) => self.divided(dividend, divisor, depth),
            Kind::UDiv(dividend, divisor) => self.whole_parameter(expr, &[dividend, divisor], depth),
            Kind::Rec(operands, id) => self.recurrence(expr, &operands, id, depth),
            Kind::Opaque(value) => self.opaque(expr, value, depth),
        }
    }

    fn all(&mut self, parts: &[Expr], depth: usize) -> Option<Class> {
        parts.iter().try_fold(Class::constant(), |all, &part| Some(all.joined(&self.class(part, depth)?)))
    }

    fn is_divisor(&self, expr: Expr) -> bool {
        self.area.scev.as_constant(expr).is_some_and(|value| value != 0)
    }

    /// Parity: Polly takes a hash for affine.
    fn divided(&mut self, dividend: Expr, divisor: Expr, depth: usize) -> Option<Class> {
        let (area, class) = (self.area, self.class(dividend, depth)?);
        let divisor = area.scev.as_constant(divisor).map_or(1, i128::unsigned_abs);
        (area.options.has_parity() || !area.is_hash(dividend, divisor)).then_some(class)
    }

    /// A mask leaves a narrow integer, whose wrapping is a remainder.
    fn wraps_as_hash(&self, narrow: Expr) -> bool {
        let (area, bits) = (self.area, self.area.scev.bits(narrow));
        area.options.can(Capabilities::NARROW_WRAPPING)
            && bits <= limits::NARROW_BITS
            && area.is_hash(narrow, 1 << bits)
    }

    /// `expr` as one parameter, which it is if none of its `parts` changes in the region.
    fn whole_parameter(&mut self, expr: Expr, parts: &[Expr], depth: usize) -> Option<Class> {
        for &part in parts {
            self.class(part, depth).filter(|class| class.varies < Varies::WithCounters)?;
        }
        Some(Class::parameter(expr))
    }

    fn product(&mut self, expr: Expr, factors: &[Expr], depth: usize) -> Option<Class> {
        let mut varying: SmallVec<[Class; 2]> = SmallVec::new();
        for &factor in factors {
            varying.extend(Some(self.class(factor, depth)?).filter(|class| class.varies != Varies::Never));
        }
        if varying.len() <= 1 {
            return Some(varying.pop().unwrap_or_else(Class::constant));
        }
        varying.iter().all(|class| class.varies == Varies::WithParameters).then(|| Class::parameter(expr))
    }

    fn recurrence(&mut self, expr: Expr, operands: &[Expr], id: LoopId, depth: usize) -> Option<Class> {
        let &[start, step] = operands else { return None };
        let (start_class, step_class) = (self.class(start, depth)?, self.class(step, depth)?);
        if self.area.has_loop(id) {
            let counts = self.area.is_within(self.scope, id) && step_class.varies == Varies::Never;
            return counts.then_some(Class { varies: Varies::WithCounters, ..start_class });
        }
        // An enclosing loop stands still while the region runs. Its distance from the start is the parameter.
        let scev = self.area.scev;
        let from_zero = scev.rec(&[scev.constant(scev.bits(expr), 0), step], id, scev.flags(expr));
        Some(Class { varies: Varies::WithParameters, ..Class::parameter(from_zero).joined(&start_class) })
    }

    fn opaque(&mut self, expr: Expr, value: ValueId, depth: usize) -> Option<Class> {
        let (area, scev) = (self.area, self.area.scev);
        let Some(inst) = area.function.inst(value) else {
            return match area.function.constant(value) {
                Some(Const::Undef | Const::Poison) => None,
                Some(Const::Zero) => Some(Class::constant()),
                _ => Some(Class::parameter(expr)),
            };
        };
        let operand = |index: usize| scev.of(inst.operands[index]);
        match inst.op {
            Op::Cast(CastOp::IntToPtr) => self.class(scev.at_scope(operand(0), self.scope), depth),
            Op::Binary(BinaryOp::SDiv) if self.is_divisor(operand(1)) => self.divided(operand(0), operand(1), depth),
            Op::Binary(BinaryOp::SRem) if area.function.int(inst.operands[1]).is_some_and(|int| int != 0) => {
                self.divided(operand(0), operand(1), depth)
            }
            Op::Call(_) if area.intrinsic(inst).is_some_and(|name| name.starts_with("vscale")) => None,
            Op::Load(_) if area.has_value(value) => {
                self.loads.insert(value);
                Some(Class::parameter(expr))
            }
            _ => (!area.has_value(value)).then(|| Class::parameter(expr)),
        }
    }
}
