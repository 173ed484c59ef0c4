//! Watching a replay: pause, speed and seek, taking it over, and choosing a clip.

use ramjet::attempt::Plan;
use ramjet::math::{Ticks, ticks};
use ramjet::modes::Outcome;
use ramjet::replay::{Playback, TEN_SECONDS, Timeline};
use ramjet::save::Store;
use serde_json::Value;

use super::filming::Filming;
use super::projector::{Projector, Rate};
use super::seek_bar::{BAR_HEIGHT, SeekBar};
use crate::client::Context;
use crate::client::controls::Action;
use crate::client::draw::color::GOLD;
use crate::client::draw::{Rect, icons};
use crate::client::platform::{self, Medium};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};

/// Times faster, times slower and the label, in the order that the button steps through them.
const SPEEDS: [(u32, f32, &str); 5] =
    [(1, 1.0, "1×"), (2, 1.0, "2×"), (4, 1.0, "4×"), (1, 0.25, "0.25×"), (1, 0.5, "0.5×")];
const STILL: Rate = Rate { repeats: 1, slowing: 0.0, lingers: false };
/// The milliseconds of each frame that go to scouting, while playing and while standing still.
const SCOUTING: [f64; 2] = [4.0, 12.0];
/// A narrower bar has its buttons on a row of their own.
const ONE_ROW_WIDTH: f32 = 600.0;
const BUTTONS_WIDTH: f32 = 336.0;
const SHORTEST_CLIP: u32 = ticks(1.0);
const LONGEST_CLIP: u32 = ticks(60.0);

/// Something to do with a replay, without stopping to watch it.
#[derive(Clone, Copy)]
pub enum Errand {
    TakeOver(u32),
    Clip([u32; 2]),
}

enum Task {
    Watching,
    /// Watching, with the first and last tick of a clip to set.
    Trimming([u32; 2]),
    Filming(Filming),
    /// As soon as the seek arrives.
    TakingOver,
}

struct Viewer {
    projector: Projector,
    bar: SeekBar,
    task: Task,
    /// It was opened for one task, and closes after it.
    is_on_errand: bool,
    makes_clips: bool,
    paused: bool,
    speed: usize,
}

pub fn watch(store: &Store, playback: Playback) -> Box<dyn Screen> {
    Box::new(Viewer::new(store, playback))
}

/// `flown` is the timeline that was kept while the replay was flown, whose stills spare a long seek.
pub fn errand(store: &Store, playback: Playback, flown: &Timeline, errand: Errand) -> Box<dyn Screen> {
    let mut viewer = Viewer { is_on_errand: true, ..Viewer::new(store, playback) };
    viewer.projector.reel.adopt(flown);
    viewer.begin(errand);
    Box::new(viewer)
}

impl Viewer {
    fn new(store: &Store, playback: Playback) -> Self {
        Self {
            projector: Projector::new(store, playback),
            bar: SeekBar::default(),
            task: Task::Watching,
            is_on_errand: false,
            makes_clips: platform::clip_medium() != Medium::None,
            paused: false,
            speed: 0,
        }
    }

    fn begin(&mut self, errand: Errand) {
        self.paused = true;
        self.task = match errand {
            Errand::Clip(stretch) => Task::Filming(Filming::new(&mut self.projector, stretch)),
            Errand::TakeOver(tick) => {
                self.projector.seek(tick);
                Task::TakingOver
            }
        };
    }

    fn watch(&mut self, cx: &mut Context) {
        let mut area = cx.hud_area();
        let one_row = area.w >= ONE_ROW_WIDTH;
        let height = if one_row { BAR_HEIGHT } else { BAR_HEIGHT + GAP + TARGET };
        let mut bar = area.cut_bottom(height).at_most(1000.0, height);
        let stretch = if let Task::Trimming(stretch) = self.task { Some(stretch) } else { None };
        let trim = stretch.map(|_| area.cut_bottom(TARGET + GAP).cut_top(TARGET).at_most(460.0, TARGET));
        let is_still = self.paused || self.bar.is_held();
        let (repeats, slowing, _) = SPEEDS[self.speed];
        let rate = Rate { repeats, slowing: if is_still { 0.0 } else { slowing }, lingers: true };
        self.projector.show(cx, rate, Rect { h: area.bottom() + GAP - cx.safe.y, ..cx.safe });
        if !self.projector.is_seeking() {
            self.projector.scout(cx, SCOUTING[usize::from(is_still || self.projector.is_over())]);
        }
        let mut buttons = if one_row {
            bar.cut_left(BUTTONS_WIDTH + GAP).cut_left(BUTTONS_WIDTH).at_most(BUTTONS_WIDTH, TARGET)
        } else {
            bar.cut_bottom(TARGET)
        };
        let (take_over, clip) =
            (buttons.cut_left(96.0), buttons.cut_left(48.0 * f32::from(self.makes_clips)));
        self.transport(cx, buttons);
        self.time_buttons(cx, take_over, clip);
        self.bar.frame(cx, &mut self.projector, bar.cut_top(BAR_HEIGHT), stretch);
        if let Some((row, stretch)) = trim.zip(stretch).filter(|_| matches!(self.task, Task::Trimming(_))) {
            self.trim(cx, row, stretch);
        }
        let close =
            cx.button("back", area.cut_top(TARGET).cut_right(TARGET), Button::new("").icon(icons::CROSS));
        if close || cx.wants_back() {
            cx.back();
        }
    }

