//! The `lander` scenario model.
