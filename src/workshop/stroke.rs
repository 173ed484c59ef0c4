//! What a finger has done on a level, in the level's own units with y down.

use crate::math::{Vec2, nearest_on_segment};

#[derive(Clone, Debug)]
pub struct Stroke {
    /// At least one.
    pub points: Vec<Vec2>,
    /// How far a fingertip reaches, across and down.
    pub fingertip: Vec2,
}

impl Stroke {
    pub fn start(&self) -> Vec2 {
        self.points[0].round()
    }

    pub fn end(&self) -> Vec2 {
        self.points[self.points.len() - 1].round()
    }

    pub(super) fn is_tap(&self) -> bool {
        self.points.iter().all(|point| self.fingertips_to(*point) < 0.5)
    }

    /// From where it began.
    pub(super) fn fingertips_to(&self, point: Vec2) -> f32 {
        ((point - self.start()) / self.fingertip).length()
    }

    /// Which of these it began nearest, if that is within so many fingertips.
    pub(super) fn nearest(&self, places: &mut dyn Iterator<Item = Vec2>, mut within: f32) -> Option<usize> {
        let mut found = None;
        for (index, gap) in places.map(|place| self.fingertips_to(place)).enumerate() {
            if gap < within {
                (found, within) = (Some(index), gap);
            }
        }
        found
    }
}

/// The fewest of the points that keep a line within `tolerance` of them all, in whole units.
pub(super) fn simplify(points: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    let [first, .., last] = *points else { return points.iter().map(|point| point.round()).collect() };
    let (mut farthest, mut gap) = (0, tolerance);
    for (index, point) in points.iter().enumerate() {
        let off = point.distance(if first == last { first } else { nearest_on_segment(*point, first, last) });
        if off > gap {
            (farthest, gap) = (index, off);
        }
    }
    if farthest == 0 {
        return vec![first.round(), last.round()];
    }
    let mut kept = simplify(&points[..=farthest], tolerance);
    kept.extend(&simplify(&points[farthest..], tolerance)[1..]);
    kept
}

/// The choice after `now` in a round of them, which rises.
pub(super) fn next_of(choices: &[f32], now: f32) -> f32 {
    choices.iter().copied().find(|choice| *choice > now).unwrap_or(choices[0])
}
