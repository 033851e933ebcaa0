//! Inlines calls of small functions that the module defines.
//!
//! A callee is simplified first, with its own calls inlined, and is judged by what is left of it.
//! Inlined instructions take the span and the debug location of the call.

use super::branches::taken;
use super::{Rigour, rigid};
use crate::arena::{HashMap, Table};
use crate::cfg::Structure;
use crate::ir::{
    AttributeValue, BlockId, CallForm, Const, Editor, Function, GlobalId, Inst, Linkage, MemoryMode, Module, Op, Type,
    ValueId,
};
use std::rc::Rc;

/// The most instructions of a callee, as written and once simplified.
const LARGEST_WRITTEN: usize = 600;
const LARGEST_SIMPLIFIED: usize = 160;
/// A verdict also looks into helpers up to this many times as large, if they are called in a loop and call nothing unknown.
const HELPER_FACTOR: usize = 40;
/// Such a helper has at most this many loops.
const HELPER_LOOPS: usize = 8;
/// The longest chain of calls that is followed.
const DEEPEST: usize = 24;
/// The most instructions that are simplified on behalf of one function.
const MOST_WORK: usize = 20_000;
/// One round adds at most this many instructions, and four times the caller's own.
const GROWTH: usize = 2_000;

/// The simplified callees of one function.
pub struct Callees {
    /// `None` for one that is not inlined, or that is being simplified and so is recursive.
    known: HashMap<GlobalId, Option<Rc<Callee>>>,
    /// Whether calls outside loops are inlined too. An optimiser has already done what pays there.
    is_eager: bool,
    pub rigour: Rigour,
    depth: usize,
    work: usize,
}

struct Callee {
    function: Function,
    size: usize,
    has_loop: bool,
    is_large: bool,
    may_throw: bool,
}

fn size(function: &Function) -> usize {
    function.blocks.values().map(|block| block.insts.len()).sum()
}

impl Callees {
    pub fn new(caller: GlobalId, is_eager: bool, rigour: Rigour) -> Self {
        Self { known: [(caller, None)].into_iter().collect(), is_eager, rigour, depth: 0, work: 0 }
    }

    fn get(&mut self, module: &Module, global: GlobalId) -> Option<Rc<Callee>> {
        if !self.known.contains_key(&global) && self.depth < DEEPEST {
            self.known.insert(global, None);
            let callee = self.simplified(module, global).map(Rc::new);
            self.known.insert(global, callee);
        }
        self.known.get(&global)?.clone()
    }

    /// Whether each call on the ordinary paths of `function` can be inlined or has no body. If not,
    /// simplifying it would be wasted.
    fn sees_through_calls(&mut self, module: &Module, function: &Function) -> bool {
        let (mut is_seen, mut work) = (Table::filled(function.blocks.len(), false), vec![function.entry()]);
        while let Some(block) = work.pop() {
            let last = function.terminator(block).1;
            if std::mem::replace(&mut is_seen[block], true) || last.op == Op::Unreachable {
                continue;
            }
            let is_opaque = |callee: GlobalId| module.body(callee).is_some() && self.get(module, callee).is_none();
            if function.insts(block).filter_map(|(_, inst)| module.callee(function, inst)).any(is_opaque) {
                return false;
            }
            let decided = last.operands.first().and_then(|&condition| taken(function, last, function.int(condition)?));
            match (decided, &last.op) {
                (Some(target), _) => work.push(target),
                (None, Op::Call(call)) => work.extend(call.targets.first()),
                (None, _) => work.extend(last.targets()),
            }
        }
        true
    }

