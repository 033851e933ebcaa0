//! The `detect` layer.
