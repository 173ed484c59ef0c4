//! The run's accounts: its score, its outcome, who dealt what damage, and what last hurt the ship.

use super::Log;
use crate::modes::Outcome;
use crate::pack::{Bonus, BossKind, EnemyKind, Id, Mod, Pack, Quirk, Rule, ShipPart, Twist, Upgrade, Weapon};

/// What dealt some damage to an enemy, or holds a rule that could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Ram,
    /// A ram made in a slam.
    Slam,
    /// The blast of something cracked that a ram destroyed.
    Detonation,
    /// What a burning enemy takes.
    Fire,
    /// An enemy's own mine, or an engine too hot for a leech.
    Hazard,
    /// The rules that a pack has for every ship.
    Pack,
    Weapon(Id<Weapon>),
    Upgrade(Id<Upgrade>),
    Mod(Id<Mod>),
    Twist(Id<Twist>),
    Bonus(Id<Bonus>),
    Enemy(Id<EnemyKind>),
    /// A place among the pack's hulls.
    Hull(u8),
    Part(Id<ShipPart>),
    Quirk(Id<Quirk>),
}

impl Source {
    pub fn is_ram(self) -> bool {
        matches!(self, Self::Ram | Self::Slam)
    }

    pub fn id(self, pack: &Pack) -> &str {
        self.entry(pack).0
    }

    pub fn name(self, pack: &Pack) -> &str {
        self.entry(pack).1
    }

    pub fn rules(self, pack: &Pack) -> &[Rule] {
        self.entry(pack).2
    }

    fn entry(self, pack: &Pack) -> (&str, &str, &[Rule]) {
        macro_rules! of {
            ($entry:expr) => {
                (&$entry.id, &$entry.name, &$entry.rules)
            };
        }
        match self {
            Self::Ram => ("ram", "Ramming", &[]),
            Self::Slam => ("slam", "Slamming", &[]),
            Self::Detonation => ("detonation", "Detonations", &[]),
            Self::Fire => ("fire", "Fire", &[]),
            Self::Hazard => ("hazard", "Hazards", &[]),
            Self::Pack => of!(pack),
            Self::Weapon(id) => of!(pack[id]),
            Self::Upgrade(id) => of!(pack[id]),
            Self::Mod(id) => of!(pack[id]),
            Self::Twist(id) => of!(pack[id]),
            Self::Bonus(id) => of!(pack[id]),
            Self::Enemy(id) => of!(pack[id]),
            Self::Hull(place) => {
                let entry = &pack.hulls[usize::from(place)];
                (&entry.hull.id, &entry.hull.name, &entry.rules)
            }
            Self::Part(id) => of!(pack[id]),
            Self::Quirk(id) => of!(pack[id]),
        }
    }

    fn all(pack: &Pack) -> impl Iterator<Item = Self> {
        [Self::Ram, Self::Slam, Self::Detonation, Self::Fire, Self::Hazard, Self::Pack]
            .into_iter()
            .chain(pack.all().map(Self::Weapon))
            .chain(pack.all().map(Self::Upgrade))
            .chain(pack.all().map(Self::Mod))
            .chain(pack.all().map(Self::Twist))
            .chain(pack.all().map(Self::Bonus))
            .chain(pack.all().map(Self::Enemy))
            .chain((0..pack.hulls.len() as u8).map(Self::Hull))
            .chain(pack.all().map(Self::Part))
            .chain(pack.all().map(Self::Quirk))
    }
}

/// What hurt the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Enemy(Id<EnemyKind>),
    Elite(Id<EnemyKind>, Id<Quirk>),
    Boss(Id<BossKind>),
    /// A rule that is not an enemy's.
    Rule(Source),
    Burnout,
    /// Motes that settled on the hull.
    Swarm,
    Storm,
    /// A built ship's collision.
    Crash,
}

