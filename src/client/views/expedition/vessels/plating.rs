//! Draws one vessel, in cell units: only the parts that are in view, however large it is.

use ramjet::math::{Vec2, progress, vec2};
use ramjet::modes::expedition::{Cell, SIDES, Vessel};
use ramjet::pack::{Pack, PartKind};

use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Hull, Seam, Solid};
use crate::client::draw::art::Shape::{Circle, Path, Polygon, Star, Twins};
use crate::client::draw::color::{CLEAR, GOLD, HEAT, SCRAP, SPACE, VIOLET, WHITE};
use crate::client::draw::{Color, Painter, Placement, Rect, each_of, icons, scatter};
use crate::client::views::built;

const CORE: Art = &[(Hull, Star(6, 1.0, 0.0)), (Core, Circle([0.0, 0.0], 0.95))];
const SHUTTER: Art = &[(Hull, Star(6, 1.0, 0.0)), (Seam, Star(6, 0.75, 0.0))];
const CRACKS: Art = &[
    (Seam, Path(&[[-0.9, -0.6], [-0.2, -0.25], [-0.25, 0.25], [-0.7, 0.8]])),
    (Seam, Path(&[[0.9, -0.3], [0.3, 0.05], [-0.25, 0.25]])),
];
/// What a hulk's decks are strewn with.
const DECKS: [Art; 4] = [
    &[
        (Seam, Path(&[[-0.6, -0.5], [0.6, -0.5]])),
        (Seam, Path(&[[-0.6, 0.0], [0.6, 0.0]])),
        (Seam, Path(&[[-0.6, 0.5], [0.6, 0.5]])),
    ],
    &[
        (Seam, Polygon(&[[-0.6, -0.6], [0.3, -0.6], [0.6, -0.3], [0.6, 0.6], [-0.6, 0.6]])),
        (Seam, Circle([0.0, 0.0], 0.25)),
    ],
    &[(Seam, Twins(&[[0.2, -1.0], [0.45, -1.0], [0.45, 1.0], [0.2, 1.0]]))],
    &[
        (Solid, Twins(&[[0.2, -0.5], [0.42, -0.5], [0.42, -0.36], [0.2, -0.36]])),
        (Solid, Twins(&[[0.2, 0.3], [0.42, 0.3], [0.42, 0.44], [0.2, 0.44]])),
    ],
];
const GIRDER: Art = &[(Seam, Path(&[[-1.0, -1.0], [1.0, 1.0]])), (Seam, Path(&[[1.0, -1.0], [-1.0, 1.0]]))];
const WINDOWS: Color = Color::hex(0xffd9a8);
/// A hulk is mostly this, so that shots stand out against it.
/// Which of [`SIDES`] an engine fires from.
const ASTERN: usize = 2;
const STEEL: Color = Color::hex(0x7f88c4);
/// What is left of a colour where the power is out.
pub const ASH: Color = Color::hex(0x4a4f78);

pub struct Plating<'a> {
    pub vessel: &'a Vessel,
    pub pack: &'a Pack,
    pub color: Color,
    pub time: f32,
}

/// A part's outline. Each corner has the side of the cell that the edge leaving it faces, and a cut has the next.
struct Outline {
    corners: [Vec2; 8],
    sides: [u8; 8],
    count: usize,
}

impl Outline {
    /// Corners that were built sticking out are cut, so that steps read as slopes.
    fn of(at: Vec2, cell: &Cell, around: &[Cell; 4]) -> Self {
        let is_bare = each_of(*around, |beside| beside.part.named().is_none());
        let cut = match is_bare.iter().filter(|&&bare| bare).count() {
            _ if cell.is_cargo || !(cell.is_plated() || cell.kind == PartKind::Frame) => 0.22,
            2 => 0.92,
            _ => 0.48,
        };
        let mut outline = Self { corners: [at; 8], sides: [0; 8], count: 0 };
        for side in 0..4 {
            let (next, mut add) = ((side + 1) % 4, |corner, side: usize| {
                (outline.corners[outline.count], outline.sides[outline.count]) = (corner, side as u8);
                outline.count += 1;
            });
            let corner = at + (SIDES[side] + SIDES[next]) / 2.0;
            if is_bare[side] && is_bare[next] {
                add(corner - SIDES[next] * cut, next);
                add(corner - SIDES[side] * cut, next);
            } else {
                add(corner, next);
            }
        }
        outline
    }
}

