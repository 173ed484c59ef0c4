//! The few effect tools that every mode uses: particles, labels, shake, flash and hit-stop.
//!
//! Effects have their own random numbers and never touch a run.

mod hit_stop;
mod labels;
mod particles;
mod trail;

pub use particles::{Burst, Speck};
use ramjet::math::{Random, Vec2, vec2};
pub use trail::Trail;

use super::Context;
use super::draw::camera::Camera;
use super::draw::{Color, Painter, color};

/// The screen never flashes more than three times a second.
const FLASH_GAP: f32 = 0.36;
const MOST_SHAKE: f32 = 16.0;

pub struct Fx {
    pub random: Random,
    particles: particles::Particles,
    labels: labels::Labels,
    hit_stop: hit_stop::HitStop,
    shake: f32,
    kick: Vec2,
    jolt: Vec2,
    flash: Color,
    flash_age: f32,
    /// The share of particles to make on this device.
    plenty: f32,
}

impl Default for Fx {
    fn default() -> Self {
        Self {
            random: Random::new(0, "effects"),
            particles: particles::Particles::default(),
            labels: labels::Labels::default(),
            hit_stop: hit_stop::HitStop::default(),
            shake: 0.0,
            kick: Vec2::ZERO,
            jolt: Vec2::ZERO,
            flash: color::CLEAR,
            flash_age: FLASH_GAP,
            plenty: 1.0,
        }
    }
}

impl Fx {
    /// Moves everything on by `seconds` of the scene's time. Call once a frame.
    pub fn advance(&mut self, cx: &Context, seconds: f32) {
        self.plenty = cx.pace.effects();
        self.hit_stop.advance(cx.seconds);
        self.flash_age += cx.seconds;
        self.particles.advance(seconds);
        self.labels.advance(seconds);
        self.shake *= (-9.0 * cx.seconds).exp();
        self.kick *= (-13.0 * cx.seconds).exp();
        let tremor = vec2((cx.time * 71.0).sin(), (cx.time * 89.0).cos()) * self.shake;
        self.jolt = (tremor + self.kick) * if cx.reduced_motion() { 0.0 } else { cx.settings.shake };
    }

    pub fn burst(&mut self, burst: Burst) {
        self.particles.add(burst, self.plenty, &mut self.random);
    }

    /// A ring that races out to `radius` and fades.
    pub fn shockwave(&mut self, at: Vec2, radius: f32, color: Color) {
        self.particles.add_one(Speck::Ring, at, radius, 0.38, color);
    }

    /// A brief bloom of light.
    pub fn bloom(&mut self, at: Vec2, radius: f32, color: Color) {
        self.particles.add_one(Speck::Bloom, at, radius, 0.26, color);
    }

    /// Small rising text at a place in the world. `size` is in points.
    pub fn label(&mut self, at: Vec2, text: String, size: f32, color: Color) {
        self.labels.add(at, text, size, color);
    }

    /// A damage number. Those that come close together add up, instead of piling up.
    pub fn tally(&mut self, at: Vec2, amount: f32, size: f32, color: Color) {
        self.labels.tally(at, amount, size, color);
    }

    /// Large text at a place in the world. It takes the place of the last one.
    pub fn shout(&mut self, at: Vec2, text: &str, color: Color) {
        self.labels.shout(at, text, color);
    }

    /// Makes all labels move with this velocity from now on.
    pub fn carry_labels(&mut self, velocity: Vec2) {
        self.labels.drift = velocity;
    }

    /// Shakes the camera by at least this many points.
    pub fn shake(&mut self, points: f32) {
        self.shake = self.shake.max(points).min(MOST_SHAKE);
    }

    /// Shoves the picture, in points. It springs back.
    pub fn kick(&mut self, by: Vec2) {
        self.kick = (self.kick + by).clamp_length_max(MOST_SHAKE);
    }

    /// Lights the edges of the screen, unless it did so a moment ago.
    pub fn flash(&mut self, color: Color) {
        if self.flash_age >= FLASH_GAP {
            (self.flash, self.flash_age) = (color, 0.0);
        }
    }

    /// Holds the world still for a moment, if the budget allows.
    pub fn hit_stop(&mut self, seconds: f32) {
        self.hit_stop.ask(seconds);
    }

    /// Slows the world for a moment: to savour something, or to let a thumb find the stick again.
    pub fn slow_motion(&mut self) {
        self.hit_stop.slow_motion();
    }

    /// Ends slow motion at once.
    pub fn full_speed(&mut self) {
        self.hit_stop.full_speed();
    }

    /// The share of a frame of this length in which the world moves.
    pub fn time_scale(&self, frame_seconds: f32) -> f32 {
        self.hit_stop.time_scale(frame_seconds)
    }

    /// For `Camera::jolt`.
    pub fn jolt(&self) -> Vec2 {
        self.jolt
    }

    pub fn keep_labels_off(&mut self, ship: Vec2, radius: f32) {
        self.labels.ship = Some((ship, radius));
    }

    /// Draws the particles, under the camera's transform.
    pub fn draw(&self, paint: &mut Painter, reduced_flashes: bool) {
        self.particles.draw(paint, reduced_flashes);
    }

    /// Draws labels and the flash over the world, and leaves the painter in points.
    pub fn draw_overlay(&self, cx: &mut Context, camera: &Camera) {
        cx.paint.on_screen();
        let left = 1.0 - self.flash_age / FLASH_GAP;
        if left > 0.0 {
            let strength = left * if cx.reduced_flashes() { 0.15 } else { 0.6 };
            cx.paint.vignette(cx.safe.size().min_element() * 0.3, self.flash.light().fade(strength));
        }
        self.labels.draw(&mut cx.paint, camera);
    }
}
