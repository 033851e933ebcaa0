//! The canonical order of the operands of sums, products, minima and maxima.
//!
//! It depends on the structure of expressions and never on their indices. Some unequal operands tie, and then keep
//! the order in which they came.

use super::expr::Exprs;
use super::{Expr, Int, Kind, MinMax, Scev};
use crate::ir::{Const, GlobalKind, Inst, Linkage, Op, OtherKind, ValueId, ValueKind};
use std::cmp::Ordering;

/// How many pairs of nodes one comparison may look at.
const FUEL: u32 = 512;

fn rank(kind: &Kind) -> u8 {
    match kind {
        Kind::Constant(_) => 0,
        Kind::Trunc(_) => 1,
        Kind::ZExt(_) => 2,
        Kind::SExt(_) => 3,
        Kind::Add(_) => 4,
        Kind::Mul(_) => 5,
        Kind::UDiv(..) => 6,
        Kind::Rec(..) => 7,
        Kind::MinMax(MinMax::UMax, _) => 8,
        Kind::MinMax(MinMax::SMax, _) => 9,
        Kind::MinMax(MinMax::UMin, _) => 10,
        Kind::MinMax(MinMax::SMin, _) => 11,
        Kind::MinMax(MinMax::SequentialUMin, _) => 12,
        Kind::PtrToInt(_) => 13,
        Kind::Opaque(_) => 14,
    }
}

/// Numbers the instructions that have a result in the order of LLVM's opcodes.
fn opcode(inst: &Inst) -> u8 {
    match &inst.op {
        Op::Call(call) if !call.targets.is_empty() => 0,
        Op::FNeg => 1,
        Op::Binary(op) => 2 + *op as u8,
        Op::Alloca { .. } => 30,
        Op::Load(_) => 31,
        Op::Gep(_) => 32,
        Op::Other(other) if other.kind == OtherKind::CmpXchg => 33,
        Op::Other(other) if other.kind == OtherKind::AtomicRmw => 34,
        Op::Cast(op) => 35 + *op as u8,
        Op::ICmp(_) => 60,
        Op::FCmp(_) => 61,
        Op::Phi(_) => 62,
        Op::Call(_) => 63,
        Op::Select => 64,
        Op::Other(other) if other.kind == OtherKind::VaArg => 65,
        Op::ExtractElement => 66,
        Op::InsertElement => 67,
        Op::ShuffleVector => 68,
        Op::ExtractValue(_) => 69,
        Op::InsertValue(_) => 70,
        Op::Freeze => 72,
        _ => 71,
    }
}

