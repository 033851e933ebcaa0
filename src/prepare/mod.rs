//! Passes from IR to IR that keep a function's meaning and make it easier to model.
//!
//! Surviving instructions keep their ids, spans and debug locations.

mod edit;
mod promote;

use crate::ir::{Function, Module};
use edit::Editor;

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
    promote::run(&mut editor);
    editor.function.renumber();
    Some(editor.function)
}