/// A living part, with what every pass over it needs.
struct Tile<'a> {
    at: Vec2,
    cell: &'a Cell,
    /// What lies on each of its sides.
    around: [Cell; 4],
    outline: Outline,
    metal: Color,
}

impl Tile<'_> {
    fn is_open(&self, side: usize) -> bool {
        !self.around[side].is_alive()
    }

    fn is_exposed(&self) -> bool {
        !self.around.iter().all(Cell::is_alive)
    }
}

impl Plating<'_> {
    /// Draws these cells.
    pub fn draw(&self, paint: &mut Painter, cells: &[usize]) {
        let (vessel, mut tiles) = (self.vessel, Vec::with_capacity(cells.len()));
        for &index in cells.iter().filter(|&&index| vessel.cells[index].is_alive()) {
            let (at, cell) = (vessel.spot(index), &vessel.cells[index]);
            let around = each_of(SIDES, |side| vessel.cell_at(at + side));
            tiles.push(Tile {
                at,
                cell,
                around,
                outline: Outline::of(at, cell, &around),
                metal: self.metal(cell),
            });
        }
        if vessel.post.is_some() {
            self.draw_ribs(paint, cells);
        }
        for tile in tiles.iter().filter(|tile| tile.is_exposed()) {
            paint.glow(tile.at, 2.2, SPACE.fade(0.8));
            self.draw_flame(paint, tile);
        }
        tiles.iter().for_each(|tile| self.fill(paint, tile));
        tiles.iter().for_each(|tile| self.draw_edges(paint, tile));
        tiles.iter().for_each(|tile| self.mark(paint, tile));
    }

    fn is_lit(&self, cell: &Cell) -> bool {
        self.vessel.is_powered(cell)
    }

    fn tint(&self, cell: &Cell) -> Color {
        if self.is_lit(cell) { self.color } else { self.color.mix(ASH, 0.7) }
    }

    fn metal(&self, cell: &Cell) -> Color {
        let is_steel = self.vessel.post.is_some() && self.is_lit(cell);
        self.tint(cell).mix(STEEL, if is_steel { 0.68 } else { 0.1 })
    }

    /// A burnt hulk keeps its shape, as ribs that nothing meets.
    fn draw_ribs(&self, paint: &mut Painter, cells: &[usize]) {
        let rib = paint.sprite(GIRDER, 0.5);
        for &index in cells {
            let (cell, at) = (&self.vessel.cells[index], self.vessel.spot(index));
            if !cell.is_alive() && cell.part.named().is_some() {
                paint.stamp(
                    rib,
                    Placement::new(at, 0.5),
                    ASH.fade(if cell.is_plated() { 1.0 } else { 0.45 }),
                );
            }
        }
    }

    fn draw_flame(&self, paint: &mut Painter, tile @ &Tile { at, cell, .. }: &Tile) {
        let force = self.pack[cell.part].force;
        if force > 0.0 && !cell.is_cargo && self.is_lit(cell) && tile.is_open(ASTERN) {
            let length = (force / 110.0).sqrt() * (1.0 + 0.1 * (self.time * 41.0 + at.x * 2.4).sin());
            for (reach, width, color) in [(1.5, 1.3, HEAT.fade(0.5)), (1.0, 0.55, HEAT), (0.55, 0.35, WHITE)]
            {
                paint.streak(
                    at + Vec2::Y * (0.4 + length * reach * 0.4),
                    Vec2::Y * length * reach,
                    width,
                    color.light(),
                );
            }
        }
    }

    fn fill(&self, paint: &mut Painter, &Tile { at, cell, metal, ref outline, .. }: &Tile) {
        let vessel = self.vessel;
        // Light runs in toward each core, and so leads the eye to it.
        let pulse =
            progress(0.8, 1.0, (at.distance(vessel.spot(cell.core.into())) * 0.09 + self.time * 0.5).fract());
        let grain = scatter((at.x / 2.0) as i32, (at.y / 3.0) as i32, 5) * 0.05;
        let depth =
            if cell.is_plated() { 0.34 } else { 0.14 } + grain + 0.05 * pulse * f32::from(self.is_lit(cell));
        let color = SPACE.mix(metal, depth).mix(HEAT.shade(0.4), (1.0 - cell.health) * 0.6);
        paint.fan(&outline.corners[..outline.count], color);
    }

    fn draw_edges(&self, paint: &mut Painter, tile @ &Tile { at, cell, metal, .. }: &Tile) {
        let (&Outline { ref corners, sides, count }, tint, point) =
            (&tile.outline, self.tint(cell), paint.point());
        for index in 0..count {
            let (from, to, side) = (corners[index], corners[(index + 1) % count], usize::from(sides[index]));
            let beside = &tile.around[side];
            if beside.is_alive() {
                if beside.is_plated() && !cell.is_plated() {
                    // Armour stands proud of the deck, and shades it.
                    let inward = -SIDES[side] * 0.45;
                    let shade = SPACE.fade(0.75);
                    paint.quad([from, to, to + inward, from + inward], [shade, shade, CLEAR, CLEAR]);
                    paint.line(from, to, 1.3 * point, tint.shade(0.75));
                } else if side < 2 && beside.is_plated() == cell.is_plated() {
                    paint.line(from, to, point, SPACE.mix(metal, 0.22));
                }
            } else if beside.part.named().is_some() {
                let tear = from.lerp(to, 0.3 + 0.4 * scatter(at.x as i32, at.y as i32, side as u32))
                    - SIDES[side] * 0.16;
                paint.glow(
                    tear,
                    0.75,
                    HEAT.light().fade(0.3 + 0.08 * (self.time * 9.0 + at.y * 2.0 + at.x).sin()),
                );
                paint.path(&[from, tear, to], 1.4 * point, HEAT.shade(0.9));
            } else if cell.is_plated() && self.is_lit(cell) {
                paint.neon(from, to, 2.4 * point, tint);
            } else {
                paint.line(from, to, 1.6 * point, tint.shade(0.9));
            }
        }
    }

    fn mark(&self, paint: &mut Painter, tile @ &Tile { at, cell, metal, .. }: &Tile) {
        let (vessel, tint, is_hulk) = (self.vessel, self.tint(cell), self.vessel.post.is_some());
        let open = |side: usize| tile.is_open(side);
        let (is_corner, whole) = ((open(0) || open(2)) && (open(1) || open(3)), Placement::new(at, 0.5));
        match cell.kind {
            _ if cell.is_cargo => {
                let color = if self.pack[cell.part].rare { GOLD } else { SCRAP };
                paint.glow(at, 1.1, color.light().fade(0.3));
                paint.frame(Rect::around(at, Vec2::splat(0.92)), 0.14, 1.3 * paint.point(), color);
                built::draw_emblem(paint, self.pack, cell.part, Placement::new(at, 0.33), color);
            }
            PartKind::Core if vessel.index_at(at).is_some_and(|index| vessel.is_shut(index)) => {
                paint.glow(at, 2.4, VIOLET.light().fade(0.35));
                paint.art(SHUTTER, Placement::new(at, 0.8), VIOLET);
                paint.icon(icons::LOCK, at, 0.3, VIOLET.mix(WHITE, 0.5));
            }
            PartKind::Core => {
                paint.glow(at, if is_hulk { 5.0 } else { 1.9 }, GOLD.light().fade(0.45));
                paint.art(CORE, whole, GOLD);
            }
            PartKind::Gun if is_hulk => paint.ring(at, 0.46, 1.5 * paint.point(), tint),
            PartKind::Gun => {
                let aim = vec2(vessel.aim.dot(vessel.nose.perp()), -vessel.aim.dot(vessel.nose));
                paint.disc(at, 0.3, tint);
                paint.line(at, at + aim * 0.85, 0.16, tint.mix(WHITE, 0.7));
            }
            PartKind::Frame | PartKind::Armour | PartKind::Ram if is_corner => {}
            PartKind::Armour | PartKind::Ram => {
                paint.frame(Rect::around(at, Vec2::splat(0.62)), 0.08, paint.point(), metal.shade(0.66));
            }
            PartKind::Frame if is_hulk && !tile.is_exposed() => {
                // Port and starboard are strewn alike.
                let lot = scatter((at.x - vessel.pivot.x).abs() as i32, at.y as i32, 9) * 6.0;
                let color =
                    if lot >= 3.0 && self.is_lit(cell) { WINDOWS.shade(0.8) } else { metal.shade(0.75) };
                DECKS.get(lot as usize).inspect(|deck| paint.art(deck, whole, color));
            }
            PartKind::Frame => paint.art(GIRDER, whole, tint.shade(0.6)),
            _ => {
                let outer = paint.opacity;
                paint.opacity *= if self.is_lit(cell) { 0.85 } else { 0.35 };
                built::draw_emblem(paint, self.pack, cell.part, Placement::new(at, 0.34), tint);
                paint.opacity = outer;
            }
        }
        if cell.health < 0.7 {
            paint.art(CRACKS, whole, WHITE);
        }
    }
}
