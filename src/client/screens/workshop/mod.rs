//! The Workshop: the list of packs, the page of one, and the editors that make them.

mod anvil;
mod editor;
mod forge;
mod list;
mod page;
mod picture;
mod tools;

pub use list::open;
pub use page::{page, received, received_ghost};
use ramjet::modes::Mode;
use ramjet::save::Store;
use ramjet::save::workshop::Workshop;
use ramjet::workshop::forge::Forged;
use ramjet::workshop::{Leaflet, Level};

use super::Screen;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Hull, Line};
use crate::client::draw::art::Shape::{Mirrored, Path};
use crate::client::draw::color::{HEAT, SCRAP, VIOLET};
use crate::client::draw::{Color, icons};

pub const PACK: Art = &[
    (Hull, Mirrored(&[[0.0, -0.95], [0.85, -0.48], [0.85, 0.48], [0.0, 0.95]])),
    (Line, Path(&[[-0.85, -0.48], [0.0, 0.0], [0.85, -0.48]])),
    (Line, Path(&[[0.0, 0.0], [0.0, 0.95]])),
];

/// Changes the Workshop, or tells the player why not. Returns whether it worked.
pub fn change(cx: &mut Context, store: &Store, change: &dyn Fn(&mut Workshop) -> Result<(), String>) -> bool {
    let refuse = |cause: &String| {
        cx.audio.play(Sound::UiRefuse);
        cx.notify(&format!("That cannot be done: {cause}."));
    };
    store.change_workshop(change).inspect_err(refuse).is_ok()
}

fn switch(cx: &mut Context, store: &Store, text: &str, on: bool) -> bool {
    change(cx, store, &|workshop| {
        workshop.keep(text).on = false;
        if on { workshop.switch_on(text) } else { Ok(()) }
    })
}

/// The editor that made a pack like this one, if there is one. Edits to a stranger's pack make a copy.
fn editor_for(store: &Store, text: &str) -> Option<Box<dyn Screen>> {
    let is_own = store.shelf().workshop.find(text).is_some_and(|kept| kept.own);
    if let Some(card) = Forged::read(text) {
        return Some(forge::open(store, card, if is_own { text } else { "" }));
    }
    let mut level = Level::read(text)?;
    if !is_own {
        level.rename(&format!("My {}", level.name()));
    }
    Some(editor::open(store, level, if is_own { text } else { "" }))
}

fn emblem(leaflet: &Leaflet) -> (Art<'static>, Color) {
    match leaflet.level {
        Some((Mode::Race, _)) => (icons::FLAG, HEAT),
        Some(_) => (icons::PAD, SCRAP),
        None => (PACK, VIOLET),
    }
}
