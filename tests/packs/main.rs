//! Packs: reading them, printing them, and playing by them.

mod courses;
mod hulls_and_parts;
mod looks;
mod reading;
