//! The endless asteroid field: a window of cells that follows the ship, with at most one rock in each.
//!
//! A rock never leaves its cell, so rocks never overlap and a point has only one rock to check.

use super::{LARGEST_ASTEROID, Rock, SMALLEST_ASTEROID, ShapeId};
use crate::math::{Random, StateHash, Vec2, lerp, nearest_on_segment, rounded_bits, vec2};

/// The side of a cell, in units.
const CELL: f32 = 340.0;
/// Rock stays this far inside its cell, so that there is always a way between two rocks.
const MARGIN: f32 = 20.0;
/// Cells are live this far from the ship's, on each side.
const REACH: i32 = 7;
/// The side of the ring buffer that holds the window.
const SLOTS: i32 = 16;

/// What a stretch of space holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// The share of cells with an asteroid.
    pub density: f32,
    /// The smallest and largest asteroid's radius.
    pub radius: (f32, f32),
    /// The share of the other cells with a wreck or a buoy.
    pub floaters: f32,
}

impl Field {
    pub const EMPTY: Self =
        Self { density: 0.0, radius: (SMALLEST_ASTEROID, LARGEST_ASTEROID), floaters: 0.0 };

    fn rock_in(&self, cell: [i32; 2], seed: u64) -> Option<Rock> {
        let mut place = StateHash::default();
        place.long(seed);
        cell.iter().for_each(|along| place.word(*along as u32));
        let mut random = Random::new(place.finish(), "field");
        let shape = if random.chance(self.density) {
            ShapeId::asteroid(lerp(self.radius.0, self.radius.1, random.unit() * random.unit().sqrt()))
        } else {
            random.chance(self.floaters).then(|| ShapeId::floater(&mut random))?
        };
        let room = CELL / 2.0 - MARGIN - shape.radius();
        let middle = (vec2(cell[0] as f32, cell[1] as f32) + 0.5) * CELL;
        Some(Rock::new(middle + vec2(random.spread(room), random.spread(room)), shape))
    }
}

/// A straight stretch of space with round ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    pub from: Vec2,
    pub to: Vec2,
    pub half_width: f32,
}

impl Lane {
    pub(super) fn holds(&self, rock: &Rock) -> bool {
        rock.is_within(nearest_on_segment(rock.center, self.from, self.to), self.half_width)
    }
}

#[derive(Clone, Copy)]
struct Slot {
    cell: [i32; 2],
    rock: Option<Rock>,
}

/// The bounding circle of the rock that a slot was given. One test of it that nearly always fails is quicker than
/// first asking whether there is a rock, and these lie closer together than slots do.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Bounds {
    center: Vec2,
    radius: f32,
}

impl Bounds {
    const NOWHERE: Self = Self { center: Vec2::INFINITY, radius: 0.0 };

    #[inline(always)]
    fn are_touched(&self, point: Vec2, radius: f32) -> bool {
        self.center.distance_squared(point) <= (self.radius + radius) * (self.radius + radius)
    }
}

type Slots<T> = Box<[T; (SLOTS * SLOTS) as usize]>;

#[derive(Clone)]
pub(super) struct Window {
    pub field: Field,
    /// The cell that the ship was last in, or `None` before the first field is set.
    middle: Option<[i32; 2]>,
    slots: Slots<Slot>,
    bounds: Slots<Bounds>,
    /// A circle that is kept free of rock.
    clearing: Option<(Vec2, f32)>,
    /// These are kept free of rock too.
    lanes: Vec<Lane>,
}

impl Window {
    /// A circle of this radius cannot reach rock in a cell other than its centre's.
    pub const SMALL: f32 = MARGIN;

