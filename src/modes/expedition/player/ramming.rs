//! Contact between the ship and enemies.

use super::rulebook::Cue;
use super::{Player, Ramjet};
use crate::math::{Vec2, ticks};
use crate::modes::expedition::crowd::{Blow, Struck};
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Enemy, Event, Role, Shape, Source};
use crate::pack::{Moment, Stat};
use crate::sim::ram::damage_at;
use crate::sim::{Contact, Ram, Target};

/// Rams this close together make a streak.
const STREAK_GAP_TICKS: u32 = ticks(1.5);
const TBONE_SCORE: f32 = 25.0;
/// The share of its speed with which the ship comes back off armour.
const ARMOUR_REBOUND: f32 = 0.45;
/// How hard a plough throws an enemy of radius 10, in units/s.
const PLOUGH_SHOVE: f32 = 150.0;

#[derive(Clone, Default)]
pub(super) struct Streak {
    rams: u32,
    lapses: u32,
}

impl Streak {
    /// The rams that came just before this tick.
    pub fn at(&self, now: u32) -> u32 {
        if now < self.lapses { self.rams } else { 0 }
    }
}

impl Player {
    pub fn resolve_contacts(&mut self, space: &mut Space, tick: &mut Tick) {
        let (center, reach) = self.world.reach();
        // The margin covers an enemy's own step: nothing dashes or is thrown farther in a tick.
        space
            .crowd
            .find(Shape::Circle { center, radius: reach + 20.0 * self.mach() as f32 }, &mut self.found);
        let near = self.found.iter().map(|&index| (index, &space.crowd.enemies()[index as usize]));
        self.world.sense(near.filter(|(_, enemy)| enemy.is_solid()).map(|(id, enemy)| Target {
            id,
            previous: enemy.previous,
            position: enemy.position,
            radius: enemy.radius,
        }));
        while let Some(contact) = self.world.next_contact() {
            // A ram on a weak spot has just let the ship through the body behind it.
            if !space.crowd.enemies()[contact.id as usize].is_solid() {
                self.throw(contact.ship_velocity);
                continue;
            }
            space.crowd.bounce(&contact);
            match contact.ram {
                Some(ram) if !self.ram(contact, ram, space, tick) => self.rebound(&contact),
                Some(_) => {}
                None => tick.tell(Event::Bump { at: contact.at }),
            }
            // The ram lands first, so meeting a lunge head on at speed is a way to beat it.
            space.crowd.touch(contact.id as usize, contact.ram.is_some() && self.pierces(), self, tick);
        }
        self.tear_through_vessels(space, tick);
        self.sweep_with_wave(space, tick);
        self.notice(Moment::Move, space, tick);
        self.settle(space, tick);
    }

    /// Whether rams go through armour and spikes.
    fn pierces(&self) -> bool {
        self.rating(Stat::Piercing) > 0.0
    }

    pub(super) fn breaks_armour(&self) -> bool {
        self.pierces() || self.ramjet().is_some_and(Ramjet::breaks_armour)
    }

    /// What a ram counts as just now, and what its damage is multiplied by: more, in a slam.
    pub(super) fn ram_source(&self, tick: &Tick) -> (Source, f32) {
        let Some(dash) = self.ramjet().and_then(|ramjet| ramjet.slam.dash()) else {
            return (Source::Ram, 1.0);
        };
        let (rules, steps) = (&tick.pack.slam, self.chain.multiplier(&tick.pack.chain) - 1);
        (Source::Slam, dash.of(rules.damage) * (1.0 + rules.chain_damage * steps as f32))
    }

    fn rebound(&mut self, contact: &Contact) {
        self.throw(contact.ship_velocity.reflect(contact.normal) * ARMOUR_REBOUND);
    }

    /// Returns false if armour stopped it.
    pub(super) fn ram(&mut self, contact: Contact, ram: Ram, space: &mut Space, tick: &mut Tick) -> bool {
        let (index, at) = (contact.id as usize, contact.at);
        let streak = self.streak.at(tick.now);
        let victim = &space.crowd.enemies()[index];
        let role = victim.role;
        let enemy = Some(victim.party());
        let cue = Cue { at, enemy, contact: Some(contact), rammed: true, streak, ..self.cue(tick) };
        let (source, bonus) = self.ram_source(tick);
        let weak_spot =
            role == Role::WeakSpot && space.crowd.boss().is_some_and(|boss| boss.yields_to(source));
        let damage = (ram.damage * bonus * self.ask(Moment::Ramming, &cue, tick).damage).round();
        let along = if self.breaks_armour() { Vec2::ZERO } else { contact.normal };
        match space.crowd.strike(index, Blow { along, ..Blow::new(damage, source, at) }, tick) {
            Some(Struck::Hit { dealt, killed }) => {
                self.settle(space, tick);
                let (velocity, tbone) = (contact.ship_velocity, ram.tbone);
                tick.tell(Event::Ram { at, velocity, damage: dealt, tbone, killed, streak, weak_spot });
                self.count_ram(streak + 1, tbone, tick);
                match tick.pack.fights.rebound.filter(|_| role != Role::Free) {
                    Some(_) if weak_spot => {
                        self.throw(velocity);
                        space.crowd.let_through();
                    }
                    Some(share) if source == Source::Ram && velocity.dot(contact.normal) > 0.0 => {
                        self.throw(velocity.reflect(contact.normal) * share);
                    }
                    _ => {}
                }
                let enemy = Some(space.crowd.enemies()[index].party());
                self.follow_rules(Moment::Ram, &Cue { enemy, damage, killed, ..cue }, space, tick);
            }
            Some(Struck::Blocked) => return false,
            None => {}
        }
        true
    }

    pub(super) fn count_ram(&mut self, streak: u32, tbone: bool, tick: &mut Tick) {
        self.streak = Streak { rams: streak, lapses: tick.now + STREAK_GAP_TICKS };
        self.chain.note_ram();
        if let Some(ramjet) = &mut self.ramjet {
            ramjet.rammed(&mut self.world);
        }
        let log = &mut tick.ledger.log;
        log.rams += 1;
        log.best_streak = log.best_streak.max(streak);
        if tbone {
            log.tbones += 1;
            self.score(TBONE_SCORE, tick);
        }
    }

    /// Strikes what the ship draws level with, up to `width` beside its path, for a share of a ram.
    pub(super) fn plough(
        &mut self,
        width: f32,
        share: f32,
        source: Source,
        space: &mut Space,
        tick: &mut Tick,
    ) {
        let Some(damage) = damage_at(self.ship().speed(), self.ship().stats()) else { return };
        let damage = damage * share * self.ask(Moment::Ramming, &self.cue(tick), tick).damage;
        let ship = self.ship();
        let (from, to, forward) = (ship.previous, ship.position, ship.velocity.normalize_or_zero());
        let is_passed = |enemy: &Enemy| {
            enemy.is_solid()
                && (enemy.previous - from).dot(forward) > 0.0
                && (enemy.position - to).dot(forward) <= 0.0
        };
        let lane = Shape::Lane { from, to, half_width: ship.radius() + width };
        let blow = Blow { shove: forward * PLOUGH_SHOVE, ..Blow::new(damage, source, to) };
        space.crowd.strike_those(lane, &is_passed, blow, tick);
    }
}
