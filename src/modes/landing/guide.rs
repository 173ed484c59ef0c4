//! The approach aids that the HUD shows and the bots read: the glide path and the stopping point.

use crate::math::{Vec2, lerp, smoothstep, vec2};
use crate::pack::Site;
use crate::sim::flight::lander::engines::hover_authority;
use crate::sim::flight::lander::{Airframe, Sky, Terrain};

/// A steady flare and a steady descent trace height = this × √distance, in √m.
const FLARE_CURVE: f32 = 1.5;
/// The glide path levels off at least this high, in metres.
pub const LOWEST_CRUISE: f32 = 80.0;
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

/// Metres between the heights of a detour.
const STEP: f32 = 10.0;
/// A detour stays this far from the land and the roof, in metres.
const CLEARANCE: f32 = 24.0;
/// The steepest that it climbs and dives, which any lander can follow.
const CLIMB: f32 = 0.12;
const DIVE: f32 = 0.35;

/// The heights over the main pad of the highest thing to fly over, and of the roof, at each step out to the entry.
fn corridor(site: &Site, terrain: &Terrain) -> Vec<[f32; 2]> {
    let pad = site.pads[0].centre();
    let bounds = |step: usize| {
        let distance = step as f32 * STEP;
        let (x, plain) = (pad.x + distance.copysign(site.entry.x), pad.y - glide_height(site, distance));
        // What hangs well above the plain path is flown under.
        let blocks = terrain.blocks.iter().filter(|block| {
            (-2.0..block.size.x + 2.0).contains(&(x - block.top_left.x))
                && block.top_left.y + block.size.y > plain - 20.0
        });
        let floor = blocks.map(|block| block.top_left.y).chain(terrain.ground.at(x)).fold(1e4, f32::min);
        [pad.y - floor, pad.y - terrain.ceiling.at(x).unwrap_or(-1e4)]
    };
    (0..=(site.entry.x.abs() / STEP) as usize).map(bounds).collect()
}

/// A place on the way in where the roof leaves no room for a lander.
pub fn tight_spot(site: &Site, terrain: &Terrain) -> Option<Vec2> {
    let corridor = corridor(site, terrain);
    let step = corridor.iter().rposition(|[floor, roof]| roof - floor < 16.0)?;
    Some(site.pads[0].centre() + vec2((step as f32 * STEP).copysign(site.entry.x), -corridor[step][0]))
}

/// The glide path bent over the land and under the roof, as heights from the pad outward. It is empty if nothing
/// is in the way of the plain path.
pub fn detour(site: &Site, terrain: &Terrain) -> Vec<f32> {
    let corridor = corridor(site, terrain);
    let plain = |step: usize| glide_height(site, step as f32 * STEP);
    let is_clear = |(step, [floor, roof]): (usize, &[f32; 2])| {
        plain(step) - floor >= if step < 6 { -0.1 } else { 8.0 } && roof - plain(step) > 15.0
    };
    if corridor.iter().enumerate().all(is_clear) {
        return Vec::new();
    }
    // A roof is a floor upside down.
    let [lowest, highest] = [(0, 1.0), (1, -1.0)].map(|(side, up): (usize, f32)| {
        let with_room = |step: usize| {
            let reach = (step / 3 + 1).min(5);
            let near = corridor[step.saturating_sub(reach)..].iter().take(2 * reach + 1);
            near.map(|bounds| bounds[side] * up).fold(f32::MIN, f32::max) + CLEARANCE.min(step as f32 * 3.0)
        };
        let mut heights: Vec<f32> = (0..corridor.len()).map(with_room).collect();
        let [outward, inward] = if side == 0 { [CLIMB, DIVE] } else { [DIVE * 0.6, CLIMB] };
        (1..heights.len())
            .for_each(|step| heights[step] = heights[step].max(heights[step - 1] - outward * STEP));
        (1..heights.len())
            .rev()
            .for_each(|step| heights[step - 1] = heights[step - 1].max(heights[step] - inward * STEP));
        heights
    });
    let height = |step: usize| {
        let (low, high) = (lowest[step], -highest[step]);
        if low < high { plain(step).clamp(low, high) } else { low.midpoint(high) }
    };
    (0..corridor.len()).map(height).collect()
}

/// The glide path's height at a distance from the main pad, by way of a detour if there is one.
pub fn height_by(site: &Site, detour: &[f32], distance: f32) -> f32 {
    let Some(last) = detour.len().checked_sub(1) else { return glide_height(site, distance) };
    let (place, at) = (distance.abs() / STEP, |step: usize| detour[step.min(last)]);
    lerp(at(place as usize), at(place as usize + 1), place.fract())
}
