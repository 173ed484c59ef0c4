//! The story of a run, for the results screen and for unlocks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BossKind, EnemyKind, Upgrade, Weapon};
use crate::math::TICKS_PER_SECOND;

/// The graph halves its detail whenever it reaches this many samples, so that a save stays small.
const MOST_SAMPLES: usize = 240;
const SOURCES: usize = 2 + Weapon::ALL.len() + Upgrade::ALL.len();

/// What dealt some damage to an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ram,
    Weapon(Weapon),
    Upgrade(Upgrade),
    /// An enemy's own mine, or an engine too hot for a leech.
    Hazard,
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ram => "Ramming",
            Self::Weapon(weapon) => weapon.name(),
            Self::Upgrade(upgrade) => upgrade.name(),
            Self::Hazard => "Hazards",
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Ram => "ram",
            Self::Weapon(weapon) => weapon.id(),
            Self::Upgrade(upgrade) => upgrade.id(),
            Self::Hazard => "hazard",
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let weapons = Weapon::ALL.iter().map(|&weapon| Self::Weapon(weapon));
        let upgrades = Upgrade::ALL.iter().map(|&upgrade| Self::Upgrade(upgrade));
        [Self::Ram, Self::Hazard].into_iter().chain(weapons).chain(upgrades)
    }

    /// Its place in [`Source::all`].
    fn index(self) -> usize {
        match self {
            Self::Ram => 0,
            Self::Hazard => 1,
            Self::Weapon(weapon) => 2 + weapon as usize,
            Self::Upgrade(upgrade) => 2 + Weapon::ALL.len() + upgrade as usize,
        }
    }
}

/// What hurt the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Enemy(EnemyKind),
    Boss(BossKind),
    Burnout,
    /// A built ship's collision.
    Crash,
}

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

/// Damage by source: an array in play, and a map by id when stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, u32>", into = "BTreeMap<String, u32>")]
struct Tally([f32; SOURCES]);

impl Default for Tally {
    fn default() -> Self {
        Self([0.0; SOURCES])
    }
}

impl From<BTreeMap<String, u32>> for Tally {
    fn from(stored: BTreeMap<String, u32>) -> Self {
        let mut tally = Self::default();
        for source in Source::all() {
            tally.0[source.index()] = stored.get(source.id()).map_or(0.0, |&damage| damage as f32);
        }
        tally
    }
}

impl From<Tally> for BTreeMap<String, u32> {
    fn from(tally: Tally) -> Self {
        let mut stored = Self::new();
        for (source, damage) in Source::all().zip(tally.0).filter(|&(_, damage)| damage >= 1.0) {
            stored.insert(source.id().into(), damage as u32);
        }
        stored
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
    damage: Tally,
    samples: Vec<Sample>,
    /// How many times the graph has halved its detail, from two samples a second.
    halvings: u8,
    /// The summed speed and heat, and the ticks, of the sample being taken.
    #[serde(skip)]
    pending: (f32, f32, u32),
    #[serde(skip)]
    pub(super) killer: Option<Cause>,
}

impl Log {
    pub fn cause_of_death(&self) -> Option<String> {
        let words = match self.killer? {
            Cause::Enemy(kind) => kind.row().epitaph,
            Cause::Boss(kind) => kind.row().epitaph,
            Cause::Burnout => "Burned out your own engine",
            Cause::Crash => "Broke up in a collision",
        };
        Some(words.into())
    }

    /// Hit points taken from enemies, without overkill, largest first.
    pub fn damage_by_source(&self) -> Vec<(Source, f32)> {
        let mut ranked: Vec<(Source, f32)> = Vec::new();
        for (source, damage) in Source::all().zip(self.damage.0).filter(|&(_, damage)| damage > 0.0) {
            ranked.insert(ranked.partition_point(|&(_, other)| other >= damage), (source, damage));
        }
        ranked
    }

    pub fn damage_from(&self, source: Source) -> f32 {
        self.damage.0[source.index()]
    }

    /// Speed and heat over the whole run, evenly spaced.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The log as it is stored, so that a resumed run equals one read back from a save.
    pub(super) fn stored(&self) -> Self {
        let damage = Tally(self.damage.0.map(f32::floor));
        Self { damage, pending: (0.0, 0.0, 0), killer: None, ..self.clone() }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let Self { kills, ram_kills, rams, tbones, burnouts, stars, elites, bosses, .. } = *self;
        let counts = [kills, ram_kills, rams, tbones, burnouts, stars, elites, bosses];
        if self.samples.len() >= MOST_SAMPLES
            || self.halvings > 20
            || counts.iter().any(|&count| count > 1 << 30)
        {
            return Err("resume.log: it holds more than any run could have".into());
        }
        Ok(())
    }

    /// A stored log, with room to grow.
    pub(super) fn reopened(&self) -> Self {
        let mut log = self.stored();
        log.samples.reserve(MOST_SAMPLES);
        log
    }

    pub(super) fn note_damage(&mut self, source: Source, damage: f32) {
        self.damage.0[source.index()] += damage;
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
