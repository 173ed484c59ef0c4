//! Shots in flight, the ship's and the enemy's. They are tracked in the grid, not in the physics engine.

use super::damage::{Blow, Struck};
use super::log::Cause;
use super::{Expedition, Shape, Source, Stat, Upgrade, Weapon};
use crate::math::{DT, Vec2, ticks};

const MISSILE_SPEED: f32 = 430.0;
/// The share of the way to its wanted velocity that a missile or a returning glaive turns each tick.
const HOMING: f32 = 0.09;
const MISSILE_SIGHT: f32 = 260.0;
/// Looking for a target is the costly part of homing, so a missile does it only this often.
const RETARGET_TICKS: u32 = 10;
/// A glaive flies out for this long before it turns for home.
pub(super) const GLAIVE_OUT_SECONDS: f32 = 0.5;
/// A mine lies harmless for this long, so that the blast that laid it has cleared the spot.
const ARMING_TICKS: u32 = ticks(0.2);
const HYDRA_MINE_SECONDS: f32 = 6.0;
const WELL_PULSE_TICKS: u32 = 10;
/// How fast a well drags an enemy of radius 10, in units/s.
const WELL_PULL: f32 = 190.0;
/// A deflector covers this much of the ship's front, as a cosine, and this far past its outline.
const DEFLECTOR_COVER: f32 = 0.2;
const DEFLECTOR_DEPTH: f32 = 14.0;
/// A deflected shot does this many times the damage that it was meant for the ship.
const DEFLECTED_DAMAGE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Bolt,
    Pellet,
    Shell,
    Missile,
    Mine,
    Glaive,
    /// Its radius is the reach of its pull.
    Well,
    /// A rammed enemy, flying on.
    Wreck,
    Shard,
    /// One step of a burning wake.
    Ember,
    /// The enemy's shots: a slow round one, and a sniper's.
    Bullet,
    Needle,
}

