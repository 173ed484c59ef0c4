//! The patterns that stay with the ship: flames, lightning, blades and balls on chains.
//!
//! Each returns whether it spent its load.

use std::f32::consts::TAU;

use super::Salvo;
use crate::math::{DT, Vec2, direction, lerp, wrap_heading};
use crate::modes::expedition::crowd::Blow;
use crate::modes::expedition::{Enemy, Glow, GlowKind, Shape, Source};
use crate::pack::{Blades, Stat, Vortex};

/// Blades spin at this many radians a second, and one more for each so many units/s of speed.
const BLADE_SPIN: (f32, f32) = (2.5, 70.0);
const CHAIN_LENGTH: f32 = 95.0;
/// The chain's pull for each unit that it is stretched, in units/s².
const CHAIN_STIFFNESS: f32 = 70.0;
/// A ball deals its listed damage at this speed.
const BALL_SPEED: f32 = 220.0;

impl Salvo<'_, '_> {
    pub(super) fn throw_lightning(&mut self, from: Vec2, jump: f32) -> bool {
        let (leaps, blow) =
            ((self.power.count, [self.power.reach.max(jump), jump]), self.blow(self.power.damage));
        self.space.crowd.zap(from, leaps, blow, &mut self.armoury.struck, self.tick);
        !self.armoury.struck.is_empty()
    }

    pub(super) fn spin_blades(&mut self, blades: &Blades) -> bool {
        let (center, step, count) = (self.ship().position, self.step(), self.power.count);
        let spin = (BLADE_SPIN.0 + self.ship().speed() / BLADE_SPIN.1) * self.ratings[Stat::FireRate];
        let before = self.armoury.blade_angle;
        self.armoury.blade_angle = wrap_heading(before + spin * DT);
        let orbit = self.power.reach + (self.ship().radius() - 16.0).max(0.0);
        let mut sparked = false;
        for blade in 0..count {
            let place = |angle: f32| direction(angle + TAU * blade as f32 / count as f32) * orbit;
            let (previous_to, to) = (center - step + place(before), center + place(self.armoury.blade_angle));
            let glow = Glow { previous_to, ..Glow::new(GlowKind::Blade, center, to, blades.radius, step) };
            self.sweep(glow, Blow { shove: (to - center) / orbit * 70.0, ..self.blow(self.power.damage) });
            if let Some(jump) = blades.lightning.filter(|_| self.is_loaded && blade == self.tick.now % count)
            {
                sparked = self.throw_lightning(to, jump);
            }
        }
        sparked
    }

    /// Shows a body that the ship holds, and strikes what it ran into in this tick.
    fn sweep(&mut self, body: Glow, blow: Blow) {
        self.tick.facts.glows.push(body);
        let (from, half_width) = (body.previous_to, body.radius);
        let is_new = |enemy: &Enemy| !enemy.was_touching(from, half_width);
        self.space.crowd.strike_those(
            Shape::Lane { from, to: body.to, half_width },
            &is_new,
            blow,
            self.tick,
        );
    }

    pub(super) fn burn_behind(&mut self, spread: f32) -> bool {
        if !self.ship().is_thrusting() {
            return false;
        }
        let (from, back, length) = (self.tail, -direction(self.ship().thrust_heading()), self.power.reach);
        let flame = Glow::new(GlowKind::Flame, from, from + back * length, length * spread, self.step());
        self.tick.facts.glows.push(flame);
        let is_in_cone = |enemy: &Enemy| {
            let (depth, aside) = ((enemy.position - from).dot(back), (enemy.position - from).perp_dot(back));
            depth < length + enemy.radius && aside.abs() < depth * spread + enemy.radius
        };
        if self.is_loaded {
            self.space.crowd.strike_those(flame.lane(), &is_in_cone, self.blow(self.power.damage), self.tick);
        }
        self.is_loaded
    }

    pub(super) fn burn_around(&mut self) -> bool {
        let (center, radius) = (self.ship().position, self.power.reach);
        self.tick.facts.glows.push(Glow::new(GlowKind::Fire, center, center, radius, self.step()));
        self.pulse(center, radius)
    }

    fn pulse(&mut self, center: Vec2, radius: f32) -> bool {
        if self.is_loaded {
            self.space.crowd.strike_all(
                Shape::Circle { center, radius },
                self.blow(self.power.damage),
                self.tick,
            );
        }
        self.is_loaded
    }

    pub(super) fn vent(&mut self, least_heat: f32) -> bool {
        let Some(heat) = self.let_go_at.filter(|&heat| self.is_loaded && heat >= least_heat) else {
            return false;
        };
        let (share, source) = (heat / 100.0, Source::Weapon(self.weapon));
        let (radius, damage) = (self.power.reach * lerp(0.5, 1.0, share), self.power.damage * share);
        self.space.shots.blast(self.world.ship.position, radius, damage, source, self.tick);
        true
    }

    pub(super) fn swing_ball(&mut self) -> bool {
        let ball = self.tow(GlowKind::Ball);
        let velocity = self.armoury.ball_velocity;
        let damage = self.power.damage * (velocity.length() / BALL_SPEED).clamp(0.3, 2.5);
        self.sweep(ball, Blow { shove: velocity * 0.7, ..self.blow(damage) });
        false
    }

    pub(super) fn swing_vortex(&mut self, vortex: &Vortex) -> bool {
        let ball = self.tow(GlowKind::Vortex);
        self.tick.facts.glows.push(ball);
        self.space.crowd.drag(ball.to, vortex.radius * self.ratings[Stat::Reach], vortex.pull);
        self.pulse(ball.to, ball.radius * 1.6)
    }

    /// Moves the ball on its elastic chain.
    fn tow(&mut self, kind: GlowKind) -> Glow {
        let (ship, step, armoury) = (self.ship().position, self.step(), &mut *self.armoury);
        // A new ball, or one behind a hull too fast for the chain, is simply carried along.
        let before = ship + (armoury.ball - ship).clamp_length_max(CHAIN_LENGTH * 2.0);
        let stretch = (before.distance(ship) - CHAIN_LENGTH).max(0.0);
        armoury.ball_velocity += (ship - before).normalize_or_zero() * stretch * CHAIN_STIFFNESS * DT;
        armoury.ball_velocity *= 0.992;
        armoury.ball = before + armoury.ball_velocity * DT;
        let power = (armoury.ball_velocity.length() / BALL_SPEED / 2.0).min(1.0);
        Glow { previous_to: before, power, ..Glow::new(kind, ship, armoury.ball, self.power.reach, step) }
    }
}
