//! The cup's table, between its rounds.

use ramjet::modes::race::cup::Cup;
use ramjet::modes::race::tracks;
use ramjet::modes::race::{PLAYER, seat_name};
use serde_json::{Value, json};

use super::table::{self, Row};
use crate::client::Context;
use crate::client::audio::Theme;
use crate::client::screens::{Nav, Screen};

struct Standings {
    cup: Cup,
    caption: String,
    rows: Vec<Row>,
}

pub fn open(cup: &Cup) -> Box<dyn Screen> {
    let raced: Vec<_> = tracks().iter().filter(|track| cup.place_on(track, PLAYER).is_some()).collect();
    Box::new(Standings {
        cup: cup.clone(),
        caption: format!("Station Cup · after round {} of {}", raced.len(), tracks().len()),
        rows: table::of_cup(cup, raced.last().copied().unwrap_or(&tracks()[0])),
    })
}

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        let mut room = cx.page("Standings").0.at_most(460.0, 380.0);
        cx.caption(&self.caption, room.cut_top(26.0));
        table::draw(cx, room, &self.rows);
    }

    fn describe(&self, state: &mut Value) {
        let row = |seat| json!({"name": seat_name(seat), "points": self.cup.points(seat)});
        state["standings"] = self.cup.standings().into_iter().map(row).collect();
    }
}
