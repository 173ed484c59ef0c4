//! Watching a replay, with pause, speed and seek.

use ramjet::clock::Clock;
use ramjet::input::Choice;
use ramjet::math::{Ticks, progress, ticks};
use ramjet::modes::expedition::Route;
use ramjet::replay::Playback;
use ramjet::run::Stage;
use ramjet::save::Store;
use serde_json::Value;

use super::chart::Chart;
use crate::client::audio::Sound;
use crate::client::controls::Action;
use crate::client::draw::color::{DIM, GOLD, HURT, PLAYER, SCRAP, WHITE};
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::{Moment, Scene};
use crate::client::{Context, platform};

/// Times faster, times slower and the label, in the order that the button steps through them.
const SPEEDS: [(u32, f32, &str); 5] =
    [(1, 1.0, "1×"), (2, 1.0, "2×"), (4, 1.0, "4×"), (1, 0.25, "0.25×"), (1, 0.5, "0.5×")];
const SKIP_TICKS: u32 = ticks(10.0);
/// A seek may use this much of each frame.
const SEEK_MILLISECONDS: f64 = 40.0;
/// Ticks played between two looks at the clock.
const SEEK_SLICE: u32 = 20;
/// The time that a player took over a choice is not recorded, so each is shown for this long.
const QUESTION_SECONDS: f32 = 1.3;
/// A narrower bar has its buttons on a row of their own.
const ONE_ROW_WIDTH: f32 = 520.0;

struct Viewer {
    store: Store,
    playback: Playback,
    /// `None` during a seek.
    scene: Option<Scene>,
    chart: Chart,
    clock: Clock,
    paused: bool,
    speed: usize,
    /// How long the open question has been on show.
    question_age: f32,
    /// Where a finger is holding the seek bar, as a tick.
    scrub: Option<u32>,
}

pub fn watch(cx: &mut Context, store: &Store, playback: Playback) -> Box<dyn Screen> {
    Box::new(Viewer {
        scene: Some(Scene::new(cx, store, playback.run())),
        store: store.clone(),
        chart: Chart::new(&playback.replay().ghost()),
        playback,
        clock: Clock::default(),
        paused: false,
        speed: 0,
        question_age: 0.0,
        scrub: None,
    })
}

impl Viewer {
    fn is_over(&self) -> bool {
        self.playback.tick() == self.playback.length()
    }

    /// The tick that the bar points at.
    fn position(&self) -> u32 {
        self.scrub.or(self.playback.seeking()).unwrap_or(self.playback.tick())
    }

    fn share_of(&self, tick: u32) -> f32 {
        tick as f32 / self.playback.length().max(1) as f32
    }

    fn seek(&mut self, tick: u32) {
        self.playback.seek(tick);
        (self.scene, self.question_age) = (None, 0.0);
    }

    fn catch_up(&mut self, cx: &mut Context) {
        cx.pace.stir();
        let deadline = platform::milliseconds() + SEEK_MILLISECONDS;
        while !self.playback.catch_up(SEEK_SLICE) && platform::milliseconds() < deadline {}
        if self.playback.seeking().is_none() {
            self.scene = Some(Scene::new(cx, &self.store, self.playback.run()));
        }
    }

    /// Plays the ticks that are due, and returns the moment to draw.
    fn advance(&mut self, cx: &mut Context) -> Moment {
        let (repeats, slowing, _) = SPEEDS[self.speed];
        let frame = if self.paused { 0.0 } else { cx.seconds * slowing };
        let seconds = self.scene.as_mut().map_or(0.0, |scene| scene.seconds(self.playback.run(), frame));
        self.question_age += frame * repeats as f32;
        // The clock drops whatever is over 0.1 s, so a fast speed winds it several times.
        let due: u32 = (0..repeats).map(|_| self.clock.advance(seconds.into())).sum();
        (0..due).for_each(|_| self.step(cx));
        let blend = if self.is_over() { 1.0 } else { self.clock.blend() };
        Moment { blend, seconds: seconds * repeats as f32, ghost: None, live: false }
    }

    fn step(&mut self, cx: &mut Context) {
        if coming_pick(&self.playback).is_some() && self.question_age < QUESTION_SECONDS {
            return;
        }
        let cuts = self.playback.cuts();
        if !self.playback.step() {
            return;
        }
        self.question_age = 0.0;
        match &mut self.scene {
            Some(scene) if cuts == self.playback.cuts() => {
                scene.react(cx, self.playback.run(), self.playback.input())
            }
            _ => self.scene = Some(Scene::new(cx, &self.store, self.playback.run())),
        }
    }

    /// Draws the run, with its HUD clear of the `bar`.
    fn show(&mut self, cx: &mut Context, bar: Rect) {
        let moment = self.advance(cx);
        let above = Rect { h: bar.y + GAP - cx.safe.y, ..cx.safe };
        let flown = self.share_of(self.playback.tick());
        if self.paused || self.is_over() || self.scene.is_none() {
            cx.audio.muffle();
        }
        let Some(scene) = &mut self.scene else {
            cx.menu_sky();
            return self.chart.draw(&mut cx.paint, above.inset(60.0), flown);
        };
        scene.draw(cx, self.playback.run(), moment);
        let whole = std::mem::replace(&mut cx.safe, above);
        scene.hud(cx, self.playback.run(), moment);
        cx.safe = whole;
        cx.paint.on_screen();
        if let Some((name, text)) = coming_pick(&self.playback) {
            cx.prompt(&name.to_uppercase(), text, GOLD, 1.0);
        }
    }

