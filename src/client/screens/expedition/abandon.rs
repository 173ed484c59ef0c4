//! Offers a suspended run back before a new one starts.

use ramjet::attempt::{self, Plan};
use ramjet::replay::daily::Day;
use ramjet::save::Store;
use ramjet::save::expedition::{MOST_SUSPENDED, SavedRun, Suspended};

use super::waiting::{ROW_HEIGHT, draw_run};
use crate::client::draw::color::{DIM, HURT};
use crate::client::draw::{Type, icons};
use crate::client::screens::flight::announce;
use crate::client::screens::{Go, Nav, Place, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::{Context, platform};

struct Abandon {
    store: Store,
    waiting: SavedRun,
    plan: Plan,
    /// Whether the first and last buttons change places, to keep giving up from under the finger that asked.
    swapped: Option<bool>,
}

pub fn question_before(store: &Store, waiting: &SavedRun, plan: Plan) -> Box<dyn Screen> {
    Box::new(Abandon { store: store.clone(), waiting: waiting.clone(), plan, swapped: None })
}

impl Screen for Abandon {
    fn name(&self) -> &'static str {
        "abandon"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        let (body, _) = cx.page("A run is waiting");
        let (id, today) = (self.waiting.id(), Day(platform::utc_day()));
        let has_room = !self.store.get::<Suspended>().is_full();
        let mut room = body.at_most(360.0, ROW_HEIGHT + 30.0 + 3.0 * (TARGET + GAP) + 8.0);
        let card = room.cut_top(ROW_HEIGHT);
        cx.panel(card);
        draw_run(cx, &self.waiting, card);
        let note = match has_room {
            true => format!("Up to {MOST_SUSPENDED} runs can wait at once."),
            false => format!("{MOST_SUSPENDED} runs are waiting, which is all that can."),
        };
        cx.paint.label(&note, room.cut_top(38.0), Type::new(14.0).centered().color(DIM));

        let mut rows = [0, 1, 2].map(|row| room.row(row, 3, GAP));
        if *self.swapped.get_or_insert_with(|| cx.ui.is_under_finger(rows[2])) {
            rows.swap(0, 2);
        }
        if cx.button("continue", rows[0], Button::new("Continue it").icon(icons::PLAY).primary()) {
            nav.go(Go::Instead(Place::Suspended(id)));
        }
        if cx.button(
            "keep",
            rows[1],
            Button::new("Keep it and start another").icon(icons::SHIP).enabled(has_room),
        ) {
            nav.play_instead(self.plan.clone());
        }
        if cx.button(
            "abandon",
            rows[2],
            Button::new("Give it up and start anew").icon(icons::CROSS).color(HURT),
        ) {
            announce(cx, &attempt::give_up(&self.store, id, today));
            nav.play_instead(self.plan.clone());
        }
    }
}
