//! Places a scene on the plane. The last counter runs to the right and the one before it down, as in a matrix.

use super::scene::{KINDS, Link, Scene};
use crate::arena::IndexSet;
use crate::scop::AccessKind;
use serde::Serialize;
use std::collections::BTreeSet;

/// Between neighbouring instances.
const STEP: i32 = 44;
/// The same in a single panel that has more than this many dependences for each instance.
const CROWDED: (i32, usize) = (80, 4);
/// Room for the axes, to the left of a panel's first instance and above it.
const AXES: (i32, i32) = (76, 70);
/// Panels and notes wrap at this width.
const WIDTH: i32 = 700;
const MARGIN: i32 = 12;
const LINE: i32 = 18;
/// A generous width for a letter.
const LETTER: i32 = 7;
/// The most sources that an instance lists for one kind of dependence.
const LISTED: usize = 8;
const MEANINGS: [&str; 3] = ["flow: write, then read", "anti: read, then write", "output: write, then write"];

#[derive(Default, Serialize)]
pub struct Layout {
    title: String,
    width: i32,
    height: i32,
    labels: Vec<Label>,
    /// Path data.
    grid: String,
    arrows: Vec<Arrow>,
    guests: Vec<Dot>,
    dots: Vec<Dot>,
    keys: Vec<Key>,
}

#[derive(Serialize)]
struct Label {
    class: &'static str,
    x: i32,
    y: i32,
    text: String,
}

#[derive(Serialize)]
struct Dot {
    x: i32,
    y: i32,
    /// `Stmt_body[1, 2]`.
    name: String,
    /// What it accesses and depends on.
    lines: Vec<String>,
}

#[derive(Serialize)]
struct Arrow {
    kind: &'static str,
    source: String,
    sink: String,
    path: String,
}

/// The sample of a legend's entry: a kind of dependence, `dot` or `guest`.
#[derive(Serialize)]
struct Key {
    kind: &'static str,
    x: i32,
    y: i32,
}

/// The panels, one for each slice, all with the same ranges of rows and columns.
struct Panels<'a> {
    slices: IndexSet<&'a [i128]>,
    /// The least and the greatest value.
    rows: (i128, i128),
    columns: (i128, i128),
    has_rows: bool,
    step: i32,
    size: (i32, i32),
    in_a_row: i32,
}

/// An instance's slice, row and column.
fn split(tuple: &[i128]) -> (&[i128], i128, i128) {
    match *tuple {
        [ref slice @ .., row, column] => (slice, row, column),
        [column] => (&[], 0, column),
        [] => (&[], 0, 0),
    }
}

fn width_of(text: &str) -> i32 {
    LETTER * text.chars().count().min(400) as i32
}

fn counter(scene: &Scene, at: usize) -> String {
    match &scene.counters[at] {
        Some(name) => format!("i{at} = {}", name.strip_prefix('(').and_then(|n| n.strip_suffix(')')).unwrap_or(name)),
        None => format!("i{at}"),
    }
}

fn slice_title(scene: &Scene, slice: &[i128]) -> String {
    let parts: Vec<String> =
        slice.iter().enumerate().map(|(at, own)| format!("{} = {own}", counter(scene, at))).collect();
    parts.join(", ")
}

fn instance_name(statement: &str, tuple: &[i128]) -> String {
    format!("{statement}[{}]", tuple.iter().map(i128::to_string).collect::<Vec<_>>().join(", "))
}

impl<'a> Panels<'a> {
    fn new(scene: &'a Scene) -> Self {
        let places = || scene.instances.keys().map(|tuple| split(tuple));
        let range = |values: BTreeSet<i128>| (*values.first().unwrap_or(&0), *values.last().unwrap_or(&0));
        let (rows, columns) = (range(places().map(|at| at.1).collect()), range(places().map(|at| at.2).collect()));
        let slices: IndexSet<&[i128]> = places().map(|at| at.0).collect();
        let title = slices.iter().map(|slice| width_of(&slice_title(scene, slice))).max().unwrap_or(0);
        let is_crowded = slices.len() == 1 && scene.links.len() > CROWDED.1 * scene.instances.len();
        let step = if is_crowded { CROWDED.0 } else { STEP };
        let length = |(low, high): (i128, i128)| step * (high - low) as i32;
        let size = (
            AXES.0 + length(columns).max(title - STEP) + STEP * 3 / 4,
            AXES.1 + length(rows) + STEP * 3 / 4 + if title > 0 { LINE } else { 0 },
        );
        let in_a_row = (WIDTH / size.0).clamp(1, slices.len().max(1) as i32);
        Self { slices, rows, columns, has_rows: scene.counters.len() > 1, step, size, in_a_row }
    }

