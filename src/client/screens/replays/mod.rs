//! Replays, shared codes and the daily run.

use ramjet::replay::Replay;

use super::Screen;
use crate::client::Context;

pub fn list() -> Box<dyn Screen> {
    super::menu()
}

pub fn daily() -> Box<dyn Screen> {
    super::menu()
}

pub fn share(_: Replay) -> Box<dyn Screen> {
    super::menu()
}

/// Opens a replay, link or code, or says why it cannot.
pub fn open(_: &mut Context, _text: &str) {}
