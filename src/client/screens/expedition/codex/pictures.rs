//! The picture and the colour of each subject, as it looks in flight.

use ramjet::codex::{Codex, Subject};
use ramjet::math::Vec2;

use crate::client::draw::color::{GOLD, PLAYER};
use crate::client::draw::{Color, Painter, Placement, Rect, icons};
use crate::client::views::expedition::motifs::{drawing, tint};
use crate::client::views::expedition::{bestiary, emblems, sights};
use crate::client::views::{built, hull};

/// Returns its colour.
pub fn draw_picture(paint: &mut Painter, codex: &Codex, subject: Subject, at: Vec2, radius: f32) -> Color {
    let pack = &*codex.pack;
    let (art, color) = match subject {
        Subject::Enemy(kind) => (bestiary::enemy_art(&pack[kind]), bestiary::enemy_color(&pack[kind])),
        Subject::Quirk(quirk) => (drawing(&pack[quirk].art, &[icons::STAR]), tint(pack[quirk].color, GOLD)),
        Subject::Boss(boss) => (bestiary::boss_art(&pack[boss]), bestiary::boss_color(&pack[boss])),
        Subject::Place(kind) => (sights::place_art(&pack[kind]), sights::place_color(&pack[kind])),
        Subject::Tag(tag) => {
            emblems::draw_tag(paint, pack, tag, at, radius * 0.9);
            return emblems::color_of_tag(pack, tag);
        }
        Subject::Card(pick) => {
            emblems::draw_pick(
                paint,
                pack,
                pick,
                at,
                radius * if pick.is_keystone(pack) { 0.72 } else { 0.9 },
            );
            return emblems::color_of(pack, pick);
        }
        Subject::Twist(twist) => {
            emblems::draw_twist(paint, &pack[twist], at, radius * 0.9);
            return emblems::twist_color(&pack[twist]);
        }
        Subject::Hull(place) => {
            let hull = &codex.fleet.hulls()[usize::from(place)];
            hull::draw(paint, hull, Placement::new(at, radius), hull::color_of(hull));
            return hull::color_of(hull);
        }
        Subject::Part(part) => {
            let (color, plate) =
                (if pack[part].rare { GOLD } else { PLAYER }, Rect::around(at, Vec2::splat(radius * 1.6)));
            paint.rect(plate, radius * 0.2, color.shade(0.2));
            paint.frame(plate, radius * 0.2, 1.4, color);
            built::draw_emblem(paint, pack, part, Placement::new(at, radius * 0.58), color);
            return color;
        }
        Subject::Sector(sector) => {
            let color = Color::hex(pack[sector].scenery.rim.0);
            paint.planet(at, radius * 0.8, color);
            paint.glow(at, radius * 1.5, color.light().fade(0.55));
            paint.ring(at, radius * 0.8, 1.6, color);
            return color;
        }
    };
    paint.icon(&art, at, radius * 0.82, color);
    color
}
