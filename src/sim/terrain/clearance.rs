//! A coarse grid over a rock, which spares a crowd most of the work of being pushed out of it.

use std::ops::Range;

use super::Mask;
use super::slab::Slab;
use crate::math::{Vec2, vec2, whole_part};
use crate::spec::polygon;

/// The side of a cell, in units.
const CELL: f32 = 8.0;
/// A little more than from a cell's centre to its corner.
const CELL_RADIUS: f32 = CELL * 0.72;
/// Cells this near to the rock know their edges. It is as far as a small enemy reaches.
const RIM: f32 = 20.0;

#[derive(Clone)]
struct Cell {
    /// From its centre to the outline; 0 inside.
    distance: f32,
    /// The edges among which any of its points has its nearest. Empty if they are not known.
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
        let mut grid = Self { cells_across, cells: Vec::new() };
        let cell = |index: usize| {
            let point = grid.center(index % cells_across, index / cells_across);
            if mask.covers(point) {
                return Cell { distance: 0.0, edges: 0..0 };
            }
            let distance = point.distance(polygon::nearest_on_edge(outline, point));
            let rim = slab.filter(|slab| distance < RIM && !slab.contains(point));
            Cell {
                distance,
                edges: rim.map_or(0..0, |slab| slab.edges_near(point, distance + 2.0 * CELL_RADIUS)),
            }
        };
        grid.cells = (0..cells_across * cells_across).map(cell).collect();
        grid
    }

    #[inline(always)]
    fn center(&self, column: usize, row: usize) -> Vec2 {
        (vec2(column as f32, row as f32) + 0.5 - self.cells_across as f32 / 2.0) * CELL
    }

    /// [`Slab::push_out`], to the bit, for the slab that this was made from.
    #[inline]
    pub fn push_out(&self, slab: &Slab, point: Vec2, radius: f32) -> Option<Vec2> {
        let place = point / CELL + self.cells_across as f32 / 2.0;
        let inside = |along: f32| (whole_part(along) as usize).min(self.cells_across - 1);
        let (column, row) = (inside(place.x), inside(place.y));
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
