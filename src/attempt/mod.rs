//! A player's attempt at a run.

mod plan;

pub use plan::{Occasion, Plan};
