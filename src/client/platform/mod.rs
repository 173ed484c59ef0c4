//! The only code that knows whether the game is in a browser or a native window.
//!
//! The game implements [`Game`] and calls the services re-exported here. Both halves offer the same ones.

mod events;
mod key_labels;
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod speakers;
#[cfg(target_arch = "wasm32")]
mod web;

use macroquad::miniquad::{self, RenderingBackend};
use macroquad::window::Conf;
use serde::Serialize;
use serde_json::Value;

pub use events::{Button, Device, Event, Frame, Gamepad, Letter, PadButton, Phase, Pointer, Viewport};
pub use host::{
    ask_text, begin_clip, can_fullscreen, clear_share_code, clip_medium, draw_lettering, end_clip,
    keep_storage, measure_lettering, milliseconds, pick_file, run, save_file, save_picture, set_render_scale,
    set_tempo, show_text, site_address, storage, toggle_fullscreen, vibrate,
};
pub use key_labels::{is_chord_key, key_label};
pub use launch::{Launch, TextFile};
#[cfg(not(target_arch = "wasm32"))]
use native as host;
#[cfg(target_arch = "wasm32")]
use web as host;

const SECONDS_PER_DAY: u64 = 86_400;

/// What the platform drives.
pub trait Game {
    /// Reads the frame's input, advances and draws.
    fn frame(&mut self, frame: &Frame);
    /// Pauses and saves at once, because no further frame may come: the tab is hidden, the window is
    /// closing or the graphics context is lost.
    fn suspend(&mut self);
    /// Makes every shader, texture and buffer again, on a new [`graphics`], after a lost context is back.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser loses its context"))]
    fn rebuild_graphics(&mut self);
    /// Answers `window.ramjet.<name>(...args)`, between frames.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has scripts"))]
    fn hook(&mut self, name: &str, args: Value) -> Result<Value, String>;
}

/// Makes the game once the window exists. An error ends the program with that message.
pub type Start = fn(Launch) -> Result<Box<dyn Game>, String>;

/// How much text [`ask_text`] expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Field {
    Line,
    Block,
}

/// What a clip can be made as here.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "each half of the platform uses its own")]
pub enum Medium {
    Video,
    /// The last frame alone, in a browser that cannot record.
    Picture,
    None,
}

/// How soon the game wants its next frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tempo {
    /// Seconds that may pass before it, unless something happens.
    pub rest: f32,
    /// Ticks are running, so input can wait for the display.
    pub in_flight: bool,
}

fn open_window(window: Conf, frames: impl Future<Output = ()> + 'static) {
    macroquad::Window::from_config(Conf { icon: None, high_dpi: true, ..window }, frames);
}

/// A GPU context for the game's own batches. The framebuffer is opaque, without depth or multisampling.
pub fn graphics() -> Box<dyn RenderingBackend> {
    miniquad::window::new_rendering_backend()
}

/// A seed for a new run. Where the system has no randomness to give, the clock will do.
pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| miniquad::date::now().to_bits())
}

/// Seconds since 1970-01-01, in UTC.
pub fn unix_seconds() -> u64 {
    miniquad::date::now() as u64
}

/// Whole days since 1970-01-01, in UTC.
pub fn utc_day() -> u32 {
    (unix_seconds() / SECONDS_PER_DAY) as u32
}
