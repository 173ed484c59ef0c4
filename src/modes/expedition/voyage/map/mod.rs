//! A sector that is a map: places joined by rivers, goals among them, and the lair that enough goals open.

mod hulk;
mod layout;
mod place;
mod visit;

pub(super) use layout::{bed, lap, river};
pub use place::{Gate, Place};

use crate::math::{Random, StateHash, Vec2};
use crate::modes::expedition::crowd::Crowd;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::swarm::{Flock, River, Swarm};
use crate::modes::expedition::tick::Tick;
use crate::pack::{Chart, Pack};
use crate::sim::{Lane, World};
use layout::Layout;
use visit::Visit;

/// A place wakes this far beyond sight, and sleeps this much farther out, in units.
const WAKING: f32 = 500.0;
const SLACK: f32 = 1500.0;
/// How many arrows there are at the screen's edge.
const MARKED: usize = 3;
/// No field rock lies this near to the lair, so that little has to go when its walls come up.
const LAIR_CLEARING: f32 = 2600.0;

#[derive(Clone)]
pub struct Map {
    /// The lair is last.
    places: Vec<Place>,
    rivers: Vec<River>,
    flocks: Vec<Flock>,
    goals_needed: u32,
    depth: u8,
    pace: f32,
}

impl Map {
    /// `pace` is the craft's top speed at Mach 1. Places lie nearer together for a slow one.
    pub(super) fn new(
        chart: &Chart,
        sector: usize,
        seed: u64,
        pace: f32,
        extra_goals: u32,
        pack: &Pack,
    ) -> Self {
        let spacing = chart.spacing * Self::scale(pace, pack);
        let mut random = Random::new(seed.wrapping_add(sector as u64), "map");
        let Layout { places, rivers, flocks } = Layout::new(chart, spacing, pack, &mut random);
        let goals = places.iter().filter(|place| place.is_goal).count() as u32;
        Self {
            places,
            rivers,
            flocks,
            goals_needed: (chart.goals + extra_goals).min(goals),
            depth: (sector + 1).min(255) as u8,
            pace,
        }
    }

    /// What distances are multiplied by for a craft of this top speed.
    pub(super) fn scale(pace: f32, pack: &Pack) -> f32 {
        (pace / pack.swarm.usual_speed.max(1.0)).clamp(0.65, 1.25)
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn lair(&self) -> &Place {
        &self.places[self.places.len() - 1]
    }

    pub fn rivers(&self) -> &[River] {
        &self.rivers
    }

    pub fn goals_done(&self) -> u32 {
        self.places.iter().filter(|place| place.is_done).count() as u32
    }

    /// How many goals open the lair.
    pub fn goals_needed(&self) -> u32 {
        self.goals_needed
    }

    pub fn is_lair_open(&self) -> bool {
        self.goals_done() >= self.goals_needed
    }

    /// The radius of a circle round the lair that holds every place and the start.
    pub fn radius(&self) -> f32 {
        let reach = |place: &Place| place.centre.distance(self.lair().centre) + place.radius;
        self.places.iter().map(reach).fold(self.lair().centre.length(), f32::max) + 600.0
    }

    /// The indices of the places that are done.
    pub(super) fn done(&self) -> Vec<u32> {
        (0..).zip(&self.places).filter(|(_, place)| place.is_done).map(|(index, _)| index).collect()
    }

    pub(super) fn mark_done(&mut self, indices: &[u32]) {
        for (index, place) in (0..).zip(&mut self.places) {
            place.is_done = place.is_goal && indices.contains(&index);
        }
    }

    /// Clears the field's rock from the rivers and places, lays the swarm, and marks the nearest goals.
    pub(super) fn unfold(&mut self, seed: u64, banks: f32, world: &mut World, swarm: &mut Swarm) {
        let rivers = self.rivers.iter().flat_map(|river| bed(river, banks));
        let round = |at: Vec2, half_width: f32| Lane { from: at, to: at, half_width };
        let places = self.places.iter().map(|place| round(place.centre, place.radius + 300.0));
        world.keep_clear(rivers.chain(places).chain([round(self.lair().centre, LAIR_CLEARING)]));
        swarm.lay(seed, &self.rivers, &self.flocks);

        let (is_open, lair) = (self.is_lair_open(), self.places.len() - 1);
        self.places[lair].is_marked = is_open;
        let distance =
            |place: &Place| f32::from(!place.is_landmark) * place.centre.distance(world.ship.position);
        for _ in usize::from(is_open)..MARKED {
            let open =
                self.places.iter_mut().filter(|place| place.is_goal && !place.is_done && !place.is_marked);
            open.min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .into_iter()
                .for_each(|place| place.is_marked = true);
        }
    }

    /// Runs the places that are near the ship. Returns a goal that it has just done.
    pub(super) fn visit(
        &mut self,
        player: &mut Player,
        crowd: &mut Crowd,
        tick: &mut Tick,
    ) -> Option<&Place> {
        let mut done = None;
        for (post, place) in (0..).zip(&mut self.places) {
            let beyond =
                player.ship().position.distance(place.centre) - place.radius - player.beyond_sight(0.0);
            let is_awake = place.is_awake;
            let mut visit = Visit { place, post, depth: self.depth, pace: self.pace, player, crowd, tick };
            match is_awake {
                false if beyond < WAKING => visit.wake(),
                false => {}
                true if beyond > WAKING + SLACK => visit.sleep(),
                true if visit.run() && place.is_goal && !place.is_done => {
                    place.is_done = true;
                    done = Some(usize::from(post));
                }
                true => {}
            }
        }
        done.map(|index| &self.places[index])
    }

    /// Whether a point is in one of its places, where nothing else should be put.
    pub(super) fn is_in_a_place(&self, point: Vec2) -> bool {
        self.places[..self.places.len() - 1]
            .iter()
            .any(|place| place.centre.distance(point) < place.radius + 400.0)
    }

    pub(super) fn hash_into(&self, hash: &mut StateHash) {
        for place in &self.places {
            let flags = [place.is_done, place.is_awake, place.is_underway];
            hash.word(flags.into_iter().fold(place.gates_passed, |word, flag| word * 2 + u32::from(flag)));
            hash.float(place.progress);
        }
    }
}
