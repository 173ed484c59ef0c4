//! Draws baked art.

use ramjet::math::Vec2;

use super::art::{self, Art};
pub use super::atlas::Sprite;
use super::gpu::Fill;
use super::painter::{Brush, box_corners, each_of};
use super::{Color, Painter};

/// Larger art is stretched, since baking it would cost a dropped frame.
const MOST_TEXELS: f32 = 120.0;

/// Where and how a sprite is drawn.
#[derive(Clone, Copy)]
pub struct Placement {
    pub at: Vec2,
    pub radius: f32,
    /// The unit vector that its nose points along.
    pub nose: Vec2,
    /// Its width, as a fraction of normal.
    pub width: f32,
    /// How white it is, from 0 to 1.
    pub flash: f32,
}

impl Placement {
    /// Nose up.
    pub const fn new(at: Vec2, radius: f32) -> Self {
        Self { at, radius, nose: Vec2::NEG_Y, width: 1.0, flash: 0.0 }
    }

    pub fn heading(self, heading: f32) -> Self {
        let (sin, cos) = heading.sin_cos();
        Self { nose: Vec2::new(sin, -cos), ..self }
    }
}

impl Painter {
    /// Draws `art` upright.
    pub fn icon(&mut self, art: Art, at: Vec2, radius: f32, color: Color) {
        self.art(art, Placement::new(at, radius), color);
    }

    pub fn art(&mut self, art: Art, placement: Placement, color: Color) {
        let sprite = self.sprite(art, placement.radius);
        self.stamp(sprite, placement, color);
    }

    /// `art`, baked to look sharp at about `radius`. Crowds ask once a frame and `stamp` many times.
    pub fn sprite(&mut self, art: Art, radius: f32) -> Sprite {
        // Sizes come in steps of √2, so that zooming does not bake a picture every frame.
        let step = ((radius * self.scale).clamp(4.0, 180.0).log2() * 2.0).round();
        let points = (step / 2.0).exp2();
        let density = if self.pixels_per_point > 1.6 { 2.4 } else { 1.6 };
        let mut key = art::fingerprint(art);
        key.float(step);
        key.float(density);
        let key = key.finish();
        self.baked(key)
            .unwrap_or_else(|| self.keep(key, &art::bake(art, points, (points * density).min(MOST_TEXELS))))
    }

    #[inline]
    pub fn stamp(&mut self, sprite: Sprite, placement: Placement, color: Color) {
        let center = self.transform.transform_point2(placement.at);
        let down = self.transform.transform_vector2(placement.nose * -placement.radius);
        let right =
            self.transform.transform_vector2(placement.nose.perp() * placement.radius * placement.width);
        let corners = each_of(box_corners(sprite.bounds), |at| center + right * at.x + down * at.y);
        let brush = Brush::new(Fill::Sprite, [color.strength() * self.opacity, placement.flash, 0.0, 0.0]);
        self.push(corners, box_corners(sprite.uv), [self.ink(color); 4], brush);
    }
}
