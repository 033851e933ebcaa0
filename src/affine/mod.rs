//! The `affine` layer.
