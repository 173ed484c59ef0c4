//! Asking about many small circles at once, which is quicker than asking about each in turn.

use super::pairs::Pairs;
use super::{CELL, Circle, Grid, threes};
use crate::math::Vec2;

/// A tally holds how many circles were found above these bits, and the sum of their slots below.
const ONE: u32 = 1 << 16;
const UNKNOWN: u32 = 2 * ONE;

/// A circle to look in, and what [`Grid::sift`] found there.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    center: Vec2,
    radius: f32,
    tally: u32,
}

impl Probe {
    /// One that rules nothing out.
    pub const UNSIFTED: Self = Self::new(Vec2::ZERO, 0.0);

    #[inline(always)]
    pub const fn new(center: Vec2, radius: f32) -> Self {
        Self { center, radius, tally: UNKNOWN }
    }

    /// Whether it is known to touch nothing.
    #[inline(always)]
    pub fn is_clear(&self) -> bool {
        self.tally == 0
    }
}

impl Grid {
    /// Tells each of up to 65,536 probes what it touches. One that reaches past the nine cells round it learns nothing.
    #[inline(never)]
    pub fn sift(&mut self, probes: &mut [Probe]) {
        self.pairs.reset(self.circles.len());
        let mut place = 0;
        while place < probes.len() && !self.circles.is_empty() {
            let (next, listed) = self.list_around(probes, place);
            tally(probes, &self.circles, &self.pairs, listed);
            place = next;
        }
    }

    /// [`Self::each_touching`], for a circle that lies within a probe, and for those that pass a test.
    #[inline(always)]
    pub fn each_within(
        &self,
        probe: &Probe,
        (center, radius): (Vec2, f32),
        is_wanted: impl Fn(&Circle) -> bool,
        mut visit: impl FnMut(&Circle),
    ) {
        if probe.is_clear() {
            return;
        }
        if probe.tally < UNKNOWN {
            let only = &self.circles[(probe.tally % ONE) as usize];
            if is_wanted(only) && only.touches(center, radius) && self.is_searched(only, center, radius) {
                visit(only);
            }
            return;
        }
        self.each_touching(center, radius, |circle| {
            if is_wanted(circle) {
                visit(circle);
            }
        });
    }

    /// A circle that was jostled far from its cell can touch a search and not be met by it.
    #[inline(always)]
    fn is_searched(&self, circle: &Circle, center: Vec2, radius: f32) -> bool {
        let ((left, top), (right, bottom)) = self.frame.cells_about(center, radius + self.largest_radius);
        let cell = usize::from(circle.cell);
        let (column, row) = (cell % self.frame.columns, cell / self.frame.columns);
        left <= column && column <= right && top <= row && row <= bottom
    }

    /// Lists the circles round each probe from `place` on, until the list is full. Returns where it stopped, and its length.
    #[inline(never)]
    fn list_around(&mut self, probes: &mut [Probe], mut place: usize) -> (usize, usize) {
        let (frame, largest) = (self.frame, CELL * 0.99 - self.largest_radius);
        let rows = [0, 1, 2].map(|row| &self.starts[row * frame.columns..]);
        let cells = rows[2].len() - 3;
        let (above, level, below) = (threes(rows[0], cells), threes(rows[1], cells), threes(rows[2], cells));
        let mut pairs = self.pairs.writer();
        for probe in &mut probes[place..] {
            if probe.radius <= largest {
                let (column, row) = frame.cell_of(probe.center);
                let corner = (row - 1) * frame.columns + column - 1;
                pairs.add(place, above(corner));
                pairs.add(place, level(corner));
                pairs.add(place, below(corner));
                probe.tally = 0;
            }
            place += 1;
            if pairs.is_full() {
                break;
            }
        }
        (place, pairs.listed)
    }
}

#[inline(never)]
fn tally(probes: &mut [Probe], circles: &[Circle], pairs: &Pairs, count: usize) {
    for (probe, slot) in pairs.read(count) {
        let probe = &mut probes[probe];
        let found = u32::from(circles[slot].touches(probe.center, probe.radius)) * (ONE + slot as u32);
        probe.tally = probe.tally.min(UNKNOWN) + found;
    }
}
