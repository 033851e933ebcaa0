//! Some instances of a statement, in the order of a new schedule, each with its tile.
//!
//! Real tiles hold thousands of instances. So the parameters get values for which each tiled axis has a few tiles, and
//! the instances are sampled at even distances. Their order and their tiles are those of the schedule itself.

use super::counters;
use super::stage::{self, OPERATIONS, Setting, Trouble};
use super::window::{self, Tuple};
use crate::arena::HashMap;
use crate::poly::{self, Aff, Dim, LocalSpace, Map, MultiAff, NodeKind, ScheduleNode, Set, UnionMap, UnionSet, Val};
use crate::report::loops::Names;
use crate::scop::{Scop, Statement};

/// How many tiles an axis shows, and how many samples of each.
#[derive(Clone, Copy)]
struct Sampling {
    tiles: i128,
    in_a_tile: i128,
    /// The samples of an axis without tiles.
    untiled: i128,
}

const PLANE: Sampling = Sampling { tiles: 3, in_a_tile: 4, untiled: 12 };
/// For the rows and columns of a picture with panels; for the one axis that gives those, and for each of several.
const PANEL: Sampling = Sampling { tiles: 2, in_a_tile: 4, untiled: 8 };
const ACROSS_PANELS: [Sampling; 2] =
    [Sampling { tiles: 2, in_a_tile: 2, untiled: 3 }, Sampling { tiles: 2, in_a_tile: 1, untiled: 2 }];
/// Further axes show their first value only.
const MOST_AXES: usize = 5;

pub struct Order {
    pub name: String,
    pub values: String,
    /// What each dimension of the domain counts.
    pub counters: Vec<String>,
    /// The dimensions as they are drawn: the last runs to the right.
    pub axes: Vec<usize>,
    /// As they run.
    pub visits: Vec<Visit>,
    pub notes: Vec<String>,
}

pub struct Visit {
    pub instance: Tuple,
    /// The counters of the loops over tiles around it.
    pub tile: Tuple,
}

/// The instances that reach one leaf of the schedule tree.
struct Leaf {
    /// To the counters of their loops over tiles.
    tiles: Map,
    /// How many values of each dimension a tile holds.
    sizes: Vec<Option<i128>>,
}

pub fn of(scop: &Scop, names: &Names, statement: &Statement, settings: &[Setting]) -> Result<Order, Trouble> {
    let leaves = poly::budget(OPERATIONS, || leaves(&scop.schedule_tree().root(), statement))?;
    let depth = statement.loops.len();
    let sizes: Vec<Option<i128>> = (0..depth).map(|at| leaves.iter().filter_map(|leaf| leaf.sizes[at]).min()).collect();
    // Tiles are best seen within a panel.
    let mut axes: Vec<usize> = (0..depth).collect();
    axes.sort_by_key(|&at| depth > 2 && sizes[at].is_some());
    axes[depth.saturating_sub(2)..].sort_unstable();
    let sampling = |at: usize| match axes.iter().rev().position(|&axis| axis == at).unwrap_or(0) {
        _ if depth <= 2 => PLANE,
        0 | 1 => PANEL,
        MOST_AXES.. => Sampling { tiles: 1, in_a_tile: 1, untiled: 1 },
        _ => ACROSS_PANELS[usize::from(depth > 3)],
    };
    let long_enough = |at: usize| {
        let last = Val::int(sizes[at]? * sampling(at).tiles - 1);
        Some(statement.domain.clone().lower_bound_val(Dim::SET, at, last))
    };
    let (point, values) =
        stage::values(scop, names, &[statement], settings, || (0..depth).filter_map(long_enough).collect())?;
    let (name, counters) = (statement.name.clone(), counters::labels(names, statement));
    let (visits, notes) = poly::budget(OPERATIONS, || {
        let domain = window::at(statement.domain.clone(), &point);
        let runs: Option<Vec<Run>> = (0..depth).map(|at| Run::new(&domain, at, sizes[at], sampling(at))).collect();
        let Some(runs) = runs else { return (Vec::new(), vec!["The statement does not run at these values.".into()]) };
        let shown = sample(&domain, &runs);
        let notes = notes(&counters, &sizes, &runs, domain.is_subset(&shown));
        (visits(scop, &leaves, &shown, &point), notes)
    })?;
    Ok(Order { name, values, counters, axes, visits, notes })
}

fn leaves(node: &ScheduleNode, statement: &Statement) -> Vec<Leaf> {
    if node.kind() != NodeKind::Leaf {
        return (0..node.n_children()).flat_map(|child| leaves(&node.clone().child(child), statement)).collect();
    }
    let own = node.counters().intersect_domain(UnionSet::from_set(&statement.domain));
    own.maps().into_iter().filter(|counters| !counters.is_empty()).map(Leaf::new).collect()
}

impl Leaf {
    fn new(counters: Map) -> Self {
        let (count, depth) = (counters.dim(Dim::Out), counters.dim(Dim::In));
        let mut leaf = Self { tiles: Map::from_domain(counters.clone().domain()), sizes: vec![None; depth] };
        for at in 0..count {
            let own = counters.clone().project_out(Dim::Out, at + 1, count - at - 1).project_out(Dim::Out, 0usize, at);
            let sizes: Vec<Option<i128>> = (0..depth).map(|axis| tile_size(&own, axis)).collect();
            if sizes.iter().any(Option::is_some) {
                leaf.tiles = leaf.tiles.flat_range_product(own);
                leaf.sizes
                    .iter_mut()
                    .zip(sizes)
                    .for_each(|(least, own)| *least = least.iter().copied().chain(own).min());
            }
        }
        leaf
    }
}

