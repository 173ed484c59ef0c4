//! Seeking, the timeline's marks, and flights that are taken over.

use ramjet::attempt::Plan;
use ramjet::input::Input;
use ramjet::math::{Random, ticks};
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::share::Shared;
use ramjet::replay::{MarkKind, Recorder, Reel, Replay, TEN_SECONDS, Timeline, verify_text};
use ramjet::save::Overview;
use ramjet::save::replays::Recent;
use serde_json::json;

use crate::attempts::{TO_THE_END, fly, start, waiting};
use crate::fixtures::fixture;
use crate::flights::{MODES, edited, flown, play, record, setup};
use crate::storage::Browser;

/// Returns how many ticks it had to play.
fn wind(reel: &mut Reel, tick: u32) -> u32 {
    reel.seek(tick);
    (1..).find(|_| reel.catch_up(1)).unwrap()
}

fn resumed_under_the_first_rules() -> Replay {
    let golden = fixture("golden-rules-1-content.jsonl");
    Replay::from_text(golden.lines().find(|line| line.contains(r#""type":"resume""#)).unwrap()).unwrap()
}

#[test]
fn any_moment_is_a_few_seconds_of_ticks_away_and_exactly_as_it_was() {
    for replay in MODES.map(|mode| record(mode, 1300)).into_iter().chain([resumed_under_the_first_rules()]) {
        let mut straight = play(replay.clone());
        let mut hashes = vec![straight.run().hash()];
        while straight.step() {
            hashes.push(straight.run().hash());
        }
        let (mut reel, mut random) = (Reel::new(play(replay)), Random::new(1, "seeks"));
        for seek in 0..10 {
            let (tick, was_scouted) = (random.below(hashes.len()), reel.is_scouted());
            let played = wind(&mut reel, tick as u32);
            assert_eq!((reel.head().tick(), reel.head().run().hash()), (tick as u32, hashes[tick]));
            assert!(!was_scouted || played <= ticks(5.0), "{played} ticks to reach {tick}");
            reel.scout(if seek < 3 { 100 } else { u32::MAX });
        }
        assert_eq!(reel.divergence(), None);
    }
}

#[test]
fn the_timeline_marks_every_card_and_burnout_and_the_best_moment() {
    let mut recorder = Recorder::new(setup("expedition"), 7).unwrap();
    crate::flights::fly(&mut recorder, Skill::Ace, 1200);
    while recorder.run().expedition().unwrap().log().burnouts == 0 && recorder.ticks() < 3000 {
        let is_asking = recorder.run().expedition().unwrap().is_frozen();
        if is_asking {
            crate::flights::fly(&mut recorder, Skill::Ace, 1)
        } else {
            recorder.step(Input::stick(0.0, true))
        }
    }
    let mut reel = Reel::new(play(recorder.replay()));
    reel.scout(u32::MAX);
    let marked = |kind| reel.timeline().marks().iter().filter(|mark| mark.kind == kind).collect::<Vec<_>>();
    let expedition = recorder.run().expedition().unwrap();
    assert_eq!(marked(MarkKind::Burnout).len(), 1);
    assert!(marked(MarkKind::Card).len() as u32 >= (expedition.level() - 2).max(1));
    let [from, to] = reel.timeline().highlight();
    assert!(to - from == TEN_SECONDS && (from..to).contains(&marked(MarkKind::Best)[0].tick));
}

#[test]
fn a_landings_highlight_holds_its_touchdown_and_is_at_hand_after_the_flight() {
    let (mut recorder, mut timeline) = (Recorder::new(setup("landing"), 1).unwrap(), Timeline::default());
    while recorder.run().outcome() == Outcome::Unfinished {
        crate::flights::fly(&mut recorder, Skill::Ace, 1);
        timeline.follow(recorder.ticks(), recorder.run());
    }
    let [from, to] = timeline.highlight();
    assert!(timeline.marks().iter().any(|mark| mark.name == "Touchdown" && (from..=to).contains(&mark.tick)));
    let mut reel = Reel::new(play(recorder.replay()));
    reel.adopt(&timeline);
    assert!(wind(&mut reel, from) <= ticks(5.0) && wind(&mut reel, timeline.ending()) <= ticks(5.0));
}

#[test]
fn a_flight_that_is_taken_over_verifies_says_so_and_earns_nothing() {
    for replay in MODES.map(|mode| record(mode, 500)).into_iter().chain([resumed_under_the_first_rules()]) {
        let (browser, mut reel) = (Browser::default(), Reel::new(play(replay)));
        let store = browser.open_tab();
        let before = Overview::of(&store);
        wind(&mut reel, 420);
        let mut attempt = start(&store, Plan::taking_over(reel.take_over().unwrap()), 1);
        let is_short = attempt.run().expedition().is_none();
        fly(&mut attempt, Skill::Ace, if is_short { TO_THE_END } else { 400 });
        assert!(waiting(&store).is_empty());
        assert_eq!(attempt.end(), Default::default());
        assert!(Overview::of(&store) == before);

        let taken = attempt.recorder().replay();
        assert_eq!(verify_text(&taken.to_text()), Ok(taken.summary.hash.clone()));
        assert_eq!(store.get::<Recent>().runs[0].result.taken_over_at(), Some(420));
        let Ok(Shared::Challenge(sent)) = Shared::read(&Shared::Challenge(taken.challenge()).code()) else {
            panic!()
        };
        assert_eq!(sent.summary.taken_over_at(), Some(420));
    }
}

#[test]
fn failed_tries_from_one_moment_share_a_place_in_the_list() {
    let (store, mut reel) = (Browser::default().open_tab(), Reel::new(play(record("expedition", 400))));
    wind(&mut reel, 350);
    let plan = Plan::taking_over(reel.take_over().unwrap());
    for entropy in 0..3 {
        let mut attempt = start(&store, plan.again(&store), entropy);
        assert_eq!(attempt.recorder().ticks(), 350);
        fly(&mut attempt, Skill::Rookie, 30);
        attempt.end();
    }
    assert_eq!(store.get::<Recent>().runs.len(), 1);
}

#[test]
fn a_doctored_replay_is_not_taken_over_past_its_fault() {
    let text = edited(&flown(setup("race"), 7, Skill::Ace, 700).to_text(), "/result/seed", json!("8"));
    let mut reel = Reel::new(play(Replay::from_text(&text).unwrap()));
    wind(&mut reel, 650);
    assert!(reel.take_over().is_err());
}
