//! The run's own settings.

use super::cards::tidy_tags;
use super::{EnemyKind, Projectile, Rocks, StormRules, Weapon};
use crate::pack::Id;
use crate::pack::declare::record;

record! {
    /// The redline chain: a multiplier that grows above 95 heat.
    pub struct ChainRules {
        /// The highest multiplier.
        most: u32 = 8, 1..=99;
        /// Rams in the redline for each step. With 0 it grows by seconds instead, and ends on any release.
        rams: u32, 0..=1000;
        /// A slam cashes the chain in for this score, times the chain and the steps that it has climbed.
        cash: f32, 0..=10_000;
        /// Seconds in the redline for each step.
        step: f32 = 0.75, 0.05..=600;
        /// What each step adds to the worth of dropped scrap.
        scrap_per_step: f32 = 0.1, 0..=10;
        /// Reaching a step scores this much times its square, so one long chain beats many short ones.
        step_score: f32 = 10.0, 0..=10_000;
    }

    /// Levels, and how cards are dealt.
    pub struct CardRules {
        /// Leaving a level takes the first number times the level, and the second times its square, in scrap.
        level_cost: [f32; 2] = [6.0, 0.26], 0.01..=10_000;
        /// What each of the three cards is drawn from. An empty pile gives way to the whole deck.
        piles: [Pile; 3];
        /// How many times as often a card that the ship already has comes up, so that builds come together.
        owned_weight: f32 = 3.0, 0.01..=1000;
        /// The same, for a weapon that would fuse with one of the ship's.
        partner_weight: f32 = 4.0, 0.01..=1000;
        /// The same, for a card that lets a slow hull ram.
        needed_weight: f32 = 20.0, 0.01..=1000;
        /// The same, for a fusion.
        fusion_weight: f32 = 1000.0, 0.01..=10_000;
        /// What each held card of a tag, up to six, adds to how often the tag's other cards come up.
        tag_lean: f32, 0..=100;
        /// How many times as often a card comes up that feeds the build, or is fed by it.
        link_weight: f32 = 1.0, 0.01..=1000;
        /// Cards with this tag are keystones, and are dealt only at `keystoneLevels`.
        keystone_tag: Option<String>;
        /// The ship's levels at which the first two cards are keystones.
        keystone_levels: Vec<u32>, 2..=1000;
        /// The share of the hull that the Repair card mends. It is offered when nothing else is left.
        repair: f32 = 0.4, 0..=1;
    } checked by tidy_cards;

    /// The cards that one place in an offer is drawn from.
    pub struct Pile {
        /// Whether it holds the weapons.
        weapons: bool = true;
        /// Whether it holds upgrades.
        upgrades: bool = true;
        /// If there are any, only upgrades with one of these tags.
        with: Vec<String>;
        /// No upgrade with one of these tags.
        without: Vec<String>;
    }

    /// What kills leave behind.
    pub struct SpoilRules {
        /// The chance of a repair, for each point of scrap that an enemy is worth.
        repair_chance: f32 = 0.004, 0..=1;
        /// The share of the hull that a repair mends.
        repair: f32 = 0.15, 0..=1;
        /// Multiplies an elite's scrap.
        elite: f32 = 5.0, 0..=100;
        /// Each of a boss's twenty pieces is worth this much, times the number of its sector.
        boss: f32 = 6.0, 0..=1000;
        /// Whether the scrap from a gun's kills must be fetched. A ram's always comes to the ship.
        fetch: bool = true;
        /// Scrap and repairs this far from the ship are lost, in units.
        lost_at: f32 = 1600.0, 100..=20_000;
    }

