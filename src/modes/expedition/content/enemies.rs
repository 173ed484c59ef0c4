//! The enemies: how each one moves, and how it attacks.

use crate::math::ticks;

/// How an enemy moves between attacks.
#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Chase,
    /// Chases, but only along a facing that turns slowly.
    Plod,
    /// Circles the ship at this distance.
    Circle(f32),
    /// Closes or backs off to this distance.
    StandOff(f32),
    /// Cuts across where the ship is going.
    Cross,
    Drift,
    /// Part of a boss, which places it.
    Carried,
}

/// What follows an enemy's wind-up.
#[derive(Clone, Copy, PartialEq)]
pub enum Attack {
    None,
    /// A dash at this speed that hurts by touch.
    Lunge(f32),
    /// A dash at this speed that ends with the enemy fixed to the hull.
    Latch(f32),
    /// A blast of this radius around itself.
    Burst(f32),
    /// A blast of this radius that destroys it and hurts other enemies too.
    Explode(f32),
    /// A blast of this radius where the ship was heading.
    Lob(f32),
    Fan,
    Snipe,
    HeatBeam,
    Spikes,
    Release(EnemyKind, u32),
    /// Fires whatever guns its parts still have.
    Salvo,
}

pub struct EnemyRow {
    pub radius: f32,
    pub hp: f32,
    /// Units per second.
    pub speed: f32,
    pub gait: Gait,
    /// What a kill drops. Things that drop nothing are not counted as kills.
    pub scrap: f32,
    pub attack: Attack,
    pub damage: f32,
    /// It starts an attack within this distance of the ship.
    pub range: f32,
    /// The ticks that each stage of an attack lasts.
    pub wind_up: u32,
    pub strike: u32,
    pub rest: u32,
    /// The least ticks between two of this kind starting to attack, so that a crowd stays readable.
    pub spacing: u32,
    /// It toughens only by the square root of what others do, so that one ram always kills it.
    pub is_fodder: bool,
    /// Its front stops shots and rams.
    pub armoured: bool,
    /// It bursts into this many stingers, unless a ram kills it.
    pub brood: u32,
    pub mends: bool,
    /// How the results screen says that it killed the player.
    pub epitaph: &'static str,
}

const fn body(radius: f32, hp: f32, speed: f32, gait: Gait, scrap: f32) -> EnemyRow {
    EnemyRow {
        radius,
        hp,
        speed,
        gait,
        scrap,
        attack: Attack::None,
        damage: 0.0,
        range: 0.0,
        wind_up: 0,
        strike: 0,
        rest: 0,
        spacing: 0,
        is_fodder: false,
        armoured: false,
        brood: 0,
        mends: false,
        epitaph: "",
    }
}

impl EnemyRow {
    const fn attack(self, attack: Attack, damage: f32, range: f32, epitaph: &'static str) -> Self {
        Self { attack, damage, range, epitaph, ..self }
    }

    /// Seconds of wind-up, strike, rest and spacing.
    const fn timing(self, wind_up: f32, strike: f32, rest: f32, spacing: f32) -> Self {
        Self {
            wind_up: ticks(wind_up),
            strike: ticks(strike),
            rest: ticks(rest),
            spacing: ticks(spacing),
            ..self
        }
    }
}

use Attack::{Burst, Explode, Fan, HeatBeam, Latch, Lob, Lunge, Release, Salvo, Snipe, Spikes};
use Gait::{Carried, Chase, Circle, Cross, Drift, Plod, StandOff};

