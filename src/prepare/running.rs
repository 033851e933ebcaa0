//! Gives a fixed step to a counter that runs on through an inner loop, as `k` in `a[k++]` or `p` in `*p++`.

use super::{Rigour, defined};
use crate::cfg::{LoopId, Structure};
use crate::ir::{BinaryOp, BlockId, CastOp, Editor, Function, Inst, Op, Predicate, Type, Uses, ValueId};
use crate::scev::{Expr, Kind, MinMax, Scev};

/// Each round settles one more level of a nest.
const MOST_ROUNDS: usize = 4;
/// A step with more parts than this is left alone.
const LARGEST_STEP: usize = 32;

/// How to compute a step before its loop. Each operation has the width of its result.
enum Recipe {
    Value(ValueId),
    Number(u32, i128),
    Cast(u32, CastOp, Box<Recipe>),
    Fold(u32, Fold, Vec<Recipe>),
}

impl Recipe {
    /// Whether it uses no value that may be poison. An inner loop that runs no times need not have used that value.
    fn adds_no_poison(&self, is_safe: &impl Fn(ValueId) -> bool) -> bool {
        match self {
            Recipe::Value(value) => is_safe(*value),
            Recipe::Number(..) => true,
            Recipe::Cast(_, _, inner) => inner.adds_no_poison(is_safe),
            Recipe::Fold(_, _, parts) => parts.iter().all(|part| part.adds_no_poison(is_safe)),
        }
    }
}

#[derive(Clone, Copy)]
enum Fold {
    Binary(BinaryOp),
    /// Keeps the left operand if this comparison holds, and else the right.
    Choice(Predicate),
}

struct Counter {
    phi: ValueId,
    preheader: BlockId,
    latch: BlockId,
    bits: u32,
    step: Recipe,
}

/// Needs a preheader and one latch for each loop.
pub fn run(editor: &mut Editor<'_>, rigour: Rigour) {
    for _ in 0..MOST_ROUNDS {
        let counters = counters(editor, rigour);
        if counters.is_empty() {
            return;
        }
        for Counter { phi, preheader, latch, bits, step } in counters {
            let [before, end] = [preheader, latch].map(|block| editor.function.terminator(block).0);
            let (step, ty) = (emit(editor, before, &step), editor.function.ty(phi).clone());
            let add = if ty == Type::Int(bits) { Op::Binary(BinaryOp::Add) } else { Op::Gep(Type::Int(8)) };
            let next = editor.insert(end, add, &[phi, step], &ty);
            editor.retain_inputs(phi, |source| source != latch);
            editor.add_input(phi, next, latch);
        }
        editor.commit();
    }
}

fn counters(editor: &Editor<'_>, rigour: Rigour) -> Vec<Counter> {
    let (function, structure) = (&editor.function, Structure::new(&editor.function));
    let loops = &structure.loops;
    let mut outer = loops.ids().filter(|&id| !loops.children(id).is_empty()).peekable();
    if outer.peek().is_none() {
        return Vec::new();
    }
    let uses = Uses::new(function);
    let scev = &Scev::new(editor.module, function, &structure, &uses);
    let counter = |id: LoopId, phi: ValueId| {
        let (preheader, &[latch]) = (structure.dominators.parent(loops.header(id))?, loops.latches(id)) else {
            return None;
        };
        let own = Some(phi).filter(|&phi| Scev::is_analyzable(function.ty(phi))).map(|phi| scev.of(phi))?;
        let search = Search { function, structure: &structure, scev, id, own };
        let step = (scev.kind(own) == Kind::Opaque(phi)).then(|| search.step(editor.input(phi, latch)?))??;
        let recipe = search.recipe(step, &mut { LARGEST_STEP })?;
        let is_safe =
            |value| rigour == Rigour::Assuming || defined::is_tested(editor, &structure.dominators, latch, value);
        recipe.adds_no_poison(&is_safe).then(|| Counter { phi, preheader, latch, bits: scev.bits(step), step: recipe })
    };
    outer.flat_map(|id| editor.phis(loops.header(id)).into_iter().filter_map(move |phi| counter(id, phi))).collect()
}

struct Search<'a> {
    function: &'a Function,
    structure: &'a Structure,
    scev: &'a Scev<'a>,
    id: LoopId,
    /// The counter at the start of an iteration.
    own: Expr,
}

