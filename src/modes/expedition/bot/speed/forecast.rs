//! Imagines a second and a half of flight: a first move, and then back to the course.

use super::course::Course;
use super::handling::Handling;
use super::sight::{Mark, Sight, Touch};
use crate::math::{DT, Vec2, direction, lerp, nearest_on_segment, shortest_turn};
use crate::modes::expedition::Expedition;

const STEPS: u32 = 11;
/// In seconds.
const STEP: f32 = 0.14;
/// What arriving is worth, and what getting a second nearer is.
const ARRIVAL: f32 = 30.0;
const HEADWAY: f32 = 10.0;
/// A shoal counts within this distance of the ship, in units.
const SHOAL_REACH: f32 = 120.0;

#[derive(Clone, Copy)]
pub(super) enum Move {
    Follow,
    /// Thrust this way for so many steps.
    Swerve(Vec2, u32),
    /// Slam this way, with this power.
    Slam(Vec2, f32),
}

pub(super) struct Forecast<'a> {
    pub expedition: &'a Expedition,
    pub sight: &'a Sight,
    pub course: &'a Course,
    pub handling: &'a Handling,
}

/// The imagined ship.
struct Ghost {
    position: Vec2,
    velocity: Vec2,
    nose: Vec2,
    /// In radians a second.
    spin: f32,
    is_dashing: bool,
    /// A bit for each mark that it has met.
    met: u64,
}

