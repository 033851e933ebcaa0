//! The spelling of names, types, keywords and numbers, which the parser and the printer share.

use super::{
    Atomic, AtomicOrdering, BinaryOp, CallForm, CastOp, Flags, FloatKind, FloatPredicate, Name, Op, OtherKind,
    Predicate, Spelling, Type,
};
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter, Write};

/// An enumeration whose variants are keywords of the IR.
pub trait Keyword: Sized {
    #[cfg(test)]
    const WORDS: &[&str];
    fn keyword(self) -> &'static str;
    fn from_keyword(word: &str) -> Option<Self>;
}

macro_rules! keywords {
    ($name:ident { $($variant:ident $word:literal)* }) => {
        impl Keyword for $name {
            #[cfg(test)]
            const WORDS: &[&str] = &[$($word),*];
            fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }
            fn from_keyword(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

keywords!(BinaryOp {
    Add "add" FAdd "fadd" Sub "sub" FSub "fsub" Mul "mul" FMul "fmul" UDiv "udiv" SDiv "sdiv" FDiv "fdiv"
    URem "urem" SRem "srem" FRem "frem" Shl "shl" LShr "lshr" AShr "ashr" And "and" Or "or" Xor "xor"
});
keywords!(CastOp {
    Trunc "trunc" ZExt "zext" SExt "sext" FpToUi "fptoui" FpToSi "fptosi" UiToFp "uitofp" SiToFp "sitofp"
    FpTrunc "fptrunc" FpExt "fpext" PtrToInt "ptrtoint" PtrToAddr "ptrtoaddr" IntToPtr "inttoptr"
    BitCast "bitcast" AddrSpaceCast "addrspacecast"
});
keywords!(Predicate { Eq "eq" Ne "ne" Ugt "ugt" Uge "uge" Ult "ult" Ule "ule" Sgt "sgt" Sge "sge" Slt "slt" Sle "sle" });
keywords!(FloatPredicate {
    False "false" Oeq "oeq" Ogt "ogt" Oge "oge" Olt "olt" Ole "ole" One "one" Ord "ord"
    Uno "uno" Ueq "ueq" Ugt "ugt" Uge "uge" Ult "ult" Ule "ule" Une "une" True "true"
});
keywords!(CallForm {
    Plain "call" Tail "tail call" MustTail "musttail call" NoTail "notail call" Invoke "invoke" CallBr "callbr"
});
keywords!(OtherKind {
    IndirectBr "indirectbr" Resume "resume" CatchSwitch "catchswitch" CatchRet "catchret" CleanupRet "cleanupret"
    LandingPad "landingpad" CatchPad "catchpad" CleanupPad "cleanuppad" Fence "fence" CmpXchg "cmpxchg"
    AtomicRmw "atomicrmw" VaArg "va_arg"
});
keywords!(AtomicOrdering {
    Unordered "unordered" Monotonic "monotonic" Acquire "acquire" Release "release" AcquireRelease "acq_rel"
    Sequential "seq_cst"
});
keywords!(FloatKind {
    Half "half" BFloat "bfloat" Float "float" Double "double" X86Fp80 "x86_fp80" Fp128 "fp128" PpcFp128 "ppc_fp128"
});

impl Op {
    /// The word that starts the instruction.
    pub fn keyword(&self) -> &'static str {
        match self {
            Op::Ret => "ret",
            Op::Br(_) | Op::CondBr(_) => "br",
            Op::Switch(_) => "switch",
            Op::Unreachable => "unreachable",
            Op::Binary(op) => op.keyword(),
            Op::FNeg => "fneg",
            Op::Freeze => "freeze",
            Op::Cast(op) => op.keyword(),
            Op::ICmp(_) => "icmp",
            Op::FCmp(_) => "fcmp",
            Op::Select => "select",
            Op::Phi(_) => "phi",
            Op::Alloca { .. } => "alloca",
            Op::Load(_) => "load",
            Op::Store(_) => "store",
            Op::Gep(_) => "getelementptr",
            Op::Call(call) => call.form.keyword(),
            Op::ExtractValue(_) => "extractvalue",
            Op::InsertValue(_) => "insertvalue",
            Op::ExtractElement => "extractelement",
            Op::InsertElement => "insertelement",
            Op::ShuffleVector => "shufflevector",
            Op::Other(other) => other.kind.keyword(),
        }
    }
}

impl Display for Atomic {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.scope.iter().try_for_each(|scope| write!(out, "syncscope({scope}) "))?;
        out.write_str(self.ordering.keyword())
    }
}

impl Flags {
    /// Each flag's keyword, in printing order. A keyword that implies others precedes them.
    pub const KEYWORDS: [(&'static str, Flags); 19] = [
        ("volatile", Flags::VOLATILE),
        ("fast", Flags::FAST),
        ("reassoc", Flags::REASSOC),
        ("nnan", Flags::NNAN),
        ("ninf", Flags::NINF),
        ("nsz", Flags::NSZ),
        ("arcp", Flags::ARCP),
        ("contract", Flags::CONTRACT),
        ("afn", Flags::AFN),
        ("inbounds", Flags::INBOUNDS.union(Flags::NUSW)),
        ("nusw", Flags::NUSW),
        ("nuw", Flags::NUW),
        ("nsw", Flags::NSW),
        ("exact", Flags::EXACT),
        ("disjoint", Flags::DISJOINT),
        ("nneg", Flags::NNEG),
        ("samesign", Flags::SAMESIGN),
        ("inalloca", Flags::INALLOCA),
        ("swifterror", Flags::SWIFTERROR),
    ];
}

/// Each keyword with a space before it.
impl Display for Flags {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut rest = *self;
        for (word, flags) in Flags::KEYWORDS {
            if rest.contains(flags) {
                rest -= flags;
                write!(out, " {word}")?;
            }
        }
        Ok(())
    }
}

/// `text` as it stands between quotes: printable ASCII, and `\XX` for every other byte.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for byte in text.bytes() {
        match byte {
            b'\\' => escaped.push_str("\\\\"),
            b' '..=b'~' if byte != b'"' => escaped.push(char::from(byte)),
            _ => escaped.push_str(&format!("\\{byte:02X}")),
        }
    }
    escaped
}

