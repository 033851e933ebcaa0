//! Spells out `llvm.*.with.overflow`: the result as plain arithmetic, and the overflow bit as comparisons.
//!
//! Where the result is used only after the bit was found clear, it also gets `nsw` or `nuw`. The
//! bit never depends on that result, so the check itself stays in the model.

use crate::cfg::{Cfg, Dominators};
use crate::ir::{BinaryOp, CastOp, Editor, Flags, Keyword, Op, Predicate, Type, Uses, ValueId, fold};

const BOOL: Type = Type::Int(1);

struct Checked {
    call: ValueId,
    op: BinaryOp,
    is_signed: bool,
    operands: [ValueId; 2],
    bits: u32,
}

fn checked(editor: &Editor<'_>, call: ValueId) -> Option<Checked> {
    let (function, inst) = (&editor.function, editor.inst(call));
    let (name, _) = editor.module.callee_name(function, inst)?.strip_prefix("llvm.")?.split_once(".with.overflow")?;
    let (sign, op) = name.split_at_checked(1)?;
    let op = BinaryOp::from_keyword(op).filter(|op| matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul))?;
    let mut operands: [ValueId; 2] = inst.arguments().try_into().ok()?;
    if op != BinaryOp::Sub && function.int(operands[0]).is_some() {
        operands.reverse();
    }
    let bits = function.ty(operands[0]).int_bits().filter(|bits| (8..=64).contains(bits))?;
    (matches!(sign, "s" | "u") && !inst.is_terminator()).then_some(Checked {
        call,
        op,
        is_signed: sign == "s",
        operands,
        bits,
    })
}

pub fn run(editor: &mut Editor<'_>) -> bool {
    let insts = editor.function.blocks.values().flat_map(|block| &block.insts);
    let all: Vec<Checked> = insts.filter_map(|&id| checked(editor, id)).collect();
    if all.is_empty() {
        return false;
    }
    let (uses, cfg) = (Uses::new(&editor.function), Cfg::new(&editor.function));
    let dominators = Dominators::new(&editor.function, &cfg);
    for checked in all {
        let parts = |index: u32| -> Vec<ValueId> {
            let is_part = |user: &ValueId| matches!(&editor.inst(*user).op, Op::ExtractValue(path) if *path == [index]);
            uses.users(checked.call).iter().copied().filter(is_part).collect()
        };
        let (results, overflows, function) = (parts(0), parts(1), &editor.function);
        let mut clear =
            overflows.iter().flat_map(|&bit| uses.users(bit)).filter_map(|&user| match editor.inst(user).op {
                Op::CondBr([_, clear]) if cfg.predecessors(clear).len() == 1 => Some(clear),
                _ => None,
            });
        let is_guarded = clear.any(|clear| {
            let is_after = |result: ValueId, user: ValueId| match editor.inst(user) {
                phi if phi.is_phi() => {
                    phi.incoming().all(|(value, source)| value != result || dominators.dominates(clear, source))
                }
                _ => function.block_of(user).is_some_and(|block| dominators.dominates(clear, block)),
            };
            results.iter().all(|&result| uses.users(result).iter().all(|&user| is_after(result, user)))
        });
        for result in results {
            editor.rewrite(result, Op::Binary(checked.op), &checked.operands);
            editor.inst_mut(result).flags.set(if checked.is_signed { Flags::NSW } else { Flags::NUW }, is_guarded);
        }
        for overflow in overflows {
            if let Some(test) = checked.test(editor, overflow) {
                editor.replace(overflow, test);
            }
        }
    }
    editor.commit()
}

impl Checked {
    /// Computes the overflow bit before `anchor`, unless it is that of a product of two variables.
    fn test(&self, editor: &mut Editor<'_>, anchor: ValueId) -> Option<ValueId> {
        let [left, right] = self.operands;
        let (least, most) = if self.is_signed {
            (-1 << (self.bits - 1), (1 << (self.bits - 1)) - 1)
        } else {
            (0, (1 << self.bits) - 1)
        };
        let as_number = |int: i128| if self.is_signed { int } else { fold::unsigned(int, self.bits) as i128 };
        // It overflows if `tested` is outside `low..=high`.
        let (tested, low, high) = match (self.op, editor.function.int(right).map(as_number)) {
            (BinaryOp::Add, Some(constant)) => (left, least - constant, most - constant),
            (BinaryOp::Sub, Some(constant)) => (left, least + constant, most + constant),
            (BinaryOp::Mul, Some(constant @ 1..)) => (left, least / constant, most / constant),
            (BinaryOp::Mul, _) => return None,
            (BinaryOp::Sub, None) if !self.is_signed => {
                return Some(editor.insert(anchor, Op::ICmp(Predicate::Ult), &self.operands, &BOOL));
            }
            _ => {
                let (wide, cast) = (Type::Int(self.bits * 2), if self.is_signed { CastOp::SExt } else { CastOp::ZExt });
                let operands = self.operands.map(|operand| editor.insert(anchor, Op::Cast(cast), &[operand], &wide));
                let exact = editor.insert(anchor, Op::Binary(self.op), &operands, &wide);
                editor.inst_mut(exact).flags = Flags::NSW;
                (exact, least, most)
            }
        };
        let (below, above) =
            if self.is_signed { (Predicate::Slt, Predicate::Sgt) } else { (Predicate::Ult, Predicate::Ugt) };
        let (ty, is_wide) = (editor.function.ty(tested).clone(), tested != left);
        let mut beyond = |can_be: bool, predicate: Predicate, bound: i128| {
            let bound = editor.int(&ty, bound);
            if can_be {
                editor.insert(anchor, Op::ICmp(predicate), &[tested, bound], &BOOL)
            } else {
                editor.int(&BOOL, 0)
            }
        };
        let sides = [
            beyond(low > least || (is_wide && self.is_signed), below, low),
            beyond(high < most || is_wide, above, high),
        ];
        Some(editor.insert(anchor, Op::Binary(BinaryOp::Or), &sides, &BOOL))
    }
}
