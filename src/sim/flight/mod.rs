//! The flight models.

pub mod drift;
pub mod lander;
pub mod saucer;
