//! Taking expressions apart.

use crate::arena::IndexSet;
use crate::ir::{BinaryOp, Function, Op, ValueId};
use crate::scev::{Expr, Kind, Scev};

/// Writes `expr` as a constant times a rest: `4*n + -4*m` is 4 times `n - m`.
pub fn split_constant_factor(scev: &Scev, expr: Expr) -> (i128, Expr) {
    match scev.kind(expr) {
        Kind::Constant(value) => (value, scev.constant(scev.bits(expr), 1)),
        Kind::Rec(operands, id) if scev.as_constant(operands[0]) == Some(0) => {
            let (factor, step) = split_constant_factor(scev, scev.step(expr));
            (factor, scev.rec(&[operands[0], step], id, scev.flags(expr)))
        }
        Kind::Add(terms) => split_common_factor(scev, expr, &terms).unwrap_or((1, expr)),
        Kind::Mul(factors) => match scev.as_constant(factors[0]) {
            Some(constant) => (constant, scev.mul(&factors[1..])),
            None => (1, expr),
        },
        _ => (1, expr),
    }
}

/// The factor that all terms of a sum share, up to its sign.
fn split_common_factor(scev: &Scev, sum: Expr, terms: &[Expr]) -> Option<(i128, Expr)> {
    let mut common = None;
    let mut rests = Vec::with_capacity(terms.len());
    for &term in terms {
        let (factor, rest) = split_constant_factor(scev, term);
        let size = factor.checked_abs()?;
        if *common.get_or_insert(size) != size {
            return None;
        }
        rests.push(if factor < 0 { scev.negate(rest) } else { rest });
    }
    // The most negative number of a type has no positive counterpart in it.
    let common = common.filter(|&size| scev.as_constant(scev.constant(scev.bits(sum), size)) == Some(size))?;
    Some((common, scev.add_with(&rests, scev.flags(sum))))
}

/// The values that `expr` is made of, looking into signed divisions by a constant too.
pub fn opaque_values(scev: &Scev, function: &Function, expr: Expr) -> IndexSet<ValueId> {
    let mut values = IndexSet::default();
    let mut pending = vec![expr];
    while let Some(next) = pending.pop() {
        scev.any(next, |part| {
            if let Kind::Opaque(value) = scev.kind(part)
                && values.insert(value)
                && let Some(inst) = function.inst(value)
                && matches!(inst.op, Op::Binary(BinaryOp::SDiv | BinaryOp::SRem))
                && scev.as_constant(scev.of(inst.operands[1])).is_some()
            {
                pending.push(scev.of(inst.operands[0]));
            }
            false
        });
    }
    values
}
