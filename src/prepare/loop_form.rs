//! Gives each loop a preheader, one latch and exit blocks of its own, and the function a fresh entry.
//!
//! Edges of `indirectbr` and `callbr`, and those to exception pads, cannot be split and stay as they are.

use super::Rigour;
use crate::arena::{HashSet, IndexMap};
use crate::cfg::Structure;
use crate::ir::{BlockId, Editor, Inst, Op};

/// The most instructions in a block that ends the program and is copied for each edge.
const LONGEST_DEAD_END: usize = 32;

/// The most edges into an exit block with phis that is split. Each split reads all their inputs.
const MOST_EDGES: usize = 1024;

pub fn run(editor: &mut Editor<'_>, rigour: Rigour) {
    let Structure { cfg, loops, .. } = Structure::new(&editor.function);
    for id in loops.ids() {
        let header = loops.header(id);
        let (latches, entries): (Vec<_>, Vec<_>) =
            cfg.predecessors(header).iter().partition(|&&source| loops.contains_block(id, source));
        if !matches!(entries[..], [only] if matches!(editor.function.terminator(only).1.op, Op::Br(_))) {
            gather(editor, header, &entries, "preheader");
        }
        if let Some(latch) = (latches.len() > 1).then(|| gather(editor, header, &latches, "latch")).flatten() {
            let mut all = latches.iter().map(|&old| editor.function.terminator(old).1.attachment("llvm.loop"));
            // Latches that differ may be those of two source loops, and what one promises need not hold for both.
            let hints = all.clone().flatten().next();
            let hints = hints.filter(|_| rigour == Rigour::Assuming || all.all(|own| own == hints));
            let jump = editor.function.terminator(latch).0;
            editor.inst_mut(jump).metadata.extend(hints.map(|hints| ("llvm.loop".into(), hints)));
        }
    }
    skip_empty_exits(editor);
    separate_exits(editor);
    add_entry(editor);
}

fn can_split(editor: &Editor<'_>, target: BlockId, sources: &[BlockId]) -> bool {
    let is_fixed = |&source: &BlockId| editor.function.terminator(source).1.is_indirect_branch();
    !editor.function.insts(target).find(|(_, inst)| !inst.is_phi()).is_some_and(|(_, inst)| inst.is_pad())
        && !sources.iter().any(is_fixed)
}

/// Leads the edges from `sources` to `target` through one new block.
fn gather(editor: &mut Editor<'_>, target: BlockId, sources: &[BlockId], role: &str) -> Option<BlockId> {
    let origin = editor.function.terminator(*sources.first().filter(|_| can_split(editor, target, sources))?).0;
    let old = &editor.function.blocks[target];
    let name = old.name.text().map_or_else(|| format!("bb{}.{role}", old.name), |name| format!("{name}.{role}"));
    let inlined_from = old.inlined_from;
    let block = editor.add_block(&name, editor.function.values[origin].span);
    editor.function.blocks[block].inlined_from = inlined_from;
    let moved: HashSet<BlockId> = sources.iter().copied().collect();
    for phi in editor.phis(target) {
        let (values, blocks): (Vec<_>, Vec<_>) =
            editor.inst(phi).incoming().filter(|(_, source)| moved.contains(source)).unzip();
        let mut value = values[0];
        if values.iter().any(|&other| other != value) {
            let (name, ty) = (format!("{}.{role}", editor.stem(phi)), editor.function.ty(phi).clone());
            value = editor.create(block, Inst::new(Op::Phi(blocks), &values), ty, &name, phi);
            editor.function.blocks[block].insts.push(value);
        }
        editor.retain_inputs(phi, |source| !moved.contains(&source));
        editor.add_input(phi, value, block);
    }
    sources.iter().for_each(|&source| editor.retarget(source, target, block));
    editor.add_jump(block, target, origin);
    Some(block)
}

/// Exits that only jump to one block are one exit, as for the two tests of `i < n && i < m`.
fn skip_empty_exits(editor: &mut Editor<'_>) {
    let Structure { cfg, loops, .. } = Structure::new(&editor.function);
    let exits = loops.ids().map(|id| loops.exit_blocks(id)).filter(|exits| exits.iter().any(|&exit| exit != exits[0]));
    let mut changed = HashSet::default();
    for &exit in exits.flatten() {
        let (&[source], &[_], &[target]) =
            (cfg.predecessors(exit), &editor.function.blocks[exit].insts[..], editor.function.successors(exit))
        else {
            continue;
        };
        let is_header = loops.headed_by(target).is_some();
        if is_header
            || editor.function.successors(source).contains(&target)
            || !can_split(editor, target, &[source])
            || !changed.insert(exit)
        {
            continue;
        }
        for phi in editor.phis(target) {
            editor.input(phi, exit).into_iter().for_each(|input| editor.add_input(phi, input, source));
        }
        editor.retarget(source, exit, target);
    }
    editor.drop_unreachable();
}

fn separate_exits(editor: &mut Editor<'_>) {
    let Structure { cfg, loops, .. } = Structure::new(&editor.function);
    for &block in cfg.reverse_postorder() {
        let sources = cfg.predecessors(block);
        let left = |source: BlockId| loops.innermost(source).filter(|&inner| !loops.contains_block(inner, block));
        let is_dead_end = editor.function.terminator(block).1.op == Op::Unreachable
            && editor.function.blocks[block].insts.len() <= LONGEST_DEAD_END;
        if sources.len() > MOST_EDGES && !editor.phis(block).is_empty() {
            continue;
        }
        // A failed check keeps a block that visibly never returns.
        let mut groups: IndexMap<_, Vec<BlockId>> = IndexMap::default();
        for &source in sources.iter().filter(|&&source| left(source).is_some()) {
            groups.entry((left(source), is_dead_end.then_some(source))).or_default().push(source);
        }
        let mut remaining = sources.len();
        for group in groups.values() {
            if group.len() == remaining && (is_dead_end || remaining == sources.len()) {
                break;
            }
            if !is_dead_end {
                gather(editor, block, group, "exit");
            } else if can_split(editor, block, group) {
                editor.duplicate(block, group[0]);
                remaining -= group.len();
            }
        }
    }
}

/// Adds an entry block for the stack slots, and puts new blocks near the text that they came from.
fn add_entry(editor: &mut Editor<'_>) {
    let old = editor.function.entry();
    let is_slot = |inst: &Inst| {
        matches!(inst.op, Op::Alloca { .. }) && inst.operands.iter().all(|&count| editor.function.int(count).is_some())
    };
    let (slots, rest): (Vec<_>, Vec<_>) =
        editor.function.blocks[old].insts.iter().partition(|&&id| is_slot(editor.inst(id)));
    let mut order: Vec<BlockId> = editor.function.blocks.ids().collect();
    order[1..].sort_by_key(|&block| editor.function.blocks[block].span.start);
    let entry = editor.add_block("slots", editor.function.blocks[old].span);
    let origin = rest[0];
    (editor.function.blocks[entry].insts, editor.function.blocks[old].insts) = (slots, rest);
    editor.add_jump(entry, old, origin);
    order.insert(0, entry);
    editor.arrange(&order);
}
