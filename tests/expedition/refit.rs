//! The Shipyard in mid-run, and the rare parts that are brought home to it.

use ramjet::attempt::{Attempt, News, Plan};
use ramjet::input::{Choice, Edit, Input};
use ramjet::math::{Random, ticks};
use ramjet::modes::expedition::{Bot, Checkpoint, Expedition, Progress, Setup, Stage};
use ramjet::modes::{Rules, Skill};
use ramjet::pack::ShipPart;
use ramjet::replay::daily::Day;
use ramjet::replay::{Journal, Rebuild, Recorder, Replay, verify_text};
use ramjet::save::Store;
use ramjet::save::shipyard::Designs;
use ramjet::spec::{Assembly, Craft, stock_designs};

use crate::scene::*;

const LEAVE: Choice = Choice::Take(0);

/// A hull with a gun ahead, a thruster astern and a cracked, rare backbone on its right.
fn laden() -> Assembly {
    let texts = ["C 7 7 1 own", "G 7 6 1 salvaged", "^ 7 8 1 salvaged", "+ 8 7 0.5 salvaged"];
    Assembly::from_texts(&texts.map(String::from)).unwrap()
}

fn wasp() -> Craft {
    Craft::Built { blueprint: stock_designs().remove(0), trim: true }
}

fn under_way(craft: Craft, progress: Progress) -> Setup {
    Setup { pack: SharedPack::built_in("rules-2").unwrap(), ..resuming(craft, progress) }
}

/// The first boss has fallen, and the quiet after it is all but over.
fn past_a_boss(craft: Craft, ship: Option<Assembly>) -> Setup {
    under_way(craft, Progress { stage: Stage::Cleared, clock: ticks(60.0), ship, ..Progress::default() })
}

fn at_the_stop(craft: Craft, ship: Option<Assembly>) -> Expedition {
    let mut run = Expedition::new(&past_a_boss(craft, ship), 1).unwrap();
    run.step(coast());
    run
}

fn edit(run: &mut Expedition, edits: &[Edit]) {
    edits.iter().for_each(|&edit| run.step(Input::choose(Choice::Refit(edit))));
}

fn sorted(ship: &Assembly) -> Vec<String> {
    let mut texts = ship.to_texts();
    texts.sort();
    texts
}

#[test]
fn the_stop_between_sectors_opens_the_shipyard_and_one_answer_skips_it() {
    let mut run = at_the_stop(starter(), Some(laden()));
    assert!(run.is_refitting() && run.is_frozen());
    run.step(Input::choose(LEAVE));
    assert!(!run.is_refitting() && run.stage() == Stage::Route);
    assert_eq!(sorted(&run.assembly()), sorted(&laden()));
    assert!(!at_the_stop(starter(), None).is_refitting(), "a bare hull has nothing to move");
}

#[test]
fn a_dock_opens_it_though_the_world_is_rebuilt_there() {
    let has_dock = |seed| {
        let run = Expedition::new(&under_way(wasp(), Progress::default()), seed).unwrap();
        let dock = run.map().unwrap().places().iter().find(|place| run.pack()[place.kind].id == "dock");
        dock.map(|dock| (seed, dock.centre))
    };
    let (seed, at) = (1..9).find_map(has_dock).unwrap();
    let checkpoint = Some(Checkpoint { at: at.into(), ..Checkpoint::default() });
    let setup = under_way(wasp(), Progress { checkpoint, ..Progress::default() });
    let mut run = Expedition::new(&setup, seed).unwrap();
    while !run.is_refitting() {
        run.step(if run.offer().is_some() { Input::choose(Choice::Take(0)) } else { coast() });
        assert!(run.now() < ticks(5.0));
    }
    run.step(Input::choose(LEAVE));
    assert!(run.log().goals == 1 && !run.is_refitting());
}

#[test]
fn parts_are_moved_turned_and_dropped_with_their_damage_and_edits_are_undone() {
    let mut run = at_the_stop(starter(), Some(laden()));
    edit(&mut run, &[Edit::Move([8, 7], [7, 6]), Edit::Turn([7, 8]), Edit::Drop([8, 7])]);
    edit(&mut run, &[Edit::Drop([7, 8]), Edit::Undo]);
    assert_eq!(sorted(&run.assembly()), sorted(&laden()), "the ship changes only as it leaves");
    run.step(Input::choose(LEAVE));
    assert_eq!(sorted(&run.assembly()), ["+ 7 6 0.5 salvaged", "> 7 8 1 salvaged", "C 7 7 1 own"]);
}

