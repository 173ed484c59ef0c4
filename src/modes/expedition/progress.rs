//! A suspended run: plain progress from which the world is rebuilt, so that it survives retuning.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Expedition, Log, Pick, Reason, Route, SECTORS, Setup, Stage, Upgrade, WEAPON_SLOTS, Weapon};
use crate::math::ticks;

/// Far more than any run reaches, and small enough that counting on from it cannot overflow.
const MOST_COUNT: u32 = 1 << 30;
const MOST_LEVEL: u32 = 1000;
/// The player gets this long to find the controls again.
const GRACE_TICKS: u32 = ticks(2.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// Counted from 0.
    pub sector: u32,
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
    pub log: Log,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            sector: 0,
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
            log: Log::default(),
        }
    }
}

impl Progress {
    pub(super) fn check(&self) -> Result<(), String> {
        let is_share = |share: f32| share > 0.0 && share <= 1.0;
        let is_underway = matches!(self.stage, Stage::Cruise | Stage::Boss);
        let counts = [self.clock, self.ticks, self.deals, self.rerolls_used, self.revives_used];
        let rules = [
            ((self.sector as usize) < SECTORS.len(), "sector: there is no such sector"),
            (
                is_underway || (self.sector as usize) < SECTORS.len() - 1,
                "stage: no route follows the last sector",
            ),
            (self.stage != Stage::Detour(Route::Straight), "stage: going straight on is not a detour"),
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
        if let Some((id, _)) = self.weapons.iter().find(|(id, _)| Weapon::from_id(id).is_none()) {
            return Err(format!("resume.weapons: there is no weapon {id:?}"));
        }
        if let Some(id) = self.upgrades.keys().find(|id| Upgrade::from_id(id).is_none()) {
            return Err(format!("resume.upgrades: there is no upgrade {id:?}"));
        }
        self.log.check()
    }
}

impl Expedition {
    pub fn progress(&self) -> Progress {
        let ids = |picks: &mut dyn Iterator<Item = Pick>| picks.map(|pick| pick.id().to_owned()).collect();
        let mut upgrades = BTreeMap::new();
        for (upgrade, level) in self.build.upgrades() {
            upgrades.insert(upgrade.id().to_owned(), level.into());
        }
        Progress {
            sector: self.voyage.sector as u32,
            stage: self.voyage.stage,
            clock: self.voyage.clock,
            ticks: self.now,
            health: (self.ship().hp() / self.ship().stats().hp).clamp(0.01, 1.0),
            boss_health: self.boss.as_ref().map_or(1.0, |boss| boss.health().max(0.01)),
            score: self.score,
            level: self.level,
            scrap: self.scrap,
            weapons: self.build.weapons().map(|(weapon, level)| (weapon.id().to_owned(), level)).collect(),
            upgrades,
            owed: self.deck.owed.clone(),
            cards: ids(&mut self.deck.offer.iter().flat_map(|offer| &offer.cards).map(|card| card.pick)),
            deals: self.deck.deals,
            banished: ids(&mut self.deck.banished.iter().copied()),
            rerolls_used: self.deck.rerolls_used,
            revives_used: self.revives_used,
            log: self.log.stored(),
        }
    }

    /// The setup that carries this run on from where it is now.
    pub fn suspend(&self) -> Setup {
        Setup { resume: Some(self.progress()), ..self.setup.clone() }
    }

    pub(super) fn resume(&mut self, progress: &Progress) {
        self.log = progress.log.reopened();
        (self.now, self.score, self.revives_used) = (progress.ticks, progress.score, progress.revives_used);
        (self.level, self.scrap) = (progress.level, progress.scrap);
        self.resume_build(progress);
        self.world.set_health(progress.health * self.ship().stats().hp);
        if self.script.has_levels() {
            self.world.ship.invulnerable_ticks = GRACE_TICKS;
        }
        self.begin_sector(progress.sector as usize);
        if progress.stage == Stage::Boss {
            self.begin_boss_fight();
            self.boss.iter_mut().for_each(|boss| boss.set_health(progress.boss_health));
        }
        (self.voyage.stage, self.voyage.clock) = (progress.stage, progress.clock);
        self.resume_deck(progress);
    }

    /// A level that retuning has since put out of reach becomes the highest that there is.
    fn resume_build(&mut self, progress: &Progress) {
        for (weapon, level) in
            progress.weapons.iter().filter_map(|(id, level)| Some((Weapon::from_id(id)?, level)))
        {
            self.build.set_weapon(weapon, *level);
        }
        for (upgrade, level) in
            progress.upgrades.iter().filter_map(|(id, level)| Some((Upgrade::from_id(id)?, level)))
        {
            self.build.set_upgrade(upgrade, (*level).min(u8::MAX.into()) as u8);
        }
        self.refit();
    }

    fn resume_deck(&mut self, progress: &Progress) {
        self.deck.owed.clone_from(&progress.owed);
        self.deck.banished = progress.banished.iter().filter_map(|id| Pick::from_id(id)).collect();
        (self.deck.deals, self.deck.rerolls_used) = (progress.deals, progress.rerolls_used);
        let open_card =
            |place: usize| Pick::from_id(progress.cards.get(place)?).filter(|&pick| self.can_offer(pick));
        self.deal(&[0, 1, 2].map(open_card), &[]);
    }
}
