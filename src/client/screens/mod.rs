//! The screens. Each one reads the devices and draws itself in one call a frame.

mod broken_ships;
pub mod expedition;
mod finished;
mod keys;
pub mod landing;
mod menu;
mod pause;
mod play;
pub mod race;
pub mod replays;
mod settings;
pub mod shipyard;

pub use broken_ships::broken_ships;
pub use finished::Finished;
pub use menu::menu;
pub use play::{Plan, Play};
use ramjet::replay::Recorder;
use ramjet::run::Setup;
use serde_json::Value;

use super::Context;

pub trait Screen {
    /// What `ramjet.state().screen` says.
    fn name(&self) -> &'static str;

    /// Covers the whole screen.
    fn frame(&mut self, cx: &mut Context);

    /// The screen is being covered or closed, or the page may be about to die: pause and save.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Adds fields to `ramjet.state()`.
    fn describe(&self, _state: &mut Value) {}

    /// The run that is being or has been flown here.
    fn recorder(&self) -> Option<&Recorder> {
        None
    }

    fn as_play(&mut self) -> Option<&mut Play> {
        None
    }
}

/// Banks a finished run, and makes its mode's own results screen.
pub fn results(cx: &mut Context, finished: Finished) -> Box<dyn Screen> {
    match finished.plan().setup {
        Setup::Expedition(_) => expedition::results(cx, finished),
        Setup::Race(_) => race::results(cx, finished),
        Setup::Landing(_) => landing::results(cx, finished),
    }
}
