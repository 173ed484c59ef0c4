//! Bumps and rams: what happens when the ship touches an enemy.

use crate::math::{DT, Vec2, if_below, lerp, progress, ticks};
use crate::spec::{SPEED_LIMIT, Stats};

/// How long a new enemy cannot be touched.
pub const INERT_TICKS: u32 = ticks(0.15);
/// How long an enemy is ignored after a contact.
pub const COOLDOWN_TICKS: u32 = ticks(0.25);
/// The share of its knockback that an enemy keeps each tick.
pub const KNOCKBACK_KEPT: f32 = 0.94;
/// An enemy's mass for each unit of its radius.
const MASS_PER_RADIUS: f32 = 0.07;
/// cos 0.7 rad: a ram this nearly dead ahead is a T-bone.
const TBONE_COSINE: f32 = 0.764_842_2;

/// An enemy, as the ship's sensors see it during one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub id: u32,
    pub previous: Vec2,
    pub position: Vec2,
    pub radius: f32,
}

/// A touch between the ship and an enemy. The ship has already felt it; the enemy has not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub id: u32,
    pub at: Vec2,
    /// The unit vector from the ship toward the enemy, at first touch.
    pub normal: Vec2,
    pub speed: f32,
    /// The ship's velocity before the contact.
    pub ship_velocity: Vec2,
    /// To be added to the enemy's position.
    pub push: Vec2,
    /// `None` for a bump.
    pub ram: Option<Ram>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ram {
    pub damage: f32,
    pub tbone: bool,
    /// To be added to the enemy's velocity.
    pub knockback: Vec2,
}

impl Ram {
    /// The ram that a ship makes on an enemy in the direction `normal`, or `None` for a bump.
    pub(super) fn of(velocity: Vec2, normal: Vec2, enemy_share: f32, stats: &Stats) -> Option<Self> {
        let speed = velocity.length();
        Some(Self {
            damage: damage_at(speed, stats)?,
            tbone: velocity.normalize_or_zero().dot(normal) >= TBONE_COSINE,
            knockback: normal * (200.0 * (1.0 - enemy_share) * (speed / 200.0).min(2.0)),
        })
    }
}

/// Damage dealt at `speed` (units/s), or `None` when the contact is only a bump.
pub fn damage_at(speed: f32, stats: &Stats) -> Option<f32> {
    let along = progress(stats.ram_threshold, SPEED_LIMIT, speed);
    let damage = lerp(stats.ram_damage_lo, stats.ram_damage_hi, along) * stats.melee_mult;
    (speed >= stats.ram_threshold).then(|| damage.round())
}

/// The enemy's part of the two masses, from 0 to 1.
pub(super) fn enemy_share(ship_mass: f32, enemy_radius: f32) -> f32 {
    let enemy_mass = enemy_radius * MASS_PER_RADIUS;
    enemy_mass / (ship_mass + enemy_mass)
}

/// The share of its velocity that the ship keeps through a ram.
pub(super) fn speed_kept(enemy_share: f32) -> f32 {
    1.0 - enemy_share.clamp(0.15, 0.85)
}

/// What an enemy remembers of its contacts with the ship.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recoil {
    /// Knockback, on top of the enemy's own motion.
    pub velocity: Vec2,
    /// It can be touched again after this many calls of `advance`.
    ignored: u32,
}

impl Recoil {
    pub fn spawned() -> Self {
        Self { velocity: Vec2::ZERO, ignored: INERT_TICKS + 1 }
    }

    /// Whether the ship can touch it in this tick.
    pub fn is_solid(&self) -> bool {
        self.ignored == 0
    }

    /// Keeps the ship from touching it for this many ticks.
    pub fn ignore(&mut self, ticks: u32) {
        self.ignored = self.ignored.max(ticks + 1);
    }

    pub fn take(&mut self, contact: &Contact) {
        self.ignored = COOLDOWN_TICKS + 1;
        self.velocity += contact.ram.map_or(Vec2::ZERO, |ram| ram.knockback);
    }

    /// Starts a tick, and returns how far knockback moves the enemy in it.
    #[inline]
    pub fn advance(&mut self) -> Vec2 {
        self.ignored = self.ignored.saturating_sub(1);
        let step = self.velocity * DT;
        // Left to fade for ever, it would reach denormal numbers, which are slow.
        self.velocity *= if_below(1.0, self.velocity.length_squared(), &[0.0, KNOCKBACK_KEPT]);
        step
    }
}
