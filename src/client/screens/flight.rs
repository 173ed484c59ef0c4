//! A run with all that shows it: its scene, its clock and whoever flies it.

use std::rc::Rc;

use ramjet::attempt::Plan;
use ramjet::clock::Clock;
use ramjet::input::Input;
use ramjet::replay::daily::Day;
use ramjet::replay::{Ghost, Recorder, library};
use ramjet::run::{Pilot, Run, Setup};
use ramjet::save::Store;
use ramjet::save::expedition::Suspended;

use super::Nav;
use crate::client::tuning::{Tuning, TuningKit};
use crate::client::views::{Moment, Scene};
use crate::client::{Context, platform};

/// A run with all that shows it.
pub struct Flight {
    pub plan: Plan,
    pub recorder: Recorder,
    pub scene: Scene,
    pub store: Store,
    clock: Clock,
    pub pilot: Option<Pilot>,
    ghost: Option<Rc<Ghost>>,
    pub tuning: Tuning,
    pub kit: Option<TuningKit>,
    pub ticking_milliseconds: f64,
    /// A script has flown part of it.
    pub skipped: bool,
}

impl Flight {
    pub fn new(cx: &mut Context, store: &Store, kit: Option<TuningKit>, plan: Plan) -> Result<Self, String> {
        let seed = plan.seed.unwrap_or_else(platform::random_seed);
        let recorder = library::start(store, plan.setup.clone(), seed)?;
        Ok(Self {
            scene: Scene::new(cx, store, recorder.run()),
            recorder,
            store: store.clone(),
            clock: Clock::default(),
            pilot: plan.skill.map(|skill| Pilot::new(skill, seed)),
            ghost: plan.ghost.clone().or_else(|| library::best_ghost(store, &plan.setup).map(Rc::new)),
            tuning: Tuning::default(),
            kit,
            ticking_milliseconds: 0.0,
            skipped: false,
            plan,
        })
    }

    /// Whether the run may touch records and unlocks.
    pub fn counts(&self) -> bool {
        self.plan.counts && self.pilot.is_none() && !self.skipped && !self.tuning.has_meddled()
    }

    /// Starts another attempt in place of this screen.
    pub fn restart(&self, nav: &mut Nav) {
        let plan = next_attempt(&self.store, self.plan.clone());
        nav.play_instead(plan);
    }

    /// Runs the ticks that are due in this frame, and returns the moment to draw.
    pub fn advance(&mut self, cx: &mut Context) -> Moment {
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
        self.ticking_milliseconds += spent;
        self.tuning.note_tick(self.recorder.run(), spent);
        self.scene.react(cx, self.recorder.run(), input);
        if input.choice.is_some() {
            self.checkpoint();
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
    pub fn checkpoint(&self) {
        if self.counts() {
            checkpoint(&self.store, self.recorder.run());
        }
    }

    /// Saves the checkpoint and the replay.
    pub fn save(&self) {
        self.checkpoint();
        if self.plan.counts {
            library::keep(&self.store, &self.recorder.replay(), Day(platform::utc_day()), self.counts());
        }
    }
}

/// Keeps what Continue needs, if this is an Expedition.
fn checkpoint(store: &Store, run: &Run) {
    if let Some(expedition) = run.expedition().filter(|expedition| !expedition.is_practice()) {
        store.update(|suspended: &mut Suspended| suspended.keep(expedition));
    }
}

/// What Retry starts. An ordinary run starts afresh with what the last one unlocked; one with a set
/// seed, such as a challenge or the daily run, starts the same again.
fn next_attempt(store: &Store, plan: Plan) -> Plan {
    match &plan.setup {
        setup if plan.seed == Some(Day(platform::utc_day()).seed()) => {
            Plan { setup: setup.clone().afresh(), ..plan }
        }
        Setup::Expedition(setup) if setup.resume.is_some() => Plan::expedition(store, setup.craft.clone()),
        Setup::Expedition(setup) if plan.seed.is_none() && plan.counts && !setup.practice => {
            Plan { setup: Plan::expedition(store, setup.craft.clone()).setup, ..plan }
        }
        _ => plan,
    }
}