impl Forecast<'_> {
    /// The move that looks to be worth the most, and that worth. The first wins a tie.
    pub fn best(&self, moves: impl Iterator<Item = Move>) -> (Move, f32) {
        let rated = moves.map(|first| (first, self.worth(first)));
        rated.fold((Move::Follow, f32::MIN), |best, next| if next.1 > best.1 + 0.1 { next } else { best })
    }

    fn worth(&self, first: Move) -> f32 {
        let (ship, handling) = (self.expedition.ship(), self.handling);
        let (position, nose) = (ship.position, direction(ship.thrust_heading()));
        let spin = shortest_turn(ship.previous_heading, ship.heading) / DT;
        let mut ghost = Ghost { position, velocity: ship.velocity, nose, spin, is_dashing: false, met: 0 };
        let (mut course, mut worth, mut has_arrived) = (*self.course, 0.0, false);
        let turn = (handling.turn_rate * STEP).min(3.0);
        let most_turn = Vec2::new(libm::cosf(turn), libm::sinf(turn));
        for step in 0..STEPS {
            let (seconds, from) = (step as f32 * STEP, ghost.position);
            self.fly(&mut ghost, first, &course, step, most_turn);
            let mut gain = 0.0;
            let nearest = |ghost: &Ghost, at: Vec2, velocity: Vec2| {
                let start = at + velocity * seconds;
                nearest_on_segment(Vec2::ZERO, from - start, ghost.position - start - velocity * STEP)
            };
            if !has_arrived && nearest(&ghost, course.at, course.velocity).length() < course.reach {
                has_arrived = true;
                worth += self.arrival(&ghost, seconds > 2.0 * STEP && !matches!(first, Move::Slam(..)))
                    * (1.0 - 0.03 * step as f32);
                course = Course::toward(course.then.unwrap_or(ghost.position + ghost.velocity * 5.0));
            }
            // A ram on the quarry ends whatever is in the way behind it.
            if has_arrived && self.course.quarry.is_some() {
                break;
            }
            for (index, mark) in self.sight.marks.iter().enumerate() {
                if ghost.met >> index & 1 == 0 {
                    let offset = nearest(&ghost, mark.position, mark.velocity);
                    if offset.length_squared() < mark.radius * mark.radius {
                        ghost.met |= 1 << index;
                        gain += self.meet(&mut ghost, mark, offset, from);
                    }
                }
            }
            worth += (gain + self.surroundings(&mut ghost, seconds + STEP)) * (1.0 - 0.05 * step as f32);
        }
        let seconds = STEPS as f32 * STEP;
        let left = course.remaining(ghost.position + ghost.velocity * 0.5, seconds, handling);
        let headway = match course.then.or(self.course.then) {
            Some(then) if has_arrived => then.distance(self.course.at) - left,
            _ if has_arrived => 0.0,
            _ => -left,
        };
        worth + HEADWAY * headway / handling.top_speed
    }

    fn arrival(&self, ghost: &Ghost, can_still_slam: bool) -> f32 {
        let pace = ghost.velocity.length() / self.handling.top_speed;
        match self.course.quarry {
            None => ARRIVAL,
            Some(_) if self.course.needs_slam && !ghost.is_dashing && can_still_slam => ARRIVAL * 0.5,
            Some(_) if self.course.needs_slam && !ghost.is_dashing => 0.0,
            Some(_) if ghost.velocity.length() < self.expedition.ship().stats().ram_threshold => 0.0,
            Some(_) => ARRIVAL * (0.5 + 0.5 * pace),
        }
    }

    fn fly(&self, ghost: &mut Ghost, first: Move, course: &Course, step: u32, most_turn: Vec2) {
        let (seconds, before) = (step as f32 * STEP, ghost.velocity);
        let slam =
            self.expedition.ramjet().map_or(&self.expedition.pack().slam, |ramjet| ramjet.slam.rules());
        ghost.is_dashing = false;
        let (way, thrust) = match first {
            Move::Swerve(way, steps) if step < steps => (way, true),
            Move::Slam(way, _) if step == 0 => (way, false),
            Move::Slam(_, power)
                if seconds + STEP / 2.0 < STEP + lerp(slam.seconds[0], slam.seconds[1], power) =>
            {
                ghost.is_dashing = true;
                if step == 1 {
                    ghost.velocity =
                        ghost.nose * self.handling.top_speed * lerp(slam.speed[0], slam.speed[1], power);
                }
                return ghost.position += ghost.velocity * STEP;
            }
            _ => course.steer(ghost.position, ghost.velocity, seconds, self.handling),
        };
        ghost.nose = self.handling.turn(ghost.nose, &mut ghost.spin, way, STEP, most_turn);
        ghost.velocity = self.handling.after(before, ghost.nose, thrust.then_some(way), seconds, STEP);
        ghost.velocity += self.expedition.nature().force(ghost.position, before).0 * STEP;
        ghost.position += before.midpoint(ghost.velocity) * STEP;
    }

    /// What meeting a mark is worth. `offset` is from its middle to the nearest point of the step, which began at `from`.
    fn meet(&self, ghost: &mut Ghost, mark: &Mark, offset: Vec2, from: Vec2) -> f32 {
        let can_ram = ghost.velocity.length() > self.expedition.ship().stats().ram_threshold;
        match mark.touch {
            Touch::Thin => mark.worth,
            Touch::Brittle if ghost.is_dashing => 0.0,
            Touch::Prey { .. } | Touch::Armoured(_) if ghost.is_dashing => mark.worth * 1.3,
            Touch::Prey { .. } if !can_ram => -1.0,
            Touch::Prey { kept } => {
                ghost.velocity *= kept;
                mark.worth
            }
            Touch::Armoured(facing) if facing.dot(ghost.velocity.normalize_or_zero()) > -0.3 => mark.worth,
            Touch::Armoured(_) => {
                ghost.velocity *= -0.4;
                -10.0
            }
            Touch::Solid | Touch::Brittle
                if (mark.position - from).dot(ghost.velocity - mark.velocity) <= 0.0 =>
            {
                0.0
            }
            Touch::Solid | Touch::Brittle => {
                let glancing = offset.length() / mark.radius;
                (ghost.position, ghost.velocity) = (from, ghost.velocity * 0.5 * glancing * glancing);
                mark.worth * (1.0 - 0.5 * glancing)
            }
        }
    }

    /// What the place that the ship has got to is worth: its motes, warnings, walls and storm.
    fn surroundings(&self, ghost: &mut Ghost, seconds: f32) -> f32 {
        let (expedition, at) = (self.expedition, ghost.position);
        let mut worth = 0.0;
        for &(shoal, motes) in &self.sight.shoals {
            worth += motes * (1.0 - shoal.distance_squared(at) / (SHOAL_REACH * SHOAL_REACH)).max(0.0);
        }
        worth *= (ghost.velocity.length() / self.handling.top_speed).min(1.0);
        let margin = expedition.ship().radius() + 12.0;
        for zone in &self.sight.zones {
            if (zone.during[0]..zone.during[1]).contains(&seconds) && zone.shape.gap_to(at) < margin {
                worth -= zone.cost;
            }
        }
        if let Some(arena) =
            expedition.arena().filter(|arena| arena.center.distance(at) > arena.radius - margin)
        {
            let outward = (at - arena.center).normalize();
            let into = ghost.velocity.dot(outward).max(0.0);
            ghost.velocity -= outward * into;
            worth -= 12.0 * into / self.handling.top_speed;
        }
        worth - if expedition.storm().is_some_and(|storm| storm.covers(at)) { 1.5 } else { 0.0 }
    }
}
