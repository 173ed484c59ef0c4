//! Shooting stars: a trail to ride, and Star Power for catching one.

use super::SPAWN_DISTANCE;
use crate::math::{DT, StateHash, Vec2, direction, nearest_on_segment, ticks};
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Checkpoint, Event, Shape};
use crate::pack::Stat;

const TRAIL_LENGTH: f32 = 900.0;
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
pub(in crate::modes::expedition) struct Stars {
    star: Option<Star>,
    /// Ticks of cruising since the last one.
    waited: u32,
    has_come: bool,
    power_ticks: u32,
}

impl Stars {
    pub fn star(&self) -> Option<&Star> {
        self.star.as_ref()
    }

    pub fn seconds_of_power(&self) -> f32 {
        self.power_ticks as f32 * DT
    }

    pub(super) fn launch(&mut self, position: Vec2, velocity: Vec2, tick: &mut Tick) {
        self.star = Some(Star { position, previous: position, velocity, trail: 0.0 });
        tick.tell(Event::StarAppeared);
    }

    pub(super) fn store(&self, checkpoint: &mut Checkpoint) {
        (checkpoint.star_wait, checkpoint.has_had_star) = (self.waited, self.has_come);
        checkpoint.star_power = self.power_ticks;
    }

    /// A star that was in flight goes with the goal's shockwave.
    pub(super) fn resumed(checkpoint: &Checkpoint) -> Self {
        let Checkpoint { star_wait: waited, has_had_star: has_come, star_power: power_ticks, .. } =
            *checkpoint;
        Self { star: None, waited, has_come, power_ticks }
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        [self.waited, self.has_come.into(), self.power_ticks].into_iter().for_each(|word| hash.word(word));
    }

    pub(super) fn put_out(&mut self) {
        self.star = None;
    }

    /// Sends one when it is time: in from ahead and to one side, aimed to cross just in front of the ship.
    pub(super) fn send(&mut self, player: &Player, tick: &mut Tick) {
        self.waited += 1;
        let gap = player.rating(Stat::StarGap) * if self.has_come { 1.0 } else { FIRST_GAP };
        if self.waited < ticks(gap) || self.star.is_some() {
            return;
        }
        (self.waited, self.has_come) = (0, true);
        let side = if tick.random.chance(0.5) { 1.0 } else { -1.0 };
        let (ship, course) = (player.ship(), player.course());
        // At a Mach stage the whole meeting is that much larger and quicker.
        let boost = player.mach_boost();
        let from =
            ship.position + direction(course + side * 0.8) * player.beyond_sight(SPAWN_DISTANCE * boost);
        let crossing = ship.position
            + direction(course) * (PASSING_DISTANCE * boost + ship.speed().min(300.0 * boost) * 2.0);
        // It flies at the hull's top speed, so a hot ship gains on it, and in the trail, quickly.
        self.launch(from, (crossing - from).normalize_or(Vec2::X) * (ship.stats().max_speed * boost), tick);
    }

    pub(super) fn fly(&mut self, player: &mut Player, tick: &mut Tick) {
        if self.power_ticks == 1 {
            tick.tell(Event::StarPowerEnded);
        }
        self.power_ticks = self.power_ticks.saturating_sub(1);
        let is_in_trail = self.star.take().is_some_and(|mut star| {
            star.previous = star.position;
            star.position += star.velocity * DT;
            star.trail = (star.trail + star.velocity.length() * DT).min(TRAIL_LENGTH);
            self.chase(star, player, tick)
        });
        let buffs = &mut player.world_mut().ship.buffs;
        (buffs.trail, buffs.star) = (is_in_trail, self.power_ticks > 0);
    }

    /// Lets the ship catch the star or lose it, and returns whether the ship is in its trail.
    fn chase(&mut self, star: Star, player: &Player, tick: &mut Tick) -> bool {
        let ship = player.ship();
        let nearest = nearest_on_segment(star.position, ship.previous, ship.position);
        if nearest.distance(star.position) < Star::RADIUS + ship.radius() && !tick.is_over() {
            self.power_ticks = ticks(player.rating(Stat::StarPower));
            tick.ledger.log.stars += 1;
            player.score(CATCH_SCORE, tick);
            tick.tell(Event::StarCaught { at: star.position });
            return false;
        }
        let lost_at = LOST_DISTANCE * player.mach_boost();
        self.star = Some(star).filter(|star| star.position.distance(ship.position) < lost_at);
        let trail = Shape::Lane { from: star.tail(), to: star.position, half_width: Star::TRAIL_HALF_WIDTH };
        self.star.is_some() && trail.gap_to(ship.position) < 0.0
    }
}
