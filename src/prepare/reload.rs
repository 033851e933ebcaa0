//! Turns a phi that only carries the content of one memory cell back into a load.
//!
//! Optimisers move a load from the top of a loop to the ends of the paths that lead there. The phi
//! that this leaves looks like a dependence, and hides an invariant bound or pointer.

use super::Rigour;
use crate::arena::{HashSet, IndexSet};
use crate::cfg::Structure;
use crate::ir::{BlockId, Editor, Inst, Op, ValueId};

/// The most instructions that are looked at for one phi.
const FUEL: usize = 512;

pub fn run(editor: &mut Editor<'_>, rigour: Rigour) -> bool {
    let structure = Structure::new(&editor.function);
    let mut replaced = HashSet::default();
    for (id, header) in structure.loops.ids().map(|id| (id, structure.loops.header(id))) {
        for phi in editor.phis(header) {
            let function = &editor.function;
            let is_above = |value: ValueId| {
                function.block_of(value).is_none_or(|at| at != header && structure.dominators.dominates(at, header))
            };
            let loads = editor
                .inst(phi)
                .operands
                .iter()
                .filter_map(|&input| function.inst(input).filter(|inst| is_plain(inst, false)));
            let Some(mut model) =
                loads.into_iter().find(|load| is_above(load.operands[0])).filter(|_| !replaced.contains(&phi)).cloned()
            else {
                continue;
            };
            let mut search = Search {
                editor,
                structure: &structure,
                address: model.operands[0],
                phis: IndexSet::from_iter([phi]),
                accesses: Vec::new(),
                fuel: FUEL,
            };
            if !search.all_carry_the_cell() {
                continue;
            }
            if rigour == Rigour::Exact {
                search.accesses.iter().for_each(|&access| search.weaken(&mut model, access, phi));
            }
            for phi in search.phis {
                // The address may not be defined yet at a phi before the loop, which is left as it is.
                let block = editor.function.block_of(phi).filter(|&block| structure.loops.contains_block(id, block));
                let anchor = block.and_then(|block| editor.function.insts(block).find(|(_, inst)| !inst.is_phi()));
                let Some((anchor, _)) = anchor.filter(|(_, inst)| !inst.is_pad() && replaced.insert(phi)) else {
                    continue;
                };
                let load = editor.insert(anchor, model.op.clone(), &model.operands, &editor.function.ty(phi).clone());
                let inst = editor.inst_mut(load);
                inst.metadata = model.metadata.iter().filter(|(kind, _)| kind == "tbaa").cloned().collect();
                inst.debug_location = model.debug_location;
                editor.replace(phi, load);
            }
        }
    }
    editor.commit()
}

fn is_plain(inst: &Inst, is_store: bool) -> bool {
    match &inst.op {
        Op::Load(mode) | Op::Store(mode) => {
            matches!(inst.op, Op::Store(_)) == is_store && mode.atomic.is_none() && inst.flags.is_empty()
        }
        _ => false,
    }
}

struct Search<'a, 'm> {
    editor: &'a Editor<'m>,
    structure: &'a Structure,
    address: ValueId,
    /// The phis that are supposed to equal the cell at the start of their blocks.
    phis: IndexSet<ValueId>,
    /// The loads and stores from which their inputs come.
    accesses: Vec<ValueId>,
    fuel: usize,
}

impl Search<'_, '_> {
    /// Has `load` promise no more of the cell, which holds the type of `phi`, than `access` does.
    fn weaken(&self, load: &mut Inst, access: ValueId, phi: ValueId) {
        let (access, natural) =
            (self.editor.inst(access), self.editor.module.layout.abi_align(self.editor.function.ty(phi)));
        if let (Op::Load(mode), Op::Load(other) | Op::Store(other)) = (&mut load.op, &access.op) {
            mode.align = Some(mode.align.unwrap_or(natural).min(other.align.unwrap_or(natural)));
        }
        if load.attachment("tbaa") != access.attachment("tbaa") {
            load.detach("tbaa");
        }
    }

    fn all_carry_the_cell(&mut self) -> bool {
        let (editor, mut next) = (self.editor, 0);
        while let Some(&phi) = self.phis.get_index(next) {
            next += 1;
            if !editor.inst(phi).incoming().all(|(input, from)| self.is_in_cell(input, from)) {
                return false;
            }
        }
        true
    }

    /// Whether the cell holds `value` at the end of `block`: on each path there, it was loaded from
    /// it or stored to it after the last other write.
    fn is_in_cell(&mut self, value: ValueId, block: BlockId) -> bool {
        let (module, function) = (self.editor.module, &self.editor.function);
        let (mut pending, mut seen) = (vec![block], HashSet::default());
        'paths: while let Some(block) = pending.pop() {
            for (id, inst) in function.insts(block).rev() {
                let Some(fuel) = self.fuel.checked_sub(1) else { return false };
                self.fuel = fuel;
                if id == value && inst.is_phi() {
                    self.phis.insert(id);
                    continue 'paths;
                }
                if id == value && is_plain(inst, false) && inst.operands[0] == self.address
                    || is_plain(inst, true) && inst.operands[..] == [value, self.address]
                {
                    self.accesses.push(id);
                    continue 'paths;
                }
                if id == value || id == self.address || module.effects(function, inst).writes() {
                    return false;
                }
            }
            let sources = self.structure.cfg.predecessors(block);
            if sources.is_empty() {
                return false;
            }
            pending.extend(sources.iter().filter(|&&source| seen.insert(source)));
        }
        true
    }
}
