//! The daily run's record: the streak, and the best result of the last day flown.

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::run::Summary;

/// Days are UTC days, counted from 1970-01-01.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Streak {
    last_day: u32,
    /// Days in a row, up to `last_day`.
    length: u32,
    longest: u32,
    tries: u32,
    best: Option<Summary>,
}

impl Stored for Streak {
    const KEY: &'static str = "daily";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        self.best.as_ref().map_or(Ok(()), Summary::check)
    }
}

impl Streak {
    /// Counts a finished attempt at the run of `day`.
    pub fn note(&mut self, day: u32, result: &Summary) {
        if day < self.last_day {
            // A run that waited to be continued still counts for its own day, and may mend the streak.
            self.length = self.length.saturating_add((self.last_day - day == self.length).into());
            self.longest = self.longest.max(self.length);
            return;
        }
        if day > self.last_day {
            let length = self.length(day).saturating_add(1);
            *self = Self { last_day: day, length, longest: self.longest.max(length), tries: 0, best: None };
        }
        self.tries = self.tries.saturating_add(1);
        if self.best.as_ref().is_none_or(|best| result.beats(best)) {
            self.best = Some(result.clone());
        }
    }

    /// The streak as it stands. It is not broken until a whole day has been missed.
    pub fn length(&self, today: u32) -> u32 {
        if today.saturating_sub(self.last_day) <= 1 { self.length } else { 0 }
    }

    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// Whether `day` is one of the latest streak's.
    pub fn covers(&self, day: u32) -> bool {
        self.last_day.checked_sub(day).is_some_and(|age| age < self.length)
    }

    /// The best result of `day` and how many attempts were made, if it was the last day flown.
    pub fn best(&self, day: u32) -> Option<(&Summary, u32)> {
        self.best.as_ref().filter(|_| day == self.last_day).map(|best| (best, self.tries))
    }
}
