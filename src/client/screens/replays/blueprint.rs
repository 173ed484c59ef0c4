//! A blueprint on its way to or from a friend.

use ramjet::replay::share::Shared;
use ramjet::save::Store;
use ramjet::save::shipyard::Designs;
use ramjet::spec::{Blueprint, Draft, PART_BUDGET};
use serde_json::Value;

use super::poster::{HEADING_HEIGHT, beside, heading, next_row};
use super::sending::{OFFER_HEIGHT, offer};
use super::wording::Wording;
use crate::client::audio::Theme;
use crate::client::draw::color::VIOLET;
use crate::client::draw::icons;
use crate::client::screens::{Go, Nav, Place, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::built;
use crate::client::{Context, platform};

const BUTTON_HEIGHT: f32 = 58.0;

struct Design {
    blueprint: Blueprint,
    /// Where it may be kept, if it has come from a friend.
    received: Option<Store>,
}

pub fn share_blueprint(blueprint: Blueprint) -> Box<dyn Screen> {
    Box::new(Design { blueprint, received: None })
}

pub(super) fn received(store: &Store, blueprint: Blueprint) -> Box<dyn Screen> {
    Box::new(Design { blueprint, received: Some(store.clone()) })
}

impl Design {
    fn wording(&self) -> Wording {
        Wording {
            icon: icons::PARTS,
            color: VIOLET,
            title: self.blueprint.name().into(),
            detail: format!("{} parts", self.blueprint.cells().len()),
            figure: format!("{} / {PART_BUDGET}", self.blueprint.cost()),
            unit: "cost",
        }
    }
}

impl Screen for Design {
    fn name(&self) -> &'static str {
        "blueprint"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.2);
        let first_height = if self.received.is_some() { BUTTON_HEIGHT } else { TARGET };
        let (mut picture, mut column) = beside(cx.page("Blueprint").0, first_height + GAP + OFFER_HEIGHT);
        cx.panel(picture);
        heading(cx, picture.cut_top(HEADING_HEIGHT), &self.wording(), true);
        built::draw_blueprint(&mut cx.paint, &self.blueprint, picture.inset(20.0).at_most(260.0, 260.0));
        let first = next_row(&mut column, first_height);
        if let Some(store) = &self.received {
            if cx.button("accept", first, Button::new("Open in Shipyard").icon(icons::PARTS).primary()) {
                match store.update(|designs: &mut Designs| designs.adopt(&Draft::of(&self.blueprint))) {
                    Ok(()) => nav.go(Go::Over(Place::Shipyard)),
                    Err(problem) => cx.notify(&problem),
                }
            }
        } else if cx.button("text", first, Button::new("As a text grid").icon(icons::PARTS).color(VIOLET)) {
            platform::show_text("Blueprint", "The Shipyard imports this text.", &self.blueprint.to_text());
        }
        offer(cx, "send", "Send it to a friend", column, &|| Shared::Blueprint(self.blueprint.clone()));
    }

    fn describe(&self, state: &mut Value) {
        state["blueprint"] = self.blueprint.to_text().into();
    }
}
