//! The card forge: a card's face, the dials that make it, and the way to the practice range.

use ramjet::attempt::Plan;
use ramjet::modes::expedition::{Card, Expedition, Pick, Setup};
use ramjet::pack::SharedPack;
use ramjet::save::Store;
use ramjet::save::workshop::Workshop;
use ramjet::workshop::forge::{Forged, Part};
use serde_json::Value;

use super::anvil::{self, Touch};
use super::change;
use super::tools::PENCIL;
use crate::client::Context;
use crate::client::audio::{Sound, Theme};
use crate::client::draw::color::GOLD;
use crate::client::draw::{Rect, Type, icons};
use crate::client::platform::{self, Field};
use crate::client::screens::replays::next_row;
use crate::client::screens::shipyard::icons::UNDO;
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::{card_face, emblems};

const TRY_HEIGHT: f32 = 50.0;
/// The card's least height above the dials, and its size beside them.
const FACE_HEIGHT: f32 = 160.0;
const FACE_SIZE: [f32; 2] = [262.0, 340.0];

struct Forge {
    store: Store,
    card: Forged,
    parts: Vec<Part>,
    /// The card as a deal would show it, and the pack that has it.
    face: Option<(SharedPack, Card)>,
    /// The versions that have been settled on, the latest last.
    history: Vec<Forged>,
    /// The text that the Workshop has. A new card is not kept until something is done with it.
    saved: String,
    /// The part and the dial whose settings are on show.
    picking: Option<[usize; 2]>,
}

/// Edits `card`, in place of the kept text `saved` or else as a new one.
pub fn open(store: &Store, card: Forged, saved: &str) -> Box<dyn Screen> {
    let (store, history, saved) = (store.clone(), vec![card.clone()], saved.into());
    let mut forge = Forge { store, card, parts: Vec::new(), face: None, history, saved, picking: None };
    forge.refresh();
    Box::new(forge)
}

pub fn new_card(store: &Store) -> Box<dyn Screen> {
    open(store, Forged::new(platform::random_seed()), "")
}

impl Screen for Forge {
    fn name(&self) -> &'static str {
        "forge"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        if let Some([part, dial]) = self.picking {
            return self.pick(cx, part, dial);
        }
        let (mut body, mut header) = cx.page("Forge");
        if cx.button(
            "undo",
            header.cut_right(TARGET),
            Button::new("").icon(UNDO).enabled(self.history.len() > 1),
        ) || cx.controls.undo_pressed()
        {
            self.undo(cx);
        }
        header.cut_right(GAP / 2.0);
        if cx.button("rename", header.cut_right(100.0), Button::new("Name").icon(PENCIL)) {
            platform::ask_text("Name this card", "", &self.card.name(), Field::Line);
        }
        let (face, ways_out) = if body.is_tall() {
            body = body.at_most(480.0, body.h);
            let words =
                self.face.as_ref().map_or(0.0, |(_, card)| Type::new(14.0).height(&card.text, body.w - 24.0));
            (
                next_row(&mut body, FACE_HEIGHT.max(words + 66.0)),
                body.cut_bottom(TRY_HEIGHT + GAP).cut_bottom(TRY_HEIGHT),
            )
        } else {
            body = body.at_most(800.0, body.h);
            let mut side = body.cut_left(FACE_SIZE[0] + 2.0 * GAP).cut_left(FACE_SIZE[0]);
            let height = FACE_SIZE[1].min(side.h - TRY_HEIGHT - GAP);
            (next_row(&mut side, height), side.cut_top(TRY_HEIGHT))
        };
        self.draw_face(cx, face);
        if let Some(touch) = anvil::dials(cx, &self.card, &self.parts, body) {
            self.obey(cx, touch);
        }
        self.ways_out(cx, nav, ways_out);
        // A drag is one step to undo, and one write to storage.
        if cx.controls.presses().is_empty() {
            self.settle(cx);
        }
    }

    fn take_text(&mut self, _: &mut Context, _: &mut Nav, name: &str) {
        self.card.rename(name);
        self.refresh();
    }

    fn suspend(&mut self, cx: &mut Context, _: &mut Nav) {
        self.settle(cx);
    }

    fn describe(&self, state: &mut Value) {
        state["pack"] = self.card.text().into();
    }
}

impl Forge {
    fn refresh(&mut self) {
        self.parts = self.card.parts();
        self.face = self.card.trial().ok().and_then(|trial| {
            let range = Expedition::new(&Setup { give: Vec::new(), ..trial }, 0).ok()?;
            let card = range.card(Pick::from_id(range.pack(), self.card.id())?);
            Some((range.setup().pack.clone(), card))
        });
    }

    fn obey(&mut self, cx: &mut Context, touch: Touch) {
        match touch {
            Touch::Open(place) => {
                self.picking = Some(place);
                cx.ui.reset(cx.time);
                return;
            }
            Touch::Turn([part, dial], setting) => {
                self.card.turn(self.parts[part].slot, &self.parts[part].dials[dial], setting);
            }
            Touch::Remove(slot) => self.card.remove(slot),
        }
        self.refresh();
    }

    fn pick(&mut self, cx: &mut Context, part: usize, dial: usize) {
        let picked = anvil::picker(cx, &self.parts[part], dial);
        if let Some(setting) = picked.filter(|setting| *setting != self.parts[part].dials[dial].chosen) {
            cx.audio.play(Sound::Place);
            self.obey(cx, Touch::Turn([part, dial], setting));
        }
        // Back closes the list, and not the forge under it.
        if cx.ui.take_closing() || picked.is_some() {
            self.picking = None;
            cx.ui.reset(cx.time);
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.history.last() != Some(&self.card) {
            self.history.push(self.card.clone());
            self.save(cx);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if let [.., before, _] = &self.history[..] {
            self.card = before.clone();
            self.history.pop();
            self.refresh();
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let text = self.card.text();
        let save = |workshop: &mut Workshop| {
            workshop.save(&self.saved, &text);
            Ok(())
        };
        if change(cx, &self.store, &save) {
            self.saved = text;
        }
    }

    fn draw_face(&self, cx: &mut Context, rect: Rect) {
        let Some((pack, card)) = &self.face else { return };
        let color = emblems::color_of(pack, card.pick);
        cx.paint.halo(rect, 10.0, 26.0, color.light().fade(0.25));
        cx.panel(rect);
        cx.paint.frame(rect, 10.0, 1.6, color);
        cx.paint.clip(Some(rect));
        card_face::draw(&mut cx.paint, pack, card, rect);
        cx.paint.clip(None);
    }

    fn ways_out(&mut self, cx: &mut Context, nav: &mut Nav, mut row: Rect) {
        let share = Button::new("Use or share").color(GOLD);
        if cx.button("share", row.cut_left(120.0 + GAP).cut_left(120.0), share) {
            self.save(cx);
            nav.open(super::page::from_editor(&self.store, &self.card.text()));
        }
        if cx.button("test", row, Button::new("Try it").icon(icons::PLAY).primary()) {
            match self.card.trial() {
                Ok(trial) => nav.play(Plan { counts: false, ..Plan::new(trial.into()) }),
                Err(cause) => cx.notify(&cause),
            }
        }
    }
}
