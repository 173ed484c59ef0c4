//! Salvage on a rig: where a part goes, how it is borne, and how it comes off again.

use super::{Fitted, Rig};
use crate::math::{Vec2, vec2};
use crate::pack::Side;
use crate::spec::{Assembly, Cell, Facing, GRID_SIZE, Part, PartKind, Piece, center_of_mass};

/// However laden, a ship keeps these shares of the acceleration and of the turning that its own parts give.
const LEAST_ACCELERATION: f32 = 0.8;
const LEAST_TURNING: f32 = 0.6;
/// Room for this many salvaged parts is made at the start, so that bolting one on allocates nothing.
const ROOM: usize = 32;

impl Side {
    /// The way that a part which sits this far right of the middle needs to be open.
    pub fn outward(self, right: f32) -> Option<Vec2> {
        match self {
            Self::Anywhere => None,
            Self::Bow => Some(Vec2::NEG_Y),
            Self::Stern => Some(Vec2::Y),
            Self::Flank => Some(vec2(1_f32.copysign(right), 0.0)),
        }
    }
}

impl Rig {
    pub fn assembly(&self) -> Assembly {
        let piece = |part: &Fitted| Piece { cell: part.cell, health: part.health, salvaged: part.salvaged };
        Assembly { pieces: self.parts.iter().map(piece).collect() }
    }

    /// Becomes this ship, but keeps its core's health.
    pub(crate) fn assemble(&mut self, assembly: &Assembly, frailty: f32) {
        let core_health = self.parts[self.core].health;
        self.parts.clear();
        self.parts.reserve(assembly.pieces.len() + ROOM);
        // Salvage comes last, so that losing it moves no other part's index.
        for salvaged in [false, true] {
            let pieces = assembly.pieces.iter().filter(|piece| piece.salvaged == salvaged);
            self.parts.extend(pieces.map(|piece| Fitted::of(*piece)));
        }
        self.core = self.parts.iter().position(|part| part.kind() == PartKind::Core).unwrap_or_default();
        (self.parts[self.core].health, self.frailty) = (core_health, frailty);
        self.knocked.reserve(ROOM);
        self.lose_what_is_adrift();
        self.rebalance();
    }

    /// The living parts that were caught in flight.
    pub fn salvaged(&self) -> impl Iterator<Item = &Fitted> + Clone {
        self.parts().filter(|part| part.salvaged)
    }

    /// Where a cell is, from the centre of mass with the nose up, in units.
    pub fn offset_of(&self, cell: Cell) -> Vec2 {
        (cell.at() - self.center) * self.cell_size()
    }

    /// The free cell that suits a part best, for one that comes from the offset `from`. None of it may lie
    /// over `widest` units from the centre.
    pub fn berth(&self, part: Part, from: Vec2, widest: f32) -> Option<Cell> {
        let from = from.clamp_length_max(self.radius) / self.cell_size();
        let (mut best, mut least) = (None, f32::MAX);
        for (holder, side) in self.parts().flat_map(|holder| Facing::ALL.map(|side| (holder, side))) {
            let at = holder.cell.at() + side.vector();
            let cell = Cell { column: at.x as u8, row: at.y as u8, part };
            if at.min_element() >= 0.0
                && at.max_element() < GRID_SIZE as f32
                && (self.offset_of(cell).abs() + self.cell_size() / 2.0).length() <= widest
                && self.parts.iter().all(|other| other.cell.at() != at)
            {
                let cost = self.awkwardness(cell) + 0.45 * (at - self.center).distance(from);
                (best, least) = if cost < least { (Some(cell), cost) } else { (best, least) };
            }
        }
        best
    }

