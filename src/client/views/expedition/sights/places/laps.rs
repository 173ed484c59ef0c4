//! The places that are a lap: a gate run's rings, and a convoy's lane.

use std::f32::consts::{PI, TAU};

use ramjet::math::{Vec2, direction, heading_of, lerp};
use ramjet::modes::expedition::{Enemy, Gate, Place};
use ramjet::pack::Runners;

use super::Easel;
use crate::client::draw::color::{DIM, PLAYER, VIOLET, WHITE};
use crate::client::draw::{Color, Knot, Placement, Type, icons};

/// Half the width of a convoy's lane, in units.
const LANE: f32 = 190.0;

pub fn draw_gates(easel: &mut Easel, place: &Place, color: Color, life: f32) {
    let gates: Vec<Gate> = place.gates().collect();
    let next = place.gates_passed as usize % gates.len();
    for (index, gate) in gates.iter().enumerate() {
        let (turns_away, after) =
            ((index + gates.len() - next) % gates.len(), gates[(index + 1) % gates.len()]);
        let is_next = turns_away == 0 && !place.is_done;
        let waiting = PLAYER.shade(if turns_away == 1 { 0.8 } else { 0.5 });
        let tint = DIM.shade(0.35).mix(if turns_away == 0 { color } else { waiting }, life);
        let (way, leads_to_next) = ((after.at - gate.at).normalize_or_zero(), turns_away == gates.len() - 1);
        let trail = if leads_to_next && place.is_underway { color } else { PLAYER.fade(0.4) };
        easel.lead_in(gate.at + way * 120.0, after.at - way * 120.0, 20.0, trail.fade(life));
        if !easel.sees(gate.at, Place::GATE * 2.0) {
            continue;
        }
        draw_ring(easel, *gate, tint, is_next);
        if index == 0 {
            easel.paint.icon(icons::FLAG, gate.at, 30.0, tint);
        } else {
            easel.write(
                &index.to_string(),
                gate.at,
                1.0,
                Type::new(52.0).bold().slanted().color(tint.fade(0.9 * life)),
            );
        }
    }
}

/// A hoop seen nearly edge on, between two pylons that point the way through.
fn draw_ring(easel: &mut Easel, gate: Gate, color: Color, is_next: bool) {
    let (across, point) = (gate.along.perp() * Place::GATE, easel.paint.point());
    let hoop = |scale: f32, width: f32, color: Color| -> [Knot; 49] {
        std::array::from_fn(|step| {
            let (sin, cos) = (step as f32 * TAU / 48.0).sin_cos();
            let at = gate.at + (across * cos + gate.along * Place::GATE * 0.42 * sin) * scale;
            Knot { at, width: width * (1.0 - 0.35 * sin), color }
        })
    };
    if is_next {
        let ripple = (easel.time * 1.2).fract();
        easel.paint.streak(gate.at, across * 1.7, Place::GATE, color.light().fade(0.5));
        easel.paint.ribbon(&hoop(lerp(1.5, 1.0, ripple), 2.0 * point, color.fade(ripple)));
    }
    easel.paint.soft_ribbon(&hoop(1.0, 40.0 * point, color.light().fade(0.6)));
    easel.paint.ribbon(&hoop(
        1.0,
        if is_next { 5.5 } else { 3.0 } * point,
        color.mix(WHITE, 0.3 * f32::from(is_next)),
    ));
    for post in [gate.at + across, gate.at - across] {
        let (nose, side) = (gate.along * 38.0, gate.along.perp() * 17.0);
        easel.plate(
            &[post + nose, post + side - nose * 0.4, post - nose * 0.8, post - side - nose * 0.4],
            color,
        );
        easel.paint.disc(post - nose * 0.2, 5.0, color.mix(WHITE, 0.6));
    }
}

/// The lane that is left to run is lit, up to the jump gate at which the convoy leaves.
pub fn draw_convoy(
    easel: &mut Easel,
    (index, runners): (usize, &Runners),
    place: &Place,
    color: Color,
    life: f32,
) {
    const BUOYS: u32 = 64;
    for buoy in 0..BUOYS {
        let share = buoy as f32 / BUOYS as f32;
        let (outward, lit) =
            (direction(place.turn + share * TAU), if share >= place.progress { life } else { 0.0 });
        for at in [-LANE, LANE].map(|aside| place.centre + outward * (place.radius + aside)) {
            if easel.sees(at, 60.0) {
                let wave = (share * 16.0 * PI - easel.time * 4.0).sin().max(0.0) * lit;
                easel.paint.glow(at, 36.0, color.light().fade(0.2 * lit + 0.35 * wave));
                easel.chevron(at, outward.perp(), 9.0, DIM.shade(0.35).mix(color, lit * (0.6 + 0.4 * wave)));
            }
        }
    }
    let (outward, swirl) = (direction(place.turn), DIM.shade(0.3).mix(VIOLET, life));
    let exit = place.centre + outward * place.radius;
    easel.paint.glow(exit, LANE * 1.8, VIOLET.light().fade((0.25 + 0.5 * place.progress) * life));
    for (ring, speed) in [(1.0, 0.3), (0.8, -0.6), (0.62, 1.0)] {
        easel.dashes(exit, LANE * ring, 7, easel.time * speed, 3.5 * ring, swirl.fade(ring));
    }
    let is_hauler =
        |enemy: &&Enemy| enemy.post.map(usize::from) == Some(index) && enemy.kind == runners.enemy;
    for hauler in easel.expedition.enemies().iter().filter(is_hauler) {
        let (at, radius) = (hauler.previous.lerp(hauler.position, easel.blend), hauler.radius);
        for flank in [1.0, -1.0]
            .into_iter()
            .filter(|_| hauler.elite)
            .map(|side| (at - place.centre).normalize_or(Vec2::X) * side)
        {
            easel.lead_in(at + flank * (radius + 190.0), at + flank * (radius + 50.0), 15.0, color);
            let pointer = Placement::new(at + flank * (radius + 34.0), 15.0).heading(heading_of(-flank));
            easel.paint.art(icons::POINTER, pointer, color);
        }
    }
}
