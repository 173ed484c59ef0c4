//! Files as released versions wrote them. They are never edited: a new version adds its own beside them.

use std::path::PathBuf;

use ramjet::modes::Outcome;
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::replay::{Recorder, Replay, library};
use ramjet::save::daily::Streak;
use ramjet::save::expedition::{Career, Suspended};
use ramjet::save::replays::{Ghosts, Recent};
use ramjet::save::settings::Settings;
use ramjet::save::shipyard::Designs;
use ramjet::save::{Storage, Store, Stored, landing, race};
use ramjet::spec::{Blueprint, Craft, Fleet};
use serde_json::Value;

use crate::flights::{fly, setup};
use crate::storage::Browser;

pub fn fixture_path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(fixture_path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Reads and writes back every section, and does with it what the game would.
pub fn use_every_section(store: &Store) {
    fn touch<T: Stored>(store: &Store) {
        store.update(|_: &mut T| ());
    }
    touch::<Settings>(store);
    touch::<Career>(store);
    touch::<Suspended>(store);
    touch::<race::Records>(store);
    touch::<landing::Records>(store);
    touch::<landing::Preferences>(store);
    touch::<Designs>(store);
    touch::<Streak>(store);
    touch::<Ghosts>(store);
    touch::<Recent>(store);

    let fresh = (store.get::<Career>().setup(Craft::default()), 1);
    for (setup, seed) in
        store.get::<Suspended>().runs().map(|run| (run.setup.clone(), run.seed)).chain([fresh])
    {
        let mut recorder = Recorder::new(setup.into(), seed).unwrap();
        fly(&mut recorder, ramjet::modes::Skill::Ace, 3);
    }
    store.get::<Ghosts>().best.values().for_each(|code| drop(library::read_ghost(code)));
}

/// Whether everything in `old` is in `new`, which may have gained fields.
pub fn is_kept(old: &Value, new: &Value) -> bool {
    match old {
        Value::Object(fields) => fields.iter().all(|(name, value)| is_kept(value, &new[name])),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| is_kept(item, &new[index])),
        _ => old == new,
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let store = Store::in_memory();
    store.import(&fixture("save-v1.json")).unwrap();
    use_every_section(&store);
    let [old, new]: [Value; 2] = [fixture("save-v1.json"), store.export()].map(|text| text.parse().unwrap());
    for (name, section) in old["sections"].as_object().unwrap() {
        assert!(is_kept(section, &new["sections"][name]), "{name} has lost something");
    }
    assert_eq!(store.get::<Streak>().length(20_088), 2);
    assert!(store.get::<Suspended>().latest().is_some());
    assert!(library::best_ghost(&store, &setup("landing")).is_some());
    assert_eq!(store.take_notice(), None);
}

#[test]
fn every_section_but_the_recent_runs_is_exported_and_has_a_fixture() {
    let browser = Browser::default();
    let store = browser.open_tab();
    use_every_section(&store);
    let mut stored = browser.keys().unwrap();
    stored.retain(|key| key != "ramjet.recent");
    for text in [store.export(), fixture("save-v1.json")] {
        let export: Value = text.parse().unwrap();
        let keys = export["sections"].as_object().unwrap().keys();
        assert_eq!(keys.map(|key| format!("ramjet.{key}")).collect::<Vec<_>>(), stored);
    }
}

#[test]
fn a_version_1_replay_opens_from_the_recent_runs() {
    let browser = Browser::holding("ramjet.recent", &fixture("recent-v1.json"));
    browser.write("ramjet.replay.0000000001", &fixture("replay-v1.replay")).unwrap();
    let store = browser.open_tab();
    let listed = store.get::<Recent>().runs[0].clone();
    let replay: Replay = library::open(&store, listed.id).unwrap();
    assert_eq!((Day(listed.day).to_string().as_str(), &listed.result), ("2024-12-31", &replay.summary));
    assert_eq!((replay.summary.outcome, replay.summary.level.as_str()), (Outcome::Won, "flats"));
    let [start, end] =
        [0, replay.summary.ticks].map(|tick| replay.ghost().pose_at(tick as f32).unwrap().position);
    assert!(start.distance(end) > 100.0 && end.y > start.y, "it flew in and came down");
}

#[test]
fn version_1_codes_open() {
    let opened: Vec<Shared> =
        fixture("codes-v1.txt").lines().map(|code| Shared::read(code).unwrap()).collect();
    let [Shared::Challenge(challenge), Shared::Ghost(ghost), Shared::Blueprint(blueprint)] = &opened[..]
    else {
        panic!("expected a challenge, a ghost and a blueprint");
    };
    assert_eq!((challenge.summary.seed, challenge.setup().unwrap().ship()), (7, "dart"));
    assert_eq!(*ghost, Replay::from_text(&fixture("replay-v1.replay")).unwrap().ghost());
    assert_eq!(Ok(blueprint), Blueprint::parse(&fixture("blueprint-v1.txt")).as_ref());
}

#[test]
fn a_version_1_ships_file_opens() {
    let fleet = Fleet::parse(&fixture("ships-v1.json")).unwrap();
    let stats = fleet.find("brick").unwrap().stats;
    assert_eq!((stats.max_speed, stats.thrust), (240.0, 130.0));
}
