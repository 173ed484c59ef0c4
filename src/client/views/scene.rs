//! Shows whichever stage a run is in, for the play screen, results and the replay viewer alike.

use ramjet::input::Input;
use ramjet::run::{Run, Stage};
use ramjet::save::Store;
use serde_json::Value;

use super::expedition::ExpeditionView;
use super::landing::LandingView;
use super::race::RaceView;
use super::{Moment, View};
use crate::client::Context;
use crate::client::draw::camera::Camera;
use crate::client::fx::Fx;

/// A new stage fades in from the dark over this many seconds.
const FADE_IN: f32 = 0.35;
/// Any camera has settled after this many seconds.
const SETTLING: f32 = 3.0;

pub enum Views {
    Expedition(Box<ExpeditionView>),
    Race(Box<RaceView>),
    Landing(Box<LandingView>),
}

/// Calls the view with its own mode. `react` keeps the two in step.
macro_rules! with_view {
    ($views:expr, $run:expr, |$view:ident, $mode:pat_param| $call:expr) => {
        match ($views, $run.stage()) {
            (Views::Expedition($view), Stage::Expedition($mode)) => $call,
            (Views::Race($view), Stage::Race($mode)) => $call,
            (Views::Landing($view), Stage::Landing($mode)) => $call,
            _ => unreachable!("a scene follows its run from stage to stage"),
        }
    };
}

/// Make a new one after stepping the run without `react`, as a seek does.
pub struct Scene {
    pub views: Views,
    opened: f32,
    /// The camera has yet to settle, which it then does in one frame.
    is_cut: bool,
    store: Store,
}

impl Scene {
    pub fn new(cx: &mut Context, store: &Store, run: &Run) -> Self {
        let views = match run.stage() {
            Stage::Expedition(mode) => Views::Expedition(Box::new(View::new(cx, store, mode))),
            Stage::Race(mode) => Views::Race(Box::new(View::new(cx, store, mode))),
            Stage::Landing(mode) => Views::Landing(Box::new(View::new(cx, store, mode))),
        };
        Self { views, opened: cx.time, is_cut: false, store: store.clone() }
    }

    /// For a cut into the middle of a run: no fade, no greeting and no slow motion.
    pub fn cut_to(cx: &mut Context, store: &Store, run: &Run) -> Self {
        let mut scene = Self { opened: f32::NEG_INFINITY, ..Self::new(cx, store, run) };
        scene.forget_effects(run);
        if let Views::Expedition(view) = &mut scene.views {
            view.drop_banner();
        }
        Self { is_cut: true, ..scene }
    }

    pub fn input(&mut self, cx: &mut Context, run: &Run) -> Option<Input> {
        with_view!(&mut self.views, run, |view, mode| view.input(cx, mode))
    }

    /// Call after every tick.
    pub fn react(&mut self, cx: &mut Context, run: &Run, input: Input) {
        cx.pace.note_tick();
        match (&mut self.views, run.stage()) {
            (Views::Expedition(view), Stage::Expedition(mode)) => view.react(cx, mode, input),
            (Views::Race(view), Stage::Race(mode)) => view.react(cx, mode, input),
            (Views::Landing(view), Stage::Landing(mode)) => view.react(cx, mode, input),
            _ => {
                *self = Self::new(cx, &self.store, run);
                cx.controls.let_go();
            }
        }
    }

    pub fn draw(&mut self, cx: &mut Context, run: &Run, moment: Moment) {
        let seconds = if std::mem::take(&mut self.is_cut) { SETTLING } else { moment.seconds };
        with_view!(&mut self.views, run, |view, mode| view.draw(cx, mode, Moment { seconds, ..moment }));
        cx.paint.on_screen();
        if moment.seconds == 0.0 {
            cx.pace.note_frozen();
        }
        let dark = 1.0 - (cx.time - self.opened) / FADE_IN;
        if dark > 0.0 {
            cx.dim(dark);
        }
    }

    pub fn hud(&mut self, cx: &mut Context, run: &Run, moment: Moment) {
        with_view!(&mut self.views, run, |view, mode| view.hud(cx, mode, moment));
        cx.paint.opacity = 1.0;
    }

    /// How much of a frame of real time passes in the scene, after hit-stop.
    pub fn seconds(&mut self, run: &Run, frame_seconds: f32) -> f32 {
        frame_seconds * self.fx(run).time_scale(frame_seconds)
    }

    pub fn forget_effects(&mut self, run: &Run) {
        *self.fx(run) = Fx::default();
    }

    pub fn fx(&mut self, run: &Run) -> &mut Fx {
        with_view!(&mut self.views, run, |view, _| view.fx())
    }

    pub fn camera(&self, run: &Run) -> &Camera {
        with_view!(&self.views, run, |view, _| view.camera())
    }

    pub fn describe(&self, run: &Run, state: &mut Value) {
        state["tick"] = run.tick().into();
        state["seed"] = run.seed().to_string().into();
        state["score"] = run.rules().score().into();
        state["outcome"] = serde_json::json!(run.outcome());
        state["stage"] = run.stage().mode().id().into();
        with_view!(&self.views, run, |view, mode| view.describe(mode, state));
    }
}
