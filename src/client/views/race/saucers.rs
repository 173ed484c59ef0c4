//! A saucer, with everything that can be read off it: energy, beat, battery, damage, fields and initiative.

use std::f32::consts::{PI, TAU};

use ramjet::math::{DT, Vec2, direction, lerp, progress};
use ramjet::sim::flight::saucer::{CHARGE_TICKS, FULL_ENERGY, Field, Power, Purchase, RADIUS, Saucer};

use super::looks::{self, BATTERY, Livery};
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::Line;
use crate::client::draw::art::Shape::Star;
use crate::client::draw::camera::ease;
use crate::client::draw::color::{CLEAR, HEAT, HURT, PLAYER, SPACE, WHITE};
use crate::client::draw::{Painter, Placement, icons};
use crate::client::fx::Trail;

const SPRING_FIELD: Art = &[(Line, Star(14, 1.06, 0.88))];
const ANCHOR_FIELD: Art = &[(Line, Star(6, 1.1, 0.0)), (Line, Star(6, 0.96, 0.0))];

/// What is drawn of a saucer but is no part of the rules.
pub struct Body {
    pub livery: &'static Livery,
    /// Where it is in this frame.
    pub at: Vec2,
    /// How white a hit has made it, from 0 to 1.
    pub flash: f32,
    /// Radians a second. A glancing blow sets it spinning.
    pub spin: f32,
    turn: f32,
    /// The thrust, smoothed: 1 long on a full allowance.
    jet: Vec2,
    wake: Trail,
}

impl Body {
    pub fn new(livery: &'static Livery, at: Vec2) -> Self {
        Self { livery, at, flash: 0.0, spin: 2.0, turn: 0.0, jet: Vec2::ZERO, wake: Trail::new(34) }
    }

    pub fn tick(&mut self, saucer: &Saucer) {
        self.jet = self.jet.lerp(direction(saucer.aim) * saucer.burn, ease(20.0, DT));
        let color = if saucer.boosting { BATTERY } else { self.livery.color };
        let strength = progress(20.0, 380.0, saucer.velocity.length()) * (0.45 + 0.25 * saucer.burn);
        self.wake.extend(saucer.position, self.jet * -1.2, color.fade(strength));
    }

    pub fn advance(&mut self, saucer: &Saucer, blend: f32, seconds: f32) {
        self.at = saucer.previous.lerp(saucer.position, blend);
        self.flash = (self.flash - seconds * 5.0).max(0.0);
        self.spin = lerp(self.spin, 2.0_f32.copysign(self.spin), ease(1.2, seconds));
        self.turn += self.spin * seconds;
    }

    pub fn draw_wake(&self, paint: &mut Painter) {
        self.wake.draw(paint, self.at, 9.0);
    }

    pub fn draw(&self, paint: &mut Painter, saucer: &Saucer, time: f32) {
        // One that others pass through looks it.
        let solid = if saucer.retired || saucer.initiative() < 0 { 0.45 } else { 1.0 };
        paint.glow(self.at, RADIUS * 3.6, self.livery.color.light().fade(0.32 * solid));
        self.draw_jet(paint, saucer.boosting, time);
        let placement = Placement { flash: self.flash, ..Placement::new(self.at, RADIUS).heading(self.turn) };
        paint.art(self.livery.art, placement, self.livery.color.fade(solid));
    }

    fn draw_jet(&self, paint: &mut Painter, boosting: bool, time: f32) {
        let (way, burn) = self.jet.normalize_and_length();
        if burn > 0.05 {
            let length = (9.0 + 15.0 * burn) * (1.0 + 0.08 * (time * 47.0 + self.turn).sin());
            let (nozzle, color) = (self.at - way * RADIUS, if boosting { BATTERY } else { HEAT });
            paint.streak(
                nozzle - way * length * 0.6,
                way * length * 1.5,
                13.0,
                color.light().fade(burn.min(1.0) * 1.3),
            );
            paint.streak(
                nozzle - way * length * 0.3,
                way * length * 0.8,
                5.5,
                WHITE.light().fade(burn.min(1.0) * 1.3),
            );
        }
    }

