//! The space that a ship flies in: the ship, Rapier, terrain and the enemies within reach.

use rapier2d::prelude::PhysicsWorld;

use super::built::Assist;
use super::physics::{LOOK_AHEAD, Physics};
use super::ram::{self, Contact, Ram, Target};
use super::sensors::Sensors;
use super::{Field, Hurt, Lane, Mount, Order, Rock, Ship, ShipEvent, Terrain};
use crate::input::Input;
use crate::math::{DT, StateHash, Vec2};
use crate::spec::{Craft, Stats, polygon};

/// A contact leaves this gap between ship and enemy, in units.
const PARTING_GAP: f32 = 2.0;

#[derive(Clone)]
pub struct World {
    pub ship: Ship,
    terrain: Terrain,
    physics: Physics,
    sensors: Sensors,
    /// What a bounce took from the velocity in this tick. Enemies on the way there were met at full speed.
    lost_to_terrain: Vec2,
}

impl World {
    /// Empty space, with the ship at rest at the origin.
    pub fn new(craft: &Craft, seed: u64) -> Self {
        let ship = Ship::new(craft, seed);
        Self {
            terrain: Terrain::new(seed),
            physics: Physics::new(&ship),
            sensors: Sensors::new(),
            lost_to_terrain: Vec2::ZERO,
            ship,
        }
    }

    /// One tick of the ship, up to and including its move. Enemy contact follows with [`Self::sense`].
    pub fn fly(&mut self, input: Input) {
        self.obey(input.into());
    }

    /// [`Self::fly`], for orders that no stick can give.
    pub fn obey(&mut self, order: Order) {
        self.ship.steer(order);
        self.terrain.stream(self.ship.position);
        self.physics.follow_shape(&self.ship);
        self.physics.surround(&self.ship, &self.terrain);
        self.physics.push_out(&mut self.ship);
        let handed = self.ship.velocity;
        let bounce = self.physics.step(&mut self.ship);
        self.lost_to_terrain = bounce.map_or(Vec2::ZERO, |_| handed - self.ship.velocity);
        self.ship.events.extend(bounce);
        if let Some(ShipEvent::Bounce { at, speed, .. }) = bounce {
            self.ship.crash(at, speed);
        }
    }

    /// The ship's velocity as it would be if it had met no terrain in this tick.
    pub fn velocity_before_terrain(&self) -> Vec2 {
        self.ship.velocity + self.lost_to_terrain
    }

    /// Removes a rock up to this radius that the ship is about to meet, and returns it.
    pub fn shatter_rock_ahead(&mut self, largest: f32) -> Option<Rock> {
        let (from, velocity) = (self.ship.position, self.ship.velocity);
        // The coming tick's thrust may lengthen the step, and Rapier brakes a little before a touch.
        let to = from + velocity * (DT * 1.25) + velocity.normalize_or_zero() * LOOK_AHEAD;
        self.terrain.take_rock(from, to, self.ship.radius(), largest)
    }

    /// Keeps the field's rock out of these lanes, until the next call or the next `reset_field`.
    pub fn keep_clear(&mut self, lanes: impl IntoIterator<Item = Lane>) {
        self.terrain.keep_clear(lanes.into_iter().collect());
    }

    /// The centre and radius of a circle that holds everything the ship touched in this tick.
    pub fn reach(&self) -> (Vec2, f32) {
        let Ship { previous, position, .. } = self.ship;
        (previous.midpoint(position), previous.distance(position) / 2.0 + self.ship.radius())
    }

    /// Sweeps the ship's path against these enemies. [`Self::next_contact`] resolves what it met.
    pub fn sense(&mut self, targets: impl IntoIterator<Item = Target>) {
        self.physics.follow_shape(&self.ship);
        self.sensors.sweep(&mut self.physics, &self.ship, &mut targets.into_iter());
    }

    /// Resolves the nearest contact that is left, pushing and slowing the ship.
    pub fn next_contact(&mut self) -> Option<Contact> {
        let touch = self.sensors.next_touch().filter(|_| self.ship.is_alive())?;
        let ship_velocity = self.ship.velocity + self.lost_to_terrain;
        let enemy_share = ram::enemy_share(self.ship.mass(), touch.target.radius);
        let mut ram = Ram::of(ship_velocity, touch.toward, enemy_share, self.ship.stats());
        let parting = touch.toward * (touch.overlap + PARTING_GAP);
        let ploughs = ram.is_some() && touch.target.radius <= self.ship.ploughs;
        if !ploughs {
            self.ship.position += self.physics.free_part_of(-parting * enemy_share, &self.ship);
        }
        if let Some(ram) = &mut ram {
            let kept = if ploughs { 1.0 } else { ram::speed_kept(enemy_share) };
            self.ship.velocity *= kept;
            self.lost_to_terrain *= kept;
            // What does not slow the ship does not dent it either, or a built one would wear away on fodder.
            let recoil = if ploughs { 0.0 } else { enemy_share };
            self.ship.strike(ram, self.ship.position + touch.on_ship, recoil);
        }
        Some(Contact {
            id: touch.target.id,
            at: touch.at,
            normal: touch.toward,
            speed: ship_velocity.length(),
            ship_velocity,
            push: parting * (1.0 - enemy_share),
            ram,
        })
    }

