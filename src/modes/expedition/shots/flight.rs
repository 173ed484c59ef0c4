//! How the ship's shots fly, and what they do to what they meet.

use super::{Blasts, Shot};
use crate::math::{Vec2, ticks};
use crate::modes::expedition::crowd::{Blow, Crowd, Struck};
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Shape};
use crate::pack::{Flight, Projectile};
use crate::sim::World;
use crate::sim::grid::Probe;

/// The share of the way to its wanted velocity that a homing or returning shot turns each tick.
const HOMING: f32 = 0.09;
const HOMING_SIGHT: f32 = 260.0;
/// Looking for a target is the costly part of homing, so a shot does it only this often.
const RETARGET_TICKS: u32 = 10;
/// How fast a returning shot gains on the ship, in units/s.
const RETURN_SPEED: f32 = 430.0;
const WELL_PULSE_TICKS: u32 = 10;

/// All that a shot may meet.
pub(super) struct Course<'a, 't> {
    pub crowd: &'a mut Crowd,
    pub world: &'a World,
    pub arena: Option<Arena>,
    pub blasts: &'a mut Blasts,
    pub found: &'a mut Vec<u32>,
    pub tick: &'a mut Tick<'t>,
}

impl Course<'_, '_> {
    /// Returns whether the shot flies on. `way` holds what it may meet if it flies straight.
    #[inline(always)]
    pub fn fly(&mut self, shot: &mut Shot, way: &Probe) -> bool {
        if !shot.flies_straight {
            return self.steer(shot);
        }
        shot.advance();
        let is_spent = (!way.is_clear() && self.hit_enemies(shot, way))
            || shot.is_stopped(self.world.terrain(), self.arena);
        self.survives(shot, is_spent)
    }

    /// The same, for one that does not fly straight.
    #[inline(never)]
    fn steer(&mut self, shot: &mut Shot) -> bool {
        let (kind, age) = (&self.tick.pack[shot.kind], self.tick.now - shot.born);
        match kind.flight {
            Flight::Homing(speed) => self.home(shot, age, speed),
            Flight::Returning(after) if age > ticks(after) && self.return_to_ship(shot) => return false,
            Flight::Arming(seconds) if age < ticks(seconds) => return true,
            Flight::Well(pull) => return self.pull(shot, age, pull),
            _ => {}
        }
        shot.advance();
        let is_spent = self.hit_enemies(shot, &Probe::UNSIFTED)
            || (!is_unstoppable(kind) && shot.is_stopped(self.world.terrain(), self.arena));
        self.survives(shot, is_spent)
    }

    /// Sets off a spent shot's burst, and returns whether the shot flies on.
    #[inline(always)]
    fn survives(&mut self, shot: &Shot, is_spent: bool) -> bool {
        if is_spent && shot.burst > 0.0 {
            self.blasts.add(shot.position, shot.burst, shot.damage, shot.source, self.tick);
        }
        !is_spent && !shot.has_expired(self.tick.now)
    }

    /// Strikes what the shot met in this tick, and returns whether that used it up.
    #[inline(never)]
    fn hit_enemies(&mut self, shot: &mut Shot, way: &Probe) -> bool {
        let path = Shape::Lane { from: shot.previous, to: shot.position, half_width: shot.radius };
        self.crowd.find_within(way, path, self.found);
        if shot.pierce > 0 && shot.born != self.tick.now {
            // This is how a piercing shot hits each enemy once without a list.
            let enemies = self.crowd.enemies();
            self.found.retain(|&index| !enemies[index as usize].was_touching(shot.previous, shot.radius));
        }
        if self.found.is_empty() || shot.burst > 0.0 {
            return !self.found.is_empty();
        }
        let (kind, along) = (&self.tick.pack[shot.kind], shot.velocity.normalize_or_zero());
        let blow =
            Blow { along, shove: along * kind.shove, ..Blow::new(shot.damage, shot.source, shot.position) };
        for &index in self.found.iter() {
            let id = self.crowd.enemies()[index as usize].id;
            if blow.shove != Vec2::ZERO && shot.shoved.replace(id) == Some(id) {
                continue;
            }
            let struck = self.crowd.strike(index as usize, blow, self.tick);
            if shot.pierce == 0 || (struck == Some(Struck::Blocked) && !is_unstoppable(kind)) {
                return true;
            }
            shot.pierce -= 1;
        }
        false
    }

    fn home(&self, shot: &mut Shot, age: u32, speed: f32) {
        if age % RETARGET_TICKS == RETARGET_TICKS / 2 {
            let nearest = self.crowd.nearest(shot.position, HOMING_SIGHT, &[]);
            shot.target = nearest.map(|index| self.crowd.enemies()[index].position);
        }
        let way = shot.target.map_or(shot.velocity, |target| target - shot.position).normalize_or_zero();
        shot.velocity = shot.velocity.lerp(way * speed, HOMING);
    }

    /// Steers a shot home, and returns whether it has arrived.
    fn return_to_ship(&self, shot: &mut Shot) -> bool {
        let ship = &self.world.ship;
        let to_ship = ship.position - shot.position;
        shot.velocity =
            shot.velocity.lerp(ship.velocity + to_ship.normalize_or_zero() * RETURN_SPEED, HOMING);
        to_ship.length() < ship.radius() + shot.radius
    }

    /// Runs a gravity well, and returns whether it is still open.
    fn pull(&mut self, well: &mut Shot, age: u32, speed: f32) -> bool {
        well.advance();
        well.velocity *= 0.9;
        let (center, radius) = (well.position, well.radius);
        self.crowd.drag(center, radius, speed);
        if age.is_multiple_of(WELL_PULSE_TICKS) {
            let blow = Blow::new(well.damage, well.source, self.world.ship.position);
            self.crowd.strike_all(Shape::Circle { center, radius }, blow, self.tick);
        }
        !well.has_expired(self.tick.now)
    }
}

fn is_unstoppable(kind: &Projectile) -> bool {
    matches!(kind.flight, Flight::Returning(_))
}
