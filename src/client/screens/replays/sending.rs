//! Handing a code or a link to the player, to pass on.

use ramjet::replay::share::Shared;

use crate::client::draw::Rect;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::Line;
use crate::client::draw::art::Shape::Path;
use crate::client::draw::color::GOLD;
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::{Context, platform};

pub const CAPTION_HEIGHT: f32 = 22.0;
/// The height of `offer`.
pub const OFFER_HEIGHT: f32 = CAPTION_HEIGHT + TARGET;

const LINK: Art = &[
    (Line, Path(&[[-0.1, -0.45], [0.35, -0.85], [0.85, -0.35], [0.45, 0.1]])),
    (Line, Path(&[[0.1, 0.45], [-0.35, 0.85], [-0.85, 0.35], [-0.45, -0.1]])),
    (Line, Path(&[[-0.28, 0.28], [0.28, -0.28]])),
];
pub const CODE: Art = &[
    (Line, Path(&[[-0.35, -0.55], [-0.9, 0.0], [-0.35, 0.55]])),
    (Line, Path(&[[0.35, -0.55], [0.9, 0.0], [0.35, 0.55]])),
];

/// A caption over Link and Code buttons, with the ids `id-link` and `id-code`.
/// In a frame or a native window the game has no address of its own, and offers the code alone.
pub fn offer(cx: &mut Context, id: &str, caption: &str, mut rect: Rect, shared: &dyn Fn() -> Shared) {
    cx.caption(caption, rect.cut_top(CAPTION_HEIGHT));
    if let Some(address) = platform::site_address() {
        let half = rect.cut_left((rect.w + GAP) / 2.0).cut_left(rect.w);
        if cx.button(&format!("{id}-link"), half, Button::new("Link").icon(LINK).color(GOLD)) {
            platform::show_text(
                caption,
                "Whoever opens this link goes straight there.",
                &shared().link(&address),
            );
        }
    }
    if cx.button(&format!("{id}-code"), rect, Button::new("Code").icon(CODE).color(GOLD)) {
        let hint = "Your friend opens Replays or the Workshop in the game's menu and pastes this code.";
        platform::show_text(caption, hint, &shared().code());
    }
}
