//! What the ship has become: its weapons, upgrades and mods.

use super::Pick;
use super::burden::Burden;
use super::links::Ties;
use super::ratings::{Ratings, Tweaks};
use crate::math::StateHash;
use crate::modes::expedition::Source;
use crate::pack::{Bonus, Id, Mod, Pack, ShipPart, Stat, Twist, Upgrade, Weapon};
use crate::sim::built::Rig;
use crate::spec::{Craft, Stats};

pub const WEAPON_SLOTS: usize = 4;
/// A hull rams comfortably if its top speed is this many times the speed that a ram takes.
const RAM_MARGIN: f32 = 1.2;

/// A weapon in its slot.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub weapon: Id<Weapon>,
    pub level: u8,
    /// How far it has reloaded; it can fire at 1.
    pub loaded: f32,
}

#[derive(Clone)]
pub struct Build {
    hull: Stats,
    /// The hull, as a holder of rules.
    craft: Option<Source>,
    /// The parts that have rules or change numbers, and how many of each the ship has.
    parts: Vec<(Id<ShipPart>, u8)>,
    burden: Option<Burden>,
    mods: Vec<Id<Mod>>,
    twists: Vec<Id<Twist>>,
    pub(super) slots: Vec<Slot>,
    /// In the pack's order.
    upgrades: Vec<(Id<Upgrade>, u8)>,
    ratings: Ratings,
    bonuses: Vec<Id<Bonus>>,
    /// Those of everything in it, together.
    pub(super) ties: Ties,
}

impl Build {
    pub(super) fn new(pack: &Pack, craft: &Craft, mods: Vec<Id<Mod>>) -> Self {
        let (hull, craft) = (craft.stats(), holder_in(pack, craft));
        let ratings = Ratings::new(hull, &[]);
        let mut build = Self {
            hull,
            craft,
            parts: Vec::new(),
            burden: None,
            mods,
            twists: Vec::new(),
            slots: Vec::new(),
            upgrades: Vec::new(),
            ratings,
            bonuses: Vec::new(),
            ties: Ties::default(),
        };
        build.rate(pack);
        build
    }

    /// Each weapon and its level, in slot order.
    pub fn weapons(&self) -> impl Iterator<Item = (Id<Weapon>, u8)> {
        self.slots.iter().map(|slot| (slot.weapon, slot.level))
    }

    /// Each upgrade that has been taken, and how many times.
    pub fn upgrades(&self) -> impl Iterator<Item = (Id<Upgrade>, u8)> {
        self.upgrades.iter().copied()
    }

    pub fn mods(&self) -> &[Id<Mod>] {
        &self.mods
    }

    /// The bonuses that its tags have earned.
    pub fn bonuses(&self) -> &[Id<Bonus>] {
        &self.bonuses
    }

    pub fn ratings(&self) -> &Ratings {
        &self.ratings
    }

    /// The level of a weapon or an upgrade, or 0 if the ship does not have it.
    pub fn level(&self, pick: impl Into<Pick>) -> u8 {
        match pick.into() {
            Pick::Weapon(wanted) => {
                self.weapons().find(|&(id, _)| id == wanted).map_or(0, |(_, level)| level)
            }
            Pick::Upgrade(wanted) => {
                self.upgrades().find(|&(id, _)| id == wanted).map_or(0, |(_, level)| level)
            }
            Pick::Repair => 0,
        }
    }

    /// Whether the hull is too slow to ram without running hot, as the baseline is at first.
    pub fn is_too_slow_to_ram(&self) -> bool {
        self.ratings[Stat::TopSpeed] < self.ratings[Stat::RamSpeed] * RAM_MARGIN
    }

    /// Everything in it that may carry rules, with its level.
    pub fn rule_holders(&self) -> impl Iterator<Item = (Source, u8)> {
        let mods = self.mods.iter().map(|&id| (Source::Mod(id), 1));
        let upgrades = self.upgrades().map(|(id, level)| (Source::Upgrade(id), level));
        self.craft
            .into_iter()
            .map(|hull| (hull, 1))
            .chain(self.parts.iter().map(|&(id, count)| (Source::Part(id), count)))
            .chain(mods)
            .chain(self.twists.iter().map(|&id| (Source::Twist(id), 1)))
            .chain(upgrades)
            .chain(self.bonuses.iter().map(|&id| (Source::Bonus(id), 1)))
            .chain(self.weapons().map(|(id, level)| (Source::Weapon(id), level)))
    }

