//! Tells hash functions from the divisions of ordinary subscripts.
//!
//! `(7919i + 104729j) % 1009` is quasi-affine, but isl may need minutes to say which of its values are equal, and
//! nothing could be done with the answer. `(1024i + j) % 64` and `i % 1000003` are cheap. What counts is the
//! coefficients under a division that neither divide its divisor nor are multiples of it.

use super::Area;
use crate::ir::{BinaryOp, Op};
use crate::options::limits;
use crate::scev::{Expr, Kind};

/// Smaller coefficients count for nothing.
const SMALL: u128 = 8;
/// How many parts of a dividend are looked at.
const PARTS: usize = 64;

impl Area<'_> {
    /// Whether such coefficients have more than [`limits::HASH_BITS`] together, those of inner divisions included.
    pub(super) fn is_hash(&self, dividend: Expr, divisor: u128) -> bool {
        let scev = self.scev;
        let size = |expr: Expr| scev.as_constant(expr).map(i128::unsigned_abs);
        let mut bits = 0;
        let mut weigh = |factor: u128, divisor: u128| {
            if factor > SMALL && !factor.is_multiple_of(divisor) && !divisor.is_multiple_of(factor) {
                bits += factor.ilog2() + 1;
            }
        };
        let mut pending = vec![(dividend, 1_u128, divisor)];
        for _ in 0..PARTS {
            let Some((expr, factor, divisor)) = pending.pop() else { break };
            let inner = match scev.kind(expr) {
                Kind::Constant(_) => continue,
                Kind::SExt(inner) | Kind::ZExt(inner) | Kind::Trunc(inner) => {
                    pending.push((inner, factor, divisor));
                    continue;
                }
                Kind::Add(parts) => {
                    pending.extend(parts.iter().map(|&part| (part, factor, divisor)));
                    continue;
                }
                Kind::Mul(parts) if parts.len() == 2 && size(parts[0]).is_some() => {
                    pending.push((parts[1], factor.saturating_mul(size(parts[0]).unwrap_or(1)), divisor));
                    continue;
                }
                Kind::Rec(operands, _) => {
                    weigh(factor.saturating_mul(size(operands[1]).unwrap_or(1)), divisor);
                    pending.push((operands[0], factor, divisor));
                    continue;
                }
                Kind::UDiv(dividend, by) => Some([dividend, by]),
                Kind::Opaque(value) => (self.function.inst(value))
                    .filter(|inst| matches!(inst.op, Op::Binary(BinaryOp::SDiv | BinaryOp::SRem)))
                    .map(|inst| [0, 1].map(|side| scev.of(inst.operands[side]))),
                _ => None,
            };
            weigh(factor, divisor);
            pending.extend(inner.and_then(|[dividend, by]| Some((dividend, 1, size(by)?))));
        }
        bits > limits::HASH_BITS
    }
}
