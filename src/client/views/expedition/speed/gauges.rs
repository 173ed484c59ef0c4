//! The instruments of speed: the heat arc with the slam's window, and the Mach chevrons.

use std::f32::consts::PI;

use ramjet::math::{Vec2, direction, progress, vec2};
use ramjet::modes::expedition::{Expedition, Mach, Slam};
use ramjet::pack::{Condition, Effect, Moment};
use ramjet::sim::heat::REDLINE;

use super::super::emblems;
use super::wave;
use crate::client::Context;
use crate::client::draw::color::{self, DIM, GOLD, HURT, SPACE, VIOLET, WHITE};
use crate::client::draw::{Affine2, Color, Painter, Rank, Type};

/// Half the heat arc, in radians.
const HEAT_ARC: f32 = 1.3;
/// The share of the arc that is the redline. Along it the needle moves evenly in time, so it can be judged.
const REDLINE_SHARE: f32 = 0.55;
/// However wide the view, the arc's radius is at least this, in points.
const LEAST_RADIUS: f32 = 33.0;
pub const CHEVRON_PITCH: f32 = 21.0;

/// A heat at which something in the build starts or stops working.
struct Threshold {
    heat: f32,
    /// The end of the gauge toward which it works: 0 is cold, and 1 is the burnout.
    end: f32,
    color: Color,
}

