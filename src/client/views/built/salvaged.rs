//! A ship with what it has salvaged, in flight or as a portrait.

use ramjet::math::{Vec2, progress};
use ramjet::pack::Pack;
use ramjet::sim::Ship;
use ramjet::sim::built::{Command, Rig};
use ramjet::spec::{Assembly, Craft, Hull, PartKind, Piece};

use super::plating::draw_silhouette;
use super::{Plate, draw_flames, draw_plates};
use crate::client::draw::color::{PLAYER, SPACE};
use crate::client::draw::{Affine2, Color, Painter, Placement, Rect};
use crate::client::views::hull;

/// A hull's radius on the parts that it carries, in cells.
const HULL_CELLS: f32 = 1.08;
/// A portrait leaves this many cells round the ship, for what sticks out of it.
const MARGIN: f32 = 1.1;

/// The plates of a ship's living parts. A hull's own cell is bare, for the hull to be drawn on.
fn plates_of<'a>(plates: impl Iterator<Item = Plate<'a>>, pack: &'a Pack, is_hull: bool) -> Vec<Plate<'a>> {
    let bare =
        |plate: Plate<'a>| Plate { is_bare: is_hull && plate.cell.part.kind == PartKind::Core, ..plate };
    plates.map(|plate| bare(plate.dressed(pack))).collect()
}

/// The frame in which a rig's cells are drawn, `size` times as large as they collide.
pub fn frame_of(rig: &Rig, at: Vec2, heading: f32, size: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(rig.cell_size() * size), heading, at)
        * Affine2::from_translation(-rig.center())
}

/// The player's parts in flight, within [`frame_of`] its chassis. A hull is left to the caller.
pub fn draw_chassis(paint: &mut Painter, pack: &Pack, ship: &Ship, throttle: f32, color: Color, time: f32) {
    // A hull's engines do not fly it, so they are lit here, for show.
    let lit = ship.carried().filter(|rig| rig.salvaged().next().is_some()).cloned().map(|mut rig| {
        let heat = progress(50.0, 100.0, ship.heat()) * 0.45;
        let heats: Vec<f32> = rig
            .parts()
            .map(|part| part.cell.part.push().map_or(0.0, |_| heat * part.spec().heat_limit))
            .collect();
        rig.fire(Command { forward: throttle, ..Command::default() });
        rig.set_part_heats(heats);
        rig
    });
    let Some(rig) = lit.as_ref().or(ship.rig()) else { return };
    let plates = plates_of(rig.parts().map(Plate::from), pack, lit.is_some());
    draw_silhouette(paint, &plates, color);
    draw_flames(paint, rig, time, 1.0);
    draw_plates(paint, &plates, color);
}

/// A ship as it is, at rest, fitted into a rectangle.
pub fn draw_assembly(paint: &mut Painter, pack: &Pack, craft: &Craft, assembly: &Assembly, rect: Rect) {
    let living: Vec<Piece> = assembly.pieces.iter().copied().filter(|piece| piece.health > 0.0).collect();
    let plates: Vec<_> = living.iter().map(Plate::from).collect();
    paint.within(super::fitted(&plates, rect, 1.0 + 2.0 * MARGIN), |paint| {
        draw_pieces(paint, pack, craft, &living)
    });
}

/// A ship's pieces at rest, at their cells' own coordinates.
pub fn draw_pieces(paint: &mut Painter, pack: &Pack, craft: &Craft, pieces: &[Piece]) {
    let shape = if let Craft::Hull(shape) = craft { Some(shape) } else { None };
    let plates = plates_of(pieces.iter().map(Plate::from), pack, shape.is_some());
    let color = shape.map_or(PLAYER, hull::color_of);
    if shape.is_none() || plates.len() > 1 {
        draw_plates(paint, &plates, color);
    }
    if let Some((shape, core)) = shape.zip(plates.iter().find(|plate| plate.is_bare)) {
        draw_hull(paint, shape, core.cell.at(), color);
    }
}

/// A hull on its cell of a grid, in cell units.
fn draw_hull(paint: &mut Painter, shape: &Hull, at: Vec2, color: Color) {
    paint.glow(at, HULL_CELLS * 1.1, SPACE.fade(0.7));
    hull::draw(paint, shape, Placement::new(at, HULL_CELLS), color);
}
