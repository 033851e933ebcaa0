//! What one statement's picture holds: instances, their cells, and their dependences.

use super::cells::{Bounds, Cells};
use super::window::{self, Tuple, Window};
use super::{Stage, counters};
use crate::arena::{IndexMap, IndexSet};
use crate::deps::{Dependences, carried_by};
use crate::poly::{self, Dim, Map, Set, UnionMap, Val};
use crate::scop::{Access, AccessKind, Scop, Statement};
use std::collections::BTreeMap;

/// The most dependences in each direction in one picture.
const LINKS: i128 = 2000;
/// The most accesses whose cells an instance lists.
const ACCESSES: usize = 32;

/// The kinds of dependence, as [`Link::kind`] counts them.
pub const KINDS: [&str; 3] = ["flow", "anti", "output"];

pub struct Scene {
    pub name: String,
    pub values: String,
    /// What each axis counts.
    pub counters: Vec<String>,
    /// With the kind and the name of each cell that they access.
    pub instances: BTreeMap<Tuple, Vec<(AccessKind, String)>>,
    /// To the instances from earlier ones, and from them to later ones. Both are sorted.
    pub incoming: Vec<Link>,
    pub outgoing: Vec<Link>,
    /// What the subscripts count, where that may not be the source's elements.
    pub units: Option<String>,
    /// What is left out.
    pub notes: Vec<String>,
}

/// A dependence between one of the picture's instances and another.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub own: Tuple,
    pub kind: usize,
    /// That of the other instance.
    pub statement: String,
    pub other: Tuple,
}

pub fn of(stage: &Stage, statement: &Statement) -> Scene {
    let domain = window::at(statement.domain.clone(), &stage.values);
    let mut window = Window::at_start(&domain);
    if let (Ok(dependences), false) = (&stage.dependences, domain.is_subset(&window.instances())) {
        let outer = statement.loops.len().saturating_sub(2);
        let in_one_slice = |pairs: Map| (0..outer).fold(pairs, |pairs, at| pairs.equate(Dim::In, at, Dim::Out, at));
        let all = carried(stage.scop, dependences, statement).into_iter();
        window.show(all.map(|pairs| window::pairs_at(in_one_slice(pairs), &stage.values)));
    }
    let shown = window.instances();
    let mut scene = Scene {
        name: statement.name.clone(),
        values: stage.values_in_words.clone(),
        counters: counters::labels(stage.names, statement),
        instances: window::points(&shown).into_iter().map(|tuple| (tuple, Vec::new())).collect(),
        incoming: Vec::new(),
        outgoing: Vec::new(),
        units: None,
        notes: Vec::new(),
    };
    if domain.is_empty() {
        scene.notes.push("The statement does not run at these values.".into());
    } else if !domain.is_subset(&shown) {
        scene.notes.push("The domain is larger: only a part is drawn.".into());
    }
    let accesses = statement.accesses.iter().take(ACCESSES);
    let accesses: Vec<_> = accesses.map(|own| (own, Cells::new(stage.names, &stage.scop.arrays[own.array]))).collect();
    accesses.iter().for_each(|(access, cells)| add_cells(stage, access, cells, &shown, &mut scene));
    let unclear = units(accesses.iter().map(|(_, cells)| cells).filter(|cells| cells.needs_unit()));
    scene.units = unclear.map(|units| format!("Subscripts count in {units}."));
    if statement.accesses.len() > ACCESSES {
        scene.notes.push(format!("An instance lists only its first {ACCESSES} accesses."));
    }
    match &stage.dependences {
        Ok(dependences) => {
            let mut notes = IndexSet::default();
            [scene.incoming, scene.outgoing] = [Direction::Incoming, Direction::Outgoing]
                .map(|direction| links(stage, dependences, statement, &window, direction, &mut notes));
            scene.notes.extend(notes);
        }
        Err(why) => scene.notes.push(format!("No arrows, as the dependences are unknown: {why}.")),
    }
    scene
}

/// `units of 4 bytes for p, q; units of 1 byte for s`, unless no array has a unit.
pub fn units<'a, 'm: 'a>(arrays: impl Iterator<Item = &'a Cells<'m>>) -> Option<String> {
    let mut groups: IndexMap<u64, IndexSet<&str>> = IndexMap::default();
    for (unit, name) in arrays.filter_map(|cells| Some((cells.unit?, &*cells.name))) {
        groups.entry(unit).or_default().insert(name);
    }
    let phrase = |(unit, names): (u64, IndexSet<&str>)| {
        format!("units of {unit} byte{} for {}", if unit == 1 { "" } else { "s" }, Vec::from_iter(names).join(", "))
    };
    groups.into_iter().map(phrase).reduce(|all, next| format!("{all}; {next}"))
}