/// The text that a quoted string stands for. One that is no UTF-8 keeps its escapes, and so stays distinct.
pub fn unescape(quoted: &str) -> Cow<'_, str> {
    if !quoted.contains('\\') {
        return Cow::Borrowed(quoted);
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(quoted.len());
    let mut rest = quoted.as_bytes();
    loop {
        let (byte, tail) = match rest {
            [b'\\', b'\\', tail @ ..] => (b'\\', tail),
            [b'\\', high, low, tail @ ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (digit(*high) * 16 + digit(*low), tail)
            }
            [byte, tail @ ..] => (*byte, tail),
            [] => return String::from_utf8(bytes).map_or(Cow::Borrowed(quoted), Cow::Owned),
        };
        bytes.push(byte);
        rest = tail;
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Name::None => Ok(()),
            Name::Number(number) => write!(out, "{number}"),
            Name::Text(text) => {
                let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_'));
                if plain && text.starts_with(|first: char| !first.is_ascii_digit()) {
                    out.write_str(text)
                } else {
                    write!(out, "\"{}\"", escape(text))
                }
            }
        }
    }
}

/// Writes `items` with commas between them.
pub(super) fn commas<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { ", " });
    }
    text
}

/// LLVM 22's normal form. The alternate form, `{:#}`, keeps typed pointers as they were written.
impl Display for Type {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let as_written = out.alternate();
        let inner = |ty: &Type| if as_written { format!("{ty:#}") } else { ty.to_string() };
        match self {
            Type::Void => out.write_str("void"),
            Type::Int(bits) => write!(out, "i{bits}"),
            Type::Float(kind) => out.write_str(kind.keyword()),
            Type::Ptr { spelling: Spelling(Some(text)), .. } if as_written => out.write_str(text),
            Type::Ptr { address_space: 0, .. } => out.write_str("ptr"),
            Type::Ptr { address_space, .. } => write!(out, "ptr addrspace({address_space})"),
            Type::Array(array) => write!(out, "[{} x {}]", array.len, inner(&array.element)),
            Type::Vector(vector) => {
                let scale = if vector.scalable { "vscale x " } else { "" };
                write!(out, "<{scale}{} x {}>", vector.len, inner(&vector.element))
            }
            Type::Struct(structure) if structure.name != Name::None => write!(out, "%{}", structure.name),
            Type::Struct(structure) => {
                out.write_str(&braces(&commas(structure.fields.iter().map(inner)), structure.packed))
            }
            Type::Function(function) => {
                let rest = function.variadic.then(|| "...".to_owned());
                write!(
                    out,
                    "{} ({})",
                    inner(&function.result),
                    commas(function.parameters.iter().map(inner).chain(rest))
                )
            }
            Type::Other(text) => out.write_str(text),
        }
    }
}

