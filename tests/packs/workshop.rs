//! Packs as a player keeps them: several at once, in order, with records of their own.

use ramjet::attempt::{Attempt, Continuing, Plan};
use ramjet::modes::Skill;
use ramjet::pack::{EnemyKind, SharedPack};
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::replay::verify_text;
use ramjet::run::Pilot;
use ramjet::save::expedition::Career;
use ramjet::save::shipyard::Designs;
use ramjet::save::workshop::Workshop;
use ramjet::save::{MemoryStorage, Store};
use ramjet::spec::{Craft, Draft};
use ramjet::workshop::{EXAMPLES, Leaflet};

const TODAY: Day = Day(20_000);

fn pack(id: &str, enemy: &str) -> String {
    format!(r#"{{"format": "ramjet-pack", "id": "{id}", "extends": "core", "enemies": [{enemy}]}}"#)
}

fn switch_on(store: &Store, text: &str) -> Result<(), String> {
    store.change_workshop(&|workshop| workshop.switch_on(text))
}

fn edit(store: &Store, change: impl Fn(&mut Workshop)) {
    store.update(change);
}

fn hp(store: &Store, enemy: &str) -> Option<f32> {
    let rules = store.rules();
    rules.find::<EnemyKind>(enemy).map(|id| rules[id].hp)
}

fn flown(store: &Store, ticks: u32) -> Attempt {
    let craft = Craft::Hull(store.rules().hulls.fleet().starter().clone());
    let mut attempt = Attempt::start(store, Plan::expedition(store, craft), 1, TODAY).unwrap();
    let mut pilot = Pilot::new(Skill::Ace, 1);
    (0..ticks).for_each(|_| attempt.step(pilot.input(attempt.run())));
    attempt
}

#[test]
fn the_lower_of_two_packs_has_the_last_word() {
    let store = Store::in_memory();
    let [soft, hard] =
        [("soft", 5), ("hard", 500)].map(|(id, hp)| pack(id, &format!(r#"{{"id": "stinger", "hp": {hp}}}"#)));
    [&soft, &hard].iter().for_each(|text| switch_on(&store, text).unwrap());
    assert_eq!((hp(&store, "stinger"), store.rules().name.as_str()), (Some(500.0), "Soft + Hard"));
    edit(&store, |workshop| workshop.shift(&hard, -1));
    assert_eq!(hp(&store, "stinger"), Some(5.0));
    edit(&store, |workshop| [&soft, &hard].iter().for_each(|text| workshop.keep(text).on = false));
    assert_eq!(store.rules(), SharedPack::core());
}

#[test]
fn a_pack_that_needs_another_is_left_out_without_it_and_says_why() {
    let store = Store::in_memory();
    let (wasps, hornets) = (pack("a", r#"{"id": "wasp"}"#), pack("b", r#"{"id": "hornet", "like": "wasp"}"#));
    assert!(switch_on(&store, &hornets).unwrap_err().contains(r#"entry "hornet": field "like""#));
    assert!(store.get::<Workshop>().packs().is_empty());
    [&wasps, &hornets].iter().for_each(|text| switch_on(&store, text).unwrap());
    edit(&store, |workshop| workshop.shift(&wasps, 1));
    assert_eq!((hp(&store, "wasp").is_some(), hp(&store, "hornet")), (true, None));
    assert_eq!(store.shelf().faults[0].0, 0);
}

#[test]
fn a_new_version_of_a_pack_takes_over_and_the_old_one_stays() {
    let store = Store::in_memory();
    for hp in [1, 2] {
        switch_on(&store, &pack("mine", &format!(r#"{{"id": "wasp", "hp": {hp}}}"#))).unwrap();
    }
    assert!(switch_on(&store, &pack("mine", r#"{"id": "wasp", "hq": 3}"#)).is_err());
    let switches: Vec<_> = store.get::<Workshop>().packs().iter().map(|kept| kept.on).collect();
    assert_eq!((switches, hp(&store, "wasp")), (vec![false, true], Some(2.0)));
}

#[test]
fn a_run_carries_every_pack_that_was_on_and_keeps_a_record_apart() {
    let store = Store::in_memory();
    EXAMPLES.iter().for_each(|text| switch_on(&store, text).unwrap());
    let (rules, mut attempt) = (store.rules(), flown(&store, 400));
    attempt.suspend();
    edit(&store, |workshop| EXAMPLES.iter().for_each(|text| workshop.delete(text)));

    let replay = attempt.recorder().replay();
    assert_eq!(verify_text(&replay.to_text()), Ok(replay.summary.hash.clone()));
    let Ok(Shared::Challenge(challenge)) = Shared::read(&Shared::Challenge(replay.challenge()).code()) else {
        panic!("the challenge does not open")
    };
    assert_eq!(challenge.setup().unwrap().pack().carried_texts(), EXAMPLES);
    let mut continuing = Continuing::new(&store, attempt.id(), TODAY).unwrap();
    while !continuing.advance(1000) {}
    let mut continued = continuing.finish().unwrap();
    assert_eq!(continued.run().hash(), attempt.run().hash());

    continued.end();
    assert!(replay.summary.score > 0);
    assert_eq!(store.get::<Workshop>().record(&rules), (1, replay.summary.score));
    assert_eq!(*store.get::<Career>(), Career::default());
}

#[test]
fn a_saved_pack_file_takes_over_the_run_in_flight() {
    let store = Store::in_memory();
    let version =
        |hp| SharedPack::parse(&pack("mine", &format!(r#"{{"id": "stinger", "hp": {hp}}}"#))).unwrap();
    store.fix_rules(version(1));
    let mut attempt = flown(&store, 120);
    store.fix_rules(version(2));
    let plan = attempt.reload(&store.rules().hulls.fleet()).unwrap();
    assert_eq!(
        (plan.setup.pack(), plan.setup != plan.setup.clone().afresh(), plan.counts),
        (&version(2), true, false)
    );
}

#[test]
fn two_tabs_that_edit_one_pack_lose_neither_version() {
    let browser = MemoryStorage::default();
    let tabs = [0, 1].map(|_| Store::new(Box::new(browser.clone())));
    let versions = ["a", "b", "c"].map(|enemy| pack("mine", &format!(r#"{{"id": "{enemy}"}}"#)));
    edit(&tabs[0], |workshop| _ = workshop.save("", &versions[0]));
    for (tab, text) in tabs.iter().zip(&versions[1..]) {
        edit(tab, |workshop| _ = workshop.save(&versions[0], text));
    }
    let kept = tabs[0].get_afresh::<Workshop>();
    assert!(kept.packs().iter().map(|kept| &kept.text).eq(&versions[1..]));
}

#[test]
fn the_first_stored_workshop_opens_and_goes_with_an_export() {
    let (first, second) = (Store::in_memory(), Store::in_memory());
    first.import(include_str!("../fixtures/workshop-v1.json")).unwrap();
    second.import(&first.export()).unwrap();
    assert_eq!(second.get::<Workshop>().packs().len(), 2);
    assert_eq!((hp(&second, "wasp"), second.rules().carried_texts().len()), (Some(200.0), 1));
}

#[test]
fn a_full_workshop_refuses_more_and_keeps_what_it_has() {
    let store = Store::in_memory();
    let padded = |id: &str, kib: usize| pack(id, "") + &" ".repeat(kib << 10);
    switch_on(&store, &padded("a", 40)).unwrap();
    assert!(switch_on(&store, &padded("b", 40)).unwrap_err().contains("64 KiB"));
    let keep_huge = |workshop: &mut Workshop| {
        workshop.keep(&padded("c", 300));
        Ok(())
    };
    assert!(store.change_workshop(&keep_huge).unwrap_err().contains("320 KiB"));
    assert_eq!(store.get::<Workshop>().packs().len(), 1);
}

#[test]
fn a_pack_is_shown_by_what_it_adds_and_changes() {
    let text = pack("wasps", r#"{"id": "Stinger", "hp": 1}, {"id": "wasp", "name": "Big\nWasp"}"#);
    assert_eq!(
        Shared::read(&Shared::Pack(text.clone()).link("https://x.test/")),
        Ok(Shared::Pack(text.clone()))
    );
    let listed = [("Changes enemies", "Stinger"), ("Adds enemies", "Big Wasp")];
    assert_eq!(
        Leaflet::of(&text).contents,
        listed.map(|(heading, name)| (heading.into(), vec![name.into()]))
    );
}

#[test]
fn a_design_keeps_a_packs_part_while_the_pack_is_off() {
    let (store, moon) = (Store::in_memory(), SharedPack::parse(EXAMPLES[2]).unwrap());
    let draft = Draft::parse_for(Some(&moon), "name: Ion\n.C.\n^9^").unwrap();
    store.update(|designs: &mut Designs| designs.adopt(&draft)).unwrap();
    let kept = store.get_afresh::<Designs>().on_bench().draft();
    assert!(kept.blueprint().unwrap_err().contains("unknown character '9'"));
    assert_eq!(kept.made_of(&moon), draft);
}

#[test]
fn a_tag_counts_however_it_is_typed() {
    let typed = SharedPack::parse(&EXAMPLES[0].replace(r#"["heat"]"#, r#"[" Heat "]"#)).unwrap();
    assert_eq!(typed.upgrades.last().unwrap().tags, ["heat"]);
}
