//! Finds a way into, out of or round a reef, through the rock that the bot has seen so far.

use std::collections::VecDeque;

use super::course::Course;
use super::sight::shatters;
use crate::math::{Vec2, nearest_on_segment, vec2};
use crate::modes::expedition::{Expedition, Place};

/// The reef and this much round it, in units, is cut into so many cells each way.
const BORDER: f32 = 350.0;
const SIDE: usize = 41;
/// The share of its top speed at which it takes a bend.
const CAREFUL: f32 = 0.6;

#[derive(Clone, Default)]
pub(super) struct Maze {
    centre: Vec2,
    rocks: Vec<(Vec2, f32)>,
}

impl Maze {
    /// The course as it is if the way to `goal` is clear, or else one to the next bend.
    pub fn thread(&mut self, expedition: &Expedition, reef: &Place, course: Course, goal: Vec2) -> Course {
        let ship = expedition.ship();
        if std::mem::replace(&mut self.centre, reef.centre) != reef.centre {
            self.rocks.clear();
        }
        self.rocks.retain(|(at, radius)| at.distance(ship.position) > expedition.view_radius() + radius);
        let seen = expedition.world().terrain().rocks_near(ship.position, expedition.view_radius());
        self.rocks.extend(seen.map(|rock| (rock.center, rock.radius)));
        let standing = self.rocks.iter().filter(|(_, radius)| *radius > shatters(expedition));
        let rocks: Vec<_> = standing.map(|&(at, radius)| (at, radius + ship.radius() + 25.0)).collect();
        let is_clear = |to: Vec2| {
            let is_hit = |&(at, radius): &(Vec2, f32)| {
                nearest_on_segment(at, ship.position, to).distance(at)
                    < radius.min(at.distance(ship.position) - 1.0)
            };
            !rocks.iter().any(is_hit)
        };
        if is_clear(goal) {
            return if is_clear(course.at) { course } else { Course::toward(goal) };
        }
        let grid = Grid { centre: reef.centre, cell: 2.0 * (reef.radius + BORDER) / SIDE as f32 };
        let bend = grid.way_back(&rocks, ship.position, goal).find(|&point| is_clear(point));
        bend.map_or(course, |bend| {
            let beyond = ship.position + (bend - ship.position).normalize_or(Vec2::X) * 1200.0;
            let is_near = bend.distance(ship.position) < ship.speed() * 1.2;
            Course { pace: is_near.then_some(CAREFUL), ..Course::toward(beyond) }
        })
    }
}

#[derive(Clone, Copy)]
struct Grid {
    centre: Vec2,
    cell: f32,
}

impl Grid {
    fn middle(self, index: usize) -> Vec2 {
        self.centre + (vec2((index % SIDE) as f32, (index / SIDE) as f32) - (SIDE / 2) as f32) * self.cell
    }

    fn column_and_row(self, at: Vec2) -> [usize; 2] {
        let place = (at - self.centre) / self.cell + SIDE as f32 / 2.0;
        [place.x, place.y].map(|along| (along as usize).min(SIDE - 1))
    }

    /// The points of a short way from `from` to the open cell nearest to `to`, last first.
    fn way_back(self, rocks: &[(Vec2, f32)], from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> + use<> {
        const UNREACHED: usize = usize::MAX;
        const ROCK: usize = usize::MAX - 1;
        let mut came_from = vec![UNREACHED; SIDE * SIDE];
        for &(at, radius) in rocks {
            let ([left, top], [right, bottom]) =
                (self.column_and_row(at - radius), self.column_and_row(at + radius));
            let cells = (top..=bottom).flat_map(|row| (left..=right).map(move |column| row * SIDE + column));
            cells
                .filter(|&cell| self.middle(cell).distance(at) < radius)
                .for_each(|cell| came_from[cell] = ROCK);
        }
        let [column, row] = self.column_and_row(from);
        let start = row * SIDE + column;
        let (mut frontier, mut nearest) = (VecDeque::from([start]), start);
        came_from[start] = start;
        while let Some(cell) = frontier.pop_front() {
            if self.middle(cell).distance_squared(to) < self.middle(nearest).distance_squared(to) {
                nearest = cell;
            }
            let (column, row) = (cell % SIDE, cell / SIDE);
            let beside = [
                (column > 0, cell.wrapping_sub(1)),
                (column + 1 < SIDE, cell + 1),
                (row > 0, cell.wrapping_sub(SIDE)),
                (row + 1 < SIDE, cell + SIDE),
            ];
            for (is_inside, next) in beside {
                if is_inside && came_from[next] == UNREACHED {
                    came_from[next] = cell;
                    frontier.push_back(next);
                }
            }
        }
        std::iter::successors(Some(nearest), move |&cell| {
            Some(came_from[cell]).filter(|&before| before != start)
        })
        .map(move |cell| self.middle(cell))
    }
}