/// Encloses the fields of a structure type or constant.
pub(super) fn braces(fields: &str, packed: bool) -> String {
    let (open, close) = if packed { ("<{", "}>") } else { ("{", "}") };
    if fields.is_empty() { format!("{open}{close}") } else { format!("{open} {fields} {close}") }
}

/// A floating-point constant: decimal if six digits give it exactly, else its bits.
pub(super) fn float(kind: FloatKind, bits: u64) -> String {
    let value = f64::from_bits(bits);
    match kind {
        FloatKind::Half => return format!("0xH{:04X}", half_bits(value)),
        FloatKind::BFloat if value.is_nan() => return format!("0xR{:04X}", bits >> 63 << 15 | (bits >> 45) & 0x7fff),
        FloatKind::BFloat => return format!("0xR{:04X}", (value as f32).to_bits() >> 16),
        _ => {}
    }
    let decimal = format!("{value:.5e}");
    match decimal.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) if decimal.parse() == Ok(value) && !is_cut_short(value.abs(), digits) => {
            format!("{digits}0e{exponent:+03}")
        }
        _ => format!("0x{bits:X}"),
    }
}

/// Parity: whether LLVM misses the rounded `digits` of `value`, as it does for 0.999.
///
/// It writes the value as an integer times a power of ten, and drops as many digits of the integer as
/// its bit length allows before it rounds. Sometimes that leaves no seventh digit to round by.
fn is_cut_short(value: f64, digits: &str) -> bool {
    let (biased, fraction) = ((value.to_bits() >> 52) as i32, value.to_bits() & ((1 << 52) - 1));
    let significand = fraction | u64::from(biased > 0) << 52;
    if significand == 0 || format!("{value:.30e}").starts_with(digits.trim_start_matches('-')) {
        return false;
    }
    let zeros = significand.trailing_zeros();
    let exponent = f64::from(biased.max(1) - 1075 + zeros as i32);
    let log2 = ((significand >> zeros) as f64).log2() + if exponent < 0.0 { -exponent * 5f64.log2() } else { exponent };
    // The value is just below its six digits, so a hair less keeps a power of ten from gaining a digit.
    let (bits, decimals) = (log2 as i64 + 1, (log2 * std::f64::consts::LOG10_2 - 1e-9) as i64 + 1);
    decimals - (bits - 20).max(0) * 59 / 196 <= 6
}

/// The encoding of `value`, which a `half` holds exactly.
fn half_bits(value: f64) -> u64 {
    let bits = value.to_bits();
    let (sign, exponent, fraction) = (bits >> 63 << 15, (bits >> 52) & 0x7ff, (bits >> 42) & 0x3ff);
    sign | match exponent {
        ..=1008 => (value.abs() * f64::from(1 << 24)) as u64,
        1009..=1038 => (exponent - 1008) << 10 | fraction,
        _ => 0x7c00 | fraction,
    }
}
