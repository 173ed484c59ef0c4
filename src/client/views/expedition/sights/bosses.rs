//! What says "ram here": a boss's weak spot and the way to it, and the cracks that guns leave.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, heading_of, progress};
use ramjet::modes::expedition::{Boss, Enemy, Expedition, Role};
use ramjet::pack::{BossKind, Opens};

use super::super::bestiary;
use super::places::Easel;
use crate::client::Context;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Line};
use crate::client::draw::art::Shape::{Circle, Path};
use crate::client::draw::color::{DIM, GOLD, HEAT, SPACE, TEXT, WHITE};
use crate::client::draw::{Knot, Painter, Placement, Rank, Type, icons};

const FISSURES: Art = &[
    (
        Line,
        Path(&[
            [-0.25, -0.95],
            [0.1, -0.5],
            [-0.15, -0.25],
            [0.0, 0.0],
            [0.3, 0.3],
            [0.15, 0.55],
            [0.4, 0.9],
        ]),
    ),
    (
        Line,
        Path(&[
            [0.9, -0.35],
            [0.5, -0.1],
            [0.35, -0.25],
            [0.0, 0.0],
            [-0.4, 0.1],
            [-0.5, 0.4],
            [-0.85, 0.45],
        ]),
    ),
    (Core, Circle([0.0, 0.0], 0.35)),
];
/// The run-up that is marked outside a weak spot, in units.
const RUN_UP: f32 = 620.0;

/// The boss, if it is fought at speed.
pub fn fought(expedition: &Expedition) -> Option<&Boss> {
    expedition.boss().filter(|_| expedition.ramjet().is_some())
}

/// One of the boss's bodies, and where it is drawn.
pub fn part(expedition: &Expedition, role: Role, blend: f32) -> Option<(Vec2, &Enemy)> {
    let part = expedition.enemies().iter().find(|enemy| enemy.role == role)?;
    Some((part.previous.lerp(part.position, blend), part))
}

/// The boss in small, within `radius` of `middle` and turned as it is now, for when it is out of view.
pub fn draw_likeness(paint: &mut Painter, expedition: &Expedition, middle: Vec2, radius: f32) {
    let Some(boss) = expedition.boss() else { return };
    let (kind, parts) =
        (&expedition.pack()[boss.kind], || expedition.enemies().iter().filter(|it| it.is_boss_part()));
    let bounds = |(low, high): (Vec2, Vec2), part: &Enemy| (low.min(part.position), high.max(part.position));
    let (low, high) = parts().fold((boss.position, boss.position), bounds);
    let centre = if kind.body.has_spine() { low.midpoint(high) } else { boss.position };
    let scale =
        radius / parts().fold(kind.radius, |far, part| far.max(part.position.distance(centre) + part.radius));
    let (place, color) =
        (|at: Vec2| middle + (at - centre) * scale, bestiary::boss_color(kind).mix(WHITE, 0.15));
    for limb in parts().filter(|part| matches!(part.role, Role::Limb(_))) {
        paint.disc(place(limb.position), (limb.radius * scale * 0.8).max(1.6), color);
    }
    let body = Placement::new(place(boss.position), (kind.radius * scale).max(4.5));
    paint.art(&bestiary::boss_art(kind), Placement { nose: boss.facing(), ..body }, color);
    let Some((at, spot)) = part(expedition, Role::WeakSpot, 1.0) else { return };
    let (at, size) = (place(at), (spot.radius * scale * 0.8).max(3.2));
    if boss.is_open() {
        paint.glow(at, 15.0, GOLD.light());
        paint.line(at, at + spot.facing * 11.0 * f32::from(has_run_up(kind)), 2.0, GOLD);
    }
    paint.disc(at, size + 1.0, SPACE);
    paint.disc(at, size, if boss.is_open() { GOLD.mix(WHITE, 0.5) } else { DIM });
}

/// Gold light breaks out of a cracked enemy, and sights close on it.
pub fn draw_cracks(cx: &mut Context, enemy: &Enemy, placement: Placement) {
    let (beat, point) = (cx.pulse(2.0), cx.paint.point());
    let Placement { at, radius, .. } = placement;
    cx.paint.glow(at, radius * 1.6 + 30.0, GOLD.light().fade(0.25 + 0.2 * beat));
    cx.paint.art(FISSURES, Placement { flash: 0.0, ..placement }, GOLD);
    let reach = radius * 1.3 + (12.0 + if cx.reduced_motion() { 3.0 } else { 7.0 * beat }) * point;
    for way in
        (0..4).filter(|_| enemy.role == Role::Free).map(|corner| direction((corner as f32 + 0.5) * TAU / 4.0))
    {
        cx.paint.art(
            icons::POINTER,
            Placement { nose: -way, ..Placement::new(at + way * reach, 6.0 * point) },
            GOLD,
        );
    }
}

