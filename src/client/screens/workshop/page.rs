//! One pack: what it holds, and all that can be done with it. A stranger's is shown here before it is kept.

use ramjet::attempt::Plan;
use ramjet::math::{Seconds, vec2};
use ramjet::pack::SharedPack;
use ramjet::replay::Ghost;
use ramjet::replay::library::read_ghost;
use ramjet::replay::share::Shared;
use ramjet::run::grouped;
use ramjet::save::Store;
use ramjet::save::workshop::Workshop;
use ramjet::workshop::{Leaflet, Level, level_setup};
use serde_json::Value;

use super::picture::Picture;
use super::tools::PENCIL;
use super::{change, editor_for, emblem, switch};
use crate::client::audio::Theme;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, TEXT};
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::replays::{OFFER_HEIGHT, Wording, attempt, beside, next_row, offer};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::{Context, platform};

const MAIN_HEIGHT: f32 = 54.0;
const APART: &str = "Runs with a pack on keep records of their own, and unlock nothing.";

struct Page {
    store: Store,
    text: String,
    leaflet: Leaflet,
    /// A level has one.
    picture: Option<Box<Picture>>,
    par: Option<Seconds>,
    sent_ghost: Option<String>,
    /// The code of the ghost that was last shown, and what there is to beat.
    to_beat: (String, String),
    can_edit: bool,
    is_over_editor: bool,
    deleting: Option<Question>,
}

pub fn page(store: &Store, text: &str) -> Box<dyn Screen> {
    Box::new(Page::new(store, text))
}

/// The same, over the editor that has the pack open.
pub fn from_editor(store: &Store, text: &str) -> Box<dyn Screen> {
    Box::new(Page { is_over_editor: true, ..Page::new(store, text) })
}

/// The page of the level that a ghost was flown on, if that is a player's.
pub fn received_ghost(store: &Store, ghost: &Ghost) -> Option<Box<dyn Screen>> {
    let setup = ghost.challenge.setup().ok()?;
    let [text] = setup.pack().carried_texts() else { return None };
    let page = Page { sent_ghost: Some(Shared::Ghost(ghost.clone()).code()), ..Page::new(store, text) };
    (page.leaflet.level.as_ref()?.1 == setup.level()).then(|| Box::new(page) as _)
}

/// The page of a pack from outside, unless it has a fault. It may build on those that are on.
pub fn received(store: &Store, text: &str) -> Result<Box<dyn Screen>, String> {
    let rules = store.rules();
    let mut stack: Vec<_> = rules.carried_texts().iter().map(String::as_str).collect();
    stack.push(text);
    let pack = SharedPack::parse(text).or_else(|cause| SharedPack::stack(&stack).map_err(|_| cause))?;
    Ok(page(store, pack.carried_text().unwrap_or(text)))
}

impl Screen for Page {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        if let Some(question) = &mut self.deleting {
            cx.menu_sky();
            let Some(confirmed) = question.ask(cx) else { return };
            self.deleting = None;
            if confirmed {
                self.store.update(|workshop: &mut Workshop| workshop.delete(&self.text));
                cx.back();
            }
            return;
        }
        let rows = if self.has_second_row() { 2.0 } else { 1.0 };
        let height = MAIN_HEIGHT + GAP + rows * (TARGET + GAP) + OFFER_HEIGHT;
        let (sheet, buttons) =
            beside(cx.page(if self.picture.is_some() { "Level" } else { "Pack" }).0, height);
        if self.ghost_code() != self.to_beat.0 {
            let figure = self.ghost().map(|ghost| format!("Ghost {}", Wording::of(ghost.summary()).figure));
            self.to_beat = (self.ghost_code(), figure.unwrap_or_default());
        }
        self.draw_sheet(cx, sheet);
        self.buttons(cx, nav, buttons);
    }

    fn describe(&self, state: &mut Value) {
        state["pack"] = self.text.as_str().into();
        state["lines"] = self.lines().into_iter().map(|line| line.0).collect();
    }
}

