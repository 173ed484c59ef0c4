//! A coarse grid over a rock, which spares a crowd most of the work of being pushed out of it.

use std::ops::Range;

use super::Mask;
use super::slab::Slab;
use crate::math::{Vec2, nearest_on_segment, vec2, whole_part};

/// The side of a cell, in units.
const CELL: f32 = 8.0;
/// A little more than from a cell's centre to its corner.
const CELL_RADIUS: f32 = CELL * 0.72;
/// Cells this near to the rock know their edges. It is as far as a small enemy reaches.
const RIM: f32 = 20.0;
/// An edge is measured from the cells that are this near to it.
const REACH: f32 = RIM + 2.0 * CELL_RADIUS;

#[derive(Clone)]
struct Cell {
    /// From its centre to the outline, or less; 0 inside.
    distance: f32,
    /// The edges among which any of its points has its nearest, by the corners that they end at. Empty if not known.
    edges: Range<u16>,
}

#[derive(Clone)]
pub(super) struct Clearance {
    cells_across: usize,
    cells: Vec<Cell>,
}

impl Clearance {
    pub fn of(outline: &[Vec2], slab: Option<&Slab>, mask: &Mask) -> Self {
        let cells_across = mask.size() / CELL as usize + 4;
        let far = Cell { distance: REACH, edges: 0..0 };
        let mut grid = Self { cells_across, cells: vec![far; cells_across * cells_across] };
        let corners = slab.map_or(outline, Slab::corners);
        grid.measure(corners, &|cell, _, distance| cell.distance = cell.distance.min(distance));
        grid.measure(corners, &|cell, edge, distance| {
            if cell.distance < RIM && distance <= cell.distance + 2.0 * CELL_RADIUS {
                cell.edges = if cell.edges.is_empty() { edge } else { cell.edges.start }..edge + 1;
            }
        });
        for index in 0..grid.cells.len() {
            let (point, cell) =
                (grid.center(index % cells_across, index / cells_across), &mut grid.cells[index]);
            if mask.covers(point) {
                *cell = Cell { distance: 0.0, edges: 0..0 };
            } else if !cell.edges.is_empty() && slab.is_none_or(|slab| slab.contains(point)) {
                cell.edges = 0..0;
            }
        }
        grid
    }

    /// Visits each edge with the cells that may be in its reach, and their distance from it.
    fn measure(&mut self, corners: &[Vec2], visit: &dyn Fn(&mut Cell, u16, f32)) {
        for (edge, (&from, &to)) in (0..).zip(corners.last().into_iter().chain(corners).zip(corners)) {
            let ((left, top), (right, bottom)) =
                (self.cell_of(from.min(to) - REACH), self.cell_of(from.max(to) + REACH));
            for row in top..bottom + 1 {
                for column in left..right + 1 {
                    let point = self.center(column, row);
                    let distance = nearest_on_segment(point, from, to).distance_squared(point).sqrt();
                    visit(&mut self.cells[row * self.cells_across + column], edge, distance);
                }
            }
        }
    }

    /// The column and row of a point, or the nearest that there are.
    #[inline(always)]
    fn cell_of(&self, point: Vec2) -> (usize, usize) {
        let place = point / CELL + self.cells_across as f32 / 2.0;
        let inside = |along: f32| (whole_part(along) as usize).min(self.cells_across - 1);
        (inside(place.x), inside(place.y))
    }

    #[inline(always)]
    fn center(&self, column: usize, row: usize) -> Vec2 {
        (vec2(column as f32, row as f32) + 0.5 - self.cells_across as f32 / 2.0) * CELL
    }

    /// [`Slab::push_out`], to the bit, for the slab that this was made from.
    #[inline]
    pub fn push_out(&self, slab: &Slab, point: Vec2, radius: f32) -> Option<Vec2> {
        let (column, row) = self.cell_of(point);
        let cell = &self.cells[row * self.cells_across + column];
        let off_centre = point.distance_squared(self.center(column, row)).sqrt();
        let gap = cell.distance - off_centre;
        if gap >= radius {
            None
        } else if gap > 0.01 && off_centre < CELL_RADIUS && !cell.edges.is_empty() {
            slab.push_off(cell.edges.clone(), point, radius)
        } else {
            slab.push_out(point, radius)
        }
    }
}
