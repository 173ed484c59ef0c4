//! Where a sector's places and rivers lie. It follows from the seed alone, so a checkpoint need not store it.
//!
//! The lair is in the middle of a ring of six places, with up to two more outside it. The ship starts
//! outside too, at the origin, facing up the first river.

use std::f32::consts::{PI, TAU};

use super::Place;
use crate::math::{Random, Vec2, direction, smoothstep};
use crate::modes::expedition::swarm::{Flock, River};
use crate::pack::{Chart, Feature, Id, MOST_PLACES, Pack, PlaceKind};
use crate::sim::Lane;

const RING: usize = 6;
/// A place strays from its spot on the lattice by up to this share of the spacing.
const STRAY: f32 = 0.1;
const RIVER_WIDTH: f32 = 340.0;
/// A river has a point about this often, and bends about once in this distance, in units.
const POINT_GAP: f32 = 450.0;
const BEND: f32 = 2100.0;
/// The first river runs straight for this share of its length, so that any first thrust follows it.
const STRAIGHT: f32 = 0.55;
/// The first river is this share of the spacing long.
const FIRST_LEG: f32 = 0.95;

pub(super) struct Layout {
    /// The lair is last.
    pub places: Vec<Place>,
    pub rivers: Vec<River>,
    pub flocks: Vec<Flock>,
}

impl Layout {
    pub fn new(chart: &Chart, spacing: f32, pack: &Pack, random: &mut Random) -> Self {
        let middle = Vec2::NEG_Y * spacing * (1.0 + FIRST_LEG);
        // The ring starts at its foot. Each outlier lies beyond two neighbours on it.
        let spot =
            |turns: f32, reach: f32| middle + direction(PI + turns * TAU / RING as f32) * spacing * reach;
        let outliers = [1 + random.below(2), 3 + random.below(2)];
        let ring = (0..RING).map(|index| spot(index as f32, 1.0));
        let spots = ring.chain(outliers.map(|after| spot(after as f32 + 0.5, 3_f32.sqrt())));
        let mut places = Vec::new();
        for (kind, spot) in choose(chart, pack, random).into_iter().zip(spots) {
            let stray = if places.is_empty() { 0.0 } else { random.range(0.0, STRAY * spacing) };
            places.push(Place::new(kind, spot + random.direction() * stray, random.range(0.0, TAU), pack));
        }
        let (on_ring, lair) = (places.len().min(RING), places.len());
        places.push(Place::new(chart.lair, middle, 0.0, pack));

        let mut links: Vec<[usize; 2]> = (0..on_ring).map(|index| [index, lair]).collect();
        links.extend(
            (0..on_ring).map(|index| [index, (index + 1) % RING]).filter(|[_, next]| *next < on_ring),
        );
        links.extend(
            (RING..lair).zip(outliers).flat_map(|(index, after)| [[after, index], [index, after + 1]]),
        );
        let mut rivers = vec![meander(Vec2::Y * 250.0, places[0].bank(Vec2::ZERO, pack), STRAIGHT, random)];
        for [from, to] in links.into_iter().map(|link| link.map(|index| &places[index])) {
            rivers.push(meander(from.bank(to.centre, pack), to.bank(from.centre, pack), 0.0, random));
        }
        rivers.extend(places.iter().filter_map(|place| {
            Some(lap(place.centre, &|_| place.lap(pack))).filter(|_| place.lap(pack) > 0.0)
        }));
        let flock = |place: &Place| Flock {
            centre: place.centre,
            radius: place.radius,
            density: pack[place.kind].motes,
        };
        let flocks = places.iter().map(flock).filter(|flock| flock.density > 0.0).collect();
        Self { places, rivers, flocks }
    }
}

/// The chart's first place, and as many of the rest as fit, shuffled. Those that are no goal go on the ring,
/// where they lie on the way to one.
fn choose(chart: &Chart, pack: &Pack, random: &mut Random) -> Vec<Id<PlaceKind>> {
    let mut kinds = chart.places.clone();
    for index in 1..kinds.len() {
        kinds.swap(index, 1 + random.below(index));
    }
    let landmark = (1..kinds.len()).find(|&index| pack[kinds[index]].landmark);
    if let Some(index) = landmark {
        let spot = if random.chance(0.5) { 2 } else { RING - 2 };
        let last = kinds.len() - 1;
        kinds.swap(index, spot.min(last));
    }
    kinds.truncate(MOST_PLACES);
    for outlier in RING..kinds.len() {
        let is_goal = |index: &usize| pack[kinds[*index]].prize.is_some();
        if let Some(goal) = (1..RING)
            .filter(|&index| !pack[kinds[index]].landmark)
            .find(is_goal)
            .filter(|_| !is_goal(&outlier))
        {
            kinds.swap(outlier, goal);
        }
    }
    kinds
}

/// A river that swings from side to side, once the share `straight` of it is past.
fn meander(from: Vec2, to: Vec2, straight: f32, random: &mut Random) -> River {
    let (length, aside) = (from.distance(to), (to - from).perp().normalize_or_zero());
    let (count, bends) =
        ((length / POINT_GAP) as u32 + 1, (length / BEND).max(1.0) * random.range(0.8, 1.15));
    let (swing, phase) = (random.range(230.0, 400.0), random.range(0.0, TAU));
    let point = |index: u32| {
        let along = index as f32 / count as f32;
        let freedom = smoothstep(straight, straight + 0.2, along) * smoothstep(1.0, 0.8, along);
        from.lerp(to, along) + aside * libm::sinf(phase + along * bends * PI) * swing * freedom
    };
    river((0..=count).map(point).collect())
}

/// A river that runs once round a point, at a radius for each heading.
pub fn lap(centre: Vec2, radius: &dyn Fn(f32) -> f32) -> River {
    const POINTS: u32 = 24;
    let heading = |index: u32| (index % POINTS) as f32 * TAU / POINTS as f32;
    let points = (0..=POINTS).map(heading).map(|heading| centre + direction(heading) * radius(heading));
    river(points.collect())
}

pub fn river(points: Vec<Vec2>) -> River {
    River { points, width: RIVER_WIDTH, density: 1.0 }
}

/// The lanes that keep rock this share of a river's width from its middle.
pub fn bed(river: &River, banks: f32) -> impl Iterator<Item = Lane> {
    river.points.windows(2).map(move |pair| Lane {
        from: pair[0],
        to: pair[1],
        half_width: river.width * banks,
    })
}

impl Place {
    /// The radius of the river that laps it, or 0 if it has none.
    pub fn lap(&self, pack: &Pack) -> f32 {
        match pack[self.kind].feature {
            Feature::Sling(_) => self.radius * super::place::DIVE * 0.8,
            Feature::Vault(_) | Feature::Gates(_) | Feature::Convoy(_) => self.radius,
            _ => 0.0,
        }
    }

    /// Where a river that comes from a point ends: on the one that laps it, or at its edge.
    fn bank(&self, from: Vec2, pack: &Pack) -> Vec2 {
        let outward = (from - self.centre).normalize_or(Vec2::Y);
        self.centre
            + match pack[self.kind].feature {
                // It comes in beside the well, not at it.
                Feature::Sling(_) => outward.perp() * self.lap(pack),
                Feature::Lair => Vec2::ZERO,
                _ => outward * self.radius * 0.9,
            }
    }
}
