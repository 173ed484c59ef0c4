//! Shows salvage: the loose parts, where each would bolt on, and what the last one did.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, lerp, progress, vec2};
use ramjet::modes::expedition::{Event, Expedition, Loose};
use ramjet::pack::{Id, Pack, ShipPart};
use ramjet::spec::Cell;

use super::ship::drawn_size;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{DIM, GOLD, HURT, SCRAP, SPACE, TEXT, WHITE};
use crate::client::draw::{Affine2, Color, Painter, Placement, Rank, Rect, Type};
use crate::client::fx::{Burst, Fx, Speck};
use crate::client::views::Moment;
use crate::client::views::built::{Plate, draw_emblem, draw_plates, frame_of};

/// The side of a loose part, and the radius of its ring, in points. They do not shrink as the view widens.
const SIDE: f32 = 17.0;
const RING: f32 = 21.0;
/// How long the news of a part is shown, and how long the part itself flashes.
const NEWS_SECONDS: f32 = 2.6;
const FLASH_SECONDS: f32 = 0.7;

/// The last part to bolt on or to be knocked off.
struct News {
    id: Id<ShipPart>,
    /// Where it bolted on, if it did.
    cell: Option<Cell>,
    age: f32,
}

#[derive(Default)]
pub struct SalvageView {
    news: Option<News>,
}

fn mark_color(part: &ShipPart) -> Color {
    if part.rare { GOLD } else { SCRAP }
}

impl SalvageView {
    pub fn react(&mut self, cx: &mut Context, fx: &mut Fx, expedition: &Expedition, event: Event) {
        let (pack, ship) = (expedition.pack(), expedition.ship());
        let sparks = |at, count, color| Burst {
            drift: ship.velocity,
            speed: 300.0,
            ..Burst::new(Speck::Spark, at, count, color)
        };
        match event {
            Event::PartFreed { id, .. } if pack[id].rare => cx.audio.play(Sound::Star),
            Event::PartBolted { id, at } => {
                let cell = ship.salvaged().last().map(|part| part.cell);
                self.news = Some(News { id, cell, age: 0.0 });
                fx.burst(sparks(at, 16.0, GOLD));
                fx.kick((ship.position - at).normalize_or_zero() * 6.0);
                fx.hit_stop(0.04);
                cx.audio.play(Sound::Clang);
                cx.audio.play(if pack[id].rare { Sound::Fusion } else { Sound::Card });
                cx.buzz(40, 0.7);
            }
            Event::PartKnocked { id, at } => {
                self.news = Some(News { id, cell: None, age: 0.0 });
                fx.burst(sparks(at, 14.0, HURT));
                fx.shake(6.0);
                cx.audio.play(Sound::PartBreak);
            }
            _ => {}
        }
    }

