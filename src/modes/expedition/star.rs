//! Shooting stars: a trail to ride, and Star Power for catching one.

use super::{Event, Expedition, SPAWN_DISTANCE, Shape, Stage, Stat};
use crate::math::{DT, Vec2, direction, nearest_on_segment, ticks};

const TRAIL_LENGTH: f32 = 900.0;
/// A star flies at the hull's top speed times this. A hot ship gains on it, and in the trail, quickly.
const PACE: f32 = 1.0;
/// It crosses the course this far beyond where the ship will be in two seconds, in units.
const PASSING_DISTANCE: f32 = 240.0;
/// It is gone once it is this far from the ship.
const LOST_DISTANCE: f32 = 1500.0;
/// The first star comes after this share of the usual gap.
const FIRST_GAP: f32 = 0.55;
const CATCH_SCORE: f32 = 500.0;

#[derive(Clone, Copy, Debug)]
pub struct Star {
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    /// How much trail it has left behind so far, in units.
    trail: f32,
}

impl Star {
    pub const RADIUS: f32 = 24.0;
    pub const TRAIL_HALF_WIDTH: f32 = 46.0;

    /// The far end of the trail.
    pub fn tail(&self) -> Vec2 {
        self.position - self.velocity.normalize_or_zero() * self.trail
    }
}

#[derive(Clone, Default)]
pub(super) struct Stars {
    pub star: Option<Star>,
    /// Ticks of cruising since the last one.
    waited: u32,
    has_come: bool,
    power_ticks: u32,
}

impl Expedition {
    /// The share of Star Power that is left, or 0 without it.
    pub fn star_power(&self) -> f32 {
        (self.stars.power_ticks as f32 * DT / self.rating(Stat::StarPower)).min(1.0)
    }

    /// Sets a star flying.
    pub fn launch_star(&mut self, position: Vec2, velocity: Vec2) {
        self.stars.star = Some(Star { position, previous: position, velocity, trail: 0.0 });
        self.events.push(Event::StarAppeared);
    }

    pub(super) fn send_stars(&mut self) {
        if self.voyage.stage != Stage::Cruise {
            self.stars.star = None;
            return;
        }
        self.stars.waited += 1;
        let gap = self.rating(Stat::StarGap) * if self.stars.has_come { 1.0 } else { FIRST_GAP };
        if self.stars.waited >= ticks(gap) && self.stars.star.is_none() {
            (self.stars.waited, self.stars.has_come) = (0, true);
            self.send_star_across_course();
        }
    }

    /// The star comes in from ahead and to one side, aimed to cross just in front of the ship.
    fn send_star_across_course(&mut self) {
        let side = if self.random.chance(0.5) { 1.0 } else { -1.0 };
        let (ship, course) = (self.ship(), self.course());
        let from = ship.position + direction(course + side * 0.8) * SPAWN_DISTANCE;
        let crossing = ship.position + direction(course) * (PASSING_DISTANCE + ship.speed().min(300.0) * 2.0);
        self.launch_star(from, (crossing - from).normalize_or(Vec2::X) * ship.stats().max_speed * PACE);
    }

    pub(super) fn move_star(&mut self) {
        if self.stars.power_ticks == 1 {
            self.events.push(Event::StarPowerEnded);
        }
        self.stars.power_ticks = self.stars.power_ticks.saturating_sub(1);
        self.world.ship.buffs.trail = false;
        if let Some(mut star) = self.stars.star.take() {
            star.previous = star.position;
            star.position += star.velocity * DT;
            star.trail = (star.trail + star.velocity.length() * DT).min(TRAIL_LENGTH);
            self.chase_star(star);
        }
        self.world.ship.buffs.star = self.stars.power_ticks > 0;
    }

    fn chase_star(&mut self, star: Star) {
        let ship = self.ship();
        let nearest = nearest_on_segment(star.position, ship.previous, ship.position);
        if nearest.distance(star.position) < Star::RADIUS + ship.radius() && !self.is_over() {
            self.stars.power_ticks = ticks(self.rating(Stat::StarPower));
            self.log.stars += 1;
            self.add_score(CATCH_SCORE);
            self.events.push(Event::StarCaught { at: star.position });
        } else if star.position.distance(ship.position) < LOST_DISTANCE {
            let trail =
                Shape::Lane { from: star.tail(), to: star.position, half_width: Star::TRAIL_HALF_WIDTH };
            self.world.ship.buffs.trail = trail.gap_to(ship.position) < 0.0;
            self.stars.star = Some(star);
        }
    }
}
