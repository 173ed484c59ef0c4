//! What the swarm does to a ship that lingers.

use crate::math::{DT, StateHash, ticks};
use crate::sim::Ship;

const BITE_TICKS: u32 = ticks(0.4);
/// The lure starts at this reach, in units, and grows by this much a second, so no spot is safe for long.
const FIRST_LURE: f32 = 380.0;
const LURE_GROWTH: f32 = 220.0;
/// A stalled ship is not gnawed below this share of its hull, so one burnout never kills a healthy one.
const STALLED_FLOOR: f32 = 0.5;
/// This many motes on the hull do the whole damage.
const FULL_BITE: f32 = 48.0;

#[derive(Clone, Debug, Default)]
pub struct Gnaw {
    has_thrusted: bool,
    /// The ticks for which the ship has been too slow.
    lingered: u32,
    /// Damage since the last bite.
    owed: f32,
}

impl Gnaw {
    pub fn follow(&mut self, ship: &Ship, is_fast: bool) {
        self.has_thrusted |= ship.is_thrusting();
        if is_fast || !self.has_thrusted {
            self.call_off();
        } else {
            self.lingered += 1;
        }
    }

    pub fn call_off(&mut self) {
        (self.lingered, self.owed) = (0, 0.0);
    }

    /// The seconds for which the ship has been too slow.
    pub fn lingered(&self) -> f32 {
        self.lingered as f32 * DT
    }

    /// How far away motes notice the ship, once it has lingered for longer than `grace` seconds.
    pub fn lure(&self, grace: f32) -> f32 {
        self.lingered
            .checked_sub(ticks(grace).max(1))
            .map_or(0.0, |over| FIRST_LURE + LURE_GROWTH * over as f32 * DT)
    }

    /// The damage that falls due in this tick, with so many motes on the hull.
    pub fn bite(&mut self, ship: &Ship, settled: usize, per_second: f32) -> Option<f32> {
        self.owed += per_second * DT * (settled as f32 / FULL_BITE).min(1.0);
        if !self.lingered.is_multiple_of(BITE_TICKS) {
            return None;
        }
        let spare = ship.shield.charge() + (ship.hp() - ship.stats().hp * STALLED_FLOOR).max(0.0);
        let owed = std::mem::take(&mut self.owed);
        Some(if ship.is_stalled() { owed.min(spare) } else { owed }).filter(|&damage| damage > 0.0)
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        hash.word(self.lingered * 2 + u32::from(self.has_thrusted));
        hash.float(self.owed);
    }
}
