//! Passes from IR to IR that make a function easier to model.
//!
//! What [`exact`] gives does all that the input does, and may be compiled. What [`extend`] and
//! [`guards`] give does so only under assumptions, and may only be judged. Surviving instructions
//! keep their ids, spans and debug locations.

mod branches;
mod dead;
mod defined;
#[cfg(test)]
mod exact_tests;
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
mod rigid;
mod running;
mod selects;
mod split;
mod steps;
#[cfg(test)]
mod tests;
mod thread;

use crate::cfg::Structure;
use crate::ir::{Editor, Function, Module, Span, ValueId};
use inline::Callees;

/// Each round peels about one level off nested conditions and nested structures.
const MOST_ROUNDS: usize = 16;

/// What the result of a pass is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rigour {
    /// It refines the input: where that is defined it does the same. Its debug information is valid.
    Exact,
    /// It takes what the function is given for defined and aligned, and poison for harmless where it has no say.
    Assuming,
}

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

/// `function` with all but the stack slots at its start moved to a second block, where a region can begin.
pub fn split_entry(module: &Module, function: &Function) -> Function {
    let (mut editor, entry) = (Editor::new(module, function), function.entry());
    let slots = function.insts(entry).take_while(|(_, inst)| matches!(inst.op, crate::ir::Op::Alloca { .. })).count();
    let name = format!("{}.split", function.blocks[entry].name.text().unwrap_or_default());
    let rest = editor.split_block(entry, slots, &name);
    editor.add_jump(entry, rest, function.blocks[entry].insts[slots]);
    editor.arrange(&[entry, rest].into_iter().chain(function.blocks.ids().skip(1)).collect::<Vec<_>>());
    editor.finish()
}

/// `function` in the form that the extended model is built from.
///
/// Its loops are those of `function`, nested alike and with the same span on each header, and those
/// of inlined calls, whose headers have [`inlined_from`](crate::ir::Block::inlined_from). Each has
/// a preheader, one latch and exits of its own, and the entry block holds only stack slots.
pub fn extend(module: &Module, function: &Function) -> Function {
    let mut editor = normalise(module, function, Rigour::Assuming);
    guards::run(&mut editor);
    editor.drop_unreachable();
    if steps::run(&mut editor) {
        hoist::run(&mut editor, Rigour::Assuming);
    }
    running::run(&mut editor, Rigour::Assuming);
    editor.function
}

/// `function` as near to the form of [`extend`] as it gets without a change of meaning. Its checks stay.
///
/// A function that depends on the shape of its blocks or frame, as with `setjmp` or a computed
/// `goto`, comes back as it is.
pub fn exact(module: &Module, function: &Function) -> Function {
    if rigid::is_rigid(module, function) {
        return function.clone();
    }
    let mut editor = normalise(module, function, Rigour::Exact);
    running::run(&mut editor, Rigour::Exact);
    editor.finish()
}

/// A function without the checks that leave its loops for good.
pub struct Guarded {
    /// Every value and block keeps its id; those of failed checks stay, and cannot be reached.
    pub function: Function,
    /// The branches that lost a target. Those that were checks are also the function's [`guards`](Function::guards).
    pub branches: Vec<ValueId>,
}

/// A copy of `function` to model, in which every check in a loop passes.
pub fn guards(module: &Module, function: &Function) -> Guarded {
    let mut editor = Editor::new(module, function);
    let branches = guards::run(&mut editor);
    Guarded { function: editor.finish(), branches }
}

/// Promotes, inlines and simplifies, and brings the loops into form.
fn normalise<'m>(module: &'m Module, function: &Function, rigour: Rigour) -> Editor<'m> {
    let mut editor = Editor::new(module, function);
    editor.function.written.clear();
    if rigour == Rigour::Assuming {
        editor.function.debug_records.clear();
    }
    editor.drop_unreachable();
    let was_promoted = promote::run_with(&mut editor, rigour);
    let structure = Structure::new(&editor.function);
    let nest = own_loops(&editor.function, &structure);
    // What a loop carries in the source stays, even if nothing uses it: a verdict is about the loop as written.
    let judged = structure.loops.ids().filter(|_| rigour == Rigour::Assuming);
    let carried: Vec<ValueId> = judged.flat_map(|id| editor.phis(structure.loops.header(id))).collect();
    let is_unoptimised = was_promoted || split::run(&mut editor) || module.signature(function).function.has("optnone");
    let mut callees = Callees::new(function.global, is_unoptimised, rigour);

    // Deciding a branch can cut off a loop or its back edge. That is rare, so it is undone and not foreseen.
    let before = editor.clone();
    simplify(&mut editor, &mut callees, &carried, true);
    if own_loops(&editor.function, &Structure::new(&editor.function)) != nest {
        editor = before;
        simplify(&mut editor, &mut callees, &carried, false);
    }
    loop_form::run(&mut editor, rigour);
    hoist::run(&mut editor, rigour);
    peephole::exact_shifts(&mut editor, rigour);
    redundant::run(&mut editor, rigour);
    editor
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
    let rigour = callees.rigour;
    for round in 0..MOST_ROUNDS {
        // The second round sees the calls that went through a stack slot.
        let mut changed = round < 2 && inline::run(editor, callees);
        changed |= split::run(editor);
        changed |= promote::run_with(editor, rigour);
        changed |= peephole::run(editor, rigour);
        changed |= overflow::run(editor);
        changed |= decides_branches && branches::decide(editor);
        changed |= branches::merge(editor);
        changed |= redundant::run(editor, rigour);
        changed |= round < 3 && (reload::run(editor, rigour) | inclusive::run(editor));
        changed |= selects::of_addresses(editor, rigour);
        changed |= dead::run(editor, kept);
        changed |= (decides_branches && thread::run(editor)) || selects::run(editor, rigour);
        if !changed {
            break;
        }
    }
}