impl ShotKind {
    /// Its usual radius, how many enemies it passes through, and how hard it shoves them.
    fn build(self) -> (f32, u8, f32) {
        match self {
            Self::Bolt | Self::Shard | Self::Needle => (4.0, 0, 20.0),
            Self::Pellet => (4.0, 0, 110.0),
            Self::Shell => (6.0, 2, 50.0),
            Self::Missile | Self::Bullet => (6.0, 0, 0.0),
            Self::Mine => (18.0, 0, 0.0),
            Self::Glaive | Self::Ember => (14.0, u8::MAX, 0.0),
            Self::Wreck | Self::Well => (12.0, 3, 160.0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub kind: ShotKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    damage: f32,
    source: Source,
    /// Who fired it, if it is the enemy's.
    cause: Option<Cause>,
    pierce: u8,
    /// The enemy that it shoved last, which it must not catch up with and hit again.
    shoved: Option<u32>,
    /// The radius of the blast that it ends in, or 0.
    burst: f32,
    /// Where a missile is heading.
    target: Option<Vec2>,
    born: u32,
    expires: u32,
}

impl Shot {
    pub(super) fn new(kind: ShotKind, position: Vec2, velocity: Vec2, damage: f32, source: Source) -> Self {
        let (radius, pierce, _) = kind.build();
        let (previous, cause, target) = (position, None, None);
        Self {
            kind,
            position,
            previous,
            velocity,
            radius,
            damage,
            source,
            cause,
            pierce,
            shoved: None,
            burst: 0.0,
            target,
            born: 0,
            expires: 0,
        }
    }

    pub(super) fn lasting(self, seconds: f32, now: u32) -> Self {
        Self { born: now, expires: now + ticks(seconds).max(1), ..self }
    }

    pub(super) fn sized(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub(super) fn bursting(self, burst: f32) -> Self {
        Self { burst, ..self }
    }

    /// The share of its life that is left.
    pub fn life(&self, now: u32) -> f32 {
        self.expires.saturating_sub(now) as f32 / (self.expires - self.born) as f32
    }

    /// The mine that a Hydra's missile turns into when it bursts.
    fn left_behind(&self, now: u32) -> Option<Self> {
        let is_hydra = (self.kind, self.source) == (ShotKind::Missile, Source::Weapon(Weapon::Hydra));
        let mine = || Self::new(ShotKind::Mine, self.previous, Vec2::ZERO, self.damage, self.source);
        (is_hydra && now < self.expires).then(|| mine().bursting(self.burst).lasting(HYDRA_MINE_SECONDS, now))
    }

    fn advance(&mut self) {
        self.previous = self.position;
        self.position += self.velocity * DT;
    }
}

impl Expedition {
    /// Fires one of the enemy's shots.
    pub(super) fn shoot_at_ship(
        &mut self,
        kind: ShotKind,
        at: Vec2,
        velocity: Vec2,
        damage: f32,
        cause: Cause,
    ) {
        let seconds = 900.0 / velocity.length().max(150.0);
        let shot = Shot::new(kind, at, velocity, damage, Source::Hazard).lasting(seconds, self.now);
        self.hostile_shots.push(Shot { cause: Some(cause), ..shot });
    }

    pub(super) fn move_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.shots);
        let mut index = 0;
        while let Some(shot) = shots.get_mut(index) {
            if self.move_shot(shot) {
                index += 1;
            } else if let Some(mine) = shot.left_behind(self.now) {
                *shot = mine;
                index += 1;
            } else {
                shots.swap_remove(index);
            }
        }
        self.shots = shots;
    }

    /// Returns whether the shot flies on.
    fn move_shot(&mut self, shot: &mut Shot) -> bool {
        let age = self.now - shot.born;
        let kind = shot.kind;
        match kind {
            ShotKind::Missile => self.home(shot, age),
            ShotKind::Glaive if age > ticks(GLAIVE_OUT_SECONDS) && self.return_to_ship(shot) => return false,
            ShotKind::Mine if age < ARMING_TICKS => return true,
            ShotKind::Well => return self.pull(shot, age),
            _ => {}
        }
        shot.advance();
        let is_spent =
            self.hit_enemies(shot, age) || (shot.kind != ShotKind::Glaive && self.is_stopped(shot));
        if is_spent && shot.burst > 0.0 {
            self.blast(shot.position, shot.burst, shot.damage, shot.source);
        }
        !is_spent && self.now < shot.expires
    }

    fn is_stopped(&self, shot: &Shot) -> bool {
        let is_outside = |arena: super::Arena| arena.center.distance(shot.position) > arena.radius + 10.0;
        self.world.terrain().blocks(shot.position) || self.voyage.arena.is_some_and(is_outside)
    }

    /// Strikes what the shot met in this tick, and returns whether that used it up.
    fn hit_enemies(&mut self, shot: &mut Shot, age: u32) -> bool {
        self.find_entered(shot.previous, shot.position, shot.radius, age == 0 || shot.pierce == 0);
        if self.found.is_empty() || shot.burst > 0.0 {
            return !self.found.is_empty();
        }
        let along = shot.velocity.normalize_or_zero();
        let blow = Blow {
            along,
            shove: along * shot.kind.build().2,
            at: Some(shot.position),
            ..Blow::new(shot.damage, shot.source)
        };
        for place in 0..self.found.len() {
            let index = self.found[place] as usize;
            let id = self.crowd.enemies[index].id;
            if blow.shove != Vec2::ZERO && shot.shoved.replace(id) == Some(id) {
                continue;
            }
            let struck = self.strike(index, blow);
            if shot.pierce == 0 || (struck == Some(Struck::Blocked) && shot.kind != ShotKind::Glaive) {
                return true;
            }
            shot.pierce -= 1;
        }
        false
    }

    /// Fills `found` with the enemies that a circle has run into. Those that it was already touching
    /// count only if it is `new`, which is how a piercing shot hits each enemy once without a list.
    pub(super) fn find_entered(&mut self, from: Vec2, to: Vec2, radius: f32, new: bool) {
        self.find(Shape::Lane { from, to, half_width: radius });
        if !new {
            let enemies = &self.crowd.enemies;
            self.found.retain(|&index| {
                let enemy = &enemies[index as usize];
                enemy.previous.distance_squared(from) >= (enemy.radius + radius) * (enemy.radius + radius)
            });
        }
    }

    fn home(&self, shot: &mut Shot, age: u32) {
        if age % RETARGET_TICKS == RETARGET_TICKS / 2 {
            let nearest = self.nearest_enemy(shot.position, MISSILE_SIGHT, &[]);
            shot.target = nearest.map(|index| self.crowd.enemies[index].position);
        }
        let way = shot.target.map_or(shot.velocity, |target| target - shot.position).normalize_or_zero();
        shot.velocity = shot.velocity.lerp(way * MISSILE_SPEED, HOMING);
    }

    /// Steers a glaive home, and returns whether it has arrived.
    fn return_to_ship(&self, shot: &mut Shot) -> bool {
        let to_ship = self.ship().position - shot.position;
        let wanted = self.ship().velocity + to_ship.normalize_or_zero() * MISSILE_SPEED;
        shot.velocity = shot.velocity.lerp(wanted, HOMING);
        to_ship.length() < self.ship().radius() + shot.radius
    }

    /// Runs a gravity well, and returns whether it is still open.
    fn pull(&mut self, well: &mut Shot, age: u32) -> bool {
        well.advance();
        well.velocity *= 0.9;
        self.drag_enemies(well.position, well.radius, WELL_PULL);
        if age.is_multiple_of(WELL_PULSE_TICKS) {
            self.strike_found(Blow::new(well.damage, well.source));
        }
        self.now < well.expires
    }

    /// Drags the enemies within `radius` toward a point, and leaves them in `found`.
    pub(super) fn drag_enemies(&mut self, center: Vec2, radius: f32, speed: f32) {
        self.find(Shape::Circle { center, radius });
        for &index in &self.found {
            self.crowd.enemies[index as usize].drag_toward(center, speed);
        }
    }

    pub(super) fn move_hostile_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.hostile_shots);
        shots.retain_mut(|shot| {
            shot.advance();
            self.now < shot.expires && !self.is_stopped(shot) && !self.deflect(shot) && !self.hit_ship(shot)
        });
        self.hostile_shots = shots;
    }

