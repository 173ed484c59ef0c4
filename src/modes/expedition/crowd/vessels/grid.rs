//! One vessel: a grid of parts, and where that grid lies in the world.

use crate::math::{Random, StateHash, Vec2, vec2};
use crate::pack::{EnemyKind, Id, Pack, PartKind, ShipPart, VesselKind};

/// Luck enough that a part drawn by lot is a rare one, if the pack has any.
const SURE_LUCK: f32 = 1e6;

/// What one square of a vessel holds, or held.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// It names no part where there never was one.
    pub part: Id<ShipPart>,
    /// What it does for the vessel. Cargo does nothing, and counts as a frame.
    pub kind: PartKind,
    /// From 1 down to 0, when it is gone.
    pub health: f32,
    pub is_cargo: bool,
    /// It only shatters.
    pub is_bulk: bool,
    /// The index of the nearest core, which powers it.
    pub core: u16,
    /// Scratch for finding what is still in one piece.
    pub(super) is_reached: bool,
}

impl Cell {
    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    /// Whether it turns away a ram that does not break armour.
    pub fn is_plated(&self) -> bool {
        matches!(self.kind, PartKind::Armour | PartKind::Ram)
    }

    fn of(symbol: char, design: &VesselKind, is_rich: bool, pack: &Pack, random: &mut Random) -> Self {
        let is_cargo = matches!(symbol, '?' | '!');
        let part = if is_cargo {
            pack.find_part(random, if is_rich && symbol == '!' { SURE_LUCK } else { 0.0 })
        } else {
            VesselKind::part_for(symbol, pack)
        };
        part.map_or_else(Self::default, |part| Self {
            part,
            kind: if is_cargo { PartKind::Frame } else { pack[part].kind },
            health: 1.0,
            is_cargo,
            is_bulk: !is_cargo && !design.loot.contains(symbol),
            ..Self::default()
        })
    }
}

/// The blast of a core, on its way through the parts.
#[derive(Clone, Copy)]
pub(super) struct Fire {
    pub core: usize,
    pub began: u32,
}

#[derive(Clone, Default)]
pub struct Vessel {
    pub kind: Id<VesselKind>,
    /// Where its pivot is: its core, or the middle of a hulk or of a piece that is adrift.
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    /// Unit vectors: the way that it points, and the way that its guns do.
    pub nose: Vec2,
    pub aim: Vec2,
    /// The pivot, in cells.
    pub pivot: Vec2,
    /// The side of a part, and the farthest that one reaches from the pivot, in units.
    pub size: f32,
    pub radius: f32,
    /// In reading order. With none, there is no vessel here.
    pub cells: Vec<Cell>,
    pub columns: usize,
    /// The place on the map that it lies at, if it is a hulk.
    pub post: Option<u8>,
    /// The index of a hulk's open core.
    pub open: Option<usize>,
    /// Whether it is a piece with no core.
    pub is_adrift: bool,
    /// The share of its engines' push that is left.
    pub thrust: f32,
    /// How hard those that are left turn it, in radians a second. A piece that is adrift tumbles by this.
    pub(super) veer: f32,
    pub(super) is_armed: bool,
    /// The way that it wants to go.
    pub(super) course: Vec2,
    /// What rules take it for.
    pub(in crate::modes::expedition) enemy: Id<EnemyKind>,
    /// Multiplies its parts' hit points.
    pub(super) toughness: f32,
    pub(super) fire: Option<Fire>,
    pub(super) is_manned: bool,
    /// Whether it has lost a part since it was last surveyed, and if so whether to a ram.
    pub(super) wound: Option<bool>,
    /// The tick from which the ship's touch counts as another ram.
    pub(super) rests_until: u32,
}

impl Vessel {
    /// Makes it a new ship of a design, with its pivot on its first core. It keeps its memory.
    pub(super) fn lay_down(&mut self, kind: Id<VesselKind>, is_rich: bool, pack: &Pack, random: &mut Random) {
        let (design, mut cells) = (&pack[kind], std::mem::take(&mut self.cells));
        cells.extend(design.symbols().map(|symbol| Cell::of(symbol, design, is_rich, pack, random)));
        let (columns, size, toughness) = (design.columns(), design.cell, design.frailty);
        *self =
            Self { kind, cells, columns, size, toughness, thrust: 1.0, is_armed: true, ..Self::default() };
        let first = self.cores().next().unwrap_or(0);
        self.pivot = self.spot(first);
        self.cells.iter_mut().for_each(|cell| cell.core = first as u16);
        for core in first + 1..self.cells.len() {
            for index in 0..if self.cells[core].kind == PartKind::Core { self.cells.len() } else { 0 } {
                let apart = |core: usize| self.spot(index).distance_squared(self.spot(core));
                if apart(core) < apart(self.cells[index].core.into()) {
                    self.cells[index].core = core as u16;
                }
            }
        }
    }

    pub(super) fn measure(&mut self) {
        let reaches = self.living().map(|(index, _)| self.spot(index).distance(self.pivot) + 0.7);
        self.radius = reaches.fold(0.0, f32::max) * self.size;
    }

