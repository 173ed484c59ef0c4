//! A small map of the whole sector.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::{Expedition, Map};

use super::{place_art, place_color, storm};
use crate::client::draw::color::{DIM, EDGE, PANEL, PLAYER, SPACE, VIOLET};
use crate::client::draw::{Painter, Placement, Rect, Type, icons};

/// A smaller map than this has no room for names, in points.
const NAMED_FROM: f32 = 230.0;

pub fn draw(paint: &mut Painter, expedition: &Expedition, map: &Map, room: Rect) {
    let (ship, has_names) = (expedition.ship(), room.size().min_element() >= NAMED_FROM);
    let spots = map.places().iter().map(|place| place.centre);
    let (low, high) =
        spots.fold((ship.position, ship.position), |(low, high), at| (low.min(at), high.max(at)));
    let inner = if has_names { room.inset_by(42.0, 32.0) } else { room.inset(16.0) };
    let scale = (inner.size() / (high - low).max(Vec2::ONE)).min_element();
    let chart = |at: Vec2| inner.center() + (at - low.midpoint(high)) * scale;
    paint.rect(room, 12.0, PANEL.mix(SPACE, 0.5).fade(0.92));
    paint.clip(Some(room.inset(2.0)));
    for river in map.rivers() {
        let points: Vec<Vec2> = river.points.iter().copied().map(chart).collect();
        paint.path(&points, 1.6, VIOLET.mix(PANEL, 0.55));
    }
    if let Some(storm) = expedition.storm() {
        let (centre, radius, depth) = (chart(storm.centre), storm.radius * scale, room.size().length());
        paint.ring(centre, radius + depth / 2.0, depth, storm::CLOUD.fade(0.3));
        paint.ring(centre, radius, 1.5, storm::GLARE);
    }
    paint.clip(None);
    paint.frame(room, 12.0, 1.0, EDGE);
    let size = if has_names { 12.0 } else { 9.0 };
    for place in map.places() {
        let (kind, at) = (&expedition.pack()[place.kind], chart(place.centre));
        let is_idle = place.is_done || (std::ptr::eq(place, map.lair()) && !map.is_lair_open());
        let color = if is_idle { place_color(kind).mix(DIM, 0.6).shade(0.7) } else { place_color(kind) };
        paint.disc(at, size, SPACE);
        paint.ring(at, size, if place.is_marked { 2.0 } else { 0.8 }, color);
        paint.icon(
            &if place.is_done { icons::CHECK.to_vec() } else { place_art(kind) },
            at,
            size * 0.58,
            color,
        );
        if has_names {
            let is_shut = is_idle && !place.is_done;
            let name = if is_shut {
                format!("{}: {} goals open it", kind.name, map.goals_needed())
            } else {
                kind.name.clone()
            };
            let ink = if is_shut { place_color(kind) } else { color };
            paint.text(&name, at + vec2(0.0, 21.0), Type::new(12.0).centered().outlined().color(ink));
        }
    }
    let here = chart(ship.position);
    paint.glow(here, 34.0, PLAYER.light().fade(0.7));
    paint.disc(here, size - 1.0, PLAYER);
    paint.art(icons::POINTER, Placement::new(here, size * 0.6).heading(ship.heading), SPACE);
}
