//! Whether a scheduler has anything to gain, once the other passes have done what they can.

use super::is_in_memory;
use crate::scop::{Scop, Statement};

/// A statement that writes a register is tied to its place. Among the others it takes two loops, or two statements in
/// one, to have something to rearrange.
pub fn is_worth_scheduling(scop: &Scop) -> bool {
    let is_free = |statement: &&Statement| {
        let mut writes = statement.accesses.iter().filter(|access| access.is_write()).peekable();
        writes.peek().is_some() && writes.all(|write| is_in_memory(scop, write))
    };
    scop.statements.iter().filter(is_free).map(|statement| statement.loops.len()).sum::<usize>() > 1
}