    /// When and where enemies appear.
    pub struct DirectorRules {
        /// What the opening ring, the walls and a boss's escorts are made of. With none, there are none.
        fodder: Id<EnemyKind>;
        /// Enemies appear at least this far from the ship, in units. No camera shows so far.
        distance: f32 = 850.0, 850..=5000;
        /// An enemy left this far behind comes round again, ahead of the ship.
        leash: f32 = 1150.0, 1000..=10_000;
        /// Whether it does. If not, only an elite comes round, and the rest are forgotten.
        recycles: bool = true;
        /// At least this many close from all sides as a sector begins, so that any first thrust meets one.
        opening_ring: u32 = 20, 0..=500;
        /// The seconds of a sector at which a wall crosses the ship's course.
        walls: Vec<f32>, 0..=3600;
        /// Seconds between elites.
        elite_gap: f32 = 45.0, 1..=3600;
        /// While a player learns to fly, attacks start at this share of their damage.
        first_ferocity: f32 = 0.35, 0..=1;
        /// They reach all of it this far through the first sector.
        mercy: f32 = 0.7, 0.01..=1;
        /// A boss is escorted by this share of its sector's last population.
        escorts: f32 = 0.12, 0..=1;
    }

    /// The course of a sector.
    pub struct VoyageRules {
        /// Seconds before its boss arrives. On a map, it is at its hardest by then.
        seconds: f32 = 180.0, 1..=3600;
        /// Seconds of quiet after a boss, in which its scrap flies to the ship.
        pause: f32 = 3.0, 0..=60;
        /// What closes in on a map's lair.
        storm: Option<StormRules>;
    }

    /// What every boss fight has in common.
    pub struct FightRules {
        /// The radius of the arena, in units.
        arena: f32 = 520.0, 300..=5000;
        /// How many sides its wall has.
        sides: u32 = 12, 6..=96;
        /// What closes in on a fight that drags on.
        storm: Option<StormRules>;
        /// Whether a boss aims along the ship's curve, rather than along a straight line.
        leads: bool;
        /// If given, a ram on a body or a limb comes off with this share of its speed, and one on the weak spot goes through.
        rebound: Option<f32>, 0..=1;
        /// The share of a ram's damage that counts anywhere but on the open weak spot.
        body_ram: f32 = 1.0, 0..=1;
        /// What a boss's body is, among the things that can be rammed.
        body: Id<EnemyKind>;
        /// What its limbs are.
        limb: Id<EnemyKind>;
        /// What its weak spot is.
        weak_spot: Id<EnemyKind>;
        /// A ram on the open weak spot does this many times its damage.
        weak_spot_ram: f32 = 5.0, 0..=100;
        /// That shuts it for this many seconds.
        shut: f32 = 2.0, 0.1..=60;
        /// The share of weapon damage that gets through the body.
        body_share: f32 = 0.5, 0..=1;
        /// The share that gets through a limb.
        limb_share: f32 = 0.15, 0..=1;
        /// The share of the hull that is mended when a boss falls.
        repair: f32 = 0.25, 0..=1;
        /// The score for a boss, times the number of its sector.
        score: f32 = 5000.0, 0..=1_000_000;
    }

    /// The weapons that a built ship starts with, and what keeps it flyable at speed.
    pub struct BuiltShipRules {
        /// If it has a gun.
        gun: Id<Weapon>;
        /// If it has a missile rack.
        rack: Id<Weapon>;
        /// If it has neither.
        unarmed: Id<Weapon>;
        /// Whether rock leaves its spin alone, so that it is never spun round or pinned by its nose.
        steady: bool;
        /// The share of its thrusters' lost push that the core's jets make up.
        backup: f32, 0..=1;
        /// The turning that each step of Mach's boost past 1 adds, in radians a second squared.
        rudder: f32, 0..=100;
    }

    /// The test range and the benchmark.
    pub struct RangeRules {
        /// What the range sets out.
        target: Id<EnemyKind>;
        /// The rock of both, if not the first sector's. The range has a third as much.
        field: Option<Rocks>;
        /// What chases the ship in the benchmark.
        chaser: Id<EnemyKind>;
        /// What flies about in the benchmark.
        projectile: Id<Projectile>;
    }
}

/// These must be spelt as the cards' own tags come to be.
fn tidy_cards(rules: &mut CardRules) -> Result<(), String> {
    for pile in &mut rules.piles {
        tidy_tags(&mut pile.with)?;
        tidy_tags(&mut pile.without)?;
    }
    tidy_tags(rules.keystone_tag.as_mut_slice())
}
