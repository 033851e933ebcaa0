//! The cycles that a candidate waits for its caches.
//!
//! If what one iteration of a loop touches fits in a cache, the loop loads each of its lines once. If not, each iteration starts afresh.

use super::cost::Model;
use super::machine::LINE;
use super::tree::{Head, Tree, extents, packing, trips};
use super::workload::Reference;
use crate::scop::ArrayId;
use smallvec::SmallVec;

/// The further cycles that a line of a long run takes when it misses each level.
const MISS: [f64; 3] = [1.5, 2.5, 8.0];
/// A short run is not prefetched, and takes up to this many times as long. Rows far apart also share few sets of a cache.
const SCATTERED: f64 = 4.0;
/// The bytes from which a run is prefetched.
const RUN: f64 = 256.0;
/// The share of a cache that a loop can fill without losing lines.
const USABLE: f64 = 0.8;
/// Addresses that differ by a multiple of this compete for the same sets.
const PAGE: f64 = 4096.0;
/// The alignment that rows of unknown length are taken to have: such lengths are often powers of two.
const ROW_ALIGNMENT: f64 = 1024.0;

/// One reference at its place in the candidate.
struct Stream<'a> {
    member: usize,
    reference: &'a Reference<'a>,
    /// By how much its way through memory is worse than one long run.
    penalty: f64,
    /// The depth of the loop that packs it.
    packed: Option<usize>,
}

/// Of all runs of `trees` within the loops of `path`.
pub fn cycles(model: Model, path: &[&Head], trees: &[Tree]) -> f64 {
    let mut streams = Vec::new();
    let mut misses = of_body(model, &mut path.to_vec(), trees, &mut streams);
    for depth in (0..path.len()).rev() {
        misses = of_loop(model, &path[..=depth], &streams, misses);
    }
    misses.iter().zip(MISS).map(|(lines, cycles)| lines * cycles).sum()
}

/// The misses of one run of `trees`. Adds their references to `streams`.
fn of_body<'t, 'a>(
    model: Model<'a>,
    path: &mut Vec<&'t Head>,
    trees: &'t [Tree],
    streams: &mut Vec<Stream<'a>>,
) -> [f64; 3] {
    let mut total = [0.0; 3];
    for tree in trees {
        let first = streams.len();
        let own = match tree {
            Tree::Statement(member) => {
                streams.extend(
                    model.workload.items[*member]
                        .references
                        .iter()
                        .map(|reference| stream(model, path, *member, reference)),
                );
                [footprint(model, path, &streams[first..]).1; 3]
            }
            Tree::Loop(head, body) => {
                path.push(head);
                let inner = of_body(model, path, body, streams);
                let own = of_loop(model, path, &streams[first..], inner);
                path.pop();
                own
            }
        };
        total = std::array::from_fn(|level| total[level] + own[level]);
    }
    total
}

/// The misses of one run of the last loop of `path`, given those of one iteration.
fn of_loop(model: Model, path: &[&Head], streams: &[Stream], inner: [f64; 3]) -> [f64; 3] {
    let depth = path.len() - 1;
    let count = streams.iter().map(|stream| trips(model.workload, path, depth, stream.member)).fold(1.0, f64::max);
    let ((room, _), (_, all)) = (footprint(model, path, streams), footprint(model, &path[..depth], streams));
    std::array::from_fn(|level| {
        // Reuse fades as the cache overflows.
        let lost = (room / (USABLE * model.machine.caches[level]) - 1.0).clamp(0.0, 1.0);
        let afresh = count * inner[level];
        model.shared(path, lost * afresh + (1.0 - lost) * all.min(afresh), true)
    })
}

fn stream<'a>(model: Model, path: &[&Head], member: usize, reference: &'a Reference<'a>) -> Stream<'a> {
    let item = &model.workload.items[member];
    let moving =
        |depth: usize| path[depth].point(member).filter(|&dim| reference.varies_with(dim) && !item.is_short(dim));
    let innermost = (0..path.len()).rfind(|&depth| moving(depth).is_some()).unwrap_or(0);
    let within = extents(model.workload, &path[..innermost], member);
    let run = reference
        .subscripts
        .last()
        .map_or(1.0, |last| span(&last.factors, &within).min(points(&last.factors, &within)))
        * reference.bytes;
    // A whole short row is continued by the next.
    let is_whole_row = run <= RUN
        && path.get(innermost).is_some_and(|head| head.jam.is_none())
        && moving(innermost).is_some_and(|dim| reference.runs_along(dim) && within[dim] == item.trips[dim]);
    let goes_on = |dim: usize| match &reference.subscripts[..] {
        _ if reference.stride_along(dim).is_some_and(|cells| cells as f64 * reference.bytes <= run + LINE) => true,
        [.., before, _] => before.factors[dim].abs() == 1,
        _ => false,
    };
    let run =
        if is_whole_row && (0..innermost).rev().find_map(moving).is_some_and(goes_on) { f64::INFINITY } else { run };
    let packed = packing(model.workload, path, member, reference).map(|(depth, _)| depth);
    Stream { member, reference, penalty: 1.0 + (SCATTERED - 1.0) * (RUN / run / 2.0).min(1.0), packed }
}

