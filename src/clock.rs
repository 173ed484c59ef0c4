//! Turns uneven frame times into whole 60 Hz ticks.

use crate::math::TICKS_PER_SECOND;

/// The accumulator holds at most 0.1 s. After a longer gap the game slows down instead of catching up.
const MOST_TICKS_OWED: f64 = 6.0;
/// Frames that add up to exactly one tick must not fall a rounding error short of it.
const ROUNDING_SLACK: f64 = 1e-6;

/// The fixed-step accumulator.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    ticks_owed: f64,
}

impl Clock {
    /// Adds a frame's time and returns how many ticks to run. Negative and NaN times count as none.
    pub fn advance(&mut self, frame_seconds: f64) -> u32 {
        let gained = frame_seconds.max(0.0) * f64::from(TICKS_PER_SECOND);
        let owed = (self.ticks_owed + gained).min(MOST_TICKS_OWED);
        let due = (owed + ROUNDING_SLACK).floor();
        self.ticks_owed = (owed - due).max(0.0);
        due as u32
    }

    /// How far drawing is from the previous tick to the latest, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.ticks_owed as f32
    }
}
