//! Everything solid that is not a ship: asteroids, floaters and sealed walls.

mod clearance;
mod field;
mod mask;
mod shape;
mod slab;

use std::sync::Arc;

use rapier2d::parry::query::{Ray, RayCast};
use rapier2d::parry::shape::{Ball, SharedShape};

use field::Window;
pub use field::{Field, Lane};
pub use mask::Mask;
pub use shape::{LARGEST_ASTEROID, RockKind, RockShape, SMALLEST_ASTEROID, ShapeId};
use slab::Slab;

use crate::math::{Vec2, nearest_on_segment};

/// A new field leaves this much room round the ship, in units.
const LAUNCH_CLEARING: f32 = 240.0;

/// An asteroid or a floater. It is never rotated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rock {
    pub center: Vec2,
    /// Of its bounding circle.
    pub radius: f32,
    pub shape: ShapeId,
}

impl Rock {
    fn new(center: Vec2, shape: ShapeId) -> Self {
        Self { center, radius: shape.radius(), shape }
    }

    #[inline]
    fn is_within(&self, point: Vec2, reach: f32) -> bool {
        self.center.distance_squared(point) <= (self.radius + reach) * (self.radius + reach)
    }
}

/// A piece of terrain as physics needs it. Two that are equal have the same collider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Solid {
    pub center: Vec2,
    pub wall: bool,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Rock { shape: ShapeId, radius: f32, traced: bool },
    Polygon(usize),
    Wall([Vec2; 2]),
}

impl Solid {
    /// A quick test that may say yes wrongly, but never no.
    pub fn is_within(&self, point: Vec2, reach: f32) -> bool {
        match self.form {
            Form::Rock { radius, .. } => self.center.distance(point) <= radius + reach,
            Form::Wall([a, b]) => nearest_on_segment(point, a, b).distance(point) <= reach,
            Form::Polygon(_) => true,
        }
    }
}

#[derive(Clone)]
pub struct Terrain {
    seed: u64,
    /// Copies of a run share these, which would otherwise be most of their weight.
    library: Vec<Option<Arc<RockShape>>>,
    /// Whether some live rock may still lack its shape.
    baking: bool,
    /// Whether every missing shape is baked at once. It then makes no difference which were baked before.
    is_eager: bool,
    /// The first so many shapes, baked one a tick before they are needed, since several at once would be a hitch.
    stock: Vec<Arc<RockShape>>,
    window: Window,
    placed: Vec<Rock>,
    polygons: Vec<Slab>,
    walls: Vec<[Vec2; 2]>,
}

impl Terrain {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            library: (0..ShapeId::COUNT).map(|_| None).collect(),
            baking: false,
            is_eager: false,
            stock: Vec::new(),
            window: Window::new(Field::EMPTY),
            placed: Vec::new(),
            polygons: Vec::new(),
            walls: Vec::new(),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// `None` until it is baked; meanwhile the rock is its bounding circle.
    #[inline]
    pub fn shape(&self, id: ShapeId) -> Option<&RockShape> {
        self.library.get(usize::from(id.0))?.as_deref()
    }

    pub fn walls(&self) -> &[[Vec2; 2]] {
        &self.walls
    }

    pub fn rocks(&self) -> impl Iterator<Item = &Rock> {
        self.window.rocks().chain(&self.placed)
    }

    /// The rocks whose bounding circles come within `reach` of a point.
    pub fn rocks_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = &Rock> {
        let candidates = self.window.rocks_about(point, reach).chain(&self.placed);
        candidates.filter(move |rock| rock.is_within(point, reach))
    }

    /// A quick test of whether a circle is in rock, which may say yes wrongly, but never no.
    #[inline(always)]
    pub fn rough_test(&self) -> impl Fn(Vec2, f32) -> bool {
        let (in_field, small) =
            (self.window.rough_test(), if self.is_only_field() { Window::SMALL } else { -1.0 });
        move |center, radius| radius > small || in_field(center, radius)
    }

