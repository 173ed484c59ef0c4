//! Draws the player's ship with its gauges: exhaust and a heat arc behind, a bow wave ahead.

use std::f32::consts::{PI, TAU};

use ramjet::math::{DT, Vec2, direction, heading_of, lerp, progress};
use ramjet::modes::expedition::{REDLINE, Ramjet};
use ramjet::pack::Pack;
use ramjet::sim::Ship;
use ramjet::spec::Craft;

use crate::client::Context;
use crate::client::draw::camera::ease;
use crate::client::draw::color::{self, CLEAR, DIM, GOLD, HEAT, PLAYER, SPACE, WHITE};
use crate::client::draw::{Painter, Placement, Rect};
use crate::client::fx::{Burst, Fx, Speck, Trail};
use crate::client::views::{Moment, built, hull};

const TRAIL_TICKS: usize = 66;
/// The hull is drawn a little larger than it collides, which makes near misses feel fair.
const DRAWN_SIZE: f32 = 1.22;
const LADEN_SIZE: f32 = 1.1;
/// A ship of this many parts is drawn larger again, by this much.
const FULL_GROWN: (f32, f32) = (18.0, 1.2);
/// Half the heat arc, in radians.
const HEAT_ARC: f32 = 1.15;
/// The share of the heat arc that is the redline. It is five points of heat, but where the game is played.
const REDLINE_SHARE: f32 = 0.25;

/// How many times as large as it collides the ship is drawn. It grows a little as the view widens, so that it is
/// never a speck. One with parts grows more, so that they can be told apart.
pub fn drawn_size(ship: &Ship, ramjet: Option<&Ramjet>) -> f32 {
    let widening = ramjet.map_or(1.0, |ramjet| ramjet.mach.widening());
    let laden = if ship.rig().is_some() { 1.0 } else { progress(0.0, 5.0, ship.salvaged().count() as f32) };
    let grown = lerp(1.0, FULL_GROWN.1, growth(ship));
    lerp(DRAWN_SIZE * widening.sqrt(), LADEN_SIZE * grown * lerp(1.0, widening, 0.8), laden)
}

fn growth(ship: &Ship) -> f32 {
    progress(3.0, FULL_GROWN.0, ship.salvaged().count() as f32)
}

/// Dims the sky and the swarm round a grown ship. It goes under everything solid, so that it hides no threat.
pub fn draw_shadow(paint: &mut Painter, ship: &Ship, ramjet: Option<&Ramjet>, at: Vec2) {
    let radius = drawn_radius(ship, ramjet) * 1.5;
    if ship.is_alive() {
        paint.halo(
            Rect::around(at, Vec2::splat(radius * 2.0)),
            radius,
            radius * 1.6,
            SPACE.fade(0.8 * growth(ship)),
        );
    }
}

/// The radius that the shield, the gauges and the wave keep outside.
pub fn drawn_radius(ship: &Ship, ramjet: Option<&Ramjet>) -> f32 {
    ship.radius() * drawn_size(ship, ramjet) * if ship.rig().is_some() { DRAWN_SIZE } else { 1.0 }
}

pub struct ShipView {
    craft: Craft,
    trails: Vec<Trail>,
    /// How much larger than it collides the hull is drawn.
    size: f32,
    /// These ease between 0 and 1.
    throttle: f32,
    bow_wave: f32,
    shield_glow: f32,
    /// The heading that the last hit came from.
    struck_from: f32,
}

impl ShipView {
    pub fn new(craft: &Craft) -> Self {
        let mut view = Self {
            craft: craft.clone(),
            trails: Vec::new(),
            size: DRAWN_SIZE,
            throttle: 0.0,
            bow_wave: 0.0,
            shield_glow: 0.0,
            struck_from: 0.0,
        };
        view.trails.resize_with(view.engines().len(), || Trail::new(TRAIL_TICKS));
        view
    }

    pub fn shield_struck(&mut self, from: Vec2) {
        (self.shield_glow, self.struck_from) = (1.0, heading_of(from));
    }