    fn transport(&mut self, cx: &mut Context, row: Rect) {
        let place = |index| row.column(index, 4, GAP / 2.0);
        let (position, is_over) = (self.projector.position(), self.projector.is_over());
        if cx.button("rewind", place(0), Button::new("−10")) {
            self.projector.seek(position.saturating_sub(TEN_SECONDS));
        }
        let icon = match (is_over, self.paused) {
            (true, _) => icons::RETRY,
            (false, true) => icons::PLAY,
            (false, false) => icons::PAUSE,
        };
        let by_key = cx.controls.pressed(Action::Pause) && !cx.wants_back();
        if cx.button("pause", place(1), Button::new("").icon(icon).primary()) || by_key {
            self.paused = !self.paused && !is_over;
            if is_over {
                self.projector.seek(0);
            }
        }
        if cx.button("forward", place(2), Button::new("+10")) {
            self.projector.seek(position + TEN_SECONDS);
        }
        if cx.button("speed", place(3), Button::new(SPEEDS[self.speed].2).selected(self.speed != 0)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    fn time_buttons(&mut self, cx: &mut Context, mut take_over: Rect, mut clip: Rect) {
        let (reel, position) = (&self.projector.reel, self.projector.position());
        // Nothing is left to fly once the outcome is settled, so that offers the ending again.
        let is_settled = reel.head().run().outcome() != Outcome::Unfinished;
        let from = if is_settled { reel.timeline().ending() } else { position };
        let button = Button::new("Take over").color(GOLD).enabled(!is_settled || reel.is_scouted());
        if cx.button("take-over", take_over.cut_left(92.0), button) {
            self.begin(Errand::TakeOver(from));
        }
        let is_trimming = matches!(self.task, Task::Trimming(_));
        let button = Button::new("").icon(icons::CAMERA).color(GOLD).selected(is_trimming);
        if self.makes_clips && cx.button("clip", clip.cut_left(TARGET), button) {
            let end = (position + TEN_SECONDS).min(self.projector.length());
            self.task = if is_trimming {
                Task::Watching
            } else {
                Task::Trimming([end.saturating_sub(TEN_SECONDS), end])
            };
            self.paused = true;
        }
    }

    /// Each end of the clip is set to the moment on show, and pushes the other if it must.
    fn trim(&mut self, cx: &mut Context, row: Rect, [mut from, mut to]: [u32; 2]) {
        let (reel, here, length) = (&self.projector.reel, self.projector.position(), self.projector.length());
        let place = |index| row.column(index, 4, GAP / 2.0);
        if cx.button(
            "clip-best",
            place(0),
            Button::new("Best").icon(icons::STAR).color(GOLD).enabled(reel.is_scouted()),
        ) {
            [from, to] = reel.timeline().highlight();
            self.projector.seek(from);
        }
        if cx.button("clip-from", place(1), Button::new("From here")) {
            from = here.min(length.saturating_sub(SHORTEST_CLIP));
            to = if to < from + SHORTEST_CLIP { from + TEN_SECONDS } else { to }
                .min(from + LONGEST_CLIP)
                .min(length);
        }
        if cx.button("clip-to", place(2), Button::new("To here")) {
            to = here.max(SHORTEST_CLIP).min(length);
            from = if to < from + SHORTEST_CLIP {
                to.saturating_sub(TEN_SECONDS)
            } else {
                from.max(to.saturating_sub(LONGEST_CLIP))
            };
        }
        self.task = Task::Trimming([from, to]);
        let label = format!("Save {}", Ticks(to - from).clock());
        if cx.button("clip-save", place(3), Button::new(&label).color(GOLD).selected(true)) {
            self.begin(Errand::Clip([from, to]));
        }
    }

    fn hand_over(&mut self, cx: &mut Context, nav: &mut Nav) {
        self.projector.show(cx, STILL, cx.safe);
        if self.projector.is_seeking() {
            return;
        }
        match self.projector.reel.take_over().map(Plan::taking_over) {
            Ok(plan) if self.is_on_errand => nav.play_instead(plan),
            Ok(plan) => nav.play(plan),
            Err(divergence) => cx.notify(&format!("It cannot be taken over: {divergence}.")),
        }
        self.task = Task::Watching;
    }

    fn give_up_task(&mut self, cx: &mut Context) {
        if let Task::Filming(_) = std::mem::replace(&mut self.task, Task::Watching) {
            platform::end_clip(false);
            cx.notify("The clip was cancelled.");
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        match &mut self.task {
            Task::Watching if self.is_on_errand => {
                self.projector.show(cx, STILL, cx.safe);
                return cx.back();
            }
            Task::Watching | Task::Trimming(_) => return self.watch(cx),
            Task::TakingOver => self.hand_over(cx, nav),
            Task::Filming(filming) => {
                if filming.frame(cx, &mut self.projector) {
                    self.task = Task::Watching;
                }
            }
        }
        // A long seek can be given up. Once the clip is rolling, the page has the button.
        let corner = cx.hud_area().cut_top(TARGET).cut_right(TARGET);
        let close =
            self.projector.is_seeking() && cx.button("back", corner, Button::new("").icon(icons::CROSS));
        if close || cx.wants_back() {
            self.give_up_task(cx);
        }
    }

    fn suspend(&mut self, cx: &mut Context, _: &mut Nav) {
        self.paused = true;
        if let Task::Filming(_) = self.task {
            self.give_up_task(cx);
        }
    }

    fn describe(&self, state: &mut Value) {
        self.projector.describe(state);
        state["paused"] = self.paused.into();
        state["filming"] = matches!(self.task, Task::Filming(_)).into();
        if let Task::Trimming(stretch) = self.task {
            state["clip"] = stretch[..].into();
        }
    }
}
