//! Where motes want to be: the strands that a river braids and a flock wheels in.

use std::f32::consts::TAU;

use crate::math::{Random, Vec2, lerp, progress, vec2};

/// A shoal is a stretch of a strand about this long, in units.
pub const SHOAL_LENGTH: f32 = 128.0;
pub const SHOAL_MOTES: usize = 32;
/// The motes in a square unit at a density of 1.
pub const USUAL_DENSITY: f32 = 0.0048;
/// A river's middle line is kept as a point every this many units.
const STEP: f32 = 48.0;
/// A river thins out over this length at each end.
const TAPER: f32 = 260.0;
/// The half widths of a river's strands, in turn, as shares of its own. Thin ones show as bright threads.
const BRAID: [f32; 7] = [1.0, 0.05, 0.8, 0.3, 1.0, 0.07, 0.55];

/// A stream of motes, which flows from its first point to its last.
#[derive(Clone, Debug, PartialEq)]
pub struct River {
    /// It bends smoothly through these. If the last is the first, it is a loop.
    pub points: Vec<Vec2>,
    pub width: f32,
    /// 1 is a usual river's.
    pub density: f32,
}

/// A disc of motes that wheels about its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flock {
    pub centre: Vec2,
    pub radius: f32,
    /// 1 is a usual river's.
    pub density: f32,
}

/// A river's middle line, evenly sampled.
#[derive(Clone, Debug)]
pub struct Bed {
    /// A place, and the direction of the flow there.
    samples: Vec<(Vec2, Vec2)>,
    length: f32,
    pub half_width: f32,
    is_loop: bool,
    /// The corners of a box that holds the line.
    bounds: [Vec2; 2],
}

impl Bed {
    /// `None` if the river is too short to hold a shoal.
    pub fn of(river: &River) -> Option<Self> {
        let is_loop = river.points.len() > 3 && river.points.first() == river.points.last();
        let curve = curve_through(&river.points, is_loop);
        let length: f32 = curve.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        if !(SHOAL_LENGTH..1e6).contains(&length) {
            return None;
        }
        let places = evenly_along(&curve, length, (length / STEP) as usize);
        let last = places.len() - 1;
        let sample = |at: usize| {
            let before = if at == 0 && is_loop { last - 1 } else { at.saturating_sub(1) };
            let after = if at == last && is_loop { 1 } else { (at + 1).min(last) };
            (places[at], (places[after] - places[before]).normalize_or(Vec2::X))
        };
        let bounds = places.iter().fold([places[0]; 2], |[low, high], &at| [low.min(at), high.max(at)]);
        Some(Self {
            samples: (0..=last).map(sample).collect(),
            length,
            half_width: river.width / 2.0,
            is_loop,
            bounds,
        })
    }

    /// Places on the middle line, from source to mouth, each with the direction of the flow.
    pub fn samples(&self) -> &[(Vec2, Vec2)] {
        &self.samples
    }

    /// How full the river is a share of the way along it, from 0 to 1.
    pub fn fullness(&self, share: f32) -> f32 {
        if self.is_loop { 1.0 } else { progress(0.0, TAPER, share.min(1.0 - share) * self.length) }
    }

    fn at(&self, share: f32) -> (Vec2, Vec2) {
        let share = if self.is_loop { fraction(share + 1.0) } else { share };
        let along = share * (self.samples.len() - 1) as f32;
        let index = (along as usize).min(self.samples.len() - 2);
        let ((from, before), (to, after)) = (self.samples[index], self.samples[index + 1]);
        (from.lerp(to, along - index as f32), before.lerp(after, along - index as f32))
    }
}

