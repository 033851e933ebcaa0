//! Improves a nest whose order is chosen, one change at a time: split loops, tiles, and then threads.

use super::Tuning;
use super::copies::shared_part;
use super::cost::Model;
use super::levels::{Levels, Step};
use super::tree::{Head, Tree, extents};
use std::rc::Rc;

/// A change must bring the cost below this share.
const GAIN: f64 = 0.93;
/// The most changes of each kind, and the most that are weighed for each.
const ROUNDS: usize = 4;
const MOST_WEIGHED: usize = 300;
const TILE_SIZES: [i64; 5] = [1024, 256, 96, 32, 8];
/// The iterations of an outer loop, such as time steps, that go through one skewed tile.
const SWEEPS: i64 = 8;
const SKEWED_SIZES: [i64; 7] = [1024, 256, 64, 32, 16, 8, 4];
/// The rows of a tile in a wavefront that has no sweeps, and the widest tile of any. isl takes too long over wider ones.
const WAVE_ROWS: i64 = 64;
const WIDEST_WAVE: i64 = 256;

#[derive(Clone, Copy)]
pub struct Refiner<'a> {
    pub levels: &'a Levels<'a>,
    pub model: Model<'a>,
    pub tuning: &'a Tuning,
}

/// A loop, with the loops around it.
#[derive(Clone, Copy)]
struct LoopInNest<'t> {
    path: &'t [&'t Head],
    head: &'t Head,
    tree: &'t Tree,
}

impl LoopInNest<'_> {
    fn with_head(self, head: Head) -> Tree {
        Tree::Loop(head, self.tree.body().to_vec())
    }

    fn tile(self, step: &Rc<Step>, size: i64) -> Head {
        Head { tile: Some(size), ..Head::new(&self.head.level, step) }
    }

    fn under(self, heads: Vec<Head>) -> Tree {
        heads.into_iter().rfold(self.tree.clone(), |tree, head| Tree::Loop(head, vec![tree]))
    }
}

