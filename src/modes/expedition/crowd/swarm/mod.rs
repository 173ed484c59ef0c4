//! The swarm: thousands of motes, which are fuel to a fast ship and death to one that lingers.
//!
//! Rivers and flocks are laid out as strands, along which shoals move by a formula of time. Only the shoals
//! near the ship are live, with motes that have positions and velocities of their own.

mod course;
mod shoal;

pub use course::{Bed, Flock, River};
use course::{SHOAL_MOTES, Strand, USUAL_DENSITY};
use shoal::Sweep;
pub use shoal::{Mote, Shoal};

use crate::math::{DT, Random, StateHash, Vec2, ticks, vec2};
use crate::pack::SwarmRules;

/// Each laid shoal is looked at once in this many ticks, to see whether the ship has come near it.
const SCAN_TICKS: u32 = 8;
/// Shoals come alive this far beyond sight, and are dropped this much farther out, in units.
const MARGIN: f32 = 260.0;
const SLACK: f32 = 160.0;
/// Strays live in square cells of this side, which share a table of this many slots each way.
const CELL: f32 = 600.0;
const CELLS: i32 = 16;
const MOST_STRAYS: usize = 4;
const STRAY_SLOTS: usize = (CELLS * CELLS) as usize * MOST_STRAYS;
/// The table of cells does not repeat within this distance of the ship.
const FARTHEST: f32 = CELL * (CELLS / 2 - 2) as f32;
/// Room for this many shoals is made when the swarm is laid.
const USUAL_MOST_SHOALS: usize = 1024;
/// At most this many shoals leave their strands for a lingering ship.
const MOST_HUNGRY: usize = 7;
/// And this many for a fast one that lures them.
const MOST_TOWED: usize = 24;

/// What the swarm knows of the ship.
#[derive(Clone, Copy, Debug)]
pub struct Visitor {
    pub previous: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// The swarm is live out to this distance.
    pub sight: f32,
    /// Half the width of its bow wave, if it is fast enough to have one.
    pub mouth: Option<f32>,
    /// Shoals within this distance settle on it.
    pub lure: f32,
}

#[derive(Clone)]
pub struct Swarm {
    rules: SwarmRules,
    seed: u64,
    /// The ticks since it was laid.
    age: u32,
    beds: Vec<Bed>,
    /// Each with the slot of its first shoal.
    strands: Vec<(Strand, usize)>,
    /// Whether the shoal of each slot is live.
    taken: Vec<bool>,
    shoals: Vec<Shoal>,
    swallowed: Vec<Vec2>,
    settled: usize,
    /// About how many motes have left their strands. It is 0 only if none has.
    hungry: usize,
    is_towed: bool,
    /// All of it stays live, for the benchmark.
    is_endless: bool,
}

impl Swarm {
    /// Empty until it is laid.
    pub fn new(rules: SwarmRules) -> Self {
        Self {
            rules,
            seed: 0,
            age: 0,
            beds: Vec::new(),
            strands: Vec::new(),
            taken: Vec::new(),
            shoals: Vec::new(),
            swallowed: Vec::new(),
            settled: 0,
            hungry: 0,
            is_towed: false,
            is_endless: false,
        }
    }

    /// Rebuilds the swarm from nothing but these. In the ticks that follow, it flows in toward the ship.
    pub fn lay(&mut self, seed: u64, rivers: &[River], flocks: &[Flock]) {
        let (mut random, flow) = (Random::new(seed, "swarm"), self.rules.flow);
        let mut strands = Vec::new();
        *self = Self { seed, ..Self::new(self.rules.clone()) };
        for (river, bed) in rivers.iter().filter_map(|river| Some((river, Bed::of(river)?))) {
            strands.extend(Strand::of_river(self.beds.len(), &bed, river.density, flow, &mut random));
            self.beds.push(bed);
        }
        strands.extend(flocks.iter().flat_map(|flock| Strand::of_flock(flock, flow, &mut random)));
        let mut slots = STRAY_SLOTS;
        for strand in strands {
            self.strands.push((strand, slots));
            slots += strand.shoals as usize;
        }
        self.taken = vec![false; slots];
        self.shoals.reserve(USUAL_MOST_SHOALS);
        self.swallowed.reserve(USUAL_MOST_SHOALS * 4);
    }

