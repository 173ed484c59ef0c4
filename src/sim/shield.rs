//! The shield: it takes damage first, and comes back after a quiet spell.

use crate::math::{DT, StateHash, ticks};

/// How long a broken shield takes to fill, once the regeneration delay is over.
const REFILL_TICKS: u32 = ticks(2.0);

#[derive(Clone, Copy, Debug, Default)]
pub struct Shield {
    charge: f32,
    capacity: f32,
    broken: bool,
    /// Ticks left before it starts to recover.
    delay: u32,
    /// Ticks for which it has been filling while broken.
    refilled: u32,
}

impl Shield {
    /// It reads 0 for as long as it is broken.
    pub fn charge(&self) -> f32 {
        self.charge
    }

    pub fn capacity(&self) -> f32 {
        self.capacity
    }

    pub fn is_broken(&self) -> bool {
        self.broken
    }

    /// How far a broken shield has filled, from 0 to 1.
    pub fn refill_progress(&self) -> f32 {
        self.refilled as f32 / REFILL_TICKS as f32
    }

    /// Adds charge at once. This also brings a broken shield back.
    pub fn recharge(&mut self, amount: f32) {
        if amount > 0.0 {
            self.charge = (self.charge + amount).min(self.capacity);
            self.broken = false;
            self.refilled = 0;
        }
    }

    /// New capacity arrives charged, unless the shield is broken.
    pub(super) fn resize(&mut self, capacity: f32) {
        let gained = if self.broken { 0.0 } else { (capacity - self.capacity).max(0.0) };
        self.charge = (self.charge + gained).min(capacity);
        self.capacity = capacity;
    }

    /// Takes what it can of some damage, and returns how much that was.
    pub(super) fn absorb(&mut self, damage: f32, delay_seconds: f32) -> f32 {
        let absorbed = damage.min(self.charge);
        self.charge -= absorbed;
        self.broken |= absorbed > 0.0 && self.charge == 0.0;
        self.delay = ticks(delay_seconds);
        self.refilled = 0;
        absorbed
    }

    /// Runs one tick, and returns whether a broken shield came back in it.
    pub(super) fn recover(&mut self, rate: f32) -> bool {
        if self.delay > 0 {
            self.delay -= 1;
        } else if !self.broken {
            self.recharge(rate * DT);
        } else {
            self.refilled += 1;
            if self.refilled == REFILL_TICKS {
                self.recharge(f32::INFINITY);
                return true;
            }
        }
        false
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        hash.float(self.charge);
        hash.word(self.delay);
        hash.word(self.refilled);
    }
}
