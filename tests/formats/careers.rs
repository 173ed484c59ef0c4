//! A career from the first release, under later rules.

use ramjet::attempt::Plan;
use ramjet::math::{Seconds, Ticks};
use ramjet::modes::Skill;
use ramjet::modes::expedition::Setup;
use ramjet::pack::{Pack, SharedPack};
use ramjet::save::Store;
use ramjet::save::expedition::{Career, Prize};
use ramjet::spec::{Craft, Fleet};
use serde_json::Value;

use crate::attempts::{carry_on, fly, left_after, records, waiting};
use crate::fixtures::fixture;

fn veteran() -> Store {
    let store = Store::in_memory();
    store.import(&fixture("save-v1.json")).unwrap();
    store
}

fn career(store: &Store) -> Value {
    store.export().parse::<Value>().unwrap()["sections"]["career"]["data"].take()
}

fn starter() -> Craft {
    Craft::Hull(Fleet::built_in().starter().clone())
}

#[test]
fn old_bests_stay_where_they_were_and_do_not_stand_in_the_way_of_new_ones() {
    let store = veteran();
    let (before, first) = (career(&store), records(&store).bests(&SharedPack::default()));
    assert_eq!(records(&store).headline_score(), (159_025, true));
    let [_, (score, unlocks)] = [600, 1500].map(|ticks| {
        let mut attempt = left_after(&store, Plan::expedition(&store, starter()), 1, ticks);
        assert_eq!(attempt.run().expedition().unwrap().pack().id, Pack::core().id);
        (attempt.run().rules().score(), attempt.end().unlocks)
    });
    assert!(score < first.score && unlocks.iter().any(|unlock| unlock.prize == Prize::Record));
    let (now, after) = (records(&store), career(&store));
    assert_eq!(
        (now.headline_score(), now.bests(&SharedPack::default()), now.runs),
        ((score, false), first, 4)
    );
    for path in ["/hulls/orbit", "/hulls/dart/bestScore"] {
        assert_eq!(after.pointer(path), before.pointer(path));
    }
    for id in before["unlocked"].as_array().unwrap() {
        assert!(store.get::<Career>().open_goals().all(|goal| goal.prize.id() != id));
    }
}

#[test]
fn a_run_suspended_under_the_first_rules_is_finished_under_them_and_retry_moves_on() {
    let store = veteran();
    let mut attempt = carry_on(&store, waiting(&store)[0]);
    fly(&mut attempt, Skill::Ace, 300);
    attempt.suspend();
    let mut attempt = carry_on(&store, attempt.id());
    assert_eq!(attempt.run().expedition().unwrap().pack().id, "rules-1");
    attempt.end();
    assert!(records(&store).later_bests.is_empty());
    assert_eq!(career(&store)["hulls"]["dart"]["bestScore"], attempt.run().rules().score());
    assert_eq!(attempt.plan().again(&store).setup.to_json()["pack"], Pack::core().id);
}

#[test]
fn a_players_own_pack_sets_no_records_but_its_run_is_kept() {
    let store = Store::in_memory();
    let pack = SharedPack::parse(r#"{"format": "ramjet-pack", "id": "mine", "extends": "core"}"#).unwrap();
    let left = left_after(&store, Plan::new(Setup { pack, ..Setup::new(starter()) }.into()), 1, 300);
    let mut continued = carry_on(&store, left.id());
    assert_eq!(continued.run().hash(), left.run().hash());
    continued.end();
    assert_eq!(records(&store), Default::default());
}

#[test]
fn a_stored_time_is_in_ticks_and_reads_the_same_from_either_unit() {
    let career: Career = serde_json::from_str(r#"{"records": {"fastestWin": 42861}}"#).unwrap();
    assert_eq!(career.records.fastest_win.unwrap().clock(), "11:54");
    assert_eq!(
        [Ticks(3855).stopwatch(), Seconds(64.25).stopwatch(), Ticks(3599).clock()],
        ["1:04.25", "1:04.25", "0:59"]
    );
}
