//! What each enemy looks like. Pink ones come to you; violet ones work from a distance.

use ramjet::modes::expedition::{BossKind, EnemyKind};

use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Hull, Line, Seam, Solid};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Star, Twins};
use crate::client::draw::color::{DIM, GOLD, HURT, VIOLET};
use crate::client::draw::{Color, icons};

const MIDDLE: [f32; 2] = [0.0, 0.0];
const ROSE: Color = Color::hex(0xff85ad);
const MAGENTA: Color = Color::hex(0xf04fd0);

pub const SPIKES: Art = &[(Hull, Star(10, 1.0, 0.5))];
pub const ELITE_CROWN: Art =
    &[(Line, Arc(1.0, 20.0, 100.0)), (Line, Arc(1.0, 140.0, 220.0)), (Line, Arc(1.0, 260.0, 340.0))];

const STINGER: Art = &[(Hull, Mirrored(&[[0.0, -1.15], [0.8, 0.85], [0.0, 0.35]]))];
const SPLITTER: Art = &[
    (Hull, Star(6, 1.0, 0.0)),
    (Seam, Path(&[[-0.87, -0.5], MIDDLE, [0.87, -0.5]])),
    (Seam, Path(&[MIDDLE, [0.0, 1.0]])),
    (Core, Circle(MIDDLE, 0.55)),
];
const CHARGER: Art = &[
    (Hull, Mirrored(&[[0.0, -0.25], [0.32, -0.4], [0.45, -1.15], [0.95, -0.35], [0.85, 0.55], [0.0, 1.0]])),
    (Core, Circle([0.0, 0.25], 0.55)),
];
const GUNNER: Art = &[
    (Line, Path(&[[-0.75, -0.95], MIDDLE, [0.75, -0.95]])),
    (Line, Path(&[MIDDLE, [0.0, -1.25]])),
    (Hull, Mirrored(&[[0.45, -0.45], [1.05, 0.2], [0.5, 0.9]])),
    (Core, Circle([0.0, 0.2], 0.45)),
];
const AEGIS: Art = &[
    (Hull, Mirrored(&[[0.4, -0.55], [0.62, 0.15], [0.0, 0.95]])),
    (
        Solid,
        Mirrored(&[[0.0, -1.12], [0.58, -0.98], [1.05, -0.48], [0.85, -0.36], [0.46, -0.76], [0.0, -0.86]]),
    ),
    (Core, Circle([0.0, 0.15], 0.36)),
];
const SNIPER: Art = &[
    (Hull, Mirrored(&[[0.0, -1.7], [0.22, -0.2], [0.95, 0.55], [0.3, 0.45], [0.0, 1.0]])),
    (Core, Circle([0.0, 0.15], 0.36)),
];
const LAYER: Art = &[
    (Hull, Mirrored(&[[0.35, -1.0], [0.8, -0.4], [0.8, 1.0], [0.42, 1.0], [0.42, 0.2]])),
    (Solid, Circle([0.0, 0.68], 0.2)),
    (Core, Circle([0.0, -0.35], 0.4)),
];
const MINE: Art = &[(Hull, Star(4, 1.35, 0.55)), (Core, Circle(MIDDLE, 0.6))];
const SCORCHER: Art = &[
    (Hull, Mirrored(&[[0.0, -0.15], [0.55, -0.4], [0.95, -1.0], [1.0, -0.1], [0.35, 0.45], [0.3, 1.0]])),
    (Core, Circle([0.0, -0.65], 0.48)),
];
const URCHIN: Art = &[(Hull, Star(10, 1.0, 0.78)), (Seam, Circle(MIDDLE, 0.48)), (Core, Circle(MIDDLE, 0.4))];
const MORTAR: Art = &[
    (Hull, Mirrored(&[[0.5, -0.9], [0.62, -0.1], [1.05, 0.85], [0.4, 0.68]])),
    (Line, Circle([0.0, -0.1], 0.36)),
    (Core, Circle([0.0, -0.1], 0.34)),
];
const LEECH: Art = &[(Hull, Mirrored(&[[0.0, -0.5], [0.55, -1.2], [0.75, -0.2], [0.2, 0.5], [0.0, 1.6]]))];
const HIVE: Art = &[
    (Hull, Star(6, 1.05, 0.72)),
    (Seam, Star(6, 0.55, 0.0)),
    (Solid, Twins(&[[0.62, -0.36], [0.78, -0.45], [0.7, -0.26]])),
    (Solid, Twins(&[[0.62, 0.36], [0.78, 0.45], [0.7, 0.26]])),
    (Core, Circle(MIDDLE, 0.48)),
];
const MENDER: Art = &[
    (Hull, Mirrored(&[[0.35, -1.0], [0.35, -0.35], [1.0, -0.35], [1.0, 0.35], [0.35, 0.35], [0.35, 1.0]])),
    (Core, Circle(MIDDLE, 0.45)),
];
const TARGET: Art = &[(Hull, Circle(MIDDLE, 1.0)), (Solid, Circle(MIDDLE, 0.3))];
const LIMB: Art = &[
    (Hull, Mirrored(&[[0.0, -1.0], [0.6, -0.7], [1.15, 0.3], [0.6, 0.4], [0.45, 0.9]])),
    (Seam, Path(&[[-0.5, 0.05], [0.0, -0.45], [0.5, 0.05]])),
];
const WEAK_SPOT: Art = &[(Hull, Star(8, 1.0, 0.0)), (Seam, Star(4, 0.8, 0.3)), (Core, Circle(MIDDLE, 0.7))];

