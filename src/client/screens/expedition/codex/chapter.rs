//! One chapter of the codex: a tile for each subject, and the entry of the one that is chosen.

use std::rc::Rc;

use ramjet::codex::{CHAPTERS, Subject};
use ramjet::math::vec2;
use serde_json::{Value, json};

use super::Book;
use super::entry::Entry;
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::color::{DIM, PLAYER};
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::GAP;

const TILE_GAP: f32 = 5.0;
const LEAST_TILE_WIDTH: f32 = 80.0;
/// A chapter of no more subjects than this leaves most of a wide screen to the entry.
const FEW: usize = 18;
/// On a tall screen the tiles take no more than this share of the height.
const MOST_SHELF: f32 = 0.36;

struct Chapter {
    book: Rc<Book>,
    chapter: usize,
    subjects: Vec<Subject>,
    found: usize,
    entry: Option<Entry>,
}

pub fn open(book: &Rc<Book>, chapter: usize) -> Box<dyn Screen> {
    Box::new(Chapter::at(book, chapter, None))
}

impl Chapter {
    fn at(book: &Rc<Book>, chapter: usize, chosen: Option<Subject>) -> Self {
        let (subjects, found) = book.chapter(chapter);
        let entry = chosen.or(subjects.first().copied()).map(|subject| Entry::of(book, subject));
        Self { book: book.clone(), chapter, subjects, found, entry }
    }

    /// Takes its room from `body`, and returns the subject that was pressed.
    fn draw_shelf(&self, cx: &mut Context, body: &mut Rect) -> Option<Subject> {
        let is_wide = !body.is_tall();
        let width = if is_wide { body.w * if self.subjects.len() > FEW { 0.5 } else { 0.3 } } else { body.w };
        let columns = ((width + TILE_GAP) / (LEAST_TILE_WIDTH + TILE_GAP)).max(1.0) as usize;
        let tile_height = if is_wide { 76.0 } else { 62.0 };
        let height = self.subjects.len().div_ceil(columns) as f32 * (tile_height + TILE_GAP) - TILE_GAP;
        let window = if is_wide {
            Rect { w: width, ..body.cut_left(width + GAP * 1.5) }
        } else {
            let shown = height.min(body.h * MOST_SHELF);
            Rect { h: shown, ..body.cut_top(shown + GAP * 1.5) }
        };
        let mut pressed = None;
        cx.scroll(CHAPTERS[self.chapter], window, height, |cx, content| {
            for (index, &subject) in self.subjects.iter().enumerate() {
                let is_chosen = self.entry.as_ref().is_some_and(|entry| entry.subject == subject);
                let mut rect = content.cell(index, columns, tile_height, TILE_GAP);
                if cx.card(&self.book.codex.key(subject), rect, PLAYER, is_chosen).clicked {
                    pressed = Some(subject);
                }
                if rect.overlap(window).h <= 0.0 {
                    continue;
                }
                if index >= self.found && self.book.locked.contains(&subject) {
                    cx.paint.icon(icons::LOCK, rect.at(1.0, 0.0) + vec2(-10.0, 10.0), 5.0, DIM);
                }
                let style = Type::new(12.0).centered();
                let style = if index < self.found { style } else { style.color(DIM.fade(0.8)) };
                cx.paint.label(
                    self.book.codex.name(subject),
                    rect.cut_bottom(16.0).inset_by(4.0, 0.0).moved(vec2(0.0, -4.0)),
                    style,
                );
                self.book.draw(cx, subject, rect.inset(if is_wide { 11.0 } else { 7.0 }));
                self.book.mark(cx, &[subject], rect);
            }
        });
        pressed
    }
}

impl Screen for Chapter {
    fn name(&self) -> &'static str {
        "codex"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let (mut body, header) = cx.page(CHAPTERS[self.chapter]);
        let count = format!("{} of {} found", self.found, self.subjects.len());
        cx.paint.label(&count, header, Type::new(14.0).right().color(DIM));
        let pressed = self.draw_shelf(cx, &mut body);
        let followed = self.entry.as_ref().and_then(|entry| entry.draw(cx, &self.book, body));
        if let Some(subject) = pressed.or(followed) {
            *self = Self::at(&self.book, self.book.codex.chapter_of(subject), Some(subject));
            cx.ui.focus(&self.book.codex.key(subject));
        }
    }

    fn describe(&self, state: &mut Value) {
        let subject = self.entry.as_ref().map(|entry| self.book.codex.key(entry.subject));
        state["codex"] = json!({"chapter": CHAPTERS[self.chapter], "found": self.found, "subject": subject});
    }
}
