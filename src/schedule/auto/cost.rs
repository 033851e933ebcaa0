//! The cycles that a candidate is expected to take: those of its instructions, and those of its cache misses.
//!
//! The model is of a core that does two arithmetic instructions, two loads and one store in a cycle.

use super::levels::Carried;
use super::machine::Machine;
use super::traffic;
use super::tree::{Head, Tree, extents, packing, trips};
use super::work::Work;
use super::workload::{Reference, Workload};

/// The cycles from one floating-point result to the next that needs it, and those of a way through memory.
const LATENCY: f64 = 4.0;
const FORWARDING: f64 = 5.0;
/// The cycles of entering and leaving a loop, and of one that LLVM has vectorised, with its remainder.
const ENTRY: f64 = 8.0;
const VECTOR_ENTRY: f64 = 30.0;
/// The constant trips up to which LLVM unrolls a loop, and the iterations that a processor sees at once.
const UNROLLED: f64 = 32.0;
const OVERLAP: f64 = 64.0;
/// The largest stride at which LLVM loads whole vectors and shuffles them.
const SHUFFLED: i64 = 4;
/// The share of the smaller of the two kinds of cost that does not hide behind the larger.
const EXPOSED: f64 = 0.4;
/// The speed-ups that threads are taken to give instructions and memory, and the cycles of starting them.
/// They are modest, so that an order which is worse for one thread must be much better for several.
const THREADS: (f64, f64) = (2.2, 1.6);
const THREAD_START: f64 = 15_000.0;
/// The iterations by which each row of a recurrence follows the one before it, where several run in step.
pub const LAG: i64 = 8;

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub workload: &'a Workload<'a>,
    pub machine: &'a Machine,
}