    /// The parts that are left, with their indices.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells.iter().enumerate().filter(|(_, cell)| cell.is_alive())
    }

    /// The indices of the cores that are left.
    pub fn cores(&self) -> impl Iterator<Item = usize> {
        self.living().filter(|(_, cell)| cell.kind == PartKind::Core).map(|(index, _)| index)
    }

    /// The one core of a hulk that can be rammed. They open from each end in turn, so that the ship must fly
    /// its length, and the last blast runs both ways from the middle.
    pub(super) fn open_next(&mut self) {
        let is_bows_turn = (self.most_cores() - self.cores().count()).is_multiple_of(2);
        self.open = if is_bows_turn { self.cores().next() } else { self.cores().last() };
    }

    /// Whether a cell is a core that nothing harms yet.
    pub fn is_shut(&self, index: usize) -> bool {
        self.post.is_some() && self.cells[index].kind == PartKind::Core && self.open != Some(index)
    }

    /// How many cores it was built with.
    pub fn most_cores(&self) -> usize {
        self.cells.iter().filter(|cell| cell.kind == PartKind::Core).count()
    }

    pub fn is_burning(&self) -> bool {
        self.fire.is_some()
    }

    pub fn is_powered(&self, cell: &Cell) -> bool {
        self.cells[usize::from(cell.core)].is_alive()
    }

    /// The hit points that a part has when it is whole.
    pub fn hp_of(&self, cell: &Cell, pack: &Pack) -> f32 {
        pack[cell.part].hp * self.toughness
    }

    /// A cell's column and row.
    pub fn spot(&self, index: usize) -> Vec2 {
        vec2((index % self.columns) as f32, (index / self.columns) as f32)
    }

    /// The index of the cell at a column and a row, if that is on the grid.
    pub fn index_at(&self, spot: Vec2) -> Option<usize> {
        let index = spot.y as usize * self.columns + spot.x as usize;
        (spot.min_element() >= 0.0 && spot.x < self.columns as f32 && index < self.cells.len())
            .then_some(index)
    }

    /// What is at a column and a row. Off the grid there is nothing.
    pub fn cell_at(&self, spot: Vec2) -> Cell {
        self.index_at(spot).map_or_else(Cell::default, |index| self.cells[index])
    }

    /// A direction on its grid, as one in the world.
    pub fn to_world(&self, way: Vec2) -> Vec2 {
        self.nose.perp().rotate(way)
    }

    /// A point of the world, in columns and rows.
    pub fn to_grid(&self, point: Vec2) -> Vec2 {
        let offset = (point - self.position) / self.size;
        self.pivot + vec2(offset.dot(self.nose.perp()), -offset.dot(self.nose))
    }

    /// The middle of a cell, in the world.
    pub fn place_of(&self, index: usize) -> Vec2 {
        self.position + self.to_world(self.spot(index) - self.pivot) * self.size
    }

    /// The indices of the cells in a square round a point, so that a hulk costs no more than what is near.
    pub fn near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> + use<> {
        let (middle, reach, columns) = (self.to_grid(point), reach / self.size + 0.5, self.columns);
        let (low, high) = ((middle - reach).ceil(), middle + reach + 1.0);
        let across = low.x as usize..(high.x as usize).min(columns);
        let rows = low.y as usize..(high.y as usize).min(self.cells.len() / columns.max(1));
        rows.flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    /// The unit vector from a part to a point, and how far the point is from its edge. Its corners are rounded.
    pub fn gap_to(&self, index: usize, point: Vec2) -> (Vec2, f32) {
        const ROUNDING: f32 = 0.2;
        let offset = self.to_grid(point) - self.spot(index);
        let outside = offset - offset.clamp(Vec2::splat(ROUNDING - 0.5), Vec2::splat(0.5 - ROUNDING));
        let way = outside.try_normalize().unwrap_or_else(|| offset.normalize_or(Vec2::X));
        (self.to_world(way), (outside.length() - ROUNDING) * self.size)
    }

    /// The ways from a core to open space that no armour and few parts bar: a unit vector, and the distance to the last part.
    pub fn lanes(&self, core: usize) -> impl Iterator<Item = (Vec2, f32)> {
        let is_bar = |cell: &Cell| cell.is_alive() && (cell.is_plated() || cell.kind == PartKind::Core);
        SIDES.into_iter().filter_map(move |side| {
            let (mut length, mut parts) = (0.0, 0);
            for step in 1..(self.cells.len() / self.columns).max(self.columns) {
                let spot = self.spot(core) + side * step as f32;
                let across = |aside: f32| self.cell_at(spot + side.perp() * aside);
                parts += u32::from(across(0.0).is_alive());
                if parts > 5 || [-1.0, 0.0, 1.0].map(across).iter().any(is_bar) {
                    return None;
                }
                length = if self.index_at(spot).is_some() { step as f32 * self.size } else { length };
            }
            Some((self.to_world(side), length))
        })
    }

    pub fn hash_into(&self, hash: &mut StateHash) {
        [self.position, self.velocity, self.nose].into_iter().for_each(|vector| hash.vector(vector));
        for (index, cell) in self.living().filter(|(_, cell)| cell.health < 1.0 || self.post.is_none()) {
            hash.word(index as u32);
            hash.float(cell.health);
        }
        // A hulk's many whole parts are summed, which is cheaper than hashing each.
        hash.word(self.living().map(|(index, _)| index as u32 + 1).sum());
    }
}

/// Clockwise from the nose.
pub const SIDES: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
