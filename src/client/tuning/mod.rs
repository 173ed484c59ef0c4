//! The tuning overlay: a hull's numbers as sliders, and a run's workings laid bare, while it flies.

mod anatomy;
mod dial;
mod panel;
mod plots;
mod tuner;

use std::cell::RefCell;
use std::rc::Rc;

use ramjet::attempt::Attempt;
use ramjet::run::{Run, Setup, Stage};
use ramjet::spec::{Craft, Fleet, Hull};
use serde_json::{Value, json};
pub use tuner::{SharedFleet, Tuner};

use super::Context;
use super::draw::Rect;
use super::draw::camera::Camera;
use super::platform::{self, PadButton};
use super::ui::GAP;
use panel::{Command, Panel};
use plots::Plots;

/// The height, in points, that the overlay leaves to the HUD.
const HUD_HEIGHT: f32 = 62.0;

/// What the overlay works on. Only a game opened for debugging hands it to a flight.
#[derive(Clone)]
pub struct TuningKit {
    pub tuner: Rc<RefCell<Tuner>>,
    pub fleet: SharedFleet,
}

/// The overlay's part in one run.
#[derive(Default)]
pub struct Tuning {
    plots: Plots,
    panel: Panel,
    holding: bool,
    steps_owed: u32,
    /// The hull that the run has been given in place of its own.
    retuned: Option<Hull>,
    /// Slow motion is help too.
    has_held: bool,
}

impl Tuning {
    /// How many of the ticks that are `due` may run.
    pub fn allow(&mut self, due: u32) -> u32 {
        if self.holding { std::mem::take(&mut self.steps_owed) } else { due }
    }

    /// Whether it has stopped the clock.
    pub fn is_holding(&self) -> bool {
        self.holding
    }

    pub fn note_tick(&mut self, run: &Run, milliseconds: f64) {
        self.plots.note(run, milliseconds as f32);
    }

    /// Whether it has changed the run, which then sets no record.
    pub fn has_meddled(&self) -> bool {
        self.retuned.is_some() || self.has_held
    }

    /// Runs over the HUD in every unpaused frame of a debug game.
    pub fn frame(&mut self, cx: &mut Context, kit: &TuningKit, attempt: &mut Attempt, camera: &Camera) {
        let (tuner, fleet) = (&mut *kit.tuner.borrow_mut(), &*kit.fleet.borrow());
        let keys = &cx.controls;
        tuner.open ^=
            keys.key_pressed("Backquote") || keys.key_pressed("F2") || keys.pad_pressed(PadButton::Back);
        let meddled = self.has_meddled();
        if tuner.open && !is_asking(attempt.run()) {
            self.show(cx, tuner, fleet, attempt.run(), camera);
        }
        self.holding &= tuner.open && !is_asking(attempt.run());
        if self.holding {
            cx.audio.muffle();
        }
        if let Some(hull) = self.hull(attempt.run()).and_then(|hull| tuner.other_than(hull)) {
            attempt.retune(hull);
            self.retuned = Some(hull.clone());
        }
        if self.has_meddled() && !meddled {
            attempt.note_help();
            cx.notify("Tuning: this run sets no records.");
        }
    }

    /// Adds `tuning` to `ramjet.state()`.
    pub fn describe(&self, state: &mut Value) {
        state["tuning"] = json!({"holding": self.holding, "meddled": self.has_meddled()});
    }

    /// The hull as it flies now, before upgrades. Saucers, landers and built ships have none.
    fn hull<'a>(&'a self, run: &'a Run) -> Option<&'a Hull> {
        let Setup::Expedition(setup) = run.setup() else { return None };
        let Craft::Hull(hull) = &setup.craft else { return None };
        Some(self.retuned.as_ref().unwrap_or(hull))
    }

    fn show(&mut self, cx: &mut Context, tuner: &mut Tuner, fleet: &Fleet, run: &Run, camera: &Camera) {
        anatomy::draw(&mut cx.paint, run, camera);
        let hull = self.hull(run).cloned();
        self.panel.filed = hull.as_ref().and_then(|hull| fleet.find(&hull.id).ok()).cloned();
        let [plots, panel] = layout(cx.hud_area(), hull.is_some());
        self.plots.draw(cx, run, plots);
        match self.panel.frame(cx, panel, hull.as_ref(), self.holding) {
            Some(Command::Hold) => (self.holding, self.has_held) = (!self.holding, true),
            Some(Command::Step) => (self.holding, self.has_held, self.steps_owed) = (true, true, 1),
            Some(Command::Close) => tuner.open = false,
            Some(Command::Tune(hull)) => tuner.keep(*hull),
            Some(Command::Export) => platform::save_file("ships.json", &tuner.export(fleet)),
            None => {}
        }
    }
}

/// The overlay steps aside for cards and routes.
fn is_asking(run: &Run) -> bool {
    matches!(run.stage(), Stage::Expedition(expedition) if expedition.is_frozen())
}

/// The places of the plots and the panel, clear of the ship.
fn layout(mut area: Rect, has_sliders: bool) -> [Rect; 2] {
    area.cut_top(HUD_HEIGHT);
    if area.is_tall() {
        let plots = area.cut_top(plots::HEIGHT);
        area.cut_top(GAP);
        // Craft without sliders are flown with buttons, which need the bottom.
        return [
            plots,
            if has_sliders { area.cut_bottom((area.h * 0.42).max(panel::LEAST_HEIGHT)) } else { area },
        ];
    }
    let panel = area.cut_right(if has_sliders { (area.w * 0.36).clamp(252.0, 384.0) } else { 252.0 });
    area.cut_right(GAP);
    if has_sliders {
        [area.cut_left((area.w * 0.42).min(260.0)).cut_top(3.0 * plots::HEIGHT + 2.0 * GAP), panel]
    } else {
        [area.cut_top(plots::HEIGHT), panel]
    }
}
