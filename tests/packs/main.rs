//! Packs: reading them, printing them, and playing by them.

mod courses;
mod looks;
mod reading;