/// The boss's aura, and what joins its limbs.
pub fn draw_under(easel: &mut Easel) {
    let (expedition, blend) = (easel.expedition, easel.blend);
    let Some((boss, (body, _))) = fought(expedition).zip(part(expedition, Role::Body, blend)) else { return };
    let kind = &expedition.pack()[boss.kind];
    let (color, spot) = (bestiary::boss_color(kind), part(expedition, Role::WeakSpot, blend));
    easel.paint.glow(body, kind.radius * 4.5, color.light().fade(0.3));
    for ward in expedition.wards() {
        let tether = bestiary::enemy_color(&expedition.pack()[ward.kind]);
        easel.paint.line(body, ward.position, 3.0, tether.light().fade(0.35));
        easel.paint.glow(ward.position.lerp(body, (easel.time * 0.7).fract()), 40.0, tether.light());
        easel.paint.ring(body, kind.radius * 1.9, 4.0, tether.light().fade(0.3));
    }
    let limbs = (0..kind.limbs as u8).filter_map(|index| part(expedition, Role::Limb(index), blend));
    let mut spine: Vec<Vec2> = limbs.map(|(at, _)| at).collect();
    if kind.body.has_spine() {
        spine.insert(0, body);
        spine.extend(spot.filter(|_| !kind.head_on).map(|(at, _)| at));
    } else {
        spine.iter().for_each(|&limb| easel.paint.line(body, limb, 2.0, color.fade(0.16)));
    }
    let knots: Vec<Knot> =
        spine.iter().map(|&at| Knot { at, width: 260.0, color: color.light().fade(0.5) }).collect();
    easel.paint.soft_ribbon(&knots);
    easel.paint.path(&spine, 7.0, color.shade(0.8));
}

/// Whether a weak spot has a side to come at it from. One at the end of a tail or an arm is open all round.
fn has_run_up(kind: &BossKind) -> bool {
    !kind.body.has_spine() || kind.head_on
}

/// The weak spot, its state in a word or a lock, its run-up, and the stars of a stun. The dark hides none of them,
/// nor the boss's body.
pub fn draw_over(easel: &mut Easel) {
    let (expedition, point) = (easel.expedition, easel.paint.point());
    let Some((boss, (at, spot))) = fought(expedition).zip(part(expedition, Role::WeakSpot, easel.blend))
    else {
        return;
    };
    let kind = &expedition.pack()[boss.kind];
    let is_dark = expedition.nature().light(expedition.ship().heat()).is_some();
    if let Some((at, body)) = part(expedition, Role::Body, easel.blend).filter(|_| is_dark) {
        let placement = Placement { nose: body.facing, ..Placement::new(at, body.radius) };
        easel.paint.art(&bestiary::boss_art(kind), placement, bestiary::boss_color(kind).fade(0.75));
    }
    for star in (0..5).filter(|_| boss.is_stunned()) {
        let at = boss.position + direction(easel.time * 2.5 + star as f32 * TAU / 5.0) * kind.radius * 0.75;
        easel.paint.icon(icons::STAR, at, 10.0 * point, WHITE);
    }
    if !boss.is_open() {
        let radius = (spot.radius * 0.62).max(13.0 * point);
        easel.paint.disc(at, radius, SPACE.fade(0.9));
        easel.paint.ring(at, radius, 1.5 * point, GOLD.fade(0.55));
        return easel.paint.icon(icons::LOCK, at, radius * 0.66, TEXT);
    }
    if has_run_up(kind) {
        let (far, width) = (at + spot.facing * RUN_UP, spot.radius * 4.0);
        let knot = |at, strength: f32| Knot { at, width, color: GOLD.light().fade(strength) };
        easel.paint.soft_ribbon(&[knot(at, 0.5), knot(far, 0.0)]);
        easel.lead_in(far, at + spot.facing * spot.radius, 26.0, GOLD);
    }
    let (art, ripple) = (bestiary::enemy_art(&expedition.pack()[spot.kind]), (easel.time * 1.2).fract());
    easel.paint.glow(at, spot.radius * 3.5, GOLD.light().fade(0.55));
    easel.paint.ring(at, spot.radius * (2.6 - 1.3 * ripple), 1.5 * point, GOLD.fade(ripple));
    easel.paint.art(&art, Placement { nose: spot.facing, ..Placement::new(at, spot.radius) }, GOLD);
    let is_armed = expedition
        .ramjet()
        .is_some_and(|ramjet| ramjet.slam.armed().or(ramjet.slam.dash().map(|dash| dash.power)).is_some());
    let (word, color) = match kind.opens {
        Opens::ToASlam => ("SLAM", if is_armed { GOLD } else { HEAT }),
        Opens::Always | Opens::WhenStunned => ("RAM", GOLD),
    };
    let (reach, turn) = (spot.radius * 1.45, heading_of(spot.facing) + easel.time * 1.2);
    easel.dashes(at, reach, 4, turn, 3.5, color);
    let shown = progress(0.0, 120.0, expedition.ship().position.distance(at) - reach);
    let (label, style) =
        (at + spot.facing * (reach + 34.0 * point), Type::new(19.0).bold().slanted().outlined());
    // The word stays whole on the screen, and fades as the spot's sign takes over at the edge.
    let half = easel.paint.screen().size() / 2.0 * point;
    let (middle, room) = (easel.view.center(), half - 34.0 * point);
    let shown = shown * progress(15.0, 40.0, (half - (at - middle).abs()).min_element() / point);
    let label = label.max(middle - room).min(middle + room);
    if shown > 0.0 {
        easel.write(word, label, point, style.color(color.fade(shown)).ranked(Rank::Warning));
    }
}