    fn simplified(&mut self, module: &Module, global: GlobalId) -> Option<Callee> {
        let factor = if self.rigour == Rigour::Assuming { HELPER_FACTOR } else { 1 };
        let written = module.body(global).filter(|body| {
            body.blocks.len() <= LARGEST_WRITTEN
                && (size(body) <= LARGEST_WRITTEN || size(body) <= factor * LARGEST_WRITTEN && is_helper(module, body))
        })?;
        let is_special =
            ["naked", "presplitcoroutine", "noreturn"].iter().any(|name| module.signature(written).function.has(name));
        if is_special
            || module.globals[global].linkage == Linkage::Interposable
            || self.work > MOST_WORK * factor.min(4)
        {
            return None;
        }
        if self.rigour == Rigour::Exact && (rigid::is_rigid(module, written) || !written.wrapped.is_empty()) {
            return None;
        }
        self.depth += 1;
        let function = self.sees_through_calls(module, written).then(|| {
            self.work += size(written);
            let mut editor = Editor::new(module, written);
            editor.function.debug_records.clear();
            editor.drop_unreachable();
            super::simplify(&mut editor, self, &[], true);
            editor.function
        });
        self.depth -= 1;

        let function = function?;
        let insts =
            || function.blocks.ids().flat_map(|block| function.insts(block).map(move |(_, inst)| (block, inst)));
        let is_large = size(&function) > LARGEST_SIMPLIFIED;
        if size(&function) > factor * LARGEST_SIMPLIFIED
            || is_large && !is_helper(module, &function)
            || !insts().all(|(block, inst)| can_copy(module, &function, block, inst))
            || !insts().any(|(_, inst)| inst.op == Op::Ret)
        {
            return None;
        }
        let may_throw =
            insts().any(|(_, inst)| matches!(inst.op, Op::Call(_)) && !module.call_has(&function, inst, "nounwind"));
        let has_loop = Structure::new(&function).loops.ids().len() > 0;
        Some(Callee { size: size(&function), has_loop, is_large, may_throw, function })
    }
}

/// Whether `function` only computes: its loops are few, and what it calls outside the module takes no pointer and
/// gives a number, as the functions of libm do.
fn is_helper(module: &Module, function: &Function) -> bool {
    let is_harmless = |inst: &Inst| match module.callee(function, inst) {
        Some(callee) if module.body(callee).is_some() => true,
        Some(_) if module.callee_name(function, inst).is_some_and(|name| name.starts_with("llvm.")) => true,
        Some(_) => !inst.arguments().is_empty() && inst.arguments().iter().all(|&next| !function.ty(next).is_ptr()),
        None => !matches!(inst.op, Op::Call(_)),
    };
    let ordinary = function.blocks.ids().filter(|&block| function.terminator(block).1.op != Op::Unreachable);
    ordinary.flat_map(|block| function.insts(block)).all(|(_, inst)| is_harmless(inst))
        && Structure::new(function).loops.ids().len() <= HELPER_LOOPS
}

/// Whether `inst` means the same in a caller, and leaves the inlining worth while.
fn can_copy(module: &Module, function: &Function, block: BlockId, inst: &Inst) -> bool {
    const TIED_TO_FRAME: [&str; 6] = [
        "llvm.va_start",
        "llvm.frameaddress",
        "llvm.returnaddress",
        "llvm.addressofreturn",
        "llvm.localescape",
        "llvm.coro",
    ];
    match &inst.op {
        Op::Alloca { .. } => {
            block == function.entry() && inst.operands.iter().all(|&count| function.int(count) == Some(1))
        }
        Op::Other(other) => !other.kind.is_terminator(),
        Op::Call(_) => {
            let name = module.callee_name(function, inst).unwrap_or_default();
            let is_hidden = module.callee(function, inst).is_none_or(|callee| module.body(callee).is_some());
            !inst.is_terminator()
                && !module.call_has(function, inst, "returns_twice")
                && !TIED_TO_FRAME.iter().any(|stem| name.starts_with(stem))
                && (!is_hidden || function.terminator(block).1.op == Op::Unreachable)
        }
        _ => true,
    }
}

