//! The questions that stop the world: which card, and which route.

use ramjet::input::Choice;
use ramjet::math::Vec2;
use ramjet::modes::expedition::{Expedition, Offer, Reason, Route, Stage};
use ramjet::pack::Pack;
use ramjet::sim::Ship;

use super::{card_face, curses, emblems, forks, loadout};
use crate::client::Context;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, PLAYER, SCRAP, TEXT, WHITE};
use crate::client::draw::{Color, Painter, Rect, Type, icons};
use crate::client::ui::{Button, GAP, TARGET};

const HEADING: Type = Type::new(26.0).bold().spaced().slanted().centered();

/// What is being asked. A new deal is a new question.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Cards {
        serial: u32,
    },
    /// The Shipyard asks this one.
    Refit,
    Route,
    Curse,
}

#[derive(Default)]
pub struct Questions {
    asked: Option<Question>,
    banishing: bool,
    /// The sector that is selected.
    fork: usize,
    answer: Option<Choice>,
}

fn question_of(expedition: &Expedition) -> Option<Question> {
    let cards = expedition.offer().map(|offer| Question::Cards { serial: offer.serial });
    let cards = cards.or(expedition.is_refitting().then_some(Question::Refit));
    let curse = (expedition.stage() == Stage::Curse).then_some(Question::Curse);
    cards.or(curse).or(expedition.sector_ahead().map(|_| Question::Route))
}

impl Questions {
    pub fn name(expedition: &Expedition) -> Option<&'static str> {
        question_of(expedition).map(|question| match question {
            Question::Cards { .. } => "cards",
            Question::Refit => "refit",
            Question::Route => "route",
            Question::Curse => "curse",
        })
    }

    pub fn take_answer(&mut self) -> Option<Choice> {
        self.answer.take()
    }

    /// Shows the open question, if there is one, and returns whether there is.
    pub fn ask(&mut self, cx: &mut Context, expedition: &Expedition) -> bool {
        let question = question_of(expedition);
        if std::mem::replace(&mut self.asked, question) != question {
            (self.banishing, self.fork, self.answer) = (false, 0, None);
            cx.ui.reset(cx.time);
            cx.controls.let_go();
        }
        if matches!(question, None | Some(Question::Refit)) {
            return question.is_some();
        }
        cx.audio.muffle();
        cx.dim(0.8 * cx.entrance(0.0));
        let fork = expedition.sector_ahead().filter(|&ahead| expedition.pack().sectors_at(ahead).count() > 1);
        let choice = match expedition.offer() {
            Some(offer) => self.ask_for_card(cx, expedition.pack(), offer, expedition.level()),
            None if question == Some(Question::Curse) => curses::ask(cx, expedition),
            None if let Some(ahead) = fork => forks::ask(cx, expedition, ahead, &mut self.fork),
            None => ask_for_route(cx, expedition.ship()),
        };
        let mut spare = cx.page_area();
        let strip = spare.cut_bottom(loadout::height(expedition.build(), spare.w));
        if strip.y >= table_of(cx).bottom() {
            loadout::draw(&mut cx.paint, expedition, strip, 0.5);
        }
        self.answer = self.answer.or(choice);
        cx.paint.opacity = 1.0;
        true
    }

    fn ask_for_card(&mut self, cx: &mut Context, pack: &Pack, offer: &Offer, level: u32) -> Option<Choice> {
        let (title, color) = match offer.reason {
            _ if self.banishing => ("BANISH FOR THIS RUN".into(), HURT),
            _ if offer.cards.iter().any(|card| card.pick.is_keystone(pack)) => ("KEYSTONE".into(), WHITE),
            Reason::LevelUp => (format!("LEVEL {level}"), SCRAP),
            Reason::Crate => ("SPOILS".into(), GOLD),
            Reason::Prize => ("YOUR PRIZE".into(), GOLD),
        };
        let mut table = lay_table(cx, &title, color);
        let buttons = table.cut_bottom(TARGET).at_most(360.0, TARGET);
        table.cut_bottom(GAP);
        let mut choice = None;
        for (index, card) in offer.cards.iter().enumerate() {
            let color = if self.banishing { HURT } else { emblems::color_of(pack, card.pick) };
            let (rect, taken) = deal(cx, &format!("card-{index}"), table, [index, offer.cards.len()], color);
            card_face::draw(&mut cx.paint, pack, card, rect);
            if taken {
                choice = Some(if self.banishing {
                    Choice::Banish(index as u8)
                } else {
                    Choice::Take(index as u8)
                });
            }
        }
        let reroll = format!("Reroll ({})", offer.rerolls);
        if cx.button(
            "reroll",
            buttons.column(0, 2, GAP),
            Button::new(&reroll).icon(icons::RETRY).enabled(offer.rerolls > 0),
        ) {
            choice = Some(Choice::Reroll);
        }
        let banish = if self.banishing { "Keep them".into() } else { format!("Banish ({})", offer.banishes) };
        let button = Button::new(&banish)
            .icon(if self.banishing { icons::BACK } else { icons::CROSS })
            .color(HURT)
            .selected(self.banishing);
        self.banishing ^= cx.button("banish", buttons.column(1, 2, GAP), button.enabled(offer.banishes > 0));
        choice
    }
}

