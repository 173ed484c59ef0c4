//! The one way to ask before something is lost.

use super::{Button, Context, GAP};
use crate::client::draw::color::{DIM, EDGE, HURT, PANEL, PLAYER, TEXT};
use crate::client::draw::{Rect, Type};

const WIDEST: f32 = 400.0;
const PADDING: f32 = 16.0;
const TITLE_HEIGHT: f32 = 32.0;
const ROW_HEIGHT: f32 = 21.0;
const BUTTON_HEIGHT: f32 = 50.0;
const WORDS: Type = Type::new(15.0);

/// A screen that holds one draws it instead of its own widgets, until it is answered.
pub struct Question {
    title: String,
    detail: String,
    /// The labels of `confirm` and `cancel`.
    answers: [&'static str; 2],
    /// Each row's label and two figures to compare, under a row of headings.
    table: Vec<[String; 3]>,
    /// How far down the page it stands, from 0 to 1, and which column `confirm` has. Settled when it is first drawn.
    place: Option<(f32, usize)>,
}

impl Question {
    pub fn new(title: impl Into<String>, detail: impl Into<String>, answers: [&'static str; 2]) -> Self {
        Self { title: title.into(), detail: detail.into(), answers, table: Vec::new(), place: None }
    }

    pub fn comparing(self, table: Vec<[String; 3]>) -> Self {
        Self { table, ..self }
    }

    /// Draws it over whatever is there. Returns the answer once there is one. Keys start on `cancel`.
    pub fn ask(&mut self, cx: &mut Context) -> Option<bool> {
        if self.place.is_none() {
            cx.ui.reset(cx.time);
            let places = [0.5, 0.35, 0.65, 0.0, 1.0].map(|down| [(down, 1), (down, 0)]).concat();
            let is_clear = |&(down, column): &_| {
                !cx.ui.is_under_finger(buttons(self.plate(cx, down)).column(column, 2, GAP))
            };
            self.place = places.iter().copied().find(is_clear).or(Some(places[0]));
        }
        let (down, column) = self.place?;
        let plate = self.plate(cx, down);
        cx.paint.opacity = cx.entrance(0.0);
        cx.paint.rect(plate, 10.0, PANEL);
        cx.panel(plate);
        let mut room = plate.inset(PADDING);
        cx.paint.label(&self.title, room.cut_top(TITLE_HEIGHT), Type::new(22.0).bold());
        let taken = cx.paint.paragraph(&self.detail, room, WORDS.color(TEXT.mix(DIM, 0.4)));
        room.cut_top(taken + GAP);
        for (index, cells) in self.table.iter().enumerate() {
            draw_row(cx, room.cut_top(ROW_HEIGHT), cells, index == 0);
        }
        let place = |column| buttons(plate).column(column, 2, GAP);
        let cancelled = cx.button("cancel", place(1 - column), Button::new(self.answers[1]).primary());
        let confirmed =
            cx.button("confirm", place(column), Button::new(self.answers[0]).color(HURT).selected(true));
        let answer = (confirmed || cancelled || cx.wants_back()).then_some(confirmed);
        answer.inspect(|_| cx.ui.reset(cx.time))
    }

    fn plate(&self, cx: &Context, down: f32) -> Rect {
        let area = cx.page_area().at_most(WIDEST, f32::MAX);
        let words = WORDS.height(&self.detail, area.w - 2.0 * PADDING) + self.table.len() as f32 * ROW_HEIGHT;
        let height = (TITLE_HEIGHT + words + 2.0 * GAP + BUTTON_HEIGHT + 2.0 * PADDING).min(area.h);
        Rect { y: area.y + (area.h - height) * down, h: height, ..area }
    }
}

fn buttons(plate: Rect) -> Rect {
    plate.inset(PADDING).cut_bottom(BUTTON_HEIGHT)
}

fn draw_row(cx: &mut Context, mut row: Rect, [label, old, new]: &[String; 3], is_heading: bool) {
    if !is_heading {
        cx.paint.line(row.at(0.0, 0.0), row.at(1.0, 0.0), 1.0, EDGE.fade(0.6));
    }
    let (style, width) = (Type::new(if is_heading { 12.0 } else { 14.0 }).bold().right(), row.w * 0.3);
    cx.paint.label(new, row.cut_right(width), style.color(PLAYER));
    cx.paint.label(old, row.cut_right(width), style);
    cx.paint.label(label, row, Type::new(13.0).color(DIM));
}
