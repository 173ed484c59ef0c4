//! A sling: a black well in a disc of falling light, and the band to dive through.

use std::f32::consts::TAU;

use ramjet::math::{direction, lerp, progress};
use ramjet::modes::expedition::Place;

use super::Easel;
use crate::client::draw::color::{GOLD, SPACE, WHITE};
use crate::client::draw::{Color, scatter};

/// Wide enough to hide the rock that the ship would hit.
const HORIZON: f32 = Place::WELL + 8.0;
const STREAKS: i32 = 170;
const HALO: Color = Color::hex(0x8a3a30);

pub fn draw(easel: &mut Easel, place: &Place, color: Color) {
    let (centre, dive, point) = (place.centre, place.dive_radius(), easel.paint.point());
    // It swallows the light of the sky, and of the motes too.
    easel.paint.glow(centre, place.radius * 1.6, SPACE.fade(0.9));
    easel.paint.glow(centre, place.radius * 0.8, HALO.light().fade(0.2));
    for ring in 0..5 {
        let fallen = (ring as f32 + (easel.time * 0.35).fract()) / 5.0;
        let shown = progress(0.0, 0.25, fallen) * progress(1.0, 0.8, fallen);
        easel.dashes(centre, lerp(place.radius, dive, fallen), 90, 0.0, 1.2, color.fade(0.28 * shown));
    }
    let band = if place.is_underway { GOLD } else { color.fade(0.75 + 0.25 * easel.beat) };
    easel.paint.sweep(centre, dive * 0.86, [0.0, TAU], true, &|_| (dive * 0.36, band.light().fade(0.2)));
    easel.paint.ring(centre, dive, 1.8 * point, band);
    let ship = easel.expedition.ship();
    let sense = 1_f32.copysign((ship.position - centre).perp_dot(ship.velocity));
    for mark in 0..14 {
        let outward = direction(mark as f32 * TAU / 14.0 + easel.time * 0.4 * sense);
        easel.chevron(centre + outward * dive * 0.88, outward.perp() * sense, 17.0, band);
    }
    if !easel.sees(centre, dive) {
        return;
    }
    easel.paint.glow(centre, HORIZON * 2.4, color.light().fade(0.6));
    for streak in 0..STREAKS {
        let out = scatter(streak, 0, 3).powi(2);
        let (radius, length) = (HORIZON * (1.04 + 1.25 * out), 0.25 + 0.7 * scatter(streak, 1, 3));
        let from = scatter(streak, 2, 3) * TAU + easel.time * 2.4 * (HORIZON / radius).powf(1.5);
        let light = color.mix(WHITE, 0.35 - out).light().fade(0.6 - 0.45 * out);
        easel
            .paint
            .sweep(centre, radius, [from, from + length], false, &|along| (1.3 * point, light.fade(along)));
    }
    easel.paint.sweep(centre, HORIZON, [0.0, TAU], true, &|_| (46.0, color.light()));
    easel.paint.disc(centre, HORIZON, Color::hex(0x000000));
    easel.paint.ring(centre, HORIZON, 2.6 * point, color.mix(WHITE, 0.65));
}