    /// Draws in the world, over the ship.
    pub fn draw(&mut self, cx: &mut Context, expedition: &Expedition, camera: &Camera, moment: Moment) {
        let (pack, ship) = (expedition.pack(), expedition.ship());
        let Some((rig, rules)) = ship.chassis().filter(|_| ship.is_alive()).zip(pack.salvage.as_ref()) else {
            return;
        };
        let (at, heading) =
            (ship.previous.lerp(ship.position, moment.blend), ship.drawn_heading(moment.blend));
        let size = drawn_size(ship, expedition.ramjet());
        let (frame, beat) = (frame_of(rig, at, heading, size), cx.pulse(2.0));
        for loose in expedition.loose_parts() {
            // The ship is drawn larger than it is, and so the part must land farther out than it does.
            let swell = lerp(1.0, size, loose.drawn_in() * loose.drawn_in());
            let place = at + (shown_at(loose, camera, moment.blend) - at) * swell;
            cx.paint.opacity = progress(0.0, 0.06, loose.life(rules)).max(loose.drawn_in());
            if let Some(berth) = loose.berth {
                let (reach, color) = (expedition.salvage_reach(), mark_color(&pack[loose.part.id]));
                let near = progress(reach * 3.0, reach, place.distance(at));
                let end = frame.transform_point2(berth.at());
                draw_tether(&mut cx.paint, place, end, color.fade(0.5 + 0.5 * near), cx.time);
                let color = color.fade(0.55 + 0.25 * near + 0.2 * beat);
                cx.paint.within(frame, |paint| draw_berth(paint, pack, berth, color));
            }
            draw_ring(&mut cx.paint, pack, loose, place, loose.life(rules), beat);
            let sway = (loose.age as f32 * 0.04).sin() * 0.5 * (1.0 - loose.drawn_in());
            let side = Vec2::splat(lerp(SIDE * cx.paint.point(), rig.cell_size() * size, loose.drawn_in()));
            let frame = Affine2::from_scale_angle_translation(side, heading + sway, place);
            cx.paint.within(frame, |paint| draw_alone(paint, pack, loose));
            cx.paint.opacity = 1.0;
        }
        if let Some(news) = &mut self.news {
            news.age += moment.seconds;
            let flash = progress(FLASH_SECONDS, 0.0, news.age);
            if let Some(cell) = news.cell.filter(|_| flash > 0.0) {
                cx.paint.within(frame, |paint| {
                    paint.glow(cell.at(), 1.6, WHITE.light().fade(flash * flash));
                    paint.ring(
                        cell.at(),
                        2.4 - 1.8 * flash,
                        0.2 * flash,
                        mark_color(&pack[news.id]).fade(flash),
                    );
                });
            }
        }
        self.news.take_if(|news| news.age > NEWS_SECONDS);
    }

    /// Names the loose parts, and says what the last one did.
    pub fn draw_hud(&self, cx: &mut Context, expedition: &Expedition, camera: &Camera, blend: f32) {
        let (pack, ship) = (expedition.pack(), expedition.ship());
        let centre = camera.to_screen(ship.previous.lerp(ship.position, blend));
        let apart = |loose: &Loose| loose.position.distance(ship.position);
        let free = || expedition.loose_parts().iter().filter(|loose| loose.drawn_in() == 0.0);
        let nearest = free().map(apart).fold(f32::MAX, f32::min);
        for loose in free() {
            let (part, at) = (&pack[loose.part.id], camera.to_screen(shown_at(loose, camera, blend)));
            let gist = match loose.berth {
                None => "no place for it",
                Some(_) if apart(loose) == nearest && self.news.is_none() => &part.gist,
                Some(_) => "",
            };
            let name = match expedition.replaced_by(loose) {
                Some(old) => format!("{} for {}", part.name.to_uppercase(), pack[old.id].name.to_lowercase()),
                None => part.name.to_uppercase(),
            };
            // The words go on the side that is away from the ship.
            let [over, under] = [-RING - if gist.is_empty() { 10.0 } else { 25.0 }, RING + 11.0]
                .map(|lift| at + Vec2::Y * lift);
            let spots = if at.y > centre.y { [under, over] } else { [over, under] };
            caption(&mut cx.paint, spots, &name, gist, Rank::Name, mark_color(part));
        }
        let Some(news) = &self.news else { return };
        let (part, held) = (&pack[news.id], ship.salvaged().count());
        let name = part.name.to_uppercase();
        let (title, gist, color) = match news.cell {
            Some(_) => (
                format!("{name}  {held}/{}", expedition.salvage_room().max(held)),
                part.gist.as_str(),
                mark_color(part),
            ),
            None => (format!("{name} LOST"), "catch it again", HURT),
        };
        let edge =
            camera.to_screen(ship.position + Vec2::Y * ship.radius() * drawn_size(ship, expedition.ramjet()));
        let below = edge.y - camera.to_screen(ship.position).y + 44.0;
        cx.paint.opacity = progress(NEWS_SECONDS, NEWS_SECONDS - 0.4, news.age);
        caption(
            &mut cx.paint,
            [below, below + 50.0].map(|down| centre + Vec2::Y * down),
            &title,
            gist,
            Rank::News,
            color,
        );
        cx.paint.opacity = 1.0;
    }
}

