//! The parts themselves, in cell units. Corners that stick out are cut, so a grid reads as a ship.

use ramjet::math::{Vec2, progress, vec2};
use ramjet::pack::{Id, Pack, ShipPart};
use ramjet::sim::built::Fitted;
use ramjet::spec::{Cell, Facing, GRID_SIZE, PartKind, Piece};

use super::emblems::look_of;
use crate::client::draw::color::{self, HURT, SPACE, WHITE};
use crate::client::draw::{Color, Painter, Placement};
use crate::client::views::expedition::motifs::drawing;

/// How much of a side is cut from a corner that sticks out.
const CHAMFER: f32 = 0.3;
/// How far the point of an exposed ram plate reaches past its cell.
const PROW: f32 = 0.32;
/// Cracks appear one by one as health falls through these.
const CRACKS: [(f32, [[f32; 2]; 3]); 3] = [
    (0.8, [[-0.4, -0.3], [-0.1, -0.12], [-0.12, 0.12]]),
    (0.55, [[0.42, -0.15], [0.15, 0.02], [0.22, 0.3]]),
    (0.3, [[-0.35, 0.38], [-0.12, 0.12], [0.15, 0.02]]),
];

/// A part, as far as its looks go.
#[derive(Clone, Copy)]
pub struct Plate<'a> {
    pub cell: Cell,
    pub(super) entry: &'a ShipPart,
    /// Whether it has no mark.
    pub(super) is_bare: bool,
    /// From 0 when cold to 1 at its heat limit, rising early so that warmth shows.
    pub(super) glow: f32,
    pub(super) health: f32,
    /// Its throttle, if it is an engine. One inside the ship has no room for a flame, and shows it by this.
    pub(super) throttle: f32,
}

impl<'a> Plate<'a> {
    /// It looks as the newest rules have it.
    pub fn new(cell: Cell) -> Self {
        let entry = &Pack::core()[Id::PLAIN];
        Self { cell, entry, is_bare: false, glow: 0.0, health: 1.0, throttle: 0.0 }.dressed(Pack::core())
    }

    /// The same, looking as this pack has it, if the part is one of the pack's.
    pub fn dressed(self, pack: &'a Pack) -> Self {
        let entry = &pack[self.cell.part.id];
        Self { entry: if entry.kind == self.cell.part.kind { entry } else { self.entry }, ..self }
    }
}

impl From<&Piece> for Plate<'_> {
    fn from(piece: &Piece) -> Self {
        Self { health: piece.health, ..Self::new(piece.cell) }
    }
}

impl From<&Fitted> for Plate<'_> {
    fn from(part: &Fitted) -> Self {
        Self {
            glow: part.glow().min(1.0).sqrt(),
            health: part.health,
            throttle: part.cell.part.push().map_or(0.0, |_| part.activity),
            ..Self::new(part.cell)
        }
    }
}

/// A plate's polygon. Each corner says whether the edge that leaves it is on the outside of the ship.
#[derive(Default)]
struct Shape {
    corners: [Vec2; 12],
    outer: [bool; 12],
    count: usize,
    /// Which sides, clockwise from the top, have no neighbour.
    open: [bool; 4],
}

impl Shape {
    fn of(cell: Cell, open: [bool; 4]) -> Self {
        let mut shape = Self { open, ..Self::default() };
        let tail = cell.part.push().map(|push| -push);
        for (side, facing) in Facing::ALL.into_iter().enumerate() {
            let (out, along) = (facing.vector(), facing.turned().vector());
            // An engine keeps a square tail for its flame.
            let cut = |other: usize, toward: Vec2| {
                open[side] && open[other % 4] && tail != Some(out) && tail != Some(toward)
            };
            let middle = cell.at() + out * 0.5;
            shape.add(middle - along * (0.5 - CHAMFER * f32::from(cut(side + 3, -along))), open[side]);
            if open[side] && facing == Facing::Up && cell.part.kind == PartKind::Ram {
                shape.add(middle + out * PROW, true);
            }
            if cut(side + 1, along) {
                shape.add(middle + along * (0.5 - CHAMFER), true);
            }
        }
        shape
    }

    fn add(&mut self, corner: Vec2, outer: bool) {
        (self.corners[self.count], self.outer[self.count]) = (corner, outer);
        self.count += 1;
    }

    fn edges(&self, outer: bool) -> impl Iterator<Item = (Vec2, Vec2)> {
        let wanted = (0..self.count).filter(move |index| self.outer[*index] == outer);
        wanted.map(|index| (self.corners[index], self.corners[(index + 1) % self.count]))
    }
}

fn shapes_of<'a>(plates: &'a [Plate<'a>]) -> Vec<(&'a Plate<'a>, Shape)> {
    let mut taken = [[false; GRID_SIZE + 2]; GRID_SIZE + 2];
    let place = |at: Vec2| ((at.x + 1.0) as usize, (at.y + 1.0) as usize);
    plates.iter().map(|plate| place(plate.cell.at())).for_each(|(column, row)| taken[column][row] = true);
    let open = |cell: Cell| {
        Facing::ALL.map(|side| place(cell.at() + side.vector())).map(|(column, row)| !taken[column][row])
    };
    plates.iter().map(|plate| (plate, Shape::of(plate.cell, open(plate.cell)))).collect()
}

