//! The card forge: whatever its dials are turned to is a sound pack that says what it does.

use ramjet::math::Random;
use ramjet::modes::Skill;
use ramjet::modes::expedition::Pick;
use ramjet::pack::{Condition, Effect, Moment, SharedPack};
use ramjet::run::{Pilot, Run};
use ramjet::workshop::forge::{Dial, DialKind, Forged, Slot};

fn dials(card: &Forged, slot: Slot) -> Vec<Dial> {
    card.parts().into_iter().find(|part| part.slot == slot).unwrap().dials
}

fn offered(card: &Forged, slot: Slot) -> Vec<String> {
    dials(card, slot)[0].settings.iter().map(|setting| setting.label.clone()).collect()
}

fn turn(card: &mut Forged, slot: Slot, dial: usize, label: &str) {
    let dial = &dials(card, slot)[dial];
    card.turn(slot, dial, dial.settings.iter().position(|setting| setting.label == label).expect(label));
}

#[test]
fn a_card_says_what_its_dials_are_set_to_and_works_on_the_range() {
    let mut card = Forged::new(1);
    turn(&mut card, Slot::On, 0, "kill");
    turn(&mut card, Slot::If(0), 0, "heat above");
    turn(&mut card, Slot::If(0), 1, "5");
    turn(&mut card, Slot::If(1), 0, "stalled");
    turn(&mut card, Slot::If(1), 1, "no");
    turn(&mut card, Slot::Do(0), 1, "900");
    turn(&mut card, Slot::Limits, 0, "0.5");
    assert_eq!(card.name(), "Kill Blast");
    for words in ["When an enemy has been killed", "if the heat is above 5,", "unless", "radius 900", "0.5 s"]
    {
        assert!(card.sentence().contains(words), "{}", card.sentence());
    }
    let (mut run, mut pilot) =
        (Run::new(card.trial().unwrap().into(), 1).unwrap(), Pilot::new(Skill::Ace, 1));
    (0..900).for_each(|_| run.step(pilot.input(&run)));
    let range = run.expedition().unwrap();
    assert!(range.damage_by_source().iter().any(|(source, _)| source.id(range.pack()) == card.id()));
}

#[test]
fn every_word_is_offered_at_some_moment_and_only_where_it_fits() {
    let (mut card, mut seen) = (Forged::new(1), [Vec::new(), Vec::new()]);
    assert_eq!(offered(&card, Slot::On).len(), Moment::MEANINGS.len());
    for moment in offered(&card, Slot::On) {
        turn(&mut card, Slot::On, 0, &moment);
        let [conditions, effects] = [Slot::If(0), Slot::Do(0)].map(|slot| offered(&card, slot));
        assert_eq!(conditions.contains(&"tbone".into()), moment == "ram" || moment == "ramming");
        assert_eq!(effects == ["deflect"], moment == "incoming");
        seen[0].extend(conditions);
        seen[1].extend(effects);
    }
    for (words, meanings) in seen.iter_mut().zip([Condition::MEANINGS, Effect::MEANINGS]) {
        words.sort();
        words.dedup();
        assert_eq!(words.len(), meanings.len(), "{words:?}");
    }
}

#[test]
fn any_turns_of_the_dials_make_a_sound_pack_that_opens_again() {
    let (mut card, mut random) = (Forged::new(2), Random::new(3, "forge"));
    card.rename("  {Odd} \"name\"\n");
    for step in 0..120 {
        let parts = card.parts();
        let part = &parts[random.below(parts.len())];
        let dial = &part.dials[random.below(part.dials.len())];
        if dial.settings.is_empty() {
            continue;
        }
        let setting = random.below(dial.settings.len());
        card.turn(part.slot, dial, setting);
        let label = &dial.settings[setting].label;
        if dial.kind == DialKind::Amount && matches!(part.slot, Slot::If(_) | Slot::Do(_)) {
            assert!(card.sentence().contains(label), "{label} is not in: {}", card.sentence());
        }
        if step % 4 == 0 {
            let pack = SharedPack::parse(&card.text()).unwrap();
            assert_eq!(Pick::from_id(&pack, card.id()).unwrap().text(&pack), card.sentence());
            assert_eq!(Forged::read(&card.text()).as_ref(), Some(&card));
        }
    }
}