/// A title over a line of text, kept on the screen. It takes the second spot if the first is not free.
fn caption(paint: &mut Painter, spots: [Vec2; 2], title: &str, text: &str, rank: Rank, color: Color) {
    let size = if rank == Rank::News { 15.0 } else { 12.0 };
    let (bold, plain) =
        (Type::new(size).bold().centered().outlined(), Type::new(size.min(13.0)).centered().outlined());
    let half = vec2(bold.width(title).max(plain.width(text)) / 2.0 + 6.0, 30.0);
    let [first, second] = spots.map(|at| at.min(paint.screen().size() - half).max(half));
    let height = if text.is_empty() { size } else { 2.0 * size + 3.0 };
    let room = |at: Vec2| Rect::new(at.x - half.x + 6.0, at.y - size / 2.0, 2.0 * half.x - 12.0, height);
    let at = if paint.clearness(room(first), rank) > 0.0 { first } else { second };
    let outer = paint.claim(room(at), rank);
    paint.text(title, at, bold.color(color));
    paint.text(text, at + Vec2::Y * (size + 3.0), plain.color(TEXT.mix(DIM, 0.3)));
    paint.opacity = outer;
}

/// Dashes that run from a loose part to its berth.
fn draw_tether(paint: &mut Painter, from: Vec2, to: Vec2, color: Color, time: f32) {
    let (way, length) = (to - from).normalize_and_length();
    let gap = 11.0 * paint.point();
    let mut along = RING * paint.point() + (time * 4.0).fract() * gap;
    // A part that has been left far behind needs no more of a line than the screen can show.
    while along + gap < length.min(gap * 70.0) {
        paint.line(from + way * along, from + way * (along + gap * 0.4), 1.5 * paint.point(), color);
        along += gap;
    }
}

/// The outline of the cell that a part would fill, in cell units.
fn draw_berth(paint: &mut Painter, pack: &Pack, berth: Cell, color: Color) {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|corner| berth.at() + Vec2::from(corner) * 0.44);
    paint.fan(&corners, SPACE.fade(0.8));
    paint.fan(&corners, color.light().fade(0.3));
    paint.outline(&corners, 1.5 * paint.point(), color);
    draw_emblem(paint, pack, berth.part.id, Placement::new(berth.at(), 0.26), color);
}

/// The ring that marks a loose part, and runs down with its `life`.
fn draw_ring(paint: &mut Painter, pack: &Pack, loose: &Loose, at: Vec2, life: f32, beat: f32) {
    let (color, point) = (mark_color(&pack[loose.part.id]), paint.point());
    let radius = RING * point * (1.0 - loose.drawn_in());
    paint.glow(at, radius * 1.7, SPACE.fade(0.85));
    paint.glow(at, radius * 1.5, color.light().fade(0.2 + 0.15 * beat));
    paint.ring(at, radius, point, color.fade(0.35));
    paint.arc(at, radius, [0.0, TAU * life], 2.2 * point, color);
}

fn draw_alone(paint: &mut Painter, pack: &Pack, loose: &Loose) {
    let plate = Plate::new(Cell { column: 0, row: 0, part: loose.part }).dressed(pack);
    draw_plates(paint, &[plate], mark_color(&pack[loose.part.id]));
}

/// Where the loose parts are on the screen.
pub fn on_screen(expedition: &Expedition, camera: &Camera, blend: f32) -> impl Iterator<Item = Vec2> {
    expedition.loose_parts().iter().map(move |loose| camera.to_screen(shown_at(loose, camera, blend)))
}

/// Where a loose part is drawn. One that is out of view waits at the edge of the screen.
fn shown_at(loose: &Loose, camera: &Camera, blend: f32) -> Vec2 {
    let view = camera.view(-(RING + 4.0) / camera.zoom);
    loose.previous.lerp(loose.position, blend).min(view.at(1.0, 1.0)).max(view.at(0.0, 0.0))
}
