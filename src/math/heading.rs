//! Headings: radians, clockwise from up.

use std::f32::consts::{PI, TAU};

use super::{Vec2, vec2};

/// The unit vector that a heading points along.
pub fn direction(heading: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(heading);
    vec2(sin, -cos)
}

/// The heading of a vector, in [0, 2π).
pub fn heading_of(vector: Vec2) -> f32 {
    wrap_heading(libm::atan2f(vector.x, -vector.y))
}

/// The same heading, in [0, 2π).
pub fn wrap_heading(heading: f32) -> f32 {
    let wrapped = heading.rem_euclid(TAU);
    // A tiny negative angle rounds up to a whole turn.
    if wrapped < TAU { wrapped } else { 0.0 }
}

/// The signed turn from one heading to another along the shorter arc. A half turn is clockwise.
pub fn shortest_turn(from: f32, to: f32) -> f32 {
    // Rounding must not decide which way a half turn goes. The slack is far below one step of aim.
    const SLACK: f32 = 1e-5;
    let clockwise = wrap_heading(to - from);
    if clockwise > PI + SLACK { clockwise - TAU } else { clockwise }
}

/// `from`, turned toward `to` by at most `limit` radians.
pub fn turn_toward(from: f32, to: f32, limit: f32) -> f32 {
    wrap_heading(from + shortest_turn(from, to).clamp(-limit, limit))
}

/// How far something gets in some seconds, if its velocity keeps turning at `curve` radians a second.
pub fn along_curve(velocity: Vec2, curve: f32, seconds: f32) -> Vec2 {
    let half_turn = curve * seconds / 2.0;
    let chord = if half_turn.abs() < 1e-3 { 1.0 } else { libm::sinf(half_turn) / half_turn };
    direction(heading_of(velocity) + half_turn) * velocity.length() * seconds * chord
}