pub fn run(editor: &mut Editor<'_>, callees: &mut Callees) -> bool {
    let (module, mut structure) = (editor.module, None);
    let (mut room, mut chosen) = (GROWTH + 4 * size(&editor.function), HashMap::default());
    let mut helper_room = 4 * HELPER_FACTOR * LARGEST_SIMPLIFIED;
    let function = &editor.function;
    let calls =
        function.blocks.ids().filter(|&block| function.terminator(block).1.op != Op::Unreachable).flat_map(|block| {
            let defined = move |(id, inst)| {
                Some((block, id, module.callee(function, inst).filter(|&callee| module.body(callee).is_some())?))
            };
            function.insts(block).filter_map(defined)
        });
    let mut in_loop =
        |block: BlockId| structure.get_or_insert_with(|| Structure::new(function)).loops.innermost(block).is_some();
    let mut calls: Vec<_> =
        calls.map(|(block, id, callee)| (in_loop(block) || callees.depth > 0, id, callee)).collect();
    // Calls in loops get the room first.
    calls.sort_by_key(|&(is_repeated, ..)| !is_repeated);
    for (is_repeated, id, global) in calls {
        let Some(callee) = (is_repeated || callees.is_eager).then(|| callees.get(module, global)).flatten() else {
            continue;
        };
        let is_allowed = callees.rigour == Rigour::Assuming || is_exact(editor, editor.inst(id), &callee);
        if is_allowed
            && callee.size <= if callee.is_large { helper_room } else { room }
            && (is_repeated || !callee.has_loop && !callee.is_large)
            && fits(editor, editor.inst(id), &callee)
        {
            *(if callee.is_large { &mut helper_room } else { &mut room }) -= callee.size;
            chosen.insert(id, callee);
        }
    }
    if chosen.is_empty() {
        return false;
    }

    // Each block is cut after each call; its last part takes over its outgoing edges.
    let (mut last_parts, mut slots): (Table<BlockId, BlockId>, _) =
        (editor.function.blocks.ids().collect(), Vec::new());
    for block in last_parts.ids() {
        for id in std::mem::take(&mut editor.function.blocks[block].insts) {
            let part = last_parts[block];
            editor.set_block(id, part);
            editor.function.blocks[part].insts.push(id);
            if let Some(callee) = chosen.get(&id) {
                let mut copy = Copy {
                    editor,
                    callee: &callee.function,
                    call: id,
                    rigour: callees.rigour,
                    values: HashMap::default(),
                    slots: &mut slots,
                };
                last_parts[block] = copy.splice(block, part);
            }
        }
    }
    for block in last_parts.ids() {
        for phi in editor.phis(block) {
            editor.inst_mut(phi).blocks_mut().iter_mut().for_each(|source| *source = last_parts[*source]);
        }
    }
    let entry = editor.function.entry();
    editor.function.blocks[entry].insts.splice(0..0, slots);
    editor.commit();
    editor.drop_unreachable();
    true
}

/// Whether `call` can be replaced by the body of `callee`.
fn fits(editor: &Editor<'_>, call: &Inst, callee: &Callee) -> bool {
    let attribute = |index: usize, name: &str| editor.module.argument_attribute(&editor.function, call, index, name);
    let is_passed_simply = |index: usize| match attribute(index, "byval") {
        Some(AttributeValue::Type(ty)) => super::split::is_dense(&editor.module.layout, ty),
        other => other.or(attribute(index, "inalloca")).or(attribute(index, "preallocated")).is_none(),
    };
    let unwinds_alike = match call.call_form() {
        Some(CallForm::Invoke) => !callee.may_throw,
        kind => !matches!(kind, Some(CallForm::CallBr | CallForm::MustTail)),
    };
    unwinds_alike
        && call.operands.len() == callee.function.arguments.len() + 1
        && (0..call.arguments().len()).all(is_passed_simply)
}

/// Whether the body of `callee` is compiled in the caller as it would be on its own.
fn is_exact(editor: &Editor<'_>, call: &Inst, callee: &Callee) -> bool {
    let [caller, own] =
        [&editor.function, &callee.function].map(|function| &editor.module.signature(function).function);
    matches!(&call.op, Op::Call(call) if matches!(&call.ty, Type::Function(ty) if !ty.variadic))
        && rigid::compiles_alike(caller, own, callee.has_loop)
        // Without optimisation, a front end marks every function so.
        && (!own.has("noinline") || own.has("optnone") || !callee.has_loop)
}

/// Copies one callee into its caller.
struct Copy<'a, 'm> {
    editor: &'a mut Editor<'m>,
    callee: &'a Function,
    call: ValueId,
    rigour: Rigour,
    /// The caller's value for each of the callee's.
    values: HashMap<ValueId, ValueId>,
    /// New stack slots, for the caller's entry block.
    slots: &'a mut Vec<ValueId>,
}

impl Copy<'_, '_> {
    /// Puts the body after `part`, which ends in the call and was cut from `whole`. Gives the block that follows.
    fn splice(&mut self, whole: BlockId, part: BlockId) -> BlockId {
        let (callee, span) = (self.callee, self.editor.function.values[self.call].span);
        let mut blocks = Table::default();
        for block in callee.blocks.values() {
            let copy = self.editor.add_block(&format!("{}.i", block.name.text().unwrap_or("bb")), span);
            self.editor.function.blocks[copy].inlined_from = Some(callee.global);
            let _: BlockId = blocks.push(copy);
        }
        let after = self.editor.add_block("returned", span);
        self.pass_arguments(part);
        self.editor.add_jump(part, blocks[callee.entry()], self.call);
        let results = self.copy_body(&blocks, after);

        let ty = self.editor.function.ty(self.call).clone();
        if ty == Type::Void {
            self.editor.remove(self.call);
        } else {
            let (values, sources): (Vec<_>, Vec<_>) = results.into_iter().unzip();
            let result = self.add(
                after,
                Inst::new(Op::Phi(sources), &values),
                ty,
                &format!("{}.i", self.editor.stem(self.call)),
            );
            self.editor.replace(self.call, result);
        }
        if let &[normal, unwind] = self.editor.inst(self.call).targets() {
            self.editor.add_jump(after, normal, self.call);
            self.editor
                .phis(unwind)
                .into_iter()
                .for_each(|phi| self.editor.retain_inputs(phi, |source| source != whole));
        }
        after
    }