    /// The place of the first row and column of a panel.
    fn origin(&self, panel: usize) -> (i32, i32) {
        let (across, down) = (panel as i32 % self.in_a_row, panel as i32 / self.in_a_row);
        let title = if self.slices[panel].is_empty() { 0 } else { LINE };
        (
            across * self.size.0 + if self.has_rows { AXES.0 } else { STEP },
            2 * LINE + down * self.size.1 + AXES.1 + title,
        )
    }

    fn place(&self, tuple: &[i128]) -> Option<(i32, i32)> {
        let (slice, row, column) = split(tuple);
        let offset = |value, (low, high)| (low..=high).contains(&value).then(|| self.step * (value - low) as i32);
        let (x, y) = self.origin(self.slices.get_index_of(slice)?);
        Some((x + offset(column, self.columns)?, y + offset(row, self.rows)?))
    }
}

pub fn of(scene: &Scene) -> Layout {
    let (mut layout, panels) = (Layout { title: scene.name.clone(), ..Layout::default() }, Panels::new(scene));
    layout.text("heading", LINE + 2, scene.name.clone());
    if !scene.values.is_empty() {
        layout.text("note", 2 * LINE + 2, scene.values.clone());
    }
    for panel in 0..panels.slices.len() {
        layout.axes(scene, &panels, panel);
    }
    for (tuple, cells) in &scene.instances {
        let Some((x, y)) = panels.place(tuple) else { continue };
        layout.dots.push(Dot { x, y, name: instance_name(&scene.name, tuple), lines: account(scene, tuple, cells) });
    }
    let (undrawn, guests) = layout.links(scene, &panels);
    let panel_rows = (panels.slices.len() as i32 + panels.in_a_row - 1) / panels.in_a_row;
    layout.width = layout.width.max(panels.in_a_row * panels.size.0);
    layout.height = 2 * LINE + panel_rows * panels.size.1;
    layout.legend(guests);
    let elsewhere = (undrawn > 0).then(|| {
        let noun = if undrawn == 1 { "dependence on an instance" } else { "dependences on instances" };
        format!("Not drawn: {undrawn} {noun} in other slices or loops.")
    });
    for note in scene.notes.iter().chain(&elsewhere) {
        layout.note(note);
    }
    layout.height += MARGIN;
    layout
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
    let links = &scene.links[scene.links.partition_point(|link| *link.sink < *tuple)..];
    let links = &links[..links.partition_point(|link| link.sink == tuple)];
    for same in links.chunk_by(|one, other| one.kind == other.kind) {
        let name =
            |link: &Link| instance_name(if link.statement == scene.name { "" } else { &link.statement }, &link.source);
        let sources: Vec<String> = same.iter().take(LISTED).map(name).collect();
        let more = if same.len() > LISTED { format!(" and {} more", same.len() - LISTED) } else { String::new() };
        lines.push(format!("{} from {}{more}", KINDS[same[0].kind], sources.join(", ")));
    }
    lines
}

impl Layout {
    fn label(&mut self, class: &'static str, x: i32, y: i32, text: String) {
        self.labels.push(Label { class, x, y, text });
    }

    /// A line at the left margin. The picture grows to hold it.
    fn text(&mut self, class: &'static str, y: i32, text: String) {
        let width = if class == "heading" { width_of(&text) * 4 / 3 } else { width_of(&text) };
        self.width = self.width.max(width + 2 * MARGIN);
        self.label(class, MARGIN, y, text);
    }

