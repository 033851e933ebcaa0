//! Floating-point literals: those of LLVM up to version 22, and the forms that later ones add.

use super::error::Result;
use super::lex;
use super::reader::Reader;
use crate::ir::{Const, FloatKind, Keyword};

/// The widths of the fields of a binary format that a `double` can hold.
#[derive(Clone, Copy)]
struct Format {
    exponent: u32,
    fraction: u32,
}

impl Reader<'_, '_> {
    pub fn float(&mut self, kind: FloatKind) -> Result<Const> {
        let start = self.cursor;
        let wrong = || start.expected(&format!("a constant of type `{}`", kind.keyword()));
        let text = self.cursor.token(lex::float).ok_or_else(wrong)?;
        let (exponent, fraction) = match kind {
            FloatKind::X86Fp80 | FloatKind::Fp128 | FloatKind::PpcFp128 => return Ok(Const::Other(text.into())),
            FloatKind::Half => (5, 10),
            FloatKind::BFloat => (8, 7),
            FloatKind::Float => (8, 23),
            FloatKind::Double => (11, 52),
        };
        value(text, kind, Format { exponent, fraction }).map(Const::Float).ok_or_else(wrong)
    }
}

/// The bits of the `double` that equals the literal `text`.
fn value(text: &str, kind: FloatKind, format: Format) -> Option<u64> {
    let hex = |digits: &str| u64::from_str_radix(digits, 16).ok();
    let (sign, magnitude) = (u64::from(text.starts_with('-')) << 63, text.trim_start_matches(['+', '-']));
    let (infinite, quiet) = (format.top() << format.fraction, 1 << (format.fraction - 1));
    let payload = |rest: &str| hex(rest.strip_suffix(')')?).filter(|&payload| payload < quiet);
    Some(
        sign | match (magnitude.split_once("0x"), kind) {
            (None, _) if magnitude == "inf" => format.widened(infinite)?,
            (None, _) if magnitude == "qnan" => format.widened(infinite | quiet)?,
            (None, FloatKind::Float) => f64::from(magnitude.parse::<f32>().ok()?).to_bits(),
            (None, _) => format.rounded(magnitude.parse().ok()?).to_bits(),
            (Some(("f", digits)), _) => format.widened(hex(digits)?)?,
            (Some(("nan(", rest)), _) => format.widened(infinite | quiet | payload(rest)?)?,
            (Some(("snan(", rest)), _) => format.widened(infinite | payload(rest).filter(|&payload| payload > 0)?)?,
            (Some((_, digits)), _) if digits.contains('.') => format.rounded(hexadecimal(digits)?).to_bits(),
            (Some((_, digits)), FloatKind::Half) if digits.starts_with('H') => format.widened(hex(&digits[1..])?)?,
            (Some((_, digits)), FloatKind::BFloat) if digits.starts_with('R') => format.widened(hex(&digits[1..])?)?,
            (Some((_, digits)), _) => hex(digits)?,
        },
    )
}

/// `1.8p3` is 12.
fn hexadecimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.')?;
    let significand = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(4 * i32::try_from(fraction.len()).ok()?)?;
    Some(scaled(significand as f64, exponent))
}

/// `value` times two to the power of `exponent`, which need not be a `double` itself.
fn scaled(value: f64, exponent: i32) -> f64 {
    let exponent = exponent.clamp(-2000, 2000);
    value * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)
}

impl Format {
    /// The exponent field of infinities and NaNs.
    fn top(self) -> u64 {
        (1 << self.exponent) - 1
    }

    fn bias(self) -> i32 {
        (1 << (self.exponent - 1)) - 1
    }

    /// The bits of a `double` for these bits of the format, unless there are too many. A NaN keeps its payload.
    fn widened(self, bits: u64) -> Option<u64> {
        let sign = Some(bits >> (self.exponent + self.fraction)).filter(|&sign| sign <= 1)?;
        let (exponent, fraction) = ((bits >> self.fraction) & self.top(), bits & ((1 << self.fraction) - 1));
        let wide = fraction << (52 - self.fraction);
        Some(
            sign << 63
                | match exponent {
                    0 => scaled(fraction as f64, 1 - self.bias() - self.fraction as i32).to_bits(),
                    _ if exponent == self.top() => 0x7ff << 52 | wide,
                    _ => (exponent + 1023 - self.bias() as u64) << 52 | wide,
                },
        )
    }

    /// The number of the format that is nearest to `value`, which is not negative.
    fn rounded(self, value: f64) -> f64 {
        let exponent = ((value.to_bits() >> 52) as i32 - 1023).max(1 - self.bias());
        let unit = exponent - self.fraction as i32;
        let nearest = scaled(scaled(value, -unit).round_ties_even(), unit);
        if nearest >= scaled(1.0, self.bias() + 1) { f64::INFINITY } else { nearest }
    }
}
