//! A saucer's budget: the allowance of each beat, the battery, and the damage that shrinks the allowance.

use super::{Purchase, Refit};

pub const BEAT_TICKS: u32 = 60;
/// An undamaged saucer's allowance for one beat.
pub const FULL_ENERGY: f32 = 4.0;
pub const MAX_DAMAGE: u8 = 3;
/// The change of speed that one energy buys, in units/s.
pub const SPEED_PER_ENERGY: f32 = 55.0;
/// The most that thrust takes in one tick, from the allowance and again from the battery.
pub(super) const DRAW_PER_TICK: f32 = FULL_ENERGY / BEAT_TICKS as f32;

#[derive(Clone, Copy, Debug)]
pub struct Power {
    /// What is left of this beat's allowance.
    pub energy: f32,
    pub battery: f32,
    pub damage: u8,
    pub refit: Refit,
}

impl Power {
    pub fn new(refit: Refit) -> Self {
        Self { energy: FULL_ENERGY, battery: 0.0, damage: 0, refit }
    }

    /// Banks what was not spent, hands out the new allowance, then heals.
    pub fn beat(&mut self) {
        self.store(self.energy * self.refit.battery_yield());
        self.energy = FULL_ENERGY - f32::from(self.damage);
        self.damage = self.damage.saturating_sub(1);
    }

    /// Takes damage, and returns how many of the points went to the battery instead.
    pub fn hurt(&mut self, points: u8) -> u8 {
        let beyond = (self.damage + points).saturating_sub(MAX_DAMAGE);
        self.damage += points - beyond;
        self.store(beyond.into());
        beyond
    }

    /// One tick's thrust. A short allowance is spread over the rest of the beat, so that a damaged
    /// saucer is weak but never stops answering the stick.
    pub(super) fn draw_allowance(&mut self, ticks_to_beat: u32) -> f32 {
        let drawn = DRAW_PER_TICK.min(self.energy / ticks_to_beat as f32);
        self.energy -= drawn;
        drawn
    }

    pub(super) fn draw_battery(&mut self) -> f32 {
        let drawn = DRAW_PER_TICK.min(self.battery);
        self.battery -= drawn;
        drawn
    }

    pub fn affords(&self, purchase: Purchase) -> bool {
        self.energy + self.battery >= self.refit.price(purchase)
    }

    /// Pays from the allowance, and from the battery for whatever that leaves owing.
    pub(super) fn pay_for(&mut self, purchase: Purchase) -> bool {
        let affordable = self.affords(purchase);
        if affordable {
            let price = self.refit.price(purchase);
            let from_allowance = price.min(self.energy);
            self.energy -= from_allowance;
            self.battery = (self.battery - (price - from_allowance)).max(0.0);
        }
        affordable
    }

    fn store(&mut self, energy: f32) {
        self.battery = (self.battery + energy).min(self.refit.battery_capacity());
    }
}