/// If `counter` numbers tiles along `axis`, their size: it changes there, in one direction, and not at every step.
fn tile_size(counter: &Map, axis: usize) -> Option<i128> {
    let domain = counter.clone().domain();
    let others = (0..domain.dim(Dim::SET)).filter(|&at| at != axis);
    let in_line =
        others.fold(Map::from_domain_and_range(&domain, &domain), |pairs, at| pairs.equate(Dim::In, at, Dim::Out, at));
    let forwards = in_line.order_lt(Dim::In, axis, Dim::Out, axis);
    let rises = forwards.clone().intersect(counter.clone().lex_lt_map(counter));
    let falls = forwards.clone().intersect(counter.clone().lex_lt_map(counter).reverse());
    let stays = (rises.is_empty() != falls.is_empty())
        .then(|| forwards.intersect(counter.clone().apply_range(counter.clone().reverse())))?;
    let distances = stays.deltas();
    let count = distances.dim(Dim::Param);
    Some(distances.project_out(Dim::Param, 0, count).dim_max_val(axis).to_i128()? + 1)
}

/// The values that are drawn of one dimension.
struct Run {
    first: i128,
    stride: i128,
    count: i128,
}

impl Run {
    fn new(domain: &Set, at: usize, tile: Option<i128>, sampling: Sampling) -> Option<Self> {
        let first = domain.clone().dim_min_val(at).to_i128()?;
        let length = domain.clone().dim_max_val(at).to_i128().map_or(1, |last| last - first + 1);
        let count = if tile.is_some() { sampling.tiles * sampling.in_a_tile } else { sampling.untiled };
        let spread = (((length + count - 1) / count) as u128).next_power_of_two() as i128;
        let stride = tile.map_or(spread, |size| spread.min((size + sampling.in_a_tile - 1) / sampling.in_a_tile));
        Some(Self { first, stride, count: tile.map_or(count, |size| count.min(sampling.tiles * size)) })
    }
}

fn sample(domain: &Set, runs: &[Run]) -> Set {
    let (mut numbers, mut spread) = (Set::universe(domain.space()), MultiAff::zero(domain.space().map_from_set()));
    for (at, run) in runs.iter().enumerate() {
        numbers = numbers.lower_bound(Dim::SET, at, 0).upper_bound_val(Dim::SET, at, Val::int(run.count - 1));
        let first = Aff::constant(LocalSpace::new(domain.space()), Val::int(run.first));
        spread = spread.set_aff(at, first.with_factor(Dim::In, at, Val::int(run.stride)));
    }
    let sampled = numbers.apply(Map::from_multi_aff(spread)).intersect(domain);
    // The samples can miss a thin domain.
    if sampled.is_empty() { window::of(domain) } else { sampled }
}

fn visits(scop: &Scop, leaves: &[Leaf], shown: &Set, point: &Set) -> Vec<Visit> {
    let depth = shown.dim(Dim::SET);
    let values = |function: Map| {
        let pairs = window::points(&window::pairs_at(function.intersect_domain(shown), point).wrap());
        pairs.into_iter().map(move |mut instance| (instance.split_off(depth.min(instance.len())), instance))
    };
    let tiles = leaves.iter().flat_map(|leaf| values(leaf.tiles.clone()));
    let mut tiles: HashMap<Tuple, Tuple> = tiles.map(|(tile, instance)| (instance, tile)).collect();
    let times: UnionMap = scop.schedule_tree().map().intersect_domain(UnionSet::from_set(shown));
    let mut timed: Vec<(Tuple, Tuple)> = times.maps().into_iter().flat_map(values).collect();
    timed.sort();
    timed
        .into_iter()
        .map(|(_, instance)| Visit { tile: tiles.remove(&instance).unwrap_or_default(), instance })
        .collect()
}

fn notes(counters: &[String], sizes: &[Option<i128>], runs: &[Run], is_whole: bool) -> Vec<String> {
    let along = |amounts: Vec<Option<i128>>| {
        let parts = amounts
            .into_iter()
            .zip(counters)
            .filter_map(|(amount, name)| Some(format!("{} along {}", amount?, direction(name))));
        parts.reduce(|all, next| format!("{all}, {next}"))
    };
    let strides = along(runs.iter().map(|run| Some(run.stride).filter(|&stride| stride > 1)).collect());
    let part = match strides {
        Some(strides) => Some(format!("The instances are a sample, in steps of {strides}.")),
        None => (!is_whole).then(|| "The domain is larger: only a part is drawn.".into()),
    };
    along(sizes.into()).map(|sizes| format!("A tile spans {sizes}.")).into_iter().chain(part).collect()
}

/// The label of an axis without its constant, which does not change distances: `i` for `i - 1`.
fn direction(label: &str) -> &str {
    let rest = label.trim_end_matches(|last: char| last.is_ascii_digit());
    rest.strip_suffix(" - ").or(rest.strip_suffix(" + ")).unwrap_or(label)
}
