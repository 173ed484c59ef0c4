//! Overburn as a run that is kept: the win is banked once and never lost, and the rest has records of its own.

use std::rc::Rc;

use ramjet::attempt::{self, Attempt, Plan};
use ramjet::input::{Choice, Input};
use ramjet::modes::expedition::{Progress, Setup, Stage};
use ramjet::modes::{Outcome, Skill};
use ramjet::pack::Pack;
use ramjet::replay::{Playback, Replay};
use ramjet::save::Store;
use ramjet::save::expedition::Career;
use ramjet::spec::{Craft, Fleet};
use serde_json::json;

use crate::attempts::{TODAY, carry_on, fly, records, start, waiting};
use crate::fixtures::fixture;
use crate::sim::{json_of, sim, write};

/// The answer after the three curses.
const HOME: Choice = Choice::Take(3);

/// A run whose last boss has fallen, at the question of whether to go on.
fn at_the_win(store: &Store) -> Attempt {
    let progress =
        Progress { sector: 2, stage: Stage::Curse, score: 50_000, health: 0.05, ..Progress::default() };
    let setup = store.get::<Career>().setup(Craft::Hull(Fleet::built_in().starter().clone()));
    start(store, Plan::new(Setup { resume: Some(progress), ..setup }.into()), 1)
}

fn overburning(store: &Store) -> Attempt {
    let mut attempt = at_the_win(store);
    attempt.step(Input::choose(Choice::Take(0)));
    fly(&mut attempt, Skill::Ace, 300);
    attempt
}

#[test]
fn a_win_counts_whether_the_player_goes_home_or_gives_the_run_up_at_the_question() {
    for goes_home in [true, false] {
        let store = Store::in_memory();
        let mut attempt = at_the_win(&store);
        if goes_home {
            attempt.step(Input::choose(HOME));
            assert_eq!(attempt.run().outcome(), Outcome::Won);
            attempt.end();
        } else {
            attempt::give_up(&store, attempt.id(), TODAY);
        }
        let banked = records(&store);
        assert_eq!((banked.runs, banked.wins, banked.bests(Pack::core()).overburn_score), (1, 1, 0));
    }
}

#[test]
fn the_win_is_banked_as_overburn_begins_and_a_wreck_neither_loses_it_nor_counts_it_again() {
    let store = Store::in_memory();
    let mut attempt = overburning(&store);
    assert_eq!((records(&store).wins, store.get::<Career>().most_danger()), (1, 1));
    while attempt.run().outcome() == Outcome::Unfinished {
        let is_asked = attempt.run().expedition().unwrap().is_frozen();
        attempt.step(if is_asked { Input::choose(Choice::Take(0)) } else { Input::stick(0.0, true) });
    }
    assert_eq!(attempt.run().outcome(), Outcome::Won);
    assert!(attempt.run().expedition().unwrap().cause_of_death().is_some());
    assert!(attempt.end().unlocks.iter().any(|unlock| unlock.title.starts_with("Danger 1")));
    let (banked, score) = (records(&store), attempt.run().rules().score());
    let bests = banked.bests(Pack::core());
    assert_eq!((banked.runs, banked.wins, bests.score, bests.overburn_score), (1, 1, 50_000, score));
    assert!(score > 50_000);
}

#[test]
fn overburn_continues_where_it_was_left_and_its_replay_verifies() {
    let store = Store::in_memory();
    let mut left = overburning(&store);
    left.suspend();
    let mut continued = carry_on(&store, left.id());
    assert_eq!(continued.run().hash(), left.run().hash());
    fly(&mut continued, Skill::Ace, 300);
    let replay = Replay::from_text(&continued.recorder().replay().to_text()).unwrap();
    let mut playback = Playback::new(Rc::new(replay)).unwrap();
    assert_eq!(playback.finish().report["overburn"], 0);
    assert!(playback.divergence().is_none());
    continued.end();
    assert_eq!(records(&store).wins, 1);
}

#[test]
fn a_save_with_a_codex_and_a_waiting_overburn_opens_whole() {
    let store = Store::in_memory();
    store.import(&fixture("save-overburn-v1.json")).unwrap();
    assert!(store.get::<Career>().met.contains("twist:famine"));
    assert_eq!(records(&store).bests(Pack::core()).overburn, 2);
    let attempt = carry_on(&store, waiting(&store)[0]);
    let run = attempt.run().expedition().unwrap();
    assert_eq!((run.overburn(), &*run.pack()[run.fate().curses()[1]].id), (1, "famine"));
}

#[test]
fn play_goes_past_the_win_only_when_it_is_asked_to() {
    let pack = json!({
        "format": "ramjet-pack", "id": "lap", "sectors": [{"id": "void"}], "voyage": {"seconds": 1, "pause": 0},
        "overburn": {}, "twists": [{"id": "bleed", "curse": true,
            "rules": [{"on": "tick", "cooldown": 0.5, "do": {"harm": {"damage": 8}}}]}],
    });
    write("lap.json", pack.to_string());
    let usual = json_of("play --pack lap.json --bot idle");
    assert_eq!(
        (&usual["outcome"], &usual["sector"], usual.get("overburn")),
        (&json!("won"), &json!(1), None)
    );
    let longer = json_of("play --pack lap.json --bot idle --overburn --record lap.replay");
    assert_eq!((&longer["outcome"], &longer["cause"]), (&json!("won"), &json!("Destroyed by Bleed")));
    assert_eq!(longer["sector"], longer["curses"].as_array().unwrap().len() + 1);
    assert_eq!(json_of("verify lap.replay"), longer);
    for (options, advice) in [("--pack rules-1 --overburn", "has none"), ("--twists famin", "\"famine\"")] {
        let ran = sim(&format!("play {options}"));
        assert!(ran.status == 2 && ran.errors.contains(advice), "{}", ran.errors);
    }
}
