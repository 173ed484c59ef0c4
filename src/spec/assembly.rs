//! A ship as it is in a run: a grid of parts, each with its damage. A hull is the grid's core.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::blueprint::check_core;
use super::json::parse_number;
use super::{Blueprint, Cell, Craft, Draft, GRID_SIZE, Part, PartKind};
use crate::input::Edit;
use crate::pack::Pack;

const SALVAGED: &str = "salvaged";

/// One part of a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub cell: Cell,
    /// From 1 down to 0, when it is one of a built ship's own parts that awaits rebuilding.
    pub health: f32,
    /// Whether it was caught in flight. A hit knocks such a part off, where it would destroy another.
    pub salvaged: bool,
}

/// It is stored as a list of texts such as `"^ 7 8 0.5 salvaged"`: a symbol, a column, a row and a health.
#[derive(Clone, Debug, PartialEq)]
pub struct Assembly {
    pub pieces: Vec<Piece>,
}

impl Assembly {
    /// A craft as it sets out, in the middle of the grid.
    pub fn of(craft: &Craft, pack: &Pack) -> Self {
        let blueprint = match craft {
            Craft::Built { blueprint, .. } => blueprint.clone(),
            Craft::Hull(_) => Draft::blank("").joined(),
        };
        let whole = |&cell| Piece { cell, health: 1.0, salvaged: false };
        Self { pieces: Draft::of(&blueprint.made_of(pack)).cells().iter().map(whole).collect() }
    }

    /// The parts that were caught in flight.
    pub fn salvaged(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.salvaged)
    }

    /// Its grid, in place, with the parts that await rebuilding.
    pub fn blueprint(&self, name: &str) -> Blueprint {
        let mut cells: Vec<Cell> = Vec::new();
        for Piece { cell, .. } in &self.pieces {
            let place = cells.partition_point(|other| (other.row, other.column) < (cell.row, cell.column));
            cells.insert(place, *cell);
        }
        Blueprint::joined(name, &cells)
    }

    /// The ship after an edit, or why there can be no such edit. Undoing is not the ship's to do.
    pub fn edited(&self, edit: Edit) -> Result<Self, &'static str> {
        let find = |spot| self.pieces.iter().position(|piece| [piece.cell.column, piece.cell.row] == spot);
        let (Edit::Move(spot, _) | Edit::Turn(spot) | Edit::Drop(spot)) = edit else {
            return Ok(self.clone());
        };
        let (index, mut pieces) = (find(spot).ok_or("there is no part in that cell")?, self.pieces.clone());
        let part = pieces[index].cell.part;
        match edit {
            Edit::Move(_, to) if to == spot || usize::from(to[0].max(to[1])) >= GRID_SIZE => {
                return Err("a part must move to another cell of the grid");
            }
            Edit::Move(_, to) => {
                for (index, place) in [(Some(index), to), (find(to), spot)] {
                    index.inspect(|&index| [pieces[index].cell.column, pieces[index].cell.row] = place);
                }
            }
            Edit::Turn(_) if part.kind != PartKind::Thruster => return Err("only a thruster turns"),
            Edit::Turn(_) => pieces[index].cell.part = part.turned(part.facing.turned()),
            _ if part.kind == PartKind::Core => return Err("the core stays"),
            _ => drop(pieces.remove(index)),
        }
        Ok(Self { pieces })
    }

    /// The same ship, of this pack's parts.
    pub fn made_of(&self, pack: &Pack) -> Result<Self, String> {
        let mut ship = self.clone();
        for Piece { cell, .. } in &mut ship.pieces {
            cell.part = super::blueprint::part_for(pack, cell.part.symbol())
                .or_else(|cause| if cell.part.kind == PartKind::Core { Ok(cell.part) } else { Err(cause) })?;
        }
        Ok(ship)
    }

    /// Its stored form.
    pub fn to_texts(&self) -> Vec<String> {
        let text = |Piece { cell, health, salvaged }: &Piece| {
            let origin = if *salvaged { SALVAGED } else { "own" };
            format!("{} {} {} {health} {origin}", cell.part.symbol(), cell.column, cell.row)
        };
        self.pieces.iter().map(text).collect()
    }

    /// Reads [`Self::to_texts`] back. A part that the newest rules lack waits for [`Self::made_of`].
    pub fn from_texts(texts: &[String]) -> Result<Self, String> {
        let mut pieces: Vec<Piece> = Vec::new();
        for text in texts {
            let piece = read_piece(text).ok_or_else(|| format!("\"{text}\" is no part of a ship"))?;
            if pieces.iter().any(|other| other.cell.at() == piece.cell.at()) {
                return Err(format!("\"{text}\" is where another part is"));
            }
            pieces.push(piece);
        }
        let cells: Vec<Cell> = pieces.iter().map(|piece| piece.cell).collect();
        check_core(&cells).map_err(|_| "it must have exactly one core")?;
        Ok(Self { pieces })
    }
}

fn read_piece(text: &str) -> Option<Piece> {
    let mut words = text.split(' ');
    let symbol = words.next()?.parse().ok()?;
    let part = Part::from_symbol(Pack::core(), symbol).unwrap_or_else(|| Part::unknown(symbol));
    let mut number = |most: f32| parse_number(words.next()?).filter(|number| (0.0..=most).contains(number));
    let last = (GRID_SIZE - 1) as f32;
    let (cell, health) = (Cell { column: number(last)? as u8, row: number(last)? as u8, part }, number(1.0)?);
    Some(Piece { cell, health, salvaged: words.next() == Some(SALVAGED) && part.kind != PartKind::Core })
}

impl Serialize for Assembly {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_texts().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Assembly {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_texts(&Vec::deserialize(deserializer)?)
            .map_err(|cause| de::Error::custom(format!("ship: {cause}")))
    }
}
