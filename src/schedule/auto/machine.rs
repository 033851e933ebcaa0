//! The processor that the new code is tuned for: from the function's attributes, stated defaults and flags.

use super::Tuning;
use crate::affine::Facts;
use crate::ir::AttributeValue;

/// The bytes of the first, second and third level that one thread can count on.
pub const DEFAULT_CACHES: [u64; 3] = [32 << 10, 512 << 10, 8 << 20];
pub const LINE: f64 = 64.0;

pub struct Machine {
    /// 0 if there are no vectors.
    pub vector_bytes: usize,
    pub registers: usize,
    pub caches: [f64; 3],
}

impl Machine {
    pub fn new(facts: Facts, tuning: &Tuning) -> Self {
        let attributes = &facts.module.signature(facts.function).function;
        let text = |name: &str| match attributes.get(name) {
            Some(AttributeValue::Text(text)) => text.trim_matches('"'),
            _ => "",
        };
        let has =
            |feature: &str| text("\"target-features\"").split(',').any(|own| own.strip_prefix('+') == Some(feature));
        let (bits, registers) = match facts.module.triple.split('-').next().unwrap_or_default() {
            _ if attributes.has("noimplicitfloat") || text("\"use-soft-float\"") == "true" => (0, 16),
            // LLVM splits wider vectors unless the function asks for them.
            _ if has("avx512vl") => (if text("\"prefer-vector-width\"") == "512" { 512 } else { 256 }, 32),
            _ if has("avx") => (256, 16),
            "aarch64" | "arm64" | "powerpc64le" => (128, 32),
            _ => (128, 16),
        };
        let caches = tuning.caches.unwrap_or(DEFAULT_CACHES).map(|bytes| bytes as f64);
        Self { vector_bytes: tuning.vector_bits.unwrap_or(bits) / 8, registers, caches }
    }
}
