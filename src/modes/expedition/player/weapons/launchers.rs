//! The patterns that fire from a mount. Each is given a place to fire from and a unit aim.

use std::f32::consts::TAU;

use super::Salvo;
use crate::math::{Vec2, direction, heading_of, lerp};
use crate::modes::expedition::crowd::Blow;
use crate::modes::expedition::shots::Launch;
use crate::modes::expedition::{Event, Glow, GlowKind, Shape, Source};
use crate::pack::{Beam, Id, Pattern, Projectile, Rail};

/// How hard a rail throws an enemy of radius 10, in units/s.
const RAIL_SHOVE: f32 = 90.0;

/// Evenly spaced offsets, centred on zero and one apart.
fn offsets(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| index as f32 - (count - 1) as f32 / 2.0)
}

fn turned(way: Vec2, radians: f32) -> Vec2 {
    direction(heading_of(way) + radians)
}

impl Salvo<'_, '_> {
    pub(super) fn fire(&mut self, pattern: &Pattern, at: Vec2, aim: Vec2) {
        let (count, reach, carried) = (self.power.count, self.power.reach, self.ship().velocity);
        match pattern {
            Pattern::Ahead(guns) => {
                for offset in offsets(count) {
                    self.shoot(guns.projectile, at + aim.perp() * offset * guns.spacing, aim * guns.speed);
                }
            }
            Pattern::Broadside(guns) => {
                // A hull that does not rotate turns its guns, so that one side bears on the nearest enemy.
                let side = if self.ship().stats().rotates { aim.perp() } else { aim };
                for (offset, way) in offsets(count).flat_map(|offset| [(offset, side), (offset, -side)]) {
                    self.shoot(guns.projectile, at + side.perp() * offset * guns.spacing, way * guns.speed);
                }
            }
            Pattern::Ring(guns) => {
                for index in 0..count {
                    self.shoot(
                        guns.projectile,
                        at,
                        turned(aim, TAU * index as f32 / count as f32) * guns.speed,
                    );
                }
            }
            Pattern::Scatter(fan) => {
                for offset in offsets(count) {
                    let velocity =
                        turned(aim, offset * fan.angle) * fan.speed * self.tick.random.range(0.8, 1.1);
                    self.shoot(fan.projectile, at, velocity);
                }
            }
            Pattern::Bursting(fan) => {
                let missile = Launch { burst: reach, ..self.launch_of(fan.projectile, at, fan.seconds) };
                for offset in offsets(count) {
                    self.send(missile.at_speed(carried + turned(aim, offset * fan.angle) * fan.speed));
                }
            }
            Pattern::Throw(throw) => {
                let at_target = self.armoury.target.map_or(aim, |target| (target - at).normalize_or(aim));
                let (aim, carried) = if throw.aimed { (at_target, Vec2::ZERO) } else { (aim, carried) };
                let blade = self.launch_of(throw.projectile, at, throw.seconds);
                for offset in offsets(count) {
                    self.send(
                        blade.at_speed(carried + turned(aim, offset * throw.angle) * reach / throw.out),
                    );
                }
            }
            Pattern::Drop(mine) => {
                self.send(Launch {
                    burst: reach,
                    ..self.launch_of(mine.projectile, self.tail, mine.seconds)
                });
            }
            Pattern::Place(well) => {
                // A well loses a tenth of its speed each tick, so it comes to rest a little over a second ahead.
                let farthest = 330.0 * self.ship().overdrive.max(1.0);
                let velocity =
                    direction(self.course) * (self.ship().speed() * 1.2).clamp(150.0, farthest) * 6.0;
                let well = self.launch_of(well.projectile, at, well.seconds).at_speed(velocity);
                self.send(Launch { radius: Some(reach), ..well });
            }
            Pattern::Rail(rail) => self.fire_rail(rail, at, aim),
            Pattern::Beam(beam) => self.shine(beam, at, aim),
            _ => {}
        }
    }

    fn launch_of(&self, projectile: Id<Projectile>, at: Vec2, seconds: f32) -> Launch {
        Launch::new(projectile, at, self.power.damage, Source::Weapon(self.weapon), seconds)
    }

    fn send(&mut self, launch: Launch) {
        self.space.shots.launch(launch, self.tick);
    }

    /// Launches a shot that carries the ship's velocity, and lives until it is the weapon's reach away.
    fn shoot(&mut self, projectile: Id<Projectile>, at: Vec2, velocity: Vec2) {
        let shot = self.launch_of(projectile, at, self.power.reach / velocity.length());
        self.send(shot.at_speed(self.ship().velocity + velocity));
    }

    fn fire_rail(&mut self, rail: &Rail, from: Vec2, aim: Vec2) {
        let to = self.world.terrain().beam_end(from, aim * self.power.reach);
        let damage = self.power.damage * (1.0 + self.ship().speed() / rail.doubles_at);
        let blow = Blow { along: aim, shove: aim * RAIL_SHOVE, ..self.blow(damage) };
        self.space.crowd.strike_all(Shape::Lane { from, to, half_width: rail.half_width }, blow, self.tick);
        self.tick.tell(Event::Rail { from, to });
    }

    fn shine(&mut self, beam: &Beam, from: Vec2, aim: Vec2) {
        let heat = self.ship().heat() / 100.0;
        let to = self.world.terrain().beam_end(from, aim * self.power.reach);
        let glow = Glow {
            power: heat,
            ..Glow::new(GlowKind::Beam(beam.look), from, to, beam.half_width, self.step())
        };
        self.tick.facts.glows.push(glow);
        if self.is_loaded {
            let from_speed = beam.doubles_at.map_or(0.0, |speed| self.ship().speed() / speed);
            let damage = self.power.damage * lerp(beam.heat[0], beam.heat[1], heat) * (1.0 + from_speed);
            self.space.crowd.strike_all(glow.lane(), Blow { along: aim, ..self.blow(damage) }, self.tick);
        }
    }
}
