//! The processor that the new code is tuned for: from the function's attributes, stated defaults and flags.

use super::Tuning;
use crate::affine::Facts;
use crate::ir::AttributeValue;

/// The bytes of the first, second and third level that one thread can count on.
pub const DEFAULT_CACHES: [u64; 3] = [32 << 10, 512 << 10, 8 << 20];
pub const LINE: f64 = 64.0;

pub struct Machine {
    /// Of the vectors that we write, and of those that LLVM's vectoriser does. 0 if there are none.
    pub vector_bytes: usize,
    pub llvm_bytes: usize,
    /// Whether a vector can store only some of its lanes.
    pub has_masks: bool,
    /// The cycles of such a store.
    pub masked_store: f64,
    /// Whether there may be no `malloc`, as in freestanding code.
    pub lacks_heap: bool,
    pub registers: usize,
    pub caches: [f64; 3],
}

impl Machine {
    pub fn new(facts: Facts, tuning: &Tuning) -> Self {
        let attributes = &facts.module.signature(facts.function).function;
        let text = |name: &str| match attributes.get(name) {
            Some(AttributeValue::Text(text)) => text.as_str(),
            _ => "",
        };
        let has =
            |feature: &str| text("\"target-features\"").split(',').any(|own| own.strip_prefix('+') == Some(feature));
        let (most, usual, registers) = match facts.module.triple.split('-').next().unwrap_or_default() {
            _ if attributes.has("noimplicitfloat") || text("\"use-soft-float\"") == "true" => (0, 0, 16),
            _ if has("avx512vl") => (512, 256, 32),
            _ if has("avx") => (256, 256, 16),
            "aarch64" | "arm64" | "powerpc64le" => (128, 128, 32),
            _ => (128, 128, 16),
        };
        let preferred = text("\"prefer-vector-width\"").parse::<usize>().ok().map(|bits| bits.min(most));
        let preferred = preferred.filter(|bits| bits.is_power_of_two());
        let caches = tuning.caches.unwrap_or(DEFAULT_CACHES).map(|bytes| bytes as f64);
        let bits = tuning.vector_bits.or(preferred).unwrap_or(most);
        let llvm_bytes = preferred.unwrap_or(usual).min(bits) / 8;
        let lacks_heap = ["\"no-builtins\"", "\"no-builtin-malloc\""].iter().any(|name| attributes.has(name));
        // Only AMD's processors have SSE4a, and they run AVX's masked stores in microcode.
        let masked_store = if has("sse4a") && !has("avx512vl") { 36.0 } else { 1.0 };
        let has_masks = has("avx") || has("sve");
        Self { vector_bytes: bits / 8, llvm_bytes, has_masks, masked_store, lacks_heap, registers, caches }
    }
}
