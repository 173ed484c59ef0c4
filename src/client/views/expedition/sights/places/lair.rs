//! The lair: a ring of fangs round a seal, which becomes a whirlpool once enough goals are done.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, lerp, progress};
use ramjet::modes::expedition::Place;

use super::super::tally::draw_diamond;
use super::Easel;
use crate::client::draw::color::{DIM, GOLD, SPACE, WHITE};
use crate::client::draw::{Color, Knot, icons, scatter};

/// The radius of the seal in its middle, in units.
pub const SEAL: f32 = 210.0;
const FANGS: u32 = 30;
const ARMS: i32 = 60;

pub fn draw(easel: &mut Easel, place: &Place, color: Color) {
    let (centre, radius, point) = (place.centre, place.radius, easel.paint.point());
    let shut = easel.expedition.map().filter(|map| !map.is_lair_open());
    let rim = if shut.is_some() { color.mix(DIM, 0.3).shade(0.7) } else { color };
    easel.paint.disc(centre, radius, SPACE.fade(if shut.is_some() { 0.6 } else { 0.8 }));
    if let Some(map) = shut {
        easel.paint.glow(centre, radius, color.light().fade(0.08 + 0.1 * easel.beat));
        for blade in 0..8 {
            let at = |turn: f32, reach: f32| centre + direction((blade as f32 + turn) * TAU / 8.0) * reach;
            easel.paint.line(at(0.0, SEAL), at(0.9, radius), 1.5 * point, rim.fade(0.6));
            easel.plate(&[at(0.0, SEAL), at(1.0, SEAL), at(1.6, SEAL * 0.62), at(0.6, SEAL * 0.62)], rim);
        }
        easel.paint.icon(icons::LOCK, centre - Vec2::Y * 38.0, 36.0, color);
        for goal in 0..map.goals_needed() {
            let across =
                (goal as f32 - (map.goals_needed() - 1) as f32 / 2.0) * 170.0 / map.goals_needed() as f32;
            draw_diamond(easel.paint, centre + Vec2::new(across, 40.0), 20.0, goal < map.goals_done(), GOLD);
        }
    } else {
        easel.paint.sweep(centre, radius, [0.0, TAU], true, &|_| {
            (620.0, color.light().fade(0.4 + 0.15 * easel.beat))
        });
        draw_whirlpool(easel, place, color);
    }
    easel.paint.ring(centre, radius, if shut.is_some() { 2.0 } else { 4.0 } * point, rim);
    for fang in 0..FANGS {
        let at = |turn: f32, reach: f32| {
            centre + direction((fang as f32 + turn) * TAU / FANGS as f32) * (radius + reach)
        };
        let length = if fang % 2 == 0 { 150.0 } else { 90.0 };
        if easel.sees(at(0.0, 0.0), 200.0) {
            easel.plate(&[at(0.0, 44.0), at(0.26, 0.0), at(0.2, -length), at(-0.26, 0.0)], rim);
        }
    }
}

fn draw_whirlpool(easel: &mut Easel, place: &Place, color: Color) {
    for arm in 0..ARMS {
        let fallen = (easel.time * 0.3 + scatter(arm, 0, 9)).fract();
        let knots: [Knot; 12] = std::array::from_fn(|joint| {
            let (along, shown) =
                (joint as f32 / 11.0, progress(0.0, 0.15, fallen) * progress(1.0, 0.7, fallen));
            let depth = fallen * 0.75 + along * 0.25;
            let way = direction(scatter(arm, 1, 9) * TAU + depth * depth * 3.0 + depth);
            let light = color.mix(WHITE, 0.4 * along * scatter(arm, 2, 9)).light().fade(along * shown);
            Knot {
                at: place.centre + way * place.radius * lerp(1.5, 0.05, depth),
                width: 1.0 + 4.0 * along,
                color: light,
            }
        });
        easel.paint.ribbon(&knots);
    }
    easel.paint.glow(place.centre, SEAL * 2.0, color.light());
}