/// One for each heat. A rule that only gives heat names one as its own limit, which is nothing to fly by.
fn thresholds(expedition: &Expedition) -> Vec<Threshold> {
    let (pack, mut found) = (expedition.pack(), Vec::<Threshold>::new());
    for (holder, level) in expedition.build().rule_holders() {
        for rule in holder.rules(pack).iter().filter(|rule| !matches!(rule.r#do.0[..], [Effect::Heat(_)])) {
            for condition in &rule.r#if.0 {
                let (heat, end) = match condition {
                    Condition::HeatAbove(heat) => (heat.at(level), 1.0),
                    Condition::HeatBelow(heat) => (heat.at(level), 0.0),
                    _ => continue,
                };
                let is_price =
                    rule.on == Moment::Hurting && matches!(rule.r#do.0[..], [Effect::Amplify(_), ..]);
                let color = if is_price { HURT } else { emblems::color_of_holder(pack, holder) };
                if heat > 0.0 && found.iter().all(|other| other.heat != heat) {
                    found.push(Threshold { heat, end, color });
                }
            }
        }
    }
    found
}

pub fn draw_heat_arc(cx: &mut Context, expedition: &Expedition, slam: &Slam, at: Vec2, radius: f32) {
    let ship = expedition.ship();
    let (heat, point) = (ship.heat(), cx.paint.point());
    let shown = progress(0.0, 12.0, heat);
    if shown == 0.0 {
        return;
    }
    let (foot, alert) = (1.0 - REDLINE_SHARE, progress(70.0, REDLINE, heat));
    // While the ship spins in a stall, the gauge stays put.
    let behind = PI + if ship.is_stalled() { 0.0 } else { ship.thrust_heading() };
    let span = |from: f32, to: f32| [from, to].map(|share| behind + HEAT_ARC * (1.0 - 2.0 * share));
    let filled = progress(0.0, REDLINE, heat) * foot + Slam::charge(ship) * REDLINE_SHARE;
    let window = span(foot + slam.window_opens(ship) * REDLINE_SHARE, 1.0);
    // It draws in as a release nears firing.
    let radius = radius.max(LEAST_RADIUS * point) * (1.0 + 0.12 * alert - 0.25 * slam.trigger());
    let is_due = slam.is_in_window();
    let color = if is_due { GOLD.mix(WHITE, 0.55) } else { color::heat(heat / 100.0) }.fade(shown);
    let (beat, paint) = (cx.pulse(2.5), &mut cx.paint);

    paint.arc(at, radius, span(-0.015, 1.015), 7.5 * point, SPACE.fade(0.6 * shown));
    paint.arc(at, radius, span(0.0, foot), 3.0 * point, WHITE.fade(0.2 * shown));
    paint.arc(at, radius, span(foot, 1.0), 3.0 * point, color::REDLINE.fade(0.4 * shown));
    paint.arc(at, radius, window, (4.0 + 5.0 * alert) * point, GOLD.fade((0.45 + 0.5 * alert) * shown));
    if heat > REDLINE {
        paint.sweep(at, radius, span(0.0, filled), true, &|_| {
            (26.0 * point, color.light().fade(0.45 + 0.4 * beat))
        });
    }
    paint.arc(at, radius, span(0.0, filled), 4.0 * point, color);
    for (index, Threshold { heat: limit, end, color }) in thresholds(expedition).into_iter().enumerate() {
        let share = progress(0.0, REDLINE, limit) * foot + progress(REDLINE, 100.0, limit) * REDLINE_SHARE;
        let holds = (heat - limit) * (end - 0.5) > 0.0;
        let (way, band) = (direction(span(0.0, share)[1]), radius + (7.0 + 3.5 * index as f32) * point);
        let lit = color.fade(shown * if holds { 1.0 } else { 0.35 });
        paint.arc(at, band, span(share, end), 2.0 * point, lit);
        paint.line(
            at + way * (radius - 5.0 * point),
            at + way * (band + 3.0 * point),
            2.2 * point,
            color.fade(shown),
        );
        let style = Type::new(12.0).bold().centered().outlined().ranked(Rank::Name);
        let frame =
            Affine2::from_scale_angle_translation(Vec2::splat(point), 0.0, at + way * (band + 13.0 * point));
        let ink = color.mix(WHITE, 0.35).fade(shown);
        paint
            .within(frame, |paint| _ = paint.text(&(limit as u32).to_string(), Vec2::ZERO, style.color(ink)));
    }
    let needle = direction(span(0.0, filled)[1]);
    let [inner, outer] = [-1.0, 1.0].map(|side| at + needle * (radius + side * (3.0 + 4.5 * alert) * point));
    paint.line(inner, outer, 5.0 * point, SPACE.fade(0.8 * shown));
    paint.line(inner, outer, 2.4 * point, WHITE.fade(shown));
    if is_due {
        paint.ring(at, radius + 9.0 * point, 2.0 * point, GOLD.fade(0.55 + 0.4 * beat));
        paint.glow(at, radius * 2.4, GOLD.light().fade(0.3));
    }
}

/// Where a slam would take the ship: chevrons along its line, as many and as bright as it is strong.
pub fn draw_slam_line(paint: &mut Painter, from: Vec2, reach: Vec2, power: f32, time: f32) {
    const MARKS: u32 = 5;
    let (point, way) = (paint.point(), reach.normalize_or_zero());
    let color = if power >= 1.0 { GOLD } else { color::HEAT.fade(0.3 + 0.5 * power) };
    for mark in 0..MARKS {
        let along = (mark as f32 + (time * 2.2).fract()) / MARKS as f32;
        let (at, size) = (from + reach * along, (5.0 + 5.0 * power) * point);
        let color = color.fade(progress(0.1, 0.35, along) * progress(1.0, 0.8, along));
        let [left, right] = [-1.0, 1.0].map(|side| at + (way.perp() * side - way * 0.8) * size);
        paint.path(&[left, at, right], 2.0 * point, color);
    }
}

/// A chevron for each stage: lit up to the ship's, filling with pressure in the next, and barred past the ceiling.
pub fn draw_chevrons(paint: &mut Painter, mach: &Mach, left: Vec2, flare: f32) {
    for stage in 1..=mach.stages() {
        let at = left + Vec2::X * CHEVRON_PITCH * (stage - 1) as f32;
        let shape = |from: f32, to: f32| {
            [(from, -8.0), (to, -8.0), (to + 7.0, 0.0), (to, 8.0), (from, 8.0), (from + 7.0, 0.0)]
                .map(|(x, y)| at + vec2(x, y))
        };
        let fill = |paint: &mut Painter, share: f32, color: Color| {
            let [a, b, c, d, e, f] = shape(0.0, 14.0 * share);
            paint.fan(&[f, a, b, c, d, e], color);
        };
        let tint = wave::tint(mach.stage());
        fill(paint, 1.0, SPACE.fade(0.6));
        if stage <= mach.stage() {
            // The top stage drains as its pressure runs low, which warns of the drop.
            let is_top = stage == mach.stage() && stage > 1;
            let lit = tint.mix(WHITE, flare);
            paint.glow(at + Vec2::X * 10.0, 24.0, lit.light().fade(0.25 + 0.5 * flare));
            fill(paint, if is_top { progress(0.0, 0.25, mach.pressure()) } else { 1.0 }, lit);
            paint.outline(&shape(0.0, 14.0), 1.2, lit);
        } else if stage <= mach.ceiling() {
            if stage == mach.stage() + 1 {
                fill(paint, mach.pressure(), VIOLET.shade(0.85));
            }
            paint.outline(&shape(0.0, 14.0), 1.2, DIM.shade(0.8));
        } else {
            paint.path(&shape(0.0, 7.0)[1..4], 1.2, DIM.shade(0.4));
        }
    }
}
