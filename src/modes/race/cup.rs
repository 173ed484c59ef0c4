//! The cup: one race on every track, with points for each place.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Difficulty, PLAYER, Racer, SEATS, seat_name, tracks};
use crate::pack::Track;

/// For first place to last.
const POINTS: [u32; SEATS] = [10, 7, 5, 3, 2, 1];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cup {
    pub difficulty: Difficulty,
    /// Each racer's place by name, for each track by id.
    rounds: BTreeMap<String, BTreeMap<String, u32>>,
}

impl Cup {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { difficulty, rounds: BTreeMap::new() }
    }

    /// Enters a round's result, in place of any earlier attempt at it.
    pub fn note(&mut self, track: &Track, racers: &[Racer]) {
        let mut places = BTreeMap::new();
        places.extend(racers.iter().enumerate().map(|(seat, racer)| (seat_name(seat).into(), racer.place)));
        self.rounds.insert(track.id.clone(), places);
    }

    /// The next round's number, from 1, and its track. `None` when the cup is over.
    pub fn next_round(&self) -> Option<(usize, &'static Track)> {
        (1..).zip(tracks()).find(|(_, track)| !self.rounds.contains_key(&track.id))
    }

    pub fn place_on(&self, track: &Track, seat: usize) -> Option<u32> {
        self.rounds.get(&track.id)?.get(seat_name(seat)).copied()
    }

    pub fn points(&self, seat: usize) -> u32 {
        tracks().iter().filter_map(|track| self.place_on(track, seat)).map(points_for).sum()
    }

    /// Seats from first to last. The latest race settles a tie.
    pub fn standings(&self) -> Vec<usize> {
        let mut seats = Vec::new();
        let latest = |seat| tracks().iter().rev().find_map(|track| self.place_on(track, seat));
        let rank = |seat| (Reverse(self.points(seat)), latest(seat));
        for seat in 0..SEATS {
            seats.insert(seats.partition_point(|&ahead| rank(ahead) <= rank(seat)), seat);
        }
        seats
    }

    pub fn player_place(&self) -> u32 {
        1 + self.standings().iter().take_while(|&&seat| seat != PLAYER).count() as u32
    }
}

pub fn points_for(place: u32) -> u32 {
    (1..).zip(POINTS).find(|&(paid, _)| paid == place).map_or(0, |(_, points)| points)
}
