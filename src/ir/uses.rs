//! The users of each value.

use super::{Function, ValueId};
use crate::arena::{Idx, Table};

/// Which instructions use each value of one function.
#[derive(Clone, Debug)]
pub struct Uses {
    /// The users of value `v` are `users[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    users: Vec<ValueId>,
}

impl Uses {
    pub fn new(function: &Function) -> Self {
        let insts = || function.all_insts();
        let mut starts = vec![0; function.values.len() + 1];
        for (_, inst) in insts() {
            for operand in &inst.operands {
                starts[operand.index() + 1] += 1;
            }
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut users = vec![ValueId::new(0); starts[function.values.len()] as usize];
        let mut ends: Table<ValueId, u32> = starts[1..].to_vec().into();
        for (user, inst) in insts() {
            for &operand in &inst.operands {
                ends[operand] -= 1;
                users[ends[operand] as usize] = user;
            }
            // The uses so far are forward references, which LLVM turns round as it resolves them.
            users[ends[user] as usize..starts[user.index() + 1] as usize].reverse();
        }
        Self { starts, users }
    }

    /// The instructions in blocks that use `value`, once for each use, in the order of LLVM's use
    /// list: those after the definition from last to first, then those before it from first to last.
    pub fn users(&self, value: ValueId) -> &[ValueId] {
        &self.users[self.starts[value.index()] as usize..self.starts[value.index() + 1] as usize]
    }
}
