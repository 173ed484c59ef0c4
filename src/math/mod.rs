//! Arithmetic that gives the same bits on every platform: vectors, headings, random numbers, hashes.
//!
//! x points right and y down. For `sin`, `ln`, `powf` and the like, call `libm`.

mod hash;
mod heading;
mod quick;
mod random;
mod time;

pub use hash::StateHash;
pub use heading::{along_curve, direction, heading_of, shortest_turn, turn_toward, wrap_heading};
pub use quick::{if_below, rounded_bits, whole_part, whole_part_up_to};
pub use random::Random;
pub use rapier2d::math::glamx::{Vec2, vec2};
pub use time::{Seconds, Ticks};

/// Simulation steps in one second.
pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick, in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A duration in seconds as the nearest whole number of ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// The value a fraction `t` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `value` is along the way from `from` to `to`, clamped to 0..=1.
pub fn progress(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// [`progress`], eased at both ends.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = progress(from, to, value);
    t * t * (3.0 - 2.0 * t)
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
#[inline]
pub fn nearest_on_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    let along = b - a;
    let length_squared = along.length_squared().max(f32::MIN_POSITIVE);
    a + along * ((point - a).dot(along) / length_squared).clamp(0.0, 1.0)
}