fn ask_for_route(cx: &mut Context, ship: &Ship) -> Option<Choice> {
    let mut table = lay_table(cx, "CHOOSE A ROUTE", PLAYER);
    let health = (ship.hp() / ship.stats().hp * 100.0).ceil() as u32;
    let terms = format!("Your hull is at {health}%. Failing costs only the prize.");
    cx.paint.label(&terms, table.cut_top(22.0), Type::new(15.0).centered());
    table.cut_top(GAP);
    table.h = table.h.min(if table.is_tall() { 400.0 } else { 244.0 });
    let mut choice = None;
    for (index, &route) in Route::ALL.iter().enumerate() {
        let (icon, color) = route_sign(route);
        let (rect, taken) = deal(cx, &format!("route-{index}"), table, [index, Route::ALL.len()], color);
        let mut room = rect.inset(14.0);
        let (at, radius, style) = draw_heading(&mut cx.paint, &mut room, route.name(), color);
        cx.paint.icon(icon, at, radius * 0.85, color);
        cx.paint.paragraph(route.text(), room, style);
        choice = choice.or(taken.then_some(Choice::Take(index as u8)));
    }
    choice
}

pub fn route_sign(route: Route) -> (Art<'static>, Color) {
    match route {
        Route::Race => (icons::FLAG, HEAT),
        Route::Landing => (icons::PAD, SCRAP),
        Route::Straight => (icons::SHIP, PLAYER),
    }
}

fn table_of(cx: &Context) -> Rect {
    let area = cx.page_area();
    if area.is_tall() { area.at_most(420.0, 620.0) } else { area.at_most(800.0, 470.0) }
}

/// Draws the title, and returns the room under it.
pub fn lay_table(cx: &mut Context, title: &str, color: Color) -> Rect {
    // A notice would lie across the title.
    cx.toasts.hold();
    let mut table = table_of(cx);
    cx.paint.opacity = cx.entrance(0.0);
    cx.paint.label(title, table.cut_top(TARGET).inset_by(TARGET + GAP, 0.0), HEADING.color(color));
    table.cut_top(GAP);
    table
}

/// Slides card `index` of `count` on to the table. Returns its place, and whether it was chosen.
pub fn deal(
    cx: &mut Context,
    id: &str,
    table: Rect,
    [index, count]: [usize; 2],
    color: Color,
) -> (Rect, bool) {
    let place =
        if table.is_tall() { table.row(index, count, GAP) } else { table.column(index, count, GAP * 1.5) };
    let arrived = cx.entrance(index as f32 * 0.04);
    let rect = place.moved(Vec2::Y * (1.0 - arrived) * if cx.reduced_motion() { 0.0 } else { 36.0 });
    cx.paint.opacity = arrived;
    let response = cx.card(id, rect, color, false);
    cx.paint.frame(rect, 10.0, 1.5, color.fade(0.55));
    cx.paint.shaded_rect(Rect { h: rect.h * 0.5, ..rect }, 10.0, color.light().fade(0.1), color.fade(0.0));
    let by_number = cx.controls.key_pressed(&format!("Digit{}", index + 1)) && cx.ui.is_ready(id, cx.time);
    (rect, response.clicked || by_number)
}

/// Takes a title off the top of `room`. Returns where the icon goes, its radius, and the type for the text.
pub fn draw_heading(paint: &mut Painter, room: &mut Rect, title: &str, color: Color) -> (Vec2, f32, Type) {
    let title_style = Type::new(19.0).bold();
    if room.h > 200.0 {
        let icon = room.cut_top(80.0).center();
        paint.glow(icon, 70.0, color.light().fade(0.3));
        paint.label(title, room.cut_top(28.0), title_style.centered());
        room.cut_top(GAP);
        return (icon, 30.0, Type::new(15.0).color(TEXT.mix(DIM, 0.35)).centered());
    }
    let mut top = room.cut_top(38.0);
    let icon = top.cut_left(46.0).at(0.4, 0.5);
    paint.label(title, top, title_style);
    room.cut_top(4.0);
    (icon, 17.0, Type::new(14.0).color(TEXT.mix(DIM, 0.35)))
}