    /// The move that frees a circle from rock, if it is in any.
    #[inline(always)]
    pub fn push_out(&self, center: Vec2, radius: f32) -> Option<Vec2> {
        if radius <= Window::SMALL && self.is_only_field() {
            return self.push_out_of(self.window.rock_touching(center, radius)?, center, radius);
        }
        self.push_out_of_all(center, radius)
    }

    fn push_out_of_all(&self, center: Vec2, radius: f32) -> Option<Vec2> {
        let from_rocks =
            self.rocks_near(center, radius).filter_map(|rock| self.push_out_of(rock, center, radius));
        let from_polygons = self.polygons.iter().filter_map(|slab| slab.push_out(center, radius));
        from_rocks.chain(from_polygons).reduce(|sum, push| sum + push)
    }

    fn push_out_of(&self, rock: &Rock, center: Vec2, radius: f32) -> Option<Vec2> {
        let local = center - rock.center;
        match self.traced(rock.shape) {
            Some((shape, slab)) => shape.clearance.push_out(slab, local, radius),
            None => Some(local.normalize_or(Vec2::X) * (rock.radius + radius) - local),
        }
    }

    /// Whether a point is in rock.
    #[inline(always)]
    pub fn blocks(&self, point: Vec2) -> bool {
        self.window.rock_touching(point, 0.0).is_some_and(|rock| self.covers(rock, point))
            || (!self.is_only_field() && self.is_in_placed_rock(point))
    }

    #[inline(always)]
    fn is_only_field(&self) -> bool {
        self.placed.is_empty() && self.polygons.is_empty()
    }

    fn is_in_placed_rock(&self, point: Vec2) -> bool {
        self.placed.iter().any(|rock| rock.is_within(point, 0.0) && self.covers(rock, point))
            || self.polygons.iter().any(|slab| slab.contains(point))
    }

    /// Whether a point in a rock's bounding circle is in the rock.
    fn covers(&self, rock: &Rock, point: Vec2) -> bool {
        self.traced(rock.shape).is_none_or(|(shape, _)| shape.mask.covers(point - rock.center))
    }

    /// The share of the way at which a straight line first meets rock.
    pub fn ray(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let step = to - from;
        let near = self.rocks_near(from.midpoint(to), step.length() / 2.0);
        let crossed = near.filter(|rock| rock.is_within(nearest_on_segment(rock.center, from, to), 0.0));
        let rocks = crossed.filter_map(|rock| match self.traced(rock.shape) {
            Some((_, slab)) => slab.ray(from - rock.center, step),
            None => Ball::new(rock.radius).cast_local_ray(&Ray::new(from - rock.center, step), 1.0, true),
        });
        rocks.chain(self.polygons.iter().filter_map(|slab| slab.ray(from, step))).reduce(f32::min)
    }

    /// Where a beam ends: at its full reach, or on rock.
    pub fn beam_end(&self, from: Vec2, reach: Vec2) -> Vec2 {
        from + reach * self.ray(from, from + reach).unwrap_or(1.0)
    }

    #[inline]
    fn traced(&self, id: ShapeId) -> Option<(&RockShape, &Slab)> {
        self.shape(id).and_then(|shape| Some((shape, shape.slab.as_ref()?)))
    }

    pub(super) fn solids_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = Solid> {
        let rocks = self.rocks_near(point, reach).map(|&Rock { center, radius, shape }| Solid {
            center,
            wall: false,
            form: Form::Rock { shape, radius, traced: self.traced(shape).is_some() },
        });
        let fixed = |wall, form| Solid { center: Vec2::ZERO, wall, form };
        let polygons = (0..self.polygons.len()).map(move |index| fixed(false, Form::Polygon(index)));
        let walls = self.walls.iter().map(move |ends| fixed(true, Form::Wall(*ends)));
        rocks.chain(polygons).chain(walls.filter(move |wall| wall.is_within(point, reach)))
    }

    pub(super) fn collider_shape(&self, solid: Solid) -> SharedShape {
        match solid.form {
            Form::Rock { shape, radius, .. } => self
                .traced(shape)
                .map_or_else(|| SharedShape::ball(radius), |(_, slab)| slab.collider.clone()),
            Form::Polygon(index) => self.polygons[index].collider.clone(),
            Form::Wall([a, b]) => SharedShape::segment(a, b),
        }
    }

