//! What the host tells the game in each frame. All lengths are in CSS pixels.
//!
//! The page sends these as JSON, so web/input.js and web/screen.js spell the same names.

use serde::Deserialize;

use super::TextFile;

#[derive(Clone, Debug, Deserialize)]
pub struct Frame {
    /// When the frame is shown. Only differences between frames mean anything.
    pub seconds: f64,
    pub viewport: Viewport,
    /// Everything since the last frame, in order.
    pub events: Vec<Event>,
    pub gamepad: Option<Gamepad>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// Framebuffer pixels to a CSS pixel.
    pub pixel_ratio: f32,
    /// The framebuffer's width and height.
    pub pixels: [u32; 2],
    /// How far notches and rounded corners reach in from each edge.
    pub safe: Insets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Event {
    Pointer(Pointer),
    /// Positive scrolls down.
    Wheel {
        notches: f32,
    },
    /// A physical key, named as in `KeyboardEvent.code`. Holding it does not repeat it, and under
    /// Ctrl, Alt or Command it is not reported.
    KeyDown(String),
    KeyUp(String),
    Letter(Letter),
    /// The player has turned to something else. Whatever was held has just been released.
    FocusLost,
    /// The player has left the title. No input comes before this.
    Play,
    /// A file was picked or dropped.
    File(Result<TextFile, String>),
    /// The answer to `ask_text`, or `None` if the player cancelled.
    Text(Option<String>),
    /// The address has a new fragment.
    ShareCode(String),
    /// The file given with `--ships` was saved.
    ShipsChanged(Result<TextFile, String>),
    /// The file given with `--pack` was saved.
    #[cfg(not(target_arch = "wasm32"))]
    PackChanged(Result<TextFile, String>),
    /// A sentence for the player.
    Notice(String),
}

/// A key that went down, as the player's layout names it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Letter {
    /// The physical key.
    pub code: String,
    /// From `a` to `z`.
    pub letter: char,
    pub shift: bool,
    /// Ctrl or Command is held.
    pub command: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Pointer {
    pub phase: Phase,
    /// The same for one finger from `Down` to `Up`, and different from the mouse's.
    pub id: u64,
    pub device: Device,
    pub button: Button,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Phase {
    Down,
    /// A mouse also moves while no button is held.
    Move,
    Up,
    /// A release that must not count as a click.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Device {
    Mouse,
    /// A finger or a pen.
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Button {
    Primary,
    Secondary,
    Middle,
}

/// A gamepad's state. Sticks run from -1 to 1, with y down and no dead zone; triggers from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Gamepad {
    pub left: [f32; 2],
    pub right: [f32; 2],
    pub triggers: [f32; 2],
    /// One bit for each button that is held, numbered as in [`PadButton`].
    held: u32,
}

/// The buttons of the browser's standard gamepad layout, by their numbers there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    LeftBumper = 4,
    RightBumper = 5,
    LeftTrigger = 6,
    RightTrigger = 7,
    Back = 8,
    Start = 9,
    LeftStick = 10,
    RightStick = 11,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Gamepad {
    pub fn holds_any(&self) -> bool {
        self.held != 0
    }

    pub fn holds(&self, button: PadButton) -> bool {
        self.held >> button as u32 & 1 == 1
    }
}