    /// Whether a card for this weapon could be taken now.
    pub(super) fn has_room_for(&self, pack: &Pack, weapon: Id<Weapon>) -> bool {
        let level = self.level(weapon);
        if let Some(recipe) = Pick::Weapon(weapon).recipe(pack) {
            let needs = |part: Pick| if let Pick::Weapon(_) = part { part.levels(pack) } else { 1 };
            return recipe.cards().all(|part| self.level(part) >= needs(part));
        }
        let is_fused =
            || self.cards().any(|held| held.recipe(pack).is_some_and(|it| it.takes(weapon.into())));
        if level == 0 {
            self.slots.len() < WEAPON_SLOTS && !is_fused()
        } else {
            level < pack[weapon].top_level()
        }
    }

    /// Fits a weapon at a level. A fusion takes the place of its parts.
    pub(super) fn set_weapon(&mut self, pack: &Pack, weapon: Id<Weapon>, level: u8) {
        let level = level.clamp(1, pack[weapon].top_level());
        let recipe = Pick::Weapon(weapon).recipe(pack);
        self.slots.retain(|slot| !recipe.is_some_and(|recipe| recipe.takes(slot.weapon.into())));
        match self.slots.iter_mut().find(|slot| slot.weapon == weapon) {
            Some(slot) => slot.level = level,
            None => self.slots.push(Slot { weapon, level, loaded: 1.0 }),
        }
        self.rate(pack);
    }

    pub(super) fn set_upgrade(&mut self, pack: &Pack, upgrade: Id<Upgrade>, level: u8) {
        self.upgrades.retain(|&(id, _)| id != upgrade);
        if level > 0 {
            let place = self.upgrades.partition_point(|&(id, _)| id < upgrade);
            self.upgrades.insert(place, (upgrade, level.min(pack[upgrade].levels as u8)));
        }
        self.rate(pack);
    }

    pub(super) fn set_twists(&mut self, pack: &Pack, twists: &[Id<Twist>]) {
        self.twists = twists.to_vec();
        self.rate(pack);
    }

    pub(super) fn set_hull(&mut self, pack: &Pack, hull: Stats) {
        self.hull = hull;
        self.rate(pack);
    }

    /// Counts the living parts of a rig, which is `carried` by a hull or is the ship. Returns whether that changed anything.
    pub(super) fn set_parts(&mut self, pack: &Pack, rig: &Rig, carried: bool) -> bool {
        let matters = |part: &ShipPart| part.rules.len() + part.add.0.len() + part.scale.0.len() > 0;
        let count = |id| {
            (
                id,
                rig.parts().filter(|part| part.cell.part.id == id && (part.salvaged || !carried)).count()
                    as u8,
            )
        };
        let parts = pack.all().filter(|&id| matters(&pack[id])).map(count).filter(|(_, count)| *count > 0);
        let burden = pack.salvage.as_ref().filter(|_| carried).map(|rules| Burden::of(rig, &rules.on_hulls));
        let has_changed = burden != self.burden || !parts.clone().eq(self.parts.iter().copied());
        if has_changed {
            (self.parts, self.burden) = (parts.collect(), burden);
            self.rate(pack);
        }
        has_changed
    }

    fn rate(&mut self, pack: &Pack) {
        self.bonuses = self.earned_bonuses(pack);
        self.ties = self.rule_holders().fold(Ties::default(), |ties, (it, _)| ties.and(Ties::of(it, pack)));
        let mut tweaks = Vec::new();
        let mut take =
            |add, scale, levels| tweaks.extend((1..=levels).map(|level| Tweaks { add, scale, level }));
        self.bonuses.iter().for_each(|&id| take(&pack[id].add, &pack[id].scale, 1));
        self.mods.iter().for_each(|&id| take(&pack[id].add, &pack[id].scale, 1));
        self.upgrades.iter().for_each(|&(id, levels)| take(&pack[id].add, &pack[id].scale, levels));
        self.parts.iter().for_each(|&(id, count)| take(&pack[id].add, &pack[id].scale, count));
        self.twists.iter().for_each(|&id| take(&pack[id].add, &pack[id].scale, 1));
        self.ratings = Ratings::new(self.burden.map_or(self.hull, |burden| burden.on(self.hull)), &tweaks);
    }

    pub(in crate::modes::expedition) fn hash_into(&self, pack: &Pack, hash: &mut StateHash) {
        let weapons = self.weapons().map(|(id, level)| (pack.ordinal(id), level));
        let upgrades = self.upgrades().map(|(id, level)| (pack.ordinal(id), level));
        weapons.chain(upgrades).for_each(|(place, level)| hash.word(place as u32 * 256 + u32::from(level)));
    }
}

/// The pack's entry for a hull.
fn holder_in(pack: &Pack, craft: &Craft) -> Option<Source> {
    let Craft::Hull(hull) = craft else { return None };
    Some(Source::Hull(pack.hulls.position(&hull.id)? as u8))
}
