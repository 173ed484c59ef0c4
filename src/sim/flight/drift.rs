//! Drift flight: boost, thrust, drag and the speed cap, each a function of the velocity.

use crate::math::{DT, Vec2};
use crate::sim::Buffs;
use crate::spec::{AccelCurve, DragCurve, SPEED_LIMIT, Stats};

/// A coasting ship under this speed, in units/s, counts as stopping.
pub const STOP_SPEED: f32 = 15.0;
/// The share of speed that one point of `drag` takes in a tick.
const DRAG_PER_TICK: f32 = 0.095;
/// How quickly speed over the cap is pulled back, per second. It is soft, so thrust can hold a little more.
const CAP_PULL: f32 = 10.0;

/// What heat and buffs multiply thrust and the cap by.
pub fn boost(heat: f32, buffs: Buffs) -> f32 {
    let bonus = |active: bool, factor: f32| if active { factor } else { 1.0 };
    let from_heat = 1.0 + 0.35 * (heat / 99.0).min(1.0);
    from_heat * bonus(buffs.trail, 1.3) * bonus(buffs.star, 1.2) * buffs.aura
}

/// The velocity after one tick of thrust along the unit vector `along`.
pub fn thrust(velocity: Vec2, along: Vec2, boost: f32, stats: &Stats) -> Vec2 {
    let cap = stats.max_speed * boost;
    let fraction = (velocity.length() / cap).min(1.0);
    let strength = match stats.accel_curve {
        AccelCurve::Linear => 1.0,
        AccelCurve::EaseIn => 0.4 + 1.2 * fraction,
        AccelCurve::EaseOut => 1.6 - 1.2 * fraction,
        AccelCurve::Instant => return along * cap,
    };
    velocity + along * (stats.thrust * boost * strength * DT)
}

/// The velocity after one tick of drag and of the cap.
pub fn resist(velocity: Vec2, boost: f32, thrusting: bool, stats: &Stats) -> Vec2 {
    let speed = velocity.length();
    if speed == 0.0 {
        return Vec2::ZERO;
    }
    let cap = stats.max_speed * boost;
    velocity * (capped(dragged(speed, cap, thrusting, stats), cap) / speed)
}

/// The speed, up to the cap, at which drag takes away what one tick of `push` adds along x.
pub fn settled_speed(boost: f32, stats: &Stats, push: &dyn Fn(Vec2) -> Vec2) -> f32 {
    let (mut slower, mut faster) = (0.0, (stats.max_speed * boost).min(SPEED_LIMIT));
    for _ in 0..12 {
        let speed = f32::midpoint(slower, faster);
        let gains = resist(push(Vec2::X * speed), boost, true, stats).x > speed;
        *(if gains { &mut slower } else { &mut faster }) = speed;
    }
    faster
}

fn dragged(speed: f32, cap: f32, thrusting: bool, stats: &Stats) -> f32 {
    let keep = |loss: f32| (1.0 - loss).max(0.001);
    let fraction = (speed / cap).min(1.0);
    let mut loss = stats.drag * DRAG_PER_TICK;
    if !thrusting && speed < STOP_SPEED {
        loss *= 1.0 - stats.stop_spring_amt * (1.0 - speed / STOP_SPEED);
    }
    match stats.drag_curve {
        DragCurve::Linear => (speed - loss).max(0.0),
        DragCurve::FrontLoaded => speed * libm::powf(keep(loss), 0.6 + fraction),
        DragCurve::BackLoaded => speed * libm::powf(keep(loss), 1.6 - fraction),
        DragCurve::Overshoot if fraction < 0.25 => speed * keep(loss * (0.4 + 2.4 * fraction)),
        DragCurve::Exponential | DragCurve::Overshoot => speed * keep(loss),
    }
}

fn capped(speed: f32, cap: f32) -> f32 {
    (speed + (cap - speed).min(0.0) * CAP_PULL * DT).min(SPEED_LIMIT)
}
