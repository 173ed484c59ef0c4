//! A design on the Shipyard's grid, with its undo history. It always has its core, but may have loose parts.

use super::blueprint::{check_core, loose_cells, read_grid, tidy_name};
use super::{Blueprint, Cell, Facing, GRID_SIZE, Part, PartKind};
use crate::pack::Pack;

/// The most steps that can be undone.
const HISTORY: usize = 200;

/// A column and a row. It may be off the grid.
pub type Spot = [i32; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    name: String,
    /// In reading order.
    cells: Vec<Cell>,
    past: Vec<Vec<Cell>>,
    future: Vec<Vec<Cell>>,
    /// The stroke in progress has its place in the history already.
    in_stroke: bool,
}

impl Draft {
    /// A blueprint, laid in the middle of the grid.
    pub fn of(blueprint: &Blueprint) -> Self {
        Self::with(blueprint.name(), blueprint.cells().to_vec()).centered()
    }

    /// The same design in the middle of the grid, without its history.
    pub fn centered(&self) -> Self {
        let [low, high] = self.bounds();
        let shift = [0, 1].map(|axis| (GRID_SIZE as i32 - 1 - high[axis] - low[axis]).div_euclid(2));
        Self::with(&self.name, moved(&self.cells, shift))
    }

    /// A core and nothing else.
    pub fn blank(name: &str) -> Self {
        let middle = GRID_SIZE as u8 / 2;
        Self::with(
            name,
            vec![Cell { column: middle, row: middle, part: Part::new(PartKind::Core, Facing::Up) }],
        )
    }

    /// Reads back [`Self::to_text`].
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::parse_for(Some(Pack::core()), text)
    }

    /// Reads a design of a pack's parts. With no pack, any character passes, until [`Self::made_of`] is called.
    pub fn parse_for(pack: Option<&Pack>, text: &str) -> Result<Self, String> {
        let (name, cells, first_line) = read_grid(pack, text)?;
        check_core(&cells).map_err(|fault| fault.describe(first_line))?;
        Ok(Self::with(&name, cells))
    }

    /// The same grid, with this pack's part for each character. One that it lacks keeps its place, as a blank.
    #[must_use]
    pub fn made_of(mut self, pack: &Pack) -> Self {
        self.cells.iter_mut().for_each(|cell| cell.part = cell.part.in_pack(pack));
        self
    }

    fn with(name: &str, cells: Vec<Cell>) -> Self {
        Self { name: tidy_name(name), cells, past: Vec::new(), future: Vec::new(), in_stroke: false }
    }

    /// Blueprint text that keeps each part's place on the grid.
    pub fn to_text(&self) -> String {
        Blueprint::text_of(&self.name, &self.cells)
    }

    /// Blueprint text without the empty margin, to give to someone.
    pub fn export(&self) -> String {
        let [low, _] = self.bounds();
        Blueprint::text_of(&self.name, &moved(&self.cells, low.map(|along| -along)))
    }

    /// The finished ship, unless a part is loose.
    pub fn blueprint(&self) -> Result<Blueprint, String> {
        self.blueprint_of(Pack::core())
    }

    /// The same, of a pack's parts, unless that lacks one.
    pub fn blueprint_of(&self, pack: &Pack) -> Result<Blueprint, String> {
        let ship = Blueprint::parse_for(None, &self.export())?;
        ship.check_parts(pack).map(|()| ship.made_of(pack))
    }

    /// The ship without its loose parts, in place on the grid.
    pub fn joined(&self) -> Blueprint {
        Blueprint::joined(&self.name, &self.cells)
    }

    pub fn loose(&self) -> Vec<Cell> {
        loose_cells(&self.cells)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: &str) {
        self.name = tidy_name(name);
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cost(&self) -> u32 {
        self.cells.iter().map(|cell| cell.part.spec().cost).sum()
    }

    /// The top left and bottom right of its parts.
    pub fn bounds(&self) -> [Spot; 2] {
        bounds(&self.cells)
    }

    pub fn core(&self) -> Spot {
        self.cells.iter().find(|cell| cell.part.kind == PartKind::Core).map_or([0; 2], spot_of)
    }

    pub fn part_at(&self, spot: Spot) -> Option<Part> {
        self.cells.iter().find(|cell| spot_of(cell) == spot).map(|cell| cell.part)
    }

    /// The spot on the other side of the core's column.
    pub fn mirror_of(&self, [column, row]: Spot) -> Spot {
        [2 * self.core()[0] - column, row]
    }

    /// Ends a step of the history. Until then, all changes are undone together.
    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// Puts a part, or nothing, at a spot, and returns whether that changed anything. Placing a core moves
    /// the one that there is, and nothing else replaces it.
    pub fn set(&mut self, spot: Spot, part: Option<Part>, mirror: bool) -> bool {
        let before = self.cells.clone();
        if mirror && part.is_none_or(|part| part.kind != PartKind::Core) {
            self.put(self.mirror_of(spot), part.map(|part| part.turned(part.facing.mirrored())));
        }
        self.put(spot, part);
        let changed = self.cells != before;
        if changed && !std::mem::replace(&mut self.in_stroke, true) {
            self.future.clear();
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(HISTORY));
        }
        changed
    }

    /// Turns the thruster at a spot a quarter clockwise, and returns its new facing.
    pub fn turn(&mut self, spot: Spot, mirror: bool) -> Option<Facing> {
        let thruster = self.part_at(spot).filter(|part| part.kind == PartKind::Thruster)?;
        let has_twin = self.part_at(self.mirror_of(spot)).is_some_and(|twin| twin.kind == thruster.kind);
        let facing = thruster.facing.turned();
        self.set(spot, Some(thruster.turned(facing)), mirror && has_twin);
        Some(facing)
    }

    fn put(&mut self, spot: Spot, part: Option<Part>) {
        if spot == self.core() || spot.iter().any(|along| !(0..GRID_SIZE as i32).contains(along)) {
            return;
        }
        let is_core = |part: Part| part.kind == PartKind::Core;
        self.cells.retain(|cell| spot_of(cell) != spot && !(is_core(cell.part) && part.is_some_and(is_core)));
        if let Some(part) = part {
            let cell = Cell { column: spot[0] as u8, row: spot[1] as u8, part };
            let place =
                self.cells.partition_point(|other| (other.row, other.column) < (cell.row, cell.column));
            self.cells.insert(place, cell);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.future.extend(self.past.pop().map(|cells| std::mem::replace(&mut self.cells, cells)));
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.past.extend(self.future.pop().map(|cells| std::mem::replace(&mut self.cells, cells)));
    }
}

fn spot_of(cell: &Cell) -> Spot {
    [cell.column.into(), cell.row.into()]
}

/// The top left and bottom right of some cells.
pub fn bounds(cells: &[Cell]) -> [Spot; 2] {
    let extreme = |pick: fn(i32, i32) -> i32| {
        [0, 1].map(|axis| cells.iter().map(|cell| spot_of(cell)[axis]).reduce(pick).unwrap_or(0))
    };
    [extreme(i32::min), extreme(i32::max)]
}

fn moved(cells: &[Cell], [right, down]: Spot) -> Vec<Cell> {
    let shift = |along: u8, by: i32| (i32::from(along) + by) as u8;
    cells
        .iter()
        .map(|cell| Cell { column: shift(cell.column, right), row: shift(cell.row, down), ..*cell })
        .collect()
}
