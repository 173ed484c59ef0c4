//! The player's records and open goals, with the field guide beside them.

use ramjet::math::Ticks;
use ramjet::pack::{Pack, SharedPack};
use ramjet::save::Store;
use ramjet::save::expedition::Career;
use ramjet::spec::Fleet;
use serde_json::Value;

use super::guide;
use super::prizes::{PRIZE_HEIGHT, draw_goal};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::draw::color::{GOLD, TEXT};
use crate::client::draw::{Rect, grouped};
use crate::client::screens::{Nav, Screen};
use crate::client::tuning::SharedFleet;
use crate::client::ui::{GAP, TARGET};

const TILE_HEIGHT: f32 = 62.0;

struct RecordsScreen {
    tab: usize,
    store: Store,
    fleet: SharedFleet,
}

pub fn open(store: &Store, fleet: &SharedFleet) -> Box<dyn Screen> {
    Box::new(RecordsScreen { tab: 0, store: store.clone(), fleet: fleet.clone() })
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let (mut body, _) = cx.page("Records");
        self.tab = cx
            .tabs("tab", body.cut_top(TARGET), &["Yours", "Enemies", "Cards", "Places"], self.tab)
            .unwrap_or(self.tab);
        body.cut_top(GAP);
        match self.tab {
            0 => draw_records(cx, &self.store.get(), &self.fleet.borrow(), body),
            1 => guide::draw(cx, "enemies", Pack::core(), &guide::enemies(Pack::core()), body),
            2 => guide::draw(cx, "cards", Pack::core(), &guide::cards(Pack::core()), body),
            _ => guide::draw(cx, "places", Pack::core(), &guide::places(Pack::core()), body),
        }
    }

    fn describe(&self, state: &mut Value) {
        let figures = figures(&self.store.get(), &self.fleet.borrow());
        state["records"] = figures.into_iter().collect();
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
    let figures = figures(career, fleet);
    let goals: Vec<_> = career.open_goals().collect();
    let (tiles, columns) = if body.is_tall() { (2, 1) } else { (figures.len() / 2, 2) };
    let figures_height = (figures.len() / tiles) as f32 * (TILE_HEIGHT + GAP);
    let height = figures_height + 28.0 + goals.len().div_ceil(columns) as f32 * (PRIZE_HEIGHT + 4.0);
    cx.scroll("records", body, height, |cx, mut content| {
        for (index, (label, value)) in figures.iter().enumerate() {
            let tile = content.cell(index, tiles, TILE_HEIGHT, GAP);
            cx.panel(tile);
            cx.figure(tile.inset(8.0), value, label, if index == 0 { GOLD } else { TEXT });
        }
        content.cut_top(figures_height);
        cx.caption(if goals.is_empty() { "Everything is unlocked" } else { "Goals" }, content.cut_top(28.0));
        for (index, goal) in goals.iter().enumerate() {
            draw_goal(cx, fleet, career, goal, content.cell(index, columns, PRIZE_HEIGHT, 4.0));
        }
    });
}
