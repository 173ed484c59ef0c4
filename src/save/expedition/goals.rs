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
    pub(super) is_met: fn(&Records) -> bool,
}

impl Goal {
    pub(super) fn unlock(&self) -> Unlock {
        Unlock { title: self.prize.title(), text: self.text.into(), prize: self.prize }
    }
}

const fn goal(prize: Prize, text: &'static str, is_met: fn(&Records) -> bool) -> Goal {
    Goal { prize, text, is_met }
}

pub const GOALS: &[Goal] = &[
    goal(Prize::Hull("bulwark"), "Fly an Expedition", |r| r.runs >= 1),
    goal(Prize::Weapon(Weapon::Flail), "Fly 2 Expeditions", |r| r.runs >= 2),
    goal(Prize::Hull("skimmer"), "Fly 3 Expeditions", |r| r.runs >= 3),
    goal(Prize::Upgrade(Upgrade::Meltdown), "Burn out 5 times", |r| r.burnouts >= 5),
    goal(Prize::Weapon(Weapon::Glaive), "Destroy 750 enemies", |r| r.kills >= 750),
    goal(Prize::Hull("needle"), "Beat a boss", |r| r.most_bosses >= 1),
    goal(Prize::Hull("ember"), "Hold the redline to chain ×8", |r| r.best_chain >= 8),
    goal(Prize::Mod(Mod::StarChart), "Catch a shooting star", |r| r.stars >= 1),
    goal(Prize::Weapon(Weapon::Well), "Fly 5 Expeditions", |r| r.runs >= 5),
    goal(Prize::Upgrade(Upgrade::Percussion), "Ram 500 times", |r| r.rams >= 500),
    goal(Prize::Mod(Mod::HotCams), "Finish a race", |r| r.races >= 1),
    goal(Prize::Mod(Mod::Bulkheads), "Make a landing", |r| r.landings >= 1),
    goal(Prize::Mod(Mod::Gunsmith), "Reach level 18", |r| r.best_level >= 18),
    goal(Prize::Hull("glacier"), "Burn out 20 times", |r| r.burnouts >= 20),
    goal(Prize::Upgrade(Upgrade::Deflector), "Fly 7 Expeditions", |r| r.runs >= 7),
    goal(Prize::Hull("anvil"), "T-bone 750 enemies", |r| r.tbones >= 750),
    goal(Prize::Mod(Mod::LowGear), "Ram 30 times in one streak", |r| r.best_streak >= 30),
    goal(Prize::Hull("hornet"), "Win a race", |r| r.race_wins >= 1),
    goal(Prize::Hull("manta"), "Make a fine landing", |r| r.fine_landings >= 1),
    goal(Prize::Upgrade(Upgrade::SpareCore), "Fly 9 Expeditions", |r| r.runs >= 9),
    goal(Prize::Hull("comet"), "Fly at a speed of 450", |r| r.top_speed >= 450),
    goal(Prize::Hull("phantom"), "Beat two bosses in one run", |r| r.most_bosses >= 2),
    goal(Prize::Mod(Mod::LoadedDice), "Fuse two weapons", |r| r.fusions >= 1),
    goal(Prize::Mod(Mod::Overshield), "Destroy 20 elites", |r| r.elites >= 20),
    goal(Prize::Mod(Mod::Lifeboat), "Fly 12 Expeditions", |r| r.runs >= 12),
    goal(Prize::Hull("orbit"), "Win an Expedition", |r| r.wins >= 1),
    goal(Prize::Mod(Mod::GlassProw), "Ram 4,000 times", |r| r.rams >= 4000),
    goal(Prize::Mod(Mod::HeadStart), "Destroy 15,000 enemies", |r| r.kills >= 15_000),
    goal(Prize::Mod(Mod::Bounty), "Win 3 Expeditions", |r| r.wins >= 3),
];
