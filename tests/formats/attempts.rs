//! A run's life, one path at a time: what is kept, what is counted, and what Retry starts.

use ramjet::attempt::{self, Attempt, Continuing, Life, News, Occasion, Plan};
use ramjet::input::{Choice, Input};
use ramjet::modes::expedition::Route;
use ramjet::modes::{Outcome, Skill};
use ramjet::replay::daily::Day;
use ramjet::run::Pilot;
use ramjet::save::daily::Streak;
use ramjet::save::expedition::{Career, MOST_SUSPENDED, Records, RunId, SavedRun, Suspended};
use ramjet::save::{Overview, Store};

use crate::flights::{record, setup};
use crate::routes::at_the_fork;
use crate::storage::Browser;

pub const TODAY: Day = Day(20_812);
pub const TO_THE_END: u32 = 60_000;

pub fn expedition() -> Plan {
    Plan::new(setup("expedition"))
}

pub fn start(store: &Store, plan: Plan, entropy: u64) -> Attempt {
    Attempt::start(store, plan, entropy, TODAY).unwrap()
}

/// Lets a bot stand in for the player for `ticks`, or to the outcome.
pub fn fly(attempt: &mut Attempt, skill: Skill, ticks: u32) {
    let mut pilot = Pilot::new(skill, attempt.run().seed());
    for _ in 0..ticks {
        if attempt.run().outcome() == Outcome::Unfinished {
            attempt.step(pilot.input(attempt.run()));
        }
    }
}

pub fn carry_on(store: &Store, id: RunId) -> Attempt {
    Continuing::new(store, id, TODAY).unwrap().finish().unwrap()
}

pub fn waiting(store: &Store) -> Vec<RunId> {
    store.get_afresh::<Suspended>().runs().map(SavedRun::id).collect()
}

pub fn records(store: &Store) -> Records {
    store.get_afresh::<Career>().records.clone()
}

pub fn kills(attempt: &Attempt) -> u32 {
    attempt.run().expedition().unwrap().log().kills
}

pub fn left_after(store: &Store, plan: Plan, entropy: u64, ticks: u32) -> Attempt {
    let mut attempt = start(store, plan, entropy);
    fly(&mut attempt, Skill::Ace, ticks);
    attempt.suspend();
    attempt
}

#[test]
fn a_run_that_is_given_up_counts_what_it_earned_once_from_the_pause_menu_or_the_list() {
    for from_the_list in [false, true] {
        let store = Store::in_memory();
        let mut attempt = left_after(&store, expedition(), 1, 1200);
        let unlocks =
            if from_the_list { attempt::give_up(&store, attempt.id(), TODAY) } else { attempt.end().unlocks };
        assert!(!unlocks.is_empty() && kills(&attempt) > 0);
        attempt.end();
        attempt.suspend();
        attempt::give_up(&store, attempt.id(), TODAY);
        let banked = records(&store);
        assert_eq!(
            (banked.runs, banked.kills, banked.headline_score().0),
            (1, kills(&attempt), attempt.run().rules().score())
        );
        assert_eq!((waiting(&store), store.journal(attempt.id())), (vec![], None));
    }
}

#[test]
fn a_live_run_waits_behind_an_imported_one_and_the_import_can_be_undone() {
    let elsewhere = Store::in_memory();
    let theirs = left_after(&elsewhere, expedition(), 1, 900);
    let store = Store::in_memory();
    let mut live = left_after(&store, expedition(), 2, 300);
    let before = store.export();
    assert_eq!(Overview::of_export(&elsewhere.export()), Ok(Overview::of(&elsewhere)));
    store.import(&elsewhere.export()).unwrap();
    fly(&mut live, Skill::Ace, 300);
    live.suspend();
    assert_eq!(waiting(&store), [theirs.id(), live.id()]);
    for attempt in [&theirs, &live] {
        assert_eq!(carry_on(&store, attempt.id()).run().hash(), attempt.run().hash());
    }
    store.import(&store.before_import().unwrap()).unwrap();
    assert_eq!(
        store.export().parse::<serde_json::Value>().unwrap(),
        before.parse::<serde_json::Value>().unwrap()
    );
}

#[test]
fn a_tab_whose_run_has_moved_on_elsewhere_neither_overwrites_nor_counts_it() {
    let browser = Browser::default();
    let mut stale = left_after(&browser.open_tab(), expedition(), 1, 600);
    let mut fresh = carry_on(&browser.open_tab(), stale.id());
    fly(&mut fresh, Skill::Ace, 300);
    fresh.suspend();
    let stored = browser.everything();
    stale.resume();
    assert_eq!(stale.life(), Life::Superseded);
    fly(&mut stale, Skill::Ace, 300);
    stale.end();
    assert_eq!(browser.everything(), stored);
}

