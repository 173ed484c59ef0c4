//! The approach aids that the HUD shows and the bots read: the glide path and the stopping point.

use crate::math::smoothstep;
use crate::pack::Site;
use crate::sim::flight::lander::engines::hover_authority;
use crate::sim::flight::lander::{Airframe, Sky};

/// A steady flare and a steady descent trace height = this × √distance, in √m.
const FLARE_CURVE: f32 = 1.5;
/// The glide path levels off at least this high, in metres.
const LOWEST_CRUISE: f32 = 80.0;
/// The flare is called when the pad is this many stopping distances away, which leaves time to react.
pub const FLARE_CALL: f32 = 1.7;
/// From pulling the stick to the flare's full effect, in seconds.
const FLARE_DELAY: f32 = 0.25;

/// The glide path's height over the main pad at a distance from it: level, a dive, and a curve onto the pad.
pub fn glide_height(site: &Site, distance: f32) -> f32 {
    let (reach, top) = (site.entry.x.abs(), site.entry.height.max(LOWEST_CRUISE));
    let distance = distance.abs().min(reach);
    FLARE_CURVE * distance.sqrt() + (top - FLARE_CURVE * reach.sqrt()) * smoothstep(0.0, reach, distance)
}

/// How far the ship goes if the stick is held fully against `speed`, which is positive nose first.
pub fn stopping_distance(airframe: &Airframe, sky: &Sky, speed: f32) -> f32 {
    let (push, brake) = hover_authority(airframe, sky);
    // As the ship slows, its jets take over from the drag of its raised wings, so braking is nearly even.
    let braking = if speed > 0.0 { brake } else { push };
    speed.abs() * FLARE_DELAY + speed * speed / (2.0 * braking)
}
