//! The heat gauge, and the stall that follows a burnout.

use crate::math::{DT, Random, StateHash};
use crate::spec::Stats;

/// The gauge at which the engine burns out.
pub const BURNOUT: f32 = 100.0;
/// Above this, heat creeps up slowly: the stretch that the player rides.
pub const REDLINE: f32 = 95.0;
/// Hit points that a burnout costs for each point of `burnoutSeverity`.
pub const BURNOUT_DAMAGE: f32 = 16.0;
/// The share of its velocity that a stalled ship keeps each tick.
pub const STALL_SPEED_KEPT: f32 = 0.88;
/// In the redline, thrust adds at least this much heat a second.
const LEAST_GAIN: f32 = 0.3;

/// Heat gained a second under thrust.
pub fn gain(heat: f32, stats: &Stats) -> f32 {
    let ease = 1.0 - libm::logf(1.0 + 12.0 * heat / 100.0) / libm::logf(13.0);
    let gain = stats.heat_buildup * 1.5 * (0.10 + 0.55 * ease);
    if heat <= REDLINE {
        return gain;
    }
    let headroom = 1.0 - (heat - REDLINE) / (BURNOUT - REDLINE);
    (gain * headroom * headroom).max(LEAST_GAIN)
}

/// How long a hull's thrust takes to burn it out from a heat in the redline.
pub fn seconds_to_burnout(heat: f32, stats: &Stats) -> f32 {
    const SPAN: f32 = BURNOUT - REDLINE;
    // The gain falls with the square of the headroom until it meets its floor, and this integrates both parts.
    let (entry, headroom) = (gain(REDLINE, stats).max(LEAST_GAIN), (BURNOUT - heat) / SPAN);
    let at_floor = (LEAST_GAIN / entry).sqrt();
    SPAN * (headroom.min(at_floor) / LEAST_GAIN + (1.0 / at_floor - 1.0 / headroom.max(at_floor)) / entry)
}

/// The factor on cooling after one more tick: it grows the longer the ship coasts.
pub fn cooling_ramp(ramp: f32, thrusting: bool) -> f32 {
    if thrusting { 1.0 } else { (ramp + 2.5 * DT).min(4.0) }
}

/// Heat lost in one tick of a stall.
pub fn stall_cooling(stats: &Stats) -> f32 {
    0.9 * stats.heat_cooldown * DT
}

/// A ship tumbling after a burnout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stall {
    /// In rad/s; positive is clockwise.
    spin: f32,
}

impl Stall {
    pub fn begin(random: &mut Random) -> Self {
        let rate = random.range(12.0, 18.0);
        Self { spin: if random.chance(0.5) { rate } else { -rate } }
    }

    /// This tick's spin, in rad/s.
    pub fn tumble(&mut self) -> f32 {
        let spin = self.spin;
        self.spin *= libm::powf(0.18, DT);
        spin
    }

    pub fn hash_into(self, hash: &mut StateHash) {
        hash.float(self.spin);
    }
}
