//! The `poly` layer.
