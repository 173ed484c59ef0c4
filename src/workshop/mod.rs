//! What players make: packs as the game lists them, and the levels that its editors draw.

pub mod forge;

mod desk;
mod leaflet;
mod level;
mod proof;
mod site;
mod stroke;
mod track;

pub use desk::Desk;
pub use leaflet::{Leaflet, tidy_name};
pub use level::{Fault, Level, Tool, level_setup};
pub use proof::Proof;
pub use stroke::Stroke;

/// Small packs that show what one can do. They are offered in the Workshop.
pub const EXAMPLES: [&str; 3] = [
    include_str!("examples/fireworks.json"),
    include_str!("examples/bowling-night.json"),
    include_str!("examples/moon-base.json"),
];
