//! The Shipyard: a grid to build ships on, and the list of designs.

mod bench;
mod board;
mod designs;
mod editor;
pub mod icons;
mod palette;
mod readout;
mod refit;
mod slipway;
mod view;

use ramjet::save::Store;
use ramjet::save::shipyard::Designs;

pub use self::refit::Refit;
use super::Screen;
use crate::client::Context;

pub fn open(store: &Store) -> Box<dyn Screen> {
    Box::new(editor::Editor::new(store))
}

/// Changes the saved designs, or tells the player why not. Returns whether it worked.
fn change_designs(
    cx: &mut Context,
    store: &Store,
    change: &dyn Fn(&mut Designs) -> Result<(), String>,
) -> bool {
    store.update(change).inspect_err(|problem| cx.notify(problem)).is_ok()
}
