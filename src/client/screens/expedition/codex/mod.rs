//! The codex's table of contents: how much of each chapter has been found.

mod chapter;
mod entry;
mod pictures;

use std::rc::Rc;

use ramjet::codex::{CHAPTERS, Codex, Subject};
use ramjet::math::vec2;
use ramjet::save::Store;
use ramjet::save::expedition::Career;

use self::pictures::draw_picture;
use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, PLAYER};
use crate::client::draw::{Rect, Type};
use crate::client::screens::Nav;
use crate::client::ui::GAP;

const LEAST_TILE: f32 = 96.0;

/// The codex as one player has filled it in.
pub struct Book {
    codex: Codex,
    career: Rc<Career>,
    found: Vec<Subject>,
    /// What cannot turn up until a goal is met.
    locked: Vec<Subject>,
    /// What the run just ended has found.
    fresh: Vec<Subject>,
}

impl Book {
    pub fn of(store: &Store, fresh_keys: &[String]) -> Rc<Self> {
        let (codex, career) = (Codex::of(&store.rules()), store.get::<Career>());
        let found =
            codex.subjects.iter().copied().filter(|&subject| codex.is_found(subject, &career)).collect();
        let mut locked = codex.subjects.clone();
        locked.retain(|&subject| codex.goal_for(subject, &career).is_some());
        let mut fresh = codex.subjects.clone();
        fresh.retain(|&subject| fresh_keys.contains(&codex.key(subject)));
        Rc::new(Self { codex, career, found, locked, fresh })
    }

    /// How many subjects have been found, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.found.len(), self.codex.subjects.len()]
    }

    fn has(&self, subject: Subject) -> bool {
        self.found.contains(&subject)
    }

    /// A chapter's subjects (the found, then those still to find, then the locked), and how many are found.
    fn chapter(&self, chapter: usize) -> (Vec<Subject>, usize) {
        self.sorted(self.codex.chapter(chapter))
    }

    fn sorted(&self, subjects: Vec<Subject>) -> (Vec<Subject>, usize) {
        let (mut found, missing): (Vec<Subject>, Vec<_>) =
            subjects.into_iter().partition(|&subject| self.has(subject));
        let (count, mut locked) = (found.len(), Vec::new());
        for subject in missing {
            if self.locked.contains(&subject) { &mut locked } else { &mut found }.push(subject);
        }
        found.extend(locked);
        (found, count)
    }

    /// Marks a tile that leads to something new.
    fn mark(&self, cx: &mut Context, subjects: &[Subject], tile: Rect) {
        if subjects.iter().any(|subject| self.fresh.contains(subject)) {
            let style = Type::new(11.0).bold().right().outlined().color(GOLD);
            cx.paint.text("NEW", tile.at(1.0, 0.0) + vec2(-5.0, 10.0), style);
        }
    }

    /// What has not been found shows only faintly, and what is locked barely.
    fn draw(&self, cx: &mut Context, subject: Subject, room: Rect) {
        let opacity = cx.paint.opacity;
        cx.paint.opacity *= match () {
            () if self.has(subject) => 1.0,
            () if self.locked.contains(&subject) => 0.16,
            () => 0.34,
        };
        draw_picture(&mut cx.paint, &self.codex, subject, room.center(), room.size().min_element() / 2.0);
        cx.paint.opacity = opacity;
    }
}

pub fn draw_contents(cx: &mut Context, nav: &mut Nav, book: &Rc<Book>, window: Rect) {
    let columns = if window.is_tall() {
        3
    } else if window.h < 330.0 {
        6
    } else {
        4
    };
    let rows = CHAPTERS.len().div_ceil(columns) as f32;
    let height = ((window.h + GAP) / rows - GAP - 0.01).clamp(LEAST_TILE, 170.0);
    cx.scroll("contents", window, rows * (height + GAP) - GAP, |cx, content| {
        for (index, title) in CHAPTERS.into_iter().enumerate() {
            let (rect, (subjects, found)) = (content.cell(index, columns, height, GAP), book.chapter(index));
            let color = if found == subjects.len() { GOLD } else { PLAYER };
            if cx.card(&format!("chapter-{}", title.to_lowercase()), rect, color, false).clicked {
                nav.open(chapter::open(book, index));
            }
            let mut room = rect.inset(9.0);
            cx.meter(room.cut_bottom(4.0), found as f32 / subjects.len().max(1) as f32, color);
            let count = format!("{found} of {}", subjects.len());
            cx.paint.label(&count, room.cut_bottom(21.0), Type::new(12.0).centered().color(DIM));
            cx.paint.label(title, room.cut_bottom(18.0), Type::new(15.0).bold().centered());
            let shown = subjects.len().min(if room.w > 150.0 { 3 } else { 1 });
            for (place, &subject) in subjects.iter().take(shown).enumerate() {
                book.draw(cx, subject, room.column(place, shown, 0.0).inset(5.0).at_most(48.0, 48.0));
            }
            book.mark(cx, &subjects, rect);
        }
    });
}
