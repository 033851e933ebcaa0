//! What one statement's picture holds: instances, their cells, and the dependences that end in them.

use super::Stage;
use super::window::{self, Tuple};
use crate::deps::Dependences;
use crate::poly::{self, Dim, Map, Set, Val};
use crate::report::loops::Names;
use crate::scop::{Access, AccessKind, Array, ArrayKind, Statement};
use std::collections::BTreeMap;

/// The most dependences in one picture.
const LINKS: i128 = 2000;
/// The most accesses whose cells an instance lists.
const ACCESSES: usize = 32;

/// The kinds of dependence, as [`Link::kind`] counts them.
pub const KINDS: [&str; 3] = ["flow", "anti", "output"];

pub struct Scene {
    pub name: String,
    pub values: String,
    /// What each counter is in the source, if that is known.
    pub counters: Vec<Option<String>>,
    /// With the kind and the name of each cell that they access.
    pub instances: BTreeMap<Tuple, Vec<(AccessKind, String)>>,
    pub links: Vec<Link>,
    /// What is left out.
    pub notes: Vec<String>,
}

/// A dependence of one instance on an earlier one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub sink: Tuple,
    pub kind: usize,
    /// The source's statement.
    pub statement: String,
    pub source: Tuple,
}

pub fn of(stage: &Stage, statement: &Statement) -> Scene {
    let domain = window::at(statement.domain.clone(), &stage.values);
    let shown = window::of(&domain);
    let mut scene = Scene {
        name: statement.name.clone(),
        values: stage.values_in_words.clone(),
        counters: statement.loops.iter().map(|&id| stage.names.counter(id)).collect(),
        instances: window::points(&shown).into_iter().map(|tuple| (tuple, Vec::new())).collect(),
        links: Vec::new(),
        notes: Vec::new(),
    };
    if domain.is_empty() {
        scene.notes.push("The statement does not run at these values.".into());
    } else if !domain.is_subset(&shown) {
        scene.notes.push("The domain is larger: only its start is drawn.".into());
    }
    for access in statement.accesses.iter().take(ACCESSES) {
        add_cells(stage, access, &shown, &mut scene);
    }
    if statement.accesses.len() > ACCESSES {
        scene.notes.push(format!("An instance lists only its first {ACCESSES} accesses."));
    }
    match &stage.dependences {
        Ok(dependences) => add_links(stage, dependences, statement, &shown, &mut scene),
        Err(why) => scene.notes.push(format!("No arrows, as the dependences are unknown: {why}.")),
    }
    scene
}

/// What the source calls the array or variable.
pub fn array_name(names: &Names, array: &Array) -> String {
    match array.kind {
        ArrayKind::Phi | ArrayKind::ExitPhi => names.carried(array.base),
        ArrayKind::Memory | ArrayKind::Value | ArrayKind::Errno | ArrayKind::Buffer => names.value(array.base),
    }
}

fn fixed(relation: Map, stage: &Stage) -> Map {
    window::at(relation.wrap(), &stage.values).unwrap()
}

fn add_cells(stage: &Stage, access: &Access, shown: &Set, scene: &mut Scene) {
    let (array, depth) = (&stage.scop.arrays[access.array], shown.dim(Dim::SET));
    let name = array_name(stage.names, array);
    let relation = fixed(access.relation.clone().intersect_domain(shown), stage);
    if relation.is_single_valued() {
        for pair in window::points(&relation.wrap()) {
            let (instance, cell) = pair.split_at(depth.min(pair.len()));
            let cell = cell.iter().fold(name.clone(), |text, subscript| format!("{text}[{subscript}]"));
            if let Some(cells) = scene.instances.get_mut(instance) {
                cells.push((access.kind, cell));
            }
        }
        return;
    }
    for (instance, listed) in &mut scene.instances {
        let fix = |set: Set, (at, &value): (usize, &i128)| set.fix_val(Dim::SET, at, Val::int(value));
        let cells = instance.iter().enumerate().fold(shown.clone(), fix).apply(&relation);
        if poly::has_failed() || cells.is_empty() {
            continue;
        }
        let bounds = |at| match (cells.clone().dim_min_val(at).to_i128(), cells.clone().dim_max_val(at).to_i128()) {
            (Some(low), Some(high)) if low == high => format!("[{low}]"),
            (Some(low), Some(high)) => format!("[{low}..{high}]"),
            _ => "[*]".into(),
        };
        listed.push((access.kind, name.clone() + &(0..cells.dim(Dim::SET)).map(bounds).collect::<String>()));
    }
}

fn add_links(stage: &Stage, dependences: &Dependences, statement: &Statement, shown: &Set, scene: &mut Scene) {
    let (mut room, mut from_outside) = (LINKS, false);
    for (kind, all) in [&dependences.raw, &dependences.war, &dependences.waw].into_iter().enumerate() {
        let mut relations = all.maps();
        relations.retain(|relation| relation.tuple_id(Dim::Out) == statement.id);
        // The statement's own dependences have the first claim to room.
        let others = stage.scop.statements.iter().filter(|other| other.id != statement.id);
        for source in std::iter::once(statement).chain(others) {
            let Some(relation) = relations.iter().find(|next| next.tuple_id(Dim::In) == source.id) else { continue };
            let incoming = fixed(relation.clone().intersect_range(shown), stage);
            let sources = window::of(&window::at(source.domain.clone(), &stage.values));
            let pairs = incoming.clone().intersect_domain(sources);
            from_outside |= !incoming.is_subset(&pairs);
            let pairs = pairs.wrap();
            let count = if pairs.is_empty() { 0 } else { pairs.count().to_i128().unwrap_or(i128::MAX) };
            if count > room {
                scene
                    .notes
                    .push(format!("{count} {} dependences on {} are too many to draw.", KINDS[kind], source.name));
                continue;
            }
            room -= count;
            scene.links.extend(window::points(&pairs).into_iter().map(|mut pair| {
                let sink = pair.split_off(source.loops.len().min(pair.len()));
                Link { sink, kind, statement: source.name.clone(), source: pair }
            }));
        }
    }
    if from_outside {
        scene.notes.push("Dependences on instances beyond the start of a domain are left out.".into());
    }
    scene.links.sort();
}
