//! What has been worked out so far, and how it is dropped when better knowledge arrives.

use super::counts::Counts;
use super::guards::Guards;
use super::scope::Variation;
use super::{Expr, Int, Range, Scev, Sign};
use crate::arena::{HashMap, HashSet};
use crate::cfg::LoopId;
use crate::ir::{BlockId, ValueId};
use smallvec::SmallVec;
use std::rc::Rc;

/// Work that must not start again while it is in progress.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Task {
    PhiRange(ValueId),
    Condition(ValueId),
    Merge(ValueId),
    BackedgeWalk,
    Splitting,
}

/// The results that concern one expression.
#[derive(Default)]
pub(super) struct Notes {
    /// By [`Sign`].
    pub ranges: [Option<Range>; 2],
    pub multiple: Option<Int>,
    /// By [`Sign`]: whether a proof from the loop's guards has been attempted.
    pub induction_tried: [bool; 2],
    /// The values that have this expression.
    pub values: SmallVec<[ValueId; 2]>,
    pub variations: HashMap<LoopId, Variation>,
    pub availability: HashMap<BlockId, bool>,
    pub at_scope: HashMap<Option<LoopId>, Expr>,
    /// The results in other notes and tables that are this expression.
    pub result_of: Vec<Source>,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Scope(Expr, Option<LoopId>),
    Extension(Expr, u32, Sign),
    Count(LoopId),
}

#[derive(Default)]
pub(super) struct Memo {
    pub values: HashMap<ValueId, Expr>,
    pub notes: HashMap<Expr, Box<Notes>>,
    pub extensions: HashMap<(Expr, u32, Sign), Expr>,
    pub counts: HashMap<LoopId, Counts>,
    pub guards: HashMap<LoopId, Rc<Guards>>,
    /// Whether every instruction of a loop completes, and whether none has side effects.
    pub conduct: HashMap<LoopId, (bool, bool)>,
    pub final_values: HashMap<ValueId, Option<Int>>,
    busy: HashSet<Task>,
}

impl Scev<'_> {
    pub(super) fn noted<T>(&self, e: Expr, read: impl FnOnce(&Notes) -> Option<T>) -> Option<T> {
        read(self.memo.borrow().notes.get(&e)?)
    }

    pub(super) fn note<T>(&self, e: Expr, write: impl FnOnce(&mut Notes) -> T) -> T {
        write(self.memo.borrow_mut().notes.entry(e).or_default())
    }

    /// Arranges for `source` to be forgotten with `result`.
    pub(super) fn depend(&self, source: Source, result: Expr) {
        if !self.is_constant(result) {
            self.note(result, |notes| notes.result_of.push(source));
        }
    }

    pub(super) fn known(&self, value: ValueId) -> Option<Expr> {
        self.memo.borrow().values.get(&value).copied()
    }

    /// Gives `value` the expression `e`, unless it has one. Returns the one that it has.
    pub(super) fn assign(&self, value: ValueId, e: Expr) -> Expr {
        self.known(value).unwrap_or_else(|| {
            self.memo.borrow_mut().values.insert(value, e);
            self.note(e, |notes| notes.values.push(value));
            e
        })
    }

    pub(super) fn unassign(&self, value: ValueId) {
        let old = self.memo.borrow_mut().values.remove(&value);
        if let Some(e) = old {
            self.note(e, |notes| notes.values.retain(|other| *other != value));
        }
    }

    /// Drops all results about `stale` and the expressions that contain them. Flags stay.
    pub(super) fn forget(&self, mut stale: Vec<Expr>) {
        let (store, memo) = (self.store.borrow(), &mut *self.memo.borrow_mut());
        let mut seen: HashSet<Expr> = stale.iter().copied().collect();
        while let Some(e) = stale.pop() {
            stale.extend(store.nodes[e].users.iter().filter(|&&user| seen.insert(user)));
            let Some(notes) = memo.notes.remove(&e) else { continue };
            for value in &notes.values {
                memo.values.remove(value);
            }
            for source in notes.result_of {
                match source {
                    Source::Scope(from, scope) => _ = memo.notes.get_mut(&from).map(|n| n.at_scope.remove(&scope)),
                    Source::Extension(from, bits, sign) => _ = memo.extensions.remove(&(from, bits, sign)),
                    Source::Count(of) => _ = memo.counts.remove(&of),
                }
            }
        }
    }

    /// Runs `work`, unless `task` is in progress already.
    pub(super) fn exclusively<T>(&self, task: Task, work: impl FnOnce() -> T) -> Option<T> {
        if !self.memo.borrow_mut().busy.insert(task) {
            return None;
        }
        let result = self.nested(|| Some(work()));
        self.memo.borrow_mut().busy.remove(&task);
        result
    }
}
