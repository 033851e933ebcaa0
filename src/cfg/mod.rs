//! The `cfg` layer.
