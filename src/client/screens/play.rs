//! Flight, in any mode: flying, pausing, and moving on to the results.

use ramjet::attempt::{Life, Occasion};
use ramjet::input::Input;
use ramjet::math::ticks;
use ramjet::modes::expedition::Expedition;
use ramjet::modes::{Mode, Outcome, Skill};
use ramjet::replay::Recorder;
use ramjet::run::Summary;
use serde_json::Value;

use super::countdown::Countdown;
use super::flight::Flight;
use super::pause::Pause;
use super::shipyard::Refit;
use super::{Finished, Nav, Screen, expedition, landing, race, replays};
use crate::client::Context;
use crate::client::tuning::SharedFleet;

/// The scene plays on for this long after the outcome is settled, before the results cover it.
const LINGER_TICKS: u32 = ticks(1.8);

struct Play {
    /// Handed on to the results when the run is over.
    flight: Option<Flight>,
    fleet: SharedFleet,
    pause: Option<Pause>,
    countdown: Countdown,
    refit: Option<Refit>,
    settled_tick: Option<u32>,
}

/// A run that is suspended opens paused.
pub fn open(cx: &mut Context, fleet: &SharedFleet, flight: Flight) -> Box<dyn Screen> {
    cx.controls.let_go();
    let pause = (flight.attempt.life() == Life::Suspended).then(Pause::default);
    let countdown = Countdown::before(&flight);
    Box::new(Play {
        flight: Some(flight),
        fleet: fleet.clone(),
        pause,
        countdown,
        refit: None,
        settled_tick: None,
    })
}

impl Play {
    fn fly(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = &mut self.flight else { return };
        if flight.attempt.life() == Life::Superseded {
            cx.notify("This run has moved on, in another tab or by an import.");
            cx.back();
        }
        let moment = self.countdown.hold(cx, flight).unwrap_or_else(|| flight.advance(cx));
        let run = flight.attempt.run();
        flight.scene.draw(cx, run, moment);
        flight.scene.hud(cx, run, moment);
        let (tick, outcome, camera) = (run.tick(), run.outcome(), *flight.scene.camera(run));
        self.countdown.draw(cx, flight);
        match run.expedition().filter(|expedition| moment.live && expedition.is_refitting()) {
            Some(expedition) => {
                let answer = self.refit.get_or_insert_with(|| Refit::new(expedition)).frame(cx, expedition);
                answer.inspect(|&choice| flight.step(cx, Input::choose(choice)));
            }
            None => self.refit = None,
        }
        if let Some(kit) = &flight.kit {
            flight.tuning.frame(cx, kit, &mut flight.attempt, &camera);
        }
        if outcome != Outcome::Unfinished {
            if tick >= *self.settled_tick.get_or_insert(tick) + LINGER_TICKS {
                self.finish(cx, nav);
            }
        } else if flight.attempt.run().expedition().is_some_and(Expedition::is_practice) {
            if cx.leave_button() {
                cx.back();
            }
        } else if cx.pause_button() {
            self.suspend(cx, nav);
        }
    }

    /// Ends the run and moves on to its results.
    fn finish(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(mut flight) = self.flight.take() else { return };
        let earned = flight.attempt.end();
        if let Occasion::Challenge(target) = &flight.attempt.plan().occasion {
            cx.notify(&replays::verdict(&Summary::of(flight.attempt.run()), target));
        }
        if flight.attempt.plan().from.is_some() {
            cx.notify("This flight was taken over, so it sets no records.");
        }
        let finished = Finished::new(flight);
        nav.replace(match finished.plan().setup.mode() {
            Mode::Expedition => expedition::results(cx, &self.fleet, finished, earned),
            Mode::Race => race::results(cx, finished, &earned),
            Mode::Landing => landing::results(cx, &self.fleet, finished, earned),
        });
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = &mut self.flight else { return cx.menu_sky() };
        flight.tell_news(cx);
        let Some(pause) = &mut self.pause else { return self.fly(cx, nav) };
        let moment = flight.moment(0.0);
        flight.scene.draw(cx, flight.attempt.run(), moment);
        if pause.frame(cx, nav, flight) {
            self.pause = None;
            flight.attempt.resume();
            flight.scene.fx(flight.attempt.run()).slow_motion();
            cx.controls.let_go();
            cx.ui.reset(cx.time);
        }
    }

    fn suspend(&mut self, cx: &mut Context, nav: &mut Nav) {
        let Some(flight) = &mut self.flight else { return };
        if flight.attempt.run().outcome() != Outcome::Unfinished {
            // No frame may follow, and a finished run must not lose its rewards.
            return self.finish(cx, nav);
        }
        flight.attempt.suspend();
        if self.pause.is_none() {
            self.pause = Some(Pause::default());
            cx.ui.reset(cx.time);
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn follow_pack(&mut self, cx: &mut Context, nav: &mut Nav, old: &ramjet::pack::SharedPack) {
        let attempt = self.flight.as_mut().map(|flight| &mut flight.attempt);
        let Some(attempt) = attempt.filter(|attempt| attempt.run().setup().pack() == old) else { return };
        match attempt.reload(&self.fleet.borrow()) {
            Ok(plan) => nav.play_instead(plan),
            Err(cause) => cx.notify(&format!("This run keeps the last version: {cause}.")),
        }
    }

    fn describe(&self, state: &mut Value) {
        state["paused"] = self.pause.is_some().into();
        state["countdown"] = self.countdown.number().into();
        if let Some(flight) = &self.flight {
            flight.scene.describe(flight.attempt.run(), state);
            flight.tuning.describe(state);
            self.refit.iter().for_each(|refit| refit.describe(state));
        }
    }

    fn recorder(&self) -> Option<&Recorder> {
        self.flight.as_ref().map(|flight| flight.attempt.recorder())
    }

    fn skip(&mut self, cx: &mut Context, ticks: u32, skill: Option<Skill>) -> Option<u32> {
        Some(self.flight.as_mut().map_or(0, |flight| flight.skip(cx, ticks, skill)))
    }

    fn take_ticking_milliseconds(&mut self) -> f64 {
        self.flight.as_mut().map_or(0.0, |flight| std::mem::take(&mut flight.ticking_milliseconds))
    }
}
