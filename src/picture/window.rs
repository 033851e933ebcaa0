//! The part of a domain that is small enough to draw.

use crate::poly::{self, Dim, Map, Set, Val};

/// A nest of more than two loops shows this many slices.
const SLICES: usize = 6;
/// An axis shows all its values up to this many, and otherwise the first few.
const PLANE: Span = Span { whole: 24, first: 8 };
const SLICE: Span = Span { whole: 10, first: 6 };
/// An axis is not broken to skip this many values or fewer.
pub const SMALL_GAP: i128 = 8;
/// How often a window grows to show an arrow, and how many values it takes at each end of that.
const WIDENINGS: (usize, i128) = (3, 3);

struct Span {
    whole: i128,
    first: i128,
}

/// The counters of an instance, or the subscripts of a cell.
pub type Tuple = Vec<i128>;

/// Some slices of a domain, and some runs of values on each of their axes.
#[derive(Clone)]
pub struct Window {
    domain: Set,
    slices: Set,
    /// For the last one or two dimensions, the first and the last value of each run.
    axes: Vec<(usize, Vec<(i128, i128)>)>,
}

/// The first slices of `domain`, which has no parameters, and their first rows and columns.
pub fn of(domain: &Set) -> Set {
    Window::at_start(domain).instances()
}

impl Window {
    pub fn at_start(domain: &Set) -> Self {
        let depth = domain.dim(Dim::SET);
        let outer = depth.saturating_sub(2);
        let slices = if outer == 0 { domain.clone() } else { first_slices(domain, outer) };
        let (mut window, span) =
            (Self { domain: domain.clone(), slices, axes: Vec::new() }, if outer == 0 { PLANE } else { SLICE });
        for at in outer..depth {
            let so_far = window.instances();
            let run = so_far.clone().dim_min_val(at).to_i128().map(|low| {
                let high = so_far.dim_max_val(at).to_i128().filter(|high| high.saturating_sub(low) < span.whole);
                (low, high.unwrap_or(low.saturating_add(span.first - 1)))
            });
            window.axes.push((at, Vec::from_iter(run)));
        }
        window
    }

    pub fn instances(&self) -> Set {
        self.on_axes(self.slices.clone())
    }

    /// The points of `set`, which has the domain's depth, that lie on the axes.
    pub fn on_axes(&self, set: Set) -> Set {
        self.axes.iter().fold(set, |set, (at, runs)| {
            let within = |&(low, high): &(i128, i128)| {
                set.clone().lower_bound_val(Dim::SET, *at, Val::int(low)).upper_bound_val(Dim::SET, *at, Val::int(high))
            };
            runs.iter().map(within).fold(Set::empty(set.space()), Set::union)
        })
    }

    /// Grows until it shows one pair of each of the `relations`, which lead to the domain from within the same slice.
    pub fn show(&mut self, relations: impl Iterator<Item = Map>) {
        let (depth, mut room) = (self.domain.dim(Dim::SET), WIDENINGS.0);
        for pairs in relations {
            let visible = pairs.clone().intersect_range(self.instances()).domain();
            if room == 0 || pairs.is_empty() || !self.on_axes(visible).is_empty() {
                continue;
            }
            let Some(pair) = points(&pairs.wrap().lexmin()).pop() else { continue };
            let fix = |set: Set, at: usize| set.fix_val(Dim::SET, at, Val::int(pair[at]));
            self.slices = self.slices.clone().union((0..depth.saturating_sub(2)).fold(self.domain.clone(), fix));
            for (at, runs) in &mut self.axes {
                runs.extend([pair[*at], pair[depth + *at]].map(|end| (end, end.saturating_add(WIDENINGS.1 - 1))));
                runs.sort_unstable();
                runs.dedup_by(|later, earlier| {
                    let joins = later.0.saturating_sub(earlier.1) <= SMALL_GAP + 1;
                    earlier.1 = if joins { earlier.1.max(later.1) } else { earlier.1 };
                    joins
                });
            }
            room -= 1;
        }
    }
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

/// The same for a relation.
pub fn pairs_at(relation: Map, values: &Set) -> Map {
    at(relation.wrap(), values).unwrap()
}
