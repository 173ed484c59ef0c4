//! The vocabulary. It only grows: a released word never changes its meaning or its default.

mod bosses;
mod cards;
mod effects;
mod enemies;
mod projectiles;
mod rules;
mod sectors;
mod settings;
mod stats;
mod weapons;

pub use bosses::*;
pub use cards::*;
pub use effects::*;
pub use enemies::*;
pub use projectiles::*;
pub use rules::*;
pub use sectors::*;
pub use settings::*;
pub use stats::*;
pub use weapons::*;
