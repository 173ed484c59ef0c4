//! The player's ship: its state, and the rules that need nothing but the ship itself.

mod health;
mod salvage;
mod tick;

pub use health::Hurt;
pub use tick::Order;

use super::Shield;
use super::built::{REDLINE_CREEP, Rig};
use super::flight::drift;
use super::heat::{self, Stall};
use crate::math::{DT, Random, StateHash, Vec2, direction, progress, shortest_turn, wrap_heading};
use crate::pack::{Id, ShipPart};
use crate::spec::{Class, Craft, HULL_RADIUS, PartKind, Stats};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buffs {
    /// In a shooting star's trail.
    pub trail: bool,
    /// Star Power.
    pub star: bool,
    /// What the ship's own equipment multiplies boost by.
    pub aura: f32,
}

impl Default for Buffs {
    fn default() -> Self {
        Self { trail: false, star: false, aura: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShipEvent {
    Burnout {
        damage: f32,
    },
    /// The stall is over.
    Recovered,
    /// It coasted down through the stopping speed.
    Stopped,
    /// It hit rock or a wall. `normal` points out of the surface, and `speed` is along it.
    Bounce {
        at: Vec2,
        normal: Vec2,
        speed: f32,
        wall: bool,
    },
    ShieldBroke,
    ShieldRestored,
    /// A part of a built ship was destroyed, or came adrift.
    PartLost {
        id: Id<ShipPart>,
        kind: PartKind,
        at: Vec2,
        velocity: Vec2,
        heading: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    Gun,
    Missile,
}

impl Mount {
    pub(super) fn part(self) -> PartKind {
        match self {
            Self::Gun => PartKind::Gun,
            Self::Missile => PartKind::Rack,
        }
    }
}

/// Where a shot starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Muzzle {
    pub at: Vec2,
    pub heading: f32,
    /// Under 1 for a damaged or overheated part.
    pub power: f32,
}

#[derive(Clone, Debug)]
pub struct Ship {
    /// On a built ship, the centre of mass.
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub previous_heading: f32,
    pub buffs: Buffs,
    /// A further factor on boost, which a mode sets. Turning and crash damage stay as they are without it.
    pub overdrive: f32,
    /// A ram on an enemy up to this radius neither slows the ship nor turns it aside.
    pub ploughs: f32,
    pub invulnerable_ticks: u32,
    pub shield: Shield,
    pub(super) events: Vec<ShipEvent>,
    /// A hull's shape. A built ship has a rig instead.
    pub(super) outline: Vec<Vec2>,
    pub(super) rig: Option<Rig>,
    carried: Option<salvage::Carried>,
    /// A built ship's angular speed, in rad/s.
    pub(super) spin: f32,
    stats: Stats,
    target_heading: f32,
    thrusting: bool,
    hp: f32,
    heat: f32,
    cooling_ramp: f32,
    /// Heat from outside filled the gauge, so the next tick burns out even if the ship is coasting.
    overheated: bool,
    stall: Option<Stall>,
    random: Random,
    /// How far a fixed hull is drawn turned by a stall: last tick, and now.
    wobble: [f32; 2],
    /// Smoothed angular speed, in rad/s.
    turning: f32,
}

impl Ship {
    pub(super) fn new(craft: &Craft, seed: u64) -> Self {
        let stats = craft.stats().clamped();
        let (outline, rig) = match craft {
            Craft::Hull(hull) => (hull.outline.clone(), None),
            Craft::Built { blueprint, trim } => (Vec::new(), Some(Rig::new(blueprint).trimmed(*trim))),
        };
        let mut ship = Self {
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            velocity: Vec2::ZERO,
            heading: 0.0,
            previous_heading: 0.0,
            buffs: Buffs::default(),
            overdrive: 1.0,
            ploughs: 0.0,
            invulnerable_ticks: 0,
            shield: Shield::default(),
            events: Vec::with_capacity(64),
            outline,
            rig,
            carried: None,
            spin: 0.0,
            stats,
            target_heading: 0.0,
            thrusting: false,
            hp: stats.hp,
            heat: 0.0,
            cooling_ramp: 1.0,
            overheated: false,
            stall: None,
            random: Random::new(seed, "stall"),
            wobble: [0.0; 2],
            turning: 0.0,
        };
        ship.retune(stats);
        ship.place(Vec2::ZERO, 0.0);
        ship
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// The gauge, from 0 to 100.
    pub fn heat(&self) -> f32 {
        self.heat
    }

    /// A built ship's parts.
    pub fn rig(&self) -> Option<&Rig> {
        self.rig.as_ref()
    }

    pub fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    pub fn is_thrusting(&self) -> bool {
        self.thrusting
    }

    pub fn can_ram(&self) -> bool {
        self.speed() >= self.stats.ram_threshold
    }

    pub fn mass(&self) -> f32 {
        let from_parts = self.rig.as_ref().map_or(1.0, |rig| rig.mass() / Class::Medium.mass());
        let carried: f32 =
            self.carried().iter().flat_map(|rig| rig.salvaged()).map(|part| part.spec().mass).sum();
        self.stats.class.mass() * self.stats.ship_scale * from_parts + carried
    }

    /// The ship fits in a circle of this radius round its position.
    pub fn radius(&self) -> f32 {
        self.rig.as_ref().map_or(self.hull_radius().max(self.carried().map_or(0.0, Rig::radius)), Rig::radius)
    }

    /// The radius of a hull without its salvage.
    pub fn hull_radius(&self) -> f32 {
        HULL_RADIUS * self.stats.ship_scale
    }

    pub fn boost(&self) -> f32 {
        drift::boost(self.heat, self.buffs) * self.overdrive
    }

    /// The speed that a straight burn settles at in the redline, with no buffs and no overdrive.
    pub fn top_speed(&self) -> f32 {
        let boost = drift::boost(heat::BURNOUT, Buffs::default());
        match self.rig().map(Rig::forward_acceleration) {
            Some(push) => {
                drift::settled_speed(boost, &self.stats, &|velocity| velocity + Vec2::X * push * boost * DT)
            }
            None => drift::settled_speed(boost, &self.stats, &|velocity| {
                drift::thrust(velocity, Vec2::X, boost, &self.stats)
            }),
        }
    }

    /// How long the ship's own thrust takes to burn it out from a heat in the redline, at the least.
    pub fn seconds_to_burnout(&self, heat: f32) -> f32 {
        match self.rig {
            Some(_) => (heat::BURNOUT - heat) / REDLINE_CREEP,
            None => heat::seconds_to_burnout(heat, &self.stats),
        }
    }

    /// The speed above which the ship is pulled back.
    pub fn cap(&self) -> f32 {
        self.stats.max_speed * self.boost()
    }

    /// Where the stick last pointed.
    pub fn target_heading(&self) -> f32 {
        self.target_heading
    }

    pub fn thrust_heading(&self) -> f32 {
        if self.stats.rotates { self.heading } else { self.target_heading }
    }

    /// The hull's angle on screen, `blend` of the way through the last tick.
    pub fn drawn_heading(&self, blend: f32) -> f32 {
        let (from, to) = (self.previous_heading + self.wobble[0], self.heading + self.wobble[1]);
        from + shortest_turn(from, to) * blend
    }

    /// How hard heat shakes the camera.
    pub fn heat_shake(&self) -> f32 {
        self.stats.heat_shake_intensity * progress(self.stats.heat_shake_threshold, 1.0, self.heat / 100.0)
    }

    /// The share by which turning narrows the hull on screen.
    pub fn squash(&self) -> f32 {
        (self.turning * 0.025).min(0.1)
    }

    /// Where shots start: a hull's nose, and each living gun or rack.
    pub fn muzzles(&self, mount: Mount) -> impl Iterator<Item = Muzzle> {
        let at = self.position + direction(self.heading) * self.hull_radius();
        let nose = self.rig.is_none().then_some(Muzzle { at, heading: self.heading, power: 1.0 });
        self.chassis()
            .into_iter()
            .flat_map(move |rig| rig.muzzles(mount, self.position, self.heading))
            .chain(nose)
    }

    pub(super) fn retune(&mut self, stats: Stats) {
        let gained = if self.is_alive() { (stats.hp - self.stats.hp).max(0.0) } else { 0.0 };
        let hp = self.hp() + gained;
        self.stats = Stats { rotates: stats.rotates || self.rig.is_some(), ..stats };
        if let Some(rig) = &mut self.rig {
            rig.tune(&stats);
        }
        self.carried.iter_mut().for_each(|carried| carried.tune(&stats));
        self.set_health(hp);
        self.fit_shield();
        self.heading = self.allowed_heading(self.heading);
    }

    pub(super) fn place(&mut self, position: Vec2, heading: f32) {
        let heading = self.allowed_heading(heading);
        (self.position, self.previous) = (position, position);
        (self.heading, self.previous_heading, self.target_heading) = (heading, heading, heading);
    }

    fn allowed_heading(&self, wanted: f32) -> f32 {
        wrap_heading(if self.stats.rotates { wanted } else { self.stats.fixed_angle_deg.to_radians() })
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        hash.vector(self.position);
        hash.vector(self.velocity);
        for value in [self.heading, self.spin, self.target_heading, self.hp(), self.heat, self.cooling_ramp] {
            hash.float(value);
        }
        hash.word(self.invulnerable_ticks);
        self.shield.hash_into(hash);
        self.rig().inspect(|rig| rig.hash_into(hash));
        self.stall.inspect(|stall| stall.hash_into(hash));
    }
}
