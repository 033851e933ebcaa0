//! Partitions accesses so that no two in different sets overlap.

use super::{Alias, Location, Overlap, Tags};
use crate::arena::{HashMap, IndexSet, Table, index_type};
use crate::ir::{Op, ValueId};

/// With more locations than this, everything is taken to overlap, as in LLVM.
const SATURATION: usize = 250;

index_type! {
    /// A set. It goes on naming the one that it is merged into.
    SetId
}

#[derive(Debug, Default)]
pub struct AliasSet {
    locations: IndexSet<Location>,
    /// Instructions whose accesses have no location.
    unknown: Vec<ValueId>,
    is_uncertain: bool,
    merged_into: Option<SetId>,
}

impl AliasSet {
    /// Whether all accesses start at one address.
    pub fn is_must_alias(&self) -> bool {
        !self.is_uncertain
    }

    pub fn pointers(&self) -> Vec<ValueId> {
        self.locations.iter().map(|location| location.pointer).collect::<IndexSet<_>>().into_iter().collect()
    }
}

pub struct AliasSets<'a> {
    alias: &'a Alias<'a>,
    sets: Table<SetId, AliasSet>,
    live: Vec<SetId>,
    by_pointer: HashMap<ValueId, SetId>,
    members: usize,
}

impl<'a> AliasSets<'a> {
    pub fn new(alias: &'a Alias<'a>) -> Self {
        Self { alias, sets: Table::default(), live: Vec::new(), by_pointer: HashMap::default(), members: 0 }
    }

    fn resolve(&self, id: SetId) -> SetId {
        std::iter::successors(Some(id), |&id| self.sets[id].merged_into).last().unwrap_or(id)
    }

    pub fn set(&self, id: SetId) -> &AliasSet {
        &self.sets[self.resolve(id)]
    }

    /// The sets, in the order of their creation.
    pub fn sets(&self) -> impl Iterator<Item = &AliasSet> {
        self.live.iter().map(|&id| &self.sets[id])
    }

    pub fn add_instruction(&mut self, id: ValueId) {
        let Alias { module, function, .. } = *self.alias;
        let Some(inst) = function.inst(id) else { return };
        let (mut locations, effects) = (self.alias.locations(id), module.effects(function, inst));
        let elsewhere = crate::ir::MemoryEffects { arguments: Default::default(), ..effects };
        if locations.is_empty() {
            if !matches!(inst.op, Op::Call(_)) || !elsewhere.is_none() || effects.is_none() {
                return self.add_unknown(id);
            }
            let pointers = inst.arguments().iter().filter(|&&argument| function.ty(argument).is_ptr());
            locations.extend(pointers.map(|&pointer| Location { pointer, size: None, tags: Tags::of(inst) }));
        }
        for location in locations {
            self.add_location(location);
        }
    }

    pub fn add_unknown(&mut self, id: ValueId) {
        let alias = self.alias;
        let effects =
            |id| alias.function.inst(id).map(|inst| alias.module.effects(alias.function, inst)).unwrap_or_default();
        let name = alias.function.inst(id).and_then(|inst| alias.module.callee_name(alias.function, inst));
        let markers = ["llvm.assume", "llvm.experimental.noalias.scope.decl", "llvm.sideeffect", "llvm.pseudoprobe"];
        if effects(id).is_none() || name.is_some_and(|name| markers.contains(&name)) {
            return;
        }
        let target = self.merge_where(|_, set| {
            set.unknown.iter().any(|&other| effects(id).writes() || effects(other).writes())
                || set.locations.iter().any(|&location| alias.may_touch(id, location))
        });
        self.sets[target].unknown.push(id);
        self.sets[target].is_uncertain = true;
    }

    pub fn add_location(&mut self, location: Location) -> SetId {
        let alias = self.alias;
        let home = self.by_pointer.get(&location.pointer).map(|&id| self.resolve(id));
        if let Some(home) = home.filter(|&home| self.sets[home].locations.contains(&location)) {
            return home;
        }
        let target = self.merge_where(|id, set| {
            Some(id) == home
                || set.locations.iter().any(|&other| alias.may_alias(location, other))
                || set.unknown.iter().any(|&other| alias.may_touch(other, location))
        });
        let set = &mut self.sets[target];
        set.is_uncertain = set.is_uncertain
            || set.locations.first().is_some_and(|&first| alias.overlap(location, first) != Overlap::Always);
        set.locations.insert(location);
        self.by_pointer.insert(location.pointer, target);
        target
    }

    /// Merges the sets that meet a new member into the oldest of them, or makes a new one.
    fn merge_where(&mut self, meets: impl Fn(SetId, &AliasSet) -> bool) -> SetId {
        let saturated = self.members > SATURATION;
        self.members += 1;
        let found: Vec<SetId> =
            self.live.iter().copied().filter(|&id| saturated || meets(id, &self.sets[id])).collect();
        let Some((&target, others)) = found.split_first() else {
            let new = self.sets.push(AliasSet::default());
            self.live.push(new);
            return new;
        };
        for &other in others {
            let old =
                std::mem::replace(&mut self.sets[other], AliasSet { merged_into: Some(target), ..AliasSet::default() });
            let set = &mut self.sets[target];
            set.locations.extend(old.locations);
            set.unknown.extend(old.unknown);
            set.is_uncertain = true;
        }
        self.live.retain(|id| !others.contains(id));
        target
    }
}
