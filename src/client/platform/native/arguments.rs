//! The game's command line.

use std::path::PathBuf;

use clap::Parser;

use super::files::{self, MOST_REPLAY_BYTES, MOST_SHIPS_BYTES};
use crate::client::platform::Launch;

/// Your engine is your weapon, and it is about to melt.
#[derive(Parser)]
#[command(name = "ramjet", version)]
pub struct Arguments {
    /// Go straight to a mode
    #[arg(long, value_parser = ["expedition", "race", "landing", "shipyard"])]
    mode: Option<String>,
    /// The hull to fly
    #[arg(long, value_name = "ID")]
    ship: Option<String>,
    /// The track or landing site
    #[arg(long, value_name = "ID")]
    level: Option<String>,
    /// The run's seed [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let a bot fly
    #[arg(long, value_name = "NAME", value_parser = ["ace", "rookie", "idle", "dropper"])]
    bot: Option<String>,
    /// Play the benchmark scene with this many enemies
    #[arg(long, value_name = "N")]
    stress: Option<u32>,
    /// Fly the hulls of this file, and read it again whenever it is saved
    #[arg(long, value_name = "FILE")]
    pub ships: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

impl Arguments {
    /// Reads the files that the command line names.
    pub fn launch(self) -> Result<Launch, String> {
        Ok(Launch {
            ships: self.ships.map(|path| files::read(&path, MOST_SHIPS_BYTES)).transpose()?,
            replay: self.replay.map(|path| files::read(&path, MOST_REPLAY_BYTES)).transpose()?,
            mode: self.mode,
            ship: self.ship,
            level: self.level,
            seed: self.seed,
            bot: self.bot,
            stress: self.stress,
            debug: true,
            ..Launch::default()
        })
    }
}
