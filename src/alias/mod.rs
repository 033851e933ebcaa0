//! Whether two accesses can touch the same memory, as LLVM's default analyses answer.

mod objects;
mod sets;
mod tags;

#[cfg(test)]
mod tests;

pub use sets::AliasSets;
pub use tags::Tags;

use crate::arena::HashMap;
use crate::cfg::Structure;
use crate::ir::{Function, Inst, Module, Op, Uses, ValueId};
use crate::scev::Facts;
use smallvec::{SmallVec, smallvec};
use std::cell::RefCell;

/// The memory that one access may touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub pointer: ValueId,
    /// `None` means anywhere before or after the pointer.
    pub size: Option<u64>,
    pub tags: Tags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Overlap {
    Never,
    Maybe,
    /// Both start at the same address.
    Always,
}

/// The alias analysis of one function.
pub struct Alias<'a> {
    module: &'a Module,
    function: &'a Function,
    uses: &'a Uses,
    facts: Facts<'a>,
    escapes: RefCell<HashMap<ValueId, bool>>,
    origins: RefCell<HashMap<ValueId, objects::Origins>>,
}

impl<'a> Alias<'a> {
    pub fn new(module: &'a Module, function: &'a Function, structure: &'a Structure, uses: &'a Uses) -> Self {
        let facts = Facts::new(module, function, structure);
        Self { module, function, uses, facts, escapes: RefCell::default(), origins: RefCell::default() }
    }

    fn is_memory_intrinsic(&self, inst: &Inst) -> bool {
        matches!(self.facts.intrinsic(inst), Some("memset" | "memcpy" | "memmove")) && inst.arguments().len() >= 3
    }

    /// What a load, store or memory intrinsic touches, the destination first.
    pub fn locations(&self, id: ValueId) -> SmallVec<[Location; 2]> {
        let Some(inst) = self.function.inst(id) else { return SmallVec::new() };
        let at = |pointer, size| Location { pointer, size, tags: Tags::of(inst) };
        let size_of = |value| self.module.layout.store_size(self.function.ty(value));
        match inst.op {
            Op::Load(_) => smallvec![at(inst.operands[0], size_of(id))],
            Op::Store(_) => smallvec![at(inst.operands[1], size_of(inst.operands[0]))],
            _ if self.is_memory_intrinsic(inst) => {
                let size = self.function.int(inst.operands[2]).and_then(|size| size.try_into().ok());
                inst.operands[..2].iter().filter(|&&p| self.function.ty(p).is_ptr()).map(|&p| at(p, size)).collect()
            }
            _ => SmallVec::new(),
        }
    }

    pub fn may_alias(&self, a: Location, b: Location) -> bool {
        self.overlap(a, b) != Overlap::Never
    }

    fn overlap(&self, a: Location, b: Location) -> Overlap {
        match self.overlap_by_address(a, b) {
            Overlap::Maybe if a.tags.excludes(b.tags, self.module) => Overlap::Never,
            answer => answer,
        }
    }

    /// Whether the instruction `id` may write `location`.
    pub fn may_write(&self, id: ValueId, location: Location) -> bool {
        let writes = self.function.inst(id).is_some_and(|inst| self.module.effects(self.function, inst).writes());
        writes
            && match self.locations(id).first() {
                Some(&written) => self.may_alias(written, location),
                None => self.may_touch(id, location),
            }
    }

    /// Whether an instruction that is no plain access may read or write `location`.
    fn may_touch(&self, id: ValueId, location: Location) -> bool {
        let Some(inst) = self.function.inst(id) else { return false };
        if !matches!(inst.op, Op::Call(_)) {
            return true;
        }
        let (effects, tags) = (self.module.effects(self.function, inst), Tags::of(inst));
        let any = |class: crate::ir::ModRef| class.reads || class.writes;
        let mut pointers = inst.arguments().iter().filter(|&&argument| self.function.ty(argument).is_ptr());
        !tags.excludes(location.tags, self.module)
            && (any(effects.other) && !self.is_private(self.underlying_object(location.pointer))
                || any(effects.errno) && self.may_be_errno(location)
                || any(effects.arguments)
                    && pointers.any(|&pointer| self.may_alias(Location { pointer, size: None, tags }, location)))
    }

    fn may_be_errno(&self, location: Location) -> bool {
        location.size.is_none_or(|size| size <= 4) && !self.is_local(self.underlying_object(location.pointer))
    }
}