#[test]
fn a_ship_that_cannot_fly_does_not_leave_and_a_bot_puts_it_right() {
    // The Wasp's core is at [7, 7], with engines at [6, 8] and [8, 8].
    for (edits, fault) in [
        (&[Edit::Move([7, 6], [2, 2])][..], "loose"),
        (&[Edit::Drop([6, 8]), Edit::Turn([8, 8])], "Too slow"),
        (&[Edit::Drop([6, 8]), Edit::Drop([6, 7]), Edit::Drop([8, 7])], "spin"),
    ] {
        let mut run = at_the_stop(wasp(), None);
        edit(&mut run, edits);
        run.step(Input::choose(LEAVE));
        assert!(run.is_refitting(), "{fault}");
        assert!(run.refit_fault().is_some_and(|text| text.contains(fault)), "{:?}", run.refit_fault());
        let mut bot = Bot::new(Skill::Ace, 1);
        (0..=edits.len()).for_each(|_| run.step(bot.input(&run)));
        assert!(!run.is_refitting());
    }
}

#[test]
fn no_edits_make_a_part_mend_one_or_lose_the_core() {
    let (mut run, mut random) = (at_the_stop(starter(), Some(laden())), Random::new(1, "edits"));
    let kinds =
        |ship: &Assembly| -> Vec<_> { ship.pieces.iter().map(|it| (it.cell.part.id, it.health)).collect() };
    let held = kinds(&run.draft());
    for _ in 0..2000 {
        let [from, to] = [0; 2].map(|_| [0; 2].map(|_| [6, 7, 7, 8, 8, 15][random.below(6)]));
        edit(
            &mut run,
            &[[Edit::Move(from, to), Edit::Turn(from), Edit::Drop(from), Edit::Undo][random.below(4)]],
        );
        let now = kinds(&run.draft());
        assert!(held.iter().filter(|part| now.contains(part)).eq(&now));
        Assembly::from_texts(&run.draft().to_texts()).unwrap();
    }
}

#[test]
fn a_refit_verifies_and_continues_exactly_from_its_middle() {
    let mut recorder = Recorder::new(past_a_boss(wasp(), None).into(), 1).unwrap();
    let mut journal = Journal::begin(&recorder);
    recorder.step(coast());
    for edit in
        [Edit::Move([7, 6], [14, 14]), Edit::Move([14, 14], [7, 9]), Edit::Turn([6, 7]), Edit::Drop([7, 9])]
    {
        recorder.step(Input::choose(Choice::Refit(edit)));
    }
    let (mut continued, _) = Rebuild::new(journal.catch_up(&recorder).into()).unwrap().finish().unwrap();
    let answers = [Choice::Refit(Edit::Undo), LEAVE, Choice::Take(2)].map(Input::choose);
    for input in answers.into_iter().chain([thrust(); 90]) {
        recorder.step(input);
        continued.step(input);
    }
    let run = recorder.run().expedition().unwrap();
    assert!(run.sector() == 1 && run.assembly().to_texts().contains(&"G 7 9 1 own".into()));
    assert_eq!(continued.run().hash(), recorder.run().hash());
    let text = recorder.replay().to_text();
    assert_eq!(Replay::from_text(&text).unwrap(), recorder.replay());
    assert!(verify_text(&text).is_ok());
}

#[test]
fn a_rare_part_joins_the_shipyard_once_it_is_brought_home_and_not_before() {
    let (store, backbone) =
        (Store::in_memory(), &Pack::core()[Pack::core().find::<ShipPart>("backbone").unwrap()]);
    let start = |setup: Setup| Attempt::start(&store, Plan::new(setup.into()), 1, Day(0)).unwrap();
    start(under_way(starter(), Progress { ship: Some(laden()), ..Progress::default() })).end();
    assert!(!store.get::<Designs>().stocks(backbone));
    for news in [1, 0] {
        let mut attempt = start(past_a_boss(starter(), Some(laden())));
        attempt.step(coast());
        let is_part =
            |news: &News| matches!(news, News::Unlock(unlock) if unlock.title == "New part: Backbone");
        assert_eq!(attempt.take_news().into_iter().filter(is_part).count(), news);
    }
    store.update(|designs: &mut Designs| designs.delete(1));
    assert!(store.get_afresh::<Designs>().stocks(backbone), "deleting the last design keeps it");
}

#[test]
fn a_stored_find_is_still_stocked() {
    let store = Store::in_memory();
    store.import(include_str!("../fixtures/save-finds-v1.json")).unwrap();
    let stocked = Pack::core().parts.iter().filter(|part| part.rare && store.get::<Designs>().stocks(part));
    assert!(stocked.map(|part| part.id.as_str()).eq(["drill", "backbone"]));
}
