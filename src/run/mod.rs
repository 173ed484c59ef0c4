//! A run: a setup, a seed and a mode. `step` is the only way to change one.

mod checkpoint;
mod mode;
mod pilot;
mod request;
mod route;
mod setup;
mod summary;

pub use crate::pack::RULES_VERSION;
pub use checkpoint::Checkpoint;
pub use mode::Stage;
pub use pilot::Pilot;
pub use request::Request;
pub use route::LEAVE_ROUTE;
pub use setup::Setup;
pub(crate) use summary::digits;
pub use summary::{MOST_TICKS, Summary, grouped};

use crate::input::Input;
use crate::math::StateHash;
use crate::modes::expedition::Expedition;
use crate::modes::{Mode, Outcome, Pose, Report, Rules};
use crate::spec::Hull;
use mode::ModeState;
use route::RouteFlight;

#[derive(Clone)]
pub struct Run {
    setup: Setup,
    seed: u64,
    tick: u32,
    mode: ModeState,
    /// The route that an Expedition is waiting on.
    route: Option<RouteFlight>,
    /// The modes of the routes that have been flown.
    routes: Vec<Mode>,
}

impl Run {
    pub fn new(setup: Setup, seed: u64) -> Result<Self, String> {
        let mode = ModeState::new(&setup, seed)?;
        let mut run = Self { setup, seed, tick: 0, mode, route: None, routes: Vec::new() };
        // A run that was suspended on a route flies it again from the start.
        run.begin_route();
        Ok(run)
    }

    /// Advances one tick. What happened in it is in the stage's `events`.
    pub fn step(&mut self, input: Input) {
        self.tick += 1;
        if self.is_on_route() {
            self.step_route(input);
        } else {
            self.mode.step(input);
            self.begin_route();
        }
    }

    /// Gives an Expedition's ship other numbers, for the tuning overlay.
    pub fn retune(&mut self, hull: &Hull) {
        if let ModeState::Expedition(expedition) = &mut self.mode {
            expedition.retune(hull);
        }
    }

    pub fn stage(&self) -> Stage<'_> {
        self.current().stage()
    }

    /// The Expedition, even while it waits on a route.
    pub fn expedition(&self) -> Option<&Expedition> {
        match &self.mode {
            ModeState::Expedition(expedition) => Some(expedition),
            ModeState::Race(_) | ModeState::Landing(_) => None,
        }
    }

    pub fn is_on_route(&self) -> bool {
        self.route.is_some()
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
        if let Some(route) = &self.route {
            route.hash_into(&mut hash);
        }
        hash.finish()
    }

    fn report(&self) -> Report {
        let mut report = self.rules().report();
        if !self.routes.is_empty() {
            report.insert("routes".into(), self.routes.iter().map(|mode| mode.id()).collect());
        }
        if matches!(&self.setup, Setup::Race(setup) if setup.is_time_trial()) {
            report.insert("trial".into(), true.into());
        }
        report
    }

    fn current(&self) -> &ModeState {
        self.route.as_ref().map_or(&self.mode, |route| &route.mode)
    }

    fn begin_route(&mut self) {
        self.route = self
            .expedition()
            .and_then(Expedition::chosen_route)
            .map(|wanted| RouteFlight::new(self.setup.pack(), wanted, self.seed));
    }

    fn step_route(&mut self, input: Input) {
        let (Some(route), ModeState::Expedition(expedition)) = (&mut self.route, &mut self.mode) else {
            return;
        };
        if let Some(result) = route.step(input) {
            expedition.finish_route(result);
            self.routes.push(route.mode.stage().mode());
            self.route = None;
        }
    }
}
