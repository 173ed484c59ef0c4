//! Flying round a hulk, once it is in sight.

use super::course::Course;
use super::sight::sees;
use crate::math::Vec2;
use crate::modes::expedition::{Expedition, Vessel};

/// Passing this near to a hulk's core rams it, in units.
pub(super) const CORE_REACH: f32 = 70.0;

/// The course as it is, unless a hulk is in the way to `goal`.
pub(super) fn steer_round(expedition: &Expedition, course: Course, goal: Vec2) -> Course {
    let is_near = |hulk: &&Vessel| hulk.open.is_some() && sees(expedition, hulk.position, hulk.radius);
    let hulk = expedition.vessels().find(is_near).filter(|_| expedition.does_armour_hold());
    let ship = expedition.ship().position;
    hulk.and_then(|hulk| hulk.detour(ship, goal)).map_or(course, |way| Course::toward(ship + way * 1200.0))
}
