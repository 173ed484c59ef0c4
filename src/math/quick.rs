//! Stand-ins, for the hottest loops, for simple things that a browser does slowly.

/// Adding this to a number under 2²² rounds it to a whole one, which is then in the sum's low bits.
/// A browser takes several times as long over `as i32`, since it checks the result's range.
const ROUNDER: f32 = 12_582_912.0;

/// `value as u32`, for values under 2²². Larger ones give at least 2²² − 1.
#[inline(always)]
pub fn whole_part(value: f32) -> u32 {
    let zero = ROUNDER.to_bits() as i32;
    ((rounded_bits(value.floor()) as i32).max(zero) - zero) as u32
}

/// `(value as u16).min(most)`, for a value that is not negative.
#[inline(always)]
pub fn whole_part_up_to(value: f32, most: u16) -> u16 {
    rounded_bits(value.floor()).min(ROUNDER.to_bits() + u32::from(most)) as u16
}

/// The nearest whole number's low 22 bits, in two's complement. The other bits mean nothing.
#[inline(always)]
pub fn rounded_bits(value: f32) -> u32 {
    (value + ROUNDER).to_bits()
}

/// The second of two values if `a < b`, and otherwise the first, where neither of those is negative.
/// Browsers make a jump of any choice between floats, which is slow when it cannot be foreseen.
#[inline(always)]
pub fn if_below(a: f32, b: f32, values: &[f32; 2]) -> f32 {
    values[(a.to_bits().wrapping_sub(b.to_bits()) >> 31) as usize]
}
