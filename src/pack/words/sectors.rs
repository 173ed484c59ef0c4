//! Sectors, and the levels of danger.

use super::{BossKind, Chart, EnemyKind, Law, Music, Prize, Scenery, Twist};
use crate::pack::declare::{Each, entry, record};
use crate::pack::{Id, Pack};

/// No more sectors than this are offered at one depth.
const MOST_FORKS: usize = 4;

entry! {
    /// A stretch of the run. Each pair is the value at its start and when its boss arrives.
    pub struct Sector in sectors {
        /// If given, it is offered beside the earlier sectors of this depth, up to four in all. If not, it follows the deepest.
        depth: Option<u32>, 1..=100;
        /// Its physical rules. Its text should state them.
        laws: Each<Law>;
        /// What beating its boss earns, besides the usual card and repair.
        prize: Option<Prize>;
        /// If given, it is a map of places, and its boss waits for goals rather than for a clock.
        map: Option<Chart>;
        /// The rock in it.
        field: Rocks;
        /// How many enemies the director keeps alive.
        population: [f32; 2] = [36.0, 120.0], 0..=1000;
        /// The most enemies that it replaces in a second.
        replacement: [f32; 2] = [2.5, 5.0], 0..=100;
        /// Multiplies enemies' hit points.
        toughness: [f32; 2] = [1.0, 1.0], 0.01..=1000;
        /// Multiplies how often the enemies of one kind may start an attack between them.
        aggression: [f32; 2] = [0.5, 1.0], 0.01..=100;
        /// Multiplies the speed of enemies and of their shots.
        haste: f32 = 1.0, 0.1..=5;
        /// Multiplies the damage of their attacks.
        ferocity: f32 = 1.0, 0..=100;
        /// Multiplies their size, so that they can be seen and hit at speed.
        size: f32 = 1.0, 0.5..=3;
        /// The enemies that the director chooses from.
        mix: Vec<Band>;
        /// Its elites, in the order of their arrival.
        elites: Vec<Id<EnemyKind>>;
        /// The seed picks one. With none, the sector ends when its time is up.
        bosses: Vec<Id<BossKind>>;
        /// Its colours.
        scenery: Scenery;
        /// What plays in it.
        music: Music;
    }

    /// A level of difficulty.
    pub struct Danger in dangers {
        /// Multiplies the number of enemies.
        crowding: f32 = 1.0, 0..=3;
        /// Multiplies their speed.
        haste: f32 = 1.0, 0.1..=5;
        /// Multiplies their hit points, and a boss's.
        toughness: f32 = 1.0, 0.01..=100;
        /// Multiplies their damage.
        ferocity: f32 = 1.0, 0..=100;
        /// Whether enemies drop repairs, and a boss's defeat mends the hull.
        repairs: bool = true;
        /// Multiplies the score.
        score: f32 = 1.0, 0..=100;
        /// The rules that it changes.
        twists: Vec<Id<Twist>>;
    }
}

record! {
    /// An asteroid field.
    pub struct Rocks {
        /// The share of its cells, 340 units square, that hold an asteroid.
        density: f32 = 0.3, 0..=1;
        /// The smallest and the largest asteroid's radius.
        radius: [f32; 2] = [28.0, 110.0], 20..=150;
        /// The share of the other cells that hold a wreck or a buoy.
        floaters: f32 = 0.05, 0..=1;
    }

    /// A kind of enemy in a sector's mix.
    pub struct Band {
        /// Their kind.
        enemy: Id<EnemyKind>;
        /// How often it is chosen, against the others.
        weight: f32 = 1.0, 0..=1000;
        /// How many arrive together.
        size: u32 = 1, 1..=64;
        /// The second of the sector from which it appears.
        from: f32, 0..=3600;
    }
}

impl Pack {
    /// Every sector with its depth, from 1. No depth is skipped.
    fn sector_depths(&self) -> impl Iterator<Item = (Id<Sector>, usize)> {
        self.all::<Sector>().scan(0, |deepest, sector| {
            let depth = self[sector].depth.map_or(usize::MAX, |depth| depth as usize).min(*deepest + 1);
            *deepest = depth.max(*deepest);
            Some((sector, depth))
        })
    }

    /// How many sectors a run goes through.
    pub fn depths(&self) -> usize {
        self.sector_depths().map(|(_, depth)| depth).max().unwrap_or(0)
    }

    /// The sectors to choose from after so many others. Past the last depth it starts again from the first.
    pub fn sectors_at(&self, sector: usize) -> impl Iterator<Item = Id<Sector>> {
        let wanted = sector % self.depths().max(1) + 1;
        self.sector_depths().filter(move |&(_, depth)| depth == wanted).map(|(id, _)| id).take(MOST_FORKS)
    }
}
