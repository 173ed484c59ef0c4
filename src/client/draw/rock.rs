//! Shades a rock's picture from the mask that its collider was traced from.

use ramjet::math::{Random, StateHash, Vec2, smoothstep, vec2};
use ramjet::pack::Stone;
use ramjet::sim::terrain::{Mask, RockKind, RockShape};

use super::atlas::Picture;
use super::color::WHITE;
use super::{Affine2, Color, Painter, Placement, scatter};

/// Light comes from the top left, and a little from the viewer.
const LIGHT: Vec2 = vec2(-0.56, -0.66);
const LIGHT_HEIGHT: f32 = 0.5;
/// No picture is more than about twice this many texels across, which bounds the time to bake it.
const MOST_TEXELS: f32 = 160.0;

impl Painter {
    /// Draws a rock with a lit rim. `seed` names its shape and decides its craters.
    pub fn rock(
        &mut self,
        shape: &RockShape,
        stone: Stone,
        seed: u64,
        center: Vec2,
        color: Color,
        rim: Color,
    ) {
        let mut key = StateHash::default();
        key.text("rock");
        key.long(seed);
        key.word(stone as u32);
        let key = key.finish();
        let sprite = self.baked(key).unwrap_or_else(|| self.keep(key, &bake(shape, stone, seed)));
        self.stamp(sprite, Placement::new(center, 1.0), color);
        self.within(Affine2::from_translation(center), |paint| {
            let edges = shape.outline.iter().zip(shape.outline.iter().cycle().skip(1));
            let winding = edges.clone().map(|(from, to)| from.perp_dot(*to)).sum::<f32>().signum();
            for (&from, &to) in edges {
                let lit = smoothstep(-0.7, 0.9, (from - to).normalize_or_zero().perp().dot(LIGHT) * winding);
                paint.line(from, to, 1.7, rim.shade(0.4 + 0.6 * lit).mix(WHITE, lit * lit * 0.2));
            }
        });
    }
}

/// Each pixel's distance to the nearest empty one.
struct Depths {
    side: usize,
    values: Vec<f32>,
}

impl Depths {
    fn of(mask: &Mask) -> Self {
        // An empty border saves every look-up a bounds check of its own.
        let side = mask.size() + 4;
        let solid = |at: usize| mask.solid((at % side) as i32 - 2, (at / side) as i32 - 2);
        let mut values: Vec<f32> = (0..side * side).map(|at| if solid(at) { 1e6 } else { 0.0 }).collect();
        let steps = [(1, 1.0), (side - 1, 1.41), (side, 1.0), (side + 1, 1.41)];
        for _ in 0..2 {
            for at in side + 1..values.len() {
                values[at] =
                    steps.iter().fold(values[at], |least, (back, cost)| least.min(values[at - back] + cost));
            }
            values.reverse();
        }
        Self { side, values }
    }

    /// At a place measured from the rock's centre.
    fn at(&self, point: Vec2) -> f32 {
        let last = self.side as f32 - 1.01;
        let point = (point + self.side as f32 / 2.0 - 0.5).clamp(Vec2::ZERO, Vec2::splat(last));
        let (index, within) = (point.y as usize * self.side + point.x as usize, point.fract());
        let row = |at: usize| self.values[at] + (self.values[at + 1] - self.values[at]) * within.x;
        row(index) + (row(index + self.side) - row(index)) * within.y
    }

    /// The way to the nearest edge, averaged over `reach`. It shortens on a ridge.
    fn downhill(&self, point: Vec2, reach: f32) -> Vec2 {
        let fall = |axis: Vec2| self.at(point - axis * reach) - self.at(point + axis * reach);
        vec2(fall(Vec2::X), fall(Vec2::Y)) / (2.0 * reach)
    }
}

/// A flat face of the rock: where it is, and which way it leans.
type Facet = (Vec2, Vec2);

