//! What hangs in a sector's sky: a landmark, far shapes and weather, all drawn from the pack.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, lerp, vec2};
use ramjet::pack::Scenery;

use super::motifs::drawing;
use crate::client::draw::{Color, Painter, Placement, Rect, scatter};

const MOST_LAYERS: usize = 8;
/// Sizes are given for a window with the area of a square of this side, in points.
const USUAL_SIDE: f32 = 800.0;

/// Fills a window, as seen from `eye` in the world. Draws in points.
pub fn draw(paint: &mut Painter, scenery: &Scenery, window: Rect, eye: Vec2, seconds: f32) {
    let scale = (window.w * window.h).sqrt() / USUAL_SIDE;
    for (layer, salt) in scenery.decor.iter().take(MOST_LAYERS).zip((100..).step_by(10)) {
        let largest = layer.size[0].max(layer.size[1]) * scale;
        let art = drawing(&layer.art, &[]);
        let sprite = (!art.is_empty()).then(|| paint.sprite(&art, largest));
        let color = Color::hex(layer.color.0);
        let color = if layer.glows { color.light() } else { color }.fade(layer.opacity);
        let shift = (eye * layer.parallax - Vec2::from(layer.drift) * seconds) * scale;
        let mut stamp = |at: Vec2, size: f32, tilt: f32| {
            let radius = lerp(layer.size[0], layer.size[1], size) * scale;
            let heading = tilt * layer.tilt * TAU + layer.spin * seconds;
            match sprite {
                Some(sprite) => paint.stamp(sprite, Placement::new(at, radius).heading(heading), color),
                None if layer.glows => paint.glow(at, radius, color),
                None => paint.disc(at, radius, color),
            }
        };
        let Some(spacing) = layer.spacing.map(|spacing| spacing * scale) else {
            // A landmark sways about its place, so that it is never lost, and is not taken for a thing in the way.
            let sway = shift / window.size() * 4.0;
            stamp(window.at(0.82 - 0.12 * sway.x.sin(), 0.24 - 0.1 * sway.y.sin()), 1.0, 0.5);
            continue;
        };
        let reach = window.size() / 2.0 + largest * 1.5;
        let [first, last] =
            [shift - reach, shift + reach].map(|corner| (corner / spacing).floor().as_ivec2());
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let dice = |which: u32| scatter(x, y, salt + which);
            let at = vec2(x as f32 + dice(0), y as f32 + dice(1)) * spacing - shift;
            stamp(window.center() + at, dice(2), dice(3) - 0.5);
        }
    }
}
