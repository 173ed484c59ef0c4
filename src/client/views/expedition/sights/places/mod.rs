//! Draws the places of a map. Each kind has a picture that says what it asks.

mod dock;
mod hulk;
mod ice;
mod lair;
mod laps;
mod treasures;
mod well;

use std::f32::consts::TAU;

pub use ice::shed_frost;
use ramjet::math::{DT, Vec2, direction, progress};
use ramjet::modes::expedition::{Expedition, Place};
use ramjet::pack::{Feature, PlaceKind};

use super::super::motifs::{Drawing, drawing, tint};
use crate::client::Context;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, SPACE};
use crate::client::draw::{Affine2, Color, Painter, Rect, Type, icons};

/// Nothing of a place is drawn farther than this outside its radius, in units.
const FRINGE: f32 = 500.0;
/// A place that is done dims over this many seconds.
const DIMMING_SECONDS: f32 = 0.7;

pub fn place_art(kind: &PlaceKind) -> Drawing<'_> {
    drawing(&kind.art, &[icons::FLAG])
}

pub fn place_color(kind: &PlaceKind) -> Color {
    tint(kind.color, GOLD)
}

/// How far the thing to fly at reaches from its middle, if it should be captioned.
pub fn clearance(place: &Place, feature: &Feature) -> Option<f32> {
    Some(match feature {
        Feature::Gates(_) if place.is_underway => return None,
        Feature::Gates(_) => Place::GATE,
        Feature::Sling(_) => Place::WELL * 1.7,
        Feature::Vault(_) => Place::SHELL + 20.0,
        Feature::Dock(_) => Place::PAD + 40.0,
        Feature::Hulk(_) => 125.0,
        Feature::Lair => lair::SEAL,
        Feature::Ice(_) | Feature::Reef(_) | Feature::Convoy(_) | Feature::Nest(_) => 110.0,
    })
}

/// What to fly at in the place of this index. A nest's heart and a convoy's leader are followed as they move.
pub fn target(expedition: &Expedition, index: usize, place: &Place, blend: f32) -> Vec2 {
    let mut posted = expedition.enemies().iter().filter(|enemy| enemy.post.map(usize::from) == Some(index));
    posted.find(|enemy| enemy.elite).map_or(place.target, |enemy| enemy.previous.lerp(enemy.position, blend))
}

/// Whether a convoy or a race is running there.
pub fn is_lapping(place: &Place, expedition: &Expedition) -> bool {
    place.is_underway
        && matches!(expedition.pack()[place.kind].feature, Feature::Convoy(_) | Feature::Gates(_))
}

/// The gauges of the place that the ship is in, in points.
pub fn draw_instruments(cx: &mut Context, expedition: &Expedition, camera: &Camera, blend: f32) {
    let ship = expedition.ship();
    // Beside the ship, clear of its flame and of what lies ahead.
    let aside = direction(ship.thrust_heading()).perp() * Vec2::new(116.0, 84.0);
    let room = cx.hud_area().inset_by(60.0, 30.0);
    let at = camera.to_screen(ship.previous.lerp(ship.position, blend)) + aside;
    let at = at.max(room.at(0.0, 0.0)).min(room.at(1.0, 1.0));
    for place in expedition.map().iter().flat_map(|map| map.places()) {
        let (kind, outer) = (&expedition.pack()[place.kind], cx.paint.opacity);
        let inside = progress(place.radius, place.radius - 90.0, place.centre.distance(ship.position));
        cx.paint.opacity *= inside;
        match kind.feature {
            Feature::Ice(_) if inside > 0.0 => ice::draw_chill(cx, at, place_color(kind), inside),
            Feature::Dock(_) if inside > 0.0 && !place.is_done => {
                dock::draw_gauge(&mut cx.paint, place, ship, at)
            }
            _ => {}
        }
        cx.paint.opacity = outer;
    }
}

/// The cells of a grid of this size that a rectangle touches.
pub fn cells(area: Rect, size: f32) -> impl Iterator<Item = (i32, i32)> {
    let span = move |from: f32, to: f32| (from / size).floor() as i32..(to / size).ceil() as i32;
    span(area.y, area.bottom()).flat_map(move |y| span(area.x, area.right()).map(move |x| (x, y)))
}

