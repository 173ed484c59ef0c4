//! The dotted line of where the player is drifting, and the bounce that a spring would make of it.

use ramjet::math::{DT, Vec2, progress};
use ramjet::modes::race::{PLAYER, Race};
use ramjet::sim::flight::saucer::{CHARGE_TICKS, Field, RADIUS, SCRAPE_SPEED};

use super::looks::SPRING;
use crate::client::draw::color::{HURT, PLAYER as CYAN};
use crate::client::draw::{Color, Painter};

/// As long as a charge lasts, so a wall that shows on the line is one that a spring bought now will cover.
const SECONDS: f32 = CHARGE_TICKS as f32 * DT;
const DOT_SPACING: f32 = 20.0;

pub fn draw(paint: &mut Painter, race: &Race, at: Vec2) {
    let rink = &race.scene().rink;
    let saucer = &rink.saucers[PLAYER];
    let Some(touch) = rink.wall_ahead(saucer, SECONDS).filter(|touch| touch.speed >= SCRAPE_SPEED) else {
        return dots(paint, at, saucer.velocity * SECONDS, CYAN.fade(0.75));
    };
    let color = if saucer.field() == Some(Field::Spring) { SPRING } else { HURT };
    let color = color.fade(0.4 + 0.6 * progress(SECONDS, SECONDS * 0.6, touch.time));
    let (rebound, _) = Field::against_wall(saucer.field());
    let after = saucer.velocity + touch.normal * touch.speed * (1.0 + rebound);
    dots(paint, at, touch.centre - at, CYAN);
    dots(paint, touch.centre, after * 0.45, color);
    paint.ring(touch.centre, RADIUS * 0.8, 1.8 * paint.point(), color);
    paint.streak(touch.centre - touch.normal * RADIUS, touch.normal.perp() * 60.0, 18.0, color.light());
}

fn dots(paint: &mut Painter, from: Vec2, path: Vec2, color: Color) {
    let (way, length) = path.normalize_and_length();
    for along in (2..(length / DOT_SPACING) as u32).map(|dot| dot as f32 * DOT_SPACING) {
        paint.disc(from + way * along, 1.8 * paint.point(), color.fade(1.0 - 0.6 * along / length));
    }
}
