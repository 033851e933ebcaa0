//! Says of a loop over row pointers whether it would be parallel if the rows were distinct.
//!
//! A copy of the function is judged, in which each table of pointers is one array with rows that are far apart: a
//! pointer loaded from `z + offset` becomes `Z + SPREAD · offset`, for a new argument `Z`. It points a quarter of the
//! way into its row, which leaves room for a subscript such as `j - d`.

use super::{Condition, LoopVerdict, Obstacle, Supposition, Verdict};
use crate::affine::Facts;
use crate::analyze::{Analysis, Depth};
use crate::arena::{HashMap, HashSet, IndexMap, IndexSet};
use crate::detect::{Reason, Rejection};
use crate::ir::{ArrayType, Editor, Flags, Name, Op, Type, Value, ValueId, ValueKind};
use crate::scev::{Expr, Kind};
use crate::scop::{ArrayKind, Premise};
use std::borrow::Cow;

/// The bytes of a row for each byte of its table.
const SPREAD: u64 = 1 << 16;
/// A quarter of a pointer, in bytes.
const MARGIN: i128 = 2;
/// The longest chain of pointers that is followed.
const LONGEST_CHAIN: usize = 4;

/// Fills in `parallel_if` for those of `loops` that distinct rows would settle.
pub fn suppose_distinct(facts: Facts, is_optimised: bool, loops: &mut [LoopVerdict]) {
    let is_on_rows =
        |obstacle: &Obstacle| matches!(obstacle, Obstacle::Rejected(Rejection { reason: Reason::VariantBase, .. }));
    let keeps_tables = |verdict: &LoopVerdict| {
        let mut insts = facts.loops().blocks(verdict.id).iter().flat_map(|&block| facts.function.insts(block));
        insts.all(|(_, inst)| !matches!(inst.op, Op::Store(_)) || !facts.function.ty(inst.operands[0]).is_ptr())
    };
    let open = loops.iter().filter(|verdict| verdict.reasons.iter().any(is_on_rows) && keeps_tables(verdict));
    let open: HashSet<_> = open.map(|verdict| verdict.id).collect();
    if open.is_empty() {
        return;
    }
    let mut spreader = Spreader::new(facts);
    spreader.run();
    let Spreader { editor, tables, .. } = spreader;
    let spread = Analysis::of_prepared(facts.module, Cow::Owned(editor.finish()), facts.options, Depth::Prepare);
    let order: Vec<_> = loops.iter().map(|verdict| verdict.id).collect();
    let supposed = super::verdicts(spread.facts(), is_optimised, &order, Some(&open));
    let table = |base: ValueId| tables.get(&base).copied().unwrap_or(base);
    for (verdict, found) in loops.iter_mut().zip(supposed) {
        let Some((nest, _)) = found.model.as_ref().filter(|_| found.verdict != Verdict::Sequential) else { continue };
        let statements = nest.scop.statements.iter().filter(|statement| statement.loops.contains(&verdict.id));
        let writes = statements.flat_map(|statement| &statement.accesses).filter(|access| access.is_write());
        let arrays =
            writes.map(|access| &nest.scop.arrays[access.array]).filter(|array| array.kind == ArrayKind::Memory);
        let written: IndexSet<ValueId> = arrays.filter_map(|array| tables.get(&array.base)).copied().collect();
        // One row that all iterations use is no scratch that could be given a copy.
        let is_shared = |private: &super::Private| matches!(private.storage, super::Storage::Memory(base) if tables.contains_key(&base));
        if written.is_empty() || found.privates.iter().any(is_shared) {
            continue;
        }
        let in_original = |supposition: Supposition| match supposition {
            Supposition::NoDuplicates(base) => Supposition::NoDuplicates(table(base)),
            Supposition::NotDecreasing(base) => Supposition::NotDecreasing(table(base)),
            other => other,
        };
        let others = found.parallel_if.into_iter().map(in_original);
        verdict.parallel_if = written.into_iter().map(Supposition::DistinctRows).chain(others).collect();
        // Conditions on the parameters are about the made-up rows.
        let kept = |condition: Condition| match condition {
            Condition::Premise(Premise::Disjoint(one, other)) => {
                (table(one) != table(other)).then(|| Condition::Premise(Premise::Disjoint(table(one), table(other))))
            }
            Condition::Premise(Premise::CheckPasses(_) | Premise::ErrnoUnused(_)) => Some(condition),
            _ => None,
        };
        verdict.conditions = found.conditions.into_iter().filter_map(kept).collect();
        (verdict.accumulations, verdict.privates) = (found.accumulations, found.privates);
        let own = |counter: super::Counter| match facts.scev.kind(facts.scev.of(counter.phi)) {
            Kind::Rec(parts, _) => Some(super::Counter { step: parts[1], ..counter }),
            _ => None,
        };
        verdict.counters = found.counters.into_iter().filter_map(own).collect();
    }
}

struct Spreader<'a> {
    facts: Facts<'a>,
    editor: Editor<'a>,
    /// The first load of each address.
    loads: HashMap<Expr, ValueId>,
    /// The new argument for each table, by its first pointer and how many loads lead from there.
    arguments: HashMap<(ValueId, usize), ValueId>,
    /// The table that each new argument stands for.
    tables: HashMap<ValueId, ValueId>,
}

