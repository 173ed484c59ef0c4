//! The places with something in the middle to fly through: a reef's cache, a vault and a nest.
//!
//! `life` falls from 1 to 0 once the place is done.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, lerp, progress, vec2};
use ramjet::modes::expedition::Place;

use super::Easel;
use crate::client::draw::color::{DIM, HURT, SCRAP, SPACE, VIOLET, WHITE};
use crate::client::draw::{Color, Knot, Type, scatter};

const PLATES: u32 = 12;
const TENDRILS: i32 = 15;

pub fn draw_cache(easel: &mut Easel, place: &Place, color: Color, life: f32) {
    let (centre, lit) = (place.centre, color.fade(life));
    easel.paint.glow(centre, place.radius, lit.light().fade(0.08));
    draw_rays(easel, centre, place.radius * 0.8, lit);
    let rim = DIM.shade(0.5).mix(color, life);
    easel.dashes(centre, Place::CACHE * 1.25, 6, easel.time * 0.6, 3.0, rim);
    easel.dashes(centre, Place::CACHE * 1.5, 24, easel.time * -0.25, 1.4, rim.fade(0.6));
    draw_gem(easel, centre, Place::CACHE * 0.8 * (2.0 - life), lit);
}

/// Beams that show from afar where the middle is.
fn draw_rays(easel: &mut Easel, centre: Vec2, reach: f32, color: Color) {
    for ray in 0..7 {
        let way = direction(ray as f32 * TAU / 14.0 + easel.time * 0.12);
        let length = reach * (0.6 + 0.4 * scatter(ray, 0, 5));
        easel.paint.streak(centre, way * length, 18.0, color.light().fade(0.24));
    }
}

fn draw_gem(easel: &mut Easel, centre: Vec2, radius: f32, color: Color) {
    let corner = |index: u32, reach: f32| {
        centre + direction(index as f32 * TAU / 6.0 + easel.time * 0.3) * radius * reach
    };
    easel.paint.glow(centre, radius * 3.6, color.light().fade(0.55 + 0.2 * easel.beat));
    for side in 0..6 {
        let facet = [corner(side, 1.0), corner(side + 1, 1.0), corner(side + 1, 0.52), corner(side, 0.52)];
        let light =
            0.62 + 0.3 * (facet[0].midpoint(facet[1]) - centre).normalize_or_zero().dot(vec2(-0.6, -0.8));
        easel.paint.fan(&facet, color.shade(light));
        easel.paint.fan(&[centre, facet[2], facet[3]], color.mix(WHITE.fade(color.a), 0.45));
        easel.paint.outline(&facet, 1.4 * easel.paint.point(), color.mix(WHITE.fade(color.a), 0.6));
    }
}

