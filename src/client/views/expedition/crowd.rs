//! Draws the enemies, and the warnings of what they are about to do.

use ramjet::math::{Vec2, heading_of, progress};
use ramjet::modes::expedition::{Enemy, Expedition, Role, Shape, Telegraph};
use ramjet::pack::{Attack, EnemyKind, Quirk};

use super::motifs::{drawing, tint};
use super::{bestiary, sights, workings};
use crate::client::Context;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Hull, Line};
use crate::client::draw::art::Shape::{Arc, Star};
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, HURT, PLAYER, SPACE, VIOLET, WHITE};
use crate::client::draw::{Color, Knot, Painter, Placement, Rank, Rect, Sprite, Type, icons};
use crate::client::views::built;

/// A hit whitens an enemy for this many ticks.
const FLASH_TICKS: f32 = 7.0;
const GROW_TICKS: f32 = 9.0;
const CHEVRON_SPACING: f32 = 34.0;
/// An enemy larger than this shows its health.
const BAR_RADIUS: f32 = 16.0;
const SMALL_RADIUS: f32 = 12.0;
const MOST_POOLS: usize = 300;

const SPIKES: Art = &[(Hull, Star(10, 1.0, 0.5))];
const ELITE_CROWN: Art =
    &[(Line, Arc(1.0, 20.0, 100.0)), (Line, Arc(1.0, 140.0, 220.0)), (Line, Arc(1.0, 260.0, 340.0))];

pub fn draw(cx: &mut Context, expedition: &Expedition, camera: &Camera, blend: f32) {
    let (now, view) = (expedition.now(), camera.view(if expedition.boss().is_some() { 260.0 } else { 90.0 }));
    let glare = if cx.reduced_flashes() { 0.25 } else { 0.9 };
    let lighten = if cx.settings.high_contrast { 0.3 } else { 0.0 };
    let pack = expedition.pack();
    let boss = expedition.boss().map(|boss| &pack[boss.kind]);
    let widening = expedition.ramjet().map_or(1.0, |ramjet| ramjet.mach.widening());
    if !expedition.swarm().shoals().is_empty() {
        // A pool of dark under each keeps it apart from the motes.
        for enemy in expedition
            .enemies()
            .iter()
            .filter(|enemy| view.contains(enemy.position) && enemy.berth.is_none())
            .take(MOST_POOLS)
        {
            cx.paint.glow(
                enemy.previous.lerp(enemy.position, blend),
                enemy.radius * 1.5 + 26.0 * widening,
                SPACE,
            );
        }
    }
    // One look-up for each kind and size, since there may be thousands of enemies.
    let mut looks: Vec<[Option<(Sprite, Color)>; 3]> = vec![[None; 3]; pack.ordinals::<EnemyKind>()];
    for enemy in expedition.enemies().iter().filter(|enemy| view.contains(enemy.position)) {
        let kind = &pack[enemy.kind];
        let size = if enemy.role == Role::Body { 2 } else { usize::from(enemy.elite) };
        let (sprite, mut color) = *looks[pack.ordinal(enemy.kind)][size].get_or_insert_with(|| {
            let (art, color) = match boss.filter(|_| enemy.role == Role::Body) {
                Some(boss) => (bestiary::boss_art(boss), bestiary::boss_color(boss)),
                None => (bestiary::enemy_art(kind), bestiary::enemy_color(kind)),
            };
            (cx.paint.sprite(&art, enemy.radius), color.mix(WHITE, lighten))
        });
        let wind_up = enemy.wind_up(now);
        // A boss is under fire all the time, and would be a white blot.
        let glare = if enemy.role == Role::Body { glare * 0.3 } else { glare };
        let placement = Placement {
            at: enemy.previous.lerp(enemy.position, blend),
            radius: drawn_radius(enemy.radius, widening)
                * (0.4 + 0.6 * (enemy.age(now) as f32 / GROW_TICKS).min(1.0) + 0.18 * wind_up),
            nose: enemy.facing,
            width: 1.0,
            flash: ((1.0 - enemy.hit_age(now) as f32 / FLASH_TICKS) * glare)
                .max(wind_up * wind_up * glare.clamp(0.3, 0.5)),
        };
        if enemy.is_chilled(now) {
            color = color.mix(PLAYER, 0.45);
        }
        if enemy.role == Role::WeakSpot {
            if !enemy.is_striking() {
                color = VIOLET.shade(0.55);
            } else if expedition.ramjet().is_some() {
                // At speed it is drawn later, over the dark.
                continue;
            } else {
                beckon(cx, placement.at, enemy.radius);
            }
        } else if wind_up > 0.0 || enemy.elite || !kind.subtle || enemy.radius > BAR_RADIUS {
            adorn(cx, enemy, kind, placement, color, wind_up);
            if enemy.role == Role::Free && enemy.berth.is_none() {
                draw_health(&mut cx.paint, enemy, placement.at, color);
            }
            if let Some(quirk) = enemy.quirk.named() {
                draw_quirk(&mut cx.paint, &pack[quirk], placement);
            }
        }
        if kind.design.is_none() && (kind.vessels.is_empty() || enemy.berth.is_none()) {
            cx.paint.stamp(sprite, placement, color);
        }
        workings::draw_statuses(&mut cx.paint, enemy, placement, now);
        if enemy.cracked && matches!(enemy.role, Role::Free | Role::Body) {
            sights::draw_cracks(cx, enemy, placement);
        }
    }
    for (rig, body) in expedition.built_enemies() {
        let at = body.previous.lerp(body.position, blend);
        let color = bestiary::enemy_color(&pack[body.kind]);
        built::draw(&mut cx.paint, rig, at, heading_of(body.facing), color, cx.time);
    }
}

