//! A run continues in exactly the world that was left.

use ramjet::attempt::{Continuing, Life, News, Plan};
use ramjet::input::{Choice, Input};
use ramjet::math::{Random, ticks};
use ramjet::modes::expedition::Route;
use ramjet::modes::{Skill, expedition};
use ramjet::pack::SharedPack;
use ramjet::replay::verify_text;
use ramjet::run::{LEAVE_ROUTE, Run};
use ramjet::save::expedition::Suspended;
use ramjet::save::{Storage, Store, Stored};
use ramjet::spec::{Craft, Fleet, STOCK};
use serde_json::Value;

use crate::attempts::{TODAY, carry_on, expedition, fly, left_after, start, waiting};
use crate::fixtures::fixture;
use crate::routes::at_the_fork;
use crate::storage::Browser;

#[test]
fn leaving_and_continuing_changes_nothing_in_the_run_or_its_replay() {
    let built = expedition::Setup::new(Craft::Built { blueprint: STOCK[0].blueprint(), trim: true });
    for plan in [expedition(), Plan::new(built.into())] {
        let browser = Browser::default();
        let mut steady = start(&Store::in_memory(), plan.clone(), 5);
        let mut broken = start(&browser.open_tab(), plan, 5);
        for stretch in [1, 700, 0, 913] {
            fly(&mut steady, Skill::Ace, stretch);
            fly(&mut broken, Skill::Ace, stretch);
            broken.suspend();
            broken = carry_on(&browser.open_tab(), broken.id());
            assert_eq!((broken.life(), broken.take_news()), (Life::Suspended, vec![]));
            assert_eq!(broken.recorder().replay(), steady.recorder().replay());
        }
    }
}

#[test]
fn only_the_inputs_since_the_last_checkpoint_are_played_again() {
    let store = Store::in_memory();
    let mut steady = start(&store, Plan::new(at_the_fork(0)), 11);
    steady.step(Input::choose(Choice::Take(Route::Landing as u8)));
    fly(&mut steady, Skill::Ace, 600);
    steady.step(Input::choose(LEAVE_ROUTE));
    assert!(steady.run().checkpoint().is_some());
    for (more, since_the_checkpoint) in [(0, 0), (1, 1), (199, 200)] {
        fly(&mut steady, Skill::Ace, more);
        steady.suspend();
        let mut continuing = Continuing::new(&store, steady.id(), TODAY).unwrap();
        assert!(continuing.advance(since_the_checkpoint));
        let mut continued = continuing.finish().unwrap();
        assert_eq!(
            (continued.take_news(), continued.recorder().replay()),
            (vec![], steady.recorder().replay())
        );
    }
    let mut continued = carry_on(&store, steady.id());
    fly(&mut continued, Skill::Ace, 400);
    let replay = continued.recorder().replay();
    assert!(replay.to_text().contains(r#""events":[]"#));
    assert_eq!(verify_text(&replay.to_text()), Ok(replay.summary.hash));
}

#[test]
fn a_killed_tab_loses_at_most_its_last_two_seconds() {
    let (browser, mut random) = (Browser::default(), Random::new(1, "inputs"));
    // The first rules are frozen, and this flailing pilot survives them.
    let first_rules = expedition::Setup {
        pack: SharedPack::default(),
        ..expedition::Setup::new(Craft::Hull(Fleet::built_in().starter().clone()))
    };
    let mut attempt = start(&browser.open_tab(), Plan::new(first_rules.into()), 3);
    let mut hashes = vec![attempt.run().hash()];
    for _ in 0..1000 {
        // A ship that only jitters about is eaten by the swarm before the test is over.
        attempt.step(ramjet::input::Input::stick(random.spread(1.0), random.chance(0.8)));
        hashes.push(attempt.run().hash());
    }
    let mut continuing = Continuing::new(&browser.open_tab(), attempt.id(), TODAY).unwrap();
    assert!(!continuing.advance(480) && (0.45..0.55).contains(&continuing.progress()));
    let run = continuing.finish().unwrap().run().clone();
    assert!(run.tick() + ticks(2.0) >= 1000);
    assert_eq!(run.hash(), hashes[run.tick() as usize]);
}

#[test]
fn a_version_1_run_opens_in_a_fresh_world_once_and_exactly_from_then_on() {
    let store = Store::in_memory();
    store.import(&fixture("save-v1.json")).unwrap();
    let (saved, id) = (store.get::<Suspended>().latest().unwrap().clone(), waiting(&store)[0]);
    let mut attempt = carry_on(&store, id);
    assert_eq!((attempt.life(), attempt.take_news()), (Life::Flying, vec![]));
    assert_eq!(attempt.run().hash(), Run::new(saved.setup.into(), saved.seed).unwrap().hash());
    fly(&mut attempt, Skill::Ace, 450);
    attempt.suspend();
    assert_eq!(waiting(&store), [id]);
    assert_eq!(carry_on(&store, id).recorder().replay(), attempt.recorder().replay());
}

#[test]
fn without_a_sound_journal_the_run_goes_on_from_its_progress_in_the_same_replay_and_says_so() {
    let damages: [fn(&str) -> Option<String>; 5] = [
        |_| None,
        |_| Some("junk".into()),
        |text| Some(text[..text.len() - 9].into()),
        |text| text.lines().next().map(String::from),
        |text| Some(format!("{text}\n{}", text.lines().nth(1).unwrap())),
    ];
    for damage in damages {
        let store = Store::in_memory();
        let left = left_after(&store, expedition(), 5, 600);
        store.keep_journal(left.id(), damage(&store.journal(left.id()).unwrap()).as_deref());
        let mut attempt = carry_on(&store, left.id());
        assert!(matches!(&attempt.take_news()[..], [News::Notice(text)] if text.contains("fresh world")));
        assert_eq!(attempt.run().rules().score(), left.run().rules().score());
        fly(&mut attempt, Skill::Ace, 450);
        attempt.suspend();
        let replay = carry_on(&store, left.id()).recorder().replay();
        assert_eq!((replay.summary.ticks, replay.to_text().matches(r#""type":"resume""#).count()), (1050, 1));
        assert_eq!(verify_text(&replay.to_text()), Ok(replay.summary.hash));
    }
}

#[test]
fn a_suspended_run_keeps_the_first_releases_paths_and_a_plain_level() {
    let browser = Browser::default();
    let attempt = left_after(&browser.open_tab(), expedition(), u64::MAX, 2400);
    let stored: Value = browser.read("ramjet.suspended").unwrap().unwrap().parse().unwrap();
    let level = attempt.run().expedition().unwrap().level();
    assert!(level > 1);
    assert_eq!(stored["data"]["run"]["setup"]["resume"]["level"], level);
    assert_eq!(stored["data"]["run"]["seed"], u64::MAX.to_string());
}

#[test]
fn a_suspended_run_that_could_not_start_is_refused_on_reading() {
    let broken: Suspended =
        serde_json::from_str(r#"{"run": {"seed": "1", "setup": {"danger": 99}}}"#).unwrap();
    assert!(broken.check().unwrap_err().contains("danger"));
}
