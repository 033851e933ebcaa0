//! The rules that need a whole function: where phis stand and what they list, and dominance.
//!
//! Types are checked while instructions are read. Together these let later passes index operands freely.

use super::error::{ParseError, Result};
use crate::arena::Table;
use crate::cfg::{Cfg, Dominators};
use crate::ir::{BlockId, Function, Inst, ValueId};

pub fn check(function: &Function) -> Result<()> {
    let cfg = Cfg::new(function);
    if let Some(&source) = cfg.predecessors(function.entry()).first() {
        return Err(fault(function, function.terminator(source).0, "nothing may branch to the entry block".into()));
    }
    let dominators = Dominators::new(function, &cfg);
    let mut is_above = Table::filled(function.values.len(), false);
    let (mut predecessors, mut inputs) = (Vec::new(), Vec::new());
    for block in function.blocks.ids() {
        let mut in_phis = true;
        predecessors.clear();
        for (id, inst) in function.insts(block) {
            let undominated = if inst.is_phi() {
                if !in_phis {
                    return Err(fault(function, id, "a phi must come before the block's other instructions".into()));
                }
                if predecessors.is_empty() {
                    predecessors.extend(cfg.predecessors(block));
                    predecessors.sort_unstable();
                }
                check_phi(function, inst, &predecessors, &mut inputs)
                    .map_err(|message| fault(function, id, message))?;
                let arrives =
                    |value, source| function.block_of(value).is_none_or(|home| dominators.dominates(home, source));
                inst.incoming().find(|&(value, source)| !arrives(value, source)).map(|(value, _)| value)
            } else {
                in_phis = false;
                let arrives = |value: ValueId| match function.block_of(value) {
                    Some(home) if home == block => is_above[value] || !cfg.is_reachable(block),
                    home => home.is_none_or(|home| dominators.dominates(home, block)),
                };
                inst.operands.iter().copied().find(|&value| !arrives(value))
            };
            if let Some(value) = undominated {
                let message =
                    format!("the definition of `%{}` does not dominate this use", function.values[value].name);
                return Err(fault(function, id, message).with_help("some path reaches the use before the definition"));
            }
            is_above[id] = true;
        }
    }
    Ok(())
}

fn fault(function: &Function, inst: ValueId, message: String) -> ParseError {
    ParseError::ill_formed(function.values[inst].span, message)
}

/// Checks that `phi` has one input for each edge from the sorted `predecessors`. `inputs` is scratch space.
fn check_phi(
    function: &Function,
    phi: &Inst,
    predecessors: &[BlockId],
    inputs: &mut Vec<(BlockId, ValueId)>,
) -> std::result::Result<(), String> {
    inputs.clear();
    inputs.extend(phi.incoming().map(|(value, block)| (block, value)));
    inputs.sort_unstable();
    let name = |block: BlockId| &function.blocks[block].name;
    for index in 0..inputs.len().max(predecessors.len()) {
        match (inputs.get(index).map(|input| input.0), predecessors.get(index).copied()) {
            (listed, edge) if listed == edge => {}
            (listed, Some(edge)) if listed.is_none_or(|listed| edge < listed) => {
                return Err(format!("this phi lacks an input for an edge from `%{}`", name(edge)));
            }
            _ => {
                return Err(format!(
                    "this phi has an input for an edge from `%{}` that does not exist",
                    name(inputs[index].0)
                ));
            }
        }
    }
    match inputs.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1) {
        Some(pair) => Err(format!("this phi has different inputs from `%{}`", name(pair[0].0))),
        None => Ok(()),
    }
}
