//! Lengths of time. Each unit has its own type, and only these can be written as a clock, so that one is never
//! shown as the other.

use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;

/// Stored as a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

impl Ticks {
    pub fn seconds(self) -> Seconds {
        Seconds(f64::from(self.0) / f64::from(TICKS_PER_SECOND))
    }

    pub fn clock(self) -> String {
        self.seconds().clock()
    }

    pub fn stopwatch(self) -> String {
        self.seconds().stopwatch()
    }
}

impl Seconds {
    /// Whole seconds, as `2:14`.
    pub fn clock(self) -> String {
        let whole = self.hundredths() / 100;
        format!("{}:{:02}", whole / 60, whole % 60)
    }

    /// To the hundredth, as `1:04.25`.
    pub fn stopwatch(self) -> String {
        format!("{}.{:02}", self.clock(), self.hundredths() % 100)
    }

    fn hundredths(self) -> u64 {
        (self.0 * 100.0).round() as u64
    }
}