const IRONCLAD: Art = &[
    (Hull, Twins(&[[0.42, -0.5], [0.6, -1.3], [1.0, -0.55], [1.05, 0.1], [0.7, 0.2]])),
    (Hull, Mirrored(&[[0.0, -0.9], [0.42, -0.68], [0.82, 0.0], [0.92, 0.6], [0.55, 0.92], [0.36, 0.6]])),
    (Seam, Mirrored(&[[0.0, -0.6], [0.3, -0.42], [0.52, 0.1], [0.26, 0.36]])),
    (Seam, Twins(&[[0.6, 0.3], [0.76, 0.3], [0.78, 0.56], [0.6, 0.7]])),
    (Solid, Twins(&[[0.08, -0.3], [0.3, -0.4], [0.26, -0.22]])),
    (Core, Circle([0.0, 0.05], 0.28)),
];
const WYRM: Art = &[
    (Hull, Twins(&[[0.3, -0.5], [0.25, -1.45], [0.55, -1.0], [0.7, -1.1], [0.95, -0.3]])),
    (Hull, Mirrored(&[[0.0, -0.75], [0.7, -0.45], [1.3, 0.6], [0.7, 0.4], [0.5, 0.95]])),
    (Seam, Path(&[[-0.45, 0.6], [0.0, 0.2], [0.45, 0.6]])),
    (Solid, Twins(&[[0.14, -0.15], [0.52, -0.3], [0.42, 0.02]])),
];
const WARDEN: Art = &[
    (Hull, Star(8, 1.1, 0.86)),
    (Seam, Star(8, 0.76, 0.0)),
    (Line, Mirrored(&[[0.0, -0.5], [0.42, -0.32], [0.7, 0.0], [0.42, 0.32], [0.0, 0.5]])),
    (Core, Circle(MIDDLE, 0.45)),
];
const FURNACE: Art = &[
    (Hull, Star(12, 1.15, 0.88)),
    (Seam, Circle(MIDDLE, 0.74)),
    (Seam, Star(6, 0.72, 0.42)),
    (Core, Circle(MIDDLE, 0.7)),
];

/// A boss's body looks like `boss`. In flight, the corsair is drawn from its parts instead.
pub fn look(kind: EnemyKind, boss: Option<BossKind>) -> (Art<'static>, Color) {
    match kind {
        EnemyKind::Stinger => (STINGER, HURT),
        EnemyKind::Splitter => (SPLITTER, VIOLET),
        EnemyKind::Charger => (CHARGER, ROSE),
        EnemyKind::Gunner => (GUNNER, VIOLET),
        EnemyKind::Aegis => (AEGIS, ROSE),
        EnemyKind::Sniper => (SNIPER, MAGENTA),
        EnemyKind::Layer => (LAYER, VIOLET),
        EnemyKind::Mine => (MINE, MAGENTA),
        EnemyKind::Scorcher => (SCORCHER, MAGENTA),
        EnemyKind::Urchin => (URCHIN, HURT),
        EnemyKind::Mortar => (MORTAR, VIOLET),
        EnemyKind::Leech => (LEECH, MAGENTA),
        EnemyKind::Hive => (HIVE, VIOLET),
        EnemyKind::Mender => (MENDER, VIOLET),
        EnemyKind::Corsair => (icons::PARTS, HURT),
        EnemyKind::Target => (TARGET, DIM),
        EnemyKind::Limb => (LIMB, VIOLET),
        EnemyKind::WeakSpot => (WEAK_SPOT, GOLD),
        EnemyKind::Boss => match boss {
            Some(BossKind::Ironclad) | None => (IRONCLAD, HURT),
            Some(BossKind::Wyrm) => (WYRM, MAGENTA),
            Some(BossKind::Warden) => (WARDEN, MAGENTA),
            Some(BossKind::Furnace) => (FURNACE, HURT),
        },
    }
}
