//! A blueprint: a text grid of parts, joined edge to edge to one core.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value, json};

use super::{Move, Part, PartKind, center_of_mass, file_text};
use crate::math::{StateHash, Vec2, vec2};
use crate::pack::Pack;

/// The most columns, and the most rows.
pub const GRID_SIZE: usize = 15;
/// The most that the parts of a ship on an Expedition may cost.
pub const PART_BUDGET: u32 = 60;
const MAX_NAME_CHARS: usize = 40;
const UNNAMED: &str = "Unnamed";

/// A part and where it sits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
    pub part: Part,
}

impl Cell {
    /// Its centre, in cells.
    pub fn at(self) -> Vec2 {
        vec2(self.column.into(), self.row.into())
    }

    pub fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row) == 1
    }

    pub fn hash_into(self, hash: &mut StateHash) {
        hash.word(u32::from_le_bytes([self.part.symbol() as u8, self.column, self.row, 0]));
    }
}

/// A ship that can fly: it has one core, and no loose part.
#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    name: String,
    /// In reading order.
    cells: Vec<Cell>,
}

impl Blueprint {
    /// Reads a ship of the newest rules' parts.
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::parse_for(Some(Pack::core()), text)
    }

    /// Reads a ship of a pack's parts. With no pack, any character passes, until [`Self::made_of`] is called.
    pub fn parse_for(pack: Option<&Pack>, text: &str) -> Result<Self, String> {
        let (name, cells, first_line) = read_grid(pack, text)?;
        let checked = check_core(&cells).and_then(|()| check_joined(pack, &cells));
        checked.map(|()| Self { name, cells }).map_err(|fault| fault.describe(first_line))
    }

    /// Refuses a character that this pack has no part for.
    pub fn check_parts(&self, pack: &Pack) -> Result<(), String> {
        self.cells.iter().try_for_each(|cell| part_for(pack, cell.part.symbol()).map(drop))
    }

    /// The same grid, with this pack's part for each character that it has one for.
    #[must_use]
    pub fn made_of(&self, pack: &Pack) -> Self {
        let mut ship = self.clone();
        for Cell { part, .. } in &mut ship.cells {
            *part = part.in_pack(pack);
        }
        ship
    }

    /// The ship that these cells make without their loose parts. They must have one core.
    pub(super) fn joined(name: &str, cells: &[Cell]) -> Self {
        let loose = loose_cells(cells);
        Self {
            name: name.into(),
            cells: cells.iter().copied().filter(|cell| !loose.contains(cell)).collect(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn count(&self, kind: PartKind) -> usize {
        self.cells.iter().filter(|cell| cell.part.kind == kind).count()
    }

    pub fn cost(&self) -> u32 {
        self.cells.iter().map(|cell| cell.part.spec().cost).sum()
    }

    pub fn check_budget(&self) -> Result<(), String> {
        match self.cost() {
            0..=PART_BUDGET => Ok(()),
            cost => Err(format!("its parts cost {cost}, over the Expedition's part budget of {PART_BUDGET}")),
        }
    }

    /// The mass, and its centre in cells.
    pub fn mass_and_center(&self) -> (f32, Vec2) {
        center_of_mass(self.cells.iter().map(|cell| (cell.at(), cell.part.spec().mass)))
    }

    /// The thrusters that fire for a move.
    pub fn fires(&self, wanted: Move) -> impl Iterator<Item = Cell> {
        let (_, center) = self.mass_and_center();
        let fires =
            move |cell: &Cell| cell.part.push().is_some_and(|push| wanted.fires(push, cell.at() - center));
        self.cells.iter().copied().filter(fires)
    }

    pub fn to_text(&self) -> String {
        Self::text_of(&self.name, &self.cells)
    }

    /// Any cells as blueprint text, whether or not they make a ship.
    pub fn text_of(name: &str, cells: &[Cell]) -> String {
        let columns = cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0);
        let rows = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0);
        let mut text = format!("name: {name}\n");
        for row in 0..rows {
            let cell_in = |column| cells.iter().find(|cell| (cell.column, cell.row) == (column, row));
            text.extend((0..columns).map(|column| cell_in(column).map_or('.', |cell| cell.part.symbol())));
            text.push('\n');
        }
        text
    }

    /// Its figures, as `ramjet-sim blueprint` prints them.
    pub fn to_json(&self, pack: &Pack) -> Value {
        use super::json::{number, point};
        let (mass, center) = self.mass_and_center();
        let describe = |cell: &Cell| {
            let spec = cell.part.spec();
            json!({ "at": point(cell.at()), "kind": pack[cell.part.id].id, "mass": number(spec.mass) })
        };
        let fired =
            |wanted: Move| (wanted.id().into(), self.fires(wanted).map(|cell| point(cell.at())).collect());
        json!({
            "name": self.name,
            "mass": number(mass),
            "center": point(center),
            "cost": self.cost(),
            "parts": self.cells.iter().map(describe).collect::<Value>(),
            "fires": Move::ALL.into_iter().map(fired).collect::<Map<_, _>>(),
        })
    }
}

