//! How the ship grows: its first weapon, scrap, the cards that it takes, and all of that in a suspended run.

use super::cards::Hand;
use super::deck::Deck;
use super::weapons::can_mount;
use super::{Offer, Pick, Player, Reason, WEAPON_SLOTS};
use crate::input::Choice;
use crate::math::ticks;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, PickupKind, Progress, Setup};
use crate::pack::{Id, Pack, Prize, Stat, Twist};
use crate::spec::Stats;

/// A level mends a built ship by this many hit points, which is enough to bring one lost part back.
const LEVEL_UP_MENDING: f32 = 8.0;
/// A resumed run gives the player this long to find the controls again.
const GRACE_TICKS: u32 = ticks(2.0);

impl Player {
    pub fn levels(&self) -> &Deck {
        &self.deck
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.deck.offer()
    }

    pub fn hand<'a>(&'a self, pack: &'a Pack) -> Hand<'a> {
        Hand { pack, build: &self.build, ship: self.ship() }
    }

    fn deck_and_hand<'a>(&'a mut self, pack: &'a Pack) -> (&'a mut Deck, Hand<'a>) {
        (&mut self.deck, Hand { pack, build: &self.build, ship: &self.world.ship })
    }

    /// Arms the ship for a new run.
    pub fn set_out(&mut self, setup: &Setup) -> Result<(), String> {
        let pack = &*setup.pack;
        let rack = pack.built_ships.rack.named().filter(|_| self.ship().rig().is_some());
        for weapon in [setup.first_weapon()?, rack].into_iter().flatten() {
            if can_mount(self.ship(), &pack[weapon]) && self.build.level(weapon) == 0 {
                let level =
                    if self.build.slots.is_empty() { self.rating(Stat::FirstWeaponLevel) } else { 1.0 };
                self.build.set_weapon(pack, weapon, level as u8);
            }
        }
        for (pick, level) in setup.given_cards()? {
            self.set_level(pick, level, pack);
        }
        if self.build.slots.len() > WEAPON_SLOTS {
            return Err(format!(
                "give: a ship has {WEAPON_SLOTS} weapon slots, and its own weapon takes one"
            ));
        }
        self.follow_build(pack);
        if self.script.has_levels() {
            self.deck.owe(Reason::Prize, self.rating(Stat::FreeCards) as usize);
        }
        Ok(())
    }

    pub fn retune(&mut self, hull: Stats, pack: &Pack) {
        self.build.set_hull(pack, hull);
        self.follow_build(pack);
    }

    /// Puts the ship under these twists, and no others.
    pub fn come_under(&mut self, twists: &[Id<Twist>], pack: &Pack) {
        if !twists.is_empty() {
            self.build.set_twists(pack, twists);
            self.follow_build(pack);
        }
    }

    fn set_level(&mut self, pick: Pick, level: u8, pack: &Pack) {
        match pick {
            Pick::Weapon(weapon) => self.build.set_weapon(pack, weapon, level),
            Pick::Upgrade(upgrade) => self.build.set_upgrade(pack, upgrade, level),
            Pick::Repair => self.repair(pack.cards.repair),
        }
    }

    /// Brings the ship and its rules up to date with the build.
    pub(super) fn follow_build(&mut self, pack: &Pack) {
        self.rulebook.compile(pack, &mut self.build.rule_holders());
        self.retune_to_buffs(pack);
    }

    pub fn collect(&mut self, kind: PickupKind, value: f32, tick: &mut Tick) {
        match kind {
            PickupKind::Scrap if self.script.has_levels() => {
                for _ in 0..self.deck.gain_scrap(value * self.rating(Stat::ScrapValue), &tick.pack.cards) {
                    if self.ship().rig().is_some() {
                        self.world.heal(LEVEL_UP_MENDING);
                    }
                    tick.tell(Event::LevelUp);
                }
            }
            PickupKind::Scrap => {}
            PickupKind::Repair => self.repair(tick.pack.spoils.repair),
            PickupKind::Crate => self.deck.owe(Reason::Crate, 1),
        }
    }

    /// Hands over what a goal earns.
    pub fn claim(&mut self, prize: &Prize, tick: &mut Tick) {
        self.cards_wait_until = tick.now + super::checkpoint::CARD_PAUSE_TICKS;
        self.award(prize.cards as usize);
        self.collect(PickupKind::Scrap, prize.levels * self.deck.cost(&tick.pack.cards), tick);
        self.score(prize.score, tick);
        self.repair(prize.repair);
        if prize.repair >= 1.0 {
            self.world.rebuild();
        }
        if prize.refit {
            self.owe_refit(self.cards_wait_until, tick.pack);
        }
    }

    /// Owes the player this many offers.
    pub fn award(&mut self, offers: usize) {
        self.deck.owe(Reason::Prize, offers);
    }

    pub fn offer_owed_cards(&mut self, tick: &Tick) {
        if !tick.is_over() {
            let (deck, hand) = self.deck_and_hand(tick.pack);
            deck.deal(hand);
        }
    }

    /// Offers the cards that are owed, once the flight can spare the player's eyes.
    pub fn offer_cards_when_calm(&mut self, space: &Space, tick: &Tick) {
        let enemies = space.crowd.enemies().iter().map(|enemy| enemy.position);
        let threats = enemies.chain(space.shots.hostile().iter().map(|shot| shot.position));
        let is_first = self.script.has_levels() && self.deck.deals() == 0;
        if self.deck.is_owing()
            && tick.now >= self.cards_wait_until
            && self
                .ramjet
                .as_mut()
                .is_none_or(|ramjet| ramjet.allows_cards(&self.world.ship, is_first, threats))
        {
            self.offer_owed_cards(tick);
        }
    }

    pub fn answer_offer(&mut self, choice: Choice, tick: &mut Tick) {
        let (deck, hand) = self.deck_and_hand(tick.pack);
        if let Some(pick) = deck.answer(choice, hand) {
            let standings = self.build.standings(tick.pack, pick);
            self.set_level(pick, self.build.level(pick) + 1, tick.pack);
            self.follow_build(tick.pack);
            tick.tell(Event::Picked(pick));
            tick.facts
                .events
                .extend(standings.iter().filter_map(|it| it.earns(tick.pack)).map(Event::Earned));
            if let Some(ramjet) = &mut self.ramjet {
                ramjet.resume();
            }
            self.offer_owed_cards(tick);
        }
    }

    pub fn store(&self, progress: &mut Progress, pack: &Pack) {
        progress.health = (self.ship().hp() / self.ship().stats().hp).clamp(0.01, 1.0);
        progress.revives_used = self.revives_used;
        progress.refit = self.refit.due;
        progress.mach = self.ramjet().map(|ramjet| ramjet.mach.saved());
        progress.weapons = self.build.weapons().map(|(id, level)| (pack[id].id.clone(), level)).collect();
        for (id, level) in self.build.upgrades() {
            progress.upgrades.insert(pack[id].id.clone(), level.into());
        }
        self.deck.store(progress, pack);
        self.store_salvage(progress, pack);
    }

    /// A level that is out of reach becomes the highest that there is.
    pub fn resume(&mut self, progress: &Progress, pack: &Pack) {
        let weapons = progress.weapons.iter().map(|(id, level)| (id, *level));
        let upgrades = progress.upgrades.iter().map(|(id, level)| (id, (*level).min(u8::MAX.into()) as u8));
        for (pick, level) in
            weapons.chain(upgrades).filter_map(|(id, level)| Some((Pick::from_id(pack, id)?, level)))
        {
            self.set_level(pick, level, pack);
        }
        self.follow_build(pack);
        self.deck.resume(progress, pack);
        self.revives_used = progress.revives_used;
        self.refit.due = progress.refit.filter(|_| pack.salvage.is_some());
        if let Some((ramjet, saved)) = self.ramjet.as_mut().zip(progress.mach) {
            ramjet.mach.restore(saved);
        }
        self.world.set_health(progress.health * self.ship().stats().hp);
        if self.script.has_levels() {
            self.world.ship.invulnerable_ticks = GRACE_TICKS;
        }
    }

    pub fn resume_offer(&mut self, progress: &Progress, pack: &Pack) {
        let (deck, hand) = self.deck_and_hand(pack);
        deck.reopen(&progress.cards, hand);
    }
}
