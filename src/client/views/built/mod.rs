//! Draws ships that are built from parts: one plated silhouette, with heat, damage and flames on it.

mod emblems;
mod flames;
mod plating;
mod salvaged;

pub use emblems::draw_emblem;
pub use flames::draw_flames;
pub use plating::{Plate, draw_plates};
use ramjet::math::{Vec2, vec2};
use ramjet::sim::built::Rig;
use ramjet::spec::{Blueprint, Cell};
pub use salvaged::{draw_assembly, draw_chassis, draw_pieces, frame_of};

use crate::client::draw::color::PLAYER;
use crate::client::draw::{Affine2, Color, Painter, Rect};

/// A small ship is drawn no larger than one of this many cells across would be.
const FEWEST_CELLS_SHOWN: f32 = 4.0;

/// A rig in flight, with its centre of mass `at`.
pub fn draw(paint: &mut Painter, rig: &Rig, at: Vec2, heading: f32, color: Color, time: f32) {
    let plates: Vec<_> = rig.parts().map(Plate::from).collect();
    paint.within(frame_of(rig, at, heading, 1.0), |paint| {
        draw_flames(paint, rig, time, 1.0);
        draw_plates(paint, &plates, color);
    });
}

/// A design at rest, fitted into a rectangle.
pub fn draw_blueprint(paint: &mut Painter, blueprint: &Blueprint, rect: Rect) {
    draw_cells(paint, blueprint.cells(), rect);
}

/// Any cells, whether or not they make a ship, fitted into a rectangle.
pub fn draw_cells(paint: &mut Painter, cells: &[Cell], rect: Rect) {
    let plates: Vec<_> = cells.iter().copied().map(Plate::new).collect();
    paint.within(fitted(&plates, rect, 1.6), |paint| draw_plates(paint, &plates, PLAYER));
}

/// The frame that fits plates into a rectangle, with so many cells added to the span of their centres.
fn fitted(plates: &[Plate], rect: Rect, spare: f32) -> Affine2 {
    let corners = |pick: fn(Vec2, Vec2) -> Vec2| {
        plates.iter().map(|plate| plate.cell.at()).reduce(pick).unwrap_or_default()
    };
    let (low, high) = (corners(Vec2::min), corners(Vec2::max));
    let extent = (high - low + spare).max(vec2(FEWEST_CELLS_SHOWN, FEWEST_CELLS_SHOWN));
    let size = (rect.size() / extent).min_element();
    Affine2::from_scale_angle_translation(Vec2::splat(size), 0.0, rect.center() - low.midpoint(high) * size)
}
