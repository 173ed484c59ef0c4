//! All that can be done with one recorded run: watch it, save it, and pass it on.

use std::rc::Rc;

use ramjet::modes::Outcome;
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::replay::{Playback, Replay};
use ramjet::save::Store;
use serde_json::Value;

use super::poster::{Poster, beside, next_row};
use super::sending::{OFFER_HEIGHT, offer};
use super::wording::file_stem;
use super::{daily, invitation, viewer};
use crate::client::audio::Theme;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::Line;
use crate::client::draw::art::Shape::Path;
use crate::client::draw::color::GOLD;
use crate::client::draw::{Rect, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::{Context, platform};

const WATCH_HEIGHT: f32 = 54.0;
const SAVE: Art = &[
    (Line, Path(&[[0.0, -0.85], [0.0, 0.3]])),
    (Line, Path(&[[-0.45, -0.1], [0.0, 0.35], [0.45, -0.1]])),
    (Line, Path(&[[-0.8, 0.4], [-0.8, 0.85], [0.8, 0.85], [0.8, 0.4]])),
];

struct Share {
    store: Store,
    replay: Rc<Replay>,
    poster: Poster,
    can_watch: bool,
    /// Whether it was flown alone on a fixed course.
    has_ghost: bool,
    /// The day whose daily run it is, once it is over.
    daily: Option<Day>,
}

pub fn share(store: &Store, replay: Replay) -> Box<dyn Screen> {
    Box::new(Share::new(store, replay))
}

/// A replay from a file. It starts playing at once if it can, and its page is behind it.
pub(super) fn received(nav: &mut Nav, store: &Store, replay: Replay) -> Box<dyn Screen> {
    let share = Share::new(store, replay);
    let Ok(playback) = Playback::new(share.replay.clone()) else { return Box::new(share) };
    nav.open(Box::new(share));
    viewer::watch(store, playback)
}

impl Share {
    fn new(store: &Store, replay: Replay) -> Self {
        let (replay, today) = (Rc::new(replay), Day(platform::utc_day()));
        let ghost = replay.ghost();
        let setup = ghost.challenge.setup().ok();
        let obstacle = Playback::new(replay.clone()).err();
        let mut poster = Poster::new(&ghost.challenge, Some(&ghost));
        poster.warning =
            obstacle.as_ref().map(|why| format!("This run cannot be watched or verified: {why:.200}."));
        Self {
            store: store.clone(),
            poster,
            can_watch: obstacle.is_none(),
            has_ghost: setup.as_ref().is_some_and(|setup| setup.has_ghosts()),
            daily: setup
                .and_then(|setup| today.daily_of(&setup, replay.summary.seed))
                .filter(|_| replay.summary.outcome != Outcome::Unfinished)
                .filter(|_| replay.summary.taken_over_at().is_none()),
            replay,
        }
    }

    fn buttons_height(&self) -> f32 {
        let last = if self.has_ghost { OFFER_HEIGHT + GAP } else { self.daily.map_or(0.0, |_| TARGET + GAP) };
        WATCH_HEIGHT + TARGET + OFFER_HEIGHT + GAP * 2.0 + last
    }

    fn buttons(&self, cx: &mut Context, nav: &mut Nav, mut column: Rect) {
        let watch = Button::new("Watch").icon(icons::PLAY).primary().enabled(self.can_watch);
        if cx.button("watch", next_row(&mut column, WATCH_HEIGHT), watch)
            && let Ok(playback) = Playback::new(self.replay.clone())
        {
            nav.open(viewer::watch(&self.store, playback));
        }
        let row = next_row(&mut column, TARGET);
        let attempt = Button::new(if self.has_ghost { "Race it" } else { "Beat it" }).icon(icons::TROPHY);
        if cx.button("attempt", row.column(0, 2, GAP), attempt) {
            invitation::attempt(
                cx,
                nav,
                &self.replay.challenge(),
                self.has_ghost.then(|| self.replay.ghost()),
            );
        }
        if cx.button("save", row.column(1, 2, GAP), Button::new("Save file").icon(SAVE)) {
            platform::save_file(
                &format!("{}.replay", file_stem(&self.replay.summary)),
                &self.replay.to_text(),
            );
        }
        let challenge = || Shared::Challenge(self.replay.challenge());
        offer(cx, "challenge", "Challenge a friend", next_row(&mut column, OFFER_HEIGHT), &challenge);
        if self.has_ghost {
            offer(cx, "ghost", "Send the ghost", column, &|| Shared::Ghost(self.replay.ghost()));
        } else if let Some(day) = self.daily
            && cx.button(
                "daily-result",
                column,
                Button::new("Daily result").icon(icons::CALENDAR).color(GOLD),
            )
        {
            daily::show_result(&self.store, day, &self.replay.summary);
        }
    }
}

impl Screen for Share {
    fn name(&self) -> &'static str {
        "share"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let (picture, buttons) = beside(cx.page("Replay").0, self.buttons_height());
        self.poster.draw(cx, picture);
        self.buttons(cx, nav, buttons);
    }

    fn describe(&self, state: &mut Value) {
        state["score"] = self.replay.summary.score.into();
        state["warning"] = self.poster.warning.clone().into();
    }
}
