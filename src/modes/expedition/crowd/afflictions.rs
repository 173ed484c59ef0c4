//! What the ship's rules do to enemies besides plain blows: statuses, fire, lightning and tugs.

use super::{Blow, Crowd, Enemy, Role};
use crate::math::{DT, Vec2, ticks};
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Event, Shape, Source};
use crate::pack::{Pack, Status};

/// Fire does its damage in pulses this far apart.
const BURN_TICKS: u32 = ticks(0.5);
/// A ship does not turn toward what is nearer than this, in units, since it is about to meet it anyway.
const TOO_NEAR: f32 = 60.0;

/// The tick at which each status ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statuses([u32; 3]);

impl Statuses {
    #[inline]
    pub fn has(&self, status: Status, now: u32) -> bool {
        now < self.0[status as usize]
    }

    pub(super) fn prolong(&mut self, status: Status, until: u32) {
        self.0[status as usize] = self.0[status as usize].max(until);
    }

    /// A word for the state hash, if there is one. A chill shows in how the enemy moves.
    pub fn word(&self) -> Option<u32> {
        Some(self.0[Status::Burning as usize] ^ self.0[Status::Marked as usize].rotate_left(16))
            .filter(|&word| word > 0)
    }
}

impl Crowd {
    pub fn afflict(&mut self, center: Vec2, radius: f32, status: Status, until: u32) {
        self.gather(Shape::Circle { center, radius }, &|_| true);
        self.found.iter().for_each(|&index| self.enemies[index as usize].statuses.prolong(status, until));
    }

    /// Hurts those that are burning, by so much a second.
    pub fn smoulder(&mut self, burn: f32, tick: &mut Tick) {
        for index in 0..if tick.now.is_multiple_of(BURN_TICKS) { self.enemies.len() } else { 0 } {
            let Enemy { statuses, position, .. } = self.enemies[index];
            if statuses.has(Status::Burning, tick.now) {
                self.strike(index, Blow::new(burn * BURN_TICKS as f32 * DT, Source::Fire, position), tick);
            }
        }
    }

    /// Throws lightning that leaps `count` times, by the first of `reach` and then by the second.
    /// `struck` is left holding the places of those that it struck.
    pub fn zap(
        &mut self,
        mut from: Vec2,
        (count, reach): (u32, [f32; 2]),
        blow: Blow,
        struck: &mut Vec<u32>,
        tick: &mut Tick,
    ) {
        struck.clear();
        for leap in 0..count {
            let Some(index) = self.nearest(from, reach[usize::from(leap > 0)], struck) else { break };
            let to = self.enemies[index].position;
            tick.tell(Event::Zap { from, to });
            self.strike(index, blow, tick);
            struck.push(index as u32);
            from = to;
        }
    }

    /// Throws the enemies in a circle toward its middle, and not past it.
    pub fn tug(&mut self, center: Vec2, radius: f32, speed: f32, pack: &Pack) {
        /// Knockback fades so that this speed carries an enemy one unit.
        const SPEED_A_UNIT: f32 = 3.6;
        self.gather(Shape::Circle { center, radius }, &|enemy| is_prey(enemy, pack) && enemy.post.is_none());
        for &index in &self.found {
            let enemy = &mut self.enemies[index as usize];
            let wanted = (center - enemy.position) * SPEED_A_UNIT;
            enemy.recoil.velocity = wanted.clamp_length_max(speed * enemy.lightness());
        }
    }

    /// Where the nearest thing worth ramming is, within `reach` and an angle of this cosine from `way`.
    pub fn quarry(&mut self, from: Vec2, way: Vec2, [reach, cosine]: [f32; 2], pack: &Pack) -> Option<Vec2> {
        self.gather(Shape::Circle { center: from, radius: reach }, &|enemy| is_prey(enemy, pack));
        let (mut nearest, mut least) = (None, f32::INFINITY);
        for at in self.found.iter().map(|&index| self.enemies[index as usize].position) {
            let (toward, distance) = (at - from).normalize_and_length();
            if (TOO_NEAR..least).contains(&distance) && toward.dot(way) >= cosine {
                (nearest, least) = (Some(at), distance);
            }
        }
        nearest
    }
}

/// Mines and pylons drop nothing, and of a boss only the open weak spot is worth flying at.
fn is_prey(enemy: &Enemy, pack: &Pack) -> bool {
    enemy.is_solid()
        && match enemy.role {
            Role::Free => pack[enemy.kind].scrap > 0.0,
            role => role == Role::WeakSpot && enemy.is_striking(),
        }
}
