//! Packs: reading them, printing them, and playing by them.

mod looks;
mod reading;
