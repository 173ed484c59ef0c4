//! How an Expedition starts.

use serde::{Deserialize, Serialize};

use super::{Pick, Progress};
use crate::pack::{Danger, Id, Mod, SharedPack, Twist, Weapon};
use crate::spec::{Craft, PartKind};

/// A hull with all five stars has this many slots.
pub const MOST_MODS: usize = 4;
const MOST_TWISTS: usize = 32;
const MOST_STRESS: u32 = 20_000;
const MOST_MOTES: u32 = 100_000;

/// Everything but the seed that decides how the mode starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    /// The rules. A stored setup that names none has the first.
    pub pack: SharedPack,
    pub craft: Craft,
    /// The ids of the fitted mods.
    pub mods: Vec<String>,
    /// An index into the pack's dangers.
    pub danger: u32,
    /// The ids of the weapons and upgrades that cards may not offer yet.
    pub locked: Vec<String>,
    /// The ids of cards that the ship starts with, and their levels.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub give: Vec<(String, u8)>,
    /// The ids of cards that are thrown back when they are drawn. Unlike a lock, that changes no other deal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ban: Vec<String>,
    /// The id of the sector to start in, or [`Self::ASK`]. With neither, the seed picks.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sector: String,
    /// The ids of twists that hold from the start, besides the danger's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub twists: Vec<String>,
    /// Whether a win asks to go on.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub overburn: bool,
    pub resume: Option<Progress>,
    /// If not 0, the benchmark scene with this many enemies.
    pub stress: u32,
    /// If not 0, the benchmark scene with this many motes.
    #[serde(skip_serializing_if = "super::log::is_zero")]
    pub motes: u32,
    /// An open range with harmless targets and no end.
    pub practice: bool,
}

impl Setup {
    /// In place of a sector: the run opens with the choice of one.
    pub const ASK: &str = "?";

    /// An ordinary run under the newest rules, with no mods and every card unlocked.
    pub fn new(craft: Craft) -> Self {
        Self { pack: SharedPack::core(), craft, ..Self::default() }
    }

    pub fn practice(craft: Craft) -> Self {
        Self { practice: true, ..Self::new(craft) }
    }

    pub fn stress(craft: Craft, enemies: u32) -> Self {
        Self { stress: enemies, ..Self::new(craft) }
    }

    pub fn is_benchmark(&self) -> bool {
        self.stress > 0 || self.motes > 0
    }

    /// Refuses a setup that no run could start from, naming the field.
    pub fn check(&self) -> Result<(), String> {
        self.craft.stats().check()?;
        if self.pack.sectors.is_empty() {
            return Err(format!("the pack \"{}\" has no sectors to fly in", self.pack.id));
        }
        let firsts: Vec<&str> = self.pack.sectors_at(0).map(|sector| self.pack[sector].id.as_str()).collect();
        if !["", Self::ASK].iter().chain(&firsts).any(|id| *id == self.sector) {
            return Err(format!(
                "sector: a run cannot start in \"{}\"; use {}",
                self.sector,
                firsts.join(" or ")
            ));
        }
        let highest = self.pack.dangers.len().saturating_sub(1);
        if self.danger as usize > highest {
            return Err(format!("danger: {} is above the highest level, {highest}", self.danger));
        }
        if self.stress > MOST_STRESS {
            return Err(format!("stress: {} enemies is more than the most, {MOST_STRESS}", self.stress));
        }
        if self.motes > MOST_MOTES {
            return Err(format!("motes: {} is more than the most, {MOST_MOTES}", self.motes));
        }
        match self.craft.made_of(&self.pack)? {
            Craft::Built { blueprint, .. } if !self.practice => blueprint.check_budget()?,
            _ => {}
        }
        self.fitted_mods()?;
        self.first_weapon()?;
        self.given_cards()?;
        self.banned_picks()?;
        self.check_twists()?;
        self.resume.as_ref().map_or(Ok(()), |progress| progress.check(&self.pack, self.overburn))
    }

    fn check_twists(&self) -> Result<(), String> {
        if self.overburn && self.pack.overburn.is_none() {
            return Err(format!("overburn: the pack \"{}\" has none", self.pack.id));
        }
        if self.twists.len() > MOST_TWISTS {
            return Err(format!("twists: a run starts with at most {MOST_TWISTS}"));
        }
        let mut found = self.twists.iter().map(|id| self.pack.look_up::<Twist>(id).map(drop));
        found.try_for_each(|found| found.map_err(|cause| format!("twists: {cause}")))
    }

    pub(super) fn fitted_mods(&self) -> Result<Vec<Id<Mod>>, String> {
        if self.mods.len() > MOST_MODS {
            return Err(format!(
                "mods: {} are fitted, and a hull has at most {MOST_MODS} slots",
                self.mods.len()
            ));
        }
        let mut mods = Vec::new();
        for id in &self.mods {
            let fitted = self.pack.look_up(id).map_err(|cause| format!("mods: {cause}"))?;
            if mods.contains(&fitted) {
                return Err(format!("mods: {id:?} is fitted twice"));
            }
            mods.push(fitted);
        }
        Ok(mods)
    }

    pub(super) fn danger_level(&self) -> Id<Danger> {
        self.pack.all().nth(self.danger as usize).unwrap_or_default()
    }

    /// An id that names nothing locks nothing.
    pub(super) fn locked_picks(&self) -> Vec<Pick> {
        self.locked.iter().filter_map(|id| Pick::from_id(&self.pack, id)).collect()
    }

    pub(super) fn banned_picks(&self) -> Result<Vec<Pick>, String> {
        let banned = self.ban.iter().map(|id| Pick::look_up(&self.pack, id));
        banned.collect::<Result<_, _>>().map_err(|cause| format!("ban: {cause}"))
    }

    pub(super) fn given_cards(&self) -> Result<Vec<(Pick, u8)>, String> {
        let given = |(id, level): &(String, u8)| {
            let pick = Pick::look_up(&self.pack, id).map_err(|cause| format!("give: {cause}"))?;
            let most = pick.levels(&self.pack);
            if (1..=most).contains(level) {
                Ok((pick, *level))
            } else {
                Err(format!("give: {id:?} has no level {level}; its levels are 1 to {most}"))
            }
        };
        self.give.iter().map(given).collect()
    }

    /// The weapon that the craft starts with. A pack without a stock hull's weapon lends it its own first.
    pub fn first_weapon(&self) -> Result<Option<Id<Weapon>>, String> {
        let (pack, built) = (&self.pack, &self.pack.built_ships);
        let hull = match self.craft.made_of(pack)? {
            Craft::Hull(hull) => hull,
            Craft::Built { blueprint, .. } if blueprint.count(PartKind::Gun) > 0 => {
                return Ok(built.gun.named());
            }
            Craft::Built { blueprint, .. } if blueprint.count(PartKind::Rack) > 0 => {
                return Ok(built.rack.named());
            }
            Craft::Built { .. } => return Ok(built.unarmed.named()),
        };
        match pack.find(&hull.weapon) {
            None if SharedPack::core().find::<Weapon>(&hull.weapon).is_some() => Ok(pack.all().next()),
            None => {
                let known: Vec<&str> = pack.all::<Weapon>().map(|weapon| pack[weapon].id.as_str()).collect();
                let (id, weapon, known) = (&hull.id, &hull.weapon, known.join(", "));
                Err(format!("hull {id:?}, field \"weapon\": there is no {weapon:?}; use one of {known}"))
            }
            found => Ok(found),
        }
    }
}
