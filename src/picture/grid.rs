//! Places instances on the plane. The last counter runs to the right and the one before it down, as in a matrix; each
//! value of the others has a panel.

use super::layout::{LINE, Panel, width_of};
use super::window::SMALL_GAP;
use crate::arena::IndexSet;
use std::collections::BTreeSet;

/// Room for an axis's title, and for that of the columns with their numbers.
const TITLE: i32 = 24;
const ABOVE: i32 = 44;
const MARGIN: i32 = 10;

/// All panels have the same rows and columns.
pub struct Grid<'a> {
    counters: &'a [String],
    slices: IndexSet<&'a [i128]>,
    /// The value at each step. `None` stands where some are skipped.
    rows: Vec<Option<i128>>,
    columns: Vec<Option<i128>>,
    pub step: i32,
    /// The place of the first row and column.
    origin: (i32, i32),
}

/// Whether an axis has a step for the values between those of its instances.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Even,
    Sampled,
}

/// An instance's slice, row and column.
pub fn split(tuple: &[i128]) -> (&[i128], i128, i128) {
    match *tuple {
        [ref slice @ .., row, column] => (slice, row, column),
        [column] => (&[], 0, column),
        [] => (&[], 0, 0),
    }
}

fn axis(values: BTreeSet<i128>, spacing: Spacing) -> Vec<Option<i128>> {
    let mut steps: Vec<Option<i128>> = Vec::new();
    for value in values {
        match steps.last().copied().flatten().filter(|_| spacing == Spacing::Even) {
            Some(before) if value.saturating_sub(before) > SMALL_GAP + 1 => steps.push(None),
            Some(before) => steps.extend((before + 1..value).map(Some)),
            None => {}
        }
        steps.push(Some(value));
    }
    steps
}

fn tick(value: Option<i128>) -> String {
    value.map_or("…".into(), |value| value.to_string())
}

/// Whether the title of the rows fits above their numbers. A longer one is turned on its side.
fn is_short(title: &str) -> bool {
    title.chars().count() <= 5
}

fn widest(steps: &[Option<i128>]) -> i32 {
    steps.iter().map(|&value| width_of(&tick(value))).max().unwrap_or(0)
}

impl<'a> Grid<'a> {
    /// The panels are in the order of `tuples`, and `counters` says what each of their positions counts.
    pub fn new(counters: &'a [String], tuples: impl Iterator<Item = &'a [i128]>, step: i32, spacing: Spacing) -> Self {
        let places: Vec<_> = tuples.map(split).collect();
        let rows = axis(places.iter().map(|at| at.1).collect(), spacing);
        let columns = axis(places.iter().map(|at| at.2).collect(), spacing);
        let left = MARGIN
            + match counters {
                [.., down, _] if is_short(down) => widest(&rows).max(width_of(down) + MARGIN) + MARGIN / 2,
                [.., _, _] => TITLE + widest(&rows),
                _ => 0,
            };
        let top = ABOVE + if counters.len() > 2 { LINE } else { 0 };
        let slices = places.iter().map(|at| at.0).collect();
        Self { counters, slices, rows, columns, step, origin: (left + step / 2, top + step / 2) }
    }

    /// The panel of an instance, and its place there.
    pub fn place(&self, tuple: &[i128]) -> Option<(usize, (i32, i32))> {
        let (slice, row, column) = split(tuple);
        let offset =
            |steps: &[Option<i128>], value| Some(self.step * steps.iter().position(|&at| at == Some(value))? as i32);
        let place = (self.origin.0 + offset(&self.columns, column)?, self.origin.1 + offset(&self.rows, row)?);
        Some((self.slices.get_index_of(slice)?, place))
    }

    /// With their axes, and nothing on them.
    pub fn panels(&self) -> Vec<Panel> {
        self.slices.iter().map(|slice| self.panel(slice)).collect()
    }

    fn panel(&self, slice: &[i128]) -> Panel {
        let (step, (x, y)) = (self.step, self.origin);
        let (left, top) = (x - step / 2, y - step / 2);
        let (width, height) = (step * self.columns.len() as i32, step * self.rows.len() as i32);
        let mut panel = Panel { width: left + width + MARGIN, height: top + height + MARGIN, ..Panel::default() };
        let Some((across, outer)) = self.counters.split_last() else { return panel };
        let values: Vec<String> = outer.iter().zip(slice).map(|(name, value)| format!("{name} = {value}")).collect();
        for (class, above, text) in [("slice", 26 + LINE, values.join(", ")), ("axis", 26, format!("{across} →"))] {
            if !text.is_empty() {
                panel.width = panel.width.max(left + width_of(&text) + MARGIN);
                panel.label(class, left, top - above, text);
            }
        }
        // Long numbers stand at every other column, or further apart.
        let sparseness = (widest(&self.columns) + 4) / step + 1;
        for (&value, at) in self.columns.iter().zip(0..) {
            if at % sparseness == 0 {
                panel.label("column", x + at * step, top - 7, tick(value));
            }
            panel.grid.extend(value.map(|_| format!("M{} {top}v{height}", x + at * step)));
        }
        for (&value, at) in self.rows.iter().zip(0..) {
            if !outer.is_empty() {
                panel.label("row", left - 6, y + at * step + 4, tick(value));
            }
            panel.grid.extend(value.map(|_| format!("M{left} {}h{width}", y + at * step)));
        }
        if let Some(down) = outer.last().filter(|down| is_short(down)) {
            panel.label("corner", left - 4, top - 7, format!("{down} ↓"));
        } else if let Some(down) = outer.last() {
            panel.height = panel.height.max(top + width_of(down) + 3 * MARGIN);
            panel.label("down", TITLE - 6, top, format!("← {down}"));
        }
        panel
    }
}
