//! Which part of the grid is on screen, and how large.

use ramjet::math::{Vec2, lerp, vec2};
use ramjet::spec::{GRID_SIZE, Spot};

use crate::client::Context;
use crate::client::draw::camera::ease;
use crate::client::draw::{Affine2, Rect};
use crate::client::ui::TARGET;

/// A small ship is shown on a grid of at least this many cells, to leave room to build.
const FEWEST_CELLS: f32 = 7.0;
const LAST: f32 = GRID_SIZE as f32 - 1.0;

#[derive(Clone, Copy, Default)]
struct Framing {
    /// In cells.
    middle: Vec2,
    /// The side of a cell, in points.
    size: f32,
}

/// It holds still for as long as the ship fits, since a grid that moves after each tap is hard to hit.
#[derive(Default)]
pub struct GridView {
    pub rect: Rect,
    /// Cells are kept as large as a fingertip, and a drag pans.
    pub magnified: bool,
    now: Framing,
    goal: Framing,
}

pub fn center_of([column, row]: Spot) -> Vec2 {
    vec2(column as f32, row as f32)
}

impl GridView {
    /// Eases toward showing the ship with an empty cell all round it, unless a finger is `held` on it.
    pub fn follow(&mut self, rect: Rect, bounds: [Spot; 2], held: bool, seconds: f32) {
        let [low, high] = bounds.map(center_of);
        let (low, high) = ((low - 1.0).max(Vec2::ZERO), (high + 1.0).min(Vec2::splat(LAST)));
        let resized = std::mem::replace(&mut self.rect, rect) != rect;
        let reach = rect.size() / self.goal.size / 2.0 - 0.49;
        let fits = (low - self.goal.middle).abs().max((high - self.goal.middle).abs()).cmple(reach).all();
        if self.magnified {
            self.goal.size = TARGET;
        } else if resized || (!fits && !held) {
            let roomy = (rect.size().min_element() / FEWEST_CELLS).max(TARGET);
            let size = (rect.size() / (high - low + 1.0)).min_element().min(roomy);
            self.goal = Framing { middle: low.midpoint(high), size };
        }
        let t = if resized { 1.0 } else { ease(16.0, seconds) };
        self.now = Framing {
            middle: self.now.middle.lerp(self.goal.middle, t),
            size: lerp(self.now.size, self.goal.size, t),
        };
    }

    /// Whether there is a reason to offer magnifying.
    pub fn is_cramped(&self) -> bool {
        self.magnified || self.goal.size < TARGET - 0.5
    }

    pub fn pan(&mut self, by: Vec2) {
        self.goal.middle = (self.goal.middle - by / self.now.size).clamp(Vec2::ZERO, Vec2::splat(LAST));
        self.now.middle = self.goal.middle;
    }

    /// Where this frame's direction key takes a cursor. At the edge the step is left alone, and carries the focus
    /// off the grid.
    pub fn step(&self, cx: &mut Context, [column, row]: Spot, focused: bool) -> Spot {
        let stepped = |step: Vec2| [column + step.x as i32, row + step.y as i32];
        stepped(cx.ui.take_step(|step| focused && self.shows(stepped(step))).unwrap_or_default())
    }

    /// From cells to points.
    pub fn frame(&self) -> Affine2 {
        let Framing { middle, size } = self.now;
        Affine2::from_scale_angle_translation(Vec2::splat(size), 0.0, self.rect.center() - middle * size)
    }

    pub fn spot_at(&self, point: Vec2) -> Option<Spot> {
        let spot =
            self.frame().inverse().transform_point2(point).round().to_array().map(|along| along as i32);
        (self.rect.contains(point) && is_on_grid(spot)).then_some(spot)
    }

    pub fn shows(&self, spot: Spot) -> bool {
        is_on_grid(spot) && self.rect.contains(self.frame().transform_point2(center_of(spot)))
    }
}

fn is_on_grid(spot: Spot) -> bool {
    spot.iter().all(|along| (0..GRID_SIZE as i32).contains(along))
}
