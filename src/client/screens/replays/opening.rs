//! Finds the screen for a text that has been dropped, pasted or linked to.

use ramjet::pack;
use ramjet::replay::Replay;
use ramjet::replay::share::Shared;
use ramjet::save::Store;
use ramjet::spec::json::position_of;
use ramjet::spec::message::{format_of, holds_json};

use super::{blueprint, invitation, share};
use crate::client::Context;
use crate::client::screens::{Nav, Screen, workshop};

/// Opens a replay, pack, link or code, or says why it cannot.
pub fn open(cx: &mut Context, nav: &mut Nav, store: &Store, text: &str) {
    match screen_for(nav, store, text) {
        Ok(screen) => nav.open(screen),
        Err(cause) => cx.notify(&format!("That cannot be opened: {cause}.")),
    }
}

fn screen_for(nav: &mut Nav, store: &Store, text: &str) -> Result<Box<dyn Screen>, String> {
    if Store::is_export(text) {
        return Err("it is a save, which is imported in Settings".into());
    }
    if format_of(text).is_some_and(|format| position_of(&format, &[pack::FORMAT]).is_some()) {
        return workshop::received(store, text);
    }
    if holds_json(text) {
        return Replay::from_text(text).map(|replay| share::received(nav, store, replay));
    }
    Ok(match Shared::read(text)? {
        Shared::Challenge(challenge) => invitation::challenge(challenge),
        Shared::Ghost(ghost) => {
            workshop::received_ghost(store, &ghost).unwrap_or_else(|| invitation::friends_ghost(store, ghost))
        }
        Shared::Blueprint(design) => blueprint::received(store, design),
        Shared::Pack(text) => workshop::received(store, &text)?,
    })
}
