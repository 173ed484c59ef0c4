//! The redline chain: a multiplier that grows above 95 heat, with unbroken thrust or with rams.

use super::REDLINE;
use crate::math::ticks;
use crate::pack::ChainRules;
use crate::sim::Ship;

/// A chain of rams outlasts this much coasting, so that it is there for the slam and survives a reversal.
const LONGEST_COAST: u32 = ticks(0.5);

pub(super) fn is_redlining(ship: &Ship) -> bool {
    ship.is_thrusting() && !ship.is_stalled() && ship.heat() > REDLINE
}

#[derive(Clone, Default)]
pub struct Chain {
    /// Rams in the redline, or under the rules that count no rams, unbroken ticks of thrust there.
    links: u32,
    /// The rams of this tick.
    rams: u32,
}

impl Chain {
    pub fn multiplier(&self, rules: &ChainRules) -> u32 {
        (1 + self.links / links_per_step(rules)).min(rules.most)
    }

    /// How far it is toward its next step, from 0 to 1.
    pub fn progress(&self, rules: &ChainRules) -> f32 {
        let step = links_per_step(rules);
        if self.multiplier(rules) == rules.most { 1.0 } else { (self.links % step) as f32 / step as f32 }
    }

    /// Multiplies the scrap that a kill drops.
    pub(super) fn scrap_bonus(&self, rules: &ChainRules) -> f32 {
        1.0 + rules.scrap_per_step * (self.multiplier(rules) - 1) as f32
    }

    pub(super) fn note_ram(&mut self) {
        self.rams += 1;
    }

    /// `coasted` is the unbroken ticks without thrust.
    pub(super) fn count(&mut self, ship: &Ship, coasted: u32, is_slamming: bool, rules: &ChainRules) {
        let rams = std::mem::take(&mut self.rams);
        self.links = match rules.rams {
            0 if is_redlining(ship) => self.links + 1,
            0 => 0,
            _ if is_slamming => self.links + rams,
            _ if ship.is_stalled() || coasted > LONGEST_COAST => 0,
            _ => self.links + if ship.heat() > REDLINE { rams } else { 0 },
        };
    }

    pub(super) fn links(&self) -> u32 {
        self.links
    }

    pub(super) fn of(links: u32) -> Self {
        Self { links, rams: 0 }
    }

    pub(super) fn end(&mut self) {
        self.links = 0;
    }
}

fn links_per_step(rules: &ChainRules) -> u32 {
    if rules.rams > 0 { rules.rams } else { ticks(rules.step) }
}