    fn transport(&mut self, cx: &mut Context, row: Rect) {
        let place = |index| row.column(index, 4, GAP / 2.0);
        if cx.button("rewind", place(0), Button::new("−10")) {
            self.seek(self.position().saturating_sub(SKIP_TICKS));
        }
        let icon = match (self.is_over(), self.paused) {
            (true, _) => icons::RETRY,
            (false, true) => icons::PLAY,
            (false, false) => icons::PAUSE,
        };
        let by_key = cx.controls.pressed(Action::Pause) && !cx.wants_back();
        if cx.button("pause", place(1), Button::new("").icon(icon).primary()) || by_key {
            self.paused = !self.paused && !self.is_over();
            if self.is_over() {
                self.seek(0);
            }
        }
        if cx.button("forward", place(2), Button::new("+10")) {
            self.seek(self.position() + SKIP_TICKS);
        }
        if cx.button("speed", place(3), Button::new(SPEEDS[self.speed].2).selected(self.speed != 0)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    fn seek_bar(&mut self, cx: &mut Context, rect: Rect) {
        let response = cx.widget("seek", rect);
        cx.panel(rect);
        cx.focus_ring(rect, response);
        let mut words = rect.inset_by(14.0, 5.0);
        let track = words.cut_bottom(15.0).inset_by(0.0, 5.0);
        let length = self.playback.length();
        // Going back means playing from the start, so the seek waits for the finger to lift.
        let held = response.held.map(|at| (progress(track.x, track.right(), at.x) * length as f32) as u32);
        let stepped = cx.ui.take_step(|step| response.focused && step.x != 0.0);
        let stepped =
            stepped.map(|step| (self.position() as f32 + step.x * length as f32 / 20.0).ceil() as u32);
        let released = std::mem::replace(&mut self.scrub, held).filter(|_| held.is_none());
        if let Some(tick) = released.or(stepped) {
            cx.audio.play(Sound::UiMove);
            self.seek(tick);
        }
        cx.meter(track, self.share_of(self.playback.tick()), PLAYER);
        cx.paint.disc(track.at(self.share_of(self.position()), 0.5), 6.0 + response.warmth * 1.5, WHITE);
        self.seek_bar_words(cx, words);
    }

    fn seek_bar_words(&self, cx: &mut Context, row: Rect) {
        let time = format!("{} / {}", Ticks(self.position()).clock(), Ticks(self.playback.length()).clock());
        cx.paint.label(&time, row, Type::new(14.0).bold());
        let (status, color) = match self.playback.divergence() {
            Some(_) => ("DOES NOT MATCH", HURT),
            None if self.scene.is_none() => ("SEEKING", PLAYER),
            None if self.is_over() && self.playback.replay().was_resumed() => ("VERIFIED, BUT RESUMED", DIM),
            None if self.is_over() => ("VERIFIED", SCRAP),
            None => ("REPLAY", DIM),
        };
        cx.paint.label(status, row, Type::new(12.0).bold().spaced().right().color(color));
    }
}

/// The name and text of the card or route that the next tick takes.
fn coming_pick(playback: &Playback) -> Option<(&str, &str)> {
    let (Stage::Expedition(expedition), Choice::Take(index)) =
        (playback.run().stage(), playback.next_choice()?)
    else {
        return None;
    };
    match expedition.offer() {
        Some(offer) => offer.cards.get(usize::from(index)).map(|card| (&*card.title, &*card.text)),
        None => Route::ALL
            .get(usize::from(index))
            .filter(|_| expedition.is_frozen())
            .map(|route| (route.name(), route.text())),
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        if self.scene.is_none() {
            self.catch_up(cx);
        }
        let mut area = cx.hud_area();
        let one_row = area.w >= ONE_ROW_WIDTH;
        let height = if one_row { TARGET } else { TARGET * 2.0 + GAP };
        let mut bar = area.cut_bottom(height).at_most(820.0, height);
        self.show(cx, bar);
        let buttons =
            if one_row { bar.cut_left(232.0 + GAP).cut_left(232.0) } else { bar.cut_bottom(TARGET) };
        self.transport(cx, buttons);
        self.seek_bar(cx, bar.cut_top(TARGET));
        if cx.button("back", area.cut_top(TARGET).cut_right(TARGET), Button::new("").icon(icons::CROSS))
            || cx.wants_back()
        {
            cx.back();
        }
    }

    fn suspend(&mut self, _: &mut Context, _: &mut Nav) {
        self.paused = true;
    }

    fn describe(&self, state: &mut Value) {
        if let Some(scene) = &self.scene {
            scene.describe(self.playback.run(), state);
        }
        state["tick"] = self.playback.tick().into();
        state["length"] = self.playback.length().into();
        state["paused"] = self.paused.into();
        state["seeking"] = self.scene.is_none().into();
        state["resumed"] = self.playback.replay().was_resumed().into();
        state["diverged"] = self.playback.divergence().is_some().into();
    }
}
