//! The question after a win, and after each sector of Overburn: which curse, or home?

use ramjet::input::Choice;
use ramjet::math::vec2;
use ramjet::modes::Rules;
use ramjet::modes::expedition::Expedition;
use ramjet::pack::{Twist, Unit};

use super::cards::{deal, draw_heading, lay_table};
use super::{emblems, journey};
use crate::client::Context;
use crate::client::draw::color::{CLEAR, GOLD, REDLINE};
use crate::client::draw::{Painter, Rect, Type, grouped, icons};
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
        ("VICTORY".into(), GOLD, "Or Overburn: take a curse and go round again. The win is yours either way.")
    } else {
        (format!("OVERBURN {}", flown + 1), REDLINE, "Or take another curse. Those that you have will stay.")
    };
    let mut table = lay_table(cx, &title, color);
    cx.paint.streak(table.at(0.5, 0.0) - vec2(0.0, 30.0), vec2(300.0, 0.0), 70.0, color.light().fade(0.45));
    if table.h > 330.0 {
        let strip = table.cut_top(journey::HEIGHT + GAP * 1.5).cut_top(journey::HEIGHT);
        journey::draw(cx, expedition, strip.at_most(520.0, strip.h));
    }
    let home = table.cut_top(50.0).at_most(340.0, 50.0);
    table.cut_top(GAP * 2.0);
    let style = Type::new(15.0).centered();
    table.cut_top(cx.paint.paragraph(terms, table, style) + GAP);
    let mut choice = None;
    for (index, &curse) in offered.iter().enumerate() {
        let curse = &expedition.pack()[curse];
        let (rect, taken) =
            deal(cx, &format!("curse-{index}"), table, [index, offered.len()], emblems::twist_color(curse));
        draw_curse(&mut cx.paint, curse, rect.inset_by(12.0, 10.0));
        choice = choice.or(taken.then_some(index));
    }
    let label = format!("Go home with {}", grouped(expedition.score()));
    let button = Button::new(&label).icon(icons::TROPHY).color(GOLD);
    if cx.button("home", home, if flown == 0 { button.primary() } else { button }) {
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
