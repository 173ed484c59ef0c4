//! A suspended run: plain progress from which the world is rebuilt, so that it survives retuning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::voyage::Script;
use super::{Expedition, Log, Loose, Reason, Route, SavedMach, Setup, Stage, WEAPON_SLOTS};
use crate::math::Random;
use crate::modes::Rules;
use crate::pack::{Pack, Twist, Upgrade, Weapon};
use crate::spec::{Assembly, SPEED_LIMIT};

/// Far more than any run reaches, and small enough that counting on from it cannot overflow.
const MOST_COUNT: u32 = 1 << 30;
const MOST_LEVEL: u32 = 1000;
const MOST_SECTORS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// Counted from 0.
    pub sector: u32,
    /// Which of the sectors on offer was taken at each depth, from 0. Where none is noted, it was the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forks: Vec<u32>,
    /// The ids of the curses taken in Overburn, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub curses: Vec<String>,
    pub stage: Stage,
    /// Ticks into the stage, and into the whole run.
    pub clock: u32,
    pub ticks: u32,
    /// The shares that are left of the hull, and of the boss if one is being fought.
    pub health: f32,
    pub boss_health: f32,
    pub score: u32,
    pub level: u32,
    pub scrap: f32,
    /// Ids and levels. Weapons are in slot order.
    pub weapons: Vec<(String, u8)>,
    pub upgrades: BTreeMap<String, u32>,
    /// The offers that are still to be answered, and the cards of the open one.
    pub owed: Vec<Reason>,
    pub cards: Vec<String>,
    pub deals: u32,
    pub banished: Vec<String>,
    pub rerolls_used: u32,
    pub revives_used: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mach: Option<SavedMach>,
    /// The ship's parts, under rules that have salvage, and the parts that are flying along with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<Assembly>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loose: Vec<String>,
    /// The tick from which the Shipyard is open, if a refit is owed. Edits are in the journal alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refit: Option<u32>,
    pub log: Log,
    /// In a sector that is a map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<Checkpoint>,
}

/// What a map's world is rebuilt from, besides the seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Checkpoint {
    /// The indices of the places that are done.
    pub done: Vec<u32>,
    pub at: [f32; 2],
    pub velocity: [f32; 2],
    /// In radians.
    pub heading: f32,
    pub heat: f32,
    /// The links of the redline chain.
    pub chain: u32,
    /// The health of each part of a built ship, from 0 to 1.
    pub parts: Vec<f32>,
    /// For each hulk, a digit to a part: 0 is gone and 9 is whole. One that is untouched has none.
    pub hulks: Vec<String>,
    /// The counts, buffs and cooldowns of the rules that have any.
    pub rules: Vec<String>,
    /// The ticks of cruising since the last shooting star, or since the start if none has come.
    pub star_wait: u32,
    pub has_had_star: bool,
    /// The ticks of Star Power that are left.
    pub star_power: u32,
}

impl Checkpoint {
    fn is_sound(&self) -> bool {
        let within = |values: &[f32], most: f32| values.iter().all(|value| value.abs() <= most);
        within(&self.at, 1e7)
            && within(&self.velocity, 3.0 * SPEED_LIMIT)
            && within(&[self.heading, self.heat], 100.0)
            && self.chain.max(self.star_wait) <= MOST_COUNT
            && self.parts.iter().all(|health| (0.0..=1.0).contains(health))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            sector: 0,
            forks: Vec::new(),
            curses: Vec::new(),
            stage: Stage::Cruise,
            clock: 0,
            ticks: 0,
            health: 1.0,
            boss_health: 1.0,
            score: 0,
            level: 1,
            scrap: 0.0,
            weapons: Vec::new(),
            upgrades: BTreeMap::new(),
            owed: Vec::new(),
            cards: Vec::new(),
            deals: 0,
            banished: Vec::new(),
            rerolls_used: 0,
            revives_used: 0,
            mach: None,
            ship: None,
            loose: Vec::new(),
            refit: None,
            log: Log::default(),
            checkpoint: None,
        }
    }
}

