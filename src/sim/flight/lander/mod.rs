//! A VTOL lander seen from the side, in metres: aeroplane in manual mode, helicopter in auto hover.

pub mod air;
mod airframe;
mod body;
pub mod engines;
mod terrain;
mod turning;

use rapier2d::math::glamx::{Vec3, vec3};
use rapier2d::prelude::PhysicsWorld;

pub use air::Sky;
pub use airframe::{AIRFRAMES, Airframe};
use body::{Body, Motion};
pub use engines::Jets;
use engines::{Computer, forward_share, hover_tilt};
pub use terrain::{Block, Drift, Profile, Surface, Terrain};
use turning::Turning;

use crate::input::{Buttons, Input};
use crate::math::{DT, StateHash, Vec2, lerp, shortest_turn, vec2};

/// How quickly an error in pitch is closed, per second.
const ATTITUDE_GAIN: f32 = 4.0;
/// How quickly an error in pitch rate is closed, per second. Four times the above, so nothing overshoots.
const SPIN_GAIN: f32 = 16.0;
/// The hull survives this share of the impact that the skids do.
const HULL_LIMIT: f32 = 0.5;
/// The fastest that the hull can drag along a surface and survive, in m/s.
const HULL_SCRAPE_LIMIT: f32 = 25.0;
/// Touching anything while tilted further than this is a crash, in radians.
const ROLLOVER: f32 = 65.0_f32.to_radians();
/// Skids stand on a surface whose inward normal is at least this close to the hull's own down.
const STANDS_ON: f32 = 0.6;

/// How a flight begins. The hull is level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    /// Where the middle of the skids is.
    pub skids: Vec2,
    pub velocity: Vec2,
    pub facing_left: bool,
    pub hover: bool,
    /// N·s.
    pub fuel: f32,
    /// The share by which the crash limits are raised.
    pub leniency: f32,
}

/// Everything that can be seen of a lander in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Craft {
    /// The centre of mass.
    pub position: Vec2,
    pub velocity: Vec2,
    /// The hull's angle in the picture, clockwise from level.
    pub angle: f32,
    /// The nose's angle over the horizon.
    pub pitch: f32,
    /// From 0 (facing right) to π (facing left).
    pub yaw: f32,
    /// Positive while the yaw grows.
    pub bank: f32,
    pub hover: bool,
    pub jets: Jets,
    /// Horizontal, in m/s.
    pub airspeed: f32,
    pub fwd: f32,
    /// Of the skids over whatever is below; infinite over nothing.
    pub height: f32,
    /// The speed over the surface that the skids stand on, if they stand on one, in m/s.
    pub slide: Option<f32>,
    pub crashed: bool,
}

impl Craft {
    /// 1 if the nose is toward the right, −1 if toward the left.
    pub fn side(&self) -> f32 {
        libm::cosf(self.yaw).signum()
    }

    /// The craft a fraction `t` of the way to `next`, for drawing between ticks.
    #[must_use]
    pub fn toward(&self, next: &Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(next.position, t),
            velocity: self.velocity.lerp(next.velocity, t),
            angle: self.angle + shortest_turn(self.angle, next.angle) * t,
            yaw: lerp(self.yaw, next.yaw, t),
            bank: lerp(self.bank, next.bank, t),
            ..*next
        }
    }
}

/// Something that happened to a lander. Speeds are relative to the surface, in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The skids met a surface, at `tilt` radians from level.
    Touchdown {
        sink: f32,
        tilt: f32,
    },
    Liftoff,
    /// The hull touched something and survived.
    Scrape {
        at: Vec2,
        speed: f32,
    },
    Crash {
        velocity: Vec2,
    },
    ModeSwitch {
        hover: bool,
    },
    TurnAbout,
    FuelOut,
}

#[derive(Clone)]
pub struct Lander {
    airframe: &'static Airframe,
    pub sky: Sky,
    terrain: Terrain,
    body: Body,
    turning: Turning,
    craft: Craft,
    /// Of whatever is below.
    surface_velocity: Vec2,
    skid_limit: f32,
    tank: f32,
    fuel_used: f64,
    turn_held: bool,
    tick: u32,
    events: Vec<Event>,
}

