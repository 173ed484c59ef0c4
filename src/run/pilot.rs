//! A bot for every stage that a run can reach.

use super::{Run, Stage};
use crate::input::Input;
use crate::modes::expedition::{self, Route};
use crate::modes::{Skill, landing, race};

#[derive(Clone)]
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

    /// Takes these routes after the first and second sectors, instead of going straight on.
    #[must_use]
    pub fn taking(self, routes: [Route; 2]) -> Self {
        Self { expedition: self.expedition.taking(routes), ..self }
    }

    /// `ace` takes the cards of this tag whenever they are offered.
    #[must_use]
    pub fn favouring(self, tag: Option<String>) -> Self {
        Self { expedition: self.expedition.favouring(tag), ..self }
    }

    /// Goes on to Overburn wherever that is offered.
    #[must_use]
    pub fn daring(self) -> Self {
        Self { expedition: self.expedition.daring(), ..self }
    }

    pub fn input(&mut self, run: &Run) -> Input {
        match run.stage() {
            Stage::Expedition(expedition) => self.expedition.input(expedition),
            Stage::Race(race) => self.race.input(race),
            Stage::Landing(landing) => self.landing.input(landing),
        }
    }
}