#[test]
fn one_run_too_many_gives_up_the_shortest_and_says_so() {
    let store = Store::in_memory();
    let far = |level| {
        let mut setup = at_the_fork(0);
        if let ramjet::run::Setup::Expedition(setup) = &mut setup {
            setup.resume.as_mut().unwrap().level = level;
        }
        Plan::new(setup)
    };
    let levels = (0..MOST_SUSPENDED as u32).map(|index| 2 + (index + 3) % MOST_SUSPENDED as u32);
    let mut ids: Vec<_> = levels.map(|level| (start(&store, far(level), level.into()).id(), level)).collect();
    assert!(store.get::<Suspended>().is_full());
    let mut newest = start(&store, expedition(), 99);
    ids.retain(|(_, level)| *level > 2);
    assert!(waiting(&store).into_iter().rev().eq(ids.iter().map(|(id, _)| *id).chain([newest.id()])));
    assert!(matches!(&newest.take_news()[0], News::Notice(text) if text.contains("level 2")));
    assert_eq!(records(&store).runs, 1);
}

#[test]
fn a_challenge_that_is_left_is_still_that_challenge() {
    let store = Store::in_memory();
    let target = record("expedition", 60).summary;
    let occasion = Occasion::Challenge(Box::new(target));
    let plan = Plan { occasion: occasion.clone(), seed: Some(7), counts: false, ..expedition() };
    let mut continued = carry_on(&store, left_after(&store, plan, 1, 600).id());
    let again = continued.plan().again(&store);
    assert_eq!(
        (again.occasion, again.seed, again.counts, again.setup),
        (occasion, Some(7), false, setup("expedition"))
    );
    continued.end();
    assert_eq!(records(&store), Records::default(), "someone else's hull earns nothing");
}

#[test]
fn an_ordinary_run_is_followed_by_a_new_seed_and_the_players_own_deck() {
    let store = Store::in_memory();
    let continued = carry_on(&store, left_after(&store, expedition(), 1, 60).id());
    let again = continued.plan().again(&store);
    let craft = continued.run().expedition().unwrap().setup().craft.clone();
    assert_eq!((again.seed, again.setup), (None, Plan::expedition(&store, craft).setup));
}

#[test]
fn a_route_that_is_won_counts_once_and_is_not_flown_again() {
    for route in [Route::Race, Route::Landing] {
        let store = Store::in_memory();
        let mut attempt = start(&store, Plan::new(at_the_fork(0)), 11);
        attempt.step(Input::choose(Choice::Take(route as u8)));
        let mut pilot = Pilot::new(Skill::Ace, 1);
        while attempt.run().stage().outcome() == Outcome::Unfinished {
            attempt.step(pilot.input(attempt.run()));
        }
        assert!(matches!(attempt.take_news()[..], [News::Unlock(_), ..]), "{route:?}");
        // The tab is killed on the very tick.
        let mut continued = carry_on(&store, attempt.id());
        assert_eq!(continued.run().stage().outcome(), Outcome::Won);
        fly(&mut continued, Skill::Ace, 240);
        assert!(!continued.run().is_on_route());
        continued.end();
        let Records { races, landings, .. } = records(&store);
        assert_eq!([races, landings], [Route::Race, Route::Landing].map(|kind| u32::from(kind == route)));
    }
}

#[test]
fn a_daily_run_belongs_to_its_own_day_for_good() {
    for days_late in [0, 1, 400] {
        let store = Store::in_memory();
        let id = left_after(&store, Plan::daily(TODAY), 1, 400).id();
        let mut continued = Continuing::new(&store, id, Day(TODAY.0 + days_late)).unwrap().finish().unwrap();
        let again = continued.plan().again(&store);
        assert_eq!((again.daily, again.seed, again.setup), (Some(TODAY), Some(TODAY.seed()), TODAY.setup()));
        continued.end();
        assert_eq!(store.get::<Streak>().best(TODAY.0).map(|(_, tries)| tries), Some(1));
    }
}

#[test]
fn yesterdays_run_that_ends_after_todays_joins_the_streak() {
    let store = Store::in_memory();
    let [mut earlier, mut later] =
        [1, 0].map(|age| left_after(&store, Plan::daily(Day(TODAY.0 - age)), age.into(), 60));
    later.end();
    earlier.end();
    assert_eq!(store.get::<Streak>().length(TODAY.0), 2);
}

#[test]
fn the_daily_seed_with_another_setup_is_no_daily_run() {
    let other = Day(TODAY.0 + 1).setup();
    assert_eq!(Day(TODAY.0 + 30).daily_of(&TODAY.setup(), TODAY.seed()), Some(TODAY));
    assert_eq!(TODAY.daily_of(&other, TODAY.seed()), None);
    let plan = Plan { seed: Some(TODAY.seed()), ..Plan::new(other) };
    assert_eq!(start(&Store::in_memory(), plan, 1).plan().daily, None);
}

#[test]
fn bots_practice_and_the_benchmark_leave_nothing_to_continue_and_count_for_nothing() {
    use ramjet::modes::expedition::Setup;
    let store = Store::in_memory();
    let unkept = [Setup::practice(Default::default()), Setup::stress(Default::default(), 10)];
    for plan in unkept
        .map(|setup| Plan::new(setup.into()))
        .into_iter()
        .chain([Plan { skill: Some(Skill::Ace), ..expedition() }])
    {
        let mut attempt = left_after(&store, plan, 1, 60);
        assert_eq!(waiting(&store), []);
        attempt.end();
    }
    let mut helped = start(&store, expedition(), 2);
    helped.note_help();
    helped.suspend();
    carry_on(&store, helped.id()).end();
    assert_eq!(records(&store), Records::default());
}
