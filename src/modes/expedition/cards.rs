//! Levels, and the three cards that each one offers.

use serde::{Deserialize, Serialize};

use super::{Build, Event, Expedition, Stat, Theme, Upgrade, Weapon};
use crate::input::Choice;
use crate::math::Random;

/// Which picks each of the three cards is drawn from, so that every offer has a weapon and a way to
/// ram better.
const PILES: [fn(Pick) -> bool; 3] = [
    |pick| matches!(pick, Pick::Weapon(_)),
    |pick| matches!(pick, Pick::Upgrade(up) if matches!(up.theme(), Theme::Ram | Theme::Speed)),
    |pick| matches!(pick, Pick::Upgrade(up) if up.theme() != Theme::Ram),
];
/// What the ship already has comes up this much more often, so that builds come together.
const OWNED_WEIGHT: f32 = 3.0;
const PARTNER_WEIGHT: f32 = 4.0;
/// A hull that cannot ram is dealt the cards that will let it.
const NEEDED_WEIGHT: f32 = 20.0;
const FUSION_WEIGHT: f32 = 1000.0;
/// A level mends a built ship by this many hit points, which is enough to bring one lost part back.
const LEVEL_UP_SALVAGE: f32 = 8.0;
/// The share of the hull that the Repair card mends.
const REPAIR_SHARE: f32 = 0.4;

/// What a card gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Weapon(Weapon),
    Upgrade(Upgrade),
    /// Offered when nothing else is left.
    Repair,
}

impl Pick {
    pub fn id(self) -> &'static str {
        match self {
            Self::Weapon(weapon) => weapon.id(),
            Self::Upgrade(upgrade) => upgrade.id(),
            Self::Repair => "repair",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Weapon::from_id(id).map(Self::Weapon).or(Upgrade::from_id(id).map(Self::Upgrade))
    }
}

/// Why cards are on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    LevelUp,
    Crate,
    Prize,
}

/// One number that a card changes. A new weapon's numbers have no `before`.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub label: &'static str,
    pub before: Option<String>,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub pick: Pick,
    pub title: &'static str,
    pub text: &'static str,
    /// The level that taking it gives, and the most that there are.
    pub level: u8,
    pub levels: u8,
    pub changes: Vec<Change>,
    /// A weapon of the ship's that this one can fuse with, once both are full.
    pub fuses_with: Option<Weapon>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub reason: Reason,
    pub cards: Vec<Card>,
    /// How many of each are left.
    pub rerolls: u32,
    pub banishes: u32,
    /// Differs for every deal of a run.
    pub serial: u32,
}

/// Everything that decides which cards come up.
#[derive(Clone, Default)]
pub(super) struct Deck {
    /// The offers that have been earned and not yet answered, the open one first.
    pub owed: Vec<Reason>,
    pub offer: Option<Offer>,
    pub locked: Vec<Pick>,
    pub banished: Vec<Pick>,
    pub rerolls_used: u32,
    /// Counts the deals. Each is seeded by its number, so that reloading the page is not a free reroll.
    pub deals: u32,
}

/// The scrap that it takes to leave a level.
pub(super) fn scrap_to_leave(level: u32) -> f32 {
    let level = level as f32;
    6.0 * level + 0.26 * level * level
}

impl Expedition {
    pub(super) fn gain_scrap(&mut self, amount: f32) {
        if !self.script.has_levels() {
            return;
        }
        self.scrap += amount;
        while self.scrap >= scrap_to_leave(self.level) {
            self.scrap -= scrap_to_leave(self.level);
            self.level += 1;
            if self.ship().rig().is_some() {
                self.world.heal(LEVEL_UP_SALVAGE);
            }
            self.deck.owed.push(Reason::LevelUp);
            self.events.push(Event::LevelUp);
        }
    }

    pub(super) fn offer_owed_cards(&mut self) {
        if self.deck.offer.is_none() && !self.is_over() {
            self.deal(&[None; 3], &[]);
        }
    }

