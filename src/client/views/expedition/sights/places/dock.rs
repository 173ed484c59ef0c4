//! A dock: a lit pad in a cradle, and the gauge that says whether the ship is slow enough.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, lerp, progress, vec2};
use ramjet::modes::expedition::Place;
use ramjet::sim::Ship;

use super::{Easel, place_art};
use crate::client::draw::color::{DIM, GOLD, HURT, SCRAP, SPACE, WHITE};
use crate::client::draw::{Color, Painter, Rank, Rect, Type};

/// The share of the gauge that is slow enough.
const SAFE_SHARE: f32 = 0.3;

pub fn draw(easel: &mut Easel, place: &Place, color: Color, life: f32) {
    let (centre, point, steel) = (place.centre, easel.paint.point(), DIM.shade(0.55));
    let lit = steel.mix(color, life);
    easel.paint.glow(centre, place.radius * 1.1, color.light().fade(0.03 + 0.07 * life));
    easel.dashes(centre, place.radius, 72, 0.0, 1.5, lit.fade(0.45));
    for arm in 0..4 {
        let out = direction(place.turn + arm as f32 * TAU / 4.0);
        let at = |along: f32, across: f32| centre + out * (Place::PAD + along) + out.perp() * across;
        easel.plate(&[at(0.0, -16.0), at(170.0, -7.0), at(170.0, 7.0), at(0.0, 16.0)], steel);
        for (panel, side) in (0..3).flat_map(|panel| [(panel, 1.0), (panel, -1.0)]) {
            let from = 62.0 + panel as f32 * 36.0;
            let corners = [(from, 18.0), (from + 30.0, 18.0), (from + 30.0, 72.0), (from, 72.0)];
            easel.plate(&corners.map(|(along, across)| at(along, across * side)), Color::hex(0x3a5fa8));
        }
        easel.paint.glow(at(178.0, 0.0), 26.0, lit.light().fade(0.5 + 0.5 * easel.beat));
        // Approach lights run inward between the arms.
        let between = direction(place.turn + (arm as f32 + 0.5) * TAU / 4.0);
        for lamp in 0..7 {
            let along = lamp as f32 / 6.0;
            let glow = (1.0 - (easel.time * 0.8 - along).rem_euclid(1.0)).powi(3) * life;
            for side in [-1.0, 1.0] {
                let at = centre
                    + between * lerp(place.radius, Place::PAD + 50.0, along)
                    + between.perp() * side * 42.0;
                easel.paint.glow(at, 24.0, color.light().fade(0.8 * glow));
                easel.paint.disc(at, 3.5, lit.shade(0.6 + 0.4 * glow));
            }
        }
    }
    let deck: [Vec2; 8] = std::array::from_fn(|corner| {
        centre + direction(place.turn + (corner as f32 + 0.5) * TAU / 8.0) * Place::PAD * 1.2
    });
    easel.plate(&deck, steel);
    easel.paint.disc(centre, Place::PAD, SPACE.mix(lit, 0.1));
    easel.paint.sweep(centre, Place::PAD, [0.0, TAU], true, &|_| (60.0, color.light().fade(0.5 * life)));
    easel.paint.ring(centre, Place::PAD, 2.4 * point, lit);
    easel.dashes(centre, Place::PAD * 0.66, 16, place.turn, 2.0, lit.fade(0.5));
    easel.paint.icon(&place_art(&easel.expedition.pack()[place.kind]), centre, 50.0, lit.fade(0.45));
    let filled = if place.is_done { life } else { place.progress };
    if filled > 0.0 {
        easel.paint.disc(centre, Place::PAD * filled, color.fade(0.2 * life));
        easel.paint.arc(
            centre,
            Place::PAD - 14.0,
            [0.0, TAU * filled],
            16.0,
            color.mix(WHITE, 0.3).fade(life),
        );
    }
}

/// A bar under the ship, whose needle must be in the green.
pub fn draw_gauge(paint: &mut Painter, place: &Place, ship: &Ship, at: Vec2) {
    let bar = Rect::around(at, vec2(110.0, 6.0));
    let (words, color) = match () {
        () if place.is_underway => ("HOLD", SCRAP),
        () if ship.is_thrusting() && ship.position.distance(place.centre) < Place::PAD => ("LET GO", GOLD),
        () if ship.speed() < Place::DOCKING_SPEED => ("ONTO THE PAD", SCRAP),
        () => ("TOO FAST", HURT),
    };
    let needle = bar.at(progress(0.0, 1.0, SAFE_SHARE * (ship.speed() / Place::DOCKING_SPEED).sqrt()), 0.5);
    let plate = Rect { h: 32.0, ..bar }.inset(-7.0);
    paint.reserve(plate, Rank::Warning);
    paint.rect(plate, 8.0, SPACE.fade(0.8));
    paint.rect(bar, 3.0, HURT.shade(0.6));
    paint.rect(Rect { w: bar.w * SAFE_SHARE, ..bar }, 3.0, SCRAP);
    paint.line(needle - Vec2::Y * 7.0, needle + Vec2::Y * 7.0, 3.0, WHITE);
    paint.text(
        words,
        bar.center() + Vec2::Y * 19.0,
        Type::new(13.0).bold().centered().outlined().color(color),
    );
}
