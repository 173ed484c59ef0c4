//! The redline chain: a multiplier that grows with unbroken thrust above 95 heat, and ends on any release.

use super::REDLINE;
use crate::math::ticks;
use crate::pack::ChainRules;
use crate::sim::Ship;

pub(super) fn is_redlining(ship: &Ship) -> bool {
    ship.is_thrusting() && !ship.is_stalled() && ship.heat() > REDLINE
}

#[derive(Clone, Default)]
pub struct Chain {
    /// Unbroken ticks of thrust in the redline.
    ticks: u32,
}

impl Chain {
    pub fn multiplier(&self, rules: &ChainRules) -> u32 {
        (1 + self.ticks / ticks(rules.step)).min(rules.most)
    }

    /// How far it is toward its next step, from 0 to 1.
    pub fn progress(&self, rules: &ChainRules) -> f32 {
        let step = ticks(rules.step);
        if self.multiplier(rules) == rules.most { 1.0 } else { (self.ticks % step) as f32 / step as f32 }
    }

    /// Multiplies the scrap that a kill drops.
    pub(super) fn scrap_bonus(&self, rules: &ChainRules) -> f32 {
        1.0 + rules.scrap_per_step * (self.multiplier(rules) - 1) as f32
    }

    pub(super) fn count(&mut self, is_redlining: bool) {
        self.ticks = if is_redlining { self.ticks + 1 } else { 0 };
    }
}
