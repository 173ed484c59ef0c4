//! A run that is over, as every results screen gets it.

use ramjet::attempt::Plan;
use ramjet::modes::Outcome;
use ramjet::replay::Recorder;
use ramjet::run::Run;
use ramjet::save::Store;
use serde_json::Value;

use super::flight::Flight;
use super::{Nav, replays};
use crate::client::Context;
use crate::client::draw::{Rect, icons};
use crate::client::ui::{Button, GAP};

pub struct Finished(Flight);

impl Finished {
    pub(super) fn new(flight: Flight) -> Self {
        Self(flight)
    }

    pub fn run(&self) -> &Run {
        self.0.attempt.run()
    }

    pub fn recorder(&self) -> &Recorder {
        self.0.attempt.recorder()
    }

    pub fn store(&self) -> &Store {
        self.0.attempt.store()
    }

    pub fn plan(&self) -> &Plan {
        self.0.attempt.plan()
    }

    /// Whether the run may touch records and unlocks.
    pub fn counts(&self) -> bool {
        self.0.attempt.counts()
    }

    /// Draws the scene where it stopped, darkened, for the results to stand on.
    pub fn backdrop(&mut self, cx: &mut Context) {
        let moment = self.0.moment(cx.seconds);
        self.0.scene.draw(cx, self.0.attempt.run(), moment);
        cx.dim(0.76 * cx.entrance(0.0));
        cx.paint.opacity = cx.entrance(0.0);
    }

    /// A row of Back, Share and Retry. With a label for `next`, that is the main button instead, and
    /// the result says whether it was pressed.
    pub fn buttons(&self, cx: &mut Context, nav: &mut Nav, mut row: Rect, next: Option<&str>) -> bool {
        let roomy = row.w > 520.0;
        let mut small = |cx: &mut Context, id, label, icon| {
            let rect = row.cut_left(if roomy { 112.0 } else { 54.0 });
            row.cut_left(GAP);
            cx.button(id, rect, Button::new(if roomy { label } else { "" }).icon(icon))
        };
        if small(cx, "back", "Back", icons::BACK) || cx.wants_back() {
            cx.back();
        }
        if small(cx, "share", "Share", icons::SHARE) {
            nav.open(replays::share(self.store(), self.recorder().replay()));
        }
        let again = if self.run().outcome() == Outcome::Won { "Again" } else { "Retry" };
        let retry = match next {
            Some(_) => small(cx, "retry", "Retry", icons::RETRY),
            None => cx.button("retry", row, Button::new(again).icon(icons::RETRY).primary()),
        };
        if retry {
            nav.play_instead(self.plan().again(self.store()));
        }
        next.is_some_and(|label| cx.button("next", row, Button::new(label).icon(icons::PLAY).primary()))
    }

    /// For the results screen's own `describe`.
    pub fn describe(&self, state: &mut Value) {
        self.0.scene.describe(self.run(), state);
    }
}
