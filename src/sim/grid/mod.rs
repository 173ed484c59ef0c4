//! A spatial grid for crowds and shots: circles, counting-sorted by cell into one flat array.
//!
//! A row of cells is one slice of that array, so a query reads memory in order and nothing is
//! allocated once the arrays have grown to the size of the crowd.
//!
//! The order in which circles are met decides where they end up, so released replays depend on it.

mod pairs;
mod probes;

use std::ops::Range;

use crate::math::{Vec2, vec2, whole_part, whole_part_up_to};
use pairs::Pairs;
pub use probes::Probe;

/// The side of a cell, in units. Circles up to half this radius overlap only their eight neighbours.
const CELL: f32 = 20.0;
/// Circles beyond this many cells from the crowd's corner share the last cells: slower, but still found.
const MOST_CELLS_ACROSS: usize = 256;
/// Any further circles are left out. The largest crowd is under a third of this.
const MOST_CIRCLES: usize = u16::MAX as usize - 4;
/// The share of an overlap that one tick of jostling removes. All of it would make crowds shiver.
const FIRMNESS: f32 = 0.7;
/// A 1 in each of a word's four 16-bit lanes. The first of four numbers is the lowest lane, as in wasm.
const EACH: u64 = 0x0001_0001_0001_0001;

#[derive(Clone, Copy, Debug, Default)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
    /// Its place in the order that [`Grid::rebuild`] was given.
    pub index: u16,
    cell: u16,
}

impl Circle {
    #[inline(always)]
    fn touches(&self, center: Vec2, radius: f32) -> bool {
        let touching = radius + self.radius;
        self.center.distance_squared(center) < touching * touching
    }
}

/// Where the cells lie. Both counts include an empty border, so that every circle's cell has all its neighbours.
#[derive(Clone, Copy, Default)]
struct Frame {
    corner: Vec2,
    columns: usize,
    rows: usize,
}

#[derive(Clone, Default)]
pub struct Grid {
    frame: Frame,
    /// Cell `n` holds `circles[starts[n]..starts[n + 1]]`.
    starts: Vec<u16>,
    circles: Vec<Circle>,
    /// The circles in the order given. Once sorted, each one's index says where it went in `circles`.
    given: Vec<Circle>,
    largest_radius: f32,
    /// Room to list neighbours in.
    pairs: Pairs,
}

impl Frame {
    fn around(low: Vec2, high: Vec2) -> Self {
        let cells_across = |extent: f32| ((extent / CELL) as usize).min(MOST_CELLS_ACROSS - 3) + 3;
        Self { corner: low, columns: cells_across(high.x - low.x), rows: cells_across(high.y - low.y) }
    }

    /// The column and row of a point, clamped to inside the border.
    #[inline(always)]
    fn cell_of(self, point: Vec2) -> (usize, usize) {
        let cells = (point - self.corner) * (1.0 / CELL);
        let inside = |cells: f32, count: usize| (whole_part(cells) as usize).min(count - 3) + 1;
        (inside(cells.x, self.columns), inside(cells.y, self.rows))
    }

    /// The same as one number, and sooner, for a point that is not left of or above the corner.
    #[inline(always)]
    fn cell_inside(self, point: Vec2) -> u16 {
        let cells = (point - self.corner) * (1.0 / CELL);
        let (columns, rows) = (self.columns as u16, self.rows as u16);
        whole_part_up_to(cells.y, rows - 3) * columns + whole_part_up_to(cells.x, columns - 3) + (columns + 1)
    }

    /// The first and the last cell within `reach` of a point.
    #[inline(always)]
    fn cells_about(self, point: Vec2, reach: f32) -> ((usize, usize), (usize, usize)) {
        (self.cell_of(point - reach), self.cell_of(point + reach))
    }
}

impl Grid {
    /// A grid that holds this many circles, however they are spread, without allocating again.
    pub fn with_capacity(circles: usize) -> Self {
        Self {
            starts: Vec::with_capacity(MOST_CELLS_ACROSS * MOST_CELLS_ACROSS + 4),
            circles: Vec::with_capacity(circles),
            given: Vec::with_capacity(circles),
            pairs: Pairs::with_capacity(circles),
            ..Self::default()
        }
    }

    /// Replaces the contents with these centres and radii.
    #[inline(never)]
    pub fn rebuild(&mut self, circles: impl ExactSizeIterator<Item = (Vec2, f32)>) {
        self.given.resize(circles.len().min(MOST_CIRCLES), Circle::default());
        let (mut low, mut high, mut largest) = (Vec2::INFINITY, Vec2::NEG_INFINITY, 0.0);
        for (given, (center, radius)) in self.given.iter_mut().zip(circles) {
            (given.center, given.radius) = (center, radius);
            if center.x < low.x
                || center.y < low.y
                || center.x > high.x
                || center.y > high.y
                || radius > largest
            {
                std::hint::cold_path();
                (low, high, largest) = (low.min(center), high.max(center), radius.max(largest));
            }
        }
        (self.frame, self.largest_radius) = (Frame::around(low, high), largest);
        self.count_by_cell();
        self.sort_by_cell();
    }

