//! Weapons: a pattern of fire, and most often a projectile.

use super::{Art, Projectile, Rgb, Rule, ShipPart, Sound, Unlock, Upgrade};
use crate::pack::declare::{entry, record, words};
use crate::pack::{Amount, Id};

entry! {
    /// Something that fires by itself from one of the ship's slots.
    pub struct Weapon in weapons and fusions {
        /// What it is about.
        tags: Vec<String>;
        /// How many times it can be taken. A fusion is taken once.
        levels: u32 = 5, 1..=20;
        /// The two weapons that fuse into it, once both are full.
        parts: Option<[Id<Weapon>; 2]>;
        /// The one weapon that becomes it, in place of `parts`.
        graft: Option<Graft>;
        /// How it fires.
        pattern: Pattern;
        /// What one shot, touch or pulse does.
        damage: Amount = Amount::of(10.0), 0..=100_000;
        /// Seconds between shots or pulses.
        reload: Amount = Amount::of(1.0), 0.02..=600;
        /// Its range or radius, in units.
        reach: Amount = Amount::of(300.0), 1..=2000;
        /// How many shots, blades or jumps it has.
        count: Amount = Amount::of(1.0), 1..=32;
        /// What a card calls them. Only a weapon that names them gains from `extraShots`.
        several: Option<String>;
        /// The part that a built ship needs to fire it from.
        mount: Option<Mounting>;
        /// Multiplies the ship's thrust and top speed while it is fitted.
        boost: f32 = 1.0, 0.5..=2;
        /// The rules that it turns on.
        rules: Vec<Rule>;
        /// Its icon. If not given, its pattern decides.
        art: Art;
        /// The colour of its icon and its card. If not given, it is blue, or gold for a fusion.
        color: Option<Rgb>;
        /// The sound of it going off. If not given, its pattern decides.
        sound: Option<Sound>;
        /// What a player must do before it can be used.
        unlock: Unlock;
    } checked by tidy_weapon;
}

words! {
    /// The part of a built ship that a weapon fires from.
    pub enum Mounting: Copy {
        /// Each gun.
        Gun;
        /// Each missile rack.
        Rack;
    }

    /// How a weapon fires.
    pub enum Pattern {
        /// Shots side by side, straight ahead.
        Ahead(Battery);
        /// Shots side by side, to both sides.
        Broadside(Battery);
        /// Shots evenly all round.
        Ring(Battery);
        /// A fan of shots at uneven speeds.
        Scatter(Fan);
        /// A fan of shots that burst, with the reach as the radius of the blast.
        Bursting(Fan);
        /// A fan of shots that turn for home at the end of the reach.
        Throw(Throw);
        /// Leaves a shot behind the ship, with the reach as the radius of its blast.
        Drop(Placing);
        /// Sends a shot to rest a second ahead of the ship, with the reach as its radius.
        Place(Placing);
        /// Strikes everything in a line at once.
        Rail(Rail);
        /// A steady beam that grows with heat.
        Beam(Beam);
        /// Lightning that leaps this many units from one enemy to the next.
        Lightning(f32 = 110.0, 1..=1000);
        /// Blades that circle the ship at the reach, faster as it flies faster.
        Blades(Blades);
        /// A cone of flame behind a thrusting ship, this much wider for each unit of its length.
        Flame(f32 = 0.38, 0..=2);
        /// Fire all round the ship.
        Aura;
        /// On letting go above this much heat, a blast that grows with the heat.
        Vent(f32 = 30.0, 0..=100);
        /// A ball on a chain, with the reach as its radius. It hits harder the faster it swings.
        Ball;
        /// A ball on a chain that drags enemies in and crushes them in pulses.
        Vortex(Vortex);
    }

    /// How a beam is drawn.
    pub enum BeamLook: Copy {
        /// It turns from blue to orange with heat.
        Lance;
        /// It is gold.
        Sun;
    }
}