fn by_kind(dependences: &Dependences) -> [&UnionMap; 3] {
    [&dependences.raw, &dependences.war, &dependences.waw]
}

/// The dependences on statements of the same depth that end in `sink`: one relation, perhaps empty, for each kind,
/// source and loop that could carry it.
pub fn carried(scop: &Scop, dependences: &Dependences, sink: &Statement) -> Vec<Map> {
    let depth = sink.loops.len();
    let is_drawn = |pairs: &Map| pairs.tuple_id(Dim::Out) == sink.id && pairs.dim(Dim::In) == depth;
    let mut all: Vec<Map> = by_kind(dependences).into_iter().flat_map(UnionMap::maps).filter(is_drawn).collect();
    // isl lists them in no particular order.
    all.sort_by_cached_key(|pairs| scop.statements.iter().position(|source| source.id == pairs.tuple_id(Dim::In)));
    all.into_iter().flat_map(|pairs| (0..depth).map(move |level| carried_by(pairs.clone(), level))).collect()
}

fn add_cells(stage: &Stage, access: &Access, names: &Cells, shown: &Set, scene: &mut Scene) {
    let depth = shown.dim(Dim::SET);
    let relation = window::pairs_at(access.relation.clone().intersect_domain(shown), &stage.values);
    if relation.is_single_valued() {
        for pair in window::points(&relation.wrap()) {
            let (instance, cell) = pair.split_at(depth.min(pair.len()));
            let subscripts: Vec<Bounds> = cell.iter().map(|&only| Some((only, only))).collect();
            scene
                .instances
                .get_mut(instance)
                .into_iter()
                .for_each(|cells| cells.push((access.kind, names.spell(&subscripts))));
        }
        return;
    }
    for (instance, listed) in &mut scene.instances {
        let fix = |set: Set, (at, &value): (usize, &i128)| set.fix_val(Dim::SET, at, Val::int(value));
        let cells = instance.iter().enumerate().fold(shown.clone(), fix).apply(&relation);
        if poly::has_failed() || cells.is_empty() {
            continue;
        }
        let bounds = |at| cells.clone().dim_min_val(at).to_i128().zip(cells.clone().dim_max_val(at).to_i128());
        listed.push((access.kind, names.spell(&(0..cells.dim(Dim::SET)).map(bounds).collect::<Vec<_>>())));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Incoming,
    Outgoing,
}

fn links(
    stage: &Stage,
    dependences: &Dependences,
    statement: &Statement,
    window: &Window,
    direction: Direction,
    notes: &mut IndexSet<String>,
) -> Vec<Link> {
    let (mut links, mut room, shown) = (Vec::new(), LINKS, window.instances());
    for (kind, all) in by_kind(dependences).into_iter().enumerate() {
        // From the statement's own instances to the others.
        let mut relations = if direction == Direction::Incoming { all.clone().reverse() } else { all.clone() }.maps();
        relations.retain(|relation| relation.tuple_id(Dim::In) == statement.id);
        // The statement's own dependences have the first claim to room.
        let others = stage.scop.statements.iter().filter(|other| other.id != statement.id);
        for other in std::iter::once(statement).chain(others) {
            let Some(relation) = relations.iter().find(|next| next.tuple_id(Dim::Out) == other.id) else { continue };
            let all = window::pairs_at(relation.clone().intersect_domain(&shown), &stage.values);
            let pairs = all.clone().intersect_range(near_ends(&all, window));
            if !all.is_subset(&pairs) {
                notes.insert("Of dependences that reach far beyond the picture, only the first are listed.".into());
            }
            let pairs = pairs.wrap();
            let count = if pairs.is_empty() { 0 } else { pairs.count().to_i128().unwrap_or(i128::MAX) };
            if count > room {
                let (word, verb) = if direction == Direction::Incoming { ("on", "draw") } else { ("of", "list") };
                notes.insert(format!(
                    "{count} {} dependences {word} {} are too many to {verb}.",
                    KINDS[kind], other.name
                ));
                continue;
            }
            room -= count;
            links.extend(window::points(&pairs).into_iter().map(|mut own| {
                let end = own.split_off(statement.loops.len().min(own.len()));
                Link { own, kind, statement: other.name.clone(), other: end }
            }));
        }
    }
    links.sort();
    links
}

/// The far ends of `pairs` that are listed: all if each instance has one, else the first and those in the picture.
fn near_ends(pairs: &Map, window: &Window) -> Set {
    let ends = pairs.clone().range();
    if pairs.is_single_valued() {
        return ends;
    }
    let first = window::of(&ends).union(pairs.clone().lexmin().range());
    let is_drawn = pairs.dim(Dim::In) == pairs.dim(Dim::Out);
    if is_drawn { first.union(window.instances().set_tuple_id(ends.tuple_id())) } else { first }
}
