//! The attributes that LLVM gives its intrinsics, whatever their declarations say.

use super::{Attribute, AttributeValue, Attributes, Signature};

/// Intrinsics that share their attributes. Lists are words; `a=b` is the attribute `a(b)`, with `+` for `, `.
struct Family {
    /// Without `llvm.`. A name also covers every name that extends it after a dot.
    names: &'static str,
    /// Whether it has the usual five: `nocallback nofree nosync nounwind willreturn`.
    usual: bool,
    function: &'static str,
    parameters: &'static [&'static str],
}

const fn usual(names: &'static str, function: &'static str, parameters: &'static [&'static str]) -> Family {
    Family { names, usual: true, function, parameters }
}

const fn unusual(names: &'static str, function: &'static str, parameters: &'static [&'static str]) -> Family {
    Family { names, usual: false, function, parameters }
}

const UNCAPTURED: &str = "captures=none";
const READ: &str = "readonly captures=none";
const WRITTEN: &str = "writeonly captures=none";

const FAMILIES: &[Family] = &[
    usual(
        "sqrt powi pow sin cos tan asin acos atan atan2 sinh cosh tanh sincos exp exp2 exp10 log log2 log10 ldexp frexp \
         modf fma fmuladd fabs copysign floor ceil trunc rint nearbyint round roundeven lround llround lrint llrint \
         canonicalize minnum maxnum minimum maximum minimumnum maximumnum smax smin umax umin scmp ucmp ctpop bswap \
         bitreverse fshl fshr sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow \
         smul.with.overflow umul.with.overflow sadd.sat uadd.sat ssub.sat usub.sat fptosi.sat fptoui.sat is.fpclass ptrmask",
        "nocreateundeforpoison speculatable memory=none",
        &[],
    ),
    usual(
        "abs ctlz cttz sshl.sat ushl.sat objectsize vscale stepvector threadlocal.address strip.invariant.group \
         vector.reduce experimental.vector.reduce",
        "speculatable memory=none",
        &[],
    ),
    usual("expect donothing", "memory=none", &[]),
    usual("is.constant", "convergent memory=none", &[]),
    usual("assume", "memory=inaccessiblemem:write", &["noundef"]),
    usual(
        "sideeffect experimental.noalias.scope.decl var.annotation ptr.annotation annotation fake.use pseudoprobe",
        "memory=inaccessiblemem:readwrite",
        &[],
    ),
    usual("launder.invariant.group", "speculatable memory=inaccessiblemem:readwrite", &[]),
    usual("experimental.constrained", "strictfp memory=inaccessiblemem:readwrite", &[]),
    usual("lifetime.start lifetime.end", "memory=argmem:readwrite", &[UNCAPTURED]),
    usual("invariant.start", "memory=argmem:readwrite", &["", UNCAPTURED]),
    usual("invariant.end", "memory=argmem:readwrite", &["", "", UNCAPTURED]),
    usual("prefetch", "memory=argmem:readwrite+inaccessiblemem:readwrite", &[READ]),
    usual("stacksave stackrestore va_start va_end va_copy", "", &[]),
    usual("masked.load", "memory=argmem:read", &[UNCAPTURED]),
    usual("masked.store", "memory=argmem:write", &["", UNCAPTURED]),
    usual("masked.gather", "memory=read", &[]),
    usual("masked.scatter", "memory=write", &[]),
    unusual("memset", "nocallback nofree nounwind willreturn memory=argmem:write", &[WRITTEN]),
    unusual("memmove", "nocallback nofree nounwind willreturn memory=argmem:readwrite", &[WRITTEN, READ]),
    unusual(
        "memcpy",
        "nocallback nofree nounwind willreturn memory=argmem:readwrite",
        &["noalias writeonly captures=none", "noalias readonly captures=none"],
    ),
    unusual("trap ubsantrap", "cold noreturn nounwind memory=inaccessiblemem:write", &[]),
    unusual("debugtrap", "nounwind", &[]),
    unusual("gcread", "nounwind memory=argmem:read", &[]),
    unusual("eh.typeid.for", "nounwind memory=none", &[]),
];

/// The registers that hold a GPU thread's position, with the range of each.
const POSITIONS: &[(&str, i128, i128)] = &[
    ("nvvm.read.ptx.sreg.tid.x", 0, 1024),
    ("nvvm.read.ptx.sreg.tid.y", 0, 1024),
    ("nvvm.read.ptx.sreg.tid.z", 0, 64),
    ("nvvm.read.ptx.sreg.ntid.x", 1, 1025),
    ("nvvm.read.ptx.sreg.ntid.y", 1, 1025),
    ("nvvm.read.ptx.sreg.ntid.z", 1, 65),
    ("nvvm.read.ptx.sreg.ctaid.x", 0, i32::MAX as i128),
    ("nvvm.read.ptx.sreg.ctaid.y", 0, 65535),
    ("nvvm.read.ptx.sreg.ctaid.z", 0, 65535),
    ("nvvm.read.ptx.sreg.nctaid.x", 1, i32::MIN as i128),
    ("nvvm.read.ptx.sreg.nctaid.y", 1, 65536),
    ("nvvm.read.ptx.sreg.nctaid.z", 1, 65536),
    ("amdgcn.workitem.id.x", 0, 1024),
    ("amdgcn.workitem.id.y", 0, 1024),
    ("amdgcn.workitem.id.z", 0, 1024),
];

const USUAL: &str = "nocallback nofree nosync nounwind willreturn";

fn attributes(lists: &[&str]) -> Vec<Attribute> {
    let attribute = |word: &str| match word.split_once('=') {
        Some((name, text)) => {
            let text = text.replace('+', ", ").replace(':', ": ");
            Attribute { name: name.into(), value: AttributeValue::Text(text.into()) }
        }
        None => Attribute { name: word.into(), value: AttributeValue::None },
    };
    lists.iter().flat_map(|list| list.split_ascii_whitespace()).map(attribute).collect()
}

/// The attributes of the intrinsic `name`. Others, mostly those of one target, keep their declaration's.
pub fn intrinsic_attributes(name: &str) -> Option<Signature> {
    let name = name.strip_prefix("llvm.")?;
    if let Some(&(_, low, high)) = POSITIONS.iter().find(|position| position.0 == name) {
        let mut result = attributes(&["noundef"]);
        result.push(Attribute { name: "range".into(), value: AttributeValue::Range { bits: 32, low, high } });
        let function = attributes(&[USUAL, "speculatable memory=none"]).into();
        return Some(Signature { function, result: result.into(), parameters: Vec::new() });
    }
    let covers = |stem: &str| name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let family = FAMILIES.iter().find(|family| family.names.split_ascii_whitespace().any(covers))?;
    Some(Signature {
        function: attributes(&[if family.usual { USUAL } else { "" }, family.function]).into(),
        result: Attributes::default(),
        parameters: family.parameters.iter().map(|list| attributes(&[list]).into()).collect(),
    })
}
