//! The course across a map: which marked place to make for, and how to do what it asks.

use super::course::Course;
use super::habits::Habits;
use super::maze::Maze;
use super::sight::{sees, wounds};
use super::{boarding, wrecking};
use crate::math::{Vec2, nearest_on_segment, ticks};
use crate::modes::expedition::{Enemy, Expedition, Map, Place};
use crate::pack::Feature;

/// It tries another goal after this long at one.
const PATIENCE_TICKS: u32 = ticks(40.0);
/// It leaves the river this far from a place's edge, in units.
const APPROACH: f32 = 350.0;

#[derive(Clone, Default)]
pub(super) struct Tour {
    /// The sector, and the goals done in it, when the goal was chosen.
    chosen_at: Option<(usize, u32)>,
    /// Indices of places.
    goal: usize,
    given_up: Option<usize>,
    arrived: Option<u32>,
    maze: Maze,
}

impl Tour {
    /// With the lair open, it goes on to more goals while the storm is over `greed` seconds away.
    pub fn course(&mut self, expedition: &Expedition, map: &Map, greed: f32, habits: Habits) -> Course {
        let (ship, now) = (expedition.ship(), expedition.now());
        let moment = Some((expedition.sector(), map.goals_done()));
        let is_weary = self.arrived.is_some_and(|arrived| now > arrived + PATIENCE_TICKS);
        let must_leave = map.is_lair_open() && expedition.storm().is_some();
        if self.chosen_at != moment || is_weary || must_leave {
            self.given_up = is_weary.then_some(self.goal);
            (self.chosen_at, self.arrived) = (moment, None);
            self.goal = self.choose(expedition, map, greed);
        }
        let place = &map.places()[self.goal];
        if expedition.vessels().any(|vessel| vessel.post.is_some() && vessel.is_burning()) {
            self.arrived = None;
        }
        let course = if ship.position.distance(place.centre) < place.radius + APPROACH || place.is_underway {
            self.arrived.get_or_insert(now);
            self.visit(expedition, place)
        } else {
            wrecking::pursuit(expedition, place.centre, habits)
                .unwrap_or_else(|| Course::by_river(expedition, place.centre))
        };
        let is_maze = |place: &&Place| {
            matches!(expedition.pack()[place.kind].feature, Feature::Reef(_))
                && sees(expedition, place.centre, place.radius)
        };
        match map.places().iter().find(is_maze) {
            Some(reef) => self.maze.thread(expedition, reef, course, place.centre),
            None => boarding::steer_round(expedition, course, place.target),
        }
    }

    fn choose(&self, expedition: &Expedition, map: &Map, greed: f32) -> usize {
        let (ship, lair) = (expedition.ship(), map.lair());
        let wounds = wounds(ship);
        let has_time = expedition.seconds_to_storm().is_some_and(|seconds| seconds > greed);
        let is_wanted = |place: &Place| {
            let past_lair =
                nearest_on_segment(lair.centre, ship.position, place.centre).distance(lair.centre);
            place.is_goal
                && place.is_marked
                && (!map.is_lair_open() || (has_time && past_lair > lair.radius * 2.0))
        };
        let cost = |(index, place): &(usize, &Place)| {
            let repair = expedition.pack()[place.kind].prize.as_ref().map_or(0.0, |prize| prize.repair);
            let reluctance = if self.given_up == Some(*index) { 1e5 } else { 0.0 };
            place.centre.distance(ship.position + ship.velocity) - 8000.0 * repair.min(wounds) + reluctance
        };
        let goals = map.places().iter().enumerate().filter(|(_, place)| is_wanted(place) && !place.is_done);
        let goals = goals.filter(|(index, _)| !map.is_lair_open() || self.given_up != Some(*index));
        goals.min_by(|a, b| cost(a).total_cmp(&cost(b))).map_or(map.places().len() - 1, |(index, _)| index)
    }

    fn visit(&self, expedition: &Expedition, place: &Place) -> Course {
        let (ship, pack) = (expedition.ship(), expedition.pack());
        let is_quarry = |enemy: &&Enemy| enemy.elite && enemy.post.map(usize::from) == Some(self.goal);
        match &pack[place.kind].feature {
            Feature::Vault(_) if place.mach_needed(pack, expedition.sector()) > Some(expedition.mach()) => {
                Course::round(ship, place.centre, place.radius)
            }
            Feature::Vault(_) => Course::through(place.centre, Place::SHELL),
            Feature::Reef(_) => Course::through(place.centre, Place::CACHE),
            Feature::Hulk(_) => Course::through(place.target, boarding::CORE_REACH),
            Feature::Dock(_) => {
                let nearest =
                    nearest_on_segment(place.centre, ship.position, ship.position + ship.velocity * 0.5);
                let glides = place.is_underway || nearest.distance(place.centre) < Place::PAD * 0.8;
                Course { glides, ..Course::through(place.centre, Place::PAD * 0.5) }
            }
            Feature::Gates(_) => {
                Course { then: next_gate(place), ..Course::through(place.target, Place::GATE * 0.75) }
            }
            // An arrow marks an elite wherever it is.
            Feature::Nest(_) | Feature::Convoy(_) => match expedition.enemies().iter().find(is_quarry) {
                Some(quarry) => Course::ramming(quarry, ship),
                None => Course::round(ship, place.centre, place.radius),
            },
            Feature::Lair | Feature::Sling(_) | Feature::Ice(_) => Course::toward(place.centre),
        }
    }
}

/// About where the gate after the marked one must be, on a lap that is round.
fn next_gate(place: &Place) -> Option<Vec2> {
    let outward = (place.target - place.centre).normalize_or(Vec2::X);
    let along = place
        .gates()
        .min_by(|a, b| a.at.distance(place.target).total_cmp(&b.at.distance(place.target)))?
        .along;
    Some(place.centre + (outward + along).normalize() * place.radius)
}
