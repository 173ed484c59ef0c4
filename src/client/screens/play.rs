//! Flight, in any mode: the clock, the pilot, pausing, and keeping the run safe.

use ramjet::attempt::{Occasion, Plan};
use ramjet::math::ticks;
use ramjet::modes::expedition::Expedition;
use ramjet::modes::{Mode, Outcome, Skill};
use ramjet::replay::Recorder;
use ramjet::run::{Pilot, Summary};
use ramjet::save::Store;
use serde_json::Value;

use super::flight::Flight;
use super::{Finished, Nav, Screen, expedition, landing, pause, race, replays};
use crate::client::Context;
use crate::client::tuning::{SharedFleet, TuningKit};

/// The scene plays on for this long after the outcome is settled, before the results cover it.
const LINGER_TICKS: u32 = ticks(1.8);
/// A killed tab loses at most this much.
const SAVE_EVERY_TICKS: u32 = ticks(2.0);

pub struct Play {
    /// Handed on to the results when the run is over.
    flight: Option<Flight>,
    fleet: SharedFleet,
    paused: bool,
    checkpoint_tick: u32,
    saved_tick: u32,
    settled_tick: Option<u32>,
}

impl Play {
    pub fn start(
        cx: &mut Context,
        store: &Store,
        fleet: &SharedFleet,
        kit: Option<TuningKit>,
        plan: Plan,
    ) -> Result<Box<dyn Screen>, String> {
        let flight = Flight::new(cx, store, kit, plan)?;
        cx.controls.let_go();
        let tick = flight.recorder.run().tick();
        let play = Self {
            flight: Some(flight),
            fleet: fleet.clone(),
            paused: false,
            checkpoint_tick: tick,
            saved_tick: tick,
            settled_tick: None,
        };
        Ok(Box::new(play))
    }

    /// Runs ticks without drawing, and returns the tick reached. With a `skill`, that bot flies them.
    /// Without, the run's own bot or the devices do, and it stops at a question.
    fn run_ticks(&mut self, cx: &mut Context, ticks: u32, skill: Option<Skill>) -> u32 {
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

    fn fly(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = &mut self.flight else { return };
        let moment = flight.advance(cx);
        let run = flight.recorder.run();
        flight.scene.draw(cx, run, moment);
        flight.scene.hud(cx, run, moment);
        let (tick, outcome, camera) = (run.tick(), run.outcome(), *flight.scene.camera(run));
        if let Some(kit) = &flight.kit {
            flight.tuning.frame(cx, kit, &mut flight.recorder, &camera);
        }
        if outcome != Outcome::Unfinished {
            if tick >= *self.settled_tick.get_or_insert(tick) + LINGER_TICKS {
                self.finish(cx, nav);
            }
        } else if flight.recorder.run().expedition().is_some_and(Expedition::is_practice) {
            if cx.leave_button() {
                cx.back();
            }
        } else if cx.pause_button() {
            self.suspend(cx, nav);
        } else if tick >= self.checkpoint_tick + SAVE_EVERY_TICKS {
            self.checkpoint_tick = tick;
            flight.checkpoint();
        }
    }

    fn rest(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = &mut self.flight else { return };
        let moment = flight.moment(0.0);
        flight.scene.draw(cx, flight.recorder.run(), moment);
        if pause::menu(cx, nav, flight) {
            self.paused = false;
            flight.scene.fx(flight.recorder.run()).slow_motion();
            cx.controls.let_go();
            cx.ui.reset(cx.time);
        }
    }

    /// Banks the run and moves on to its results.
    fn finish(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = self.flight.take() else { return };
        flight.save();
        if let Occasion::Challenge(target) = &flight.plan.occasion {
            cx.notify(&replays::verdict(&Summary::of(flight.recorder.run()), target));
        }
        let finished = Finished::new(flight);
        nav.replace(match finished.plan().setup.mode() {
            Mode::Expedition => expedition::results(cx, &self.fleet, finished),
            Mode::Race => race::results(cx, finished),
            Mode::Landing => landing::results(cx, &self.fleet, finished),
        });
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        match (&self.flight, self.paused) {
            (None, _) => cx.menu_sky(),
            (Some(_), true) => self.rest(cx, nav),
            (Some(_), false) => self.fly(cx, nav),
        }
    }

    fn suspend(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = &self.flight else { return };
        let run = flight.recorder.run();
        if run.outcome() != Outcome::Unfinished {
            // No frame may follow, and a finished run must not lose its rewards.
            return self.finish(cx, nav);
        }
        if std::mem::replace(&mut self.saved_tick, run.tick()) != run.tick() {
            flight.save();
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

    fn skip(&mut self, cx: &mut Context, _: &mut Nav, ticks: u32, skill: Option<Skill>) -> Option<u32> {
        Some(self.run_ticks(cx, ticks, skill))
    }

    fn take_ticking_milliseconds(&mut self) -> f64 {
        self.flight.as_mut().map_or(0.0, |flight| std::mem::take(&mut flight.ticking_milliseconds))
    }
}
