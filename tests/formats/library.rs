//! What is kept of each run.

use ramjet::attempt::Plan;
use ramjet::modes::Skill;
use ramjet::replay::library;
use ramjet::save::Store;
use ramjet::save::replays::Recent;

use crate::attempts::{TO_THE_END, fly, start};
use crate::flights::{setup, time_trial};
use crate::storage::Browser;

#[test]
fn only_the_latest_runs_are_kept_and_each_only_once() {
    let browser = Browser::default();
    let store = browser.open_tab();
    for seed in 0..15 {
        let mut attempt = start(&store, Plan::new(time_trial()), seed);
        for _ in 0..2 {
            fly(&mut attempt, Skill::Ace, 300);
            attempt.suspend();
        }
    }
    let recent = store.get::<Recent>();
    let seeds: Vec<u64> =
        recent.runs.iter().map(|run| library::open(&store, run.id).unwrap().summary.seed).collect();
    assert_eq!(seeds, (3..15).rev().collect::<Vec<_>>());
    assert_eq!(browser.everything().len(), 12 + 1, "the replays and their index");
}

#[test]
fn the_ghost_is_the_fastest_run_that_counted() {
    let store = Store::in_memory();
    let race = |skill, counts| {
        let mut attempt = start(&store, Plan { counts, ..Plan::new(time_trial()) }, 1);
        fly(&mut attempt, skill, TO_THE_END);
        attempt.end();
        Some(attempt.recorder().replay().ghost())
    };
    let best = || library::best_ghost(&store, &time_trial());
    race(Skill::Ace, false);
    assert_eq!(best(), None);
    assert_eq!(race(Skill::Rookie, true), best());
    let fast = race(Skill::Ace, true);
    race(Skill::Rookie, true);
    assert_eq!(best(), fast);
    assert_eq!(library::best_ghost(&store, &setup("landing")), None);
}
