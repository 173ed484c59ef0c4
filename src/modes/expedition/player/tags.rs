//! How many cards of each tag a ship holds, and the bonuses that they earn.

use super::{Build, Pick};
use crate::pack::{Bonus, Id, Pack, Tag};

/// Where a ship stands with one tag, before and after a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub tag: Id<Tag>,
    pub before: u32,
    pub after: u32,
    /// The first bonus that `before` is short of.
    pub next: Option<Id<Bonus>>,
}

impl Standing {
    /// The bonus that the card would complete.
    pub fn earns(self, pack: &Pack) -> Option<Id<Bonus>> {
        self.next.filter(|&bonus| self.after >= pack[bonus].needs)
    }
}

impl Build {
    /// Every weapon and upgrade.
    pub fn cards(&self) -> impl Iterator<Item = Pick> {
        self.weapons().map(|(id, _)| id.into()).chain(self.upgrades().map(|(id, _)| id.into()))
    }

    /// How many different cards have a tag. A fusion counts as the weapons that went into it.
    pub fn held(&self, pack: &Pack, tag: Id<Tag>) -> u32 {
        let has_it = |pick: Pick| u32::from(pick.tags(pack).contains(&pack[tag].id));
        let count = |pick: Pick| match pick.recipe(pack) {
            Some(recipe) => recipe.cards().filter(|it| matches!(it, Pick::Weapon(_))).map(has_it).sum(),
            None => has_it(pick),
        };
        self.cards().map(count).sum()
    }

    pub(super) fn earned_bonuses(&self, pack: &Pack) -> Vec<Id<Bonus>> {
        pack.all::<Bonus>().filter(|&id| self.held(pack, pack[id].tag) >= pack[id].needs).collect()
    }

    /// Where taking a card would leave the ship with each of its tags that has bonuses.
    pub fn standings(&self, pack: &Pack, pick: Pick) -> Vec<Standing> {
        let is_new = self.level(pick) == 0 && pick.recipe(pack).is_none();
        let standing = |tag: Id<Tag>| {
            let mut bonuses = pack.all::<Bonus>().filter(|&id| pack[id].tag == tag).peekable();
            bonuses.peek()?;
            let before = self.held(pack, tag);
            let next = bonuses.filter(|&id| pack[id].needs > before).min_by_key(|&id| pack[id].needs);
            Some(Standing { tag, before, after: before + u32::from(is_new), next })
        };
        pick.tags(pack).iter().filter_map(|tag| standing(pack.find(tag)?)).collect()
    }
}
