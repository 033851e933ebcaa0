//! Integers of a given width, with wrapping arithmetic.

use crate::ir::Predicate;
use ethnum::{I256, U256};
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Sub};

/// How the bits of a number are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Unsigned,
    Signed,
}

impl Sign {
    /// Equalities count as unsigned.
    pub fn of(predicate: Predicate) -> Self {
        if predicate.is_signed() { Self::Signed } else { Self::Unsigned }
    }

    pub fn pick<T>(self, unsigned: T, signed: T) -> T {
        if self == Self::Signed { signed } else { unsigned }
    }
}

/// A bit pattern. Widths are cut off at 256, twice the widest that arithmetic is analysed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    value: U256,
    bits: u32,
}

impl Int {
    pub fn from_unsigned(bits: u32, value: U256) -> Self {
        let bits = bits.clamp(1, 256);
        let (high, low) = value.into_words();
        let value = match bits {
            ..=128 => U256::from_words(0, low & (u128::MAX >> (128 - bits))),
            _ => U256::from_words(high & (u128::MAX >> (256 - bits)), low),
        };
        Self { value, bits }
    }

    pub fn new(bits: u32, value: i128) -> Self {
        Self::from_unsigned(bits, I256::new(value).as_u256())
    }

    pub fn zero(bits: u32) -> Self {
        Self::new(bits, 0)
    }

    /// The number whose lowest `count` bits are set.
    pub fn low_mask(bits: u32, count: u32) -> Self {
        !(Self::new(bits, -1) << count)
    }

    pub fn power_of_two(bits: u32, exponent: u32) -> Self {
        Self::new(bits, 1) << exponent
    }

    pub fn least(bits: u32, sign: Sign) -> Self {
        if sign == Sign::Signed { Self::power_of_two(bits, bits.min(256) - 1) } else { Self::zero(bits) }
    }

    pub fn greatest(bits: u32, sign: Sign) -> Self {
        !Self::least(bits, sign)
    }

    fn with(self, value: U256) -> Self {
        Self::from_unsigned(self.bits, value)
    }

    pub fn bits(self) -> u32 {
        self.bits
    }

    pub fn unsigned(self) -> U256 {
        self.value
    }

    pub fn signed(self) -> I256 {
        if self.is_negative() { !(!self).value.as_i256() } else { self.value.as_i256() }
    }

    /// The signed value, saturated.
    pub fn to_i128(self) -> i128 {
        self.signed().clamp(I256::new(i128::MIN), I256::new(i128::MAX)).as_i128()
    }

    /// The value as the amount of a shift, unless it is too large for one.
    pub fn shift_amount(self) -> Option<u32> {
        (self.value < U256::from(self.bits)).then(|| self.value.as_u32())
    }

    pub fn is_zero(self) -> bool {
        self.value.into_words() == (0, 0)
    }

    pub fn is_one(self) -> bool {
        self.value.into_words() == (0, 1)
    }

    pub fn is_all_ones(self) -> bool {
        (!self).is_zero()
    }

    pub fn is_negative(self) -> bool {
        let (high, low) = self.value.into_words();
        (if self.bits <= 128 { low >> (self.bits - 1) } else { high >> (self.bits - 129) }) != 0
    }

    pub fn is_positive(self) -> bool {
        !self.is_negative() && !self.is_zero()
    }

    pub fn is_least(self, sign: Sign) -> bool {
        self == Self::least(self.bits, sign)
    }

    pub fn is_greatest(self, sign: Sign) -> bool {
        (!self).is_least(sign)
    }

    pub fn is_power_of_two(self) -> bool {
        self.value.count_ones() == 1
    }

    pub fn trailing_zeros(self) -> u32 {
        self.value.trailing_zeros().min(self.bits)
    }

    pub fn leading_zeros(self) -> u32 {
        self.bits - self.active_bits()
    }

    /// The width that the unsigned value needs.
    pub fn active_bits(self) -> u32 {
        256 - self.value.leading_zeros()
    }

    /// How many of the highest bits equal the sign.
    pub fn sign_bits(self) -> u32 {
        if self.is_negative() { (!self).leading_zeros() } else { self.leading_zeros() }
    }

    /// Truncates or extends.
    pub fn resize(self, bits: u32, sign: Sign) -> Self {
        Self::from_unsigned(bits, if sign == Sign::Signed { self.signed().as_u256() } else { self.value })
    }

