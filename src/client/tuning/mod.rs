//! The tuning overlay.

mod bench;

pub use bench::Bench;
use ramjet::replay::Recorder;
use ramjet::run::Run;

use super::Context;
use super::draw::camera::Camera;

#[derive(Default)]
pub struct Tuning {}

impl Tuning {
    /// How many of the ticks that are `due` may run.
    pub fn allow(&mut self, due: u32) -> u32 {
        due
    }

    /// Whether it has stopped the clock.
    pub fn is_holding(&self) -> bool {
        false
    }

    pub fn note_tick(&mut self, _: &Run, _milliseconds: f64) {}

    /// Whether it has changed the run, which then sets no record.
    pub fn has_meddled(&self) -> bool {
        false
    }

    /// Adds `tuning` to `ramjet.state()`.
    pub fn describe(&self, state: &mut serde_json::Value) {
        state["tuning"] = serde_json::json!({"holding": self.is_holding(), "meddled": self.has_meddled()});
    }

    /// Runs over the HUD in every unpaused frame of a debug game.
    pub fn frame(&mut self, _: &mut Context, _: &mut Recorder, _: &Camera) {}
}
