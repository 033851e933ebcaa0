//! A picture as the templates take it: panels, a legend and notes.
//!
//! The page flows those parts to its own width. A file has them at the places that are given here.

use serde::Serialize;

/// Panels wrap at this width, and notes at no less than this.
const WIDTH: (i32, i32) = (700, 300);
const MARGIN: i32 = 12;
pub const LINE: i32 = 18;
/// A generous width for a letter.
const LETTER: i32 = 7;

#[derive(Serialize)]
pub struct Layout {
    /// `The iteration domain of Stmt_body`.
    title: String,
    name: String,
    /// `n = 6`.
    values: String,
    width: i32,
    height: i32,
    /// Each with its place.
    panels: Vec<(i32, i32, Panel)>,
    keys: Vec<(i32, i32, Key)>,
    notes: Vec<String>,
    /// The lines of the notes, each with its height.
    note_lines: Vec<(i32, String)>,
}

#[derive(Default, Serialize)]
pub struct Panel {
    pub width: i32,
    pub height: i32,
    pub labels: Vec<Label>,
    /// Path data.
    pub grid: String,
    pub outline: String,
    pub arrows: Vec<Arrow>,
    pub guests: Vec<Dot>,
    pub dots: Vec<Dot>,
    pub squares: Vec<Square>,
}

#[derive(Serialize)]
pub struct Label {
    class: &'static str,
    x: i32,
    y: i32,
    text: String,
}

#[derive(Serialize)]
pub struct Dot {
    pub x: i32,
    pub y: i32,
    /// `Stmt_body[1, 2]`.
    pub name: String,
    /// What pointing at it tells.
    pub lines: Vec<String>,
}

/// An instance that is coloured by its place in an order.
#[derive(Serialize)]
pub struct Square {
    pub dot: Dot,
    pub size: i32,
    /// From 1.
    pub rank: usize,
    pub colour: String,
}

#[derive(Serialize)]
pub struct Arrow {
    pub kind: &'static str,
    pub source: String,
    pub sink: String,
    pub path: String,
}

/// An entry of the legend.
#[derive(Serialize)]
pub struct Key {
    /// Its sample: a kind of dependence, `dot`, `guest`, `tile` or `scale`.
    pub kind: &'static str,
    pub text: String,
    /// Those of a scale.
    pub colours: Vec<String>,
}

pub fn width_of(text: &str) -> i32 {
    LETTER * text.chars().count().min(400) as i32
}

pub fn listed(tuple: &[i128]) -> String {
    tuple.iter().map(i128::to_string).collect::<Vec<_>>().join(", ")
}

pub fn instance_name(statement: &str, tuple: &[i128]) -> String {
    format!("{statement}[{}]", listed(tuple))
}

impl Panel {
    pub fn label(&mut self, class: &'static str, x: i32, y: i32, text: String) {
        self.labels.push(Label { class, x, y, text });
    }
}

impl Key {
    pub fn new(kind: &'static str, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), colours: Vec::new() }
    }

    fn width(&self) -> i32 {
        48 + width_of(&self.text)
    }
}

impl Layout {
    /// `subject` is what the picture shows of the statement `name`.
    pub fn new(
        subject: &str,
        name: &str,
        values: &str,
        panels: Vec<Panel>,
        keys: Vec<Key>,
        notes: Vec<String>,
    ) -> Self {
        let size = panels.iter().fold((1, 0), |(width, height), next| (next.width.max(width), next.height.max(height)));
        let count = panels.len() as i32;
        let in_a_row = (WIDTH.0 / size.0).clamp(1, count.max(1));
        let top = 2 * LINE + MARGIN / 2;
        let texts = keys.iter().map(Key::width).chain([width_of(name) * 4 / 3, width_of(values)]);
        let mut layout = Self {
            title: format!("{subject} of {name}"),
            name: name.into(),
            values: values.into(),
            width: texts.fold(WIDTH.1.max(in_a_row * size.0), |width, text| width.max(text + 2 * MARGIN)),
            height: top + (count + in_a_row - 1) / in_a_row * size.1,
            panels: (0..)
                .zip(panels)
                .map(|(at, own)| (at % in_a_row * size.0, top + at / in_a_row * size.1, own))
                .collect(),
            keys: Vec::new(),
            notes: Vec::new(),
            note_lines: Vec::new(),
        };
        let mut x = layout.width;
        for key in keys {
            if x + key.width() > layout.width {
                (x, layout.height) = (MARGIN, layout.height + LINE);
            }
            let width = key.width();
            layout.keys.push((x, layout.height - 12, key));
            x += width;
        }
        notes.into_iter().for_each(|note| layout.add_note(note));
        layout.height += MARGIN;
        layout
    }

    fn add_note(&mut self, note: String) {
        let mut lines = vec![String::new()];
        for word in note.split_inclusive(' ') {
            match lines.last_mut() {
                Some(line) if width_of(line) + width_of(word) <= self.width - 2 * MARGIN => line.push_str(word),
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            self.height += LINE;
            self.note_lines.push((self.height, line));
        }
        self.notes.push(note);
    }
}
