//! What is locked at first, and what unlocks it. The early goals are close together, so that most of a
//! new player's runs earn something.

use super::{Records, Unlock};
use crate::modes::expedition::{Mod, Upgrade, Weapon};
use crate::spec::Fleet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// A stock hull, by its id.
    Hull(&'static str),
    Weapon(Weapon),
    Upgrade(Upgrade),
    Mod(Mod),
    /// The hull that was flown now has this many stars.
    Star(u32),
    Danger(u32),
    Record,
}

impl Prize {
    /// The id of the content that it unlocks; empty if it is not content.
    pub fn id(self) -> &'static str {
        match self {
            Self::Hull(id) => id,
            Self::Weapon(weapon) => weapon.id(),
            Self::Upgrade(upgrade) => upgrade.id(),
            Self::Mod(fitted) => fitted.id(),
            Self::Star(_) | Self::Danger(_) | Self::Record => "",
        }
    }

    fn title(self) -> String {
        match self {
            Self::Hull(id) => {
                format!("New hull: {}", Fleet::built_in().find(id).map_or(id, |hull| &hull.name))
            }
            Self::Weapon(weapon) => format!("New weapon: {}", weapon.name()),
            Self::Upgrade(upgrade) => format!("New card: {}", upgrade.name()),
            Self::Mod(fitted) => format!("New mod: {}", fitted.name()),
            Self::Star(_) | Self::Danger(_) | Self::Record => String::new(),
        }
    }
}

pub struct Goal {
    pub prize: Prize,
    pub text: &'static str,
    pub needed: u32,
    count: fn(&Records) -> u32,
}

impl Goal {
    /// How much of what is `needed` the player has.
    pub fn reached(&self, records: &Records) -> u32 {
        (self.count)(records).min(self.needed)
    }

    pub(super) fn is_met(&self, records: &Records) -> bool {
        self.reached(records) == self.needed
    }

    pub(super) fn unlock(&self) -> Unlock {
        Unlock { title: self.prize.title(), text: self.text.into(), prize: self.prize }
    }
}

const fn goal(prize: Prize, text: &'static str, needed: u32, count: fn(&Records) -> u32) -> Goal {
    Goal { prize, text, needed, count }
}

pub const GOALS: &[Goal] = &[
    goal(Prize::Hull("bulwark"), "Fly an Expedition", 1, |r| r.runs),
    goal(Prize::Weapon(Weapon::Flail), "Fly 2 Expeditions", 2, |r| r.runs),
    goal(Prize::Hull("skimmer"), "Fly 3 Expeditions", 3, |r| r.runs),
    goal(Prize::Upgrade(Upgrade::Meltdown), "Burn out 5 times", 5, |r| r.burnouts),
    goal(Prize::Weapon(Weapon::Glaive), "Destroy 750 enemies", 750, |r| r.kills),
    goal(Prize::Hull("needle"), "Beat a boss", 1, |r| r.most_bosses),
    goal(Prize::Hull("ember"), "Hold the redline to chain ×8", 8, |r| r.best_chain),
    goal(Prize::Mod(Mod::StarChart), "Catch a shooting star", 1, |r| r.stars),
    goal(Prize::Weapon(Weapon::Well), "Fly 5 Expeditions", 5, |r| r.runs),
    goal(Prize::Upgrade(Upgrade::Percussion), "Ram 500 times", 500, |r| r.rams),
    goal(Prize::Mod(Mod::HotCams), "Finish a race", 1, |r| r.races),
    goal(Prize::Mod(Mod::Bulkheads), "Make a landing", 1, |r| r.landings),
    goal(Prize::Mod(Mod::Gunsmith), "Reach level 18", 18, |r| r.best_level),
    goal(Prize::Hull("glacier"), "Burn out 20 times", 20, |r| r.burnouts),
    goal(Prize::Upgrade(Upgrade::Deflector), "Fly 7 Expeditions", 7, |r| r.runs),
    goal(Prize::Hull("anvil"), "T-bone 750 enemies", 750, |r| r.tbones),
    goal(Prize::Mod(Mod::LowGear), "Ram 30 times in one streak", 30, |r| r.best_streak),
    goal(Prize::Hull("hornet"), "Win a race", 1, |r| r.race_wins),
    goal(Prize::Hull("manta"), "Make a fine landing", 1, |r| r.fine_landings),
    goal(Prize::Upgrade(Upgrade::SpareCore), "Fly 9 Expeditions", 9, |r| r.runs),
    goal(Prize::Hull("comet"), "Fly at a speed of 450", 450, |r| r.top_speed),
    goal(Prize::Hull("phantom"), "Beat two bosses in one run", 2, |r| r.most_bosses),
    goal(Prize::Mod(Mod::LoadedDice), "Fuse two weapons", 1, |r| r.fusions),
    goal(Prize::Mod(Mod::Overshield), "Destroy 20 elites", 20, |r| r.elites),
    goal(Prize::Mod(Mod::Lifeboat), "Fly 12 Expeditions", 12, |r| r.runs),
    goal(Prize::Hull("orbit"), "Win an Expedition", 1, |r| r.wins),
    goal(Prize::Mod(Mod::GlassProw), "Ram 4,000 times", 4000, |r| r.rams),
    goal(Prize::Mod(Mod::HeadStart), "Destroy 15,000 enemies", 15_000, |r| r.kills),
    goal(Prize::Mod(Mod::Bounty), "Win 3 Expeditions", 3, |r| r.wins),
];
