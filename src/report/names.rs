//! Names that isl can read back.
//!
//! isl prints any name, but reads only identifiers that are not its keywords, and takes two
//! parameters with one name for the same. LLVM has `%and`, `%a-b`, and both `%a.b` and `%a_b`.

use crate::arena::{HashMap, HashSet};
use crate::poly::{Dim, Id, Map, PwAff, PwMultiAff, Set, Space, UnionMap};
use crate::scop::Scop;

/// isl ignores their case.
const KEYWORDS: [&str; 18] = [
    "and", "ceil", "ceild", "exists", "false", "floor", "floord", "implies", "infinity", "infty", "max", "min", "mod",
    "nan", "not", "or", "rat", "true",
];

fn is_readable(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name))
}

/// A new name for each of `names` that isl could not read, or that repeats an earlier one.
pub(super) fn substitutes(names: &[String]) -> Vec<Option<String>> {
    let mut taken = HashSet::default();
    let stays: Vec<bool> = names.iter().map(|name| is_readable(name) && taken.insert(name.clone())).collect();
    let mut uses: HashMap<String, usize> = HashMap::default();
    let mut substitute = |name: &str| {
        let mut stem = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        if !is_readable(&stem) {
            stem.insert(0, '_');
        }
        let count = uses.entry(stem.clone()).or_insert(1);
        let mut fresh = stem.clone();
        while !taken.insert(fresh.clone()) {
            *count += 1;
            fresh = format!("{stem}_{count}");
        }
        fresh
    };
    names.iter().zip(stays).map(|(name, stays)| (!stays).then(|| substitute(name))).collect()
}

/// `name` as a text report has it. What the reader would take for notation is written as LLVM would, such as `\5B`.
///
/// A parameter stands among numbers and operators, so there little but letters can stay.
pub(super) fn for_text(name: &str, is_parameter: bool) -> String {
    let mut text = String::with_capacity(name.len());
    for letter in name.chars() {
        let is_notation = match letter {
            '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | ':' | '\\' => true,
            '>' if text.ends_with('-') => true,
            '0'..='9' | '-' => is_parameter && text.is_empty(),
            '_' | '$' => false,
            _ => letter.is_control() || letter.is_whitespace() || is_parameter && letter.is_ascii_punctuation(),
        };
        if is_notation {
            text.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("\\{byte:02X}")));
        } else {
            text.push(letter);
        }
    }
    text
}

/// The inverse of [`for_text`].
pub(super) fn from_text(text: &str) -> String {
    let mut parts = text.split('\\');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_at_checked(2).and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend(std::iter::once(byte).chain(rest.bytes())),
            None => bytes.extend(std::iter::once(b'\\').chain(part.bytes())),
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.into())
}

/// Replacements for those of a SCoP's names that isl could not read back. The default replaces none.
#[derive(Default)]
pub struct Names {
    /// Each identifier with its replacement, by its name.
    replacements: HashMap<String, Vec<(Id, Id)>>,
}

impl Names {
    pub fn readable(scop: &Scop) -> Self {
        let ids: Vec<&Id> = (scop.parameters.iter().map(|parameter| &parameter.id))
            .chain(scop.arrays.values().map(|array| &array.id))
            .chain(scop.statements.iter().map(|statement| &statement.id))
            .collect();
        let old: Vec<String> = ids.iter().map(|id| id.name().unwrap_or_default()).collect();
        let new = substitutes(&old);
        let mut names = Self::default();
        for ((id, old), new) in ids.into_iter().zip(old).zip(new) {
            if let Some(new) = new {
                names.replacements.entry(old).or_default().push((id.clone(), Id::new(&new, 0)));
            }
        }
        names
    }

