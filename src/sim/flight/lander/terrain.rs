//! The shape of everything that a lander can stand on or hit.

use crate::math::{Vec2, lerp, vec2};

/// Heights at even steps from left to right. It may be empty.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub left: f32,
    pub step: f32,
    pub ys: Vec<f32>,
}

impl Profile {
    pub fn point(&self, index: usize) -> Vec2 {
        vec2(self.left + self.step * index as f32, self.ys[index])
    }

    /// The line's y at `x`, if it reaches that far.
    pub fn at(&self, x: f32) -> Option<f32> {
        let place = (x - self.left) / self.step;
        let span = self.ys.get(place as usize..).filter(|span| place >= 0.0 && span.len() > 1)?;
        Some(lerp(span[0], span[1], place.fract()))
    }
}

/// A building, a deck or a station module.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub top_left: Vec2,
    pub size: Vec2,
}

/// How a site's blocks move together: under way, and rising and falling on a swell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drift {
    /// m/s to the right.
    pub speed: f32,
    /// Metres either way.
    pub heave: f32,
    pub phase: f32,
}

impl Drift {
    /// rad/s: a swell of about seven seconds.
    const SWELL: f32 = 0.9;

    pub fn offset(&self, seconds: f32) -> Vec2 {
        vec2(self.speed * seconds, self.heave * libm::sinf(seconds * Self::SWELL + self.phase))
    }

    pub fn velocity(&self, seconds: f32) -> Vec2 {
        vec2(self.speed, self.heave * Self::SWELL * libm::cosf(seconds * Self::SWELL + self.phase))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Terrain {
    pub ground: Profile,
    /// The ground is water, and touching it is a crash.
    pub sea: bool,
    /// The underside of a cavern's roof.
    pub ceiling: Profile,
    /// The top of the same roof.
    pub summit: Profile,
    pub blocks: Vec<Block>,
    pub drift: Drift,
}

/// The top of something solid.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub y: f32,
    pub velocity: Vec2,
}

impl Terrain {
    /// Level ground at y = 0, as far as `reach` metres either way.
    pub fn flat(reach: f32) -> Self {
        // Short segments keep contacts precise.
        const STEP: f32 = 500.0;
        let ys = vec![0.0; (2.0 * reach / STEP) as usize + 2];
        Self { ground: Profile { left: -reach - STEP / 2.0, step: STEP, ys }, ..Self::default() }
    }

    /// The first thing under `point` at a time, if there is anything.
    pub fn below(&self, point: Vec2, seconds: f32) -> Option<Surface> {
        let summit = self.summit.at(point.x).filter(|&y| y >= point.y);
        let land = summit.or(self.ground.at(point.x)).map(|y| Surface { y, velocity: Vec2::ZERO });
        let offset = self.drift.offset(seconds);
        let roofs = self.blocks.iter().filter_map(|block| {
            let from_corner = point - offset - block.top_left;
            let over = from_corner.y <= 0.0 && (0.0..=block.size.x).contains(&from_corner.x);
            over.then(|| Surface { y: block.top_left.y + offset.y, velocity: self.drift.velocity(seconds) })
        });
        roofs.chain(land).min_by(|a, b| a.y.total_cmp(&b.y))
    }
}
