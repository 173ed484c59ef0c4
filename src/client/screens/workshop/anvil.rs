//! The forge's dials on screen, and the list that one of them opens.

use ramjet::workshop::forge::{Dial, DialKind, Forged, Part, Slot};

use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, HEAT, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Color, Rect, Type, icons};
use crate::client::ui::{Button, GAP, TARGET};

const WORD_HEIGHT: f32 = 60.0;
const SPACING: f32 = 4.0;
/// The column that names each kind of slot.
const MARGIN: f32 = 44.0;
const MEANING: Type = Type::new(13.0).color(DIM);

/// What the player did. A pair is the place of a part, and of a dial in it.
pub enum Touch {
    Open([usize; 2]),
    Turn([usize; 2], usize),
    Remove(Slot),
}

/// What the margin says, the start of its widgets' ids, and its colour.
fn look_of(slot: Slot) -> (&'static str, String, Color) {
    match slot {
        Slot::On => ("On", "on".into(), GOLD),
        Slot::If(place) => (if place == 0 { "If" } else { "And" }, format!("if-{place}"), SCRAP),
        Slot::Do(place) => (if place == 0 { "Do" } else { "And" }, format!("do-{place}"), HEAT),
        Slot::Limits => ("Limit", "limit".into(), DIM),
        Slot::Tag => ("Tag", "tag".into(), DIM),
    }
}

fn has_word(part: &Part) -> bool {
    part.dials.first().is_some_and(|dial| dial.kind == DialKind::Word)
}

/// A word has a row to itself, and its values go two to a row under it.
fn height_of(part: &Part) -> f32 {
    let word = if part.is_set() { WORD_HEIGHT } else { TARGET } + SPACING;
    let values = part.dials.len() - usize::from(has_word(part));
    f32::from(has_word(part)) * word + values.div_ceil(2) as f32 * (TARGET + SPACING) + GAP
}

pub fn dials(cx: &mut Context, card: &Forged, parts: &[Part], window: Rect) -> Option<Touch> {
    let mut touch = None;
    cx.scroll("dials", window, parts.iter().map(height_of).sum(), |cx, mut list| {
        for (place, part) in parts.iter().enumerate() {
            let mut room = list.cut_top(height_of(part));
            let (heading, id, color) = look_of(part.slot);
            let margin = Rect { h: TARGET, ..room.cut_left(MARGIN) };
            cx.paint.label(&heading.to_uppercase(), margin, Type::new(13.0).bold().color(color));
            let first = usize::from(has_word(part));
            if first > 0 {
                let mut row = room.cut_top(if part.is_set() { WORD_HEIGHT } else { TARGET });
                room.cut_top(SPACING);
                let cross =
                    (part.is_set() && card.can_remove(part.slot)).then(|| row.cut_right(TARGET + SPACING));
                if word(cx, &id, row, part, color) {
                    touch = Some(Touch::Open([place, 0]));
                }
                let remove = Button::new("").icon(icons::CROSS).color(DIM);
                if cross.is_some_and(|mut rect| {
                    cx.button(&format!("{id}-remove"), rect.cut_right(TARGET), remove)
                }) {
                    touch = Some(Touch::Remove(part.slot));
                }
            }
            for (index, dial) in part.dials.iter().enumerate().skip(first) {
                let rect = room.cell(index - first, (part.dials.len() - first).min(2), TARGET, SPACING);
                touch = value(cx, &format!("{id}-{}", index - first), rect, dial, [place, index])
                    .or(touch.take());
            }
        }
    });
    touch
}

/// Returns whether it was pressed.
fn word(cx: &mut Context, id: &str, rect: Rect, part: &Part, color: Color) -> bool {
    if part.is_set() {
        return plate(cx, id, rect, [part.dials[0].reading(), &part.phrase()], color, true);
    }
    let label = if matches!(part.slot, Slot::If(_)) { "+ Add a condition" } else { "+ Add an effect" };
    cx.button(id, rect, Button::new(label).color(color).enabled(!part.dials[0].settings.is_empty()))
}

/// A name over its meaning. Returns whether it was pressed.
fn plate(
    cx: &mut Context,
    id: &str,
    rect: Rect,
    [name, meaning]: [&str; 2],
    color: Color,
    is_lit: bool,
) -> bool {
    let clicked = cx.card(id, rect, color, is_lit).clicked;
    let mut room = rect.inset_by(12.0, 4.0);
    let style = if MEANING.height(meaning, room.w) > 36.0 { Type::new(11.0).color(DIM) } else { MEANING };
    room = room.at_most(room.w, 19.0 + if meaning.is_empty() { 0.0 } else { style.height(meaning, room.w) });
    cx.paint.label(&titled(name), room.cut_top(19.0), Type::new(16.0).bold().color(color.mix(TEXT, 0.5)));
    cx.paint.paragraph(meaning, room, style);
    clicked
}

