//! The way round a hulk while its armour holds: out of it, along its outside, and in by a lane of chevrons.

use super::course::Course;
use super::sight::sees;
use crate::math::{Vec2, vec2};
use crate::modes::expedition::{Expedition, SIDES, Vessel};

/// Passing this near to a hulk's core rams it, in units.
pub(super) const CORE_REACH: f32 = 70.0;
/// It keeps this many cells outside the hull, and a lane is this many wide to each side.
const BERTH: f32 = 4.0;
const LANE: f32 = 2.5;
/// What flying through a part and through armour costs, in cells of open space.
const PART_COST: f32 = 2.0;
const ARMOUR_COST: f32 = 40.0;

pub(super) fn does_armour_hold(expedition: &Expedition) -> bool {
    !expedition.ramjet().is_some_and(|ramjet| ramjet.mach.rules().breaks_armour)
}

/// The course as it is, unless a hulk is in the way to `goal`.
pub(super) fn steer_round(expedition: &Expedition, course: Course, goal: Vec2) -> Course {
    let is_near = |hulk: &&Vessel| hulk.open.is_some() && sees(expedition, hulk.position, hulk.radius);
    let Some(hulk) = expedition.vessels().find(is_near).filter(|_| does_armour_hold(expedition)) else {
        return course;
    };
    let (ship, mut goal) = (expedition.ship().position, goal);
    let core = hulk.open.filter(|&core| hulk.place_of(core) == goal);
    if let Some(core) = core {
        let (offset, at, mut least) = (ship - goal, goal, f32::MAX);
        for (way, length) in hulk.lanes(core) {
            // A lane widens outside the hull, so that the turn into it begins in time.
            let (along, mouth) = (offset.dot(way), at + way * (length + BERTH * hulk.size));
            if along > -hulk.size && offset.perp_dot(way).abs() < LANE * hulk.size + (along - length).max(0.0)
            {
                return course;
            }
            if mouth.distance(ship) < least {
                (goal, least) = (mouth, mouth.distance(ship));
            }
        }
        if least == f32::MAX {
            return course;
        }
    }
    let (from, to) = (hulk.to_grid(ship) - hulk.pivot, hulk.to_grid(goal) - hulk.pivot);
    let bend = match way_out(hulk, ship) {
        Some((side, _)) => from + side,
        None if !crosses(hulk, from, to) && core.is_none() => return course,
        None if !crosses(hulk, from, to) => to,
        None => corner(hulk, from, to),
    };
    Course::toward(ship + hulk.to_world(bend - from).normalize_or(Vec2::X) * 1200.0)
}

/// From a point that is among a hulk's parts, the cheapest way out on its grid, and whether armour bars it.
pub(super) fn way_out(hulk: &Vessel, point: Vec2) -> Option<(Vec2, bool)> {
    let (start, mut best) = (hulk.to_grid(point).round(), (Vec2::X, f32::MAX));
    hulk.index_at(start)?;
    for side in SIDES {
        let (mut spot, mut cost) = (start + side, 0.0);
        while let Some(cell) = hulk.index_at(spot).map(|index| hulk.cells[index]) {
            let hardness = if cell.is_plated() { ARMOUR_COST * cell.health.sqrt() } else { PART_COST };
            cost += 1.0 + if cell.is_alive() { hardness } else { 0.0 };
            spot += side;
        }
        best = if cost < best.1 { (side, cost) } else { best };
    }
    Some((best.0, best.1 > ARMOUR_COST * 0.6))
}

/// Whether a line crosses a hulk's grid. Both ends are in cells from its middle.
fn crosses(hulk: &Vessel, from: Vec2, to: Vec2) -> bool {
    let (way, length) = (to - from).normalize_and_length();
    (1..length.min(120.0) as u32).any(|step| (from + way * step as f32).abs().cmplt(hulk.pivot).all())
}

/// The corner to go round by, of those that can be flown straight to.
fn corner(hulk: &Vessel, from: Vec2, to: Vec2) -> Vec2 {
    let mut best = (to, f32::MAX);
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let at = corner * (hulk.pivot + BERTH);
        let onward = at.distance(to) + if crosses(hulk, at, to) { 2.0 * hulk.pivot.x } else { 0.0 };
        let cost = from.distance(at) + onward;
        if cost < best.1 && from.distance(at) > BERTH && !crosses(hulk, from, at) {
            best = (at, cost);
        }
    }
    best.0
}
