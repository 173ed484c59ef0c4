//! A run that is over, as every results screen gets it.

use std::rc::Rc;

use ramjet::attempt::Plan;
use ramjet::modes::Outcome;
use ramjet::replay::{Playback, Recorder};
use ramjet::run::Run;
use ramjet::save::Store;
use serde_json::Value;

use super::flight::Flight;
use super::replays::Errand;
use super::{Nav, replays};
use crate::client::Context;
use crate::client::draw::{Rect, icons};
use crate::client::platform::{self, Medium};
use crate::client::ui::{Button, GAP, TARGET};

/// A row of buttons this wide has room for the time machine's too.
const ONE_ROW_WIDTH: f32 = 600.0;

pub struct Finished {
    flight: Flight,
    highlight: [u32; 2],
    makes_clips: bool,
}

impl Finished {
    pub(super) fn new(flight: Flight) -> Self {
        Self {
            highlight: flight.timeline.highlight(),
            makes_clips: platform::clip_medium() != Medium::None,
            flight,
        }
    }

    pub fn run(&self) -> &Run {
        self.flight.attempt.run()
    }

    pub fn recorder(&self) -> &Recorder {
        self.flight.attempt.recorder()
    }

    pub fn store(&self) -> &Store {
        self.flight.attempt.store()
    }

    pub fn plan(&self) -> &Plan {
        self.flight.attempt.plan()
    }

    /// Whether the run may touch records and unlocks.
    pub fn counts(&self) -> bool {
        self.flight.attempt.counts()
    }

    /// Draws the scene where it stopped, darkened, for the results to stand on.
    pub fn backdrop(&mut self, cx: &mut Context) {
        let moment = self.flight.moment(cx.seconds);
        self.flight.scene.draw(cx, self.flight.attempt.run(), moment);
        cx.dim(0.76 * cx.entrance(0.0));
        cx.paint.opacity = cx.entrance(0.0);
    }

    /// A row of Back, Share and Retry. With a label for `next`, that is the main button instead, and
    /// the result says whether it was pressed.
    pub fn buttons(&self, cx: &mut Context, nav: &mut Nav, mut row: Rect, next: Option<&str>) -> bool {
        let roomy = row.w > 520.0;
        let width = if row.w >= ONE_ROW_WIDTH { (row.w * 0.14).min(112.0) } else { 112.0 };
        let extras = if self.is_one_row(row.w) { self.errands().count() } else { 0 };
        let small = |cx: &mut Context, row: &mut Rect, id, label, icon| {
            let rect = row.cut_left(if roomy { width } else { 54.0 });
            row.cut_left(GAP);
            cx.button(id, rect, Button::new(if roomy { label } else { "" }).icon(icon))
        };
        if small(cx, &mut row, "back", "Back", icons::BACK) || cx.wants_back() {
            cx.back();
        }
        if small(cx, &mut row, "share", "Share", icons::SHARE) {
            nav.open(replays::share(self.store(), self.recorder().replay()));
        }
        for (id, button, errand) in self.errands().take(extras) {
            let (width, button) = match errand {
                Errand::TakeOver(_) => (width + 40.0, button),
                _ if roomy => (width - 8.0, button),
                _ => (54.0, Button::new("").icon(icons::CAMERA)),
            };
            let rect = row.cut_left(width + GAP).cut_left(width);
            if cx.button(id, rect, button) {
                self.run_errand(cx, nav, errand);
            }
        }
        let again = if self.run().outcome() == Outcome::Won { "Again" } else { "Retry" };
        let retry = match next {
            Some(_) => small(cx, &mut row, "retry", "Retry", icons::RETRY),
            None => cx.button("retry", row, Button::new(again).icon(icons::RETRY).primary()),
        };
        if retry {
            nav.play_instead(self.plan().again(self.store()));
        }
        next.is_some_and(|label| cx.button("next", row, Button::new(label).icon(icons::PLAY).primary()))
    }

    /// The last ten seconds again, and a clip of the best ten. They take a row off the bottom of `body`, unless
    /// it is wide enough for `buttons` to hold them.
    pub fn buttons_above(&self, cx: &mut Context, nav: &mut Nav, body: &mut Rect) {
        let count = self.errands().count();
        if self.is_one_row(body.w) || count == 0 {
            return;
        }
        let row = body.cut_bottom(TARGET + GAP).cut_bottom(TARGET);
        for (index, (id, button, errand)) in self.errands().enumerate() {
            if cx.button(id, row.column(index, count, GAP), button) {
                self.run_errand(cx, nav, errand);
            }
        }
    }

    /// Clip alone is not worth a row of an Expedition's results, where the ship needs the room.
    fn is_one_row(&self, width: f32) -> bool {
        width >= ONE_ROW_WIDTH || (self.run().expedition().is_some() && self.run().outcome() == Outcome::Won)
    }

    fn errands(&self) -> impl Iterator<Item = (&'static str, Button<'static>, Errand)> {
        let (timeline, is_lost) = (&self.flight.timeline, self.run().outcome() == Outcome::Lost);
        let again =
            ("last-ten", Button::new("Fly last 10 s").icon(icons::SHIP), Errand::TakeOver(timeline.ending()));
        let clip = ("clip", Button::new("Clip").icon(icons::CAMERA), Errand::Clip(self.highlight));
        (is_lost && timeline.ending() > 0)
            .then_some(again)
            .into_iter()
            .chain(self.makes_clips.then_some(clip))
    }

    fn run_errand(&self, cx: &mut Context, nav: &mut Nav, errand: Errand) {
        let playback = match Playback::new(Rc::new(self.recorder().replay())) {
            Ok(playback) => playback,
            Err(cause) => return cx.notify(&format!("This run cannot be played again: {cause}.")),
        };
        // However often the ending is flown again, Back leads to the results of the run that counted.
        let replaces = matches!(errand, Errand::TakeOver(_)) && self.plan().from.is_some();
        let screen = replays::errand(self.store(), playback, &self.flight.timeline, errand);
        if replaces { nav.replace(screen) } else { nav.open(screen) }
    }

    /// For the results screen's own `describe`.
    pub fn describe(&self, state: &mut Value) {
        self.flight.scene.describe(self.run(), state);
    }
}
