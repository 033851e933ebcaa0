//! The final names and numbers of what patches add.

use super::Writer;
use crate::arena::{HashMap, HashSet, Idx};
use crate::ir::{Attributes, GlobalId, GlobalKind, Links, MetadataId, Name, NewGlobal, NewGlobalKind, Patch, Type};
use smol_str::{SmolStr, format_smolstr};

/// The additions of all patches, merged.
pub struct Symbols<'a> {
    writer: &'a Writer<'a>,
    patches: &'a [Patch<'a>],
    /// For each patch, each new global's name and the addition that is written under that name.
    globals: Vec<Vec<(Name, &'a NewGlobal)>>,
    /// For each patch, how many nodes those before it add.
    offsets: Vec<usize>,
}

impl<'a> Symbols<'a> {
    pub fn merge(writer: &'a Writer<'a>, patches: &'a [Patch<'a>]) -> Self {
        let is_declared = |new: &NewGlobal| matches!(new.kind, NewGlobalKind::Declaration);
        let mut declared: HashMap<&SmolStr, &NewGlobal> = HashMap::default();
        for (_, new) in patches.iter().flat_map(Patch::globals).filter(|(_, new)| is_declared(new)) {
            declared.entry(&new.name).or_insert(new);
        }
        let mut taken: HashSet<SmolStr> = declared.keys().map(|&name| name.clone()).collect();
        let mut suffixes: HashMap<&SmolStr, u32> = HashMap::default();
        let mut named = |new: &'a NewGlobal| {
            if is_declared(new) {
                return (Name::Text(new.name.clone()), declared[&new.name]);
            }
            let (mut name, suffix) = (new.name.clone(), suffixes.entry(&new.name).or_default());
            while writer.module.global_named(&Name::Text(name.clone())).is_some() || !taken.insert(name.clone()) {
                *suffix += 1;
                name = format_smolstr!("{}.{suffix}", new.name);
            }
            (Name::Text(name), new)
        };
        let globals = patches.iter().map(|patch| patch.globals().map(|(_, new)| named(new)).collect()).collect();
        let offsets = patches.iter().scan(0, |sum, patch| Some(std::mem::replace(sum, *sum + patch.nodes().len())));
        Self { writer, patches, globals, offsets: offsets.collect() }
    }

    pub fn links(&self, index: usize) -> PatchLinks<'_> {
        let (writer, patch) = (self.writer, &self.patches[index]);
        PatchLinks { writer, patch, globals: &self.globals[index], offset: self.offsets[index] }
    }
}

/// Writes one patch.
pub struct PatchLinks<'a> {
    pub writer: &'a Writer<'a>,
    pub patch: &'a Patch<'a>,
    pub globals: &'a [(Name, &'a NewGlobal)],
    offset: usize,
}

impl PatchLinks<'_> {
    fn added(&self, id: GlobalId) -> Option<&(Name, &NewGlobal)> {
        self.globals.get(id.index().checked_sub(self.writer.module.globals.len())?)
    }

    /// The type of what `id` is the address of, as it is written.
    pub fn content_type(&self, id: GlobalId) -> Option<&Type> {
        self.added(id).map(|(_, new)| &new.ty).or_else(|| content_type(self.patch, id))
    }
}

/// The type of what `id` is the address of, unless the file only uses it.
pub fn content_type<'a>(patch: &'a Patch<'_>, id: GlobalId) -> Option<&'a Type> {
    if let Some(new) = patch.global(id) {
        return Some(&new.ty);
    }
    let global = &patch.module.globals[id];
    match &global.kind {
        GlobalKind::Variable { ty, .. } | GlobalKind::Function { ty, .. } => Some(ty),
        GlobalKind::Alias => global.aliased.as_ref(),
    }
}

impl Links for PatchLinks<'_> {
    fn global(&self, id: GlobalId) -> &Name {
        self.added(id).map_or_else(|| &self.writer.module.globals[id].name, |(name, _)| name)
    }

    fn node(&self, id: MetadataId) -> String {
        match id.number() {
            Some(number) if self.patch.node(id).is_some() => format!("!{}", number + self.offset),
            Some(number) => format!("!{number}"),
            None => self.writer.module.metadata.inline_text(id).to_owned(),
        }
    }

    fn group(&self, attributes: &Attributes) -> Option<u32> {
        attributes.0.as_ref().and_then(|_| self.writer.groups.get(attributes).copied())
    }

    fn lacks_captures(&self) -> bool {
        !self.writer.dialect.has_captures
    }
}
