//! The screens before and after the Landing.

mod picker;
mod results;

pub use picker::open;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::landing::grade::Medal;
pub use results::results;

use crate::client::draw::color::{EDGE, GOLD, SPACE};
use crate::client::draw::{Color, Painter};

fn medal_color(medal: Medal) -> Color {
    [Color::hex(0xe0925a), Color::hex(0xcfd9f0), GOLD][medal as usize]
}

/// A medal, with a pip for each rank so that colour is not the only sign; or the empty place for one.
fn draw_medal(paint: &mut Painter, medal: Option<Medal>, at: Vec2, radius: f32) {
    let Some(medal) = medal else { return paint.ring(at, radius * 0.8, 1.5, EDGE) };
    let (color, pips) = (medal_color(medal), medal as usize + 1);
    paint.glow(at, radius * 2.2, color.light().fade(0.4));
    paint.disc(at, radius, color);
    for pip in 0..pips {
        let rise = (pip as f32 - (pips - 1) as f32 / 2.0) * radius * 0.42;
        let chevron = [vec2(-0.5, 0.14), vec2(0.0, -0.14), vec2(0.5, 0.14)];
        paint.path(&chevron.map(|point| at + point * radius + Vec2::Y * rise), radius * 0.17, SPACE);
    }
}