    /// Call once for each tick in which the world moved.
    pub fn tick(&mut self, ship: &Ship, ramjet: Option<&Ramjet>, fx: &mut Fx) {
        let is_slamming = ramjet.is_some_and(|ramjet| ramjet.slam.dash().is_some());
        let is_burning = (ship.is_thrusting() || is_slamming) && ship.is_alive();
        self.throttle = lerp(self.throttle, is_burning.into(), 0.35);
        let flame = if ship.buffs.star || is_slamming { GOLD } else { color::heat(ship.heat() / 100.0) };
        let backward = -direction(ship.thrust_heading());
        for index in 0..self.trails.len() {
            let at = self.nozzle(ship, index, ship.position, ship.heading);
            self.trails[index].extend(at, backward * 2.5 * self.throttle, flame.fade(self.throttle));
            let embers =
                self.throttle * (0.15 + progress(60.0, 100.0, ship.heat()) * 0.6) / self.trails.len() as f32;
            fx.burst(Burst {
                drift: backward * 50.0,
                size: 3.2,
                ..Burst::new(Speck::Ember, at, embers, flame)
            });
        }
        if ship.is_stalled() && ship.is_alive() {
            fx.burst(Burst {
                size: 15.0,
                ..Burst::new(Speck::Smoke, ship.position, 22.0 * DT, DIM.shade(0.6).fade(0.6))
            });
            fx.burst(Burst { speed: 240.0, ..Burst::new(Speck::Spark, ship.position, 26.0 * DT, HEAT) });
        }
    }

    /// `star_power` is the share of it that is left.
    pub fn draw(
        &mut self,
        cx: &mut Context,
        pack: &Pack,
        ship: &Ship,
        ramjet: Option<&Ramjet>,
        star_power: f32,
        moment: Moment,
    ) {
        let radius = drawn_radius(ship, ramjet);
        self.size = drawn_size(ship, ramjet);
        let at = ship.previous.lerp(ship.position, moment.blend);
        let heading = ship.drawn_heading(moment.blend);
        self.bow_wave += (f32::from(ship.can_ram()) - self.bow_wave) * ease(18.0, moment.seconds);
        self.shield_glow = (self.shield_glow - moment.seconds * 2.6).max(0.0);
        let width = 7.4 * self.size * ship.stats().ship_scale / (self.trails.len() as f32).sqrt();
        for (index, trail) in self.trails.iter().enumerate() {
            let nozzle = self.nozzle(ship, index, at, heading);
            trail.draw(&mut cx.paint, nozzle, width);
            cx.paint.glow(nozzle, width * 4.0, HEAT.light().fade(0.8 * self.throttle));
        }
        if !ship.is_alive() {
            return;
        }
        self.draw_body(cx, pack, ship, at, heading);
        self.draw_shield(&mut cx.paint, ship, at, radius + 3.0);
        // A ramjet has a wave and a gauge of its own.
        if ramjet.is_none() {
            self.draw_bow_wave(&mut cx.paint, ship, at, radius + 8.0);
            draw_heat_arc(cx, ship, at, radius + 11.0);
        }
        if star_power > 0.0 {
            cx.paint.arc(at, radius + 11.0, [0.0, TAU * star_power], 2.5, GOLD);
        }
    }

    /// Where the exhaust leaves, on the unscaled hull. A built ship draws its own flames and trails from its middle.
    fn engines(&self) -> &[Vec2] {
        match &self.craft {
            Craft::Hull(hull) => &hull.engines,
            Craft::Built { .. } => &[Vec2::ZERO],
        }
    }

    fn nozzle(&self, ship: &Ship, index: usize, at: Vec2, heading: f32) -> Vec2 {
        // A fixed hull's exhaust swings round it to oppose the thrust.
        let heading = if ship.stats().rotates { heading } else { ship.thrust_heading() };
        at + Vec2::from_angle(heading).rotate(self.engines()[index] * ship.stats().ship_scale * self.size)
    }

