//! The `scev` layer.
