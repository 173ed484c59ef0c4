//! The parts that ships are built from.

use crate::math::{Vec2, vec2};

/// Indexes [`PARTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    Core,
    Frame,
    Thruster,
    Booster,
    Sink,
    Tank,
    Gun,
    Rack,
    Ram,
    Armour,
    Emitter,
    Welder,
}

pub struct PartSpec {
    pub kind: PartKind,
    pub id: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    /// Its character in a blueprint. A thruster has one for each [`Facing`].
    pub symbol: char,
    /// Its share of the part budget.
    pub cost: u32,
    /// On the scale of a hull's class, where medium is 2.
    pub mass: f32,
    pub hp: f32,
    /// Its push at full throttle, in mass × units/s².
    pub force: f32,
    /// Heat made a second at full activity.
    pub heat: f32,
    /// Past this much heat of its own, it throttles.
    pub heat_limit: f32,
    /// Heat shed a second, from the whole ship.
    pub shed: f32,
    /// What it adds to the chassis limit.
    pub capacity: f32,
}

const PLAIN: PartSpec = PartSpec {
    kind: PartKind::Frame,
    id: "frame",
    name: "Frame",
    description: "Light and cheap. Holds thrusters far out, where they turn the ship best.",
    symbol: '#',
    cost: 1,
    mass: 0.05,
    hp: 40.0,
    force: 0.0,
    heat: 0.0,
    heat_limit: 90.0,
    shed: 0.0,
    capacity: 0.0,
};

pub const PARTS: &[PartSpec] = &[
    PartSpec {
        kind: PartKind::Core,
        id: "core",
        name: "Core",
        description: "Everything joins to it. Lose it and the ship is lost.",
        symbol: 'C',
        cost: 0,
        mass: 0.6,
        hp: 100.0,
        shed: 3.0,
        capacity: 70.0,
        ..PLAIN
    },
    PLAIN,
    PartSpec {
        kind: PartKind::Thruster,
        id: "thruster",
        name: "Thruster",
        description: "Pushes the way it points, from where it sits.",
        symbol: '^',
        cost: 2,
        mass: 0.12,
        hp: 60.0,
        force: 220.0,
        heat: 10.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Booster,
        id: "booster",
        name: "Booster",
        description: "Pushes forward as hard as three thrusters, and runs hotter than that.",
        symbol: 'B',
        cost: 5,
        mass: 0.3,
        hp: 70.0,
        force: 660.0,
        heat: 34.0,
        heat_limit: 170.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Sink,
        id: "sink",
        name: "Heat sink",
        description: "Cools every part, and far faster once you let go.",
        symbol: 'S',
        cost: 3,
        mass: 0.15,
        hp: 50.0,
        shed: 5.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Tank,
        id: "tank",
        name: "Heat tank",
        description: "Raises the heat limit: slower to the redline, and slower back.",
        symbol: 'T',
        cost: 2,
        mass: 0.22,
        hp: 70.0,
        capacity: 25.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Gun,
        id: "gun",
        name: "Gun",
        description: "Fires bolts straight ahead, from where it sits.",
        symbol: 'G',
        cost: 4,
        mass: 0.18,
        hp: 60.0,
        heat: 1.5,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Rack,
        id: "rack",
        name: "Missile rack",
        description: "Launches homing missiles, whichever way you face.",
        symbol: 'M',
        cost: 6,
        mass: 0.28,
        hp: 60.0,
        heat: 2.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Ram,
        id: "ram",
        name: "Ram plate",
        description: "Rams with it hit half as hard again, and collisions never harm it.",
        symbol: 'R',
        cost: 2,
        mass: 0.2,
        hp: 140.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Armour,
        id: "armour",
        name: "Armour",
        description: "Heavy and very tough. Takes the hits meant for what is behind it.",
        symbol: 'A',
        cost: 1,
        mass: 0.25,
        hp: 220.0,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Emitter,
        id: "emitter",
        name: "Shield emitter",
        description: "Adds half as much shield again, and always runs a little warm.",
        symbol: 'E',
        cost: 4,
        mass: 0.18,
        hp: 45.0,
        heat: 1.5,
        ..PLAIN
    },
    PartSpec {
        kind: PartKind::Welder,
        id: "welder",
        name: "Welder",
        description: "Mends the most damaged part in flight, making heat as it works.",
        symbol: 'W',
        cost: 5,
        mass: 0.2,
        hp: 50.0,
        heat: 3.0,
        ..PLAIN
    },
];

impl PartKind {
    pub fn spec(self) -> &'static PartSpec {
        &PARTS[self as usize]
    }
}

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

/// What one cell of a blueprint holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub kind: PartKind,
    pub facing: Facing,
}

impl Part {
    /// Only thrusters turn; any other part faces up.
    pub fn new(kind: PartKind, facing: Facing) -> Self {
        Self { kind, facing: if kind == PartKind::Thruster { facing } else { Facing::Up } }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let mut all = PARTS.iter().flat_map(|spec| Facing::ALL.map(|facing| Self::new(spec.kind, facing)));
        all.find(|part| part.symbol().eq_ignore_ascii_case(&symbol))
    }

    pub fn symbol(self) -> char {
        if self.kind == PartKind::Thruster { self.facing.symbol() } else { self.spec().symbol }
    }

    pub fn spec(self) -> &'static PartSpec {
        self.kind.spec()
    }

    /// The unit direction in which it pushes the ship, if it does.
    pub fn push(self) -> Option<Vec2> {
        (self.spec().force > 0.0).then(|| self.facing.vector())
    }
}