impl<'a> Spreader<'a> {
    fn new(facts: Facts<'a>) -> Self {
        let (loads, arguments, tables) = Default::default();
        Self { facts, editor: Editor::new(facts.module, facts.function), loads, arguments, tables }
    }

    fn run(&mut self) {
        let (facts, function) = (self.facts, self.facts.function);
        let insts = facts.structure.cfg.reverse_postorder().iter().flat_map(|&block| function.insts(block));
        let loads: Vec<ValueId> =
            insts.filter(|&(id, _)| facts.is_load(id) && function.ty(id).is_ptr()).map(|(id, _)| id).collect();
        // Each row with its table, and the steps from there: indices with their strides, a list for each load.
        type Steps = Vec<(ValueId, u64)>;
        let mut rows: IndexMap<ValueId, (ValueId, Vec<Steps>)> = IndexMap::default();
        let paths: Vec<_> = loads.iter().filter_map(|&load| Some((load, self.path(load)?))).collect();
        let is_indexed =
            |steps: &[(ValueId, u64)]| steps.iter().any(|&(index, _)| self.editor.function.int(index).is_none());
        let moving = paths.iter().filter(|(load, (_, steps))| is_indexed(steps) && facts.loop_of(*load).is_some());
        let starts: Vec<ValueId> = moving.map(|(_, (start, _))| *start).collect();
        let indexed: HashSet<ValueId> = starts.into_iter().map(|start| self.first(start, 0)).collect();
        for (load, (start, steps)) in paths {
            let (table, mut levels) = rows.get(&start).cloned().unwrap_or_else(|| (self.first(start, 0), Vec::new()));
            levels.push(steps);
            if indexed.contains(&table) && levels.len() < LONGEST_CHAIN {
                rows.insert(load, (table, levels));
            }
        }
        for (load, (table, levels)) in rows {
            let (ty, mut row) = (function.ty(load), self.argument(table, levels.len()));
            for (level, steps) in levels.iter().enumerate() {
                let margin = (self.editor.int(&Type::Int(64), MARGIN), 1);
                for &(index, stride) in steps.iter().chain([&margin]) {
                    let len = stride.saturating_mul(SPREAD.pow((levels.len() - level) as u32));
                    let bytes = Type::Array(ArrayType { len, element: Type::Int(8) }.into());
                    row = self.editor.insert(load, Op::Gep(bytes), &[row, index], ty);
                    self.editor.inst_mut(row).flags = Flags::INBOUNDS | Flags::NUSW;
                }
            }
            self.editor.replace(load, row);
        }
    }

    /// The pointer from which the address of `load` is computed, and each index on the way with its stride.
    fn path(&mut self, load: ValueId) -> Option<(ValueId, Vec<(ValueId, u64)>)> {
        let (function, layout) = (self.facts.function, &self.facts.module.layout);
        let (mut pointer, mut steps) = (function.inst(load)?.address()?, Vec::new());
        while let Some(gep) = function.operation(pointer) {
            let Op::Gep(mut ty) = gep.op.clone() else { break };
            for (position, &index) in gep.operands[1..].iter().enumerate() {
                (ty, steps) = match &ty {
                    _ if position == 0 => (ty.clone(), [steps, vec![(index, layout.alloc_size(&ty)?)]].concat()),
                    Type::Array(array) => {
                        (array.element.clone(), [steps, vec![(index, layout.alloc_size(&array.element)?)]].concat())
                    }
                    Type::Struct(structure) => {
                        let field = usize::try_from(function.int(index)?).ok()?;
                        let offset = self.editor.int(&Type::Int(64), layout.field_offset(structure, field).into());
                        (structure.fields.get(field)?.clone(), [steps, vec![(offset, 1)]].concat())
                    }
                    _ => return None,
                };
            }
            pointer = gep.operands[0];
        }
        // A table that moves is not one table.
        let moves =
            function.inst(pointer).is_some() && !self.facts.is_load(pointer) && self.facts.loop_of(pointer).is_some();
        (!moves).then_some((pointer, steps))
    }

    /// One name for all loads of a pointer.
    fn first(&mut self, pointer: ValueId, depth: usize) -> ValueId {
        let (facts, scev) = (self.facts, self.facts.scev);
        let address = facts.function.inst(pointer).filter(|_| facts.is_load(pointer) && depth < LONGEST_CHAIN);
        let Some(address) = address.and_then(|load| load.address()) else { return pointer };
        let address = scev.rewrite(scev.of(address), &mut |part| match scev.kind(part) {
            Kind::Opaque(inner) => Some(scev.opaque(self.first(inner, depth + 1))),
            _ => None,
        });
        *self.loads.entry(address).or_insert(pointer)
    }

    fn argument(&mut self, table: ValueId, depth: usize) -> ValueId {
        *self.arguments.entry((table, depth)).or_insert_with(|| {
            let kind = ValueKind::Argument(self.editor.function.arguments.len());
            let id =
                self.editor.add_value(Value { kind, name: Name::None, ..self.facts.function.values[table].clone() });
            self.editor.function.arguments.push(id);
            self.tables.insert(id, table);
            id
        })
    }
}
