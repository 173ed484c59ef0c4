//! A bot's flight over a level, a few ticks at a time. It proves that the level can be flown, and sets its par.

use super::{Fault, Level, level_setup};
use crate::math::{DT, Vec2, ticks};
use crate::modes::landing::Ending;
use crate::modes::race::PLAYER;
use crate::modes::{Outcome, Rules, Skill};
use crate::pack::Par;
use crate::replay::{Ghost, Recorder};
use crate::run::{Pilot, Stage};

/// A racer that gets no farther for this long is stuck.
const PATIENCE: u32 = ticks(12.0);
const TICKS_PER_POINT: u32 = 6;

pub struct Proof {
    flight: Option<(Recorder, Pilot)>,
    /// How far round a track the bot has come, at which tick, and where that was.
    farthest: (f32, u32, Vec2),
    /// Where it has been, ten times a second.
    pub trail: Vec<Vec2>,
    /// Once it is known: the bot's ghost, or what stops it.
    pub verdict: Option<Result<Ghost, Fault>>,
}

impl Proof {
    pub fn new(level: &Level) -> Self {
        let mut generous = level.clone();
        if let Level::Site(site) = &mut generous {
            // The tank follows from the par, which is not known yet.
            site.par = Par { seconds: 300.0, fuel: 5000.0 };
        }
        let recorder = level_setup(&generous.text()).and_then(|setup| Recorder::new(setup, 1)).ok();
        let unread =
            || recorder.is_none().then_some(Fault { at: Vec2::ZERO, words: "This level cannot be read." });
        let verdict = level.fault().or_else(unread).map(Err);
        let flight = recorder.map(|recorder| (recorder, Pilot::new(Skill::Ace, 1)));
        Self { flight, farthest: (f32::MIN, 0, Vec2::ZERO), trail: Vec::new(), verdict }
    }

    /// Flies on for at most so many ticks. When the bot gets through, `level` is given its par.
    pub fn advance(&mut self, most_ticks: u32, level: &mut Level) {
        for _ in 0..most_ticks {
            let Some((recorder, pilot)) = self.flight.as_mut().filter(|_| self.verdict.is_none()) else {
                return;
            };
            recorder.step(pilot.input(recorder.run()));
            let run = recorder.run();
            let at = run.pose().position;
            self.trail.extend(run.tick().is_multiple_of(TICKS_PER_POINT).then_some(at));
            let setback = setback(run.stage(), run.tick(), &mut self.farthest);
            if run.outcome() == Outcome::Won {
                set_par(level, run.stage());
                self.verdict = Some(Ok(recorder.replay().ghost()));
            } else {
                let at = if let Stage::Race(_) = run.stage() { self.farthest.2 } else { at };
                self.verdict = setback.map(|words| Err(Fault { at, words }));
            }
        }
    }
}

fn setback(stage: Stage, tick: u32, farthest: &mut (f32, u32, Vec2)) -> Option<&'static str> {
    match stage {
        Stage::Race(_) if stage.outcome() == Outcome::Lost => {
            Some("The bot is still here after five minutes. Shorten the track, or take off laps.")
        }
        Stage::Race(race) => {
            let distance = race.scene().racers[PLAYER].distance;
            if distance > farthest.0 + 40.0 {
                *farthest = (distance, tick, race.pose().position);
            }
            (tick > farthest.1 + PATIENCE)
                .then_some("The bot finds no way past here. Clear the road, or widen it.")
        }
        Stage::Landing(landing) => landing.ending().map(|ending| match ending {
            Ending::Crashed => "The bot crashes here. Make more room, or start higher or farther out.",
            _ => "The bot gets this far, and cannot settle on the pad. Give the pad more room.",
        }),
        Stage::Expedition(_) => None,
    }
}

fn set_par(level: &mut Level, stage: Stage) {
    match (level, stage) {
        (Level::Track(track), Stage::Race(race)) => track.par = Some((race.clock() as f32 * DT).ceil()),
        (Level::Site(site), Stage::Landing(landing)) => {
            let fuel = landing.lander().fuel_used() / landing.plan().airframe.mass;
            site.par =
                Par { seconds: (landing.ticks() as f32 * DT).ceil(), fuel: fuel.ceil().clamp(20.0, 5000.0) };
        }
        _ => {}
    }
}
