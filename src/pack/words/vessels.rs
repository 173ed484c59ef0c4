//! Enemies that are ships of parts, and the raids that bring them.

use super::EnemyKind;
use crate::pack::Id;
use crate::pack::declare::record;

record! {
    /// The ships that are put in the way of one that is crossing a map.
    pub struct RaidRules {
        /// The second of a sector at which the first comes.
        first: f32 = 22.0, 0..=3600;
        /// Seconds from each to the next.
        gap: f32 = 20.0, 2..=3600;
        /// What they are chosen from. With none, there are no raids.
        ships: Vec<Raider>;
    }

    /// A kind of ship in the raids.
    pub struct Raider {
        /// Its kind.
        enemy: Id<EnemyKind>;
        /// How often it is chosen, against the others.
        weight: f32 = 1.0, 0..=1000;
        /// How many raids of a sector come before it may. Each boss that has been beaten counts as ten.
        after: u32, 0..=1000;
        /// The degrees between its course and the ship's: 0 is running ahead, and 180 head on.
        course: f32, 0..=180;
    }
}
