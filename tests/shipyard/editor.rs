//! Editing a draft, its warnings, and keeping designs.

use std::rc::Rc;

use ramjet::pack::Pack;
use ramjet::save::shipyard::Designs;
use ramjet::save::{Store, Stored};
use ramjet::sim::built::{Figures, warnings};
use ramjet::spec::{Draft, Facing, Part, PartKind};
use serde_json::json;

use crate::{design, random_design};

fn part(symbol: char) -> Option<Part> {
    Part::from_symbol(Pack::core(), symbol)
}

fn rows(draft: &Draft) -> String {
    draft.export().lines().skip(1).collect::<Vec<_>>().join(" ")
}

fn warnings_for(draft: &Draft, trim: bool) -> Vec<String> {
    warnings(draft, &Figures::of(&draft.joined(), trim)).into_iter().map(|warning| warning.text).collect()
}

#[test]
fn the_mirror_places_turns_and_erases_on_both_sides_of_the_core() {
    let mut draft = Draft::blank("Twin");
    draft.set([6, 7], part('>'), true);
    draft.set([7, 8], part('>'), true);
    assert_eq!(rows(&draft), ">C< .>.");
    assert_eq!(draft.turn([8, 7], true), Some(Facing::Up));
    assert_eq!(rows(&draft), "^C^ .>.");
    draft.set([8, 7], None, true);
    draft.set([8, 7], part('A'), false);
    assert_eq!(rows(&draft), "CA >.");
}

#[test]
fn the_core_can_be_moved_but_never_lost_or_doubled() {
    let mut draft = Draft::of(&design("#C#"));
    assert!(!draft.set([7, 7], None, true) && !draft.set([7, 7], part('G'), true));
    assert!(!draft.set([-1, 7], part('C'), true) && !draft.set([7, 15], part('G'), true));
    draft.set([6, 7], part('C'), true);
    assert_eq!(rows(&draft), "C.#");
    assert_eq!(draft.joined().count(PartKind::Frame), 0);
    assert!(draft.blueprint().unwrap_err().contains("loose"));
}

#[test]
fn a_stroke_is_undone_and_redone_as_one() {
    let mut draft = Draft::blank("Steps");
    for row in [8, 9] {
        draft.set([7, row], part('#'), true);
    }
    draft.end_stroke();
    draft.set([7, 6], part('G'), true);
    let mut seen = Vec::new();
    for step in [Draft::undo, Draft::undo, Draft::undo, Draft::redo, Draft::redo, Draft::undo] {
        step(&mut draft);
        seen.push(rows(&draft));
    }
    assert_eq!(seen, ["C # #", "C", "C", "C # #", "G C # #", "C # #"]);
    draft.set([7, 6], part('R'), true);
    assert!(!draft.can_redo());
}

#[test]
fn any_design_survives_the_bench_and_any_name_stays_on_its_line() {
    for seed in 0..100 {
        let mut draft = Draft::of(&random_design(seed));
        assert_eq!(draft.cells().len(), random_design(seed).cells().len());
        draft.rename(["a\nC#C", "", "name: x", &"é".repeat(99)][seed as usize % 4]);
        assert_eq!(Draft::parse(&draft.to_text()).as_ref(), Ok(&draft));
        assert_eq!(Draft::of(&draft.blueprint().unwrap()), draft);
    }
}

#[test]
fn warnings_say_plainly_what_a_ship_cannot_do() {
    let one_armed = Draft::of(&design("^GC"));
    let expected =
        ["Cannot turn left", "Veers right under thrust", "Cannot reverse, strafe left or strafe right"];
    let found = warnings_for(&one_armed, true);
    assert!(expected.iter().all(|text| found.contains(&text.to_string())), "{found:?}");
    assert_eq!(warnings_for(&Draft::of(&design("vGv >C< ^S^")), true), [""; 0]);

    let lopsided = Draft::of(&design("^GC#^ ^...."));
    let veers = |trim| warnings_for(&lopsided, trim).iter().any(|text| text.starts_with("Veers"));
    assert!(veers(false) && !veers(true));

    let mut costly = Draft::of(&design("MMMMMCMMMMM"));
    costly.set([0, 0], part('G'), false);
    assert_eq!(
        warnings_for(&costly, true)[..2],
        ["1 part is not joined to the core", "4 over the part budget"]
    );
}

#[test]
fn an_unfinished_design_is_kept_and_an_import_replaces_nothing() {
    let store = Store::in_memory();
    let slot = store.get::<Designs>().on_bench().clone();
    let mut draft = slot.draft();
    draft.set([0, 0], part('G'), false);
    store.update(|designs: &mut Designs| designs.save(&slot, &draft, false)).unwrap();
    for _ in 0..2 {
        store.update(|designs: &mut Designs| designs.adopt(&Draft::of(&design("C ^")))).unwrap();
    }
    store.refresh();
    let designs: Rc<Designs> = store.get();
    let kept: Vec<_> = designs.slots().iter().map(|slot| (rows(&slot.draft()), slot.trim)).collect();
    assert_eq!(kept, [("C ^".into(), true), (rows(&draft), false)]);
}

#[test]
fn two_tabs_that_edit_one_design_each_keep_theirs() {
    let mut designs = Designs::default();
    let shared = designs.on_bench().clone();
    for symbol in ['A', 'R'] {
        let mut draft = shared.draft();
        draft.set([7, 5], part(symbol), false);
        designs.save(&shared, &draft, true).unwrap();
    }
    let noses: Vec<_> = designs.slots().iter().map(|slot| slot.draft().part_at([7, 5])).collect();
    assert_eq!(noses, [part('R'), part('A')]);
}

#[test]
fn copies_get_new_names_and_the_bench_is_never_empty() {
    let mut designs = Designs::default();
    (0..2).for_each(|_| designs.copy().unwrap());
    assert_eq!(designs.on_bench().draft().name(), "Wasp 3");
    (1..=3).for_each(|id| designs.delete(id));
    assert_eq!(designs, Designs::default());
}

#[test]
fn a_save_with_a_broken_design_is_not_trusted() {
    let slot = |id: u32, text: &str| json!({ "id": id, "text": text, "trim": true });
    for slots in
        [json!([]), json!([slot(1, "??")]), json!([slot(1, "CC")]), json!([slot(1, "C"), slot(1, "C")])]
    {
        assert!(serde_json::from_value::<Designs>(json!({ "slots": slots })).unwrap().check().is_err());
    }
}
