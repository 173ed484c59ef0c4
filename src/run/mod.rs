//! A run: a setup, a seed and a mode. `step` is the only way to change one.

mod request;
mod setup;
mod summary;

pub use request::Request;
pub use setup::{EXPEDITION, LANDING, RACE, Setup};
pub use summary::{MOST_TICKS, Summary, clock_text, grouped};

use crate::input::Input;
use crate::math::StateHash;
use crate::modes::expedition::{self, Expedition};
use crate::modes::landing::{self, Landing};
use crate::modes::race::{self, Race};
use crate::modes::{Outcome, Pose, Rules, Skill};

/// Raised whenever the same setup and inputs would play out differently. The golden hashes enforce it.
pub const RULES_VERSION: u32 = 1;

enum Mode {
    Expedition(Box<Expedition>),
    Race(Box<Race>),
    Landing(Box<Landing>),
}

/// The mode that the player is flying in right now.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Expedition(&'a Expedition),
    Race(&'a Race),
    Landing(&'a Landing),
}

pub struct Run {
    setup: Setup,
    seed: u64,
    tick: u32,
    mode: Mode,
}

impl Run {
    pub fn new(setup: Setup, seed: u64) -> Result<Self, String> {
        let mode = match &setup {
            Setup::Expedition(setup) => Mode::Expedition(Box::new(Expedition::new(setup, seed)?)),
            Setup::Race(setup) => Mode::Race(Box::new(Race::new(setup, seed)?)),
            Setup::Landing(setup) => Mode::Landing(Box::new(Landing::new(setup, seed)?)),
        };
        Ok(Self { setup, seed, tick: 0, mode })
    }

    /// Advances one tick. What happened in it is in the stage's `events`.
    pub fn step(&mut self, input: Input) {
        self.tick += 1;
        match &mut self.mode {
            Mode::Expedition(expedition) => expedition.step(input),
            Mode::Race(race) => race.step(input),
            Mode::Landing(landing) => landing.step(input),
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        match &self.mode {
            Mode::Expedition(expedition) => Stage::Expedition(expedition),
            Mode::Race(race) => Stage::Race(race),
            Mode::Landing(landing) => Stage::Landing(landing),
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match &self.mode {
            Mode::Expedition(expedition) => expedition.as_ref(),
            Mode::Race(race) => race.as_ref(),
            Mode::Landing(landing) => landing.as_ref(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn outcome(&self) -> Outcome {
        self.rules().outcome()
    }

    /// Where the player is, on the current stage.
    pub fn pose(&self) -> Pose {
        self.rules().pose()
    }

    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        hash.word(self.tick);
        self.rules().hash_into(&mut hash);
        hash.finish()
    }
}

/// A bot for every stage that a run can reach.
pub struct Pilot {
    expedition: expedition::Bot,
    race: race::Bot,
    landing: landing::Bot,
}

impl Pilot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            expedition: expedition::Bot::new(skill, seed),
            race: race::Bot::new(skill, seed),
            landing: landing::Bot::new(skill, seed),
        }
    }

    pub fn input(&mut self, run: &Run) -> Input {
        match run.stage() {
            Stage::Expedition(expedition) => self.expedition.input(expedition),
            Stage::Race(race) => self.race.input(race),
            Stage::Landing(landing) => self.landing.input(landing),
        }
    }
}
