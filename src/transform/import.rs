//! Takes over what a JSCoP file says about a model: its context, new arrays, accesses and schedule.

use super::{touched, withdraw_reductions};
use crate::affine::Facts;
use crate::ir::{FloatKind, Type};
use crate::poly::{self, Dim, Id, Map, PwAff, Set, Space, UnionMap, Val};
use crate::scop::{Access, Array, ArrayId, ArrayKind, Scop, Size, Statement};

/// A part of the file, with the byte at which it starts.
#[derive(Clone, Debug)]
pub struct Located<T> {
    pub at: usize,
    pub value: T,
}

/// The content of a JSCoP file. Sets and maps are in isl's notation.
#[derive(Clone, Debug)]
pub struct Description {
    /// For messages, which point into the text.
    pub path: String,
    pub text: String,
    pub context: Located<String>,
    pub arrays: Vec<Located<ArrayEntry>>,
    pub statements: Located<Vec<StatementEntry>>,
}

#[derive(Clone, Debug)]
pub struct ArrayEntry {
    pub name: String,
    pub sizes: Vec<String>,
    pub element: String,
}

#[derive(Clone, Debug)]
pub struct StatementEntry {
    pub name: Option<Located<String>>,
    pub domain: Option<Located<String>>,
    pub schedule: Located<String>,
    pub accesses: Located<Vec<Located<String>>>,
}

pub type Fault = Located<Flaw>;

/// Why a file does not fit its model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoSet,
    NoMap,
    /// The context has dimensions.
    NoParameterSet,
    UnknownParameter(String),
    /// The model has this many.
    StatementCount(usize),
    AccessCount(usize),
    Counters(usize),
    Subscripts(usize),
    /// The model has this statement here.
    OtherStatement(String),
    ChangedDomain,
    /// Some instance has no time, or several.
    NoFunction,
    UnknownArray(String),
    /// The model has an array of this name with another type or shape.
    ChangedArray,
    UnknownType(String),
    BadSize(String),
    PartialRead,
    /// Code can be generated only for a plain load, store or scalar, to one whole element of an array in memory.
    UnfitAccess,
    OutOfBounds,
}

/// Gives each of the model's names as the file spells it.
pub type Spelling<'a> = &'a dyn Fn(&Id) -> String;

fn fault<T>(part: &Located<impl Sized>, flaw: Flaw) -> Result<T, Fault> {
    Err(Located { at: part.at, value: flaw })
}

/// `scop` with the file's context, arrays and accesses, and the relations that have changed. Call this under a budget.
pub fn import_accesses(
    facts: Facts,
    scop: &Scop,
    file: &Description,
    spelling: Spelling,
) -> Result<(Scop, Vec<String>), Fault> {
    let (reader, mut new, mut changed) = (Reader { scop, spelling }, scop.clone(), Vec::new());
    let context = reader.set(&file.context)?;
    if !context.is_params() {
        return fault(&file.context, Flaw::NoParameterSet);
    }
    if facts.options.has_parity() {
        new.context = context;
    } else {
        // What the file claims beyond the model is tested at run time.
        new.assumed = new.assumed.intersect(context.gist_params(&scop.context));
    }
    file.arrays.iter().try_for_each(|entry| reader.array(facts, entry, &mut new))?;
    for (position, (statement, entry)) in reader.entries(file)?.enumerate() {
        if let Some(text) = entry.domain.as_ref().filter(|_| !facts.options.has_parity()) {
            let domain = reader.instances(text, Map::from_domain(reader.set(text)?), statement)?.domain();
            let where_it_runs = |set: &Set| reader.where_assumed(Map::from_domain(set));
            if !where_it_runs(&domain).is_equal(&where_it_runs(&statement.domain)) {
                return fault(text, Flaw::ChangedDomain);
            }
        }
        if entry.accesses.value.len() != statement.accesses.len() {
            return fault(&entry.accesses, Flaw::AccessCount(statement.accesses.len()));
        }
        for (number, text) in entry.accesses.value.iter().enumerate() {
            if let Some((array, cells)) = reader.access(facts, text, &new, statement, &statement.accesses[number])? {
                new.statements[position].accesses[number].redirect(array, cells, &statement.domain, &new.context);
                changed.push(text.value.clone());
            }
        }
    }
    withdraw_reductions(facts, &mut new);
    Ok((new, changed))
}

