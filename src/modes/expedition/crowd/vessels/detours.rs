//! The way round a hulk while its armour holds: out of it, along its outside, and in by a lane of chevrons.
//!
//! Signs show it and bots fly it. No rule depends on it.

use super::{SIDES, Vessel};
use crate::math::{Vec2, vec2};

/// It keeps this many cells outside the hull, and a lane is this many wide to each side.
const BERTH: f32 = 4.0;
const LANE: f32 = 2.5;
/// What flying through a part and through armour costs, in cells of open space.
const PART_COST: f32 = 2.0;
const ARMOUR_COST: f32 = 40.0;

impl Vessel {
    /// The direction for a ship to take toward `goal`, unless the straight way will do.
    pub fn detour(&self, ship: Vec2, mut goal: Vec2) -> Option<Vec2> {
        let core = self.open.filter(|&core| self.place_of(core) == goal);
        if let Some(core) = core {
            goal = self.nearest_mouth(core, ship)?;
        }
        let (from, to) = (self.to_grid(ship) - self.pivot, self.to_grid(goal) - self.pivot);
        let bend = match self.way_out(ship) {
            Some((side, _)) => from + side,
            None if self.is_crossed(from, to) => self.corner(from, to),
            None => core.map(|_| to)?,
        };
        Some(self.to_world(bend - from).normalize_or(Vec2::X))
    }

    /// From a point that is among its parts, the cheapest way out on its grid, and whether armour bars it.
    pub fn way_out(&self, point: Vec2) -> Option<(Vec2, bool)> {
        let (start, mut best) = (self.to_grid(point).round(), (Vec2::X, f32::MAX));
        self.index_at(start)?;
        for side in SIDES {
            let (mut spot, mut cost) = (start + side, 0.0);
            while let Some(cell) = self.index_at(spot).map(|index| self.cells[index]) {
                let hardness = if cell.is_plated() { ARMOUR_COST * cell.health.sqrt() } else { PART_COST };
                cost += 1.0 + if cell.is_alive() { hardness } else { 0.0 };
                spot += side;
            }
            best = if cost < best.1 { (side, cost) } else { best };
        }
        Some((best.0, best.1 > ARMOUR_COST * 0.6))
    }

    /// Where the nearest lane to a core begins. `None` if there is none, or the ship is in one.
    fn nearest_mouth(&self, core: usize, ship: Vec2) -> Option<Vec2> {
        let at = self.place_of(core);
        let (offset, mut nearest) = (ship - at, None::<Vec2>);
        for (way, length) in self.lanes(core) {
            // A lane widens outside the hull, so that the turn into it begins in time.
            let (along, mouth) = (offset.dot(way), at + way * (length + BERTH * self.size));
            if along > -self.size && offset.perp_dot(way).abs() < LANE * self.size + (along - length).max(0.0)
            {
                return None;
            }
            if nearest.is_none_or(|other| mouth.distance(ship) < other.distance(ship)) {
                nearest = Some(mouth);
            }
        }
        nearest
    }

    /// Whether a line crosses its grid. Both ends are in cells from its middle.
    fn is_crossed(&self, from: Vec2, to: Vec2) -> bool {
        let (way, length) = (to - from).normalize_and_length();
        (1..length.min(120.0) as u32).any(|step| (from + way * step as f32).abs().cmplt(self.pivot).all())
    }

    /// The corner to go round by, of those that can be flown straight to.
    fn corner(&self, from: Vec2, to: Vec2) -> Vec2 {
        let mut best = (to, f32::MAX);
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let at = corner * (self.pivot + BERTH);
            let onward = at.distance(to) + if self.is_crossed(at, to) { 2.0 * self.pivot.x } else { 0.0 };
            let cost = from.distance(at) + onward;
            if cost < best.1 && from.distance(at) > BERTH && !self.is_crossed(from, at) {
                best = (at, cost);
            }
        }
        best.0
    }
}