impl Refiner<'_> {
    pub fn refined(self, tree: Tree) -> Tree {
        let tree =
            self.improved(tree, false, |site| self.splits(site).into_iter().map(|head| site.with_head(head)).collect());
        let tree = self.improved(tree, false, |site| {
            let single = self.tiles(site).into_iter().map(|head| vec![head]);
            single.chain(self.skewed_tiles(site, SWEEPS)).map(|heads| site.under(heads)).collect()
        });
        if self.tuning.parallel { self.improved(tree, self.tuning.always, |site| self.threads(site)) } else { tree }
    }

    /// Takes the best of the replacements that `changes` offers for any loop, while that pays.
    fn improved(self, mut tree: Tree, is_forced: bool, changes: impl Fn(LoopInNest) -> Vec<Tree>) -> Tree {
        let weigh = |tree: Tree| (self.model.cycles(&[], std::slice::from_ref(&tree)), tree);
        let mut limit = if is_forced { f64::INFINITY } else { GAIN * weigh(tree.clone()).0 };
        for _ in 0..ROUNDS {
            let candidates = tree.loops().into_iter().flat_map(|(way, head)| {
                let all = changes(LoopInNest { path: &tree.path(&way), head, tree: tree.at(&way) });
                all.into_iter().map(|new| tree.changed(&way, &|_| new.clone())).collect::<Vec<_>>()
            });
            // Of two that are nearly as good, the earlier is further out and has larger tiles.
            let best = candidates.take(MOST_WEIGHED).map(weigh).reduce(|a, b| if b.0 < 0.98 * a.0 { b } else { a });
            let Some((cycles, better)) = best.filter(|(cycles, _)| *cycles < limit) else { break };
            (limit, tree) = (GAIN * cycles, better);
        }
        tree
    }

    fn splits(self, site: LoopInNest) -> Option<Head> {
        self.split(site.path, site.head).filter(|_| site.tree.loops().iter().all(|(_, own)| !own.packs))
    }

    /// `head`, split at the counter of a loop of `path`, if that leaves its parts independent.
    pub fn split(self, path: &[&Head], head: &Head) -> Option<Head> {
        if head.is_parallel() || head.tile.is_some() || path.iter().chain([&head]).any(|own| own.jam.is_some()) {
            return None;
        }
        let pivot =
            path.iter().find(|outer| outer.tile.is_none() && self.levels.is_parallel_beside(head, &outer.step))?;
        Some(Head { pivot: Some(pivot.step.clone()), ..head.clone() })
    }

    fn may_tile(self, site: LoopInNest) -> bool {
        site.path.iter().all(|outer| outer.jam.is_none() && !outer.is_wavefront) && !site.head.is_wavefront
    }

    /// The values of the leader's coordinate that `step` still has to go through at `site`, if it has no tiles yet.
    fn length(self, site: LoopInNest, step: &Step) -> Option<f64> {
        let leader = self.levels.leader(&site.head.level)?;
        let dim = step.rows[&leader].dim?;
        let is_own =
            |head: &Head| head.tile.is_some() && head.step.rows.get(&leader).is_some_and(|row| row.dim == Some(dim));
        let is_tiled =
            site.path.iter().any(|head| is_own(head)) || site.tree.loops().iter().any(|(_, head)| is_own(head));
        (!is_tiled).then(|| extents(self.model.workload, site.path, leader)[dim])
    }

    /// The loops that may come next at one place can be swapped, so each may have its tiles there.
    fn tiles(self, site: LoopInNest) -> Vec<Head> {
        let mut heads = Vec::new();
        for step in self.levels.steps(&site.head.level).iter().filter(|_| self.may_tile(site)) {
            let Some(length) = self.length(site, step) else { continue };
            let is_own = |head: &Head| head.step.rows.iter().all(|(member, row)| step.rows[member].dim == row.dim);
            let lanes = site
                .tree
                .loops()
                .iter()
                .filter(|(_, head)| is_own(head))
                .map(|(_, head)| head.lanes())
                .max()
                .unwrap_or(1) as i64;
            let mut sizes: Vec<i64> = TILE_SIZES
                .iter()
                .map(|size| (size / lanes).max(1) * lanes)
                .filter(|&size| 2.0 * size as f64 <= length)
                .collect();
            sizes.dedup();
            heads.extend(sizes.into_iter().map(|size| site.tile(step, size)));
        }
        heads
    }

    /// Tiles of a loop that carries something, around tiles of one or two loops further in, skewed as far as need be.
    fn skewed_tiles(self, site: LoopInNest, sweeps: i64) -> Vec<Vec<Head>> {
        let head = site.head;
        let is_long =
            |step: &Step, size: i64| self.length(site, step).is_some_and(|length| 2.0 * size as f64 <= length);
        if head.is_parallel() || head.tile.is_some() || !self.may_tile(site) || !is_long(&head.step, sweeps) {
            return Vec::new();
        }
        let sizes = |step: &Rc<Step>| -> Vec<Head> {
            SKEWED_SIZES.iter().filter(|&&size| is_long(step, size)).map(|&size| site.tile(step, size)).collect()
        };
        let (sweeps, skewed) = (site.tile(&head.step, sweeps), self.levels.skewed(&head.level, &head.step));
        let [first, second] = [0, 1].map(|at| skewed.get(at).map(sizes).unwrap_or_default());
        let single = first.iter().map(|own| vec![sweeps.clone(), own.clone()]);
        let double =
            first.iter().flat_map(|own| second.iter().map(|next| vec![sweeps.clone(), own.clone(), next.clone()]));
        single.chain(double).collect()
    }

    fn threads(self, site: LoopInNest) -> Vec<Tree> {
        let (head, items) = (site.head, &self.model.workload.items);
        let is_taken = site.path.iter().any(|outer| outer.has_threads || outer.jam.is_some())
            || site.tree.loops().iter().any(|(_, own)| own.has_threads);
        if is_taken || !head.level.members.iter().all(|&member| items[member].work.fits_threads) {
            return Vec::new();
        }
        let shared = |head: Head| Head { has_threads: true, ..head };
        if head.is_parallel() {
            return vec![site.with_head(shared(head.clone()))];
        }
        let mut all: Vec<Tree> = self.splits(site).into_iter().map(|head| site.with_head(shared(head))).collect();
        let copied = shared_part(self.levels, site.path, head);
        all.extend(copied.map(|part| site.with_head(Head { shared_part: Some(part), ..shared(head.clone()) })));
        all.extend(self.tiles(site).into_iter().filter(Head::is_parallel).map(|head| site.under(vec![shared(head)])));
        let tiled = [SWEEPS, WAVE_ROWS]
            .into_iter()
            .flat_map(|sweeps| self.skewed_tiles(site, sweeps))
            .map(|heads| site.under(heads))
            .chain([site.tree.clone()]);
        all.extend(tiled.filter_map(|tree| {
            let Tree::Loop(outer, body) = &tree else { return None };
            let [Tree::Loop(inner, rest)] = &body[..] else { return None };
            let is_band = [outer, inner]
                .iter()
                .all(|own| own.tile.is_some_and(|size| size <= WIDEST_WAVE) && !own.step.carries_scalars);
            let body = vec![Tree::Loop(shared(inner.clone()), rest.clone())];
            is_band.then(|| Tree::Loop(Head { is_wavefront: true, ..outer.clone() }, body))
        }));
        all
    }
}
