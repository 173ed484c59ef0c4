//! When to remind a player to export: a browser may clear its storage, and Safari does after a week away.

use serde::{Deserialize, Serialize};

use super::expedition::Career;
use super::shipyard::Designs;
use super::{Store, Stored};

/// This many finished flights, with each design of the player's own as three, are much to lose.
const MUCH: usize = 10;
const FLIGHTS_PER_DESIGN: usize = 3;
const DAYS_BETWEEN: u32 = 14;

/// It belongs to this device, so an export leaves it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Reminder {
    /// The UTC day of the last one, counted from 1970-01-01.
    day: u32,
}

impl Stored for Reminder {
    const KEY: &'static str = "reminder";
    const VERSION: u32 = 1;
}

impl Store {
    pub fn has_progress(&self) -> bool {
        self.effort() > 0
    }

    /// Whether to remind the player today. It says so once.
    pub fn take_export_reminder(&self, today: u32) -> bool {
        let is_due = self.effort() >= MUCH && today.abs_diff(self.get::<Reminder>().day) >= DAYS_BETWEEN;
        if is_due {
            self.update(|reminder: &mut Reminder| reminder.day = today);
        }
        is_due
    }

    fn effort(&self) -> usize {
        let records = &self.get::<Career>().records;
        let flights = records.runs.saturating_add(records.races).saturating_add(records.landings) as usize;
        flights.saturating_add((self.get::<Designs>().slots().len() - 1) * FLIGHTS_PER_DESIGN)
    }
}
