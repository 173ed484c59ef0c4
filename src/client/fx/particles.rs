//! Sparks, shards, embers and smoke. Lengths and speeds are in the scene's own units.

use std::f32::consts::{PI, TAU};

use ramjet::math::{Random, Vec2};

use crate::client::draw::art::{Art, Ink, Shape};
use crate::client::draw::color::WHITE;
use crate::client::draw::{Color, Painter, Placement};

const MOST_PARTICLES: f32 = 1400.0;
const SHARD: Art = &[(Ink::Hull, Shape::Polygon(&[[0.0, -1.0], [0.75, 0.7], [-0.6, 0.35]]))];

#[derive(Clone, Copy, PartialEq)]
pub enum Speck {
    /// A bright streak along its motion.
    Spark,
    /// A tumbling piece of hull.
    Shard,
    /// A small glowing dot.
    Ember,
    /// A soft cloud that swells as it fades. It is paint, unless its colour is light.
    Smoke,
    Ring,
    Bloom,
}

/// A handful of particles thrown from one place.
#[derive(Clone, Copy)]
pub struct Burst {
    pub speck: Speck,
    pub at: Vec2,
    /// A fraction is a chance, so a stream can ask for its rate times the frame's length.
    pub count: f32,
    pub color: Color,
    /// The momentum that they all keep.
    pub drift: Vec2,
    /// The fastest one's own speed.
    pub speed: f32,
    /// They fly within `spread` radians of this unit vector.
    pub aim: Vec2,
    pub spread: f32,
    pub size: f32,
    /// The longest life, in seconds.
    pub life: f32,
    pub gravity: Vec2,
}

impl Burst {
    /// Flying every way, at a size and speed that suit a ship of radius 16.
    pub const fn new(speck: Speck, at: Vec2, count: f32, color: Color) -> Self {
        let (speed, size, life) = match speck {
            Speck::Spark => (420.0, 1.6, 0.38),
            Speck::Shard => (170.0, 4.5, 0.9),
            Speck::Ember => (60.0, 4.0, 0.7),
            Speck::Smoke | Speck::Ring | Speck::Bloom => (40.0, 18.0, 1.1),
        };
        let still = Vec2::ZERO;
        Self {
            speck,
            at,
            count,
            color,
            drift: still,
            speed,
            aim: Vec2::X,
            spread: PI,
            size,
            life,
            gravity: still,
        }
    }
}

struct Particle {
    speck: Speck,
    at: Vec2,
    velocity: Vec2,
    gravity: Vec2,
    color: Color,
    size: f32,
    /// From 0 at birth to 1 at death.
    age: f32,
    life: f32,
    spin: f32,
}

#[derive(Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn add(&mut self, burst: Burst, plenty: f32, random: &mut Random) {
        // As the pool fills, bursts thin out instead of stopping.
        let room = (2.0 - 2.0 * self.0.len() as f32 / (MOST_PARTICLES * plenty)).clamp(0.0, 1.0);
        for _ in 0..(burst.count * plenty * room + random.unit()) as u32 {
            let way = Vec2::from_angle(random.spread(burst.spread)).rotate(burst.aim);
            self.0.push(Particle {
                speck: burst.speck,
                at: burst.at,
                velocity: burst.drift + way * burst.speed * random.range(0.25, 1.0),
                gravity: burst.gravity,
                color: burst.color,
                size: burst.size * random.range(0.6, 1.2),
                age: 0.0,
                life: burst.life * random.range(0.5, 1.0),
                spin: random.spread(TAU * 1.5),
            });
        }
    }

    pub fn add_one(&mut self, speck: Speck, at: Vec2, size: f32, life: f32, color: Color) {
        if (self.0.len() as f32) < MOST_PARTICLES {
            let still = Vec2::ZERO;
            self.0.push(Particle {
                speck,
                at,
                velocity: still,
                gravity: still,
                color,
                size,
                age: 0.0,
                life,
                spin: 0.0,
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let (quickly, slowly) = ((-4.5 * seconds).exp(), (-1.8 * seconds).exp());
        self.0.retain_mut(|particle| {
            particle.velocity *= if particle.speck == Speck::Spark { quickly } else { slowly };
            particle.velocity += particle.gravity * seconds;
            particle.at += particle.velocity * seconds;
            particle.age += seconds / particle.life;
            particle.age < 1.0
        });
    }

    pub fn draw(&self, paint: &mut Painter, reduced_flashes: bool) {
        let shard = paint.sprite(SHARD, 6.0 * paint.point());
        let glare = if reduced_flashes { 0.25 } else { 1.0 };
        for &Particle { speck, at, velocity, color, size, age, spin, .. } in &self.0 {
            let left = 1.0 - age;
            match speck {
                Speck::Spark => {
                    let hot = color.mix(WHITE, left - 0.5).light().fade(left.sqrt());
                    paint.line(at, at - velocity * 0.05, size * (0.4 + 0.6 * left), hot);
                }
                Speck::Shard => {
                    let placement = Placement::new(at, size * (0.6 + 0.4 * left)).heading(spin * (1.0 + age));
                    paint.stamp(shard, placement, color.fade((left * 2.5).min(1.0)));
                }
                Speck::Ember => paint.glow(at, size * (0.5 + 0.5 * left), color.light().fade(left * 1.6)),
                Speck::Smoke => {
                    paint.glow(at, size * (0.5 + 1.3 * age), color.fade(left * (age * 8.0).min(1.0)))
                }
                Speck::Ring => {
                    let width = (1.0 + 3.0 * left * left) * paint.point();
                    paint.ring(at, size * (1.0 - 0.85 * left.powi(3)), width, color.light().fade(left * 0.8));
                }
                Speck::Bloom => {
                    paint.glow(at, size, color.light().fade(left * left * glare));
                    paint.glow(at, size * 0.4 * left, WHITE.light().fade(left * glare * color.strength()));
                }
            }
        }
    }
}
