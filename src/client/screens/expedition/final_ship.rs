//! The ship that a run ended with: its portrait, and the page on which it is kept or shared.

use ramjet::math::{Vec2, direction, vec2};
use ramjet::modes::Rules;
use ramjet::modes::expedition::{Expedition, Pick};
use ramjet::pack::SharedPack;
use ramjet::replay::share::Shared;
use ramjet::save::Store;
use ramjet::save::shipyard::Designs;
use ramjet::spec::{Assembly, Blueprint, Craft, Draft};
use serde_json::Value;

use crate::client::audio::{Sound, Theme};
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::Line;
use crate::client::draw::art::Shape::{Path, Polygon};
use crate::client::draw::color::{DIM, EDGE, GOLD, PLAYER, SPACE, TEXT, VIOLET};
use crate::client::draw::{Rect, Type, grouped, icons};
use crate::client::screens::replays::{OFFER_HEIGHT, beside, next_row, offer};
use crate::client::screens::{Go, Nav, Place, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::built;
use crate::client::views::expedition::loadout;
use crate::client::{Context, platform};

const NAME_HEIGHT: f32 = 46.0;
const NOTE_HEIGHT: f32 = 40.0;
const PICTURE: Art = &[
    (Line, Polygon(&[[-0.95, -0.75], [0.95, -0.75], [0.95, 0.75], [-0.95, 0.75]])),
    (Line, Path(&[[-0.6, 0.4], [-0.2, -0.2], [0.15, 0.25], [0.35, 0.05], [0.6, 0.4]])),
];

#[derive(Clone)]
pub struct FinalShip {
    pack: SharedPack,
    craft: Craft,
    assembly: Assembly,
    cards: Vec<(Pick, u8)>,
    name: String,
    detail: String,
    /// How the run went, for the foot of a picture.
    record: String,
    has_won: bool,
    /// Unless it is a bare hull, or has parts that the Shipyard lacks.
    design: Option<Blueprint>,
    store: Store,
}

impl FinalShip {
    /// It is shown mended, as the Shipyard would have it.
    pub fn of(expedition: &Expedition, store: &Store) -> Self {
        let (mut assembly, setup) = (expedition.assembly(), expedition.setup());
        assembly.pieces.iter_mut().for_each(|piece| piece.health = 1.0);
        let mut draft = Draft::of(&assembly.blueprint(""));
        draft.rename(&name_of(expedition, &assembly));
        let has_won = expedition.has_won();
        let detail = match assembly.salvaged().count() {
            0 => "As it set out".into(),
            1 => "1 part salvaged".into(),
            count => format!("{count} parts salvaged · {:.1} times as wide", expedition.growth()),
        };
        let ending = if has_won { "Victory".into() } else { format!("Sector {}", expedition.sector() + 1) };
        Self {
            pack: setup.pack.clone(),
            craft: setup.craft.clone(),
            cards: loadout::picks(expedition.build()),
            name: draft.name().into(),
            detail,
            record: format!("{ending} · {}", grouped(expedition.score())),
            has_won,
            design: draft.blueprint().ok().filter(|design| design.cells().len() > 1),
            assembly,
            store: store.clone(),
        }
    }

    /// The ship in a pool of light, between its cards and over its name.
    pub fn draw(&self, cx: &mut Context, mut room: Rect) {
        let mut words = room.cut_bottom(NAME_HEIGHT);
        let between = self.draw_cards(cx, room);
        let (middle, radius) = (room.center(), between.min(room.h) / 2.0);
        let color = if self.has_won { GOLD } else { PLAYER };
        let time = if cx.reduced_motion() { 0.0 } else { cx.time };
        cx.paint.glow(middle, radius * 1.5, color.light().fade(0.2));
        cx.paint.ring(middle, radius * 0.9, 1.0, color.fade(0.22));
        for mark in 0..60 {
            let way = direction(mark as f32 * std::f32::consts::TAU / 60.0 + time * 0.04) * radius;
            let inner = if mark % 5 == 0 { 0.93 } else { 0.96 };
            cx.paint.line(middle + way * inner, middle + way * 0.98, 1.0, color.fade(0.3));
        }
        let berth = Rect::around(
            middle + Vec2::Y * (time * 1.1).sin() * 2.5,
            vec2(between.min(radius * 2.5), radius * 2.0),
        );
        built::draw_assembly(&mut cx.paint, &self.pack, &self.craft, &self.assembly, berth);
        cx.paint.label(
            &self.detail,
            words.cut_bottom(18.0),
            Type::new(13.0).centered().color(DIM.mix(TEXT, 0.3)),
        );
        cx.paint.label(
            &self.name.to_uppercase(),
            words,
            Type::new(20.0).bold().spaced().slanted().centered(),
        );
    }

    /// The cards stand like a wreath, in bowed columns on either side. Returns the width that is left between them.
    fn draw_cards(&self, cx: &mut Context, room: Rect) -> f32 {
        let cell = (room.h / 8.0).clamp(24.0, 38.0);
        let (most, each_side) = (((room.h / cell) as usize).max(1), self.cards.len().div_ceil(2).max(1));
        let columns = each_side.div_ceil(most);
        let rows = each_side.div_ceil(columns);
        let between = (room.w - 2.0 * cell * columns as f32).clamp(cell, room.h.max(cell) * 1.25);
        let opacity = cx.paint.opacity;
        for (index, &card) in self.cards.iter().enumerate() {
            let (side, column, row) = ((index % 2) as f32 * 2.0 - 1.0, index / 2 / rows, index / 2 % rows);
            let down = (row as f32 - (rows - 1) as f32 / 2.0) * cell;
            let out = between / 2.0 + (column as f32 + 0.5) * cell - down * down / (room.h * 1.8);
            cx.paint.opacity = opacity * cx.entrance(0.1 + index as f32 * 0.02);
            let at = room.center() + vec2(side * out, down);
            loadout::draw_card(&mut cx.paint, &self.pack, card, at, cell * 0.36);
        }
        cx.paint.opacity = opacity;
        between
    }

    /// What a picture shows.
    fn draw_card(&self, cx: &mut Context, card: Rect) {
        cx.paint.rect(card.inset(-1.0), 0.0, SPACE);
        cx.paint.frame(card.inset(5.0), 10.0, 1.0, EDGE);
        let mut room = card.inset_by(18.0, 14.0);
        let (head, style) = (room.cut_top(20.0), Type::new(13.0).bold().spaced());
        cx.paint.label("RAMJET", head, style.slanted().color(PLAYER));
        cx.paint.label(
            &self.record.to_uppercase(),
            head,
            style.right().color(if self.has_won { GOLD } else { DIM }),
        );
        self.draw(cx, room.inset_by(0.0, 4.0));
    }

    /// Asking again opens it, since a design is never kept twice.
    fn keep(&self, cx: &mut Context, nav: &mut Nav, design: &Blueprint, rect: Rect) {
        let draft = Draft::of(design);
        let is_kept = self.store.get::<Designs>().slots().iter().any(|slot| slot.text == draft.to_text());
        let (label, icon) =
            if is_kept { ("Open in Shipyard", icons::CHECK) } else { ("Keep this ship", icons::PARTS) };
        if cx.button("keep", rect, Button::new(label).icon(icon).primary()) {
            match self.store.update(|designs: &mut Designs| designs.adopt(&draft)) {
                Ok(()) if is_kept => nav.go(Go::Over(Place::Shipyard)),
                Ok(()) => cx.audio.play(Sound::Place),
                Err(problem) => cx.notify(&problem),
            }
        }
    }
}

impl Screen for FinalShip {
    fn name(&self) -> &'static str {
        "ship"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        let for_design = 58.0 + NOTE_HEIGHT + GAP * 2.0 + OFFER_HEIGHT;
        let height = TARGET + if self.design.is_some() { for_design } else { 0.0 };
        let (room, mut column) = beside(cx.page("Your ship").0, height);
        let card = room.at_most(room.h * 1.25, room.w * 1.25);
        self.draw_card(cx, card);
        if let Some(design) = &self.design {
            self.keep(cx, nav, design, next_row(&mut column, 58.0));
            let note = match self.craft {
                Craft::Hull(_) => "It goes to the Shipyard, with a plain core for its hull.",
                Craft::Built { .. } => "It goes to the Shipyard, with its salvage built in.",
            };
            cx.paint.paragraph(note, column.cut_top(NOTE_HEIGHT), Type::new(13.0).centered().color(DIM));
            let rect = column.cut_bottom(OFFER_HEIGHT);
            offer(cx, "send", "Send it to a friend", rect, &|| Shared::Blueprint(design.clone()));
        }
        if cx.button(
            "picture",
            column.cut_top(TARGET),
            Button::new("Save a picture").icon(PICTURE).color(VIOLET),
        ) {
            // The native window reads the picture at once, so all of it must have been drawn.
            cx.paint.clip(None);
            let screen = cx.paint.screen();
            let area = [card.x / screen.w, card.y / screen.h, card.w / screen.w, card.h / screen.h];
            platform::save_picture("ramjet-ship.png", area);
        }
    }

    fn describe(&self, state: &mut Value) {
        state["blueprint"] = self.design.as_ref().map(Blueprint::to_text).into();
    }
}

/// A ship is named for its craft, and for the salvage that it has least chance of finding again.
fn name_of(expedition: &Expedition, assembly: &Assembly) -> String {
    let (pack, craft) = (expedition.pack(), expedition.setup().craft.name());
    let parts = assembly.salvaged().map(|piece| &pack[piece.cell.part.id]);
    let rarest = parts.reduce(|rarest, part| if part.find < rarest.find { part } else { rarest });
    rarest
        .filter(|part| !craft.contains(&part.name))
        .map_or(craft.into(), |part| format!("{} {craft}", part.name))
}