impl Cause {
    pub fn epitaph(self, pack: &Pack) -> String {
        let (epitaph, name) = match self {
            Self::Enemy(kind) | Self::Elite(kind, _) => {
                (pack[kind].epitaph.as_str(), pack[kind].name.as_str())
            }
            Self::Boss(kind) => (pack[kind].epitaph.as_str(), pack[kind].name.as_str()),
            Self::Rule(Source::Quirk(quirk)) => {
                return format!("Destroyed by an elite: {}", pack[quirk].name);
            }
            Self::Rule(source) => ("", source.name(pack)),
            Self::Burnout => ("Burned out your own engine", ""),
            Self::Swarm => ("Lingered, and was eaten by the swarm", ""),
            Self::Storm => ("Caught by the storm", ""),
            Self::Crash => ("Broke up in a collision", ""),
        };
        if epitaph.is_empty() { format!("Destroyed by {name}") } else { epitaph.into() }
    }

    /// What to do about it next time, where that is the same in every pack.
    pub fn advice(self) -> Option<&'static str> {
        match self {
            Self::Burnout => Some("Let go before the orange arc is full."),
            Self::Swarm => Some("The swarm bites only a slow ship. Keep flying."),
            Self::Storm => Some("Once the boss is marked, beat it before the storm."),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Ledger {
    pub log: Log,
    pub last_harm: Option<Cause>,
    score: u32,
    /// The outcome, and the tick at which it was settled.
    ended: Option<(Outcome, u32)>,
    /// Hit points taken from enemies, without overkill.
    damage: Vec<(Source, f32)>,
}

impl Ledger {
    pub fn new() -> Self {
        let damage = Vec::with_capacity(64);
        Self { log: Log::default().reopened(), last_harm: None, score: 0, ended: None, damage }
    }

    /// The ledger of a suspended run.
    pub fn resumed(log: &Log, score: u32, pack: &Pack) -> Self {
        let mut ledger = Self { log: log.reopened(), score, ..Self::new() };
        let mut stored = std::mem::take(&mut ledger.log.damage);
        for source in Source::all(pack) {
            ledger.damage.extend(stored.remove(source.id(pack)).map(|damage| (source, damage as f32)));
        }
        ledger
    }

    /// The log as it is stored, so that a resumed run equals one read back from a save.
    pub fn stored_log(&self, pack: &Pack) -> Log {
        let mut log = self.log.reopened();
        for &(source, damage) in self.damage.iter().filter(|(_, damage)| *damage >= 1.0) {
            // A part, a hull and a card may have the same id.
            let known = log.damage.get(source.id(pack)).map_or(0, |known| *known);
            log.damage.insert(source.id(pack).into(), known.saturating_add(damage as u32));
        }
        log
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn outcome(&self) -> Outcome {
        self.ended.map_or(Outcome::Unfinished, |(outcome, _)| outcome)
    }

    /// The tick at which the outcome was settled.
    pub fn ended(&self) -> Option<u32> {
        self.ended.map(|(_, tick)| tick)
    }

    pub fn end(&mut self, outcome: Outcome, now: u32) {
        self.ended = Some((outcome, now));
    }

    pub fn cause_of_death(&self, pack: &Pack) -> Option<String> {
        (self.outcome() == Outcome::Lost).then(|| self.last_harm.unwrap_or(Cause::Crash).epitaph(pack))
    }

    /// Nothing counts once the run is over.
    pub fn add_score(&mut self, points: f32) {
        if self.ended.is_none() {
            self.score = self.score.saturating_add(points.round() as u32);
        }
    }

    pub fn note_damage(&mut self, source: Source, damage: f32) {
        if self.ended.is_some() {
            return;
        }
        match self.damage.iter_mut().find(|(known, _)| *known == source) {
            Some((_, sum)) => *sum += damage,
            None => self.damage.push((source, damage)),
        }
    }

    /// Largest first.
    pub fn damage_by_source(&self) -> Vec<(Source, f32)> {
        let mut ranked: Vec<(Source, f32)> = Vec::new();
        for &(source, damage) in self.damage.iter().filter(|(_, damage)| *damage > 0.0) {
            ranked.insert(ranked.partition_point(|&(_, other)| other >= damage), (source, damage));
        }
        ranked
    }
}
