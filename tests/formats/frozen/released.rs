//! Holds each frozen version after the first to the fixtures that `./build.sh freeze` recorded of it.

use std::collections::BTreeSet;

use ramjet::attempt::Plan;
use ramjet::pack::SharedPack;
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::replay::{Replay, library, verify_text};
use ramjet::run::Run;
use ramjet::save::expedition::Suspended;
use ramjet::save::replays::{Ghosts, Recent};
use ramjet::save::{Storage, Store};
use serde_json::{Value, json};

use super::coverage::{Witness, diverges_under, named, wanted};
use super::{file_names, pins};
use crate::attempts::carry_on;
use crate::fixtures::{fixture, is_kept, use_every_section};
use crate::flights::play;
use crate::storage::Browser;

const FROZEN: [&str; 1] = ["rules-2"];

struct Frozen {
    pack: SharedPack,
    golden: String,
    save: String,
    device: String,
    codes: String,
}

fn frozen() -> [Frozen; FROZEN.len()] {
    FROZEN.map(|id| {
        let pack = SharedPack::built_in(id).unwrap();
        let [golden, _, save, device, codes] = file_names(&pack).map(|name| fixture(&name));
        Frozen { pack, golden, save, device, codes }
    })
}

#[test]
fn no_number_has_changed() {
    frozen().iter().for_each(|Frozen { pack, .. }| pins::assert_unchanged(pack));
}

#[test]
fn golden_replays_play_out_the_same_and_show_all_that_is_in_the_pack() {
    for Frozen { pack, golden, .. } in frozen() {
        let mut missing = wanted(&pack);
        for (line, number) in golden.lines().zip(1..) {
            let (mut playback, mut witness) = (play(Replay::from_text(line).unwrap()), Witness::default());
            while playback.step() {
                witness.watch(playback.run(), playback.input());
            }
            assert_eq!(playback.divergence(), None, "line {number} of {}'s golden replays", pack.id);
            let shown = witness.testify(playback.replay(), &pack, &missing);
            missing.retain(|fact| !shown.contains_key(fact));
        }
        assert_eq!(named(&missing, &pack), [""; 0], "no golden replay of {} shows these", pack.id);
    }
}

/// Otherwise everything would seem to matter.
#[test]
fn a_pack_that_changes_nothing_makes_no_replay_diverge() {
    for Frozen { golden, .. } in frozen() {
        for line in golden.lines().skip(1).take(3) {
            assert_eq!(diverges_under(&Replay::from_text(line).unwrap(), json!({})), None);
        }
    }
}

#[test]
fn a_save_opens_whole_with_its_packs_and_ghosts() {
    for Frozen { save, .. } in frozen() {
        let store = Store::in_memory();
        store.import(&save).unwrap();
        use_every_section(&store);
        let [old, new]: [Value; 2] = [save, store.export()].map(|text| text.parse().unwrap());
        assert!(is_kept(&old, &new), "the save has lost something");
        let shelf = store.shelf();
        assert_eq!((shelf.rules.carried_texts().len(), &shelf.faults[..]), (2, &[][..]));
        let (ghosts, packs) = (store.get::<Ghosts>(), shelf.workshop.packs());
        let codes = ghosts.best.values().chain(packs.iter().map(|kept| &kept.ghost));
        let setups = codes.filter_map(|code| library::read_ghost(code)?.challenge.setup().ok());
        assert_eq!(setups.count(), 4, "a track and a site each have a best ghost and their maker's");
        assert_eq!(store.take_notice(), None);
    }
}

#[test]
fn each_waiting_run_continues_from_its_journal_in_the_world_that_was_left() {
    for Frozen { pack, save, .. } in frozen() {
        let store = Store::in_memory();
        store.import(&save).unwrap();
        let (waiting, mut kinds) = (store.get::<Suspended>(), BTreeSet::new());
        for saved in waiting.runs() {
            let mut attempt = carry_on(&store, saved.id());
            let (run, plan) = (attempt.run().expedition().unwrap(), attempt.plan());
            assert_eq!(json!(run.suspend()), json!(saved.setup));
            assert_eq!(run.setup().pack.rules_version(), pack.rules_version());
            plan.daily.inspect(|day| assert_eq!(Plan::daily(Day(day.0)).setup, plan.setup));
            kinds.insert([
                plan.daily.is_some(),
                plan.seed.is_some(),
                run.log().goals > 0 && !run.progress().checkpoint.unwrap().rules.is_empty(),
                run.is_overburning() && run.edits() == 1,
                run.setup().pack.carried_texts().len() == 2,
            ]);
            assert_eq!(attempt.take_news(), []);
        }
        assert!((0..5).all(|kind| kinds.iter().any(|is| is[kind])));
        assert_eq!(kinds.len(), 5, "a daily, a challenge, one past a goal, one at a refit, one under packs");
    }
}

#[test]
fn the_recent_runs_and_the_reminder_of_a_device_open() {
    for Frozen { save, device, .. } in frozen() {
        let (browser, device) = (Browser::default(), device.parse::<Value>().unwrap());
        for (key, text) in device.as_object().unwrap() {
            browser.write(key, text.as_str().unwrap()).unwrap();
        }
        let store = browser.open_tab();
        store.import(&save).unwrap();
        let recent = store.get::<Recent>();
        assert!(recent.runs.len() >= 8);
        for listed in &recent.runs {
            let text = library::open(&store, listed.id).unwrap().to_text();
            assert_eq!((verify_text(&text).as_ref(), listed.run.is_some()), (Ok(&listed.result.hash), true));
        }
        let reminder: Value = device["ramjet.reminder"].as_str().unwrap().parse().unwrap();
        let day = reminder["data"]["day"].as_u64().unwrap() as u32;
        assert_eq!([day, day + 14].map(|day| store.take_export_reminder(day)), [false, true]);
        assert_eq!(store.take_notice(), None);
    }
}

#[test]
fn codes_of_every_kind_open_under_the_rules_that_they_were_made_with() {
    for Frozen { pack, codes, .. } in frozen() {
        let mut kinds = String::new();
        for code in codes.lines() {
            kinds += &code[3..4];
            let challenge = match Shared::read(code).unwrap() {
                Shared::Challenge(challenge) => challenge,
                Shared::Ghost(ghost) => ghost.challenge,
                Shared::Blueprint(blueprint) => {
                    assert_eq!((blueprint.cells().len(), blueprint.check_parts(&pack)), (3, Ok(())));
                    continue;
                }
                Shared::Pack(text) => {
                    SharedPack::parse(&text).unwrap();
                    continue;
                }
            };
            let run = Run::new(challenge.setup().unwrap(), challenge.summary.seed).unwrap();
            assert_eq!(run.setup().pack().rules_version(), pack.rules_version());
        }
        assert_eq!(kinds, "CBPGPGPC");
    }
}
