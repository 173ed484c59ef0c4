//! Salvage: parts that come loose, and what they do to the ship that catches them.

use super::ShipPart;
use crate::math::Random;
use crate::pack::declare::record;
use crate::pack::{Amount, Id, Pack};

record! {
    /// How parts come loose, are caught, and are knocked off again.
    pub struct SalvageRules {
        /// The most salvaged parts that a ship holds: at first, and after each boss. Then a part takes another's place, unless it is a rare one that the ship lacks.
        room: Amount = Amount::of(20.0), 0..=100;
        /// No part bolts on so far out that the ship would be over this many times as wide as it began.
        widest: f32 = 3.0, 1..=8;
        /// While this many are loose, only a rare part comes loose.
        most_loose: u32 = 2, 1..=8;
        /// The seconds for which a loose part flies along.
        seconds: f32 = 6.5, 1..=60;
        /// How far ahead of the ship it is thrown at Mach 1, in units. This and the next two widen with the view.
        lead: f32 = 170.0, 0..=1000;
        /// How far to one side, at the least and at the most.
        aside: [f32; 2] = [35.0, 135.0], 0..=1000;
        /// It is drawn in from this far past the ship's outline.
        reach: f32 = 45.0, 0..=1000;
        /// The chance that an elite which is rammed to death leaves a part.
        elites: f32, 0..=1;
        /// Multiplies the chance that such a part is rare.
        elite_luck: f32 = 1.0, 0..=100;
        /// The side of a part on a hull, in units.
        cell: f32 = 12.5, 4..=40;
        /// Multiplies the damage that a salvaged part takes.
        frailty: f32 = 2.0, 0.01..=100;
        /// A part with this many hit points keeps half of a hit on it from the hull. A tougher one keeps more.
        cover: f32 = 300.0, 1..=100_000;
        /// Whether the Shipyard opens on the ship between sectors, and wherever a prize says so.
        refits: bool;
        /// What a hull makes of a part's numbers.
        on_hulls: HullShares;
    }

    /// The shares by which the sums of its parts' numbers change a hull's.
    pub struct HullShares {
        /// Thrust gained for 100 of force.
        thrust: f32 = 0.03, 0..=1;
        /// Top speed gained for 100 of force.
        speed: f32 = 0.005, 0..=1;
        /// Thrust lost for 1 of mass.
        weight: f32 = 0.06, 0..=1;
        /// Turning lost for 1 of mass.
        inertia: f32 = 0.1, 0..=1;
        /// Heat build-up gained for 1 of heat.
        heat: f32 = 0.007, 0..=1;
        /// Cooling gained for 1 of `shed`.
        cooling: f32 = 0.04, 0..=1;
        /// Heat build-up lost for 1 of `capacity`, and four times as much for 1 of `shed`.
        capacity: f32 = 0.005, 0..=1;
    }
}

impl Pack {
    /// A part drawn by its `find`. `luck` multiplies the weight of the rare ones.
    pub fn find_part(&self, random: &mut Random, luck: f32) -> Option<Id<ShipPart>> {
        let weight = |part: &ShipPart| match (part.can_be_salvaged(), part.rare) {
            (false, _) => 0.0,
            (true, rare) => part.find * if rare { luck } else { 1.0 },
        };
        self.all().nth(random.weighted(self.parts.iter().map(weight))?)
    }
}
