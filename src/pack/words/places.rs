//! A sector that is a map: its places, the formations on the way between them, and the storm.

use super::{Art, EnemyKind, Rgb};
use crate::pack::declare::{entry, record, words};
use crate::pack::{Amount, Id};

/// A map has room for this many places round its lair.
pub const MOST_PLACES: usize = 8;

entry! {
    /// Somewhere to fly to. One with a prize is a goal. A list of numbers gives one to a sector.
    pub struct PlaceKind in places {
        /// What it is, and so what it asks of the ship.
        feature: Feature;
        /// In units.
        radius: f32 = 800.0, 300..=2500;
        /// The seed never leaves it off a map, and puts it two places on from the first. Its arrow always shows.
        landmark: bool;
        /// What doing it earns.
        prize: Option<Prize>;
        /// The enemies that stand in rings round it.
        guards: Vec<Guard>;
        /// How thick the motes in it are, where 1 is a usual river.
        motes: f32, 0..=3;
        /// Its sign, on the arrow that points to it.
        art: Art;
        /// The colour of that sign.
        color: Option<Rgb>;
    }

    /// Enemies that wait in the ship's way, in a shape.
    pub struct Formation in formations {
        /// Their kind.
        enemy: Id<EnemyKind>;
        /// How they stand.
        shape: Ranks;
        /// How many there are.
        count: u32 = 10, 1..=64;
        /// The distance between two, in their own radii.
        spacing: f32 = 3.0, 2..=30;
        /// If given, the first of them is of this kind instead.
        leader: Id<EnemyKind>;
        /// What stands next along the way, close behind it. A string of formations ends after four.
        then: Id<Formation>;
    }
}

words! {
    /// What a place is.
    pub enum Feature {
        /// Where the boss waits. It opens once enough goals are done.
        Lair;
        /// A gravity well. A dive past it gives speed with no heat.
        Sling(Sling);
        /// A field of ice that takes this much heat from the engine each second.
        Ice(f32 = 35.0, 0..=1000);
        /// This many rings of rock round a cache. Each has openings, and stretches that are thin enough to smash.
        Reef(u32 = 2, 1..=3);
        /// A shell that turns away a ship below this Mach stage.
        Vault(Amount = Amount::of(3.0), 1..=8);
        /// Haulers that run for it when the ship comes near. Their leader must be wrecked before it leaves.
        Convoy(Runners);
        /// This enemy, as an elite, which must be killed.
        Nest(Id<EnemyKind>);
        /// One lap of rings, which must be flown before any rival has.
        Gates(Runners);
        /// A pad that brakes a coasting ship, which must then stay nearly still for this many seconds.
        Dock(f32 = 1.2, 0.1..=60);
        /// A capital ship of one of these designs, all of whose cores must be rammed. Sectors take them in turn.
        Hulk(Vec<Id<super::VesselKind>>);
    }

    /// How a formation stands.
    pub enum Ranks {
        /// A triangle with its point toward the ship, like pins.
        Pins;
        /// A V with its point toward the ship.
        Wedge;
        /// A file that snakes along the ship's way.
        File;
        /// A line across the way, with a gap this many units wide somewhere in it.
        Wall(f32 = 220.0, 0..=2000);
        /// Scattered over a disc.
        Field;
        /// The first in the middle, and the rest in a ring round it.
        Ring;
        /// To left and right by turns, this many units from the middle of the way.
        Slalom(f32 = 120.0, 0..=2000);
    }
}

record! {
    /// What a goal earns.
    pub struct Prize {
        /// What its arrow promises, in a word or two.
        text: String;
        /// Offers of cards.
        cards: u32, 0..=5;
        /// The share of the hull that is mended. With all of it, a built ship has its parts back too.
        repair: f32, 0..=1;
        /// Whether it opens the Shipyard, under salvage that allows `refits`.
        refit: bool;
        /// Scrap, as a share of what the ship's level takes.
        levels: f32, 0..=10;
        /// Score.
        score: f32 = 1000.0, 0..=1_000_000;
    }

    /// A ring of enemies round a place.
    pub struct Guard {
        /// Their kind.
        enemy: Id<EnemyKind>;
        /// How many.
        count: Amount = Amount::of(4.0), 0..=48;
        /// The ring's radius, as a share of the place's.
        ring: f32 = 0.7, 0..=1.5;
    }

    /// What a dive past a gravity well gives.
    pub struct Sling {
        /// It multiplies the ship's boost by this.
        boost: f32 = 1.6, 1..=3;
        /// That fades over this many seconds.
        seconds: f32 = 5.0, 0.1..=60;
        /// The share of a Mach stage that it adds.
        pressure: f32 = 0.5, 0..=1;
    }

    /// Enemies that follow a course of their own.
    pub struct Runners {
        /// Their kind.
        enemy: Id<EnemyKind>;
        /// How many.
        count: u32 = 3, 1..=8;
        /// Their speed, as a multiple of the craft's own top speed at Mach 1, before upgrades.
        pace: Amount = Amount::of(1.0), 0.1..=5;
    }

    /// The map of a sector.
    pub struct Chart {
        /// Its places, of which the seed picks up to eight. The first is always there, at the end of the first river.
        places: Vec<Id<PlaceKind>>;
        /// The place in the middle.
        lair: Id<PlaceKind>;
        /// The distance between two places, in units, for a craft of the swarm's usual speed.
        spacing: f32 = 6500.0, 4000..=20_000;
        /// Rock keeps this share of a river's width from its middle. Under 0.5, some stands in the stream.
        banks: f32 = 0.65, 0..=3;
        /// How many goals open the lair.
        goals: u32 = 3, 0..=8;
        /// What stands on the first river.
        opening: Id<Formation>;
        /// What else waits in the ship's way.
        formations: Vec<Ambush>;
        /// Seconds of open space between formations, at the sector's start and at its end.
        formation_gap: [f32; 2] = [3.5, 2.5], 0.1..=600;
    }

    /// A formation in a sector's mix.
    pub struct Ambush {
        /// Which.
        formation: Id<Formation>;
        /// How often it is chosen, against the others.
        weight: f32 = 1.0, 0..=1000;
        /// The second of the sector from which it appears.
        from: f32, 0..=3600;
    }

    /// The storm that closes in on a map, or on a fight that drags on.
    pub struct StormRules {
        /// Seconds before it begins.
        after: f32 = 240.0, 0..=3600;
        /// Seconds that it takes to close altogether.
        closing: f32 = 110.0, 1..=3600;
        /// What it does to a ship inside it in the first second. It does a tenth more in each that follows.
        damage: f32 = 5.0, 0..=10_000;
    }

    /// Guns crack, and rams finish.
    pub struct CrackRules {
        /// Only a ram takes an elite or a tough enemy below this share of its hit points. There it is cracked.
        floor: f32 = 0.4, 0.01..=1;
        /// A ram destroys what is cracked, in a blast of this radius.
        radius: f32 = 170.0, 0..=2000;
        /// The blast's damage, as a share of the ram's.
        share: f32 = 0.6, 0..=10;
    }
}