fn titled(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn value(cx: &mut Context, id: &str, rect: Rect, dial: &Dial, place: [usize; 2]) -> Option<Touch> {
    let label = titled(&dial.label);
    if dial.is_number() {
        let steps = dial.settings.len().max(2) as u32 - 1;
        let label = if label.is_empty() { "How much" } else { &label };
        let slid = cx.slider(id, rect, [label, dial.reading()], dial.chosen as f32 / steps as f32, steps)?;
        return Some(Touch::Turn(
            place,
            ((slid * steps as f32).round() as usize).min(dial.settings.len() - 1),
        ));
    }
    if dial.kind == DialKind::Flag {
        let label = if dial.chosen == 1 { "Must be so" } else { "Must not be so" };
        return cx.switch(id, rect, label, dial.chosen == 1).then(|| Touch::Turn(place, 1 - dial.chosen));
    }
    let clicked = cx.card(id, rect, PLAYER, false).clicked;
    let mut row = rect.inset_by(12.0, 0.0);
    cx.paint.icon(icons::NEXT, row.cut_right(14.0).at(0.8, 0.5), 6.0, DIM);
    row.cut_left(cx.paint.text(&label, row.at(0.0, 0.5), Type::new(15.0)) + GAP);
    cx.paint.label(dial.reading(), row, Type::new(14.0).right().color(PLAYER));
    clicked.then_some(Touch::Open(place))
}

/// The effects that head their list, and those that end it, in a player's words.
const INVITING: [(&str, &str); 14] = [
    ("blast", "Blow up everything nearby"),
    ("zap", "Throw lightning at enemies"),
    ("spray", "Fire a fan of shots ahead"),
    ("bowl", "Send what you ram flying into the rest"),
    ("slam", "Get a free slam, whatever your heat"),
    ("surge", "Get a burst of speed"),
    ("pull", "Drag enemies into a heap"),
    ("chill", "Slow the enemies around you"),
    ("trail", "Leave a trail of shots behind you"),
    ("mend", "Repair your hull"),
    ("shelter", "Be untouchable for a moment"),
    ("wipe", "Clear the air of enemy shots"),
    ("kick", "Leap toward where you steer"),
    ("regain", "Keep your speed through a ram"),
];
const COSTLY: [(&str, &str); 2] =
    [("summon", "A drawback: more enemies"), ("harm", "A drawback: it hurts you")];

/// The index of each of a dial's settings and what to say of it, in the order to show them in.
fn listed(dial: &Dial, is_effect: bool) -> Vec<(usize, &'static str)> {
    let find = |&(name, pitch): &(&str, &'static str)| {
        Some((dial.settings.iter().position(|setting| is_effect && setting.label == name)?, pitch))
    };
    let mut list: Vec<_> = INVITING.iter().filter_map(find).collect();
    let middle = list.len();
    list.extend(COSTLY.iter().filter_map(find));
    for (index, setting) in dial.settings.iter().enumerate().rev() {
        if list.iter().all(|listed| listed.0 != index) {
            list.insert(middle, (index, setting.meaning));
        }
    }
    list
}

/// A page of a dial's settings, whose ids are `pick-` and their names. Returns the one that was pressed.
pub fn picker(cx: &mut Context, part: &Part, dial: usize) -> Option<usize> {
    let ((_, id, color), dial) = (look_of(part.slot), &part.dials[dial]);
    let title = match (dial.kind, part.slot) {
        (DialKind::Word, Slot::On) => "On which moment",
        (DialKind::Word, Slot::If(_)) => "Only if",
        (DialKind::Word, _) => "Do what",
        _ => &dial.label,
    };
    let body = cx.page(title).0;
    let is_word = dial.kind == DialKind::Word;
    let (height, narrowest) = if is_word { (WORD_HEIGHT, 300.0) } else { (TARGET, 170.0) };
    let columns = ((body.w / narrowest) as usize).max(1);
    let whole = dial.settings.len().div_ceil(columns) as f32 * (height + SPACING);
    let mut picked = None;
    cx.scroll(&format!("{id}-{}", dial.label), body, whole, |cx, list| {
        for (place, (index, pitch)) in
            listed(dial, is_word && matches!(part.slot, Slot::Do(_))).into_iter().enumerate()
        {
            let label = &dial.settings[index].label;
            let (id, rect) = (format!("pick-{label}"), list.cell(place, columns, height, SPACING));
            if plate(cx, &id, rect, [label, pitch], color, index == dial.chosen) {
                picked = Some(index);
            }
        }
    });
    picked
}
