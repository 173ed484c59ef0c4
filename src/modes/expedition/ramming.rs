//! Contact between the ship and enemies, and everything that a build makes of a ram.

use super::damage::{Blow, Struck};
use super::{EnemyKind, Event, Expedition, REDLINE, Shape, Shot, ShotKind, Source, Stat, Upgrade};
use crate::math::{Vec2, direction, heading_of, ticks};
use crate::sim::ram::damage_at;
use crate::sim::{Contact, Ram, Target};

/// Rams this close together make a streak.
const STREAK_GAP_TICKS: u32 = ticks(1.5);
const MOST_RAMPAGE: u32 = 10;
const TBONE_SCORE: f32 = 25.0;
/// The share of its speed with which the ship comes back off armour.
const ARMOUR_REBOUND: f32 = 0.45;
const SHOCKWAVE_RADIUS: f32 = 70.0;
/// Each shard of shrapnel, and the bow wave of a plough, deal this share of a ram's damage.
const SHARD_SHARE: f32 = 0.2;
const PLOUGH_SHARE: f32 = 0.5;

#[derive(Clone, Default)]
pub(super) struct Streak {
    rams: u32,
    lapses: u32,
}

impl Expedition {
    pub(super) fn resolve_contacts(&mut self) {
        let (center, reach) = self.world.reach();
        // The margin covers an enemy's own step: nothing dashes or is thrown farther in a tick.
        self.find(Shape::Circle { center, radius: reach + 20.0 });
        let enemies = &self.crowd.enemies;
        let near = self.found.iter().map(|&index| (index, &enemies[index as usize]));
        self.world.sense(near.filter(|(_, enemy)| enemy.is_solid()).map(|(id, enemy)| Target {
            id,
            previous: enemy.previous,
            position: enemy.position,
            radius: enemy.radius,
        }));
        while let Some(contact) = self.world.next_contact() {
            self.touch(&contact);
        }
        self.plough();
    }

    fn touch(&mut self, contact: &Contact) {
        let index = contact.id as usize;
        self.crowd.enemies[index].bounce_off(contact);
        match contact.ram {
            Some(ram) => self.ram(contact, ram),
            None => self.events.push(Event::Bump { at: contact.at }),
        }
        // The ram lands first, so meeting a lunge head on at speed is a way to beat it.
        self.strike_by_touch(index, contact.ram.is_some());
    }

    fn ram(&mut self, contact: &Contact, ram: Ram) {
        let index = contact.id as usize;
        let streak = if self.now < self.streak.lapses { self.streak.rams } else { 0 };
        let damage = (ram.damage * self.ram_bonus(ram.tbone, streak)).round();
        let along = if self.perk(Stat::CanOpener).is_some() { Vec2::ZERO } else { contact.normal };
        let is_open = self.boss.as_ref().is_some_and(|boss| boss.weak_spot().is_some());
        let weak_spot = is_open && self.crowd.enemies[index].kind == EnemyKind::WeakSpot;
        match self.strike(index, Blow { along, at: Some(contact.at), ..Blow::new(damage, Source::Ram) }) {
            Some(Struck::Hit(dealt, killed)) => {
                let (at, velocity, tbone) = (contact.at, contact.ship_velocity, ram.tbone);
                self.events.push(Event::Ram {
                    at,
                    velocity,
                    damage: dealt,
                    tbone,
                    killed,
                    streak,
                    weak_spot,
                });
                self.count_ram(streak + 1, tbone);
                self.reward_ram();
                self.spread_ram(contact, damage, killed);
            }
            Some(Struck::Blocked) => {
                self.world.ship.velocity = contact.ship_velocity.reflect(contact.normal) * ARMOUR_REBOUND;
            }
            None => {}
        }
    }

    /// What upgrades multiply a ram's damage by.
    fn ram_bonus(&self, tbone: bool, streak: u32) -> f32 {
        let heat = 1.0 + self.rating(Stat::WhiteHot) * self.ship().heat() / 100.0;
        let aim = if tbone { 1.0 + self.rating(Stat::Bullseye) } else { 1.0 };
        heat * aim * (1.0 + self.rating(Stat::Rampage) * streak.min(MOST_RAMPAGE) as f32)
    }

