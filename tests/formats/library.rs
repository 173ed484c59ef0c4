//! What is kept of each run.

use ramjet::modes::{Outcome, Skill};
use ramjet::replay::daily::Day;
use ramjet::replay::{Recorder, library, verify_text};
use ramjet::save::Store;
use ramjet::save::daily::Streak;
use ramjet::save::expedition::Suspended;
use ramjet::save::replays::Recent;

use crate::flights::{flown, fly, play, setup, time_trial};
use crate::storage::Browser;

const TODAY: Day = Day(20_812);
const TO_THE_END: u32 = 30_000;

#[test]
fn only_the_latest_runs_are_kept() {
    let browser = Browser::default();
    let store = browser.open_tab();
    for seed in 0..15 {
        library::keep(&store, &flown(time_trial(), seed, Skill::Ace, 300), TODAY, true);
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
    let [fast, slow] = [Skill::Ace, Skill::Rookie].map(|skill| flown(time_trial(), 1, skill, TO_THE_END));
    library::keep(&store, &fast, TODAY, false);
    assert_eq!(library::best_ghost(&store, &time_trial()), None);
    for (replay, best) in [(&slow, &slow), (&fast, &fast), (&slow, &fast)] {
        library::keep(&store, replay, TODAY, true);
        assert_eq!(library::best_ghost(&store, &time_trial()), Some(best.ghost()));
    }
    assert_eq!(library::best_ghost(&store, &setup("landing")), None);
}

#[test]
fn a_daily_run_that_is_kept_again_and_again_counts_once() {
    let store = Store::in_memory();
    let mut recorder = Recorder::new(TODAY.setup(), TODAY.seed()).unwrap();
    for ticks in [400, 400, TO_THE_END] {
        fly(&mut recorder, Skill::Idle, ticks);
        library::keep(&store, &recorder.replay(), TODAY, true);
    }
    assert_eq!(store.get::<Recent>().runs.len(), 1);
    let streak = store.get::<Streak>();
    assert_eq!(streak.best(TODAY.0).map(|(best, tries)| (best.outcome, tries)), Some((Outcome::Lost, 1)));
}

#[test]
fn a_daily_run_counts_past_midnight_but_not_with_another_setup() {
    let replay = flown(TODAY.setup(), TODAY.seed(), Skill::Idle, 1);
    assert_eq!([0, 1, 2].map(|late| Day(TODAY.0 + late).daily_of(&replay)), [Some(TODAY), Some(TODAY), None]);
    assert_eq!(TODAY.daily_of(&flown(Day(TODAY.0 + 1).setup(), TODAY.seed(), Skill::Idle, 1)), None);
}

#[test]
fn a_suspended_run_goes_on_in_the_same_replay() {
    let store = Store::in_memory();
    let mut recorder = library::start(&store, setup("expedition"), 5).unwrap();
    for _ in 0..2 {
        fly(&mut recorder, Skill::Ace, 600);
        store.update(|suspended: &mut Suspended| suspended.keep(recorder.run().expedition().unwrap()));
        library::keep(&store, &recorder.replay(), TODAY, true);
        let (resumed, seed) = store.get::<Suspended>().resume().unwrap();
        recorder = library::start(&store, resumed.into(), seed).unwrap();
    }
    fly(&mut recorder, Skill::Ace, 450);
    let replay = recorder.replay();
    assert_eq!(replay.summary.ticks, 1650);
    assert_eq!(replay.to_text().matches(r#""type":"resume""#).count(), 2);
    assert_eq!(verify_text(&replay.to_text()).as_ref(), Ok(&replay.summary.hash));
    assert_eq!(replay.challenge().setup(), Ok(setup("expedition")));

    let mut playback = play(replay);
    for target in [1300, 700, 1650] {
        playback.seek(target);
        playback.catch_up(u32::MAX);
    }
    assert_eq!(playback.divergence(), None);
}
