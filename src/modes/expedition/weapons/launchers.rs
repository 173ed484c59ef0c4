//! Weapons that send something away from the ship. Each is given a place to fire from and a unit aim.

use std::f32::consts::TAU;

use super::Salvo;
use crate::math::{Vec2, direction, heading_of};
use crate::modes::expedition::damage::Blow;
use crate::modes::expedition::shots::GLAIVE_OUT_SECONDS;
use crate::modes::expedition::{Event, Expedition, Shape, Shot, ShotKind, Weapon};

/// Speeds are in units/s, on top of the ship's own.
const BOLT_SPEED: f32 = 620.0;
const SHELL_SPEED: f32 = 480.0;
/// The gap between shots that fly side by side, in units.
const BOLT_SPACING: f32 = 11.0;
const SHELL_SPACING: f32 = 20.0;
/// A railgun's damage doubles at this speed.
const RAIL_DOUBLING_SPEED: f32 = 250.0;
const RAIL_HALF_WIDTH: f32 = 9.0;
const MINE_SECONDS: f32 = 9.0;
const WELL_SECONDS: f32 = 2.6;

/// Evenly spaced offsets, centred on zero and one apart.
fn offsets(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| index as f32 - (count - 1) as f32 / 2.0)
}

fn turned(way: Vec2, radians: f32) -> Vec2 {
    direction(heading_of(way) + radians)
}

impl Expedition {
    /// Launches a shot that carries the ship's velocity, and lives until it is the weapon's reach away.
    fn launch(&mut self, kind: ShotKind, salvo: Salvo, at: Vec2, velocity: Vec2) {
        let shot = Shot::new(kind, at, self.ship().velocity + velocity, salvo.power.damage, salvo.source());
        self.shots.push(shot.lasting(salvo.power.reach / velocity.length(), self.now));
    }

    pub(super) fn fire_bolts(&mut self, salvo: Salvo, at: Vec2, aim: Vec2) {
        for offset in offsets(salvo.power.count) {
            self.launch(ShotKind::Bolt, salvo, at + aim.perp() * offset * BOLT_SPACING, aim * BOLT_SPEED);
        }
    }

    pub(super) fn fire_pellets(&mut self, salvo: Salvo, at: Vec2, aim: Vec2) {
        for offset in offsets(salvo.power.count) {
            let velocity = turned(aim, offset * 0.13) * BOLT_SPEED * self.random.range(0.8, 1.1);
            self.launch(ShotKind::Pellet, salvo, at, velocity);
        }
    }

    pub(super) fn fire_broadside(&mut self, salvo: Salvo, at: Vec2, aim: Vec2) {
        // A hull that does not rotate turns its guns, so that one side bears on the nearest enemy.
        let side = if self.ship().stats().rotates { aim.perp() } else { aim };
        for offset in offsets(salvo.power.count) {
            for way in [side, -side] {
                self.launch(
                    ShotKind::Shell,
                    salvo,
                    at + side.perp() * offset * SHELL_SPACING,
                    way * SHELL_SPEED,
                );
            }
        }
    }

    pub(super) fn fire_all_round(&mut self, salvo: Salvo, at: Vec2, aim: Vec2) {
        for index in 0..salvo.power.count {
            let way = turned(aim, TAU * index as f32 / salvo.power.count as f32);
            self.launch(ShotKind::Shell, salvo, at, way * SHELL_SPEED);
        }
    }

    pub(super) fn fire_rail(&mut self, salvo: Salvo, from: Vec2, aim: Vec2) {
        let to = self.beam_end(from, aim * salvo.power.reach);
        let damage = salvo.power.damage * (1.0 + self.ship().speed() / RAIL_DOUBLING_SPEED);
        let blow = Blow { along: aim, shove: aim * 90.0, ..Blow::new(damage, salvo.source()) };
        self.strike_all(Shape::Lane { from, to, half_width: RAIL_HALF_WIDTH }, blow);
        self.events.push(Event::Rail { from, to });
    }

    pub(super) fn fire_missiles(&mut self, salvo: Salvo, at: Vec2, aim: Vec2) {
        for offset in offsets(salvo.power.count) {
            let velocity = self.ship().velocity + turned(aim, offset * 0.9) * 240.0;
            let missile = Shot::new(ShotKind::Missile, at, velocity, salvo.power.damage, salvo.source());
            self.shots.push(missile.bursting(salvo.power.reach).lasting(2.2, self.now));
        }
    }

    pub(super) fn drop_mine(&mut self, salvo: Salvo, _: Vec2, _: Vec2) {
        let mine = Shot::new(ShotKind::Mine, self.tail(), Vec2::ZERO, salvo.power.damage, salvo.source());
        self.shots.push(mine.bursting(salvo.power.reach).lasting(MINE_SECONDS, self.now));
    }

    pub(super) fn throw_glaives(&mut self, salvo: Salvo, at: Vec2, aim: Vec2) {
        let toward_target = self.armoury.target.map_or(aim, |target| (target - at).normalize_or(aim));
        let (aim, carried) = match salvo.weapon {
            Weapon::Thresher => (aim, self.ship().velocity),
            _ => (toward_target, Vec2::ZERO),
        };
        for offset in offsets(salvo.power.count) {
            let velocity = carried + turned(aim, offset * 0.3) * salvo.power.reach / GLAIVE_OUT_SECONDS;
            let glaive = Shot::new(ShotKind::Glaive, at, velocity, salvo.power.damage, salvo.source());
            self.shots.push(glaive.lasting(3.0, self.now));
        }
    }

    /// The well comes to rest a little over a second ahead of the ship.
    pub(super) fn open_well(&mut self, salvo: Salvo, at: Vec2, _: Vec2) {
        let velocity = direction(self.course()) * (self.ship().speed() * 1.2).clamp(150.0, 330.0) * 6.0;
        let well = Shot::new(ShotKind::Well, at, velocity, salvo.power.damage, salvo.source());
        self.shots.push(well.sized(salvo.power.reach).lasting(WELL_SECONDS, self.now));
    }

    /// Where a beam ends: at its full length, or on rock.
    pub(in crate::modes::expedition) fn beam_end(&self, from: Vec2, reach: Vec2) -> Vec2 {
        from + reach * self.world.terrain().ray(from, from + reach).unwrap_or(1.0)
    }
}
