//! What the compiler that wrote a file can read back.
//!
//! A file does not state its version. So a newer spelling is written only if the file has it
//! itself, and else an older one, which every version reads.

use crate::ir::{CastOp, Flags, Op};
use memchr::memmem;

pub const VALUE_INTRINSIC: &str = "@llvm.dbg.value(";

pub struct Dialect {
    pub has_poison: bool,
    pub has_captures: bool,
    /// Before LLVM 9 an unnamed block has no label, only a comment.
    pub lacks_numeric_labels: bool,
    pub lacks_value_intrinsic: bool,
    /// The flags that the file has on no instruction.
    unknown: Flags,
    has_flags_on_trunc: bool,
    has_flags_on_gep: bool,
}

impl Dialect {
    pub fn of(text: &str) -> Self {
        let has = |part: &str| memmem::find(text.as_bytes(), part.as_bytes()).is_some();
        let newer = [("or disjoint ", Flags::DISJOINT), (" nneg ", Flags::NNEG), ("icmp samesign ", Flags::SAMESIGN)];
        Self {
            has_poison: has(" poison") || has(" ptr "),
            has_captures: has(" captures(none)"),
            lacks_numeric_labels: has("\n; <label>:"),
            lacks_value_intrinsic: !has(VALUE_INTRINSIC),
            unknown: newer.into_iter().filter(|(word, _)| !has(word)).map(|(_, flag)| flag).collect(),
            has_flags_on_trunc: has("trunc nuw ") || has("trunc nsw "),
            has_flags_on_gep: has("inbounds nuw ") || has("getelementptr nuw ") || has("getelementptr nusw "),
        }
    }

    /// Those of `flags` that can be written on `op`. To leave one out only promises less.
    pub fn flags(&self, op: &Op, flags: Flags) -> Flags {
        match op {
            Op::Cast(CastOp::Trunc) if !self.has_flags_on_trunc => Flags::empty(),
            Op::Gep(_) if !self.has_flags_on_gep && flags.contains(Flags::INBOUNDS) => Flags::INBOUNDS | Flags::NUSW,
            Op::Gep(_) if !self.has_flags_on_gep => Flags::empty(),
            _ => flags - self.unknown,
        }
    }
}