impl Model<'_> {
    /// Of all runs of `trees` within the loops of `path`.
    pub fn cycles(self, path: &[&Head], trees: &[Tree]) -> f64 {
        let (computing, waiting) = (self.computing(&mut path.to_vec(), trees), traffic::cycles(self, path, trees));
        computing.max(waiting) + EXPOSED * computing.min(waiting)
    }

    /// The part of `cycles` that each thread has, if the last loop of `path` is shared. Few iterations are shared unevenly.
    pub fn shared(self, path: &[&Head], cycles: f64, is_memory: bool) -> f64 {
        let Some(head) = path.last().filter(|head| head.has_threads) else { return cycles };
        let (count, around) = self.shared_trips(path, head);
        // A wavefront is no longer than the shorter side of its tiles, and grows and shrinks at the ends.
        let count = around.map_or(count, |around| around * count / (around + count - 1.0));
        cycles / (1.0 + (if is_memory { THREADS.1 } else { THREADS.0 } - 1.0) * (count - 1.0) / (count + 1.0))
    }

    /// The iterations of `head`, the last loop of `path`, and in a wavefront those of the loop around it.
    fn shared_trips(self, path: &[&Head], head: &Head) -> (f64, Option<f64>) {
        let at = |depth: usize| {
            head.level.members.iter().map(|&member| trips(self.workload, path, depth, member)).fold(1.0, f64::max)
        };
        (at(path.len() - 1), path.len().checked_sub(2).filter(|&outer| path[outer].is_wavefront).map(at))
    }

    /// How often threads are started for the last loop of `path`.
    fn starts(self, path: &[&Head]) -> f64 {
        let Some((head, outer)) = path.split_last().filter(|(head, _)| head.has_threads) else { return 0.0 };
        let runs = head.level.members.iter().map(|&member| self.runs(outer, member)).fold(1.0, f64::max);
        let (count, around) = self.shared_trips(path, head);
        runs * around.map_or(1.0, |around| 1.0 + count / around) * if head.pivot.is_some() { 2.0 } else { 1.0 }
    }

    /// How often the body of the last loop of `path` runs `member`.
    pub fn runs(self, path: &[&Head], member: usize) -> f64 {
        (0..path.len()).map(|depth| trips(self.workload, path, depth, member)).product()
    }

    fn computing<'t>(self, path: &mut Vec<&'t Head>, trees: &'t [Tree]) -> f64 {
        let direct: Vec<usize> = trees
            .iter()
            .filter_map(|tree| if let Tree::Statement(member) = tree { Some(*member) } else { None })
            .collect();
        let mut total =
            if direct.is_empty() { 0.0 } else { self.statements(path, &direct, direct.len() == trees.len()) };
        for tree in trees {
            let Tree::Loop(head, body) = tree else { continue };
            path.push(head);
            let own = self.computing(path, body);
            total += THREAD_START * self.starts(path) + self.shared(path, own, false);
            path.pop();
        }
        total
    }

    /// Of statements that stand side by side in the last loop of `path`.
    fn statements(self, path: &[&Head], members: &[usize], is_innermost: bool) -> f64 {
        let items = &self.workload.items;
        let Some(&first) =
            members.iter().max_by_key(|&&member| path.iter().filter(|head| head.point(member).is_some()).count())
        else {
            return 0.0;
        };
        let runs = self.runs(path, first);
        let is_long = |&depth: &usize| path[depth].point(first).is_some_and(|dim| !items[first].is_short(dim));
        let Some(depth) = (0..path.len()).rfind(is_long) else {
            return runs * members.iter().map(|&member| items[member].work.size as f64).sum::<f64>() / 3.0;
        };
        let (inner, unrolled) =
            (path[depth], (depth + 1..path.len()).map(|at| trips(self.workload, path, at, first)).product::<f64>());
        let works = || members.iter().map(|&member| &items[member].work);
        let (own_width, copies) = path
            .iter()
            .filter_map(|head| head.jam)
            .fold((1, 1), |(width, copies), jam| (width.max(jam.width), copies * jam.copies));
        let carried = if inner.is_parallel() { Carried::Nothing } else { inner.step.carried };
        let by_llvm = (own_width == 1 && is_innermost).then(|| self.llvm_width(inner, members, carried)).flatten();
        let (width, copies) = (by_llvm.unwrap_or(own_width) as f64, copies as f64);
        let vector = if by_llvm.is_some() { Some(inner) } else { path.iter().copied().find(|head| head.has_vectors()) };

        // All this is for one iteration, of all lanes.
        let (mut loads, mut stores, mut slots, mut held, mut once) = (0.0, 0.0, 0.0, 0.0, 0.0);
        let mut seen: Vec<&Reference> = Vec::new();
        for (member, reference) in
            members.iter().flat_map(|&member| items[member].references.iter().map(move |own| (member, own)))
        {
            let is_write = reference.access.is_write();
            if seen.iter().any(|other| {
                other.array() == reference.array()
                    && other.subscripts == reference.subscripts
                    && other.access.is_write() == is_write
            }) {
                continue;
            }
            seen.push(reference);
            let varies = |head: &Head| head.point(member).is_some_and(|dim| reference.varies_with(dim));
            let distinct: f64 = path
                .iter()
                .filter(|head| varies(head))
                .filter_map(|head| head.jam)
                .map(|jam| jam.copies as f64)
                .product();
            let is_whole = !vector.is_some_and(varies)
                || reference.is_dense
                    && vector.and_then(|head| head.point(member)).is_some_and(|dim| reference.runs_along(dim));
            let packed = packing(self.workload, path, member, reference);
            let apart = if by_llvm.is_some() && reference.is_dense { 2.0 } else { width };
            let pieces = if is_whole || packed.is_some() { 1.0 } else { apart };
            // The copy loads and stores each cell once.
            slots += distinct
                * (pieces - 1.0 + packed.map_or(0.0, |(_, reads)| if is_whole { 12.0 } else { 3.0 * width } / reads));
            match (path[depth..].iter().any(|head| varies(head)) || !is_innermost, is_write) {
                (true, true) => stores += distinct * pieces,
                (true, false) => loads += distinct * pieces,
                (false, _) => (held, once) = (held + if is_write { distinct } else { 0.0 }, once + distinct * pieces),
            }
        }
        held += copies * works().map(|work| work.accumulators as f64).sum::<f64>();
        let shared_operands =
            path.iter().filter_map(|head| head.jam).map(|jam| jam.copies as f64).fold(copies, f64::min);
        let operands = if shared_operands < copies {
            shared_operands * (seen.len() as f64 / 3.0).floor().max(1.0) + 1.0
        } else {
            2.0
        };
        let spilled = (held + operands - self.machine.registers as f64).max(0.0);
        (loads, stores) = (loads + 2.0 * spilled, stores + spilled);
        let guarded = works().map(|work| work.guarded_stores).sum::<usize>() as f64;
        stores += by_llvm.map_or(0.0, |_| copies * guarded * (self.machine.masked_store - 1.0));
        // Our own vectors leave a statement with branches to one lane after another.
        let branching = |work: &Work| if work.has_branches { own_width * work.size } else { 0 } as f64;
        slots += copies * works().map(|work| work.wide + width * work.narrow + branching(work)).sum::<f64>();
        let throughput = [slots / 2.0, loads / 2.0, stores, (slots + loads + stores + 2.0 / unrolled) / 4.0]
            .into_iter()
            .fold(0.0, f64::max);

        let is_sum = held > 0.0;
        let chain = match carried {
            Carried::Nothing | Carried::Order => 0.0,
            _ if by_llvm.is_some() => 0.0,
            // The processor guesses the branch, and does not wait for a store that it leaves out.
            _ if !is_sum && works().all(|work| work.guarded_stores > 0) => 0.0,
            _ if !works().any(|work| work.has_reals) => {
                if is_sum {
                    2.0
                } else {
                    2.0 + FORWARDING
                }
            }
            _ if is_sum => LATENCY,
            _ => {
                LATENCY * works().map(|work| work.wide).sum::<f64>().min(12.0) / 2.0
                    + if copies > 1.0 { FORWARDING } else { 0.0 }
            }
        };
        let dim = inner.point(first).unwrap_or(0);
        let length = extents(self.workload, &path[..depth], first)[dim];
        // The processor overlaps short sums with those that follow them.
        let chain =
            if is_sum && length == items[first].trips[dim] { chain * (length / OVERLAP).min(1.0) } else { chain };
        // Copies that depend on each other in one iteration add to its length, but the next iteration does not wait.
        let iteration = throughput.max(chain) + 0.1 * throughput.min(chain);
        let entry = match by_llvm {
            _ if !is_innermost => 0.0,
            _ if items[first].is_counted[dim] && items[first].trips[dim] <= UNROLLED => 0.0,
            Some(_) => once + VECTOR_ENTRY,
            None => once + ENTRY,
        };
        // At both ends of staggered rows, each runs alone.
        let is_staggered =
            chain > 0.0 && !is_sum && path.iter().any(|head| head.jam.is_some_and(|jam| !jam.is_parallel));
        let entry = entry + if is_staggered { LAG as f64 * (copies - 1.0) * copies * chain } else { 0.0 };
        runs * iteration / by_llvm.unwrap_or(1) as f64 + runs / unrolled / length * entry
    }

    /// The lanes that LLVM's vectoriser gives the innermost loop `head`.
    fn llvm_width(self, head: &Head, members: &[usize], carried: Carried) -> Option<usize> {
        let fits = |&member: &usize| {
            let (item, dim) = (&self.workload.items[member], head.point(member));
            let is_regular = |own: &Reference| {
                dim.is_some_and(|dim| !own.varies_with(dim) || own.stride_along(dim).is_some_and(|own| own <= SHUFFLED))
            };
            let keeps_order = carried <= Carried::Order || carried == Carried::Scalars && !item.work.is_ordered;
            keeps_order
                && item.work.narrow == 0.0
                && (!item.work.has_branches || self.machine.has_masks)
                && item.references.iter().all(is_regular)
        };
        Some(self.width(members, self.machine.llvm_bytes)).filter(|&width| width > 1 && members.iter().all(fits))
    }

    /// The lanes of a vector of the widest numbers that these statements have.
    pub fn width(self, members: &[usize], vector_bytes: usize) -> usize {
        let widest =
            members.iter().map(|&member| self.workload.items[member].work.bytes).max().filter(|&bytes| bytes > 0);
        widest.map_or(1, |bytes| (vector_bytes / bytes).max(1))
    }
}
