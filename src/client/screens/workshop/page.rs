//! One pack: what it holds, and all that can be done with it. A stranger's is shown here before it is kept.

use ramjet::replay::share::Shared;
use ramjet::run::grouped;
use ramjet::save::Store;
use ramjet::workshop::Leaflet;
use serde_json::Value;

use super::{change, emblem, switch};
use crate::client::audio::Theme;
use crate::client::draw::color::{DIM, GOLD, HURT, TEXT};
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::replays::{OFFER_HEIGHT, beside, next_row, offer};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::{Context, platform};

const MAIN_HEIGHT: f32 = 54.0;
const APART: &str = "Runs with a pack on keep records of their own, and unlock nothing.";

struct Page {
    store: Store,
    text: String,
    leaflet: Leaflet,
    deleting: Option<Question>,
}

pub fn page(store: &Store, text: &str) -> Box<dyn Screen> {
    Box::new(Page { store: store.clone(), text: text.into(), leaflet: Leaflet::of(text), deleting: None })
}

/// The page of a pack from outside, unless it has a fault. It may build on those that are on.
pub fn received(store: &Store, text: &str) -> Result<Box<dyn Screen>, String> {
    let rules = store.rules();
    let mut stack: Vec<_> = rules.carried_texts().iter().map(String::as_str).collect();
    stack.push(text);
    let pack = ramjet::pack::SharedPack::parse(text)
        .or_else(|cause| ramjet::pack::SharedPack::stack(&stack).map_err(|_| cause))?;
    Ok(page(store, pack.carried_text().unwrap_or(text)))
}

impl Screen for Page {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        if let Some(question) = &mut self.deleting {
            cx.menu_sky();
            let Some(confirmed) = question.ask(cx) else { return };
            self.deleting = None;
            if confirmed && change(cx, &self.store, &|workshop| Ok(workshop.delete(&self.text))) {
                cx.back();
            }
            return;
        }
        let height = MAIN_HEIGHT + 2.0 * TARGET + OFFER_HEIGHT + 3.0 * GAP;
        let (sheet, buttons) = beside(cx.page("Pack").0, height);
        self.draw_sheet(cx, sheet);
        self.buttons(cx, buttons);
    }

    fn describe(&self, state: &mut Value) {
        state["pack"] = self.text.as_str().into();
        state["lines"] = self.lines().into_iter().map(|line| line.0).collect();
    }
}

impl Page {
    fn lines(&self) -> Vec<(String, Type)> {
        let (shelf, words) = (self.store.shelf(), Type::new(15.0));
        let mut lines = vec![(self.leaflet.text.clone(), words)];
        let faults = shelf.faults.iter().filter(|fault| shelf.workshop.packs()[fault.0].text == self.text);
        lines.extend(faults.map(|fault| (format!("It is left out: {}.", fault.1), words.color(HURT))));
        for (heading, names) in &self.leaflet.contents {
            lines.push((heading.to_uppercase(), Type::new(12.0).bold().spaced().color(DIM)));
            lines.push((names.join(", "), words.bold().color(TEXT)));
        }
        let (runs, best) = shelf.workshop.record(&shelf.rules);
        if runs > 0 && shelf.rules.carried_texts().contains(&self.text) {
            let record = format!("With the packs that are on: best score {}, runs {runs}.", grouped(best));
            lines.push((record, words.color(GOLD)));
        }
        lines.push((APART.into(), Type::new(13.0).color(DIM)));
        lines
    }

    fn draw_sheet(&self, cx: &mut Context, rect: Rect) {
        cx.panel(rect);
        let (mut room, (icon, color)) = (rect.inset(14.0), emblem(&self.leaflet));
        let mut title = next_row(&mut room, 34.0);
        cx.paint.icon(icon, title.cut_left(42.0).at(0.38, 0.5), 15.0, color);
        cx.paint.label(&self.leaflet.name, title, Type::new(22.0).bold());
        let lines = self.lines();
        let height = lines.iter().map(|(line, style)| style.height(line, room.w) + GAP).sum();
        cx.scroll("contents", room, height, |cx, mut room| {
            for (line, style) in &lines {
                let taken = cx.paint.paragraph(line, room, *style);
                room.cut_top(taken + GAP);
            }
        });
    }

    fn buttons(&mut self, cx: &mut Context, mut column: Rect) {
        let shelf = self.store.shelf();
        let (packs, text) = (shelf.workshop.packs(), self.text.as_str());
        let place = packs.iter().position(|kept| kept.text == text);
        let on = place.is_some_and(|place| packs[place].on);
        let button = if on {
            Button::new("Switch off")
        } else {
            Button::new("Switch on").icon(icons::CHECK).primary()
        };
        if cx.button("switch", next_row(&mut column, MAIN_HEIGHT), button)
            && switch(cx, &self.store, text, !on)
        {
            cx.back();
        }
        let row = next_row(&mut column, TARGET);
        for (index, (id, label, by)) in
            [("up", "Move up", -1), ("down", "Move down", 1)].into_iter().enumerate()
        {
            let has_room = place.and_then(|place| packs.get(place.checked_add_signed(by)?)).is_some();
            if cx.button(id, row.column(index, 2, GAP), Button::new(label).enabled(has_room)) {
                change(cx, &self.store, &|workshop| Ok(workshop.shift(text, by)));
            }
        }
        let row = next_row(&mut column, TARGET);
        if cx.button("save", row.column(0, 2, GAP), Button::new("Save file")) {
            platform::save_file(&format!("{}.json", self.leaflet.id), text);
        }
        if cx.button(
            "delete",
            row.column(1, 2, GAP),
            Button::new("Delete").color(HURT).enabled(place.is_some()),
        ) {
            let detail =
                format!("\"{}\" will be gone for good, unless you have saved or sent it.", self.leaflet.name);
            self.deleting = Some(Question::new("Delete this pack?", detail, ["Delete", "Keep it"]));
        }
        offer(cx, "send", "Send it to a friend", column, &|| Shared::Pack(text.into()));
    }
}
