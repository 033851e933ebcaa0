//! Finds the variables that keep their initial values.

use super::{Const, GlobalId, GlobalKind, Linkage, Module, Op};
use crate::arena::HashSet;

/// The longest chain of offsets that leads from a variable to a load of it.
const MOST_OFFSETS: usize = 16;

impl Module {
    /// Whether the variable is constant, or local to the file and only ever loaded by its functions. A store through
    /// a pointer that is chosen, or comes from another initial value, is not seen.
    pub fn seems_unchanged(&self, id: GlobalId) -> bool {
        let global = &self.globals[id];
        let GlobalKind::Variable { initialized: true, is_constant, .. } = global.kind else { return false };
        is_constant
            || global.linkage == Linkage::Local && !self.exposed.get_or_init(|| self.find_exposed()).contains(&id)
    }

    /// The globals whose address some function stores, stores to or hands on.
    fn find_exposed(&self) -> HashSet<GlobalId> {
        let mut exposed = HashSet::default();
        for function in &self.functions {
            let source =
                |&value: &_| function.operation(value).filter(|inst| is_offset(&inst.op)).map(|inst| inst.operands[0]);
            let insts = function.all_insts();
            for (_, inst) in
                insts.filter(|(_, inst)| matches!(inst.op, Op::Store(_) | Op::Call(_) | Op::Ret | Op::Other(_)))
            {
                for &operand in &inst.operands {
                    let root = std::iter::successors(Some(operand), source).take(MOST_OFFSETS).last();
                    if let Some(&Const::Global(id)) = root.and_then(|root| function.constant(root)) {
                        exposed.insert(id);
                    }
                }
            }
        }
        exposed
    }
}

fn is_offset(op: &Op) -> bool {
    matches!(op, Op::Gep(_) | Op::Cast(_))
}