    fn count_ram(&mut self, streak: u32, tbone: bool) {
        self.streak = Streak { rams: streak, lapses: self.now + STREAK_GAP_TICKS };
        self.log.rams += 1;
        self.log.best_streak = self.log.best_streak.max(streak);
        if tbone {
            self.log.tbones += 1;
            self.add_score(TBONE_SCORE);
        }
    }

    /// What a ram gives the ship.
    fn reward_ram(&mut self) {
        let (siphon, afterimage) = (self.rating(Stat::Siphon), ticks(self.rating(Stat::Afterimage)));
        let ship = &mut self.world.ship;
        ship.shield.recharge(siphon);
        ship.invulnerable_ticks = ship.invulnerable_ticks.max(afterimage);
        let reload = self.rating(Stat::Percussion);
        self.build.slots.iter_mut().for_each(|slot| slot.loaded += reload);
        if let Some(shed) = self.perk(Stat::Quench).filter(|_| self.is_redlining()) {
            // It never takes the ship out of the redline, which would end the chain.
            let spare = (self.ship().heat() - REDLINE - 0.5).max(0.0);
            self.world.add_heat(-shed.min(spare));
        }
    }

    /// What a ram does beyond the enemy that it hit.
    fn spread_ram(&mut self, contact: &Contact, damage: f32, killed: bool) {
        let victim = self.crowd.enemies[contact.id as usize];
        if let Some(share) = self.perk(Stat::Shockwave) {
            self.blast(contact.at, SHOCKWAVE_RADIUS, damage * share, Source::Upgrade(Upgrade::Shockwave));
        }
        if !killed {
            return;
        }
        if let Some(share) = self.perk(Stat::FollowThrough) {
            self.world.ship.velocity = self.ship().velocity.lerp(contact.ship_velocity, share);
        }
        if let Some(share) = self.perk(Stat::Bowling) {
            let velocity = contact.ship_velocity + contact.normal * 320.0;
            let wreck = Shot::new(
                ShotKind::Wreck,
                victim.position,
                velocity,
                damage * share,
                Source::Upgrade(Upgrade::Bowling),
            );
            self.shots.push(wreck.sized(victim.radius + 2.0).lasting(0.5, self.now));
        }
        for _ in 0..self.rating(Stat::Shrapnel) as u32 {
            let way = direction(heading_of(contact.ship_velocity) + self.random.spread(0.7));
            let velocity = way * (contact.speed + self.random.range(220.0, 380.0));
            let shard = Shot::new(
                ShotKind::Shard,
                victim.position,
                velocity,
                damage * SHARD_SHARE,
                Source::Upgrade(Upgrade::Shrapnel),
            );
            self.shots.push(shard.lasting(0.4, self.now));
        }
    }

    /// Strikes what the ship draws level with, beside its path but within the bow wave.
    fn plough(&mut self) {
        let ship = self.ship();
        let (Some(width), Some(damage)) = (self.perk(Stat::Plough), damage_at(ship.speed(), ship.stats()))
        else {
            return;
        };
        let (from, to, forward) = (ship.previous, ship.position, ship.velocity.normalize_or_zero());
        self.find(Shape::Lane { from, to, half_width: ship.radius() + width });
        let enemies = &self.crowd.enemies;
        self.found.retain(|&index| {
            let enemy = &enemies[index as usize];
            enemy.is_solid()
                && (enemy.previous - from).dot(forward) > 0.0
                && (enemy.position - to).dot(forward) <= 0.0
        });
        let damage = damage * PLOUGH_SHARE * self.ram_bonus(false, 0);
        self.strike_found(Blow {
            shove: forward * 150.0,
            ..Blow::new(damage, Source::Upgrade(Upgrade::Plough))
        });
    }
}
