//! Repeatable noise for scenery.

use ramjet::math::{Vec2, lerp};

/// A number in [0, 1) that belongs to one cell of a grid.
pub fn scatter(x: i32, y: i32, salt: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x8da6_b343)
        ^ (y as u32).wrapping_mul(0xd816_3841)
        ^ salt.wrapping_mul(0xcb1a_b31f);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Cloudy noise around 0.5, with features about one unit across. It repeats every `period` units,
/// which must be a power of two.
pub fn fractal_noise(at: Vec2, octaves: u32, period: i32, salt: u32) -> f32 {
    let (mut sum, mut total, mut weight) = (0.0, 0.0, 1.0);
    for octave in 0..octaves {
        sum += smooth_noise(at * (1 << octave) as f32, (period << octave) - 1, salt + octave) * weight;
        total += weight;
        weight *= 0.55;
    }
    sum / total
}

fn smooth_noise(at: Vec2, wrap: i32, salt: u32) -> f32 {
    let cell = at.floor();
    let within = at - cell;
    let ease = within * within * (3.0 - 2.0 * within);
    let corner = |x, y| scatter((cell.x as i32 + x) & wrap, (cell.y as i32 + y) & wrap, salt);
    lerp(lerp(corner(0, 0), corner(1, 0), ease.x), lerp(corner(0, 1), corner(1, 1), ease.x), ease.y)
}