fn bake(shape: &RockShape, made_of: Stone, seed: u64) -> Picture {
    let (depths, radius) = (Depths::of(&shape.mask), shape.radius);
    let mut random = Random::new(seed, "craters");
    let lean = |point: Vec2| {
        let steepness = 1.5 * (1.0 - depths.at(point) / (radius * 0.8)).max(0.0);
        depths.downhill(point, 2.0 + radius * 0.08) * steepness
    };
    let mut spot = |reach: f32| random.direction() * radius * reach * random.unit().sqrt();
    let facets: Vec<Facet> = (0..if made_of == Stone::Cratered { 22 + radius as usize / 6 } else { 14 })
        .map(|_| (spot(1.0), spot(0.2) / radius))
        .map(|(at, by)| (at, lean(at) + by))
        .collect();
    let craters: Vec<(Vec2, f32)> = (0..3 + radius as usize / 14)
        .map(|_| (spot(0.75), 2.5 + spot(1.0).length_squared().powi(2) / radius.powi(3) * 0.17))
        .filter(|&(at, size)| depths.at(at) > size + 3.0)
        .collect();

    let reach = depths.side as f32 / 2.0;
    let side = (2.0 * (reach * 2.0).min(MOST_TEXELS)) as usize;
    Picture::from_fn([side, side], [Vec2::splat(-reach), Vec2::splat(reach)], &|point| {
        let depth = depths.at(point);
        if depth <= 0.5 {
            return [0; 4];
        }
        let brightness = match if shape.kind == RockKind::Asteroid { made_of } else { Stone::Plated } {
            Stone::Cratered => stone(point, lean(point), &facets, &craters),
            Stone::Molten => {
                let (face, edge) =
                    facet_at(point + vec2((point.y * 0.3).sin(), (point.x * 0.3).sin()) * 1.5, &facets);
                lit(face) * 0.3 + smoothstep(5.0, 0.0, edge).powi(2) * smoothstep(1.0, 9.0, depth)
            }
            Stone::Crystal => {
                let (face, edge) = facet_at(point, &facets);
                lit(face * 1.6) * (0.6 + 0.5 * smoothstep(40.0, 0.0, edge)) + smoothstep(1.8, 0.4, edge) * 0.4
            }
            Stone::Plated => plating(point, depth, depths.downhill(point, 2.0)),
            Stone::Banded => {
                let layer = (point.y * 0.8 + point.x * 0.6 + depth * 0.5) / 6.0;
                lit(lean(point)) * (0.55 + 0.7 * scatter(layer.floor() as i32, 0, 9))
            }
        };
        let rim = (1.0 - depth / 7.0).max(0.0) * depths.downhill(point, 2.0).dot(LIGHT).max(0.0);
        let cover = ((depth - 0.5) * 1.5).min(1.0);
        [brightness + rim * 0.5, brightness.powi(3) * 0.1 + rim * 0.07, 0.0, 1.0]
            .map(|level| (level * cover * 255.0) as u8)
    })
}

/// The lean of the face that a point is on, and about how far the point is from that face's edge.
fn facet_at(point: Vec2, facets: &[Facet]) -> (Vec2, f32) {
    let (mut face, mut nearest, mut next) = (Vec2::ZERO, f32::MAX, f32::MAX);
    for &(at, lean) in facets {
        let distance = point.distance_squared(at);
        next = next.min(distance.max(nearest));
        if distance < nearest {
            (face, nearest) = (lean, distance);
        }
    }
    (face, next.sqrt() - nearest.sqrt())
}

fn stone(point: Vec2, lean: Vec2, facets: &[Facet], craters: &[(Vec2, f32)]) -> f32 {
    let mut lean = lean.lerp(facet_at(point, facets).0, 0.62);
    let mut shadow = 1.0;
    for &(at, size) in craters.iter().filter(|(at, size)| point.distance_squared(*at) < size * size * 1.8) {
        let offset = (point - at) / size;
        let bowl = smoothstep(1.04, 0.9, offset.length());
        let lip = smoothstep(1.34, 1.0, offset.length()) * (1.0 - bowl);
        lean += offset * (lip * 0.4 - bowl * 0.8 * offset.length());
        shadow *= 1.0 - 0.24 * bowl;
    }
    let grain = scatter((point.x * 1.3).floor() as i32, (point.y * 1.3).floor() as i32, 3);
    lit(lean) * shadow * (0.97 + 0.06 * grain)
}

fn plating(point: Vec2, depth: f32, downhill: Vec2) -> f32 {
    let plate = vec2(point.x + point.y * 0.3, point.y - point.x * 0.3) / vec2(15.0, 9.0);
    let seam = smoothstep(0.0, 0.14, plate.fract_gl().min_element());
    let wear = scatter(plate.x.floor() as i32, plate.y.floor() as i32, 5);
    lit(downhill * smoothstep(6.0, 3.0, depth)) * (0.6 + 0.4 * seam) * (0.7 + 0.5 * wear)
}

/// The brightness of a surface whose normal leans this far from the viewer.
fn lit(lean: Vec2) -> f32 {
    let facing = (lean.dot(LIGHT) + LIGHT_HEIGHT) / (1.0 + lean.length_squared()).sqrt();
    0.11 + 0.62 * (facing * 0.6 + 0.4).max(0.0).powi(2)
}
