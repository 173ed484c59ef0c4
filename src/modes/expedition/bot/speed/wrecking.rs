//! What a bot makes of ships of parts: cargo and cores to hit, armour to miss, and corsairs to run down.

use super::course::Course;
use super::habits::Habits;
use super::sight::{Touch, sees};
use crate::math::Vec2;
use crate::modes::expedition::{Expedition, SIDES, Vessel};
use crate::pack::PartKind;

/// It turns after a corsair that lies within this cosine of both its flight and its way, less this for each point of greed.
const WORTH_TURNING: f32 = 0.45;
const GREEDY_TURNING: f32 = 0.1;

/// The armour in view that would turn the ship away, where it faces open space.
fn walls<'a>(vessel: &'a Vessel, expedition: &'a Expedition) -> impl Iterator<Item = Vec2> {
    // A ship that is shut in has to ram its way out.
    let way_out = vessel.post.and_then(|_| vessel.way_out(expedition.ship().position));
    let holds = expedition.does_armour_hold() && !way_out.is_some_and(|(_, is_barred)| is_barred);
    let is_wall = move |&index: &usize| {
        let is_open = |side: &Vec2| !vessel.cell_at(vessel.spot(index) + *side).is_alive();
        holds
            && vessel.cells[index].is_alive()
            && vessel.cells[index].is_plated()
            && SIDES.iter().any(is_open)
    };
    let near = vessel.near(expedition.ship().position, expedition.view_radius());
    near.filter(is_wall).map(|index| vessel.place_of(index))
}

/// Hands `add` the position, velocity, radius, worth and touch of each part that matters.
pub(super) fn mark_parts(expedition: &Expedition, add: &mut dyn FnMut(Vec2, Vec2, f32, f32, Touch)) {
    for vessel in expedition.vessels().filter(|vessel| sees(expedition, vessel.position, vessel.radius)) {
        let (velocity, radius) = (vessel.velocity, vessel.size * 0.55);
        let cost = if vessel.post.is_some() { -7.0 } else { -2.0 };
        walls(vessel, expedition).for_each(|at| add(at, velocity, radius, cost, Touch::Brittle));
        for (index, cell) in vessel.living().filter(|(_, cell)| cell.is_cargo || cell.kind == PartKind::Core)
        {
            let (worth, touch) = match cell.is_cargo {
                _ if vessel.is_shut(index) => (cost, Touch::Brittle),
                is_cargo => (if is_cargo { 3.0 } else { 8.0 }, Touch::Prey { kept: 1.0 }),
            };
            add(vessel.place_of(index), velocity, radius, worth, touch);
        }
    }
}

/// The course to a corsair that is more or less on the way to a goal. A sign marks one that is out of view.
pub(super) fn pursuit(expedition: &Expedition, goal: Vec2, habits: Habits) -> Option<Course> {
    let ship = expedition.ship();
    let ways = [ship.velocity, goal - ship.position].map(Vec2::normalize_or_zero);
    let quarry = expedition.corsair()?;
    let toward = (quarry.position - ship.position).normalize_or_zero();
    let is_on_the_way =
        ways.iter().all(|way| way.dot(toward) > WORTH_TURNING - GREEDY_TURNING * habits.greed);
    let course =
        Course { velocity: quarry.motion(), then: Some(goal), ..Course::through(quarry.position, 30.0) };
    (is_on_the_way && expedition.storm().is_none()).then_some(course)
}
