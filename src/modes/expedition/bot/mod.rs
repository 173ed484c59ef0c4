//! Bots. They see what is on a player's screen and answer with a player's input.

mod choices;
mod planner;
mod speed;

use super::{Expedition, Route, Stage, seeded_fork};
use crate::input::{Choice, Edit, Input};
use crate::math::{Random, ticks};
use crate::modes::Skill;
use planner::Planner;
use speed::Flier;

/// How well a bot flies.
#[derive(Clone, Copy)]
struct Reflexes {
    /// Ticks between decisions.
    period: u32,
    /// It notices a warning only once the wind-up is this far along.
    alertness: f32,
    /// The most that its aim is off by, in radians.
    wobble: f32,
    /// The chance, each time it runs hot, that it forgets to let go.
    forgetfulness: f32,
    /// It takes more goals than it needs while the storm is over this many seconds away.
    greed: f32,
    /// At speed, the ticks between a decision and the input.
    lag: u32,
}

const ACE: Reflexes =
    Reflexes { period: ticks(0.15), alertness: 0.3, wobble: 0.05, forgetfulness: 0.0, greed: 60.0, lag: 0 };
const ROOKIE: Reflexes = Reflexes {
    period: ticks(0.4),
    alertness: 0.7,
    wobble: 0.3,
    forgetfulness: 0.2,
    greed: f32::INFINITY,
    lag: ticks(0.2),
};
/// A bot that remembers to let go does so at this heat, and thrusts again below that one.
const LET_GO_HEAT: f32 = 99.2;
const COOL_HEAT: f32 = 80.0;

#[derive(Clone)]
pub struct Bot {
    skill: Skill,
    routes: [Route; 2],
    /// The tag whose cards it takes whenever they are offered.
    favourite: Option<String>,
    /// Whether it takes a curse rather than go home.
    is_daring: bool,
    random: Random,
    /// It flies where there are Mach stages or maps, and the planner does elsewhere.
    flier: Flier,
    planner: Planner,
    plan: Input,
    ticks_to_decision: u32,
    is_cooling: bool,
    has_forgotten_heat: bool,
}

impl Bot {
    /// A bot that goes straight on after each boss.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            routes: [Route::Straight; 2],
            favourite: None,
            is_daring: false,
            random: Random::new(seed, "expedition bot"),
            flier: Flier::default(),
            planner: Planner::default(),
            plan: Input::default(),
            ticks_to_decision: 0,
            is_cooling: false,
            has_forgotten_heat: false,
        }
    }

    /// The same bot, taking these routes after the first boss and the second.
    #[must_use]
    pub fn taking(self, routes: [Route; 2]) -> Self {
        Self { routes, ..self }
    }

    /// The same bot, held to the cards of one tag.
    #[must_use]
    pub fn favouring(self, favourite: Option<String>) -> Self {
        Self { favourite, ..self }
    }

    /// The same bot, going on to Overburn wherever that is offered.
    #[must_use]
    pub fn daring(self) -> Self {
        Self { is_daring: true, ..self }
    }

    pub fn input(&mut self, expedition: &Expedition) -> Input {
        if let Some(offer) = expedition.offer() {
            return Input::choose(match self.skill {
                Skill::Ace => choices::best_card(offer, expedition, self.favourite.as_ref()),
                Skill::Rookie => Choice::Take(self.random.below(offer.cards.len()) as u8),
                Skill::Idle | Skill::Dropper => Choice::Take(0),
            });
        }
        if expedition.is_refitting() {
            // It changes nothing, but may have been handed a ship in pieces.
            return Input::choose(
                expedition.refit_fault().map_or(Choice::Take(0), |_| Choice::Refit(Edit::Undo)),
            );
        }
        if expedition.stage() == Stage::Curse {
            let home = expedition.curses_offered().len() as u8;
            return Input::choose(Choice::Take(if self.is_daring { 0 } else { home }));
        }
        if let Some(sector) = expedition.sector_ahead() {
            let fork = seeded_fork(expedition.seed(), sector, expedition.pack());
            let route = sector.checked_sub(1).map(|behind| self.routes[behind.min(1)]);
            return Input::choose(route.map_or(Choice::Take(fork as u8), |route| route.to(fork)));
        }
        match self.skill {
            Skill::Ace => self.fly(expedition, ACE),
            Skill::Rookie => self.fly(expedition, ROOKIE),
            Skill::Idle | Skill::Dropper => Input::default(),
        }
    }

    fn fly(&mut self, expedition: &Expedition, reflexes: Reflexes) -> Input {
        if expedition.ramjet().is_some() || expedition.current_sector().map.is_some() {
            return self.flier.fly(expedition, reflexes, &mut self.random);
        }
        if self.ticks_to_decision == 0 {
            self.ticks_to_decision = reflexes.period;
            self.mind_the_heat(expedition, reflexes);
            let (heading, thrust) = self.planner.best_move(expedition, reflexes.alertness, !self.is_cooling);
            self.plan = Input::stick(heading + self.random.spread(reflexes.wobble), thrust);
        }
        self.ticks_to_decision -= 1;
        self.plan
    }

    fn mind_the_heat(&mut self, expedition: &Expedition, reflexes: Reflexes) {
        let heat = expedition.ship().heat();
        if heat < COOL_HEAT {
            self.is_cooling = false;
            self.has_forgotten_heat = self.random.chance(reflexes.forgetfulness);
        } else if !self.has_forgotten_heat {
            self.is_cooling |= heat > LET_GO_HEAT || (heat > 90.0 && planner::is_near_heat_beam(expedition));
        }
    }
}
