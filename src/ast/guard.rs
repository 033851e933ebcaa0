//! The run-time check as Polly prints it: the assumptions hold, and the arrays of each alias group do not overlap.

use crate::poly::{AstBuild, Operator, PwMultiAff, Term};
use crate::scop::{Footprint, Scop};

/// With `trust_siblings`, two arrays whose base pointers are loaded from one array pass unchecked, as in Polly.
pub fn condition(scop: &Scop, build: &AstBuild, trust_siblings: bool) -> Term {
    let mut all = build.condition(&scop.assumed);
    if !scop.invalid.is_empty() {
        all = Term::of(Operator::And, all, Term::of(Operator::Eq, Term::Int(0), build.condition(&scop.invalid)));
    }
    let origin = |footprint: &Footprint| scop.arrays[footprint.array].origin;
    for group in &scop.alias_groups {
        for (index, written) in group.written.iter().enumerate() {
            for other in group.written[index + 1..].iter().chain(&group.read_only) {
                let trusted = trust_siblings && origin(written).is_some() && origin(written) == origin(other);
                all = Term::of(
                    Operator::And,
                    all,
                    if trusted { Term::Int(1) } else { disjoint(scop, build, written, other) },
                );
            }
        }
    }
    all
}

/// One footprint ends before the other starts. One that is empty under the context overlaps nothing.
fn disjoint(scop: &Scop, build: &AstBuild, a: &Footprint, b: &Footprint) -> Term {
    let exists = |cell: &PwMultiAff| !cell.clone().domain().intersect_params(&scop.context).is_empty();
    let address = |cell: &PwMultiAff| Term::Op(Operator::AddressOf, vec![build.cell(cell)]);
    let precedes = |(first, second): (&Footprint, &Footprint)| {
        (exists(&first.max) && exists(&second.min))
            .then(|| Term::of(Operator::Le, address(&first.max), address(&second.min)))
    };
    let orders = [(b, a), (a, b)].into_iter().filter_map(precedes);
    orders.reduce(|one, other| Term::of(Operator::Or, one, other)).unwrap_or(Term::Int(1))
}
