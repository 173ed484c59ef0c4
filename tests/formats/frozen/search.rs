//! Finds a few short replays that between them show every fact: it flies many, and keeps those that show most a tick.

use std::collections::{BTreeMap, BTreeSet};

use ramjet::math::Random;
use ramjet::pack::SharedPack;
use ramjet::replay::Replay;

use super::coverage::{Deed, Fact, Shown, Witness, named, wanted};
use super::flight::Flight;
use super::staging::flight_for;

const WHOLE_RUN: Fact = Fact::Deed(Deed::WholeRunWon);
const MOST_FLIGHTS: usize = 300;
const MOST_WHOLE_RUNS: usize = 8;
/// A fact that keeps being missed is given longer flights.
const TRIES_A_LENGTH: u32 = 4;
const MOST_LENGTHS: u32 = 3;
/// A replay goes on for this long after the last fact that it is kept for, so that the effects are in it.
const AFTERMATH_TICKS: u32 = 90;
/// What building a world and storing a setup are worth, in ticks.
const OVERHEAD_TICKS: u32 = 400;

/// If some facts cannot be found, the tests of these replays fail and name them.
pub fn golden_replays(pack: &SharedPack) -> Vec<Replay> {
    let (flown, missing) = explore(pack);
    let found = &wanted(pack) - &missing;
    println!("{} flights have shown {} facts, and missed {}", flown.len(), found.len(), missing.len());
    let flights = fewest(flown, found);
    let ticks: u32 = flights.iter().map(|(_, ticks)| ticks).sum();
    println!("Keeping {} of them, with {ticks} ticks", flights.len());
    flights.iter().map(|(flight, ticks)| flight.record(*ticks, &mut Witness::default())).collect()
}

/// Flies for whatever is still missing. Returns every flight, and what none has shown.
fn explore(pack: &SharedPack) -> (Vec<(Flight, Shown)>, BTreeSet<Fact>) {
    let (mut missing, mut flown, mut tries) = (wanted(pack), Vec::new(), BTreeMap::new());
    let mut random = Random::new(1, &pack.id);
    while !missing.is_empty() && flown.len() < MOST_FLIGHTS {
        let mut aims: Vec<Fact> = missing.iter().copied().collect();
        // What needs a scene of its own comes first, since cards and parts can ride along in any.
        aims.sort_by_cached_key(|fact| (tries.get(fact).copied(), rides_along(*fact), random.seed()));
        // A whole run shows much by itself, and is flown as a new player's is.
        if missing.contains(&WHOLE_RUN) && flown.len() < MOST_WHOLE_RUNS {
            aims = vec![WHOLE_RUN];
        }
        let (mut flight, mut witness) = (flight_for(&aims, pack, &mut random), Witness::default());
        let tried: &mut u32 = tries.entry(aims[0]).or_default();
        *tried += 1;
        flight.ticks *= (1 + *tried / TRIES_A_LENGTH).min(MOST_LENGTHS);
        let replay = flight.record(flight.ticks, &mut witness);
        let mut shown = witness.testify(&replay, pack, &missing);
        if aims[0] == WHOLE_RUN && !shown.contains_key(&WHOLE_RUN) {
            // A run that was lost is too long to keep for what a short flight could show.
            shown.clear();
        }
        missing.retain(|fact| !shown.contains_key(fact));
        flown.push((flight, shown));
        if flown.len() % 50 == 0 {
            let some: Vec<_> = named(&missing, pack).into_iter().take(10).collect();
            println!(
                "After {} flights, {} facts are missing: {}",
                flown.len(),
                missing.len(),
                some.join("; ")
            );
        }
    }
    (flown, missing)
}

fn rides_along(fact: Fact) -> bool {
    use Fact::*;
    matches!(fact, Rule(..) | Matters(_) | Damage(_) | Hull(_) | Part(_) | Twist(_))
}

/// A greedy cover: each flight that is needed, and the ticks of it that are.
fn fewest(flown: Vec<(Flight, Shown)>, mut missing: BTreeSet<Fact>) -> Vec<(Flight, u32)> {
    let mut lengths = vec![0; flown.len()];
    // The whole run must be kept anyway, so nothing that it shows is paid for twice.
    let mut next = (0..flown.len()).find_map(|at| Some((at, *flown[at].1.get(&WHOLE_RUN)?)));
    while !missing.is_empty() {
        let bargain = |at: usize| best_cut(&flown[at].1, lengths[at], &missing).map(|cut| (cut, at));
        let best = || (0..flown.len()).filter_map(bargain).max().map(|((_, tick), at)| (at, tick));
        let (at, tick) = next.take().or_else(best).unwrap();
        lengths[at] = tick;
        missing.retain(|fact| flown[at].1.get(fact).is_none_or(|shown| *shown > tick));
    }
    let kept = flown.into_iter().zip(lengths).filter(|(_, length)| *length > 0);
    kept.map(|((flight, _), length)| (flight, length + AFTERMATH_TICKS)).collect()
}

/// For a flight of which `length` ticks are kept already: the most new facts a tick, and the length that gives them.
fn best_cut(shown: &Shown, length: u32, missing: &BTreeSet<Fact>) -> Option<(u32, u32)> {
    let mut ticks: Vec<u32> = missing.iter().filter_map(|fact| shown.get(fact).copied()).collect();
    ticks.sort();
    let overhead = if length == 0 { OVERHEAD_TICKS } else { 0 };
    (1..).zip(ticks).map(|(facts, tick)| (facts * 1_000_000 / (tick - length + overhead), tick)).max()
}