impl Lander {
    pub fn new(airframe: &'static Airframe, sky: Sky, terrain: Terrain, start: &Start) -> Self {
        let mut lander = Self {
            airframe,
            sky,
            body: Body::new(airframe, &terrain, sky.gravity, start),
            terrain,
            turning: Turning::facing_left(start.facing_left),
            craft: Craft { hover: start.hover, ..Craft::default() },
            surface_velocity: Vec2::ZERO,
            skid_limit: airframe.skid_limit * (1.0 + start.leniency),
            tank: start.fuel,
            fuel_used: 0.0,
            turn_held: false,
            tick: 0,
            events: Vec::new(),
        };
        lander.read_instruments();
        lander.craft.slide = (lander.craft.height < 0.01).then_some(start.velocity.x.abs());
        lander
    }

    pub fn step(&mut self, input: Input) {
        self.events.clear();
        let before = self.body.motion();
        self.read_switches(input);
        let turn_force = self.turn(&before);
        let force = self.fly(input, &before) + turn_force;
        let torque = self.pitch_torque(input, &before);
        self.tick += 1;
        self.body.step(force, torque, self.terrain.drift.offset(self.seconds()));
        self.read_instruments();
        self.feel_contacts(&before);
    }

    pub fn airframe(&self) -> &'static Airframe {
        self.airframe
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// For the tuning overlay, which draws the colliders.
    pub fn physics(&self) -> &PhysicsWorld {
        self.body.world()
    }