/// Reads the name and the cells, and the number of the line that holds the first row.
pub(super) fn read_grid(pack: Option<&Pack>, text: &str) -> Result<(String, Vec<Cell>, usize), String> {
    let text = file_text(text)?.replace("\r\n", "\n");
    // Text that comes without a pack was written by the game, and is in no message.
    let lines = if pack.is_some() {
        super::message::grid_lines(&text)
    } else {
        text.lines().map(str::trim_end).zip(1..).collect()
    };
    let lines = lines.into_iter();
    let mut lines = lines.skip_while(|(line, _)| line.is_empty()).peekable();
    let name = match lines.next_if(|(line, _)| name_in(line).is_some()) {
        Some((line, number)) => read_name(line, number)?,
        None => UNNAMED.into(),
    };
    let mut rows = lines.skip_while(|(line, _)| line.is_empty()).peekable();
    let first_line = rows.peek().map_or(1, |(_, number)| *number);
    let mut cells = Vec::new();
    for (line, number) in rows {
        read_row(pack, line, number - first_line, &mut cells).map_err(|fault| fault.describe(first_line))?;
    }
    Ok((name, cells, first_line))
}

/// What is wrong at one place in a grid.
pub(super) struct Fault {
    column: usize,
    row: usize,
    cause: String,
}

impl Fault {
    fn at(cell: &Cell, cause: String) -> Self {
        Self { column: cell.column.into(), row: cell.row.into(), cause }
    }

    pub fn describe(self, first_line: usize) -> String {
        format!("line {}, column {}: {}", first_line + self.row, self.column + 1, self.cause)
    }
}

fn name_in(line: &str) -> Option<&str> {
    let (key, name) = line.split_once(':')?;
    key.trim().eq_ignore_ascii_case("name").then(|| name.trim())
}

fn read_name(line: &str, number: usize) -> Result<String, String> {
    let name = name_in(line).unwrap_or_default();
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(format!("line {number}, column 1: the name is longer than {MAX_NAME_CHARS} characters"));
    }
    Ok(tidy_name(name))
}

/// A name that fits on its line of a blueprint.
pub(super) fn tidy_name(name: &str) -> String {
    let name: String = name.replace(char::is_control, " ").trim().chars().take(MAX_NAME_CHARS).collect();
    if name.is_empty() { UNNAMED.into() } else { name.trim_end().into() }
}

fn read_row(pack: Option<&Pack>, line: &str, row: usize, cells: &mut Vec<Cell>) -> Result<(), Fault> {
    let too_large = |what| format!("the grid is too large: it may have at most {GRID_SIZE} {what}");
    for (column, symbol) in line.chars().enumerate() {
        if row >= GRID_SIZE || column >= GRID_SIZE {
            return Err(Fault {
                column,
                row,
                cause: too_large(if row >= GRID_SIZE { "rows" } else { "columns" }),
            });
        }
        // Chat programs and web pages turn leading spaces into no-break ones.
        if matches!(symbol, '.' | ' ' | '\u{a0}') {
            continue;
        }
        let part = match pack {
            Some(pack) => part_for(pack, symbol).map_err(|cause| Fault { column, row, cause })?,
            None => Part::unknown(symbol),
        };
        cells.push(Cell { column: column as u8, row: row as u8, part });
    }
    Ok(())
}

pub(super) fn part_for(pack: &Pack, symbol: char) -> Result<Part, String> {
    Part::from_symbol(pack, symbol).ok_or_else(|| {
        let known: String = Part::all(pack).flat_map(|part| [part.symbol(), ' ']).collect();
        match known.as_str() {
            "" => format!("unknown character {symbol:?}; the pack has no parts"),
            _ => format!("unknown character {symbol:?}; use {known}v < > or a dot"),
        }
    })
}

pub(super) fn check_core(cells: &[Cell]) -> Result<(), Fault> {
    let mut cores = cells.iter().filter(|cell| cell.part.kind == PartKind::Core);
    match (cores.next(), cores.next()) {
        (None, _) => Err(Fault { column: 0, row: 0, cause: "there is no core; a ship needs one C".into() }),
        (_, Some(second)) => Err(Fault::at(second, "this is a second core; a ship has exactly one".into())),
        _ => Ok(()),
    }
}

fn check_joined(pack: Option<&Pack>, cells: &[Cell]) -> Result<(), Fault> {
    loose_cells(cells).first().map_or(Ok(()), |loose| {
        let kind = pack.map_or("part", |pack| &pack[loose.part.id].id);
        Err(Fault::at(loose, format!("this {kind} is loose: it is not joined edge to edge to the core")))
    })
}

/// The cells that no chain of parts joins to a core.
pub(super) fn loose_cells(cells: &[Cell]) -> Vec<Cell> {
    let (mut frontier, mut loose): (Vec<Cell>, Vec<Cell>) =
        cells.iter().partition(|cell| cell.part.kind == PartKind::Core);
    while let Some(joined) = frontier.pop() {
        frontier.extend(loose.extract_if(.., |cell| cell.touches(joined)));
    }
    loose
}

impl Serialize for Blueprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text())
    }
}

impl Blueprint {
    /// Reads a ship that is stored beside its own pack, which may have parts that the newest rules lack.
    pub(super) fn deserialize_for_any_pack<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::deserialize_for(None, from)?.made_of(Pack::core()))
    }

    fn deserialize_for<'de, D: Deserializer<'de>>(pack: Option<&Pack>, from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        Self::parse_for(pack, &text).map_err(|cause| de::Error::custom(format!("blueprint: {cause}")))
    }
}

impl<'de> Deserialize<'de> for Blueprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize_for(Some(Pack::core()), deserializer)
    }
}
