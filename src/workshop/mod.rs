//! What players make: packs as the game lists them, and the levels that its editors draw.

mod leaflet;

pub use leaflet::Leaflet;

/// Small packs that show what one can do. They are offered in the Workshop.
pub const EXAMPLES: [&str; 3] = [
    include_str!("examples/fireworks.json"),
    include_str!("examples/bowling-night.json"),
    include_str!("examples/moon-base.json"),
];