impl Progress {
    pub(super) fn check(&self, pack: &Pack, may_overburn: bool) -> Result<(), String> {
        // Each curse opens one more sector.
        let sectors = pack.depths() + self.curses.len();
        let is_last = self.sector as usize + 1 == sectors;
        let is_deciding = may_overburn && is_last && matches!(self.stage, Stage::Cleared | Stage::Curse);
        let is_share = |share: f32| share > 0.0 && share <= 1.0;
        let is_underway = matches!(self.stage, Stage::Cruise | Stage::Boss | Stage::Start);
        let counts = [self.clock, self.ticks, self.deals, self.rerolls_used, self.revives_used];
        let rules = [
            ((self.sector as usize) < sectors, "sector: there is no such sector"),
            (
                (0..)
                    .zip(&self.forks)
                    .all(|(sector, &fork)| (fork as usize) < pack.sectors_at(sector).count()),
                "forks: there is no such sector",
            ),
            (is_underway || is_deciding || !is_last, "stage: no route follows the last sector"),
            (is_deciding || self.stage != Stage::Curse, "stage: no curse is due"),
            (
                self.curses.is_empty()
                    || (may_overburn && self.sector as usize + 2 >= sectors && sectors < MOST_SECTORS),
                "curses: there is one for each sector of Overburn",
            ),
            (self.curses.iter().all(|id| pack.find::<Twist>(id).is_some()), "curses: there is no such curse"),
            (self.stage != Stage::OnRoute(Route::Straight), "stage: going straight on is not a detour"),
            (
                self.checkpoint.as_ref().is_none_or(Checkpoint::is_sound),
                "checkpoint: no ship could be flying so",
            ),
            (is_share(self.health), "health: must be over 0 and at most 1"),
            (is_share(self.boss_health), "bossHealth: must be over 0 and at most 1"),
            ((1..=MOST_LEVEL).contains(&self.level), "level: must be from 1 to 1000"),
            ((0.0..1e6).contains(&self.scrap), "scrap: must be from 0 to a million"),
            (self.weapons.len() <= WEAPON_SLOTS, "weapons: there are more than the ship has slots"),
            (self.owed.len() <= MOST_LEVEL as usize, "owed: there are more than any run could earn"),
            (
                counts.iter().all(|&count| count <= MOST_COUNT),
                "ticks: a count is more than any run could reach",
            ),
        ];
        if let Some((_, broken)) = rules.iter().find(|rule| !rule.0) {
            return Err(format!("resume.{broken}"));
        }
        self.check_ids(pack)?;
        self.log.check()
    }

    fn check_ids(&self, pack: &Pack) -> Result<(), String> {
        if let Some((id, _)) = self.weapons.iter().find(|(id, _)| pack.find::<Weapon>(id).is_none()) {
            return Err(format!("resume.weapons: there is no weapon {id:?}"));
        }
        if let Some(id) = self.upgrades.keys().find(|id| pack.find::<Upgrade>(id).is_none()) {
            return Err(format!("resume.upgrades: there is no upgrade {id:?}"));
        }
        if let Some(Err(cause)) = self.ship.as_ref().map(|ship| ship.made_of(pack)) {
            return Err(format!("resume.ship: {cause}"));
        }
        if let Some(text) = self.loose.iter().find(|text| Loose::from_text(text, pack).is_none()) {
            return Err(format!("resume.loose: \"{text}\" is no loose part"));
        }
        Ok(())
    }
}

impl Expedition {
    pub fn progress(&self) -> Progress {
        let mut progress = Progress {
            ticks: self.now(),
            score: self.score(),
            boss_health: self.boss().map_or(1.0, |boss| boss.health().max(0.01)),
            log: self.common.ledger.stored_log(self.pack()),
            ..Progress::default()
        };
        self.player.store(&mut progress, self.pack());
        self.voyage.store(&mut progress, &self.player);
        if let Some(checkpoint) = &mut progress.checkpoint {
            checkpoint.hulks = self.space.crowd.scars();
            checkpoint.rules = self.player.memories(self.now(), self.pack());
        }
        self.fate().store(&mut progress, self.pack());
        progress
    }

    /// The setup that carries this run on from where it is now.
    pub fn suspend(&self) -> Setup {
        Setup { resume: Some(self.progress()), ..self.setup.clone() }
    }

    /// What the world was rebuilt from in the last step, if it was. A run that starts from this is in the very same state.
    pub fn checkpoint(&self) -> Option<&Setup> {
        self.checkpoint.as_deref()
    }

    /// Rebuilds the world from plain progress, if the voyage has come to a checkpoint. It happens in live play
    /// too, so that continuing a run cannot differ from not having left it.
    pub(super) fn pass_checkpoint(&mut self) {
        if !self.voyage.take_checkpoint() || self.common.ledger.ended().is_some() {
            return;
        }
        let setup = self.suspend();
        // A pack can take a run past what progress may hold. It then goes on as it is, from its last checkpoint.
        let Ok(mut next) = Self::scripted(&setup, self.seed, Script::Voyage, Some(self.world())) else {
            return;
        };
        std::mem::swap(&mut next.common.facts.events, &mut self.common.facts.events);
        *self = Self { checkpoint: Some(Box::new(setup)), moved: self.moved, ..next };
    }

    pub(super) fn resume(&mut self, progress: &Progress) {
        self.common.now = progress.ticks;
        self.common.ledger = Ledger::resumed(&progress.log, progress.score, self.pack());
        if progress.checkpoint.is_some() {
            self.common.random =
                Random::new(self.seed.wrapping_add(u64::from(progress.ticks) << 32), "expedition");
        }
        self.with_parts(|player, space, voyage, tick| {
            player.resume(progress, tick.pack);
            voyage.resume(progress, player, space, tick);
            player.resume_salvage(progress, tick.pack);
            if let Some(checkpoint) = &progress.checkpoint {
                space.crowd.scar(&checkpoint.hulks);
                player.resume_pace(checkpoint, progress.health, tick.pack);
            }
            if progress.checkpoint.is_none() || !progress.cards.is_empty() {
                player.resume_offer(progress, tick.pack);
            }
        });
    }
}