/// Small enemies grow a little as the view widens, and the bow wave reaches them at about that size.
fn drawn_radius(radius: f32, widening: f32) -> f32 {
    radius.max(radius.min(SMALL_RADIUS) * widening.sqrt())
}

/// Marks a weak spot that is open.
fn beckon(cx: &mut Context, at: Vec2, radius: f32) {
    let ripple = (cx.time * 1.2).fract();
    cx.paint.glow(at, radius * 3.0, GOLD.light().fade(0.5));
    cx.paint.ring(at, radius * (2.4 - 1.3 * ripple), 2.0, GOLD.fade(ripple));
}

/// What is drawn behind an enemy: wind-up, spikes, an elite's crown.
fn adorn(
    cx: &mut Context,
    enemy: &Enemy,
    kind: &EnemyKind,
    placement: Placement,
    color: Color,
    wind_up: f32,
) {
    let (at, radius) = (placement.at, enemy.radius);
    let charge = if enemy.is_striking() { 1.0 } else { wind_up };
    if charge > 0.0 {
        cx.paint.glow(at, radius + 20.0, color.light().fade(0.8 * charge));
    }
    if matches!(kind.attack, Attack::Spikes) && charge > 0.0 {
        let spikes = Placement { radius: radius * (1.0 + charge), ..placement };
        cx.paint.art(SPIKES, spikes, if enemy.is_striking() { color.mix(WHITE, 0.5) } else { color });
    }
    if enemy.elite {
        cx.paint.art(
            ELITE_CROWN,
            Placement::new(at, radius * 1.25 + 6.0).heading(cx.time * 1.5),
            GOLD.shade(0.85),
        );
    }
}

/// An elite's sign and name, over its head.
fn draw_quirk(paint: &mut Painter, quirk: &Quirk, placement: Placement) {
    let (point, color) = (paint.point(), tint(quirk.color, GOLD));
    let at = placement.at - Vec2::Y * (placement.radius * 1.4 + 18.0 * point);
    paint.glow(placement.at, placement.radius * 2.6, color.light().fade(0.35));
    paint.icon(&drawing(&quirk.art, &[icons::STAR]), at - Vec2::Y * 21.0 * point, 10.0 * point, color);
    paint.text(
        &quirk.name.to_uppercase(),
        at,
        Type::new(13.0 * point).bold().centered().outlined().color(color).ranked(Rank::Name),
    );
}

fn draw_health(paint: &mut Painter, enemy: &Enemy, at: Vec2, color: Color) {
    let radius = enemy.radius;
    if (enemy.elite || radius > BAR_RADIUS) && enemy.health() < 1.0 {
        let bar = Rect::around(at + Vec2::Y * (radius * 1.3 + 10.0), Vec2::new(radius * 1.8, 3.0));
        paint.rect(bar.inset(-1.0), 2.0, SPACE.fade(0.8));
        paint.rect(Rect { w: bar.w * enemy.health(), ..bar }, 1.5, color);
    }
}

pub fn draw_telegraph(paint: &mut Painter, telegraph: &Telegraph, time: f32) {
    let due = telegraph.progress;
    let color = HURT.fade(progress(0.0, 0.12, due));
    match telegraph.shape {
        Shape::Lane { from, to, half_width } => draw_lane(paint, [from, to], half_width, due, color, time),
        Shape::Circle { center, radius } => {
            paint.disc(center, radius * due, color.fade(0.2));
            paint.ring(center, radius, 1.6, color.fade(0.5 + 0.5 * due));
        }
        Shape::Spawn { at, radius } => {
            paint.glow(at, radius * 1.8, VIOLET.light().fade(0.6 * due));
            paint.art(
                ELITE_CROWN,
                Placement::new(at, radius * (2.0 - due)).heading(due * 5.0),
                VIOLET.fade(0.3 + 0.7 * due),
            );
        }
    }
}

fn draw_lane(paint: &mut Painter, [from, to]: [Vec2; 2], half_width: f32, due: f32, color: Color, time: f32) {
    let knot = |along: f32, opacity: f32| Knot {
        at: from.lerp(to, along),
        width: half_width * 2.0,
        color: color.fade(opacity),
    };
    if half_width < 7.0 {
        paint.ribbon(&[knot(0.0, 0.14), knot(1.0, 0.04)]);
        return paint.line(from, to, 0.8 + due, color.fade(0.35 + 0.55 * due));
    }
    paint.ribbon(&[knot(0.0, 0.2), knot(0.8, 0.12), knot(1.0, 0.0)]);
    paint.ribbon(&[knot(0.0, 0.16), knot(due * 0.9, 0.16)]);
    let (nose, length) = (to - from).normalize_and_length();
    let chevron = paint.sprite(icons::CHEVRON, 8.0);
    for step in 0..(length / CHEVRON_SPACING) as u32 {
        let along = (step as f32 + (time * 2.0).fract()) * CHEVRON_SPACING;
        let placement = Placement { nose, ..Placement::new(from + nose * along, 8.0) };
        paint.stamp(chevron, placement, color.fade(0.75 * (1.0 - along / length)));
    }
}