    fn add(&mut self, block: BlockId, inst: Inst, ty: Type, name: &str) -> ValueId {
        let is_slot = matches!(inst.op, Op::Alloca { .. });
        let id =
            self.editor.create(if is_slot { self.editor.function.entry() } else { block }, inst, ty, name, self.call);
        if is_slot { &mut *self.slots } else { &mut self.editor.function.blocks[block].insts }.push(id);
        id
    }

    fn pass_arguments(&mut self, block: BlockId) {
        let call = self.editor.inst(self.call).clone();
        for (index, (&parameter, &(mut argument))) in self.callee.arguments.iter().zip(call.arguments()).enumerate() {
            let by_value = self.editor.module.argument_attribute(&self.editor.function, &call, index, "byval");
            if let Some(AttributeValue::Type(ty)) = by_value {
                let own =
                    self.editor.module.signature(self.callee).parameters.get(index).and_then(|list| list.get("align"));
                let expected = if let Some(&AttributeValue::Int(align)) = own { align } else { 1 };
                let exactly = |align: u64| Some(align).filter(|_| self.rigour == Rigour::Exact);
                let held = exactly(expected.max(self.editor.module.layout.preferred_align(ty)));
                let load = Inst::new(Op::Load(MemoryMode { align: exactly(1), atomic: None }), &[argument]);
                let value = self.add(block, load, ty.clone(), "passed");
                let slot = Inst::new(Op::Alloca { ty: ty.clone(), align: held }, &[]);
                argument = self.add(block, slot, self.callee.ty(parameter).clone(), "byval");
                self.add(block, Inst::new(Op::Store(MemoryMode::default()), &[value, argument]), Type::Void, "");
            }
            self.values.insert(parameter, argument);
        }
    }

    /// Copies the instructions, and gives each returned value with its block.
    fn copy_body(&mut self, blocks: &Table<BlockId, BlockId>, after: BlockId) -> Vec<(ValueId, BlockId)> {
        let (callee, mut copies, mut returned) = (self.callee, Vec::new(), Vec::new());
        for (block, &home) in blocks.iter() {
            for (id, inst) in callee.insts(block) {
                if inst.op == Op::Ret {
                    returned.extend(inst.operands.first().map(|&value| (value, home)));
                    self.editor.add_jump(home, after, self.call);
                    continue;
                }
                // Scopes of `noalias` hold for one call, not between two, so they are left out.
                if self.editor.module.callee_name(callee, inst) == Some("llvm.experimental.noalias.scope.decl") {
                    continue;
                }
                let mut copy = Inst { debug_location: None, ..inst.clone() };
                copy.metadata.retain(|(kind, _)| kind != "alias.scope" && kind != "noalias");
                // These belong to the callee's debug information.
                if self.rigour == Rigour::Exact && callee.subprogram.is_some() {
                    copy.detach("DIAssignID");
                    copy.detach("llvm.loop");
                }
                copy.blocks_mut().iter_mut().for_each(|target| *target = blocks[*target]);
                // `tail` promises to leave the frame's slots alone, and there are now more of them.
                if let Op::Call(call) = &mut copy.op {
                    call.form = CallForm::Plain;
                }
                let name = format!("{}.i", callee.values[id].name.text().unwrap_or("t"));
                let copy = self.add(home, copy, callee.ty(id).clone(), &name);
                self.values.insert(id, copy);
                copies.push(copy);
            }
        }
        for copy in copies {
            let operands = self.editor.inst(copy).operands.clone();
            self.editor.inst_mut(copy).operands = operands.into_iter().map(|operand| self.value(operand)).collect();
        }
        returned.into_iter().map(|(value, block)| (self.value(value), block)).collect()
    }

    fn value(&mut self, id: ValueId) -> ValueId {
        let Some(mut constant) = self.callee.constant(id).cloned() else { return self.values[&id] };
        let members: &mut [ValueId] = match &mut constant {
            Const::Aggregate(members) => members,
            Const::Expr(inst) => &mut inst.operands,
            _ => &mut [],
        };
        members.iter_mut().for_each(|member| *member = self.value(*member));
        self.editor.constant(self.callee.ty(id), constant)
    }
}
