//! What a screen is, and how it asks for another.

use ramjet::attempt::Plan;
use ramjet::modes::Skill;
use ramjet::replay::Recorder;
use ramjet::save::expedition::RunId;
use serde_json::Value;

use crate::client::Context;
use crate::client::platform::TextFile;

/// A screen is made with the parts of the game that it needs, such as the save or the fleet, and no others.
pub trait Screen {
    /// What `ramjet.state().screen` says.
    fn name(&self) -> &'static str;

    /// Covers the whole screen.
    fn frame(&mut self, cx: &mut Context, nav: &mut Nav);

    /// The player has answered `platform::ask_text`.
    fn take_text(&mut self, _cx: &mut Context, _nav: &mut Nav, _text: &str) {}

    /// Returns whether it has a use for a picked or dropped file. If not, that is opened as a replay.
    fn take_file(&mut self, _cx: &mut Context, _file: &TextFile) -> bool {
        false
    }

    /// The screen is being covered or closed, or the page may be about to die: pause and save.
    fn suspend(&mut self, _cx: &mut Context, _nav: &mut Nav) {}

    /// The file that `old` was read from has been saved, and the store has its new rules.
    #[cfg(not(target_arch = "wasm32"))]
    fn follow_pack(&mut self, _cx: &mut Context, _nav: &mut Nav, _old: &ramjet::pack::SharedPack) {}

    /// Adds fields to `ramjet.state()`.
    fn describe(&self, _state: &mut Value) {}

    /// The run that is being or has been flown here.
    fn recorder(&self) -> Option<&Recorder> {
        None
    }

    /// Runs a flight's ticks without drawing, and returns the tick reached.
    fn skip(&mut self, _cx: &mut Context, _ticks: u32, _skill: Option<Skill>) -> Option<u32> {
        None
    }

    /// Processor time spent on ticks since this was last called.
    fn take_ticking_milliseconds(&mut self) -> f64 {
        0.0
    }
}

/// Where to go. The places that many screens lead to are named, so that those screens need not know them.
pub enum Place {
    Screen(Box<dyn Screen>),
    /// A run, after a question if a suspended one is waiting.
    Run(Plan),
    /// The same, with a question only if there is no room to keep it.
    RunAtOnce(Plan),
    Suspended(RunId),
    Shipyard,
}

pub enum Go {
    Over(Place),
    Instead(Place),
}

/// The moves asked for in this frame. They are made when it ends.
#[derive(Default)]
pub struct Nav(Vec<Go>);

impl Nav {
    pub fn go(&mut self, go: Go) {
        self.0.push(go);
    }

    /// Opens a screen over this one.
    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.go(Go::Over(Place::Screen(screen)));
    }

    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.go(Go::Instead(Place::Screen(screen)));
    }

    /// Starts a run over this screen.
    pub fn play(&mut self, plan: Plan) {
        self.go(Go::Over(Place::Run(plan)));
    }

    /// Starts a run in place of this screen.
    pub fn play_instead(&mut self, plan: Plan) {
        self.go(Go::Instead(Place::RunAtOnce(plan)));
    }

    /// Continues a suspended run over this screen.
    pub fn continue_run(&mut self, id: RunId) {
        self.go(Go::Over(Place::Suspended(id)));
    }

    pub fn take(&mut self) -> Vec<Go> {
        std::mem::take(&mut self.0)
    }
}
