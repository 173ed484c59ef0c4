//! What flies: the ship's shots and the enemy's.

use super::{Art, Rgb};
use crate::pack::Id;
use crate::pack::declare::{entry, record, words};

entry! {
    /// Something that is launched. Whatever launches it gives its speed, damage and life.
    pub struct Projectile in projectiles {
        /// How it is drawn.
        look: ShotLook;
        /// If given, this is drawn instead of its look, with the nose forward.
        art: Art;
        /// Its colour. If not given, its look and its side decide.
        color: Option<Rgb>;
        /// In units.
        radius: f32 = 4.0, 1..=200;
        /// How many enemies it passes through.
        pierce: u32, 0..=255;
        /// The speed that it gives an enemy of radius 10, in units/s.
        shove: f32 = 20.0, 0..=2000;
        /// How it moves. The enemy's shots always fly straight.
        flight: Flight;
        /// What it turns into when it ends before its time.
        leaves: Option<Remains>;
    }
}

words! {
    /// How a projectile moves.
    pub enum Flight {
        /// In a straight line.
        Straight;
        /// It steers toward the nearest enemy, at this speed.
        Homing(f32 = 430.0, 0..=3000);
        /// It turns for home after this many seconds, and neither rock nor armour stops it.
        Returning(f32 = 0.5, 0.05..=10);
        /// It lies harmless for this many seconds first.
        Arming(f32 = 0.2, 0..=10);
        /// It slows to a stop and drags enemies in at this speed, hurting them in pulses.
        Well(f32 = 190.0, 0..=2000);
    }

    /// How a projectile is drawn.
    pub enum ShotLook: Copy {
        /// A thin tracer.
        Bolt;
        /// A short tracer.
        Pellet;
        /// A thick tracer.
        Shell;
        /// A missile with its exhaust.
        Missile;
        /// A slowly turning mine.
        Mine;
        /// A spinning blade.
        Glaive;
        /// Rings that fall inward.
        Well;
        /// A tumbling wreck.
        Wreck;
        /// A golden sliver.
        Shard;
        /// A fading glow.
        Ember;
        /// A round shot in the enemy's colour.
        Bullet;
        /// A long tracer in the enemy's colour.
        Needle;
    }
}

record! {
    /// What a projectile leaves behind. It keeps the damage and the burst, and leaves nothing in its turn.
    pub struct Remains {
        /// What it becomes.
        projectile: Id<Projectile>;
        /// How long that lasts.
        seconds: f32 = 6.0, 0..=30;
    }
}