    pub fn craft(&self) -> &Craft {
        &self.craft
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn seconds(&self) -> f32 {
        self.tick as f32 * DT
    }

    /// The summed impulse of all engines, in N·s.
    pub fn fuel_used(&self) -> f32 {
        self.fuel_used as f32
    }

    /// The share of the tank that is left.
    pub fn fuel_left(&self) -> f32 {
        (1.0 - self.fuel_used() / self.tank).max(0.0)
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        let motion = self.body.motion();
        hash.vector(motion.position);
        hash.vector(motion.velocity);
        [motion.angle, motion.spin, self.fuel_used()].into_iter().for_each(|value| hash.float(value));
        hash.word(self.craft.crashed.into());
        self.turning.hash_into(hash);
    }

    fn read_switches(&mut self, input: Input) {
        if self.craft.crashed {
            return;
        }
        let hover = input.buttons.holds(Buttons::HOVER);
        if std::mem::replace(&mut self.craft.hover, hover) != hover {
            self.events.push(Event::ModeSwitch { hover });
        }
        let turn = input.buttons.holds(Buttons::TURN_ABOUT);
        let was_held = std::mem::replace(&mut self.turn_held, turn);
        if turn && !was_held {
            self.turning.turn_about();
            self.events.push(Event::TurnAbout);
        }
        self.turning.steer(input.yaw.value());
    }

    /// Returns the part of the bank force that lies in the picture.
    fn turn(&mut self, motion: &Motion) -> Vec2 {
        let airspeed = motion.velocity.x - self.sky.wind;
        let winged = !self.sky.is_vacuum() && self.craft.slide.is_none() && !self.craft.crashed;
        let swung = self.turning.advance(airspeed, motion.angle, winged);
        vec2((swung - airspeed) / DT * self.airframe.mass, 0.0)
    }

    /// Fires the engines, and returns their force together with the air's.
    fn fly(&mut self, input: Input, motion: &Motion) -> Vec2 {
        let axes = self.turning.axes(motion.angle);
        let velocity = motion.velocity.extend(self.turning.depth_speed);
        let air_force = air::air_force(self.airframe, self.sky.density, axes, self.airflow(motion));
        let computer = Computer { airframe: self.airframe, sky: &self.sky, axes, velocity, air_force };
        let throttle = input.throttle.value();
        let jets = if self.craft.crashed || self.fuel_left() == 0.0 {
            Jets::default()
        } else if self.is_parking(input) {
            computer.parked()
        } else if self.craft.hover {
            let climb = computer.climb_command(throttle, self.craft.height, -self.surface_velocity.y);
            computer.hover(input.pitch.value(), self.turning.facing(), climb)
        } else {
            computer.manual(throttle.max(0.0), self.craft.fwd)
        };
        self.burn(jets);
        let force = jets.force(self.airframe, axes) + air_force;
        self.turning.depth_speed += force.z / self.airframe.mass * DT;
        force.truncate()
    }

    fn is_parking(&self, input: Input) -> bool {
        self.craft.slide.is_some() && input.throttle.value() <= 0.0
    }

    fn burn(&mut self, jets: Jets) {
        let had_fuel = self.fuel_left() > 0.0;
        self.craft.jets = jets;
        self.fuel_used += f64::from(jets.burn(self.airframe) * DT);
        if had_fuel && self.fuel_left() == 0.0 {
            self.events.push(Event::FuelOut);
        }
    }

    fn pitch_torque(&mut self, input: Input, motion: &Motion) -> f32 {
        if self.craft.crashed || self.is_parking(input) {
            return 0.0;
        }
        let stick = input.pitch.value();
        let pitch_rate = if self.craft.hover {
            shortest_turn(self.turning.pitch(motion.angle), stick * hover_tilt(&self.sky)) * ATTITUDE_GAIN
        } else {
            stick * self.airframe.pitch_rate
        };
        self.turning.change_banked_pitch(pitch_rate);
        let facing = self.turning.facing();
        let spin = match self.turning.banked_pitch {
            Some(pitch) => (-pitch * facing - motion.angle) * ATTITUDE_GAIN,
            None => -pitch_rate * facing.signum(),
        };
        // Any faster, and the torque could not stop the swing in time.
        let agility = self.airframe.agility;
        let spin = spin.clamp(-agility / 3.0, agility / 3.0);
        ((spin - motion.spin) * SPIN_GAIN).clamp(-agility, agility) * self.airframe.inertia()
    }

    fn airflow(&self, motion: &Motion) -> Vec3 {
        vec3(motion.velocity.x - self.sky.wind, motion.velocity.y, self.turning.depth_speed)
    }

    fn read_instruments(&mut self) {
        let motion = self.body.motion();
        let airspeed = self.airflow(&motion).with_y(0.0).length();
        let (height, surface_velocity) = self.sound_the_ground(&motion);
        self.surface_velocity = surface_velocity;
        self.craft = Craft {
            position: motion.position,
            velocity: motion.velocity,
            angle: motion.angle,
            pitch: self.turning.pitch(motion.angle),
            yaw: self.turning.yaw,
            bank: self.turning.bank,
            airspeed,
            fwd: forward_share(&self.sky, airspeed),
            height,
            ..self.craft
        };
    }

    /// The least height of the skids over what is below them, and that surface's velocity.
    fn sound_the_ground(&self, motion: &Motion) -> (f32, Vec2) {
        let (sin, cos) = libm::sincosf(motion.angle);
        let soundings = [-1.0, 0.0, 1.0].into_iter().filter_map(|end| {
            let sole = vec2(end * self.airframe.skid_reach(), self.airframe.stance());
            let sole = motion.position + vec2(cos, sin).rotate(sole);
            // From a little higher, since a skid that bears weight sinks just under the surface.
            let surface = self.terrain.below(sole - Vec2::Y, self.seconds())?;
            Some(((surface.y - sole.y).max(0.0), surface.velocity))
        });
        soundings.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f32::INFINITY, Vec2::ZERO))
    }

    /// Judges each contact by the velocity that the ship brought to it.
    fn feel_contacts(&mut self, before: &Motion) {
        if self.craft.crashed {
            return;
        }
        let block_velocity = self.terrain.drift.velocity(self.seconds());
        let tilt = self.craft.angle.abs();
        let down = -self.turning.axes(self.craft.angle).up.truncate();
        let (mut sink, mut slide, mut wrecked) = (0.0_f32, None, false);
        for contact in self.body.contacts() {
            let surface = if contact.with_block { block_velocity } else { Vec2::ZERO };
            let impact = (before.velocity - surface).dot(contact.inward);
            let along = (self.craft.velocity - surface).perp_dot(contact.inward).abs();
            wrecked |= tilt > ROLLOVER || (self.terrain.sea && !contact.with_block);
            if contact.by_skid && contact.inward.dot(down) > STANDS_ON {
                wrecked |= impact > self.skid_limit;
                (sink, slide) = (sink.max(impact), Some(along));
            } else {
                wrecked |= impact > self.skid_limit * HULL_LIMIT || along > HULL_SCRAPE_LIMIT;
                let at = self.craft.position + contact.inward * self.airframe.stance();
                self.events.push(Event::Scrape { at, speed: along.max(impact) });
            }
        }
        match (wrecked, self.craft.slide, slide) {
            (true, ..) => self.events.push(Event::Crash { velocity: before.velocity }),
            (false, None, Some(_)) => self.events.push(Event::Touchdown { sink, tilt }),
            (false, Some(_), None) => self.events.push(Event::Liftoff),
            _ => {}
        }
        (self.craft.crashed, self.craft.slide) = (wrecked, slide.filter(|_| !wrecked));
    }
}
