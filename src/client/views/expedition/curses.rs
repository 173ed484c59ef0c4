//! The question after a win, and after each sector of Overburn: which curse, or home?

use ramjet::input::Choice;
use ramjet::math::vec2;
use ramjet::modes::expedition::Expedition;
use ramjet::pack::{Twist, Unit};

use super::cards::{deal, draw_heading, lay_table};
use super::emblems;
use crate::client::Context;
use crate::client::draw::color::{CLEAR, GOLD, REDLINE};
use crate::client::draw::{Painter, Rect, Type, icons};
use crate::client::ui::{Button, GAP, TARGET};

/// The width of each twist's badge in the HUD.
const BADGE: f32 = 24.0;
const BADGES_ACROSS: usize = 4;

pub fn ask(cx: &mut Context, expedition: &Expedition) -> Option<Choice> {
    let (offered, flown) = (expedition.curses_offered(), expedition.fate().curses().len());
    let mut screen = cx.paint.screen();
    cx.paint.gradient(
        screen.cut_bottom(screen.h * 0.5),
        CLEAR,
        REDLINE.light().fade(0.22 * cx.entrance(0.0)),
    );
    let (title, color, terms) = if flown == 0 {
        (
            "VICTORY".into(),
            GOLD,
            "The win is yours to keep. Take a curse to Overburn: round again, until it kills you.",
        )
    } else {
        (format!("OVERBURN {}", flown + 1), REDLINE, "Take another curse. Those that you have will stay.")
    };
    let mut table = lay_table(cx, &title, color);
    let style = Type::new(15.0).centered();
    table.cut_top(cx.paint.paragraph(terms, table, style) + GAP);
    table.h = table.h.min(if table.is_tall() { 490.0 } else { 290.0 });
    let home = table.cut_bottom(TARGET).at_most(240.0, TARGET);
    table.cut_bottom(GAP);
    let mut choice = None;
    for (index, &curse) in offered.iter().enumerate() {
        let curse = &expedition.pack()[curse];
        let (rect, taken) =
            deal(cx, &format!("curse-{index}"), table, [index, offered.len()], emblems::twist_color(curse));
        draw_curse(&mut cx.paint, curse, rect.inset_by(12.0, 10.0));
        choice = choice.or(taken.then_some(index));
    }
    if cx.button("home", home, Button::new("Go home").icon(icons::TROPHY).color(GOLD)) {
        choice = Some(offered.len());
    }
    choice.map(|index| Choice::Take(index as u8))
}

fn draw_curse(paint: &mut Painter, curse: &Twist, mut room: Rect) {
    if curse.score > 1.0 {
        let (pay, style) =
            (format!("+{} score", Unit::Percent.show(curse.score - 1.0)), Type::new(14.0).bold().color(GOLD));
        paint.label(
            &pay,
            Rect { y: room.bottom() - 20.0, h: 20.0, ..room },
            if room.h > 200.0 { style.centered() } else { style.right() },
        );
    }
    let (at, radius, style) = draw_heading(paint, &mut room, &curse.name, emblems::twist_color(curse));
    emblems::draw_twist(paint, curse, at, radius);
    paint.paragraph(&curse.wording(), room, style);
}

/// Where the badges of the twists in force stand, if there are any: under the hull's bar, and on a phone the boss's.
pub fn badges_room(cx: &Context, expedition: &Expedition) -> Option<Rect> {
    let (area, count) = (cx.hud_area(), expedition.fate().twists().len());
    let top = area.y + TARGET + if area.is_tall() && expedition.boss().is_some() { 26.0 } else { 4.0 };
    let size = vec2(count.min(BADGES_ACROSS) as f32, count.div_ceil(BADGES_ACROSS) as f32) * BADGE;
    (count > 0).then(|| Rect::new(area.x, top, size.x, size.y))
}

pub fn draw_badges(cx: &mut Context, expedition: &Expedition) {
    let Some(room) = badges_room(cx, expedition) else { return };
    for (index, &twist) in expedition.fate().twists().iter().enumerate() {
        let cell = vec2((index % BADGES_ACROSS) as f32, (index / BADGES_ACROSS) as f32) + 0.5;
        emblems::draw_twist(
            &mut cx.paint,
            &expedition.pack()[twist],
            room.at(0.0, 0.0) + cell * BADGE,
            BADGE * 0.38,
        );
    }
}