    pub(super) fn answer_offer(&mut self, choice: Choice) {
        let Some(offer) = &self.deck.offer else { return };
        let shown: Vec<Pick> = offer.cards.iter().map(|card| card.pick).collect();
        let shown_at = |index: u8| shown.get(usize::from(index)).copied();
        match choice {
            Choice::Take(index) => {
                let Some(pick) = shown_at(index) else { return };
                self.take(pick);
                self.deck.owed.remove(0);
                self.deck.deals += 1;
                self.deal(&[None; 3], &[]);
            }
            Choice::Reroll if offer.rerolls > 0 => {
                self.deck.rerolls_used += 1;
                self.deck.deals += 1;
                self.deal(&[None; 3], &shown);
            }
            Choice::Banish(index) if offer.banishes > 0 => {
                let Some(pick) = shown_at(index).filter(|&pick| pick != Pick::Repair) else { return };
                self.deck.banished.push(pick);
                self.deck.deals += 1;
                self.deal(&[0, 1, 2].map(|place| shown_at(place).filter(|_| place != index)), &[]);
            }
            Choice::Reroll | Choice::Banish(_) => {}
        }
    }

    fn take(&mut self, pick: Pick) {
        match pick {
            Pick::Weapon(weapon) => self.build.set_weapon(weapon, self.build.weapon_level(weapon) + 1),
            Pick::Upgrade(upgrade) => self.build.set_upgrade(upgrade, self.build.upgrade_level(upgrade) + 1),
            Pick::Repair => self.repair(REPAIR_SHARE),
        }
        self.refit();
        self.events.push(Event::Picked(pick));
    }

    /// Opens the next offer that is owed, if any: the cards in `kept` stay, and none in `passed` returns.
    pub(super) fn deal(&mut self, kept: &[Option<Pick>; 3], passed: &[Pick]) {
        self.deck.offer = None;
        let Some(&reason) = self.deck.owed.first() else { return };
        let mut random = Random::new(self.seed.wrapping_add(u64::from(self.deck.deals) << 32), "cards");
        let mut pool = self.pool();
        pool.retain(|&(pick, _)| !kept.contains(&Some(pick)) && !passed.contains(&pick));
        let mut cards = Vec::new();
        for (kept, pile) in kept.iter().zip(PILES) {
            let pick = kept.or_else(|| draw(&mut pool, pile, &mut random));
            let pick = pick.or_else(|| draw(&mut pool, |_| true, &mut random));
            cards.push(self.card(pick.unwrap_or(Pick::Repair)));
        }
        let left = |stat, used| (self.build.ratings()[stat] as u32).saturating_sub(used);
        let rerolls = left(Stat::Rerolls, self.deck.rerolls_used);
        let banishes = left(Stat::Banishes, self.deck.banished.len() as u32);
        self.deck.offer = Some(Offer { reason, cards, rerolls, banishes, serial: self.deck.deals });
    }

    /// Every pick that could be offered now, with its weight.
    fn pool(&self) -> Vec<(Pick, f32)> {
        let weapons = Weapon::ALL.iter().map(|&weapon| Pick::Weapon(weapon));
        let picks = weapons.chain(Upgrade::ALL.iter().map(|&upgrade| Pick::Upgrade(upgrade)));
        picks.filter(|&pick| self.can_offer(pick)).map(|pick| (pick, weight(&self.build, pick))).collect()
    }

    pub(super) fn can_offer(&self, pick: Pick) -> bool {
        let fits = match pick {
            Pick::Weapon(weapon) => self.build.has_room_for(weapon) && self.can_mount(weapon),
            Pick::Upgrade(upgrade) if upgrade.row().needs.is_some_and(|stat| self.perk(stat).is_none()) => {
                false
            }
            Pick::Upgrade(upgrade) => self.build.upgrade_level(upgrade) < upgrade.levels(),
            Pick::Repair => true,
        };
        fits && !self.deck.locked.contains(&pick) && !self.deck.banished.contains(&pick)
    }

