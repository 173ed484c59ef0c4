//! The ship's own part of a tick: everything that comes before the move.

use super::{Ship, ShipEvent};
use crate::input::Input;
use crate::math::{DT, direction, lerp, shortest_turn, turn_toward, wrap_heading};
use crate::sim::built::{Command, rotated};
use crate::sim::flight::drift;
use crate::sim::heat::{self, Stall};
use crate::spec::Move;

/// No thrusters spin a built ship faster, in rad/s: beyond it, it would sweep through things unseen.
const FASTEST_SPIN: f32 = 20.0;

/// What the ship is told to do in a tick.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Stick(Input),
    /// One of a built ship's moves, with no steering. A hull just coasts.
    Move(Move),
}

impl From<Input> for Order {
    fn from(input: Input) -> Self {
        Self::Stick(input)
    }
}

impl Ship {
    pub(in crate::sim) fn steer(&mut self, order: Order) {
        self.begin_tick();
        if self.buffs.star && self.is_stalled() {
            self.recover();
        }
        match self.stall.as_mut().map(Stall::tumble) {
            Some(spin) => self.tumble(spin),
            None if self.is_alive() => self.drive(order),
            None => self.drive(Input::default().into()),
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

    fn drive(&mut self, order: Order) {
        let (boost, speed_before) = (self.boost(), self.speed());
        match order {
            Order::Stick(Input { aim, .. }) => {
                self.target_heading = aim.map_or(self.target_heading, |aim| aim.heading())
            }
            Order::Move(_) => self.target_heading = self.heading,
        }
        self.thrusting = false;
        self.drive_hull(order, boost);
        self.drive_rig(order, boost);
        self.velocity = drift::resist(self.velocity, boost, self.thrusting, &self.stats);
        if !self.thrusting && speed_before >= drift::STOP_SPEED && self.speed() < drift::STOP_SPEED {
            self.events.push(ShipEvent::Stopped);
        }
        self.update_heat();
    }

    fn drive_hull(&mut self, order: Order, boost: f32) {
        let (None, Order::Stick(input)) = (&self.rig, order) else { return };
        if self.stats.rotates {
            self.heading = turn_toward(self.heading, self.target_heading, self.stats.turn_rate);
        }
        self.wobble[1] = turn_toward(self.wobble[1], 0.0, 0.14);
        self.carried.iter_mut().for_each(|carried| carried.rig.weld());
        self.thrusting = input.thrust();
        if self.thrusting {
            self.velocity =
                drift::thrust(self.velocity, direction(self.thrust_heading()), boost, &self.stats);
        }
    }

    fn drive_rig(&mut self, order: Order, boost: f32) {
        let Some(rig) = &mut self.rig else { return };
        if !rig.is_alive() {
            return rig.fire(Command::default());
        }
        let command = match order {
            Order::Move(wanted) => Command::of(wanted),
            Order::Stick(input) => {
                let error = shortest_turn(self.heading, self.target_heading);
                Command {
                    turn: rig.turn_to_close(error, self.spin, &self.stats),
                    ..Command::from_buttons(input)
                }
            }
        };
        rig.fire(command);
        rig.weld();
        let (push, twist) = rig.acceleration();
        self.velocity += rotated(push, self.heading) * (boost * DT);
        // With the overdrive in it, the steering would overshoot in every tick.
        self.spin = (self.spin + twist * (boost / self.overdrive) * DT).clamp(-FASTEST_SPIN, FASTEST_SPIN);
        self.thrusting = command.is_thrusting();
    }

    fn update_heat(&mut self) {
        self.cooling_ramp = heat::cooling_ramp(self.cooling_ramp, self.thrusting);
        let heat = match &mut self.rig {
            Some(rig) => {
                rig.run_heat((!self.thrusting).then_some(self.cooling_ramp));
                rig.gauge()
            }
            None if self.thrusting => self.heat + heat::gain(self.heat, &self.stats) * DT,
            None => self.heat - self.stats.heat_cooldown * self.cooling_ramp * DT,
        };
        self.heat = heat.clamp(0.0, heat::BURNOUT);
        let overheated = std::mem::take(&mut self.overheated);
        if self.buffs.star {
            self.set_heat(0.0);
        } else if (overheated || self.heat >= heat::BURNOUT) && self.is_alive() {
            self.burn_out();
        }
    }

    fn burn_out(&mut self) {
        let damage = heat::BURNOUT_DAMAGE * self.stats.burnout_severity;
        self.heat = heat::BURNOUT;
        self.set_health(self.hp() - damage);
        self.events.push(ShipEvent::Burnout { damage });
        self.drain_shield(f32::INFINITY);
        self.stall = Some(Stall::begin(&mut self.random));
    }

    fn tumble(&mut self, spin: f32) {
        self.thrusting = false;
        self.velocity *= heat::STALL_SPEED_KEPT;
        self.heat = (self.heat - heat::stall_cooling(&self.stats)).max(0.0);
        match &mut self.rig {
            Some(rig) => {
                rig.stall_to(self.heat);
                self.spin = spin;
            }
            None if self.stats.rotates => self.heading = wrap_heading(self.heading + spin * DT),
            None => self.wobble[1] = wrap_heading(self.wobble[1] + spin * DT),
        }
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

    pub(in crate::sim) fn set_heat(&mut self, heat: f32) {
        self.heat = if heat > 0.0 { heat.min(heat::BURNOUT) } else { 0.0 };
        self.overheated &= self.heat >= heat::BURNOUT;
        if let Some(rig) = &mut self.rig {
            rig.set_gauge(self.heat);
        }
    }

    pub(in crate::sim) fn add_heat(&mut self, amount: f32) {
        // Heating a stalled ship would keep it helpless for ever.
        if self.buffs.star || (self.is_stalled() && amount > 0.0) {
            return;
        }
        self.set_heat(self.heat + amount);
        self.overheated = self.heat >= heat::BURNOUT && !self.is_stalled();
    }
}
