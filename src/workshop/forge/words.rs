//! The words of a rule, reached without knowing which they are.

use super::Slot;
use super::dials::{self, Dial, DialKind, Scale};
use crate::pack::declare::{Names, Within, Words};
use crate::pack::{Condition, Effect, Moment, Pack, Rule};
use crate::spec::json::Json;

/// The word in a slot. One is added if the slot is past the last.
pub(super) fn word_at(rule: &mut Rule, slot: Slot) -> Option<&mut (dyn Words + 'static)> {
    fn reach<T: Default>(words: &mut Vec<T>, place: usize) -> &mut T {
        words.resize_with(words.len().max(place + 1), T::default);
        &mut words[place]
    }
    match slot {
        Slot::On => Some(&mut rule.on),
        Slot::If(place) => Some(reach(&mut rule.r#if.0, place)),
        Slot::Do(place) => Some(reach(&mut rule.r#do.0, place)),
        Slot::Limits | Slot::Tag => None,
    }
}

/// A rule's words of the kind that a slot takes, and the meanings of all of that kind.
pub(super) fn held_words(rule: &Rule, slot: Slot) -> (Vec<&(dyn Words + 'static)>, &'static [&'static str]) {
    match slot {
        Slot::If(_) => (rule.r#if.0.iter().map(|word| word as _).collect(), Condition::MEANINGS),
        Slot::Do(_) => (rule.r#do.0.iter().map(|word| word as _).collect(), Effect::MEANINGS),
        _ => (vec![&rule.on], Moment::MEANINGS),
    }
}

/// The dials of what a word holds.
pub(super) fn dials_of(word: &mut dyn Words, names: &Names, scale: Scale) -> Vec<Dial> {
    let index = word.chosen().0;
    let within = Within { names, range: word.words()[index].range };
    word.choose(index).map(|value| dials::dials(value, within, scale)).unwrap_or_default()
}

pub(super) fn turn_value(word: &mut dyn Words, names: &Names, dial: &Dial, json: &Json) {
    let index = word.chosen().0;
    let within = Within { names, range: word.words()[index].range };
    if let Some(value) = word.choose(index) {
        dials::turn(value, within, dial.value, json);
    }
}

/// Makes `word` the one with this index, as it should start. Where its defaults leave a blank, such as no
/// projectile or a heat of 0, it starts as one of the game's own cards has it.
pub(super) fn start_of(
    word: &mut (dyn Words + 'static),
    index: usize,
    slot: Slot,
    on: Moment,
    names: &Names,
) -> Json {
    // Choosing the word that it already is would keep its values.
    word.choose(usize::from(index == 0));
    word.choose(index);
    let mut all = dials_of(word, names, Scale::PLAIN);
    if all.iter().any(|dial| is_blank(dial) || (dial.label == "by" && dial.reading() == "1")) {
        let serves = |rule: &&Rule| matches!(slot, Slot::If(_)) || rule.r#do.0.iter().all(|it| it.suits(on));
        let rules = Pack::core().upgrades.iter().flat_map(|card| &card.rules).filter(serves);
        let example = rules.flat_map(|rule| held_words(rule, slot).0).find(|other| other.chosen().0 == index);
        example.map(|example| word.read_word(&example.write_word(names), names));
        all = dials_of(word, names, Scale::PLAIN);
    }
    // Setting each dial, even to what it reads, leaves one number of a list and one row of a table.
    for dial in &all {
        let place = if is_blank(dial) { dial.settings.len() * 3 / 4 } else { dial.chosen };
        dial.settings.get(place).inspect(|setting| turn_value(word, names, dial, &setting.json));
    }
    word.write_word(names)
}

fn is_blank(dial: &Dial) -> bool {
    dial.setting().is_none_or(|set| dial.kind == DialKind::Amount && set.json == Json::Number(0.0))
}