    /// From now on no rock waits for its shape. Those that another terrain of the same seed has are reused.
    pub(super) fn bake_eagerly(&mut self, like: Option<&Self>) {
        self.is_eager = true;
        if let Some(other) = like.filter(|other| other.seed == self.seed) {
            self.library.clone_from(&other.library);
            self.stock.clone_from(&other.stock);
        }
    }

    /// Keeps the field round the ship, and bakes the nearest shape that is missing, or all of them.
    pub(super) fn stream(&mut self, ship: Vec2) {
        self.baking |= self.window.is_open() && self.window.follow(ship, self.seed);
        while self.baking {
            self.bake_nearest(ship);
            if !self.is_eager {
                break;
            }
        }
        if self.is_eager && self.stock.len() < ShapeId::COUNT {
            self.stock.push(self.baked(ShapeId(self.stock.len() as u16)));
        }
    }

    fn baked(&self, id: ShapeId) -> Arc<RockShape> {
        let ready = self.library[usize::from(id.0)].as_ref().or(self.stock.get(usize::from(id.0)));
        ready.cloned().unwrap_or_else(|| RockShape::bake(self.seed, id).into())
    }

    /// It is kept from being inlined, so that a trace of allocations can tell it apart.
    #[inline(never)]
    fn bake_nearest(&mut self, ship: Vec2) {
        let missing = self.rocks().filter(|rock| self.shape(rock.shape).is_none());
        let by_distance = missing.map(|rock| (rock.center.distance_squared(ship), rock.shape));
        match by_distance.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, id)) => self.library[usize::from(id.0)] = Some(self.baked(id)),
            None => self.baking = false,
        }
    }

    pub(super) fn set_field(&mut self, field: Field, ship: Vec2) {
        if self.window.is_open() {
            self.window.field = field;
        } else {
            self.open_window(field, ship);
        }
    }

    pub(super) fn reset_field(&mut self, field: Field, ship: Vec2) {
        self.placed.clear();
        self.open_window(field, ship);
    }

    fn open_window(&mut self, field: Field, ship: Vec2) {
        self.window = Window::new(field);
        self.window.clear_around(ship, LAUNCH_CLEARING);
        self.baking = self.window.follow(ship, self.seed);
    }

    pub(super) fn clear_around(&mut self, center: Vec2, radius: f32) {
        self.window.clear_around(center, radius);
    }

    pub(super) fn keep_clear(&mut self, lanes: Vec<Lane>) {
        self.window.keep_clear(lanes);
    }

    /// Removes a rock up to the `largest` radius that a circle of this radius meets on its way.
    pub(super) fn take_rock(&mut self, from: Vec2, to: Vec2, radius: f32, largest: f32) -> Option<Rock> {
        let path = Lane { from, to, half_width: radius };
        let is_met = |rock: &&Rock| rock.radius <= largest && path.holds(rock);
        let rock = *self.rocks_near(from, from.distance(to) + radius).find(is_met)?;
        self.placed.retain(|placed| *placed != rock);
        self.window.remove(&rock);
        Some(rock)
    }

    pub(super) fn add_asteroid(&mut self, center: Vec2, radius: f32) {
        self.placed.push(Rock::new(center, ShapeId::asteroid(radius)));
        self.baking = true;
    }

    pub(super) fn remove_asteroids(&mut self, center: Vec2, radius: f32) {
        self.placed.retain(|rock| !rock.is_within(center, radius));
    }

    pub(super) fn add_polygon(&mut self, corners: &[Vec2]) -> Result<(), String> {
        Slab::new(corners).map(|slab| self.polygons.push(slab))
    }

    pub(super) fn add_wall(&mut self, a: Vec2, b: Vec2) {
        self.walls.push([a, b]);
    }

    pub(super) fn unseal(&mut self) {
        self.walls.clear();
        self.placed.clear();
    }
}