    /// What has happened to the ship since the last [`Self::fly`] began.
    pub fn events(&self) -> &[ShipEvent] {
        &self.ship.events
    }

    /// Replaces the ship's numbers in mid-flight. Added hit points and shield arrive full.
    pub fn retune(&mut self, stats: Stats) {
        let surface = |stats: &Stats| [stats.ship_scale, stats.terrain_restitution, stats.terrain_friction];
        let before = surface(self.ship.stats());
        self.ship.retune(stats.clamped());
        if surface(self.ship.stats()) != before {
            self.physics.reshape(&self.ship);
        }
    }

    /// An enemy's hit, coming from a point.
    pub fn hurt(&mut self, amount: f32, from: Vec2) -> Hurt {
        self.ship.hurt(amount, from)
    }

    /// On a built ship this mends every part, and goes toward rebuilding lost ones.
    pub fn heal(&mut self, amount: f32) {
        self.ship.heal(amount);
    }

    pub fn set_assist(&mut self, assist: Assist) {
        if let Some(rig) = &mut self.ship.rig {
            rig.set_assist(assist);
        }
    }

    /// Gives a built ship all its parts back, undamaged but for the core.
    pub fn rebuild(&mut self) {
        self.ship.rebuild();
    }

    pub fn set_health(&mut self, hp: f32) {
        self.ship.set_health(hp);
    }

    /// Heats or cools the gauge. Filling it burns the ship out in the next tick.
    pub fn add_heat(&mut self, amount: f32) {
        self.ship.add_heat(amount);
    }

    pub fn set_heat(&mut self, heat: f32) {
        self.ship.set_heat(heat);
    }

    /// Tells the ship that it has fired from these mounts.
    pub fn fired(&mut self, mount: Mount) {
        if let Some(rig) = &mut self.ship.rig {
            rig.fired(mount);
        }
    }

    /// Moves the ship without flying it there.
    pub fn place(&mut self, position: Vec2, heading: f32) {
        self.ship.place(position, heading);
    }

    /// Rapier's view of the world, for the tuning overlay.
    pub fn physics(&self) -> &PhysicsWorld {
        &self.physics.rapier
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Sets the asteroid field for space that has yet to stream in, so that nothing in view changes.
    pub fn set_field(&mut self, field: Field) {
        self.terrain.set_field(field, self.ship.position);
    }

    /// Replaces all rock at once, leaving room round the ship.
    pub fn reset_field(&mut self, field: Field) {
        self.terrain.reset_field(field, self.ship.position);
    }

    /// Removes the field's rock from a circle, which stays clear until the next call.
    pub fn clear_around(&mut self, center: Vec2, radius: f32) {
        self.terrain.clear_around(center, radius);
    }

    /// Walls in the polygon with these corners.
    pub fn seal(&mut self, corners: &[Vec2]) {
        polygon::edges(corners).for_each(|(a, b)| self.add_wall(a, b));
    }

    /// Removes the walls, and the asteroids that were placed by hand.
    pub fn unseal(&mut self) {
        self.terrain.unseal();
    }

    pub fn add_wall(&mut self, a: Vec2, b: Vec2) {
        self.terrain.add_wall(a, b);
    }

    /// Places an asteroid of about this radius.
    pub fn add_asteroid(&mut self, center: Vec2, radius: f32) {
        self.terrain.add_asteroid(center, radius);
    }

    /// Removes the asteroids that were placed in a circle.
    pub fn remove_asteroids(&mut self, center: Vec2, radius: f32) {
        self.terrain.remove_asteroids(center, radius);
    }

    /// Has every rock's shape baked as soon as it is needed, reusing those of an earlier world.
    pub fn bake_eagerly(&mut self, earlier: Option<&Self>) {
        self.terrain.bake_eagerly(earlier.map(Self::terrain));
    }

    /// Gives a built ship's parts these healths, in the order of [`Rig::healths`](super::built::Rig::healths).
    pub fn set_part_healths(&mut self, healths: &[f32]) {
        self.ship.set_part_healths(healths);
    }

    /// Places rock with exactly these corners, or says why they are no polygon.
    pub fn add_polygon(&mut self, corners: &[Vec2]) -> Result<(), String> {
        self.terrain.add_polygon(corners)
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        self.ship.hash_into(hash);
    }
}
