//! Pictures of iteration domains, and the web page that holds them.
//!
//! A [`Stage`] is a model with a value for each parameter. `scene` lists what one statement's picture
//! holds, `layout` places it, and the templates write it. Only the templates make markup.

mod layout;
mod listing;
mod nest;
mod page;
mod render;
mod scene;
mod stage;
mod window;

pub use nest::{NestSection, Request, nests};
pub use page::page;
pub use stage::{Setting, Stage, Trouble, parameter_names};
