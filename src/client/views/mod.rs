//! How each mode looks, sounds and is flown.

pub mod built;
pub mod expedition;
pub mod hull;
pub mod landing;
pub mod race;
mod scene;

use ramjet::input::Input;
use ramjet::modes::Pose;
use ramjet::save::Store;
pub use scene::Scene;
use serde_json::Value;

use super::Context;
use super::draw::camera::Camera;
use super::fx::Fx;

/// What a view needs to know about the frame that it draws.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How far drawing is from the previous tick to the latest, from 0 to 1.
    pub blend: f32,
    /// The scene's own time since the last frame: 0 while paused, and less in a hit-stop.
    pub seconds: f32,
    pub ghost: Option<Pose>,
    /// A person is flying: no bot, no replay. Only then are controls and lessons shown.
    pub live: bool,
}

/// One mode's presentation. It reads the mode and never changes it.
pub trait View {
    type Mode;

    fn new(cx: &mut Context, store: &Store, mode: &Self::Mode) -> Self;
    /// Reads the devices, once for each tick. `None` makes the run wait for an answer.
    fn input(&mut self, cx: &mut Context, mode: &Self::Mode) -> Option<Input>;
    /// Turns the tick that has just run on `input` into effects and sound.
    fn react(&mut self, cx: &mut Context, mode: &Self::Mode, input: Input);
    /// Moves camera and effects on, and covers the whole screen with the world.
    fn draw(&mut self, cx: &mut Context, mode: &Self::Mode, moment: Moment);
    /// Draws the HUD and holds the running sounds. Not called while a menu covers the scene.
    fn hud(&mut self, cx: &mut Context, mode: &Self::Mode, moment: Moment);
    fn fx(&mut self) -> &mut Fx;
    fn camera(&self) -> &Camera;
    /// Fills in `ship`, and anything else of the mode's own, for `ramjet.state()`.
    fn describe(&self, mode: &Self::Mode, state: &mut Value);
}
