//! Levels, and the three cards that each one offers.

use serde::{Deserialize, Serialize};

use super::cards::{Card, Hand, Pick};
use crate::input::Choice;
use crate::math::Random;
use crate::modes::expedition::Progress;
use crate::pack::{CardRules, Pack, Pile, Stat};

/// The last card stays a plain one, so that no player is made to pay a keystone's price.
const KEYSTONES_OFFERED: usize = 2;

/// Why cards are on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    LevelUp,
    Crate,
    Prize,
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

/// The ship's level, and everything that decides which cards come up.
#[derive(Clone, Default)]
pub struct Deck {
    seed: u64,
    level: u32,
    /// Scrap toward the next level.
    scrap: f32,
    /// The offers that have been earned and not yet answered, the open one first.
    owed: Vec<Reason>,
    offer: Option<Offer>,
    locked: Vec<Pick>,
    banned: Vec<Pick>,
    banished: Vec<Pick>,
    rerolls_used: u32,
    /// Counts the deals. Each is seeded by its number, so that reloading the page is not a free reroll.
    deals: u32,
}

impl Deck {
    pub(super) fn new(seed: u64, locked: Vec<Pick>, banned: Vec<Pick>) -> Self {
        Self { seed, level: 1, locked, banned, ..Self::default() }
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn scrap(&self) -> f32 {
        self.scrap
    }

    pub fn deals(&self) -> u32 {
        self.deals
    }

    pub(super) fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// How much of the scrap for the next level has been gathered, from 0 to 1.
    pub fn progress(&self, rules: &CardRules) -> f32 {
        (self.scrap / self.cost(rules)).min(1.0)
    }

    /// The scrap that it takes to leave this level.
    pub(super) fn cost(&self, rules: &CardRules) -> f32 {
        let (level, [linear, square]) = (self.level as f32, rules.level_cost);
        linear * level + square * level * level
    }

    /// Returns how many levels it brought.
    pub(super) fn gain_scrap(&mut self, amount: f32, rules: &CardRules) -> u32 {
        let before = self.level;
        self.scrap += amount;
        while self.scrap >= self.cost(rules) {
            self.scrap -= self.cost(rules);
            self.level += 1;
            self.owed.push(Reason::LevelUp);
        }
        self.level - before
    }

    pub(super) fn owe(&mut self, reason: Reason, offers: usize) {
        self.owed.extend(std::iter::repeat_n(reason, offers));
    }

    pub(super) fn is_owing(&self) -> bool {
        !self.owed.is_empty()
    }

    /// Opens the next offer that is owed, unless one is open.
    pub(super) fn deal(&mut self, hand: Hand) {
        if self.offer.is_none() {
            self.deal_around(hand, [None; 3], &[]);
        }
    }

    /// Returns the pick that was taken, if one was. The offer is then closed.
    pub(super) fn answer(&mut self, choice: Choice, hand: Hand) -> Option<Pick> {
        let offer = self.offer.as_ref()?;
        let shown: Vec<Pick> = offer.cards.iter().map(|card| card.pick).collect();
        let shown_at = |index: u8| shown.get(usize::from(index)).copied();
        match choice {
            Choice::Take(index) => {
                let pick = shown_at(index)?;
                self.owed.remove(0);
                (self.deals, self.offer) = (self.deals + 1, None);
                return Some(pick);
            }
            Choice::Reroll if offer.rerolls > 0 => {
                self.rerolls_used += 1;
                self.deals += 1;
                self.deal_around(hand, [None; 3], &shown);
            }
            Choice::Banish(index) if offer.banishes > 0 => {
                self.banished.push(shown_at(index).filter(|&pick| pick != Pick::Repair)?);
                self.deals += 1;
                self.deal_around(
                    hand,
                    [0, 1, 2].map(|place| shown_at(place).filter(|_| place != index)),
                    &[],
                );
            }
            Choice::Reroll | Choice::Banish(_) | Choice::Refit(_) => {}
        }
        None
    }

    /// Deals the first offer that is owed: the cards in `kept` stay, and none in `passed` returns.
    fn deal_around(&mut self, hand: Hand, kept: [Option<Pick>; 3], passed: &[Pick]) {
        self.offer = None;
        let Some(&reason) = self.owed.first() else { return };
        let mut random = Random::new(self.seed.wrapping_add(u64::from(self.deals) << 32), "cards");
        let is_free = |pick: &Pick| !kept.contains(&Some(*pick)) && !passed.contains(pick);
        let picks = Pick::all(hand.pack).filter(|pick| self.can_offer(*pick, hand) && is_free(pick));
        let mut pool: Vec<(Pick, f32)> = picks.map(|pick| (pick, hand.weight(pick))).collect();
        let draw = |pool: &mut Vec<(Pick, f32)>, pile: &dyn Fn(Pick) -> bool, random: &mut Random| {
            std::iter::from_fn(|| draw(pool, pile, random)).find(|pick| !self.banned.contains(pick))
        };
        let (mut cards, pack) = (Vec::new(), hand.pack);
        let has_keystones =
            reason == Reason::LevelUp && pack.cards.keystone_levels.contains(&self.level_owed());
        for (place, (kept, pile)) in kept.iter().zip(&pack.cards.piles).enumerate() {
            let wants_keystone = has_keystones && place < KEYSTONES_OFFERED;
            let is_plain = |pick: Pick| !pick.is_keystone(pack);
            let pick = kept
                .or_else(|| wants_keystone.then(|| draw(&mut pool, &|pick| !is_plain(pick), &mut random))?)
                .or_else(|| draw(&mut pool, &|pick| is_plain(pick) && holds(pile, pick, pack), &mut random))
                .or_else(|| draw(&mut pool, &is_plain, &mut random));
            cards.push(hand.card(pick.unwrap_or(Pick::Repair)));
        }
        let left = |stat, used| (hand.build.ratings()[stat] as u32).saturating_sub(used);
        let rerolls = left(Stat::Rerolls, self.rerolls_used);
        let banishes = left(Stat::Banishes, self.banished.len() as u32);
        self.offer = Some(Offer { reason, cards, rerolls, banishes, serial: self.deals });
    }

    /// The level that the first offer for a level is owed for.
    fn level_owed(&self) -> u32 {
        (self.level + 1)
            .saturating_sub(self.owed.iter().filter(|&&reason| reason == Reason::LevelUp).count() as u32)
    }

    fn can_offer(&self, pick: Pick, hand: Hand) -> bool {
        hand.can_take(pick) && !self.locked.contains(&pick) && !self.banished.contains(&pick)
    }

    pub(super) fn store(&self, progress: &mut Progress, pack: &Pack) {
        let cards = self.offer.iter().flat_map(|offer| &offer.cards);
        progress.cards = cards.map(|card| card.pick.id(pack).into()).collect();
        progress.banished = self.banished.iter().map(|pick| pick.id(pack).into()).collect();
        progress.owed.clone_from(&self.owed);
        (progress.level, progress.scrap) = (self.level, self.scrap);
        (progress.deals, progress.rerolls_used) = (self.deals, self.rerolls_used);
    }

    pub(super) fn resume(&mut self, progress: &Progress, pack: &Pack) {
        self.owed.clone_from(&progress.owed);
        self.banished = progress.banished.iter().filter_map(|id| Pick::from_id(pack, id)).collect();
        (self.level, self.scrap) = (progress.level, progress.scrap);
        (self.deals, self.rerolls_used) = (progress.deals, progress.rerolls_used);
    }

    /// Deals the offer that was open, with those of its cards that can still be taken.
    pub(super) fn reopen(&mut self, ids: &[String], hand: Hand) {
        let card = |place: usize| {
            Pick::from_id(hand.pack, ids.get(place)?).filter(|&pick| self.can_offer(pick, hand))
        };
        self.deal_around(hand, [0, 1, 2].map(card), &[]);
    }
}

fn holds(pile: &Pile, pick: Pick, pack: &Pack) -> bool {
    let has_any = |tags: &[String]| pick.tags(pack).iter().any(|tag| tags.contains(tag));
    match pick {
        Pick::Weapon(_) => pile.weapons,
        _ => pile.upgrades && (pile.with.is_empty() || has_any(&pile.with)) && !has_any(&pile.without),
    }
}

/// Takes one pick of a pile out of the pool, by weight.
fn draw(pool: &mut Vec<(Pick, f32)>, pile: &dyn Fn(Pick) -> bool, random: &mut Random) -> Option<Pick> {
    let index = random.weighted(pool.iter().map(|&(pick, weight)| if pile(pick) { weight } else { 0.0 }))?;
    Some(pool.remove(index).0)
}
