//! Pictures of iteration domains, and the web page that holds them.
//!
//! A [`Stage`] is a model with a value for each parameter. `scene` lists what one statement's picture of dependences
//! holds, and `arrows` draws that; `order` and `mosaic` do the same for a new order. Both give a `layout` of the panels of
//! a `grid`, which the templates write. Only the templates make markup.

mod arrows;
mod cells;
mod change;
mod counters;
mod grid;
mod layout;
mod listing;
mod mosaic;
mod nest;
mod order;
mod page;
mod render;
mod scene;
mod stage;
mod window;

pub use change::{Changes, drawable, plot_order};
pub use listing::{Absence, HAS_CHANGED, SourceLines};
pub use nest::{NestSection, Request, nests};
pub use page::page;
pub use stage::{Setting, Stage, Trouble, parameter_names};
