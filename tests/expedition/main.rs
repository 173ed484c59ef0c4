//! The Expedition: its content, its course, its bots and what it keeps between runs.

mod balance;
mod bosses;
mod builds;
mod built;
mod cards;
mod career;
mod codex;
mod cracks;
mod crowds;
mod enemies;
mod fights;
mod maps;
mod mods;
mod places;
mod refit;
mod rewards;
mod salvage;
mod scene;
mod speed;
mod tour;
mod twists;
mod upgrades;
mod vessels;
mod voyage;
mod weapons;
mod world;
