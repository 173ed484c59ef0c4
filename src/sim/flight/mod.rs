//! The flight models.

pub mod lander;
pub mod saucer;
