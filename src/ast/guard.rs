//! The run-time check: the assumptions hold, and the arrays of each alias group do not overlap.

use crate::poly::{AstBuild, AstExpr, PwMultiAff, Val};
use crate::scop::{Footprint, Scop};

/// With `trust_siblings`, two arrays whose base pointers are loaded from one array pass unchecked, as in Polly.
pub fn condition(scop: &Scop, build: &AstBuild, trust_siblings: bool) -> AstExpr {
    let mut all = build.condition(&scop.assumed);
    if !scop.invalid.is_empty() {
        all = all.and(number(0).eq(build.condition(&scop.invalid)));
    }
    let origin = |footprint: &Footprint| scop.arrays[footprint.array].origin;
    for group in &scop.alias_groups {
        for (index, written) in group.written.iter().enumerate() {
            for other in group.written[index + 1..].iter().chain(&group.read_only) {
                let trusted = trust_siblings && origin(written).is_some() && origin(written) == origin(other);
                all = all.and(if trusted { number(1) } else { disjoint(scop, build, written, other) });
            }
        }
    }
    all
}

fn number(value: i64) -> AstExpr {
    AstExpr::from_val(Val::small(value))
}

/// One footprint ends before the other starts. One that is empty under the context overlaps nothing.
fn disjoint(scop: &Scop, build: &AstBuild, a: &Footprint, b: &Footprint) -> AstExpr {
    let exists = |cell: &PwMultiAff| !cell.clone().domain().intersect_params(&scop.context).is_empty();
    let address = |cell: &PwMultiAff| build.access(cell).address_of();
    let precedes = |(first, second): (&Footprint, &Footprint)| {
        (exists(&first.max) && exists(&second.min)).then(|| address(&first.max).le(address(&second.min)))
    };
    [(b, a), (a, b)].into_iter().filter_map(precedes).reduce(|one, other| one.or(other)).unwrap_or_else(|| number(1))
}