content! {
    /// Anything that the ship can ram.
    EnemyKind: EnemyRow {
        Stinger "stinger" "Stinger" "Hunts in packs and stabs at close range. One ram kills it."
            => EnemyRow { is_fodder: true, ..body(10.0, 20.0, 85.0, Chase, 1.0) }
                .attack(Lunge(330.0), 6.0, 105.0, "Stung by the swarm").timing(0.5, 0.33, 1.2, 0.16),
        Splitter "splitter" "Splitter" "Bursts into stingers when shot down. A ram kills it cleanly."
            => EnemyRow { brood: 3, ..body(14.0, 36.0, 60.0, Chase, 3.0) }
                .attack(Burst(72.0), 14.0, 95.0, "Caught in a splitter's pulse").timing(0.75, 0.0, 2.0, 0.4),
        Charger "charger" "Charger" "Marks a lane, then dashes down it. Step aside and ram it as it rests."
            => body(17.0, 75.0, 70.0, Chase, 5.0)
                .attack(Lunge(520.0), 22.0, 300.0, "Run down by a charger").timing(0.9, 0.7, 2.2, 0.8),
        Gunner "gunner" "Gunner" "Circles you and fires slow fans of shot. Weave between them."
            => body(13.0, 34.0, 105.0, Circle(220.0), 3.0)
                .attack(Fan, 10.0, 320.0, "Shot by a gunner").timing(0.6, 0.0, 2.6, 0.6),
        Aegis "aegis" "Aegis" "Its front stops shots and rams, but it turns slowly. Get round the side."
            => EnemyRow { armoured: true, ..body(19.0, 50.0, 62.0, Plod, 6.0) }
                .attack(Lunge(300.0), 18.0, 130.0, "Bashed by an aegis").timing(0.7, 0.4, 1.8, 0.5),
        Sniper "sniper" "Sniper" "Aims where you are going to be. Change course when you see its line."
            => body(12.0, 26.0, 85.0, StandOff(300.0), 4.0)
                .attack(Snipe, 22.0, 420.0, "Shot by a sniper").timing(1.1, 0.0, 3.0, 1.2),
        Layer "layer" "Mine Layer" "Cuts across your path and seeds it with mines."
            => body(15.0, 42.0, 150.0, Cross, 5.0)
                .attack(Release(EnemyKind::Mine, 1), 0.0, 480.0, "").timing(0.4, 0.0, 1.0, 0.3),
        Mine "mine" "Mine" "Blows up soon after you come near, and takes enemies with it. Be quick or be elsewhere."
            => EnemyRow { is_fodder: true, ..body(8.0, 12.0, 0.0, Drift, 0.0) }
                .attack(Explode(78.0), 22.0, 110.0, "Blown up by a mine").timing(0.6, 0.0, 0.0, 0.0),
        Scorcher "scorcher" "Scorcher" "Its beam heats your engine. Let go, or put a rock between you."
            => body(14.0, 40.0, 95.0, StandOff(200.0), 5.0)
                .attack(HeatBeam, 2.0, 290.0, "Cooked by a scorcher").timing(0.9, 2.0, 3.0, 2.2),
        Urchin "urchin" "Urchin" "Raises its spikes as you come near. Ram it before they are out, or after they fold."
            => body(15.0, 36.0, 45.0, Chase, 4.0)
                .attack(Spikes, 14.0, 260.0, "Impaled on an urchin").timing(0.7, 1.5, 1.8, 0.0),
        Mortar "mortar" "Mortar" "Shells the place that you are heading for. Never fly straight for long."
            => body(17.0, 55.0, 55.0, StandOff(310.0), 5.0)
                .attack(Lob(66.0), 22.0, 430.0, "Shelled by a mortar").timing(1.2, 0.0, 2.8, 0.9),
        Leech "leech" "Leech" "Outruns a coasting ship, clings and drains it. Heat over 70 burns it off."
            => EnemyRow { is_fodder: true, ..body(8.0, 14.0, 175.0, Chase, 1.0) }
                .attack(Latch(430.0), 3.0, 110.0, "Drained by leeches").timing(0.45, 0.35, 1.5, 0.35),
        Hive "hive" "Hive" "A slow carrier that keeps launching stingers. It takes several passes."
            => body(30.0, 170.0, 28.0, Chase, 16.0)
                .attack(Release(EnemyKind::Stinger, 3), 0.0, 460.0, "").timing(0.9, 0.0, 2.8, 0.8),
        Mender "mender" "Mender" "Hides in the pack and repairs it faster than guns can hurt it. Dive in after it."
            => EnemyRow { mends: true, ..body(13.0, 30.0, 90.0, StandOff(230.0), 7.0) },
        Corsair "corsair" "Corsair" "A ship built from parts, like yours. Break off its guns and engines, or go for the core."
            => body(36.0, 1.0, 120.0, Plod, 6.0)
                .attack(Salvo, 8.0, 380.0, "Outgunned by a corsair").timing(0.7, 0.8, 4.0, 0.0),
        Target "target" "Target" "Harmless. Practise on it."
            => body(12.0, 30.0, 0.0, Drift, 0.0),
        Boss "boss" "Boss" "The body of a boss. It shrugs off half of what weapons do."
            => body(50.0, 1.0, 0.0, Carried, 0.0),
        Limb "limb" "Limb" "A boss's armour. It soaks up shots and robs a ram of its speed."
            => body(20.0, 1.0, 0.0, Carried, 0.0),
        WeakSpot "weak-spot" "Weak Spot" "Ram it."
            => body(22.0, 1.0, 0.0, Carried, 0.0),
    }
}

impl EnemyKind {
    /// The radius of one that is not an elite.
    pub fn radius(self) -> f32 {
        self.row().radius
    }

    pub fn is_boss_part(self) -> bool {
        self.row().gait == Carried
    }
}
