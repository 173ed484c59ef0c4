//! The game: a window or a canvas around the simulation.

// Portable arithmetic matters only to the simulation; see .clippy.toml.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod client;

fn main() {
    client::start();
}
