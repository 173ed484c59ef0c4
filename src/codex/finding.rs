//! Whether a player has found a subject, and how they could.

use super::{Codex, Subject};
use crate::modes::expedition::Pick;
use crate::save::expedition::{Career, Goal};

impl Codex {
    /// A hull is found by being unlocked, a tag with any of its cards, and all else by being met in a run.
    pub fn is_found(&self, subject: Subject, career: &Career) -> bool {
        match subject {
            // A run under a player's packs notes nothing, so what they add could never be met.
            _ if self.added.contains(&subject) => true,
            Subject::Hull(_) => self.goal_for(subject, career).is_none(),
            Subject::Tag(_) => {
                self.subjects.iter().any(|&card| self.holds(subject, card) && self.is_found(card, career))
            }
            _ => career.met.contains(&self.key(subject)),
        }
    }

    /// The goal that keeps it locked, if one does.
    pub fn goal_for(&self, subject: Subject, career: &Career) -> Option<&'static Goal> {
        let id = self.words(subject)[1];
        match subject {
            Subject::Hull(_) => career.lock_on(id, true),
            Subject::Card(_) => career.lock_on(id, false),
            _ => None,
        }
    }

    /// Where to look for it, once it is unlocked. Its relations name the places.
    pub fn hint(&self, subject: Subject) -> String {
        let pack = &*self.pack;
        match subject {
            Subject::Card(pick) if let Some(recipe) = pick.recipe(pack) => {
                let mut hint = format!("Take {}", recipe.weapon.name(pack));
                hint += &match recipe.card {
                    Some(card @ Pick::Weapon(_)) => format!(" and {} to their top levels", card.name(pack)),
                    Some(card) => format!(" to its top level, and hold {}", card.name(pack)),
                    None => " to its top level".into(),
                };
                hint.extend(recipe.part.map(|part| format!(", and salvage the part {}", pack[part].name)));
                hint + "."
            }
            Subject::Card(pick) if pick.is_keystone(pack) => {
                let levels: Vec<String> = pack.cards.keystone_levels.iter().map(u32::to_string).collect();
                format!("Keystones are offered at level {}.", levels.join(" and "))
            }
            Subject::Card(pick) if pick.ties(pack).starves_in(Default::default()) => {
                "It can be dealt once you hold a card that feeds it.".into()
            }
            Subject::Card(_) | Subject::Hull(_) => {
                "It is in your deck, and can be dealt at any level.".into()
            }
            Subject::Tag(_) => "Be dealt one of its cards.".into(),
            Subject::Part(part) if pack[part].rare => {
                "It is rare. Ram it off a hulk or a convoy's leader.".into()
            }
            Subject::Part(_) => "Ram it off a corsair, a convoy or a hulk.".into(),
            Subject::Sector(sector) => {
                match (0..pack.depths()).find(|&depth| pack.sectors_at(depth).any(|id| id == sector)) {
                    Some(0) | None => "Set out from it. The choice opens once you have beaten a boss.".into(),
                    Some(depth) => format!("Choose it after boss {depth} of a run."),
                }
            }
            Subject::Twist(twist) if pack[twist].curse => "Win, and Overburn may offer it as a curse.".into(),
            Subject::Twist(_) => "Fly the daily run on its day.".into(),
            Subject::Quirk(_) => "Any elite may have it.".into(),
            Subject::Boss(_) => "Open the lair of its sector.".into(),
            Subject::Enemy(_) | Subject::Place(_) => "Fly within sight of one.".into(),
        }
    }
}
