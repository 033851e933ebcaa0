//! Draws an order: a square for each instance, numbered and coloured by when it runs, and a line round each tile.

use super::grid::{Grid, Spacing};
use super::layout::{Dot, Key, Layout, Square, instance_name, listed};
use super::order::Order;
use super::window::Tuple;
use std::collections::BTreeMap;

/// The side of a square in a single panel, and among several, whose numbers are wider.
const SIZES: [i32; 2] = [26, 30];
/// From first to last. They grow darker, so that the order shows in grey too, and all carry black digits.
const SCALE: [[u8; 3]; 5] = [[255, 250, 190], [190, 230, 160], [110, 205, 185], [90, 165, 225], [165, 120, 220]];

pub fn of(order: &Order) -> Layout {
    let counters: Vec<String> = order.axes.iter().map(|&at| order.counters[at].clone()).collect();
    let drawn = |instance: &Tuple| order.axes.iter().map(|&at| instance[at]).collect::<Tuple>();
    let ranks: BTreeMap<Tuple, usize> = order.visits.iter().map(|visit| drawn(&visit.instance)).zip(0..).collect();
    let size = SIZES[usize::from(counters.len() > 2)];
    let grid = Grid::new(&counters, ranks.keys().map(Vec::as_slice), size, Spacing::Sampled);
    let (mut panels, mut tiles, count) = (grid.panels(), BTreeMap::new(), order.visits.len());
    for (tuple, &rank) in &ranks {
        let (Some((panel, (x, y))), visit) = (grid.place(tuple), &order.visits[rank]) else { continue };
        let mut lines = vec![format!("runs as number {} of the {count} that are drawn", rank + 1)];
        if !visit.tile.is_empty() {
            lines.push(format!("in tile ({})", listed(&visit.tile)));
            tiles.insert((panel, x, y), &visit.tile);
        }
        let dot = Dot { x, y, name: instance_name(&order.name, &visit.instance), lines };
        panels[panel].squares.push(Square { dot, size, rank: rank + 1, colour: colour(rank, count) });
    }
    for (&(panel, x, y), tile) in &tiles {
        let (left, top) = (x - size / 2, y - size / 2);
        for (dx, dy, direction) in [(0, size, 'h'), (size, 0, 'v')] {
            if tiles.get(&(panel, x - dx, y - dy)) != Some(tile) {
                panels[panel].outline += &format!("M{left} {top}{direction}{size}");
            }
            // A neighbour draws the side that it shares.
            if !tiles.contains_key(&(panel, x + dx, y + dy)) {
                panels[panel].outline += &format!("M{} {}{direction}{size}", left + dx, top + dy);
            }
        }
    }
    panels.iter_mut().for_each(|panel| panel.grid.clear());
    let colours = (0..SCALE.len()).map(|at| colour(at, SCALE.len())).collect();
    let scale = (count > 0).then(|| Key { colours, ..Key::new("scale", "instances, from first to last") });
    let keys = scale.into_iter().chain((!tiles.is_empty()).then(|| Key::new("tile", "tile"))).collect();
    Layout::new("The new order", &order.name, &order.values, panels, keys, order.notes.clone())
}

fn colour(rank: usize, count: usize) -> String {
    let position = (rank * (SCALE.len() - 1)) as f64 / count.saturating_sub(1).max(1) as f64;
    let below = (position as usize).min(SCALE.len() - 2);
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let [from, to] = [below, below + 1].map(|at| f64::from(SCALE[at][channel]));
        (from + (to - from) * (position - below as f64)).round() as u8
    });
    format!("#{red:02x}{green:02x}{blue:02x}")
}
