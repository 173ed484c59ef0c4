//! The Workshop's front page: the ways to make something, the player's packs, and the examples.

use ramjet::modes::Mode;
use ramjet::save::Store;
use ramjet::workshop::{EXAMPLES, Leaflet};
use serde_json::{Value, json};

use super::{editor, emblem, forge, page, switch};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, HEAT, HURT, PLAYER, SCRAP, VIOLET};
use crate::client::draw::{Color, Rect, Type, icons};
use crate::client::screens::{Nav, Screen, replays, shipyard};
use crate::client::ui::{GAP, TARGET};

/// Id, label and note, icon, colour, and the editor that it opens.
type Maker = (&'static str, [&'static str; 2], Art<'static>, Color, fn(&Store) -> Box<dyn Screen>);

const MAKERS: &[Maker] = &[
    ("shipyard", ["Shipyard", "Build a ship"], icons::PARTS, PLAYER, shipyard::open),
    ("new-track", ["New track", "Draw a race"], icons::FLAG, HEAT, |store| {
        editor::new_level(store, Mode::Race)
    }),
    ("new-site", ["New site", "Draw hills"], icons::PAD, SCRAP, |store| {
        editor::new_level(store, Mode::Landing)
    }),
    ("new-card", ["New card", "Forge a rule"], icons::STAR, VIOLET, forge::new_card),
];
const ROW_HEIGHT: f32 = 58.0;
/// On a narrow screen an example has three lines to say what it is.
const TALL_ROW_HEIGHT: f32 = 94.0;
const CAPTION_HEIGHT: f32 = 30.0;

struct List {
    store: Store,
    examples: [Leaflet; EXAMPLES.len()],
}

pub fn open(store: &Store) -> Box<dyn Screen> {
    Box::new(List { store: store.clone(), examples: EXAMPLES.map(Leaflet::of) })
}

impl Screen for List {
    fn name(&self) -> &'static str {
        "workshop"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let mut body = cx.page("Workshop").0.at_most(720.0, f32::MAX);
        let makers = replays::next_row(&mut body, if cx.safe.h > 500.0 { 104.0 } else { 76.0 });
        for (index, &(id, [label, note], icon, color, open)) in MAKERS.iter().enumerate() {
            let tile = makers.column(index, MAKERS.len(), GAP / 2.0);
            let (is_pressed, mut room) = (cx.card(id, tile, color, true).clicked, tile.inset_by(3.0, 7.0));
            cx.paint.label(note, room.cut_bottom(16.0), Type::new(12.0).centered().color(DIM));
            cx.paint.label(label, room.cut_bottom(20.0), Type::new(15.0).bold().centered());
            cx.paint.icon(icon, room.center(), room.h * 0.36, color);
            if is_pressed {
                nav.open(open(&self.store));
            }
        }
        replays::ways_in(cx, body.cut_bottom(TARGET + GAP).cut_bottom(TARGET));
        let shelf = self.store.shelf();
        let examples = (0..EXAMPLES.len()).filter(|index| shelf.workshop.find(EXAMPLES[*index]).is_none());
        let height_of = |rows: usize, each| CAPTION_HEIGHT * rows.min(1) as f32 + rows as f32 * (each + GAP);
        let example_height = if body.is_tall() { TALL_ROW_HEIGHT } else { ROW_HEIGHT };
        let own_height = height_of(shelf.leaflets.len(), ROW_HEIGHT);
        let height = own_height + height_of(examples.clone().count(), example_height);
        cx.scroll("packs", body, height, |cx, mut list| {
            self.own_packs(cx, nav, list.cut_top(own_height));
            for (place, index) in examples.enumerate() {
                let rect = next_row(cx, &mut list, place, "Examples", example_height);
                if draw_row(cx, &format!("example-{index}"), rect, &self.examples[index], None) {
                    nav.open(page(&self.store, EXAMPLES[index]));
                }
            }
        });
    }

    fn take_text(&mut self, cx: &mut Context, nav: &mut Nav, text: &str) {
        replays::open(cx, nav, &self.store, text);
    }

    fn describe(&self, state: &mut Value) {
        let shelf = self.store.shelf();
        let packs = shelf.workshop.packs().iter().zip(&shelf.leaflets);
        state["packs"] = packs.map(|(kept, leaflet)| json!([leaflet.name, kept.on])).collect();
    }
}

impl List {
    fn own_packs(&self, cx: &mut Context, nav: &mut Nav, mut list: Rect) {
        let shelf = self.store.shelf();
        let is_stacked = shelf.rules.carried_texts().len() > 1;
        let caption = if is_stacked { "Yours · a lower pack has the last word" } else { "Yours" };
        for (index, (kept, leaflet)) in shelf.workshop.packs().iter().zip(&shelf.leaflets).enumerate() {
            let mut rect = next_row(cx, &mut list, index, caption, ROW_HEIGHT);
            let lever = rect.cut_right(64.0 + GAP / 2.0).cut_right(64.0);
            let fault = shelf.faults.iter().find(|fault| fault.0 == index).map(|fault| fault.1.as_str());
            if draw_row(cx, &format!("pack-{index}"), rect, leaflet, fault) {
                nav.open(page(&self.store, &kept.text));
            }
            if cx.switch(&format!("on-{index}"), lever, "", kept.on) {
                switch(cx, &self.store, &kept.text, !kept.on);
            }
        }
    }
}

/// The first row of a list comes with its caption.
fn next_row(cx: &mut Context, list: &mut Rect, index: usize, caption: &str, height: f32) -> Rect {
    if index == 0 {
        cx.caption(caption, list.cut_top(CAPTION_HEIGHT).inset_by(4.0, 0.0));
    }
    replays::next_row(list, height)
}

/// Returns whether it was pressed.
fn draw_row(cx: &mut Context, id: &str, rect: Rect, leaflet: &Leaflet, fault: Option<&str>) -> bool {
    let (icon, color) = emblem(leaflet);
    let clicked = cx.card(id, rect, color, false).clicked;
    let mut room = rect.inset(9.0);
    cx.paint.icon(icon, room.cut_left(42.0).at(0.42, 0.5), 14.0, color);
    cx.paint.label(&leaflet.name, room.cut_top(22.0), Type::new(17.0).bold());
    let detail = fault.map_or_else(|| leaflet.summary(), |fault| format!("Left out: {fault}"));
    let style = Type::new(13.0).color(if fault.is_some() { HURT } else { DIM });
    if style.height(&detail, room.w) <= room.h {
        cx.paint.paragraph(&detail, room, style);
    } else {
        cx.paint.label(&detail, room, style);
    }
    clicked
}
