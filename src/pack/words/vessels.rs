//! Enemies that are ships of parts, and the raids that bring them.

use super::{EnemyKind, Rgb, ShipPart};
use crate::pack::declare::{entry, record};
use crate::pack::{Id, Pack};

/// The most rows of a plan, and the most characters in one.
const LONGEST: usize = 80;
const WIDEST: usize = 20;
const MOST_CORES: usize = 12;
const MOST_GUNS: usize = 64;

entry! {
    /// The design of an enemy's ship of parts: a corsair, a hauler or a hulk.
    pub struct VesselKind in vessels {
        /// Its rows, nose first, in a blueprint's characters. Each gives the port half and ends on the keel, and
        /// starboard mirrors it. `?` is a common part, drawn by lot. `!` is a rare one on a hulk or an elite.
        plan: Vec<String> = vec!["C".into()];
        /// The side of a part, in units. The sector's size multiplies it, but for a hulk.
        cell: f32 = 24.0, 10..=120;
        /// Its parts have this share of their hit points, times the root of the sector's toughness.
        frailty: f32 = 0.8, 0.01..=100;
        /// The share of a weapon's damage that its parts take.
        exposure: f32 = 0.4, 0..=10;
        /// The characters of the parts that a ram breaks off whole, as it does cargo. The rest shatter.
        loot: String;
        /// With all its engines it flies at this share of the ship's speed, or at its own if that is more.
        pace: f32 = 0.4, 0..=2;
        /// A core that is destroyed takes the parts within this many cells with it.
        blast: f32 = 1.5, 0..=20;
        /// The enemy that stands on each core of a hulk.
        core: Id<EnemyKind>;
        /// The enemy that stands on each gun of a hulk, until the nearest core is lost.
        turret: Id<EnemyKind>;
        /// The colour of its plating.
        color: Option<Rgb>;
    } checked by VesselKind::check;
}

impl VesselKind {
    /// The columns of its grid, both halves together.
    pub fn columns(&self) -> usize {
        self.plan.first().map_or(1, String::len) * 2 - 1
    }

    /// The character of every cell, in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        let rows = self.plan.iter().flat_map(|row| row.chars().chain(row.chars().rev().skip(1)));
        rows.map(|symbol| symbol.to_ascii_uppercase())
    }

    pub fn part_for(symbol: char, pack: &Pack) -> Option<Id<ShipPart>> {
        pack.all::<ShipPart>().find(|&part| pack[part].symbol.0 == Some(symbol))
    }

    fn check(&self) -> Result<(), String> {
        let width = self.plan.first().map_or(0, String::len);
        let count = |wanted: char| self.symbols().filter(|&symbol| symbol == wanted).count();
        let cause = if self.plan.len() > LONGEST || width > WIDEST {
            format!("it may have at most {LONGEST} rows of {WIDEST} characters")
        } else if let Some(row) = self.plan.iter().position(|row| row.len() != width || !row.is_ascii()) {
            format!("row {} must be as long as the first, in plain characters; a dot is empty", row + 1)
        } else if count('C') == 0 {
            "there is no core; it needs a C".into()
        } else if count('C') > MOST_CORES || count('G') > MOST_GUNS {
            format!("it may have at most {MOST_CORES} cores and {MOST_GUNS} guns")
        } else {
            return Ok(());
        };
        Err(format!("field \"plan\": {cause}"))
    }
}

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
