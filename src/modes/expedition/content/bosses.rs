//! The bosses, and the moves that each cycles through in each of its three phases.

use super::EnemyKind::{self, Leech, Mine, Stinger, Urchin};
use crate::math::ticks;

/// One attack of a boss. Most grow denser with its phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Three volleys at the ship.
    Fan,
    /// Two rings of shot.
    Ring,
    Spiral,
    /// A dash that ends at the wall, and leaves the boss stunned.
    Charge,
    /// A short dash.
    Lunge,
    /// Shells around where the ship is heading.
    Barrage,
    /// Heat beams that sweep the arena.
    Beams,
    /// A shot to either side from every limb.
    Broadside,
    Summon(EnemyKind),
}

impl Move {
    /// Whether the boss's own body is the attack.
    pub fn is_dash(self) -> bool {
        matches!(self, Charge | Lunge)
    }

    /// The ticks of wind-up, strike and rest.
    pub fn timing(self) -> [u32; 3] {
        let seconds = match self {
            Fan => [0.8, 1.0, 1.0],
            Ring => [0.9, 0.7, 1.2],
            Spiral => [0.9, 3.0, 1.4],
            Charge => [1.1, 3.0, 3.2],
            Lunge => [0.9, 0.9, 1.6],
            Barrage => [1.3, 0.1, 0.6],
            Beams => [1.4, 4.0, 1.4],
            Broadside => [0.9, 0.1, 1.4],
            Summon(_) => [0.7, 0.1, 1.0],
        };
        seconds.map(ticks)
    }
}

use Move::*;

pub struct BossRow {
    pub radius: f32,
    pub hp: f32,
    pub limbs: usize,
    pub phases: [&'static [Move]; 3],
    /// How the results screen says that it killed the player.
    pub epitaph: &'static str,
}

content! {
    /// What waits at the end of a sector.
    BossKind: BossRow {
        Ironclad "ironclad" "Ironclad" "Dodge its charge, and ram its back while the wall has it stunned."
            => BossRow {
                radius: 54.0,
                hp: 4000.0,
                limbs: 0,
                phases: [&[Fan, Charge], &[Ring, Charge, Fan, Summon(Stinger)], &[Charge, Ring, Barrage, Charge, Fan]],
                epitaph: "Crushed by the Ironclad",
            },
        Wyrm "wyrm" "Wyrm" "Slip past its jaws and cut across the coils to ram its tail."
            => BossRow {
                radius: 30.0,
                hp: 16000.0,
                limbs: 8,
                phases: [
                    &[Lunge, Fan, Broadside],
                    &[Lunge, Broadside, Summon(Leech), Fan],
                    &[Lunge, Broadside, Lunge, Ring, Summon(Mine)],
                ],
                epitaph: "Devoured by the Wyrm",
            },
        Warden "warden" "Warden" "Its ring robs you of speed. Fly in through the gap and ram the eye."
            => BossRow {
                radius: 44.0,
                hp: 16000.0,
                limbs: 9,
                phases: [
                    &[Spiral, Barrage, Fan],
                    &[Broadside, Spiral, Summon(Urchin), Barrage],
                    &[Spiral, Barrage, Broadside, Barrage, Ring],
                ],
                epitaph: "Put down by the Warden",
            },
        Furnace "furnace" "Furnace" "Its beams push you toward a burnout. Ram the vent, which moves after every hit."
            => BossRow {
                radius: 66.0,
                hp: 40000.0,
                limbs: 0,
                phases: [
                    &[Beams, Ring, Barrage, Fan],
                    &[Beams, Barrage, Spiral, Summon(Mine), Fan],
                    &[Beams, Ring, Barrage, Spiral, Barrage, Summon(Leech)],
                ],
                epitaph: "Melted by the Furnace",
            },
    }
}
