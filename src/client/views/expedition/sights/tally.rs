//! The top of the HUD on a map: a diamond for each goal, the storm's countdown, and how a lap stands.

use std::f32::consts::TAU;

use ramjet::math::{Seconds, Vec2, heading_of, lerp, progress, smoothstep, vec2};
use ramjet::modes::expedition::{Expedition, Map, Place};
use ramjet::pack::Feature;

use super::super::bestiary;
use super::storm;
use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, HURT, PLAYER, SCRAP, SPACE, WHITE};
use crate::client::draw::{Color, Painter, Placement, Rect, Type, icons};

const CAPTION: Type = Type::new(12.0).bold().outlined().centered();
const WARNING: Type = Type::new(16.0).bold().outlined().centered();
const PITCH: f32 = 26.0;
/// The countdown turns to a warning with this many seconds left.
pub const STORM_WARNING: f32 = 30.0;
/// A goal's diamond flies from the ship to the HUD in this many seconds.
const FLIGHT_SECONDS: f32 = 0.55;

/// In a narrow HUD it moves over, to leave the score room.
fn top(cx: &Context) -> Vec2 {
    let area = cx.hud_area();
    area.at(if area.is_tall() { 0.44 } else { 0.5 }, 0.0)
}

/// Goals beyond those that are needed share the same width.
fn socket(cx: &Context, map: &Map, index: u32) -> Vec2 {
    let count = map.goals_needed().max(map.goals_done()).max(1) as f32;
    top(cx) + vec2((index as f32 - (count - 1.0) / 2.0) * PITCH.min(PITCH * 3.2 / count), 14.0)
}

pub fn draw_diamond(paint: &mut Painter, at: Vec2, radius: f32, is_lit: bool, color: Color) {
    let corners = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].map(|way| at + way * radius);
    if is_lit {
        paint.glow(at, radius * 2.8, color.light().fade(0.5));
    }
    paint.fan(&corners, if is_lit { color } else { SPACE.fade(0.7) });
    paint.outline(&corners, radius * 0.2, if is_lit { color } else { color.shade(0.75) });
}

pub fn draw(cx: &mut Context, expedition: &Expedition, map: &Map) {
    for index in 0..map.goals_needed().max(map.goals_done()) {
        let at = socket(cx, map, index);
        draw_diamond(&mut cx.paint, at, 8.5, index < map.goals_done(), GOLD);
    }
    let at = top(cx) + Vec2::Y * 38.0;
    draw_countdown(cx, expedition, at);
}

pub fn draw_countdown(cx: &mut Context, expedition: &Expedition, at: Vec2) {
    let Some(left) = expedition.seconds_to_storm() else { return };
    let reading =
        if left > 0.0 { format!("STORM {}", Seconds(left.ceil().into()).clock()) } else { "STORM".into() };
    let warning = WARNING.color(storm::GLARE.mix(WHITE, 0.5 * cx.pulse(1.0)));
    cx.paint.text(&reading, at, if left > STORM_WARNING { CAPTION.color(DIM) } else { warning });
}

/// The diamond of a goal that was done `age` seconds ago, on its way from the ship to its socket.
pub fn draw_award(cx: &mut Context, expedition: &Expedition, ship: Vec2, age: f32) {
    let Some(map) = expedition.map() else { return };
    let (to, landed) =
        (socket(cx, map, map.goals_done().saturating_sub(1)), progress(FLIGHT_SECONDS, 0.85, age));
    let flown = if cx.reduced_motion() { 1.0 } else { smoothstep(0.0, FLIGHT_SECONDS, age) };
    let radius = lerp(22.0 * progress(0.0, 0.1, age), 8.5, flown * flown);
    draw_diamond(
        &mut cx.paint,
        (ship - Vec2::Y * 50.0).lerp(to, flown),
        radius,
        true,
        GOLD.fade(1.0 - landed),
    );
    if landed > 0.0 {
        cx.paint.ring(to, 10.0 + 30.0 * landed, 2.5, GOLD.fade(1.0 - landed));
    }
}

/// A track with the runners on it, and the ship too in a race. Returns the room that it takes.
pub fn draw_lap(cx: &mut Context, expedition: &Expedition, index: usize, seconds_left: f32) -> Rect {
    let (pack, area) = (expedition.pack(), cx.hud_area());
    let room = Rect::around(vec2(area.center().x, area.y + 70.0), vec2(220.0, 40.0));
    let Some(place) = expedition.map().map(|map| &map.places()[index]) else { return room };
    let feature = &pack[place.kind].feature;
    let (Feature::Convoy(runners) | Feature::Gates(runners)) = feature else { return room };
    let own = matches!(feature, Feature::Gates(_)).then(|| share_flown(place, expedition.ship().position));
    let (words, color) = match own {
        Some(own) if own >= place.progress => ("YOU LEAD".into(), SCRAP),
        Some(_) => ("BEHIND".into(), HURT),
        None => {
            let color = if seconds_left > 6.0 { GOLD } else { HURT };
            (format!("LEAVES IN {}", Seconds(seconds_left.ceil().into()).clock()), color)
        }
    };
    let (paint, along) = (&mut cx.paint, |share: f32| room.inset(12.0).at(share.clamp(0.0, 1.0), 0.0));
    paint.halo(room, 16.0, 20.0, SPACE.fade(0.7));
    paint.line(along(0.0), along(1.0), 3.0, DIM.shade(0.4));
    paint.line(along(0.0), along(own.unwrap_or(place.progress)), 3.0, color);
    paint.icon(icons::FLAG, along(1.0) + vec2(6.0, -3.0), 8.0, DIM);
    let (runner, marker) =
        (&pack[runners.enemy], |share| Placement::new(along(share), 8.0).heading(TAU / 4.0));
    paint.art(&bestiary::enemy_art(runner), marker(place.progress), bestiary::enemy_color(runner));
    if let Some(own) = own {
        paint.art(icons::SHIP, marker(own), PLAYER);
    }
    paint.text(&words, room.at(0.5, 0.8), CAPTION.color(color));
    room
}

/// How far round its lap a ship is. It gets no credit beyond a ring that it has missed.
fn share_flown(place: &Place, ship: Vec2) -> f32 {
    let gates = place.gates().count() as f32;
    let last = place.gates_passed.saturating_sub(1) as f32 / gates;
    let beyond = ((heading_of(ship - place.centre) - place.turn) / TAU - last + 0.5).rem_euclid(1.0) - 0.5;
    last + beyond.min(1.0 / gates)
}
