//! Shows a reel: plays it against the clock, and seeks and scouts a little in each frame.

use ramjet::clock::Clock;
use ramjet::input::Choice;
use ramjet::modes::expedition::{self, Route};
use ramjet::replay::{Playback, Reel};
use ramjet::run::Stage;
use ramjet::save::Store;
use serde_json::Value;

use super::chart::Chart;
use crate::client::draw::Rect;
use crate::client::draw::color::GOLD;
use crate::client::views::{Moment, Scene};
use crate::client::{Context, platform};

/// A seek may use this much of each frame.
const SEEK_MILLISECONDS: f64 = 60.0;
/// Ticks played between two looks at the clock.
const SLICE: u32 = 10;
/// The time that a player took over a choice is not recorded, so each is shown for this long.
const QUESTION_SECONDS: f32 = 1.3;

pub struct Projector {
    pub reel: Reel,
    store: Store,
    /// `None` during a seek.
    scene: Option<Scene>,
    chart: Chart,
    clock: Clock,
    /// How long the open question has been on show.
    question_age: f32,
}

/// How fast to play.
#[derive(Clone, Copy)]
pub struct Rate {
    /// Times faster.
    pub repeats: u32,
    /// Times slower, or 0 to stand still.
    pub slowing: f32,
    /// Whether to stop and name each card.
    pub lingers: bool,
}

impl Projector {
    pub fn new(store: &Store, playback: Playback) -> Self {
        Self {
            store: store.clone(),
            scene: None,
            chart: Chart::new(&playback.replay().ghost()),
            reel: Reel::new(playback),
            clock: Clock::default(),
            question_age: 0.0,
        }
    }

    pub fn tick(&self) -> u32 {
        self.reel.head().tick()
    }

    pub fn length(&self) -> u32 {
        self.reel.head().length()
    }

    /// The tick on show, or the one that is being sought.
    pub fn position(&self) -> u32 {
        self.reel.seeking().unwrap_or(self.tick())
    }

    pub fn share_of(&self, tick: u32) -> f32 {
        tick as f32 / self.length().max(1) as f32
    }

    pub fn is_seeking(&self) -> bool {
        self.scene.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.tick() == self.length()
    }

    pub fn seek(&mut self, tick: u32) {
        self.reel.seek(tick);
        (self.scene, self.question_age) = (None, 0.0);
    }

    /// Learns more of the timeline, for so long.
    pub fn scout(&mut self, cx: &mut Context, milliseconds: f64) {
        let deadline = platform::milliseconds() + milliseconds;
        while !self.reel.scout(SLICE) && platform::milliseconds() < deadline {
            cx.pace.stir();
        }
    }

    /// Plays the ticks that are due and covers the screen, with the run's HUD inside `room`.
    pub fn show(&mut self, cx: &mut Context, rate: Rate, room: Rect) {
        if self.is_seeking() {
            self.catch_up(cx);
        }
        let moment = self.advance(cx, rate);
        if rate.slowing == 0.0 || self.is_over() || self.is_seeking() {
            cx.audio.muffle();
        }
        let reached = self.reel.scouted().min(self.position()).max(self.tick());
        let (head, flown) = (self.reel.head(), self.share_of(reached));
        let Some(scene) = &mut self.scene else {
            cx.menu_sky();
            return self.chart.draw(&mut cx.paint, room.inset(60.0), flown);
        };
        scene.draw(cx, head.run(), moment);
        let whole = std::mem::replace(&mut cx.safe, room);
        scene.hud(cx, head.run(), moment);
        cx.safe = whole;
        cx.paint.on_screen();
        if let Some((name, text)) = coming_pick(head).filter(|_| rate.lingers) {
            cx.prompt(&name.to_uppercase(), text, GOLD, 1.0);
        }
    }

    pub fn describe(&self, state: &mut Value) {
        let head = self.reel.head();
        if let Some(scene) = &self.scene {
            scene.describe(head.run(), state);
        }
        state["tick"] = self.tick().into();
        state["length"] = self.length().into();
        state["scouted"] = self.reel.scouted().into();
        state["seeking"] = self.is_seeking().into();
        state["resumed"] = head.replay().was_resumed().into();
        state["diverged"] = self.reel.divergence().is_some().into();
        state["marks"] = self.reel.timeline().marks().iter().map(|mark| mark.name.as_str()).collect();
    }

    fn catch_up(&mut self, cx: &mut Context) {
        cx.pace.stir();
        let deadline = platform::milliseconds() + SEEK_MILLISECONDS;
        while !self.reel.catch_up(SLICE) && platform::milliseconds() < deadline {}
        if self.reel.seeking().is_none() {
            self.cut(cx);
        }
    }

    fn cut(&mut self, cx: &mut Context) {
        self.scene = Some(Scene::cut_to(cx, &self.store, self.reel.head().run()));
    }

    fn advance(&mut self, cx: &mut Context, Rate { repeats, slowing, lingers }: Rate) -> Moment {
        let frame = cx.seconds * slowing;
        let seconds = self.scene.as_mut().map_or(0.0, |scene| scene.seconds(self.reel.head().run(), frame));
        self.question_age += if lingers { frame * repeats as f32 } else { QUESTION_SECONDS };
        // The clock drops whatever is over 0.1 s, so a fast speed winds it several times.
        let due: u32 = (0..repeats).map(|_| self.clock.advance(seconds.into())).sum();
        (0..due).for_each(|_| self.step(cx));
        let blend = if self.is_over() { 1.0 } else { self.clock.blend() };
        Moment { blend, seconds: seconds * repeats as f32, ghost: None, live: false }
    }

    fn step(&mut self, cx: &mut Context) {
        let cuts = self.reel.head().cuts();
        let is_asking = coming_pick(self.reel.head()).is_some() && self.question_age < QUESTION_SECONDS;
        if is_asking || !self.reel.step() {
            return;
        }
        self.question_age = 0.0;
        let head = self.reel.head();
        match &mut self.scene {
            Some(scene) if cuts == head.cuts() => scene.react(cx, head.run(), head.input()),
            _ => self.cut(cx),
        }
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
        // The rest of the index is the choice of sector.
        None => Some(Route::ALL[usize::from(index) % Route::ALL.len()])
            .filter(|_| expedition.stage() == expedition::Stage::Route && !expedition.is_refitting())
            .map(|route| (route.name(), route.text())),
    }
}
