//! Enemies: a gait, and an attack.

use super::{Art, Brood, Projectile, Rgb, Rule, Voice};
use crate::pack::Id;
use crate::pack::Pack;
use crate::pack::declare::{Data, Form, Names, Range, Within, Words, entry, record, words};
use crate::spec::Blueprint;
use crate::spec::json::Json;

entry! {
    /// Anything that the ship can ram.
    pub struct EnemyKind in enemies and props {
        /// In units. An elite is half as large again.
        radius: f32 = 12.0, 2..=300;
        /// Hit points, before the sector's toughness. An elite has six times as many.
        hp: f32 = 30.0, 0.1..=1_000_000;
        /// In units/s.
        speed: f32 = 80.0, 0..=2000;
        /// How it moves between attacks.
        gait: Gait;
        /// What a kill drops. Things that drop nothing are not counted as kills.
        scrap: f32 = 1.0, 0..=1000;
        /// What follows its wind-up.
        attack: Attack;
        /// What its attack does to the ship.
        damage: f32 = 10.0, 0..=100_000;
        /// It starts an attack within this many units of the ship.
        range: f32, 0..=3000;
        /// Seconds of warning before an attack.
        wind_up: f32, 0..=60;
        /// Seconds that the attack lasts.
        strike: f32, 0..=60;
        /// Seconds before it may attack again.
        rest: f32, 0..=600;
        /// The least seconds between two of its kind starting to attack, so that a crowd stays readable.
        spacing: f32, 0..=60;
        /// It toughens only by the square root of what others do, so that one ram always kills it.
        fodder: bool;
        /// Like an elite, it can be finished only by a ram, if the pack has `cracks`.
        tough: bool;
        /// Its front stops shots and rams.
        armoured: bool;
        /// It repairs the enemies around it.
        mends: bool;
        /// What it bursts into, unless a ram kills it.
        brood: Option<Brood>;
        /// If given, it is a ship built from parts, which break off one by one.
        design: Option<Design>;
        /// If given, it is the core of a ship of one of these designs, which a ram tears through part by part.
        vessels: Vec<Id<super::VesselKind>>;
        /// How the results screen says that it killed the player.
        epitaph: String;
        /// What happens when it is rammed, is killed or hurts the ship.
        rules: Vec<Rule>;
        /// Its drawing. If not given, its gait and its attack decide.
        art: Art;
        /// Its colour. If not given, it is pink if it comes to the ship, and violet if it keeps away.
        color: Option<Rgb>;
        /// What it sounds like.
        sounds: Voice;
        /// It comes in such numbers that no arrow marks its wind-up, and a small one does not glow as it strikes.
        subtle: bool;
    } checked by EnemyKind::check;

    /// What sets one elite apart. Each that roams a sector takes one at random, and wears its name.
    pub struct Quirk in quirks {
        /// What happens when it is rammed, is killed or hurts the ship.
        rules: Vec<Rule>;
        /// If given, it moves so instead.
        gait: Option<Gait>;
        /// Its sign.
        art: Art;
        /// The colour of that sign.
        color: Option<Rgb>;
    } checked by Quirk::check;
}

