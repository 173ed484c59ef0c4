//! The game's command line.

use std::path::PathBuf;

use clap::Parser;
use ramjet::pack::SharedPack;
use ramjet::replay::{MOST_REPLAY_BYTES, Replay};
use ramjet::run::{Request, Run};
use ramjet::save::read_pack;
use ramjet::spec::{Fleet, MAX_FILE_BYTES};

use super::files;
use crate::client::platform::{Launch, TextFile};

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
    /// Let a bot fly: ace, rookie, idle, or in a landing dropper
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Play the benchmark scene with this many enemies
    #[arg(long, value_name = "N")]
    stress: Option<u32>,
    /// Fly the hulls of this file, and read it again whenever it is saved
    #[arg(long, value_name = "FILE")]
    pub ships: Option<PathBuf>,
    /// Go straight to a run under the pack in FILE, read again whenever it is saved, or the built-in one with this ID
    #[arg(long, value_name = "FILE|ID")]
    pub pack: Option<PathBuf>,
    /// Start an expedition with these weapons and upgrades, at level 1 unless one is given
    #[arg(long, value_name = "ID[:LEVEL],…", value_delimiter = ',', value_parser = Request::card)]
    give: Vec<(String, u8)>,
    /// Watch a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

impl Arguments {
    /// Reads the files that the command line names, and refuses a mistake before any window opens.
    pub fn launch(self) -> Result<Launch, String> {
        let launch = Launch {
            ships: self.ships.map(|path| files::read(&path, MAX_FILE_BYTES)).transpose()?,
            replay: self.replay.map(|path| files::read(&path, MOST_REPLAY_BYTES)).transpose()?,
            pack: self.pack.as_deref().map(read_pack).transpose()?,
            give: self.give,
            mode: self.mode,
            ship: self.ship,
            level: self.level,
            seed: self.seed,
            bot: self.bot,
            stress: self.stress,
            debug: true,
            ..Launch::default()
        };
        check(&launch)?;
        Ok(launch)
    }
}

fn check(launch: &Launch) -> Result<(), String> {
    parse(launch.replay.as_ref(), Replay::from_text)?;
    let fleet = launch
        .pack
        .clone()
        .unwrap_or_else(SharedPack::core)
        .hulls
        .with(parse(launch.ships.as_ref(), Fleet::parse)?);
    let request = launch.request().unwrap_or_default();
    request.skill()?;
    Run::new(request.setup(&fleet)?, 0).map(drop)
}

fn parse<T>(file: Option<&TextFile>, reader: fn(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    file.map(|file| reader(&file.text).map_err(|cause| format!("{}: {cause}", file.name))).transpose()
}