/// A painter under the camera's transform, with all that a picture of the world depends on.
pub struct Easel<'a> {
    pub paint: &'a mut Painter,
    pub expedition: &'a Expedition,
    pub view: Rect,
    pub blend: f32,
    /// The world's clock, in seconds. With reduced motion it `is_still`.
    pub time: f32,
    pub is_still: bool,
    /// How bright a sudden light may be, from 0 to 1.
    pub glare: f32,
    /// A slow pulse, from 0 to 1.
    pub beat: f32,
}

impl<'a> Easel<'a> {
    pub fn new(cx: &'a mut Context, expedition: &'a Expedition, camera: &Camera, blend: f32) -> Self {
        let (is_still, beat) = (cx.reduced_motion(), cx.pulse(0.8));
        let time = if is_still { 0.5 } else { (expedition.now() as f32 + blend) * DT };
        let glare = if cx.reduced_flashes() { 0.35 } else { 1.0 };
        Self { paint: &mut cx.paint, expedition, view: camera.view(20.0), blend, time, is_still, glare, beat }
    }

    /// `index` is the place's on its map, and `age` is the seconds since it was done, if it is.
    pub fn draw(&mut self, (index, target): (usize, Vec2), place: &Place, age: f32) {
        if !self.sees(place.centre, place.radius + FRINGE) {
            return;
        }
        let kind = &self.expedition.pack()[place.kind];
        let (color, life) =
            (place_color(kind), if place.is_done { progress(DIMMING_SECONDS, 0.0, age) } else { 1.0 });
        match &kind.feature {
            Feature::Lair => lair::draw(self, place, color),
            Feature::Sling(_) => well::draw(self, place, color),
            Feature::Ice(_) => ice::draw(self, place, color),
            Feature::Reef(_) => treasures::draw_cache(self, place, color, life),
            Feature::Vault(_) => treasures::draw_vault(self, place, color, life),
            Feature::Nest(_) => treasures::draw_nest(self, place, target, life),
            Feature::Convoy(runners) => laps::draw_convoy(self, (index, runners), place, color, life),
            Feature::Gates(_) => laps::draw_gates(self, place, color, life),
            Feature::Hulk(_) => hulk::draw(self, index, place, color),
            Feature::Dock(_) => dock::draw(self, place, color, life),
        }
    }

    pub fn sees(&self, at: Vec2, radius: f32) -> bool {
        self.view.inset(-radius).contains(at)
    }

    /// A ring of so many dashes, `width` points wide.
    pub fn dashes(&mut self, centre: Vec2, radius: f32, count: u32, turn: f32, width: f32, color: Color) {
        let (step, width) = (TAU / count as f32, width * self.paint.point());
        for from in (0..count).map(|dash| turn + dash as f32 * step) {
            if self.sees(centre + direction(from) * radius, radius * step) {
                self.paint.arc(centre, radius, [from, from + step * 0.5], width, color);
            }
        }
    }

    pub fn chevron(&mut self, at: Vec2, way: Vec2, size: f32, color: Color) {
        let knots = [at + (way.perp() - way * 0.75) * size, at, at - (way.perp() + way * 0.75) * size];
        self.paint.path(&knots, 2.6 * self.paint.point(), color);
    }

    /// Chevrons of this size that run from one point to another.
    pub fn lead_in(&mut self, from: Vec2, to: Vec2, size: f32, color: Color) {
        let (way, length) = (to - from).normalize_and_length();
        let (count, run) = ((length / (size * 4.0)).ceil().max(1.0), (self.time * 1.5).fract());
        for along in (0..count as u32).map(|mark| (mark as f32 + run) / count) {
            let shown = progress(0.0, 0.3, along) * progress(1.0, 0.85, along);
            self.chevron(from.lerp(to, along), way, size, color.fade(shown));
        }
    }

    /// Centred words in the world, at `scale` units to a point.
    pub fn write(&mut self, words: &str, at: Vec2, scale: f32, style: Type) {
        let frame = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, at);
        self.paint.within(frame, |paint| _ = paint.text(words, Vec2::ZERO, style.centered()));
    }

    /// A convex plate of dark metal with a lit rim.
    pub fn plate(&mut self, corners: &[Vec2], color: Color) {
        self.paint.fan(corners, SPACE.fade(color.a).mix(color, 0.17));
        self.paint.outline(corners, 1.8 * self.paint.point(), color);
    }
}