impl Search<'_> {
    /// By how much `next` exceeds the counter, if that is the same in all iterations.
    fn step(&self, next: ValueId) -> Option<Expr> {
        self.distance(next).or_else(|| self.guarded_distance(next))
    }

    fn distance(&self, value: ValueId) -> Option<Expr> {
        let scev = self.scev;
        scev.minus(scev.at_scope(scev.of(value), Some(self.id)), self.own).filter(|&e| scev.is_invariant(e, self.id))
    }

    /// An optimiser skips the inner loop unless `m > 0` or `m != 0`, and joins the two paths in a phi.
    fn guarded_distance(&self, join: ValueId) -> Option<Expr> {
        let (function, scev) = (self.function, self.scev);
        let [condition, yes, no] = scev.as_select(join, function.inst(join)?)?;
        let Inst { op: Op::ICmp(predicate), operands, .. } = function.inst(condition)? else { return None };
        let (is_signed, entered, skipped) = match (predicate, function.int(operands[1])?) {
            (Predicate::Sgt, 0) => (true, yes, no),
            (Predicate::Slt, 1) => (true, no, yes),
            (Predicate::Ne, 0) => (false, yes, no),
            (Predicate::Eq, 0) => (false, no, yes),
            _ => return None,
        };
        let size = scev.of(operands[0]);
        let zero = scev.constant(scev.bits(size), 0);
        let less = scev.add(&[size, scev.constant(scev.bits(size), -1)]);
        // Where the loop is entered, `size - 1` does not wrap.
        let with = |replacement: Expr| {
            Some(scev.rewrite(self.distance(entered)?, &mut |part| match scev.kind(part) {
                Kind::ZExt(inner) if inner == less => {
                    Some(scev.add(&[scev.zext(replacement, scev.bits(part)), scev.constant(scev.bits(part), -1)]))
                }
                _ => (part == size).then_some(replacement),
            }))
        };
        let is_sound = scev.is_invariant(size, self.id) && with(zero)? == self.distance(skipped)?;
        with(if is_signed { scev.min_max(MinMax::SMax, &[zero, size]) } else { size }).filter(|_| is_sound)
    }

    fn recipe(&self, expr: Expr, room: &mut usize) -> Option<Recipe> {
        *room = room.checked_sub(1)?;
        let (scev, bits) = (self.scev, self.scev.bits(expr));
        let mut cast = |op, inner| Some(Recipe::Cast(bits, op, Box::new(self.recipe(inner, room)?)));
        let fold = match scev.kind(expr) {
            Kind::Constant(value) => return Some(Recipe::Number(bits, value)),
            Kind::Opaque(value) => {
                let is_above = |home| self.structure.dominators.dominates(home, self.structure.loops.header(self.id));
                let is_ready = !scev.is_pointer(expr) && self.function.block_of(value).is_none_or(is_above);
                return is_ready.then_some(Recipe::Value(value));
            }
            Kind::Trunc(inner) => return cast(CastOp::Trunc, inner),
            Kind::ZExt(inner) => return cast(CastOp::ZExt, inner),
            Kind::SExt(inner) => return cast(CastOp::SExt, inner),
            Kind::Add(_) => Fold::Binary(BinaryOp::Add),
            Kind::Mul(_) => Fold::Binary(BinaryOp::Mul),
            Kind::UDiv(_, by) if scev.as_constant(by).is_some_and(|by| by != 0) => Fold::Binary(BinaryOp::UDiv),
            Kind::MinMax(MinMax::SMax, _) => Fold::Choice(Predicate::Sgt),
            Kind::MinMax(MinMax::UMax, _) => Fold::Choice(Predicate::Ugt),
            Kind::MinMax(MinMax::SMin, _) => Fold::Choice(Predicate::Slt),
            Kind::MinMax(MinMax::UMin, _) => Fold::Choice(Predicate::Ult),
            _ => return None,
        };
        let parts = scev.operands(expr).into_iter().map(|part| self.recipe(part, room));
        Some(Recipe::Fold(bits, fold, parts.collect::<Option<_>>()?))
    }
}

fn emit(editor: &mut Editor<'_>, anchor: ValueId, recipe: &Recipe) -> ValueId {
    match recipe {
        Recipe::Value(value) => *value,
        Recipe::Number(bits, value) => editor.int(&Type::Int(*bits), *value),
        Recipe::Cast(bits, op, inner) => {
            let inner = emit(editor, anchor, inner);
            editor.insert(anchor, Op::Cast(*op), &[inner], &Type::Int(*bits))
        }
        Recipe::Fold(bits, fold, parts) => {
            let (first, ty) = (emit(editor, anchor, &parts[0]), Type::Int(*bits));
            parts[1..].iter().fold(first, |left, part| {
                let right = emit(editor, anchor, part);
                match *fold {
                    Fold::Binary(op) => editor.insert(anchor, Op::Binary(op), &[left, right], &ty),
                    Fold::Choice(predicate) => {
                        let test = editor.insert(anchor, Op::ICmp(predicate), &[left, right], &Type::Int(1));
                        editor.insert(anchor, Op::Select, &[test, left, right], &ty)
                    }
                }
            })
        }
    }
}
