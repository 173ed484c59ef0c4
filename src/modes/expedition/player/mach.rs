//! Pressure, and the Mach stages that it lifts the ship through.

use serde::{Deserialize, Serialize};

use crate::math::{DT, StateHash, ticks};
use crate::pack::MachStage;

/// A new stage starts with this much pressure, and one that is fallen back to with this much, so that
/// neither is left again at once.
const AFTER_CLIMB: f32 = 0.3;
const AFTER_DROP: f32 = 0.5;
/// A lost stage's boost ebbs by this much a second. All at once, the speed cap would feel like a wall.
const EBB: f32 = 0.9;
/// How quickly the view follows the boost, per second.
const WIDENING_RATE: f32 = 1.8;

/// What a checkpoint keeps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMach {
    pub stage: u32,
    pub pressure: f32,
    pub ceiling: u32,
}

#[derive(Clone, Debug)]
pub struct Mach {
    /// Never empty.
    stages: Vec<MachStage>,
    stage: u32,
    pressure: f32,
    ceiling: u32,
    boost: f32,
    widening: f32,
    /// The ticks for which pressure does not leak.
    held: u32,
}

impl Mach {
    /// `None` if there are no stages.
    pub fn new(stages: &[MachStage], ceiling: u32) -> Option<Self> {
        let boost = stages.first()?.boost;
        let mut mach = Self {
            stages: stages.to_vec(),
            stage: 1,
            pressure: 0.0,
            ceiling,
            boost,
            widening: boost.sqrt(),
            held: 0,
        };
        mach.set_ceiling(ceiling);
        Some(mach)
    }

    /// From 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// How many stages there are.
    pub fn stages(&self) -> u32 {
        self.stages.len() as u32
    }

    pub fn rules(&self) -> &MachStage {
        &self.stages[self.stage as usize - 1]
    }

    /// How full the stage is, from 0 to 1.
    pub fn pressure(&self) -> f32 {
        self.pressure.clamp(0.0, 1.0)
    }

    /// The highest stage that pressure can reach for now.
    pub fn ceiling(&self) -> u32 {
        self.ceiling
    }

    pub fn set_ceiling(&mut self, ceiling: u32) {
        self.ceiling = ceiling.clamp(1, self.stages());
        self.stage = self.stage.min(self.ceiling);
    }

    /// What the flight rules' boost is multiplied by.
    pub fn boost(&self) -> f32 {
        self.boost
    }

    /// How much wider than at rest the view is: the square root of the boost, eased.
    pub fn widening(&self) -> f32 {
        self.widening
    }

    pub fn saved(&self) -> SavedMach {
        SavedMach { stage: self.stage, pressure: self.pressure(), ceiling: self.ceiling }
    }

    pub fn restore(&mut self, saved: SavedMach) {
        self.stage = saved.stage.max(1);
        self.set_ceiling(saved.ceiling);
        self.pressure = if saved.pressure > 0.0 { saved.pressure.min(1.0) } else { 0.0 };
        (self.boost, self.widening, self.held) = (self.rules().boost, self.rules().boost.sqrt(), 0);
    }

    /// Stops the leak for a while.
    pub fn hold(&mut self, seconds: f32) {
        self.held = self.held.max(ticks(seconds));
    }

    /// Adds a share of a stage, or takes one away. The stage follows in the next tick.
    pub fn press(&mut self, share: f32) {
        self.pressure += share;
    }

    /// Falls one stage, as after a burnout or a crash. At the first, only the pressure is lost.
    pub(super) fn drop_stage(&mut self) {
        self.pressure = if self.stage > 1 { self.pressure.clamp(AFTER_CLIMB, AFTER_DROP) } else { 0.0 };
        self.stage = (self.stage - 1).max(1);
    }

    pub(super) fn tick(&mut self) {
        if self.pressure >= 1.0 && self.stage < self.ceiling {
            (self.stage, self.pressure) = (self.stage + 1, AFTER_CLIMB);
        } else if self.pressure < 0.0 && self.stage > 1 {
            (self.stage, self.pressure) = (self.stage - 1, AFTER_DROP);
        }
        self.pressure = self.pressure.clamp(0.0, 1.0);
        if self.held > 0 {
            self.held -= 1;
        } else if self.stage > 1 || self.pressure > 0.0 {
            self.pressure -= self.rules().leak * DT;
        }
        self.boost = self.rules().boost.max(self.boost - EBB * DT);
        self.widening += (self.boost.sqrt() - self.widening) * WIDENING_RATE * DT;
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        [self.stage, self.ceiling, self.held].into_iter().for_each(|word| hash.word(word));
        [self.pressure, self.boost, self.widening].into_iter().for_each(|value| hash.float(value));
    }
}
