//! What the effects take that afflict enemies, move them, steer the ship or raise its numbers for a while.

use super::{Per, Stat};
use crate::pack::Amount;
use crate::pack::declare::{Table, record, words};

words! {
    /// A state that an enemy is in for a while.
    pub enum Status: Copy {
        /// It takes the ship's `burn` in damage each second.
        Burning;
        /// It is slowed, and starts no attack.
        Chilled;
        /// It shows a mark, which only rules make anything of.
        Marked;
    }
}

record! {
    /// A status, put on the enemies in a circle.
    pub struct Afflict {
        /// Which.
        status: Status;
        /// In units. With 0, it is put only on what is at the very place.
        radius: Amount, 0..=2000;
        /// How far along the ship's course the circle's middle is moved, in units.
        ahead: f32, -2000..=2000;
        /// How long it lasts.
        seconds: Amount = Amount::of(4.0), 0..=60;
    }

    /// A change to the ship's numbers that lapses. Each time that the rule happens, the time starts again.
    pub struct Buff {
        /// What each stack multiplies them by.
        scale: Table<Stat>, 0..=10;
        /// How long it lasts.
        seconds: f32 = 3.0, 0.05..=120;
        /// How many times it can pile up.
        stacks: Amount = Amount::of(1.0), 1..=30;
    }

    /// Thrust and top speed that fade.
    pub struct Surge {
        /// The share that it adds at first.
        by: Amount = Amount::of(0.3), 0..=2;
        /// How long it takes to fade.
        seconds: f32 = 1.5, 0.05..=30;
    }

    /// Lightning that leaps from one enemy to the next.
    pub struct Zap {
        /// How many it strikes.
        jumps: Amount = Amount::of(3.0), 1..=32;
        /// What it does to each.
        damage: Amount = Amount::of(20.0), 0..=100_000;
        /// What the damage is multiplied by.
        per: Per;
        /// How far it leaps, in units.
        reach: f32 = 300.0, 1..=1000;
    }

    /// A tug on the enemies in a circle, toward its middle.
    pub struct Pull {
        /// In units.
        radius: Amount = Amount::of(250.0), 0..=2000;
        /// How far along the ship's course the middle is moved, in units.
        ahead: f32, -2000..=2000;
        /// The most speed that it gives an enemy of radius 10, in units/s.
        speed: f32 = 800.0, 0..=3000;
    }

    /// A turn of the ship's course, or of its slam, toward the nearest thing that is worth ramming.
    pub struct Seek {
        /// How far it looks, in units.
        reach: Amount = Amount::of(500.0), 0..=2000;
        /// How far to either side of the course it looks, in radians.
        cone: f32 = 0.8, 0..=3.2;
        /// The most that it turns at once, in radians.
        turn: Amount = Amount::of(3.2), 0..=3.2;
    }
}
