//! Finding enemies, and landing blows on them. A blow lands at once; only what it sets off is queued.

use super::{Crowd, Enemy};
use crate::math::Vec2;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Event, Shape, Source};
use crate::pack::{Id, ShipPart};
use crate::sim::Contact;
use crate::sim::grid::{Circle, Grid, Probe};

/// Armour covers this much of the front: the cosine of 65°.
const ARMOUR_COVER: f32 = 0.42;

/// One hit on an enemy.
#[derive(Clone, Copy)]
pub struct Blow {
    pub damage: f32,
    pub source: Source,
    /// Where it landed, or came from. It decides which part of a built ship breaks.
    pub at: Vec2,
    /// The way it was travelling. Armour stops only blows that have a direction.
    pub along: Vec2,
    /// The speed that it gives an enemy of radius 10.
    pub shove: Vec2,
}

impl Blow {
    pub fn new(damage: f32, source: Source, at: Vec2) -> Self {
        Self { damage, source, at, along: Vec2::ZERO, shove: Vec2::ZERO }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Struck {
    Blocked,
    Hit { dealt: f32, killed: bool },
}

/// Something that a blow has set off.
#[derive(Clone, Copy)]
pub enum Fallout {
    /// A part broke off a built ship.
    PartLost {
        part: Id<ShipPart>,
        at: Vec2,
        rammed: bool,
    },
    /// A ram of this damage destroyed something cracked.
    Detonation {
        at: Vec2,
        damage: f32,
    },
    /// A weapon hit the enemy at this place.
    Hit {
        index: usize,
        source: Source,
        damage: f32,
    },
    Kill {
        enemy: Enemy,
        source: Source,
        damage: f32,
    },
}

/// Early in a tick the grid is still the last one's, and may know of more enemies than are left.
#[inline(always)]
fn find(grid: &Grid, enemies: &[Enemy], shape: Shape, probe: &Probe, found: &mut Vec<u32>) {
    found.clear();
    let is_met = |circle: &Circle| shape.gap_to(circle.center) < circle.radius;
    grid.each_within(probe, shape.bounds(), is_met, |circle| {
        if enemies.get(circle.index as usize).is_some_and(|enemy| enemy.hp > 0.0) {
            found.push(circle.index.into());
        }
    });
}

impl Crowd {
    /// Tells each probe which enemies it touches.
    pub fn sift(&mut self, probes: &mut [Probe]) {
        self.grid.sift(probes);
    }

    /// Fills `found` with the places of the living enemies that touch a shape.
    #[inline(always)]
    pub fn find(&self, shape: Shape, found: &mut Vec<u32>) {
        self.find_within(&Probe::UNSIFTED, shape, found);
    }

    /// The same, for a shape that lies within a probe.
    #[inline(always)]
    pub fn find_within(&self, probe: &Probe, shape: Shape, found: &mut Vec<u32>) {
        find(&self.grid, &self.enemies, shape, probe, found);
    }

    /// [`Self::find`], into the crowd's own list, for those that pass a test.
    pub(super) fn gather(&mut self, shape: Shape, is_wanted: &dyn Fn(&Enemy) -> bool) {
        find(&self.grid, &self.enemies, shape, &Probe::UNSIFTED, &mut self.found);
        self.found.retain(|&index| is_wanted(&self.enemies[index as usize]));
    }

    /// The place of the nearest living enemy within `reach`, leaving out those in `passed`.
    pub fn nearest(&self, point: Vec2, reach: f32, passed: &[u32]) -> Option<usize> {
        let (mut nearest, mut least) = (None, f32::INFINITY);
        self.grid.each_touching(point, reach, |circle| {
            let distance = circle.center.distance_squared(point);
            let is_alive = || self.enemies.get(circle.index as usize).is_some_and(|enemy| enemy.hp > 0.0);
            if distance < least && is_alive() && !passed.contains(&circle.index.into()) {
                (nearest, least) = (Some(circle.index as usize), distance);
            }
        });
        nearest
    }

    /// Lands a blow on the enemy at this place, unless it is already dead.
    pub fn strike(&mut self, index: usize, blow: Blow, tick: &mut Tick) -> Option<Struck> {
        let enemy = &mut self.enemies[index];
        if enemy.hp <= 0.0 {
            return None;
        }
        if let Some(berth) = enemy.berth {
            return Some(self.strike_vessel(index, berth, blow, tick));
        }
        let (kind, at, is_ram) = (&tick.pack[enemy.kind], enemy.position, blow.source.is_ram());
        if kind.armoured && enemy.facing.dot(blow.along) < -ARMOUR_COVER {
            tick.tell(Event::Blocked { at: at - blow.along * enemy.radius, ram: is_ram });
            return Some(Struck::Blocked);
        }
        enemy.flinch(blow.shove, tick.now);
        let floor =
            tick.pack.cracks.as_ref().filter(|_| enemy.elite || kind.tough).map(|cracks| cracks.floor);
        let (dealt, taken) = match &mut self.boss {
            Some(boss) if enemy.is_boss_part() => boss.take(enemy.role, blow, tick),
            _ if enemy.cracked && is_ram => {
                self.fallout.push_back(Fallout::Detonation { at, damage: blow.damage });
                (blow.damage.max(enemy.hp), enemy.take(enemy.hp))
            }
            _ if enemy.cracked => {
                self.note_hit(index, blow);
                return Some(Struck::Hit { dealt: 0.0, killed: false });
            }
            _ if !is_ram && let Some(floor) = floor => {
                let spare = if self.rigs.is_core_at(enemy, blow.at) {
                    0.0
                } else {
                    (enemy.hp - enemy.most_hp * floor).max(0.0)
                };
                let damage = blow.damage.min(spare);
                enemy.cracked = blow.damage >= spare;
                tick.facts.events.extend(enemy.cracked.then_some(Event::Cracked { at }));
                (damage, self.rigs.hit(enemy, Blow { damage, ..blow }, &mut self.fallout, tick))
            }
            _ if kind.design.is_some() => (blow.damage, self.rigs.hit(enemy, blow, &mut self.fallout, tick)),
            _ => (blow.damage, enemy.take(blow.damage)),
        };
        tick.ledger.note_damage(blow.source, taken);
        if !is_ram {
            tick.tell(Event::Hit { at, damage: dealt, source: blow.source });
        }
        self.note_hit(index, blow);
        let enemy = &self.enemies[index];
        let killed = enemy.hp <= 0.0;
        if killed {
            tick.tell(enemy.death(blow.source));
            self.fallout.push_back(Fallout::Kill { enemy: *enemy, source: blow.source, damage: dealt });
        }
        Some(Struck::Hit { dealt, killed })
    }

    /// Rules hear of a weapon's every hit, even one that does no harm.
    pub(super) fn note_hit(&mut self, index: usize, Blow { source, damage, .. }: Blow) {
        if let Source::Weapon(_) = source {
            self.fallout.push_back(Fallout::Hit { index, source, damage });
        }
    }

    /// Lands a blow on every enemy that touches a shape.
    pub fn strike_all(&mut self, shape: Shape, blow: Blow, tick: &mut Tick) {
        self.strike_those(shape, &|_| true, blow, tick);
    }

    pub fn strike_those(
        &mut self,
        shape: Shape,
        is_hit: &dyn Fn(&Enemy) -> bool,
        blow: Blow,
        tick: &mut Tick,
    ) {
        self.gather(shape, is_hit);
        for place in 0..self.found.len() {
            self.strike(self.found[place] as usize, blow, tick);
        }
    }

    pub fn next_fallout(&mut self) -> Option<Fallout> {
        self.fallout.pop_front()
    }

    /// Makes an enemy feel its contact with the ship.
    pub fn bounce(&mut self, contact: &Contact) {
        let enemy = &mut self.enemies[contact.id as usize];
        enemy.recoil.take(contact);
        if !enemy.is_boss_part() {
            enemy.position += contact.push;
        }
    }

    /// Drags the enemies within `radius` toward a point.
    pub fn drag(&mut self, center: Vec2, radius: f32, speed: f32) {
        self.gather(Shape::Circle { center, radius }, &|_| true);
        self.found.iter().for_each(|&index| self.enemies[index as usize].drag_toward(center, speed));
    }
}
