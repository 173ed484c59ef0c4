//! Going after the loose parts that are worth having.

use super::course::Course;
use super::habits::Habits;
use super::sight::sees;
use crate::math::Vec2;
use crate::modes::expedition::{Expedition, Loose};
use crate::spec::Part;

/// It aims at where a part will be in this many seconds. Aiming nearer would swing the ship past it.
const LEAD: f32 = 0.45;
/// A point of `worth` pays for this many units of detour.
const DETOUR: f32 = 90.0;
const COPY: f32 = 1.5;

/// The parts that the ship could still catch, or avoid.
pub(super) fn adrift(expedition: &Expedition) -> impl Iterator<Item = &Loose> {
    expedition.loose_parts().iter().filter(|loose| loose.berth.is_some() && loose.drawn_in() == 0.0)
}

/// What catching a part would gain. Each copy that the ship has makes another worth less, and a swap gives one up.
pub(super) fn worth(loose: &Loose, expedition: &Expedition, habits: Habits) -> f32 {
    let ship = expedition.ship();
    let after = |part: Part, spared: usize| {
        let copies = ship.salvaged().filter(|held| held.cell.part.id == part.id).count() - spared;
        expedition.pack()[part.id].worth - COPY * copies as f32
    };
    habits.greed + after(loose.part, 0) - expedition.replaced_by(loose).map_or(0.0, |old| after(old, 1))
}

/// The course to the best loose part in view, if one is worth the detour.
pub(super) fn course(expedition: &Expedition, habits: Habits) -> Option<Course> {
    let (ship, mut best) = (expedition.ship(), (None, 0.0));
    for loose in adrift(expedition).filter(|loose| sees(expedition, loose.position, 0.0)) {
        let offset = loose.position - ship.position;
        let gain = worth(loose, expedition, habits) * DETOUR - offset.length();
        if gain > best.1 {
            best = (Some(offset + loose.velocity * LEAD), gain);
        }
    }
    best.0.map(|way| Course::toward(ship.position + way.normalize_or(Vec2::X) * 3000.0))
}
