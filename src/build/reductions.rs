//! Marks reduction-like accesses: a load whose value reaches a store of the same cells, exactly
//! once and through one associative operator.

use super::model::UnfinishedStatement;
use super::region::FlatRegion;
use super::statements::Partition;
use crate::arena::{HashMap, HashSet};
use crate::ir::{BinaryOp, Flags, Inst, Op, ValueId};
use crate::options::limits;
use crate::scop::Reduction;

/// How a load's value has come to an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Path {
    Unchanged,
    Through(Reduction),
    /// Through mixed operators, or more than once.
    Other,
}

type Flows = Vec<(ValueId, Path)>;

pub fn mark(region: &FlatRegion, partition: &Partition, unfinished: &mut UnfinishedStatement) {
    let has = |write: bool| {
        unfinished.accesses.iter().any(|related| related.is_memory() && related.access.is_write() == write)
    };
    if !has(true) || !has(false) {
        return;
    }
    let (flows, mut spoiled) = trace(region, partition, unfinished);
    let position =
        |value| unfinished.accesses.iter().position(|related| related.is_memory() && related.access.value == value);
    let mut pairs = Vec::new();
    for (write, related) in unfinished.accesses.iter().enumerate().filter(|(_, related)| related.is_memory()) {
        let Some(Inst { op: Op::Store(_), operands, .. }) = region.function.inst(related.access.value) else {
            continue;
        };
        for &(load, path) in flows.get(&operands[0]).into_iter().flatten() {
            match (path, position(load)) {
                (Path::Through(operator), Some(read))
                    if !spoiled.contains(&load) && own_their_cells(unfinished, read, write) =>
                {
                    pairs.push((load, [read, write], operator));
                }
                _ => spoiled.extend([load]),
            }
        }
    }
    for (_, pair, operator) in pairs.into_iter().filter(|(load, ..)| !spoiled.contains(load)) {
        pair.into_iter().for_each(|index| unfinished.accesses[index].access.reduction = Some(operator));
    }
}

/// Which loads flow into each instruction, and which also flow into an address or out of the statement.
fn trace(
    region: &FlatRegion,
    partition: &Partition,
    unfinished: &UnfinishedStatement,
) -> (HashMap<ValueId, Flows>, HashSet<ValueId>) {
    let (mut flows, mut spoiled) = (HashMap::<ValueId, Flows>::default(), HashSet::default());
    let statement = &unfinished.statement;
    let hidden = statement.blocks[1..].iter().flat_map(|&block| &region.function.blocks[block].insts);
    for &id in statement.instructions.iter().chain(hidden) {
        let Some(inst) = region.function.inst(id) else { continue };
        let from = |operand: ValueId| flows.get(&operand).into_iter().flatten().copied();
        spoiled.extend(inst.address().into_iter().flat_map(from).map(|(load, _)| load));
        let mut own = Flows::new();
        match inst.op {
            Op::Load(_) => own.push((id, Path::Unchanged)),
            Op::Store(_) => {}
            _ => {
                let through = operator(region, inst).map_or(Path::Other, Path::Through);
                for (load, path) in inst.operands.iter().flat_map(|&operand| from(operand)) {
                    let path = if path == Path::Unchanged || path == through { through } else { Path::Other };
                    match own.iter_mut().find(|(earlier, _)| *earlier == load) {
                        Some(earlier) => earlier.1 = Path::Other,
                        None => own.push((load, path)),
                    }
                }
            }
        }
        if own.len() > limits::REDUCTION_INPUTS {
            spoiled.extend(own.drain(..).map(|(load, _)| load));
        }
        if region.uses.users(id).iter().any(|&user| partition.of_instruction(user) != partition.of_instruction(id)) {
            spoiled.extend(own.iter().map(|&(load, _)| load));
        }
        flows.insert(id, own);
    }
    (flows, spoiled)
}

fn operator(region: &FlatRegion, inst: &Inst) -> Option<Reduction> {
    let Op::Binary(operator) = inst.op else { return None };
    let reduction = match operator {
        BinaryOp::FAdd | BinaryOp::FMul if !inst.flags.contains(Flags::FAST) => return None,
        BinaryOp::Add | BinaryOp::FAdd => Reduction::Add,
        BinaryOp::Mul | BinaryOp::FMul if !region.options.disable_multiplicative_reductions => Reduction::Mul,
        BinaryOp::Or => Reduction::Or,
        BinaryOp::Xor => Reduction::Xor,
        BinaryOp::And => Reduction::And,
        _ => return None,
    };
    Some(reduction)
}

/// Whether the two accesses share a cell, and no other access of the statement touches either's.
fn own_their_cells(unfinished: &UnfinishedStatement, read: usize, write: usize) -> bool {
    let accesses = &unfinished.accesses;
    let is_alike = |other: usize| {
        accesses[other].access.array == accesses[read].access.array
            && accesses[other].reference.subscripts.len() == accesses[read].reference.subscripts.len()
    };
    if !is_alike(write) || !accesses[read].access.relation.has_equal_space(&accesses[write].access.relation) {
        return false;
    }
    let cells = |index: usize| unfinished.exact(&accesses[index]).range();
    let (loaded, stored) = (cells(read), cells(write));
    if loaded.is_disjoint(&stored) {
        return false;
    }
    let both = loaded.union(stored);
    (0..accesses.len())
        .filter(|&other| other != read && other != write && is_alike(other))
        .all(|other| cells(other).is_disjoint(&both))
}
