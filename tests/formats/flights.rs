//! Recorded runs for the other modules to work on.

use std::rc::Rc;

use ramjet::input::{Aim, Axis, Buttons, Choice, Input};
use ramjet::math::Random;
use ramjet::modes::{Outcome, Skill, race};
use ramjet::replay::{Playback, Recorder, Replay};
use ramjet::run::{Pilot, Request, Setup};
use ramjet::spec::Fleet;
use serde_json::Value;

pub const MODES: [&str; 3] = ["expedition", "race", "landing"];

pub fn setup(mode: &str) -> Setup {
    Request { mode: Some(mode.into()), ..Request::default() }.setup(&Fleet::built_in()).unwrap()
}

pub fn time_trial() -> Setup {
    Setup::Race(race::Setup::on(&race::tracks()[0], race::Format::Trial))
}

/// Lets a bot fly on for `ticks`, or to the outcome.
pub fn fly(recorder: &mut Recorder, skill: Skill, ticks: u32) {
    let mut pilot = Pilot::new(skill, recorder.run().seed());
    for _ in 0..ticks {
        if recorder.run().outcome() == Outcome::Unfinished {
            recorder.step(pilot.input(recorder.run()));
        }
    }
}

pub fn flown(setup: Setup, seed: u64, skill: Skill, ticks: u32) -> Replay {
    let mut recorder = Recorder::new(setup, seed).unwrap();
    fly(&mut recorder, skill, ticks);
    recorder.replay()
}

pub fn record(mode: &str, ticks: u32) -> Replay {
    flown(setup(mode), 7, Skill::Ace, ticks)
}

pub fn play(replay: Replay) -> Playback {
    Playback::new(Rc::new(replay)).unwrap()
}

/// Any value that an input can hold, sensible or not.
pub fn any_input(random: &mut Random) -> Input {
    let [aim, buttons, pitch, throttle, yaw, index] = [0; 6].map(|_| random.seed());
    let choices = [Choice::Take(index as u8), Choice::Banish(index as u8), Choice::Reroll];
    Input {
        aim: random.chance(0.8).then_some(Aim(aim as u16)),
        buttons: Buttons(buttons as u16),
        pitch: Axis(pitch as i8),
        throttle: Axis(throttle as i8),
        yaw: Axis(yaw as i8),
        choice: choices.get(random.below(12)).copied(),
    }
}

/// A JSON text with one value changed.
pub fn edited(text: &str, pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(text).unwrap();
    *file.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value;
    file.to_string()
}
