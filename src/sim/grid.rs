//! A spatial grid for crowds and shots: circles, counting-sorted by cell into one flat array.
//!
//! A row of cells is one slice of that array, so a query reads memory in order and nothing is
//! allocated once the arrays have grown to the size of the crowd.

use crate::math::{Vec2, vec2};

/// The side of a cell, in units. Circles up to half this radius overlap only their eight neighbours.
const CELL: f32 = 20.0;
/// Circles beyond this many cells from the crowd's corner share the last cells: slower, but still found.
const MOST_CELLS_ACROSS: usize = 256;
/// The share of an overlap that one tick of jostling removes. All of it would make crowds shiver.
const FIRMNESS: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
    /// Its place in the order that [`Grid::rebuild`] was given.
    pub index: u32,
}

#[derive(Clone, Default)]
pub struct Grid {
    corner: Vec2,
    /// Both counts include an empty border, so that every circle's cell has all its neighbours.
    columns: usize,
    rows: usize,
    /// Cell `n` holds `circles[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    circles: Vec<Circle>,
    /// The cell of each of `circles`.
    cells: Vec<u32>,
    /// The circles in the order given. Once sorted, each one's index says where it went in `circles`.
    given: Vec<Circle>,
    largest_radius: f32,
}

impl Grid {
    /// A grid that holds this many circles, however they are spread, without allocating again.
    pub fn with_capacity(circles: usize) -> Self {
        Self {
            starts: Vec::with_capacity(MOST_CELLS_ACROSS * MOST_CELLS_ACROSS + 1),
            circles: Vec::with_capacity(circles),
            cells: Vec::with_capacity(circles),
            given: Vec::with_capacity(circles),
            ..Self::default()
        }
    }

    /// Replaces the contents with these centres and radii.
    pub fn rebuild(&mut self, circles: impl Iterator<Item = (Vec2, f32)>) {
        self.given.clear();
        self.given.extend(circles.map(|(center, radius)| Circle { center, radius, index: 0 }));
        self.fit_bounds();
        self.sort_by_cell();
    }

    /// The circles' indices in cell order, in which neighbours in space are neighbours in the list.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.circles.iter().map(|circle| circle.index as usize)
    }

    /// Where each circle is now, in the order that they were given.
    pub fn centers(&self) -> impl Iterator<Item = Vec2> {
        self.given.iter().map(|given| self.circles[given.index as usize].center)
    }

    /// Visits each circle that overlaps the one given.
    #[inline]
    pub fn each_touching(&self, center: Vec2, radius: f32, mut visit: impl FnMut(&Circle)) {
        if self.circles.is_empty() {
            return;
        }
        let reach = Vec2::splat(radius + self.largest_radius);
        let ((left, top), (right, bottom)) = (self.cell_of(center - reach), self.cell_of(center + reach));
        for row in top..bottom + 1 {
            for circle in &self.circles[self.span(row, left, right)] {
                let touching = radius + circle.radius;
                if circle.center.distance_squared(center) < touching * touching {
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

    fn fit_bounds(&mut self) {
        let first = self.given.first().map_or(Vec2::ZERO, |circle| circle.center);
        let (mut low, mut high, mut largest) = (first, first, 0.0);
        for circle in &self.given {
            low = low.min(circle.center);
            high = high.max(circle.center);
            if circle.radius > largest {
                largest = circle.radius;
            }
        }
        let cells_across = |extent: f32| ((extent / CELL) as usize).min(MOST_CELLS_ACROSS - 3) + 3;
        (self.columns, self.rows) = (cells_across(high.x - low.x), cells_across(high.y - low.y));
        (self.corner, self.largest_radius) = (low, largest);
    }

    fn sort_by_cell(&mut self) {
        // Built for size, `resize` writes one entry at a time where `fill` clears them all at once.
        self.starts.resize(self.columns * self.rows + 1, 0);
        self.starts.fill(0);
        for slot in 0..self.given.len() {
            let (column, row) = self.cell_of(self.given[slot].center);
            let cell = row * self.columns + column;
            self.given[slot].index = cell as u32;
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        // Each entry is now its cell's end; filling the cell backward walks it down to the start.
        self.circles.resize(self.given.len(), Circle::default());
        self.cells.resize(self.given.len(), 0);
        let (starts, circles, cells) = (&mut self.starts[..], &mut self.circles[..], &mut self.cells[..]);
        for (index, circle) in self.given.iter_mut().enumerate() {
            let start = &mut starts[circle.index as usize];
            *start -= 1;
            circles[*start as usize] = Circle { index: index as u32, ..*circle };
            cells[*start as usize] = std::mem::replace(&mut circle.index, *start);
        }
    }

    /// The column and row of a point, clamped to inside the border.
    #[inline]
    fn cell_of(&self, point: Vec2) -> (usize, usize) {
        let cells = (point - self.corner) * (1.0 / CELL);
        let inside = |cells: f32, count: usize| (cells as i32).clamp(0, count as i32 - 3) as usize + 1;
        (inside(cells.x, self.columns), inside(cells.y, self.rows))
    }

    /// Where the circles of columns `left` to `right` of a row are.
    #[inline]
    fn span(&self, row: usize, left: usize, right: usize) -> std::ops::Range<usize> {
        let first = row * self.columns;
        self.starts[first + left] as usize..self.starts[first + right + 1] as usize
    }

    /// Meets each pair in adjacent cells once, by looking only to the right and in the row below.
    fn jostle_neighbours(&mut self) {
        let (starts, circles) = (&self.starts[..], &mut self.circles[..]);
        for (slot, &cell) in self.cells.iter().enumerate() {
            let mut circle = circles[slot];
            let (cell, below) = (cell as usize, cell as usize + self.columns);
            for other in &mut circles[slot + 1..starts[cell + 2] as usize] {
                separate(&mut circle, other);
            }
            for other in &mut circles[starts[below - 1] as usize..starts[below + 2] as usize] {
                separate(&mut circle, other);
            }
            circles[slot] = circle;
        }
    }

    /// The few circles that reach past their neighbouring cells look for smaller ones themselves.
    fn jostle_large_circles(&mut self) {
        for slot in 0..self.circles.len() {
            let mut circle = self.circles[slot];
            if circle.radius <= CELL / 2.0 {
                continue;
            }
            let reach = Vec2::splat(circle.radius * 2.0);
            let (left, top) = self.cell_of(circle.center - reach);
            let (right, bottom) = self.cell_of(circle.center + reach);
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

/// Pushes two circles apart if they overlap. The smaller moves more.
#[inline(always)]
fn separate(a: &mut Circle, b: &mut Circle) {
    // The nudge gives two circles on the very same spot a way to part.
    let apart = b.center - a.center + vec2(1e-3, 0.0);
    let touching = a.radius + b.radius;
    let distance_squared = apart.length_squared();
    if distance_squared < touching * touching {
        let distance = distance_squared.sqrt();
        let push = apart * (FIRMNESS * (touching - distance) / (distance * touching + 1e-6));
        a.center -= push * b.radius;
        b.center += push * a.radius;
    }
}
