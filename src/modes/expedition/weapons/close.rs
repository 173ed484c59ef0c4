//! Weapons that stay with the ship: beams, flames, lightning, blades and the wrecking ball.

use std::f32::consts::TAU;

use super::Salvo;
use crate::math::{DT, Vec2, direction, lerp, wrap_heading};
use crate::modes::expedition::damage::Blow;
use crate::modes::expedition::{Effect, EffectKind, Event, Expedition, Shape, Stat, Weapon};

/// What a beam's damage is multiplied by when the ship is cold, and at full heat.
const BEAM_HEAT: [f32; 2] = [0.5, 2.0];
/// The Sunspear's damage doubles at this speed.
const SUNSPEAR_DOUBLING_SPEED: f32 = 400.0;
/// How far lightning jumps from one enemy to the next.
const JUMP: f32 = 110.0;
const BLADE_RADIUS: f32 = 13.0;
/// Blades spin at this many radians a second, and one more for each so many units/s of speed.
const BLADE_SPIN: (f32, f32) = (2.5, 70.0);
/// A vent needs this much heat to dump.
const VENT_HEAT: f32 = 30.0;
const CHAIN_LENGTH: f32 = 95.0;
/// The chain's pull for each unit that it is stretched, in units/s².
const CHAIN_STIFFNESS: f32 = 70.0;
/// A ball deals its listed damage at this speed.
const BALL_SPEED: f32 = 220.0;
const DARK_STAR_PULL: (f32, f32) = (130.0, 240.0);

impl Expedition {
    pub(super) fn shine_beams(&mut self, salvo: Salvo) -> bool {
        if self.armoury.target.is_none() {
            return false;
        }
        self.each_mount(salvo, Self::shine_beam);
        salvo.is_loaded
    }

    fn shine_beam(&mut self, salvo: Salvo, from: Vec2, aim: Vec2) {
        let heat = self.ship().heat() / 100.0;
        let (kind, half_width, speed_bonus) = match salvo.weapon {
            Weapon::Sunspear => (EffectKind::Sunspear, 17.0, self.ship().speed() / SUNSPEAR_DOUBLING_SPEED),
            _ => (EffectKind::Lance, 7.0, 0.0),
        };
        let to = self.beam_end(from, aim * salvo.power.reach);
        let beam = Effect { power: heat, ..Effect::new(kind, from, to, half_width, self.ship_step()) };
        self.effects.push(beam);
        if salvo.is_loaded {
            let damage = salvo.power.damage * lerp(BEAM_HEAT[0], BEAM_HEAT[1], heat) * (1.0 + speed_bonus);
            self.strike_all(beam.lane(), Blow { along: aim, ..Blow::new(damage, salvo.source()) });
        }
    }

    /// Returns whether there was an enemy in reach.
    pub(super) fn throw_lightning(&mut self, salvo: Salvo, mut from: Vec2) -> bool {
        let mut struck = std::mem::take(&mut self.found);
        struck.clear();
        for jump in 0..salvo.power.count {
            let reach = if jump == 0 { salvo.power.reach.max(JUMP) } else { JUMP };
            let Some(index) = self.nearest_enemy(from, reach, &struck) else { break };
            let to = self.crowd.enemies[index].position;
            self.events.push(Event::Zap { from, to });
            self.strike(index, Blow::new(salvo.power.damage, salvo.source()));
            struck.push(index as u32);
            from = to;
        }
        self.found = struck;
        !self.found.is_empty()
    }

    pub(super) fn spin_blades(&mut self, salvo: Salvo) -> bool {
        let (center, step) = (self.ship().position, self.ship_step());
        let spin = (BLADE_SPIN.0 + self.ship().speed() / BLADE_SPIN.1) * self.rating(Stat::FireRate);
        let before = self.armoury.blade_angle;
        self.armoury.blade_angle = wrap_heading(before + spin * DT);
        let orbit = salvo.power.reach + (self.ship().radius() - 16.0).max(0.0);
        let sparking = self.now % salvo.power.count;
        let mut sparked = false;
        for blade in 0..salvo.power.count {
            let place = |angle: f32| direction(angle + TAU * blade as f32 / salvo.power.count as f32) * orbit;
            let (previous_to, to) = (center - step + place(before), center + place(self.armoury.blade_angle));
            self.effects.push(Effect {
                previous_to,
                ..Effect::new(EffectKind::Blade, center, to, BLADE_RADIUS, step)
            });
            self.find_entered(previous_to, to, BLADE_RADIUS, false);
            self.strike_found(Blow {
                shove: (to - center) / orbit * 70.0,
                ..Blow::new(salvo.power.damage, salvo.source())
            });
            if salvo.weapon == Weapon::Tempest && salvo.is_loaded && blade == sparking {
                sparked = self.throw_lightning(salvo, to);
            }
        }
        sparked
    }