    /// The names of [`for_text`].
    pub fn escaped(scop: &Scop) -> Self {
        let tuples = scop.arrays.values().map(|array| &array.id).chain(scop.statements.iter().map(|next| &next.id));
        // A hoisted load still names its statement, which may be gone.
        let hoisted = scop.invariant_classes.iter().filter_map(|class| class.accesses.first());
        let removed: Vec<Id> = hoisted.map(|access| access.relation.tuple_id(Dim::In)).collect();
        let parameters = scop.parameters.iter().map(|parameter| (&parameter.id, true));
        let mut names = Self::default();
        for (id, is_parameter) in parameters.chain(tuples.chain(&removed).map(|id| (id, false))) {
            let old = id.name().unwrap_or_default();
            let new = for_text(&old, is_parameter);
            if new != old {
                names.replacements.entry(old).or_default().push((id.clone(), Id::new(&new, id.tag())));
            }
        }
        names
    }

    fn replacement(&self, id: &Id) -> Option<&Id> {
        let candidates = self.replacements.get(&id.name()?)?;
        candidates.iter().find(|(old, _)| old == id).map(|(_, new)| new)
    }

    /// The new name of `id`, if it has one.
    pub fn of(&self, id: &Id) -> Option<String> {
        self.replacement(id)?.name()
    }

    /// `object` in isl's notation, with the new names.
    pub fn spell<T: Renamable>(&self, object: &T) -> String {
        if self.replacements.is_empty() { object.to_string() } else { object.clone().renamed(self).to_string() }
    }

    fn parameters<T>(&self, space: &Space, object: T, set: impl Fn(T, usize, &Id) -> T) -> T {
        (0..space.dim(Dim::Param)).fold(object, |object, position| {
            match self.replacement(&space.dim_id(Dim::Param, position)) {
                Some(new) => set(object, position, new),
                None => object,
            }
        })
    }

    fn tuple<T>(&self, space: &Space, tuple: Dim, object: T, set: impl Fn(T, &Id) -> T) -> T {
        match space.has_tuple_id(tuple).then(|| self.replacement(&space.tuple_id(tuple))).flatten() {
            Some(new) => set(object, new),
            None => object,
        }
    }
}

/// An isl object whose parameters and tuples can be renamed.
pub trait Renamable: Clone + std::fmt::Display {
    fn renamed(self, names: &Names) -> Self;
}

impl Renamable for Set {
    fn renamed(self, names: &Names) -> Self {
        let space = self.space();
        if space.is_wrapping() {
            return self.unwrap().renamed(names).wrap();
        }
        let set = names.parameters(&space, self, |set, at, id| set.set_dim_id(Dim::Param, at, id));
        if space.is_params() { set } else { names.tuple(&space, Dim::SET, set, |set, id| set.set_tuple_id(id)) }
    }
}

impl Renamable for Map {
    fn renamed(self, names: &Names) -> Self {
        let space = self.space();
        let map = names.parameters(&space, self, |map, at, id| map.set_dim_id(Dim::Param, at, id));
        // A tuple may be a pair of tuples, so each side goes through a map from its old names to its new ones.
        let renaming = |side: Space| {
            let new = Set::universe(&side).renamed(names).space();
            Map::identity(side.map_from_domain_and_range(new))
        };
        let space = map.space();
        if space.clone().domain().is_wrapping() || space.clone().range().is_wrapping() {
            return map.apply_domain(renaming(space.clone().domain())).apply_range(renaming(space.range()));
        }
        let map = names.tuple(&space, Dim::In, map, |map, id| map.set_tuple_id(Dim::In, id));
        names.tuple(&space, Dim::Out, map, |map, id| map.set_tuple_id(Dim::Out, id))
    }
}

impl Renamable for UnionMap {
    fn renamed(self, names: &Names) -> Self {
        let space = Set::universe(self.space()).renamed(names).space();
        self.maps().into_iter().fold(UnionMap::empty(space), |all, map| all.add_map(map.renamed(names)))
    }
}

impl Renamable for PwAff {
    fn renamed(self, names: &Names) -> Self {
        names.parameters(&self.domain_space(), self, |function, at, id| function.set_dim_id(Dim::Param, at, id))
    }
}

impl Renamable for PwMultiAff {
    fn renamed(self, names: &Names) -> Self {
        let space = self.space();
        let function = names.parameters(&space, self, |function, at, id| function.set_dim_id(Dim::Param, at, id));
        names.tuple(&space, Dim::Out, function, |function, id| function.set_tuple_id(Dim::Out, id))
    }
}
