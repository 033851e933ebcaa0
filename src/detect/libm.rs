//! Recognises the functions of the C math library, which touch no memory but `errno`.

use crate::affine::Facts;
use crate::ir::{FloatKind, GlobalKind, Inst, Type};

/// The `double` forms by their result and parameters: `r` is a real number and `i` an integer. Those that take a
/// pointer or set `signgam` are left out.
const FUNCTIONS: [(&str, &str); 7] = [
    (
        "rr",
        "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp10 exp2 expm1 fabs floor j0 j1 log log10 \
         log1p log2 logb nearbyint rint round roundeven sin sinh sqrt tan tanh tgamma trunc y0 y1",
    ),
    ("rrr", "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder"),
    ("rrrr", "fma"),
    ("ir", "ilogb llrint llround lrint lround"),
    ("rri", "ldexp scalbn"),
    ("rir", "jn yn"),
    ("ii", "abs labs llabs"),
];

/// ABIs pass the arguments of these whole or in parts.
const COMPLEX_FUNCTIONS: &str = "cabs carg cexp clog cpow csqrt csin ccos ctan csinh ccosh ctanh";

/// Whether `inst` calls a compiler's helper that multiplies or divides complex numbers. Those leave `errno` alone.
pub fn is_complex_arithmetic(facts: &Facts, inst: &Inst) -> bool {
    let name = facts.module.callee_name(facts.function, inst);
    matches!(name, Some("__mulsc3" | "__muldc3" | "__mulxc3" | "__divsc3" | "__divdc3" | "__divxc3"))
}

/// A real number, or a complex one as ABIs pass it in registers.
fn is_complex_part(ty: &Type) -> bool {
    match ty {
        Type::Struct(parts) => matches!(parts.fields[..], [Type::Float(_), Type::Float(_)]),
        Type::Vector(vector) => matches!(vector.element, Type::Float(_)),
        _ => matches!(ty, Type::Float(_)),
    }
}

/// Whether the code says that the callee is not the library's function of its name.
fn is_users_own(facts: &Facts, inst: &Inst, name: &str) -> bool {
    let (has, caller) =
        (|word| facts.module.call_has(facts.function, inst, word), facts.module.signature(facts.function));
    has("nobuiltin") && !has("builtin")
        || caller.function.has("\"no-builtins\"")
        || caller.function.has(&format!("\"no-builtin-{name}\""))
}

/// Whether `inst` calls one of them: declared and not defined, with the library's name and signature.
pub fn is_math_call(facts: &Facts, inst: &Inst) -> bool {
    let Some(global) = facts.module.callee(facts.function, inst).map(|id| &facts.module.globals[id]) else {
        return false;
    };
    let (GlobalKind::Function { ty: Type::Function(ty), body: None, .. }, Some(name)) =
        (&global.kind, global.name.text())
    else {
        return false;
    };
    let types = || [&ty.result].into_iter().chain(&ty.parameters);
    let suffix_among = |stems: &str| {
        stems
            .split_whitespace()
            .filter_map(|stem| name.strip_prefix(stem))
            .find(|suffix| matches!(*suffix, "" | "f" | "l"))
    };
    let fits = |&(signature, stems): &(&str, &str)| {
        let Some(suffix) = suffix_among(stems).filter(|_| signature.len() == types().count()) else { return false };
        signature.chars().zip(types()).all(|pair| match (pair, suffix) {
            (('i', Type::Int(_)), _) => signature != "ii" || suffix.is_empty(),
            (('r', Type::Float(kind)), "l") => *kind != FloatKind::Float,
            (('r', Type::Float(FloatKind::Double)), "") | (('r', Type::Float(FloatKind::Float)), "f") => true,
            _ => false,
        })
    };
    let is_complex = !ty.parameters.is_empty() && types().all(is_complex_part);
    is_complex && is_complex_arithmetic(facts, inst)
        || (is_complex && suffix_among(COMPLEX_FUNCTIONS).is_some() || FUNCTIONS.iter().any(fits))
            && !ty.variadic
            && !is_users_own(facts, inst, name)
}