    pub(super) fn burn_behind(&mut self, salvo: Salvo) -> bool {
        if !self.ship().is_thrusting() {
            return false;
        }
        let (from, back) = (self.tail(), -direction(self.ship().thrust_heading()));
        let (length, spread) = (salvo.power.reach, 0.38);
        let flame =
            Effect::new(EffectKind::Flame, from, from + back * length, length * spread, self.ship_step());
        self.effects.push(flame);
        if salvo.is_loaded {
            self.find(flame.lane());
            let enemies = &self.crowd.enemies;
            self.found.retain(|&index| {
                let enemy = &enemies[index as usize];
                let (depth, aside) =
                    ((enemy.position - from).dot(back), (enemy.position - from).perp_dot(back));
                depth < length + enemy.radius && aside.abs() < depth * spread + enemy.radius
            });
            self.strike_found(Blow::new(salvo.power.damage, salvo.source()));
        }
        salvo.is_loaded
    }

    pub(super) fn burn_around(&mut self, salvo: Salvo) -> bool {
        let (center, radius) = (self.ship().position, salvo.power.reach);
        self.effects.push(Effect::new(EffectKind::Phoenix, center, center, radius, self.ship_step()));
        if salvo.is_loaded {
            self.strike_all(Shape::Circle { center, radius }, Blow::new(salvo.power.damage, salvo.source()));
        }
        salvo.is_loaded
    }

    pub(super) fn vent(&mut self, salvo: Salvo) -> bool {
        let fires = salvo.is_loaded && self.perks.let_go && self.perks.heat_before >= VENT_HEAT;
        if fires {
            let heat = self.perks.heat_before / 100.0;
            let radius = salvo.power.reach * lerp(0.5, 1.0, heat);
            self.blast(self.ship().position, radius, salvo.power.damage * heat, salvo.source());
        }
        fires
    }

    pub(super) fn swing_ball(&mut self, salvo: Salvo) -> bool {
        let (ship, radius) = (self.ship().position, salvo.power.reach);
        let (previous_to, to) = self.tow_ball();
        let speed = self.armoury.ball_velocity.length() / BALL_SPEED;
        let kind = if salvo.weapon == Weapon::DarkStar { EffectKind::DarkStar } else { EffectKind::Ball };
        let ball = Effect::new(kind, ship, to, radius, self.ship_step());
        self.effects.push(Effect { previous_to, power: (speed / 2.0).min(1.0), ..ball });
        if salvo.weapon == Weapon::DarkStar {
            self.drag_enemies(to, DARK_STAR_PULL.0 * self.rating(Stat::Reach), DARK_STAR_PULL.1);
            if salvo.is_loaded {
                let blow = Blow::new(salvo.power.damage, salvo.source());
                self.strike_all(Shape::Circle { center: to, radius: radius * 1.6 }, blow);
            }
            return salvo.is_loaded;
        }
        let blow = Blow::new(salvo.power.damage * speed.clamp(0.3, 2.5), salvo.source());
        self.find_entered(previous_to, to, radius, false);
        self.strike_found(Blow { shove: self.armoury.ball_velocity * 0.7, ..blow });
        false
    }

    /// Moves the ball on its elastic chain, and returns where it was and where it is.
    fn tow_ball(&mut self) -> (Vec2, Vec2) {
        let (ship, armoury) = (self.world.ship.position, &mut self.armoury);
        // A new ball, or one behind a hull too fast for the chain, is simply carried along.
        let before = ship + (armoury.ball - ship).clamp_length_max(CHAIN_LENGTH * 2.0);
        let stretch = (before.distance(ship) - CHAIN_LENGTH).max(0.0);
        armoury.ball_velocity += (ship - before).normalize_or_zero() * stretch * CHAIN_STIFFNESS * DT;
        armoury.ball_velocity *= 0.992;
        armoury.ball = before + armoury.ball_velocity * DT;
        (before, armoury.ball)
    }
}