    /// The card that would offer a pick to the ship as it is now.
    pub fn card(&self, pick: Pick) -> Card {
        match pick {
            Pick::Weapon(weapon) => weapon_card(&self.build, weapon),
            Pick::Upgrade(upgrade) => upgrade_card(&self.build, upgrade),
            Pick::Repair => {
                let (hp, most) = (self.ship().hp(), self.ship().stats().hp);
                let change = change(Stat::HullPoints, hp, most.min(hp + most * REPAIR_SHARE));
                let (title, text) = ("Repair", "Patch up the hull.");
                Card { pick, title, text, level: 1, levels: 1, changes: vec![change], fuses_with: None }
            }
        }
    }
}

fn weight(build: &Build, pick: Pick) -> f32 {
    match pick {
        Pick::Weapon(weapon) => match build.weapon_level(weapon) {
            0 if weapon.is_fusion() => FUSION_WEIGHT,
            0 if owned_partner(build, weapon).is_some() => PARTNER_WEIGHT,
            0 => 1.0,
            level => OWNED_WEIGHT + 2.0 * f32::from(level),
        },
        Pick::Upgrade(Upgrade::Overdrive | Upgrade::KeenEdge) if build.is_too_slow_to_ram() => NEEDED_WEIGHT,
        Pick::Upgrade(upgrade) if build.upgrade_level(upgrade) > 0 => OWNED_WEIGHT,
        Pick::Upgrade(_) | Pick::Repair => 1.0,
    }
}

/// Takes one pick of a pile out of the pool, by weight.
fn draw(pool: &mut Vec<(Pick, f32)>, pile: fn(Pick) -> bool, random: &mut Random) -> Option<Pick> {
    let weights = pool.iter().map(|&(pick, weight)| if pile(pick) { weight } else { 0.0 });
    let index = weighted_index(weights, random)?;
    Some(pool.remove(index).0)
}

/// An index chosen in proportion to its weight, or `None` if all are zero.
pub(super) fn weighted_index(weights: impl Iterator<Item = f32>, random: &mut Random) -> Option<usize> {
    let (mut total, mut chosen) = (0.0, None);
    for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        total += weight;
        if random.chance(weight / total) {
            chosen = Some(index);
        }
    }
    chosen
}

fn owned_partner(build: &Build, weapon: Weapon) -> Option<Weapon> {
    weapon.partner().map(|(partner, _)| partner).filter(|&partner| build.weapon_level(partner) > 0)
}

fn change(stat: Stat, before: f32, after: f32) -> Change {
    Change { label: stat.label(), before: Some(stat.show(before)), after: stat.show(after) }
}

fn weapon_card(build: &Build, weapon: Weapon) -> Card {
    let owned = build.weapon_level(weapon);
    let level = weapon.levels().min(owned + 1);
    let figures = |level| weapon.figures(weapon.power(level, build.ratings()));
    let mut before = if owned > 0 { figures(owned) } else { Vec::new() }.into_iter();
    let changes = figures(level)
        .into_iter()
        .map(|(label, after)| Change { label, before: before.next().map(|figure| figure.1), after })
        .filter(|change| change.before.as_ref() != Some(&change.after));
    Card {
        pick: Pick::Weapon(weapon),
        title: weapon.name(),
        text: weapon.text(),
        level,
        levels: weapon.levels(),
        changes: changes.take(3).collect(),
        fuses_with: owned_partner(build, weapon),
    }
}

fn upgrade_card(build: &Build, upgrade: Upgrade) -> Card {
    let level = build.upgrade_level(upgrade) + 1;
    let mut next = build.clone();
    next.set_upgrade(upgrade, level);
    let stats = upgrade.row().tweaks.iter().map(|tweak| tweak.stat());
    Card {
        pick: Pick::Upgrade(upgrade),
        title: upgrade.name(),
        text: upgrade.text(),
        level,
        levels: upgrade.levels(),
        changes: stats.map(|stat| change(stat, build.ratings()[stat], next.ratings()[stat])).collect(),
        fuses_with: None,
    }
}
