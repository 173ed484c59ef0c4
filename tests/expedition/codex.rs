//! The codex and the deck fill up as a career goes on.

use ramjet::attempt::{Attempt, Plan};
use ramjet::codex::{CHAPTERS, Codex, Subject};
use ramjet::modes::Skill;
use ramjet::modes::expedition::{Expedition, Pick};
use ramjet::replay::daily::Day;
use ramjet::run::Pilot;
use ramjet::save::Store;
use ramjet::save::expedition::{Career, Goal};
use ramjet::spec::Craft;

use crate::scene::*;

fn subject(codex: &Codex, key: &str) -> Subject {
    *codex.subjects.iter().find(|&&subject| codex.key(subject) == key).unwrap()
}

/// The career after the first 20 s of a run.
fn after_a_flight(skill: Option<Skill>) -> Career {
    let store = Store::in_memory();
    let mut attempt =
        Attempt::start(&store, Plan { skill, ..Plan::expedition(&store, starter()) }, 1, Day(0)).unwrap();
    let mut pilot = Pilot::new(Skill::Ace, 1);
    (0..1200).for_each(|_| attempt.step(pilot.input(attempt.run())));
    attempt.suspend();
    Career::clone(&store.get_afresh())
}

#[test]
fn what_a_player_meets_is_found_before_the_run_ends_and_what_a_bot_meets_is_not() {
    let (codex, career) = (Codex::of(&SharedPack::core()), after_a_flight(None));
    let is_found = |key| codex.is_found(subject(&codex, key), &career);
    assert!(
        ["sector:cinder-belt", "enemy:drone", "card:cannon", "tag:weapon", "hull:dart"]
            .into_iter()
            .all(is_found)
    );
    assert!(!["sector:corona", "boss:ironclad", "twist:famine", "hull:orbit"].into_iter().any(is_found));
    assert!(
        career.met.iter().filter(|key| key.starts_with("card:")).count() >= 3,
        "cards that were passed over count"
    );
    assert!(after_a_flight(Some(Skill::Ace)).met.is_empty());
}

#[test]
fn every_chapter_has_entries_and_every_entry_has_words() {
    let codex = Codex::of(&SharedPack::core());
    assert!((0..CHAPTERS.len()).all(|chapter| !codex.chapter(chapter).is_empty()));
    for &subject in &codex.subjects {
        let (text, notes) = (codex.text(subject), codex.notes(subject).concat());
        assert!(!text.is_empty() && !(text + &notes).contains('{'), "{}", codex.key(subject));
    }
}

#[test]
fn entries_say_what_feeds_what_and_where_things_are_found() {
    let codex = Codex::of(&SharedPack::core());
    for (from, title, to) in [
        ("card:heat-haze", "Feeds · fire", "card:flashpoint"),
        ("card:flashpoint", "Fed by · fire", "card:heat-haze"),
        ("card:whiteout", "Made from", "card:hail"),
        ("card:hail", "Fuses into", "card:whiteout"),
        ("boss:ironclad", "Found in", "sector:cinder-belt"),
        ("enemy:turret", "Found in", "place:dock"),
    ] {
        let relations = codex.relations(subject(&codex, from));
        let relation = relations.iter().find(|relation| relation.title == title);
        assert!(
            relation.is_some_and(|relation| relation.subjects.contains(&subject(&codex, to))),
            "{from} {title} {to}"
        );
    }
}

#[test]
fn a_newcomers_deck_is_small_and_every_card_in_it_can_be_fed() {
    let (pack, locked) = (Pack::core(), Career::default().setup(starter()).locked);
    let is_dealt = |pick: &Pick| pick.recipe(pack).is_none() && !locked.iter().any(|id| id == pick.id(pack));
    let deck: Vec<Pick> = Pick::all(pack).filter(is_dealt).collect();
    assert!((25..=45).contains(&deck.len()), "{}", deck.len());
    assert!(deck.iter().filter(|pick| pick.is_keystone(pack)).count() >= 3);
    let all = deck.iter().fold(Default::default(), |ties, pick| pick.ties(pack).and(ties));
    assert!(!deck.iter().any(|pick| pick.ties(pack).starves_in(all)));
}

#[test]
fn no_card_has_two_goals_and_meeting_them_all_opens_the_whole_deck() {
    let cards: Vec<Pick> = Goal::all().iter().flat_map(|goal| goal.prize.cards()).collect();
    assert!(cards.iter().all(|card| cards.iter().filter(|other| *other == card).count() == 1));
    let mut records = serde_json::to_value(Career::default().records).unwrap();
    records
        .as_object_mut()
        .unwrap()
        .values_mut()
        .filter(|count| count.is_u64())
        .for_each(|count| *count = 1_000_000.into());
    let mut career = Career::default();
    career.records = serde_json::from_value(records).unwrap();
    career.note_race(1);
    assert_eq!(career.setup(starter()).locked, Vec::<String>::new());
}

#[test]
fn a_career_from_the_first_release_keeps_every_card_that_it_could_be_dealt() {
    let mut career: Career = serde_json::from_str(r#"{"records": {"runs": 1}}"#).unwrap();
    let has_own_goal = |id: &str| Goal::all().iter().any(|goal| goal.prize.id() == id);
    for _ in 0..2 {
        let setup = career.setup(starter());
        assert!(setup.locked.iter().all(|id| Pick::from_id(rules(), id).is_none() || has_own_goal(id)));
        assert!(setup.locked.contains(&"pulsejet".into()));
        career.bank(&Expedition::new(&setup, 1).unwrap());
    }
}

#[test]
fn a_hulls_own_weapon_is_never_locked() {
    for hull in Pack::core().hulls.fleet().hulls() {
        assert!(!Career::default().setup(Craft::Hull(hull.clone())).locked.contains(&hull.weapon));
    }
}

#[test]
fn what_a_pack_adds_has_an_open_page_and_gives_no_other_away() {
    let text = r#"{"format": "ramjet-pack", "id": "test", "extends": "core",
    "upgrades": [{"id": "fuse"}], "enemies": [{"id": "stinger", "hp": 10}, {"id": "bee", "like": "stinger"}]}"#;
    let (codex, career) = (Codex::of(&SharedPack::parse(text).unwrap()), Career::default());
    let is_open = |it: &&Subject| codex.is_found(**it, &career) && !matches!(it, Subject::Hull(_));
    let open: Vec<_> = codex.subjects.iter().filter(is_open).map(|&it| codex.key(it)).collect();
    assert_eq!(open, ["card:fuse", "enemy:bee"]);
}