/// The file's time for each instance, which nothing has yet held to the dependences. Call this under a budget.
pub fn import_schedule(facts: Facts, scop: &Scop, file: &Description, spelling: Spelling) -> Result<UnionMap, Fault> {
    let (reader, mut maps) = (Reader { scop, spelling }, Vec::new());
    for (statement, StatementEntry { schedule: text, .. }) in reader.entries(file)? {
        let times = reader.instances(text, reader.map(text)?, statement)?.flatten_range().reset_tuple_id(Dim::Out);
        let own = times.clone().intersect_domain(&statement.domain);
        let all = reader.where_assumed(Map::from_domain(&statement.domain)).domain();
        if !own.is_single_valued() || !all.is_subset(&own.clone().domain()) {
            return fault(text, Flaw::NoFunction);
        }
        // The domain may yet grow, by instances that run only where the model does not hold.
        let times = if facts.options.has_parity() { times } else { times.gist_domain(all) };
        maps.push(if times.is_single_valued() { times } else { own });
    }
    let length = maps.iter().map(|times| times.dim(Dim::Out)).max().unwrap_or(0);
    let padded = |times: Map| {
        let own = times.dim(Dim::Out);
        (own..length).fold(times.add_dims(Dim::Out, length - own), |times, at| times.fix(Dim::Out, at, 0))
    };
    Ok(maps.into_iter().map(padded).fold(UnionMap::empty(scop.parameter_space()), UnionMap::add_map))
}

struct Reader<'a> {
    scop: &'a Scop,
    spelling: Spelling<'a>,
}

