//! One enemy. Its timers are moments, so an idle one costs no counting.

use super::Statuses;
use crate::math::{DT, Vec2, ticks};
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Event, Source};
use crate::pack::{EnemyKind, Id, Quirk, Status};
use crate::sim::ram::Recoil;

/// An elite's size, hit points and damage, against others of its kind.
const ELITE_SIZE: f32 = 1.5;
const ELITE_HP: f32 = 6.0;
const ELITE_DAMAGE: f32 = 1.3;
/// An enemy shows a hit at most three times a second, since the client flashes it for each.
const FLINCH_GAP_TICKS: u32 = ticks(0.35);
/// Shoves and pulls are rated for an enemy of this radius; larger ones move less.
const FODDER_RADIUS: f32 = 10.0;

/// Whether an enemy moves by itself, or is one of the bodies that a boss carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Free,
    Body,
    WeakSpot,
    Limb(u8),
}

/// Where an enemy or a boss is in its attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    Roam,
    WindUp,
    Strike,
    /// Fixed to the ship's hull.
    Cling,
}

/// A stance, and the ticks at which it began and ends. Roaming "ends" when the next attack may begin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    pub stance: Stance,
    pub since: u32,
    pub until: u32,
}

impl Action {
    pub fn new(stance: Stance, now: u32, ticks: u32) -> Self {
        Self { stance, since: now, until: now + ticks }
    }

    pub fn progress(self, now: u32) -> f32 {
        (now.saturating_sub(self.since) as f32 / (self.until - self.since).max(1) as f32).min(1.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub id: u32,
    pub kind: Id<EnemyKind>,
    pub role: Role,
    pub elite: bool,
    /// What sets an elite apart, if anything.
    pub quirk: Id<Quirk>,
    /// Whether guns have done all that they can to it.
    pub cracked: bool,
    /// The place on the map that it belongs to, if any.
    pub post: Option<u8>,
    /// The part of a vessel that it stands on, if any. The ship then meets the parts, and not the enemy.
    pub berth: Option<super::Berth>,
    pub position: Vec2,
    pub previous: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub radius: f32,
    pub statuses: Statuses,
    pub(super) hp: f32,
    pub(super) most_hp: f32,
    pub(super) action: Action,
    pub(super) velocity: Vec2,
    pub(super) recoil: Recoil,
    /// What its attack is aimed at: a place, or for one that clings, its hold on the hull.
    pub(super) aim: Vec2,
    born: u32,
    hit_at: Option<std::num::NonZeroU32>,
}

impl Enemy {
    pub(super) fn new(id: u32, kind: Id<EnemyKind>, at: Vec2, ship: Vec2, tick: &Tick) -> Self {
        let (row, toughness) = (&tick.pack[kind], tick.odds.toughness);
        let hp = row.hp * if row.fodder { toughness.sqrt() } else { toughness };
        Self {
            id,
            kind,
            role: Role::Free,
            elite: false,
            quirk: Id::PLAIN,
            cracked: false,
            post: None,
            berth: None,
            position: at,
            previous: at,
            facing: (ship - at).normalize_or(Vec2::Y),
            radius: row.radius * tick.odds.size,
            hp,
            most_hp: hp,
            action: Action::new(Stance::Roam, tick.now, ticks(row.wind_up)),
            velocity: Vec2::ZERO,
            recoil: Recoil::spawned(),
            aim: Vec2::ZERO,
            born: tick.now,
            hit_at: None,
            statuses: Statuses::default(),
        }
    }

    /// The same, but larger and tougher. It attacks more often, and drops a crate.
    pub(super) fn promoted(self) -> Self {
        let hp = self.hp * ELITE_HP;
        Self { elite: true, radius: self.radius * ELITE_SIZE, hp, most_hp: hp, ..self }
    }

    pub fn is_boss_part(&self) -> bool {
        self.role != Role::Free
    }

    /// Whether it was already touching a circle before this tick.
    pub fn was_touching(&self, center: Vec2, radius: f32) -> bool {
        self.previous.distance_squared(center) < (self.radius + radius) * (self.radius + radius)
    }

    /// The share of its hit points that is left.
    pub fn health(&self) -> f32 {
        (self.hp / self.most_hp).max(0.0)
    }

    pub fn hp(&self) -> f32 {
        self.hp
    }

    pub fn age(&self, now: u32) -> u32 {
        now - self.born
    }

    /// The ticks since it last flinched from a hit, or `u32::MAX`.
    pub fn hit_age(&self, now: u32) -> u32 {
        self.hit_at.map_or(u32::MAX, |tick| now - tick.get())
    }

    /// How far it is through the wind-up of an attack, from 0 to 1; 0 when it is not winding up.
    pub fn wind_up(&self, now: u32) -> f32 {
        if self.action.stance == Stance::WindUp { self.action.progress(now).max(0.01) } else { 0.0 }
    }

    pub fn is_striking(&self) -> bool {
        matches!(self.action.stance, Stance::Strike | Stance::Cling)
    }

    pub fn is_chilled(&self, now: u32) -> bool {
        self.statuses.has(Status::Chilled, now)
    }

    /// How fast it moved in the last tick.
    pub fn motion(&self) -> Vec2 {
        (self.position - self.previous) / DT
    }

    /// Whether the ship can touch it.
    pub fn is_solid(&self) -> bool {
        self.recoil.is_solid() && self.action.stance != Stance::Cling && self.berth.is_none()
    }

    /// Loses hit points, and returns how many it had to lose.
    pub(super) fn take(&mut self, damage: f32) -> f32 {
        let taken = damage.min(self.hp);
        self.hp -= damage;
        taken
    }

    pub(super) fn flinch(&mut self, shove: Vec2, now: u32) {
        if self.hit_age(now) >= FLINCH_GAP_TICKS {
            self.hit_at = now.try_into().ok();
        }
        self.recoil.velocity += shove * self.lightness();
    }

    pub(super) fn drag_toward(&mut self, center: Vec2, speed: f32) {
        if !self.is_boss_part() {
            self.position += (center - self.position).clamp_length_max(speed * self.lightness() * DT);
        }
    }

    pub(super) fn death(&self, source: Source) -> Event {
        let Self { position: at, kind, radius, elite, .. } = *self;
        Event::Kill { at, velocity: self.velocity + self.recoil.velocity, kind, radius, elite, source }
    }

    pub(super) fn lightness(&self) -> f32 {
        (FODDER_RADIUS / self.radius).min(1.0)
    }

    /// What its attack does.
    pub(super) fn damage(&self, kind: &EnemyKind) -> f32 {
        kind.damage * if self.elite { ELITE_DAMAGE } else { 1.0 }
    }
}
