//! Flight, in any mode: the clock, the pilot, pausing, and keeping the run safe.

use std::rc::Rc;

use ramjet::clock::Clock;
use ramjet::input::Input;
use ramjet::math::ticks;
use ramjet::modes::expedition::Expedition;
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::daily::Day;
use ramjet::replay::{Ghost, Recorder, library};
use ramjet::run::{Pilot, Setup};
use serde_json::Value;

use super::{Finished, Screen, expedition, pause, results};
use crate::client::tuning::Tuning;
use crate::client::views::{Moment, Scene};
use crate::client::{Context, platform};

/// The scene plays on for this long after the outcome is settled, before the results cover it.
const LINGER_TICKS: u32 = ticks(1.8);
/// A killed tab loses at most this much.
const SAVE_EVERY_TICKS: u32 = ticks(2.0);

/// Banks a finished run and makes the screen that follows it.
pub type Results = Rc<dyn Fn(&mut Context, Finished) -> Box<dyn Screen>>;

/// How to start a run, and to start it again.
#[derive(Clone)]
pub struct Plan {
    pub setup: Setup,
    /// `None` draws a new seed for every attempt.
    pub seed: Option<u64>,
    /// The bot that flies instead of the player.
    pub skill: Option<Skill>,
    /// `None` uses the player's best on this course, if it has ghosts.
    pub ghost: Option<Rc<Ghost>>,
    /// Whether it may set records, unless a bot or the tuning overlay has a hand in it.
    pub counts: bool,
    /// `None` uses the mode's own results screen.
    pub results: Option<Results>,
}

impl Plan {
    pub fn new(setup: Setup) -> Self {
        Self { setup, seed: None, skill: None, ghost: None, counts: true, results: None }
    }
}

impl Context {
    /// Starts a run over this screen, asking first if that would lose a suspended one.
    pub fn play(&mut self, plan: Plan) {
        match expedition::question_before(self, &plan) {
            Some(question) => self.open(question),
            None => self.play_at_once(plan),
        }
    }

    /// The same with no question: a suspended run is set aside.
    pub fn play_at_once(&mut self, plan: Plan) {
        expedition::make_room_for(self, &plan);
        if let Some(play) = Play::start(self, plan) {
            self.open(play);
        }
    }

    /// Starts a run in place of this screen.
    pub fn play_instead(&mut self, plan: Plan) {
        if let Some(play) = Play::start(self, plan) {
            self.replace(play);
        }
    }
}

/// A run with all that shows it.
pub struct Flight {
    pub plan: Plan,
    pub recorder: Recorder,
    pub scene: Scene,
    clock: Clock,
    pilot: Option<Pilot>,
    ghost: Option<Rc<Ghost>>,
    tuning: Tuning,
    /// A script has flown part of it.
    skipped: bool,
}

impl Flight {
    /// Whether the run may touch records and unlocks.
    pub fn counts(&self) -> bool {
        self.plan.counts && self.pilot.is_none() && !self.skipped && !self.tuning.has_meddled()
    }

    /// Starts another attempt in place of this screen.
    pub fn restart(&self, cx: &mut Context) {
        let plan = expedition::next_attempt(cx, self.plan.clone());
        cx.play_instead(plan);
    }

    /// Runs the ticks that are due in this frame, and returns the moment to draw.
    fn advance(&mut self, cx: &mut Context) -> Moment {
        let seconds = self.scene.seconds(self.recorder.run(), cx.seconds) * cx.settings.game_speed;
        let due = self.clock.advance(seconds.into());
        let allowed = self.tuning.allow(due);
        for _ in 0..allowed {
            let input = match &mut self.pilot {
                Some(pilot) => Some(pilot.input(self.recorder.run())),
                None => self.scene.input(cx, self.recorder.run()),
            };
            cx.controls.tick_taken();
            let Some(input) = input else { break };
            self.step(cx, input);
        }
        if self.tuning.is_holding() {
            Moment { blend: 1.0, ..self.moment(0.0) }
        } else {
            self.moment(seconds)
        }
    }

    pub fn step(&mut self, cx: &mut Context, input: Input) {
        let began = platform::milliseconds();
        self.recorder.step(input);
        let spent = platform::milliseconds() - began;
        cx.ticking_milliseconds += spent;
        self.tuning.note_tick(self.recorder.run(), spent);
        self.scene.react(cx, self.recorder.run(), input);
        if input.choice.is_some() {
            self.checkpoint(cx);
        }
    }

    pub fn moment(&self, seconds: f32) -> Moment {
        let blend = self.clock.blend();
        let ghost = self
            .ghost
            .as_ref()
            .and_then(|ghost| ghost.pose_at(self.recorder.run().tick() as f32 - 1.0 + blend));
        Moment { blend, seconds, ghost, live: self.pilot.is_none() }
    }

    /// Saves what Continue needs.
    fn checkpoint(&self, cx: &Context) {
        if self.counts() {
            expedition::checkpoint(cx, self.recorder.run());
        }
    }

    /// Saves the checkpoint and the replay.
    fn save(&self, cx: &Context) {
        self.checkpoint(cx);
        if self.plan.counts {
            library::keep(&cx.store, &self.recorder.replay(), Day(platform::utc_day()), self.counts());
        }
    }
}

