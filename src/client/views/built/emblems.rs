//! The mark that tells each kind of part from the others.

use ramjet::pack::{Id, Pack, ShipPart};
use ramjet::spec::PartKind;

use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Line, Seam, Solid, White};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Polygon, Star, Twins};
use crate::client::draw::color::{GOLD, HEAT, SCRAP, TEXT};
use crate::client::draw::{Color, Painter, Placement};
use crate::client::views::expedition::motifs::{Drawing, drawing};

const ICE: Color = Color::hex(0x8fb4ff);

/// A part's mark, and its colour unless that is the ship's own. What the pack leaves out, the kind decides.
pub fn look_of(part: &ShipPart, kind: PartKind) -> (Drawing<'_>, Option<Color>) {
    let (art, accent) = emblem(kind);
    (drawing(&part.art, &[art]), part.color.map(|rgb| Color::hex(rgb.0)).or(accent))
}

/// A part's mark alone, in its own colour or else in this one.
pub fn draw_emblem(paint: &mut Painter, pack: &Pack, id: Id<ShipPart>, placement: Placement, color: Color) {
    let (art, accent) = look_of(&pack[id], pack[id].kind);
    paint.art(&art, placement, accent.unwrap_or(color));
}

#[rustfmt::skip]
fn emblem(kind: PartKind) -> (Art<'static>, Option<Color>) {
    match kind {
        PartKind::Core => (&[(Line, Star(6, 0.9, 0.0)), (Core, Circle([0.0, 0.0], 0.7)), (White, Star(6, 0.4, 0.0))], None),
        PartKind::Frame => (&[(Seam, Path(&[[-0.7, -0.7], [0.7, 0.7]])), (Seam, Path(&[[0.7, -0.7], [-0.7, 0.7]]))], None),
        PartKind::Thruster => (&[(Solid, Mirrored(&[[0.0, -0.8], [0.62, 0.55], [0.0, 0.2]]))], Some(HEAT)),
        PartKind::Booster => (&[
            (Solid, Mirrored(&[[0.0, -0.95], [0.7, 0.0], [0.0, -0.35]])),
            (Solid, Mirrored(&[[0.0, -0.15], [0.7, 0.75], [0.0, 0.42]])),
        ], Some(HEAT)),
        PartKind::Sink => (&[
            (Line, Path(&[[-0.6, -0.65], [-0.6, 0.65]])),
            (Line, Path(&[[0.0, -0.65], [0.0, 0.65]])),
            (Line, Path(&[[0.6, -0.65], [0.6, 0.65]])),
        ], Some(ICE)),
        PartKind::Tank => (&[
            (Line, Circle([0.0, 0.0], 0.78)),
            (Solid, Mirrored(&[[0.55, 0.05], [0.4, 0.4], [0.0, 0.55]])),
        ], Some(ICE)),
        PartKind::Gun => (&[(Solid, Mirrored(&[[0.13, -0.95], [0.13, 0.0], [0.5, 0.25], [0.5, 0.7]]))], Some(TEXT)),
        PartKind::Rack => (&[
            (Solid, Twins(&[[0.42, -0.85], [0.62, -0.35], [0.62, 0.4], [0.72, 0.7], [0.14, 0.7], [0.22, 0.4], [0.22, -0.35]])),
        ], Some(TEXT)),
        PartKind::Ram => (&[(Solid, Mirrored(&[[0.0, -0.9], [0.8, 0.1], [0.8, 0.55], [0.0, -0.1]]))], Some(GOLD)),
        PartKind::Armour => (&[(Line, Mirrored(&[[0.62, -0.65], [0.62, 0.25], [0.0, 0.8]]))], None),
        PartKind::Emitter => (&[
            (Line, Arc(0.82, -65.0, 65.0)), (Line, Arc(0.82, 115.0, 245.0)), (Solid, Star(4, 0.45, 0.0)),
        ], None),
        PartKind::Welder => (&[(Solid, Polygon(&[
            [-0.2, -0.7], [0.2, -0.7], [0.2, -0.2], [0.7, -0.2], [0.7, 0.2], [0.2, 0.2],
            [0.2, 0.7], [-0.2, 0.7], [-0.2, 0.2], [-0.7, 0.2], [-0.7, -0.2], [-0.2, -0.2],
        ]))], Some(SCRAP)),
    }
}