    /// Lays one wheel of at least this many motes, which grow back as soon as they are swallowed.
    pub fn lay_endless(&mut self, seed: u64, centre: Vec2, radius: f32, motes: usize) {
        (self.rules.strays, self.rules.regrowth) = (0.0, 0.0);
        let mut density = motes as f32 / (std::f32::consts::PI * radius * radius * USUAL_DENSITY) * 0.9;
        let laid = |swarm: &Self| -> usize {
            swarm.strands.iter().map(|(strand, _)| strand.shoals as usize * strand.motes).sum()
        };
        // Shoals hold whole numbers of motes, so the density that gives the count is found by creeping up on it.
        for _ in 0..400 {
            self.lay(seed, &[], &[Flock { centre, radius, density }]);
            if laid(self) >= motes {
                break;
            }
            density *= 1.01;
        }
        self.is_endless = true;
    }

    pub fn tick(&mut self, ship: &Visitor) {
        self.swallowed.clear();
        if self.taken.is_empty() {
            return;
        }
        self.stream(
            ship.position,
            if self.is_endless { FARTHEST } else { (ship.sight + MARGIN).min(FARTHEST) },
        );
        self.age += 1;
        self.whet(ship);
        let (seconds, regrow_ticks) = (self.seconds(), ticks(self.rules.regrowth));
        let sweep = ship.mouth.map(|half_width| sweep_of(ship, half_width));
        self.settled = 0;
        let reach = ship.mouth.unwrap_or(0.0) + ship.velocity.length() * DT;
        for shoal in &mut self.shoals {
            if shoal.is_due(self.age) {
                shoal.follow_strand(&self.beds, seconds, regrow_ticks);
                if shoal.hunger > 0.0 && ship.lure > 0.0 {
                    self.settled += shoal.settle_on(ship.position, ship.velocity, ship.radius, seconds);
                } else {
                    shoal.steer(seconds);
                }
            }
            shoal.drift();
            if let Some(sweep) = sweep.as_ref().filter(|sweep| shoal.comes_within(sweep.to, reach)) {
                shoal.part_for(sweep, &mut self.swallowed);
            }
        }
    }

    fn seconds(&self) -> f32 {
        self.age as f32 * DT
    }

    /// Makes the shoals within `reach` live, and drops those that are well beyond it.
    fn stream(&mut self, ship: Vec2, reach: f32) {
        let is_fresh = self.age == 0;
        if self.age.is_multiple_of(SCAN_TICKS) {
            let taken = &mut self.taken;
            self.shoals.retain(|shoal| {
                taken[shoal.slot] = shoal.centre().distance(ship) <= reach + SLACK;
                taken[shoal.slot]
            });
            if self.rules.strays > 0.0 {
                self.wake_strays(ship, reach);
            }
        }
        let (first, step) =
            if is_fresh { (0, 1) } else { ((self.age % SCAN_TICKS) as usize, SCAN_TICKS as usize) };
        for at in (first..self.strands.len()).step_by(step) {
            let (strand, first_slot) = self.strands[at];
            if strand.comes_within(&self.beds, ship, reach) {
                for index in 0..strand.shoals {
                    self.wake(&strand, index, first_slot + index as usize, ship, reach);
                }
            }
        }
        if is_fresh {
            self.shoals.iter_mut().for_each(|shoal| shoal.scatter_from(ship));
        }
    }