    pub fn new(field: Field) -> Self {
        let slots = Box::new([Slot { cell: [i32::MIN; 2], rock: None }; _]);
        Self {
            field,
            middle: None,
            slots,
            bounds: Box::new([Bounds::NOWHERE; _]),
            clearing: None,
            lanes: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.middle.is_some()
    }

    /// Centres the window on a point, and returns whether that moved it.
    pub fn follow(&mut self, point: Vec2, seed: u64) -> bool {
        let middle = cell_of(point);
        if self.middle.replace(middle) == Some(middle) {
            return false;
        }
        for cell in cells(middle.map(|along| along - REACH), middle.map(|along| along + REACH)) {
            if self.slots[slot_of(cell)].cell != cell {
                let cleared = |rock: &Rock| {
                    self.clearing.is_some_and(|(at, radius)| rock.is_within(at, radius))
                        || self.lanes.iter().any(|lane| lane.holds(rock))
                };
                let rock = self.field.rock_in(cell, seed).filter(|rock| !cleared(rock));
                self.slots[slot_of(cell)] = Slot { cell, rock };
                self.bounds[slot_of(cell)] =
                    rock.map_or(Bounds::NOWHERE, |Rock { center, radius, .. }| Bounds { center, radius });
            }
        }
        true
    }

    pub fn clear_around(&mut self, center: Vec2, radius: f32) {
        self.clearing = Some((center, radius));
        for slot in self.slots.iter_mut() {
            slot.rock.take_if(|rock| rock.is_within(center, radius));
        }
    }

    pub fn keep_clear(&mut self, lanes: Vec<Lane>) {
        for slot in self.slots.iter_mut() {
            slot.rock.take_if(|rock| lanes.iter().any(|lane| lane.holds(rock)));
        }
        self.lanes = lanes;
    }

    /// Takes a rock out for as long as its cell stays in the window.
    pub fn remove(&mut self, rock: &Rock) {
        self.slots[slot_of(cell_of(rock.center))].rock.take_if(|held| held == rock);
    }

    pub fn rocks(&self) -> impl Iterator<Item = &Rock> {
        self.slots.iter().filter_map(|slot| slot.rock.as_ref())
    }

    /// The rocks of every live cell that a circle's bounding square touches.
    pub fn rocks_about(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &Rock> {
        let middle = self.middle.unwrap_or_default();
        let live =
            |cell: [i32; 2]| [0, 1].map(|axis| cell[axis].clamp(middle[axis] - SLOTS, middle[axis] + SLOTS));
        cells(live(cell_of(center - radius)), live(cell_of(center + radius)))
            .filter_map(|cell| self.rock_in(cell))
    }

    /// The rock of the field whose bounding circle a circle touches, if its radius is at most [`Self::SMALL`].
    #[inline(always)]
    pub fn rock_touching(&self, point: Vec2, radius: f32) -> Option<&Rock> {
        let slot = slot_under(point);
        if self.bounds[slot].are_touched(point, radius) { self.slots[slot].rock.as_ref() } else { None }
    }

    /// Whether [`Self::rock_touching`] may find one.
    #[inline(always)]
    pub fn rough_test(&self) -> impl Fn(Vec2, f32) -> bool {
        let bounds = &*self.bounds;
        move |point, radius| bounds[slot_under(point)].are_touched(point, radius)
    }

    #[inline]
    fn rock_in(&self, cell: [i32; 2]) -> Option<&Rock> {
        let slot = &self.slots[slot_of(cell)];
        slot.rock.as_ref().filter(|_| slot.cell == cell)
    }
}

#[inline]
fn cell_of(point: Vec2) -> [i32; 2] {
    // Truncating and stepping down is several times quicker than `floor` where that is a library call.
    let floor = |along: f32| (along as i32).saturating_sub(i32::from(along < 0.0));
    [floor(point.x * (1.0 / CELL)), floor(point.y * (1.0 / CELL))]
}

#[inline]
fn slot_of([column, row]: [i32; 2]) -> usize {
    (row.rem_euclid(SLOTS) * SLOTS + column.rem_euclid(SLOTS)) as usize
}

/// On a cell's very edge this may be its neighbour's, but no rock comes near enough to an edge for that to matter.
#[inline(always)]
fn slot_under(point: Vec2) -> usize {
    let cell = point * (1.0 / CELL) - 0.5;
    slot_of([rounded_bits(cell.x) as i32, rounded_bits(cell.y) as i32])
}

fn cells(first: [i32; 2], last: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (first[1]..last[1] + 1).flat_map(move |row| (first[0]..last[0] + 1).map(move |column| [column, row]))
}