    /// Fields and initiative, around a circle of `radius`.
    pub fn draw_charges(&self, paint: &mut Painter, saucer: &Saucer, radius: f32) {
        for charge in saucer.charges() {
            let Purchase::Field(field) = charge.purchase else { continue };
            let (art, turn) =
                if field == Field::Spring { (SPRING_FIELD, self.turn) } else { (ANCHOR_FIELD, 0.0) };
            let left = charge.ticks_left as f32 / CHARGE_TICKS as f32;
            let color = looks::purchase_color(charge.purchase).fade(0.35 + 0.65 * progress(0.0, 0.4, left));
            paint.glow(self.at, radius * 1.7, color.light().fade(0.4));
            let sprite = paint.sprite(art, radius);
            let swell = 1.0 + 0.5 * progress(0.88, 1.0, left);
            paint.stamp(sprite, Placement::new(self.at, radius * swell).heading(turn), color);
        }
        let points = saucer.initiative();
        let (color, way) =
            (looks::purchase_color(Purchase::Initiative(points.signum() as i8)), points.signum() as f32);
        for point in 0..points.abs().min(4) {
            let at = self.at - Vec2::Y * way * (radius + (4.0 + 6.0 * point as f32) * paint.point());
            paint.art(
                icons::CHEVRON,
                Placement { nose: Vec2::NEG_Y * way, ..Placement::new(at, 8.0 * paint.point()) },
                color,
            );
        }
    }

    /// A rival shows only its damage, as the same pink quarters as the player's gauge.
    pub fn draw_damage(&self, paint: &mut Painter, damage: u8) {
        for lost in 0..damage {
            paint.arc(
                self.at,
                RADIUS + 4.0 * paint.point(),
                quarter(3 - lost, 1.0),
                2.0 * paint.point(),
                HURT,
            );
        }
    }

    /// The player's gauge, in points so that it reads at any zoom. Returns the radius that it takes up.
    pub fn draw_gauge(&self, paint: &mut Painter, saucer: &Saucer, beat: f32) -> f32 {
        let point = paint.point();
        let radius = (RADIUS + 7.0 * point).max(16.0 * point);
        draw_energy(paint, self.at, radius, 3.4 * point, &saucer.power);
        // The hand goes round once a beat, and a ripple marks its arrival.
        paint.disc(self.at + direction(beat * TAU) * radius, 2.6 * point, WHITE);
        paint.ring(
            self.at,
            radius + beat * 40.0 * point,
            1.5 * point,
            PLAYER.light().fade(0.5 * progress(0.3, 0.0, beat)),
        );
        draw_battery(paint, self.at, radius + 5.5 * point, 2.6 * point, &saucer.power);
        if saucer.burn == 0.0 && !saucer.retired {
            let at = self.at + direction(saucer.aim) * (radius + 13.0 * point);
            paint.art(icons::POINTER, Placement::new(at, 4.0 * point).heading(saucer.aim), WHITE.fade(0.5));
        }
        radius + 12.0 * point
    }
}

/// The headings of one quarter of a gauge, `full` of the way filled.
fn quarter(index: u8, full: f32) -> [f32; 2] {
    let from = f32::from(index) * TAU / FULL_ENERGY + 0.14;
    [from, from + (TAU / FULL_ENERGY - 0.28) * full]
}

/// One quarter for each energy. Those that damage will take from the next beat are pink.
pub fn draw_energy(paint: &mut Painter, at: Vec2, radius: f32, width: f32, power: &Power) {
    for index in 0..FULL_ENERGY as u8 {
        let lost = f32::from(index + power.damage) >= FULL_ENERGY;
        let (full, color) =
            ((power.energy - f32::from(index)).clamp(0.0, 1.0), if lost { HURT } else { PLAYER });
        paint.arc(at, radius, quarter(index, 1.0), width, SPACE.mix(color, if lost { 0.7 } else { 0.2 }));
        paint.arc(
            at,
            radius,
            quarter(index, full),
            width,
            if full > 0.0 { color.mix(WHITE, 0.15) } else { CLEAR },
        );
    }
}

/// One gold dash for each stored energy, along the bottom.
fn draw_battery(paint: &mut Painter, at: Vec2, radius: f32, width: f32, power: &Power) {
    const DASH: f32 = 0.5;
    let start = PI + power.refit.battery_capacity() * DASH / 2.0;
    for cell in 0..power.battery.ceil() as u8 {
        let (from, full) =
            (start - f32::from(cell) * DASH - 0.05, (power.battery - f32::from(cell)).min(1.0));
        paint.arc(at, radius, [from - (DASH - 0.1) * full, from], width, BATTERY);
    }
}
