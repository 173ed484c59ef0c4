//! The words and numbers about a design: its cost, figures and warnings, and what the key in hand does.

use ramjet::math::Vec2;
use ramjet::spec::{PART_BUDGET, PartKind};

use super::bench::Bench;
use super::icons;
use super::palette::{Topic, thrusters_for};
use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Rect, Type, icons as shared_icons};

pub const LINE: f32 = 20.0;
/// How long each warning stays, when they have to take turns.
const TURN_SECONDS: f32 = 3.0;

/// The design's name, and how much of the budget it uses.
pub fn title(cx: &mut Context, mut rect: Rect, bench: &Bench) {
    let cost = bench.draft.cost();
    let color = if cost > PART_BUDGET { HURT } else { SCRAP };
    cx.meter(rect.cut_bottom(4.0), cost as f32 / PART_BUDGET as f32, color);
    let style = Type::new(13.0).bold().right().color(color);
    let taken = cx.paint.text(&format!("Cost {cost} / {PART_BUDGET}"), rect.at(1.0, 0.5), style);
    rect.cut_right(taken + 8.0);
    cx.paint.label(bench.draft.name(), rect, Type::new(15.0).bold());
}

pub fn figures(cx: &mut Context, rect: Rect, bench: &Bench) {
    let figures = bench.survey.figures;
    let time = |seconds: Option<f32>| seconds.map_or("Never".into(), |seconds| format!("{seconds:.1} s"));
    let rows = [
        (format!("{:.1}", bench.survey.rig.mass()), "Mass", TEXT),
        (time(figures.seconds_to_ram), "To ram", PLAYER),
        (time(Some(figures.seconds_to_turn)), "Half turn", PLAYER),
        (time(figures.seconds_to_burnout), "Burnout", HEAT),
    ];
    for (index, (value, label, color)) in rows.iter().enumerate() {
        cx.figure(rect.column(index, rows.len(), 0.0), value, label, *color);
    }
}

/// The warnings. Those that do not fit take turns on the last line, starting again after each edit.
pub fn warnings(cx: &mut Context, mut rect: Rect, bench: &Bench) {
    let (warnings, lines) = (&bench.survey.warnings, (rect.h / LINE) as usize);
    let turn = ((cx.time - bench.changed_at) / TURN_SECONDS) as usize;
    let mut line = |art, color, text: &str| {
        let mut row = rect.cut_top(LINE);
        cx.paint.icon(art, row.cut_left(20.0).at(0.35, 0.5), 7.0, color);
        cx.paint.label(text, row, Type::new(13.0).color(color));
    };
    if warnings.is_empty() {
        line(shared_icons::CHECK, SCRAP, "Makes every move");
    }
    for row in 0..lines.min(warnings.len()) {
        let shared = row + 1 == lines && warnings.len() > lines;
        let index = if shared { row + turn % (warnings.len() - row) } else { row };
        let warning = &warnings[index];
        let text = if shared {
            format!("{}/{}  {}", index + 1, warnings.len(), warning.text)
        } else {
            warning.text.clone()
        };
        line(icons::WARNING, if warning.serious { HURT } else { GOLD }, &text);
    }
}

pub fn explain(cx: &mut Context, rect: Rect, topic: Topic, bench: &Bench) {
    let text = match topic {
        Topic::Part(part) if !bench.stock.contains(&part) => {
            let name = &bench.pack[part.id].name;
            format!("{name}: Still to find. Salvage one, and carry it to a dock or past a boss.")
        }
        Topic::Part(part) if part.kind == PartKind::Thruster => {
            format!("Thruster: {} Tap one again to turn it.", bench.pack[part.id].text)
        }
        Topic::Part(part) => format!("{}: {}", bench.pack[part.id].name, bench.pack[part.id].text),
        Topic::Eraser => "Erase: Tap or drag over parts to take them off.".into(),
        Topic::Mirror => "Mirror: Whatever you do on one side of the core is done on the other.".into(),
        Topic::Trim => "Trim assist: Throttles thrusters so that a lopsided ship flies straight.".into(),
        Topic::Move(wanted) => match (thrusters_for(bench, wanted), wanted.verb()) {
            (0, verb) => format!("No thruster helps it {verb}. Only the core’s weak jets fire."),
            (1, verb) => format!("1 thruster fires to {verb}. The gold arrows show what the ship does."),
            (count, verb) => {
                format!("{count} thrusters fire to {verb}. The gold arrows show what the ship does.")
            }
        },
    };
    let style = Type::new(if rect.h > 44.0 { 14.0 } else { 12.0 }).color(DIM.mix(TEXT, 0.5));
    let down = ((rect.h - style.height(&text, rect.w)) / 2.0).max(0.0);
    cx.paint.paragraph(&text, rect.moved(Vec2::Y * down), style);
}
