//! Upgrades and mods: what changes the ship's numbers and turns on rules.

use super::{Art, Motif, Rgb, Rule, Stat, Unlock};
use crate::pack::declare::{Table, entry, record};
use crate::pack::{Id, fill};

entry! {
    /// A lasting improvement, taken from a card.
    pub struct Upgrade in upgrades {
        /// What it is about. The first gives its card a badge, and the piles of `cards` deal by them.
        tags: Vec<String>;
        /// How many times it can be taken.
        levels: u32 = 1, 1..=20;
        /// What each level adds to the ship's numbers.
        add: Table<Stat>, -100_000..=100_000;
        /// What each level multiplies them by, after every addition.
        scale: Table<Stat>, 0..=100;
        /// The rules that it turns on.
        rules: Vec<Rule>;
        /// It is not offered to a ship on which this number is 0, since it would do nothing there.
        needs: Option<Stat>;
        /// Whether it is dealt far more often to a hull that is too slow to ram.
        helps_to_ram: bool;
        /// How much a bot wants it.
        worth: Worth;
        /// What is drawn in its badge. If not given, what it does decides.
        art: Art;
        /// Its colour. If not given, it has its first tag's.
        color: Option<Rgb>;
        /// What a player must do before it can be used.
        unlock: Unlock;
    } checked by tidy_upgrade;

    /// A change to how a run starts. Most give something up for what they give.
    pub struct Mod in mods {
        /// What it is about. The first gives it a badge.
        tags: Vec<String>;
        /// What it adds to the ship's numbers.
        add: Table<Stat>, -100_000..=100_000;
        /// What it multiplies them by, after every addition.
        scale: Table<Stat>, 0..=100;
        /// The rules that it turns on.
        rules: Vec<Rule>;
        /// What is drawn in its badge. If not given, what it does decides.
        art: Art;
        /// Its colour. If not given, it has its first tag's.
        color: Option<Rgb>;
        /// What a player must do before it can be used.
        unlock: Unlock;
    }

    /// What a ship gains while it holds enough different cards of one tag.
    pub struct Bonus in bonuses {
        /// Which tag.
        tag: Id<Tag>;
        /// How many cards. A fusion counts as the weapons that went into it.
        needs: u32 = 3, 0..=100;
        /// What it adds to the ship's numbers.
        add: Table<Stat>, -100_000..=100_000;
        /// What it multiplies them by, after every addition.
        scale: Table<Stat>, 0..=100;
        /// The rules that it turns on.
        rules: Vec<Rule>;
    }

    /// How the cards that have this id as their first tag look. A tag needs no entry.
    pub struct Tag in tags {
        /// The badge round their icons.
        art: Art;
        /// Their colour.
        color: Option<Rgb>;
        /// What stands for the tag itself, on a card and in the codex.
        sign: Motif = Motif::Star;
    }
}

impl Bonus {
    /// Its text, with the numbers filled in.
    pub fn wording(&self) -> String {
        fill(&self.text, self, [1, 1])
    }
}

record! {
    /// What a good player would give for a card. A weapon is worth about 5, and an offer under 4 is rerolled.
    pub struct Worth {
        /// What it is worth to a healthy ship.
        usually: f32 = 5.0, 0..=100;
        /// What it is worth besides to a ship with no hull left.
        when_hurt: f32, 0..=100;
        /// It is worth 10 while any of these numbers is below the value given.
        urgent_below: Table<Stat>, 0..=100_000;
    }
}

fn tidy_upgrade(upgrade: &mut Upgrade) -> Result<(), String> {
    tidy_tags(&mut upgrade.tags)
}

/// A tag is any word, so one in other letter case or with a stray stop would silently earn no bonus.
pub(super) fn tidy_tags(tags: &mut [String]) -> Result<(), String> {
    tags.iter_mut().for_each(|tag| *tag = tag.trim().trim_end_matches(['.', ',']).to_ascii_lowercase());
    Ok(())
}
