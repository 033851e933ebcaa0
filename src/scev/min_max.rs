//! Building minima and maxima.

use super::compare::Comparison;
use super::expr::Exprs;
use super::{Expr, Int, Kind, MinMax, Scev, Sign};
use crate::arena::HashSet;
use crate::ir::Predicate;

impl MinMax {
    pub(super) fn new(sign: Sign, is_max: bool) -> Self {
        if is_max { sign.pick(Self::UMax, Self::SMax) } else { sign.pick(Self::UMin, Self::SMin) }
    }

    pub(super) fn sign(self) -> Sign {
        if matches!(self, Self::SMax | Self::SMin) { Sign::Signed } else { Sign::Unsigned }
    }

    pub(super) fn is_max(self) -> bool {
        matches!(self, Self::SMax | Self::UMax)
    }

    pub(super) fn chooser(self) -> fn(Int, Int, Sign) -> Int {
        if self.is_max() { Int::max } else { Int::min }
    }
}

impl Scev<'_> {
    pub(super) fn max(&self, sign: Sign, a: Expr, b: Expr) -> Expr {
        self.min_max(MinMax::new(sign, true), &[a, b])
    }

    pub(super) fn min(&self, sign: Sign, a: Expr, b: Expr) -> Expr {
        self.min_max(MinMax::new(sign, false), &[a, b])
    }

    pub(super) fn as_min_max(&self, e: Expr, which: MinMax) -> Option<Exprs> {
        matches!(self.kind(e), Kind::MinMax(found, _) if found == which).then(|| self.operands(e))
    }

    pub fn min_max(&self, which: MinMax, operands: &[Expr]) -> Expr {
        let mut list = Exprs::from_slice(operands);
        if which == MinMax::SequentialUMin {
            return self.sequential_min(list);
        }
        let (sign, bits) = (which.sign(), self.bits(list[0]));
        let (mut neutral, mut absorbing) = (Int::least(bits, sign), Int::greatest(bits, sign));
        let mut wins = sign.pick(Predicate::Uge, Predicate::Sge);
        if !which.is_max() {
            (neutral, absorbing, wins) = (absorbing, neutral, wins.swapped());
        }
        let fold = |a, b| which.chooser()(a, b, sign);
        if let Some(only) = self.normalize(&mut list, fold, |c| c == neutral, |c| c == absorbing) {
            return only;
        }
        if let Some(known) = self.interned(&Kind::MinMax(which, list[..].into()), bits) {
            return known;
        }
        let (nested, mut flat): (Exprs, Exprs) =
            list.iter().copied().partition(|&e| self.as_min_max(e, which).is_some());
        if !nested.is_empty() {
            flat.extend(nested.iter().flat_map(|&e| self.operands(e)));
            return self.min_max(which, &flat);
        }
        let mut position = 0;
        while let Some(&[a, b]) = list.get(position..position + 2) {
            if self.is_evident(Comparison::new(a, wins, b)) {
                list.remove(position + 1);
            } else if self.is_evident(Comparison::new(a, wins.swapped(), b)) {
                list.remove(position);
            } else {
                position += 1;
            }
        }
        if let [only] = list[..] { only } else { self.intern(Kind::MinMax(which, list[..].into()), bits) }
    }

    fn sequential_min(&self, list: Exprs) -> Expr {
        let mut seen = HashSet::default();
        let flat =
            list.iter().flat_map(|&e| self.as_min_max(e, MinMax::SequentialUMin).unwrap_or(Exprs::from_slice(&[e])));
        let mut list: Exprs = flat.filter_map(|e| self.without_seen(e, &mut seen)).collect();
        let mut position = 0;
        while let Some(&[a, b]) = list.get(position..position + 2) {
            // Order matters only if the first operand can be zero while the second alone is poison.
            let unordered =
                || self.poison_follows(b, a) || self.is_evident(Comparison::new(a, Predicate::Ne, self.like(a, 0)));
            if self.may_trap(b) {
                position += 1;
                continue;
            } else if unordered() {
                list[position] = self.min(Sign::Unsigned, a, b);
            } else if !self.is_evident(Comparison::new(a, Predicate::Ule, b)) {
                position += 1;
                continue;
            }
            list.remove(position + 1);
            position = position.saturating_sub(1);
        }
        match list[..] {
            [only] => only,
            _ => self.intern(Kind::MinMax(MinMax::SequentialUMin, list[..].into()), self.bits(list[0])),
        }
    }

    /// Drops what an earlier operand of the same minimum covers.
    fn without_seen(&self, e: Expr, seen: &mut HashSet<Expr>) -> Option<Expr> {
        match seen.insert(e).then(|| self.kind(e))? {
            Kind::MinMax(which @ (MinMax::UMin | MinMax::SequentialUMin), parts) => {
                let rest: Exprs = parts.iter().filter_map(|&part| self.without_seen(part, seen)).collect();
                (!rest.is_empty()).then(|| if rest[..] == parts[..] { e } else { self.min_max(which, &rest) })
            }
            _ => Some(e),
        }
    }

    /// The minimum of operands of any widths.
    pub(super) fn widest_min(&self, which: MinMax, operands: &[Expr]) -> Option<Expr> {
        let bits = operands.iter().map(|&e| self.bits(e)).max()?;
        Some(self.min_max(which, &operands.iter().map(|&e| self.zext(e, bits)).collect::<Exprs>()))
    }
}
