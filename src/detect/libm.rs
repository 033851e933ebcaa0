//! Recognises the functions of the C math library, which touch no memory but `errno`.

use crate::affine::Facts;
use crate::ir::{GlobalKind, Inst, Type};

/// The `double` forms. Those that take a pointer or set `signgam` are left out.
const FUNCTIONS: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 \
    expm1 fabs fdim floor fma fmax fmin fmod hypot ilogb j0 j1 jn ldexp llrint llround log log10 log1p log2 logb lrint \
    lround nearbyint nextafter pow remainder rint round roundeven scalbn sin sinh sqrt tan tanh tgamma trunc y0 y1 yn \
    abs labs llabs cabs carg cexp clog cpow csqrt csin ccos ctan csinh ccosh ctanh";

/// Whether `inst` calls a compiler's helper that multiplies or divides complex numbers. Those leave `errno` alone.
pub fn is_complex_arithmetic(facts: &Facts, inst: &Inst) -> bool {
    let name = facts.module.callee_name(facts.function, inst);
    matches!(name, Some("__mulsc3" | "__muldc3" | "__mulxc3" | "__divsc3" | "__divdc3" | "__divxc3"))
}

/// An integer, a real number, or a complex one as ABIs pass it in registers.
fn is_number(ty: &Type) -> bool {
    match ty {
        Type::Struct(parts) => matches!(parts.fields[..], [Type::Float(_), Type::Float(_)]),
        Type::Vector(vector) => matches!(vector.element, Type::Float(_)),
        _ => matches!(ty, Type::Float(_) | Type::Int(_)),
    }
}

/// Whether `inst` calls one of them: by its name, declared and not defined, and with numbers only.
pub fn is_math_call(facts: &Facts, inst: &Inst) -> bool {
    let Some(global) = facts.module.callee(facts.function, inst).map(|id| &facts.module.globals[id]) else {
        return false;
    };
    let (GlobalKind::Function { ty: Type::Function(ty), body: None, .. }, Some(name)) =
        (&global.kind, global.name.text())
    else {
        return false;
    };
    let is_named = |stem: &str| name.strip_prefix(stem).is_some_and(|suffix| matches!(suffix, "" | "f" | "l"));
    is_number(&ty.result)
        && !ty.parameters.is_empty()
        && ty.parameters.iter().all(is_number)
        && (is_complex_arithmetic(facts, inst) || FUNCTIONS.split(' ').any(is_named))
}
