//! Draws a hull from its outline in ships.json.

use ramjet::spec::Hull;

use crate::client::draw::art::{Ink, Shape};
use crate::client::draw::{Color, Painter, Placement};

/// The radius that an outline fits at a ship scale of 1.
pub const OUTLINE_RADIUS: f32 = 16.0;
const CANOPY: &[[f32; 2]] = &[[0.0, -0.5], [0.11, -0.02], [0.0, 0.18]];

pub fn color_of(hull: &Hull) -> Color {
    let [red, green, blue] = hull.color;
    Color::hex(u32::from_be_bytes([0, red, green, blue]))
}

pub fn draw(paint: &mut Painter, hull: &Hull, placement: Placement, color: Color) {
    let outline: Vec<[f32; 2]> = hull.outline.iter().map(|&at| (at / OUTLINE_RADIUS).to_array()).collect();
    let seam: Vec<[f32; 2]> = outline.iter().map(|&[x, y]| [x * 0.56, y * 0.62 + 0.02]).collect();
    let body = (Ink::Hull, Shape::Polygon(&outline));
    let canopy = (Ink::White, Shape::Mirrored(CANOPY));
    // A small hull has no room for seams.
    if placement.radius / paint.point() > 26.0 {
        paint.art(&[body, (Ink::Seam, Shape::Polygon(&seam)), canopy], placement, color);
    } else {
        paint.art(&[body, canopy], placement, color);
    }
}
