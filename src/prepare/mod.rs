//! Passes from IR to IR that keep a function's meaning and make it easier to model.
//!
//! Surviving instructions keep their ids, spans and debug locations.

mod branches;
mod dead;
mod guards;
mod hoist;
mod inclusive;
mod inline;
mod loop_form;
mod overflow;
mod peephole;
mod promote;
mod redundant;
mod reload;
mod running;
mod selects;
mod split;
#[cfg(test)]
mod tests;
mod thread;

use crate::cfg::Structure;
use crate::ir::{Editor, Function, Module, Span, ValueId};
use inline::Callees;

/// Each round peels about one level off nested conditions and nested structures.
const MOST_ROUNDS: usize = 16;

/// Whether `function` is as a front end wrote it: marked `optnone`, or keeping variables on the stack.
pub fn is_unoptimised(module: &Module, function: &Function) -> bool {
    module.signature(function).function.has("optnone") || !promote::slots(module, function).is_empty()
}

/// `function` with its stack slots in registers, as after `opt -passes=mem2reg`. `None` if it has no such slot.
pub fn promote(module: &Module, function: &Function) -> Option<Function> {
    if promote::slots(module, function).is_empty() {
        return None;
    }
    let mut editor = Editor::new(module, function);
    editor.function.debug_records.clear();
    promote::run(&mut editor);
    editor.function.renumber();
    Some(editor.function)
}

/// `function` in the form that the extended model is built from.
///
/// Its loops are those of `function`, nested alike and with the same span on each header, and those
/// of inlined calls, whose headers have [`inlined_from`](crate::ir::Block::inlined_from). Each has
/// a preheader, one latch and exits of its own, and the entry block holds only stack slots.
pub fn extend(module: &Module, function: &Function) -> Function {
    let mut editor = Editor::new(module, function);
    editor.function.written.clear();
    editor.function.debug_records.clear();
    editor.drop_unreachable();
    let was_promoted = promote::run(&mut editor);
    let structure = Structure::new(&editor.function);
    let nest = own_loops(&editor.function, &structure);
    // What a loop carries in the source stays, even if nothing uses it: a verdict is about the loop as written.
    let carried: Vec<ValueId> = structure.loops.ids().flat_map(|id| editor.phis(structure.loops.header(id))).collect();
    let is_unoptimised = was_promoted || split::run(&mut editor) || module.signature(function).function.has("optnone");
    let mut callees = Callees::new(function.global, is_unoptimised);

    // Deciding a branch can cut off a loop or its back edge. That is rare, so it is undone and not foreseen.
    let before = editor.clone();
    simplify(&mut editor, &mut callees, &carried, true);
    if own_loops(&editor.function, &Structure::new(&editor.function)) != nest {
        editor = before;
        simplify(&mut editor, &mut callees, &carried, false);
    }
    loop_form::run(&mut editor);
    hoist::run(&mut editor);
    peephole::exact_shifts(&mut editor);
    redundant::run(&mut editor);
    guards::run(&mut editor);
    running::run(&mut editor);
    editor.function
}

/// The header and the depth of each loop that is not inlined.
fn own_loops(function: &Function, structure: &Structure) -> Vec<(Span, usize)> {
    let loops = &structure.loops;
    let headers = loops.ids().map(|id| (&function.blocks[loops.header(id)], loops.depth(id)));
    let mut own: Vec<_> = headers
        .filter(|(header, _)| header.inlined_from.is_none())
        .map(|(header, depth)| (header.span, depth))
        .collect();
    own.sort_unstable();
    own
}

/// Runs the simplifying passes until none changes anything. The values in `kept` count as used.
fn simplify(editor: &mut Editor<'_>, callees: &mut Callees, kept: &[ValueId], decides_branches: bool) {
    for round in 0..MOST_ROUNDS {
        // The second round sees the calls that went through a stack slot.
        let mut changed = round < 2 && inline::run(editor, callees);
        changed |= split::run(editor);
        changed |= promote::run(editor);
        changed |= peephole::run(editor);
        changed |= overflow::run(editor);
        changed |= decides_branches && branches::decide(editor);
        changed |= branches::merge(editor);
        changed |= redundant::run(editor);
        changed |= round < 3 && (reload::run(editor) | inclusive::run(editor));
        changed |= selects::of_addresses(editor);
        changed |= dead::run(editor, kept);
        changed |= (decides_branches && thread::run(editor)) || selects::run(editor);
        if !changed {
            break;
        }
    }
}
