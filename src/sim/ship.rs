//! The player's ship: its state, and the rules that need nothing but the ship itself.

use super::Shield;
use super::flight::drift;
use super::heat::{self, Stall};
use crate::input::Input;
use crate::math::{
    DT, Random, StateHash, Vec2, direction, lerp, progress, shortest_turn, ticks, turn_toward, wrap_heading,
};
use crate::spec::{Craft, Hull, PartKind, Stats};

/// The invulnerability that follows a hit that breaks the shield.
const SHIELD_BREAK_GRACE: u32 = ticks(0.5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buffs {
    /// In a shooting star's trail.
    pub trail: bool,
    /// Star Power.
    pub star: bool,
    /// The Phoenix aura.
    pub phoenix: bool,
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
        kind: PartKind,
        at: Vec2,
        velocity: Vec2,
        heading: f32,
    },
}

/// What a hit cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hurt {
    pub shield: f32,
    pub hull: f32,
    pub broke_shield: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    Gun,
    Missile,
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
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub previous_heading: f32,
    pub buffs: Buffs,
    pub invulnerable_ticks: u32,
    pub shield: Shield,
    pub(super) events: Vec<ShipEvent>,
    pub(super) outline: Vec<Vec2>,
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
        let mut ship = Self {
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            velocity: Vec2::ZERO,
            heading: 0.0,
            previous_heading: 0.0,
            buffs: Buffs::default(),
            invulnerable_ticks: 0,
            shield: Shield::default(),
            events: Vec::with_capacity(64),
            outline: if let Craft::Hull(hull) = craft {
                hull.outline.clone()
            } else {
                Hull::default().outline
            },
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

    pub fn hp(&self) -> f32 {
        self.hp
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0.0
    }

    pub fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    pub fn is_thrusting(&self) -> bool {
        self.thrusting
    }

    pub fn is_invulnerable(&self) -> bool {
        self.buffs.star || self.invulnerable_ticks > 0
    }

    pub fn can_ram(&self) -> bool {
        self.speed() >= self.stats.ram_threshold
    }

    pub fn mass(&self) -> f32 {
        self.stats.class.mass() * self.stats.ship_scale
    }

    /// The ship fits in a circle of this radius round its position.
    pub fn radius(&self) -> f32 {
        crate::spec::HULL_RADIUS * self.stats.ship_scale
    }

    pub fn boost(&self) -> f32 {
        drift::boost(self.heat, self.buffs)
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

    pub fn muzzles(&self, _mount: Mount) -> impl Iterator<Item = Muzzle> {
        let at = self.position + direction(self.heading) * self.radius();
        std::iter::once(Muzzle { at, heading: self.heading, power: 1.0 })
    }

    /// Everything in a tick that comes before the move.
    pub(super) fn steer(&mut self, input: Input) {
        self.begin_tick();
        if self.buffs.star && self.is_stalled() {
            self.recover();
        }
        if let Some(stall) = &mut self.stall {
            let spin = stall.tumble();
            self.tumble(spin);
        } else {
            self.drive(if self.is_alive() { input } else { Input::default() });
        }
        self.follow_turning();
    }

    fn begin_tick(&mut self) {
        self.events.clear();
        self.previous = self.position;
        self.previous_heading = self.heading;
        self.wobble[0] = self.wobble[1];
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        if self.is_alive() && self.shield.recover(self.stats.shield_regen_rate) {
            self.events.push(ShipEvent::ShieldRestored);
        }
    }

    fn drive(&mut self, input: Input) {
        let (boost, speed_before) = (self.boost(), self.speed());
        self.turn(input);
        self.thrusting = input.thrust();
        if self.thrusting {
            self.velocity =
                drift::thrust(self.velocity, direction(self.thrust_heading()), boost, &self.stats);
        }
        self.velocity = drift::resist(self.velocity, boost, self.thrusting, &self.stats);
        if !self.thrusting && speed_before >= drift::STOP_SPEED && self.speed() < drift::STOP_SPEED {
            self.events.push(ShipEvent::Stopped);
        }
        self.update_heat();
    }

    fn turn(&mut self, input: Input) {
        self.target_heading = input.aim.map_or(self.target_heading, |aim| aim.heading());
        if self.stats.rotates {
            self.heading = turn_toward(self.heading, self.target_heading, self.stats.turn_rate);
        }
        self.wobble[1] = turn_toward(self.wobble[1], 0.0, 0.14);
    }

    fn update_heat(&mut self) {
        self.cooling_ramp = heat::cooling_ramp(self.cooling_ramp, self.thrusting);
        let cooling = self.stats.heat_cooldown * self.cooling_ramp;
        let rate = if self.thrusting { heat::gain(self.heat, &self.stats) } else { -cooling };
        let overheated = std::mem::take(&mut self.overheated);
        self.set_heat(match () {
            () if self.buffs.star => 0.0,
            () if overheated => heat::BURNOUT,
            () => self.heat + rate * DT,
        });
        if self.heat >= heat::BURNOUT && self.is_alive() {
            self.burn_out();
        }
    }

    fn burn_out(&mut self) {
        let damage = heat::BURNOUT_DAMAGE * self.stats.burnout_severity;
        self.hp = (self.hp - damage).max(0.0);
        self.events.push(ShipEvent::Burnout { damage });
        self.drain_shield(f32::INFINITY);
        self.stall = Some(Stall::begin(&mut self.random));
    }

    fn tumble(&mut self, spin: f32) {
        self.thrusting = false;
        let turned = if self.stats.rotates { &mut self.heading } else { &mut self.wobble[1] };
        *turned = wrap_heading(*turned + spin * DT);
        self.velocity *= heat::STALL_SPEED_KEPT;
        self.set_heat(self.heat - heat::stall_cooling(&self.stats));
        if self.heat == 0.0 {
            self.recover();
        }
    }

    fn recover(&mut self) {
        self.stall = None;
        self.cooling_ramp = 1.0;
        self.set_heat(0.0);
        self.events.push(ShipEvent::Recovered);
    }

    fn follow_turning(&mut self) {
        let now = shortest_turn(self.previous_heading, self.heading).abs() / DT;
        // Quick to set in and slow to let go, so that a flick reads as a bank.
        self.turning = lerp(self.turning, now, if now > self.turning { 0.4 } else { 0.08 });
    }

    pub(super) fn set_heat(&mut self, heat: f32) {
        self.heat = if heat > 0.0 { heat.min(heat::BURNOUT) } else { 0.0 };
        self.overheated &= self.heat >= heat::BURNOUT;
    }

    pub(super) fn add_heat(&mut self, amount: f32) {
        // Heating a stalled ship would keep it helpless for ever.
        if self.buffs.star || (self.is_stalled() && amount > 0.0) {
            return;
        }
        self.set_heat(self.heat + amount);
        self.overheated = self.heat >= heat::BURNOUT && !self.is_stalled();
    }

    pub(super) fn hurt(&mut self, amount: f32, _from: Vec2) -> Hurt {
        if self.is_invulnerable() || !self.is_alive() || amount.is_nan() || amount <= 0.0 {
            return Hurt::default();
        }
        let shield = self.drain_shield(amount);
        let broke_shield = shield > 0.0 && self.shield.is_broken();
        if broke_shield {
            // The count drops as each tick begins, and the grace starts with the next one.
            self.invulnerable_ticks = SHIELD_BREAK_GRACE + 1;
        }
        let hull = (amount - shield).min(self.hp);
        self.hp -= hull;
        Hurt { shield, hull, broke_shield }
    }

    fn drain_shield(&mut self, damage: f32) -> f32 {
        let absorbed = self.shield.absorb(damage, self.stats.shield_regen_delay);
        if absorbed > 0.0 && self.shield.is_broken() {
            self.events.push(ShipEvent::ShieldBroke);
        }
        absorbed
    }

    pub(super) fn set_health(&mut self, hp: f32) {
        self.hp = hp.max(0.0).min(self.stats.hp);
    }

    pub(super) fn retune(&mut self, stats: Stats) {
        let gained = if self.is_alive() { (stats.hp - self.stats.hp).max(0.0) } else { 0.0 };
        self.stats = stats;
        self.set_health(self.hp + gained);
        self.shield.resize(stats.shield);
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
        for value in [self.heading, self.target_heading, self.hp, self.heat, self.cooling_ramp] {
            hash.float(value);
        }
        hash.word(self.invulnerable_ticks);
        self.shield.hash_into(hash);
        self.stall.inspect(|stall| stall.hash_into(hash));
    }
}
