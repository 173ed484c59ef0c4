//! What the ship has become: its weapons, upgrades and mods, and the numbers that they add up to.

use super::content::{Ratings, Tweak};
use super::{Mod, Stat, Upgrade, Weapon};
use crate::spec::Stats;

pub const WEAPON_SLOTS: usize = 4;
/// A hull rams comfortably if its top speed is this many times the speed that a ram takes.
const RAM_MARGIN: f32 = 1.2;

/// A weapon in its slot.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub weapon: Weapon,
    pub level: u8,
    /// How far it has reloaded; it can fire at 1.
    pub loaded: f32,
}

#[derive(Clone)]
pub struct Build {
    hull: Stats,
    mods: Vec<Mod>,
    pub(super) slots: Vec<Slot>,
    upgrades: [u8; Upgrade::ALL.len()],
    ratings: Ratings,
}

impl Build {
    pub(super) fn new(hull: Stats, mods: Vec<Mod>) -> Self {
        let ratings = Ratings::new(hull, &[]);
        let mut build = Self { hull, mods, slots: Vec::new(), upgrades: [0; Upgrade::ALL.len()], ratings };
        build.rate();
        build
    }

    /// Each weapon and its level, in slot order.
    pub fn weapons(&self) -> impl Iterator<Item = (Weapon, u8)> {
        self.slots.iter().map(|slot| (slot.weapon, slot.level))
    }

    /// Each upgrade that has been taken, and how many times.
    pub fn upgrades(&self) -> impl Iterator<Item = (Upgrade, u8)> {
        Upgrade::ALL.iter().copied().zip(self.upgrades).filter(|&(_, level)| level > 0)
    }

    pub fn mods(&self) -> &[Mod] {
        &self.mods
    }

    pub fn ratings(&self) -> &Ratings {
        &self.ratings
    }

    /// A weapon's level, or 0 if it is not fitted.
    pub fn weapon_level(&self, weapon: Weapon) -> u8 {
        self.weapons().find(|&(fitted, _)| fitted == weapon).map_or(0, |(_, level)| level)
    }

    pub fn upgrade_level(&self, upgrade: Upgrade) -> u8 {
        self.upgrades[upgrade as usize]
    }

    /// Whether the hull is too slow to ram without running hot, as the baseline is at first.
    pub fn is_too_slow_to_ram(&self) -> bool {
        self.ratings[Stat::TopSpeed] < self.ratings[Stat::RamSpeed] * RAM_MARGIN
    }

    /// Whether a card for this weapon could be taken now.
    pub(super) fn has_room_for(&self, weapon: Weapon) -> bool {
        if let Some(parts) = weapon.parts() {
            return parts.iter().all(|&part| self.weapon_level(part) == part.levels());
        }
        let is_fused = weapon.partner().is_some_and(|(_, fusion)| self.weapon_level(fusion) > 0);
        match self.weapon_level(weapon) {
            0 => self.slots.len() < WEAPON_SLOTS && !is_fused,
            level => level < weapon.levels(),
        }
    }

    /// Fits a weapon at a level. A fusion takes the place of its parts.
    pub(super) fn set_weapon(&mut self, weapon: Weapon, level: u8) {
        let level = level.clamp(1, weapon.levels());
        self.slots.retain(|slot| !weapon.parts().is_some_and(|parts| parts.contains(&slot.weapon)));
        match self.slots.iter_mut().find(|slot| slot.weapon == weapon) {
            Some(slot) => slot.level = level,
            None => self.slots.push(Slot { weapon, level, loaded: 1.0 }),
        }
    }

    pub(super) fn set_upgrade(&mut self, upgrade: Upgrade, level: u8) {
        self.upgrades[upgrade as usize] = level.min(upgrade.levels());
        self.rate();
    }

    pub(super) fn set_hull(&mut self, hull: Stats) {
        self.hull = hull;
        self.rate();
    }

    fn rate(&mut self) {
        let mut tweaks: Vec<Tweak> = Vec::new();
        for fitted in &self.mods {
            tweaks.extend(fitted.tweaks());
        }
        for (upgrade, level) in self.upgrades() {
            (0..level).for_each(|_| tweaks.extend(upgrade.row().tweaks));
        }
        self.ratings = Ratings::new(self.hull, &tweaks);
    }
}
