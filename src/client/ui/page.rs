//! The furniture of a menu page: sky, heading and the way back.

use ramjet::math::{Vec2, vec2};

use super::{Button, GAP, TARGET};
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::backdrop::Sky;
use crate::client::draw::color::{DIM, SPACE};
use crate::client::draw::{Color, Rect, Type, icons};

const MARGIN: f32 = 10.0;
/// Pages grow no larger than this, in points.
const LARGEST: Vec2 = vec2(1000.0, 860.0);

impl Context {
    /// Slowly drifting space, behind a menu.
    pub fn menu_sky(&mut self) {
        let drift = if self.reduced_motion() { Vec2::ZERO } else { vec2(34.0, -12.0) };
        self.paint.space(Sky::HOME, drift * self.time, drift);
    }

    /// Darkens a scene, so that a menu can be read over it.
    pub fn dim(&mut self, amount: f32) {
        self.paint.on_screen();
        self.paint.rect(self.paint.screen().inset(-2.0), 0.0, SPACE.fade(amount));
    }

    /// The part of the screen that a page may use.
    pub fn page_area(&self) -> Rect {
        self.safe.inset(MARGIN).at_most(LARGEST.x, LARGEST.y)
    }

    /// Draws the sky, a title and a button that closes the screen. Returns the room under them, and
    /// the room beside the title.
    pub fn page(&mut self, title: &str) -> (Rect, Rect) {
        self.menu_sky();
        let mut body = self.page_area();
        let header = self.heading(title, body.cut_top(TARGET));
        body.cut_top(GAP);
        self.paint.opacity = self.entrance(0.0);
        (body, header)
    }

    /// The title and Back button alone, for a page with its own backdrop. Returns the room beside them.
    pub fn heading(&mut self, title: &str, mut header: Rect) -> Rect {
        let by_key = self.wants_back();
        if by_key {
            self.audio.play(Sound::UiBack);
        }
        if self.button("back", header.cut_left(TARGET), Button::new("").icon(icons::BACK)) || by_key {
            self.back();
        }
        header.cut_left(GAP * 1.5);
        let (title, style) = (title.to_uppercase(), Type::new(22.0).bold().spaced().slanted());
        self.paint.label(&title, header, style);
        header.cut_left((style.width(&title) + GAP).min(header.w));
        header
    }

    /// A bold number over its caption.
    pub fn figure(&mut self, mut rect: Rect, value: &str, label: &str, color: Color) {
        self.paint.label(
            &label.to_uppercase(),
            rect.cut_bottom(16.0),
            Type::new(12.0).bold().centered().color(DIM),
        );
        self.paint.label(value, rect, Type::new(22.0).bold().centered().color(color));
    }

    /// A small heading in capitals.
    pub fn caption(&mut self, text: &str, rect: Rect) {
        self.paint.label(&text.to_uppercase(), rect, Type::new(12.0).bold().spaced().color(DIM));
    }
}
