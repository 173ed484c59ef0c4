//! A site's terrain, built from its entry in a pack.

use crate::math::{Random, lerp, smoothstep, vec2};
use crate::pack::{Pad, Site, Structure};
use crate::sim::flight::lander::{Block, Drift, Profile, Terrain};

/// A flight ends this far from the main pad, in metres. The ground goes on past it, out of any view.
pub const RANGE: f32 = 6000.0;
const GROUND_REACH: f32 = RANGE + 1500.0;
/// Metres between the points of a profile.
const STEP: f32 = 10.0;
/// Level ground reaches this far past a pad's ends, and the land returns over the same again, in metres.
const APRON: f32 = 22.0;

/// The terrain is the same on every visit, so that scores compare. Only the swell's timing differs.
pub fn terrain(site: &Site, swell_phase: f32) -> Terrain {
    let bumps = Bumps::new(&site.id);
    let blocks = site.blocks.iter().map(|&Structure { x, top, width, depth }| Block {
        top_left: vec2(x - width / 2.0, -top),
        size: vec2(width, depth),
    });
    let (ceiling, summit) = roof(site, &bumps);
    Terrain {
        ground: ground(site, &bumps),
        sea: site.sea,
        ceiling,
        summit,
        blocks: blocks.collect(),
        drift: Drift { speed: site.drift.speed, heave: site.drift.heave, phase: swell_phase },
    }
}

fn ground(site: &Site, bumps: &Bumps) -> Profile {
    let (Some(first), Some(last)) = (site.land.first(), site.land.last()) else {
        return Profile::default();
    };
    sample(-GROUND_REACH, GROUND_REACH, |x| {
        // Past the described land there are hills to fly among.
        let wild = smoothstep(0.0, 600.0, (first[0] - x).max(x - last[0]));
        let hills = wild * 7.0 * bumps.at(x / 9.0);
        let natural = through(&site.land, x) + site.roughness * (bumps.at(x) + hills);
        site.pads.iter().filter(|pad| !is_on_block(site, pad)).fold(natural, |elevation, pad| {
            let outside = (x - pad.x).abs() - pad.width / 2.0;
            lerp(pad.elevation, elevation, smoothstep(APRON, 2.0 * APRON, outside))
        })
    })
}

fn is_on_block(site: &Site, pad: &Pad) -> bool {
    site.blocks
        .iter()
        .any(|&Structure { x, top, width, .. }| top == pad.elevation && (pad.x - x).abs() < width / 2.0)
}

/// The roof's underside and its top, which meet at the mouth.
fn roof(site: &Site, bumps: &Bumps) -> (Profile, Profile) {
    let (Some(&[mouth, lip]), Some(&[back, _])) = (site.ceiling.first(), site.ceiling.last()) else {
        return Default::default();
    };
    let rough =
        |x: f32, shift: f32| site.roughness * smoothstep(mouth, mouth + 40.0, x) * bumps.at(x * 2.0 + shift);
    let under = sample(mouth, back, |x| through(&site.ceiling, x) + 1.5 * rough(x, 900.0));
    let rise = [[mouth, lip], [mouth + 160.0, lip + 170.0], [back - 400.0, lip + 300.0], [back, -60.0]];
    (under, sample(mouth, back, |x| through(&rise, x) + 2.0 * rough(x, 2300.0)))
}

fn sample(left: f32, right: f32, elevation: impl Fn(f32) -> f32) -> Profile {
    let count = ((right - left) / STEP) as usize + 1;
    Profile { left, step: STEP, ys: (0..count).map(|index| -elevation(left + STEP * index as f32)).collect() }
}

/// A smooth line through `points`, level beyond the ends.
pub fn through(points: &[[f32; 2]], x: f32) -> f32 {
    let start = points.first().map_or(0.0, |point| point[1]);
    points
        .windows(2)
        .fold(start, |y, span| y + (span[1][1] - span[0][1]) * smoothstep(span[0][0], span[1][0], x))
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
