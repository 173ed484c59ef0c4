//! The `saucer` scenario model.