    fn hit_ship(&mut self, shot: &Shot) -> bool {
        // The path is taken relative to the ship, so that neither can jump over the other.
        let path = Shape::Lane {
            from: shot.previous + self.ship_step(),
            to: shot.position,
            half_width: shot.radius,
        };
        !self.is_over() && shot.cause.is_some_and(|cause| self.hurt_ship_in(path, shot.damage, cause))
    }

    /// Sends a shot back if it has met the bow wave, and returns whether it had.
    fn deflect(&mut self, shot: &Shot) -> bool {
        let ship = self.ship();
        let (offset, reach) = (shot.position - ship.position, ship.radius() + DEFLECTOR_DEPTH + shot.radius);
        if self.perk(Stat::Deflector).is_none() || !ship.can_ram() || offset.length() > reach {
            return false;
        }
        let is_ahead = offset.normalize_or_zero().dot(ship.velocity.normalize_or_zero()) > DEFLECTOR_COVER;
        if is_ahead {
            let (velocity, source) =
                (-shot.velocity.normalize_or_zero() * 700.0, Source::Upgrade(Upgrade::Deflector));
            let bolt =
                Shot::new(ShotKind::Bolt, shot.position, velocity, shot.damage * DEFLECTED_DAMAGE, source);
            self.shots.push(bolt.lasting(0.7, self.now));
        }
        is_ahead
    }
}
