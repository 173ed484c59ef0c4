//! The main menu.

use super::settings::settings;
use super::{Screen, expedition, landing, race, replays, shipyard};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, GOLD, HEAT, PLAYER, SCRAP, VIOLET};
use crate::client::draw::{Color, Type, icons};
use crate::client::ui::{Button, GAP};

/// Id, label, icon, colour, and the screen that it opens.
type Door = (&'static str, &'static str, Art<'static>, Color, fn() -> Box<dyn Screen>);

const DOORS: [Door; 7] = [
    ("hangar", "Hangar", icons::SHIP, PLAYER, expedition::open),
    ("daily", "Daily run", icons::CALENDAR, GOLD, replays::daily),
    ("race", "Race", icons::FLAG, HEAT, race::open),
    ("landing", "Landing", icons::PAD, SCRAP, landing::open),
    ("shipyard", "Shipyard", icons::PARTS, VIOLET, shipyard::open),
    ("replays", "Replays", icons::FILM, DIM, replays::list),
    ("settings", "Settings", icons::GEAR, DIM, settings),
];

struct Menu;

pub fn menu() -> Box<dyn Screen> {
    Box::new(Menu)
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn frame(&mut self, cx: &mut Context) {
        cx.audio.music(Theme::Menu, 0.6);
        cx.menu_sky();
        let mut room = cx.page_area().at_most(420.0, 330.0);
        cx.paint.label("RAMJET", room.cut_top(90.0), Type::new(70.0).bold().slanted().centered());
        for (index, (id, label, icon, color, open)) in DOORS.into_iter().enumerate() {
            if cx.button(id, room.cell(index, 2, 52.0, GAP), Button::new(label).icon(icon).color(color)) {
                cx.open(open());
            }
        }
    }
}
