//! How to start a run, and what it is flown for.

use std::rc::Rc;

use crate::modes::Skill;
use crate::modes::race::cup::Cup;
use crate::replay::Ghost;
use crate::run::{Setup, Summary};
use crate::save::Store;
use crate::save::expedition::Career;
use crate::spec::Craft;

/// What a run is flown for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Occasion {
    #[default]
    Ordinary,
    /// There is a result to beat.
    Challenge(Box<Summary>),
    /// A round of this cup, as it stood before the race.
    Cup(Cup),
}

#[derive(Clone)]
pub struct Plan {
    pub setup: Setup,
    pub occasion: Occasion,
    /// `None` draws a new seed for every attempt.
    pub seed: Option<u64>,
    /// The bot that flies instead of the player.
    pub skill: Option<Skill>,
    /// `None` uses the player's best on this course, if it has ghosts.
    pub ghost: Option<Rc<Ghost>>,
    /// Whether it may set records, unless a bot or the tuning overlay has a hand in it.
    pub counts: bool,
}

impl Plan {
    pub fn new(setup: Setup) -> Self {
        Self { setup, occasion: Occasion::Ordinary, seed: None, skill: None, ghost: None, counts: true }
    }

    /// A new Expedition with the player's mods, danger and unlocks.
    pub fn expedition(store: &Store, craft: Craft) -> Self {
        Self::new(store.get::<Career>().setup(craft).into())
    }
}