/// A Catmull-Rom curve, as a fine polyline.
fn curve_through(points: &[Vec2], is_loop: bool) -> Vec<Vec2> {
    const PIECES: usize = 16;
    let last = points.len().saturating_sub(1);
    let mut curve: Vec<Vec2> = points.first().into_iter().copied().collect();
    for at in 0..last {
        let before = if at == 0 && is_loop { last - 1 } else { at.saturating_sub(1) };
        let after = if at + 1 == last && is_loop { 1 } else { (at + 2).min(last) };
        let (from, to) = (points[at], points[at + 1]);
        // Tangents no longer than the span keep unevenly spaced points from making a loop.
        let [out, into] = [to - points[before], points[after] - from]
            .map(|way| (way / 2.0).clamp_length_max(from.distance(to)));
        let (square, cube) = ((to - from) * 3.0 - out * 2.0 - into, (from - to) * 2.0 + out + into);
        let point = |t: f32| from + (out + (square + cube * t) * t) * t;
        curve.extend((1..=PIECES).map(|piece| point(piece as f32 / PIECES as f32)));
    }
    curve
}

/// The ends of this many equal steps along a polyline.
fn evenly_along(curve: &[Vec2], length: f32, steps: usize) -> Vec<Vec2> {
    let (mut places, mut walked) = (vec![curve[0]], 0.0);
    for pair in curve.windows(2) {
        let span = pair[0].distance(pair[1]);
        while places.len() < steps && length * places.len() as f32 / (steps as f32) < walked + span {
            let due = length * places.len() as f32 / steps as f32;
            places.push(pair[0].lerp(pair[1], (due - walked) / span));
        }
        walked += span;
    }
    places.extend(curve.last());
    places
}

#[derive(Clone, Copy, Debug)]
enum Path {
    River { bed: usize },
    Ring { centre: Vec2, radius: f32 },
}

/// A line that shoals follow nose to tail.
#[derive(Clone, Copy, Debug)]
pub struct Strand {
    path: Path,
    /// How many shoals would fill it.
    pub shoals: u32,
    /// The motes in each.
    pub motes: usize,
    /// How far motes keep to either side of it, in units.
    spread: f32,
    /// How far it swings from its path, in units, and how many times on the way.
    sway: f32,
    waves: f32,
    phase: f32,
    /// Times that a shoal goes all along it in a second.
    rate: f32,
}

/// A shoal's stretch of strand. With t from −1 at its tail to 1 at its nose and u from −1 to 1 across it,
/// a mote's station is `middle + (along + bend × t) × t + (across + fan × t) × u`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    pub middle: Vec2,
    pub along: Vec2,
    pub bend: Vec2,
    pub across: Vec2,
    pub fan: Vec2,
    /// The flow's velocity, as a multiple of `along`.
    pub pace: f32,
    /// Under 1 near the ends of a river.
    pub fullness: f32,
}

impl Strand {
    /// The strands that make up a river. `flow` is in units/s.
    pub fn of_river(index: usize, bed: &Bed, density: f32, flow: f32, random: &mut Random) -> Vec<Self> {
        let abreast = density * USUAL_DENSITY * bed.half_width * 2.0 * SHOAL_LENGTH;
        let count = ((abreast / SHOAL_MOTES as f32).ceil() as usize).min(64);
        let strand = |index_in_braid: usize| {
            let share = BRAID[index_in_braid % BRAID.len()];
            Self {
                path: Path::River { bed: index },
                shoals: (bed.length / SHOAL_LENGTH) as u32,
                motes: ((abreast / count as f32).round() as usize).min(SHOAL_MOTES),
                spread: bed.half_width * share,
                sway: bed.half_width * lerp(0.72, 0.2, share),
                waves: (bed.length / (bed.half_width * random.range(6.5, 11.0))).round(),
                phase: random.unit(),
                rate: flow * lerp(1.5, 0.75, share) * random.range(0.85, 1.15) / bed.length,
            }
        };
        (0..count).map(strand).collect()
    }