    fn note(&mut self, note: &str) {
        let mut lines = vec![String::new()];
        for word in note.split_inclusive(' ') {
            match lines.last_mut() {
                Some(line) if width_of(line) + width_of(word) <= self.width - 2 * MARGIN => line.push_str(word),
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            self.height += LINE;
            self.label("note", MARGIN, self.height, line);
        }
    }

    fn axes(&mut self, scene: &Scene, panels: &Panels, panel: usize) {
        let Some(last) = scene.counters.len().checked_sub(1) else { return };
        let ((left, top), overhang) = (panels.origin(panel), STEP / 2);
        let steps = |(low, high): (i128, i128)| (low..=high).zip((0..).step_by(panels.step as usize));
        let length = |(low, high): (i128, i128)| panels.step * (high - low) as i32;
        let (width, height) = (length(panels.columns), length(panels.rows));
        if !panels.slices[panel].is_empty() {
            self.label("slice", left - overhang, top - 66, slice_title(scene, panels.slices[panel]));
        }
        let across = counter(scene, last) + " →";
        self.width = self.width.max(left + width_of(&across));
        self.label("axis", left - overhang, top - 46, across);
        for (value, offset) in steps(panels.columns) {
            self.label("column", left + offset, top - overhang - 5, value.to_string());
            self.grid += &format!("M{} {}v{}", left + offset, top - overhang, height + STEP);
        }
        for (value, offset) in steps(panels.rows) {
            self.grid += &format!("M{} {}h{}", left - overhang, top + offset, width + STEP);
            if panels.has_rows {
                self.label("row", left - overhang - 5, top + offset + 4, value.to_string());
            }
        }
        if panels.has_rows {
            self.label("down", left - 54, top - overhang, format!("← {}", counter(scene, last - 1)));
        }
    }

    /// Draws the dependences within a panel. Gives the number of the others, and the statements that got squares.
    fn links<'a>(&mut self, scene: &'a Scene, panels: &Panels) -> (usize, IndexSet<&'a str>) {
        let (mut undrawn, mut statements, mut drawn) = (0, IndexSet::default(), BTreeSet::new());
        for link in &scene.links {
            let is_near = link.source.len() == link.sink.len() && split(&link.source).0 == split(&link.sink).0;
            let Some((mut from, to)) = panels.place(&link.source).zip(panels.place(&link.sink)).filter(|_| is_near)
            else {
                undrawn += 1;
                continue;
            };
            let source = instance_name(&link.statement, &link.source);
            if link.statement != scene.name {
                statements.insert(&*link.statement);
                // Up and to the left of its counters' place.
                let shift = (panels.step / 3).min(STEP / 2 - 2);
                from = (from.0 - shift, from.1 - shift);
                if drawn.insert(source.clone()) {
                    self.guests.push(Dot { x: from.0, y: from.1, name: source.clone(), lines: Vec::new() });
                }
            }
            let sink = instance_name(&scene.name, &link.sink);
            self.arrows.push(Arrow {
                kind: KINDS[link.kind],
                source,
                sink,
                path: curve(from, to, link.kind, panels.step),
            });
        }
        (undrawn, statements)
    }

    fn legend(&mut self, guests: IndexSet<&str>) {
        let mut entries = Vec::from_iter((!self.dots.is_empty()).then(|| ("dot", String::from("instance"))));
        let is_used = |kind: &str| self.arrows.iter().any(|arrow| arrow.kind == kind);
        entries.extend(KINDS.into_iter().zip(MEANINGS.map(String::from)).filter(|(kind, _)| is_used(kind)));
        match guests.len() {
            0 => {}
            1 => entries.push(("guest", format!("instance of {}, at its own counters", guests[0]))),
            _ => entries.push(("guest", "instance of another statement, at its own counters".into())),
        }
        self.width = self.width.max(300);
        let mut x = self.width;
        for (kind, text) in entries {
            let width = 40 + width_of(&text);
            if x + width > self.width {
                (x, self.height) = (MARGIN, self.height + LINE);
            }
            self.keys.push(Key { kind, x, y: self.height - 4 });
            self.label("key", x + 36, self.height, text);
            x += width;
            self.width = self.width.max(x);
        }
    }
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
