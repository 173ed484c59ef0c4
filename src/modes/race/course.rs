//! A track laid out in the world: a chain of cells between gates, and the walls around them.
//!
//! Every gate is a checkpoint. A saucer's progress moves on only through the next gate and goes back
//! through the last, so neither a short cut nor a lap the wrong way gains anything.

use crate::math::Vec2;
use crate::pack::{Gate, Track};
use crate::sim::flight::saucer::{Shuttle, Wall};

/// The convex piece of floor between one gate and the next.
#[derive(Clone, Debug)]
pub struct Cell {
    pub entry: Gate,
    pub exit: Gate,
    /// The direction of the centre line.
    pub along: Vec2,
    pub length: f32,
    /// The length of the centre line before this cell.
    pub distance: f32,
    /// A point of each side, with the side's inward normal.
    pub sides: [(Vec2, Vec2); 2],
    /// Whether the left and the right wall is a mirror.
    pub mirrors: [bool; 2],
    /// The points of the centre line where another part of the track crosses it.
    pub crossings: Vec<Vec2>,
}

impl Cell {
    fn new(entry: Gate, exit: Gate, mirrors: [bool; 2], distance: f32) -> Self {
        let line = exit.centre() - entry.centre();
        let sides = [
            (entry.left, (exit.left - entry.left).normalize().perp()),
            (entry.right, -(exit.right - entry.right).normalize().perp()),
        ];
        let (along, length) = (line.normalize(), line.length());
        Self { entry, exit, along, length, distance, sides, mirrors, crossings: Vec::new() }
    }

    /// How far inside the nearer side a point is.
    pub fn clearance(&self, point: Vec2) -> f32 {
        let [left, right] = self.sides.map(|(on, inward)| (point - on).dot(inward));
        left.min(right)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.clearance(point) >= 0.0 && self.entry.past(point) >= 0.0 && self.exit.past(point) <= 0.0
    }

    /// The part of a segment that is strictly inside the cell, as fractions of the segment.
    pub fn overlap(&self, from: Vec2, to: Vec2) -> Option<(f32, f32)> {
        const MARGIN: f32 = 0.05;
        let ends = [(self.entry.left, self.entry.forward), (self.exit.left, -self.exit.forward)];
        let (mut first, mut last) = (0.0_f32, 1.0_f32);
        for (on, inward) in self.sides.into_iter().chain(ends) {
            let (a, b) = ((from - on).dot(inward) - MARGIN, (to - on).dot(inward) - MARGIN);
            match (a < 0.0, b < 0.0) {
                (true, true) => return None,
                (true, false) => first = first.max(a / (a - b)),
                (false, true) => last = last.min(a / (a - b)),
                (false, false) => {}
            }
        }
        (first < last).then_some((first, last))
    }
}

/// A stretch of outer wall. The floor is on its right, looking from `from` to `to`.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub from: Vec2,
    pub to: Vec2,
    pub mirror: bool,
}

pub struct Course {
    pub track: Track,
    pub cells: Vec<Cell>,
    pub panels: Vec<Panel>,
    pub islands: Vec<Wall>,
    pub shuttles: Vec<Shuttle>,
    /// The index of the cell that the start line leads into.
    start: usize,
    /// The length of the whole centre line.
    length: f32,
}

impl Course {
    pub fn new(track: &Track) -> Self {
        let mut cells = lay_cells(track);
        mark_crossings(&mut cells);
        let rails = track.obstacles.iter().map(|obstacle| {
            let (from, to) = (obstacle.at.into(), obstacle.to.unwrap_or(obstacle.at).into());
            (Wall { from, to, radius: obstacle.radius }, obstacle.ticks)
        });
        Self {
            track: track.clone(),
            panels: raise_panels(&cells, track.laps.is_none()),
            islands: rails.clone().filter(|(_, period)| period.is_none()).map(|(wall, _)| wall).collect(),
            shuttles: rails.filter_map(|(rail, period)| Some(Shuttle { rail, period: period? })).collect(),
            start: usize::from(track.laps.is_none()),
            length: cells.iter().map(|cell| cell.length).sum(),
            cells,
        }
    }

    pub fn walls(&self) -> Vec<Wall> {
        let panels = self.panels.iter().map(|panel| Wall { from: panel.from, to: panel.to, radius: 0.0 });
        panels.chain(self.islands.iter().copied()).collect()
    }

    pub fn start_line(&self) -> Gate {
        self.cell(0).entry
    }

    pub fn finish_line(&self) -> Gate {
        self.cell(self.gates_per_lap()).entry
    }

    /// The gates after the start line, up to and including the finish line.
    pub fn gates_per_lap(&self) -> i32 {
        (self.cells.len() - 2 * self.start) as i32
    }

    /// The length of the centre line from start to finish.
    pub fn lap_length(&self) -> f32 {
        self.distance(self.gates_per_lap(), self.finish_line().centre())
    }

    /// The index of the cell of a saucer that is `passed` gates beyond the start line. The grid is at −1.
    pub fn cell_index(&self, passed: i32) -> usize {
        (self.start as i32 + passed).rem_euclid(self.cells.len() as i32) as usize
    }

    pub fn cell(&self, passed: i32) -> &Cell {
        &self.cells[self.cell_index(passed)]
    }

