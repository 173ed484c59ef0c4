//! What describes a landing site, and how its terrain is built from that.
//!
//! Site tables give places as (x, elevation) in metres, with the main pad at x = 0.

use crate::math::{Random, Vec2, lerp, smoothstep, vec2};
use crate::sim::flight::lander::{Block, Drift, Profile, Terrain};

/// A flight ends this far from the main pad, in metres. The ground goes on past it, out of any view.
pub const RANGE: f32 = 6000.0;
const GROUND_REACH: f32 = RANGE + 1500.0;
/// Metres between the points of a profile.
const STEP: f32 = 10.0;
/// Level ground reaches this far past a pad's ends, and the land returns over the same again, in metres.
const APRON: f32 = 22.0;

/// Which scenery a site has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Flats,
    Mesa,
    Peaks,
    Sea,
    City,
    Cavern,
    Dunes,
    Moon,
    Orbit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    pub x: f32,
    pub elevation: f32,
    pub width: f32,
    /// What a landing here multiplies the score by.
    pub worth: f32,
}

impl Pad {
    /// The middle of its surface, before any drift.
    pub fn centre(&self) -> Vec2 {
        vec2(self.x, -self.elevation)
    }
}

/// The steady wind, and how far gusts take it either way, in m/s.
#[derive(Clone, Copy, Debug)]
pub struct Wind {
    pub steady: f32,
    pub gusts: f32,
}

/// Where a flight begins, relative to the main pad.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub x: f32,
    pub height: f32,
    /// m/s to the right. The ship faces the way that it moves.
    pub speed: f32,
    pub hover: bool,
}

/// The time and fuel that earn full marks, less the margin in [`super::grade`].
#[derive(Clone, Copy, Debug)]
pub struct Par {
    pub seconds: f32,
    /// Impulse over the ship's mass, in m/s, so that one figure serves both ships.
    pub fuel: f32,
}

impl Par {
    /// The fuel that a flight starts with: enough for several clumsy attempts.
    pub fn tank(&self) -> f32 {
        self.fuel * 6.0
    }
}

#[derive(Debug)]
pub struct Site {
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    pub world: World,
    /// m/s².
    pub gravity: f32,
    pub density: f32,
    pub wind: Wind,
    pub entry: Entry,
    pub par: Par,
    /// The first is the main pad.
    pub pads: &'static [Pad],
    /// The lie of the land from left to right; empty where there is none.
    pub land: &'static [(f32, f32)],
    /// The size of the bumps on it, in metres.
    pub roughness: f32,
    /// The underside of a cavern's roof, from its mouth inward.
    pub ceiling: &'static [(f32, f32)],
    /// The middle of each block's top as (x, elevation), then its width and depth.
    pub blocks: &'static [(f32, f32, f32, f32)],
    /// How fast the blocks and pads travel in m/s, and how far they heave in metres.
    pub drift: (f32, f32),
}

impl Site {
    /// The terrain is the same on every visit, so that scores compare. Only the swell's timing differs.
    pub fn terrain(&self, swell_phase: f32) -> Terrain {
        let bumps = Bumps::new(self.id);
        let blocks = self.blocks.iter().map(|&(x, top, width, depth)| Block {
            top_left: vec2(x - width / 2.0, -top),
            size: vec2(width, depth),
        });
        let (ceiling, summit) = self.roof(&bumps);
        Terrain {
            ground: self.ground(&bumps),
            sea: self.world == World::Sea,
            ceiling,
            summit,
            blocks: blocks.collect(),
            drift: Drift { speed: self.drift.0, heave: self.drift.1, phase: swell_phase },
        }
    }

    fn ground(&self, bumps: &Bumps) -> Profile {
        let (Some(first), Some(last)) = (self.land.first(), self.land.last()) else {
            return Profile::default();
        };
        sample(-GROUND_REACH, GROUND_REACH, |x| {
            // Past the described land there are hills to fly among.
            let wild = smoothstep(0.0, 600.0, (first.0 - x).max(x - last.0));
            let hills = wild * 7.0 * bumps.at(x / 9.0);
            let natural = through(self.land, x) + self.roughness * (bumps.at(x) + hills);
            self.pads.iter().filter(|pad| !self.is_on_block(pad)).fold(natural, |elevation, pad| {
                let outside = (x - pad.x).abs() - pad.width / 2.0;
                lerp(pad.elevation, elevation, smoothstep(APRON, 2.0 * APRON, outside))
            })
        })
    }

    fn is_on_block(&self, pad: &Pad) -> bool {
        self.blocks.iter().any(|&(x, top, width, _)| top == pad.elevation && (pad.x - x).abs() < width / 2.0)
    }

    /// The roof's underside and its top, which meet at the mouth.
    fn roof(&self, bumps: &Bumps) -> (Profile, Profile) {
        let (Some(&(mouth, lip)), Some(&(back, _))) = (self.ceiling.first(), self.ceiling.last()) else {
            return Default::default();
        };
        let rough = |x: f32, shift: f32| {
            self.roughness * smoothstep(mouth, mouth + 40.0, x) * bumps.at(x * 2.0 + shift)
        };
        let under = sample(mouth, back, |x| through(self.ceiling, x) + 1.5 * rough(x, 900.0));
        let rise = [(mouth, lip), (mouth + 160.0, lip + 170.0), (back - 400.0, lip + 300.0), (back, -60.0)];
        (under, sample(mouth, back, |x| through(&rise, x) + 2.0 * rough(x, 2300.0)))
    }
}

fn sample(left: f32, right: f32, elevation: impl Fn(f32) -> f32) -> Profile {
    let count = ((right - left) / STEP) as usize + 1;
    Profile { left, step: STEP, ys: (0..count).map(|index| -elevation(left + STEP * index as f32)).collect() }
}

/// A smooth line through `points`, level beyond the ends.
fn through(points: &[(f32, f32)], x: f32) -> f32 {
    let start = points.first().map_or(0.0, |point| point.1);
    points.windows(2).fold(start, |y, span| y + (span[1].1 - span[0].1) * smoothstep(span[0].0, span[1].0, x))
}

/// Smooth noise between about −1 and 1, with detail from 150 m down to 15 m.
#[derive(Clone)]
pub struct Bumps([f32; 97]);

impl Bumps {
    pub fn new(name: &str) -> Self {
        let mut random = Random::new(0, name);
        Self(std::array::from_fn(|_| random.spread(1.0)))
    }

    pub fn at(&self, x: f32) -> f32 {
        self.octave(x / 150.0) * 0.7 + self.octave(x / 47.0) * 0.35 + self.octave(x / 15.0) * 0.15
    }

    fn octave(&self, place: f32) -> f32 {
        let cell = place.floor();
        let value = |cell: f32| self.0[(cell as i32).rem_euclid(self.0.len() as i32) as usize];
        lerp(value(cell), value(cell + 1.0), smoothstep(0.0, 1.0, place - cell))
    }
}
