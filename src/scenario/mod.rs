//! Scripted scenes for `ramjet-sim trace`, run through the same code as the game.

mod lander;
mod saucer;
