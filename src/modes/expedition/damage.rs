//! Damage, in both directions: blows that land on enemies, and attacks that land on the ship.

use super::log::Cause;
use super::{EnemyKind, Event, Expedition, Shape, Source, Stat, Upgrade};
use crate::math::{Vec2, ticks};
use crate::modes::Outcome;
use crate::sim::built::rotated;

/// Armour covers this much of the front: the cosine of 65°.
const ARMOUR_COVER: f32 = 0.42;
/// The share of a hull's radius that attacks can hit.
const HURT_SHARE: f32 = 0.65;
const SCORE_PER_SCRAP: f32 = 10.0;
const BACKLASH_RADIUS: f32 = 190.0;
/// A second chance comes with this share of the hull, and this long to get clear.
const REVIVAL_HEALTH: f32 = 0.5;
const REVIVAL_TICKS: u32 = ticks(3.0);
/// How hard a blast throws an enemy of radius 10, in units/s.
const BLAST_SHOVE: f32 = 130.0;

/// One hit on an enemy.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub damage: f32,
    pub source: Source,
    /// The way it was travelling. Armour stops only blows that have a direction.
    pub along: Vec2,
    /// The speed that it gives an enemy of radius 10.
    pub shove: Vec2,
    /// Where it landed, if not on the side that faces the ship. It decides which part of a corsair breaks.
    pub at: Option<Vec2>,
}

