//! The shapes that rock comes in: a library of masks, grown from the seed.

use std::f32::consts::TAU;

use rapier2d::parry::shape::Shape;

use super::Mask;
use super::clearance::Clearance;
use super::slab::Slab;
use crate::math::{Random, Vec2, direction, lerp, progress, shortest_turn, vec2};

pub const SMALLEST_ASTEROID: f32 = 20.0;
pub const LARGEST_ASTEROID: f32 = 150.0;
const ASTEROIDS: u16 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RockKind {
    Asteroid,
    Wreck,
    Buoy,
}

/// A floater's kind, radius, and corners in tenths of that radius.
type Floater = (RockKind, f32, &'static [[i8; 2]]);

#[rustfmt::skip]
const FLOATERS: &[Floater] = &[
    (RockKind::Buoy, 14.0, &[[-4, -9], [4, -9], [9, -4], [9, 4], [4, 9], [-4, 9], [-9, 4], [-9, -4]]),
    (RockKind::Wreck, 46.0, &[[-9, -1], [-5, -4], [0, -3], [2, -7], [5, -7], [5, -3], [9, -2], [7, 0], [9, 2], [4, 3], [3, 6], [-1, 3], [-6, 3]]),
    (RockKind::Wreck, 36.0, &[[-1, -9], [3, -5], [3, -1], [8, 3], [7, 6], [3, 4], [1, 8], [-1, 5], [-4, 7], [-4, 2], [-7, 0], [-4, -4]]),
    (RockKind::Wreck, 60.0, &[[-8, -5], [-5, -7], [-2, -3], [1, -4], [4, -1], [3, 1], [8, 4], [6, 5], [6, 7], [0, 3], [-2, 4], [-5, 1], [-4, -1]]),
];

/// A shape's place in the library. With the seed, it decides the mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShapeId(pub u16);

impl ShapeId {
    pub const COUNT: usize = ASTEROIDS as usize + FLOATERS.len();

    /// The asteroid whose radius is nearest to this.
    pub(super) fn asteroid(radius: f32) -> Self {
        let along = progress(SMALLEST_ASTEROID, LARGEST_ASTEROID, radius);
        Self((along * f32::from(ASTEROIDS - 1)).round() as u16)
    }

    pub(super) fn floater(random: &mut Random) -> Self {
        Self(ASTEROIDS + random.below(FLOATERS.len()) as u16)
    }

    /// The radius of the bounding circle, which is known before the shape is baked.
    pub fn radius(self) -> f32 {
        let along = f32::from(self.0) / f32::from(ASTEROIDS - 1);
        self.as_floater().map_or(lerp(SMALLEST_ASTEROID, LARGEST_ASTEROID, along), |floater| floater.1)
    }

    fn as_floater(self) -> Option<&'static Floater> {
        FLOATERS.get(usize::from(self.0.checked_sub(ASTEROIDS)?))
    }
}

#[derive(Clone)]
pub struct RockShape {
    pub kind: RockKind,
    pub radius: f32,
    pub mask: Mask,
    /// The mask's simplified outline, about the rock's centre.
    pub outline: Vec<Vec2>,
    /// `None` if tracing failed, and the bounding circle stands in.
    pub(super) slab: Option<Slab>,
    pub(super) clearance: Clearance,
}

impl RockShape {
    pub fn bake(seed: u64, id: ShapeId) -> Self {
        let radius = id.radius();
        let mut random = Random::new(seed ^ (u64::from(id.0) << 48), "rock shape");
        // The traced outline may lie up to a pixel outside the corners.
        let (kind, corners) = match id.as_floater() {
            Some((kind, _, corners)) => (
                *kind,
                corners.iter().map(|[x, y]| vec2((*x).into(), (*y).into()) * (radius - 1.0) / 10.0).collect(),
            ),
            None => (RockKind::Asteroid, asteroid_corners(&mut random, radius - 1.0)),
        };
        let mask = Mask::filled(&corners, radius);
        let outline = mask.outline().unwrap_or_default();
        let slab = Slab::new(&outline).ok();
        let clearance = Clearance::of(&outline, slab.as_ref(), &mask);
        Self { kind, radius, slab, mask, outline, clearance }
    }

    /// What the ship collides with, unless tracing failed.
    pub fn collider(&self) -> Option<&dyn Shape> {
        self.slab.as_ref().map(|slab| &*slab.collider)
    }
}

/// A stretched, lumpy ring of facets with a few bites taken out.
fn asteroid_corners(random: &mut Random, radius: f32) -> Vec<Vec2> {
    let count = 13 + (radius / 6.0) as usize;
    let lumps = [2.0, 3.0, 5.0].map(|waves| (waves, random.range(0.08, 0.3) / waves, random.range(0.0, TAU)));
    let dents: Vec<_> = (0..1 + random.below(3))
        .map(|_| (random.range(0.0, TAU), random.range(0.4, 0.65), random.range(0.27, 0.42)))
        .collect();
    let corner = |index: usize| {
        let angle = (index as f32 + random.spread(0.3)) / count as f32 * TAU;
        let lumpy: f32 =
            lumps.iter().map(|(waves, height, phase)| height * libm::sinf(angle * waves + phase)).sum();
        let bites = dents.iter().map(|(at, width, depth)| {
            let off_centre = shortest_turn(*at, angle) / width;
            depth * (1.0 - off_centre * off_centre)
        });
        direction(angle) * (1.0 + lumpy + random.spread(0.04)) * (1.0 - bites.fold(0.0, f32::max))
    };
    let corners: Vec<_> = (0..count).map(corner).collect();
    let farthest = corners.iter().map(|corner| corner.length()).fold(0.0, f32::max);
    corners.iter().map(|corner| *corner * (radius / farthest)).collect()
}
