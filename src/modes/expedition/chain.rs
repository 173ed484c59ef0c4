//! The redline chain: a multiplier that grows with unbroken thrust above 95 heat, and ends on any release.

use super::{Event, Expedition, Stat};
use crate::math::ticks;

/// The heat above which thrust pays.
pub const REDLINE: f32 = 95.0;
pub const MOST_CHAIN: u32 = 8;
/// The starter hull lasts about six seconds in the redline, so the last step is a gamble.
const STEP_TICKS: u32 = ticks(0.75);
/// What each step of the chain adds to the worth of dropped scrap.
const SCRAP_PER_STEP: f32 = 0.1;
/// Reaching a step scores this much times its square, so one long chain beats many short ones.
const STEP_SCORE: f32 = 10.0;

#[derive(Clone, Default)]
pub(super) struct Chain {
    /// Unbroken ticks of thrust in the redline.
    ticks: u32,
}

impl Expedition {
    /// The score multiplier, from 1 to [`MOST_CHAIN`].
    pub fn chain(&self) -> u32 {
        (1 + self.chain.ticks / STEP_TICKS).min(MOST_CHAIN)
    }

    /// How far the chain is toward its next step, from 0 to 1.
    pub fn chain_progress(&self) -> f32 {
        if self.chain() == MOST_CHAIN {
            1.0
        } else {
            (self.chain.ticks % STEP_TICKS) as f32 / STEP_TICKS as f32
        }
    }

    pub(super) fn is_redlining(&self) -> bool {
        self.ship().is_thrusting() && !self.ship().is_stalled() && self.ship().heat() > REDLINE
    }

    /// Multiplies the scrap that a kill drops.
    pub(super) fn chain_scrap_bonus(&self) -> f32 {
        1.0 + SCRAP_PER_STEP * (self.chain() - 1) as f32
    }

    pub(super) fn count_chain(&mut self) {
        let before = self.chain();
        self.chain.ticks = if self.is_redlining() { self.chain.ticks + 1 } else { 0 };
        let after = self.chain();
        if after > before {
            self.add_score(STEP_SCORE * after as f32);
            self.log.best_chain = self.log.best_chain.max(after);
            self.events.push(Event::Chain(after));
        } else if after < before {
            self.events.push(Event::ChainEnded(before));
            if let Some(pull) = self.perk(Stat::Payday).filter(|_| !self.ship().is_stalled()) {
                self.attract_pickups(pull * before as f32);
            }
        }
    }

    /// Scores points, times the chain and what the danger and mods pay.
    pub(super) fn add_score(&mut self, points: f32) {
        if !self.is_over() {
            let worth = self.chain() as f32 * self.danger_rules().score * self.rating(Stat::ScoreValue);
            self.score = self.score.saturating_add((points * worth).round() as u32);
        }
    }
}
