//! The stop between sectors: a map of the run, the sectors that lie ahead, and the routes to them.

use ramjet::input::Choice;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::{Expedition, Route};
use ramjet::pack::{Id, Sector};

use super::cards::{deal, lay_table, route_sign};
use super::{bestiary, decor};
use crate::client::Context;
use crate::client::draw::color::{DIM, EDGE, GOLD, PLAYER, SPACE, TEXT};
use crate::client::draw::{Color, Painter, Rect, Type, icons};
use crate::client::ui::{Button, GAP};

const MAP_HEIGHT: f32 = 100.0;
const ROUTES_HEIGHT: f32 = 52.0;
/// On an upright screen the main button has a row of its own.
const MAIN_HEIGHT: f32 = 50.0;
/// With less room than this for each sector, the map is left out.
const LEAST_CARD: f32 = 128.0;
const NOTE: Type = Type::new(13.0).color(DIM);

/// Asks where to go at a `depth`, and after the first also by which route. `fork` is the sector that is selected.
pub fn ask(cx: &mut Context, expedition: &Expedition, depth: usize, fork: &mut usize) -> Option<Choice> {
    let pack = expedition.pack();
    let sectors: Vec<Id<Sector>> = pack.sectors_at(depth).collect();
    let mut table = lay_table(cx, "CHOOSE A SECTOR", PLAYER);
    let (is_tall, count) = (table.is_tall(), sectors.len());
    let routes = ROUTES_HEIGHT + if is_tall { MAIN_HEIGHT + GAP } else { 0.0 };
    let foot = table.cut_bottom(if depth > 0 { routes + 32.0 } else { 0.0 });
    if table.h - MAP_HEIGHT > LEAST_CARD * if is_tall { count as f32 } else { 1.0 } {
        let selected = sectors.get(*fork).copied().filter(|_| depth > 0);
        draw_map(&mut cx.paint, expedition, table.cut_top(MAP_HEIGHT), depth, selected);
        table.cut_top(GAP);
    }
    let mut choice = None;
    for (index, &sector) in sectors.iter().enumerate() {
        let rect = if is_tall { table.row(index, count, GAP) } else { table.column(index, count, GAP * 1.5) };
        let (color, is_selected) = (color_of(&pack[sector]), depth > 0 && index == *fork);
        if cx.card(&format!("sector-{index}"), rect, color, is_selected).clicked {
            (*fork, choice) = (index, (depth == 0).then_some(Choice::Take(index as u8)));
        }
        draw_sector(cx, expedition, &pack[sector], rect, depth == 0 || is_selected);
        if depth > 0 {
            let radio = rect.at(1.0, 0.0) + vec2(-24.0, 23.0);
            cx.paint.ring(radio, 10.0, 2.0, color);
            cx.paint.disc(radio, 6.0, color.fade(is_selected.into()));
        }
    }
    let by_route = sectors
        .get(*fork)
        .filter(|_| depth > 0)
        .and_then(|&to| ask_for_route(cx, expedition, &pack[to], foot));
    choice.or(by_route.map(|route| route.to(*fork)))
}

fn ask_for_route(cx: &mut Context, expedition: &Expedition, to: &Sector, mut room: Rect) -> Option<Route> {
    let health = (expedition.ship().hp() / expedition.ship().stats().hp * 100.0).ceil() as u32;
    let caption = format!("Hull {health}%. A detour on the way can win a prize.");
    cx.paint.label(&caption, room.cut_top(32.0), Type::new(14.0).centered());
    let main = if room.h > ROUTES_HEIGHT + GAP {
        room.cut_bottom(MAIN_HEIGHT + GAP).cut_bottom(MAIN_HEIGHT)
    } else {
        room.cut_right(room.w * 0.5).inset_by(GAP * 0.75, 0.0).moved(Vec2::X * GAP * 0.75)
    };
    let mut chosen = None;
    for (index, route) in [Route::Race, Route::Landing].into_iter().enumerate() {
        let (icon, color) = route_sign(route);
        let (rect, taken) = deal(cx, &format!("route-{index}"), room, [index, 2], color);
        let mut words = rect.inset(5.0);
        if words.w > 140.0 {
            cx.paint.icon(icon, words.cut_left(44.0).center(), 14.0, color);
        }
        cx.paint.label(route.prize(), words.cut_bottom(19.0), NOTE.centered());
        cx.paint.label(route.name(), words, Type::new(16.0).bold().centered().color(color));
        chosen = chosen.or(taken.then_some(route));
    }
    let label = format!("{} to {}", Route::Straight.name(), to.name);
    let goes = cx.button("route-2", main, Button::new(&label).icon(icons::PLAY).primary())
        || (cx.controls.key_pressed("Digit3") && cx.ui.is_ready("route-2", cx.time));
    chosen.or(goes.then_some(Route::Straight))
}

