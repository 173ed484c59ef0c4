//! How an Expedition starts.

use serde::{Deserialize, Serialize};

use super::{DANGERS, Expedition, Mod, Pick, Progress, Reason, Stat, Weapon};
use crate::spec::Craft;

/// A hull with all five stars has this many slots.
pub const MOST_MODS: usize = 4;
const MOST_STRESS: u32 = 20_000;

/// Everything but the seed that decides how the mode starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    pub craft: Craft,
    /// The ids of the fitted mods.
    pub mods: Vec<String>,
    /// An index into [`DANGERS`].
    pub danger: u32,
    /// The ids of the weapons and upgrades that cards may not offer yet.
    pub locked: Vec<String>,
    pub resume: Option<Progress>,
    /// If not 0, the benchmark scene with this many enemies.
    pub stress: u32,
    /// An open range with harmless targets and no end.
    pub practice: bool,
}

impl Setup {
    /// An ordinary run, with no mods and every card unlocked.
    pub fn new(craft: Craft) -> Self {
        Self { craft, ..Self::default() }
    }

    pub fn practice(craft: Craft) -> Self {
        Self { practice: true, ..Self::new(craft) }
    }

    pub fn stress(craft: Craft, enemies: u32) -> Self {
        Self { stress: enemies, ..Self::new(craft) }
    }

    /// Refuses a setup that no run could start from, naming the field.
    pub fn check(&self) -> Result<(), String> {
        self.craft.stats().check()?;
        if self.danger as usize >= DANGERS.len() {
            return Err(format!("danger: {} is above the highest level, {}", self.danger, DANGERS.len() - 1));
        }
        if self.stress > MOST_STRESS {
            return Err(format!("stress: {} enemies is more than the most, {MOST_STRESS}", self.stress));
        }
        match &self.craft {
            Craft::Built { blueprint, .. } if !self.practice => blueprint.check_budget()?,
            _ => {}
        }
        self.fitted_mods()?;
        self.first_weapon()?;
        self.resume.as_ref().map_or(Ok(()), Progress::check)
    }

    pub(super) fn fitted_mods(&self) -> Result<Vec<Mod>, String> {
        if self.mods.len() > MOST_MODS {
            return Err(format!(
                "mods: {} are fitted, and a hull has at most {MOST_MODS} slots",
                self.mods.len()
            ));
        }
        let mut mods = Vec::new();
        for id in &self.mods {
            let fitted = Mod::from_id(id).ok_or_else(|| format!("mods: there is no mod {id:?}"))?;
            if mods.contains(&fitted) {
                return Err(format!("mods: {id:?} is fitted twice"));
            }
            mods.push(fitted);
        }
        Ok(mods)
    }

    /// An id that names nothing locks nothing.
    pub(super) fn locked_picks(&self) -> Vec<Pick> {
        self.locked.iter().filter_map(|id| Pick::from_id(id)).collect()
    }

    fn first_weapon(&self) -> Result<Weapon, String> {
        let id = self.craft.weapon();
        Weapon::from_id(id).ok_or_else(|| {
            let known: Vec<&str> = Weapon::ALL.iter().map(|weapon| weapon.id()).collect();
            format!(
                "hull {:?}, field \"weapon\": there is no {id:?}; use one of {}",
                self.craft.id(),
                known.join(", ")
            )
        })
    }
}

impl Expedition {
    /// Arms the ship for a new run and opens the first sector.
    pub(super) fn set_out(&mut self) -> Result<(), String> {
        let (first, level) = (self.setup.first_weapon()?, self.rating(Stat::FirstWeaponLevel) as u8);
        if self.can_mount(first) {
            self.build.set_weapon(first, level);
        }
        let has_rack = self.ship().rig().is_some() && self.can_mount(Weapon::Missiles);
        if has_rack && first != Weapon::Missiles {
            self.build.set_weapon(Weapon::Missiles, if self.can_mount(first) { 1 } else { level });
        }
        self.refit();
        if self.script.has_levels() {
            self.deck.owed = vec![Reason::Prize; self.rating(Stat::FreeCards) as usize];
        }
        self.begin_sector(0);
        Ok(())
    }
}
