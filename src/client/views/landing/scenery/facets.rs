//! Rock as lit facets under a bright rim, in the manner of the asteroids.

use std::ops::RangeInclusive;

use ramjet::math::{Vec2, vec2};

use crate::client::draw::{Color, Knot, Painter, scatter};

/// How far each row of facet corners lies from the edge as a share of the whole, and how lit it is.
const ROWS: [(f32, f32); 4] = [(0.0, 1.0), (0.2, 0.66), (0.55, 0.28), (1.0, 0.0)];

pub struct Rock {
    /// How far the light reaches into it.
    pub depth: f32,
    pub lit: Color,
    /// What it fades to further in.
    pub deep: Color,
    pub rim: Color,
    /// In points.
    pub rim_width: f32,
    pub salt: u32,
}

impl Rock {
    /// `edge` gives each column's point on the rock's outline, and the y, above or below, that it fills to.
    pub fn draw(&self, paint: &mut Painter, columns: RangeInclusive<i32>, edge: &dyn Fn(i32) -> (Vec2, f32)) {
        let edges: Vec<_> = columns.clone().map(edge).collect();
        for (column, pair) in columns.zip(edges.windows(2)) {
            let run = pair[1].0 - pair[0].0;
            let [left, right] = [0, 1].map(|side| self.corners(column + side as i32, pair[side], run.x));
            // The light comes from the right, where the suns are.
            let sunward = (run.y / run.x).clamp(-1.0, 1.0) * 0.3;
            for row in 0..ROWS.len() - 1 {
                let (a, b, c, d) = (
                    (left[row], row),
                    (right[row], row),
                    (right[row + 1], row + 1),
                    (left[row + 1], row + 1),
                );
                let dice = |which| scatter(column, row as i32, self.salt + which);
                let halves = if dice(0) < 0.5 { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] };
                for (which, [a, b, c]) in (1..).zip(halves) {
                    let light = 0.58 + sunward + 0.34 * dice(which);
                    let corners = [a, b, c, c];
                    paint.quad(
                        corners.map(|at| at.0),
                        corners.map(|at| self.deep.mix(self.lit, ROWS[at.1].1 * light)),
                    );
                }
            }
            let (left, right) = (left[ROWS.len() - 1], right[ROWS.len() - 1]);
            paint.quad([left, right, right.with_y(pair[1].1), left.with_y(pair[0].1)], [self.deep; 4]);
        }
        let width = self.rim_width * paint.point();
        paint.ribbon(
            &edges.iter().map(|edge| Knot { at: edge.0, width, color: self.rim }).collect::<Vec<_>>(),
        );
    }

    fn corners(&self, column: i32, (edge, end): (Vec2, f32), step: f32) -> [Vec2; ROWS.len()] {
        let room = end - edge.y;
        std::array::from_fn(|row| {
            let dice = |which| scatter(column, row as i32, self.salt + which) - 0.5;
            let inward = (ROWS[row].0 * self.depth * (1.0 + 0.7 * dice(5))).min(room.abs());
            edge + vec2(dice(6) * step.min(inward * 0.6) * 0.9, inward * room.signum())
        })
    }
}
