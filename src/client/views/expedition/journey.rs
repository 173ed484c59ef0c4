//! How far a run has come: a line through its sectors, each ending at its boss.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::{Expedition, Stage};
use ramjet::modes::{Outcome, Rules};

use super::forks::draw_boss;
use crate::client::Context;
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, PLAYER, SPACE, TEXT};
use crate::client::draw::{Placement, Rect, Type, icons};

pub const HEIGHT: f32 = 50.0;
const STOP: f32 = 14.0;

/// In Overburn it shows this time round.
pub fn draw(cx: &mut Context, expedition: &Expedition, room: Rect) {
    let (pack, here) = (expedition.pack(), expedition.sector());
    let (depths, (share, standing)) = (pack.depths().max(1), progress(expedition));
    for place in 0..depths {
        let (depth, mut leg) = (here - here % depths + place, room.column(place, depths, 6.0));
        let is_cleared = depth < here || (depth == here && share >= 1.0);
        let (arrived, paint) = (cx.entrance(0.2 + place as f32 * 0.15), &mut cx.paint);
        let name = Rect { h: 16.0, ..leg };
        leg.cut_top(7.0);
        let stop = leg.cut_right(STOP * 2.0).center();
        leg.cut_right(4.0);
        let (from, to) = (leg.at(0.0, 0.5), leg.at(1.0, 0.5));
        let color = if is_cleared {
            GOLD
        } else if depth == here {
            PLAYER
        } else {
            EDGE
        };
        paint.line(from, to, 2.0, EDGE);
        paint.disc(stop, STOP, SPACE);
        paint.ring(stop, STOP, 1.5, color);
        if depth > here {
            paint.text("?", stop, Type::new(15.0).bold().centered().color(DIM));
            continue;
        }
        let sector = &pack[expedition.sector_taken(depth)];
        let reached = from.lerp(to, arrived * if is_cleared { 1.0 } else { 0.06 + share * 0.88 });
        paint.line(from, reached, 3.0, color);
        draw_boss(paint, expedition, sector, stop, 9.0);
        paint.label(&sector.name, name, Type::new(13.0).bold().color(TEXT));
        let note = Type::new(12.0).color(if is_cleared { GOLD } else { DIM });
        paint.label(if is_cleared { "Cleared" } else { &standing }, leg.cut_bottom(16.0), note);
        if is_cleared {
            paint.icon(icons::CHECK, stop + Vec2::splat(10.0), 6.0, GOLD);
        } else {
            paint.glow(reached, 20.0, HURT.light().fade(0.5));
            paint.art(icons::POINTER, Placement::new(reached + vec2(2.0, 0.0), 7.0).heading(90.0), TEXT);
        }
    }
}

/// The share of the present sector that lies behind the ship, and that in words. The goals are most of it.
fn progress(expedition: &Expedition) -> (f32, String) {
    // A ship that is lost in Overburn has still won.
    let is_home = expedition.outcome() == Outcome::Won && expedition.cause_of_death().is_none();
    match (expedition.boss(), expedition.map()) {
        _ if is_home || !matches!(expedition.stage(), Stage::Cruise | Stage::Boss) => (1.0, String::new()),
        (Some(boss), _) => {
            (0.99 - 0.25 * boss.health(), format!("Boss: {}% left", (boss.health() * 100.0).ceil() as u32))
        }
        (None, Some(map)) if map.is_lair_open() => (0.7, "Boss ahead".into()),
        (None, Some(map)) => {
            let (done, needed) = (map.goals_done(), map.goals_needed());
            (0.7 * done as f32 / needed.max(1) as f32, format!("{done} of {needed} goals"))
        }
        (None, None) => (0.4, String::new()),
    }
}
