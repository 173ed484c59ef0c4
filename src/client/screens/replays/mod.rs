//! Replays, shared codes and the daily run.

mod blueprint;
mod chart;
mod daily;
mod invitation;
mod list;
mod poster;
mod sending;
mod share;
mod viewer;
mod wording;

pub use blueprint::share_blueprint;
pub use daily::daily;
pub use list::list;
use ramjet::replay::Replay;
use ramjet::replay::share::Shared;
use ramjet::save::Store;
pub use share::share;

use super::Screen;
use crate::client::Context;

/// Opens a replay, link or code, or says why it cannot.
pub fn open(cx: &mut Context, text: &str) {
    match screen_for(cx, text) {
        Ok(screen) => cx.open(screen),
        Err(cause) => cx.notify(&format!("That cannot be opened: {cause}.")),
    }
}

fn screen_for(cx: &mut Context, text: &str) -> Result<Box<dyn Screen>, String> {
    if Store::is_export(text) {
        return Err("it is a save, which is imported in Settings".into());
    }
    if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
        return Replay::from_text(text).map(|replay| share::received(cx, replay));
    }
    Ok(match Shared::read(text)? {
        Shared::Challenge(challenge) => invitation::challenge(challenge),
        Shared::Ghost(ghost) => invitation::friends_ghost(cx, ghost),
        Shared::Blueprint(design) => blueprint::received(design),
    })
}