    /// How badly a part would sit in a cell: far out, boxed in, in another's way, or lopsided.
    fn awkwardness(&self, cell: Cell) -> f32 {
        let middle = vec2(self.parts[self.core].cell.at().x, self.center.y);
        let (at, side) = (cell.at() - middle, cell.part.spec().side);
        let outward = side.outward(at.x);
        // Width is cheap and shoulders are dear, so that a ship grows into an arrowhead, which shows where it points.
        let sprawl = 0.3 * at.x.abs() + 0.6 * at.y.abs() + at.x.abs() * (-0.75 * at.y).max(0.25 * at.y);
        let mut cost = sprawl - 0.9 * outward.map_or(0.0, |way| way.dot(at).min(2.0));
        let (mut lean, mut has_twin) = (at.x, at.x == 0.0 && side != Side::Anywhere);
        for other in self.parts() {
            let place = other.cell.at() - middle;
            // The core's exhaust needs room too, unless it is for another engine.
            let needs = match other.cell.part.push() {
                None if other.kind() == PartKind::Core && side != Side::Stern => Some(Vec2::Y),
                None => other.spec().side.outward(place.x),
                Some(push) => Some(-push),
            };
            let is_in_its_way = needs.is_some_and(|way| place + way == at);
            cost += if is_in_its_way { 1.8 } else { 0.0 };
            cost += if outward.is_some_and(|way| at + way == place) { 6.0 } else { 0.0 };
            if at.x != 0.0 && place == vec2(-at.x, at.y) {
                has_twin = true;
                cost -= if other.spec().side == side { 1.0 } else { 0.0 };
            }
            lean += if other.salvaged { place.x } else { 0.0 };
        }
        let is_misplaced = side == Side::Flank && at.x == 0.0;
        cost + 0.3 * lean.abs() + if has_twin { 0.0 } else { 1.5 } + if is_misplaced { 6.0 } else { 0.0 }
    }

    /// The cell of the salvaged part that one would replace on a full ship: of those that work from the same side
    /// and may be `spared`, the most repeated and the most damaged.
    pub fn stand_in(&self, part: Part, spared: &dyn Fn(Part) -> bool) -> Option<Cell> {
        let (mut best, mut most) = (None, 0.0);
        for old in self.salvaged().filter(|old| old.spec().side == part.spec().side && spared(old.cell.part))
        {
            let copies = self.salvaged().filter(|other| other.cell.part.id == old.cell.part.id).count();
            let surplus = copies as f32 + 1.5 * (1.0 - old.health);
            if old.cell.part.id != part.id && surplus > most {
                (best, most) = (Some(Cell { part, ..old.cell }), surplus);
            }
        }
        best
    }

    /// The salvaged part that is in a cell's place.
    pub fn tenant(&self, cell: Cell) -> Option<Part> {
        self.salvaged().find(|old| old.cell.at() == cell.at()).map(|old| old.cell.part)
    }

    /// Adds a salvaged part, in a cell that [`Self::berth`] or [`Self::stand_in`] gave.
    pub(crate) fn bolt_on(&mut self, cell: Cell, health: f32) {
        self.parts.retain(|old| !old.salvaged || old.cell.at() != cell.at());
        self.parts.push(Fitted::of(Piece { cell, health, salvaged: true }));
        self.rebalance();
    }

    /// Takes a salvaged part that has come off, with its offset from the centre of mass.
    pub(crate) fn next_knocked(&mut self) -> Option<(Part, Vec2)> {
        let cell = self.knocked.pop()?;
        Some((cell.part, self.offset_of(cell)))
    }

    /// Salvage comes ballasted: the centre of mass stays where the ship's own parts put it, and moves sideways only
    /// with the line of thrust. So no salvage makes a ship veer.
    pub(super) fn ballast(&mut self) {
        let line = |own_only: bool| {
            let engines = self.parts().filter(|part| part.cell.part.push() == Some(Vec2::NEG_Y));
            let engines = engines.filter(|part| !(own_only && part.salvaged));
            center_of_mass(engines.map(|part| (part.cell.at(), part.spec().force)))
        };
        let ((own_force, own_line), (_, whole_line)) = (line(true), line(false));
        let own = self.parts().filter(|part| !part.salvaged);
        let (_, center) = center_of_mass(own.map(|part| (part.cell.at(), part.spec().mass)));
        self.center = center + Vec2::X * if own_force > 0.0 { whole_line.x - own_line.x } else { 0.0 };
    }

    /// Salvage bears as much of its own weight as would leave the ship too sluggish to fly. All of it counts in a ram.
    pub(super) fn lighten(&mut self) {
        let (mut mass, mut inertia, mut forces) = (0.0, 0.0, [0.0; 2]);
        for part in self.parts() {
            let forward = if part.cell.part.push() == Some(Vec2::NEG_Y) { part.spec().force } else { 0.0 };
            forces[usize::from(part.salvaged)] += forward;
            if !part.salvaged {
                mass += part.spec().mass;
                inertia += part.inertia(self.cell_size());
            }
        }
        // Only half of what salvaged engines add is spent on weight, since they may be damaged or throttled.
        let engines = 1.0 + 0.5 * forces[1] / forces[0].max(100.0);
        self.borne = (self.mass - mass * engines / LEAST_ACCELERATION).max(0.0);
        self.mass -= self.borne;
        self.inertia = self.inertia.min(inertia / LEAST_TURNING);
    }
}
