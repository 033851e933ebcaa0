//! What the scheduler did, for a remark.

use super::tree::{Head, Tree};
use super::workload::Workload;
use crate::schedule::Plan;
use std::fmt;

#[derive(Clone, Default)]
pub struct Choice {
    pub changes: Vec<Change>,
    /// The cycles of the program's order over those of the new one, by the cost model.
    pub gain: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Distributed,
    Fused,
    Interchanged,
    Split,
    Tiled { size: i64 },
    Skewed,
    Vectorised { lanes: usize },
    Jammed { copies: usize },
    Packed { arrays: usize },
    Threads,
    Copies,
    Wavefront,
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Change::Distributed => write!(out, "distributed a loop, so that each part has its own order"),
            Change::Fused => write!(out, "fused loops that share data"),
            Change::Interchanged => write!(out, "interchanged loops for shorter strides or independent iterations"),
            Change::Split => write!(out, "split a loop at an outer counter, which leaves its iterations independent"),
            Change::Tiled { size } => write!(out, "tiled a loop by {size} to keep its data in the cache"),
            Change::Skewed => write!(out, "skewed a loop, so that several sweeps or rows go through its data together"),
            Change::Vectorised { lanes } => {
                write!(out, "ran {lanes} iterations of an outer loop as vectors, each in its own order")
            }
            Change::Jammed { copies } => {
                write!(out, "unrolled and jammed a loop by {copies} to share loads and hide latency")
            }
            Change::Packed { arrays: 1 } => write!(out, "packed an operand that is read many times"),
            Change::Packed { arrays } => write!(out, "packed {arrays} operands that are read many times"),
            Change::Threads => write!(out, "shared an independent loop among threads"),
            Change::Copies => {
                write!(out, "shared a loop among threads that have their own accumulators or scratch space")
            }
            Change::Wavefront => write!(out, "ran the tiles in wavefronts, since no loop is independent"),
        }
    }
}

impl Choice {
    pub fn new(workload: &Workload, trees: &[Tree], plan: &Plan, gain: f64) -> Self {
        let mut changes = Vec::new();
        let heads: Vec<&Head> = trees.iter().flat_map(Tree::loops).map(|(_, head)| head).collect();
        let loops_of = |head: &Head| -> Vec<_> {
            head.level
                .members
                .iter()
                .filter_map(|&member| Some(workload.items[member].statement.loops[head.point(member)?]))
                .collect()
        };
        for (at, head) in heads.iter().enumerate() {
            let (own, mut note) =
                (loops_of(head), |holds: bool, change: Change| changes.extend(holds.then_some(change)));
            note(
                heads[..at].iter().any(|other| loops_of(other).iter().any(|id| own.contains(id))),
                Change::Distributed,
            );
            note(own.iter().any(|&id| id != own[0]), Change::Fused);
            note(head.pivot.is_some(), Change::Split);
            note(head.tile.is_some(), Change::Tiled { size: head.tile.unwrap_or(0) });
            note(
                head.step
                    .rows
                    .values()
                    .any(|row| row.function.factors.iter().filter(|&&factor| factor != 0).count() > 1),
                Change::Skewed,
            );
            note(head.has_vectors(), Change::Vectorised { lanes: head.lanes() });
            note(head.jam.is_some() && !head.has_vectors(), Change::Jammed { copies: head.lanes() });
            note(head.has_threads, if head.shared_part.is_some() { Change::Copies } else { Change::Threads });
            note(head.is_wavefront, Change::Wavefront);
        }
        let is_moved = |tree: &Tree| {
            tree.statements()
                .iter()
                .any(|(way, member)| !tree.path(way).iter().filter_map(|head| head.point(*member)).is_sorted())
        };
        changes.extend(trees.iter().any(is_moved).then_some(Change::Interchanged));
        changes.extend((!plan.extents.is_empty()).then_some(Change::Packed { arrays: plan.extents.len() }));
        changes.sort();
        changes.dedup();
        Self { changes, gain }
    }
}