    /// The circles' indices in cell order, in which neighbours in space are neighbours in the list.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.circles.iter().map(|circle| circle.index.into())
    }

    /// Where each circle is now, in the order that they were given.
    pub fn centers(&self) -> impl Iterator<Item = Vec2> {
        let circles = &self.circles[..];
        self.given.iter().map(|given| circles[usize::from(given.index)].center)
    }

    /// Visits each circle that overlaps the one given.
    #[inline(always)]
    pub fn each_touching(&self, center: Vec2, radius: f32, mut visit: impl FnMut(&Circle)) {
        if self.circles.is_empty() {
            return;
        }
        let ((left, top), (right, bottom)) = self.frame.cells_about(center, radius + self.largest_radius);
        for row in top..bottom + 1 {
            for circle in &self.circles[self.span(row, left, right)] {
                if circle.touches(center, radius) {
                    visit(circle);
                }
            }
        }
    }

    /// Moves overlapping circles apart. They keep their cells until the next rebuild.
    pub fn jostle(&mut self) {
        self.jostle_neighbours();
        if self.largest_radius > CELL / 2.0 {
            self.jostle_large_circles();
        }
    }

    /// Gives each circle its cell, and leaves each entry of `starts` at its cell's end.
    #[inline(never)]
    fn count_by_cell(&mut self) {
        let frame = self.frame;
        // Built for size, `resize` writes one entry at a time where `fill` clears them all at once.
        self.starts.resize((frame.columns * frame.rows + 1).next_multiple_of(4), 0);
        let counts = &mut self.starts[..];
        counts.fill(0);
        for circle in &mut self.given {
            circle.cell = frame.cell_inside(circle.center);
            counts[usize::from(circle.cell)] += 1;
        }
        accumulate(counts);
    }

    /// Filling each cell backward walks its entry of `starts` down to its start.
    #[inline(never)]
    fn sort_by_cell(&mut self) {
        self.circles.resize(self.given.len(), Circle::default());
        let (starts, circles) = (&mut self.starts[..], &mut self.circles[..]);
        for (index, given) in self.given.iter_mut().enumerate() {
            let start = &mut starts[usize::from(given.cell)];
            *start -= 1;
            let slot = *start;
            circles[usize::from(slot)] = Circle { index: index as u16, ..*given };
            given.index = slot;
        }
    }

    /// Where the circles of columns `left` to `right` of a row are.
    #[inline(always)]
    fn span(&self, row: usize, left: usize, right: usize) -> Range<usize> {
        let first = row * self.frame.columns;
        self.starts[first + left].into()..self.starts[first + right + 1].into()
    }

    /// Meets each pair in adjacent cells once, by looking only to the right and in the row below.
    #[inline(never)]
    fn jostle_neighbours(&mut self) {
        self.pairs.reset(self.circles.len());
        let mut slot = 0;
        while slot < self.circles.len() {
            let (next, listed) = self.list_neighbours(slot);
            separate_pairs(&mut self.circles, &self.pairs, listed);
            slot = next;
        }
    }

    /// Lists the pairs of the circles from `slot` on, until the list is full. Returns where it stopped, and its length.
    #[inline(never)]
    fn list_neighbours(&mut self, mut slot: usize) -> (usize, usize) {
        let below = &self.starts[self.frame.columns - 1..];
        let cells = below.len() - 3;
        let (beside_end, below) = (&self.starts[2..][..cells], threes(below, cells));
        let mut pairs = self.pairs.writer();
        for circle in &self.circles[slot..] {
            let cell = usize::from(circle.cell);
            pairs.add(slot, slot + 1..beside_end[cell].into());
            pairs.add(slot, below(cell));
            slot += 1;
            if pairs.is_full() {
                break;
            }
        }
        (slot, pairs.listed)
    }

    /// The few circles that reach past their neighbouring cells look for smaller ones themselves.
    #[inline(never)]
    fn jostle_large_circles(&mut self) {
        for slot in 0..self.circles.len() {
            let mut circle = self.circles[slot];
            if circle.radius <= CELL / 2.0 {
                continue;
            }
            let ((left, top), (right, bottom)) = self.frame.cells_about(circle.center, circle.radius * 2.0);
            for row in top..=bottom {
                let span = self.span(row, left, right);
                for other in &mut self.circles[span] {
                    if other.index != circle.index && other.radius <= circle.radius {
                        separate(&mut circle, other);
                    }
                }
            }
            self.circles[slot] = circle;
        }
    }
}

/// Finds where the circles of three cells in a row are, from any of the first so many cells of `starts`.
/// Slices of one length share one check of the index.
#[inline(always)]
fn threes(starts: &[u16], cells: usize) -> impl Fn(usize) -> Range<usize> {
    let (from, to) = (&starts[..cells], &starts[3..][..cells]);
    move |cell| from[cell].into()..to[cell].into()
}

/// Turns counts into running totals, four at a time: multiplying by [`EACH`] adds each lane to those above it.
#[inline(never)]
fn accumulate(counts: &mut [u16]) {
    let mut total = 0;
    for four in counts.as_chunks_mut::<4>().0 {
        let sums = u64::wrapping_mul(bytemuck::cast(*four), EACH);
        *four = bytemuck::cast(sums + total * EACH);
        total += sums >> 48;
    }
}

#[inline(never)]
fn separate_pairs(circles: &mut [Circle], pairs: &Pairs, count: usize) {
    for (first, second) in pairs.read(count) {
        let (mut a, mut b) = (circles[first], circles[second]);
        if separate(&mut a, &mut b) {
            (circles[first].center, circles[second].center) = (a.center, b.center);
        }
    }
}

/// Pushes two circles apart if they overlap, and returns whether they did. The smaller moves more.
#[inline(always)]
fn separate(a: &mut Circle, b: &mut Circle) -> bool {
    // The nudge gives two circles on the very same spot a way to part.
    let apart = b.center - a.center + vec2(1e-3, 0.0);
    let touching = a.radius + b.radius;
    let distance_squared = apart.length_squared();
    let overlap = distance_squared < touching * touching;
    if overlap {
        let distance = distance_squared.sqrt();
        let push = apart * (FIRMNESS * (touching - distance) / (distance * touching + 1e-6));
        a.center -= push * b.radius;
        b.center += push * a.radius;
    }
    overlap
}
