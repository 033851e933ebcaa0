//! Arithmetic on integer constants of up to 128 bits, held sign-extended.

use super::{BinaryOp, CastOp, Predicate};

/// The low `bits` of `value`, sign-extended.
pub fn wrap(value: i128, bits: u32) -> i128 {
    let unused = 128 - bits.clamp(1, 128);
    value << unused >> unused
}

/// The low `bits` of `value`, zero-extended.
pub fn unsigned(value: i128, bits: u32) -> u128 {
    let unused = 128 - bits.clamp(1, 128);
    (value as u128) << unused >> unused
}

/// `left op right`, wrapping. `None` if that is undefined or poison whatever the flags, or wider than 128 bits.
pub fn binary(op: BinaryOp, bits: u32, left: i128, right: i128) -> Option<i128> {
    let (unsigned_left, unsigned_right) = (unsigned(left, bits), unsigned(right, bits));
    let shift = || u32::try_from(unsigned_right).ok().filter(|&shift| shift < bits);
    let quotient = || left.checked_div(right).filter(|&quotient| wrap(quotient, bits) == quotient);
    let result = match op {
        _ if bits > 128 => return None,
        BinaryOp::Add => left.wrapping_add(right),
        BinaryOp::Sub => left.wrapping_sub(right),
        BinaryOp::Mul => left.wrapping_mul(right),
        BinaryOp::UDiv => unsigned_left.checked_div(unsigned_right)? as i128,
        BinaryOp::URem => unsigned_left.checked_rem(unsigned_right)? as i128,
        BinaryOp::SDiv => quotient()?,
        BinaryOp::SRem => left - quotient()? * right,
        BinaryOp::Shl => left << shift()?,
        BinaryOp::LShr => (unsigned_left >> shift()?) as i128,
        BinaryOp::AShr => left >> shift()?,
        BinaryOp::And => left & right,
        BinaryOp::Or => left | right,
        BinaryOp::Xor => left ^ right,
        BinaryOp::FAdd | BinaryOp::FSub | BinaryOp::FMul | BinaryOp::FDiv | BinaryOp::FRem => return None,
    };
    Some(wrap(result, bits))
}

/// A cast between integers of `from` and `to` bits, if the result fits a constant.
pub fn cast(op: CastOp, from: u32, to: u32, value: i128) -> Option<i128> {
    match op {
        CastOp::Trunc => Some(wrap(value, to)),
        CastOp::ZExt if from < 128 => Some(unsigned(value, from) as i128),
        CastOp::SExt => Some(value),
        _ => None,
    }
}

/// Compares two constants of one width. Sign extension keeps their unsigned order too.
pub fn compare(predicate: Predicate, left: i128, right: i128) -> bool {
    let order = if predicate.is_unsigned() { (left as u128).cmp(&(right as u128)) } else { left.cmp(&right) };
    match predicate {
        Predicate::Eq => order.is_eq(),
        Predicate::Ne => order.is_ne(),
        Predicate::Ugt | Predicate::Sgt => order.is_gt(),
        Predicate::Uge | Predicate::Sge => order.is_ge(),
        Predicate::Ult | Predicate::Slt => order.is_lt(),
        Predicate::Ule | Predicate::Sle => order.is_le(),
    }
}
