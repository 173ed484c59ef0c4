//! Glowing line art, described as data and baked from distances.
//!
//! A drawing fits the circle of radius 1 with its nose up (toward −y). It has no colour of its own:
//! the tint is chosen when it is drawn.

use std::f32::consts::TAU;

use ramjet::math::{StateHash, Vec2, direction, lerp, nearest_on_segment, vec2};

use super::atlas::Picture;

/// Layers, the lowest first.
pub type Art<'a> = &'a [(Ink, Shape<'a>)];

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Polygon(&'a [[f32; 2]]),
    /// A symmetric polygon, given by its right half from nose to tail.
    Mirrored(&'a [[f32; 2]]),
    /// An open line.
    Path(&'a [[f32; 2]]),
    /// A polygon and its twin on the other side.
    Twins(&'a [[f32; 2]]),
    /// Centre and radius.
    Circle([f32; 2], f32),
    /// Points, outer radius and inner radius. An inner radius of 0 makes a regular polygon.
    Star(u32, f32, f32),
    /// Radius, and the headings of its ends in degrees.
    Arc(f32, f32, f32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// A glowing outline on a dark fill.
    Hull,
    /// A glowing line.
    Line,
    /// A thin, dim line: panel seams.
    Seam,
    /// Filled with the tint, glowing.
    Solid,
    /// Filled with white.
    White,
    /// A white-hot spot that fades toward the shape's edge.
    Core,
}

/// A shape as lines, ready to be measured against.
struct Tracing {
    segments: Vec<[Vec2; 2]>,
    closed: bool,
    bounds: [Vec2; 2],
}

impl Shape<'_> {
    fn trace(self) -> Tracing {
        let list = |points: &[[f32; 2]]| -> Vec<Vec2> { points.iter().copied().map(Vec2::from).collect() };
        let flipped =
            |points| -> Vec<Vec2> { list(points).iter().rev().map(|at| vec2(-at.x, at.y)).collect() };
        let around = |count: u32, point: &dyn Fn(u32, f32) -> Vec2| -> Vec<Vec2> {
            (0..count).map(|at| point(at, TAU * at as f32 / count as f32)).collect()
        };
        let lines = match self {
            Self::Polygon(points) | Self::Path(points) => vec![list(points)],
            Self::Mirrored(half) => vec![[list(half), flipped(half)].concat()],
            Self::Twins(points) => vec![list(points), flipped(points)],
            Self::Circle(center, radius) => {
                let sides = if radius < 0.4 { 14 } else { 28 };
                vec![around(sides, &|_, heading| Vec2::from(center) + direction(heading) * radius)]
            }
            Self::Star(points, outer, 0.0) => vec![around(points, &|_, heading| direction(heading) * outer)],
            Self::Star(points, outer, inner) => {
                vec![around(points * 2, &|at, heading| direction(heading) * [outer, inner][at as usize % 2])]
            }
            Self::Arc(radius, from, to) => {
                vec![around(17, &|at, _| direction(lerp(from, to, at as f32 / 16.0).to_radians()) * radius)]
            }
        };
        let closed = !matches!(self, Self::Path(_) | Self::Arc(..));
        let mut segments = Vec::new();
        let mut bounds = [Vec2::MAX, Vec2::MIN];
        for line in &lines {
            let edges = line.len().saturating_sub(usize::from(!closed));
            segments.extend((0..edges).map(|at| [line[at], line[(at + 1) % line.len()]]));
            bounds = line.iter().fold(bounds, |[low, high], &at| [low.min(at), high.max(at)]);
        }
        Tracing { segments, closed, bounds }
    }

    fn hash_into(self, hash: &mut StateHash) {
        let (kind, numbers): (u32, &[f32]) = match self {
            Self::Polygon(points) => (0, points.as_flattened()),
            Self::Mirrored(points) => (1, points.as_flattened()),
            Self::Path(points) => (2, points.as_flattened()),
            Self::Twins(points) => (3, points.as_flattened()),
            Self::Circle([x, y], radius) => (4, &[x, y, radius]),
            Self::Star(points, outer, inner) => (5, &[points as f32, outer, inner]),
            Self::Arc(radius, from, to) => (6, &[radius, from, to]),
        };
        hash.word(kind);
        numbers.iter().for_each(|&number| hash.float(number));
    }
}

impl Tracing {
    /// The distance to the nearest line; negative inside a closed shape.
    fn distance(&self, point: Vec2) -> f32 {
        let (mut nearest, mut inside) = (f32::MAX, false);
        for &[a, b] in &self.segments {
            nearest = nearest.min(point.distance_squared(nearest_on_segment(point, a, b)));
            let straddles = (a.y > point.y) != (b.y > point.y);
            inside ^= straddles && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y);
        }
        if inside && self.closed { -nearest.sqrt() } else { nearest.sqrt() }
    }
}

/// The same for drawings that look the same.
pub fn fingerprint(art: Art) -> StateHash {
    let mut hash = StateHash::default();
    for &(ink, shape) in art {
        hash.word(ink as u32);
        shape.hash_into(&mut hash);
    }
    hash
}

/// Lengths in the drawing's own units that look right at the size it is baked for.
struct Pen {
    half_width: f32,
    glow: f32,
    texel: f32,
}

/// Bakes a drawing that will be shown `points` in radius, at `texels` to its radius.
pub(super) fn bake(art: Art, points: f32, texels: f32) -> Picture {
    let pen = Pen {
        half_width: (0.55 + points * 0.026).min(1.7) / points,
        glow: (4.0 + points * 0.3).min(18.0) / points,
        texel: 1.0 / texels,
    };
    let layers: Vec<_> = art.iter().map(|&(ink, shape)| (ink, shape.trace())).collect();
    let extent = layers.iter().flat_map(|(_, tracing)| tracing.bounds).fold(0.1, |most: f32, corner| {
        if corner.abs().max_element() < 3.0 { most.max(corner.abs().max_element()) } else { most }
    });
    let reach = extent + pen.glow + pen.texel;
    let side = (2.0 * reach * texels).ceil() as usize;
    Picture::from_fn([side, side], [Vec2::splat(-reach), Vec2::splat(reach)], &|point| {
        let mut texel = Texel::default();
        for (ink, tracing) in &layers {
            let [low, high] = tracing.bounds;
            if point.distance_squared(point.clamp(low, high.max(low))) < pen.glow * pen.glow {
                texel.apply(*ink, tracing, point, &pen);
            }
        }
        [texel.tint, texel.white, 0.0, texel.cover].map(|channel| (channel * 255.0) as u8)
    })
}

#[derive(Default)]
struct Texel {
    tint: f32,
    white: f32,
    cover: f32,
}

impl Texel {
    fn apply(&mut self, ink: Ink, tracing: &Tracing, point: Vec2, pen: &Pen) {
        let distance = tracing.distance(point);
        let within = |edge: f32| (0.5 - edge / pen.texel).clamp(0.0, 1.0);
        let (inside, on_line) = (within(distance), within(distance.abs() - pen.half_width));
        let glow = (1.0 - distance.abs() / pen.glow).max(0.0).powi(3);
        match ink {
            Ink::Hull | Ink::Line => {
                if ink == Ink::Hull {
                    // Brighter toward the nose, so that a hull reads as solid and shows which way it faces.
                    self.paint(inside, 0.19 - 0.08 * point.y, 0.0);
                }
                self.tint += glow * 0.4;
                self.paint(on_line, 1.0, 0.1);
            }
            Ink::Seam => self.paint(within(distance.abs() - pen.half_width * 0.55), 0.62, 0.0),
            Ink::Solid => {
                self.tint += glow * 0.4;
                self.paint(inside, 1.0, 0.06);
            }
            Ink::White => self.paint(inside, 0.2, 0.88),
            Ink::Core => {
                let depth = (tracing.bounds[1] - tracing.bounds[0]).min_element() / 2.0;
                let heat = (-distance / depth).clamp(0.0, 1.0);
                self.tint += heat;
                self.white += heat * heat * 1.3;
            }
        }
    }

    fn paint(&mut self, amount: f32, tint: f32, white: f32) {
        self.tint = lerp(self.tint, tint, amount);
        self.white = lerp(self.white, white, amount);
        self.cover = lerp(self.cover, 1.0, amount);
    }
}
