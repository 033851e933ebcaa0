//! The `alias` layer.
