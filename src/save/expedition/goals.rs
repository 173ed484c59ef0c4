//! What is locked at first, and what unlocks it: the goals of a pack's entries, as one list.

use super::{Records, Unlock};
use crate::modes::expedition::Pick;
use crate::pack::{self, Bundle, Id, Mod, Pack, SharedPack, ShipPart, Tally, Upgrade, Weapon};

/// What is earned. Content is of [`Pack::core`], which a career follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// A stock hull, by its id.
    Hull(&'static str),
    Weapon(Id<Weapon>),
    Upgrade(Id<Upgrade>),
    Mod(Id<Mod>),
    /// A rare part, for the Shipyard.
    Part(Id<ShipPart>),
    Cards(Id<Bundle>),
    /// The hull that was flown now has this many stars.
    Star(u32),
    Danger(u32),
    Record,
}

impl Prize {
    /// The id of the content that it unlocks; empty if it is not content.
    pub fn id(self) -> &'static str {
        let pack = Pack::core();
        match self {
            Self::Hull(id) => id,
            Self::Weapon(weapon) => &pack[weapon].id,
            Self::Upgrade(upgrade) => &pack[upgrade].id,
            Self::Mod(fitted) => &pack[fitted].id,
            Self::Part(part) => &pack[part].id,
            Self::Cards(bundle) => &pack[bundle].id,
            Self::Star(_) | Self::Danger(_) | Self::Record => "",
        }
    }

    /// The cards that it adds to the deck.
    pub fn cards(self) -> Vec<Pick> {
        match self {
            Self::Weapon(weapon) => vec![weapon.into()],
            Self::Upgrade(upgrade) => vec![upgrade.into()],
            Self::Cards(bundle) => {
                let Bundle { upgrades, weapons, .. } = &Pack::core()[bundle];
                upgrades.iter().map(|&id| id.into()).chain(weapons.iter().map(|&id| id.into())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The ids of what it unlocks, each with whether the first release gave that freely.
    fn contents(self) -> Vec<(&'static str, bool)> {
        let Self::Cards(_) = self else { return vec![(self.id(), false)] };
        let ids = self.cards().into_iter().map(|pick| pick.id(Pack::core()));
        ids.map(|id| (id, Pick::from_id(&SharedPack::default(), id).is_some())).collect()
    }

    pub fn title(self) -> String {
        let pack = Pack::core();
        match self {
            Self::Hull(id) => {
                format!("New hull: {}", Pack::core().hulls.fleet().find(id).map_or(id, |hull| &hull.name))
            }
            Self::Weapon(weapon) => format!("New weapon: {}", pack[weapon].name),
            Self::Upgrade(upgrade) => format!("New card: {}", pack[upgrade].name),
            Self::Part(part) => format!("New part: {}", pack[part].name),
            Self::Mod(fitted) => format!("New mod: {}", pack[fitted].name),
            Self::Cards(bundle) => format!("New cards: {}", pack[bundle].name),
            Self::Star(_) | Self::Danger(_) | Self::Record => String::new(),
        }
    }
}

pub struct Goal {
    pub prize: Prize,
    pub text: String,
    pub needed: u32,
    pub(super) contents: Vec<(&'static str, bool)>,
    record: Tally,
    order: f32,
}

impl Goal {
    /// Every goal, in the pack's order.
    pub fn all() -> &'static [Self] {
        static ALL: std::sync::LazyLock<Vec<Goal>> = std::sync::LazyLock::new(|| {
            let pack = Pack::core();
            let hulls = pack.hull_goals.iter().map(|hull| (Prize::Hull(&hull.id), &hull.unlock));
            let weapons = pack.all().map(|id| (Prize::Weapon(id), &pack[id].unlock));
            let upgrades = pack.all().map(|id| (Prize::Upgrade(id), &pack[id].unlock));
            let mods = pack.all().map(|id| (Prize::Mod(id), &pack[id].unlock));
            let bundles = pack.all().map(|id| (Prize::Cards(id), &pack[id].unlock));
            let mut goals: Vec<Goal> = Vec::new();
            for (prize, unlock) in hulls.chain(weapons).chain(upgrades).chain(mods).chain(bundles) {
                let Some(goal @ &pack::Goal { record, needs, order, .. }) = unlock.0.as_ref() else {
                    continue;
                };
                let place = goals.partition_point(|earlier| earlier.order <= order);
                let (text, contents) = (goal.wording(), prize.contents());
                goals.insert(place, Goal { prize, text, needed: needs, contents, record, order });
            }
            goals
        });
        &ALL
    }

    /// How much of what is `needed` the player has.
    pub fn reached(&self, records: &Records) -> u32 {
        records.count(self.record).min(self.needed)
    }

    pub(super) fn is_met(&self, records: &Records) -> bool {
        self.reached(records) == self.needed
    }

    pub(super) fn unlock(&self) -> Unlock {
        Unlock { title: self.prize.title(), text: self.text.clone(), prize: self.prize }
    }
}
