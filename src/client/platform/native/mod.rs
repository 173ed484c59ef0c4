//! The native half: a desktop window, files in the user's folders, and the clipboard for text.

mod arguments;
mod files;
mod keys;
mod window;

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::time::Instant;

use macroquad::miniquad::window::{clipboard_get, clipboard_set, set_fullscreen};

pub use files::storage;
pub use window::run;

use super::{Event, Field, Medium, Tempo};

thread_local! {
    /// What the next frame will hear about.
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
    static REST_SECONDS: Cell<f32> = const { Cell::new(0.0) };
    static FULLSCREEN: Cell<bool> = const { Cell::new(false) };
}

fn post(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

fn notify(sentence: impl Into<String>) {
    post(Event::Notice(sentence.into()));
}

/// Ends the program over something that the user can put right.
fn refuse(message: &str) -> ! {
    eprintln!("ramjet: {message}");
    std::process::exit(2)
}

pub fn milliseconds() -> f64 {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed().as_secs_f64() * 1000.0
}

/// A window's framebuffer is always as large as the window.
pub fn set_render_scale(_scale: f32) {}

pub fn set_tempo(tempo: Tempo) {
    REST_SECONDS.set(tempo.rest);
}

/// Nothing clears the data folder by itself.
pub fn keep_storage() -> bool {
    false
}

/// A window has no fonts but the game's own.
pub fn measure_lettering(_text: &str, _size: f32) -> Option<f32> {
    None
}

pub fn draw_lettering(_text: &str, _size: f32, _room: [usize; 2], _start: [f32; 2]) -> Vec<u8> {
    Vec::new()
}

/// miniquad does not tell the keyboard's layout.
pub fn printed_on_key(_code: &str) -> Option<String> {
    None
}

/// A desktop has nothing to shake.
pub fn vibrate(_milliseconds: u32, _strength: f32) {}

pub fn can_fullscreen() -> bool {
    true
}

pub fn toggle_fullscreen() {
    FULLSCREEN.set(!FULLSCREEN.get());
    set_fullscreen(FULLSCREEN.get());
}

pub fn save_file(name: &str, text: &str) {
    notify(match files::save_download(name, text) {
        Ok(path) => format!("Saved to {}", path.display()),
        Err(error) => format!("Could not save {name}: {error}"),
    });
}

/// Clips are made by a browser's recorder.
pub fn clip_medium() -> Medium {
    Medium::None
}

pub fn begin_clip(_name: &str, _is_muted: bool) {}

pub fn end_clip(_keep: bool) {}

/// Saves a part of what has been drawn: its left, top, width and height, as shares of the screen's.
pub fn save_picture(name: &str, [left, top, width, height]: [f32; 4]) {
    let screen = macroquad::texture::get_screen_data();
    let (across, down) = (f32::from(screen.width), f32::from(screen.height));
    // The rows come from the bottom up.
    let [x, y, w, h] =
        [left * across, (1.0 - top - height) * down, width * across, height * down].map(f32::floor);
    let picture = screen.sub_image(macroquad::math::Rect::new(x, y, w, h));
    notify(match files::save_download(name, "") {
        Ok(path) => {
            picture.export_png(&path.to_string_lossy());
            format!("Saved to {}", path.display())
        }
        Err(error) => format!("Could not save {name}: {error}"),
    });
}

pub fn pick_file() {
    notify("Drop the file on this window to open it.");
}

pub fn site_address() -> Option<String> {
    None
}

/// A window has no address to clear.
pub fn clear_share_code() {}

pub fn show_text(title: &str, _hint: &str, text: &str) {
    clipboard_set(text);
    notify(format!("{title}: copied to the clipboard."));
}

pub fn ask_text(title: &str, _hint: &str, _initial: &str, field: Field) {
    let text = clipboard_get().filter(|text| !text.trim().is_empty()).map(|text| match field {
        Field::Line => text.trim().lines().take(1).collect(),
        Field::Block => text,
    });
    if text.is_none() {
        notify(format!("{title}: copy the text to the clipboard first."));
    }
    post(Event::Text(text));
}