pub struct Play {
    /// Handed on to the results when the run is over.
    flight: Option<Flight>,
    paused: bool,
    checkpoint_tick: u32,
    saved_tick: u32,
    settled_tick: Option<u32>,
}

impl Play {
    fn start(cx: &mut Context, plan: Plan) -> Option<Box<Self>> {
        let seed = plan.seed.unwrap_or_else(platform::random_seed);
        let recorder =
            library::start(&cx.store, plan.setup.clone(), seed).inspect_err(|why| cx.notify(why)).ok()?;
        cx.controls.let_go();
        let tick = recorder.run().tick();
        let flight = Flight {
            scene: Scene::new(cx, recorder.run()),
            recorder,
            clock: Clock::default(),
            pilot: plan.skill.map(|skill| Pilot::new(skill, seed)),
            ghost: plan.ghost.clone().or_else(|| library::best_ghost(&cx.store, &plan.setup).map(Rc::new)),
            tuning: Tuning::default(),
            skipped: false,
            plan,
        };
        let play = Self {
            flight: Some(flight),
            paused: false,
            checkpoint_tick: tick,
            saved_tick: tick,
            settled_tick: None,
        };
        Some(Box::new(play))
    }

    /// Runs ticks without drawing, and returns the tick reached. With a `skill`, that bot flies them.
    /// Without, the run's own bot or the devices do, and it stops at a question.
    pub fn skip(&mut self, cx: &mut Context, ticks: u32, skill: Option<Skill>) -> u32 {
        let Some(flight) = &mut self.flight else { return 0 };
        let mut stand_in = skill.map(|skill| Pilot::new(skill, flight.recorder.run().seed()));
        flight.skipped |= stand_in.is_some();
        for _ in 0..ticks {
            let run = flight.recorder.run();
            let input = match stand_in.as_mut().or(flight.pilot.as_mut()) {
                Some(pilot) => Some(pilot.input(run)),
                None => flight.scene.input(cx, run),
            };
            let Some(input) = input.filter(|_| run.outcome() == Outcome::Unfinished) else { break };
            cx.controls.tick_taken();
            flight.step(cx, input);
        }
        // The effects of all those ticks would go off at once.
        flight.scene.forget_effects(flight.recorder.run());
        flight.recorder.run().tick()
    }

    fn fly(&mut self, cx: &mut Context) {
        let Some(flight) = &mut self.flight else { return };
        let moment = flight.advance(cx);
        let run = flight.recorder.run();
        flight.scene.draw(cx, run, moment);
        flight.scene.hud(cx, run, moment);
        let (tick, outcome, camera) = (run.tick(), run.outcome(), *flight.scene.camera(run));
        if cx.debug {
            flight.tuning.frame(cx, &mut flight.recorder, &camera);
        }
        if outcome != Outcome::Unfinished {
            if tick >= *self.settled_tick.get_or_insert(tick) + LINGER_TICKS {
                self.finish(cx);
            }
        } else if flight.recorder.run().expedition().is_some_and(Expedition::is_practice) {
            if cx.leave_button() {
                cx.back();
            }
        } else if cx.pause_button() {
            self.suspend(cx);
        } else if tick >= self.checkpoint_tick + SAVE_EVERY_TICKS {
            self.checkpoint_tick = tick;
            flight.checkpoint(cx);
        }
    }

    fn rest(&mut self, cx: &mut Context) {
        let Some(flight) = &mut self.flight else { return };
        let moment = flight.moment(0.0);
        flight.scene.draw(cx, flight.recorder.run(), moment);
        if pause::menu(cx, flight) {
            self.paused = false;
            flight.scene.fx(flight.recorder.run()).slow_motion();
            cx.controls.let_go();
            cx.ui.reset(cx.time);
        }
    }

    /// Banks the run and moves on to its results.
    fn finish(&mut self, cx: &mut Context) {
        let Some(flight) = self.flight.take() else { return };
        flight.save(cx);
        let results = flight.plan.results.clone().unwrap_or_else(|| Rc::new(results));
        let screen = results(cx, Finished::new(flight));
        cx.replace(screen);
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn frame(&mut self, cx: &mut Context) {
        match (&self.flight, self.paused) {
            (None, _) => cx.menu_sky(),
            (Some(_), true) => self.rest(cx),
            (Some(_), false) => self.fly(cx),
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        let Some(flight) = &self.flight else { return };
        let run = flight.recorder.run();
        if run.outcome() != Outcome::Unfinished {
            // No frame may follow, and a finished run must not lose its rewards.
            return self.finish(cx);
        }
        if std::mem::replace(&mut self.saved_tick, run.tick()) != run.tick() {
            flight.save(cx);
        }
        if !std::mem::replace(&mut self.paused, true) {
            cx.ui.reset(cx.time);
        }
    }

    fn describe(&self, state: &mut Value) {
        state["paused"] = self.paused.into();
        if let Some(flight) = &self.flight {
            flight.scene.describe(flight.recorder.run(), state);
            flight.tuning.describe(state);
        }
    }

    fn recorder(&self) -> Option<&Recorder> {
        self.flight.as_ref().map(|flight| &flight.recorder)
    }

    fn as_play(&mut self) -> Option<&mut Play> {
        Some(self)
    }
}