impl Blow {
    pub fn new(damage: f32, source: Source) -> Self {
        Self { damage, source, along: Vec2::ZERO, shove: Vec2::ZERO, at: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Struck {
    Blocked,
    /// The damage dealt, and whether it killed.
    Hit(f32, bool),
}

/// An explosion that is waiting for its turn in the tick, when the grid is up to date.
#[derive(Clone, Copy)]
pub(super) struct Blast {
    center: Vec2,
    radius: f32,
    blow: Blow,
}

impl Expedition {
    /// Lands a blow on the enemy at this place in the crowd, unless it is already dead.
    pub(super) fn strike(&mut self, index: usize, blow: Blow) -> Option<Struck> {
        let enemy = &mut self.crowd.enemies[index];
        if enemy.hp <= 0.0 {
            return None;
        }
        let (at, is_ram) = (enemy.position, blow.source == Source::Ram);
        if enemy.kind.row().armoured && enemy.facing.dot(blow.along) < -ARMOUR_COVER {
            self.events.push(Event::Blocked { at: at - blow.along * enemy.radius, ram: is_ram });
            return Some(Struck::Blocked);
        }
        enemy.flinch(blow.shove, self.now);
        let (damage, taken) = match &mut self.boss {
            Some(boss) if enemy.kind.is_boss_part() => boss.take(enemy.kind, blow.damage, is_ram),
            _ if enemy.kind == EnemyKind::Corsair => (blow.damage, self.hit_corsair(index, blow)),
            _ => (blow.damage, enemy.take(blow.damage)),
        };
        let killed = self.crowd.enemies[index].hp <= 0.0;
        if !self.is_over() {
            self.log.note_damage(blow.source, taken);
        }
        if !is_ram {
            self.events.push(Event::Hit { at, damage, source: blow.source });
        }
        if killed {
            self.kill(index, blow.source);
        }
        Some(Struck::Hit(damage, killed))
    }

    /// Lands a blow on every enemy that touches a shape.
    pub(super) fn strike_all(&mut self, shape: Shape, blow: Blow) {
        self.find(shape);
        self.strike_found(blow);
    }

    pub(super) fn strike_found(&mut self, blow: Blow) {
        for place in 0..self.found.len() {
            self.strike(self.found[place] as usize, blow);
        }
    }

    /// Fills `found` with the living enemies that touch a shape.
    pub(super) fn find(&mut self, shape: Shape) {
        let (center, reach) = shape.bounds();
        let (found, enemies) = (&mut self.found, &self.crowd.enemies);
        found.clear();
        self.grid.each_touching(center, reach, |circle| {
            if shape.gap_to(circle.center) < circle.radius && enemies[circle.index as usize].hp > 0.0 {
                found.push(circle.index);
            }
        });
    }

    /// The place in the crowd of the nearest living enemy within `reach`, leaving out those in `passed`.
    pub(super) fn nearest_enemy(&self, point: Vec2, reach: f32, passed: &[u32]) -> Option<usize> {
        let (mut nearest, mut least) = (None, f32::INFINITY);
        self.grid.each_touching(point, reach, |circle| {
            let distance = circle.center.distance_squared(point);
            if distance < least
                && self.crowd.enemies[circle.index as usize].hp > 0.0
                && !passed.contains(&circle.index)
            {
                (nearest, least) = (Some(circle.index as usize), distance);
            }
        });
        nearest
    }

    pub(super) fn blast(&mut self, center: Vec2, radius: f32, damage: f32, source: Source) {
        self.blasts.push(Blast { center, radius, blow: Blow::new(damage, source) });
        self.events.push(Event::Blast { at: center, radius, hostile: source == Source::Hazard });
    }

    pub(super) fn set_off_blasts(&mut self) {
        while let Some(Blast { center, radius, blow }) = self.blasts.pop() {
            self.find(Shape::Circle { center, radius });
            for place in 0..self.found.len() {
                let index = self.found[place] as usize;
                let outward = (self.crowd.enemies[index].position - center).normalize_or_zero();
                self.strike(index, Blow { shove: outward * BLAST_SHOVE, at: Some(center), ..blow });
            }
        }
    }

    fn kill(&mut self, index: usize, source: Source) {
        let enemy = self.crowd.enemies[index];
        let (row, is_ram) = (enemy.kind.row(), source == Source::Ram);
        self.events.push(enemy.death(source));
        if row.scrap <= 0.0 || self.is_over() {
            return;
        }
        self.log.kills += 1;
        self.log.ram_kills += u32::from(is_ram);
        self.log.elites += u32::from(enemy.elite);
        self.add_score(
            row.scrap
                * SCORE_PER_SCRAP
                * if is_ram { 2.0 } else { 1.0 }
                * if enemy.elite { 10.0 } else { 1.0 },
        );
        self.drop_spoils(&enemy, source);
        if !is_ram {
            self.release(EnemyKind::Stinger, row.brood, &enemy);
        }
    }

    /// An attack lands on the ship. `damage` is what it would do in the first sector at the lowest danger.
    pub(super) fn hurt_ship(&mut self, damage: f32, from: Vec2, cause: Cause) {
        if self.is_over() {
            return;
        }
        let stopped = if self.is_redlining() { self.rating(Stat::Tempered) } else { 0.0 };
        let hurt = self.world.hurt(damage * self.ferocity() * (1.0 - stopped), from);
        if hurt.shield + hurt.hull > 0.0 {
            self.events.push(Event::Hurt { from, shield: hurt.shield, hull: hurt.hull });
            self.perks.last_harm = Some(cause);
        }
    }

    /// Hurts the ship if it is inside an attack's shape. Returns whether it was.
    pub(super) fn hurt_ship_in(&mut self, shape: Shape, damage: f32, cause: Cause) -> bool {
        let is_inside = self.is_ship_in(shape);
        if is_inside {
            let (Shape::Lane { from, .. }
            | Shape::Circle { center: from, .. }
            | Shape::Spawn { at: from, .. }) = shape;
            self.hurt_ship(damage, from, cause);
        }
        is_inside
    }

    /// Attacks must get well inside the ship's outline to count, so that a near miss is a miss.
    pub(super) fn is_ship_in(&self, shape: Shape) -> bool {
        let ship = self.ship();
        let gap = shape.gap_to(ship.position);
        match ship.rig().filter(|_| gap < ship.radius()) {
            Some(rig) => {
                rig.parts().any(|part| shape.gap_to(ship.position + rotated(part.offset, ship.heading)) < 0.0)
            }
            None => gap < ship.radius() * HURT_SHARE,
        }
    }

    /// Mends this share of the hull.
    pub(super) fn repair(&mut self, share: f32) {
        self.world.heal(self.ship().stats().hp * share);
    }

    /// Blasts the enemies around the ship and wipes out their shots there.
    pub(super) fn clear_a_space(&mut self, damage: f32, upgrade: Upgrade) {
        let at = self.ship().position;
        self.blast(at, BACKLASH_RADIUS, damage, Source::Upgrade(upgrade));
        self.hostile_shots.retain(|shot| shot.position.distance(at) > BACKLASH_RADIUS);
    }

    pub(super) fn check_for_death(&mut self) {
        if self.ship().is_alive() || self.is_over() {
            return;
        }
        if !self.script.is_deadly() {
            self.world.set_health(self.ship().stats().hp);
        } else if (self.revives_used as f32) < self.rating(Stat::Revives) {
            self.revives_used += 1;
            self.world.set_health(self.ship().stats().hp * REVIVAL_HEALTH);
            self.world.set_heat(0.0);
            self.world.ship.invulnerable_ticks = REVIVAL_TICKS;
            self.clear_a_space(100.0, Upgrade::SpareCore);
            self.events.push(Event::Revived);
        } else {
            self.end(Outcome::Lost);
            self.log.killer = self.perks.last_harm.or(Some(Cause::Crash));
            self.events.push(Event::Died { at: self.ship().position, velocity: self.ship().velocity });
        }
    }
}
