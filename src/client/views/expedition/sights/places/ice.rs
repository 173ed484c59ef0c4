//! An ice field: drifting shards that part for the ship, and the frost that shows it cooling.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, progress, vec2};
use ramjet::modes::expedition::{Expedition, Place};
use ramjet::pack::Feature;

use super::{Easel, cells, place_color};
use crate::client::Context;
use crate::client::audio::Loop;
use crate::client::draw::color::WHITE;
use crate::client::draw::{Color, Rank, Type, scatter};
use crate::client::fx::{Burst, Fx, Speck};

const CELL: f32 = 78.0;
/// Shards give way within this many units of the ship, which shows that they are harmless.
const PARTING: f32 = 170.0;
const MIST: Color = Color::hex(0x2468b0);

pub fn draw(easel: &mut Easel, place: &Place, color: Color) {
    let (ship, point) = (easel.expedition.ship(), easel.paint.point());
    let ship = ship.previous.lerp(ship.position, easel.blend);
    easel.paint.glow(place.centre, place.radius * 1.5, MIST.shade(0.35).fade(0.7));
    easel
        .paint
        .sweep(place.centre, place.radius * 0.9, [0.0, TAU], true, &|_| (420.0, MIST.light().fade(0.13)));
    for (x, y) in cells(easel.view.inset(-CELL), CELL) {
        let chance = |salt| scatter(x, y, salt);
        let home = vec2(x as f32 + chance(1), y as f32 + chance(2)) * CELL;
        if chance(3) >= 0.75 * progress(place.radius * 1.04, place.radius * 0.85, home.distance(place.centre))
        {
            continue;
        }
        let (away, gap) = (home - ship).normalize_and_length();
        let at = home + away * 70.0 * progress(PARTING, 0.0, gap);
        let way = direction(chance(4) * TAU + easel.time * (chance(5) - 0.5) * 0.8);
        let size = 5.0 + 32.0 * chance(6).powi(4);
        let (long, wide) = (way * size, way.perp() * size * (0.35 + 0.25 * chance(7)));
        let corners = [at + long, at + wide + long * 0.2, at - long, at - wide - long * 0.1];
        let glint = (easel.time * 1.3 + chance(8) * TAU).sin().max(0.0).powi(8) * easel.glare;
        easel.paint.fan(&corners, color.fade(0.13 + 0.25 * glint));
        easel.paint.fan(&corners[..3], color.fade(0.16));
        easel.paint.outline(&corners, 1.1 * point, color.mix(WHITE, glint).shade(0.7 + 0.3 * chance(6)));
        if glint > 0.05 {
            for ray in [Vec2::X, Vec2::Y] {
                easel.paint.streak(corners[0], ray * 13.0 * point, 2.0 * point, WHITE.light().fade(glint));
            }
        }
    }
    if place.is_goal && !place.is_done {
        easel.dashes(place.centre, Place::PAD, 12, easel.time * 0.3, 3.0, color);
    }
}

/// Vapour streams off a ship that ice is cooling.
pub fn shed_frost(fx: &mut Fx, expedition: &Expedition) {
    let ship = expedition.ship();
    for place in expedition.map().iter().flat_map(|map| map.places()) {
        let kind = &expedition.pack()[place.kind];
        if matches!(kind.feature, Feature::Ice(_)) && place.centre.distance(ship.position) < place.radius {
            let puff = |speck, count, color| Burst {
                drift: ship.velocity * 0.3,
                ..Burst::new(speck, ship.position, count, color)
            };
            fx.burst(Burst {
                size: 34.0,
                life: 0.8,
                ..puff(Speck::Smoke, 0.7, place_color(kind).light().fade(0.3))
            });
            fx.burst(Burst { speed: 190.0, ..puff(Speck::Ember, 0.8, WHITE) });
        }
    }
}

pub fn draw_chill(cx: &mut Context, ship: Vec2, color: Color, inside: f32) {
    cx.paint.vignette(cx.safe.size().min_element() * 0.14, color.light().fade(0.2));
    cx.paint.text(
        "COOLING",
        ship,
        Type::new(12.0).bold().spaced().centered().outlined().color(color).ranked(Rank::News),
    );
    cx.audio.hold(Loop::Shimmer, inside, 0.7);
}
