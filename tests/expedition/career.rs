//! What carries over between runs: unlocks, stars, mods, danger and records.

use ramjet::modes::expedition::*;
use ramjet::modes::{Outcome, Rules, Skill};
use ramjet::pack::{self, Id, Pack};
use ramjet::save::expedition::{Career, Goal, Prize};

use crate::scene::*;

fn fitting(id: &str) -> Id<pack::Mod> {
    Pack::core().find(id).unwrap()
}

/// A run that has just beaten its last boss.
fn win(danger: u32) -> Expedition {
    let mut last_blow = Progress {
        sector: 2,
        stage: Stage::Boss,
        boss_health: 1e-5,
        ..kit(&[(named("dreadnought"), 1)], &[])
    };
    last_blow.log.bosses = 2;
    let mut run = Expedition::new(&Setup { danger, ..resuming(starter(), last_blow) }, 1).unwrap();
    fly_until(&mut run, Skill::Idle, |_| false);
    assert_eq!(run.outcome(), Outcome::Won);
    run
}

#[test]
fn most_of_a_new_players_runs_unlock_something() {
    let mut career = Career::default();
    let mut rewarded = 0;
    for seed in 0..6 {
        let mut run = Expedition::new(&career.setup(starter()), seed).unwrap();
        fly_until(&mut run, Skill::Rookie, |run| run.seconds() > 100.0);
        rewarded += u32::from(career.bank(&run).iter().any(|unlock| !unlock.prize.id().is_empty()));
    }
    assert!(rewarded >= 5 && career.records.runs == 6);
}

#[test]
fn every_stock_hull_is_free_or_has_a_goal_and_every_goal_names_real_content() {
    let (career, fleet) = (Career::default(), Pack::core().hulls.fleet());
    let free: Vec<&str> =
        fleet.hulls().iter().map(|hull| &*hull.id).filter(|id| career.is_unlocked(id)).collect();
    assert_eq!(free, [&*fleet.starter().id, "baseline"]);
    for goal in Goal::all() {
        assert_eq!(Goal::all().iter().filter(|other| other.prize.id() == goal.prize.id()).count(), 1);
        if let Prize::Hull(id) = goal.prize {
            assert!(fleet.find(id).is_ok());
        }
    }
}

#[test]
fn a_goal_counts_up_to_the_number_in_its_words() {
    let mut career = Career::default();
    let goal = Goal::all().iter().find(|goal| goal.text == "Destroy 300 enemies").unwrap();
    for (kills, reached) in [(0, 0), (212, 212), (900, 300)] {
        career.records.kills = kills;
        assert_eq!(goal.reached(&career.records), reached);
    }
    for goal in Goal::all() {
        let digits: String = goal.text.chars().filter(char::is_ascii_digit).collect();
        let spelt = if goal.text.contains(" two bosses") { 2 } else { 1 };
        assert_eq!(goal.needed, digits.parse().unwrap_or(spelt), "{}", goal.text);
    }
}

#[test]
fn the_goals_of_every_kind_of_prize_make_one_list_with_the_easiest_first() {
    let first: Vec<&str> = Career::default().open_goals().take(5).map(|goal| goal.prize.id()).collect();
    assert_eq!(first, ["bulwark", "wildfire-kit", "flail", "scavenger-kit", "skimmer"]);
}

#[test]
fn an_unlocked_card_joins_the_deck() {
    let mut career = Career::default();
    let is_locked = |career: &Career| career.setup(starter()).locked.contains(&"flail".into());
    let given_up = Expedition::new(&setup(starter()), 1).unwrap();
    career.bank(&given_up);
    assert!(is_locked(&career));
    assert_eq!(career.bank(&given_up)[0].title, "New weapon: Wrecking Ball");
    assert!(!is_locked(&career));
}

#[test]
fn races_and_landings_unlock_hulls_and_mods_once() {
    let mut career = Career::default();
    let prizes =
        |unlocks: Vec<ramjet::save::expedition::Unlock>| unlocks.iter().map(|u| u.prize).collect::<Vec<_>>();
    assert_eq!(prizes(career.note_race(4)), [Prize::Mod(fitting("hot-cams"))]);
    assert_eq!(prizes(career.note_race(1)), [Prize::Hull("hornet")]);
    assert_eq!(prizes(career.note_race(1)), []);
    assert_eq!(prizes(career.note_landing(0.9)), [Prize::Mod(fitting("bulkheads")), Prize::Hull("manta")]);
}

#[test]
fn wins_open_five_danger_levels_one_at_a_time() {
    let mut career = Career::default();
    career.set_danger(3);
    assert_eq!(career.danger(), 0);
    for (danger, most) in [(0, 1), (0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 5)] {
        career.bank(&win(danger));
        assert_eq!(career.most_danger(), most);
    }
    career.set_danger(3);
    assert_eq!(career.setup(starter()).danger, 3);
}

#[test]
fn stars_open_mod_slots_and_change_nothing_else() {
    let (mut career, craft) = (Career::default(), starter());
    assert!(
        career.stars(craft.id()) == 1 && !career.toggle_mod(Pack::core(), craft.id(), fitting("ballast"))
    );
    career.bank(&win(0));
    assert_eq!((career.stars(craft.id()), career.stars("baseline")), (4, 1));
    assert_eq!(*Expedition::new(&career.setup(starter()), 1).unwrap().ship().stats(), craft.stats());

    assert!(!career.toggle_mod(Pack::core(), craft.id(), fitting("bounty")), "it is locked");
    career.note_race(2);
    for fitted in ["ballast", "scoop", "cold-plate", "hot-cams", "scoop"].map(fitting) {
        assert!(career.toggle_mod(Pack::core(), craft.id(), fitted));
    }
    assert_eq!(career.setup(starter()).mods, ["cold-plate", "hot-cams"]);
    career.bank(&win(2));
    assert_eq!((career.stars(craft.id()), career.next_star(craft.id())), (5, None));
}

#[test]
fn practice_the_benchmark_and_runs_under_altered_rules_are_not_banked() {
    let pack =
        pack::SharedPack::parse(r#"{"format": "ramjet-pack", "id": "own", "extends": "core"}"#).unwrap();
    let modded = Setup { pack, ..Setup::new(starter()) };
    let gifted = Setup { give: vec![("plating".into(), 1)], ..Setup::new(starter()) };
    let mut career = Career::default();
    for setup in [Setup::practice(starter()), Setup::stress(starter(), 10), modded, gifted] {
        let run = Expedition::new(&setup, 1).unwrap();
        career.bank(&run);
    }
    assert_eq!(career, Career::default());
}

#[test]
fn a_career_with_absurd_numbers_still_starts_and_banks_a_run() {
    let text = r#"{"danger": 99, "mostDanger": 4294967295, "records": {"runs": 4294967295},
        "hulls": {"dart": {"starsEarned": 99, "mods": ["scoop", "scoop", "wings", "bounty"]}}}"#;
    let mut career: Career = serde_json::from_str(text).unwrap();
    let run = Expedition::new(&career.setup(starter()), 1).unwrap();
    assert_eq!((run.danger(), run.build().mods()), (5, &[named("scoop")][..]));
    career.bank(&run);
    assert_eq!(career.records.runs, u32::MAX);
}
