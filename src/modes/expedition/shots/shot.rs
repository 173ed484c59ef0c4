//! One shot, and the order that launches it.

use crate::math::{DT, Vec2, ticks};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Shape, Source};
use crate::pack::{Flight, Id, Projectile};
use crate::sim::Terrain;

/// A shot that is about to be fired.
#[derive(Clone, Copy)]
pub struct Launch {
    pub kind: Id<Projectile>,
    pub at: Vec2,
    pub velocity: Vec2,
    pub damage: f32,
    pub source: Source,
    pub seconds: f32,
    /// Its radius, if not its kind's.
    pub radius: Option<f32>,
    /// The radius of the blast that it ends in, or 0.
    pub burst: f32,
}

impl Launch {
    /// A shot at rest.
    pub fn new(kind: Id<Projectile>, at: Vec2, damage: f32, source: Source, seconds: f32) -> Self {
        Self { kind, at, velocity: Vec2::ZERO, damage, source, seconds, radius: None, burst: 0.0 }
    }

    pub fn at_speed(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub kind: Id<Projectile>,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub(super) damage: f32,
    pub(super) source: Source,
    pub(super) pierce: u8,
    /// The enemy that it shoved last, which it must not catch up with and hit again.
    pub(super) shoved: Option<u32>,
    pub(super) burst: f32,
    /// Where it is homing on.
    pub(super) target: Option<Vec2>,
    pub(super) born: u32,
    expires: u32,
    /// Who fired it, if it is the enemy's.
    cause: Option<Cause>,
    is_remains: bool,
    pub(super) flies_straight: bool,
}

impl Shot {
    pub(super) fn new(launch: Launch, tick: &Tick) -> Self {
        let Launch { kind, at, velocity, damage, source, seconds, radius, burst } = launch;
        Self {
            kind,
            position: at,
            previous: at,
            velocity,
            radius: radius.unwrap_or(tick.pack[kind].radius),
            damage,
            source,
            pierce: tick.pack[kind].pierce as u8,
            shoved: None,
            burst,
            target: None,
            born: tick.now,
            expires: tick.now + ticks(seconds).max(1),
            cause: None,
            is_remains: false,
            flies_straight: matches!(tick.pack[kind].flight, Flight::Straight),
        }
    }

    pub(super) fn fired_by(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }

    pub fn damage(&self) -> f32 {
        self.damage
    }

    /// The share of its life that is left.
    pub fn life(&self, now: u32) -> f32 {
        self.expires.saturating_sub(now) as f32 / (self.expires - self.born) as f32
    }

    pub(super) fn has_expired(&self, now: u32) -> bool {
        now >= self.expires
    }

    pub(super) fn advance(&mut self) {
        self.previous = self.position;
        self.position += self.velocity * DT;
    }

    /// Whether it is in rock, or outside the arena.
    #[inline(always)]
    pub(super) fn is_stopped(&self, terrain: &Terrain, arena: Option<Arena>) -> bool {
        let is_outside = |arena: Arena| arena.center.distance(self.position) > arena.radius + 10.0;
        terrain.blocks(self.position) || arena.is_some_and(is_outside)
    }

    /// Turns a spent shot into what it leaves behind, and returns whether it leaves anything.
    pub(super) fn leave_remains(&mut self, tick: &Tick) -> bool {
        let leaves = tick.pack[self.kind].leaves.as_ref();
        let Some(remains) = leaves.filter(|_| !self.has_expired(tick.now) && !self.is_remains) else {
            return false;
        };
        let launch =
            Launch::new(remains.projectile, self.previous, self.damage, self.source, remains.seconds);
        *self = Self { is_remains: true, ..Self::new(Launch { burst: self.burst, ..launch }, tick) };
        true
    }

    pub(super) fn hit_ship(&self, player: &mut Player, tick: &mut Tick) -> bool {
        // The path is taken relative to the ship, so that neither can jump over the other.
        let path =
            Shape::Lane { from: self.previous + player.step(), to: self.position, half_width: self.radius };
        !tick.is_over() && self.cause.is_some_and(|cause| player.hurt_in(path, self.damage, cause, tick))
    }
}