    fn wake_strays(&mut self, ship: Vec2, reach: f32) {
        let [first, last] = [ship - reach, ship + reach].map(|corner| (corner / CELL).floor().as_ivec2());
        for (column, row) in
            (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| (column, row)))
        {
            let mut random = self.random_for(column as u32, row as u32);
            let count = ((self.rules.strays + random.unit()) as usize).min(MOST_STRAYS);
            let centre =
                vec2(column as f32 + random.range(0.2, 0.8), row as f32 + random.range(0.2, 0.8)) * CELL;
            let strand = Strand::of_strays(centre, self.rules.flow, &mut random);
            let first_slot =
                (row.rem_euclid(CELLS) * CELLS + column.rem_euclid(CELLS)) as usize * MOST_STRAYS;
            (0..count).for_each(|index| self.wake(&strand, index as u32, first_slot + index, ship, reach));
        }
    }

    fn wake(&mut self, strand: &Strand, index: u32, slot: usize, ship: Vec2, reach: f32) {
        let seconds = self.seconds();
        if !self.taken[slot]
            && strand.at(&self.beds, strand.share(index, seconds), seconds).0.distance(ship) <= reach
        {
            let mut random = self.random_for(slot as u32, u32::MAX);
            self.shoals.push(Shoal::new(*strand, index, slot, &self.beds, seconds, &mut random));
            self.taken[slot] = true;
        }
    }

    fn random_for(&self, first: u32, second: u32) -> Random {
        Random::new(self.seed ^ (u64::from(first) << 32 | u64::from(second)), "")
    }

    /// Sets the nearest shoal on a lingering ship, one in each tick, and calls them all off a fast one.
    fn whet(&mut self, ship: &Visitor) {
        self.is_towed = ship.lure > 0.0 && ship.mouth.is_some();
        if ship.lure == 0.0 && self.hungry == 0 {
            return;
        }
        let change = if ship.lure > 0.0 { DT / 0.5 } else { -DT / 1.5 };
        self.hungry = 0;
        for shoal in self.shoals.iter_mut().filter(|shoal| shoal.hunger > 0.0) {
            shoal.hunger = (shoal.hunger + change).clamp(0.0, 1.0);
            self.hungry += shoal.count().max(1);
        }
        let most = if self.is_towed { MOST_TOWED } else { MOST_HUNGRY };
        if ship.lure > 0.0 && self.hungry < most * SHOAL_MOTES {
            let apart = |shoal: &Shoal| shoal.centre().distance_squared(ship.position);
            let idle = self
                .shoals
                .iter_mut()
                .filter(|shoal| shoal.hunger == 0.0 && apart(shoal) <= ship.lure * ship.lure);
            if let Some(nearest) = idle.min_by(|a, b| apart(a).total_cmp(&apart(b))) {
                nearest.hunger = change;
                self.hungry += 1;
            }
        }
    }

    /// The ticks since it was laid.
    pub fn age(&self) -> u32 {
        self.age
    }

    pub fn shoals(&self) -> &[Shoal] {
        &self.shoals
    }

    pub fn rivers(&self) -> &[Bed] {
        &self.beds
    }

    /// Where the motes were that the ship swallowed in the last tick.
    pub fn swallowed(&self) -> &[Vec2] {
        &self.swallowed
    }

    /// Whether the motes that chase the ship are fuel, since it is too fast for them to gnaw.
    pub fn is_towed(&self) -> bool {
        self.is_towed
    }

    /// How many motes are on the hull.
    pub fn settled(&self) -> usize {
        self.settled
    }

    /// How many motes are live.
    pub fn count(&self) -> usize {
        self.shoals.iter().map(Shoal::count).sum()
    }

    pub fn count_within(&self, point: Vec2, radius: f32) -> usize {
        let near = self.shoals.iter().filter(|shoal| shoal.comes_within(point, radius));
        near.map(|shoal| shoal.count_within(point, radius)).sum()
    }

    /// How thick the swarm is about a point, where 1 is a usual river. It looks only at whole shoals.
    pub fn density_at(&self, point: Vec2) -> f32 {
        const REACH: f32 = 150.0;
        let weight =
            |shoal: &Shoal| (1.0 - shoal.centre().distance_squared(point) / (REACH * REACH)).max(0.0);
        let motes: f32 = self.shoals.iter().map(|shoal| shoal.count() as f32 * weight(shoal)).sum();
        motes / (std::f32::consts::FRAC_PI_2 * REACH * REACH * USUAL_DENSITY)
    }

    /// The nearest place in the middle of a river, and the direction of the flow there.
    pub fn course_near(&self, point: Vec2) -> Option<(Vec2, Vec2)> {
        let samples = self.beds.iter().flat_map(Bed::samples).copied();
        samples.min_by(|a, b| a.0.distance_squared(point).total_cmp(&b.0.distance_squared(point)))
    }

    /// A swarm that was never laid adds nothing.
    pub fn hash_into(&self, hash: &mut StateHash) {
        self.shoals.iter().for_each(|shoal| shoal.hash_into(hash));
    }
}

/// A wave wider than the ship is centred behind its nose, so that its front stays just ahead of the hull.
fn sweep_of(ship: &Visitor, half_width: f32) -> Sweep {
    let ahead = ship.velocity.normalize_or(Vec2::X);
    let back = ahead * (half_width - ship.radius * 2.0).max(0.0);
    Sweep { from: ship.previous - back, to: ship.position - back, ahead, half_width }
}