    /// The rings that make up a flock. Each is an oval turned a little from the last, which draws spiral arms.
    pub fn of_flock(flock: &Flock, flow: f32, random: &mut Random) -> Vec<Self> {
        let abreast = flock.density * USUAL_DENSITY * flock.radius * SHOAL_LENGTH;
        let count = ((abreast / SHOAL_MOTES as f32).ceil() as usize).min(256);
        let (turn, spin) = (random.unit(), if random.chance(0.5) { 1.0 } else { -1.0 });
        let ring = |index: usize| {
            let share = (index as f32 + 0.7) / count as f32;
            let radius = flock.radius * share;
            let shoals = ((TAU * radius / SHOAL_LENGTH).round() as u32).max(4);
            let motes = abreast / count as f32 * TAU * radius / (shoals as f32 * SHOAL_LENGTH);
            Self {
                path: Path::Ring { centre: flock.centre, radius },
                shoals,
                motes: (motes.round() as usize).min(SHOAL_MOTES),
                spread: flock.radius / count as f32 * lerp(0.8, 1.8, share),
                sway: radius * 0.13,
                waves: 2.0,
                phase: turn + spin * share * 1.5,
                rate: spin * flow * lerp(1.0, 1.7, share) / (TAU * radius),
            }
        };
        (0..count).map(ring).collect()
    }

    /// A loop for a few stray shoals to wander round.
    pub fn of_strays(centre: Vec2, flow: f32, random: &mut Random) -> Self {
        let radius = random.range(110.0, 210.0);
        Self {
            path: Path::Ring { centre, radius },
            shoals: (TAU * radius / SHOAL_LENGTH) as u32,
            motes: SHOAL_MOTES,
            spread: random.range(26.0, 60.0),
            sway: radius * 0.22,
            waves: 2.0,
            phase: random.unit(),
            rate: flow * random.range(1.0, 1.6) / (TAU * radius)
                * if random.chance(0.5) { 1.0 } else { -1.0 },
        }
    }

    /// A quick test that may say yes wrongly, but never no.
    pub fn comes_within(&self, beds: &[Bed], point: Vec2, reach: f32) -> bool {
        match self.path {
            Path::River { bed } => {
                point.clamp(beds[bed].bounds[0], beds[bed].bounds[1]).distance(point) <= reach + self.sway
            }
            Path::Ring { centre, radius } => (centre.distance(point) - radius).abs() <= reach + self.sway,
        }
    }

    /// How far along the strand a shoal is after this many seconds, from 0 to 1.
    pub fn share(&self, shoal: u32, seconds: f32) -> f32 {
        fraction(shoal as f32 / self.shoals as f32 + self.phase + self.rate * seconds)
    }

    /// A place on the strand, and the unit vector across it there.
    pub fn at(&self, beds: &[Bed], share: f32, seconds: f32) -> (Vec2, Vec2) {
        let swing = self.sway * wave(share * self.waves + self.phase + seconds * 0.022);
        match self.path {
            Path::River { bed } => {
                let (middle, flow) = beds[bed].at(share);
                (middle + flow.perp() * swing, flow.perp())
            }
            Path::Ring { centre, radius } => {
                let outward = vec2(wave(share + 0.25), wave(share));
                (centre + outward * (radius + swing), outward)
            }
        }
    }

    pub fn stretch(&self, beds: &[Bed], share: f32, seconds: f32) -> Stretch {
        let half = 0.5 / self.shoals as f32;
        let (tail, tail_across) = self.at(beds, share - half, seconds);
        let (middle, across) = self.at(beds, share, seconds);
        let (nose, nose_across) = self.at(beds, share + half, seconds);
        Stretch {
            middle,
            along: (nose - tail) / 2.0,
            bend: nose.midpoint(tail) - middle,
            across: across * self.spread,
            fan: (nose_across - tail_across) * (self.spread / 2.0),
            pace: self.rate / half,
            fullness: match self.path {
                Path::River { bed } => beds[bed].fullness(share),
                Path::Ring { .. } => 1.0,
            },
        }
    }
}

/// From 0 to 1. `floor` is a library call on some targets.
fn fraction(value: f32) -> f32 {
    let part = value - (value as i32) as f32;
    if part < 0.0 { part + 1.0 } else { part }
}

/// The sine of so many whole turns, to about a thousandth, and several times quicker.
pub fn wave(turns: f32) -> f32 {
    let half = 1.0 - 2.0 * fraction(turns);
    let parabola = 4.0 * half * (1.0 - half.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}