/// Goes under the plates: a bright edge in a dark one, which makes one shape of them against any sky.
pub fn draw_silhouette(paint: &mut Painter, plates: &[Plate], color: Color) {
    let shapes = shapes_of(plates);
    for (points, color) in [(10.0, SPACE), (4.2, color.mix(WHITE, 0.7))] {
        for (_, shape) in &shapes {
            shape.edges(true).for_each(|(from, to)| paint.line(from, to, points * paint.point(), color));
        }
    }
}

/// Draws plates at their cells' own coordinates.
pub fn draw_plates(paint: &mut Painter, plates: &[Plate], color: Color) {
    let shapes = shapes_of(plates);
    let width = (paint.point() * 1.5).max(0.05);
    for plate in plates {
        paint.glow(plate.cell.at(), 1.35, color.light().fade(0.16));
    }
    let middle =
        plates.iter().find(|plate| plate.cell.part.kind == PartKind::Core).map_or(0, |core| core.cell.column);
    for (plate, shape) in &shapes {
        crest(paint, plate, shape, if plate.cell.column < middle { -1.0 } else { 1.0 }, color);
    }
    for (plate, shape) in &shapes {
        fill(paint, plate, shape, color);
    }
    for (plate, shape) in &shapes {
        shape.edges(false).for_each(|(from, to)| paint.line(from, to, width * 0.5, color.shade(0.36)));
        mark(paint, plate, color);
    }
    for (plate, shape) in &shapes {
        let rim = color
            .mix(color::heat(plate.glow), progress(0.45, 1.0, plate.glow))
            .shade(0.45 + 0.55 * plate.health);
        shape.edges(true).for_each(|(from, to)| paint.line(from, to, width, rim));
        fittings(paint, plate, shape, rim);
        paint.glow(plate.cell.at(), 1.2, color::heat(plate.glow).light().fade(plate.glow * plate.glow * 0.6));
    }
}

/// What a pack has sticking out of a part's working side, if that is open. `right` is -1 on the ship's left.
fn crest(paint: &mut Painter, plate: &Plate, shape: &Shape, right: f32, color: Color) {
    let outward = plate.entry.side.outward(right).unwrap_or(Vec2::NEG_Y);
    let is_open = Facing::ALL.iter().any(|side| side.vector() == outward && shape.open[*side as usize]);
    if is_open && !plate.entry.crest.layers().is_empty() {
        let placement = Placement { width: right, ..Placement::new(plate.cell.at() + outward * 0.5, 0.5) };
        let color = look_of(plate.entry, plate.cell.part.kind).1.unwrap_or(color);
        paint.art(&drawing(&plate.entry.crest, &[]), placement, color.shade(0.5 + 0.5 * plate.health));
    }
}

/// What sticks out of a part that has room for it: a gun's barrel, or an engine's nozzle.
fn fittings(paint: &mut Painter, plate: &Plate, shape: &Shape, rim: Color) {
    let (part, at) = (plate.cell.part, plate.cell.at());
    if part.kind == PartKind::Gun && shape.open[Facing::Up as usize] {
        paint.line(at - Vec2::Y * 0.55, at - Vec2::Y * 0.82, 0.15, rim);
    }
    if let Some(push) = part.push().filter(|_| shape.open[part.facing.turned().turned() as usize]) {
        let (mouth, side) = (at - push * 0.55, push.perp() * 0.28);
        paint.line(mouth - side, mouth + side, 0.15, color::HEAT.shade(0.5 + 0.5 * plate.health));
    }
}

fn fill(paint: &mut Painter, plate: &Plate, shape: &Shape, color: Color) {
    let tint = match plate.cell.part.kind {
        PartKind::Frame => 0.06,
        PartKind::Armour | PartKind::Core => 0.3,
        _ => 0.15,
    };
    // At speed a plate is a few points across, and its colour is all that tells it from the next.
    let paint_job = look_of(plate.entry, plate.cell.part.kind).1.map_or(color, |own| own.mix(color, 0.3));
    let cold = SPACE
        .mix(paint_job, tint + 0.06 + 0.16 * progress(0.05, 0.11, paint.point()))
        .mix(HURT.shade(0.35), (1.0 - plate.health) * 0.8);
    paint.fan(&shape.corners[..shape.count], cold.mix(color::heat(plate.glow).shade(0.7), plate.glow * 0.8));
}

fn mark(paint: &mut Painter, plate: &Plate, color: Color) {
    let (part, at) = (plate.cell.part, plate.cell.at());
    if plate.is_bare {
        return;
    }
    let (art, accent) = look_of(plate.entry, part.kind);
    let radius = if part.kind == PartKind::Frame { 0.5 } else { 0.35 };
    let placement = Placement { nose: part.facing.vector(), ..Placement::new(at, radius) };
    paint.art(
        &art,
        placement,
        accent.unwrap_or(color).mix(WHITE, plate.glow * 0.6).shade(0.5 + 0.5 * plate.health),
    );
    paint.glow(at, 0.8, color::HEAT.light().fade(plate.throttle * 0.7));
    for (_, crack) in CRACKS.iter().filter(|(under, _)| plate.health < *under) {
        paint.path(
            &crack.map(|[x, y]| at + vec2(x, y)),
            (paint.point() * 0.9).max(0.04),
            HURT.mix(WHITE, 0.35),
        );
    }
}