words! {
    /// How an enemy moves between attacks.
    pub enum Gait {
        /// It flies at the ship.
        Chase;
        /// It chases, but only along a facing that turns slowly.
        Plod;
        /// It circles the ship at this distance.
        Circle(f32 = 220.0, 0..=3000);
        /// It closes or backs off to this distance.
        StandOff(f32 = 300.0, 0..=3000);
        /// It cuts across where the ship is going.
        Cross;
        /// It stays where it is.
        Drift;
        /// It matches the ship's speed and keeps this many seconds ahead of it. It aims along the ship's curve.
        Hunt(f32 = 0.6, 0..=5);
        /// It keeps whatever course its place gives it.
        Coast;
        /// It flies straight on, the way that it first faced.
        March;
        /// It swings from side to side, once in this many seconds.
        Sway(f32 = 2.0, 0.2..=60);
        /// It waits, and then runs ahead of the ship at this share of the ship's top speed.
        Flee(f32 = 0.8, 0.1..=3);
    }

    /// What follows an enemy's wind-up.
    pub enum Attack {
        /// Nothing.
        None;
        /// A dash at this speed that hurts by touch.
        Lunge(f32 = 330.0, 1..=3000);
        /// A dash at this speed that ends with the enemy fixed to the hull, until heat burns it off.
        Latch(f32 = 430.0, 1..=3000);
        /// A blast of this radius around itself.
        Burst(f32 = 70.0, 0..=1000);
        /// A blast of this radius that destroys it and hurts other enemies too.
        Explode(f32 = 80.0, 0..=1000);
        /// A blast of this radius where the ship was heading.
        Lob(f32 = 66.0, 0..=1000);
        /// Three slow shots in a fan, or seven from an elite.
        Fan(Gun);
        /// One shot down a marked line, at where the ship will be.
        Snipe(Gun = Gun { speed: 1100.0, ..Gun::default() });
        /// A beam of this length that heats the engine.
        HeatBeam(f32 = 330.0, 0..=3000);
        /// It hurts whatever touches it.
        Spikes;
        /// It lets out other enemies.
        Release(Brood);
        /// It fires whatever guns its parts still have.
        Salvo(Gun);
        /// A beam to either side, which cuts once and then rests.
        Fence(Fence);
    }
}

record! {
    /// What an enemy shoots.
    pub struct Gun {
        /// What flies.
        projectile: Id<Projectile>;
        /// In units/s. The sector's haste multiplies it, but for a snipe.
        speed: f32 = 185.0, 1..=5000;
    }

    /// The beams of a fence. They start across the ship's way, and leave a gap at the hub.
    pub struct Fence {
        /// How far each reaches, in units.
        length: f32 = 300.0, 100..=2000;
        /// In radians a second.
        turn: f32, -10..=10;
    }

    /// The parts of an enemy that is a built ship.
    pub struct Design {
        /// The rows of its grid, as in a blueprint.
        grid: Grid;
        /// Multiplies its size.
        scale: f32 = 1.6, 0.5..=8;
        /// Its parts have this share of the hit points of the player's, times the sector's toughness.
        frailty: f32 = 0.8, 0.01..=100;
        /// Whether its arrival sends away any other of its kind.
        alone: bool;
    }
}

/// A blueprint, written as a list of rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    rows: Vec<String>,
    /// Its characters mean nothing until a pack's parts are put in.
    outline: Blueprint,
}

impl Grid {
    fn of(rows: Vec<String>) -> Result<Self, String> {
        Blueprint::parse_for(None, &rows.join("\n")).map(|outline| Self { rows, outline })
    }

    pub fn blueprint(&self, pack: &Pack) -> Blueprint {
        self.outline.made_of(pack)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::of(vec!["G".into(), "C".into(), "^".into()]).expect("a gun, a core and a thruster make a ship")
    }
}

impl Data for Grid {
    fn read(&mut self, json: &Json, within: Within) -> Result<(), String> {
        let mut rows = Vec::new();
        Data::read(&mut rows, json, within)?;
        Self::of(rows).map(|grid| *self = grid)
    }

    fn write(&self, names: &Names) -> Json {
        self.rows.write(names)
    }

    fn form(&self, range: Range) -> Form {
        self.rows.form(range)
    }
}

impl EnemyKind {
    fn check(&self) -> Result<(), String> {
        check_rules(&self.rules)
    }
}

impl Quirk {
    fn check(&self) -> Result<(), String> {
        check_rules(&self.rules)
    }
}

fn check_rules(rules: &[Rule]) -> Result<(), String> {
    match rules.iter().find(|rule| !rule.on.involves_an_enemy()) {
        Some(rule) => Err(format!(
            "field \"rules\": an enemy's rule can be on ram, ramming, kill, hit, hurt or hurting, not {}",
            <dyn Words>::spelling(&rule.on)
        )),
        None => Ok(()),
    }
}