/// Its plates are red and shut to a ship that is too slow, and green and parted for one that is not.
pub fn draw_vault(easel: &mut Easel, place: &Place, color: Color, life: f32) {
    let (centre, expedition) = (place.centre, easel.expedition);
    let needed = place.mach_needed(expedition.pack(), expedition.sector()).unwrap_or(1);
    let is_ready = expedition.mach() >= needed;
    let signal = DIM.shade(0.5).mix(if is_ready { SCRAP } else { HURT }, life);
    easel.paint.glow(centre, place.radius * 1.1, signal.light().fade(0.13 * life));
    for way in (0..6).map(|spoke| direction(place.turn + spoke as f32 * TAU / 6.0)) {
        let (outer, inner) = (centre + way * place.radius * 0.85, centre + way * (Place::SHELL + 30.0));
        if is_ready {
            easel.lead_in(outer, inner, 22.0, signal.fade(0.8 * life));
        } else {
            easel.paint.line(outer, inner, 1.2 * easel.paint.point(), signal.fade(0.25 * life));
        }
    }
    easel.paint.disc(centre, Place::SHELL, SPACE.fade(0.85 * life));
    easel.paint.sweep(centre, Place::SHELL, [0.0, TAU], true, &|_| (110.0, signal.light().fade(0.6 * life)));
    let (step, gap) = (TAU / PLATES as f32, if is_ready { 0.16 } else { 0.03 });
    for plate in 0..PLATES {
        let blown = (1.0 - life * life) * (40.0 + 150.0 * scatter(plate as i32, 0, 6));
        let corner = |(along, reach): (f32, f32)| {
            centre + direction(place.turn + (plate as f32 + along) * step) * (Place::SHELL * reach + blown)
        };
        let (from, to) = (gap, 1.0 - gap - (1.0 - life) * 0.3);
        easel.plate(&[(from, 1.0), (0.5, 1.04), (to, 1.0), (to, 0.8), (from, 0.8)].map(corner), signal);
        easel.paint.disc(corner((0.5, 0.91)), 4.5, signal.mix(WHITE, 0.5 * life));
    }
    easel.dashes(centre, Place::SHELL * 0.72, 36, easel.time * 0.2, 1.4, signal.fade(0.7 * life));
    draw_gem(easel, centre - Vec2::Y * 66.0, 34.0, color.fade(life));
    let style = Type::new(42.0).bold().slanted().color(signal.mix(WHITE, 0.6).fade(life));
    easel.write(&format!("MACH {needed}"), centre + Vec2::Y * 8.0, 1.0, style);
    for stage in 0..needed {
        let at = centre + vec2((stage as f32 - (needed - 1) as f32 / 2.0) * 32.0 + 8.0, 66.0);
        let lit = if stage < expedition.mach() { SCRAP } else { DIM.shade(0.45) };
        easel.paint.path(&[at - vec2(14.0, 15.0), at, at - vec2(14.0, -15.0)], 8.0, lit.fade(life));
    }
}

/// Veins that pulse inward lead to the heart, which is an enemy and is drawn with the others.
pub fn draw_nest(easel: &mut Easel, place: &Place, heart: Vec2, life: f32) {
    const JOINTS: usize = 22;
    let (centre, flesh) = (heart, DIM.shade(0.3).mix(VIOLET.mix(HURT, 0.2), life));
    easel.paint.glow(place.centre, place.radius * 0.8, SPACE.fade(life));
    for tendril in 0..TENDRILS {
        let chance = |salt| scatter(tendril, 0, salt);
        let knots: [Knot; JOINTS] = std::array::from_fn(|joint| {
            let along = joint as f32 / (JOINTS - 1) as f32;
            let sway = (along * 7.0 + chance(1) * TAU + easel.time * 0.8).sin() * 0.13 + along * 0.5;
            let way = direction((tendril as f32 + chance(2) * 0.6) * TAU / TENDRILS as f32 + sway);
            let pulse = (along * 9.0 + easel.time * 4.0 + chance(3)).sin().max(0.0).powi(4) * life;
            Knot {
                at: heart.lerp(place.centre, along)
                    + way * lerp(70.0, place.radius * (0.7 + 0.4 * chance(4)), along),
                width: lerp(15.0, 1.5, along.sqrt()),
                color: flesh.fade((0.25 + 0.45 * pulse) * progress(1.0, 0.7, along)),
            }
        });
        easel.paint.soft_ribbon(&knots.map(|knot| Knot {
            width: knot.width * 8.0,
            color: knot.color.light().fade(0.35),
            ..knot
        }));
        easel.paint.ribbon(&knots);
    }
    easel.paint.glow(centre, 260.0, SPACE.fade(life));
    for (layer, radius) in [(0.0, 104.0), (2.0, 128.0)] {
        let wall: [Vec2; 45] = std::array::from_fn(|step| {
            let heading = step as f32 * TAU / 45.0;
            centre
                + direction(heading)
                    * (radius + 7.0 * (heading * 9.0 + layer + easel.time).sin() + 6.0 * easel.beat * life)
        });
        easel.paint.outline(&wall, (2.4 - 0.5 * layer) * easel.paint.point(), flesh);
    }
    easel.paint.glow(centre, 190.0, HURT.light().fade((0.35 + 0.3 * easel.beat) * life));
}
