//! A part as it sits in a blueprint.

use crate::math::{Vec2, vec2};
use crate::pack::{Id, Pack, PartKind, ShipPart, Side};

/// The way that a thruster pushes the ship, with the nose up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn vector(self) -> Vec2 {
        [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)][self as usize]
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Left and right exchanged.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self::ALL[(4 - self as usize) % 4]
    }

    fn symbol(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}

/// A copy of a [`ShipPart`]'s numbers, so that a ship can fly without its pack at hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartSpec {
    pub cost: u32,
    pub mass: f32,
    pub hp: f32,
    pub force: f32,
    pub heat: f32,
    pub heat_limit: f32,
    pub shed: f32,
    pub capacity: f32,
    pub side: Side,
}

/// What one cell of a blueprint holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub id: Id<ShipPart>,
    pub kind: PartKind,
    pub facing: Facing,
    symbol: char,
    spec: PartSpec,
}

impl Part {
    /// The newest rules' first part of this kind.
    pub fn new(kind: PartKind, facing: Facing) -> Self {
        let pack = Pack::core();
        Self::of(pack, pack.all::<ShipPart>().find(|&id| pack[id].kind == kind).unwrap_or_default())
            .turned(facing)
    }

    pub fn of(pack: &Pack, id: Id<ShipPart>) -> Self {
        Self::copied(id, &pack[id])
    }

    /// Each part of a pack that a blueprint can hold.
    pub fn all(pack: &Pack) -> impl Iterator<Item = Self> {
        pack.all::<ShipPart>().filter(|&id| pack[id].symbol.0.is_some()).map(|id| Self::of(pack, id))
    }

    pub fn from_symbol(pack: &Pack, symbol: char) -> Option<Self> {
        let mut all = Self::all(pack).flat_map(|part| Facing::ALL.map(|facing| part.turned(facing)));
        all.find(|part| part.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// The part that its character stands for in a pack.
    pub(super) fn in_pack(self, pack: &Pack) -> Self {
        Self::from_symbol(pack, self.symbol()).unwrap_or_else(|| Self::unknown(self.symbol()))
    }

    /// Holds a character's place until a pack says what it means. Only the core is the same in every pack.
    pub(super) fn unknown(symbol: char) -> Self {
        let kind = if symbol.eq_ignore_ascii_case(&'C') { PartKind::Core } else { PartKind::Frame };
        Self { symbol, ..Self::copied(Id::PLAIN, &ShipPart { kind, capacity: 1.0, ..ShipPart::default() }) }
    }

    fn copied(id: Id<ShipPart>, entry: &ShipPart) -> Self {
        let ShipPart { kind, cost, mass, hp, force, heat, heat_limit, shed, capacity, side, .. } = *entry;
        let spec = PartSpec { cost, mass, hp, force, heat, heat_limit, shed, capacity, side };
        Self { id, kind, facing: Facing::Up, symbol: entry.symbol.0.unwrap_or('#'), spec }
    }

    /// Only thrusters turn; any other part faces up.
    #[must_use]
    pub fn turned(self, facing: Facing) -> Self {
        Self { facing: if self.kind == PartKind::Thruster { facing } else { Facing::Up }, ..self }
    }

    pub fn symbol(self) -> char {
        if self.kind == PartKind::Thruster { self.facing.symbol() } else { self.symbol }
    }

    pub fn spec(&self) -> &PartSpec {
        &self.spec
    }

    /// The unit direction in which it pushes the ship, if it does.
    pub fn push(self) -> Option<Vec2> {
        (self.spec.force > 0.0).then(|| self.facing.vector())
    }
}
