//! Saucer racing: its rules, tracks and drivers.

mod bench;
mod collisions;
mod energy;
mod fields;
mod initiative;
mod laps;
mod lesson;
mod races;
mod records;
mod rivals;
mod scenarios;
mod setups;
