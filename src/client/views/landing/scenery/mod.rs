//! A site's picture, back to front: sky, layers of distant land, and the ground that is played on.

mod distance;
mod facets;
mod land;
mod pads;
mod palette;
mod sky;
mod structures;

use std::ops::RangeInclusive;

pub use pads::pad_color;
pub use palette::Palette;
use ramjet::modes::landing::Landing;
use ramjet::pack::Site;
use ramjet::sim::flight::lander::Terrain;

use super::cameras::Shot;
use crate::client::draw::color::SPACE;
use crate::client::draw::{Painter, Rect};

/// A site at one moment, seen in one shot.
pub struct Scenery<'a> {
    site: &'a Site,
    terrain: &'a Terrain,
    palette: Palette,
    shot: &'a Shot,
    /// The part of the world that is on the screen.
    view: Rect,
    /// Since the flight began.
    seconds: f32,
}

impl<'a> Scenery<'a> {
    pub fn new(landing: &'a Landing, shot: &'a Shot, screen: Rect, seconds: f32) -> Self {
        let site = &landing.plan().site;
        let (terrain, palette) = (landing.lander().terrain(), Palette::of(&site.theme));
        Self { site, terrain, palette, shot, view: shot.view(screen), seconds }
    }

    /// Covers the screen, and leaves the painter in metres.
    pub fn draw(&self, paint: &mut Painter, high_contrast: bool) {
        self.draw_sky(paint);
        self.draw_distance(paint);
        self.draw_cavern_wall(paint);
        if high_contrast {
            paint.rect(self.view, 0.0, SPACE.fade(0.6));
        }
        self.draw_outposts(paint);
        self.draw_blocks(paint);
        self.draw_land(paint);
        self.draw_pads(paint);
        self.draw_weather(paint);
    }
}

/// The cells of a grid with this `step` that reach into `view` from left to right.
fn columns(view: Rect, step: f32) -> RangeInclusive<i32> {
    (view.x / step).floor() as i32 - 1..=(view.right() / step).ceil() as i32 + 1
}