/// From the least to the greatest value of a subscript.
fn span(factors: &[i64], extents: &[f64]) -> f64 {
    1.0 + factors.iter().zip(extents).map(|(&factor, extent)| (factor as f64).abs() * (extent - 1.0)).sum::<f64>()
}

/// The most values that it can have.
fn points(factors: &[i64], extents: &[f64]) -> f64 {
    factors.iter().zip(extents).filter(|&(&factor, _)| factor != 0).map(|(_, extent)| extent).product()
}

/// The values that each coordinate takes within one iteration of the last loop of `path`. A skewed tile moves with each sweep.
fn reach(model: Model, path: &[&Head], member: usize) -> SmallVec<[f64; 6]> {
    let mut all = extents(model.workload, path, member);
    for row in path.iter().filter(|head| head.tile.is_some()).map(|head| head.row(member)) {
        if let Some(dim) = row.dim.filter(|&dim| path.iter().all(|head| head.point(member) != Some(dim))) {
            all[dim] = span(&row.function.factors, &all).min(model.workload.items[member].trips[dim]);
        }
    }
    all
}

/// The bytes of cache that one iteration of the last loop of `path` needs, and the weighted lines that it loads.
fn footprint(model: Model, path: &[&Head], streams: &[Stream]) -> (f64, f64) {
    // References of one array that move alike with the loops around are taken to share their cells.
    let mut groups: SmallVec<[(ArrayId, u64, f64, f64); 8]> = SmallVec::new();
    let mut own = (usize::MAX, SmallVec::new());
    for &Stream { member, reference, penalty, packed } in streams {
        if own.0 != member {
            own = (member, reach(model, path, member));
        }
        let is_buffer = packed.is_some_and(|depth| depth < path.len());
        let (lines, crowded) = match reference.subscripts.split_last() {
            Some((last, outer)) => {
                let rows: f64 =
                    outer.iter().map(|one| span(&one.factors, &own.1).min(points(&one.factors, &own.1))).product();
                let in_row = 1.0 + (span(&last.factors, &own.1) - 1.0) * reference.bytes / LINE;
                // Aligned rows crowd into a few sets. That matters most where a line has to last for many iterations.
                let alignment = reference.row_alignment.unwrap_or(ROW_ALIGNMENT);
                let is_column = !is_buffer && rows > 1.0 && in_row < 1.5;
                let crowded = if is_column { USABLE * rows * PAGE.min(2.0 * alignment) } else { 0.0 };
                (rows * in_row.min(points(&last.factors, &own.1)), crowded)
            }
            None => (own.1.iter().product(), 0.0),
        };
        let cells = || reference.subscripts.iter().map(|one| points(&one.factors, &own.1)).product::<f64>();
        let (lines, penalty) = if is_buffer { (cells() * reference.bytes / LINE, 1.0) } else { (lines, penalty) };
        let penalty = if crowded > 0.0 { SCATTERED } else { penalty };
        let moves = path
            .iter()
            .filter_map(|head| head.row(member).dim)
            .flat_map(|dim| reference.subscripts.iter().map(move |one| one.factors[dim] != 0));
        let pattern = moves.fold(u64::from(is_buffer), |bits, moves| bits.rotate_left(1) ^ u64::from(moves));
        let (room, loaded) = (
            crowded.max(lines * LINE * (1.0 + penalty) / 2.0),
            lines * penalty * if reference.access.is_write() { 1.5 } else { 1.0 },
        );
        match groups.iter_mut().find(|group| (group.0, group.1) == (reference.array(), pattern)) {
            Some(group) => (group.2, group.3) = (group.2.max(room), group.3.max(loaded)),
            None => groups.push((reference.array(), pattern, room, loaded)),
        }
    }
    groups.iter().fold((0.0, 0.0), |(room, loaded), group| (room + group.2, loaded + group.3))
}
