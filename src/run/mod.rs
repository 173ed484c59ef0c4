//! A run: a setup, a seed and a mode. `step` is the only way to change one.

mod detour;
mod mode;
mod pilot;
mod request;
mod setup;
mod summary;

pub use detour::LEAVE_ROUTE;
pub use mode::Stage;
pub use pilot::Pilot;
pub use request::Request;
pub use setup::{EXPEDITION, LANDING, RACE, Setup};
pub use summary::{MOST_TICKS, Summary, clock_text, grouped};

use crate::input::Input;
use crate::math::StateHash;
use crate::modes::expedition::Expedition;
use crate::modes::{Outcome, Pose, Report, Rules};
use crate::spec::Hull;
use detour::Detour;
use mode::Mode;

/// Raised whenever the same setup and inputs would play out differently. The golden hashes enforce it.
pub const RULES_VERSION: u32 = 1;

pub struct Run {
    setup: Setup,
    seed: u64,
    tick: u32,
    mode: Mode,
    /// The route that an Expedition is waiting on.
    detour: Option<Detour>,
    /// The modes of the routes that have been flown.
    routes: Vec<&'static str>,
}

impl Run {
    pub fn new(setup: Setup, seed: u64) -> Result<Self, String> {
        let mode = Mode::new(&setup, seed)?;
        let mut run = Self { setup, seed, tick: 0, mode, detour: None, routes: Vec::new() };
        // A run that was suspended on a route flies it again from the start.
        run.begin_detour();
        Ok(run)
    }

    /// Advances one tick. What happened in it is in the stage's `events`.
    pub fn step(&mut self, input: Input) {
        self.tick += 1;
        if self.is_on_route() {
            self.step_detour(input);
        } else {
            self.mode.step(input);
            self.begin_detour();
        }
    }

    /// Gives an Expedition's ship other numbers, for the tuning overlay.
    pub fn retune(&mut self, hull: &Hull) {
        if let Mode::Expedition(expedition) = &mut self.mode {
            expedition.retune(hull);
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        self.current().stage()
    }

    /// The Expedition, even while it waits on a route.
    pub fn expedition(&self) -> Option<&Expedition> {
        match &self.mode {
            Mode::Expedition(expedition) => Some(expedition),
            Mode::Race(_) | Mode::Landing(_) => None,
        }
    }

    pub fn is_on_route(&self) -> bool {
        self.detour.is_some()
    }

    /// The mode that the run was set up in, which alone decides its outcome and score.
    pub fn rules(&self) -> &dyn Rules {
        self.mode.rules()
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
        self.current().rules().pose()
    }

    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        hash.word(self.tick);
        self.rules().hash_into(&mut hash);
        if let Some(detour) = &self.detour {
            detour.hash_into(&mut hash);
        }
        hash.finish()
    }

    fn report(&self) -> Report {
        let mut report = self.rules().report();
        if !self.routes.is_empty() {
            report.insert("routes".into(), self.routes.clone().into());
        }
        if matches!(&self.setup, Setup::Race(setup) if setup.is_time_trial()) {
            report.insert("trial".into(), true.into());
        }
        report
    }

    fn current(&self) -> &Mode {
        self.detour.as_ref().map_or(&self.mode, |detour| &detour.mode)
    }

    fn begin_detour(&mut self) {
        self.detour =
            self.expedition().and_then(Expedition::detour).map(|wanted| Detour::new(wanted, self.seed));
    }

    fn step_detour(&mut self, input: Input) {
        let (Some(detour), Mode::Expedition(expedition)) = (&mut self.detour, &mut self.mode) else { return };
        if let Some(result) = detour.step(input) {
            expedition.finish_detour(result);
            self.routes.push(detour.name);
            self.detour = None;
        }
    }
}