fn color_of(sector: &Sector) -> Color {
    Color::hex(sector.scenery.rim.0)
}

pub fn draw_boss(paint: &mut Painter, expedition: &Expedition, sector: &Sector, at: Vec2, radius: f32) {
    if let Some(boss) = expedition.boss_of(sector) {
        paint.icon(&bestiary::boss_art(boss), at, radius, bestiary::boss_color(boss));
    }
}

/// A window on its sky, with its law, its boss and its prize.
fn draw_sector(cx: &mut Context, expedition: &Expedition, sector: &Sector, rect: Rect, is_lit: bool) {
    let (paint, color) = (&mut cx.paint, color_of(sector));
    let [high, low] = sector.scenery.sky.map(|cloud| Color::hex(cloud.0).shade(0.55));
    let window = rect.inset(3.0);
    paint.shaded_rect(window, 8.0, high, low.shade(0.5));
    paint.clip(Some(window.inset(2.0)));
    decor::draw(paint, &sector.scenery, window, Vec2::ZERO, 0.0);
    paint.clip(None);
    paint.shaded_rect(window, 8.0, SPACE.fade(0.3), SPACE.fade(0.7));
    let mut room = rect.inset_by(14.0, 9.0);
    paint.label(
        &sector.name.to_uppercase(),
        room.cut_top(28.0),
        Type::new(20.0).bold().slanted().color(color),
    );
    let mut foot = room.cut_bottom(42.0);
    // A card with room to spare gives its right side to the boss.
    let side = if room.h > 60.0 { (room.h + foot.h).min(room.w * 0.36) } else { 48.0 };
    let portrait = foot.cut_right(side);
    let portrait = if side > 48.0 { Rect { h: room.h + foot.h, ..room.cut_right(side) } } else { portrait };
    paint.paragraph(&sector.text, room, Type::new(14.0));
    draw_boss(paint, expedition, sector, portrait.center(), side * 0.36);
    let boss = expedition.boss_of(sector).map_or("None", |boss| &boss.name);
    let prize = sector.prize.as_ref().map_or("none", |prize| &prize.text);
    for (index, (caption, name, color)) in
        [("BOSS", boss, TEXT), ("PRIZE", prize, GOLD)].into_iter().enumerate()
    {
        let mut column = foot.column(index, 2, 0.0);
        paint.label(caption, column.cut_top(19.0), Type::new(11.0).bold().color(DIM));
        paint.label(name, column, Type::new(15.0).bold().color(color));
    }
    paint.frame(rect, 10.0, if is_lit { 3.0 } else { 1.2 }, color.fade(if is_lit { 1.0 } else { 0.6 }));
}

/// Every sector of this time round by its boss, with the way that has been flown.
fn draw_map(
    paint: &mut Painter,
    expedition: &Expedition,
    room: Rect,
    ahead: usize,
    selected: Option<Id<Sector>>,
) {
    let (pack, depths) = (expedition.pack(), expedition.pack().depths());
    let first = ahead - ahead % depths;
    let stops = |depth: usize| -> Vec<(Vec2, Id<Sector>, bool)> {
        let (count, column) = (pack.sectors_at(depth).count(), room.column(depth - first, depths, 0.0));
        let taken = if depth < ahead {
            Some(expedition.sector_taken(depth))
        } else {
            selected.filter(|_| depth == ahead)
        };
        let stop =
            |(fork, sector)| (column.row(fork, count, 0.0).at(0.5, 0.3), sector, taken == Some(sector));
        pack.sectors_at(depth).enumerate().map(stop).collect()
    };
    for depth in first..first + depths {
        let onward = if depth + 1 < first + depths { stops(depth + 1) } else { Vec::new() };
        for (at, sector, is_taken) in stops(depth) {
            let (sector, is_open) = (&pack[sector], is_taken || depth >= ahead);
            for &(to, _, is_next) in onward.iter().filter(|_| is_open) {
                let (width, color) = if is_taken && is_next { (2.5, PLAYER) } else { (1.0, EDGE) };
                paint.line(at, to, width, color);
            }
            let color = if is_open { color_of(sector) } else { DIM.shade(0.7) };
            paint.disc(at, 14.0, SPACE);
            paint.ring(at, 14.0, if is_taken { 2.5 } else { 1.0 }, if is_taken { PLAYER } else { color });
            draw_boss(paint, expedition, sector, at, 8.0);
            paint.text(
                &sector.name,
                at + vec2(0.0, 23.0),
                Type::new(11.0).centered().outlined().color(color),
            );
        }
    }
}
