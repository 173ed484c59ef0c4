//! The ribbon of exhaust that an engine leaves behind.

use std::collections::VecDeque;

use ramjet::math::Vec2;

use crate::client::draw::color::WHITE;
use crate::client::draw::{Color, Knot, Painter};

/// Nothing flies this far in a tick. An engine that has was put somewhere new, and its trail stays behind.
const LONGEST_STEP: f32 = 200.0;

#[derive(Clone, Copy)]
struct Puff {
    at: Vec2,
    velocity: Vec2,
    color: Color,
}

/// Newest first, one puff a tick.
pub struct Trail {
    puffs: VecDeque<Puff>,
    length: usize,
}

impl Trail {
    /// A trail that lasts this many ticks.
    pub fn new(ticks: usize) -> Self {
        Self { puffs: VecDeque::new(), length: ticks }
    }

    /// Call once a tick. `blown` is the exhaust's own step per tick; a clear colour leaves a gap.
    pub fn extend(&mut self, at: Vec2, blown: Vec2, color: Color) {
        if self.puffs.front().is_some_and(|last| last.at.distance(at) > LONGEST_STEP) {
            self.puffs.clear();
        }
        for puff in &mut self.puffs {
            puff.at += puff.velocity;
            puff.velocity *= 0.9;
        }
        // Each puff drifts toward its neighbours, or a bump would leave a kink that the ribbon folds over.
        for at in 2..self.puffs.len().saturating_sub(1) {
            let between = self.puffs[at - 1].at.midpoint(self.puffs[at + 1].at);
            self.puffs[at].at = self.puffs[at].at.lerp(between, 0.5);
        }
        self.puffs.truncate(self.length - 1);
        self.puffs.push_front(Puff { at, velocity: blown, color });
    }

    /// `nozzle` is where the engine is drawn in this frame, a little behind the newest puff.
    pub fn draw(&self, paint: &mut Painter, nozzle: Vec2, width: f32) {
        // Puffs that have bunched up have no direction between them, so only the first is kept.
        let mut spaced: Vec<(usize, Puff)> = Vec::with_capacity(self.length);
        for (index, &puff) in self.puffs.iter().enumerate() {
            if spaced.last().is_none_or(|(_, last)| last.at.distance(puff.at) > width * 0.6) {
                spaced.push((index, if index == 0 { Puff { at: nozzle, ..puff } } else { puff }));
            }
        }
        let layer = |style: &dyn Fn(f32, Color) -> (f32, Color)| -> Vec<Knot> {
            let knot = |(at, &(index, puff)): (usize, &(usize, Puff))| {
                let (share, color) = style(1.0 - index as f32 / self.length as f32, puff.color);
                let tip = ((spaced.len() - 1 - at) as f32 / 4.0).min(1.0);
                Knot { at: puff.at, width: width * share, color: color.light().fade(tip) }
            };
            spaced.iter().enumerate().map(knot).collect()
        };
        paint.soft_ribbon(&layer(&|left, color| (2.0 + 3.0 * left, color.fade(0.5 * left))));
        paint.ribbon(&layer(&|left, color| (0.15 + 0.85 * left * left, color.fade(0.75 * left * left))));
        let white_hot = |left: f32, color: Color| WHITE.fade(color.strength() * left.powi(4));
        paint.ribbon(&layer(&|left, color| (0.45 * left * left, white_hot(left, color))));
    }
}
