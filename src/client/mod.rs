//! Everything that the player sees, hears and touches.

mod audio;
mod platform;

pub fn start() {}
