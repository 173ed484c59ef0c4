//! The browser's half: every service is a JSON message to the page; see `services` in web/main.js.

use std::cell::RefCell;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use macroquad::window::{Conf, next_frame};
use ramjet::save::Storage;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Field, Frame, Game, Medium, Start, Tempo};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Sends `[service, ...arguments]` and returns the length of the reply.
    fn host_call(request: *const u8, length: usize) -> usize;
    /// Copies the last reply to `into`.
    fn host_reply(into: *mut u8);
    /// Fills the bytes from `crypto.getRandomValues`, and returns whether that worked.
    fn host_random(into: *mut u8, length: usize) -> bool;
    safe fn host_milliseconds() -> f64;
}

thread_local! {
    static GAME: RefCell<Option<Box<dyn Game>>> = const { RefCell::new(None) };
}

/// Calls a service of the page. Whatever it throws comes back as the error.
fn call<T: DeserializeOwned>(request: Value) -> Result<T, String> {
    serde_json::from_slice(&exchange(&request)).map_err(|error| error.to_string())?
}

/// Calls a service that the game can do without, and so ignores its failure.
fn tell(request: Value) {
    exchange(&request);
}

fn exchange(request: &Value) -> Vec<u8> {
    let request = request.to_string();
    // SAFETY: the page only reads the request, and writes exactly as many bytes as it announced.
    unsafe {
        let mut reply = vec![0; host_call(request.as_ptr(), request.len())];
        host_reply(reply.as_mut_ptr());
        reply
    }
}

fn with_game(action: impl FnOnce(&mut dyn Game)) {
    GAME.with_borrow_mut(|game| {
        if let Some(game) = game {
            action(game.as_mut());
        }
    });
}

pub fn run(start: Start) {
    super::open_window(Conf::default(), async move {
        if let Err(message) = play(start).await {
            tell(json!(["fail", message]));
        }
    });
}

/// Input comes from the page's own listeners, which see more than miniquad's do.
async fn play(start: Start) -> Result<(), String> {
    // Set this late because miniquad sets a hook of its own, which tells the player nothing.
    std::panic::set_hook(Box::new(|panic| tell(json!(["crash", panic.to_string()]))));
    GAME.set(Some(start(call(json!(["launch"]))?)?));
    loop {
        let frame: Frame = call(json!(["message"]))?;
        with_game(|game| game.frame(&frame));
        next_frame().await;
    }
}

#[unsafe(no_mangle)]
extern "C" fn ramjet_suspend() {
    with_game(|game| game.suspend());
}

#[unsafe(no_mangle)]
extern "C" fn ramjet_rebuild_graphics() {
    with_game(|game| game.rebuild_graphics());
}

#[unsafe(no_mangle)]
extern "C" fn ramjet_hook() {
    with_game(|game| {
        let message = call::<(String, Value)>(json!(["message"]));
        tell(json!(["hookAnswer", message.and_then(|(name, args)| game.hook(&name, args))]));
    });
}

/// getrandom's source on this target; see .cargo/config.toml.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(into: *mut u8, length: usize) -> Result<(), getrandom::Error> {
    // SAFETY: getrandom passes a buffer of that length.
    if unsafe { host_random(into, length) } { Ok(()) } else { Err(getrandom::Error::UNSUPPORTED) }
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        call(json!(["readStorage", key]))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), String> {
        call(json!(["writeStorage", key, text]))
    }

    fn remove(&self, key: &str) -> Result<(), String> {
        call(json!(["removeStorage", key]))
    }

    fn keys(&self) -> Result<Vec<String>, String> {
        call(json!(["storageKeys"]))
    }
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(LocalStorage)
}

pub fn milliseconds() -> f64 {
    host_milliseconds()
}

pub fn set_render_scale(scale: f32) {
    tell(json!(["setRenderScale", scale]));
}

pub fn set_tempo(tempo: Tempo) {
    tell(json!(["setTempo", tempo]));
}

/// Asks that the storage be kept. Returns whether it may be cleared all the same.
pub fn keep_storage() -> bool {
    tell(json!(["keepStorage"]));
    true
}

/// The width of `text` in the system's font of this size, in pixels.
pub fn measure_lettering(text: &str, size: f32) -> Option<f32> {
    call(json!(["measureLettering", text, size])).ok()
}

/// One byte of ink for each pixel of `room`, with the baseline's left end at `start`.
pub fn draw_lettering(text: &str, size: f32, room: [usize; 2], start: [f32; 2]) -> Vec<u8> {
    let ink: String = call(json!(["drawLettering", text, size, room, start])).unwrap_or_default();
    BASE64.decode(ink).unwrap_or_default()
}

pub fn printed_on_key(code: &str) -> Option<String> {
    call(json!(["printedOnKey", code])).ok()?
}

pub fn vibrate(milliseconds: u32, strength: f32) {
    tell(json!(["vibrate", milliseconds, strength]));
}

pub fn can_fullscreen() -> bool {
    call(json!(["canFullscreen"])).unwrap_or(false)
}

pub fn toggle_fullscreen() {
    tell(json!(["toggleFullscreen"]));
}

pub fn save_file(name: &str, text: &str) {
    tell(json!(["saveFile", name, text]));
}

pub fn clip_medium() -> Medium {
    if call(json!(["canFilm"])) == Ok(true) { Medium::Video } else { Medium::Picture }
}

/// The page records every frame from this one on. `name` is the file's, without its ending.
pub fn begin_clip(name: &str, is_muted: bool) {
    tell(json!(["beginClip", name, is_muted]));
}

pub fn end_clip(keep: bool) {
    tell(json!(["endClip", keep]));
}

/// Saves a part of this frame: its left, top, width and height, as shares of the screen's.
pub fn save_picture(name: &str, area: [f32; 4]) {
    tell(json!(["savePicture", name, area]));
}

pub fn pick_file() {
    tell(json!(["pickFile"]));
}

pub fn site_address() -> Option<String> {
    call(json!(["siteAddress"])).ok()?
}

pub fn clear_share_code() {
    tell(json!(["clearShareCode"]));
}

pub fn show_text(title: &str, hint: &str, text: &str) {
    tell(json!(["showText", title, hint, text]));
}

pub fn ask_text(title: &str, hint: &str, initial: &str, field: Field) {
    tell(json!(["askText", title, hint, initial, field]));
}
