//! The `prepare` layer.
