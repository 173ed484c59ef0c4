//! The weapons and upgrades of a run, as rows of icons with their levels.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::{Build, Expedition, Pick};
use ramjet::pack::Pack;

use super::emblems;
use crate::client::draw::{Painter, Rect, Type};

const CELL: f32 = 36.0;

pub fn picks(build: &Build) -> Vec<(Pick, u8)> {
    let weapons = build.weapons().map(|(weapon, level)| (Pick::Weapon(weapon), level));
    weapons.chain(build.upgrades().map(|(upgrade, level)| (Pick::Upgrade(upgrade), level))).collect()
}

fn columns(width: f32) -> usize {
    (width / CELL).max(1.0) as usize
}

pub fn height(build: &Build, width: f32) -> f32 {
    picks(build).len().div_ceil(columns(width)) as f32 * CELL
}

/// Each row stands at `align` across the room: 0 at the left, 0.5 in the middle.
pub fn draw(paint: &mut Painter, expedition: &Expedition, room: Rect, align: f32) {
    let (pack, build) = (expedition.pack(), expedition.build());
    for (row, picks) in picks(build).chunks(columns(room.w)).enumerate() {
        let start = room.at(align, 0.0) + vec2(-align * picks.len() as f32, row as f32) * CELL;
        for (column, &card) in picks.iter().enumerate() {
            draw_card(paint, pack, card, start + vec2(column as f32 + 0.5, 0.5) * CELL, 12.5);
        }
    }
}

pub fn draw_card(paint: &mut Painter, pack: &Pack, (pick, level): (Pick, u8), at: Vec2, radius: f32) {
    emblems::draw_pick(paint, pack, pick, at, radius);
    if level > 1 {
        let corner = at + Vec2::splat(radius * 0.88);
        paint.text(&level.to_string(), corner, Type::new(12.0).bold().centered().outlined());
    }
}