impl Scev<'_> {
    /// Folds the constants of `list` into one, and sorts the rest behind it with equal operands side by side.
    /// Returns the result if the list comes down to one operand.
    pub(super) fn normalize(
        &self,
        list: &mut Exprs,
        fold: impl Fn(Int, Int) -> Int,
        is_neutral: impl Fn(Int) -> bool,
        absorbs: impl Fn(Int) -> bool,
    ) -> Option<Expr> {
        let bits = self.bits(list[0]);
        let constant = list.iter().filter_map(|&e| self.int(e)).reduce(fold);
        list.retain(|e| !self.is_constant(*e));
        if let Some(constant) = constant.filter(|&constant| list.is_empty() || absorbs(constant)) {
            return Some(self.number_of_width(bits, constant));
        }
        self.sort(list);
        if let Some(constant) = constant.filter(|&constant| !is_neutral(constant)) {
            list.insert(0, self.number_of_width(bits, constant));
        }
        (list.len() == 1).then(|| list[0])
    }

    /// An insertion sort, since the lists are short or nearly sorted and the order is not total.
    fn sort(&self, list: &mut Exprs) {
        for next in 1..list.len() {
            let mut place = next;
            while place > 0 && self.order(list[next], list[place - 1], 0, &mut { FUEL }).is_some_and(Ordering::is_lt) {
                place -= 1;
            }
            if let Some(twin) = list[..place].iter().rposition(|&e| e == list[next]) {
                place = twin + 1;
            }
            list[place..=next].rotate_right(1);
        }
    }

    fn order(&self, a: Expr, b: Expr, depth: u32, fuel: &mut u32) -> Option<Ordering> {
        if a == b {
            return Some(Ordering::Equal);
        }
        let kinds = (self.kind(a), self.kind(b));
        if rank(&kinds.0) != rank(&kinds.1) {
            return Some(rank(&kinds.0).cmp(&rank(&kinds.1)));
        }
        *fuel = fuel.checked_sub(1)?;
        match kinds {
            _ if depth > 32 => None,
            (Kind::Opaque(x), Kind::Opaque(y)) => Some(self.order_values(x, y, depth + 1)),
            (Kind::Constant(_), _) => {
                let key = |e| self.int(e).map(|int| (int.bits(), int.unsigned()));
                Some(key(a).cmp(&key(b)))
            }
            (Kind::Rec(_, x), Kind::Rec(_, y)) if x != y => {
                let earlier = self.dominators.dominates(self.loops.header(x), self.loops.header(y));
                Some(if earlier { Ordering::Greater } else { Ordering::Less })
            }
            _ => {
                let (left, right) = (self.operands(a), self.operands(b));
                if left.len() != right.len() {
                    return Some(left.len().cmp(&right.len()));
                }
                let mut pairs = left.iter().zip(&right).map(|(&x, &y)| self.order(x, y, depth + 1, fuel));
                pairs.find(|order| *order != Some(Ordering::Equal)).unwrap_or(Some(Ordering::Equal))
            }
        }
    }

    fn value_class(&self, value: ValueId) -> (bool, u8, usize) {
        let value = &self.function.values[value];
        let (class, detail) = match &value.kind {
            ValueKind::Const(constant) => match constant {
                Const::Undef => (0, 0),
                Const::Poison => (0, 1),
                Const::Int(_) => (0, 2),
                Const::Float(_) => (0, 3),
                Const::Zero => (0, 4),
                Const::Aggregate(_) | Const::Other(_) => (0, 5),
                Const::Expr(_) => (0, 6),
                Const::Global(id) => {
                    let global = &self.module.globals[*id];
                    let class = match global.kind {
                        GlobalKind::Function { .. } => 1,
                        GlobalKind::Alias => 2,
                        GlobalKind::Variable { .. } => 3,
                    };
                    let linkage = match global.linkage {
                        Linkage::External => 0,
                        Linkage::Odr => 1,
                        Linkage::Local => 2,
                        Linkage::ExternWeak => 3,
                        Linkage::Interposable => 4,
                    };
                    (class, linkage)
                }
            },
            ValueKind::Argument(position) => (4, *position),
            ValueKind::Inst { inst, .. } => (5, opcode(inst).into()),
        };
        (value.ty.is_ptr(), class, detail)
    }

    fn order_values(&self, a: ValueId, b: ValueId, depth: u32) -> Ordering {
        if depth > 2 || a == b {
            return Ordering::Equal;
        }
        let function = self.function;
        let public_name = |value| match function.constant(value) {
            Some(Const::Global(id)) if self.module.globals[*id].linkage != Linkage::Local => {
                self.module.globals[*id].name.text()
            }
            _ => None,
        };
        let loop_depth = |value| self.loop_of(value).map_or(0, |around| self.loops.depth(around));
        let by_class = self.value_class(a).cmp(&self.value_class(b));
        by_class.then_with(|| match (function.inst(a), function.inst(b)) {
            (Some(x), Some(y)) => {
                (loop_depth(a), x.operands.len()).cmp(&(loop_depth(b), y.operands.len())).then_with(|| {
                    let mut pairs =
                        x.operands.iter().zip(&y.operands).map(|(&x, &y)| self.order_values(x, y, depth + 1));
                    pairs.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
                })
            }
            _ => public_name(a).cmp(&public_name(b)),
        })
    }
}
