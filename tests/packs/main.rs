//! Packs: reading them, printing them, and playing by them.

mod courses;
mod forge;
mod hulls_and_parts;
mod invent;
mod levels;
mod looks;
mod manual;
mod random_edits;
mod random_packs;
mod reading;
mod workshop;