    fn draw_body(&self, cx: &mut Context, pack: &Pack, ship: &Ship, at: Vec2, heading: f32) {
        let own = if let Craft::Hull(hull) = &self.craft { hull::color_of(hull) } else { PLAYER };
        let tint = match (ship.buffs.star, ship.is_stalled()) {
            (true, _) => GOLD,
            // White-hot, since red would lose it among the enemies just when they close in.
            (false, true) => own.mix(WHITE, 0.3 + 0.7 * ship.heat() / 100.0),
            (false, false) => own,
        };
        // A pool of dark and a little light keep the ship easy to find in a crowd.
        cx.paint.glow(at, ship.radius() * 3.2, SPACE.fade(0.75));
        cx.paint.glow(at, ship.radius() * 4.0, tint.light().fade(if ship.buffs.star { 0.7 } else { 0.2 }));
        if let Some(rig) = ship.chassis() {
            cx.paint.within(built::frame_of(rig, at, heading, self.size), |paint| {
                built::draw_chassis(paint, pack, ship, self.throttle, tint, cx.time)
            });
        }
        if let Craft::Hull(shape) = &self.craft {
            let radius = hull::OUTLINE_RADIUS * ship.stats().ship_scale * self.size;
            let placement = Placement {
                width: 1.0 - ship.squash(),
                flash: if ship.is_invulnerable() { 0.3 } else { 0.0 },
                ..Placement::new(at, radius).heading(heading)
            };
            hull::draw(&mut cx.paint, shape, placement, tint);
        }
    }

    fn draw_shield(&self, paint: &mut Painter, ship: &Ship, at: Vec2, radius: f32) {
        if self.shield_glow > 0.0 && !ship.shield.is_broken() {
            let color = PLAYER.light().fade(self.shield_glow);
            let headings = [self.struck_from - PI, self.struck_from + PI];
            paint.sweep(at, radius, headings, false, &|along| {
                (2.2, color.fade(0.25 + (along * PI).sin().powi(4)))
            });
        }
    }

    /// It gathers faintly on the way to ram speed, and snaps bright there.
    fn draw_bow_wave(&self, paint: &mut Painter, ship: &Ship, at: Vec2, radius: f32) {
        let threshold = ship.stats().ram_threshold;
        let strength = (0.28 * progress(threshold * 0.55, threshold, ship.speed())).max(self.bow_wave);
        if strength < 0.02 {
            return;
        }
        let (ahead, reach) = (heading_of(ship.velocity), 0.5 + 0.55 * strength);
        let swell = |along: f32| (along * PI).sin().max(0.0);
        let headings = [ahead - reach, ahead + reach];
        paint.sweep(at, radius, headings, true, &|along| {
            (20.0, PLAYER.light().fade(swell(along) * self.bow_wave * 0.8))
        });
        paint.sweep(at, radius, headings, false, &|along| {
            (3.4 * swell(along), WHITE.fade(strength * swell(along).sqrt()))
        });
        for side in [-1.0, 1.0] {
            let shoulder = at + direction(ahead + side * reach) * radius;
            let wake = direction(ahead + side * 2.75) * 22.0;
            paint.streak(
                shoulder + wake * 0.6,
                wake,
                2.6,
                PLAYER.mix(WHITE, 0.5).light().fade(self.bow_wave * 0.8),
            );
        }
    }
}

fn draw_heat_arc(cx: &mut Context, ship: &Ship, at: Vec2, radius: f32) {
    let heat = ship.heat();
    let shown = progress(0.0, 12.0, heat);
    if shown == 0.0 {
        return;
    }
    let filled =
        progress(0.0, REDLINE, heat) * (1.0 - REDLINE_SHARE) + progress(REDLINE, 100.0, heat) * REDLINE_SHARE;
    // While the ship spins in a stall, the gauge stays put.
    let behind = PI + if ship.is_stalled() { 0.0 } else { ship.thrust_heading() };
    let span = |from: f32, to: f32| [from, to].map(|share| behind + HEAT_ARC * (1.0 - 2.0 * share));
    let color = color::heat(heat / 100.0).fade(shown);
    let alarm = if heat > REDLINE { cx.pulse(2.5) } else { 0.0 };
    let glow = if heat > REDLINE { color.light().fade(0.5 + 0.5 * alarm) } else { CLEAR };
    cx.paint.arc(at, radius, span(0.0, 1.0 - REDLINE_SHARE), 3.2, WHITE.fade(0.2 * shown));
    cx.paint.arc(at, radius, span(1.0 - REDLINE_SHARE, 1.0), 3.2, color::REDLINE.fade(0.42 * shown));
    cx.paint.sweep(at, radius, span(0.0, filled), true, &|_| (22.0, glow));
    cx.paint.arc(at, radius, span(0.0, filled), 3.4 + alarm, color);
    cx.paint.disc(at + direction(span(0.0, filled)[1]) * radius, 2.6, color.mix(WHITE.fade(shown), 0.7));
}
