//! The state of any one of the three modes.

use super::Setup;
use crate::input::Input;
use crate::modes::expedition::Expedition;
use crate::modes::landing::Landing;
use crate::modes::race::Race;
use crate::modes::{Mode, Outcome, Rules};

#[derive(Clone)]
pub(super) enum ModeState {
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

impl Stage<'_> {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Expedition(expedition) => expedition.outcome(),
            Self::Race(race) => race.outcome(),
            Self::Landing(landing) => landing.outcome(),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Expedition(_) => Mode::Expedition,
            Self::Race(_) => Mode::Race,
            Self::Landing(_) => Mode::Landing,
        }
    }
}

impl ModeState {
    pub fn new(setup: &Setup, seed: u64) -> Result<Self, String> {
        Ok(match setup {
            Setup::Expedition(setup) => Self::Expedition(Box::new(Expedition::new(setup, seed)?)),
            Setup::Race(setup) => Self::Race(Box::new(Race::new(setup, seed)?)),
            Setup::Landing(setup) => Self::Landing(Box::new(Landing::new(setup, seed)?)),
        })
    }

    pub fn step(&mut self, input: Input) {
        match self {
            Self::Expedition(expedition) => expedition.step(input),
            Self::Race(race) => race.step(input),
            Self::Landing(landing) => landing.step(input),
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        match self {
            Self::Expedition(expedition) => Stage::Expedition(expedition),
            Self::Race(race) => Stage::Race(race),
            Self::Landing(landing) => Stage::Landing(landing),
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Expedition(expedition) => expedition.as_ref(),
            Self::Race(race) => race.as_ref(),
            Self::Landing(landing) => landing.as_ref(),
        }
    }
}
