//! The `scop` layer.
