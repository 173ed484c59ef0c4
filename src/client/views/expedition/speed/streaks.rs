//! Dust that streaks past, thicker and longer with each stage.

use ramjet::math::{Vec2, progress, vec2};

use crate::client::draw::camera::Camera;
use crate::client::draw::{Color, Knot, Painter, scatter};

/// Each square of this many units holds one streak.
const SPACING: f32 = 170.0;
/// The dust is nearer the eye than the ship is, so it passes this much faster.
const PARALLAX: f32 = 1.7;
/// A streak is as long as the way that it moves in this many seconds.
const EXPOSURE: f32 = 0.075;

/// `rush` is the ship's speed as a multiple of its top speed at Mach 1. Draws under the camera's transform.
pub fn draw(paint: &mut Painter, camera: &Camera, ship: Vec2, velocity: Vec2, rush: f32, color: Color) {
    let plenty = progress(0.95, 4.5, rush).sqrt();
    if plenty == 0.0 {
        return;
    }
    let (length, shift) = (velocity * PARALLAX * EXPOSURE, camera.center * (PARALLAX - 1.0));
    let view = camera.view(length.length() / 2.0);
    let [first, last] =
        [view.at(0.0, 0.0), view.at(1.0, 1.0)].map(|corner| ((corner + shift) / SPACING).floor().as_ivec2());
    let (width, clear) = (1.4 * paint.point(), view.size().min_element() * 0.4);
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        let dice = |which: u32| scatter(x, y, 70 + which);
        let at = vec2(x as f32 + dice(0), y as f32 + dice(1)) * SPACING - shift;
        // The ship's own line stays clear, which frames it as a tunnel would.
        let aside = (at - ship).perp_dot(length.normalize_or_zero()).abs();
        let shown = progress(0.0, 0.25, plenty - dice(2)) * progress(clear * 0.25, clear, aside);
        if shown > 0.0 {
            let (half, color) =
                (length * (0.25 + 0.35 * dice(3)), color.light().fade(shown * (0.16 + 0.3 * dice(4))));
            let knot =
                |along: f32, opacity: f32| Knot { at: at + half * along, width, color: color.fade(opacity) };
            paint.ribbon(&[knot(-1.0, 0.0), knot(-0.6, 1.0), knot(1.0, 0.0)]);
        }
    }
}
