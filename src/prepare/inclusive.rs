//! Gives a counter of an inclusive range a constant step.
//!
//! So that `0..=n` cannot overflow, Rust adds `zext(i < n)` and leaves if `i >= n`. Whenever the
//! loop goes on, the step is 1.

use crate::cfg::Structure;
use crate::ir::{BinaryOp, CastOp, Editor, Function, Op, ValueId};

pub fn run(editor: &mut Editor<'_>) -> bool {
    let loops = Structure::new(&editor.function).loops;
    for (header, latch) in loops.ids().filter_map(|id| Some((loops.header(id), *loops.latches(id).first()?))) {
        let branch = editor.function.terminator(latch).1;
        let Op::CondBr(targets) = branch.op else { continue };
        if targets[0] == targets[1] {
            continue;
        }
        // On the back edge, both sides of the `and` are true, or both of the `or` false.
        let (goes_on_if, joined) = (targets[0] == header, branch.operands[0]);
        let operator = if goes_on_if { BinaryOp::And } else { BinaryOp::Or };
        let tests = match editor.function.inst(joined) {
            Some(inst) if inst.op == Op::Binary(operator) => [inst.operands[0], inst.operands[1]],
            _ => [joined; 2],
        };
        for phi in editor.phis(header) {
            let function = &editor.function;
            let Some((next, add)) = editor.input(phi, latch).and_then(|next| Some((next, function.inst(next)?))) else {
                continue;
            };
            let (Op::Binary(BinaryOp::Add), &[left, right]) = (&add.op, &add.operands[..]) else { continue };
            let step = function
                .inst(if left == phi { right } else { left })
                .filter(|step| step.op == Op::Cast(CastOp::ZExt) && (left == phi || right == phi));
            let Some(deciding) = step
                .and_then(|step| tests.iter().position(|&test| follows(function, test, goes_on_if, step.operands[0])))
            else {
                continue;
            };
            let (ty, flags) = (function.ty(phi).clone(), add.flags);
            let one = editor.int(&ty, 1);
            let steady = editor.insert(next, Op::Binary(BinaryOp::Add), &[phi, one], &ty);
            editor.retain_inputs(phi, |source| source != latch);
            editor.add_input(phi, steady, latch);
            // The other test matters only if this one lets the loop go on.
            let other = editor
                .function
                .inst(tests[1 - deciding])
                .filter(|other| matches!(other.op, Op::ICmp(_)) && tests[0] != tests[1])
                .cloned();
            match other {
                Some(other) => {
                    let operands: Vec<ValueId> =
                        other.operands.iter().map(|&side| if side == next { steady } else { side }).collect();
                    let test = editor.insert(joined, other.op, &operands, &editor.function.ty(joined).clone());
                    let branch = editor.function.terminator(latch).0;
                    let both = editor.insert(
                        branch,
                        Op::Binary(operator),
                        &[tests[deciding], test],
                        &editor.function.ty(joined).clone(),
                    );
                    editor.inst_mut(branch).operands[0] = both;
                }
                None => editor.inst_mut(steady).flags = flags,
            }
            break;
        }
    }
    editor.commit()
}

/// Whether `wanted` is true whenever `test` has `value`.
fn follows(function: &Function, test: ValueId, value: bool, wanted: ValueId) -> bool {
    let Some((test_inst, wanted_inst)) = function.inst(test).zip(function.inst(wanted)) else { return false };
    match (&test_inst.op, &wanted_inst.op) {
        _ if value => test == wanted,
        (Op::ICmp(one), Op::ICmp(other)) => one.negated() == *other && test_inst.operands == wanted_inst.operands,
        (_, Op::Binary(BinaryOp::Xor)) => {
            wanted_inst.operands[0] == test && function.int(wanted_inst.operands[1]) == Some(-1)
        }
        _ => false,
    }
}
