//! The part of a domain that is small enough to draw.

use crate::poly::{self, Dim, Set, Val};

/// A nest of more than two loops shows this many slices.
const SLICES: usize = 6;
/// An axis shows all its values up to this many, and otherwise the first few.
const PLANE: Span = Span { whole: 24, first: 8 };
const SLICE: Span = Span { whole: 10, first: 6 };

struct Span {
    whole: i128,
    first: i128,
}

/// The counters of an instance, or the subscripts of a cell.
pub type Tuple = Vec<i128>;

/// The first slices of `domain`, which has no parameters, and their first rows and columns.
pub fn of(domain: &Set) -> Set {
    let depth = domain.dim(Dim::SET);
    let outer = depth.saturating_sub(2);
    let mut window = if outer == 0 { domain.clone() } else { first_slices(domain, outer) };
    let span = if outer == 0 { PLANE } else { SLICE };
    for at in outer..depth {
        let Some(low) = window.clone().dim_min_val(at).to_i128() else { return Set::empty(domain.space()) };
        if window.clone().dim_max_val(at).to_i128().is_none_or(|high| high.saturating_sub(low) >= span.whole) {
            window = window.upper_bound_val(Dim::SET, at, Val::int(low.saturating_add(span.first - 1)));
        }
    }
    window
}

fn first_slices(domain: &Set, outer: usize) -> Set {
    let (mut rest, mut taken) = (domain.clone(), Set::empty(domain.space()));
    for _ in 0..SLICES {
        if rest.is_empty() || poly::has_failed() {
            break;
        }
        let slice = (0..outer).fold(rest.clone(), |set, at| set.clone().fix_val(Dim::SET, at, set.dim_min_val(at)));
        (rest, taken) = (rest.subtract(&slice), taken.union(slice));
    }
    taken.coalesce()
}

/// `set` at one point of the parameter space, and without the parameters.
pub fn at(set: Set, values: &Set) -> Set {
    let (id, fixed) = (set.space().has_tuple_id(Dim::SET).then(|| set.tuple_id()), set.intersect_params(values));
    let count = fixed.dim(Dim::Param);
    id.into_iter().fold(fixed.project_out(Dim::Param, 0, count), Set::set_tuple_id)
}

/// The points of a finite set without parameters, in lexicographic order.
pub fn points(set: &Set) -> Vec<Tuple> {
    let depth = set.dim(Dim::SET);
    let tuple = |point: &poly::Point| (0..depth).map(|at| point.coordinate(Dim::SET, at).to_i128()).collect();
    let mut all: Vec<Tuple> = set.points().iter().filter_map(tuple).collect();
    all.sort();
    all
}
