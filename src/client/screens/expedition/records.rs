//! The player's records, codex and open goals.

use std::rc::Rc;

use ramjet::math::Ticks;
use ramjet::pack::{Pack, SharedPack};
use ramjet::save::Store;
use ramjet::save::expedition::{Career, Goal};
use ramjet::spec::Fleet;
use ramjet::spec::json::object;
use serde_json::Value;

use super::codex::{self, Book};
use super::prizes::{PRIZE_HEIGHT, draw_goal};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::color::{GOLD, TEXT};
use crate::client::draw::{Rect, Type, grouped};
use crate::client::screens::{Nav, Screen};
use crate::client::tuning::SharedFleet;
use crate::client::ui::{GAP, TARGET};

const TILE_HEIGHT: f32 = 62.0;
const TABS: [&str; 3] = ["Records", "Codex", "Unlocks"];

struct RecordsScreen {
    tab: usize,
    book: Rc<Book>,
    store: Store,
    fleet: SharedFleet,
}

pub fn open(store: &Store, fleet: &SharedFleet) -> Box<dyn Screen> {
    open_at(0, store, fleet, &[])
}

/// `fresh` has the keys of the entries to mark as new.
pub fn open_codex(store: &Store, fleet: &SharedFleet, fresh: &[String]) -> Box<dyn Screen> {
    open_at(1, store, fleet, fresh)
}

pub fn open_goals(store: &Store, fleet: &SharedFleet) -> Box<dyn Screen> {
    open_at(2, store, fleet, &[])
}

fn open_at(tab: usize, store: &Store, fleet: &SharedFleet, fresh: &[String]) -> Box<dyn Screen> {
    Box::new(RecordsScreen { tab, book: Book::of(store, fresh), store: store.clone(), fleet: fleet.clone() })
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let (mut body, header) = cx.page(TABS[self.tab]);
        self.tab = cx.tabs("tab", body.cut_top(TARGET), &TABS, self.tab).unwrap_or(self.tab);
        body.cut_top(GAP);
        let (career, fleet) = (self.store.get::<Career>(), self.fleet.borrow());
        let [done, all] = match self.tab {
            0 => return draw_records(cx, &career, &fleet, body),
            1 => {
                codex::draw_contents(cx, nav, &self.book, body);
                self.book.progress()
            }
            _ => draw_goals(cx, &career, &fleet, body),
        };
        cx.paint.label(&format!("{done} of {all}"), header, Type::new(15.0).bold().right().color(GOLD));
    }

    fn describe(&self, state: &mut Value) {
        let figures = figures(&self.store.get(), &self.fleet.borrow());
        state["records"] = object(figures);
    }
}

/// Each label with its figure. Bests are kept apart for each set of rules, and the first's are shown while they exist.
fn figures(career: &Career, fleet: &Fleet) -> Vec<(&'static str, String)> {
    let records = &career.records;
    let (bests, first) = (records.bests(Pack::core()), records.bests(&SharedPack::default()));
    let unlocked = fleet.hulls().iter().filter(|hull| career.is_unlocked(&hull.id)).count();
    let time = |ticks: Option<Ticks>| ticks.map_or("—".into(), Ticks::clock);
    let mut figures = vec![
        ("Best score", grouped(bests.score)),
        ("Runs", grouped(records.runs)),
        ("Wins", grouped(records.wins)),
        ("Fastest win", time(bests.fastest_win)),
        ("Overburn sectors", grouped(bests.overburn)),
        ("Overburn score", grouped(bests.overburn_score)),
        ("Top speed", grouped(bests.speed)),
        ("Bosses", grouped(records.bosses)),
        ("Rams", grouped(records.rams)),
        ("Perfect slams", grouped(records.perfect_slams)),
        ("Kills", grouped(records.kills)),
        ("Hulls", format!("{unlocked} of {}", fleet.hulls().len())),
    ];
    if first.score > 0 {
        figures.extend([
            ("Best, first rules", grouped(first.score)),
            ("Fastest, first rules", time(first.fastest_win)),
        ]);
    }
    figures
}

fn draw_records(cx: &mut Context, career: &Career, fleet: &Fleet, body: Rect) {
    let (figures, columns) = (figures(career, fleet), if body.is_tall() { 2 } else { 4 });
    let height = figures.len().div_ceil(columns) as f32 * (TILE_HEIGHT + GAP) - GAP;
    cx.scroll("records", body, height, |cx, content| {
        for (index, (label, value)) in figures.iter().enumerate() {
            let tile = content.cell(index, columns, TILE_HEIGHT, GAP);
            cx.panel(tile);
            cx.figure(tile.inset(8.0), value, label, if index == 0 { GOLD } else { TEXT });
        }
    });
}

/// Lists the open goals. Returns how many are done, and how many there are.
fn draw_goals(cx: &mut Context, career: &Career, fleet: &Fleet, body: Rect) -> [usize; 2] {
    let (goals, columns) = (career.nearest_goals(), if body.is_tall() { 1 } else { 2 });
    let height = 28.0 + goals.len().div_ceil(columns) as f32 * (PRIZE_HEIGHT + 4.0);
    cx.scroll("goals", body, height, |cx, mut content| {
        cx.caption(
            if goals.is_empty() { "Everything is unlocked" } else { "Nearest first" },
            content.cut_top(28.0),
        );
        for (index, goal) in goals.iter().enumerate() {
            draw_goal(cx, fleet, career, goal, content.cell(index, columns, PRIZE_HEIGHT, 4.0));
        }
    });
    [Goal::all().len() - goals.len(), Goal::all().len()]
}
