//! The screens. Each one reads the devices and draws itself in one call a frame.

mod broken_ships;
mod continuing;
mod countdown;
pub mod expedition;
mod finished;
mod flight;
pub mod gallery;
mod importing;
mod keys;
mod landing;
mod menu;
mod pause;
mod play;
mod race;
pub mod replays;
mod screen;
mod settings;
mod shipyard;
mod stack;
mod workshop;

pub use broken_ships::broken_ships;
use finished::Finished;
pub use screen::{Go, Nav, Place, Screen};
pub use stack::Stack;
