//! The story of a run, for the results screen and for unlocks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::math::TICKS_PER_SECOND;

/// The graph halves its detail whenever it reaches this many samples, so that a save stays small.
const MOST_SAMPLES: usize = 240;

/// The mean speed and heat over one stretch of the run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u16, u8)", into = "(u16, u8)")]
pub struct Sample {
    pub speed: u16,
    pub heat: u8,
}

impl From<(u16, u8)> for Sample {
    fn from((speed, heat): (u16, u8)) -> Self {
        Self { speed, heat }
    }
}

impl From<Sample> for (u16, u8) {
    fn from(sample: Sample) -> Self {
        (sample.speed, sample.heat)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Log {
    pub kills: u32,
    pub ram_kills: u32,
    pub rams: u32,
    pub tbones: u32,
    pub burnouts: u32,
    pub stars: u32,
    pub elites: u32,
    pub bosses: u32,
    pub best_chain: u32,
    pub best_streak: u32,
    pub top_speed: u32,
    /// These four stay 0 under rules with no Mach stages, and are then not stored.
    #[serde(skip_serializing_if = "is_zero")]
    pub best_mach: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub slams: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub perfect_slams: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub goals: u32,
    /// These three stay 0 until a part is salvaged. The last is the second in which the first one was.
    #[serde(skip_serializing_if = "is_zero")]
    pub parts_caught: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub parts_lost: u32,
    #[serde(skip_serializing_if = "is_zero")]
    pub first_part: u32,
    /// By the id of its source. It is filled only in a log that is stored: in play the ledger keeps count.
    pub(super) damage: BTreeMap<String, u32>,
    samples: Vec<Sample>,
    /// How many times the graph has halved its detail, from two samples a second.
    halvings: u8,
    /// The summed speed and heat, and the ticks, of the sample being taken.
    #[serde(skip)]
    pending: (f32, f32, u32),
}

pub(super) fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Log {
    /// Speed and heat over the whole run, evenly spaced.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let Self { kills, ram_kills, rams, tbones, burnouts, stars, elites, bosses, .. } = *self;
        let counts = [
            kills,
            ram_kills,
            rams,
            tbones,
            burnouts,
            stars,
            elites,
            bosses,
            self.slams,
            self.perfect_slams,
            self.goals,
            self.parts_caught,
            self.parts_lost,
        ];
        if self.samples.len() >= MOST_SAMPLES
            || self.halvings > 20
            || counts.iter().any(|&count| count > 1 << 30)
        {
            return Err("resume.log: it holds more than any run could have".into());
        }
        Ok(())
    }

    /// A copy without the sample that is being taken, and with room to grow.
    pub(super) fn reopened(&self) -> Self {
        let mut log = Self { pending: (0.0, 0.0, 0), ..self.clone() };
        log.samples.reserve(MOST_SAMPLES);
        log
    }

    pub(super) fn note_flight(&mut self, speed: f32, heat: f32) {
        self.top_speed = self.top_speed.max(speed as u32);
        self.pending = (self.pending.0 + speed, self.pending.1 + heat, self.pending.2 + 1);
        let (speeds, heats, ticks) = self.pending;
        if ticks >= (TICKS_PER_SECOND / 2) << self.halvings {
            self.pending = (0.0, 0.0, 0);
            self.samples
                .push(Sample { speed: (speeds / ticks as f32) as u16, heat: (heats / ticks as f32) as u8 });
        }
        if self.samples.len() == MOST_SAMPLES {
            self.halve_samples();
        }
    }

    fn halve_samples(&mut self) {
        for index in 0..MOST_SAMPLES / 2 {
            let (a, b) = (self.samples[2 * index], self.samples[2 * index + 1]);
            self.samples[index] = Sample { speed: a.speed.midpoint(b.speed), heat: a.heat.midpoint(b.heat) };
        }
        self.samples.truncate(MOST_SAMPLES / 2);
        self.halvings += 1;
    }
}
