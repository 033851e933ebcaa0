//! Holds a function that was built, and not read, to the rules that reading enforces.

use super::error::{ParseError, Result};
use super::types::is_sized;
use super::{typing, well_formed};
use crate::arena::{Idx, Table};
use crate::ir::{BlockId, CallForm, Const, Function, Inst, Op, Type, ValueId, ValueKind};

/// Checks the blocks, the operands and their types, the phis and dominance. `result` is what the function returns.
pub fn audit(function: &Function, result: &Type) -> Result<()> {
    let mut placed = Table::filled(function.values.len(), false);
    for (block, own) in function.blocks.iter() {
        let fault = |what: &str| Err(ParseError::ill_formed(own.span, format!("the block `%{}` {what}", own.name)));
        for &id in &own.insts {
            if function.block_of(id) != Some(block) || std::mem::replace(&mut placed[id], true) {
                return fault("lists a value that is not its own");
            }
        }
        if function.insts(block).position(|(_, inst)| inst.is_terminator()).map(|at| at + 1) != Some(own.insts.len()) {
            return fault("does not end at its first terminator");
        }
        if function.insts(block).skip_while(|(_, inst)| inst.is_phi()).skip(1).any(|(_, inst)| inst.is_pad()) {
            return fault("has an instruction before its exception pad");
        }
    }
    let exists = |id: ValueId| {
        id.index() < function.values.len()
            && match function.values[id].kind {
                ValueKind::Argument(index) => function.arguments.get(index) == Some(&id),
                ValueKind::Inst { .. } => placed[id],
                ValueKind::Const(_) => true,
            }
    };
    for (id, inst) in function.all_insts() {
        let mut blocks = inst.targets().iter().copied().chain(inst.incoming().map(|(_, source)| source));
        let problem = if !inst.operands.iter().all(|&operand| exists(operand)) {
            "uses a value that is not in the function"
        } else if blocks.any(|block| block.index() >= function.blocks.len()) {
            "names a block that is not in the function"
        } else if !is_well_typed(function, inst, function.ty(id), result) {
            "has operands that do not fit it"
        } else if !lands_well(function, inst) {
            "reaches an exception pad other than by unwinding, or unwinds to none"
        } else {
            continue;
        };
        let value = &function.values[id];
        return Err(ParseError::ill_formed(
            value.span,
            format!("the `{}` `%{}` {problem}", inst.op.keyword(), value.name),
        ));
    }
    well_formed::check(function)
}

fn lands_well(function: &Function, inst: &Inst) -> bool {
    let is_pad = |&block: &BlockId| {
        function.insts(block).find(|(_, inst)| !inst.is_phi()).is_some_and(|(_, first)| first.is_pad())
    };
    match (&inst.op, inst.targets()) {
        (Op::Other(_), _) => true,
        (Op::Call(call), [normal, unwind]) if call.form == CallForm::Invoke => !is_pad(normal) && is_pad(unwind),
        (_, targets) => !targets.iter().any(is_pad),
    }
}

fn is_well_typed(function: &Function, inst: &Inst, ty: &Type, result: &Type) -> bool {
    let types: Vec<&Type> = inst.operands.iter().map(|&operand| function.ty(operand)).collect();
    let is_sound = |&operand: &ValueId| match function.constant(operand) {
        Some(Const::Int(_)) => function.ty(operand).int_bits().is_some(),
        _ => *function.ty(operand) != Type::Void,
    };
    inst.operands.iter().all(is_sound)
        && match (&inst.op, &types[..]) {
            (Op::Ret, []) => *result == Type::Void,
            (Op::Ret, [returned]) => *returned == result,
            (Op::Br(_) | Op::Unreachable, []) | (Op::CondBr(_), [Type::Int(1)]) | (Op::Other(_), _) => true,
            (Op::Switch(targets), [first @ Type::Int(_), cases @ ..]) => {
                targets.len() == types.len() && cases.iter().all(|case| case == first)
            }
            (Op::Phi(sources), inputs) => sources.len() == inputs.len() && inputs.iter().all(|&input| input == ty),
            (Op::Alloca { ty: held, .. }, [] | [Type::Int(_)]) => is_sized(held) && ty.is_ptr(),
            (Op::Load(_), [Type::Ptr { .. }]) => is_sized(ty),
            (Op::Store(_), [stored, Type::Ptr { .. }]) => is_sized(stored) && *ty == Type::Void,
            (Op::Call(call), [given @ .., Type::Ptr { .. }]) => {
                let (Type::Function(called), Some(arguments)) = (&call.ty, given.get(..call.argument_count)) else {
                    return false;
                };
                let fixed = if called.variadic { called.parameters.len() } else { usize::MAX };
                called.result == *ty && arguments.iter().copied().take(fixed).eq(&called.parameters)
            }
            _ => typing::result(function, inst, Some(ty.clone())).is_ok_and(|computed| computed == *ty),
        }
}
