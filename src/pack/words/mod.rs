//! The vocabulary. It only grows: a released word never changes its meaning or its default.

mod art;
mod bosses;
mod cards;
mod effects;
mod enemies;
mod gates;
mod goals;
mod projectiles;
mod rules;
mod sectors;
mod settings;
mod sites;
mod sounds;
mod speed;
mod stats;
mod tracks;
mod weapons;

pub use art::*;
pub use bosses::*;
pub use cards::*;
pub use effects::*;
pub use enemies::*;
pub use gates::Gate;
pub use goals::*;
pub use projectiles::*;
pub use rules::*;
pub use sectors::*;
pub use settings::*;
pub use sites::*;
pub use sounds::*;
pub use speed::*;
pub use stats::*;
pub use tracks::*;
pub use weapons::*;
