//! The finishing order of a race, or the standings of the cup.

use ramjet::math::{DT, Ticks, vec2};
use ramjet::modes::race::cup::{Cup, points_for};
use ramjet::modes::race::{PLAYER, RIVALS, Racer, SEATS, seat_name};
use ramjet::pack::Track;

use super::medal;
use crate::client::Context;
use crate::client::draw::color::{DIM, TEXT};
use crate::client::draw::{Rect, Type};
use crate::client::views::race::looks::LIVERIES;

/// In the order of `Character`.
const CHARACTERS: [&str; 4] = ["rammer", "bouncer", "anchor", "clean"];

pub struct Row {
    seat: usize,
    /// A small note, and the figure that sets the order.
    figures: [String; 2],
}

pub fn of_race(racers: &[Racer]) -> Vec<Row> {
    let winning = racers.iter().filter_map(|racer| racer.finished).min();
    let row = |place: u32| {
        let (seat, racer) = racers.iter().enumerate().find(|(_, racer)| racer.place == place)?;
        let time = match racer.finished.zip(winning) {
            Some((time, _)) if place == 1 => Ticks(time).stopwatch(),
            Some((time, best)) => format!("+{:.2}", (time - best) as f32 * DT),
            None => "–".into(),
        };
        Some(Row { seat, figures: [counted(racer.hits, "hit"), time] })
    };
    (1..=SEATS as u32).filter_map(row).collect()
}

/// With the points that each has just won on `track`.
pub fn of_cup(cup: &Cup, track: &Track) -> Vec<Row> {
    let row = |seat| {
        let won = cup.place_on(track, seat).map_or(0, points_for);
        Row { seat, figures: [format!("+{won}"), counted(cup.points(seat), "pt")] }
    };
    cup.standings().into_iter().map(row).collect()
}

fn counted(count: u32, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub fn draw(cx: &mut Context, area: Rect, rows: &[Row]) {
    let outer = cx.paint.opacity;
    for (index, Row { seat, figures }) in rows.iter().enumerate() {
        let (entered, livery) = (cx.entrance(0.1 + 0.05 * index as f32), &LIVERIES[*seat]);
        let slide = if cx.reduced_motion() { 0.0 } else { 24.0 * (1.0 - entered) };
        let rect = area.row(index, SEATS, 4.0).moved(vec2(slide, 0.0));
        cx.paint.opacity = outer * entered;
        cx.panel(rect);
        if *seat == PLAYER {
            cx.paint.rect(rect, 10.0, livery.color.fade(0.12));
            cx.paint.frame(rect, 10.0, 1.5, livery.color);
        }
        let mut room = rect.inset_by(10.0, 0.0);
        let number = Type::new(17.0).bold().color(medal(index as u32 + 1));
        cx.paint.label(&(index + 1).to_string(), room.cut_left(22.0), number);
        cx.paint.icon(livery.art, room.cut_left(34.0).at(0.4, 0.5), (rect.h * 0.27).min(12.0), livery.color);
        cx.paint.label(&figures[1], room.cut_right(66.0), Type::new(15.0).bold().right().color(TEXT));
        cx.paint.label(&figures[0], room.cut_right(48.0), Type::new(12.0).right().color(DIM));
        let name = Type::new(16.0).bold().color(livery.color);
        cx.paint.label(seat_name(*seat), room.cut_left(68.0), name);
        if let Some(rival) = seat.checked_sub(1) {
            cx.paint.label(CHARACTERS[RIVALS[rival].character as usize], room, Type::new(12.0).color(DIM));
        }
    }
    cx.paint.opacity = outer;
}