record! {
    /// A fusion of a weapon with an upgrade, a part, or both.
    pub struct Graft {
        /// The weapon that it replaces, once that is full.
        weapon: Id<Weapon>;
        /// The upgrade that the ship must hold, and keeps.
        upgrade: Option<Id<Upgrade>>;
        /// The part that the ship must have when the fusion is dealt, and keeps.
        part: Option<Id<ShipPart>>;
    }

    /// Shots that fly to the end of the weapon's reach.
    pub struct Battery {
        /// What flies.
        projectile: Id<Projectile>;
        /// On top of the ship's own, in units/s.
        speed: f32 = 620.0, 20..=5000;
        /// The gap between shots that fly side by side, in units.
        spacing: f32 = 11.0, 0..=200;
    }

    /// Shots that spread out.
    pub struct Fan {
        /// What flies.
        projectile: Id<Projectile>;
        /// On top of the ship's own, in units/s.
        speed: f32 = 620.0, 20..=5000;
        /// The angle between two, in radians.
        angle: f32 = 0.13, 0..=3.2;
        /// How long a shot that bursts may fly.
        seconds: f32 = 2.2, 0..=30;
    }

    /// Shots that are thrown.
    pub struct Throw {
        /// What flies.
        projectile: Id<Projectile>;
        /// The angle between two, in radians.
        angle: f32 = 0.3, 0..=3.2;
        /// Whether they go at the nearest enemy, rather than ahead with the ship's own speed.
        aimed: bool = true;
        /// The seconds that they take to cover the reach.
        out: f32 = 0.5, 0.05..=10;
        /// How long they may fly in all.
        seconds: f32 = 3.0, 0..=30;
    }

    /// A shot that is put somewhere.
    pub struct Placing {
        /// What is put there.
        projectile: Id<Projectile>;
        /// How long it lasts.
        seconds: f32 = 5.0, 0..=30;
    }

    /// A line that is struck at once.
    pub struct Rail {
        /// In units.
        half_width: f32 = 9.0, 0..=200;
        /// The ship's speed at which its damage doubles, in units/s.
        doubles_at: f32 = 250.0, 10..=100_000;
    }

    /// A steady beam.
    pub struct Beam {
        /// How it is drawn.
        look: BeamLook;
        /// In units.
        half_width: f32 = 7.0, 0..=200;
        /// What its damage is multiplied by when the ship is cold, and at full heat.
        heat: [f32; 2] = [0.5, 2.0], 0..=100;
        /// The ship's speed at which its damage doubles, if it does.
        doubles_at: Option<f32>, 10..=100_000;
    }

    /// Circling blades.
    pub struct Blades {
        /// Of each blade, in units.
        radius: f32 = 13.0, 1..=200;
        /// If given, a blade throws lightning at each reload, which leaps this many units.
        lightning: Option<f32>, 1..=1000;
    }

    /// A pull round a ball.
    pub struct Vortex {
        /// How far it reaches, in units.
        radius: f32 = 130.0, 0..=1000;
        /// How fast it drags an enemy of radius 10, in units/s.
        pull: f32 = 240.0, 0..=2000;
    }
}

impl Pattern {
    /// Whether it deals its damage in pulses, without pause.
    pub fn pulses(&self) -> bool {
        matches!(self, Self::Beam(_) | Self::Flame(_) | Self::Aura | Self::Vortex(_))
    }

    /// Whether it strikes by touch alone, and so has no reload.
    pub fn only_touches(&self) -> bool {
        matches!(self, Self::Ball | Self::Blades(Blades { lightning: None, .. }))
    }
}

impl Weapon {
    pub fn is_fusion(&self) -> bool {
        self.parts.is_some() || self.graft.is_some()
    }

    pub fn top_level(&self) -> u8 {
        if self.is_fusion() { 1 } else { self.levels as u8 }
    }
}

fn tidy_weapon(weapon: &mut Weapon) -> Result<(), String> {
    super::cards::tidy_tags(&mut weapon.tags)
}