    /// Whether there is such a cell: a run has two ends, and a circuit none.
    pub fn has_cell(&self, passed: i32) -> bool {
        self.track.laps.is_some() || (-1..=self.gates_per_lap()).contains(&passed)
    }

    /// The gates passed by a saucer that had passed `passed` and is now at `position`.
    pub fn follow(&self, mut passed: i32, position: Vec2) -> i32 {
        let beyond = |gate: &Gate| gate.past(position) > 0.0 && gate.is_near(position);
        let before = |gate: &Gate| gate.past(position) <= 0.0 && gate.is_near(position);
        // On a tiny circuit, a point can be past every gate at once.
        let (least, most) = (passed - self.cells.len() as i32, passed + self.cells.len() as i32);
        while passed < most && self.has_cell(passed + 1) && beyond(&self.cell(passed).exit) {
            passed += 1;
        }
        while passed > least && self.has_cell(passed - 1) && before(&self.cell(passed).entry) {
            passed -= 1;
        }
        passed
    }

    /// How far along the centre line from the start line a saucer has come, over all its laps.
    pub fn distance(&self, passed: i32, position: Vec2) -> f32 {
        let cell = self.cell(passed);
        let laps = (self.start as i32 + passed).div_euclid(self.cells.len() as i32);
        let (behind, ahead) = (cell.entry.past(position).max(0.0), -cell.exit.past(position).min(0.0));
        let within = cell.length * behind / (behind + ahead).max(f32::EPSILON);
        laps as f32 * self.length + cell.distance + within - self.cells[self.start].distance
    }

    /// The point of the centre line that is `reach` units farther along than a saucer.
    pub fn ahead(&self, mut passed: i32, position: Vec2, reach: f32) -> Vec2 {
        let mut cell = self.cell(passed);
        let mut left = (position - cell.entry.centre()).dot(cell.along).clamp(0.0, cell.length) + reach;
        while left > cell.length && self.has_cell(passed + 1) {
            left -= cell.length;
            passed += 1;
            cell = self.cell(passed);
        }
        cell.entry.centre() + cell.along * left.min(cell.length)
    }

    /// For a saucer that has turned off the route, where to head: the crossing at which to rejoin it
    /// or, if that is round a bend, a point on the way there.
    pub fn way_back(&self, passed: i32, position: Vec2) -> Option<Vec2> {
        let own = Some(self.cell(passed)).filter(|cell| cell.clearance(position) < 0.0)?;
        let nearer = |a: &&Vec2, b: &&Vec2| a.distance(position).total_cmp(&b.distance(position));
        let crossing = *own.crossings.iter().min_by(nearer)?;
        let count = self.cells.len() as i32;
        let here = (0..count).find(|&index| self.cell(index).contains(position))?;
        let mut steps = (0..count).flat_map(|steps| [steps, -steps]);
        let way = steps.find(|steps| self.cell(here + steps).contains(crossing))?.signum();
        let next = self.cell(here + way);
        Some(if way == 0 {
            crossing
        } else if way > 0 {
            next.exit.centre()
        } else {
            next.entry.centre()
        })
    }
}

fn lay_cells(track: &Track) -> Vec<Cell> {
    let mut distance = 0.0;
    let join = |pair: &[(Gate, [bool; 2])]| {
        let cell = Cell::new(pair[0].0, pair[1].0, pair[1].1, distance);
        distance += cell.length;
        cell
    };
    track.gates().windows(2).map(join).collect()
}

fn mark_crossings(cells: &mut [Cell]) {
    for index in 0..cells.len() {
        let (from, to) = (cells[index].entry.centre(), cells[index].exit.centre());
        let others = cells[..index].iter().chain(&cells[index + 1..]);
        let overlaps = others.filter_map(|other| other.overlap(from, to));
        cells[index].crossings = overlaps.map(|(first, last)| from.lerp(to, first.midpoint(last))).collect();
    }
}

/// The sides of every cell, opened wherever the track crosses itself, and the two ends of a run.
fn raise_panels(cells: &[Cell], capped: bool) -> Vec<Panel> {
    let sides = cells.iter().flat_map(|cell| {
        [
            Panel { from: cell.entry.left, to: cell.exit.left, mirror: cell.mirrors[0] },
            Panel { from: cell.exit.right, to: cell.entry.right, mirror: cell.mirrors[1] },
        ]
    });
    let mut panels = Vec::new();
    for side in sides {
        let mut gaps: Vec<_> = cells.iter().filter_map(|cell| cell.overlap(side.from, side.to)).collect();
        gaps.push((1.0, 1.0));
        let mut reached = 0.0;
        while let Some(next) = (0..gaps.len()).min_by(|&a, &b| gaps[a].0.total_cmp(&gaps[b].0)) {
            let (opens, closes) = gaps.swap_remove(next);
            panels.push(Panel {
                from: side.from.lerp(side.to, reached),
                to: side.from.lerp(side.to, opens),
                ..side
            });
            reached = closes;
        }
    }
    if capped {
        let (first, last) = (cells[0].entry, cells[cells.len() - 1].exit);
        panels.push(Panel { from: first.right, to: first.left, mirror: false });
        panels.push(Panel { from: last.left, to: last.right, mirror: false });
    }
    panels
}
