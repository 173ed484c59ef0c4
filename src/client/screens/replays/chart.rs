//! A run's path as a picture, glowing hotter where it was faster.

use ramjet::math::{Vec2, heading_of, vec2};
use ramjet::modes::Mode;
use ramjet::replay::Ghost;

use crate::client::draw::color::{EDGE, GOLD, HEAT, PLAYER, WHITE};
use crate::client::draw::{Knot, Painter, Placement, Rect, icons};

const MOST_POINTS: u32 = 900;
/// A landing is far longer than it is high, so its height may be stretched by up to this much.
const MOST_STRETCH: f32 = 4.0;

pub struct Chart {
    /// Evenly spaced in time, about the middle of the path, each with its speed, where 1 is fast.
    points: Vec<(Vec2, f32)>,
    extent: Vec2,
    stretch: f32,
}

impl Chart {
    pub fn new(ghost: &Ghost) -> Self {
        let ticks = ghost.summary().ticks;
        let steps = (ticks / 6).clamp(1, MOST_POINTS);
        let place = |step: u32| Some(ghost.pose_at(ticks as f32 * step as f32 / steps as f32)?.position);
        let mut places: Vec<Vec2> = (0..=steps).filter_map(place).collect();
        if ghost.summary().known_mode() == Some(Mode::Expedition) {
            close_jumps(&mut places);
            smooth(&mut places);
        }
        let low = places.iter().copied().fold(Vec2::INFINITY, Vec2::min);
        let high = places.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
        let stride = |index: usize| places[index].distance(places[index.saturating_sub(1)]);
        let fast = 1.6 * mean_stride(&places) + f32::EPSILON;
        Self {
            points: (0..places.len())
                .map(|at| (places[at] - low.midpoint(high), stride(at) / fast))
                .collect(),
            extent: (high - low).max(Vec2::ONE),
            stretch: if ghost.summary().known_mode() == Some(Mode::Landing) { MOST_STRETCH } else { 1.0 },
        }
    }

    /// Draws the path, lit up to the craft, which is a fraction `flown` of the way along.
    pub fn draw(&self, paint: &mut Painter, rect: Rect, flown: f32) {
        graticule(paint, rect);
        let fit = rect.size().max(Vec2::ONE) / self.extent;
        let scale = vec2(fit.min_element(), fit.y.min(fit.x * self.stretch));
        let head = flown.clamp(0.0, 1.0) * self.points.len().saturating_sub(1) as f32;
        let knot = |(index, (at, speed)): (usize, &(Vec2, f32))| {
            let lit =
                if index as f32 <= head { 0.65 + 0.35 * (index as f32 + 1.0) / (head + 1.0) } else { 0.4 };
            let color = PLAYER.mix(GOLD, (speed - 0.35) / 0.3).mix(HEAT, (speed - 0.65) / 0.25);
            Knot { at: rect.center() + *at * scale, width: 1.8, color: color.fade(lit) }
        };
        let mut knots: Vec<Knot> = self.points.iter().enumerate().map(knot).collect();
        let craft = craft_on(&knots, head);
        // A ribbon needs a direction at every knot.
        knots.dedup_by(|next, kept| next.at.distance(kept.at) < 2.5);
        if knots.len() > 1 {
            let sleeve = |knot: &Knot| Knot { width: 13.0, color: knot.color.light().fade(0.28), ..*knot };
            paint.soft_ribbon(&knots.iter().map(sleeve).collect::<Vec<_>>());
            paint.ribbon(&knots);
        }
        if let Some(craft) = craft {
            paint.ring(knots[0].at, 4.5, 1.5, WHITE.fade(0.7));
            paint.disc(knots[knots.len() - 1].at, 3.5, WHITE);
            paint.glow(craft.at, 26.0, PLAYER.light().fade(0.45));
            paint.art(icons::SHIP, craft, PLAYER);
        }
    }
}

fn mean_stride(places: &[Vec2]) -> f32 {
    places.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>() / places.len().max(1) as f32
}

/// Joins the sectors and routes of an Expedition end to end, since each has a map of its own.
fn close_jumps(places: &mut [Vec2]) {
    let longest = 5.0 * mean_stride(places);
    let mut shift = Vec2::ZERO;
    for index in 1..places.len() {
        let stride = places[index] + shift - places[index - 1];
        if stride.length() > longest {
            shift -= stride;
        }
        places[index] += shift;
    }
}

/// A dogfight is far finer than a chart of a whole run can show, and would only fur the line.
fn smooth(places: &mut [Vec2]) {
    for _ in 0..3 {
        for index in 2..places.len() {
            places[index - 1] = places[index - 1].midpoint(places[index - 2].midpoint(places[index]));
        }
    }
}

/// A faint grid of dots, to make a map of the card.
fn graticule(paint: &mut Painter, rect: Rect) {
    const SPACING: f32 = 32.0;
    let [across, down] = (rect.size() / SPACING / 2.0 + 0.3).to_array().map(|reach| reach as i32);
    for (column, row) in (-across..=across).flat_map(|column| (-down..=down).map(move |row| (column, row))) {
        paint.disc(rect.center() + vec2(column as f32, row as f32) * SPACING, 1.0, EDGE.fade(0.8));
    }
}

fn craft_on(knots: &[Knot], head: f32) -> Option<Placement> {
    let index = head as usize;
    let from = knots.get(index)?.at;
    let at = from.lerp(knots.get(index + 1).map_or(from, |next| next.at), head.fract());
    let behind = knots[..=index].iter().rev().map(|knot| knot.at).find(|earlier| earlier.distance(at) > 4.0);
    Some(Placement::new(at, 10.0).heading(behind.map_or(0.0, |behind| heading_of(at - behind))))
}
