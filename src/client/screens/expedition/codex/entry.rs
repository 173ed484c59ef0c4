//! A subject's entry: what it is or how to find it, and links to what it has to do with.

use ramjet::codex::{Relation, Subject};
use ramjet::run::grouped;

use super::Book;
use super::pictures::draw_picture;
use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Color, Rect, Type};
use crate::client::ui::{GAP, TARGET};

const HEAD_HEIGHT: f32 = 58.0;
const CAPTION_HEIGHT: f32 = 26.0;
const LINK_GAP: f32 = 4.0;
const WORDS: Type = Type::new(15.0);

pub struct Entry {
    pub subject: Subject,
    /// The line under its name.
    byline: String,
    paragraphs: Vec<(String, Color)>,
    relations: Vec<Relation>,
}

impl Entry {
    pub fn of(book: &Book, subject: Subject) -> Self {
        let (codex, mut paragraphs) = (&book.codex, Vec::new());
        let goal = codex.goal_for(subject, &book.career);
        if book.has(subject) {
            paragraphs.push((codex.text(subject), TEXT));
            paragraphs.extend(codex.notes(subject).into_iter().map(|note| (note, SCRAP)));
        }
        match goal {
            Some(goal) => {
                let [reached, needed] = [goal.reached(&book.career.records), goal.needed].map(grouped);
                let so_far =
                    if goal.needed > 1 { format!(" ({reached} of {needed})") } else { String::new() };
                paragraphs.push((format!("To unlock it: {}{so_far}.", goal.text), GOLD));
            }
            None if !book.has(subject) => paragraphs.push((codex.hint(subject), GOLD)),
            None => {}
        }
        paragraphs.retain(|(words, _)| !words.is_empty());
        let mut relations = codex.relations(subject);
        for relation in &mut relations {
            relation.subjects = book.sorted(std::mem::take(&mut relation.subjects)).0;
        }
        let byline = match goal {
            _ if book.has(subject) => codex.byline(subject),
            Some(_) => "Locked".into(),
            None => "Not found yet".into(),
        };
        Self { subject, byline: byline.to_uppercase(), paragraphs, relations }
    }

    /// Returns the subject of a link that was pressed.
    pub fn draw(&self, cx: &mut Context, book: &Book, rect: Rect) -> Option<Subject> {
        cx.panel(rect);
        let mut window = rect.inset_by(12.0, 8.0);
        self.draw_head(cx, book, window.cut_top(HEAD_HEIGHT));
        window.cut_top(4.0);
        let columns = (window.w / 145.0).max(1.0) as usize;
        let links_height =
            |relation: &Relation| relation.subjects.len().div_ceil(columns) as f32 * (TARGET + LINK_GAP);
        let height =
            self.paragraphs.iter().map(|(words, _)| WORDS.height(words, window.w) + GAP).sum::<f32>()
                + self.relations.iter().map(|relation| CAPTION_HEIGHT + links_height(relation)).sum::<f32>();
        let mut followed = None;
        cx.scroll(&book.codex.key(self.subject), window, height, |cx, mut content| {
            for (words, color) in &self.paragraphs {
                content.cut_top(cx.paint.paragraph(words, content, WORDS.color(*color)) + GAP);
            }
            for (group, relation) in self.relations.iter().enumerate() {
                cx.caption(&relation.title, content.cut_top(CAPTION_HEIGHT));
                let room = content.cut_top(links_height(relation));
                for (index, &subject) in relation.subjects.iter().enumerate() {
                    let id = format!("link-{group}-{index}");
                    let is_pressed =
                        draw_link(cx, book, &id, subject, room.cell(index, columns, TARGET, LINK_GAP));
                    followed = followed.or(is_pressed.then_some(subject));
                }
            }
        });
        followed
    }

    fn draw_head(&self, cx: &mut Context, book: &Book, mut room: Rect) {
        let picture = room.cut_left(HEAD_HEIGHT + GAP).cut_left(HEAD_HEIGHT).inset(4.0);
        let mut color = DIM;
        if book.has(self.subject) {
            color = draw_picture(&mut cx.paint, &book.codex, self.subject, picture.center(), picture.w / 2.0);
            cx.paint.glow(picture.center(), picture.w, color.light().fade(0.28));
        } else {
            book.draw(cx, self.subject, picture);
        }
        room.cut_top(5.0);
        cx.paint.label(book.codex.name(self.subject), room.cut_top(28.0), Type::new(22.0).bold().slanted());
        cx.paint.label(&self.byline, room.cut_top(18.0), Type::new(12.0).bold().color(color));
    }
}

fn draw_link(cx: &mut Context, book: &Book, id: &str, subject: Subject, rect: Rect) -> bool {
    let is_pressed = cx.card(id, rect, PLAYER, false).clicked;
    let mut room = rect.inset(6.0);
    book.draw(cx, subject, room.cut_left(36.0).at_most(28.0, 28.0));
    cx.paint.label(
        book.codex.name(subject),
        room,
        Type::new(14.0).color(if book.has(subject) { TEXT } else { DIM }),
    );
    is_pressed
}
