//! Watches that accesses keep apart which are said to: by `!tbaa`, by alias scopes, or by being in different threads.

use super::memory::Touch;
use crate::arena::HashMap;
use crate::ir::{Inst, MetadataId, Module};
use smallvec::SmallVec;

/// The longest chain of parents of a `!tbaa` type that is followed.
const DEEPEST_TYPE: usize = 32;

/// What one access says of itself.
#[derive(Clone, Copy, PartialEq)]
struct Label {
    tbaa: Option<MetadataId>,
    scopes: Option<MetadataId>,
    noalias: Option<MetadataId>,
    is_write: bool,
}

/// The last access with one label to one byte.
#[derive(Clone, Copy)]
struct Mark {
    label: Label,
    frame: u64,
    time: u64,
}

#[derive(Clone, Default)]
pub struct Promises {
    marks: HashMap<u64, SmallVec<[Mark; 2]>>,
    /// When each scope was last declared. It says nothing of earlier accesses.
    declared: HashMap<MetadataId, u64>,
    /// For each byte: the threads of the present parallel region that read it and that wrote it, as bits.
    threads: HashMap<u64, [u8; 2]>,
}

impl Promises {
    /// Notes an access by `inst` in the call `frame`, and says whether it agrees with those before.
    pub fn admit(
        &mut self,
        module: &Module,
        inst: &Inst,
        touch: Touch,
        frame: u64,
        time: u64,
        has_types: bool,
    ) -> bool {
        let label = Label {
            tbaa: inst.attachment("tbaa").filter(|_| has_types),
            scopes: inst.attachment("alias.scope"),
            noalias: inst.attachment("noalias"),
            is_write: touch.is_write,
        };
        if label.tbaa.or(label.scopes).or(label.noalias).is_none() {
            return true;
        }
        let declared = &self.declared;
        let clashes = |then: &Mark| {
            let excludes = |one: Label, other: Label| excludes(module, one, other, declared, then.time);
            (label.is_write || then.label.is_write)
                && (label.tbaa.zip(then.label.tbaa).is_some_and(|(one, other)| {
                    !may_meet(module, one, other) && (then.frame == frame || !is_for_one_call(module, one))
                }) || (then.frame == frame && (excludes(label, then.label) || excludes(then.label, label))))
        };
        // Accesses of up to this size meet in a first byte, or in a multiple of it.
        const GRAIN: u64 = 4;
        touch.bytes().filter(|&byte| byte == touch.address || byte.is_multiple_of(GRAIN)).all(|byte| {
            let marks = self.marks.entry(byte).or_default();
            let agrees = !marks.iter().any(clashes);
            marks.retain(|mark| mark.label != label);
            marks.push(Mark { label, frame, time });
            agrees
        })
    }

    pub fn declare(&mut self, module: &Module, scopes: MetadataId, time: u64) {
        self.declared.extend(module.metadata(scopes).children().map(|scope| (scope, time)));
    }

    pub fn is_free_of_races(&mut self, touch: Touch, thread: u8) -> bool {
        touch.bytes().all(|byte| {
            let [readers, writers] = self.threads.entry(byte).or_default();
            let rivals = *writers | if touch.is_write { *readers } else { 0 };
            *(if touch.is_write { writers } else { readers }) |= 1 << thread;
            rivals & !(1 << thread) == 0
        })
    }

    pub fn join_threads(&mut self) {
        self.threads.clear();
    }

    /// Forgets the accesses to an object that has ended.
    pub fn forget(&mut self, object: u64) {
        self.marks.retain(|&byte, _| super::object_of(byte) != object);
        self.threads.retain(|&byte, _| super::object_of(byte) != object);
    }
}

fn operand(module: &Module, node: MetadataId, index: usize) -> Option<MetadataId> {
    module.metadata(node).operands.get(index)?.node()
}

/// Whether, in some domain, all scopes of `one` are among those that `other` does not alias.
fn excludes(module: &Module, one: Label, other: Label, declared: &HashMap<MetadataId, u64>, since: u64) -> bool {
    let Some((scopes, noalias)) = one.scopes.zip(other.noalias) else { return false };
    let scopes = || module.metadata(scopes).children();
    let is_excluded = |scope: MetadataId| {
        declared.get(&scope).is_none_or(|&time| time < since)
            && module.metadata(noalias).children().any(|listed| listed == scope)
    };
    let domain = |scope: MetadataId| operand(module, scope, 1);
    scopes().any(|first| scopes().filter(|&scope| domain(scope) == domain(first)).all(is_excluded))
}

/// Whether a `!tbaa` tag is one of flang's, which tell the dummy arguments of a single call apart.
fn is_for_one_call(module: &Module, tag: MetadataId) -> bool {
    let root = std::iter::successors(operand(module, tag, 1), |&ty| operand(module, ty, 1)).take(DEEPEST_TYPE).last();
    let name = root.and_then(|root| module.metadata(root).operands.first()?.string());
    name.is_some_and(|name| name.starts_with("Flang function root"))
}

/// Whether accesses with these `!tbaa` tags are sure to be allowed to meet: one is of a plain type that covers the other's.
fn may_meet(module: &Module, one: MetadataId, other: MetadataId) -> bool {
    let covers = |plain: MetadataId, tag: MetadataId| {
        let mut types = std::iter::successors(operand(module, tag, 1), |&ty| operand(module, ty, 1)).take(DEEPEST_TYPE);
        operand(module, plain, 0) == operand(module, plain, 1) && types.any(|ty| Some(ty) == operand(module, plain, 1))
    };
    one == other || covers(one, other) || covers(other, one)
}
