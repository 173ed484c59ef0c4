//! What a player of the newest rules keeps and shares, made by the game's own means: a save, the rest of a device's
//! storage, and one code of each kind.

use ramjet::attempt::{Occasion, Plan};
use ramjet::input::{Choice, Edit, Input};
use ramjet::modes::expedition::{Progress, Setup};
use ramjet::modes::{Mode, Outcome, Skill};
use ramjet::pack::{Pack, SharedPack};
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::run::Pilot;
use ramjet::save::Store;
use ramjet::save::expedition::Career;
use ramjet::save::shipyard::Designs;
use ramjet::spec::{Assembly, Craft, Draft};
use ramjet::workshop::forge::Forged;
use ramjet::workshop::{EXAMPLES, Level, level_setup};
use serde_json::{Map, Value};

use crate::attempts::{TO_THE_END, expedition, fly, left_after, start};
use crate::fixtures::use_every_section;
use crate::storage::Browser;

/// The beginnings of the keys that an export leaves out.
const ON_THE_DEVICE: [&str; 3] = ["ramjet.recent", "ramjet.replay.", "ramjet.reminder"];
const A_WHILE: u32 = 400;

pub fn record() -> [String; 3] {
    let browser = Browser::default();
    let store = browser.open_tab();
    let mut codes = vec![fly_a_career(&store), build_a_ship(&store)];
    codes.extend([Mode::Race, Mode::Landing].into_iter().flat_map(|mode| make_a_level(&store, mode)));
    codes.extend(fly_under_packs(&store));
    use_every_section(&store);
    store.update(|career: &mut Career| career.records.runs += 10);
    assert!(store.take_export_reminder(first_day().0));
    let mut device = browser.everything();
    device.retain(|key, _| ON_THE_DEVICE.iter().any(|start| key.starts_with(start)));
    let device: Map<_, _> = device.into_iter().map(|(key, text)| (key, text.into())).collect();
    [
        store.export(),
        format!("{:#}\n", Value::from(device)),
        codes.iter().map(|it| it.code() + "\n").collect(),
    ]
}

/// The first whose daily run is flown under the newest rules.
fn first_day() -> Day {
    let days: Vec<u32> = (20_000..40_000).collect();
    let first = days.partition_point(|day| *Day(*day).setup().pack() != SharedPack::core());
    Day(*days.get(first).expect("src/replay/daily.rs gives the newest rules no first day"))
}

/// Ends some runs and leaves others waiting. Returns the challenge that one of them answers.
fn fly_a_career(store: &Store) -> Shared {
    let mut first = left_after(store, expedition(), 1, 4 * A_WHILE);
    first.end();
    store.update(|career: &mut Career| career.learnt.insert("forks".into()));
    left_after(store, Plan::daily(first_day()), 2, A_WHILE).end();
    left_after(store, Plan::daily(first_day()), 3, A_WHILE);
    let challenge = first.recorder().replay().challenge();
    let occasion = Occasion::Challenge(Box::new(challenge.summary.clone()));
    left_after(store, Plan { occasion, seed: Some(challenge.summary.seed), ..expedition() }, 4, A_WHILE);
    leave_past_a_goal(store);
    leave_at_a_refit_in_overburn(store);
    Shared::Challenge(challenge)
}

/// Its journal holds a checkpoint, with what its cards have counted so far.
fn leave_past_a_goal(store: &Store) {
    let counting =
        Pack::core().upgrades.iter().filter(|card| card.rules.iter().any(|rule| rule.every.at(1) > 1.0));
    let give = counting.map(|card| (card.id.clone(), 1)).collect();
    let starter = Craft::Hull(Pack::core().hulls.fleet().starter().clone());
    let mut attempt = start(store, Plan::new(Setup { give, ..Setup::new(starter) }.into()), 5);
    let mut pilot = Pilot::new(Skill::Ace, 1);
    while attempt.run().expedition().unwrap().log().goals == 0 {
        assert_eq!(attempt.run().outcome(), Outcome::Unfinished, "ace must live to its first goal");
        attempt.step(pilot.input(attempt.run()));
    }
    fly(&mut attempt, Skill::Ace, A_WHILE);
    attempt.suspend();
}

/// A hull's core, with a rare part ahead of it and another behind.
fn rare_ship() -> Assembly {
    let rare = Pack::core().parts.iter().filter(|part| part.rare).filter_map(|part| part.symbol.0);
    let parts = rare.zip([6, 8]).map(|(symbol, row)| format!("{symbol} 7 {row} 0.5 salvaged"));
    Assembly::from_texts(&parts.chain(["C 7 7 1 own".into()]).collect::<Vec<_>>()).unwrap()
}

/// Its journal holds an edit, and the rare parts are brought home.
fn leave_at_a_refit_in_overburn(store: &Store) {
    let pack = Pack::core();
    let curses = pack.twists.iter().filter(|twist| twist.curse).take(1).map(|it| it.id.clone()).collect();
    let (sector, ship) = (pack.depths() as u32, Some(rare_ship()));
    let resume = Some(Progress { sector, curses, ship, refit: Some(0), ..Progress::default() });
    let setup = Setup { overburn: true, resume, ..Setup::new(Craft::default()) };
    let mut attempt = start(store, Plan::new(setup.into()), 6);
    attempt.step(Input::choose(Choice::Refit(Edit::Move([7, 6], [7, 8]))));
    assert_eq!(attempt.run().expedition().unwrap().edits(), 1);
    attempt.suspend();
}

fn build_a_ship(store: &Store) -> Shared {
    let blueprint = rare_ship().blueprint("Keepsake");
    store.update(|designs: &mut Designs| designs.adopt(&Draft::of(&blueprint))).unwrap();
    Shared::Blueprint(blueprint)
}

/// The level is kept with its maker's ghost, and has a record. Returns both ways to share it.
fn make_a_level(store: &Store, mode: Mode) -> [Shared; 2] {
    let text = Level::new(mode, 1).text();
    store.change_workshop(&|workshop| Ok(_ = workshop.save("", &text))).unwrap();
    let setup = level_setup(&text).unwrap();
    let mut attempt = start(store, Plan::new(setup), 7);
    fly(&mut attempt, Skill::Ace, TO_THE_END);
    assert_eq!(attempt.run().outcome(), Outcome::Won);
    attempt.end();
    [Shared::Pack(text), Shared::Ghost(attempt.recorder().replay().ghost())]
}

/// Under a card from the Forge and an example together, one run ends and one waits.
fn fly_under_packs(store: &Store) -> [Shared; 2] {
    let card = Forged::new(1).text();
    for text in [EXAMPLES[0], &card] {
        store.change_workshop(&|workshop| workshop.switch_on(text)).unwrap();
    }
    let plan = Plan::expedition(store, Craft::default());
    let mut ended = left_after(store, plan.clone(), 8, A_WHILE);
    ended.end();
    left_after(store, plan, 9, A_WHILE);
    [Shared::Pack(card), Shared::Challenge(ended.recorder().replay().challenge())]
}
