//! Where a challenge or a ghost leads: what there is to beat, and one button to try.

use std::rc::Rc;

use ramjet::attempt::{Occasion, Plan};
use ramjet::replay::daily::Day;
use ramjet::replay::share::Shared;
use ramjet::replay::{Challenge, Ghost, library};
use ramjet::run::{Setup, Summary};
use ramjet::save::Store;
use serde_json::Value;

use super::poster::{Poster, beside, next_row};
use super::sending::{OFFER_HEIGHT, offer};
use super::wording::Wording;
use crate::client::audio::Theme;
use crate::client::draw::color::DIM;
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::{Context, platform};

const WORDS_HEIGHT: f32 = 62.0;
const BUTTON_HEIGHT: f32 = 58.0;

struct Invitation {
    challenge: Challenge,
    ghost: Option<Ghost>,
    poster: Poster,
    /// The friend's ghost that is kept for this course, if it is another, and where it is kept.
    rival: Option<(Ghost, Store)>,
    question: Option<Question>,
}

pub fn challenge(challenge: Challenge) -> Box<dyn Screen> {
    let mut poster = Poster::new(&challenge, None);
    if let Some(setup) = challenge.setup().ok().filter(|setup| setup.pack().carried_text().is_some()) {
        poster.warning = Some(format!("It is flown under a player's pack: {:.80}.", setup.pack().name));
    }
    Box::new(Invitation { poster, challenge, ghost: None, rival: None, question: None })
}

pub fn ghost(ghost: Ghost) -> Box<dyn Screen> {
    Box::new(Invitation::of_ghost(ghost))
}

/// A ghost from a code. It is kept, so that the code is needed only once, but takes another's place only if asked to.
pub fn friends_ghost(store: &Store, received: Ghost) -> Box<dyn Screen> {
    let kept = library::friends_ghost(store, &received);
    if kept.is_none() {
        library::keep_friends_ghost(store, &received);
    }
    let rival = kept.filter(|kept| *kept != received).map(|kept| (kept, store.clone()));
    Box::new(Invitation { rival, ..Invitation::of_ghost(received) })
}

impl Invitation {
    fn of_ghost(ghost: Ghost) -> Self {
        let poster = Poster::new(&ghost.challenge, Some(&ghost));
        Self { challenge: ghost.challenge.clone(), ghost: Some(ghost), poster, rival: None, question: None }
    }

    fn offer_to_keep(&mut self, cx: &mut Context, rect: Rect) {
        let Some((kept, _)) = &self.rival else { return };
        if cx.button("keep", rect, Button::new("Keep this ghost").icon(icons::FILM)) {
            let [old, new] = [kept.summary(), &self.challenge.summary].map(Wording::of);
            let detail =
                format!("One friend's ghost is kept for each course. The one that you have: {}.", old.detail);
            let table = vec![
                ["", "KEPT", "THIS ONE"].map(String::from),
                [format!("Its {}", old.unit), old.figure, new.figure],
            ];
            self.question = Some(
                Question::new("Replace the kept ghost?", detail, ["Replace", "Cancel"]).comparing(table),
            );
        }
    }

    fn answer(&mut self, cx: &mut Context, confirmed: bool) {
        self.question = None;
        if let (Some(ghost), Some((_, store))) = (&self.ghost, self.rival.take_if(|_| confirmed)) {
            library::keep_friends_ghost(&store, ghost);
            cx.notify("The ghost is kept under Replays.");
        }
    }
}

/// Starts the run that `challenge` describes.
pub fn attempt(cx: &mut Context, nav: &mut Nav, challenge: &Challenge, ghost: Option<Ghost>) {
    let setup = match challenge.setup() {
        Ok(setup) => setup,
        Err(cause) => return cx.notify(&format!("That run cannot be flown here: {cause}.")),
    };
    let (target, today) = (challenge.summary.clone(), Day(platform::utc_day()));
    // Someone else's hull and mods must not earn unlocks. The daily run's are everyone's.
    let is_daily = target.seed == today.seed() && setup == today.setup();
    let counts = !matches!(setup, Setup::Expedition(_)) || is_daily;
    let plan = Plan { seed: Some(target.seed), ghost: ghost.map(Rc::new), counts, ..Plan::new(setup) };
    nav.play(Plan { occasion: Occasion::Challenge(Box::new(target)), ..plan });
}

/// Whether `result` has beaten a challenge, as a sentence.
pub fn verdict(result: &Summary, target: &Summary) -> String {
    let Wording { figure, unit, .. } = Wording::of(target);
    if result.beats(target) {
        format!("You beat {figure}! Share your run to hit back.")
    } else {
        format!("The {unit} to beat is still {figure}.")
    }
}

impl Screen for Invitation {
    fn name(&self) -> &'static str {
        if self.ghost.is_some() { "ghost" } else { "challenge" }
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.6);
        if let Some(question) = &mut self.question {
            cx.menu_sky();
            return question.ask(cx).into_iter().for_each(|confirmed| self.answer(cx, confirmed));
        }
        let (title, words, call) = match self.ghost {
            Some(_) => (
                "Ghost",
                "It flies beside you, just as it flew here. Nothing can touch it.",
                "Race the ghost",
            ),
            None => (
                "Challenge",
                "The same craft, the same start and the same luck. Can you do better?",
                "Take it on",
            ),
        };
        let height = WORDS_HEIGHT
            + BUTTON_HEIGHT
            + OFFER_HEIGHT
            + GAP * 2.0
            + self.rival.as_ref().map_or(0.0, |_| TARGET + GAP);
        let (picture, mut column) = beside(cx.page(title).0, height);
        self.poster.draw(cx, picture);
        cx.paint.paragraph(
            words,
            next_row(&mut column, WORDS_HEIGHT).inset(6.0),
            Type::new(15.0).centered().color(DIM),
        );
        if cx.button(
            "accept",
            next_row(&mut column, BUTTON_HEIGHT),
            Button::new(call).icon(icons::PLAY).primary(),
        ) {
            attempt(cx, nav, &self.challenge, self.ghost.clone());
        }
        if self.rival.is_some() {
            self.offer_to_keep(cx, next_row(&mut column, TARGET));
        }
        let shared =
            || self.ghost.clone().map_or_else(|| Shared::Challenge(self.challenge.clone()), Shared::Ghost);
        offer(cx, "send", "Pass it on", column, &shared);
    }

    fn describe(&self, state: &mut Value) {
        state["score"] = self.challenge.summary.score.into();
    }
}
