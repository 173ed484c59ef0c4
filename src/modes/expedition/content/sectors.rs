//! The three sectors, and the danger levels that follow a first win.

use super::BossKind::{self, Furnace, Ironclad, Warden, Wyrm};
use super::EnemyKind::{self, *};
use crate::sim::Field;

/// A kind of enemy in a sector's mix.
pub struct Pack {
    pub kind: EnemyKind,
    /// How often it is chosen, against the other packs.
    pub weight: f32,
    /// How many arrive together.
    pub size: u32,
    /// The second of the sector from which it appears.
    pub from: f32,
}

const fn pack(kind: EnemyKind, weight: f32, size: u32, from: f32) -> Pack {
    Pack { kind, weight, size, from }
}

/// Each pair is the value at the sector's start and when its boss arrives.
pub struct Sector {
    pub id: &'static str,
    pub name: &'static str,
    pub field: Field,
    /// How many enemies the director keeps alive.
    pub population: [f32; 2],
    /// The most enemies that it replaces in a second.
    pub replacement: [f32; 2],
    /// Multiplies enemies' hit points.
    pub toughness: [f32; 2],
    /// Multiplies how often the enemies of one kind may start an attack between them.
    pub aggression: [f32; 2],
    /// These multiply enemies' speed and damage.
    pub haste: f32,
    pub ferocity: f32,
    pub mix: &'static [Pack],
    /// Its elites, in the order of their arrival.
    pub elites: &'static [EnemyKind],
    /// The seed picks one.
    pub bosses: &'static [BossKind],
}

pub const SECTORS: [Sector; 3] = [
    Sector {
        id: "cinder-belt",
        name: "Cinder Belt",
        field: Field { density: 0.4, radius: (28.0, 110.0), floaters: 0.05 },
        population: [36.0, 120.0],
        replacement: [2.5, 5.0],
        toughness: [1.0, 1.35],
        aggression: [0.05, 0.45],
        haste: 1.0,
        ferocity: 1.0,
        mix: &[
            pack(Stinger, 10.0, 6, 0.0),
            pack(Splitter, 4.0, 2, 15.0),
            pack(Charger, 3.0, 1, 35.0),
            pack(Gunner, 3.0, 2, 65.0),
            pack(Aegis, 2.5, 1, 100.0),
            pack(Sniper, 1.5, 1, 135.0),
        ],
        elites: &[Splitter, Charger, Corsair],
        bosses: &[Ironclad],
    },
    Sector {
        id: "ghost-fleet",
        name: "Ghost Fleet",
        field: Field { density: 0.2, radius: (20.0, 70.0), floaters: 0.45 },
        population: [110.0, 230.0],
        replacement: [5.0, 9.0],
        toughness: [1.7, 2.7],
        aggression: [0.55, 1.0],
        haste: 1.15,
        ferocity: 1.15,
        mix: &[
            pack(Stinger, 10.0, 10, 0.0),
            pack(Gunner, 3.0, 2, 0.0),
            pack(Aegis, 2.5, 2, 0.0),
            pack(Layer, 2.0, 1, 10.0),
            pack(Sniper, 2.5, 1, 25.0),
            pack(Urchin, 2.2, 2, 50.0),
            pack(Leech, 2.0, 4, 80.0),
            pack(Mender, 1.5, 1, 105.0),
            pack(Hive, 1.0, 1, 130.0),
        ],
        elites: &[Aegis, Corsair, Gunner],
        bosses: &[Wyrm, Warden],
    },
    Sector {
        id: "corona",
        name: "The Corona",
        field: Field { density: 0.26, radius: (75.0, 150.0), floaters: 0.08 },
        population: [220.0, 420.0],
        replacement: [9.0, 15.0],
        toughness: [3.2, 4.8],
        aggression: [1.1, 1.7],
        haste: 1.35,
        ferocity: 1.45,
        mix: &[
            pack(Stinger, 10.0, 16, 0.0),
            pack(Splitter, 3.0, 4, 0.0),
            pack(Charger, 3.0, 2, 0.0),
            pack(Scorcher, 2.0, 1, 10.0),
            pack(Mortar, 2.5, 2, 30.0),
            pack(Hive, 1.2, 1, 50.0),
            pack(Leech, 1.5, 5, 70.0),
            pack(Urchin, 1.5, 3, 90.0),
            pack(Mender, 1.5, 1, 90.0),
            pack(Sniper, 1.5, 2, 115.0),
            pack(Gunner, 1.5, 3, 135.0),
        ],
        elites: &[Mortar, Hive, Corsair],
        bosses: &[Furnace],
    },
];

/// A level of difficulty. Each keeps what the ones before it added.
pub struct Danger {
    pub name: &'static str,
    pub text: &'static str,
    /// These four multiply the number of enemies, their speed, their hit points and their damage.
    pub crowding: f32,
    pub haste: f32,
    pub toughness: f32,
    pub ferocity: f32,
    /// Whether enemies drop repairs, and a boss's defeat mends the hull.
    pub repairs: bool,
    pub score: f32,
}

const CALM: Danger = Danger {
    name: "Standard",
    text: "The Expedition as it comes.",
    crowding: 1.0,
    haste: 1.0,
    toughness: 1.0,
    ferocity: 1.0,
    repairs: true,
    score: 1.0,
};
const CROWDED: Danger =
    Danger { name: "Crowded", text: "30% more enemies.", crowding: 1.3, score: 1.2, ..CALM };
const HUNTED: Danger =
    Danger { name: "Hunted", text: "Enemies also fly 30% faster.", haste: 1.3, score: 1.4, ..CROWDED };
const HARDENED: Danger = Danger {
    name: "Hardened",
    text: "Enemies and bosses are also 35% tougher.",
    toughness: 1.35,
    score: 1.6,
    ..HUNTED
};
const SAVAGE: Danger = Danger {
    name: "Savage",
    text: "Every attack also hurts 35% more.",
    ferocity: 1.35,
    score: 1.8,
    ..HARDENED
};
const MERCILESS: Danger =
    Danger { name: "Merciless", text: "And nothing drops repairs.", repairs: false, score: 2.0, ..SAVAGE };

pub const DANGERS: [Danger; 6] = [CALM, CROWDED, HUNTED, HARDENED, SAVAGE, MERCILESS];
