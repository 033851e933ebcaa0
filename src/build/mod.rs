//! The `build` layer.
