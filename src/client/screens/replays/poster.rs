//! A run on a card: its name, its result and its path being flown.

use ramjet::math::vec2;
use ramjet::replay::{Challenge, Ghost};

use super::chart::Chart;
use super::wording::Wording;
use crate::client::Context;
use crate::client::draw::color::{DIM, EDGE, GOLD, HEAT};
use crate::client::draw::{Rect, Type, icons};
use crate::client::ui::GAP;

pub const HEADING_HEIGHT: f32 = 60.0;
/// The craft takes this long to fly the path, and then rests for a moment.
const LAP_SECONDS: f32 = 9.0;

pub struct Poster {
    wording: Wording,
    chart: Option<Chart>,
    /// Small print at the foot.
    pub warning: Option<String>,
    age: f32,
}

impl Poster {
    pub fn new(challenge: &Challenge, ghost: Option<&Ghost>) -> Self {
        let warning = (!challenge.summary.has_known_rules())
            .then(|| "Flown under another version of the rules, so it may not be a fair match.".into());
        Self { wording: Wording::of_challenge(challenge), chart: ghost.map(Chart::new), warning, age: 0.0 }
    }

    pub fn draw(&mut self, cx: &mut Context, rect: Rect) {
        self.age += cx.seconds;
        cx.panel(rect);
        let mut room = rect;
        heading(cx, room.cut_top(HEADING_HEIGHT), &self.wording, self.chart.is_some());
        cx.paint.rect(Rect { h: 1.0, ..room.inset_by(12.0, 0.0) }, 0.0, EDGE);
        if let Some(warning) = &self.warning {
            let style = Type::new(13.0).centered().color(HEAT);
            let foot = room.cut_bottom(style.height(warning, room.w - 24.0) + GAP).inset_by(12.0, 0.0);
            cx.paint.paragraph(warning, foot, style);
        }
        let flown = if cx.reduced_motion() { 1.0 } else { self.age % (LAP_SECONDS + 1.5) / LAP_SECONDS };
        match &self.chart {
            Some(chart) => chart.draw(&mut cx.paint, room.inset(22.0), flown),
            None => self.draw_target(cx, room),
        }
    }

    /// With no path to show, the figure to beat has the card to itself.
    fn draw_target(&self, cx: &mut Context, room: Rect) {
        let mut column = room.inset_by(12.0, 4.0).at_most(room.w, 170.0);
        let caption = format!("{} TO BEAT", self.wording.unit.to_uppercase());
        cx.paint.label(
            &caption,
            column.cut_bottom(20.0),
            Type::new(13.0).bold().spaced().centered().color(DIM),
        );
        cx.paint.label(
            &self.wording.figure,
            column.cut_bottom(64.0),
            Type::new(54.0).bold().slanted().centered(),
        );
        cx.paint.glow(column.center(), 90.0, GOLD.light().fade(0.14 + 0.08 * cx.pulse(0.4)));
        cx.paint.icon(icons::TROPHY, column.center(), (column.h * 0.42).max(8.0), GOLD);
    }
}

/// A run's icon, title and detail in a row, and its figure at the right if wanted.
pub fn heading(cx: &mut Context, rect: Rect, wording: &Wording, with_figure: bool) {
    let mut row = rect.inset_by(12.0, 10.0);
    cx.paint.icon(wording.icon, row.cut_left(40.0).center() - vec2(5.0, 0.0), 14.0, wording.color);
    if with_figure {
        let style = Type::new(20.0).bold().right().color(GOLD);
        let width = style.width(&wording.figure).min(row.w / 2.0);
        let figure = Rect { h: 22.0, ..row }.cut_right(width + 1.0);
        cx.paint.label(&wording.figure, figure, style);
        cx.paint.label(
            &wording.title,
            Rect { w: row.w - width - GAP, h: 22.0, ..row },
            Type::new(17.0).bold(),
        );
    } else {
        cx.paint.label(&wording.title, Rect { h: 22.0, ..row }, Type::new(17.0).bold());
    }
    cx.paint.label(&wording.detail, row.cut_bottom(16.0), Type::new(13.0).color(DIM));
}

/// Divides a page between a picture and a column of buttons that is `height` tall, under or beside it.
pub fn beside(body: Rect, height: f32) -> (Rect, Rect) {
    let mut picture = if body.is_tall() { body.at_most(520.0, body.h) } else { body.at_most(900.0, 440.0) };
    let buttons = if body.is_tall() {
        picture.cut_bottom(height + GAP * 1.5).cut_bottom(height)
    } else {
        let width = (picture.w * 0.44).min(330.0);
        picture.cut_right(width + GAP * 2.0).cut_right(width).at_most(width, height)
    };
    (picture, buttons)
}

/// Takes the next row off a column of buttons, and the gap after it.
pub fn next_row(column: &mut Rect, height: f32) -> Rect {
    column.cut_top(height + GAP).cut_top(height)
}
