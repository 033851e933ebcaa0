//! Polly's schedule: what isl's scheduler makes of the dependences, with its innermost bands tiled.

use crate::deps::Dependences;
use crate::poly::{self, Dim, Failure, Id, NodeKind, Schedule, ScheduleConstraints, ScheduleNode, Search, UnionMap};
use crate::scop::Scop;

#[derive(Clone, Debug)]
pub struct Settings {
    /// isl operations for the scheduler (0: no limit).
    pub computeout: u64,
    pub search: Search,
    /// Keep only the ends of flow dependences close, not those of all.
    pub only_flow_is_close: bool,
    /// Drop from the dependences what the domains imply.
    pub simplify_dependences: bool,
    /// Tiles, tiles within those, and unrolled tiles within those.
    pub tilings: [Tiling; 3],
}

#[derive(Clone, Debug)]
pub struct Tiling {
    pub is_on: bool,
    /// For the first loops of a band; the others get `default_size`.
    pub sizes: Vec<u32>,
    pub default_size: u32,
}

impl Default for Settings {
    fn default() -> Self {
        let tiling = |is_on, default_size| Tiling { is_on, sizes: Vec::new(), default_size };
        Self {
            computeout: 300_000,
            search: Search {
                outer_coincidence: false,
                maximize_band_depth: true,
                fuses: false,
                max_constant_term: 20,
                max_coefficient: 20,
            },
            only_flow_is_close: false,
            simplify_dependences: true,
            tilings: [tiling(true, 32), tiling(false, 16), tiling(false, 2)],
        }
    }
}

/// A new tree for `scop` that keeps the `dependences`, apart from those within reductions.
pub fn reschedule(scop: &Scop, dependences: &Dependences, settings: &Settings) -> Result<Schedule, Failure> {
    let instances = scop.domains();
    let simplified = |pairs: UnionMap| match pairs.coalesce().detect_equalities() {
        pairs if settings.simplify_dependences => pairs.gist_domain(&instances).gist_range(&instances),
        pairs => pairs,
    };
    let kept = simplified(dependences.ordering());
    let close = if settings.only_flow_is_close { simplified(dependences.raw.clone()) } else { kept.clone() };
    let problem = ScheduleConstraints::on_domain(&instances).set_proximity(close).set_validity(&kept);
    let tree = poly::budget(settings.computeout, || problem.set_coincidence(kept).solve(settings.search))?;
    Ok(tile_below(tree.root(), &settings.tilings).schedule())
}

/// Tiles the bands in the subtree at `node`, and comes back to its place.
fn tile_below(node: ScheduleNode, tilings: &[Tiling; 3]) -> ScheduleNode {
    if !is_tilable(&node) {
        return (0..node.n_children()).fold(node, |node, child| tile_below(node.child(child), tilings).parent());
    }
    const NAMES: [&str; 3] = ["1st level tiling", "2nd level tiling", "Register tiling"];
    let levels = || tilings.iter().enumerate().filter(|(_, tiling)| tiling.is_on);
    let innermost = levels().fold(node, |band, (level, tiling)| {
        let marked = |band: ScheduleNode, part| {
            band.insert_mark(Id::new(&format!("{} - {part}", NAMES[level]), 0)).child(0usize)
        };
        let tiles = marked(band, "Tiles").tiled(|member| *tiling.sizes.get(member).unwrap_or(&tiling.default_size));
        let points = marked(tiles.child(0usize), "Points");
        if level == 2 { points.unrolled() } else { points }
    });
    // Each level has put two marks and a band above the points.
    (0..3 * levels().count()).fold(innermost, |node, _| node.parent())
}

/// Whether `node` is a band of several loops that may be permuted, with only statements in it.
fn is_tilable(node: &ScheduleNode) -> bool {
    let below = |node: &ScheduleNode, child: usize| node.clone().child(child);
    let has_only_statements = |body: ScheduleNode| match body.kind() {
        NodeKind::Sequence => (0..body.n_children()).all(|at| below(&below(&body, at), 0).kind() == NodeKind::Leaf),
        kind => kind == NodeKind::Leaf,
    };
    node.kind() == NodeKind::Band
        && node.is_permutable()
        && node.band_space().dim(Dim::SET) > 1
        && has_only_statements(below(node, 0))
}
