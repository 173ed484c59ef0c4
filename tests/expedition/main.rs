//! The Expedition: its content, its course, its bots and what it keeps between runs.

mod balance;
mod bosses;
mod cards;
mod career;
mod crowds;
mod enemies;
mod mods;
mod rewards;
mod scene;
mod speed;
mod upgrades;
mod voyage;
mod weapons;
