//! How to start a run, and what it is flown for.

use std::rc::Rc;

use crate::modes::Skill;
use crate::modes::race::cup::Cup;
use crate::replay::daily::Day;
use crate::replay::{Ghost, Handover};
use crate::run::{Setup, Summary};
use crate::save::Store;
use crate::save::expedition::{Career, SavedRun};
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
    /// A level is being tried by its maker. That may leave their ghost with it, and nothing else.
    Test,
}

#[derive(Clone)]
pub struct Plan {
    pub setup: Setup,
    pub occasion: Occasion,
    /// The day whose daily run this is, for good.
    pub daily: Option<Day>,
    /// `None` draws a new seed for every attempt.
    pub seed: Option<u64>,
    /// The bot that flies instead of the player.
    pub skill: Option<Skill>,
    /// `None` uses the player's best on this course, if it has ghosts.
    pub ghost: Option<Rc<Ghost>>,
    /// Whether it may set records, unless a bot or the tuning overlay has a hand in it.
    pub counts: bool,
    /// The moment of a replay to fly on from. Such a flight is not kept when it is left, and never counts.
    pub from: Option<Rc<Handover>>,
}

impl Plan {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            occasion: Occasion::Ordinary,
            daily: None,
            seed: None,
            skill: None,
            ghost: None,
            counts: true,
            from: None,
        }
    }

    pub fn taking_over(handover: Handover) -> Self {
        let run = handover.recorder.run();
        let plan = Self { seed: Some(run.seed()), counts: false, ..Self::new(run.setup().clone()) };
        Self { from: Some(Rc::new(handover)), ..plan }
    }

    /// A new Expedition with the player's packs, mods, danger and unlocks.
    pub fn expedition(store: &Store, craft: Craft) -> Self {
        let mut setup = store.get::<Career>().setup(craft);
        setup.pack = store.rules();
        let fitted = store.get::<Career>().fitted_in(&setup.pack, setup.craft.id());
        setup.mods = fitted.into_iter().map(|id| setup.pack[id].id.clone()).collect();
        setup.danger = setup.danger.min(setup.pack.dangers.len().saturating_sub(1) as u32);
        setup.overburn &= setup.pack.overburn.is_some();
        Self::new(setup.into())
    }

    pub fn daily(day: Day) -> Self {
        Self { daily: Some(day), seed: Some(day.seed()), ..Self::new(day.setup()) }
    }

    /// The plan that a suspended run was started with.
    pub fn of(saved: &SavedRun, today: Day) -> Self {
        let plan = Self::new(Setup::from(saved.setup.clone()).afresh());
        let Some(papers) = &saved.papers else {
            let daily = today.daily_of(&plan.setup, saved.seed);
            return Self { daily, seed: daily.map(Day::seed), ..plan };
        };
        Self {
            occasion: papers.challenge.clone().map(Box::new).map_or(Occasion::Ordinary, Occasion::Challenge),
            daily: papers.daily.map(Day),
            seed: papers.seeded.then_some(saved.seed),
            counts: papers.counts,
            ..plan
        }
    }

    /// Whether its run is kept when it is left: an Expedition in earnest, flown by a person.
    pub fn is_kept(&self) -> bool {
        let in_earnest =
            matches!(&self.setup, Setup::Expedition(setup) if !setup.practice && !setup.is_benchmark());
        in_earnest && self.skill.is_none() && self.from.is_none()
    }

    /// What Retry starts. An ordinary Expedition starts with what the last one unlocked; any other run, such as a
    /// challenge or a daily run, starts the same again.
    #[must_use]
    pub fn again(&self, store: &Store) -> Self {
        match &self.setup {
            Setup::Expedition(setup) if self.seed.is_none() && self.counts && !setup.practice => {
                Self { setup: Self::expedition(store, setup.craft.clone()).setup, ..self.clone() }
            }
            _ => self.clone(),
        }
    }
}