    pub fn plus(self, amount: i128) -> Self {
        self + Self::new(self.bits, amount)
    }

    pub fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    pub fn shr(self, amount: u32, sign: Sign) -> Self {
        if sign == Sign::Signed && self.is_negative() {
            return !(!self).shr(amount, Sign::Unsigned);
        }
        self.with(self.value.checked_shr(amount).unwrap_or_default())
    }

    /// Rounds toward zero. Dividing by zero gives zero.
    pub fn quotient(self, by: Self, sign: Sign) -> Self {
        match sign {
            _ if by.is_zero() => by,
            Sign::Unsigned => self.with(self.value / by.value),
            Sign::Signed => self.with(self.signed().wrapping_div(by.signed()).as_u256()),
        }
    }

    pub fn remainder(self, by: Self, sign: Sign) -> Self {
        self - self.quotient(by, sign) * by
    }

    pub fn is_multiple_of(self, divisor: Self) -> bool {
        self.remainder(divisor, Sign::Unsigned).is_zero()
    }

    pub fn gcd(mut self, mut other: Self) -> Self {
        while !other.is_zero() {
            (self, other) = (other, self.remainder(other, Sign::Unsigned));
        }
        self
    }

    /// The number that an odd one multiplies to 1.
    pub fn inverse(self) -> Self {
        // Each round of Newton's method doubles the number of correct bits, starting from three.
        (0..7).fold(self, |guess, _| guess * (-(self * guess)).plus(2))
    }

    pub fn less(self, other: Self, sign: Sign) -> bool {
        if sign == Sign::Signed && self.is_negative() != other.is_negative() {
            return self.is_negative();
        }
        self.value.into_words() < other.value.into_words()
    }

    pub fn min(self, other: Self, sign: Sign) -> Self {
        if other.less(self, sign) { other } else { self }
    }

    pub fn max(self, other: Self, sign: Sign) -> Self {
        if self.less(other, sign) { other } else { self }
    }

    pub fn satisfies(self, predicate: Predicate, other: Self) -> bool {
        use Predicate::*;
        let sign = Sign::of(predicate);
        match predicate {
            Eq => self == other,
            Ne => self != other,
            Ult | Slt => self.less(other, sign),
            Ugt | Sgt => other.less(self, sign),
            Ule | Sle => !other.less(self, sign),
            Uge | Sge => !self.less(other, sign),
        }
    }

    pub fn checked_add(self, other: Self, sign: Sign) -> Option<Self> {
        let sum = self + other;
        (sum.less(self, sign) == (sign == Sign::Signed && other.is_negative())).then_some(sum)
    }

    pub fn checked_sub(self, other: Self, sign: Sign) -> Option<Self> {
        let difference = self - other;
        (self.less(difference, sign) == (sign == Sign::Signed && other.is_negative())).then_some(difference)
    }

    pub fn checked_mul(self, other: Self, sign: Sign) -> Option<Self> {
        let product = self * other;
        let fits = match sign {
            Sign::Unsigned => self.value.checked_mul(other.value)? == product.value,
            Sign::Signed => self.signed().checked_mul(other.signed())? == product.signed(),
        };
        fits.then_some(product)
    }

    pub fn saturating_add(self, other: Self, sign: Sign) -> Self {
        self.checked_add(other, sign).unwrap_or_else(|| {
            if sign == Sign::Signed && other.is_negative() {
                Self::least(self.bits, sign)
            } else {
                Self::greatest(self.bits, sign)
            }
        })
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $inner:ident),*) => {$(
        impl $trait for Int {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.with(self.value.$inner(other.value))
            }
        }
    )*};
}
operators!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul);
operators!(BitAnd bitand bitand, BitOr bitor bitor, BitXor bitxor bitxor);

impl Neg for Int {
    type Output = Self;
    fn neg(self) -> Self {
        self.with(self.value.wrapping_neg())
    }
}

impl Not for Int {
    type Output = Self;
    fn not(self) -> Self {
        self.with(!self.value)
    }
}

impl Shl<u32> for Int {
    type Output = Self;
    fn shl(self, amount: u32) -> Self {
        self.with(self.value.checked_shl(amount).unwrap_or_default())
    }
}
