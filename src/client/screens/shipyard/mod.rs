//! The Shipyard: a grid to build ships on, and the shelf that they are kept on.

mod bench;
mod board;
mod editor;
mod icons;
mod palette;
mod readout;
mod shelf;
mod view;

use ramjet::save::shipyard::Designs;
use ramjet::spec::{Blueprint, Draft};

use super::Screen;
use crate::client::Context;

pub fn open() -> Box<dyn Screen> {
    Box::new(editor::Editor::default())
}

/// Opens the Shipyard on a design from elsewhere, which gets a slot of its own.
pub fn open_with(cx: &mut Context, blueprint: Blueprint) {
    if change_designs(cx, &|designs| designs.adopt(&Draft::of(&blueprint))) {
        cx.open(open());
    }
}

/// Changes the saved designs, or tells the player why not. Returns whether it worked.
fn change_designs(cx: &mut Context, change: &dyn Fn(&mut Designs) -> Result<(), String>) -> bool {
    cx.store.update(change).inspect_err(|problem| cx.notify(problem)).is_ok()
}
