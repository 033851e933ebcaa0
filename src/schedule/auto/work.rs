//! The instructions of one statement, summed up for the cost model.

use crate::affine::Facts;
use crate::detect::CallKind;
use crate::ir::{BinaryOp, Flags, FloatKind, Op, Type, ValueId};
use crate::scop::{Access, AccessKind, ArrayKind, Scop, Statement};

/// In slots of a unit of which a cycle has two.
const DIVISION: f64 = 9.0;
const INTEGER_DIVISION: f64 = 14.0;
const CALL: f64 = 40.0;
const BRANCH: f64 = 3.0;
const HIDDEN_LOOP: f64 = 50.0;

#[derive(Default)]
pub struct Work {
    /// Of the instructions that a vector does for all its lanes, and of those that each lane needs for itself.
    pub wide: f64,
    pub narrow: f64,
    /// The number of instructions.
    pub size: usize,
    /// The bytes of the widest number.
    pub bytes: usize,
    /// The phis that it passes values to.
    pub accumulators: usize,
    /// Whether it has floating-point arithmetic, and whether LLVM may not reorder some of that.
    pub has_reals: bool,
    pub is_ordered: bool,
    /// Whether each of its values can be a lane of a vector.
    pub fits_lanes: bool,
    pub has_branches: bool,
    /// The arrays that it writes in one place only, and there under a branch.
    pub guarded_stores: usize,
    /// Whether it does the same on any thread.
    pub fits_threads: bool,
    /// The loads and stores of one whole element that it always makes.
    plain: Vec<ValueId>,
}

impl Work {
    pub fn is_plain(&self, access: &Access) -> bool {
        self.plain.contains(&access.value)
    }

    pub fn of(facts: Facts, scop: &Scop, statement: &Statement) -> Self {
        let function = facts.function;
        let is_number =
            |ty: &Type| matches!(ty, Type::Int(8 | 16 | 32 | 64) | Type::Float(FloatKind::Float | FloatKind::Double));
        let arrays = || statement.accesses.iter().map(|access| (access, &scop.arrays[access.array]));
        let is_own = |base: ValueId| facts.area(scop.extent).has_value(base);
        let writes = || statement.accesses.iter().filter(|access| access.is_write());
        let is_guarded = |access: &&Access| {
            access.kind == AccessKind::MayWrite
                && access.affine
                && scop.arrays[access.array].kind == ArrayKind::Memory
                && writes().filter(|other| other.array == access.array).count() == 1
        };
        let mut work = Work {
            accumulators: arrays().filter(|(access, array)| access.is_write() && array.kind == ArrayKind::Phi).count(),
            fits_lanes: arrays().all(|(access, array)| match array.kind {
                ArrayKind::Errno => true,
                ArrayKind::Value if !is_own(array.base) => !matches!(array.element, Type::Vector(_)),
                _ => is_number(&array.element) && access.affine,
            }),
            has_branches: statement.region.is_some(),
            guarded_stores: statement.region.map_or(0, |_| writes().filter(is_guarded).count()),
            // Each thread has an `errno` of its own.
            fits_threads: arrays().all(|(_, array)| array.kind != ArrayKind::Errno),
            ..Work::default()
        };
        let is_fixed = |base: ValueId| !is_own(base) || scop.invariant_loads.contains_key(&base);
        let whole = arrays().filter(|(access, array)| {
            let inst = function.inst(access.value).filter(|inst| matches!(inst.op, Op::Load(_) | Op::Store(_)));
            inst.is_some_and(|inst| *facts.accessed_type(access.value, inst) == array.element)
                && array.kind == ArrayKind::Memory
                && is_fixed(array.base)
        });
        work.plain = whole.map(|(access, _)| access.value).filter(|_| statement.region.is_none()).collect();
        let inner = statement.blocks.iter().skip(1).flat_map(|&block| &function.blocks[block].insts);
        for (id, inst) in statement.instructions.iter().chain(inner).filter_map(|&id| Some((id, function.inst(id)?))) {
            let ty = if inst.address().is_some() { facts.accessed_type(id, inst) } else { function.ty(id) };
            let intrinsic = facts.intrinsic(inst).unwrap_or_default();
            let slots = match inst.op {
                Op::Phi(_) | Op::Load(_) | Op::Store(_) | Op::Gep(_) | Op::Freeze | Op::Br(_) | Op::FNeg => 0.0,
                Op::Call(_) if CallKind::of(&facts, inst) == Some(CallKind::Ignored) => continue,
                Op::Binary(BinaryOp::FDiv) => DIVISION,
                Op::Binary(BinaryOp::SDiv | BinaryOp::UDiv | BinaryOp::SRem | BinaryOp::URem)
                    if function.int(inst.operands[1]).is_none() =>
                {
                    work.narrow += INTEGER_DIVISION;
                    0.0
                }
                Op::Call(_) if intrinsic.starts_with("sqrt") => DIVISION,
                Op::Call(_) if !facts.is_widenable(id, inst) => CALL,
                Op::CondBr(_) | Op::Switch(_) => BRANCH,
                _ if matches!(ty, Type::Int(_)) => 0.6,
                _ => 1.0,
            };
            let is_wide = facts.is_widenable(id, inst) || matches!(inst.op, Op::CondBr(_));
            *if is_wide { &mut work.wide } else { &mut work.narrow } += slots;
            let is_real = matches!(ty, Type::Float(_)) && slots > 0.0;
            work.has_reals |= is_real;
            work.is_ordered |= is_real && !inst.flags.contains(Flags::REASSOC);
            work.fits_lanes &=
                is_number(ty) || matches!(ty, Type::Void | Type::Int(1)) || matches!(inst.op, Op::Gep(_));
            work.fits_threads &=
                !matches!(inst.op, Op::Call(_)) || facts.is_widenable(id, inst) || is_same_on_any_thread(facts, inst);
            work.bytes = work.bytes.max(if is_number(ty) {
                facts.module.layout.store_size(ty).unwrap_or(0) as usize
            } else {
                0
            });
            work.size += 1;
        }
        let hides_loop = |extent| facts.loops().ids().any(|id| facts.area(extent).has_loop(id));
        work.narrow += if statement.region.is_some_and(hides_loop) { HIDDEN_LOOP } else { 0.0 };
        work.wide += if work.has_branches { BRANCH } else { 0.0 };
        work
    }
}

/// A function without effects may still give the address of a thread's own variable.
fn is_same_on_any_thread(facts: Facts, call: &crate::ir::Inst) -> bool {
    match facts.intrinsic(call) {
        Some(name) => {
            !["threadlocal.", "thread.", "frameaddress", "returnaddress", "addressofreturnaddress", "sponentry"]
                .iter()
                .any(|stem| name.starts_with(stem))
        }
        None => crate::detect::is_math_call(&facts, call),
    }
}