impl Reader<'_> {
    fn is_called(&self, id: &Id, name: &str) -> bool {
        (self.spelling)(id) == name
    }

    /// Each statement with its entry. They are paired by position, but a name must not contradict that.
    fn entries<'f>(
        &self,
        file: &'f Description,
    ) -> Result<impl Iterator<Item = (&Statement, &'f StatementEntry)>, Fault> {
        let (statements, entries) = (&self.scop.statements, &file.statements.value);
        if entries.len() != statements.len() {
            return fault(&file.statements, Flaw::StatementCount(statements.len()));
        }
        for (own, name) in statements.iter().zip(entries).filter_map(|(own, entry)| Some((own, entry.name.as_ref()?))) {
            if own.name != name.value && statements.iter().any(|other| other.name == name.value) {
                return fault(name, Flaw::OtherStatement(own.name.clone()));
            }
        }
        Ok(statements.iter().zip(entries))
    }

    /// The model's parameter for each of `space`: the one of its name, or if all are listed, the one at its position.
    fn parameters(&self, text: &Located<String>, space: &Space) -> Result<Vec<Id>, Fault> {
        let own = || self.scop.parameters.iter().map(|parameter| &parameter.id);
        let names: Vec<String> =
            (0..space.dim(Dim::Param)).map(|at| space.dim_id(Dim::Param, at).name().unwrap_or_default()).collect();
        let is_unclaimed = |id: &&Id| names.len() == own().len() && !names.contains(&(self.spelling)(id));
        let find = |(at, name): (usize, &String)| {
            let found = own().find(|id| self.is_called(id, name)).or(own().nth(at).filter(is_unclaimed));
            found.map_or_else(|| fault(text, Flaw::UnknownParameter(name.clone())), |id| Ok(id.clone()))
        };
        names.iter().enumerate().map(find).collect()
    }

    fn set(&self, text: &Located<String>) -> Result<Set, Fault> {
        let Some(set) = poly::optional(|| Set::read(&text.value)) else { return fault(text, Flaw::NoSet) };
        let ids = self.parameters(text, &set.space())?.into_iter().enumerate();
        Ok(ids.fold(set, |set, (at, id)| set.set_dim_id(Dim::Param, at, id)).align_params(self.scop.parameter_space()))
    }

    fn map(&self, text: &Located<String>) -> Result<Map, Fault> {
        let read = poly::optional(|| Map::read(&text.value)).filter(|map| map.space().is_map());
        let Some(map) = read else { return fault(text, Flaw::NoMap) };
        let ids = self.parameters(text, &map.space())?.into_iter().enumerate();
        Ok(ids.fold(map, |map, (at, id)| map.set_dim_id(Dim::Param, at, id)).align_params(self.scop.parameter_space()))
    }

    /// `map` as one from the instances of `statement`.
    fn instances(&self, text: &Located<String>, map: Map, statement: &Statement) -> Result<Map, Fault> {
        let name =
            map.space().has_tuple_id(Dim::In).then(|| map.tuple_id(Dim::In).name()).flatten().unwrap_or_default();
        let is_other = |other: &Statement| other.key != statement.key && self.is_called(&other.id, &name);
        if !self.is_called(&statement.id, &name) && self.scop.statements.iter().any(is_other) {
            return fault(text, Flaw::OtherStatement(statement.name.clone()));
        }
        if map.dim(Dim::In) != statement.loops.len() || map.space().domain().is_wrapping() {
            return fault(text, Flaw::Counters(statement.loops.len()));
        }
        Ok(map.set_tuple_id(Dim::In, &statement.id))
    }

    fn where_assumed(&self, map: Map) -> Map {
        let Scop { context, assumed, invalid, .. } = self.scop;
        map.intersect_params(context.clone().intersect(assumed).subtract(invalid))
    }

    /// Adds the array of `entry` to `new`, or makes sure that the model has it like that.
    fn array(&self, facts: Facts, entry: &Located<ArrayEntry>, new: &mut Scop) -> Result<(), Fault> {
        let ArrayEntry { name, sizes, element } = &entry.value;
        if let Some(known) = new.arrays.values().find(|array| array.name == *name) {
            let number = |size: &Option<Size>| facts.scev.as_constant(size.as_ref()?.expr);
            let agrees = |(size, text): (&Option<Size>, &String)| number(size) == text.parse().ok();
            let has_shape = known.sizes.len() == sizes.len() && known.sizes.iter().zip(sizes).all(agrees);
            return if has_shape && known.element.to_string() == *element {
                Ok(())
            } else {
                fault(entry, Flaw::ChangedArray)
            };
        }
        use FloatKind::{BFloat, Double, Float, Fp128, Half, PpcFp128, X86Fp80};
        let floats = [Half, BFloat, Float, Double, X86Fp80, Fp128, PpcFp128].map(Type::Float);
        let mut types = floats.into_iter().chain([1, 8, 16, 32, 64, 128].map(Type::Int)).chain([Type::ptr(0)]);
        let Some(element) = types.find(|ty| ty.to_string() == *element) else {
            return fault(entry, Flaw::UnknownType(element.clone()));
        };
        let size = |text: &String| match text.parse::<u32>() {
            Ok(count @ 1..) => {
                let function = PwAff::constant(Set::universe(Space::for_set(0, 0)), Val::int(count.into()));
                Ok(Some(Size { expr: facts.scev.constant(64, count.into()), function }))
            }
            _ => fault(entry, Flaw::BadSize(text.clone())),
        };
        new.arrays.push(Array {
            name: name.clone(),
            id: Id::new(name, new.arrays.len() + 1),
            kind: ArrayKind::Buffer,
            base: facts.function.terminator(new.extent.entry).0,
            element_size: facts.module.layout.alloc_size(&element).unwrap_or(1),
            element,
            sizes: sizes.iter().map(size).collect::<Result<_, _>>()?,
            strides: Vec::new(),
            origin: None,
        });
        Ok(())
    }

    /// The array and the cells that `text` gives to `access`, unless they are those that it has.
    fn access(
        &self,
        facts: Facts,
        text: &Located<String>,
        new: &Scop,
        statement: &Statement,
        access: &Access,
    ) -> Result<Option<(ArrayId, Map)>, Fault> {
        let (map, has_parity) = (self.instances(text, self.map(text)?, statement)?, facts.options.has_parity());
        let name =
            map.space().has_tuple_id(Dim::Out).then(|| map.tuple_id(Dim::Out).name()).flatten().unwrap_or_default();
        let Some((id, array)) = new.arrays.iter().find(|(_, array)| self.is_called(&array.id, &name)) else {
            return fault(text, Flaw::UnknownArray(name));
        };
        if map.dim(Dim::Out) != array.sizes.len() || map.space().range().is_wrapping() {
            return fault(text, Flaw::Subscripts(array.sizes.len()));
        }
        let map = map.set_tuple_id(Dim::Out, &array.id);
        let [before, now] = [touched(statement, access), map.clone().intersect_domain(&statement.domain)]
            .map(|cells| self.where_assumed(cells));
        if id == access.array && if has_parity { map.is_equal(&access.relation) } else { now.is_equal(&before) } {
            return Ok(None);
        }
        if !access.is_write() && !before.domain().intersect_params(&new.context).is_subset(&now.clone().domain()) {
            return fault(text, Flaw::PartialRead);
        }
        if !has_parity {
            let ty = match facts.function.inst(access.value).filter(|_| !new.role(access).is_register()) {
                Some(inst) => inst.address().map(|_| facts.accessed_type(access.value, inst)),
                None => Some(facts.function.ty(access.value)),
            };
            let fits = ty.and_then(|ty| facts.module.layout.alloc_size(ty)) == Some(array.element_size);
            let is_shared = new.role(access) == ArrayKind::ExitPhi
                || new.role(access) == ArrayKind::Value && access.is_write() && new.escaping.contains(&access.value);
            if !fits
                || is_shared
                || !matches!(array.kind, ArrayKind::Memory | ArrayKind::Buffer)
                || !now.is_single_valued()
            {
                return fault(text, Flaw::UnfitAccess);
            }
            if !is_within(array, now.range()) {
                return fault(text, Flaw::OutOfBounds);
            }
        }
        Ok(Some((id, map)))
    }
}

/// Whether each subscript of `cells` stays within its dimension, where that has a size.
fn is_within(array: &Array, cells: Set) -> bool {
    array.sizes.iter().enumerate().filter_map(|(at, size)| Some((at, size.as_ref()?))).all(|(at, size)| {
        let subscripts = cells.clone().project_out(Dim::SET, at + 1, array.sizes.len() - at - 1);
        let subscripts = subscripts.project_out(Dim::SET, 0usize, at).reset_tuple_id();
        let below = Map::from_pw_aff(size.function.clone()).apply_range(Map::lex_gt(Space::for_set(0, 1))).range();
        subscripts.is_subset(&below.lower_bound(Dim::SET, 0, 0))
    })
}
