//! Draws a scene: a point for each instance, and an arrow for each dependence within a panel.

use super::grid::{Grid, Spacing, split};
use super::layout::{Arrow, Dot, Key, Layout, Panel, instance_name};
use super::scene::{KINDS, Link, Scene};
use crate::arena::{IndexMap, IndexSet};
use crate::scop::AccessKind;

/// Between neighbouring instances.
const STEP: i32 = 44;
/// The same in a single panel that has more than this many dependences for each instance.
const CROWDED: (i32, usize) = (80, 4);
const MEANINGS: [&str; 3] = ["flow: write, then read", "anti: read, then write", "output: write, then write"];

pub fn of(scene: &Scene) -> Layout {
    let slices: IndexSet<&[i128]> = scene.instances.keys().map(|tuple| split(tuple).0).collect();
    let is_crowded = slices.len() == 1 && scene.incoming.len() > CROWDED.1 * scene.instances.len();
    let near = |link: &&Link| link.other.len() == link.own.len() && split(&link.other).0 == split(&link.own).0;
    let step = if is_crowded { CROWDED.0 } else { STEP };
    let own = || scene.instances.keys().map(Vec::as_slice);
    let narrow = Grid::new(&scene.counters, own(), step, Spacing::Even);
    // Another statement may run where this one does not. The axes reach its first source, if they have none.
    let mut sources: IndexMap<(usize, &str), Vec<&[i128]>> = IndexMap::default();
    for link in scene.incoming.iter().filter(near).filter(|link| link.statement != scene.name) {
        sources.entry((link.kind, &link.statement)).or_default().push(&link.other);
    }
    let unseen = sources.values().filter(|all| all.iter().all(|source| narrow.place(source).is_none()));
    let grid = Grid::new(&scene.counters, own().chain(unseen.map(|all| all[0])), step, Spacing::Even);
    let mut panels = grid.panels();
    for (tuple, cells) in &scene.instances {
        let Some((panel, (x, y))) = grid.place(tuple) else { continue };
        panels[panel].dots.push(Dot {
            x,
            y,
            name: instance_name(&scene.name, tuple),
            lines: account(scene, tuple, cells),
        });
    }
    let drawn: Vec<&Link> =
        scene.incoming.iter().filter(near).filter(|link| draw(scene, &grid, link, &mut panels)).collect();
    let elsewhere = match scene.incoming.len() - drawn.len() {
        0 => None,
        1 => Some("1 dependence on an instance".into()),
        undrawn => Some(format!("{undrawn} dependences on instances")),
    };
    let elsewhere = elsewhere
        .map(|what: String| format!("Listed but not drawn: {what} in other panels or loops, or beyond the axes."));
    let notes = scene.notes.iter().chain(&elsewhere).chain(&scene.units).cloned().collect();
    Layout::new("The iteration domain", &scene.name, &scene.values, panels, legend(scene, &drawn), notes)
}

/// What pointing at an instance tells.
fn account(scene: &Scene, tuple: &[i128], cells: &[(AccessKind, String)]) -> Vec<String> {
    let mut lines = Vec::new();
    let verbs = [(AccessKind::Read, "reads"), (AccessKind::MustWrite, "writes"), (AccessKind::MayWrite, "may write")];
    for (kind, verb) in verbs {
        let own: IndexSet<&str> = cells.iter().filter(|cell| cell.0 == kind).map(|cell| &*cell.1).collect();
        if !own.is_empty() {
            lines.push(format!("{verb} {}", Vec::from_iter(own).join(", ")));
        }
    }
    for (links, direction) in [(&scene.incoming, "from"), (&scene.outgoing, "to")] {
        let links = &links[links.partition_point(|link| *link.own < *tuple)..];
        let links = &links[..links.partition_point(|link| link.own == tuple)];
        for same in links.chunk_by(|one, other| (one.kind, &one.statement) == (other.kind, &other.statement)) {
            let statement = if same[0].statement == scene.name { "" } else { &same[0].statement };
            let ends: Vec<String> = same.iter().map(|link| instance_name("", &link.other)).collect();
            lines.push(format!("{} {direction} {statement}{}", KINDS[same[0].kind], ends.join(", ")));
        }
    }
    lines
}

/// Adds the arrow of an incoming dependence, if both its ends have a place.
fn draw(scene: &Scene, grid: &Grid, link: &Link, panels: &mut [Panel]) -> bool {
    let Some(((_, mut from), (panel, to))) = grid.place(&link.other).zip(grid.place(&link.own)) else { return false };
    let (panel, source) = (&mut panels[panel], instance_name(&link.statement, &link.other));
    if link.statement != scene.name {
        // Up and to the left of its counters' place.
        let shift = (grid.step / 3).min(STEP / 2 - 2);
        from = (from.0 - shift, from.1 - shift);
        if panel.guests.iter().all(|guest| guest.name != source) {
            panel.guests.push(Dot { x: from.0, y: from.1, name: source.clone(), lines: Vec::new() });
        }
    }
    let (sink, path) = (instance_name(&scene.name, &link.own), curve(from, to, link.kind, grid.step));
    panel.arrows.push(Arrow { kind: KINDS[link.kind], source, sink, path });
    true
}

fn legend(scene: &Scene, drawn: &[&Link]) -> Vec<Key> {
    let mut keys = Vec::from_iter((!scene.instances.is_empty()).then(|| Key::new("dot", "instance")));
    let kinds = (0..KINDS.len()).filter(|&kind| drawn.iter().any(|link| link.kind == kind));
    keys.extend(kinds.map(|kind| Key::new(KINDS[kind], MEANINGS[kind])));
    let guests: IndexSet<&str> = drawn.iter().map(|link| &*link.statement).filter(|&name| name != scene.name).collect();
    let whose = if guests.len() > 1 { Some("another statement") } else { guests.first().copied() };
    keys.extend(whose.map(|whose| Key::new("guest", format!("instance of {whose}, at its own counters"))));
    keys
}

/// Path data for an arrow. The kinds bend differently so that none hides another, and a long arrow
/// bends round the instances on its way.
fn curve(from: (i32, i32), to: (i32, i32), kind: usize, step: i32) -> String {
    let [from, to] = [from, to].map(|(x, y)| (f64::from(x), f64::from(y)));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.hypot(dy).max(1.0);
    let detour = (8.0 * (length / f64::from(step) - 1.8).max(0.0).sqrt()).min(14.0);
    let bend = if detour > 0.0 { [12.0 + detour, -12.0 - detour, 24.0 + detour] } else { [0.0, -13.0, 13.0] }[kind];
    let middle = ((from.0 + to.0) / 2.0 - bend * dy / length, (from.1 + to.1) / 2.0 + bend * dx / length);
    let short_of = |(x, y): (f64, f64), gap: f64| {
        let share = gap / (middle.0 - x).hypot(middle.1 - y).max(1.0);
        format!("{:.1} {:.1}", x + (middle.0 - x) * share, y + (middle.1 - y) * share)
    };
    format!("M{}Q{:.1} {:.1} {}", short_of(from, 5.0), middle.0, middle.1, short_of(to, 8.0))
}
