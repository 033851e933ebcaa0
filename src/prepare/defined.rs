//! Which values cannot be poison, so that a pass may use them where they were not used before.

use crate::arena::HashSet;
use crate::cfg::{Cfg, Dominators};
use crate::ir::{Attributes, BinaryOp, BlockId, CastOp, Const, Editor, Function, Inst, Op, ValueId, ValueKind};

/// How far operands are followed.
const DEEPEST: usize = 4;

/// Whether `id` is plainly not poison, and so may stand in for `undef`.
pub fn is_never_poison(editor: &Editor<'_>, id: ValueId) -> bool {
    Search { editor, allows: |constant| *constant != Const::Poison, tested: &HashSet::default() }.holds(id, 0)
}

/// Whether `id` is plainly neither poison nor `undef`, so that `freeze` does nothing to it.
pub fn is_well_defined(editor: &Editor<'_>, id: ValueId) -> bool {
    Search { editor, allows: is_plain, tested: &HashSet::default() }.holds(id, 0)
}

/// Whether, in `block`, `value` can be poison only if `condition` is. `select` may then become `and` or `or`.
///
/// A branch on poison is undefined, so nothing is poison that a branch on the way here depended on.
/// In `i < n && i < m` that leaves `m`, which must be an argument marked `noundef` or the like.
pub fn adds_no_poison(editor: &Editor<'_>, cfg: &Cfg, block: BlockId, condition: ValueId, value: ValueId) -> bool {
    let (function, mut tested) = (&editor.function, HashSet::default());
    add_sources(function, condition, 0, &mut tested);
    let only_source = |&block: &BlockId| if let [only] = cfg.predecessors(block) { Some(*only) } else { None };
    for above in std::iter::successors(Some(block), only_source).skip(1).take(2 * DEEPEST) {
        add_tested(function, above, &mut tested);
    }
    Search { editor, allows: is_plain, tested: &tested }.holds(value, 0)
}

/// Whether `value` is not poison once `block` is reached: plainly, or since a branch on every way there depended on it.
pub fn is_tested(editor: &Editor<'_>, dominators: &Dominators, block: BlockId, value: ValueId) -> bool {
    const MOST_BLOCKS: usize = 64;
    let mut tested = HashSet::default();
    let above = std::iter::successors(dominators.parent(block), |&block| dominators.parent(block));
    above.take(MOST_BLOCKS).for_each(|block| add_tested(&editor.function, block, &mut tested));
    Search { editor, allows: is_plain, tested: &tested }.holds(value, 0)
}

fn is_plain(constant: &Const) -> bool {
    matches!(constant, Const::Int(_) | Const::Float(_) | Const::Zero | Const::Global(_))
}

/// Adds the values on which the branch that ends `block` depends.
fn add_tested(function: &Function, block: BlockId, found: &mut HashSet<ValueId>) {
    if let Inst { op: Op::CondBr(_) | Op::Switch(_), operands, .. } = function.terminator(block).1 {
        add_sources(function, operands[0], 0, found);
    }
}

/// Adds `value`, and those that would make it poison by being so.
fn add_sources(function: &Function, value: ValueId, depth: usize, found: &mut HashSet<ValueId>) {
    found.insert(value);
    let sources = match function.inst(value).filter(|_| depth < DEEPEST) {
        Some(Inst { op: Op::Binary(_) | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_), operands, .. }) => &operands[..],
        Some(Inst { op: Op::Select, operands, .. }) => &operands[..1],
        _ => &[],
    };
    sources.iter().for_each(|&source| add_sources(function, source, depth + 1, found));
}

struct Search<'a, 'm> {
    editor: &'a Editor<'m>,
    allows: fn(&Const) -> bool,
    /// Values that are taken not to be poison.
    tested: &'a HashSet<ValueId>,
}

impl Search<'_, '_> {
    fn holds(&self, id: ValueId, depth: usize) -> bool {
        use BinaryOp::{AShr, LShr, Shl};
        let (module, function) = (self.editor.module, &self.editor.function);
        match &function.values[id].kind {
            _ if self.tested.contains(&id) => true,
            ValueKind::Const(constant) => (self.allows)(constant),
            ValueKind::Argument(index) => {
                module.signature(function).parameters.get(*index).is_some_and(|list| list.has("noundef"))
            }
            ValueKind::Inst { inst, .. } => match &inst.op {
                Op::Alloca { .. } | Op::Freeze => true,
                Op::Load(_) => inst.attachment("noundef").is_some(),
                Op::Call(_) => module.result_attribute(function, inst, "noundef").is_some(),
                Op::Binary(Shl | LShr | AShr) | Op::Cast(CastOp::FpToSi | CastOp::FpToUi) => false,
                Op::Binary(_) | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::Gep(_) | Op::FNeg => {
                    depth < DEEPEST
                        && inst.flags.is_empty()
                        && inst.operands.iter().all(|&operand| self.holds(operand, depth + 1))
                }
                _ => false,
            },
        }
    }
}

/// Lets the instruction `id` run where it did not: a poison operand or result is no longer undefined behaviour.
pub fn allow_poison(editor: &mut Editor<'_>, id: ValueId) {
    let inst = editor.inst_mut(id);
    inst.detach("noundef");
    if let Op::Call(call) = &mut inst.op {
        let signature = &mut call.attributes;
        for list in signature.parameters.iter_mut().chain([&mut signature.result]) {
            let kept = list.iter().filter(|own| own.name != "noundef" && !own.name.starts_with("dereferenceable"));
            *list = Attributes::from(kept.cloned().collect::<Vec<_>>());
        }
    }
}
