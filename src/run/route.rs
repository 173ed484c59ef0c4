//! A route between two sectors: a short race or landing, whose result goes back to the Expedition.

use super::{ModeState, Setup};
use crate::input::{Choice, Input};
use crate::math::{Random, StateHash, ticks};
use crate::modes::expedition::{self, Route, RouteResult};
use crate::modes::landing::grade::Grade;
use crate::modes::{Outcome, landing, race};
use crate::pack::SharedPack;

/// Gives up a route and its prize. It is the answer that goes straight on when the routes are offered.
pub const LEAVE_ROUTE: Choice = Choice::Take(Route::Straight as u8);
/// How long the finish stays on screen before the next sector.
const LINGER_TICKS: u32 = ticks(3.0);

#[derive(Clone)]
pub(super) struct RouteFlight {
    pub mode: ModeState,
    ticks_lingered: u32,
}

impl RouteFlight {
    pub fn new(pack: &SharedPack, wanted: expedition::ChosenRoute, run_seed: u64) -> Self {
        // Nothing that happened earlier has a say, so a resumed run meets the same route.
        let seed = Random::new(run_seed.wrapping_add(wanted.sector.into()), "route").seed();
        let setup = match wanted.route {
            Route::Landing => Setup::Landing(landing::Setup::route(pack, seed)),
            Route::Race | Route::Straight => Setup::Race(race::Setup::route(pack, wanted.sector, run_seed)),
        };
        let mode = ModeState::new(&setup, seed).expect("a mode accepts its own route");
        Self { mode, ticks_lingered: 0 }
    }

    /// Advances one tick, and gives the result when the route is over. Both kinds have a time limit.
    pub fn step(&mut self, input: Input) -> Option<RouteResult> {
        self.mode.step(input);
        self.ticks_lingered += u32::from(self.mode.rules().outcome() != Outcome::Unfinished);
        (self.ticks_lingered > LINGER_TICKS || input.choice == Some(LEAVE_ROUTE)).then(|| self.result())
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        hash.word(self.ticks_lingered);
        self.mode.rules().hash_into(hash);
    }

    fn result(&self) -> RouteResult {
        let finished = self.mode.rules().outcome() == Outcome::Won;
        match &self.mode {
            ModeState::Landing(landing) => RouteResult::Landing { grade: landing.grade().map(Grade::merit) },
            ModeState::Race(race) if finished => RouteResult::Race { place: race.place() },
            _ => RouteResult::Race { place: None },
        }
    }
}