impl Page {
    fn new(store: &Store, text: &str) -> Self {
        let level = Level::read(text);
        Self {
            store: store.clone(),
            text: text.into(),
            leaflet: Leaflet::of(text),
            picture: level.as_ref().map(Picture::of),
            par: level.and_then(|level| level.par()),
            to_beat: Default::default(),
            sent_ghost: None,
            can_edit: editor_for(store, text).is_some(),
            is_over_editor: false,
            deleting: None,
        }
    }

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
        if let Some(picture) = &self.picture {
            let par = self.par.map_or("No par".into(), |par| format!("Par {}", par.clock()));
            let figures = next_row(&mut room, 18.0);
            cx.paint.label(&par, figures, Type::new(15.0).bold());
            cx.paint.label(&self.to_beat.1, figures, Type::new(15.0).bold().right().color(GOLD));
            let menu = if color == HEAT { "Race" } else { "Landing" };
            let note = format!("While it is on, it is listed under {menu}.");
            cx.paint.label(&note, room.cut_bottom(24.0).moved(vec2(0.0, 6.0)), Type::new(13.0).color(DIM));
            cx.paint.clip(Some(room));
            picture.draw(&mut cx.paint, picture.fit(room), room);
            return cx.paint.clip(None);
        }
        let lines = self.lines();
        let height = lines.iter().map(|(line, style)| style.height(line, room.w) + GAP).sum();
        cx.scroll("contents", room, height, |cx, mut room| {
            for (line, style) in &lines {
                let taken = cx.paint.paragraph(line, room, *style);
                room.cut_top(taken + GAP);
            }
        });
    }

    /// A level has more to offer, and a pack has an order only among others.
    fn has_second_row(&self) -> bool {
        let shelf = self.store.shelf();
        self.picture.is_some()
            || (shelf.workshop.packs().len() > 1 && shelf.workshop.find(&self.text).is_some())
    }

    fn buttons(&mut self, cx: &mut Context, nav: &mut Nav, mut column: Rect) {
        let (shelf, text) = (self.store.shelf(), &self.text.clone());
        let kept = shelf.workshop.find(text);
        let mut main = next_row(&mut column, MAIN_HEIGHT);
        if self.picture.is_some() {
            let row = next_row(&mut column, TARGET);
            self.fly_button(cx, nav, main);
            main = row.column(0, 2, GAP);
            self.edit_button(cx, nav, row.column(1, 2, GAP));
        } else {
            if self.has_second_row() {
                self.order_buttons(cx, next_row(&mut column, TARGET));
            }
            if self.can_edit {
                self.edit_button(cx, nav, main.cut_right(96.0 + GAP).cut_right(96.0));
            }
        }
        self.switch_button(cx, main, kept.map(|kept| kept.on));
        let row = next_row(&mut column, TARGET);
        let can_delete = kept.is_some() && !self.is_over_editor;
        if cx.button("save", row.column(0, 1 + usize::from(can_delete), GAP), Button::new("Save file")) {
            platform::save_file(&format!("{}.json", self.leaflet.id), text);
        }
        if can_delete && cx.button("delete", row.column(1, 2, GAP), Button::new("Delete").color(HURT)) {
            let detail =
                format!("\"{}\" will be gone for good, unless you have saved or sent it.", self.leaflet.name);
            self.deleting = Some(Question::new("Delete this pack?", detail, ["Delete", "Keep it"]));
        }
        let shared = || self.ghost().map_or(Shared::Pack(text.into()), Shared::Ghost);
        offer(cx, "send", "Send it to a friend", column, &shared);
    }

    fn fly_button(&self, cx: &mut Context, nav: &mut Nav, rect: Rect) {
        let label = if self.ghost_code().is_empty() { "Fly it" } else { "Race the ghost" };
        if cx.button("fly", rect, Button::new(label).icon(icons::PLAY).primary()) {
            match (self.ghost(), level_setup(&self.text)) {
                (Some(ghost), _) => attempt(cx, nav, &ghost.challenge.clone(), Some(ghost)),
                (None, Ok(setup)) => nav.play(Plan::new(setup)),
                (None, Err(_)) => cx.notify("It cannot be flown yet. Edit it to see why."),
            }
        }
    }

    fn edit_button(&self, cx: &mut Context, nav: &mut Nav, rect: Rect) {
        if !cx.button("edit", rect, Button::new("Edit").icon(PENCIL)) {
            return;
        }
        match editor_for(&self.store, &self.text).filter(|_| !self.is_over_editor) {
            Some(editor) => nav.replace(editor),
            None => cx.back(),
        }
    }

    /// `on` is `None` for a pack that is not kept yet.
    fn switch_button(&self, cx: &mut Context, rect: Rect, on: Option<bool>) {
        let is_level = self.picture.is_some();
        let button = match on {
            Some(true) => Button::new("Switch off"),
            None if is_level => Button::new("Keep it").icon(icons::CHECK),
            _ if is_level => Button::new("Switch on"),
            _ => Button::new("Switch on").icon(icons::CHECK).primary(),
        };
        if !cx.button("switch", rect, button) || !switch(cx, &self.store, &self.text, on != Some(true)) {
            return;
        }
        if on.is_none() {
            change(cx, &self.store, &|workshop| {
                workshop.keep(&self.text).ghost = self.ghost_code();
                Ok(())
            });
            cx.notify(&format!("{} is on, and is kept in the Workshop.", self.leaflet.name));
        }
        if !is_level {
            cx.back();
        }
    }

    fn order_buttons(&self, cx: &mut Context, row: Rect) {
        let shelf = self.store.shelf();
        let packs = shelf.workshop.packs();
        let place = packs.iter().position(|kept| kept.text == self.text);
        for (index, (id, label, by)) in
            [("up", "Move up", -1), ("down", "Move down", 1)].into_iter().enumerate()
        {
            let has_room = place.and_then(|place| packs.get(place.checked_add_signed(by)?)).is_some();
            if cx.button(id, row.column(index, 2, GAP), Button::new(label).enabled(has_room)) {
                self.store.update(|workshop: &mut Workshop| workshop.shift(&self.text, by));
                cx.notify(&format!(
                    "It is now number {} of {}.",
                    place.unwrap_or(0) as isize + by + 1,
                    packs.len()
                ));
            }
        }
    }

    /// The ghost that it came with, or else its maker's that is kept.
    fn ghost_code(&self) -> String {
        let kept = || Some(self.store.shelf().workshop.find(&self.text)?.ghost.clone());
        self.sent_ghost.clone().or_else(kept).unwrap_or_default()
    }

    fn ghost(&self) -> Option<Ghost> {
        read_ghost(&self.ghost_code())
    }
}
