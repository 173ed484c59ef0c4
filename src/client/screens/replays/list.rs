//! Recent runs and kept ghosts, and the way in for files and codes.

use std::rc::Rc;

use ramjet::math::vec2;
use ramjet::replay::daily::Day;
use ramjet::replay::{Ghost, library};
use ramjet::save::Store;
use ramjet::save::replays::{Ghosts, Recent, RecentRun};
use serde_json::Value;

use super::poster::{HEADING_HEIGHT, heading, next_row};
use super::sending::CODE;
use super::wording::Wording;
use super::{invitation, opening, share};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::Hull;
use crate::client::draw::art::Shape::Polygon;
use crate::client::draw::color::{DIM, EDGE};
use crate::client::draw::{Rect, Type, icons};
use crate::client::platform::{self, Field};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};

const NARROWEST_CARD: f32 = 300.0;
const FOLDER: Art = &[(
    Hull,
    Polygon(&[[-0.85, -0.7], [-0.25, -0.7], [0.0, -0.38], [0.85, -0.38], [0.85, 0.7], [-0.85, 0.7]]),
)];
/// Each tab's label, and what it says while it is empty.
const TABS: [(&str, &str); 2] = [
    ("Runs", "Every run that you fly is recorded, and the latest ones wait here."),
    ("Ghosts", "Finish a time trial or a landing to leave a ghost, or paste a friend's code."),
];

struct List {
    store: Store,
    tab: usize,
    /// Unpacking is too slow for every frame, so rows are kept with the section that they came from.
    runs: (Rc<Recent>, Vec<Wording>),
    ghosts: (Rc<Ghosts>, Vec<Ghost>, Vec<Wording>),
}

pub fn list(store: &Store) -> Box<dyn Screen> {
    Box::new(List { store: store.clone(), tab: 0, runs: Default::default(), ghosts: Default::default() })
}

impl List {
    fn runs(&mut self, cx: &mut Context, nav: &mut Nav, room: Rect) {
        let (recent, today) = (self.store.get::<Recent>(), platform::utc_day());
        if !Rc::ptr_eq(&recent, &self.runs.0) {
            let rows = recent.runs.iter().map(|run| noted(self.wording_of(run), &when(run.day, today)));
            self.runs = (recent.clone(), rows.collect());
        }
        if let Some(index) = self.cards(cx, "run", room, &self.runs.1) {
            match library::open(&self.store, recent.runs[index].id) {
                Ok(replay) => nav.open(share(&self.store, replay)),
                Err(cause) => cx.notify(&format!("That cannot be opened: {cause}.")),
            }
        }
    }

    fn ghosts(&mut self, cx: &mut Context, nav: &mut Nav, room: Rect) {
        let stored = self.store.get::<Ghosts>();
        if !Rc::ptr_eq(&stored, &self.ghosts.0) {
            let friends = stored.friends.values().map(|code| (code, "a friend's"));
            let codes = friends.chain(stored.best.values().map(|code| (code, "your best")));
            let (mut ghosts, mut rows) = (Vec::new(), Vec::new());
            for (ghost, whose) in codes.filter_map(|(code, whose)| Some((library::read_ghost(code)?, whose)))
            {
                rows.push(noted(Wording::of_challenge(&ghost.challenge), whose));
                ghosts.push(ghost);
            }
            self.ghosts = (stored, ghosts, rows);
        }
        if let Some(index) = self.cards(cx, "ghost", room, &self.ghosts.2) {
            nav.open(invitation::ghost(self.ghosts.1[index].clone()));
        }
    }

    /// Only a run on a track or a site is opened, for the name of that.
    fn wording_of(&self, run: &RecentRun) -> Wording {
        match (!run.result.level.is_empty()).then(|| library::open(&self.store, run.id)) {
            Some(Ok(replay)) => Wording::of_challenge(&replay.ghost().challenge),
            _ => Wording::of(&run.result),
        }
    }

    /// A card for each row, with the ids `id-0`, `id-1` and so on. Returns the one that was pressed.
    fn cards(&self, cx: &mut Context, id: &str, room: Rect, rows: &[Wording]) -> Option<usize> {
        if rows.is_empty() {
            let mut middle = room.at_most(300.0, 130.0);
            cx.paint.icon(
                icons::FILM,
                middle.cut_top(80.0).center() - vec2(0.0, 6.0),
                30.0,
                EDGE.mix(DIM, 0.5),
            );
            cx.paint.paragraph(TABS[self.tab].1, middle, Type::new(15.0).centered().color(DIM));
        }
        let columns = ((room.w / NARROWEST_CARD) as usize).clamp(1, 2);
        let height = rows.len().div_ceil(columns) as f32 * (HEADING_HEIGHT + GAP) - GAP;
        let mut pressed = None;
        cx.scroll(id, room, height, |cx, content| {
            for (index, wording) in rows.iter().enumerate() {
                let rect = content.cell(index, columns, HEADING_HEIGHT, GAP);
                if cx.card(&format!("{id}-{index}"), rect, wording.color, false).clicked {
                    pressed = Some(index);
                }
                heading(cx, rect, wording, true);
            }
        });
        pressed
    }
}

impl Screen for List {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let (mut body, mut header) = cx.page("Replays");
        let tabs = if body.is_tall() { next_row(&mut body, TARGET) } else { header.cut_right(260.0) };
        self.tab = cx.tabs("tab", tabs, &TABS.map(|(label, _)| label), self.tab).unwrap_or(self.tab);
        let foot = body.cut_bottom(TARGET + GAP).cut_bottom(TARGET).at_most(520.0, TARGET);
        if self.tab == 0 {
            self.runs(cx, nav, body)
        } else {
            self.ghosts(cx, nav, body)
        }
        ways_in(cx, foot);
    }

    fn describe(&self, state: &mut Value) {
        state["titles"] = self.runs.1.iter().map(|row| row.title.as_str()).collect();
    }

    fn take_text(&mut self, cx: &mut Context, nav: &mut Nav, text: &str) {
        opening::open(cx, nav, &self.store, text);
    }
}

/// The buttons that pick a file and ask for a code. The screen hands the answer to `opening::open`.
pub fn ways_in(cx: &mut Context, foot: Rect) {
    if cx.button("open-file", foot.column(0, 2, GAP), Button::new("Open a file").icon(FOLDER)) {
        platform::pick_file();
    }
    if cx.button("paste", foot.column(1, 2, GAP), Button::new("Paste a code").icon(CODE)) {
        let hint =
            "A challenge, a ghost, a blueprint, a level or a pack: the code, the link, or the whole message.";
        platform::ask_text("Paste a code", hint, "", Field::Block);
    }
}

fn noted(wording: Wording, note: &str) -> Wording {
    Wording { detail: format!("{} · {note}", wording.detail), ..wording }
}

fn when(day: u32, today: u32) -> String {
    match today.checked_sub(day) {
        Some(0) => "today".into(),
        Some(1) => "yesterday".into(),
        _ => Day(day).to_string(),
    }
}
