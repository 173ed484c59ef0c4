//! What the parts of an Expedition are handed: the tick that they are in, and the space round the ship.

use super::crowd::Crowd;
use super::crowd::swarm::Swarm;
use super::facts::{Event, Facts};
use super::ledger::Ledger;
use super::shots::{Pickups, Shots};
use crate::math::{Random, StateHash};
use crate::pack::Pack;

/// What every part may use.
pub(super) struct Tick<'a> {
    pub pack: &'a Pack,
    /// The ticks in which the world has moved.
    pub now: u32,
    pub odds: Odds,
    /// One stream serves every part, so the order of their draws is part of the rules.
    pub random: &'a mut Random,
    pub facts: &'a mut Facts,
    pub ledger: &'a mut Ledger,
}

impl Tick<'_> {
    pub fn is_over(&self) -> bool {
        self.ledger.ended().is_some()
    }

    pub fn tell(&mut self, event: Event) {
        self.facts.events.push(event);
    }
}

/// How hard the run is just now. All but `repairs` are multipliers.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    /// On the hit points of an enemy that appears.
    pub toughness: f32,
    /// On how often the enemies of one kind may start an attack between them.
    pub aggression: f32,
    /// On the damage of their attacks.
    pub ferocity: f32,
    /// On their speed, and their shots'.
    pub haste: f32,
    /// On their size.
    pub size: f32,
    /// On the score.
    pub score: f32,
    pub repairs: bool,
}

/// What a [`Tick`] lends out.
#[derive(Clone)]
pub(super) struct Common {
    pub now: u32,
    pub random: Random,
    pub facts: Facts,
    pub ledger: Ledger,
}

impl Common {
    pub fn new(seed: u64, room: usize) -> Self {
        let random = Random::new(seed, "expedition");
        Self { now: 0, random, facts: Facts::with_capacity(room), ledger: Ledger::new() }
    }

    pub fn begin_tick(&mut self) {
        self.now += 1;
        self.facts.telegraphs.clear();
        self.facts.glows.clear();
    }

    pub fn open<'a>(&'a mut self, pack: &'a Pack, odds: Odds) -> Tick<'a> {
        let Self { now, random, facts, ledger } = self;
        Tick { pack, now: *now, odds, random, facts, ledger }
    }
}

/// Everything that moves, apart from the ship.
#[derive(Clone)]
pub(super) struct Space {
    pub crowd: Crowd,
    pub swarm: Swarm,
    pub shots: Shots,
    pub pickups: Pickups,
}

impl Space {
    /// Room for this many of everything is made at the start, so that a crowd never allocates in play.
    pub const USUAL_ROOM: usize = 1024;

    pub fn new(pack: &Pack, room: usize) -> Self {
        Self {
            crowd: Crowd::new(pack, room),
            swarm: Swarm::new(pack.swarm.clone()),
            shots: Shots::new(room),
            pickups: Pickups::new(),
        }
    }

    /// Destroys every enemy and enemy shot, for no reward.
    pub fn dismiss_enemies(&mut self, tick: &mut Tick) {
        self.crowd.dismiss(tick);
        self.shots.clear_hostile();
        tick.facts.telegraphs.clear();
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        for enemy in self.crowd.enemies() {
            hash.vector(enemy.position);
            hash.float(enemy.health());
            enemy.statuses.word().inspect(|&word| hash.word(word));
        }
        self.shots.own().iter().chain(self.shots.hostile()).for_each(|shot| hash.vector(shot.position));
        self.pickups.all().iter().for_each(|pickup| hash.vector(pickup.position));
        self.swarm.hash_into(hash);
        self.crowd.vessels().for_each(|vessel| vessel.hash_into(hash));
    }
}
