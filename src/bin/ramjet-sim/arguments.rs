//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use ramjet::run::Request;

/// Ramjet's simulation without a window. Prints JSON.
#[derive(Parser)]
#[command(name = "ramjet-sim", version)]
#[command(after_help = "Exit status: 0 on success, 1 if a replay does not verify, 2 on bad input.")]
pub struct Arguments {
    /// Read the hulls from FILE instead of the built-in ships.json
    #[arg(long, global = true, value_name = "FILE")]
    pub ships: Option<PathBuf>,
    /// Use the pack in FILE, or the built-in one with this ID, instead of core
    #[arg(long, global = true, value_name = "FILE|ID")]
    pub pack: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check a ships.json and print its hulls with the defaults filled in
    Check {
        /// The file to check, instead of the built-in one
        file: Option<PathBuf>,
    },
    /// Print the ids of all content
    Content,
    /// Check a pack and print it merged, with the defaults filled in
    Pack {
        /// A pack's file, or rules-1, rules-2 or core
        #[arg(value_name = "FILE|ID", conflicts_with = "pack")]
        named: Option<PathBuf>,
    },
    /// Print the JSON Schema of a pack
    Schema,
    /// Fly a scripted scenario and print one line per tick
    Trace {
        /// A scenario, as JSON
        scenario: PathBuf,
    },
    /// Print a built ship's mass, centre of mass and the thrusters that fire for each move
    Blueprint {
        /// A blueprint, as a text grid
        file: PathBuf,
    },
    /// Let a bot play a run and print the result
    Play {
        #[command(flatten)]
        run: Play,
        /// Add how an expedition was flown: its speed, its time in the redline, and the cards dealt and taken
        #[arg(long)]
        figures: bool,
    },
    /// Let another program fly: print an observation, and another for each line of standard input
    Drive(Drive),
    /// Let bots fly a new player's career, and print what each run unlocks
    Career {
        /// The first run's seed. Each later run has the next
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// The bot for each run, in order
        #[arg(value_name = "BOT,…", value_delimiter = ',', required = true)]
        bots: Vec<String>,
    },
    /// Play a replay again and print the result
    Verify {
        /// A replay from the game or from `play --record`
        replay: PathBuf,
    },
}

#[derive(Args)]
pub struct Drive {
    #[command(flatten)]
    pub run: Play,
    /// Start from a moment of this replay, which decides the mode, the seed and the rest of the setup
    #[arg(long, value_name = "REPLAY")]
    #[arg(conflicts_with_all = ["mode", "seed", "ship", "blueprint", "level", "danger", "sector", "mods", "give", "ban", "twists", "overburn"])]
    pub from: Option<PathBuf>,
    /// That moment. Without it, the replay's end
    #[arg(long, value_name = "TICK", requires = "from")]
    pub at: Option<u32>,
}

#[derive(Args)]
pub struct Play {
    /// expedition, race or landing
    #[arg(long, default_value = "expedition")]
    pub mode: String,
    /// Decides everything that is random in the run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// A hull from `check`, a stock design such as wasp, or in a landing the lander
    #[arg(long, value_name = "ID")]
    pub ship: Option<String>,
    /// Fly the built ship in FILE
    #[arg(long, value_name = "FILE", conflicts_with = "ship")]
    pub blueprint: Option<PathBuf>,
    /// A track or a site from `content`
    #[arg(long, value_name = "ID")]
    pub level: Option<String>,
    /// An expedition's danger level, from 0
    #[arg(long, value_name = "N")]
    pub danger: Option<u32>,
    /// The sector that an expedition starts in, or ? to open with the choice. Without it, the seed picks
    #[arg(long, value_name = "ID")]
    pub sector: Option<String>,
    /// The mods to fit in an expedition, from `content`
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub mods: Vec<String>,
    /// Start an expedition with these weapons and upgrades, at level 1 unless one is given
    #[arg(long, value_name = "ID[:LEVEL],…", value_delimiter = ',', value_parser = Request::card)]
    pub give: Vec<(String, u8)>,
    /// Never offer these weapons and upgrades
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    pub ban: Vec<String>,
    /// Fly an expedition under these twists and curses, from `content`
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    pub twists: Vec<String>,
    /// Go on past the win, with a curse for each sector, until the ship is lost
    #[arg(long)]
    pub overburn: bool,
    /// Have ace take the cards of this tag whenever they are offered
    #[arg(long, value_name = "TAG")]
    pub favour: Option<String>,
    /// ace, rookie, idle, or in a landing dropper
    #[arg(long, value_name = "NAME", default_value = "ace")]
    pub bot: String,
    /// The routes that the bot takes between sectors, such as race,landing. Without it, it goes straight on
    #[arg(long, value_name = "ROUTES", value_delimiter = ',', value_parser = ["race", "landing", "straight"])]
    pub routes: Vec<String>,
    /// Stop after N ticks, with the outcome "unfinished"
    #[arg(long, value_name = "N", default_value_t = 72_000)]
    pub ticks: u32,
    /// Write the run's replay to FILE
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}
