//! Mechanics that know no mode.

pub mod flight;
pub mod grid;
